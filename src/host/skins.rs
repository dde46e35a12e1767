//! The built-in skins and those in the data folder, as the app's [`SkinSource`].

use crate::app::{Loading, SkinEvent, SkinSource};
use crate::skin::{self, SkinChoice, SkinError, SkinReport, Watcher};
use crate::store::{PIXEL_SKIN, Store};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

/// A slow skin that the player scrolls past mustn't hold up the next, so several may load at once.
/// There is a limit, as each may take much memory.
const MAX_LOADERS: usize = 3;

pub struct SkinFolders {
    store: Store,
    /// The folder whose `sprites/` is shown in place of the embedded art, if any.
    project: Option<PathBuf>,
    /// The name or the absolute path that it was told to start with.
    first: Option<PathBuf>,
    watcher: Option<Watcher>,
    /// Whether the first skin has been loaded. That one is waited for, so that no frame shows
    /// another. Later ones load on a thread.
    has_started: bool,
    loader: Option<JoinHandle<Result<Watcher, SkinError>>>,
    /// Loaders of earlier choices, whose results aren't wanted.
    abandoned: Vec<JoinHandle<Result<Watcher, SkinError>>>,
    /// The name or the absolute path that was last selected, until a loader starts on it.
    next: Option<Option<PathBuf>>,
    /// Decodes the built-in art before it is needed, so that no frame waits for it.
    decoder: Option<JoinHandle<SkinReport>>,
}

impl SkinFolders {
    /// Offers the skins in the data folder, and starts with `first` if that is given: a folder or a name.
    pub fn open(
        store: &Store,
        first: Option<&Path>,
        project: Option<PathBuf>,
    ) -> Result<Self, SkinError> {
        let mut skins = Self::new(store, project);
        if let Some(choice) = first.map(|word| store.find_skin(word, "".as_ref())).transpose()? {
            skins.start(&choice)?;
            skins.first = match choice {
                SkinChoice::Folder(dir) => std::path::absolute(dir).ok(),
                SkinChoice::Pixel => Some(PIXEL_SKIN.into()),
                SkinChoice::BuiltIn => None,
            };
        }
        Ok(skins)
    }

    fn new(store: &Store, project: Option<PathBuf>) -> Self {
        Self {
            store: store.clone(),
            project,
            first: None,
            watcher: None,
            has_started: false,
            loader: None,
            abandoned: Vec::new(),
            next: None,
            decoder: None,
        }
    }

    fn load(&mut self, name: Option<PathBuf>) {
        self.abandoned.extend(self.loader.take());
        (self.watcher, self.next) = (None, Some(name));
    }

    fn start(&mut self, choice: &SkinChoice) -> Result<(), SkinError> {
        let watcher = Watcher::start(choice, self.project.as_deref(), &skin::terminal_progress())?;
        (self.watcher, self.has_started) = (Some(watcher), true);
        Ok(())
    }
}

fn choice(name: Option<PathBuf>, store: &Store) -> Result<SkinChoice, SkinError> {
    let dir = store.skins_dir().unwrap_or_default();
    name.map_or(Ok(SkinChoice::BuiltIn), |name| store.find_skin(&name, &dir))
}

impl SkinSource for SkinFolders {
    fn select(&mut self, name: Option<&str>) -> Result<(), SkinError> {
        let name = name.map(PathBuf::from);
        if !self.has_started {
            return self.start(&choice(name, &self.store)?);
        }
        self.load(name);
        Ok(())
    }

    fn select_first(&mut self) {
        self.load(self.first.clone());
    }

    fn starts_with_folder(&self) -> bool {
        self.first.as_ref().is_some_and(|first| first.is_absolute())
    }

    fn another(&self, loading: Loading) -> Option<Box<dyn SkinSource>> {
        let has_started = loading == Loading::Later;
        Some(Box::new(Self { has_started, ..Self::new(&self.store, None) }))
    }

    fn poll(&mut self) -> Option<SkinEvent> {
        if let Some(decoder) = self.decoder.take_if(|decoder| decoder.is_finished()) {
            return decoder.join().ok().map(SkinEvent::BuiltInChecked);
        }
        let finished = self.loader.take_if(|loader| loader.is_finished());
        match finished.and_then(|loader| loader.join().ok()) {
            Some(Ok(watcher)) => self.watcher = Some(watcher),
            Some(Err(error)) => return Some(SkinEvent::Failed(error)),
            None => {}
        }
        self.abandoned.retain(|loader| !loader.is_finished());
        if let Some(name) = self.next.take_if(|_| self.abandoned.len() < MAX_LOADERS) {
            let (project, store) = (self.project.clone(), self.store.clone());
            self.loader = Some(thread::spawn(move || {
                Watcher::start(&choice(name, &store)?, project.as_deref(), &|_, _| {})
                    .inspect(Watcher::preload)
            }));
        }
        let (skin, report) = self.watcher.as_ref()?.poll()?;
        let event = SkinEvent::Loaded(skin.clone().into(), report);
        self.decoder = Some(thread::spawn(move || {
            skin.preload();
            skin.built_in_report()
        }));
        Some(event)
    }
}
