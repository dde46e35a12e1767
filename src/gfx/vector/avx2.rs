//! AVX2: eight pixels at a time.

use super::{Kernel, Surface, Vector};
use std::arch::x86_64::*;
use std::arch::x86_64::{_mm256_castps_si256 as bits, _mm256_castsi256_ps as floats};

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
}

#[target_feature(enable = "avx2")]
pub fn run(kernel: impl Kernel, surface: Surface) {
    kernel.run::<Avx2>(surface);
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
    fn gather_pairs(self, from: &[u32]) -> (Self, Self) {
        let last = Self::splat(from[2..].len().min(i32::MAX as usize) as u32);
        // SAFETY: no index is negative, or past the last pair.
        unsafe {
            let indices =
                _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_min_epu32(self.0, last.0));
            let from = from.as_ptr().cast();
            let low = floats(_mm256_i32gather_epi64::<4>(from, _mm256_castsi256_si128(indices)));
            let high =
                floats(_mm256_i32gather_epi64::<4>(from, _mm256_extracti128_si256::<1>(indices)));
            let firsts = _mm256_shuffle_ps::<0b10_00_10_00>(low, high);
            let seconds = _mm256_shuffle_ps::<0b11_01_11_01>(low, high);
            (Self(bits(firsts)), Self(bits(seconds)))
        }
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
        fn shift_right(self, count: u32) { _mm256_srlv_epi32(self.0, Self::splat(count).0) }
        fn spread(self, byte: u32) {
            let lowest = _mm_setr_epi32(0, 0x0404_0404, 0x0808_0808, 0x0c0c_0c0c);
            let chosen = _mm_add_epi8(lowest, _mm_set1_epi8(byte as i8));
            _mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(chosen))
        }
        fn mix(self, other: Self, shares: Self) {
            let even = mix_low_bytes(self.0, other.0, shares.0);
            let odd = mix_low_bytes(
                _mm256_srli_epi16::<8>(self.0),
                _mm256_srli_epi16::<8>(other.0),
                _mm256_srli_epi16::<8>(shares.0),
            );
            _mm256_or_si256(even, _mm256_slli_epi16::<8>(odd))
        }

        fn add_floats(self, other: Self) { bits(_mm256_add_ps(floats(self.0), floats(other.0))) }
        fn sub_floats(self, other: Self) { bits(_mm256_sub_ps(floats(self.0), floats(other.0))) }
        fn mul_floats(self, other: Self) { bits(_mm256_mul_ps(floats(self.0), floats(other.0))) }
        fn clamp_floats(self, limit: Self) {
            bits(_mm256_min_ps(_mm256_max_ps(floats(self.0), _mm256_setzero_ps()), floats(limit.0)))
        }
        fn truncate_floats(self) { _mm256_cvttps_epi32(floats(self.0)) }
    }
}

/// Mixes the low byte of each 16 bits. `(sum + 128) × 257 >> 16` is the nearest to `sum ÷ 255`.
#[inline]
#[target_feature(enable = "avx2")]
fn mix_low_bytes(from: __m256i, to: __m256i, shares: __m256i) -> __m256i {
    let low = _mm256_set1_epi16(0xff);
    let from = _mm256_mullo_epi16(_mm256_and_si256(from, low), _mm256_andnot_si256(shares, low));
    let to = _mm256_mullo_epi16(_mm256_and_si256(to, low), _mm256_and_si256(shares, low));
    let sum = _mm256_add_epi16(from, _mm256_add_epi16(to, _mm256_set1_epi16(128)));
    _mm256_mulhi_epu16(sum, _mm256_set1_epi16(257))
}
