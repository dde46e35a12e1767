//! The operations that each instruction set implements, and that kernels are written in.

/// The most lanes that any vector has: one cache line of pixels.
pub const MAX_LANES: usize = 16;

/// Sixteen pixels, aligned to a cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct CacheLine(pub [u32; MAX_LANES]);

/// A loop over pixels, written once for every instruction set.
pub trait Kernel<Target> {
    fn run<V: Vector>(self, target: Target);
}

/// A SIMD register of 32-bit lanes. Each lane is a pixel, an unsigned integer or a float's bits.
pub trait Vector: Copy {
    const LANES: usize;

    fn splat(value: u32) -> Self;
    fn load(from: &[u32]) -> Self;
    fn store(self, to: &mut [u32]);
    /// `self` in the lanes whose bit is set in `lanes`, and `other` in the rest.
    fn select(self, other: Self, lanes: u32) -> Self;

    fn and(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// For each byte, `(self × (255 − alpha) + other × alpha) ÷ 255`, rounded to the nearest.
    /// `byte` says where in each lane of `alphas` the alpha is.
    fn lerp(self, other: Self, alphas: Self, byte: AlphaByte) -> Self;

    fn add_floats(self, other: Self) -> Self;
    fn sub_floats(self, other: Self) -> Self;
    fn mul_floats(self, other: Self) -> Self;
    /// Clamps between 0 and `limit`. NaN becomes 0.
    fn clamp_floats(self, limit: Self) -> Self;

    /// Bilinear filtering. `square(lane)` gives 2 × 2 pixels: top left, bottom left, top right,
    /// bottom right. The lowest bytes of `across` and `down` are the position within them.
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

    /// Each byte times its alpha ÷ 255, rounded to the nearest.
    #[inline(always)]
    fn multiplied(self, multiplier: Multiplier<Self>) -> Self {
        Self::splat(0).lerp(self, multiplier.alphas, multiplier.byte)
    }

    /// A masked store: writes only the lanes whose bit is set in `lanes`.
    #[inline(always)]
    fn store_lanes(self, to: &mut [u32], lanes: u32) {
        let all = (1 << Self::LANES) - 1;
        if lanes & all == all { self } else { self.select(Self::load(to), lanes) }.store(to);
    }
}

/// Hints that `from[index]`, which may be out of bounds, will be read soon. It does nothing except
/// on x86, as stable Rust has no prefetch elsewhere.
#[inline(always)]
pub fn prefetch(from: &[u32], index: usize) {
    let _address = from.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch reads nothing and can't fault, and every such processor has it.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}

/// Which byte of a lane holds the alpha for [`Vector::lerp`].
#[derive(Clone, Copy)]
pub enum AlphaByte {
    Lowest,
    Highest,
    /// Each channel has its own alpha, in the same byte as the channel.
    Own,
}

/// Alphas for [`Vector::multiplied`], both as bytes and as the 16-bit factors that x86 prefers.
#[derive(Clone, Copy)]
pub struct Multiplier<V> {
    pub(super) alphas: V,
    pub(super) byte: AlphaByte,
    /// The factors for each lane's even bytes, and for its odd bytes.
    pub(super) factors: [V; 2],
}
