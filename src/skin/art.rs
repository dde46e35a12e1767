//! A slot's frames: aligned with each other, trimmed, and fitted to a box.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::OnceLock;

use image::RgbaImage;

use super::decode::{PixelBudget, noise_alpha};
use super::error::ArtError;
use super::name::DrawnFacing;
use super::{Fit, Slot};
use crate::gfx::{Image, MAX_SIDE, Rect, RleImage, Typeface};

/// The game's largest scale. Finer art is shrunk on loading, so that fitting it is always quick.
const MAX_SCALE: f32 = 8.0;
/// The most pixels kept for one slot: 20 MB.
const MAX_PIXELS: f32 = 5e6;
/// In heights of its box. Taller platform art is squashed to this.
const MAX_PLATFORM_HEIGHT: f32 = 2.0;

/// One frame, as a rectangle of a decoded file.
pub struct SourceFrame {
    pub image: Rc<RgbaImage>,
    pub area: Rect,
    pub facing: DrawnFacing,
}

/// The frames of one slot. They all have the same size and face right, and there is at least one.
#[derive(Debug)]
pub struct Art {
    fit: Fit,
    frames: Vec<RleImage>,
    /// What is kept of each frame, in the file's pixels and relative to the frames' anchor.
    bounds: Rect,
    /// The size of the first frame before trimming.
    cell: (i32, i32),
    /// Whether it is pixel art, which is enlarged without smoothing.
    crisp: bool,
    typeface: OnceLock<Typeface>,
    /// The names of the files that it was made from.
    pub(super) files: Vec<String>,
}

/// A frame at the size at which it is drawn, and its position in its box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fitted {
    /// The resized frame.
    pub image: Image,
    /// Pixels from the box's left edge to the image's.
    pub x: i32,
    /// Pixels from the box's top edge to the image's.
    pub y: i32,
}

impl Art {
    pub(super) fn new(
        slot: Slot,
        frames: &[SourceFrame],
        files: Vec<String>,
    ) -> Result<Self, ArtError> {
        let fit = slot.fit();
        let bounds = frames.iter().filter_map(|frame| frame.aligned_bounds(fit));
        let shared = bounds.reduce(union).ok_or(ArtError::Transparent)?;
        // Every frame is padded to the shared bounds, which for a wide frame and a tall one hold
        // far more pixels than the files did.
        PixelBudget::full()
            .spend((shared.width as u32, shared.height as u32 * frames.len() as u32))?;

        let repeats = if fit == Fit::Ground { tiles_across(slot, shared) } else { 1 };
        let full = ((shared.width * repeats) as u32, shared.height as u32);
        let kept = size_to_keep(slot, full, frames.len());
        let cut_out = |frame: &SourceFrame| {
            if kept == full {
                return frame.cut_out(fit, shared, repeats, RleImage::from_rgba);
            }
            frame
                .cut_out(fit, shared, repeats, Image::from_rgba)
                .resized(kept.0, kept.1)
                .compressed()
        };
        Ok(Self {
            fit,
            frames: frames.iter().map(cut_out).collect(),
            bounds: shared,
            cell: (frames[0].area.width, frames[0].area.height),
            crisp: is_pixel_art(&frames[0], shared),
            typeface: OnceLock::new(),
            files,
        })
    }

    /// How many frames there are, which is at least one.
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// A frame resized for a box of `width` by `height` pixels, as the slot's [`Fit`] says. `frame`
    /// wraps round, so an animation can simply count up.
    pub fn fitted(&self, frame: usize, width: f32, height: f32) -> Fitted {
        let source = self.frames[frame % self.frames.len()].decompressed();
        let size = self.fit.size((source.width() as f32, source.height() as f32), (width, height));
        let image = self.resized(&source, size);
        let spare = |room: f32, used: u32| round_length(room) as i32 - used as i32;
        let (x, y) = self.fit.place(spare(width, image.width()), spare(height, image.height()));
        Fitted { image, x, y }
    }

    /// As [`fitted`](Self::fitted), for a pose of `base`. It is drawn at the same scale as `base`,
    /// so a crouch stays lower than a stand, unless their sizes show that they weren't drawn to match.
    pub fn fitted_like(&self, base: &Self, frame: usize, width: f32, height: f32) -> Fitted {
        let (own, theirs) = (self.bounds, base.bounds);
        let ratio = own.width.max(own.height) as f32 / theirs.width.max(theirs.height) as f32;
        let shares_cell = self.cell == base.cell;
        if !(shares_cell && ratio < 2.0 || (0.7..1.4).contains(&ratio)) {
            return self.fitted(frame, width, height);
        }
        let size = base.fit.size((theirs.width as f32, theirs.height as f32), (width, height));
        let scale = (size.0 / theirs.width as f32, size.1 / theirs.height as f32);
        let source = self.frames[frame % self.frames.len()].decompressed();
        let image =
            self.resized(&source, (own.width as f32 * scale.0, own.height as f32 * scale.1));
        let spare = |room: f32, used: f32| round_length(room) as i32 - round_length(used) as i32;
        let (x, y) = if shares_cell {
            let (x, y) = self.fit.place(spare(width, size.0), spare(height, size.1));
            let shift = |by: i32, scale: f32| (by as f32 * scale).round() as i32;
            (x + shift(own.x - theirs.x, scale.0), y + shift(own.y - theirs.y, scale.1))
        } else {
            self.fit.place(spare(width, image.width() as f32), spare(height, image.height() as f32))
        };
        Fitted { image, x, y }
    }

    fn resized(&self, source: &Image, (width, height): (f32, f32)) -> Image {
        let (width, height) = (round_length(width), round_length(height));
        if self.crisp && width >= source.width() {
            source.resized_crisp(width, height)
        } else {
            source.resized(width, height)
        }
    }

    /// The frames as the glyphs of a font.
    pub(super) fn typeface(&self) -> Typeface {
        self.typeface
            .get_or_init(|| Typeface::new(self.frames.iter().map(RleImage::decompressed)))
            .clone()
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        (self.fit, self.bounds, &self.frames) == (other.fit, other.bounds, &other.frames)
    }
}

impl Fit {
    /// The size at which an image is drawn in a box of size `room`.
    fn size(self, (width, height): (f32, f32), room: (f32, f32)) -> (f32, f32) {
        match self {
            Self::Standing | Self::Centred | Self::Glyphs => {
                let scale = (room.0 / width).min(room.1 / height);
                (width * scale, height * scale)
            }
            Self::Platform | Self::Ground => {
                (room.0, (height * room.0 / width).min(room.1 * MAX_PLATFORM_HEIGHT))
            }
            Self::Filling => room,
            Self::Layer => (width * room.1 / height, room.1),
        }
    }

    /// The offset of an image in a box that is larger than it by the given amounts.
    fn place(self, spare_width: i32, spare_height: i32) -> (i32, i32) {
        let y = match self {
            Self::Standing | Self::Layer => spare_height,
            Self::Platform | Self::Ground => 0,
            Self::Centred | Self::Filling | Self::Glyphs => spare_height / 2,
        };
        (spare_width / 2, y)
    }
}

impl SourceFrame {
    /// The frame's top left, relative to the anchor that aligns frames of different sizes. For
    /// `Fit::Standing`, say, the anchor is the middle of the bottom edge.
    fn origin(&self, fit: Fit) -> (i32, i32) {
        fit.place(-self.area.width, -self.area.height)
    }

    /// The bytes of one row of the area.
    fn row(&self, y: i32) -> &[[u8; 4]] {
        let start = (self.area.y + y) as usize * self.image.width() as usize;
        &self.image.as_chunks().0[start + self.area.x as usize..][..self.area.width as usize]
    }

    fn pixels(&self) -> impl Iterator<Item = &[u8; 4]> {
        (0..self.area.height).flat_map(|y| self.row(y))
    }

    /// The bounds of the visible pixels, relative to the anchor, after mirroring to face right.
    /// Glyphs and layers keep their whole cell.
    fn aligned_bounds(&self, fit: Fit) -> Option<Rect> {
        let (x, y) = self.origin(fit);
        let Rect { width, height, .. } = self.area;
        if matches!(fit, Fit::Glyphs | Fit::Layer) {
            return Some(Rect::new(x, y, width, height));
        }
        let noise = noise_alpha(self.pixels());
        let visible = |pixel: &[u8; 4]| pixel[3] > noise;
        let spans = (0..height).filter_map(|row| {
            let first = self.row(row).iter().position(visible)? as i32;
            let end = self.row(row).iter().rposition(visible)? as i32 + 1;
            let left = if self.facing == DrawnFacing::Left { width - end } else { first };
            Some(Rect::new(x + left, y + row, end - first, 1))
        });
        spans.reduce(union)
    }

    /// Copies `window`, which is relative to the anchor, and tiles it `repeats` times horizontally.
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
        let spans_picture = part == window && window.width as u32 == self.image.width();
        if spans_picture && self.facing == DrawnFacing::Right && repeats == 1 {
            // The window is contiguous in the file, as in all the built-in art, so skip the copy.
            let start = (self.area.y + window.y - y) as usize * width as usize * 4;
            return from_rgba(width, height, &self.image.as_raw()[start..]);
        }

        let mut pixels = vec![[0; 4]; (window.width * repeats * window.height) as usize];
        let mut row = Vec::new();
        for line in (part.y..part.bottom()).filter(|_| !part.is_empty()) {
            self.row(line - y).clone_into(&mut row);
            if self.facing == DrawnFacing::Left {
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

/// The size at which frames are stored, given [`MAX_SCALE`] and [`MAX_PIXELS`].
fn size_to_keep(slot: Slot, (width, height): (u32, u32), frames: usize) -> (u32, u32) {
    let (width, height) = (width as f32, height as f32);
    let room = (slot.size().0 as f32 * MAX_SCALE, slot.size().1 as f32 * MAX_SCALE);
    let (max_width, max_height) = slot.fit().size((width, height), room);
    let (width, height) = (width.min(max_width), height.min(max_height));
    let shrink = (MAX_PIXELS / (width * height * frames as f32)).sqrt().min(1.0);
    (round_length(width * shrink), round_length(height * shrink))
}

/// How many times a tile goes across its slot's box when it is about as high as the box.
fn tiles_across(slot: Slot, tile: Rect) -> i32 {
    let (width, height) = slot.size();
    let fitting = width as i32 * tile.height / (height as i32 * tile.width);
    fitting.min(MAX_PIXELS as i32 / (tile.width * tile.height)).max(1)
}

/// Guesses yes for art that is tiny, or that has few colours and few levels of alpha.
fn is_pixel_art(frame: &SourceFrame, trimmed: Rect) -> bool {
    let (mut colors, mut alphas) = (HashSet::new(), HashSet::new());
    let mut last = [0; 4];
    let mut is_simple = |&pixel: &[u8; 4]| {
        if pixel[3] > 0 && pixel != last {
            colors.insert(pixel);
            alphas.insert(pixel[3]);
            last = pixel;
        }
        colors.len() <= 256 && alphas.len() <= 8
    };
    trimmed.width.max(trimmed.height) <= 32 || frame.pixels().all(&mut is_simple)
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

/// Rounds to a whole number of pixels that is a valid, non-empty image side.
fn round_length(length: f32) -> u32 {
    (length.round() as u32).clamp(1, MAX_SIDE)
}
