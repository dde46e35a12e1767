//! Golden-image testing: saves frames as PNG files, and compares two of them exactly.

use crate::files::{self, FileError};
use crate::gfx::{Canvas, Rect, png};
use image::{ImageFormat, Rgba, RgbaImage, imageops};
use std::fmt;
use std::io::Cursor;
use std::path::Path;

/// Marks the differing pixels in [`Difference::picture`].
const CHANGED: Rgba<u8> = Rgba([255, 0, 90, 255]);
/// The background between that picture's three panels.
const GUTTER: Rgba<u8> = Rgba([59, 47, 99, 255]);
const GUTTER_WIDTH: u32 = 8;

/// A frame's pixels. Files are compared decoded, so how one was compressed doesn't matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot(RgbaImage);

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
        let fits = [width, height].iter().all(|side| (1..=png::MAX_SIDE).contains(side));
        (fits && pixels.len() == (width * height) as usize)
            .then(|| Self::new(width, height, pixels))
    }

    fn new(width: u32, height: u32, pixels: &[u32]) -> Self {
        let mut image = RgbaImage::new(width, height);
        for (bytes, pixel) in image.chunks_exact_mut(4).zip(pixels) {
            bytes.copy_from_slice(&(pixel << 8 | 0xff).to_be_bytes());
        }
        Self(image)
    }

    /// Reads a PNG file.
    ///
    /// # Errors
    ///
    /// If the file can't be read, isn't a whole PNG, or is over 8192 pixels on a side.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        png::load(path).map(Self)
    }

    /// Writes a PNG file atomically, so a failure leaves any old file as it was.
    ///
    /// # Errors
    ///
    /// If the file can't be written, its folder doesn't exist, or the snapshot has no pixels.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let mut bytes = Vec::new();
        let encoded = self.0.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png);
        encoded.map_err(|cause| FileError::new(path, format_args!("can't write it: {cause}")))?;
        files::write_whole(path, &bytes)
    }

    /// How this differs from `expected`, or `None` if they have the same size and pixels.
    pub fn difference(&self, expected: &Self) -> Option<Difference> {
        if self == expected {
            return None;
        }
        let (expected, actual) = (&expected.0, &self.0);
        let (width, height) =
            (expected.width().max(actual.width()), expected.height().max(actual.height()));
        let (mut count, mut min, mut max) = (0, (width, height), (0, 0));
        let changes = RgbaImage::from_fn(width, height, |x, y| {
            match (expected.get_pixel_checked(x, y), actual.get_pixel_checked(x, y)) {
                (None, None) => GUTTER,
                (Some(old), Some(new)) if old == new => greyed(*old),
                _ => {
                    count += 1;
                    (min, max) = ((min.0.min(x), min.1.min(y)), (max.0.max(x), max.1.max(y)));
                    CHANGED
                }
            }
        });
        let mut picture = RgbaImage::from_pixel(3 * width + 2 * GUTTER_WIDTH, height, GUTTER);
        for (place, panel) in (0..).zip([expected, &changes, actual]) {
            imageops::replace(&mut picture, panel, place * i64::from(width + GUTTER_WIDTH), 0);
        }
        let span = |min: u32, max: u32| (max + 1).saturating_sub(min) as i32;
        Some(Difference {
            count,
            bounds: Rect::new(min.0 as i32, min.1 as i32, span(min.0, max.0), span(min.1, max.1)),
            picture: Self(picture),
            sizes: [expected.dimensions(), actual.dimensions()],
        })
    }
}

fn greyed(Rgba([r, g, b, _]): Rgba<u8>) -> Rgba<u8> {
    let grey = 192 + r / 16 + g / 8 + b / 16;
    Rgba([grey, grey, grey, 255])
}

/// The pixels in which two frames differ. It displays as their count and bounds.
#[derive(Debug)]
pub struct Difference {
    /// How many pixels differ. One that only the larger frame has counts too.
    pub count: u64,
    /// The smallest rectangle round those pixels.
    pub bounds: Rect,
    /// The expected frame, the changed pixels and the actual frame, side by side.
    pub picture: Snapshot,
    sizes: [(u32, u32); 2],
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (count, Rect { x, y, width, height }) = (self.count, self.bounds);
        let differ = if count == 1 { "pixel differs" } else { "pixels differ" };
        write!(f, "{count} {differ}, within x={x} y={y} width={width} height={height}")?;
        match self.sizes {
            [old, new] if old == new => Ok(()),
            [old, new] => write!(f, "; expected {}x{} but drew {}x{}", old.0, old.1, new.0, new.1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Color;

    #[test]
    fn the_least_change_is_counted_and_placed() {
        let mut canvas = Canvas::new(20, 10);
        let before = Snapshot::of(&canvas);
        assert!(Snapshot::of(&canvas).difference(&before).is_none());
        canvas.fill(Rect::new(3, 2, 1, 1), Color::hex(0x000001));
        canvas.fill(Rect::new(7, 8, 2, 1), Color::hex(0x010000));
        let difference = Snapshot::of(&canvas).difference(&before).unwrap();
        assert_eq!(difference.to_string(), "3 pixels differ, within x=3 y=2 width=6 height=7");
        assert_eq!(difference.picture.0[(20 + GUTTER_WIDTH + 3, 2)], CHANGED);
    }

    #[test]
    fn a_buffer_gives_the_same_snapshot_as_a_canvas_whatever_its_top_bytes() {
        let mut canvas = Canvas::new(2, 1);
        canvas.fill(Rect::new(1, 0, 1, 1), Color::hex(0x123456));
        let buffer = Snapshot::from_pixels(2, 1, &[0xff00_0000, 0x7f12_3456]);
        assert_eq!(buffer, Some(Snapshot::of(&canvas)));
    }

    #[test]
    fn a_buffer_of_the_wrong_length_or_size_is_refused() {
        let max = u32::MAX;
        for (width, height, length) in
            [(2, 2, 3), (2, 2, 5), (0, 9, 0), (8193, 1, 8193), (max, max, 1)]
        {
            assert_eq!(Snapshot::from_pixels(width, height, &vec![0; length]), None);
        }
    }

    #[test]
    fn saving_no_pixels_is_an_error() {
        let folder = files::Scratch::new();
        assert!(Snapshot::of(&Canvas::new(0, 5)).save(&folder.0.join("empty.png")).is_err());
    }

    #[test]
    fn frames_of_two_sizes_differ_where_only_one_has_pixels() {
        let [small, large] = [2, 3].map(|width| Snapshot::of(&Canvas::new(width, 2)));
        assert_eq!(
            large.difference(&small).unwrap().to_string(),
            "2 pixels differ, within x=2 y=0 width=1 height=2; expected 2x2 but drew 3x2"
        );
    }
}
