//! Frames as PNG files, and comparing two of them exactly.

use crate::files::{self, FileError};
use crate::gfx::{Canvas, Rect};
use image::{ImageError, ImageFormat, ImageReader, Limits, Rgba, RgbaImage, imageops};
use std::fmt;
use std::fs::File;
use std::io::{BufReader, Cursor, ErrorKind};
use std::path::Path;

/// Larger than any frame, and small enough to decode at once.
const LONGEST_SIDE: u32 = 8192;
const CHANGED: Rgba<u8> = Rgba([255, 0, 90, 255]);
const GUTTER: Rgba<u8> = Rgba([59, 47, 99, 255]);
const GUTTER_WIDTH: u32 = 8;

/// A frame's pixels. Files are compared decoded, so how one was compressed doesn't matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot(RgbaImage);

impl Snapshot {
    pub fn of(canvas: &Canvas) -> Self {
        let mut image = RgbaImage::new(canvas.width(), canvas.height());
        for (bytes, pixel) in image.chunks_exact_mut(4).zip(canvas.pixels()) {
            bytes.copy_from_slice(&(pixel << 8 | 0xff).to_be_bytes());
        }
        Self(image)
    }

    pub fn load(path: &Path) -> Result<Self, FileError> {
        let decode = || {
            let file = BufReader::new(File::open(path)?);
            let mut reader = ImageReader::with_format(file, ImageFormat::Png);
            let mut limits = Limits::default();
            limits.max_image_width = Some(LONGEST_SIDE);
            limits.max_image_height = Some(LONGEST_SIDE);
            reader.limits(limits);
            reader.decode()
        };
        let image = decode().map_err(|error| match error {
            ImageError::IoError(cause) if cause.kind() != ErrorKind::UnexpectedEof => {
                FileError::io(path, "read", &cause)
            }
            ImageError::Limits(_) => FileError::new(
                path,
                format_args!("it is over {LONGEST_SIDE} px a side, so it isn't a frame"),
            ),
            cause => FileError::new(path, format_args!("it isn't a whole PNG: {cause}")),
        })?;
        Ok(Self(image.into_rgba8()))
    }

    /// Writes the file whole or not at all.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        let mut png = Vec::new();
        let encoded = self.0.write_to(&mut Cursor::new(&mut png), ImageFormat::Png);
        encoded.map_err(|cause| FileError::new(path, format_args!("can't write it: {cause}")))?;
        files::write_whole(path, &png)
    }

    /// How this differs from `expected`, if it does at all.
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
    pub count: u64,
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
    fn frames_of_two_sizes_differ_where_only_one_has_pixels() {
        let [small, large] = [2, 3].map(|width| Snapshot::of(&Canvas::new(width, 2)));
        assert_eq!(
            large.difference(&small).unwrap().to_string(),
            "2 pixels differ, within x=2 y=0 width=1 height=2; expected 2x2 but drew 3x2"
        );
    }
}
