//! Multiplies bytes by alphas that are known in advance. With a precomputed factor, x86 does that
//! in half the instructions of a general `lerp`.

use super::{AlphaByte, Multiplier, Vector};
use crate::gfx::color::lerp_bytes;

/// For each alpha, a factor in 32,768ths whose rounded product with any byte equals `lerp_bytes(0,
/// byte, alpha)`. It is `alpha ÷ 255` rounded down if that is exact, and else up.
const FACTORS: [u32; 256] = {
    let (mut factors, mut alpha) = ([0x7fff; 256], 0);
    while alpha < 255 {
        let (below, mut byte) = (alpha * 0x8000 / 255, 0);
        let mut is_exact = true;
        while byte < 256 {
            is_exact &=
                (byte * below + 0x4000) >> 15 == lerp_bytes(0, byte as u8, alpha as u8) as u32;
            byte += 1;
        }
        factors[alpha as usize] = if is_exact { below } else { below + 1 };
        alpha += 1;
    }
    factors
};

impl Multiplier<u32> {
    /// Each byte of `alphas` multiplies the channel in the same position.
    #[inline]
    pub fn new(alphas: u32) -> Self {
        let [b, g, r, a] = alphas.to_le_bytes();
        Self { alphas, byte: AlphaByte::Own, factors: [factors(b, r), factors(g, a)] }
    }

    #[inline(always)]
    pub fn splat<V: Vector>(self) -> Multiplier<V> {
        let Self { alphas, byte, factors: [even, odd] } = self;
        Multiplier { alphas: V::splat(alphas), byte, factors: [V::splat(even), V::splat(odd)] }
    }
}

impl<V: Vector> Multiplier<V> {
    /// Each lane's alpha is its highest byte, and `factors` holds that lane's [`lane_factors`].
    #[inline(always)]
    pub fn of_lanes(alphas: V, factors: V) -> Self {
        Self { alphas, byte: AlphaByte::Highest, factors: [factors; 2] }
    }
}

/// The factor for the alpha in a lane's highest byte, in both 16-bit halves.
pub fn lane_factors(lane: u32) -> u32 {
    let alpha = (lane >> 24) as u8;
    factors(alpha, alpha)
}

#[inline(always)]
fn factors(low: u8, high: u8) -> u32 {
    FACTORS[usize::from(low)] | FACTORS[usize::from(high)] << 16
}
