//! Finds the tests that a path names: the goldens of `climb.replay` are `climb/TICK.png`.

use super::settings::{self, TestSettings, real};
use super::source::{EXTENSIONS, has_extension};
use crate::files::{FileError, Printable, Walk};
use crate::snapshot::Report;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A replay, a script or a tower, and its goldens.
pub struct Case {
    pub source: PathBuf,
    /// With the tick of each.
    pub goldens: Vec<(u32, PathBuf)>,
    /// The ticks to test, if single goldens were named.
    pub only: Option<BTreeSet<u32>>,
    pub settings: TestSettings,
    /// The part of those that a `stairs-test.txt` gives.
    pub recorded: TestSettings,
}

impl Case {
    pub fn folder(&self) -> PathBuf {
        self.source.with_extension("")
    }

    pub fn golden(&self, tick: u32) -> PathBuf {
        self.folder().join(format!("{tick}.png"))
    }

    /// The folder that its source is in.
    pub fn parent(&self) -> &Path {
        parent(&self.source)
    }
}

/// What one path names.
#[derive(Default)]
pub struct Listing {
    pub cases: Vec<Case>,
    /// What can't be read, or looks like a test and would never run.
    pub errors: Vec<FileError>,
    /// The PNGs that are named for a tick, and belong to no case.
    pub strays: Vec<PathBuf>,
    /// The folder that holds all its sources.
    pub dir: PathBuf,
    /// Where its report goes.
    pub report: PathBuf,
}

impl Listing {
    /// Lists a folder and all beneath it, one source, or one golden, which may be still to write.
    pub fn of(path: &Path) -> Result<Self, FileError> {
        let (mut walk, mut only) = (Walk::default(), None);
        let (mut dir, mut report) = (parent(path).to_owned(), path.with_extension("html"));
        let sources = if has_extension(path, "png") { sources_of(&dir) } else { Vec::new() };
        if let Some(source) = sources.first().filter(|_| !path.is_dir()) {
            (dir, report) = (parent(source).into(), path.with_extension("diff.html"));
            let folder = source.with_extension("");
            if folder.is_dir() {
                walk.add_folder(&folder);
            }
            walk.files.retain(|file| parent(file) == folder && tick_of(file).is_some());
            if tick_of(path).is_none() {
                walk.files.push(folder.join(path.file_name().unwrap_or_default()));
            }
            walk.files.extend(sources);
            only = Some(BTreeSet::from_iter(tick_of(path)));
        } else if path.metadata().map_err(|error| FileError::io(path, "read", &error))?.is_dir() {
            walk.add_folder(path);
            let holds_goldens =
                walk.files.iter().any(|it| parent(it) == path && tick_of(it).is_some());
            if let Some(source) = holds_goldens.then(|| sources_of(path).pop()).flatten() {
                return Self::of(&source);
            }
            (dir, report) = (path.into(), path.join("report.html"));
        } else {
            walk.files.push(path.into());
            if is_source(path) && path.with_extension("").is_dir() {
                walk.add_folder(&path.with_extension(""));
            }
        }
        let mut listing = Self { errors: walk.errors, dir, report, ..Self::default() };
        listing.sort(walk.files, only);
        Ok(listing)
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty() && self.errors.is_empty() && self.strays.is_empty()
    }

    /// Gives each golden to its case.
    fn sort(&mut self, files: Vec<PathBuf>, only: Option<BTreeSet<u32>>) {
        let mut cases = BTreeMap::<PathBuf, Case>::new();
        for source in files.iter().filter(|path| is_source(path)) {
            let (goldens, settings, recorded) = Default::default();
            let case =
                Case { source: source.clone(), goldens, only: only.clone(), settings, recorded };
            if let Some(other) = cases.insert(case.folder(), case) {
                let message = format!("{} has the same goldens; rename one", Printable(source));
                self.errors.push(FileError::new(&other.source, message));
            }
        }
        for path in files.into_iter().filter(|path| has_extension(path, "png")) {
            let is_difference = has_extension(&path.with_extension(""), "diff");
            match (cases.get_mut(parent(&path)), tick_of(&path)) {
                (Some(case), Some(tick)) => case.goldens.push((tick, path)),
                (Some(_), None) if !is_difference => {
                    let fault =
                        "a golden is named for its tick, as in 120.png; rename or delete it";
                    self.errors.push(FileError::new(&path, fault));
                }
                (None, Some(_)) => self.strays.push(path),
                _ => {}
            }
        }
        self.cases = cases.into_values().collect();
    }

    /// Where runs of all or part of it leave their reports.
    pub fn reports(&self) -> BTreeSet<PathBuf> {
        let mut pages = BTreeSet::from([self.report.clone()]);
        for case in self.cases.iter().filter(|case| case.only.is_none()) {
            pages.insert(case.source.with_extension("html"));
            pages.extend(case.goldens.iter().map(|(_, golden)| golden.with_extension("diff.html")));
            let inner = case.parent().ancestors().take_while(|&dir| dir != self.dir);
            pages.extend(inner.map(|dir| dir.join("report.html")));
        }
        pages
    }
}

/// Whether `stairs test` wrote it, so that `stairs test goldens/*` can pass over it.
pub fn is_own_file(path: &Path) -> bool {
    path.ends_with(settings::FILE) || (path.is_file() && Report::is_at(path))
}

/// The sources whose goldens are in this folder.
pub fn sources_of(folder: &Path) -> Vec<PathBuf> {
    let folder = if folder.file_name().is_some() { folder.into() } else { real(folder) };
    let beside = fs::read_dir(Path::new(".").join(parent(&folder))).into_iter().flatten().flatten();
    let paths = beside.map(|entry| parent(&folder).join(entry.file_name()));
    paths.filter(|path| is_source(path) && path.with_extension("") == folder).collect()
}

fn is_source(path: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

fn tick_of(golden: &Path) -> Option<u32> {
    golden.file_stem()?.to_str()?.parse().ok().filter(|_| has_extension(golden, "png"))
}

pub fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
