use super::vector::WIDEST;
use std::ops::{Deref, DerefMut};

/// Pixels that start on a cache line, with room for a whole vector after the last.
#[derive(Debug, Default)]
pub struct Aligned {
    memory: Vec<u32>,
    start: usize,
}

impl Aligned {
    /// Makes room for `count` pixels. If that takes new memory, they are all zero.
    pub fn grow(&mut self, count: usize) {
        if self.memory.len() < count + 2 * WIDEST {
            self.memory = vec![0; count + 2 * WIDEST];
            self.start = self.memory.as_ptr().addr().wrapping_neg() / size_of::<u32>() % WIDEST;
        }
    }
}

impl Clone for Aligned {
    fn clone(&self) -> Self {
        let count = self.memory.len().saturating_sub(2 * WIDEST);
        let mut clone = Self::default();
        clone.grow(count);
        clone[..count].copy_from_slice(&self[..count]);
        clone
    }
}

impl Deref for Aligned {
    type Target = [u32];
    #[inline]
    fn deref(&self) -> &[u32] {
        &self.memory[self.start..]
    }
}

impl DerefMut for Aligned {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.memory[self.start..]
    }
}
