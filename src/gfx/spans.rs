//! Splits a sprite's rows into spans, which skip its transparent pixels and never overlap. A span
//! is either a [`ColorRun`] or a [`Strip`].

use super::Pixel;
use super::texel::{TRANSPARENT_TEXEL, factors, line};
use super::vector::{CacheLine, MAX_LANES};
use std::ops::Range;
use std::sync::OnceLock;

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
    above: Vec<u32>,
}

impl<Span> Default for RowList<Span> {
    fn default() -> Self {
        Self { all: Vec::new(), above: vec![0] }
    }
}

impl<Span> RowList<Span> {
    fn end_row(&mut self) {
        self.above.push(self.all.len() as u32);
    }

    fn shrink_to_fit(&mut self) {
        self.all.shrink_to_fit();
        self.above.shrink_to_fit();
    }

    /// The range of `all` that holds the spans of `rows`.
    #[inline(always)]
    pub fn in_rows(&self, rows: Range<usize>) -> Range<usize> {
        self.above[rows.start] as usize..self.above[rows.end] as usize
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
    /// The cache for `factors()`, which only untinted blits need.
    factors: OnceLock<Vec<CacheLine>>,
}

impl Spans {
    pub fn new<'a>(rows: impl Iterator<Item = &'a [Pixel]>) -> Self {
        let mut spans = Self::default();
        for (y, row) in (0..).zip(rows) {
            let mut x = run_length(row, Pixel::TRANSPARENT);
            while x < row.len() {
                x += spans.take_span(&row[x..], x as i32, y);
                x += run_length(&row[x..], Pixel::TRANSPARENT);
            }
            spans.runs.end_row();
            spans.opaque.list.end_row();
            spans.blended.list.end_row();
        }
        spans.runs.shrink_to_fit();
        for Strips { list, texels } in [&mut spans.opaque, &mut spans.blended] {
            list.shrink_to_fit();
            texels.shrink_to_fit();
        }
        spans
    }

    /// The [`factors`] of each blended strip.
    #[inline]
    pub fn factors(&self) -> &[CacheLine] {
        self.factors.get_or_init(|| self.blended.texels.iter().map(factors).collect())
    }

    /// Adds one span from the start of `pixels`, and returns how many pixels it used.
    fn take_span(&mut self, pixels: &[Pixel], x: i32, y: i32) -> usize {
        let length = run_length(pixels, pixels[0]);
        if length >= MIN_RUN {
            let texel = pixels[0].0 ^ TRANSPARENT_TEXEL;
            self.runs.all.push(ColorRun { columns: x..x + length as i32, y, texel });
            return length;
        }
        let (texels, mut lanes, mut translucent) = (line(pixels), 0, false);
        for (lane, texel) in texels.0.into_iter().enumerate() {
            lanes |= u32::from(texel != TRANSPARENT_TEXEL) << lane;
            translucent |= (1..255).contains(&(texel >> 24));
        }
        let strips = if translucent { &mut self.blended } else { &mut self.opaque };
        strips.list.all.push(Strip { x, y, lanes });
        strips.texels.push(texels);
        pixels.len().min(MAX_LANES)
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

/// How many pixels at the start are `pixel`. Whole blocks are compared first, which is vectorised.
fn run_length(pixels: &[Pixel], pixel: Pixel) -> usize {
    let is_run = |block: &&[Pixel; 8]| block.iter().fold(true, |all, &it| all & (it == pixel));
    let whole = 8 * pixels.as_chunks().0.iter().take_while(is_run).count();
    whole + pixels[whole..].iter().take_while(|&&it| it == pixel).count()
}
