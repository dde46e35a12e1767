use super::vector::MAX_LANES;
use super::{Canvas, Rect};

impl Canvas {
    /// Copies all of `source` into `area`, taking the nearest pixel. It is quick rather than smooth.
    pub(crate) fn stretch(&mut self, source: &Self, area: Rect) {
        let (area, stride) = (area.intersect(self.bounds()), self.width() as usize);
        if area.is_empty() || source.bounds().is_empty() {
            return;
        }
        // In 65,536ths of a source pixel.
        let step = |from: u32, to: i32| ((from as usize) << 16) / to as usize;
        let (across, down) = (step(source.width(), area.width), step(source.height(), area.height));
        let rows = self.pixels[MAX_LANES..].chunks_mut(stride).skip(area.y as usize);
        for (y, row) in rows.take(area.height as usize).enumerate() {
            let from = &source.pixels()[((y * down + down / 2) >> 16) * source.width() as usize..];
            for (x, pixel) in row[area.x as usize..area.right() as usize].iter_mut().enumerate() {
                *pixel = from[(x * across + across / 2) >> 16];
            }
        }
    }
}
