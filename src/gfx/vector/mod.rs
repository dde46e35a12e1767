//! SIMD for the blitter: each pixel loop is written once, and compiled for every instruction set.
//!
//! # Kernels
//!
//! A [`Kernel`] is a loop that is generic over [`Vector`], a row of 32-bit lanes with about a dozen
//! primitive operations. `avx512`, `avx2`, `neon` and `portable` each implement those primitives
//! and nothing else. [`InstructionSet`] detects the best one at run time and calls the kernel with
//! it.
//!
//! A kernel becomes AVX2 or AVX-512 code only by being inlined into a function that enables those
//! instructions. So everything that handles a `Vector`, closures included, must be
//! `#[inline(always)]`. Without that the pixels are still right, but drawing is many times slower.
//!
//! Every set must give the same pixels. Blending is therefore integer arithmetic that rounds `÷
//! 255` exactly, and floats use no fused multiply-add or approximate instruction.
//! `tests/kernels.rs` compares each set with a plain per-pixel reference.
//!
//! There are no scalar loops for the ends of a blended row. Buffers are padded by [`MAX_LANES`]
//! pixels at both ends, a kernel loads whole vectors, and a bit mask named `lanes` says which lanes
//! it stores.
//!
//! # How sprites are stored
//!
//! `Sprite::new` trims the transparent margin, converts the pixels to texels (see `texel.rs`), and
//! picks one of three forms, each with its own kernel:
//!
//! | Form | Used for | Stored as | Kernel |
//! |---|---|---|---|
//! | `Small` | Up to 16 × 32 pixels, such as glyphs | One cache line a row | `small.rs` |
//! | `Dense` | Wide, and opaque or mostly translucent | Whole rows | `dense.rs` |
//! | `Spans` | Everything else | Lists of the visible parts | `blit.rs` |
//!
//! `Spans` skips transparent pixels, and sorts the rest into three lists: long runs of one colour,
//! opaque 16-pixel strips that are copied, and strips that need blending. Each list is then drawn
//! by one loop, with no test for each pixel.
//!
//! A rotated or stretched blit needs random access instead, so `warp.rs` reads a separate copy of
//! the texels, which is built on first use.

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
