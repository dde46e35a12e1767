use crate::math::{Fixed, px};
use crate::sim::Status;
use crate::skin::Sky;

/// When the view is at the start of a sky, that sky begins at this row, just under its floor.
const FOOT_ROW: f32 = 480.0;

/// How high the view is, counted in skies.
#[derive(Clone, Copy)]
pub struct Altitude {
    pub skies: f32,
    skies_per_pixel: f32,
}

impl Altitude {
    /// `height` is how far the view has risen. Between ticks, that differs a little from the status.
    pub fn new(status: &Status, height: Fixed) -> Self {
        let skies_per_pixel = status.skies.to_f32() / status.height.max(px(1)).to_f32();
        let skies = status.skies.to_f32() + (height - status.height).to_f32() * skies_per_pixel;
        Self { skies: skies.max(0.0), skies_per_pixel }
    }

    pub fn foot_of(sky: Sky) -> Self {
        Self { skies: sky as u8 as f32, skies_per_pixel: 0.0 }
    }

    /// The sky that the view is in.
    pub fn sky(self) -> Sky {
        self.sky_at(FOOT_ROW)
    }

    /// The sky that a row of the view is in, so that a platform keeps its look as it scrolls by.
    pub fn sky_at(self, row: f32) -> Sky {
        Sky::numbered((self.skies + (FOOT_ROW - row) * self.skies_per_pixel) as i64)
    }
}
