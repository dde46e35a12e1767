//! Detects the processor's instructions at run time, and runs a kernel with them.

#[cfg(target_arch = "aarch64")]
use super::neon;
use super::{Kernel, portable};
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};

/// A SIMD instruction set that this processor has. All of them draw the same pixels.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(Simd);

#[derive(Clone, Copy, Debug)]
enum Simd {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    Portable,
}

impl InstructionSet {
    /// Every set that this processor has, fastest first. The last is plain Rust.
    pub fn available() -> impl Iterator<Item = Self> {
        let backends = [
            #[cfg(target_arch = "x86_64")]
            avx512::is_available().then_some(Simd::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::is_available().then_some(Simd::Avx2),
            #[cfg(target_arch = "aarch64")]
            neon::is_available().then_some(Simd::Neon),
            Some(Simd::Portable),
        ];
        backends.into_iter().flatten().map(Self)
    }

    /// The set that [`Canvas::new`](crate::gfx::Canvas::new) uses.
    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(Simd::Portable))
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub fn name(self) -> String {
        format!("{:?}", self.0).to_lowercase()
    }

    #[inline]
    pub(in crate::gfx) fn run<T>(self, kernel: impl Kernel<T>, target: T) {
        match self.0 {
            // SAFETY: only `available` makes this value, after finding the instructions.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => unsafe { avx512::run(kernel, target) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => unsafe { avx2::run(kernel, target) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Simd::Neon => unsafe { neon::run(kernel, target) },
            Simd::Portable => portable::run(kernel, target),
        }
    }
}
