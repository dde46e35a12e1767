//! Plain Rust, for any processor.

use super::{Kernel, Surface, Vector};
use crate::gfx::color::mix_bytes;
use std::array::from_fn;

#[inline(never)]
pub fn run(kernel: impl Kernel, surface: Surface) {
    kernel.run::<Portable>(surface);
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
    fn gather_pairs(self, from: &[u32]) -> (Self, Self) {
        let indices = self.0.map(|index| (index as usize).min(from.len() - 2));
        (Self(indices.map(|index| from[index])), Self(indices.map(|index| from[index + 1])))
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
    fn shift_right(self, bits: u32) -> Self {
        self.zip(self, |lane, _| lane >> bits)
    }

    #[inline(always)]
    fn spread(self, byte: u32) -> Self {
        self.zip(self, |lane, _| (lane >> (8 * byte) & 0xff) * 0x0101_0101)
    }

    #[inline(always)]
    fn mix(self, other: Self, shares: Self) -> Self {
        let [a, b, shares] = [self, other, shares].map(|vector| vector.0.map(u32::to_ne_bytes));
        let (a, b, shares) = (a.as_flattened(), b.as_flattened(), shares.as_flattened());
        let mut mixed = [[0; 4]; 4];
        for (index, byte) in mixed.as_flattened_mut().iter_mut().enumerate() {
            *byte = mix_bytes(a[index], b[index], shares[index]);
        }
        Self(mixed.map(u32::from_ne_bytes))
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
        self.zip_floats(limit, |value, limit| value.max(0.0).min(limit))
    }

    #[inline(always)]
    fn truncate_floats(self) -> Self {
        self.zip(self, |lane, _| f32::from_bits(lane) as i32 as u32)
    }
}
