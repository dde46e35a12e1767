//! Sprites stretched, rotated, or placed between pixels.

use super::geometry::touched;
use super::sprite::stride;
use super::surface::Surface;
use super::texel::{Tint, Tinted, Untinted};
use super::tile::{BAND, bands, tiles};
use super::vector::{BilinearTaps, Floats, Kernel, MAX_LANES, Vector, prefetch};
use super::{Canvas, Color, Point, Rect, Sprite};
use crate::math::{Angle, Fixed};
use std::array::from_fn;
use std::ops::Range;

/// The transform for [`Canvas::blit_warped`]: the sprite is stretched and then rotated about its
/// `pivot`, which is drawn at `at`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Warp {
    /// In the sprite's pixels, from its top left corner.
    pub pivot: Point,
    /// Where the pivot goes on the canvas. It may be between pixels.
    pub at: Point,
    /// Scale factors along the sprite's own axes. A negative one mirrors.
    pub stretch: Point,
    /// Clockwise.
    pub rotation: Angle,
}

impl Warp {
    /// Puts the middle of `sprite` on `at`, neither stretched nor rotated.
    pub fn centred(sprite: &Sprite, at: Point) -> Self {
        let pivot = Point::new(sprite.width() as f32 / 2.0, sprite.height() as f32 / 2.0);
        Self { pivot, at, stretch: Point::new(1.0, 1.0), rotation: Angle::ZERO }
    }

    /// The warp with its stretch multiplied by `x` and `y`. A negative factor mirrors.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        Self { stretch: Point::new(self.stretch.x * x, self.stretch.y * y), ..self }
    }

    /// The warp turned clockwise by `degrees` more.
    pub fn rotated(self, degrees: f32) -> Self {
        let degrees = Fixed::ratio((degrees % 360.0 * 65_536.0) as i64, 65_536);
        Self { rotation: self.rotation + Angle::from_degrees(degrees), ..self }
    }

    /// Holds every pixel that the warped sprite changes.
    pub(super) fn bounds(self, sprite: &Sprite) -> Rect {
        let (Self { pivot, at, stretch, rotation }, visible) = (self, sprite.visible);
        let (sin, cos) = (rotation.sin().to_f32(), rotation.cos().to_f32());
        // Filtering reaches half a texel past each edge.
        let ends = |texels: Range<i32>, pivot: f32, stretch: f32| {
            [texels.start as f32 - 0.5, texels.end as f32 + 0.5].map(|end| (end - pivot) * stretch)
        };
        let (us, vs) =
            (ends(visible.columns(), pivot.x, stretch.x), ends(visible.rows(), pivot.y, stretch.y));
        let extent = |at: f32, per_u: f32, per_v: f32| {
            let ([a, b], [c, d]) = (us.map(|u| u * per_u), vs.map(|v| v * per_v));
            at + a.min(b) + c.min(d)..at + a.max(b) + c.max(d)
        };
        Rect::touching(extent(at.x, cos, -sin), extent(at.y, sin, cos))
    }
}

impl Canvas {
    /// Draws a sprite stretched, mirrored or rotated, with bilinear filtering. `tint` is as in
    /// [`blit_tinted`](Self::blit_tinted).
    ///
    /// There are no mipmaps, so a sprite shimmers much below half size. Resize its image first.
    pub fn blit_warped(&mut self, sprite: &Sprite, warp: Warp, tint: Color) {
        let Warp { pivot, at, stretch, rotation } = warp;
        let (sin, cos) = (rotation.sin().to_f32(), rotation.cos().to_f32());
        let visible = sprite.visible;
        let u_axis =
            Coordinate::new(cos, sin, stretch.x, pivot.x - visible.x as f32, visible.width);
        let v_axis =
            Coordinate::new(-sin, cos, stretch.y, pivot.y - visible.y as f32, visible.height);
        if visible.is_empty() || ![u_axis, v_axis].iter().all(Coordinate::is_finite) {
            return;
        }
        let tint = (tint != Color::WHITE).then(|| Tinted::new(tint));
        self.draw(warp.bounds(sprite), WarpBlit { sprite, at, u_axis, v_axis, tint });
    }
}

/// Subpixel steps in a texel. With 256, a coordinate's low byte is the bilinear weight.
const STEPS: f32 = 256.0;

/// A texture coordinate (u or v) as a linear function of canvas position, measured in [`STEPS`].
///
/// It is 0 at the centre of the transparent border texel before the sprite's visible part, and
/// `limit` at the centre of the one after.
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

    /// Its value in canvas row `y`, at the x of `at`.
    #[inline(always)]
    fn in_row(&self, y: i32, at: Point) -> f32 {
        self.at_pivot + (y as f32 + 0.5 - at.y) * self.per_row
    }

    /// The canvas columns among `within` where it is between 0 and `limit` in any of `rows`.
    #[inline(always)]
    fn columns(&self, rows: Range<i32>, at: Point, within: Range<i32>) -> Range<i32> {
        let (first, last) = (self.in_row(rows.start, at), self.in_row(rows.end - 1, at));
        let [from, to] =
            [-first.max(last), self.limit - first.min(last)].map(|gap| gap / self.per_column);
        touched(at.x + from.min(to)..at.x + from.max(to), within)
    }

    /// Its clamped values for the pixels whose centres are at `x`, given their row's `in_row`.
    #[inline(always)]
    fn values<V: Vector>(&self, x: Floats<V>, in_row: f32, at: Point) -> V {
        let along = (x - Floats::splat(at.x)) * Floats::splat(self.per_column);
        (along + Floats::splat(in_row)).clamp(self.limit).round()
    }
}

struct WarpBlit<'a> {
    sprite: &'a Sprite,
    at: Point,
    u_axis: Coordinate,
    v_axis: Coordinate,
    tint: Option<Tinted>,
}

impl Kernel<Surface<'_>> for WarpBlit<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let Self { sprite, at, u_axis, v_axis, tint } = self;
        let (texels, row_length) = (sprite.columns(), V::splat(stride(sprite.visible) as u32));
        // The hardware prefetcher can't follow a diagonal path, so prefetch all the texels.
        for line in texels.as_flattened().chunks(MAX_LANES) {
            prefetch(line, 0);
        }
        let mut taps = [BilinearTaps::new(texels, V::splat(0), V::splat(0), V::splat(0)); BAND];
        for rows in bands(surface.area.rows()) {
            let columns = u_axis.columns(rows.clone(), at, surface.area.columns());
            let columns = v_axis.columns(rows.clone(), at, columns);
            let us: [f32; BAND] = from_fn(|row| u_axis.in_row(rows.start + row as i32, at));
            let vs: [f32; BAND] = from_fn(|row| v_axis.in_row(rows.start + row as i32, at));
            for tile in tiles::<V>(columns, rows.start) {
                // Compute the whole tile's indices first: reading one just after storing it would
                // stall.
                let x = Floats::centres(tile.x);
                for (taps, (&u, &v)) in taps.iter_mut().zip(us.iter().zip(&vs)) {
                    let (u, v): (V, V) = (u_axis.values(x, u, at), v_axis.values(x, v, at));
                    let indices = v.shift_right(8).mul(row_length).add(u.shift_right(8));
                    *taps = BilinearTaps::new(texels, indices, u, v);
                }
                surface.prefetch_below(tile);
                surface.paint_tile(
                    tile,
                    &taps[..rows.len()],
                    #[inline(always)]
                    |taps, old| {
                        let texels = taps.filtered();
                        match tint {
                            None => Untinted.over(texels, old),
                            Some(tint) => tint.over(texels, old),
                        }
                    },
                );
            }
        }
    }
}
