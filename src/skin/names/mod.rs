//! Decides which files fill which pictures, from their names, the atlases and `skin.txt`.

mod choose;
mod file_name;
mod listing;
pub mod manifest;
mod references;
mod siblings;
mod spelling;
mod unused;

pub use choose::{Candidate, Origin, choose};
#[cfg(feature = "atlas")]
pub use file_name::is_action;
pub use file_name::{
    Dimensions, DrawnFacing, FileKind, FileName, PLAIN_ACTIONS, SliceHint, lowercase_words,
    size_in, split_number, without_extension,
};
pub use listing::{ArtListing, Files, name_of};
pub use manifest::Manifest;
pub use unused::cells_command;
