//! Painting a few rows at a time, column by column. What varies only from row to row, or only from
//! column to column, is then worked out once for many pixels, and most loops are equally long.

use super::surface::{Surface, lanes_among};
use super::vector::{Vector, prefetch};
use std::ops::Range;

/// The most rows in a band.
pub const BAND: usize = 16;

/// One vector's width of a band.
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

impl Surface<'_> {
    /// Fetches the tile beneath this one.
    #[inline(always)]
    pub fn prefetch_below(&self, Tile { x, y, .. }: Tile) {
        for row in BAND..2 * BAND {
            prefetch(self.pixels, self.index(x, y) + row * self.stride);
        }
    }

    /// Replaces each row of a tile with `blend(the next of rows, old pixels)`.
    #[inline(always)]
    pub fn paint_tile<V: Vector, T>(
        &mut self,
        Tile { x, y, lanes }: Tile,
        rows: &[T],
        blend: impl Fn(&T, V) -> V,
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
