//! Loads a skin's folder, and reloads the slots whose files change.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::choose::{Candidate, Listing};
use super::error::{ArtError, SkinError};
use super::load::{FileSource, load_slot};
use super::{FileStatus, Finding, Report, Skin, Slot, Variant};

/// A deleted file keeps its art for this many refreshes, as some editors save by deleting first.
pub const MAX_REFRESHES_MISSING: u32 = 10;

/// The name and path of everything in a folder.
type DirEntries = Vec<(String, PathBuf)>;

pub struct Folder {
    dir: PathBuf,
    /// Kept so that `listing`, which is slow to build, is rebuilt only when the names change.
    entries: DirEntries,
    listing: Listing<PathBuf>,
    slots: BTreeMap<(Slot, Variant), SlotState>,
    skin: Skin,
    report: Report,
}

/// One slot's files as they were last read.
#[derive(Default)]
struct SlotState {
    files: Vec<Candidate<TrackedFile>>,
    findings: Vec<Finding>,
    refreshes_missing: u32,
}

/// A file, with a fingerprint that changes when its contents do.
#[derive(PartialEq)]
struct TrackedFile {
    path: PathBuf,
    fingerprint: Result<u64, ArtError>,
}

impl Skin {
    /// Loads a folder of PNG files that are named for slots, such as `angel.png`. A slot with no
    /// usable file keeps the built-in art, and the report says how each file was read.
    ///
    /// # Errors
    ///
    /// Only if the folder itself can't be listed. A bad file is a [`Finding`] in the report.
    pub fn load(dir: impl AsRef<Path>) -> Result<(Self, Report), SkinError> {
        Ok(Folder::open(dir.as_ref())?.current())
    }
}

impl Folder {
    pub fn open(dir: &Path) -> Result<Self, SkinError> {
        let mut folder = Self {
            dir: dir.into(),
            entries: DirEntries::new(),
            listing: Listing::new([]),
            slots: BTreeMap::new(),
            skin: Skin::built_in(),
            report: Report::default(),
        };
        folder.update(entries(dir)?);
        Ok(folder)
    }

    pub fn current(&self) -> (Skin, Report) {
        (self.skin.clone(), self.report.clone())
    }

    /// Reloads the slots whose files have changed. True if the skin or the report changed.
    pub fn refresh(&mut self) -> bool {
        let before = self.report.clone();
        let reread = match entries(&self.dir) {
            Ok(entries) => self.update(entries),
            Err(SkinError { path, cause, remedy }) => {
                let finding = Finding::new(&path.to_string_lossy(), FileStatus::Unusable, cause);
                self.report.findings = vec![finding.with_remedy(remedy)];
                false
            }
        };
        reread || self.report != before
    }

    /// Brings the skin and the report up to date with `entries`. True if any slot was reloaded.
    fn update(&mut self, entries: DirEntries) -> bool {
        if entries != self.entries {
            self.listing = Listing::new(entries.clone());
            self.entries = entries;
        }
        let mut reread = false;
        for &key in self.listing.candidates.keys() {
            self.slots.entry(key).or_default();
        }
        for (key @ &(slot, variant), state) in &mut self.slots {
            let files = self.listing.candidates.get(key).into_iter().flatten();
            let files: Vec<_> = files.map(tracked).collect();
            if state.is_outdated_by(&files) {
                let loaded = load_slot(&files);
                if loaded.art.is_some() || files.is_empty() {
                    self.skin.replace(slot, variant, loaded.art);
                }
                *state = SlotState { files, findings: loaded.findings, refreshes_missing: 0 };
                reread = true;
            }
        }
        let findings = self.slots.values().flat_map(|state| state.findings.clone());
        self.report.findings = findings.chain(self.listing.unmatched.clone()).collect();
        if self.report.findings.is_empty() {
            let dir = self.dir.to_string_lossy();
            // A folder with other things in it was probably given by mistake.
            let status =
                if self.entries.is_empty() { FileStatus::Empty } else { FileStatus::Unmatched };
            let finding = Finding::new(&dir, status, "holds no PNG files");
            self.report.findings.push(finding.with_remedy("add one, such as angel.png"));
        }
        reread
    }
}

impl SlotState {
    /// True at once for a new or changed file, and after a delay for a deleted one. Each call
    /// counts as one refresh.
    fn is_outdated_by(&mut self, files: &[Candidate<TrackedFile>]) -> bool {
        if files != self.files && files.iter().any(|file| !self.files.contains(file)) {
            return true;
        }
        let some_are_missing = files.len() < self.files.len();
        self.refreshes_missing = if some_are_missing { self.refreshes_missing + 1 } else { 0 };
        self.refreshes_missing > MAX_REFRESHES_MISSING
    }
}

pub fn entries(dir: &Path) -> Result<DirEntries, SkinError> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into(), entry.path());
    let all = fs::read_dir(dir).and_then(|all| all.map(|entry| entry.map(named)).collect());
    all.map_err(|error| SkinError::reading(dir, &error))
}

fn tracked(Candidate { file, name, source: path }: &Candidate<PathBuf>) -> Candidate<TrackedFile> {
    let source = TrackedFile { path: path.clone(), fingerprint: fingerprint(path) };
    Candidate { file: file.clone(), name: *name, source }
}

/// Hashes the length, the modification time and both ends of the file, as two saves can have the
/// same length and time. A PNG has its palette near the start, and its pixels' checksum near the
/// end.
fn fingerprint(path: &Path) -> Result<u64, ArtError> {
    const END: u64 = 4096;
    let mut file = open_ordinary(path)?;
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

/// Refuses anything but a regular file, as opening a named pipe would block for ever.
fn open_ordinary(path: &Path) -> Result<File, ArtError> {
    match fs::metadata(path)? {
        metadata if metadata.is_file() => Ok(File::open(path)?),
        metadata if metadata.is_dir() => Err(ArtError::Folder),
        _ => Err(ArtError::NotAFile),
    }
}

impl FileSource for TrackedFile {
    fn open(&self) -> Result<impl BufRead + Seek, ArtError> {
        open_ordinary(&self.path).map(BufReader::new)
    }
}
