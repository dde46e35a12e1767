use crate::gfx::{Font, Sprite};
use crate::sim::Facing;
use crate::skin::{Skin, Slot, Variant};
use crate::view::Size;
use std::collections::BTreeSet;
use std::sync::Arc;

/// While the sprites have fewer pixels than this, all are kept. It holds a whole climb at scale 1.
const ALWAYS_KEPT_PIXELS: usize = 2_000_000;
/// Past that, a sprite or a font is dropped once it hasn't been drawn for this many frames.
const IDLE_FRAMES: u64 = 600;

/// One way to show a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SpriteKey {
    pub variant: Variant,
    pub frame: usize,
    pub size: Size,
    pub facing: Facing,
}

/// A sprite, and its place from the top left of the box that it was fitted to.
pub struct CachedSprite {
    pub sprite: Arc<Sprite>,
    pub x: i32,
    pub y: i32,
    last_drawn: u64,
}

struct CachedFont {
    line_height: f32,
    font: Arc<Font>,
    last_drawn: u64,
}

/// A skin's sprites and fonts at the sizes in use. Each is resampled and mirrored on first use.
pub struct SpriteCache {
    skin: Skin,
    cached: [Vec<(SpriteKey, CachedSprite)>; Slot::ALL.len()],
    fonts: Vec<CachedFont>,
    /// How many frames have been drawn.
    frame: u64,
    /// The skin's files that any sprite or font has been made from.
    pub used_files: BTreeSet<String>,
}

impl SpriteCache {
    pub fn new(skin: Skin) -> Self {
        Self {
            skin,
            cached: std::array::from_fn(|_| Vec::new()),
            fonts: Vec::new(),
            frame: 0,
            used_files: BTreeSet::new(),
        }
    }

    pub fn skin(&self) -> &Skin {
        &self.skin
    }

    /// Keeps what was made from art that hasn't changed, so that a reload doesn't hold up a frame.
    pub fn change(&mut self, skin: Skin) {
        for slot in Slot::ALL.iter().copied().filter(|&slot| !skin.shares_art(&self.skin, slot)) {
            self.cached[slot as usize].clear();
            if slot == Slot::Font {
                self.fonts.clear();
            }
        }
        self.skin = skin;
    }

    pub fn clear(&mut self) {
        self.cached.iter_mut().for_each(Vec::clear);
        self.fonts.clear();
    }

    /// Now and then frees what is no longer drawn, such as the art of the skies below.
    pub fn end_frame(&mut self) {
        self.frame += 1;
        if self.frame.is_multiple_of(IDLE_FRAMES / 10) && self.pixels() > ALWAYS_KEPT_PIXELS {
            let oldest = self.frame.saturating_sub(IDLE_FRAMES);
            self.fonts.retain(|it| it.last_drawn >= oldest);
            for sprites in &mut self.cached {
                sprites.retain(|(_, it)| it.last_drawn >= oldest);
            }
        }
    }

    fn pixels(&self) -> usize {
        let sprites = self.cached.iter().flatten().map(|(_, it)| &it.sprite);
        sprites.map(|it| it.width() as usize * it.height() as usize).sum()
    }

    /// Art that sets its own frame rate ignores the key's frame, and shows the one for `seconds`.
    pub fn cached_sprite(
        &mut self,
        slot: Slot,
        key: SpriteKey,
        seconds: Option<f64>,
    ) -> Option<&CachedSprite> {
        let (variant, art) = self.skin.variant(slot, key.variant)?;
        let paced = seconds
            .filter(|_| slot.is_animated() && !art.breaks)
            .and_then(|time| art.frame_at(time));
        let key =
            SpriteKey { variant, frame: paced.unwrap_or(key.frame % art.frame_count()), ..key };
        let sprites = &mut self.cached[slot as usize];
        let index = sprites.iter().position(|(made, _)| *made == key).unwrap_or_else(|| {
            let (width, height) = (key.size.width as f32, key.size.height as f32);
            let unposed = Variant { pose: None, ..variant };
            let fitted = match variant.pose.and_then(|_| self.skin.variant(slot, unposed)) {
                Some((_, base)) => art.fitted_like(base, key.frame, width, height),
                None => art.fitted(key.frame, width, height),
            };
            let (sprite, x) = match key.facing {
                Facing::Right => (Sprite::new(&fitted.image), fitted.x),
                Facing::Left => {
                    let x = key.size.width as i32 - fitted.x - fitted.image.width() as i32;
                    (Sprite::new(&fitted.image.mirrored()), x)
                }
            };
            self.used_files.extend(self.skin.files_of(slot, variant).iter().cloned());
            sprites
                .push((key, CachedSprite { sprite: sprite.into(), x, y: fitted.y, last_drawn: 0 }));
            sprites.len() - 1
        });
        sprites[index].1.last_drawn = self.frame;
        Some(&sprites[index].1)
    }

    pub fn font(&mut self, line_height: f32) -> &Arc<Font> {
        let made = self.fonts.iter().position(|it| it.line_height == line_height);
        let index = made.unwrap_or_else(|| {
            self.used_files.extend(self.skin.files_of(Slot::Font, Variant::BASE).iter().cloned());
            let font = Font::new(&self.skin.typeface(), line_height).into();
            self.fonts.push(CachedFont { line_height, font, last_drawn: 0 });
            self.fonts.len() - 1
        });
        self.fonts[index].last_drawn = self.frame;
        &self.fonts[index].font
    }
}

#[test]
fn a_full_cache_drops_only_what_is_no_longer_drawn() {
    let draw = |cache: &mut SpriteCache, slot, side| {
        let size = Size::new(side, side);
        let key = SpriteKey { variant: Variant::BASE, frame: 0, size, facing: Facing::Right };
        Arc::downgrade(&cache.cached_sprite(slot, key, None).unwrap().sprite)
    };
    for (side, is_kept) in [(100, true), (1800, false)] {
        let mut cache = SpriteCache::new(Skin::built_in());
        let (idle, busy) = (draw(&mut cache, Slot::Heaven, side), draw(&mut cache, Slot::Star, 9));
        for _ in 0..2 * IDLE_FRAMES {
            draw(&mut cache, Slot::Star, 9);
            cache.end_frame();
        }
        assert_eq!((idle.upgrade().is_some(), busy.upgrade().is_some()), (is_kept, true));
    }
}
