//! Draws sprites at whole-pixel positions. The kernel here is for sprites stored as [`Spans`].

use super::dense::DenseBlit;
use super::small::SmallBlit;
use super::spans::{ColorRun, Spans, Strip, Strips};
use super::sprite::Texels;
use super::surface::{ROWS_AHEAD, Surface, lanes_among, vectors};
use super::texel::{BlendMode, TRANSPARENT_TEXEL, Tint, Tinted, Untinted};
use super::vector::{CacheLine, Kernel, MAX_LANES, Vector, prefetch};
use super::{Canvas, Color, Rect, Sprite};
use std::ops::Range;

impl Canvas {
    /// Draws a sprite with its top left corner at (`x`, `y`).
    #[inline]
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.blit_with(sprite, x, y, Untinted);
    }

    /// As [`blit`](Self::blit), with the sprite's colours and alpha multiplied by the tint's.
    pub fn blit_tinted(&mut self, sprite: &Sprite, x: i32, y: i32, tint: Color) {
        match tint {
            Color::WHITE => self.blit(sprite, x, y),
            _ => self.blit_with(sprite, x, y, Tinted::new(tint)),
        }
    }

    #[inline]
    fn blit_with(&mut self, sprite: &Sprite, x: i32, y: i32, tint: impl Tint) {
        let dest = sprite.bounds_at(x, y);
        match &sprite.texels {
            Texels::Small(rows) => self.draw(dest, SmallBlit { rows, dest, tint }),
            &Texels::Dense(ref rows, mode) => self.draw(dest, DenseBlit { rows, mode, dest, tint }),
            Texels::Spans(spans) => self.draw(dest, SpanBlit { spans, dest, tint }),
        }
    }
}

struct SpanBlit<'a, T> {
    spans: &'a Spans,
    /// Where the sprite's trimmed rectangle goes on the canvas, before clipping.
    dest: Rect,
    tint: T,
}

impl<T: Tint> Kernel<Surface<'_>> for SpanBlit<'_, T> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let Spans { runs, opaque, blended, .. } = self.spans;
        let area = surface.area;
        self.paint_strips::<V>(&mut surface, blended, BlendMode::SourceOver);
        self.paint_strips::<V>(&mut surface, opaque, BlendMode::Copy);
        if !runs.all.is_empty() {
            for run in &runs.all[runs.in_rows(self.rows(area))] {
                self.paint_run::<V>(&mut surface, run);
            }
        }
    }
}

impl<T: Tint> SpanBlit<'_, T> {
    /// The rows of `area`, counted from the top of the trimmed sprite.
    #[inline(always)]
    fn rows(&self, area: Rect) -> Range<usize> {
        let top = (area.y - self.dest.y) as usize;
        top..top + area.height as usize
    }

    #[inline(always)]
    fn paint_run<V: Vector>(&self, surface: &mut Surface, run: &ColorRun) {
        let (Rect { x, y, .. }, area) = (self.dest, surface.area);
        let columns = area.x.max(x + run.columns.start)..area.right().min(x + run.columns.end);
        let texels = V::splat(run.texel);
        if run.texel & TRANSPARENT_TEXEL == 0 {
            surface.paint(
                y + run.y,
                columns,
                #[inline(always)]
                |_, old| self.tint.over_opaque(texels, old),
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
    fn paint_strips<V: Vector>(&self, surface: &mut Surface, strips: &Strips, mode: BlendMode) {
        if strips.texels.is_empty() {
            return;
        }
        let Surface { stride, area, .. } = *surface;
        let shown = strips.list.in_rows(self.rows(area));
        let factors = match mode {
            BlendMode::SourceOver if T::USES_FACTORS => self.spans.factors(),
            // These are never read.
            _ => &strips.texels,
        };
        let texels = strips.texels[shown.clone()].iter().zip(&factors[shown.clone()]);
        let strips = strips.list.all[shown].iter().zip(texels);
        let corner = surface.index(self.dest.x, self.dest.y);
        let canvas = &mut *surface.pixels;
        // Truncated to 32 bits, so the compiler knows that `index + MAX_LANES` can't overflow.
        let index = |strip: &Strip| {
            corner.wrapping_add(strip.y as usize * stride + strip.x as usize) as u32 as usize
        };
        let whole = |strip: &Strip| match mode {
            BlendMode::Copy => strip.lanes,
            BlendMode::SourceOver => !0,
        };
        let painter =
            StripPainter { mode, tint: self.tint, ahead: ROWS_AHEAD * stride + MAX_LANES / 2 };
        if area.width == self.dest.width {
            for (strip, texels) in strips {
                painter.paint::<V>(texels, canvas, index(strip), whole(strip));
            }
            return;
        }
        let (left, right) = (area.x - self.dest.x, area.x - self.dest.x + area.width);
        for (strip, texels) in strips {
            if left <= strip.x && strip.x <= right - MAX_LANES as i32 {
                painter.paint::<V>(texels, canvas, index(strip), whole(strip));
            } else if left - (MAX_LANES as i32) < strip.x && strip.x < right {
                let lanes = strip.lanes & lanes_among(strip.x, left..right);
                painter.paint::<V>(texels, canvas, index(strip), lanes);
            }
        }
    }
}

struct StripPainter<T> {
    mode: BlendMode,
    tint: T,
    /// The prefetch distance on the canvas, in pixels.
    ahead: usize,
}

impl<T: Tint> StripPainter<T> {
    /// Paints those of a strip's texels whose bit is set in `lanes`.
    #[inline(always)]
    fn paint<V: Vector>(
        &self,
        (CacheLine(texels), CacheLine(factors)): (&CacheLine, &CacheLine),
        canvas: &mut [u32],
        index: usize,
        lanes: u32,
    ) {
        let pixels = &mut canvas[index..index + MAX_LANES];
        prefetch(pixels, self.ahead);
        for lane in vectors::<V>() {
            let (texels, pixels) = (V::load(&texels[lane..]), &mut pixels[lane..]);
            let painted = match self.mode {
                BlendMode::Copy => self.tint.over_opaque(texels, V::load(pixels)),
                BlendMode::SourceOver => {
                    self.tint.over_with_factors(texels, V::load(&factors[lane..]), V::load(pixels))
                }
            };
            painted.store_lanes(pixels, lanes >> lane);
        }
    }
}
