//! Golden-image testing: saves frames as PNG files, compares them exactly, and reports what changed.
//!
//! One line tests any buffer of `0x00RRGGBB` pixels, and needs no window:
//!
//! ```no_run
//! # let buffer = vec![0; 320 * 200];
//! stairs_to_heaven::snapshot::assert_golden("tests/golden/title.png", 320, &buffer);
//! ```
//!
//! [`assert_golden_rgba`] takes bytes instead, and [`assert_golden_image`] a buffer of the `image` crate.
//!
//! A failure names a page that shows the change. `UPDATE_GOLDENS=1 cargo test` accepts it.
//! To build a test runner of your own, use [`check`] and [`Report`], as `stairs test` does.

mod assert;
mod difference;
mod golden;
mod report;
#[cfg(test)]
mod tests;

pub use assert::{Goldens, assert_golden, assert_golden_image, assert_golden_rgba};
pub use difference::Difference;
pub use golden::{Intent, Mismatch, UpdateRefused, Verdict, check};
pub use report::{Entry, Report};
pub(crate) use report::{counted, escaped};

use crate::files::{self, FileError};
use crate::gfx::{self, Canvas, png::MAX_SIDE};
use image::{GenericImageView, Pixel, RgbaImage};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// The keyword of the PNG text chunk that holds a snapshot's state.
const STATE_KEYWORD: &str = "State";

/// A frame's pixels. Files are compared decoded, so how one was compressed doesn't matter.
#[derive(Clone, Debug, Eq)]
pub struct Snapshot {
    image: RgbaImage,
    state: Option<String>,
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.image.as_raw() == other.image.as_raw()
    }
}

impl Snapshot {
    /// A copy of a canvas's pixels.
    pub fn of(canvas: &Canvas) -> Self {
        Self::new(canvas.width(), canvas.height(), canvas.pixels())
    }

    /// A copy of any buffer of `0x00RRGGBB` pixels, row by row. The top byte is ignored.
    ///
    /// `None` unless there are exactly `width × height` pixels and each side is from 1 to 8192,
    /// which are the sizes that can be saved and loaded again.
    ///
    /// ```
    /// # use stairs_to_heaven::snapshot::Snapshot;
    /// let expected = Snapshot::from_pixels(2, 1, &[0xff0000, 0x00ff00]).unwrap();
    /// let actual = Snapshot::from_pixels(2, 1, &[0xff0000, 0x00fe00]).unwrap();
    /// assert_eq!(actual.difference(&expected).unwrap().count, 1);
    /// ```
    pub fn from_pixels(width: u32, height: u32, pixels: &[u32]) -> Option<Self> {
        (fits(width, height) && pixels.len() == (width * height) as usize)
            .then(|| Self::new(width, height, pixels))
    }

    /// As [`Self::from_pixels`], from four bytes a pixel: red, green, blue and alpha. All four are compared.
    pub fn from_rgba(width: u32, height: u32, bytes: &[u8]) -> Option<Self> {
        let is_whole = fits(width, height) && bytes.len() == 4 * (width * height) as usize;
        let image = is_whole.then(|| RgbaImage::from_raw(width, height, bytes.into()))??;
        Some(Self { image, state: None })
    }

    /// A copy of an 8-bit buffer of the `image` crate, such as an `RgbImage`, or of a `DynamicImage`.
    ///
    /// `None` unless each side is from 1 to 8192.
    pub fn from_image(image: &impl GenericImageView<Pixel: Pixel<Subpixel = u8>>) -> Option<Self> {
        let (width, height) = image.dimensions();
        let copy = || RgbaImage::from_fn(width, height, |x, y| image.get_pixel(x, y).to_rgba());
        fits(width, height).then(|| Self { image: copy(), state: None })
    }

    fn new(width: u32, height: u32, pixels: &[u32]) -> Self {
        let mut image = RgbaImage::new(width, height);
        for (bytes, pixel) in image.chunks_exact_mut(4).zip(pixels) {
            bytes.copy_from_slice(&(pixel << 8 | 0xff).to_be_bytes());
        }
        Self { image, state: None }
    }

    /// Adds a line about what was drawn, such as a score and a position, which is saved in the PNG.
    ///
    /// The state is never compared. If the pixels differ, the report uses it to say whether the game
    /// played differently or only looks different.
    pub fn with_state(self, state: impl Into<String>) -> Self {
        Self { state: Some(state.into()), ..self }
    }

    /// The width and the height, in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.image.dimensions()
    }

    /// The pixels as `0x00RRGGBB`, row by row.
    pub fn pixels(&self) -> impl ExactSizeIterator<Item = u32> {
        self.image.pixels().map(|pixel| u32::from_be_bytes(pixel.0) >> 8)
    }

    /// The pixels as red, green, blue and alpha, row by row.
    pub fn rgba(&self) -> &[u8] {
        &self.image
    }

    /// Reads a PNG file.
    ///
    /// # Errors
    ///
    /// If the file can't be read, isn't a whole PNG, or is over 8192 pixels on a side.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        Ok(Self { image: gfx::png::load(path)?, state: saved_state(path) })
    }

    /// Writes a PNG file atomically, so a failure leaves any old file as it was.
    ///
    /// # Errors
    ///
    /// If the file can't be written, its folder doesn't exist, or the snapshot has no pixels.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let failed = |cause| FileError::new(path, format_args!("can't write it: {cause}"));
        files::write_whole(path, &self.to_png().map_err(failed)?)
    }

    fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.image.width(), self.image.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        if let Some(state) = &self.state {
            encoder.add_itxt_chunk(STATE_KEYWORD.into(), state.clone())?;
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.image)?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// Whether a frame of this size can be saved and loaded again.
fn fits(width: u32, height: u32) -> bool {
    [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side))
}

fn saved_state(path: &Path) -> Option<String> {
    // A pipe can't be read a second time.
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let reader = png::Decoder::new(BufReader::new(file)).read_info().ok()?;
    let mut chunks = reader.info().utf8_text.iter();
    // We never compress it, and a compressed chunk could expand to any size.
    chunks.find(|chunk| chunk.keyword == STATE_KEYWORD && !chunk.compressed)?.get_text().ok()
}
