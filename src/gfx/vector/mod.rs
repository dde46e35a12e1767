//! The primitives that kernels are written in, and the choice of instructions to run them with.
//!
//! A kernel becomes AVX2 or AVX-512 code by being inlined into a function that enables those
//! instructions. So whatever handles a [`Vector`], closures too, is `#[inline(always)]`.

#![allow(unsafe_code)]

/// Implements primitives that are each one expression of intrinsics with no access to memory.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! primitives {
    ($(fn $name:ident($($argument:ident $(: $type:ty)?),*) $body:block)*) => {$(
        #[inline(always)]
        fn $name($($argument $(: $type)?),*) -> Self {
            // SAFETY: the type is private, and its `run` is called only where its instructions exist.
            Self(unsafe { $body })
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

use super::surface::Surface;
use std::ops::{Add, Mul, Sub};

/// The most lanes that any vector has: one cache line of pixels.
pub const WIDEST: usize = 16;

/// A drawing loop, written once for every instruction set.
pub trait Kernel {
    fn run<V: Vector>(self, surface: Surface);
}

/// A row of 32-bit lanes, each a pixel, a whole number or a float.
pub trait Vector: Copy {
    const LANES: usize;

    fn splat(value: u32) -> Self;
    fn load(from: &[u32]) -> Self;
    fn store(self, to: &mut [u32]);
    /// The values at each index and just after it. An index past the last pair reads that pair.
    fn gather_pairs(self, from: &[u32]) -> (Self, Self);
    /// `self` in the lanes whose bit is set, and `other` in the rest.
    fn select(self, other: Self, lanes: u32) -> Self;

    fn and(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// One byte of each lane, copied to all four. Byte 0 is the lowest.
    fn spread(self, byte: u32) -> Self;
    /// For each byte, `(self × (255 − share) + other × share) ÷ 255`, to the nearest.
    fn mix(self, other: Self, shares: Self) -> Self;

    fn add_floats(self, other: Self) -> Self;
    fn sub_floats(self, other: Self) -> Self;
    fn mul_floats(self, other: Self) -> Self;
    /// Within 0 and `limit`. NaN becomes 0.
    fn clamp_floats(self, limit: Self) -> Self;
    /// Floats from 0 up to 2³¹, rounded down to whole numbers.
    fn truncate_floats(self) -> Self;

    /// For each byte, `self × other ÷ 255`, to the nearest.
    #[inline(always)]
    fn scale(self, other: Self) -> Self {
        Self::splat(0).mix(self, other)
    }

    /// Premultiplied pixels laid over a canvas's.
    #[inline(always)]
    fn over(self, below: Self) -> Self {
        below.mix(Self::splat(0), self.spread(3)).add(self.and(Self::splat(0xff_ffff)))
    }
}

/// A vector of floats, for arithmetic that reads as such.
#[derive(Clone, Copy)]
pub struct Floats<V>(V);

impl<V: Vector> Floats<V> {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self(V::splat(value.to_bits()))
    }

    /// The centres of the columns from `x` on.
    #[inline(always)]
    pub fn centres(x: i32) -> Self {
        let first: [u32; WIDEST] = std::array::from_fn(|lane| (lane as f32 + 0.5).to_bits());
        Self(V::load(&first)) + Self::splat(x as f32)
    }

    /// Within 0 and `limit`. NaN becomes 0.
    #[inline(always)]
    pub fn clamp(self, limit: f32) -> Self {
        Self(self.0.clamp_floats(Self::splat(limit).0))
    }

    #[inline(always)]
    pub fn truncate(self) -> V {
        self.0.truncate_floats()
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

/// A set of instructions that this processor has. All of them draw the same pixels.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    Portable,
}

impl InstructionSet {
    /// Fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            avx512::is_available().then_some(Kind::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::is_available().then_some(Kind::Avx2),
            #[cfg(target_arch = "aarch64")]
            neon::is_available().then_some(Kind::Neon),
            Some(Kind::Portable),
        ];
        kinds.into_iter().flatten().map(Self)
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(Kind::Portable))
    }

    pub fn name(self) -> String {
        format!("{:?}", self.0).to_lowercase()
    }

    #[inline]
    pub(super) fn run(self, kernel: impl Kernel, surface: Surface) {
        match self.0 {
            // SAFETY: only `available` makes this value, after finding the instructions.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { avx512::run(kernel, surface) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::run(kernel, surface) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => unsafe { neon::run(kernel, surface) },
            Kind::Portable => portable::run(kernel, surface),
        }
    }
}
