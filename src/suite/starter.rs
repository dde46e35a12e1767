//! The tests that `stairs skin new --tests` adds to a skin. Between them they show every slot.

use super::settings;
use crate::files::{self, FileError};
use std::path::{Path, PathBuf};

/// Every platform, pickup and hazard.
const TOWER: &str = include_str!("starter.tower");
const SKIES: [&str; 4] = ["morning", "storm", "night", "dawn"];
const FILES: [(&str, &str); 6] = [
    (settings::FILE, "skin ..\nscale 1\n"),
    ("every-slot.keys", "# Space hides the hit masks.\nopen preview\nspace\n"),
    ("title.keys", "open title\nwait 150\n"),
    ("paused.keys", "open paused\n"),
    ("ascent.keys", "open ascent rules 2\nhold left 20\nhold right+space 12\n"),
    ("classic.keys", "open classic\nwait 40\n"),
];

/// Writes those that aren't there yet, and returns their folder.
pub fn write(skin: &Path) -> Result<PathBuf, FileError> {
    let dir = skin.join("tests");
    let towers = SKIES.map(|sky| (format!("{sky}.tower"), TOWER.replace("morning", sky)));
    for (name, text) in
        FILES.map(|(name, text)| (name.into(), text.into())).into_iter().chain(towers)
    {
        let path = dir.join(name);
        if path.symlink_metadata().is_err() {
            files::create_parents(&path)?;
            files::write_whole(&path, text.as_bytes())?;
        }
    }
    Ok(dir)
}
