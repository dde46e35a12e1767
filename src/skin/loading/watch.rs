//! Loads a skin's folders, and watches them on a thread, so that decoding never holds up a frame.

use super::built_in::{PIXEL, SPRITES, VARIANTS};
use super::folder::Folder;
use super::progress::OnProgress;
use crate::skin::{Skin, SkinError, SkinReport};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(200);

pub enum SkinChoice {
    BuiltIn,
    Pixel,
    Folder(PathBuf),
}

/// Every folder that a skin is made from.
pub struct Folders {
    own: Option<Folder>,
    sprites: Folder,
    variants: Folder,
}

impl Folders {
    /// The built-in art is read from `project` if that is given.
    pub fn open(
        choice: &SkinChoice,
        project: Option<&Path>,
        progress: OnProgress,
    ) -> Result<Self, SkinError> {
        let own = match choice {
            SkinChoice::BuiltIn => None,
            SkinChoice::Pixel => Some(Folder::built_in(&PIXEL, project)),
            SkinChoice::Folder(dir) => Some(Folder::open(dir, progress)?),
        };
        let [sprites, variants] = [&SPRITES, &VARIANTS].map(|it| Folder::built_in(it, project));
        Ok(Self { own, sprites, variants })
    }

    /// The skin, and the report on its own folder.
    pub fn current(&self) -> (Skin, SkinReport) {
        let own = self.own.as_ref().map(|own| (own.pictures.clone(), own.report.clone()));
        let (own, report) = own.unzip();
        let skin = Skin::new(own, self.sprites.pictures.clone(), self.variants.pictures.clone());
        (skin, report.unwrap_or_default())
    }

    /// True if the skin or a report changed.
    pub fn refresh(&mut self) -> bool {
        let folders = self.own.iter_mut().chain([&mut self.sprites, &mut self.variants]);
        folders.fold(false, |has_changed, folder| folder.refresh() | has_changed)
    }
}

impl Skin {
    /// Loads a folder of pictures that are named for slots, such as `angel.png`, or that its
    /// `skin.txt` names. A slot with no usable file keeps the built-in art, and the report says how
    /// each file was read.
    ///
    /// # Errors
    ///
    /// Only if the folder itself can't be listed. A bad file is a [`Finding`](crate::skin::Finding) in the
    /// report.
    pub fn load(dir: impl AsRef<Path>) -> Result<(Self, SkinReport), SkinError> {
        Self::load_with_progress(dir.as_ref(), &|_, _| {})
    }

    pub(crate) fn load_with_progress(
        dir: &Path,
        progress: OnProgress,
    ) -> Result<(Self, SkinReport), SkinError> {
        Ok(Folders::open(&SkinChoice::Folder(dir.into()), None, progress)?.current())
    }
}

/// Watches a skin's folders until it is dropped.
pub struct Watcher {
    /// The newest version of the skin that hasn't been polled. It replaces any earlier one.
    latest: Arc<Mutex<Option<(Skin, SkinReport)>>>,
}

impl Watcher {
    /// Loads a skin, which the first poll gives. With `project`, the built-in art is read from that
    /// folder's `sprites/` and watched too.
    pub fn start(
        choice: &SkinChoice,
        project: Option<&Path>,
        progress: OnProgress,
    ) -> Result<Self, SkinError> {
        let mut folders = Folders::open(choice, project, progress)?;
        let watcher = Self { latest: Arc::new(Mutex::new(Some(folders.current()))) };
        let latest = Arc::downgrade(&watcher.latest);
        thread::spawn(move || {
            loop {
                thread::sleep(INTERVAL);
                let Some(latest) = latest.upgrade() else { return };
                if folders.refresh()
                    && let Ok(mut latest) = latest.lock()
                {
                    *latest = Some(folders.current());
                }
            }
        });
        Ok(watcher)
    }

    /// Decodes now all the built-in art that the next poll's skin uses.
    pub fn preload(&self) {
        if let Ok(latest) = self.latest.lock() {
            latest.iter().for_each(|(skin, _)| skin.preload());
        }
    }

    /// The skin and its report, if they have changed since the last call. It never waits.
    pub fn poll(&self) -> Option<(Skin, SkinReport)> {
        self.latest.try_lock().ok()?.take()
    }
}
