//! The built-in skins and those in the data folder, as the app's [`SkinSource`].

use crate::app::{SkinEvent, SkinSource};
use crate::skin::{self, PIXEL_SKIN, Progress, Report, Skin, SkinError, Watcher};
use crate::store::Store;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

/// A skin, with the watcher of its folder if it has one.
type Loaded = (Option<Watcher>, Skin, Report);

/// A slow skin that is passed over mustn't hold up the next, but each load may take much memory.
const MAX_LOADERS: usize = 3;

enum Origin {
    BuiltIn,
    Pixel,
    Folder(PathBuf),
}

impl Origin {
    fn load(&self, progress: Progress) -> Result<Loaded, SkinError> {
        let (skin, report) = match self {
            Self::BuiltIn => (Skin::built_in(), Report::default()),
            Self::Pixel => skin::pixel_skin(),
            Self::Folder(dir) => {
                let (watcher, skin, report) = Watcher::start(dir, progress)?;
                return Ok((Some(watcher), skin, report));
            }
        };
        Ok((None, skin, report))
    }
}

pub struct SkinFolders {
    store: Store,
    watcher: Option<Watcher>,
    /// Loaded, and not yet polled.
    loaded: Option<(Skin, Report)>,
    /// Whether the first skin has been loaded. That one is waited for, so that no frame shows
    /// another. Later ones load on a thread.
    has_started: bool,
    loader: Option<JoinHandle<Result<Loaded, SkinError>>>,
    /// Loaders of earlier choices, whose results aren't wanted.
    abandoned: Vec<JoinHandle<Result<Loaded, SkinError>>>,
    /// The latest choice, until a loader starts on it.
    next: Option<Origin>,
    /// Decodes the built-in art before it is needed, so that no frame waits for it.
    decoder: Option<JoinHandle<()>>,
}

impl SkinFolders {
    /// Offers the skins in the data folder, and starts with the one in `first` if that is given.
    pub fn open(store: &Store, first: Option<&Path>) -> Result<Self, SkinError> {
        let mut skins = Self {
            store: store.clone(),
            watcher: None,
            loaded: None,
            has_started: false,
            loader: None,
            abandoned: Vec::new(),
            next: None,
            decoder: None,
        };
        if let Some(dir) = first {
            skins.start(&Origin::Folder(dir.into()))?;
        }
        Ok(skins)
    }

    fn start(&mut self, origin: &Origin) -> Result<(), SkinError> {
        let (watcher, skin, report) = origin.load(&skin::terminal_progress())?;
        (self.watcher, self.loaded, self.has_started) =
            (watcher, Some((skin.clone(), report)), true);
        self.decoder = Some(thread::spawn(move || skin.preload()));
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
        let origin = match dir {
            // A folder of the same name takes the place of the built-in one.
            _ if name == Some(PIXEL_SKIN) && !dir.as_ref().is_some_and(|dir| dir.is_dir()) => {
                Origin::Pixel
            }
            Some(dir) => Origin::Folder(dir),
            None => Origin::BuiltIn,
        };
        if !self.has_started {
            return self.start(&origin);
        }
        self.abandoned.extend(self.loader.take());
        (self.watcher, self.next) = (None, Some(origin));
        Ok(())
    }

    fn poll(&mut self) -> Option<SkinEvent> {
        if self.decoder.take_if(|decoder| decoder.is_finished()).is_some() {
            return Some(SkinEvent::BuiltInChecked(skin::built_in_report()));
        }
        let finished = self.loader.take_if(|loader| loader.is_finished());
        match finished.and_then(|loader| loader.join().ok()) {
            Some(Ok((watcher, skin, report))) => {
                (self.watcher, self.loaded) = (watcher, Some((skin, report)))
            }
            Some(Err(error)) => return Some(SkinEvent::Failed(error)),
            None => {}
        }
        self.abandoned.retain(|loader| !loader.is_finished());
        if let Some(origin) = self.next.take_if(|_| self.abandoned.len() < MAX_LOADERS) {
            self.loader = Some(thread::spawn(move || {
                origin.load(&|_, _| {}).inspect(|loaded| loaded.1.preload())
            }));
        }
        let (skin, report) = self.loaded.take().or_else(|| self.watcher.as_ref()?.poll())?;
        Some(SkinEvent::Loaded(skin.into(), report))
    }
}
