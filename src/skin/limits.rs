//! Limits on a skin's files, which bound the time and memory that loading takes.

pub use crate::gfx::png::MAX_SIDE;

/// The most frames in one slot.
pub const MAX_FRAMES: usize = 256;
/// The same for a sky or a layer, each frame of which is cached at the size of the window.
pub const MAX_BACKDROP_FRAMES: usize = 16;
/// The most frames, and the most tags, in an atlas's description.
#[cfg(feature = "atlas")]
pub const MAX_ATLAS_FRAMES: usize = 20_000;
/// The most layers that are read from Aseprite's list of them.
#[cfg(feature = "atlas")]
pub const MAX_LAYERS: usize = 256;
/// The most cells in a sheet that `cells` takes from.
pub const MAX_CELLS: usize = 65_536;
/// The largest description or `skin.txt`.
pub const MAX_TEXT_MEBIBYTES: u64 = 16;
/// The most lines that set something in `skin.txt`.
pub const MAX_SETTINGS: usize = 1000;
/// The most files that are listed in a skin's inner folders.
pub const MAX_FILES: usize = 50_000;
