//! A kernel's view of the canvas, with the row loops that kernels share.

use super::Rect;
use super::vector::{MAX_LANES, Vector, prefetch};
use std::ops::Range;

/// How many rows ahead a kernel prefetches the canvas. The hardware prefetcher misses short rows.
pub const ROWS_AHEAD: usize = 4;

/// A canvas's pixels, borrowed for one kernel.
pub struct Surface<'a> {
    pub pixels: &'a mut [u32],
    pub stride: usize,
    /// What the kernel may change: inside the canvas, and not empty.
    pub area: Rect,
}

impl Surface<'_> {
    /// A pixel's index in `pixels`. `x` may be as low as `-MAX_LANES`, as the buffer is padded.
    #[inline(always)]
    pub fn index(&self, x: i32, y: i32) -> usize {
        (MAX_LANES as isize + y as isize * self.stride as isize + x as isize) as usize
    }

    /// Replaces part of row `y` with `blend(column, old pixels)`, a vector at a time.
    ///
    /// The vectors are aligned in memory, so the first and last may reach outside `columns`. Those
    /// lanes keep their pixels.
    #[inline(always)]
    pub fn paint<V: Vector>(&mut self, y: i32, columns: Range<i32>, blend: impl Fn(i32, V) -> V) {
        if columns.is_empty() {
            return;
        }
        let start = self.index(columns.start, y);
        let before = start % V::LANES;
        let length = before + (columns.end - columns.start) as usize;
        let whole = (length - 1) / V::LANES * V::LANES;
        let (body, last) = self.pixels[start - before..][..whole + V::LANES].split_at_mut(whole);
        let (mut column, mut lanes) = (columns.start - before as i32, !0 << before);
        for pixels in body.chunks_exact_mut(V::LANES) {
            prefetch(pixels, ROWS_AHEAD * self.stride);
            blend(column, V::load(pixels)).store_lanes(pixels, lanes);
            (column, lanes) = (column + V::LANES as i32, !0);
        }
        blend(column, V::load(last)).store_lanes(last, lanes & !(!0 << (length - whole)));
    }

    /// Fills row `y` of the area, taking the next of `colors` for every `MAX_LANES` pixels.
    #[inline(always)]
    pub fn fill<V: Vector>(&mut self, y: i32, colors: impl Iterator<Item = u32> + Clone) {
        let row = self.index(self.area.x, y)..self.index(self.area.right(), y);
        // Whole rows are contiguous, and the processor writes them fastest without a prefetch.
        let is_part = row.len() < self.stride;
        let (blocks, last) = self.pixels[row].as_chunks_mut::<MAX_LANES>();
        last.fill(colors.clone().nth(blocks.len()).unwrap_or_default());
        for (block, color) in blocks.iter_mut().zip(colors) {
            if is_part {
                prefetch(block, ROWS_AHEAD * self.stride);
            }
            for pixels in block.chunks_exact_mut(V::LANES) {
                V::splat(color).store(pixels);
            }
        }
    }
}

/// The first lane of each vector in a cache line.
#[inline(always)]
pub fn vectors<V: Vector>() -> impl Iterator<Item = usize> {
    (0..MAX_LANES / V::LANES).map(|vector| vector * V::LANES)
}

/// A lane mask for the `MAX_LANES` pixels from `x`: a bit is set if its pixel is in `columns`.
#[inline(always)]
pub fn lanes_among(x: i32, columns: Range<i32>) -> u32 {
    let before = |column: i32| (1 << (column - x).clamp(0, MAX_LANES as i32)) - 1;
    before(columns.end) & !before(columns.start)
}
