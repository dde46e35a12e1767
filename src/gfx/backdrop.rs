//! A flat sky with large discs on it, drawn without computing most pixels one by one.
//!
//! The area is split into bands of rows, and each band into blocks one cache line wide. A block
//! that no disc's edge crosses is one flat colour. Each band is first filled with those colours row
//! by row, which is the fastest order for memory. Then only the blocks on an edge are painted.

use super::geometry::touched;
use super::radial::SmoothDisc;
use super::surface::Surface;
use super::tile::{BAND, BandTile, bands, tiles};
use super::vector::{Floats, Kernel, MAX_LANES, Vector};
use super::{Canvas, Color, Disc, Rect};
use std::array::from_fn;
use std::iter::once;
use std::mem::swap;
use std::ops::Range;

/// A bit for each block of a band.
type BlockMask = u128;

const MAX_BLOCKS: usize = BlockMask::BITS as usize;
/// The size of the kernel's fixed arrays. Further discs are drawn one by one afterwards.
const MAX_DISCS: usize = 64;

impl Canvas {
    /// Fills the clip with `sky`, ignoring its alpha, and draws the discs on it in order.
    ///
    /// The pixels are those of [`fill`](Self::fill) and then [`disc`](Self::disc) for each, but
    /// this is quicker for large discs.
    pub fn backdrop(&mut self, sky: Color, discs: &[Disc]) {
        let (together, rest) = discs.split_at(discs.len().min(MAX_DISCS));
        let (clip, width) = (self.clip(), MAX_BLOCKS * MAX_LANES);
        for x in clip.columns().step_by(width) {
            self.draw(Rect { x, width: width as i32, ..clip }, Backdrop { sky, discs: together });
        }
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
        let mut discs: [(SmoothDisc, Range<i32>); MAX_DISCS] = from_fn(|_| Default::default());
        for (prepared, &disc) in discs.iter_mut().zip(self.discs) {
            let disc = SmoothDisc::new(disc);
            *prepared = (disc, disc.circle.rows(area.rows()));
        }
        let discs = &discs[..self.discs.len()];
        let (mut filled, mut next) = (&mut BackdropBand::new(), &mut BackdropBand::new());
        // A band's edges are painted while the next is filled, so add an empty band for the last.
        for rows in bands(area.rows()).chain(once(0..0)) {
            next.plan::<V>(
                Rect { y: rows.start, height: rows.len() as i32, ..area },
                self.sky,
                discs,
            );
            // Filling is bound by memory and painting by arithmetic, so interleaving them lets the
            // processor overlap the two.
            let (mut unfilled, mut painted): (_, BlockMask) = (rows, 0);
            for &(disc, blocks) in &filled.edges[..filled.count] {
                let (top, height) = (filled.area.y, filled.area.height as usize);
                let peaks: [f32; BAND] =
                    from_fn(|row| disc.peak(disc.circle.row_depth(top + row as i32)));
                let widest = disc.circle.chord(disc.circle.deepest(filled.area.rows()), 0.0);
                let reach = touched(widest, area.columns());
                for block in set_bits(blocks) {
                    if let Some(y) = unfilled.next() {
                        surface.fill::<V>(y, next.flat_colors.iter().copied());
                    }
                    let left = area.x + (block * MAX_LANES) as i32;
                    let flat = (painted >> block & 1 == 0).then_some(filled.flat_colors[block]);
                    for tile in tiles::<V>(left..area.right().min(left + MAX_LANES as i32), top) {
                        if tile.x < reach.end && reach.start < tile.x + V::LANES as i32 {
                            paint_edge::<V>(&mut surface, tile, disc, &peaks[..height], flat);
                        }
                    }
                }
                painted |= blocks;
            }
            for y in unfilled {
                surface.fill::<V>(y, next.flat_colors.iter().copied());
            }
            swap(&mut filled, &mut next);
        }
    }
}

/// If the tile is known to be one `flat` colour, part of the blend is the same for every row.
#[inline(always)]
fn paint_edge<V: Vector>(
    surface: &mut Surface,
    tile: BandTile,
    disc: SmoothDisc,
    peaks: &[f32],
    flat: Option<u32>,
) {
    let x = Floats::centres(tile.x);
    surface.paint_tile(
        tile,
        peaks,
        #[inline(always)]
        |&peak, old| match flat {
            Some(color) => disc.over(x, peak, V::splat(color)),
            None => disc.over(x, peak, old),
        },
    );
}

struct BackdropBand {
    area: Rect,
    /// Each block's colour before the first disc whose edge crosses it. It is padded so that a
    /// vector can be loaded at any block.
    flat_colors: [u32; MAX_BLOCKS + MAX_LANES],
    /// The discs that reach this band, each with the blocks where it must be painted pixel by
    /// pixel. Only the first `count` are valid.
    edges: [(SmoothDisc, BlockMask); MAX_DISCS],
    count: usize,
}

impl BackdropBand {
    fn new() -> Self {
        let edges = [Default::default(); _];
        Self { area: Rect::default(), flat_colors: [0; _], edges, count: 0 }
    }

    /// Computes `flat_colors` and `edges` for `area`. Each disc is paired with the rows it covers.
    #[inline(always)]
    fn plan<V: Vector>(&mut self, area: Rect, sky: Color, discs: &[(SmoothDisc, Range<i32>)]) {
        (self.area, self.count) = (area, 0);
        self.flat_colors.fill(sky.rgb());
        let mut edges = 0;
        for (disc, rows) in discs {
            if rows.start < area.bottom() && area.y < rows.end && !area.is_empty() {
                let (touched, covered) = blocks(disc, area);
                let flat = mask(covered.clone()) & !edges;
                for first in covered.step_by(V::LANES) {
                    let flat_colors = &mut self.flat_colors[first..];
                    disc.fully_over(V::load(flat_colors))
                        .store_lanes(flat_colors, (flat >> first) as u32);
                }
                let rest = mask(touched) & !flat;
                self.edges[self.count] = (*disc, rest);
                (edges, self.count) = (edges | rest, self.count + 1);
            }
        }
    }
}

/// The blocks of a band that a disc touches, and those that it covers at its full alpha.
#[inline(always)]
fn blocks(
    &SmoothDisc { circle, rim, .. }: &SmoothDisc,
    band: Rect,
) -> (Range<usize>, Range<usize>) {
    let widest = circle.chord(circle.deepest(band.rows()), 0.0);
    let narrowest =
        circle.chord(circle.row_depth(band.y).min(circle.row_depth(band.bottom() - 1)), rim);
    let count = (band.width as usize).div_ceil(MAX_LANES) as f32;
    let block = |x: f32| ((x - band.x as f32) / MAX_LANES as f32).min(count) as u8 as usize;
    let next = |x: f32| block(x + MAX_LANES as f32);
    (block(widest.start)..next(widest.end), next(narrowest.start)..block(narrowest.end))
}

#[inline(always)]
fn mask(blocks: Range<usize>) -> BlockMask {
    let from = |block: usize| BlockMask::MAX.unbounded_shl(block as u32);
    from(blocks.start) & !from(blocks.end)
}

#[inline(always)]
fn set_bits(mut blocks: BlockMask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (blocks != 0).then_some(blocks.trailing_zeros() as usize);
        blocks &= blocks.wrapping_sub(1);
        first
    })
}
