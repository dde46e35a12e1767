//! Scaling bytes by shares that are known beforehand, which x86 can do in half the steps.

use super::{Byte, Vector};
use crate::gfx::color::mix_bytes;

/// For each share, a factor in 32,768ths that scales every byte to just what `mix_bytes` gives.
/// If the one below the true ratio doesn't, the one above does.
const FACTORS: [u32; 256] = {
    let (mut factors, mut share) = ([0x7fff; 256], 0);
    while share < 255 {
        let (below, mut byte) = (share * 0x8000 / 255, 0);
        let mut is_exact = true;
        while byte < 256 {
            is_exact &=
                (byte * below + 0x4000) >> 15 == mix_bytes(0, byte as u8, share as u8) as u32;
            byte += 1;
        }
        factors[share as usize] = if is_exact { below } else { below + 1 };
        share += 1;
    }
    factors
};

/// Shares in both forms, for [`Vector::dimmed`] to use whichever is quicker.
#[derive(Clone, Copy)]
pub struct Dimmer<V> {
    pub(super) shares: V,
    pub(super) byte: Byte,
    /// For each lane's even bytes, and for its odd.
    pub(super) factors: [V; 2],
}

impl Dimmer<u32> {
    /// A share for each channel.
    #[inline]
    pub fn new(shares: u32) -> Self {
        let [b, g, r, a] = shares.to_le_bytes();
        Self { shares, byte: Byte::Own, factors: [factors(b, r), factors(g, a)] }
    }

    #[inline(always)]
    pub fn splat<V: Vector>(self) -> Dimmer<V> {
        let Self { shares, byte, factors: [even, odd] } = self;
        Dimmer { shares: V::splat(shares), byte, factors: [V::splat(even), V::splat(odd)] }
    }
}

impl<V: Vector> Dimmer<V> {
    /// A share in the highest byte of each lane, and what [`lane_factors`] gives for that lane.
    #[inline(always)]
    pub fn of_lanes(shares: V, factors: V) -> Self {
        Self { shares, byte: Byte::Highest, factors: [factors; 2] }
    }
}

/// The factors for the share in a lane's highest byte.
pub fn lane_factors(lane: u32) -> u32 {
    let share = (lane >> 24) as u8;
    factors(share, share)
}

#[inline(always)]
fn factors(low: u8, high: u8) -> u32 {
    FACTORS[usize::from(low)] | FACTORS[usize::from(high)] << 16
}
