//! Looks up a slot's art: the skin's own, or else the built-in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use super::built_in::{SPRITES, VARIANTS};
use super::colors::Colors;
use super::listing::Listing;
use super::manifest::Manifest;
use super::{Art, Slot, Variant};
use crate::gfx::{Font, Typeface};

/// The art for every [`Slot`]: a folder's where it has any, and otherwise the built-in art. It is
/// cheap to clone.
#[derive(Clone, Debug)]
pub struct Skin {
    overrides: [Option<Arc<Overrides>>; Slot::ALL.len()],
    /// For each slot, whether the built-in variants were drawn for the base picture in use.
    suits_variants: [OnceLock<bool>; Slot::ALL.len()],
    /// For each slot, whether the skin's base picture is an unedited copy of the built-in one.
    is_copy: [OnceLock<bool>; Slot::ALL.len()],
    manifest: Arc<Manifest>,
    /// Every file that it reads, or would read if another were gone.
    sources: Arc<BTreeSet<String>>,
}

type Overrides = BTreeMap<Variant, Arc<Art>>;

impl Skin {
    /// The art that is embedded in the crate. Each picture is decoded on first use.
    pub fn built_in() -> Self {
        Self {
            overrides: Slot::ALL.map(|_| None),
            is_copy: Slot::ALL.map(|_| OnceLock::new()),
            manifest: Arc::new(SPRITES.listing.manifest.clone()),
            sources: Arc::default(),
            suits_variants: Slot::ALL.map(|_| OnceLock::new()),
        }
    }

    /// A slot's base picture. `None` if neither the skin nor the built-in art has a usable one.
    pub fn art(&self, slot: Slot) -> Option<&Art> {
        self.own(slot, Variant::BASE).or_else(|| SPRITES.art(slot, Variant::BASE))
    }

    /// The picture to show for a pose and a sky, and the variant that it really is.
    ///
    /// What a skin lacks falls back to its own base picture. The built-in poses and skies show only
    /// with the base picture that they were drawn for.
    pub fn variant(&self, slot: Slot, wanted: Variant) -> Option<(Variant, &Art)> {
        let best = |layer: Layer| {
            wanted.fallbacks().find_map(|variant| {
                Some((
                    variant,
                    match layer {
                        Layer::Own => self.own(slot, variant)?,
                        Layer::Sprites => SPRITES.art(slot, variant)?,
                        Layer::Variants => VARIANTS.art(slot, variant)?,
                    },
                ))
            })
        };
        let has_own_base = self.own(slot, Variant::BASE).is_some();
        let suits = || {
            let drawn_for = || self.art(slot) == VARIANTS.art(slot, Variant::BASE);
            wanted != Variant::BASE && *self.suits_variants[slot as usize].get_or_init(drawn_for)
        };
        best(Layer::Own)
            .or_else(|| (!has_own_base).then(|| best(Layer::Sprites))?)
            .or_else(|| suits().then(|| best(Layer::Variants))?)
            .or_else(|| Some((Variant::BASE, self.art(slot)?)))
    }

    /// Whether the picture shown is the skin's own work, and not the built-in art or a copy of it.
    pub(crate) fn has_own(&self, slot: Slot, wanted: Variant) -> bool {
        let is_copy = || self.art(slot) == SPRITES.art(slot, Variant::BASE);
        wanted.fallbacks().any(|variant| self.own(slot, variant).is_some())
            || self.own(slot, Variant::BASE).is_some()
                && !self.is_copy[slot as usize].get_or_init(is_copy)
    }

    /// The name in its `skin.txt`.
    pub fn name(&self) -> Option<&str> {
        self.manifest.name.as_deref()
    }

    /// The author in its `skin.txt`.
    pub fn author(&self) -> Option<&str> {
        self.manifest.author.as_deref()
    }

    pub(crate) fn colors(&self) -> &Colors {
        &self.manifest.colors
    }

    pub(crate) fn changes_nothing(&self) -> bool {
        self.overrides.iter().all(Option::is_none) && *self.colors() == Colors::default()
    }

    /// The files that no command may overwrite, from the skin's folder.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &String> {
        self.sources.iter()
    }

    /// Takes the name, the colours and the files of a listing. True if `skin.txt` changed.
    pub(super) fn describe(&mut self, listing: &Listing) -> bool {
        let pictures = listing.candidates.values().flatten().map(|candidate| &candidate.file);
        self.sources = Arc::new(pictures.chain(&listing.texts).cloned().collect());
        *std::mem::replace(&mut self.manifest, Arc::new(listing.manifest.clone()))
            != listing.manifest
    }

    fn own(&self, slot: Slot, variant: Variant) -> Option<&Art> {
        self.overrides[slot as usize].as_ref()?.get(&variant).map(Arc::as_ref)
    }

    /// The names of the skin's own files that are in use.
    pub fn files(&self) -> BTreeSet<String> {
        let art = self.overrides.iter().flatten().flat_map(|variants| variants.values());
        art.flat_map(|art| art.files.clone()).collect()
    }

    /// Those of [`files`](Self::files) that one picture was made from.
    pub(crate) fn files_of(&self, slot: Slot, variant: Variant) -> &[String] {
        self.own(slot, variant).map_or(&[], |art| &art.files)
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
        // The first frame is being drawn meanwhile, so begin with what it comes to last.
        self.typeface();
        for slot in [Slot::Logo, Slot::Floor].into_iter().chain(Slot::ALL) {
            for variant in Variant::all_of(slot) {
                self.variant(slot, variant);
                self.has_own(slot, variant);
            }
        }
    }

    /// Whether both skins have the very same art for a slot, so that cached sprites are still
    /// valid.
    pub(crate) fn shares_art(&self, other: &Self, slot: Slot) -> bool {
        let address = |skin: &Self| skin.overrides[slot as usize].as_ref().map(Arc::as_ptr);
        address(self) == address(other)
    }

    pub(super) fn replace(&mut self, slot: Slot, variant: Variant, art: Option<Arc<Art>>) {
        let mut own = self.overrides[slot as usize].as_deref().cloned().unwrap_or_default();
        own.remove(&variant);
        own.extend(art.map(|art| (variant, art)));
        self.overrides[slot as usize] = (!own.is_empty()).then(|| Arc::new(own));
        self.suits_variants[slot as usize].take();
        self.is_copy[slot as usize].take();
    }
}

#[derive(Clone, Copy)]
enum Layer {
    Own,
    Sprites,
    Variants,
}
