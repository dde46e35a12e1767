//! The built-in skins and those in the data folder, as the app's [`SkinSource`].

use crate::app::{SkinEvent, SkinSource};
use crate::skin::{self, SkinChoice, SkinError, SkinReport, Watcher};
use crate::store::Store;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

/// The name that the second built-in skin has in the settings.
const PIXEL_SKIN: &str = "pixel";
/// A slow skin that the player scrolls past mustn't hold up the next, so several may load at once.
/// There is a limit, as each may take much memory.
const MAX_LOADERS: usize = 3;

pub struct SkinFolders {
    store: Store,
    /// The folder whose `sprites/` is shown in place of the embedded art, if any.
    project: Option<PathBuf>,
    watcher: Option<Watcher>,
    /// Whether the first skin has been loaded. That one is waited for, so that no frame shows
    /// another. Later ones load on a thread.
    has_started: bool,
    loader: Option<JoinHandle<Result<Watcher, SkinError>>>,
    /// Loaders of earlier choices, whose results aren't wanted.
    abandoned: Vec<JoinHandle<Result<Watcher, SkinError>>>,
    /// The latest choice, until a loader starts on it.
    next: Option<SkinChoice>,
    /// Decodes the built-in art before it is needed, so that no frame waits for it.
    decoder: Option<JoinHandle<SkinReport>>,
}

impl SkinFolders {
    /// Offers the skins in the data folder, and starts with the one in `first` if that is given.
    pub fn open(
        store: &Store,
        first: Option<&Path>,
        project: Option<PathBuf>,
    ) -> Result<Self, SkinError> {
        let mut skins = Self {
            store: store.clone(),
            project,
            watcher: None,
            has_started: false,
            loader: None,
            abandoned: Vec::new(),
            next: None,
            decoder: None,
        };
        if let Some(dir) = first {
            skins.start(&SkinChoice::Folder(dir.into()))?;
        }
        Ok(skins)
    }

    fn start(&mut self, choice: &SkinChoice) -> Result<(), SkinError> {
        let watcher = Watcher::start(choice, self.project.as_deref(), &skin::terminal_progress())?;
        (self.watcher, self.has_started) = (Some(watcher), true);
        Ok(())
    }
}

impl SkinSource for SkinFolders {
    fn names(&self) -> Vec<String> {
        let folders = self.store.skin_names().into_iter().filter(|name| name != PIXEL_SKIN);
        [PIXEL_SKIN.into()].into_iter().chain(folders).collect()
    }

    fn select(&mut self, name: Option<&str>) -> Result<(), SkinError> {
        let dir = name.zip(self.store.skins_dir()).map(|(name, dir)| dir.join(name));
        let choice = match dir {
            // A folder of the same name takes the place of the built-in one.
            _ if name == Some(PIXEL_SKIN) && !dir.as_ref().is_some_and(|dir| dir.is_dir()) => {
                SkinChoice::Pixel
            }
            Some(dir) => SkinChoice::Folder(dir),
            None => SkinChoice::BuiltIn,
        };
        if !self.has_started {
            return self.start(&choice);
        }
        self.abandoned.extend(self.loader.take());
        (self.watcher, self.next) = (None, Some(choice));
        Ok(())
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
        if let Some(choice) = self.next.take_if(|_| self.abandoned.len() < MAX_LOADERS) {
            let project = self.project.clone();
            self.loader = Some(thread::spawn(move || {
                Watcher::start(&choice, project.as_deref(), &|_, _| {}).inspect(Watcher::preload)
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
