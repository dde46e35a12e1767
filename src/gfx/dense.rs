//! Wide translucent sprites, in vectors that line up with the canvas's cache lines, as strips don't.

use super::Rect;
use super::sprite::stride;
use super::surface::{PAGE, Surface};
use super::texel::Tint;
use super::vector::{Kernel, Vector, prefetch};

pub struct DenseBlit<'a, T> {
    pub rows: &'a [u32],
    /// On the canvas.
    pub dest: Rect,
    pub tint: T,
}

impl<T: Tint> Kernel<Surface<'_>> for DenseBlit<'_, T> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let (Self { rows, dest, tint }, area) = (self, surface.area);
        for y in area.rows() {
            // Lanes left of the ink read the row above, and aren't stored.
            let start = (y - dest.y + 1) * stride(dest) as i32 + 1 - dest.x;
            surface.paint(
                y,
                area.columns(),
                #[inline(always)]
                |column, old| {
                    let index = (start + column) as u32 as usize;
                    prefetch(rows, index + PAGE / 4);
                    tint.over(V::load(&rows[index..index + V::LANES]), old)
                },
            );
        }
    }
}
