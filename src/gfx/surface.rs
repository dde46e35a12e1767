//! Pixels in memory, as kernels see them.

use super::Rect;
use super::vector::{Floats, Vector, WIDEST, prefetch};
use std::mem::replace;
use std::ops::{Deref, DerefMut, Range};

/// How far below itself a kernel fetches the canvas. The processor doesn't foresee short rows.
pub const ROWS_AHEAD: usize = 4;

/// Pixels that start on a cache line, with room for a whole vector after the last.
#[derive(Debug, Default)]
pub struct Aligned {
    memory: Vec<u32>,
    start: usize,
}

impl Aligned {
    /// Makes room for `count` pixels. If that takes new memory, they are all zero.
    pub fn grow(&mut self, count: usize) {
        if self.memory.len() < count + 2 * WIDEST {
            self.memory = vec![0; count + 2 * WIDEST];
            self.start = self.memory.as_ptr().addr().wrapping_neg() / size_of::<u32>() % WIDEST;
        }
    }
}

impl Clone for Aligned {
    fn clone(&self) -> Self {
        let count = self.memory.len().saturating_sub(2 * WIDEST);
        let mut clone = Self::default();
        clone.grow(count);
        clone[..count].copy_from_slice(&self[..count]);
        clone
    }
}

impl Deref for Aligned {
    type Target = [u32];
    #[inline]
    fn deref(&self) -> &[u32] {
        &self.memory[self.start..]
    }
}

impl DerefMut for Aligned {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.memory[self.start..]
    }
}

/// A canvas, lent to a kernel.
pub struct Surface<'a> {
    pub pixels: &'a mut [u32],
    pub stride: usize,
    /// What the kernel may change: inside the canvas, and not empty.
    pub area: Rect,
}

impl Surface<'_> {
    /// Where a pixel is. `x` may be up to a vector's width left of the canvas.
    #[inline(always)]
    pub fn index(&self, x: i32, y: i32) -> usize {
        (WIDEST as isize + y as isize * self.stride as isize + x as isize) as usize
    }

    /// Replaces part of row `y` with `blend(shade(column, x), old pixels)`, a vector at a time.
    /// `column` is its first pixel's, and `x` holds the centres of them all.
    ///
    /// Each vector is shaded a turn before it is blended, as the processor runs two short chains
    /// of arithmetic faster than one long one. The vectors are aligned in memory, so the first and
    /// last may reach outside `columns`. Those lanes keep their pixels.
    #[inline(always)]
    pub fn paint<V: Vector, Shade>(
        &mut self,
        y: i32,
        columns: Range<i32>,
        shade: impl Fn(i32, Floats<V>) -> Shade,
        blend: impl Fn(Shade, V) -> V,
    ) {
        if columns.is_empty() {
            return;
        }
        let start = self.index(columns.start, y);
        let before = start % V::LANES;
        let length = before + (columns.end - columns.start) as usize;
        let whole = (length - 1) / V::LANES * V::LANES;
        let (body, last) = self.pixels[start - before..][..whole + V::LANES].split_at_mut(whole);
        let mut column = columns.start - before as i32;
        let mut x = Floats::centres(column);
        let mut shaded = shade(column, x);
        let mut lanes = !0 << before;
        for pixels in body.chunks_exact_mut(V::LANES) {
            prefetch(pixels, ROWS_AHEAD * self.stride);
            (column, x) = (column + V::LANES as i32, x + Floats::splat(V::LANES as f32));
            blend(replace(&mut shaded, shade(column, x)), V::load(pixels))
                .store_lanes(pixels, lanes);
            lanes = !0;
        }
        blend(shaded, V::load(last)).store_lanes(last, lanes & !(!0 << (length - whole)));
    }
}

/// A bit for each of the pixels from `x` rightwards that is among `columns`, up to a cache line's.
#[inline(always)]
pub fn lanes_among(x: i32, columns: Range<i32>) -> u32 {
    let before = |column: i32| (1 << (column - x).clamp(0, WIDEST as i32)) - 1;
    before(columns.end) & !before(columns.start)
}
