//! Chooses a GIF's colours, by splitting whichever box of colours has the largest squared error.
//!
//! Nothing is dithered, as the noise would shimmer and double the file's size.

use std::collections::HashMap;

/// A histogram takes one pixel in this many. It is prime, so that no column is always missed.
const PIXEL_STEP: usize = 7;
const CACHE_BITS: u32 = 16;

type Channels = [i32; 3];

fn rgb(pixel: u32) -> Channels {
    let [_, channels @ ..] = pixel.to_be_bytes();
    channels.map(i32::from)
}

/// How often each `0x00RRGGBB` occurs.
#[derive(Default)]
pub struct Histogram(HashMap<u32, u32>);

impl Histogram {
    pub fn add(&mut self, pixels: &[u32]) {
        let samples = Vec::from_iter(pixels.iter().step_by(PIXEL_STEP));
        for same in samples.chunk_by(PartialEq::eq) {
            *self.0.entry(*same[0]).or_default() += same.len() as u32;
        }
    }
}

/// Colours that one entry of the palette stands for.
struct ColorBox {
    /// With the count of each.
    colors: Vec<(Channels, i64)>,
    mean: Channels,
    /// The squared error in each channel, if all are drawn as the mean.
    errors: [i64; 3],
}

impl ColorBox {
    fn new(colors: Vec<(Channels, i64)>) -> Self {
        let sum = |value: &dyn Fn(Channels) -> i32| -> i64 {
            colors.iter().map(|&(color, count)| i64::from(value(color)) * count).sum()
        };
        let total = sum(&|_| 1).max(1);
        let mean = [0, 1, 2].map(|at| ((sum(&|color| color[at]) + total / 2) / total) as i32);
        let errors = [0, 1, 2].map(|at| sum(&|color| (color[at] - mean[at]).pow(2)));
        Self { colors, mean, errors }
    }

    /// At the mean of the channel that varies most. Neither half is empty if that has any error.
    fn split(self) -> [Self; 2] {
        let at = (0..3).max_by_key(|&at| self.errors[at]).unwrap_or(0);
        let top = self.colors.iter().map(|(color, _)| color[at]).max().unwrap_or(0);
        let limit = self.mean[at].min(top - 1);
        let (low, high) = self.colors.into_iter().partition(|(color, _)| color[at] <= limit);
        [low, high].map(Self::new)
    }
}

pub struct Palette {
    /// As opaque RGBA.
    colors: Vec<[u8; 4]>,
    /// The reds, greens and blues of those colours, kept apart so that the search is vectorised.
    channels: [Vec<u8>; 3],
    /// Pixels that were looked up, with their nearest colours.
    cache: Vec<(u32, [u8; 4])>,
}

impl Palette {
    pub fn of(Histogram(counts): Histogram, size: usize) -> Self {
        let colors = counts.into_iter().map(|(pixel, count)| (rgb(pixel), count.into()));
        let mut boxes = vec![ColorBox::new(colors.collect())];
        while boxes.len() < size {
            let errors = boxes.iter().map(|colors| colors.errors.iter().sum::<i64>());
            let Some((1.., worst)) = errors.zip(0..).max() else { break };
            let halves = boxes.swap_remove(worst).split();
            boxes.extend(halves);
        }
        let opaque = |[r, g, b]: Channels| [r as u8, g as u8, b as u8, u8::MAX];
        let colors = Vec::from_iter(boxes.into_iter().map(|colors| opaque(colors.mean)));
        Self {
            channels: [0, 1, 2].map(|at| colors.iter().map(|color| color[at]).collect()),
            colors,
            // No pixel has its top byte set, so none is found at first.
            cache: vec![(u32::MAX, [0; 4]); 1 << CACHE_BITS],
        }
    }

    pub fn nearest(&mut self, pixel: u32) -> [u8; 4] {
        let cached =
            &mut self.cache[(pixel.wrapping_mul(0x9e37_79b1) >> (32 - CACHE_BITS)) as usize];
        if cached.0 != pixel {
            *cached = (pixel, self.colors[index_of_nearest(&self.channels, pixel)]);
        }
        cached.1
    }
}

fn index_of_nearest([reds, greens, blues]: &[Vec<u8>; 3], pixel: u32) -> usize {
    let [_, red, green, blue] = pixel.to_be_bytes();
    let squared = |a: u8, b: u8| i32::from(u16::from(a.abs_diff(b)).pow(2));
    // Each distance carries its index in its low byte, so a plain minimum finds both.
    let mut least = i32::MAX;
    for (index, ((&r, &g), &b)) in reds.iter().zip(greens).zip(blues).enumerate() {
        let distance = squared(r, red) + squared(g, green) + squared(b, blue);
        least = least.min(distance << 8 | index as i32);
    }
    (least & 0xff) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_enough_colours_are_kept_exactly() {
        let colors = (0..255).map(|level| level << 16 | (level % 3) << 8 | 0x80);
        let pixels = Vec::from_iter(colors.flat_map(|color| [color; PIXEL_STEP]));
        let mut histogram = Histogram::default();
        histogram.add(&pixels);
        let mut palette = Palette::of(histogram, 255);
        assert!(
            pixels.iter().all(|&pixel| palette.nearest(pixel) == (pixel << 8 | 0xff).to_be_bytes())
        );
    }
}
