//! The kernel for wide sprites that are opaque, or mostly translucent. It paints whole rows in
//! vectors that are aligned with the canvas's cache lines, which is quicker than unaligned strips.

use super::Rect;
use super::sprite::stride;
use super::surface::Surface;
use super::texel::{BlendMode, Tint};
use super::vector::{Kernel, Vector, prefetch};

/// How far ahead texels are prefetched. The hardware prefetcher stops at the end of each page.
const AHEAD: usize = 256;

pub struct DenseBlit<'a, T> {
    pub rows: &'a [u32],
    pub mode: BlendMode,
    /// Where the sprite's trimmed rectangle goes on the canvas, before clipping.
    pub dest: Rect,
    pub tint: T,
}

impl<T: Tint> Kernel<Surface<'_>> for DenseBlit<'_, T> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let (Self { rows, mode, dest, tint }, area) = (self, surface.area);
        for y in area.rows() {
            // Lanes left of the sprite read the end of the row above, but are masked off.
            let start = (y - dest.y + 1) * stride(dest) as i32 + 1 - dest.x;
            surface.paint(
                y,
                area.columns(),
                #[inline(always)]
                |column, old| {
                    let index = (start + column) as u32 as usize;
                    prefetch(rows, index + AHEAD);
                    let texels = V::load(&rows[index..index + V::LANES]);
                    match mode {
                        BlendMode::Copy => tint.over_opaque(texels, old),
                        BlendMode::SourceOver => tint.over(texels, old),
                    }
                },
            );
        }
    }
}
