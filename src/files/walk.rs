//! Lists the files in a folder, and in the folders beneath it.

use super::FileError;
use std::fs;
use std::path::{Path, PathBuf};

/// The files that aren't hidden, in order, and the folders that couldn't be listed.
#[derive(Default)]
pub struct Walk {
    pub files: Vec<PathBuf>,
    pub errors: Vec<FileError>,
    /// The real paths of the folders to pass over. Those that the walk is in are added, so that a link
    /// back to one can't make a loop.
    pub skipped: Vec<PathBuf>,
}

impl Walk {
    pub fn add_folder(&mut self, dir: &Path) {
        let paths = |entries: fs::ReadDir| entries.map(|entry| Ok(entry?.path())).collect();
        let listed =
            dir.canonicalize().and_then(|real| Ok((real, fs::read_dir(dir).and_then(paths)?)));
        let (real, mut paths): (_, Vec<PathBuf>) = match listed {
            Ok((real, _)) if self.skipped.contains(&real) => return,
            Ok(listed) => listed,
            Err(error) => return self.errors.push(FileError::io(dir, "list", &error)),
        };
        paths.retain(|path| {
            !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
        });
        paths.sort_unstable();
        self.skipped.push(real);
        for path in paths {
            match path.metadata() {
                Ok(folder) if folder.is_dir() => self.add_folder(&path),
                // Reading a pipe could wait for ever.
                Ok(other) if !other.is_file() => {}
                _ => self.files.push(path),
            }
        }
        self.skipped.pop();
    }
}
