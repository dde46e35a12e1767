//! Live reload, on a thread of its own so that decoding never holds up a frame.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::folder::Folder;
use super::{Progress, Report, Skin, SkinError};

const INTERVAL: Duration = Duration::from_millis(100);

/// Watches a skin's folder until it is dropped.
pub struct Watcher {
    /// The newest reload that hasn't been polled. It replaces any earlier one.
    latest: Arc<Mutex<Option<(Skin, Report)>>>,
}

impl Watcher {
    /// Loads a folder as [`Skin::load`] does, and watches it from that state on.
    pub fn start(dir: &Path, progress: Progress) -> Result<(Self, Skin, Report), SkinError> {
        let mut folder = Folder::open(dir, progress)?;
        let (skin, report) = folder.current();
        let watcher = Self { latest: Arc::default() };
        let latest = Arc::downgrade(&watcher.latest);
        thread::spawn(move || {
            loop {
                thread::sleep(INTERVAL);
                let Some(latest) = latest.upgrade() else { return };
                if folder.refresh()
                    && let Ok(mut latest) = latest.lock()
                {
                    *latest = Some(folder.current());
                }
            }
        });
        Ok((watcher, skin, report))
    }

    /// The skin and its report, if they have changed since the last call. It never waits.
    pub fn poll(&self) -> Option<(Skin, Report)> {
        self.latest.try_lock().ok()?.take()
    }
}
