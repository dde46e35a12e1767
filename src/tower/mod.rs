//! Towers as files, and those that are built in. `docs/towers.md` has the format.

mod parse;
mod settings;
#[cfg(test)]
mod tests;
mod trials;

pub(crate) use parse::{LineKind, caption, key_and_value};
pub(crate) use settings::{FIRST_RULES, GOALS, MOVES, SKIES, WEATHERS, is_text_setting};
pub use trials::{RETIRED, TRIALS, TUTORIAL, Trial};

use crate::files::{self, FileError};
use crate::sim::Tower;
use std::path::Path;

/// How a tower's file name ends.
pub const EXTENSION: &str = "tower";
/// What `stairs tower new` writes.
pub const TEMPLATE: &str = include_str!("template.tower");

/// The first word of a tower.
const SIGNATURE: &str = "stairs-tower";
const FORMAT_VERSION: u32 = 1;
pub(crate) const MAX_LINES: usize = 20_000;
/// Twice the size of a tower of that many rows.
pub(crate) const MAX_BYTES: usize = 1 << 20;
/// UTF-16 takes twice the bytes.
pub(crate) const MAX_FILE_MEBIBYTES: u64 = 2 * (MAX_BYTES as u64 >> 20);

/// Each file under `towers/`, in the order of their paths: its path from there, and its text.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/towers.rs"));

/// Whether this is the file that one of the built-in towers was made from.
pub(crate) fn is_built_in(path: &Path, text: &str) -> bool {
    BUILT_IN.iter().any(|&(own, own_text)| path.ends_with(own) && text == own_text)
}

impl Tower {
    /// Reads a tower's file.
    ///
    /// # Errors
    ///
    /// If the file can't be read, is over the limits, or has a line that isn't understood.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = files::read_text(path, MAX_FILE_MEBIBYTES)?;
        text.parse().map_err(|error| FileError::new(path, error))
    }
}
