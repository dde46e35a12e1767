//! AVX-512: sixteen pixels at a time.

use super::{Kernel, Surface, Vector};
use std::arch::x86_64::*;
use std::arch::x86_64::{_mm512_castps_si512 as bits, _mm512_castsi512_ps as floats};

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw")
}

#[target_feature(enable = "avx512f,avx512bw")]
pub fn run(kernel: impl Kernel, surface: Surface) {
    kernel.run::<Avx512>(surface);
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
    fn gather_pairs(self, from: &[u32]) -> (Self, Self) {
        let last = Self::splat(from[2..].len().min(i32::MAX as usize) as u32);
        // SAFETY: no index is negative, or past the last pair.
        unsafe {
            let indices = _mm512_min_epu32(self.0, last.0);
            let from = from.as_ptr().cast();
            let low = _mm512_i32gather_epi64::<4>(_mm512_castsi512_si256(indices), from);
            let high = _mm512_i32gather_epi64::<4>(_mm512_extracti64x4_epi64::<1>(indices), from);
            let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let odd = Self(even).add(Self::splat(1)).0;
            (
                Self(_mm512_permutex2var_epi32(low, even, high)),
                Self(_mm512_permutex2var_epi32(low, odd, high)),
            )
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
        fn shift_right(self, count: u32) { _mm512_srlv_epi32(self.0, Self::splat(count).0) }
        fn spread(self, byte: u32) {
            let lowest = _mm_setr_epi32(0, 0x0404_0404, 0x0808_0808, 0x0c0c_0c0c);
            let chosen = _mm_add_epi8(lowest, _mm_set1_epi8(byte as i8));
            _mm512_shuffle_epi8(self.0, _mm512_broadcast_i32x4(chosen))
        }
        fn mix(self, other: Self, shares: Self) {
            let even = mix_low_bytes(self.0, other.0, shares.0);
            let odd = mix_low_bytes(
                _mm512_srli_epi16::<8>(self.0),
                _mm512_srli_epi16::<8>(other.0),
                _mm512_srli_epi16::<8>(shares.0),
            );
            _mm512_or_si512(even, _mm512_slli_epi16::<8>(odd))
        }

        fn add_floats(self, other: Self) { bits(_mm512_add_ps(floats(self.0), floats(other.0))) }
        fn sub_floats(self, other: Self) { bits(_mm512_sub_ps(floats(self.0), floats(other.0))) }
        fn mul_floats(self, other: Self) { bits(_mm512_mul_ps(floats(self.0), floats(other.0))) }
        fn clamp_floats(self, limit: Self) {
            bits(_mm512_min_ps(_mm512_max_ps(floats(self.0), _mm512_setzero_ps()), floats(limit.0)))
        }
        fn truncate_floats(self) { _mm512_cvttps_epi32(floats(self.0)) }
    }
}

/// Mixes the low byte of each 16 bits. `(sum + 128) × 257 >> 16` is the nearest to `sum ÷ 255`.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn mix_low_bytes(from: __m512i, to: __m512i, shares: __m512i) -> __m512i {
    let low = _mm512_set1_epi16(0xff);
    let from = _mm512_mullo_epi16(_mm512_and_si512(from, low), _mm512_andnot_si512(shares, low));
    let to = _mm512_mullo_epi16(_mm512_and_si512(to, low), _mm512_and_si512(shares, low));
    let sum = _mm512_add_epi16(from, _mm512_add_epi16(to, _mm512_set1_epi16(128)));
    _mm512_mulhi_epu16(sum, _mm512_set1_epi16(257))
}
