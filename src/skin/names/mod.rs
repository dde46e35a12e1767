//! Decides which files fill which pictures, from their names, the atlases and `skin.txt`.

mod choose;
mod file_name;
mod listing;
pub mod manifest;
mod references;
mod spelling;

pub use choose::{Candidate, Origin, choose};
pub use file_name::{
    Dimensions, DrawnFacing, FileKind, FileName, SliceHint, lowercase_words, split_number,
};
pub use listing::{ArtListing, Files, name_of};
pub use manifest::Manifest;
