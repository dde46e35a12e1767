//! Looks up a slot's art: the skin's own, or else the built-in.

use super::colors::{Colors, Place};
use super::loading::{Pictures, SPRITES, VARIANTS};
use super::names::Manifest;
use super::{Art, SkinReport, Sky, Slot, Variant};
use crate::gfx::{Font, Typeface};
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

/// The art for every [`Slot`]: a folder's where it has any, and otherwise the built-in art. It is
/// cheap to clone.
#[derive(Clone, Debug)]
pub struct Skin {
    /// `None` if this is the built-in art alone.
    pub(super) own: Option<Arc<Pictures>>,
    pub(super) sprites: Arc<Pictures>,
    pub(super) variants: Arc<Pictures>,
    /// For each slot, whether the built-in variants were drawn for the base picture in use.
    suits_variants: [OnceLock<bool>; Slot::ALL.len()],
    /// For each slot, whether the skin's base picture is an unedited copy of the built-in one.
    is_copy: [OnceLock<bool>; Slot::ALL.len()],
}

impl Skin {
    /// The art that is embedded in the crate. Each picture is decoded on first use.
    pub fn built_in() -> Self {
        Self::new(None, SPRITES.clone(), VARIANTS.clone())
    }

    /// A skin's own folder, over `sprites/` and `sprites/variants/`.
    pub(super) fn new(
        own: Option<Arc<Pictures>>,
        sprites: Arc<Pictures>,
        variants: Arc<Pictures>,
    ) -> Self {
        let unknown = || std::array::from_fn(|_| OnceLock::new());
        Self { own, sprites, variants, suits_variants: unknown(), is_copy: unknown() }
    }

    /// A slot's base picture. `None` if neither the skin nor the built-in art has a usable one.
    pub fn art(&self, slot: Slot) -> Option<&Art> {
        self.own(slot, Variant::BASE).or_else(|| self.sprites.art(slot, Variant::BASE))
    }

    /// The picture to show for a pose and a sky, and the variant that it really is.
    ///
    /// What a skin lacks falls back to its own base picture. The built-in poses and skies show only
    /// with the base picture that they were drawn for.
    pub fn variant<'a>(&'a self, slot: Slot, wanted: Variant) -> Option<(Variant, &'a Art)> {
        let best = |pictures: &'a Pictures| {
            wanted.fallbacks().find_map(|variant| Some((variant, pictures.art(slot, variant)?)))
        };
        let has_own_base = self.own(slot, Variant::BASE).is_some();
        let suits = || {
            let drawn_for = || self.art(slot) == self.variants.art(slot, Variant::BASE);
            wanted != Variant::BASE && *self.suits_variants[slot as usize].get_or_init(drawn_for)
        };
        self.own
            .as_deref()
            .and_then(best)
            .or_else(|| (!has_own_base).then(|| best(&self.sprites))?)
            .or_else(|| suits().then(|| best(&self.variants))?)
            .or_else(|| Some((Variant::BASE, self.art(slot)?)))
    }

    /// Whether the picture shown is the skin's own work, and not the built-in art or a copy of it.
    pub(crate) fn has_own(&self, slot: Slot, wanted: Variant) -> bool {
        let is_copy = || self.art(slot) == self.sprites.art(slot, Variant::BASE);
        wanted.fallbacks().any(|variant| self.own(slot, variant).is_some())
            || self.own(slot, Variant::BASE).is_some()
                && !self.is_copy[slot as usize].get_or_init(is_copy)
    }

    /// False if the skin restyles each of the tower's skies but not this one, whose built-in art
    /// would then be out of place.
    pub(crate) fn suits(&self, sky: Sky) -> bool {
        let restyles = |sky| {
            let mut pictures = self.own.iter().flat_map(|own| own.listing.candidates.keys());
            pictures.any(|(_, variant)| variant.sky == Some(sky))
                || self.colors().has_own(Place::Ascent(sky))
        };
        restyles(sky) || !Sky::TOWER.into_iter().all(restyles)
    }

    /// The name in its `skin.txt`.
    pub fn name(&self) -> Option<&str> {
        self.manifest().name.as_deref()
    }

    /// The author in its `skin.txt`.
    pub fn author(&self) -> Option<&str> {
        self.manifest().author.as_deref()
    }

    pub(crate) fn colors(&self) -> &Colors {
        &self.manifest().colors
    }

    pub(crate) fn changes_nothing(&self) -> bool {
        self.files().is_empty() && *self.colors() == Colors::default()
    }

    /// Every file in its folder that it reads, or would read if another were gone. No command may
    /// overwrite these.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &String> {
        let listings = self.own.iter().map(|own| &own.listing);
        let files = listings
            .flat_map(|it| it.candidates.values().flatten().map(|it| &it.file).chain(&it.texts));
        BTreeSet::from_iter(files).into_iter()
    }

    fn manifest(&self) -> &Manifest {
        &self.own.as_ref().unwrap_or(&self.sprites).listing.manifest
    }

    fn folders(&self) -> impl Iterator<Item = &Arc<Pictures>> {
        self.own.iter().chain([&self.sprites, &self.variants])
    }

    /// The report on those of its built-in pictures that have been decoded.
    pub(crate) fn built_in_report(&self) -> SkinReport {
        let built_in = self.folders().filter(|folder| folder.built_in_dir.is_some());
        SkinReport { findings: built_in.flat_map(|folder| folder.findings()).collect() }
    }

    fn own(&self, slot: Slot, variant: Variant) -> Option<&Art> {
        self.own.as_ref()?.art(slot, variant)
    }

    /// The names of the skin's own files that are in use.
    pub fn files(&self) -> BTreeSet<String> {
        let art = self.own.iter().flat_map(|own| own.all()).filter_map(|picture| picture.art());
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
        // The first frame is being drawn meanwhile, so start with what that frame needs last.
        self.typeface();
        for &slot in [Slot::Logo, Slot::Floor].iter().chain(Slot::ALL) {
            for variant in Variant::all_of(slot) {
                self.variant(slot, variant);
                self.has_own(slot, variant);
            }
        }
    }

    /// Whether both skins have the very same art for a slot, so that cached sprites are still
    /// valid.
    pub(crate) fn shares_art(&self, other: &Self, slot: Slot) -> bool {
        let addresses = |skin: &Self| {
            let pictures = skin.folders().flat_map(|folder| folder.slots[slot as usize].values());
            Vec::from_iter(pictures.map(Arc::as_ptr))
        };
        addresses(self) == addresses(other)
    }
}
