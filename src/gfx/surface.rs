//! Pixels in memory, as kernels see them.

use super::Rect;
use super::vector::{Vector, WIDEST};
use std::ops::{Deref, DerefMut, Range};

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
    /// Replaces part of row `y` with `paint(x, old pixels)`, a vector at a time.
    ///
    /// The vectors are aligned in memory, so the first and last may reach outside `columns`.
    /// Those lanes keep their pixels.
    #[inline(always)]
    pub fn paint<V: Vector>(&mut self, y: i32, columns: Range<i32>, paint: impl Fn(i32, V) -> V) {
        if columns.is_empty() {
            return;
        }
        let start = y as usize * self.stride + columns.start as usize;
        let before = start % V::LANES;
        let length = before + (columns.end - columns.start) as usize;
        let whole = (length - 1) / V::LANES * V::LANES;
        let (body, last) = self.pixels[start - before..][..whole + V::LANES].split_at_mut(whole);
        let mut x = columns.start - before as i32;
        let mut lanes = !0 << before;
        if let Some((first, body)) = body.split_at_mut_checked(V::LANES) {
            let old = V::load(first);
            paint(x, old).select(old, lanes).store(first);
            (x, lanes) = (x + V::LANES as i32, !0);
            for pixels in body.chunks_exact_mut(V::LANES) {
                paint(x, V::load(pixels)).store(pixels);
                x += V::LANES as i32;
            }
        }
        let old = V::load(last);
        paint(x, old).select(old, lanes & !(!0 << (length - whole))).store(last);
    }
}
