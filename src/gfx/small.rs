//! The kernel for sprites no wider than a cache line, such as glyphs. For these, blending every row
//! is quicker than walking lists of spans.

use super::surface::{Surface, vectors};
use super::texel::{Tint, factors, line};
use super::vector::{CacheLine, Kernel, MAX_LANES, Vector, prefetch};
use super::{Pixel, Rect};

#[derive(Clone, Debug)]
pub struct SmallRow {
    pub texels: CacheLine,
    factors: CacheLine,
}

impl SmallRow {
    pub fn new(pixels: &[Pixel]) -> Self {
        let texels = line(pixels);
        Self { texels, factors: factors(&texels) }
    }
}

pub struct SmallBlit<'a, T> {
    pub rows: &'a [SmallRow],
    /// Where the sprite's trimmed rectangle goes on the canvas, before clipping.
    pub dest: Rect,
    pub tint: T,
}

impl<T: Tint> Kernel<Surface<'_>> for SmallBlit<'_, T> {
    #[inline(always)]
    fn run<V: Vector>(self, surface: Surface) {
        let (Self { rows, dest, tint }, area) = (self, surface.area);
        let rows = &rows[(area.y - dest.y) as usize..][..area.height as usize];
        // Truncated to 32 bits, so the compiler knows that `row × stride` can't overflow.
        let (first, stride) = (surface.index(dest.x, area.y), surface.stride as u32 as usize);
        let canvas = &mut surface.pixels[first..];
        // The blit is too short to prefetch as it goes, so prefetch every row first.
        for start in (0..rows.len()).map(|row| row * stride) {
            prefetch(canvas, start);
            prefetch(canvas, start + MAX_LANES - 1);
        }
        let lanes = ((1 << area.width) - 1) << (area.x - dest.x);
        for (number, SmallRow { texels, factors }) in rows.iter().enumerate() {
            let pixels = &mut canvas[number * stride..][..MAX_LANES];
            for lane in vectors::<V>() {
                let (texels, factors) = (V::load(&texels.0[lane..]), V::load(&factors.0[lane..]));
                let pixels = &mut pixels[lane..];
                tint.over_with_factors(texels, factors, V::load(pixels))
                    .store_lanes(pixels, lanes >> lane);
            }
        }
    }
}
