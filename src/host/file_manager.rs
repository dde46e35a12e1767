//! Shows a folder in the system's file manager.

use crate::files::FileError;
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::{fs, io};

const OPENER: &str = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => "explorer",
    (_, true) => "open",
    _ => "xdg-open",
};

/// Creates the folder if it is missing. It may not return until the file manager is closed.
pub fn open(dir: &Path) -> Result<(), FileError> {
    let run = || {
        // An absolute path can't be taken for an option or a web address.
        let dir = path::absolute(dir)?;
        fs::create_dir_all(&dir)?;
        let mut opener = Command::new(OPENER);
        opener.arg(dir).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        // A terminal that is opened from there would inherit it.
        opener.env_remove(super::SHOW_ERRORS);
        // Explorer exits with 1 even when it has worked.
        let has_worked = opener.status().is_ok_and(|status| status.success() || cfg!(windows));
        has_worked.then_some(()).ok_or(io::Error::other(format!("{OPENER} found no file manager")))
    };
    run().map_err(|error| FileError::io(dir, "open", &error))
}
