//! Resizing, one axis after the other.

use super::color::to_byte;
use super::{Image, Pixel};

#[derive(Clone, Copy)]
pub enum Filter {
    /// Catmull-Rom, widened when shrinking.
    Cubic,
    /// Each source pixel counts for the area that it covers.
    Area,
}

/// How the new pixels lie on the source along one axis, in source pixels.
#[derive(Clone, Copy)]
pub struct Axis {
    /// Where the first begins.
    pub start: f32,
    /// The size of each.
    pub step: f32,
    pub count: u32,
}

/// The source pixels that make up one new pixel, along one axis.
struct Taps {
    first: usize,
    /// These add up to one.
    weights: Vec<f32>,
}

impl Filter {
    /// How far from a new pixel's centre it reads, where a new pixel spans `step` source pixels.
    fn reach(self, step: f32) -> f32 {
        match self {
            Self::Cubic => 2.0 * step.max(1.0),
            Self::Area => (step + 1.0) / 2.0,
        }
    }

    fn weight(self, distance: f32, step: f32) -> f32 {
        match (self, distance / step.max(1.0)) {
            (Self::Cubic, t @ ..1.0) => (1.5 * t - 2.5) * t * t + 1.0,
            (Self::Cubic, t) => ((2.5 - 0.5 * t) * t - 4.0) * t + 2.0,
            (Self::Area, _) => (self.reach(step) - distance).min(step.min(1.0)),
        }
    }

    fn taps(self, from: u32, Axis { start, step, count }: Axis) -> impl Iterator<Item = Taps> {
        (0..count).map(move |index| {
            let centre = (start + (index as f32 + 0.5) * step).clamp(0.0, from as f32);
            let first = ((centre - self.reach(step) + 0.5) as usize).min(from as usize - 1);
            let end = ((centre + self.reach(step) + 0.5) as usize).clamp(first + 1, from as usize);
            let weight = |source| self.weight((source as f32 + 0.5 - centre).abs(), step);
            let mut weights: Vec<f32> = (first..end).map(weight).collect();
            let total: f32 = weights.iter().sum();
            weights.iter_mut().for_each(|weight| *weight /= total);
            Taps { first, weights }
        })
    }
}

pub fn resize(source: &Image, width: u32, height: u32, filter: Filter) -> Image {
    if (width, height) == (source.width(), source.height()) {
        return source.clone();
    }
    let axis = |from, count| Axis { start: 0.0, step: from as f32 / count as f32, count };
    resample(source, axis(source.width(), width), axis(source.height(), height), filter)
}

/// Past its edges, the source is taken to go on as it is at them.
pub fn resample(source: &Image, across: Axis, down: Axis, filter: Filter) -> Image {
    let mut resized = Image::clear(across.count, down.count);
    if source.bounds().is_empty() {
        return resized;
    }
    let columns: Vec<Taps> = filter.taps(source.width(), across).collect();
    let mut line = vec![[0.0; 4]; source.width() as usize];
    for (y, rows) in (0..).zip(filter.taps(source.height(), down)) {
        line.fill([0.0; 4]);
        for (row, &weight) in (rows.first as u32..).zip(&rows.weights) {
            for (sum, pixel) in line.iter_mut().zip(source.row(row)) {
                add(sum, pixel.0.to_le_bytes().map(f32::from), weight);
            }
        }
        for (pixel, taps) in resized.row_mut(y).iter_mut().zip(&columns) {
            let mut sum = [0.0; 4];
            for (&channels, &weight) in line[taps.first..].iter().zip(&taps.weights) {
                add(&mut sum, channels, weight);
            }
            *pixel = to_pixel(sum);
        }
    }
    resized
}

fn add(sum: &mut [f32; 4], channels: [f32; 4], weight: f32) {
    for (sum, channel) in sum.iter_mut().zip(channels) {
        *sum += channel * weight;
    }
}

/// A cubic overshoots beside an edge. Scaling all four channels back keeps the colour there.
fn to_pixel(channels: [f32; 4]) -> Pixel {
    let alpha = channels[3];
    let scale = 255.0 / alpha.max(255.0);
    Pixel(u32::from_le_bytes(channels.map(|channel| to_byte(channel.min(alpha) * scale))))
}
