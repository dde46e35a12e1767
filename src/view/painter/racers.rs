//! Draws each racer as its own hero.

use super::Painter;
use super::sprite_cache::SpriteCache;
use crate::skin::Skin;

/// The angels of a race's lanes.
#[derive(Default)]
pub struct Racers {
    /// Only the angel is drawn from these.
    sprites: Vec<SpriteCache>,
    /// The lane that is being drawn.
    lane: Option<usize>,
}

impl Racers {
    pub fn current(&mut self) -> Option<&mut SpriteCache> {
        self.sprites.get_mut(self.lane?)
    }

    pub fn clear(&mut self) {
        self.sprites.iter_mut().for_each(SpriteCache::clear);
    }
}

impl Painter {
    /// Gives each lane the angel of one of `skins`.
    pub(crate) fn set_racers(&mut self, skins: impl Iterator<Item = Skin>) {
        self.racers.sprites = skins.map(SpriteCache::new).collect();
    }

    /// Runs `draw` with the angel of this lane, if it has one of its own.
    pub(crate) fn as_racer(&mut self, lane: Option<usize>, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.racers.lane, lane);
        draw(self);
        self.racers.lane = before;
    }
}
