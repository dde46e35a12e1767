use super::resample::{RowReader, Rows};
use super::{Color, Image, Pixel};
use std::ops::Range;

/// A run is written this many pixels at a time, so that most take one step, which is easy to predict.
const BLOCK: usize = 16;
/// The most pixels that a run, or its blocks, may have.
const MAX_RUN: usize = 256;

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
        let mut all = Decompressor::new(self);
        all.read(0..self.height as usize);
        Image::of_pixels(self.width, self.height, all.held)
    }
}

impl Rows for RleImage {
    fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    fn reader(&self) -> Box<dyn RowReader + '_> {
        Box::new(Decompressor::new(self))
    }
}

/// Holds only the rows near those last read. Finding memory for a whole large picture takes as long
/// as resizing it.
struct Decompressor<'a> {
    image: &'a RleImage,
    next_run: usize,
    /// Only the first `ready` are the image's.
    held: Vec<Pixel>,
    ready: usize,
    /// How many pixels came before `held`.
    dropped: usize,
}

impl<'a> Decompressor<'a> {
    fn new(image: &'a RleImage) -> Self {
        Self { image, next_run: 0, held: Vec::new(), ready: 0, dropped: 0 }
    }
}

impl RowReader for Decompressor<'_> {
    fn read(&mut self, rows: Range<usize>) -> &[Pixel] {
        let RleImage { width, pixels, lengths, .. } = self.image;
        let [start, end] = [rows.start, rows.end].map(|y| y * *width as usize);
        let passed = (start - self.dropped).min(self.ready);
        // Dropping moves the rest, so it waits until that is worth it.
        if passed > 3 * (end - start) {
            self.held.copy_within(passed..self.ready, 0);
            (self.ready, self.dropped) = (self.ready - passed, self.dropped + passed);
        }
        let (start, end) = (start - self.dropped, end - self.dropped);
        self.held.resize(self.held.len().max(end + MAX_RUN), Pixel::TRANSPARENT);
        let (held, mut ready, mut next) = (&mut self.held[..], self.ready, self.next_run);
        while ready < end {
            let run = pixels.get(next).zip(lengths.get(next));
            let (&pixel, &length) = run.unwrap_or((&Pixel::TRANSPARENT, &u8::MAX));
            let blocks = held[ready..][..MAX_RUN].as_chunks_mut().0;
            blocks[0] = [pixel; BLOCK];
            if usize::from(length) > BLOCK {
                blocks[1..usize::from(length).div_ceil(BLOCK)].fill([pixel; BLOCK]);
            }
            (ready, next) = (ready + usize::from(length), next + 1);
        }
        (self.ready, self.next_run) = (ready, next);
        &self.held[start..end]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Filter;
    use crate::math::Random;
    use std::iter::repeat_n;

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
            let (to_width, to_height) = (random.below(50), random.below(50));
            for filter in [Filter::Cubic, Filter::Area] {
                let stored = RleImage::from_rgba(width, height, &bytes);
                let resized = filter.resize(&stored, to_width, to_height);
                assert_eq!(resized, filter.resize(&image, to_width, to_height));
                assert_eq!(filter.resize(&stored, width, height), image);
            }
        }
    }
}
