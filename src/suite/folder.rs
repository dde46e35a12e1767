//! Finds the tests in a folder: the goldens of `climb.replay` are `climb/TICK.png`.

use super::source::{EXTENSIONS, has_extension};
use crate::files::{FileError, Printable, Walk};
use std::collections::BTreeMap;

use std::path::{Path, PathBuf};

/// A replay or a script, and its goldens.
pub struct Case {
    pub source: PathBuf,
    /// With the tick of each.
    pub goldens: Vec<(u32, PathBuf)>,
}

impl Case {
    pub fn folder(&self) -> PathBuf {
        self.source.with_extension("")
    }
}

#[derive(Default)]
pub struct Listing {
    pub cases: Vec<Case>,
    /// What can't be read, or looks like a test and would never run.
    pub errors: Vec<FileError>,
}

impl Listing {
    /// Lists `path` and all beneath it, or just one replay. The `skin` folder is passed over.
    pub fn of(path: &Path, skin: Option<&Path>) -> Result<Self, FileError> {
        let mut skipped = Vec::from_iter(skin.and_then(|skin| skin.canonicalize().ok()));
        let root = path.canonicalize().map_err(|error| FileError::io(path, "read", &error))?;
        skipped.retain(|skin| *skin != root);
        let (mut walk, mut dir) = (Walk { skipped, ..Walk::default() }, path.to_owned());
        if !root.is_dir() {
            walk.files.push(path.into());
            dir.set_extension("");
        }
        if dir.is_dir() {
            walk.add_folder(&dir);
        }
        let mut listing = Self { errors: walk.errors, ..Self::default() };
        listing.sort(walk.files);
        Ok(listing)
    }

    /// Gives each golden to its case.
    fn sort(&mut self, files: Vec<PathBuf>) {
        let mut cases = BTreeMap::<PathBuf, Case>::new();
        for source in
            files.iter().filter(|path| EXTENSIONS.iter().any(|it| has_extension(path, it)))
        {
            let case = Case { source: source.clone(), goldens: Vec::new() };
            if let Some(other) = cases.insert(case.folder(), case) {
                let message = format!("{} has the same goldens; rename one", Printable(source));
                self.errors.push(FileError::new(&other.source, message));
            }
        }
        for path in files.into_iter().filter(|path| has_extension(path, "png")) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let fault = match (path.parent().and_then(|dir| cases.get_mut(dir)), stem.parse()) {
                (Some(case), Ok(tick)) => {
                    case.goldens.push((tick, path));
                    continue;
                }
                (Some(_), Err(_)) if !stem.ends_with(".diff") => {
                    "a golden is named for its tick, as in 120.png; rename or delete it"
                }
                (None, Ok(_)) => {
                    "no replay has the name of its folder; restore that, or delete this"
                }
                _ => continue,
            };
            self.errors.push(FileError::new(&path, fault));
        }
        self.cases = cases.into_values().collect();
    }
}
