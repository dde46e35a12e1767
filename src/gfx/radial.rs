//! Round shapes.

use super::geometry::touched;
use super::surface::Surface;
use super::vector::{Floats, Kernel, Vector};
use super::{Canvas, Color, Point, Rect};
use std::ops::Range;

impl Canvas {
    /// An anti-aliased disc.
    pub fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        self.draw(self.clip(), Radial::disc(centre, radius, color));
    }

    /// A light that is `color` at its centre, and fades smoothly to nothing at `radius`.
    pub fn glow(&mut self, centre: Point, radius: f32, color: Color) {
        let reach = radius.max(0.0);
        self.draw(
            self.clip(),
            Radial { centre, reach, rim: reach * reach, color, fade: Fade::Cubic },
        );
    }

    /// Fills `area` but for its corners. The radius is at most half the shorter side.
    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        if area.intersect(self.clip()).is_empty() {
            return;
        }
        let Rect { x, y, width, height } = area;
        let radius = radius.max(0.0).min(width.min(height) as f32 / 2.0);
        let corner = (radius.round() as i32).min(width.min(height) / 2);
        let ends = |start: i32, end: i32| {
            [(start, start as f32 + radius), (end - corner, end as f32 - radius)]
        };
        for (top, centre_y) in ends(y, area.bottom()) {
            for (left, centre_x) in ends(x, area.right()) {
                let disc = Radial::disc(Point::new(centre_x, centre_y), radius, color);
                self.draw(Rect::new(left, top, corner, corner), disc);
            }
            self.fill(Rect::new(x + corner, top, width - 2 * corner, corner), color);
        }
        self.fill(Rect::new(x, y + corner, width, height - 2 * corner), color);
    }
}

/// A colour that fades with the square of the distance from a centre, so no pixel takes a root.
#[derive(Clone, Copy)]
pub struct Radial {
    centre: Point,
    /// The distance at which it has faded to nothing.
    reach: f32,
    /// How far below `reach²` the squared distance is when the fading begins.
    rim: f32,
    color: Color,
    fade: Fade,
}

#[derive(Clone, Copy, PartialEq)]
enum Fade {
    Linear,
    Cubic,
}

impl Radial {
    /// Fades over the pixel's width around `radius`. One smaller than a pixel is fainter instead.
    #[inline]
    pub fn disc(centre: Point, radius: f32, color: Color) -> Self {
        let diameter = 2.0 * radius.max(0.0);
        let color = color.faded((diameter * diameter).min(1.0));
        let rim = diameter.max(1.0);
        Self { centre, reach: rim / 2.0 + 0.5, rim, color, fade: Fade::Linear }
    }

    #[inline(always)]
    pub fn rows(&self, within: Range<i32>) -> Range<i32> {
        touched(self.centre.y - self.reach, self.centre.y + self.reach, within)
    }

    /// The square of half its width in row `y`.
    #[inline(always)]
    fn room(&self, y: i32) -> f32 {
        let down = y as f32 + 0.5 - self.centre.y;
        self.reach * self.reach - down * down
    }

    /// Paints it over the pixels from (`x`, `y`) rightwards.
    #[inline(always)]
    pub fn over<V: Vector>(&self, x: i32, y: i32, old: V) -> V {
        let across = Floats::<V>::centres(x) - Floats::splat(self.centre.x);
        let depth = Floats::splat(self.room(y)) - across * across;
        let mut cover = (depth * Floats::splat(1.0 / self.rim)).clamp(1.0);
        if self.fade == Fade::Cubic {
            cover = cover * cover * cover;
        }
        let alpha = cover * Floats::splat(self.color.a.into()) + Floats::splat(0.5);
        old.mix(V::splat(self.color.rgb()), alpha.truncate().spread(0))
    }
}

impl Kernel for Radial {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        for y in self.rows(surface.area.rows()) {
            let half = self.room(y).sqrt();
            let columns =
                touched(self.centre.x - half, self.centre.x + half, surface.area.columns());
            surface.paint(
                y,
                columns,
                #[inline(always)]
                |x, old: V| self.over(x, y, old),
            );
        }
    }
}
