//! A sky with discs on it.

use super::{Canvas, Color, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    pub centre: Point,
    pub radius: f32,
    pub color: Color,
}

impl Canvas {
    /// Fills the clip with `sky`, taken as opaque, and paints the discs on it in order.
    pub fn backdrop(&mut self, sky: Color, discs: &[Disc]) {
        self.fill(self.clip(), Color { a: 255, ..sky });
        for disc in discs {
            self.disc(disc.centre, disc.radius, disc.color);
        }
    }
}
