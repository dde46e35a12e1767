//! Operators for vectors of floats.

use super::{MAX_LANES, Vector};
use std::ops::{Add, Mul, Sub};

/// 2²³. Adding it to a float in `0..2²³` leaves the nearest integer in the result's low 23 bits.
pub const ROUNDER: f32 = 8_388_608.0;

/// A vector whose lanes are floats, so that kernels can use `+`, `-` and `*`.
#[derive(Clone, Copy)]
pub struct Floats<V>(V);

impl<V: Vector> Floats<V> {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self(V::splat(value.to_bits()))
    }

    /// The x of each lane's pixel centre: `x + 0.5`, `x + 1.5` and so on.
    #[inline(always)]
    pub fn centres(x: i32) -> Self {
        let first: [u32; MAX_LANES] = std::array::from_fn(|lane| (lane as f32 + 0.5).to_bits());
        Self(V::load(&first)) + Self::splat(x as f32)
    }

    /// Clamps between 0 and `limit`. NaN becomes 0.
    #[inline(always)]
    pub fn clamp(self, limit: f32) -> Self {
        Self(self.0.clamp_floats(Self::splat(limit).0))
    }

    /// `255 − self`, rounded, in the lowest byte of each lane. The other bytes are junk.
    #[inline(always)]
    pub fn inverted_alphas(self) -> V {
        (Self::splat(ROUNDER + 255.0) - self).0
    }

    /// Rounds to integers. The values must be in `0..2²³`.
    #[inline(always)]
    pub fn round(self) -> V {
        (self + Self::splat(ROUNDER)).0.and(V::splat(0x7f_ffff))
    }
}

macro_rules! operator {
    ($operator:ident, $method:ident, $primitive:ident) => {
        impl<V: Vector> $operator for Floats<V> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$primitive(other.0))
            }
        }
    };
}

operator!(Add, add, add_floats);
operator!(Sub, sub, sub_floats);
operator!(Mul, mul, mul_floats);
