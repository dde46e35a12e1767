//! Pixels in memory, as kernels see them.

use super::Rect;
use super::vector::{Vector, WIDEST, prefetch};
use std::ops::{Deref, DerefMut, Range};

/// How far below itself a kernel fetches the canvas. The processor doesn't foresee short rows.
pub const ROWS_AHEAD: usize = 4;

/// How far ahead a long stretch of pixels is fetched. The processor stops at the end of each page.
pub const PAGE: usize = 1024;

/// The most rows in a band.
pub const BAND: usize = 16;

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

    /// Fills row `y` of the area, with the next of `colors` for each cache line's width.
    #[inline(always)]
    pub fn fill<V: Vector>(&mut self, y: i32, colors: impl Iterator<Item = u32> + Clone) {
        let row = self.index(self.area.x, y)..self.index(self.area.right(), y);
        let (blocks, last) = self.pixels[row].as_chunks_mut::<WIDEST>();
        last.fill(colors.clone().nth(blocks.len()).unwrap_or_default());
        for (block, color) in blocks.iter_mut().zip(colors) {
            prefetch(block, PAGE);
            for pixels in block.chunks_exact_mut(V::LANES) {
                V::splat(color).store(pixels);
            }
        }
    }

    /// Fetches the tile beneath this one.
    #[inline(always)]
    pub fn fetch_beneath(&self, Tile { x, y, .. }: Tile) {
        for row in BAND..2 * BAND {
            prefetch(self.pixels, self.index(x, y) + row * self.stride);
        }
    }

    /// Replaces each row of a tile with `blend(the next of rows, old pixels)`.
    #[inline(always)]
    pub fn paint_tile<V: Vector, Row>(
        &mut self,
        Tile { x, y, lanes }: Tile,
        rows: &[Row],
        blend: impl Fn(&Row, V) -> V,
    ) {
        let mut index = self.index(x, y);
        for row in rows {
            // As 32 bits, it can't overflow in the check of its bounds.
            let start = index as u32 as usize;
            let pixels = &mut self.pixels[start..start + V::LANES];
            blend(row, V::load(pixels)).store_lanes(pixels, lanes);
            index += self.stride;
        }
    }
}

/// One vector's width of a band. What varies only from row to row, or only from column to column,
/// is worked out once for many pixels, and every loop is as long as the last.
#[derive(Clone, Copy)]
pub struct Tile {
    pub x: i32,
    y: i32,
    /// A bit for each column to paint.
    lanes: u32,
}

/// Cuts rows into bands.
#[inline(always)]
pub fn bands(rows: Range<i32>) -> impl Iterator<Item = Range<i32>> {
    rows.clone().step_by(BAND).map(move |top| top..rows.end.min(top + BAND as i32))
}

/// Cuts some columns of the band at `y` into tiles.
#[inline(always)]
pub fn tiles<V: Vector>(columns: Range<i32>, y: i32) -> impl Iterator<Item = Tile> {
    let first = if columns.is_empty() { columns.end } else { columns.start & -(V::LANES as i32) };
    let tile = move |x| Tile { x, y, lanes: lanes_among(x, columns.start..columns.end) };
    (first..columns.end).step_by(V::LANES).map(tile)
}

/// A bit for each of the pixels from `x` rightwards that is among `columns`, up to a cache line's.
#[inline(always)]
pub fn lanes_among(x: i32, columns: Range<i32>) -> u32 {
    let before = |column: i32| (1 << (column - x).clamp(0, WIDEST as i32)) - 1;
    before(columns.end) & !before(columns.start)
}
