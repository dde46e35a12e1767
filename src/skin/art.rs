//! A slot's frames: lined up, trimmed, and fitted to a box.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::OnceLock;

use image::RgbaImage;

use super::decode::{Allowance, trace_alpha};
use super::fault::Fault;
use super::name::Facing;
use super::{Fit, Slot};
use crate::gfx::{Image, Packed, Rect, Typeface};

/// The game's largest scale. Finer art is shrunk on loading, so that fitting it is always quick.
const MAX_SCALE: f32 = 8.0;
/// The most pixels kept for one slot: 20 MB.
const MAX_PIXELS: f32 = 5e6;
/// How many times its box's height a platform may be before it is squashed.
const MAX_HANG: f32 = 2.0;

/// One frame, where it lies in a file.
pub struct Frame {
    pub picture: Rc<RgbaImage>,
    pub area: Rect,
    pub facing: Facing,
}

/// The frames of one slot. They are all one size and face right, and there is at least one.
#[derive(Debug)]
pub struct Art {
    fit: Fit,
    frames: Vec<Packed>,
    crisp: bool,
    typeface: OnceLock<Typeface>,
}

/// A frame at the size at which it is drawn, and its offset from the top left of its box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fitted {
    pub image: Image,
    pub x: i32,
    pub y: i32,
}

impl Art {
    pub(super) fn new(slot: Slot, frames: &[Frame]) -> Result<Self, Fault> {
        let fit = slot.fit();
        let bounds = frames.iter().filter_map(|frame| frame.lined_up_bounds(fit));
        let shared = bounds.reduce(union).ok_or(Fault::Clear)?;
        // A wide frame and a tall one share far more pixels than either holds.
        Allowance::full()
            .spend((shared.width as u32, shared.height as u32 * frames.len() as u32))?;

        let repeats = if fit == Fit::Ground { tiles_across(slot, shared) } else { 1 };
        let full = ((shared.width * repeats) as u32, shared.height as u32);
        let kept = size_to_keep(slot, full, frames.len());
        let cut_out = |frame: &Frame| {
            if kept == full {
                return frame.cut_out(fit, shared, repeats, Packed::from_rgba);
            }
            frame.cut_out(fit, shared, repeats, Image::from_rgba).resized(kept.0, kept.1).packed()
        };
        Ok(Self {
            fit,
            frames: frames.iter().map(cut_out).collect(),
            crisp: is_pixel_art(&frames[0], shared),
            typeface: OnceLock::new(),
        })
    }

    pub(crate) fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// A frame, counted round and round, fitted to a box of `width` by `height` pixels.
    pub fn fitted(&self, frame: usize, width: f32, height: f32) -> Fitted {
        let source = self.frames[frame % self.frames.len()].unpacked();
        let size = self.fit.size((source.width() as f32, source.height() as f32), (width, height));
        let (new_width, new_height) = (whole(size.0), whole(size.1));
        let image = if self.crisp && new_width >= source.width() {
            source.resized_crisp(new_width, new_height)
        } else {
            source.resized(new_width, new_height)
        };
        let spare = |room: f32, used: u32| whole(room) as i32 - used as i32;
        let (x, y) = self.fit.place(spare(width, new_width), spare(height, new_height));
        Fitted { image, x, y }
    }

    /// The frames as the glyphs of a font.
    pub(super) fn typeface(&self) -> Typeface {
        self.typeface
            .get_or_init(|| Typeface::new(self.frames.iter().map(Packed::unpacked)))
            .clone()
    }
}

impl Fit {
    /// The size that a picture takes in a box.
    fn size(self, (width, height): (f32, f32), room: (f32, f32)) -> (f32, f32) {
        match self {
            Self::Standing | Self::Centred | Self::Glyphs => {
                let scale = (room.0 / width).min(room.1 / height);
                (width * scale, height * scale)
            }
            Self::Platform | Self::Ground => {
                (room.0, (height * room.0 / width).min(room.1 * MAX_HANG))
            }
            Self::Filling => room,
        }
    }

    /// Where a picture's top left goes in a box that is larger than it by so much.
    fn place(self, spare_width: i32, spare_height: i32) -> (i32, i32) {
        let y = match self {
            Self::Standing => spare_height,
            Self::Platform | Self::Ground => 0,
            Self::Centred | Self::Filling | Self::Glyphs => spare_height / 2,
        };
        (spare_width / 2, y)
    }
}

impl Frame {
    /// Frames of different sizes line up as if each were placed in the same box of no size.
    fn origin(&self, fit: Fit) -> (i32, i32) {
        fit.place(-self.area.width, -self.area.height)
    }

    /// The bytes of one row of the area.
    fn row(&self, y: i32) -> &[[u8; 4]] {
        let start = (self.area.y + y) as usize * self.picture.width() as usize;
        &self.picture.as_chunks().0[start + self.area.x as usize..][..self.area.width as usize]
    }

    fn pixels(&self) -> impl Iterator<Item = &[u8; 4]> {
        (0..self.area.height).flat_map(|y| self.row(y))
    }

    /// The part to keep, once the frame faces right and is lined up with the others.
    fn lined_up_bounds(&self, fit: Fit) -> Option<Rect> {
        let (x, y) = self.origin(fit);
        let Rect { width, height, .. } = self.area;
        if fit == Fit::Glyphs {
            return Some(Rect::new(x, y, width, height));
        }
        let trace = trace_alpha(self.pixels());
        let visible = |pixel: &[u8; 4]| pixel[3] > trace;
        let spans = (0..height).filter_map(|row| {
            let first = self.row(row).iter().position(visible)? as i32;
            let end = self.row(row).iter().rposition(visible)? as i32 + 1;
            let left = if self.facing == Facing::Left { width - end } else { first };
            Some(Rect::new(x + left, y + row, end - first, 1))
        });
        spans.reduce(union)
    }

    /// What lies in `window` once the frame is lined up, `repeats` times side by side.
    fn cut_out<T>(
        &self,
        fit: Fit,
        window: Rect,
        repeats: i32,
        from_rgba: fn(u32, u32, &[u8]) -> T,
    ) -> T {
        let (x, y) = self.origin(fit);
        let part = window.intersect(Rect { x, y, ..self.area });
        let (width, height) = ((window.width * repeats) as u32, window.height as u32);
        let spans_picture = part == window && window.width as u32 == self.picture.width();
        if spans_picture && self.facing == Facing::Right && repeats == 1 {
            // The rows are already in order, as in all the built-in art, which saves a large copy.
            let start = (self.area.y + window.y - y) as usize * width as usize * 4;
            return from_rgba(width, height, &self.picture.as_raw()[start..]);
        }

        let mut pixels = vec![[0; 4]; (window.width * repeats * window.height) as usize];
        let mut row = Vec::new();
        for line in (part.y..part.bottom()).filter(|_| !part.is_empty()) {
            self.row(line - y).clone_into(&mut row);
            if self.facing == Facing::Left {
                row.reverse();
            }
            let from = &row[(part.x - x) as usize..][..part.width as usize];
            for repeat in 0..repeats {
                let start = ((line - window.y) * repeats + repeat) * window.width;
                pixels[(start + part.x - window.x) as usize..][..from.len()].copy_from_slice(from);
            }
        }
        from_rgba(width, height, pixels.as_flattened())
    }
}

fn size_to_keep(slot: Slot, (width, height): (u32, u32), frames: usize) -> (u32, u32) {
    let (width, height) = (width as f32, height as f32);
    let room = (slot.size().0 as f32 * MAX_SCALE, slot.size().1 as f32 * MAX_SCALE);
    let (most_width, most_height) = slot.fit().size((width, height), room);
    let (width, height) = (width.min(most_width), height.min(most_height));
    let shrink = (MAX_PIXELS / (width * height * frames as f32)).sqrt().min(1.0);
    (whole(width * shrink), whole(height * shrink))
}

/// How many times a tile goes across its slot's box when it is about as high as the box.
fn tiles_across(slot: Slot, tile: Rect) -> i32 {
    let (width, height) = slot.size();
    let fitting = width as i32 * tile.height / (height as i32 * tile.width);
    fitting.min(MAX_PIXELS as i32 / (tile.width * tile.height)).max(1)
}

/// Tiny, or drawn in few colours with hard edges.
fn is_pixel_art(frame: &Frame, trimmed: Rect) -> bool {
    let (mut colours, mut alphas) = (HashSet::new(), HashSet::new());
    let mut last = [0; 4];
    let mut is_simple = |&pixel: &[u8; 4]| {
        if pixel[3] > 0 && pixel != last {
            colours.insert(pixel);
            alphas.insert(pixel[3]);
            last = pixel;
        }
        colours.len() <= 256 && alphas.len() <= 8
    };
    trimmed.width.max(trimmed.height) <= 32 || frame.pixels().all(&mut is_simple)
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

/// To the nearest pixel, and at least one.
fn whole(length: f32) -> u32 {
    (length.round() as u32).max(1)
}
