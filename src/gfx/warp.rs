//! Sprites stretched, turned, or placed between pixels.

use super::blit::{over, tinted};
use super::geometry::touched;
use super::sprite::stride;
use super::surface::Surface;
use super::vector::{Byte, Floats, Kernel, Vector};
use super::{Canvas, Color, Point, Sprite};
use crate::math::Angle;
use std::ops::Range;

/// Where a sprite goes: stretched and then turned about its `pivot`, which lands on `at`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warp {
    /// In the sprite.
    pub pivot: Point,
    /// On the canvas.
    pub at: Point,
    /// Factors along the sprite's own axes. A negative one mirrors.
    pub stretch: Point,
    pub turn: Angle,
}

impl Canvas {
    /// Draws a tinted sprite through a warp, filtered bilinearly. Much below half size it shimmers.
    pub(crate) fn blit_warped(&mut self, sprite: &Sprite, warp: Warp, tint: Color) {
        let Warp { pivot, at, stretch, turn } = warp;
        let (sin, cos) = (turn.sin().to_f32(), turn.cos().to_f32());
        let ink = sprite.ink;
        let across = Coordinate::new(cos, sin, stretch.x, pivot.x - ink.x as f32, ink.width);
        let down = Coordinate::new(-sin, cos, stretch.y, pivot.y - ink.y as f32, ink.height);
        if ink.is_empty() || ![across, down].iter().all(Coordinate::is_finite) {
            return;
        }
        let [left, right] = across.ends().map(|end| end * stretch.x * sin);
        let [top, bottom] = down.ends().map(|end| end * stretch.y * cos);
        let highest = at.y + left.min(right) + top.min(bottom);
        let lowest = at.y + left.max(right) + top.max(bottom);
        let rows = touched(highest..lowest, self.clip().rows());
        self.draw(self.clip(), Warped { sprite, at, across, down, rows, tint });
    }
}

/// Steps of a coordinate in each of the sprite's pixels, so that its low byte is the filter's share.
const STEPS: f32 = 256.0;

/// One of the sprite's coordinates, as it varies over the canvas.
///
/// It runs from 0, in the middle of the clear pixel before the ink, to `limit` in the one after.
#[derive(Clone, Copy)]
struct Coordinate {
    at_pivot: f32,
    per_column: f32,
    per_row: f32,
    limit: f32,
}

impl Coordinate {
    fn new(per_column: f32, per_row: f32, stretch: f32, pivot: f32, size: i32) -> Self {
        Self {
            at_pivot: (pivot + 0.5) * STEPS,
            per_column: per_column / stretch * STEPS,
            per_row: per_row / stretch * STEPS,
            limit: (size + 1) as f32 * STEPS,
        }
    }

    fn is_finite(&self) -> bool {
        (self.at_pivot + self.per_column + self.per_row).is_finite()
    }

    /// How far its two ends are from the pivot, in the sprite's pixels.
    fn ends(&self) -> [f32; 2] {
        [0.0, self.limit].map(|end| (end - self.at_pivot) / STEPS)
    }

    /// Its value in row `y`, in line with `at`.
    #[inline(always)]
    fn in_row(&self, y: i32, at: Point) -> f32 {
        self.at_pivot + (y as f32 + 0.5 - at.y) * self.per_row
    }

    /// The columns of row `y` in which it is between its ends.
    #[inline(always)]
    fn columns(&self, y: i32, at: Point, within: Range<i32>) -> Range<i32> {
        let start = self.in_row(y, at);
        let (from, to) = (-start / self.per_column, (self.limit - start) / self.per_column);
        touched(at.x + from.min(to)..at.x + from.max(to), within)
    }

    /// Its values in the pixels of row `y` whose centres are at `x`.
    #[inline(always)]
    fn values<V: Vector>(&self, x: Floats<V>, y: i32, at: Point) -> V {
        let along = (x - Floats::splat(at.x)) * Floats::splat(self.per_column);
        (along + Floats::splat(self.in_row(y, at))).clamp(self.limit).round()
    }
}

struct Warped<'a> {
    sprite: &'a Sprite,
    at: Point,
    across: Coordinate,
    down: Coordinate,
    rows: Range<i32>,
    tint: Color,
}

impl Kernel<Surface<'_>> for Warped<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let Self { sprite, at, across, down, rows, tint } = self;
        let row_length = V::splat(stride(sprite.ink) as u32);
        let (texels, stride) = (sprite.texels(), stride(sprite.ink));
        for y in rows {
            let columns = down.columns(y, at, across.columns(y, at, surface.area.columns()));
            surface.paint(
                y,
                columns,
                #[inline(always)]
                |_, x| {
                    let (u, v): (V, V) = (across.values(x, y, at), down.values(x, y, at));
                    let index = v.shift_right(8).mul(row_length).add(u.shift_right(8));
                    (u, v, index.gather_blocks(texels, stride))
                },
                #[inline(always)]
                |(u, v, [a, b, c, d]), old| {
                    let source =
                        a.mix(b, u, Byte::Lowest).mix(c.mix(d, u, Byte::Lowest), v, Byte::Lowest);
                    over(if tint == Color::WHITE { source } else { tinted(source, tint) }, old)
                },
            );
        }
    }
}
