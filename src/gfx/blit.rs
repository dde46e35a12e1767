//! Sprites at whole pixels.

use super::sprite::{CLEAR_TEXEL, Strip, Strips, stride};
use super::surface::{ROWS_AHEAD, Surface, lanes_among};
use super::vector::{Byte, Kernel, Vector, WIDEST};
use super::{Canvas, Color, Pixel, Rect, Sprite};

/// A blit of no more rows than this is over before fetching ahead pays, so it fetches them all first.
const SHORT: i32 = 24;

impl Canvas {
    /// Draws a sprite with its top left corner at (`x`, `y`).
    #[inline]
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.blit_tinted(sprite, x, y, Color::WHITE);
    }

    /// Draws a sprite with its colours and alpha multiplied by the tint's.
    #[inline]
    pub(crate) fn blit_tinted(&mut self, sprite: &Sprite, x: i32, y: i32, tint: Color) {
        let (x, y) = (x.saturating_add(sprite.ink.x), y.saturating_add(sprite.ink.y));
        let (area, blit) = (Rect { x, y, ..sprite.ink }, Blit { sprite, x, y, tint });
        if sprite.is_veil() && tint == Color::WHITE {
            self.draw(area, ByRows(blit));
        } else {
            self.draw(area, blit);
        }
    }
}

/// Texels laid over a canvas's pixels.
#[inline(always)]
pub fn over<V: Vector>(texels: V, old: V) -> V {
    V::splat(0).mix(old, texels, Byte::Highest).add(texels).and(V::splat(!CLEAR_TEXEL))
}

#[inline(always)]
pub fn tinted<V: Vector>(texels: V, tint: Color) -> V {
    V::splat(CLEAR_TEXEL).mix(texels, V::splat(Pixel::from(tint).0), Byte::Own)
}

struct Blit<'a> {
    sprite: &'a Sprite,
    /// The corner of the sprite's ink.
    x: i32,
    y: i32,
    tint: Color,
}

impl Kernel<Surface<'_>> for Blit<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let Sprite { solid, soft, .. } = self.sprite;
        let area = surface.area;
        if area.height <= SHORT {
            let first = surface.index(area.x, area.y);
            for start in (0..area.height as usize).map(|row| first + row * surface.stride) {
                V::prefetch(surface.pixels, start);
                V::prefetch(surface.pixels, start + WIDEST - 1);
            }
        }
        if self.tint == Color::WHITE {
            self.paint::<V>(&mut surface, soft, Method::Blend);
            self.paint::<V>(&mut surface, solid, Method::Copy);
        } else if self.tint.a == u8::MAX {
            self.paint::<V>(&mut surface, soft, Method::TintAndBlend(self.tint));
            self.paint::<V>(&mut surface, solid, Method::TintAndCopy(self.tint));
        } else {
            for strips in [soft, solid] {
                self.paint::<V>(&mut surface, strips, Method::TintAndBlend(self.tint));
            }
        }
    }
}

impl Blit<'_> {
    #[inline(always)]
    fn paint<V: Vector>(&self, surface: &mut Surface, strips: &Strips, method: Method) {
        if strips.is_empty() {
            return;
        }
        let Surface { stride, area, .. } = *surface;
        let top = (area.y - self.y) as usize;
        let strips = strips.in_rows(top..top + area.height as usize);
        let corner = surface.index(self.x, self.y);
        let ahead = if area.height <= SHORT { 0 } else { ROWS_AHEAD * stride + WIDEST / 2 };
        let canvas = &mut *surface.pixels;
        // As 32 bits, it can't overflow in the check of its bounds.
        let index = |strip: &Strip| {
            corner.wrapping_add(strip.y as usize * stride + strip.x as usize) as u32 as usize
        };
        let whole = |strip: &Strip| match method {
            Method::Copy | Method::TintAndCopy(_) => strip.lanes,
            Method::Blend | Method::TintAndBlend(_) => !0,
        };
        if area.width == self.sprite.ink.width {
            for (strip, texels) in strips {
                method.apply::<V>(texels, canvas, index(strip), whole(strip), ahead);
            }
            return;
        }
        let (left, right) = (area.x - self.x, area.x - self.x + area.width);
        for (strip, texels) in strips {
            if left <= strip.x && strip.x <= right - WIDEST as i32 {
                method.apply::<V>(texels, canvas, index(strip), whole(strip), ahead);
            } else if left - (WIDEST as i32) < strip.x && strip.x < right {
                let lanes = strip.lanes & lanes_among(strip.x, left..right);
                method.apply::<V>(texels, canvas, index(strip), lanes, ahead);
            }
        }
    }
}

/// An untinted blit in vectors that line up with the canvas's cache lines, as strips don't.
struct ByRows<'a>(Blit<'a>);

impl Kernel<Surface<'_>> for ByRows<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, mut surface: Surface) {
        let Blit { sprite, x, y, .. } = self.0;
        let (texels, area) = (sprite.texels(), surface.area);
        for row in area.rows() {
            // Lanes left of the ink read the row above, and aren't stored.
            let start = (row - y + 1) as usize * stride(sprite.ink) + 1;
            surface.paint(
                row,
                area.columns(),
                #[inline(always)]
                |column, _| V::load(&texels[start.wrapping_add_signed((column - x) as isize)..]),
                #[inline(always)]
                |texels, old| over(texels, old),
            );
        }
    }
}

#[derive(Clone, Copy)]
enum Method {
    Copy,
    Blend,
    TintAndCopy(Color),
    TintAndBlend(Color),
}

impl Method {
    /// Paints those of a strip's texels whose bit is set in `lanes`.
    #[inline(always)]
    fn apply<V: Vector>(
        self,
        texels: &[u32; WIDEST],
        canvas: &mut [u32],
        index: usize,
        lanes: u32,
        ahead: usize,
    ) {
        let pixels = &mut canvas[index..index + WIDEST];
        V::prefetch(pixels, ahead);
        for lane in (0..WIDEST / V::LANES).map(|vector| vector * V::LANES) {
            let (texels, pixels) = (V::load(&texels[lane..]), &mut pixels[lane..]);
            let painted = match self {
                Self::Copy => texels,
                Self::Blend => over(texels, V::load(pixels)),
                Self::TintAndCopy(tint) => tinted(texels, tint),
                Self::TintAndBlend(tint) => over(tinted(texels, tint), V::load(pixels)),
            };
            painted.store_lanes(pixels, lanes >> lane);
        }
    }
}
