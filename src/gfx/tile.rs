//! Splits an area into *bands* of a few rows, and each band into *tiles* one vector wide. A value
//! that depends only on the row or only on the column is then computed once for many pixels, and
//! most inner loops have the same length, which helps branch prediction.

use super::surface::{Surface, lanes_among};
use super::vector::{Vector, prefetch};
use std::ops::Range;

/// The most rows in a band.
pub const BAND: usize = 16;

/// One vector's width of a band.
#[derive(Clone, Copy)]
pub struct BandTile {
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

/// Splits `columns` of the band whose top row is `y` into tiles.
#[inline(always)]
pub fn tiles<V: Vector>(columns: Range<i32>, y: i32) -> impl Iterator<Item = BandTile> {
    let first = if columns.is_empty() { columns.end } else { columns.start & -(V::LANES as i32) };
    let tile = move |x| BandTile { x, y, lanes: lanes_among(x, columns.start..columns.end) };
    (first..columns.end).step_by(V::LANES).map(tile)
}

impl Surface<'_> {
    /// Prefetches the same tile of the next band.
    #[inline(always)]
    pub fn prefetch_below(&self, BandTile { x, y, .. }: BandTile) {
        for row in BAND..2 * BAND {
            prefetch(self.pixels, self.index(x, y) + row * self.stride);
        }
    }

    /// Replaces row `i` of a tile with `blend(&rows[i], old pixels)`.
    #[inline(always)]
    pub fn paint_tile<V: Vector, T>(
        &mut self,
        BandTile { x, y, lanes }: BandTile,
        rows: &[T],
        blend: impl Fn(&T, V) -> V,
    ) {
        let mut index = self.index(x, y);
        for row in rows {
            // Truncated to 32 bits, so the compiler knows that `start + LANES` can't overflow.
            let start = index as u32 as usize;
            let pixels = &mut self.pixels[start..start + V::LANES];
            blend(row, V::load(pixels)).store_lanes(pixels, lanes);
            index += self.stride;
        }
    }
}
