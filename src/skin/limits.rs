//! Limits on a skin's files, which bound the time and memory that loading takes.

/// In pixels.
pub const MAX_SIDE: u32 = 8192;
/// For one slot.
pub const MAX_FRAMES: usize = 256;
