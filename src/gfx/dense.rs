//! The kernel for wide, mostly translucent sprites. It blends whole rows in vectors that are
//! aligned with the canvas's cache lines, which is quicker than unaligned strips.

use super::Rect;
use super::sprite::stride;
use super::surface::{PAGE, Surface};
use super::texel::Tint;
use super::vector::{Kernel, Vector, prefetch};

pub struct DenseBlit<'a, T> {
    pub rows: &'a [u32],
    /// Where the sprite's trimmed rectangle goes on the canvas, before clipping.
    pub dest: Rect,
    pub tint: T,
}

impl<T: Tint> Kernel<Surface<'_>> for DenseBlit<'_, T> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let (Self { rows, dest, tint }, area) = (self, surface.area);
        for y in area.rows() {
            // Lanes left of the sprite read the end of the row above, but are masked off.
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
