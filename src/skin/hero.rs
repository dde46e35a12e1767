//! Takes the angel from one skin into another.

use super::loading::built_in::PIXEL;
use super::loading::{FileSource, Pictures, SPRITES, VARIANTS, scan};
use super::names::{ArtListing, Files};
use super::{Skin, Slot, Variant};
use std::path::Path;
use std::sync::Arc;

const ANGEL: usize = Slot::Angel as usize;

/// What a skin's folder replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkinScope {
    /// It is just a hero.
    AngelOnly,
    /// It is a skin, and can be a hero too.
    AngelAndMore,
    /// It is no hero.
    NoAngel,
}

impl SkinScope {
    /// Goes by the files' names and `skin.txt`, and decodes nothing.
    pub(crate) fn of(dir: &Path) -> Self {
        let listing = ArtListing::new(&scan(dir).unwrap_or_default());
        if !listing.candidates.contains_key(&(Slot::Angel, Variant::BASE)) {
            Self::NoAngel
        } else if listing.candidates.keys().all(|key| key.0 == Slot::Angel)
            && listing.manifest.colors == Default::default()
        {
            Self::AngelOnly
        } else {
            Self::AngelAndMore
        }
    }
}

/// Whether the folder would change anything as a skin. It decodes nothing.
pub(crate) fn has_art(dir: &Path) -> bool {
    let listing = ArtListing::new(&scan(dir).unwrap_or_default());
    !listing.candidates.is_empty() || listing.manifest.colors != Default::default()
}

impl Skin {
    /// The second built-in skin.
    pub(crate) fn pixel() -> Self {
        Self::new(Some(PIXEL.clone()), SPRITES.clone(), VARIANTS.clone())
    }

    /// The skin that a folder with only this file in it would be.
    pub(crate) fn of_file(name: &str, bytes: Vec<u8>) -> Self {
        let source = FileSource { path: name.into(), embedded: Some(bytes.into()) };
        let files = Files { root: String::new(), all: [(name.into(), source)].into() };
        let own = Pictures::new(None, ArtListing::new(&files));
        Self::new(Some(own.into()), SPRITES.clone(), VARIANTS.clone())
    }

    pub(crate) fn has_own_angel(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.art(Slot::Angel, Variant::BASE).is_some())
    }

    /// This skin with the angel of `hero`, in all its poses. It is unchanged if `hero` has none.
    pub(crate) fn with_hero(&self, hero: &Self) -> Self {
        let Some(theirs) = hero.own.as_ref().filter(|_| hero.has_own_angel()) else {
            return self.clone();
        };
        let mut own = self.own.as_deref().cloned().unwrap_or_else(|| {
            let manifest = self.sprites.listing.manifest.clone();
            Pictures::new(None, ArtListing { manifest, ..ArtListing::default() })
        });
        own.slots[ANGEL] = theirs.slots[ANGEL].clone();
        Self::new(Some(Arc::new(own)), self.sprites.clone(), self.variants.clone())
    }
}
