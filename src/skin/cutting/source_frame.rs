//! A frame as it lies in a decoded file, and how it lines up with the other frames.

use crate::gfx::Rect;
use crate::skin::Fit;
use crate::skin::loading::noise_alpha;
use crate::skin::names::DrawnFacing;
use image::RgbaImage;
use std::rc::Rc;

/// One frame, as a rectangle of a decoded file.
pub struct SourceFrame {
    pub image: Rc<RgbaImage>,
    pub area: Rect,
    pub facing: DrawnFacing,
    /// How long it shows for, if its file says.
    pub milliseconds: Option<f32>,
}

impl SourceFrame {
    /// The frame's top left, relative to the anchor that aligns frames of different sizes. For
    /// `Fit::Standing`, say, the anchor is the middle of the bottom edge.
    fn origin(&self, fit: Fit) -> (i32, i32) {
        fit.place(-self.area.width, -self.area.height)
    }

    /// The bytes of one row of the area.
    pub fn row(&self, y: i32) -> &[[u8; 4]] {
        let start = (self.area.y + y) as usize * self.image.width() as usize;
        &self.image.as_chunks().0[start + self.area.x as usize..][..self.area.width as usize]
    }

    pub fn pixels(&self) -> impl Iterator<Item = &[u8; 4]> {
        (0..self.area.height).flat_map(|y| self.row(y))
    }

    /// The bounds of the visible pixels, relative to the anchor, after mirroring to face right.
    /// Glyphs, layers and skies keep their whole cell.
    pub fn aligned_bounds(&self, fit: Fit) -> Option<Rect> {
        let (x, y) = self.origin(fit);
        let Rect { width, height, .. } = self.area;
        if matches!(fit, Fit::Glyphs | Fit::Layer | Fit::Cover) {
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
    pub fn cut_out<T>(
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

pub fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}
