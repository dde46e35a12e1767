//! Blending and tinting. A sprite's pixels are stored as *texels*: premultiplied, with the alpha
//! inverted. The top byte is then how much of the canvas shows through, which saves a subtraction
//! in every blend.

use super::vector::{AlphaByte, CacheLine, MAX_LANES, Multiplier, Vector, lane_factors};
use super::{Color, Pixel};

pub const TRANSPARENT_TEXEL: u32 = 0xff00_0000;

/// The first `MAX_LANES` pixels as texels, padded with transparent ones.
pub fn line(pixels: &[Pixel]) -> CacheLine {
    let mut texels = [TRANSPARENT_TEXEL; MAX_LANES];
    texels.iter_mut().zip(pixels).for_each(|(texel, pixel)| *texel ^= pixel.0);
    CacheLine(texels)
}

/// Each texel's [`lane_factors`], with which x86 blends in about half the instructions.
pub fn factors(CacheLine(texels): &CacheLine) -> CacheLine {
    CacheLine(texels.map(lane_factors))
}

#[derive(Clone, Copy, Debug)]
pub enum BlendMode {
    /// For texels that are all opaque.
    Copy,
    SourceOver,
}

/// How texels are coloured as they are blended. It is a trait so that untinted blits pay nothing.
pub trait Tint: Copy {
    /// Whether `over_with_factors` reads the factors.
    const USES_FACTORS: bool = false;

    /// Tints the texels, and blends them source-over onto the canvas's `old` pixels.
    fn over<V: Vector>(self, texels: V, old: V) -> V;
    /// As `over`, for texels that are all opaque.
    fn over_opaque<V: Vector>(self, texels: V, old: V) -> V;

    /// As `over`, given the texels' [`factors`].
    #[inline(always)]
    fn over_with_factors<V: Vector>(self, texels: V, _factors: V, old: V) -> V {
        self.over(texels, old)
    }
}

#[derive(Clone, Copy)]
pub struct Untinted;

impl Tint for Untinted {
    const USES_FACTORS: bool = true;

    #[inline(always)]
    fn over<V: Vector>(self, texels: V, old: V) -> V {
        added(texels, V::splat(0).lerp(old, texels, AlphaByte::Highest))
    }

    #[inline(always)]
    fn over_opaque<V: Vector>(self, texels: V, _old: V) -> V {
        texels
    }

    #[inline(always)]
    fn over_with_factors<V: Vector>(self, texels: V, factors: V, old: V) -> V {
        added(texels, old.multiplied(Multiplier::of_lanes(texels, factors)))
    }
}

#[derive(Clone, Copy)]
pub struct Tinted {
    color: Pixel,
    of_texels: Multiplier<u32>,
    /// `255 − the tint's alpha`: how much of the canvas shows through an opaque texel.
    of_canvas: Multiplier<u32>,
}

impl Tinted {
    #[inline]
    pub fn new(tint: Color) -> Self {
        let (color, showing) = (Pixel::from(tint), u32::from_ne_bytes([!tint.a; 4]));
        Self { color, of_texels: Multiplier::new(color.0), of_canvas: Multiplier::new(showing) }
    }
}

impl Tint for Tinted {
    #[inline(always)]
    fn over<V: Vector>(self, texels: V, old: V) -> V {
        // The canvas shows through by (1 − tint alpha) + tint alpha × (1 − texel alpha).
        let showing = V::splat(!self.color.0 & TRANSPARENT_TEXEL);
        Untinted.over(texels.multiplied(self.of_texels.splat()).add(showing), old)
    }

    #[inline(always)]
    fn over_opaque<V: Vector>(self, texels: V, old: V) -> V {
        let tinted = texels.multiplied(self.of_texels.splat());
        if self.color.alpha() == u8::MAX {
            tinted
        } else {
            tinted.add(old.multiplied(self.of_canvas.splat()))
        }
    }
}

/// Adds texels to the part of the canvas that shows through them, and zeroes the top byte.
#[inline(always)]
fn added<V: Vector>(texels: V, showing: V) -> V {
    showing.add(texels).and(V::splat(!TRANSPARENT_TEXEL))
}
