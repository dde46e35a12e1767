//! NEON: four pixels at a time.

use super::{AlphaByte, Kernel, Vector};
use std::arch::aarch64::*;
use std::arch::aarch64::{
    vreinterpretq_f32_u32 as floats, vreinterpretq_u8_u32 as bytes, vreinterpretq_u32_f32 as bits,
};

pub fn is_available() -> bool {
    std::arch::is_aarch64_feature_detected!("neon")
}

#[target_feature(enable = "neon")]
pub fn run<T>(kernel: impl Kernel<T>, target: T) {
    kernel.run::<Neon>(target);
}

#[derive(Clone, Copy)]
struct Neon(uint32x4_t);

impl Vector for Neon {
    const LANES: usize = 4;

    #[inline(always)]
    fn load(from: &[u32]) -> Self {
        // SAFETY: the slice is a whole vector long.
        Self(unsafe { vld1q_u32(from[..Self::LANES].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: the slice is a whole vector long.
        unsafe { vst1q_u32(to[..Self::LANES].as_mut_ptr(), self.0) }
    }

    primitives! {
        fn splat(value: u32) { vdupq_n_u32(value) }
        fn select(self, other: Self, lanes: u32) {
            vbslq_u32(vtstq_u32(vdupq_n_u32(lanes), Self::load(&[1, 2, 4, 8]).0), self.0, other.0)
        }

        fn and(self, other: Self) { vandq_u32(self.0, other.0) }
        fn add(self, other: Self) { vaddq_u32(self.0, other.0) }
        fn mul(self, other: Self) { vmulq_u32(self.0, other.0) }
        fn min(self, other: Self) { vminq_u32(self.0, other.0) }
        fn shift_right(self, count: u32) { vshlq_u32(self.0, vdupq_n_s32(-(count as i32))) }
        fn lerp(self, other: Self, alphas: Self, byte: AlphaByte) {
            let (from, to, alphas) = (bytes(self.0), bytes(other.0), bytes(alphas.0));
            let lowest = bytes(Self::load(&[0, 0x0404_0404, 0x0808_0808, 0x0c0c_0c0c]).0);
            let alphas = match byte {
                AlphaByte::Lowest => vqtbl1q_u8(alphas, lowest),
                AlphaByte::Highest => vqtbl1q_u8(alphas, vaddq_u8(lowest, vdupq_n_u8(3))),
                AlphaByte::Own => alphas,
            };
            let rest = vmvnq_u8(alphas);
            let low = vmull_u8(vget_low_u8(from), vget_low_u8(rest));
            let low = vmlal_u8(low, vget_low_u8(to), vget_low_u8(alphas));
            let high = vmlal_high_u8(vmull_high_u8(from, rest), to, alphas);
            // With both shifts rounded, `(sum + (sum >> 8)) >> 8` is the nearest to `sum ÷ 255`.
            let low = vraddhn_u16(low, vrshrq_n_u16::<8>(low));
            vreinterpretq_u32_u8(vraddhn_high_u16(low, high, vrshrq_n_u16::<8>(high)))
        }

        fn add_floats(self, other: Self) { bits(vaddq_f32(floats(self.0), floats(other.0))) }
        fn sub_floats(self, other: Self) { bits(vsubq_f32(floats(self.0), floats(other.0))) }
        fn mul_floats(self, other: Self) { bits(vmulq_f32(floats(self.0), floats(other.0))) }
        fn clamp_floats(self, limit: Self) {
            bits(vminq_f32(vmaxnmq_f32(floats(self.0), vdupq_n_f32(0.0)), floats(limit.0)))
        }
    }
}
