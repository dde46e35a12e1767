use super::vector::MAX_LANES;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::panic::{RefUnwindSafe, UnwindSafe};

/// Memory that a canvas can draw in, such as a buffer that the window system shares.
pub trait PixelMemory: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// All of it. It must be the same memory at every call.
    fn pixels(&self) -> &[u32];

    /// The same memory, to draw in.
    fn pixels_mut(&mut self) -> &mut [u32];
}

/// A pixel buffer that starts on a cache line, and is padded so a whole vector fits after its end.
#[derive(Default)]
pub struct AlignedPixels {
    own: Vec<u32>,
    /// If set, the pixels are here and not in `own`. That has its own field, so that the usual case
    /// needs no indirect call.
    given: Option<Box<dyn PixelMemory>>,
    start: usize,
}

impl AlignedPixels {
    pub fn within(memory: Box<dyn PixelMemory>) -> Self {
        Self { given: Some(memory), ..Self::default() }.aligned()
    }

    /// Makes room for `count` pixels. If that reallocates, every pixel becomes zero.
    pub fn grow(&mut self, count: usize) {
        if self.memory().len() < count + 2 * MAX_LANES {
            // Doubling spares a window that is dragged larger a reallocation at every step.
            let length = (count + 2 * MAX_LANES).max(2 * self.own.len());
            *self = Self { own: vec![0; length], ..Self::default() }.aligned();
        }
    }

    fn aligned(self) -> Self {
        let start = self.memory().as_ptr().addr().wrapping_neg() / size_of::<u32>() % MAX_LANES;
        Self { start, ..self }
    }

    #[inline]
    fn memory(&self) -> &[u32] {
        self.given.as_ref().map_or(&self.own, |given| given.pixels())
    }
}

impl fmt::Debug for AlignedPixels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.memory().fmt(f)
    }
}

impl Clone for AlignedPixels {
    fn clone(&self) -> Self {
        let count = self.memory().len().saturating_sub(2 * MAX_LANES);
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
        &self.memory()[self.start..]
    }
}

impl DerefMut for AlignedPixels {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.given.as_mut().map_or(&mut self.own[..], |given| given.pixels_mut())[self.start..]
    }
}
