//! Bilinear sampling at a different position in each lane.

use super::{CacheLine, Vector};

/// For each lane, a 2 × 2 square of pixels and a position within it.
#[derive(Clone, Copy)]
pub struct BilinearTaps<'a, V> {
    /// Each pixel paired with the one below it, so that one 16-byte read gives a whole square.
    columns: &'a [[u32; 2]],
    /// For each lane, the index of its square's left column. Never the last index of `columns`.
    indices: CacheLine,
    across: V,
    down: V,
}

impl<'a, V: Vector> BilinearTaps<'a, V> {
    /// The lowest bytes of `across` and `down` are the position within each square. Indices are
    /// clamped, which makes the unchecked read in `filtered` safe.
    #[inline(always)]
    pub fn new(columns: &'a [[u32; 2]], indices: V, across: V, down: V) -> Self {
        let last = u32::try_from(columns[2..].len()).unwrap_or(u32::MAX);
        let mut taps = Self { columns, indices: CacheLine::default(), across, down };
        indices.min(V::splat(last)).store(&mut taps.indices.0);
        taps
    }

    #[inline(always)]
    pub fn filtered(&self) -> V {
        V::filter(
            #[inline(always)]
            |lane| {
                let index = self.indices.0[lane] as usize;
                // SAFETY: `new` clamped the index, so it and the next are both within `columns`.
                unsafe { self.columns.as_ptr().add(index).cast::<[u32; 4]>().read() }
            },
            self.across,
            self.down,
        )
    }
}
