//! Looks up a slot's art: the skin's own, or else the built-in.

use std::sync::Arc;

use super::{Art, Slot, built_in};
use crate::gfx::{Font, Typeface};

/// The art for every [`Slot`]: a folder's where it has any, and otherwise the built-in art. It is
/// cheap to clone.
#[derive(Clone, Debug)]
pub struct Skin {
    overrides: [Option<Arc<Art>>; Slot::ALL.len()],
}

impl Skin {
    /// The art that is embedded in the crate. Each slot is decoded on first use.
    pub fn built_in() -> Self {
        Self { overrides: Slot::ALL.map(|_| None) }
    }

    /// A slot's frames. `None` if neither the skin nor the built-in art has a usable file for it.
    pub fn art(&self, slot: Slot) -> Option<&Art> {
        self.overrides[slot as usize].as_deref().or_else(|| built_in::loaded(slot).art.as_deref())
    }

    /// The skin's font, with lines `line_height` pixels high.
    pub fn font(&self, line_height: f32) -> Font {
        Font::new(&self.typeface(), line_height)
    }

    /// Every glyph is blank if there is no usable font.
    pub(crate) fn typeface(&self) -> Typeface {
        self.art(Slot::Font).map_or_else(|| Typeface::new([]), Art::typeface)
    }

    /// Decodes now all the built-in art that this skin uses, instead of on first use.
    pub(crate) fn preload(&self) {
        for slot in Slot::ALL {
            self.art(slot);
        }
    }

    /// Whether both skins have the very same art for a slot, so that cached sprites are still
    /// valid.
    pub(crate) fn shares_art(&self, other: &Self, slot: Slot) -> bool {
        let address = |skin: &Self| skin.overrides[slot as usize].as_ref().map(Arc::as_ptr);
        address(self) == address(other)
    }

    pub(super) fn replace(&mut self, slot: Slot, art: Option<Arc<Art>>) {
        self.overrides[slot as usize] = art;
    }
}
