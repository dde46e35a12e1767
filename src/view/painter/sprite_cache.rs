use crate::gfx::{Font, Sprite};
use crate::sim::Facing;
use crate::skin::{Skin, Slot, Variant};
use crate::view::Size;
use std::collections::BTreeSet;
use std::sync::Arc;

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
}

/// A skin's sprites and fonts at the sizes in use. Each is resampled and mirrored once, on first use.
pub struct SpriteCache {
    skin: Skin,
    cached: [Vec<(SpriteKey, CachedSprite)>; Slot::ALL.len()],
    fonts: Vec<(f32, Arc<Font>)>,
    /// The skin's files that any sprite or font has been made from.
    pub used_files: BTreeSet<String>,
}

impl SpriteCache {
    pub fn new(skin: Skin) -> Self {
        Self {
            skin,
            cached: std::array::from_fn(|_| Vec::new()),
            fonts: Vec::new(),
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
            sprites.push((key, CachedSprite { sprite: sprite.into(), x, y: fitted.y }));
            sprites.len() - 1
        });
        Some(&sprites[index].1)
    }

    pub fn font(&mut self, line_height: f32) -> &Arc<Font> {
        let made = self.fonts.iter().position(|(height, _)| *height == line_height);
        let index = made.unwrap_or_else(|| {
            self.used_files.extend(self.skin.files_of(Slot::Font, Variant::BASE).iter().cloned());
            self.fonts.push((line_height, Font::new(&self.skin.typeface(), line_height).into()));
            self.fonts.len() - 1
        });
        &self.fonts[index].1
    }
}
