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
mod multiplier;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod taps;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use multiplier::{Multiplier, lane_factors};
use std::ops::{Add, Mul, Sub};
pub use taps::BilinearTaps;

/// The most lanes that any vector has: one cache line of pixels.
pub const MAX_LANES: usize = 16;

/// One cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct CacheLine(pub [u32; MAX_LANES]);

/// Adding 2²³ to a smaller float leaves the nearest whole number in its low 23 bits.
pub const ROUNDER: f32 = 8_388_608.0;

/// A loop over pixels, written once for every instruction set.
pub trait Kernel<Target> {
    fn run<V: Vector>(self, target: Target);
}

/// A row of 32-bit lanes, each a pixel, a whole number or a float.
pub trait Vector: Copy {
    const LANES: usize;

    fn splat(value: u32) -> Self;
    fn load(from: &[u32]) -> Self;
    fn store(self, to: &mut [u32]);
    /// `self` in the lanes whose bit is set, and `other` in the rest.
    fn select(self, other: Self, lanes: u32) -> Self;

    fn and(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// For each byte, `(self × (255 − alpha) + other × alpha) ÷ 255`, to the nearest.
    fn lerp(self, other: Self, alphas: Self, byte: AlphaByte) -> Self;

    fn add_floats(self, other: Self) -> Self;
    fn sub_floats(self, other: Self) -> Self;
    fn mul_floats(self, other: Self) -> Self;
    /// Within 0 and `limit`. NaN becomes 0.
    fn clamp_floats(self, limit: Self) -> Self;

    /// Mixes each lane's square of four pixels across and then down, by shares in the lowest bytes.
    /// A square is its left column from the top, and then its right.
    #[inline(always)]
    fn filter(square: impl Fn(usize) -> [u32; 4], across: Self, down: Self) -> Self {
        let mut corners = [[0; MAX_LANES]; 4];
        for lane in 0..Self::LANES {
            corners.iter_mut().zip(square(lane)).for_each(|(lanes, pixel)| lanes[lane] = pixel);
        }
        let top = Self::load(&corners[0]).lerp(Self::load(&corners[2]), across, AlphaByte::Lowest);
        let bottom =
            Self::load(&corners[1]).lerp(Self::load(&corners[3]), across, AlphaByte::Lowest);
        top.lerp(bottom, down, AlphaByte::Lowest)
    }

    /// Each byte mixed with nothing, by its share.
    #[inline(always)]
    fn multiplied(self, multiplier: Multiplier<Self>) -> Self {
        Self::splat(0).lerp(self, multiplier.alphas, multiplier.byte)
    }

    /// Stores the lanes whose bit is set.
    #[inline(always)]
    fn store_lanes(self, to: &mut [u32], lanes: u32) {
        let all = (1 << Self::LANES) - 1;
        if lanes & all == all { self } else { self.select(Self::load(to), lanes) }.store(to);
    }
}

/// Hints that `from[index]`, which need not exist, will be wanted soon. Only x86 has a stable way to.
#[inline(always)]
pub fn prefetch(from: &[u32], index: usize) {
    let _address = from.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch reads nothing and can't fault, and every such processor has it.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}

/// Which byte of a lane holds the share for each of its channels.
#[derive(Clone, Copy)]
pub enum AlphaByte {
    Lowest,
    Highest,
    /// The one in the channel's own place.
    Own,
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
        let first: [u32; MAX_LANES] = std::array::from_fn(|lane| (lane as f32 + 0.5).to_bits());
        Self(V::load(&first)) + Self::splat(x as f32)
    }

    /// Within 0 and `limit`. NaN becomes 0.
    #[inline(always)]
    pub fn clamp(self, limit: f32) -> Self {
        Self(self.0.clamp_floats(Self::splat(limit).0))
    }

    /// The nearest whole numbers to `255 − self`, in the lowest bytes. The other bytes are junk.
    #[inline(always)]
    pub fn inverted_alphas(self) -> V {
        (Self::splat(ROUNDER + 255.0) - self).0
    }

    /// The nearest whole numbers, for values from 0 up to 2²³.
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

/// A set of instructions that this processor has. All of them draw the same pixels.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(Backend);

#[derive(Clone, Copy, Debug)]
enum Backend {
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
        let backends = [
            #[cfg(target_arch = "x86_64")]
            avx512::is_available().then_some(Backend::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::is_available().then_some(Backend::Avx2),
            #[cfg(target_arch = "aarch64")]
            neon::is_available().then_some(Backend::Neon),
            Some(Backend::Portable),
        ];
        backends.into_iter().flatten().map(Self)
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(Backend::Portable))
    }

    pub fn name(self) -> String {
        format!("{:?}", self.0).to_lowercase()
    }

    #[inline]
    pub(super) fn run<T>(self, kernel: impl Kernel<T>, target: T) {
        match self.0 {
            // SAFETY: only `available` makes this value, after finding the instructions.
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => unsafe { avx512::run(kernel, target) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => unsafe { avx2::run(kernel, target) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Backend::Neon => unsafe { neon::run(kernel, target) },
            Backend::Portable => portable::run(kernel, target),
        }
    }
}
