//! Folders of PNG files as the app's [`SkinSource`].

use crate::app::{SkinEvent, SkinSource};
use crate::skin::{self, Report, Skin, SkinError, Watcher};
use crate::store::Store;
use std::path::Path;
use std::thread::{self, JoinHandle};

pub struct SkinFolders {
    store: Store,
    watcher: Option<Watcher>,
    /// Loaded, and not yet polled.
    loaded: Option<(Skin, Report)>,
    /// Decodes the built-in art before it is needed, so that no frame waits for it.
    decoder: Option<JoinHandle<()>>,
}

impl SkinFolders {
    /// Offers the skins in the data folder, and starts with the one in `first` if that is given.
    pub fn open(store: &Store, first: Option<&Path>) -> Result<Self, SkinError> {
        let mut skins = Self { store: store.clone(), watcher: None, loaded: None, decoder: None };
        if first.is_some() {
            skins.load(first)?;
        }
        Ok(skins)
    }

    fn load(&mut self, dir: Option<&Path>) -> Result<(), SkinError> {
        let (watcher, skin, report) = match dir.map(Watcher::start).transpose()? {
            Some((watcher, skin, report)) => (Some(watcher), skin, report),
            None => (None, Skin::built_in(), Report::default()),
        };
        (self.watcher, self.loaded) = (watcher, Some((skin.clone(), report)));
        self.decoder = Some(thread::spawn(move || skin.preload()));
        Ok(())
    }
}

impl SkinSource for SkinFolders {
    fn names(&self) -> Vec<String> {
        self.store.skin_names()
    }

    fn select(&mut self, name: Option<&str>) -> Result<(), SkinError> {
        self.load(name.zip(self.store.skins_dir()).map(|(name, dir)| dir.join(name)).as_deref())
    }

    fn poll(&mut self) -> Option<SkinEvent> {
        if self.decoder.take_if(|decoder| decoder.is_finished()).is_some() {
            return Some(SkinEvent::BuiltInChecked(skin::built_in_report()));
        }
        let (skin, report) = self.loaded.take().or_else(|| self.watcher.as_ref()?.poll())?;
        Some(SkinEvent::Loaded(skin.into(), report))
    }
}
