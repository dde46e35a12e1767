//! Measures and pictures the pixels in which two frames differ.

use super::Snapshot;
use crate::gfx::Rect;
use image::{Rgba, RgbaImage, imageops};
use std::path::Path;
use std::{fmt, fs};

/// The colours of changes of these sizes, in [`Difference::picture`]. Others lie between. The
/// report's legend repeats them.
const SHADES: [(u8, [u8; 3]); 5] = [
    (1, [170, 200, 255]),
    (8, [90, 150, 255]),
    (32, [255, 170, 0]),
    (96, [255, 0, 90]),
    (255, [170, 0, 60]),
];
/// The background between that picture's three panels.
const GUTTER: Rgba<u8> = Rgba([59, 47, 99, 255]);
const GUTTER_WIDTH: u32 = 8;

/// The pixels in which two frames differ. It displays as their count, bounds and largest change.
#[derive(Debug)]
pub struct Difference {
    /// How many pixels differ. One that only the larger frame has counts too.
    pub count: u64,
    /// The smallest rectangle round those pixels.
    pub bounds: Rect,
    /// The largest difference in any one channel. It is 255 if the frames' sizes differ.
    pub largest: u8,
    /// The x and y of the first pixel that differs by that much.
    pub worst: (u32, u32),
    /// The expected frame, the changed pixels and the actual frame, side by side. A faint change is
    /// pale blue, and a large one red.
    pub picture: Snapshot,
    /// The sum of each pixel's largest difference, squared. By this measure a small broken sprite
    /// outweighs a faint shift of the whole sky.
    pub(super) squared_error: u64,
    sizes: [(u32, u32); 2],
}

impl Snapshot {
    /// How this differs from `expected`, or `None` if they have the same size and pixels.
    pub fn difference(&self, expected: &Self) -> Option<Difference> {
        if self == expected {
            return None;
        }
        let sizes = [expected.size(), self.size()];
        let (width, height) = (sizes[0].0.max(sizes[1].0), sizes[0].1.max(sizes[1].1));
        let (expected, actual) = (&expected.image, &self.image);
        let (mut count, mut min, mut max) = (0, (width, height), (0, 0));
        let (mut largest, mut worst, mut squared_error) = (0, (0, 0), 0);
        let changes = RgbaImage::from_fn(width, height, |x, y| {
            let change = match (expected.get_pixel_checked(x, y), actual.get_pixel_checked(x, y)) {
                (None, None) => return GUTTER,
                (Some(old), Some(new)) if old == new => return greyed(*old),
                (Some(old), Some(new)) => {
                    (0..4).map(|at| old[at].abs_diff(new[at])).fold(0, u8::max)
                }
                _ => u8::MAX,
            };
            count += 1;
            (min, max) = ((min.0.min(x), min.1.min(y)), (max.0.max(x), max.1.max(y)));
            if change > largest {
                (largest, worst) = (change, (x, y));
            }
            squared_error += u64::from(change).pow(2);
            shade(change)
        });
        let mut image = RgbaImage::from_pixel(3 * width + 2 * GUTTER_WIDTH, height, GUTTER);
        for (place, panel) in (0..).zip([expected, &changes, actual]) {
            imageops::replace(&mut image, panel, place * i64::from(width + GUTTER_WIDTH), 0);
        }
        let span = |min: u32, max: u32| (max + 1).saturating_sub(min) as i32;
        let bounds = Rect::new(min.0 as i32, min.1 as i32, span(min.0, max.0), span(min.1, max.1));
        let picture = Self { image, state: Some(PICTURE_STATE.into()) };
        Some(Difference { count, bounds, largest, worst, picture, squared_error, sizes })
    }
}

/// Tells a saved [`Difference::picture`] from any other PNG.
const PICTURE_STATE: &str = "expected, difference, actual";

impl Difference {
    /// The middle panel of the picture.
    pub(super) fn changes(&self) -> Snapshot {
        let (whole, height) = self.picture.size();
        let width = (whole - 2 * GUTTER_WIDTH) / 3;
        let panel = imageops::crop_imm(&self.picture.image, width + GUTTER_WIDTH, 0, width, height);
        Snapshot { image: panel.to_image(), state: None }
    }

    /// Deletes the file if it is a saved [`Self::picture`], which misleads once its frame passes.
    pub fn remove_picture(path: &Path) {
        if super::saved_state(path).as_deref() == Some(PICTURE_STATE) {
            let _ = fs::remove_file(path);
        }
    }
}

pub(super) fn shade(change: u8) -> Rgba<u8> {
    let next = SHADES.partition_point(|&(size, _)| size < change).max(1);
    let [(low, from), (high, to)] = [SHADES[next - 1], SHADES[next]];
    let (along, span) = (i32::from(change - low), i32::from(high - low));
    let mix =
        |at: usize| i32::from(from[at]) + (i32::from(to[at]) - i32::from(from[at])) * along / span;
    Rgba([mix(0) as u8, mix(1) as u8, mix(2) as u8, 255])
}

fn greyed(Rgba([r, g, b, _]): Rgba<u8>) -> Rgba<u8> {
    let grey = 192 + r / 16 + g / 8 + b / 16;
    Rgba([grey, grey, grey, 255])
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { count, bounds: Rect { x, y, width, height }, largest, .. } = *self;
        let differ = if count == 1 { "pixel differs" } else { "pixels differ" };
        write!(f, "{count} {differ}, within x={x} y={y} width={width} height={height}")?;
        write!(f, ", by up to {largest} of 255")?;
        match self.sizes {
            [old, new] if old == new => Ok(()),
            [old, new] => write!(f, "; expected {}x{} but drew {}x{}", old.0, old.1, new.0, new.1),
        }
    }
}
