//! Reading a picture at a different place in each lane.

use super::{CacheLine, Vector};

/// For each lane, a place between the pixels of a picture.
#[derive(Clone, Copy)]
pub struct BilinearTaps<'a, V> {
    /// Each pixel with the one beneath it, so that one read gives a square of four.
    columns: &'a [[u32; 2]],
    /// Of each square's left column. None is the last column's.
    indices: CacheLine,
    across: V,
    down: V,
}

impl<'a, V: Vector> BilinearTaps<'a, V> {
    /// The lowest bytes of `across` and `down` are the way into the square at each index. An index
    /// past the last square is taken as that square's.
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
                // SAFETY: `new` left a column after each index.
                unsafe { self.columns.as_ptr().add(index).cast::<[u32; 4]>().read() }
            },
            self.across,
            self.down,
        )
    }
}
