use super::{Color, Image, Pixel};
use std::iter::repeat_n;

/// A run-length encoded image, for storage. Flat-coloured art takes about a tenth of the memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RleImage {
    width: u32,
    height: u32,
    pixels: Box<[Pixel]>,
    lengths: Box<[u8]>,
}

impl Image {
    pub(crate) fn compressed(&self) -> RleImage {
        RleImage::new(self.width(), self.height(), &self.pixels, |pixel| pixel)
    }
}

impl RleImage {
    /// As [`Image::from_rgba`], without allocating the uncompressed image.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Self {
        let pixel = |[r, g, b, a]: [u8; 4]| Color::rgba(r, g, b, a).into();
        Self::new(width, height, bytes.as_chunks().0, pixel)
    }

    fn new<T: Copy + Eq>(width: u32, height: u32, all: &[T], pixel: impl Fn(T) -> Pixel) -> Self {
        let all = &all[..all.len().min(width as usize * height as usize)];
        let runs = all.chunk_by(T::eq).flat_map(|run| run.chunks(u8::MAX.into()));
        let (pixels, lengths): (Vec<_>, Vec<_>) =
            runs.map(|run| (pixel(run[0]), run.len() as u8)).unzip();
        Self { width, height, pixels: pixels.into(), lengths: lengths.into() }
    }

    pub fn decompressed(&self) -> Image {
        let mut pixels = Vec::with_capacity(self.width as usize * self.height as usize);
        for (&pixel, &length) in self.pixels.iter().zip(&self.lengths) {
            pixels.extend(repeat_n(pixel, length.into()));
        }
        Image::of_pixels(self.width, self.height, pixels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    #[test]
    fn compression_changes_no_pixel() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let (width, height, mut bytes) = (random.below(40), random.below(40), Vec::new());
            for _ in 0..random.below(12) {
                let pixel = (random.next_u64() as u32).to_le_bytes();
                bytes.extend(repeat_n(pixel, 1 << random.below(10)).flatten());
            }
            let image = Image::from_rgba(width, height, &bytes);
            assert_eq!(RleImage::from_rgba(width, height, &bytes).decompressed(), image);
            assert_eq!(image.compressed().decompressed(), image);
        }
    }
}
