//! AVX-512: sixteen pixels at a time.

use super::x86::{self, X86Vector};
use super::{AlphaByte, Kernel, Multiplier, Vector};
use std::arch::x86_64::*;
use std::arch::x86_64::{_mm512_castps_si512 as bits, _mm512_castsi512_ps as floats};
use std::mem::transmute;

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw")
}

#[target_feature(enable = "avx512f,avx512bw")]
pub fn run<T>(kernel: impl Kernel<T>, target: T) {
    kernel.run::<Avx512>(target);
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Vector for Avx512 {
    const LANES: usize = 16;

    #[inline(always)]
    fn load(from: &[u32]) -> Self {
        // SAFETY: the slice is a whole vector long.
        Self(unsafe { _mm512_loadu_si512(from[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: the slice is a whole vector long.
        unsafe { _mm512_storeu_si512(to[..Self::LANES].as_mut_ptr().cast(), self.0) }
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

    #[inline(always)]
    fn store_lanes(self, to: &mut [u32], lanes: u32) {
        // SAFETY: the slice is a whole vector long.
        unsafe {
            _mm512_mask_storeu_epi32(to[..Self::LANES].as_mut_ptr().cast(), lanes as u16, self.0)
        }
    }

    primitives! {
        fn splat(value: u32) { _mm512_set1_epi32(value as i32) }
        fn select(self, other: Self, lanes: u32) {
            _mm512_mask_blend_epi32(lanes as u16, other.0, self.0)
        }

        fn and(self, other: Self) { _mm512_and_si512(self.0, other.0) }
        fn add(self, other: Self) { _mm512_add_epi32(self.0, other.0) }
        fn mul(self, other: Self) { _mm512_mullo_epi32(self.0, other.0) }
        fn min(self, other: Self) { _mm512_min_epu32(self.0, other.0) }
        fn shift_right(self, count: u32) { _mm512_srlv_epi32(self.0, Self::splat(count).0) }

        fn add_floats(self, other: Self) { bits(_mm512_add_ps(floats(self.0), floats(other.0))) }
        fn sub_floats(self, other: Self) { bits(_mm512_sub_ps(floats(self.0), floats(other.0))) }
        fn mul_floats(self, other: Self) { bits(_mm512_mul_ps(floats(self.0), floats(other.0))) }
        fn clamp_floats(self, limit: Self) {
            bits(_mm512_min_ps(_mm512_max_ps(floats(self.0), _mm512_setzero_ps()), floats(limit.0)))
        }
    }
}

impl X86Vector for Avx512 {
    primitives! {
        fn from_blocks(block: impl Fn(usize) -> [u32; 4]) {
            let block_of = transmute::<[u32; 4], __m128i>;
            let lanes = _mm512_castsi128_si512(block_of(block(0)));
            let lanes = _mm512_inserti32x4::<1>(lanes, block_of(block(1)));
            let lanes = _mm512_inserti32x4::<2>(lanes, block_of(block(2)));
            _mm512_inserti32x4::<3>(lanes, block_of(block(3)))
        }
        fn shuffle(self, picks: [u8; 16]) {
            _mm512_shuffle_epi8(self.0, _mm512_broadcast_i32x4(transmute::<[u8; 16], __m128i>(picks)))
        }
        fn xor(self, other: Self) { _mm512_xor_si512(self.0, other.0) }
        fn add_words(self, other: Self) { _mm512_add_epi16(self.0, other.0) }
        fn sub_words(self, other: Self) { _mm512_sub_epi16(self.0, other.0) }
        fn mul_words(self, other: Self) { _mm512_mullo_epi16(self.0, other.0) }
        fn mul_words_high(self, other: Self) { _mm512_mulhi_epu16(self.0, other.0) }
        fn scale_words(self, other: Self) { _mm512_mulhrs_epi16(self.0, other.0) }
        fn multiply_add(self, signed: Self) { _mm512_maddubs_epi16(self.0, signed.0) }
        fn pack(self, other: Self) { _mm512_packus_epi16(self.0, other.0) }
    }
}
