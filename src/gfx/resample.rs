//! Resizes images with a separable filter: vertically, and then horizontally.

use super::surface::vectors;
use super::vector::{CacheLine, Kernel, MAX_LANES, ROUNDER, Vector};
use super::{Image, InstructionSet, MAX_SIDE, Pixel};
use std::ops::Range;

/// How many rows the horizontal pass takes at once. Their channels fill the widest vector.
const ROWS: usize = MAX_LANES / 4;

/// A picture that can be resized.
pub trait Rows {
    fn size(&self) -> (u32, u32);
    fn reader(&self) -> Box<dyn RowReader + '_>;
}

pub trait RowReader {
    /// The pixels of these rows. They must not start above those of the call before.
    fn read(&mut self, rows: Range<usize>) -> &[Pixel];
}

impl Rows for Image {
    fn size(&self) -> (u32, u32) {
        (self.width(), self.height())
    }

    fn reader(&self) -> Box<dyn RowReader + '_> {
        Box::new(self)
    }
}

impl RowReader for &Image {
    fn read(&mut self, rows: Range<usize>) -> &[Pixel] {
        &self.pixels[rows.start * self.width() as usize..rows.end * self.width() as usize]
    }
}

#[derive(Clone, Copy)]
pub enum Filter {
    /// Catmull-Rom, widened when shrinking.
    Cubic,
    /// Weights each source pixel by how much of the new pixel it covers.
    Area,
}

/// Where the new pixels lie on the source along one axis, measured in source pixels.
#[derive(Clone, Copy)]
pub struct SampleAxis {
    /// The leading edge of the first new pixel.
    pub start: f32,
    /// The size of each new pixel.
    pub step: f32,
    pub count: u32,
}

/// The source pixels that make up one new pixel, along one axis.
struct FilterTaps<'a> {
    sources: Range<usize>,
    /// These add up to one.
    weights: &'a [f32],
}

impl Filter {
    pub fn resize(self, source: &dyn Rows, width: u32, height: u32) -> Image {
        if (width, height) == source.size() {
            return Image::of_pixels(
                width,
                height,
                source.reader().read(0..height as usize).into(),
            );
        }
        let axis = |from, count: u32| {
            let count = count.min(MAX_SIDE);
            SampleAxis { start: 0.0, step: from as f32 / count as f32, count }
        };
        let (across, down) = (axis(source.size().0, width), axis(source.size().1, height));
        Resample { source, across, down, filter: self }.image()
    }

    /// The filter's radius in source pixels, where a new pixel spans `step` of them.
    fn support(self, step: f32) -> f32 {
        match self {
            Self::Cubic => 2.0 * step.max(1.0),
            Self::Area => (step + 1.0) / 2.0,
        }
    }

    fn weight(self, distance: f32, step: f32) -> f32 {
        match (self, distance / step.max(1.0)) {
            (Self::Cubic, t @ ..1.0) => (1.5 * t - 2.5) * t * t + 1.0,
            (Self::Cubic, t) => ((2.5 - 0.5 * t) * t - 4.0) * t + 2.0,
            (Self::Area, _) => (self.support(step) - distance).min(step.min(1.0)),
        }
    }

    /// The weights are kept in `storage`, as allocating each pixel's apart is slow.
    fn taps(self, from: u32, axis: SampleAxis, storage: &mut Vec<f32>) -> Vec<FilterTaps<'_>> {
        let SampleAxis { start, step, count } = axis;
        let all = Vec::from_iter((0..count).map(|index| {
            let centre = (start + (index as f32 + 0.5) * step).clamp(0.0, from as f32);
            let first = ((centre - self.support(step) + 0.5) as usize).min(from as usize - 1);
            let end =
                ((centre + self.support(step) + 0.5) as usize).clamp(first + 1, from as usize);
            let weight = |source| self.weight((source as f32 + 0.5 - centre).abs(), step);
            let at = storage.len();
            storage.extend((first..end).map(weight));
            let total: f32 = storage[at..].iter().sum();
            storage[at..].iter_mut().for_each(|weight| *weight /= total);
            (first..end, at..storage.len())
        }));
        all.into_iter().map(|(sources, at)| FilterTaps { sources, weights: &storage[at] }).collect()
    }
}

impl Image {
    /// A copy resized with a bicubic filter. Opaque edges stay opaque, so tiles still join.
    pub fn resized(&self, width: u32, height: u32) -> Self {
        Filter::Cubic.resize(self, width, height)
    }

    /// A copy resized with an area filter, which keeps pixel art sharp. Only a new pixel that
    /// straddles two old ones is blended.
    pub fn resized_crisp(&self, width: u32, height: u32) -> Self {
        Filter::Area.resize(self, width, height)
    }
}

/// One resize. Samples beyond the source's edges are clamped to them.
pub struct Resample<'a> {
    pub source: &'a dyn Rows,
    pub across: SampleAxis,
    pub down: SampleAxis,
    pub filter: Filter,
}

impl Resample<'_> {
    pub fn image(self) -> Image {
        let mut resized = Image::transparent(self.across.count, self.down.count);
        InstructionSet::fastest().run(self, &mut resized);
        resized
    }
}

impl Kernel<&mut Image> for Resample<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, resized: &mut Image) {
        let Self { source, across, down, filter } = self;
        let (width, height) = source.size();
        if width == 0 || height == 0 {
            return;
        }
        let mut storage = (Vec::new(), Vec::new());
        let columns = filter.taps(width, across, &mut storage.0);
        let rows = filter.taps(height, down, &mut storage.1);
        let (width, mut reader) = (width as usize, source.reader());
        // The result of the vertical pass: for each column, a pixel of floats from each of the rows.
        let mut lines = vec![CacheLine::default(); width];
        for (top, rows) in (0..).step_by(ROWS).zip(rows.chunks(ROWS)) {
            for (index, FilterTaps { sources, weights }) in rows.iter().enumerate() {
                let pixels = reader.read(sources.clone());
                let (blocks, rest) = lines.as_chunks_mut::<MAX_LANES>();
                for (x, block) in (0..).step_by(MAX_LANES).zip(blocks) {
                    sum_down(&pixels[x..], width, weights, block, index);
                }
                for (x, line) in (width - rest.len()..).zip(rest) {
                    sum_down(&pixels[x..], width, weights, std::array::from_mut(line), index);
                }
            }
            for (left, columns) in (0..).step_by(MAX_LANES).zip(columns.chunks(MAX_LANES)) {
                // Much of a sprite is transparent, as the new image is already.
                let reach = columns[0].sources.start..columns[columns.len() - 1].sources.end;
                if lines[reach].iter().all(|line| line.0.iter().fold(0, |all, it| all | it) == 0) {
                    continue;
                }
                let sums = sum_across::<V>(&lines, columns);
                for (y, sums) in (top..).zip(&sums[..rows.len()]) {
                    let mut pixels = [Pixel::TRANSPARENT; MAX_LANES];
                    pixels.iter_mut().zip(sums).for_each(|(pixel, &sum)| *pixel = to_pixel(sum));
                    resized.row_mut(y)[left..][..columns.len()]
                        .copy_from_slice(&pixels[..columns.len()]);
                }
            }
        }
    }
}

/// Sums each channel of the first `N` columns down rows that are `stride` apart, into pixel `index`
/// of each column's line. The compiler vectorises this.
#[inline(always)]
fn sum_down<const N: usize>(
    pixels: &[Pixel],
    stride: usize,
    weights: &[f32],
    lines: &mut [CacheLine; N],
    index: usize,
) {
    let mut sums = [[0.0; 4]; N];
    for (y, weight) in weights.iter().enumerate() {
        let mut bytes = [[0; 4]; N];
        let row = &pixels[y * stride..][..N];
        bytes.iter_mut().zip(row).for_each(|(bytes, pixel)| *bytes = pixel.0.to_le_bytes());
        for (sum, &byte) in sums.as_flattened_mut().iter_mut().zip(bytes.as_flattened()) {
            *sum += f32::from(byte) * weight;
        }
    }
    for (CacheLine(line), sum) in lines.iter_mut().zip(sums) {
        line.as_chunks_mut().0[index] = sum.map(f32::to_bits);
    }
}

/// Sums the lines for up to `MAX_LANES` new columns. The result is rows of pixels of floats' bits.
#[inline(always)]
fn sum_across<V: Vector>(
    lines: &[CacheLine],
    columns: &[FilterTaps],
) -> [[[u32; 4]; MAX_LANES]; ROWS] {
    let mut sums = [[[0; 4]; MAX_LANES]; ROWS];
    for (x, FilterTaps { sources, weights }) in (0..MAX_LANES).zip(columns) {
        let mut pixels = [0; MAX_LANES];
        for lane in vectors::<V>() {
            let mut sum = V::splat(0);
            for (CacheLine(line), weight) in lines[sources.start..].iter().zip(*weights) {
                sum = sum.add_floats(V::load(&line[lane..]).mul_floats(V::splat(weight.to_bits())));
            }
            sum.store(&mut pixels[lane..]);
        }
        sums.iter_mut().zip(pixels.as_chunks().0).for_each(|(row, &sum)| row[x] = sum);
    }
    sums
}

/// A cubic filter can overshoot 255 beside an edge. Scaling all four channels down, instead of
/// clamping the alpha alone, avoids a bright rim.
#[inline(always)]
fn to_pixel(bits: [u32; 4]) -> Pixel {
    let [b, g, r, alpha] = bits.map(f32::from_bits);
    let scale = 255.0 / alpha.max(255.0);
    let byte = |channel: f32| (channel.min(alpha).max(0.0) * scale + ROUNDER).to_bits() & 0xff;
    Pixel(byte(alpha) << 24 | byte(r) << 16 | byte(g) << 8 | byte(b))
}
