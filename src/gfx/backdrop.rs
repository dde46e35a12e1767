//! A sky with discs on it, in which each pixel is written once.
//!
//! The picture is cut into bands, and a band into tiles. Most tiles are crossed by no disc's edge,
//! so they are one flat colour. Only the others are worked out pixel by pixel.

use super::radial::Smooth;
use super::surface::{BAND, Surface, bands, lanes_among};
use super::vector::{Floats, Kernel, Vector, WIDEST, prefetch};
use super::{Canvas, Color, Disc};
use std::array::from_fn;
use std::ops::Range;

const TILE_WIDTH: i32 = WIDEST as i32;
/// Up to this many pixels across, filling by columns is quicker than starting a loop for each row.
const NARROW: usize = 128;
/// Any more discs than this are painted in turn afterwards.
const MOST_DISCS: usize = 64;

impl Canvas {
    /// Fills the clip with `sky`, taken as opaque, and paints the discs on it in order.
    pub fn backdrop(&mut self, sky: Color, discs: &[Disc]) {
        let (together, rest) = discs.split_at(discs.len().min(MOST_DISCS));
        self.draw(self.clip(), Backdrop { sky, discs: together });
        for disc in rest {
            self.disc(disc.centre, disc.radius, disc.color);
        }
    }
}

struct Backdrop<'a> {
    sky: Color,
    discs: &'a [Disc],
}

impl Kernel<Surface<'_>> for Backdrop<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let area = surface.area;
        let mut discs: [(Smooth, Range<i32>); MOST_DISCS] = from_fn(|_| Default::default());
        for (prepared, &disc) in discs.iter_mut().zip(self.discs) {
            let disc = Smooth::new(disc);
            *prepared = (disc, disc.circle.rows(area.rows()));
        }
        let mut slices: [Slice; MOST_DISCS] = from_fn(|_| Slice::default());
        for rows in bands(area.rows()) {
            let mut count = 0;
            for (disc, its_rows) in &discs[..self.discs.len()] {
                if its_rows.start < rows.end && rows.start < its_rows.end {
                    slices[count] = Slice::new(*disc, rows.start);
                    count += 1;
                }
            }
            paint_band(&mut surface, rows, V::splat(self.sky.rgb()), &slices[..count]);
        }
    }
}

/// A disc within one band.
#[derive(Default)]
struct Slice {
    disc: Smooth,
    /// For each row.
    peaks: [f32; BAND],
    /// The columns of the tiles that it touches.
    touches: Range<i32>,
    /// The columns of the tiles that are wholly within its rim.
    covers: Range<i32>,
}

impl Slice {
    #[inline(always)]
    fn new(disc: Smooth, top: i32) -> Self {
        let Smooth { circle, rim, .. } = disc;
        let bottom = top + BAND as i32 - 1;
        let peaks = from_fn(|row| disc.peak(circle.row_depth(top + row as i32)));
        let widest = circle.chord(circle.deepest(top..bottom + 1), 0.0);
        let narrowest = circle.chord(circle.row_depth(top).min(circle.row_depth(bottom)), rim);
        let (before, after) =
            (|x| tile_start(x as i32), |x| tile_start((x + TILE_WIDTH as f32) as i32));
        let touches = before(widest.start)..after(widest.end);
        Self { disc, peaks, touches, covers: after(narrowest.start)..before(narrowest.end) }
    }
}

#[inline(always)]
fn tile_start(x: i32) -> i32 {
    x & -TILE_WIDTH
}

#[inline(always)]
fn paint_band<V: Vector>(surface: &mut Surface, rows: Range<i32>, sky: V, slices: &[Slice]) {
    let area = surface.area;
    let mut x = tile_start(area.x);
    while x < area.right() {
        // The colour beneath the first disc with an edge in this tile, and how far it stays so.
        let (mut flat, mut flat_end, mut rest) = (sky, tile_start(area.right()), slices);
        while let [Slice { disc, touches, covers, .. }, later @ ..] = rest {
            if x < touches.start {
                flat_end = flat_end.min(touches.start);
            } else if covers.contains(&x) {
                (flat, flat_end) = (disc.fully_over(flat), flat_end.min(covers.end));
            } else if x < touches.end {
                break;
            }
            rest = later;
        }
        if rest.is_empty() && (area.x..flat_end).contains(&x) {
            paint_flat(surface, x..flat_end, rows.clone(), flat);
            x = flat_end;
        } else {
            for _ in 0..WIDEST / V::LANES {
                paint_edge(surface, x, rows.clone(), flat, rest);
                x += V::LANES as i32;
            }
        }
    }
}

/// Fills whole tiles.
#[inline(always)]
fn paint_flat<V: Vector>(surface: &mut Surface, columns: Range<i32>, rows: Range<i32>, flat: V) {
    if columns.len() <= NARROW {
        for x in columns.step_by(V::LANES) {
            for y in rows.clone() {
                let index = surface.index(x, y);
                flat.store(&mut surface.pixels[index..]);
            }
        }
        return;
    }
    for y in rows {
        let row = surface.index(columns.start, y)..surface.index(columns.end, y);
        for pixels in surface.pixels[row].chunks_exact_mut(V::LANES) {
            flat.store(pixels);
        }
    }
}

/// Works out one vector's width of the band. The first of the slices has an edge in it.
#[inline(always)]
fn paint_edge<V: Vector>(
    surface: &mut Surface,
    x: i32,
    rows: Range<i32>,
    flat: V,
    slices: &[Slice],
) {
    let mut tile = [flat; BAND];
    let centres = Floats::centres(x);
    let mut slices = slices.iter();
    // A loop of its own, because mixing two flat colours takes fewer steps.
    if let Some(&Slice { disc, peaks, .. }) = slices.next() {
        let mut index = surface.index(x, rows.start);
        for (pixels, &peak) in tile.iter_mut().zip(&peaks) {
            *pixels = disc.over(centres, peak, flat);
            // Memory is idle during this arithmetic, so fetch the tiles to come.
            (0..4).for_each(|tile| prefetch(surface.pixels, index + tile * WIDEST));
            index += surface.stride;
        }
    }
    for &Slice { disc, peaks, ref touches, ref covers } in slices {
        if covers.contains(&x) {
            for pixels in &mut tile {
                *pixels = disc.fully_over(*pixels);
            }
        } else if touches.contains(&x) {
            for (pixels, &peak) in tile.iter_mut().zip(&peaks) {
                *pixels = disc.over(centres, peak, *pixels);
            }
        }
    }
    let lanes = lanes_among(x, surface.area.columns());
    for (y, pixels) in rows.zip(&tile) {
        let index = surface.index(x, y);
        pixels.store_lanes(&mut surface.pixels[index..], lanes);
    }
}
