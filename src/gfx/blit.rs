//! Sprites at whole pixels.

use super::pieces::{Pieces, Run, Strip, Strips};
use super::small::Small;
use super::sprite::Texels;
use super::surface::{PAGE, ROWS_AHEAD, Surface, lanes_among};
use super::texel::{CLEAR_TEXEL, Tint, Tinted, Untinted};
use super::vector::{Kernel, Line, Vector, WIDEST, prefetch};
use super::veil::Veil;
use super::{Canvas, Color, Rect, Sprite};
use std::ops::Range;

impl Canvas {
    /// Draws a sprite with its top left corner at (`x`, `y`).
    #[inline]
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.blit_with(sprite, x, y, Untinted);
    }

    /// Draws a sprite with its colours and alpha multiplied by the tint's.
    pub(crate) fn blit_tinted(&mut self, sprite: &Sprite, x: i32, y: i32, tint: Color) {
        match tint {
            Color::WHITE => self.blit(sprite, x, y),
            _ => self.blit_with(sprite, x, y, Tinted::new(tint)),
        }
    }

    #[inline]
    fn blit_with(&mut self, sprite: &Sprite, x: i32, y: i32, tint: impl Tint) {
        // A place that wraps round is as far out of sight as before.
        let (x, y) = (x.wrapping_add(sprite.ink.x), y.wrapping_add(sprite.ink.y));
        let ink = Rect { x, y, ..sprite.ink };
        match &sprite.texels {
            Texels::Small(rows) => self.draw(ink, Small { rows, ink, tint }),
            Texels::Veil(rows) => self.draw(ink, Veil { rows, ink, tint }),
            Texels::Pieces(pieces) => self.draw(ink, Blit { pieces, ink, tint }),
        }
    }
}

struct Blit<'a, T> {
    pieces: &'a Pieces,
    /// On the canvas.
    ink: Rect,
    tint: T,
}

impl<T: Tint> Kernel<Surface<'_>> for Blit<'_, T> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let Pieces { runs, solid, soft } = self.pieces;
        let area = surface.area;
        self.paint_strips::<V>(&mut surface, soft, Method::Blend);
        self.paint_strips::<V>(&mut surface, solid, Method::Cover);
        if !runs.all.is_empty() {
            for run in &runs.all[runs.in_rows(self.rows(area))] {
                self.paint_run::<V>(&mut surface, run);
            }
        }
    }
}

impl<T: Tint> Blit<'_, T> {
    /// Those of the ink's rows that are in `area`.
    #[inline(always)]
    fn rows(&self, area: Rect) -> Range<usize> {
        let top = (area.y - self.ink.y) as usize;
        top..top + area.height as usize
    }

    #[inline(always)]
    fn paint_run<V: Vector>(&self, surface: &mut Surface, run: &Run) {
        let (Rect { x, y, .. }, area) = (self.ink, surface.area);
        let columns = area.x.max(x + run.columns.start)..area.right().min(x + run.columns.end);
        let texels = V::splat(run.texel);
        if run.texel & CLEAR_TEXEL == 0 {
            surface.paint(
                y + run.y,
                columns,
                #[inline(always)]
                |_, old| self.tint.cover(texels, old),
            );
        } else {
            surface.paint(
                y + run.y,
                columns,
                #[inline(always)]
                |_, old| self.tint.over(texels, old),
            );
        }
    }

    #[inline(always)]
    fn paint_strips<V: Vector>(&self, surface: &mut Surface, strips: &Strips, method: Method) {
        if strips.texels.is_empty() {
            return;
        }
        let Surface { stride, area, .. } = *surface;
        let shown = strips.list.in_rows(self.rows(area));
        let strips = strips.list.all[shown.clone()].iter().zip(&strips.texels[shown]);
        let corner = surface.index(self.ink.x, self.ink.y);
        let canvas = &mut *surface.pixels;
        // As 32 bits, it can't overflow in the check of its bounds.
        let index = |strip: &Strip| {
            corner.wrapping_add(strip.y as usize * stride + strip.x as usize) as u32 as usize
        };
        let whole = |strip: &Strip| match method {
            Method::Cover => strip.lanes,
            Method::Blend => !0,
        };
        let brush = Brush { method, tint: self.tint, ahead: ROWS_AHEAD * stride + WIDEST / 2 };
        if area.width == self.ink.width {
            for (strip, texels) in strips {
                brush.paint::<V>(texels, canvas, index(strip), whole(strip));
            }
            return;
        }
        let (left, right) = (area.x - self.ink.x, area.x - self.ink.x + area.width);
        for (strip, texels) in strips {
            if left <= strip.x && strip.x <= right - WIDEST as i32 {
                brush.paint::<V>(texels, canvas, index(strip), whole(strip));
            } else if left - (WIDEST as i32) < strip.x && strip.x < right {
                let lanes = strip.lanes & lanes_among(strip.x, left..right);
                brush.paint::<V>(texels, canvas, index(strip), lanes);
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Method {
    Cover,
    Blend,
}

struct Brush<T> {
    method: Method,
    tint: T,
    /// How far on from a strip the canvas is fetched.
    ahead: usize,
}

impl<T: Tint> Brush<T> {
    /// Paints those of a strip's texels whose bit is set in `lanes`.
    #[inline(always)]
    fn paint<V: Vector>(&self, Line(texels): &Line, canvas: &mut [u32], index: usize, lanes: u32) {
        let pixels = &mut canvas[index..index + WIDEST];
        prefetch(pixels, self.ahead);
        // A large sprite is mostly solid, and leaves the caches between two frames.
        if let Method::Cover = self.method {
            prefetch(texels, PAGE);
        }
        for lane in (0..WIDEST / V::LANES).map(|vector| vector * V::LANES) {
            let (texels, pixels) = (V::load(&texels[lane..]), &mut pixels[lane..]);
            let painted = match self.method {
                Method::Cover => self.tint.cover(texels, V::load(pixels)),
                Method::Blend => self.tint.over(texels, V::load(pixels)),
            };
            painted.store_lanes(pixels, lanes >> lane);
        }
    }
}
