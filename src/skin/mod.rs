//! The slot table, and PNG files to frames.
//!
//! The built-in art and a skin's folder take the same path: `name` and `choose` pick each slot's
//! files, `decode` unpacks them, `layout` finds the frames, and `art` trims and fits them.

mod art;
mod built_in;
mod choose;
mod decode;
mod error;
mod folder;
mod layout;
mod load;
mod name;
mod report;
mod slot;
mod template;
#[cfg(test)]
mod tests;
mod watch;

use std::path::Path;
use std::sync::Arc;

use crate::gfx::Typeface;
pub use art::{Art, Fitted};
pub(crate) use built_in::built_in_report;
pub use error::SkinError;
pub use report::{FileStatus, Finding, Report};
pub use slot::{Fit, Slot};
pub(crate) use template::write_template;
pub(crate) use watch::Watcher;

/// Art for each slot, laid over the built-in art. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Skin {
    overrides: [Option<Arc<Art>>; Slot::ALL.len()],
}

impl Skin {
    pub fn built_in() -> Self {
        Self { overrides: Slot::ALL.map(|_| None) }
    }

    /// Lays a folder over the built-in art, slot by slot. A bad file is a finding, not an error.
    pub fn load(dir: impl AsRef<Path>) -> Result<(Self, Report), SkinError> {
        Ok(folder::Folder::open(dir.as_ref())?.current())
    }

    /// `None` where neither the skin nor `sprites/` has a usable file.
    pub fn art(&self, slot: Slot) -> Option<&Art> {
        self.overrides[slot as usize].as_deref().or_else(|| built_in::loaded(slot).art.as_deref())
    }

    /// Blank if there is no usable font.
    pub(crate) fn typeface(&self) -> Typeface {
        self.art(Slot::Font).map_or_else(|| Typeface::new([]), Art::typeface)
    }

    /// Decodes the built-in art that shows through, which otherwise waits for its first use.
    pub(crate) fn read_ahead(&self) {
        for slot in Slot::ALL {
            self.art(slot);
        }
    }

    /// Whether a reload has left a slot alone, so that what was made from its art still holds.
    pub(crate) fn shares_art(&self, other: &Self, slot: Slot) -> bool {
        let address = |skin: &Self| skin.overrides[slot as usize].as_ref().map(Arc::as_ptr);
        address(self) == address(other)
    }

    fn replace(&mut self, slot: Slot, art: Option<Arc<Art>>) {
        self.overrides[slot as usize] = art;
    }
}
