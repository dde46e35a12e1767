//! Limits on a skin's files, which bound the time and memory that loading takes.

pub use crate::gfx::png::MAX_SIDE;

/// The most frames in one slot.
pub const MAX_FRAMES: usize = 256;
