//! Scaling bytes by shares that are known beforehand, which x86 can do in half the steps.

use super::{AlphaByte, Multiplier, Vector};
use crate::gfx::color::lerp_bytes;

/// For each share, a factor in 32,768ths that scales every byte to just what `lerp_bytes` gives.
/// If the one below the true ratio doesn't, the one above does.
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
    /// A share for each channel.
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
    /// A share in the highest byte of each lane, and what [`lane_factors`] gives for that lane.
    #[inline(always)]
    pub fn of_lanes(alphas: V, factors: V) -> Self {
        Self { alphas, byte: AlphaByte::Highest, factors: [factors; 2] }
    }
}

/// The factors for the share in a lane's highest byte.
pub fn lane_factors(lane: u32) -> u32 {
    let alpha = (lane >> 24) as u8;
    factors(alpha, alpha)
}

#[inline(always)]
fn factors(low: u8, high: u8) -> u32 {
    FACTORS[usize::from(low)] | FACTORS[usize::from(high)] << 16
}
