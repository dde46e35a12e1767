//! Splits a sprite's rows into spans, which skip its transparent pixels and never overlap. A span
//! is either a [`ColorRun`] or a [`Strip`].

use super::Pixel;
use super::texel::{TRANSPARENT_TEXEL, factors, line};
use super::vector::{CacheLine, MAX_LANES};
use std::ops::Range;

/// In pixels. A shorter run of one colour is quicker to draw as strips.
const MIN_RUN: usize = 4 * MAX_LANES;

/// Up to `MAX_LANES` texels of one row, starting at a visible one.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    pub x: i32,
    pub y: i32,
    /// A bit for each texel that isn't fully transparent.
    pub lanes: u32,
}

/// Part of a row in which every texel is the same.
#[derive(Clone, Debug)]
pub struct ColorRun {
    pub columns: Range<i32>,
    pub y: i32,
    pub texel: u32,
}

/// Spans from top to bottom, indexed by row. One flat list makes a blit one loop, with no branch at
/// each row's end to mispredict.
#[derive(Clone, Debug)]
pub struct RowList<Span> {
    pub all: Vec<Span>,
    /// `above[y]` is the number of spans above row `y`. There is one more entry than there are
    /// rows.
    above: Vec<usize>,
}

impl<Span> Default for RowList<Span> {
    fn default() -> Self {
        Self { all: Vec::new(), above: vec![0] }
    }
}

impl<Span> RowList<Span> {
    fn end_row(&mut self) {
        self.above.push(self.all.len());
    }

    /// The range of `all` that holds the spans of `rows`.
    #[inline(always)]
    pub fn in_rows(&self, rows: Range<usize>) -> Range<usize> {
        self.above[rows.start]..self.above[rows.end]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Strips {
    pub list: RowList<Strip>,
    /// The texels of each strip in `list`, in the same order.
    pub texels: Vec<CacheLine>,
}

#[derive(Clone, Debug, Default)]
pub struct Spans {
    pub runs: RowList<ColorRun>,
    /// The strips with no translucent texel, which are copied without blending.
    pub opaque: Strips,
    pub blended: Strips,
    /// The [`factors`] of each blended strip.
    pub factors: Vec<CacheLine>,
}

impl Spans {
    pub fn new<'a>(rows: impl Iterator<Item = &'a [Pixel]>) -> Self {
        let mut spans = Self::default();
        for (y, row) in (0..).zip(rows) {
            let mut x = 0;
            while let Some(gap) = row.iter().skip(x).position(|pixel| pixel.alpha() > 0) {
                x += gap;
                x += spans.take_span(&row[x..], x as i32, y);
            }
            spans.runs.end_row();
            spans.opaque.list.end_row();
            spans.blended.list.end_row();
        }
        spans.opaque.texels.shrink_to_fit();
        spans.blended.texels.shrink_to_fit();
        spans.factors = spans.blended.texels.iter().map(factors).collect();
        spans
    }

    /// Adds one span from the start of `pixels`, and returns how many pixels it used.
    fn take_span(&mut self, pixels: &[Pixel], x: i32, y: i32) -> usize {
        let length = pixels.iter().take_while(|&&pixel| pixel == pixels[0]).count();
        if length >= MIN_RUN {
            let texel = pixels[0].0 ^ TRANSPARENT_TEXEL;
            self.runs.all.push(ColorRun { columns: x..x + length as i32, y, texel });
            return length;
        }
        let (mut lanes, mut translucent) = (0, false);
        for (lane, pixel) in pixels.iter().take(MAX_LANES).enumerate() {
            lanes |= u32::from(pixel.alpha() > 0) << lane;
            translucent |= (1..255).contains(&pixel.alpha());
        }
        let strips = if translucent { &mut self.blended } else { &mut self.opaque };
        strips.list.all.push(Strip { x, y, lanes });
        strips.texels.push(line(pixels));
        MAX_LANES
    }

    /// Writes the spans back as an image. `rows` must start transparent, with rows `stride` apart.
    pub fn lay_out(&self, rows: &mut [u32], stride: usize) {
        for ColorRun { columns, y, texel } in &self.runs.all {
            rows[*y as usize * stride + columns.start as usize..][..columns.len()].fill(*texel);
        }
        for Strips { list, texels } in [&self.opaque, &self.blended] {
            for (&Strip { x, y, lanes }, CacheLine(texels)) in list.all.iter().zip(texels) {
                let length = lanes.ilog2() as usize + 1;
                rows[y as usize * stride + x as usize..][..length]
                    .copy_from_slice(&texels[..length]);
            }
        }
    }
}
