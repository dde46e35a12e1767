//! AVX2: eight pixels at a time.

use super::x86::{self, X86Vector};
use super::{AlphaByte, Kernel, Multiplier, Vector};
use std::arch::x86_64::*;
use std::arch::x86_64::{_mm256_castps_si256 as bits, _mm256_castsi256_ps as floats};
use std::mem::transmute;

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
}

#[target_feature(enable = "avx2")]
pub fn run<T>(kernel: impl Kernel<T>, target: T) {
    kernel.run::<Avx2>(target);
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Vector for Avx2 {
    const LANES: usize = 8;

    #[inline(always)]
    fn load(from: &[u32]) -> Self {
        // SAFETY: the slice is a whole vector long.
        Self(unsafe { _mm256_loadu_si256(from[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: the slice is a whole vector long.
        unsafe { _mm256_storeu_si256(to[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn lerp(self, other: Self, alphas: Self, byte: AlphaByte) -> Self {
        x86::lerp(self, other, alphas, byte)
    }

    #[inline(always)]
    fn multiplied(self, multiplier: Multiplier<Self>) -> Self {
        x86::multiplied(self, multiplier.factors)
    }

    #[inline(always)]
    fn filter(square: impl Fn(usize) -> [u32; 4], across: Self, down: Self) -> Self {
        x86::filter(square, across, down)
    }

    primitives! {
        fn splat(value: u32) { _mm256_set1_epi32(value as i32) }
        fn select(self, other: Self, lanes: u32) {
            let to_sign = _mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24);
            let signs = _mm256_sllv_epi32(Self::splat(lanes).0, to_sign);
            bits(_mm256_blendv_ps(floats(other.0), floats(self.0), floats(signs)))
        }

        fn and(self, other: Self) { _mm256_and_si256(self.0, other.0) }
        fn add(self, other: Self) { _mm256_add_epi32(self.0, other.0) }
        fn mul(self, other: Self) { _mm256_mullo_epi32(self.0, other.0) }
        fn min(self, other: Self) { _mm256_min_epu32(self.0, other.0) }
        fn shift_right(self, count: u32) { _mm256_srlv_epi32(self.0, Self::splat(count).0) }

        fn add_floats(self, other: Self) { bits(_mm256_add_ps(floats(self.0), floats(other.0))) }
        fn sub_floats(self, other: Self) { bits(_mm256_sub_ps(floats(self.0), floats(other.0))) }
        fn mul_floats(self, other: Self) { bits(_mm256_mul_ps(floats(self.0), floats(other.0))) }
        fn clamp_floats(self, limit: Self) {
            bits(_mm256_min_ps(_mm256_max_ps(floats(self.0), _mm256_setzero_ps()), floats(limit.0)))
        }
    }
}

impl X86Vector for Avx2 {
    primitives! {
        fn from_blocks(block: impl Fn(usize) -> [u32; 4]) {
            let block_of = transmute::<[u32; 4], __m128i>;
            _mm256_setr_m128i(block_of(block(0)), block_of(block(1)))
        }
        fn shuffle(self, picks: [u8; 16]) {
            _mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(picks)))
        }
        fn xor(self, other: Self) { _mm256_xor_si256(self.0, other.0) }
        fn add_words(self, other: Self) { _mm256_add_epi16(self.0, other.0) }
        fn sub_words(self, other: Self) { _mm256_sub_epi16(self.0, other.0) }
        fn mul_words(self, other: Self) { _mm256_mullo_epi16(self.0, other.0) }
        fn mul_words_high(self, other: Self) { _mm256_mulhi_epu16(self.0, other.0) }
        fn scale_words(self, other: Self) { _mm256_mulhrs_epi16(self.0, other.0) }
        fn multiply_add(self, signed: Self) { _mm256_maddubs_epi16(self.0, signed.0) }
        fn pack(self, other: Self) { _mm256_packus_epi16(self.0, other.0) }
    }
}
