//! Cuts a decoded image into frames, by its atlas or by its pixels, and cleans them up.

mod atlas;
pub mod color_key;
mod glyphs;
pub mod layout;
mod pick;
mod source_frame;

pub use atlas::{Animation, Atlas, AtlasCut, Selection};
pub use glyphs::whitened;
pub use layout::SheetLayout;
pub use pick::{Pick, TileSheet};
pub use source_frame::{SourceFrame, union};
