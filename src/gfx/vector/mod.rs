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
mod floats;
mod instruction_set;
mod multiplier;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod primitives;
mod taps;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use floats::{Floats, ROUNDER};
pub use instruction_set::InstructionSet;
pub use multiplier::lane_factors;
pub use primitives::{AlphaByte, CacheLine, Kernel, MAX_LANES, Multiplier, Vector, prefetch};
pub use taps::BilinearTaps;
