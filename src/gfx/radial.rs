//! Discs, glows and rounded rectangles. Alpha is a function of the squared distance from a centre,
//! so no pixel needs a square root.

use super::geometry::touched;
use super::surface::Surface;
use super::tile::{BAND, bands, tiles};
use super::vector::{AlphaByte, Floats, Kernel, Vector};
use super::{Canvas, Color, Point, Rect};
use std::array::from_fn;
use std::ops::Range;

/// A filled circle, for [`Canvas::backdrop`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// On the canvas.
    pub centre: Point,
    /// In pixels.
    pub radius: f32,
    /// A translucent colour is blended.
    pub color: Color,
}

impl Disc {
    /// Holds every pixel of the disc, or of a glow of its size.
    pub(super) fn bounds(self) -> Rect {
        let (Point { x, y }, reach) = (self.centre, self.radius.max(0.5) + 0.5);
        Rect::touching(x - reach..x + reach, y - reach..y + reach)
    }

    /// Its fields as integers, since floats can't be hashed.
    pub(super) fn bits(self) -> ([u32; 2], u32, Color) {
        (self.centre.bits(), self.radius.to_bits(), self.color)
    }
}

impl Canvas {
    /// Draws an anti-aliased filled circle.
    pub fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        self.draw(self.clip(), SmoothDisc::new(Disc { centre, radius, color }));
    }

    /// Draws a radial gradient that is `color` at its centre and fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Point, radius: f32, color: Color) {
        // The kernel divides by the radius to the sixth power, which must be finite and not zero.
        if radius >= 0.5 {
            self.draw(
                self.clip(),
                Glow { circle: Circle { centre, radius: radius.min(1e6) }, color },
            );
        }
    }

    /// Fills a rectangle with anti-aliased round corners. `radius` is clamped to half the shorter
    /// side.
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
                let disc =
                    SmoothDisc::new(Disc { centre: Point::new(centre_x, centre_y), radius, color });
                self.draw(Rect::new(left, top, corner, corner), disc);
            }
            self.fill(Rect::new(x + corner, top, width - 2 * corner, corner), color);
        }
        self.fill(Rect::new(x, y + corner, width, height - 2 * corner), color);
    }
}

#[inline(always)]
fn blend<V: Vector>(old: V, rgb: u32, alphas: Floats<V>) -> V {
    V::splat(rgb).lerp(old, alphas.inverted_alphas(), AlphaByte::Lowest)
}

/// A circle, in which a point's *depth* is `radius² − distance²`: zero on the edge, positive
/// inside.
#[derive(Clone, Copy, Default)]
pub struct Circle {
    pub centre: Point,
    pub radius: f32,
}

impl Circle {
    /// The greatest depth in row `y`.
    #[inline(always)]
    pub fn row_depth(self, y: i32) -> f32 {
        let down = y as f32 + 0.5 - self.centre.y;
        self.radius * self.radius - down * down
    }

    /// The greatest depth in any of `rows`, which must not be empty.
    #[inline(always)]
    pub fn deepest(self, rows: Range<i32>) -> f32 {
        self.row_depth((self.centre.y as i32).clamp(rows.start, rows.end - 1))
    }

    /// The squared horizontal distance to the centre. A pixel's depth is its `row_depth` minus
    /// this.
    #[inline(always)]
    fn dx_squared<V: Vector>(self, x: Floats<V>) -> Floats<V> {
        let across = x - Floats::splat(self.centre.x);
        across * across
    }

    /// The interval of x in which a row is deeper than `depth`.
    #[inline(always)]
    pub fn chord(self, row_depth: f32, depth: f32) -> Range<f32> {
        let half = (row_depth - depth).max(0.0).sqrt();
        self.centre.x - half..self.centre.x + half
    }

    #[inline(always)]
    pub fn rows(self, within: Range<i32>) -> Range<i32> {
        touched(self.centre.y - self.radius..self.centre.y + self.radius, within)
    }

    /// Blends `rgb` into the pixels deeper than `shallowest`, with alpha `alphas(x, row_depth)`.
    #[inline(always)]
    fn paint<V: Vector>(
        self,
        mut surface: Surface,
        rgb: u32,
        shallowest: f32,
        alphas: impl Fn(Floats<V>, f32) -> Floats<V>,
    ) {
        for rows in bands(self.rows(surface.area.rows())) {
            let row_depths: [f32; BAND] = from_fn(|row| self.row_depth(rows.start + row as i32));
            let widest = self.chord(self.deepest(rows.clone()), shallowest);
            for tile in tiles::<V>(touched(widest, surface.area.columns()), rows.start) {
                let x = Floats::centres(tile.x);
                surface.prefetch_below(tile);
                surface.paint_tile(
                    tile,
                    &row_depths[..rows.len()],
                    #[inline(always)]
                    |&row_depth, old| blend(old, rgb, alphas(x, row_depth)),
                );
            }
        }
    }
}

/// An anti-aliased disc. Its alpha is proportional to depth across the one pixel at its edge.
#[derive(Clone, Copy, Default)]
pub struct SmoothDisc {
    /// Half a pixel larger than the disc: the alpha is zero on this circle.
    pub circle: Circle,
    /// The depth from which it has its full alpha.
    pub rim: f32,
    rgb: u32,
    alpha: f32,
    alpha_per_depth: f32,
}

impl SmoothDisc {
    /// A disc smaller than a pixel is drawn a pixel wide, and fainter.
    #[inline]
    pub fn new(Disc { centre, radius, color }: Disc) -> Self {
        let diameter = 2.0 * radius.max(0.0);
        let alpha = f32::from(color.a) * (diameter * diameter).min(1.0);
        let rim = diameter.max(1.0);
        let circle = Circle { centre, radius: rim / 2.0 + 0.5 };
        Self { circle, rim, rgb: color.rgb(), alpha, alpha_per_depth: alpha / rim }
    }

    /// The alpha at a row's deepest point, before it is clamped to the disc's own.
    #[inline(always)]
    pub fn peak(self, row_depth: f32) -> f32 {
        row_depth * self.alpha_per_depth
    }

    #[inline(always)]
    fn alphas<V: Vector>(self, x: Floats<V>, peak: f32) -> Floats<V> {
        let fall = self.circle.dx_squared(x) * Floats::splat(self.alpha_per_depth);
        (Floats::splat(peak) - fall).clamp(self.alpha)
    }

    /// Blends the disc onto pixels of one row. `x` is their centres, and `peak` is that row's.
    #[inline(always)]
    pub fn over<V: Vector>(self, x: Floats<V>, peak: f32, old: V) -> V {
        blend(old, self.rgb, self.alphas(x, peak))
    }

    /// Blends the disc onto pixels that it covers at its full alpha.
    #[inline(always)]
    pub fn fully_over<V: Vector>(self, old: V) -> V {
        blend(old, self.rgb, Floats::splat(self.alpha))
    }
}

impl Kernel<Surface<'_>> for SmoothDisc {
    #[inline(always)]
    fn run<V: Vector>(self, surface: Surface) {
        self.circle.paint::<V>(
            surface,
            self.rgb,
            0.0,
            #[inline(always)]
            |x, row_depth| self.alphas(x, self.peak(row_depth)),
        );
    }
}

/// A circle whose alpha is proportional to the cube of the depth.
struct Glow {
    circle: Circle,
    color: Color,
}

impl Kernel<Surface<'_>> for Glow {
    #[inline(always)]
    fn run<V: Vector>(self, surface: Surface) {
        let deepest = self.circle.radius * self.circle.radius;
        let gain = Floats::splat(f32::from(self.color.a) / (deepest * deepest * deepest));
        // At an eighth of the depth the cube is 1/512, so any alpha rounds to zero.
        self.circle.paint::<V>(
            surface,
            self.color.rgb(),
            deepest / 8.0,
            #[inline(always)]
            |x, row_depth| {
                let depths = (Floats::splat(row_depth) - self.circle.dx_squared(x)).clamp(deepest);
                depths * depths * (depths * gain)
            },
        );
    }
}
