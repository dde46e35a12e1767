//! Plain Rust, for any processor.

use super::{AlphaByte, Kernel, Vector};
use crate::gfx::color::lerp_bytes;
use std::array::from_fn;

#[inline(never)]
pub fn run<T>(kernel: impl Kernel<T>, target: T) {
    kernel.run::<Portable>(target);
}

#[derive(Clone, Copy)]
struct Portable([u32; 4]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }

    #[inline(always)]
    fn zip_floats(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        self.zip(other, |a, b| combine(f32::from_bits(a), f32::from_bits(b)).to_bits())
    }
}

impl Vector for Portable {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self([value; 4])
    }

    #[inline(always)]
    fn load(from: &[u32]) -> Self {
        let from = &from[..4];
        Self(from_fn(|lane| from[lane]))
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        to[..4].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn select(self, other: Self, lanes: u32) -> Self {
        Self(from_fn(|lane| if lanes >> lane & 1 == 1 { self.0[lane] } else { other.0[lane] }))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_mul)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u32::min)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.zip(self, |lane, _| lane >> bits)
    }

    #[inline(always)]
    fn lerp(self, other: Self, alphas: Self, byte: AlphaByte) -> Self {
        let mut mixed = [0; 4];
        for (lane, mixed) in mixed.iter_mut().enumerate() {
            let (from, to, alphas) = (self.0[lane], other.0[lane], alphas.0[lane]);
            *mixed = match byte {
                AlphaByte::Lowest => lerp_pixels(from, to, alphas & 0xff),
                AlphaByte::Highest => lerp_pixels(from, to, alphas >> 24),
                AlphaByte::Own => {
                    let [from, to, alphas] = [from, to, alphas].map(u32::to_ne_bytes);
                    u32::from_ne_bytes(from_fn(|at| lerp_bytes(from[at], to[at], alphas[at])))
                }
            };
        }
        Self(mixed)
    }

    #[inline(always)]
    fn add_floats(self, other: Self) -> Self {
        self.zip_floats(other, |a, b| a + b)
    }

    #[inline(always)]
    fn sub_floats(self, other: Self) -> Self {
        self.zip_floats(other, |a, b| a - b)
    }

    #[inline(always)]
    fn mul_floats(self, other: Self) -> Self {
        self.zip_floats(other, |a, b| a * b)
    }

    #[inline(always)]
    fn clamp_floats(self, limit: Self) -> Self {
        self.zip_floats(limit, |value, limit| {
            let value = if value > 0.0 { value } else { 0.0 };
            if value < limit { value } else { limit }
        })
    }
}

/// [`lerp_bytes`] on two channels at a time.
#[inline(always)]
fn lerp_pixels(from: u32, to: u32, alpha: u32) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    let lerp = |from: u32, to: u32| {
        let sum = (from & EVEN) * (255 - alpha) + (to & EVEN) * alpha + 0x0080_0080;
        (sum + (sum >> 8 & EVEN)) & !EVEN
    };
    lerp(from, to) >> 8 | lerp(from >> 8, to >> 8)
}
