use super::picture::SkyMix;
use crate::math::{Fixed, px};
use crate::sim::{Status, ascent};
use crate::skin::{Skin, Sky};

/// When the view is at the start of a sky, that sky begins at this row, just under its floor.
const FOOT_ROW: f32 = 480.0;
/// The last part of each sky, in which it turns into the next.
pub const TRANSITION: f32 = 0.2;
/// The number of skies below Heaven.
pub const HEAVEN_AT: i64 = ascent::SKIES as i64;

/// Designed towers are short, so their ground sinks out of view as in a sky this many pixels high.
const DESIGNED_SKY: f32 = 2000.0;

/// How high the view is, counted in skies.
#[derive(Clone, Copy)]
pub struct Altitude {
    pub skies: f32,
    /// A designed tower stays in one sky. This is how far above its floor the view is, in skies.
    pub climbed: Option<f32>,
    skies_per_pixel: f32,
    /// Otherwise the tower's skies come round again above Heaven.
    shows_beyond: bool,
}

impl Altitude {
    /// `height` is how far the view has risen. Between ticks, that differs a little from the status.
    pub fn new(status: &Status, height: Fixed, skin: &Skin) -> Self {
        if status.tower.is_some() {
            let climbed = Some(height.to_f32().max(0.0) / DESIGNED_SKY);
            return Self { climbed, ..Self::at(status.skies, skin) };
        }
        let skies_per_pixel = status.skies.to_f32() / status.height.max(px(1)).to_f32();
        let skies = status.skies.to_f32() + (height - status.height).to_f32() * skies_per_pixel;
        Self { skies: skies.max(0.0), skies_per_pixel, ..Self::at(status.skies, skin) }
    }

    pub(super) fn at(skies: Fixed, skin: &Skin) -> Self {
        let shows_beyond = skin.suits(Sky::Beyond);
        Self { skies: skies.to_f32(), climbed: None, skies_per_pixel: 0.0, shows_beyond }
    }

    /// The sky that a row of the view is in, so that a platform keeps its look as it scrolls by.
    pub fn sky_at(self, row: f32) -> Sky {
        self.numbered((self.skies + (FOOT_ROW - row) * self.skies_per_pixel) as i64)
    }

    /// The sky with this many below it.
    fn numbered(self, number: i64) -> Sky {
        if number >= HEAVEN_AT && self.shows_beyond { Sky::Beyond } else { Sky::numbered(number) }
    }

    /// This sky, the next, and how far the next has faded in over the last `fade` of this one.
    pub(super) fn turning(self, fade: f32) -> (Sky, Sky, f32) {
        let number = self.skies as i64;
        let next = if number + 1 == HEAVEN_AT { Sky::Heaven } else { self.numbered(number + 1) };
        (self.numbered(number), next, (1.0 - (1.0 - self.skies.fract()) / fade).max(0.0))
    }

    /// The skies whose pictures show. `eclipse` is how far that has covered Heaven, from 0 to 1.
    pub(super) fn mix(self, skin: &Skin, fade: f32, eclipse: f32) -> SkyMix {
        let past_heaven = (self.skies - HEAVEN_AT as f32) / TRANSITION;
        let (from, to, arrived) = match self.turning(fade) {
            _ if eclipse > 0.0 => (Sky::Heaven, guardians_sky(skin), eclipse),
            (beyond, ..) if (0.0..1.0).contains(&past_heaven) => (Sky::Heaven, beyond, past_heaven),
            turning => turning,
        };
        SkyMix([(Some(from), 1.0 - arrived), (Some(to), arrived)])
    }
}

pub fn guardians_sky(skin: &Skin) -> Sky {
    if skin.suits(Sky::Eclipse) { Sky::Eclipse } else { Sky::Night }
}
