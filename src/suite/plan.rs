//! Joins what the paths name into one suite, and settles how each case is drawn.

use super::folder::{Case, Listing, is_own_file, parent};
use super::settings::{self, SkinSetting, TestSettings, real};
use super::source::has_extension;
use crate::files::{FileError, Printable};
use crate::snapshot::Intent;
use crate::view::Scale;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub enum PlanError {
    Unusable(FileError),
    /// The flags disagree with the goldens.
    Flags(String),
}

impl From<FileError> for PlanError {
    fn from(error: FileError) -> Self {
        Self::Unusable(error)
    }
}

#[derive(Default)]
pub struct Suite {
    /// By where each source is, so that one that is named twice runs once.
    pub cases: BTreeMap<PathBuf, Case>,
    pub errors: Vec<FileError>,
    /// Where the first path's report goes.
    pub report: Option<PathBuf>,
    /// The reports that this run outdates.
    pub old_reports: BTreeSet<PathBuf>,
    pub flags: TestSettings,
    /// The folders that an update gives a `stairs-test.txt`.
    unrecorded: BTreeMap<PathBuf, TestSettings>,
}

impl Suite {
    pub fn new(paths: &[PathBuf], flags: TestSettings, intent: Intent) -> Result<Self, PlanError> {
        let mut suite = Self { flags, ..Self::default() };
        for path in paths.iter().filter(|path| paths.len() == 1 || !is_own_file(path)) {
            let mut listing = Listing::of(path)?;
            if listing.is_empty() {
                let remedy =
                    "a test is a .replay, a .keys script or a .tower, or one of their goldens";
                return Err(FileError::new(path, format!("nothing to test; {remedy}")).into());
            }
            suite.settle(&mut listing, path, intent)?;
            suite.add(listing);
        }
        Ok(suite)
    }

    /// Gives each case its settings. A file wins over the flags, which must agree with `path`'s own.
    fn settle(
        &mut self,
        listing: &mut Listing,
        path: &Path,
        intent: Intent,
    ) -> Result<(), PlanError> {
        let (recorded, mut file) = TestSettings::of_folder(&listing.dir)?;
        // A file's neighbours are none of its business, so only a folder that is named is recorded.
        let updates_a_folder = intent == Intent::Update && listing.dir == path;
        let is_new_folder = updates_a_folder
            && !path.join(settings::FILE).exists()
            && listing.cases.iter().all(|case| case.goldens.is_empty());
        let outer = match file.as_ref().map(|file| recorded.check(&self.flags, file)) {
            // It has no goldens to lose, so the flags may differ from the file above it.
            Some(Err(_)) if is_new_folder => {
                file = None;
                path
            }
            Some(Err(message)) => return Err(PlanError::Flags(message)),
            Some(Ok(())) | None => Path::new(""),
        };
        let base = self.flags.clone().or(&recorded);
        let mut verdicts = Vec::new();
        for case in &mut listing.cases {
            let (own, nearest) = TestSettings::within(case.parent(), outer)?;
            if updates_a_folder && file.is_none() && !own.is_complete() {
                self.unrecorded.insert(listing.dir.clone(), base.clone());
            }
            (case.settings, case.recorded) = (own.clone().or(&base), own);
            verdicts.push(nearest.map_or(Ok(()), |file| case.settings.check(&self.flags, &file)));
            if intent == Intent::Update && self.may_lack_a_size(case) {
                check_size(case)?;
            }
        }
        // Flags that every inner folder overrides would test nothing that they ask for.
        let any_agrees = verdicts.into_iter().reduce(Result::or);
        any_agrees.unwrap_or(Ok(())).map_err(PlanError::Flags)
    }

    fn add(&mut self, mut listing: Listing) {
        self.old_reports.extend(listing.reports());
        self.report.get_or_insert(listing.report);
        // A skin's own folder may hold pictures that are named by number.
        let skins = listing.cases.iter().filter_map(|case| match case.settings.skin() {
            SkinSetting::Folder(skin) if !real(case.parent()).starts_with(skin) => Some(skin),
            _ => None,
        });
        let skins = BTreeSet::from_iter(skins);
        listing.strays.retain(|stray| !skins.iter().any(|skin| real(stray).starts_with(skin)));
        let fault =
            "no replay, script or tower has the name of its folder; restore that, or delete this";
        self.errors.extend(listing.errors);
        self.errors.extend(listing.strays.iter().map(|stray| FileError::new(stray, fault)));
        for case in listing.cases {
            match self.cases.entry(place(&case.source)) {
                Entry::Vacant(entry) => _ = entry.insert(case),
                Entry::Occupied(mut entry) => {
                    let only = &mut entry.get_mut().only;
                    *only = only.take().zip(case.only).map(|(old, new)| &old | &new);
                }
            }
        }
    }

    /// Writes `stairs-test.txt` where there is none, after an update that has drawn these goldens.
    /// A folder with other goldens gets none, as those may have been drawn in another way.
    pub fn record<'a>(
        &self,
        drawn: impl Iterator<Item = &'a Path>,
    ) -> Result<Vec<PathBuf>, FileError> {
        let (mut written, drawn) = (Vec::new(), BTreeSet::from_iter(drawn.map(place)));
        for (dir, settings) in &self.unrecorded {
            let (outer, mut goldens) = (real(dir), Vec::new());
            for case in Listing::of(&outer)?.cases {
                if !TestSettings::within(case.parent(), &outer)?.0.is_complete() {
                    goldens.extend(case.goldens.iter().map(|(_, golden)| place(golden)));
                }
            }
            if !goldens.is_empty() && goldens.iter().all(|golden| drawn.contains(golden)) {
                written.push(settings.write(dir)?);
            }
        }
        Ok(written)
    }
}

/// Tells two names of one file from two links to it.
fn place(file: &Path) -> PathBuf {
    real(parent(file)).join(file.file_name().unwrap_or_default())
}

/// Goldens from before `stairs-test.txt` still show whether a size has been forgotten.
fn check_size(case: &Case) -> Result<(), PlanError> {
    let golden = case.goldens.first().filter(|_| has_extension(&case.source, "replay"));
    let usual = Scale::ONE.frame();
    match golden.map(|(_, golden)| (golden, image::image_dimensions(golden))) {
        Some((golden, Ok((width, height)))) if (width, height) != (usual.width, usual.height) => {
            Err(PlanError::Flags(format!(
                "{} is {width}x{height}; give the --scale or --size, and any --skin, that it was \
                 drawn with, or --scale 1 to replace it",
                Printable(golden)
            )))
        }
        _ => Ok(()),
    }
}
