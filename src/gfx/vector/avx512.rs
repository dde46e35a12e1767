//! AVX-512: sixteen pixels at a time.

use super::{Byte, Kernel, Vector};
use std::arch::x86_64::*;
use std::arch::x86_64::{_mm512_castps_si512 as bits, _mm512_castsi512_ps as floats};
use std::array::from_fn;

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
    fn from_pairs(pair: impl Fn(usize) -> u64) -> [Self; 2] {
        // Shuffles work within each four lanes.
        let pair = |at: usize, half: usize| pair(at / 2 * 4 + half + at % 2) as i64;
        let (low, high): ([i64; 8], [i64; 8]) =
            (from_fn(|at| pair(at, 0)), from_fn(|at| pair(at, 2)));
        // SAFETY: each array is a whole vector long.
        unsafe {
            let (low, high) =
                (_mm512_loadu_ps(low.as_ptr().cast()), _mm512_loadu_ps(high.as_ptr().cast()));
            [
                Self(bits(_mm512_shuffle_ps::<0b10_00_10_00>(low, high))),
                Self(bits(_mm512_shuffle_ps::<0b11_01_11_01>(low, high))),
            ]
        }
    }

    #[inline(always)]
    fn store_lanes(self, to: &mut [u32], lanes: u32) {
        // SAFETY: the slice is a whole vector long.
        unsafe {
            _mm512_mask_storeu_epi32(to[..Self::LANES].as_mut_ptr().cast(), lanes as u16, self.0)
        }
    }

    #[inline(always)]
    fn prefetch(from: &[u32], index: usize) {
        // SAFETY: a prefetch reads nothing, and can't fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(from.as_ptr().wrapping_add(index).cast()) }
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
        fn mix(self, other: Self, shares: Self, byte: Byte) {
            let even_shares = match byte {
                Byte::Lowest => widen(shares.0, 0, 0),
                Byte::Highest => widen(shares.0, 3, 3),
                Byte::Own => widen(shares.0, 0, 2),
            };
            let odd_shares = if let Byte::Own = byte { widen(shares.0, 1, 3) } else { even_shares };
            let even = mix_words(widen(self.0, 0, 2), widen(other.0, 0, 2), even_shares);
            let odd = mix_words(widen(self.0, 1, 3), widen(other.0, 1, 3), odd_shares);
            _mm512_or_si512(even, _mm512_slli_epi16::<8>(odd))
        }

        fn add_floats(self, other: Self) { bits(_mm512_add_ps(floats(self.0), floats(other.0))) }
        fn sub_floats(self, other: Self) { bits(_mm512_sub_ps(floats(self.0), floats(other.0))) }
        fn mul_floats(self, other: Self) { bits(_mm512_mul_ps(floats(self.0), floats(other.0))) }
        fn clamp_floats(self, limit: Self) {
            bits(_mm512_min_ps(_mm512_max_ps(floats(self.0), _mm512_setzero_ps()), floats(limit.0)))
        }
    }
}

/// Two bytes of each lane, as its two 16-bit words.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn widen(lanes: __m512i, low: u8, high: u8) -> __m512i {
    let pick = |lane: u8| i32::from_le_bytes([4 * lane + low, 0x80, 4 * lane + high, 0x80]);
    _mm512_shuffle_epi8(
        lanes,
        _mm512_broadcast_i32x4(_mm_setr_epi32(pick(0), pick(1), pick(2), pick(3))),
    )
}

/// `(sum + 128) × 257 >> 16` is the nearest to `sum ÷ 255`. The start is free if `from` is constant.
#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn mix_words(from: __m512i, to: __m512i, shares: __m512i) -> __m512i {
    let start =
        _mm512_add_epi16(_mm512_mullo_epi16(from, _mm512_set1_epi16(255)), _mm512_set1_epi16(128));
    let change = _mm512_mullo_epi16(_mm512_sub_epi16(to, from), shares);
    _mm512_mulhi_epu16(_mm512_add_epi16(start, change), _mm512_set1_epi16(257))
}
