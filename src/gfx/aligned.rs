use super::vector::MAX_LANES;
use std::ops::{Deref, DerefMut};

/// A pixel buffer that starts on a cache line, and is padded so a whole vector fits after its end.
#[derive(Debug, Default)]
pub struct AlignedPixels {
    memory: Vec<u32>,
    start: usize,
}

impl AlignedPixels {
    /// Makes room for `count` pixels. If that reallocates, every pixel becomes zero.
    pub fn grow(&mut self, count: usize) {
        if self.memory.len() < count + 2 * MAX_LANES {
            self.memory = vec![0; count + 2 * MAX_LANES];
            self.start = self.memory.as_ptr().addr().wrapping_neg() / size_of::<u32>() % MAX_LANES;
        }
    }
}

impl Clone for AlignedPixels {
    fn clone(&self) -> Self {
        let count = self.memory.len().saturating_sub(2 * MAX_LANES);
        let mut clone = Self::default();
        clone.grow(count);
        clone[..count].copy_from_slice(&self[..count]);
        clone
    }
}

impl Deref for AlignedPixels {
    type Target = [u32];
    #[inline]
    fn deref(&self) -> &[u32] {
        &self.memory[self.start..]
    }
}

impl DerefMut for AlignedPixels {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.memory[self.start..]
    }
}
