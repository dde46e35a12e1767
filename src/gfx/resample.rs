//! Resizes images with a separable filter: vertically, and then horizontally.

use super::vector::{Kernel, ROUNDER, Vector};
use super::{Image, InstructionSet, MAX_SIDE, Pixel};
use std::array::from_fn;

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
struct FilterTaps {
    first: usize,
    /// These add up to one.
    weights: Vec<f32>,
}

impl Filter {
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

    fn taps(
        self,
        from: u32,
        SampleAxis { start, step, count }: SampleAxis,
    ) -> impl Iterator<Item = FilterTaps> {
        (0..count).map(move |index| {
            let centre = (start + (index as f32 + 0.5) * step).clamp(0.0, from as f32);
            let first = ((centre - self.support(step) + 0.5) as usize).min(from as usize - 1);
            let end =
                ((centre + self.support(step) + 0.5) as usize).clamp(first + 1, from as usize);
            let weight = |source| self.weight((source as f32 + 0.5 - centre).abs(), step);
            let mut weights: Vec<f32> = (first..end).map(weight).collect();
            let total: f32 = weights.iter().sum();
            weights.iter_mut().for_each(|weight| *weight /= total);
            FilterTaps { first, weights }
        })
    }
}

impl Image {
    /// A copy resized with a bicubic filter. Opaque edges stay opaque, so tiles still join.
    pub fn resized(&self, width: u32, height: u32) -> Self {
        resize(self, width, height, Filter::Cubic)
    }

    /// A copy resized with an area filter, which keeps pixel art sharp. Only a new pixel that
    /// straddles two old ones is blended.
    pub fn resized_crisp(&self, width: u32, height: u32) -> Self {
        resize(self, width, height, Filter::Area)
    }
}

fn resize(source: &Image, width: u32, height: u32, filter: Filter) -> Image {
    let (width, height) = (width.min(MAX_SIDE), height.min(MAX_SIDE));
    if (width, height) == (source.width(), source.height()) {
        return source.clone();
    }
    let axis = |from, count| SampleAxis { start: 0.0, step: from as f32 / count as f32, count };
    let (across, down) = (axis(source.width(), width), axis(source.height(), height));
    Resample { source, across, down, filter }.image()
}

/// One resize. Samples beyond the source's edges are clamped to them.
pub struct Resample<'a> {
    pub source: &'a Image,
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

/// This is a kernel only so that the compiler auto-vectorises its loops for each instruction set.
impl Kernel<&mut Image> for Resample<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, resized: &mut Image) {
        let Self { source, across, down, filter } = self;
        if source.bounds().is_empty() {
            return;
        }
        let columns: Vec<FilterTaps> = filter.taps(source.width(), across).collect();
        let mut bytes = vec![[0; 4]; source.width() as usize];
        let mut line = vec![[0.0; 4]; bytes.len()];
        let mut sums = vec![[0.0; 4]; columns.len()];
        for (y, rows) in (0..).zip(filter.taps(source.height(), down)) {
            line.fill([0.0; 4]);
            for (row, &weight) in (rows.first as u32..).zip(&rows.weights) {
                for (bytes, pixel) in bytes.iter_mut().zip(source.row(row)) {
                    *bytes = pixel.0.to_le_bytes();
                }
                for (sum, &byte) in line.as_flattened_mut().iter_mut().zip(bytes.as_flattened()) {
                    *sum += f32::from(byte) * weight;
                }
            }
            for (sum, taps) in sums.iter_mut().zip(&columns) {
                let taps = line[taps.first..].iter().zip(&taps.weights);
                *sum = taps.fold([0.0; 4], |sum, (pixel, weight)| {
                    from_fn(|at| sum[at] + pixel[at] * weight)
                });
            }
            for (pixel, &sum) in resized.row_mut(y).iter_mut().zip(&sums) {
                *pixel = to_pixel(sum);
            }
        }
    }
}

/// A cubic filter can overshoot 255 beside an edge. Scaling all four channels down, instead of
/// clamping the alpha alone, avoids a bright rim.
#[inline(always)]
fn to_pixel([b, g, r, alpha]: [f32; 4]) -> Pixel {
    let scale = 255.0 / alpha.max(255.0);
    let byte = |channel: f32| (channel.min(alpha).max(0.0) * scale + ROUNDER).to_bits() & 0xff;
    Pixel(byte(alpha) << 24 | byte(r) << 16 | byte(g) << 8 | byte(b))
}
