//! Loads a skin's folder, and reloads the slots whose files change.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::choose::Candidate;
use super::error::{ArtError, SkinError};
use super::listing::{Files, Listing};
use super::load::load_all;
use super::name::FileKind;
use super::scan::scan;
use super::source::{FileSource, open_ordinary};
use super::{FileStatus, Finding, Progress, Report, Skin, Slot, Variant};

/// A deleted file keeps its art for this many refreshes, as some editors save by deleting first.
pub const MAX_REFRESHES_MISSING: u32 = 10;

pub struct Folder {
    dir: PathBuf,
    /// The files, and the fingerprints of the texts among them. `listing` is slow to build, so it
    /// is rebuilt only when these change.
    seen: (Files, Vec<Fingerprint>),
    listing: Listing,
    slots: BTreeMap<(Slot, Variant), SlotState>,
    skin: Skin,
    report: Report,
}

/// One picture's files as they were last read.
#[derive(Default)]
struct SlotState {
    files: Vec<(Candidate, Fingerprint)>,
    findings: Vec<Finding>,
    refreshes_missing: u32,
}

/// Changes when a file's contents do.
type Fingerprint = Result<u64, ArtError>;

impl Skin {
    /// Loads a folder of pictures that are named for slots, such as `angel.png`, or that its
    /// `skin.txt` names. A slot with no
    /// usable file keeps the built-in art, and the report says how each file was read.
    ///
    /// # Errors
    ///
    /// Only if the folder itself can't be listed. A bad file is a [`Finding`] in the report.
    pub fn load(dir: impl AsRef<Path>) -> Result<(Self, Report), SkinError> {
        Self::load_with_progress(dir.as_ref(), &|_, _| {})
    }

    pub(crate) fn load_with_progress(
        dir: &Path,
        progress: Progress,
    ) -> Result<(Self, Report), SkinError> {
        Ok(Folder::open(dir, progress)?.current())
    }
}

impl Folder {
    pub fn open(dir: &Path, progress: Progress) -> Result<Self, SkinError> {
        let mut folder = Self {
            dir: dir.into(),
            seen: Default::default(),
            listing: Listing::new(&Files::default()),
            slots: BTreeMap::new(),
            skin: Skin::built_in(),
            report: Report::default(),
        };
        folder.update(scan(dir)?, progress);
        Ok(folder)
    }

    pub fn current(&self) -> (Skin, Report) {
        (self.skin.clone(), self.report.clone())
    }

    /// Reloads the slots whose files have changed. True if the skin or the report changed.
    pub fn refresh(&mut self) -> bool {
        let before = self.report.clone();
        let reread = match scan(&self.dir) {
            Ok(files) => self.update(files, &|_, _| {}),
            Err(SkinError { path, cause, remedy }) => {
                let finding = Finding::new(&path.to_string_lossy(), FileStatus::Unusable, cause);
                self.report.findings = vec![finding.with_remedy(remedy)];
                false
            }
        };
        reread || self.report != before
    }

    /// Brings the skin and the report up to date with `files`. True if the skin changed.
    fn update(&mut self, files: Files, progress: Progress) -> bool {
        let descriptions =
            files.all.iter().filter(|(file, _)| FileKind::of(file).0 == FileKind::Description);
        let texts =
            descriptions.chain(files.manifest()).map(|(_, source)| fingerprint(source)).collect();
        let (seen, mut has_changed) = ((files, texts), false);
        if seen != self.seen {
            (self.listing, self.seen) = (Listing::new(&seen.0), seen);
            has_changed = self.skin.describe(&self.listing);
        }
        for &key in self.listing.candidates.keys() {
            self.slots.entry(key).or_default();
        }
        let (mut fingerprints, mut outdated) = (BTreeMap::new(), Vec::new());
        for (key, state) in &mut self.slots {
            let candidates = self.listing.candidates.get(key).map_or(&[][..], Vec::as_slice);
            let files = candidates.iter().map(|it| {
                (
                    it.clone(),
                    fingerprints.entry(&it.file).or_insert_with(|| fingerprint(&it.source)).clone(),
                )
            });
            let files: Vec<_> = files.collect();
            // A text that is being edited leaves the last good art.
            let is_held = files.is_empty() && self.listing.has_broken_text();
            if !is_held && state.is_outdated_by(&files) {
                (state.files, state.refreshes_missing) = (files, 0);
                outdated.push((*key, state, candidates));
            }
        }
        let loaded = load_all(&outdated.iter().map(|it| it.2).collect::<Vec<_>>(), progress);
        for (((slot, variant), state, candidates), loaded) in outdated.into_iter().zip(loaded) {
            if loaded.art.is_some() || candidates.is_empty() {
                self.skin.replace(slot, variant, loaded.art);
            }
            (state.findings, has_changed) = (loaded.findings, true);
        }
        let findings = self.slots.values().flat_map(|state| state.findings.clone());
        self.report.findings = findings.chain(self.listing.findings.clone()).collect();
        if self.report.findings.is_empty() {
            let dir = self.dir.to_string_lossy();
            // A folder with other things in it was probably given by mistake.
            let status =
                if self.seen.0.all.is_empty() { FileStatus::Empty } else { FileStatus::Unmatched };
            let finding = Finding::new(&dir, status, "holds no PNG files");
            self.report.findings.push(finding.with_remedy("add one, such as angel.png"));
        }
        has_changed
    }
}

impl SlotState {
    /// True at once for a new or changed file, and after a delay for a deleted one. Each call
    /// counts as one refresh.
    fn is_outdated_by(&mut self, files: &[(Candidate, Fingerprint)]) -> bool {
        if files != self.files && files.iter().any(|file| !self.files.contains(file)) {
            return true;
        }
        let some_are_missing = files.len() < self.files.len();
        self.refreshes_missing = if some_are_missing { self.refreshes_missing + 1 } else { 0 };
        self.refreshes_missing > MAX_REFRESHES_MISSING
    }
}

/// Hashes the length, the modification time and both ends of the file, as two saves can have the
/// same length and time. A PNG has its palette near the start, and its pixels' checksum near the
/// end.
fn fingerprint(source: &FileSource) -> Fingerprint {
    const END: u64 = 4096;
    let mut file = open_ordinary(&source.path)?;
    let metadata = file.metadata()?;
    let mut ends = Vec::with_capacity(2 * END as usize);
    for start in [0, metadata.len().saturating_sub(END)] {
        file.seek(SeekFrom::Start(start))?;
        (&file).take(END).read_to_end(&mut ends)?;
    }
    let mut hasher = DefaultHasher::new();
    (metadata.len(), metadata.modified().ok(), ends).hash(&mut hasher);
    Ok(hasher.finish())
}
