//! Loads a folder of art, and reloads the pictures whose files change.

use super::loader::load_all;
use super::pictures::{Picture, Pictures};
use super::progress::OnProgress;
use super::scan::{list, scan};
use super::source::{FileSource, open_ordinary};
use crate::skin::error::{ArtError, SkinError};
use crate::skin::names::{ArtListing, Candidate, FileKind, Files};
use crate::skin::{FileStatus, Finding, SkinReport, Slot, Variant};
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A deleted file keeps its art for this many refreshes, as some editors save by deleting first.
pub const MAX_REFRESHES_MISSING: u32 = 2;

pub struct Folder {
    /// `None` for built-in art that isn't watched, and so never changes.
    dir: Option<PathBuf>,
    /// For built-in art, its pictures as they were when the game was built.
    embedded: Option<Arc<Pictures>>,
    /// The files, and the fingerprints of the texts among them. A listing is slow to build, so it
    /// is rebuilt only when these change.
    seen: (Files, Vec<Fingerprint>),
    states: BTreeMap<(Slot, Variant), PictureState>,
    pub pictures: Arc<Pictures>,
    /// Empty for built-in art, which `Skin::built_in_report` covers.
    pub report: SkinReport,
}

/// One picture's files as they were last read.
#[derive(Default)]
struct PictureState {
    files: Vec<(Candidate, Fingerprint)>,
    refreshes_missing: u32,
}

/// Changes when a file's contents do.
type Fingerprint = Result<u64, ArtError>;

impl Folder {
    fn new(dir: Option<PathBuf>, embedded: Option<Arc<Pictures>>) -> Self {
        let name = embedded.as_ref().and_then(|embedded| embedded.built_in_dir);
        let pictures = Arc::new(Pictures::new(name, ArtListing::default()));
        let (seen, states, report) = Default::default();
        Self { dir, embedded, seen, states, pictures, report }
    }

    /// A skin's folder.
    pub fn open(dir: &Path, progress: OnProgress) -> Result<Self, SkinError> {
        let mut folder = Self::new(Some(dir.into()), None);
        folder.update(scan(dir)?, progress);
        folder.report = folder.report_on(dir);
        Ok(folder)
    }

    /// A folder of built-in art: as it now is in `project`, or else as it was embedded.
    pub fn built_in(embedded: &Arc<Pictures>, project: Option<&Path>) -> Self {
        let dir = project.zip(embedded.built_in_dir).map(|(project, dir)| project.join(dir));
        let mut folder = Self::new(dir, Some(embedded.clone()));
        if folder.dir.is_none() {
            folder.pictures = embedded.clone();
        }
        folder.refresh();
        folder
    }

    /// Reloads the pictures whose files have changed. True if they or the report changed.
    pub fn refresh(&mut self) -> bool {
        let Some(dir) = self.dir.clone() else { return false };
        if self.embedded.is_some() {
            // Like `build.rs`, this ignores inner folders, and takes a missing folder as empty.
            return self.update(list(&dir, "").unwrap_or_default(), &|_, _| {});
        }
        let (has_changed, report) = match scan(&dir) {
            Ok(files) => (self.update(files, &|_, _| {}), self.report_on(&dir)),
            Err(SkinError { path, cause, remedy }) => {
                let finding = Finding::new(&path.to_string_lossy(), FileStatus::Unusable, cause);
                (false, SkinReport { findings: vec![finding.with_remedy(remedy)] })
            }
        };
        std::mem::replace(&mut self.report, report) != self.report || has_changed
    }

    fn report_on(&self, dir: &Path) -> SkinReport {
        let mut findings = Vec::from_iter(self.pictures.findings());
        let has_art = |file: &String| FileKind::of(file).0.is_readable_image();
        if findings.iter().all(|it| it.status == FileStatus::Shadowed && !has_art(&it.file)) {
            // A folder with other things in it was probably given by mistake.
            let status =
                if self.seen.0.all.is_empty() { FileStatus::Empty } else { FileStatus::Unmatched };
            let finding = Finding::new(&dir.to_string_lossy(), status, "holds no PNG files");
            findings.push(finding.with_remedy("add one, such as angel.png"));
        }
        SkinReport { findings }
    }

    /// Brings the pictures up to date with `files`. True if they or `skin.txt` changed.
    fn update(&mut self, files: Files, progress: OnProgress) -> bool {
        let descriptions =
            files.all.iter().filter(|(file, _)| FileKind::of(file).0 == FileKind::Description);
        let texts =
            descriptions.chain(files.manifest()).map(|(_, source)| fingerprint(source)).collect();
        let (seen, old) = ((files, texts), self.pictures.listing.clone());
        if seen != self.seen {
            Arc::make_mut(&mut self.pictures).listing = Arc::new(ArtListing::new(&seen.0));
            self.seen = seen;
        }
        let (listing, outdated) = (self.pictures.listing.clone(), self.outdated());
        let mut to_load = Vec::new();
        for &(slot, variant) in &outdated {
            let pictures = &mut Arc::make_mut(&mut self.pictures).slots[slot as usize];
            let embedded = self.embedded.as_ref().and_then(|it| it.get(slot, variant));
            match (listing.candidates.get(&(slot, variant)), embedded) {
                (None, _) => drop(pictures.remove(&variant)),
                // This saves decoding all of `sprites/` before the first frame.
                (Some(files), Some(embedded)) if are_unedited(files, &embedded.candidates) => {
                    pictures.insert(variant, embedded.clone());
                }
                (Some(files), _) => to_load.push((slot, variant, files.as_slice())),
            }
        }
        let loaded = load_all(&Vec::from_iter(to_load.iter().map(|it| it.2)), progress);
        for ((slot, variant, files), mut loaded) in to_load.into_iter().zip(loaded) {
            // A file that breaks keeps its last good art.
            loaded.art = loaded.art.or_else(|| self.pictures.get(slot, variant)?.art().cloned());
            let picture = Picture { candidates: files.into(), loaded: loaded.into() };
            Arc::make_mut(&mut self.pictures).slots[slot as usize].insert(variant, picture.into());
        }
        !outdated.is_empty() || old.manifest != listing.manifest || old.findings != listing.findings
    }

    /// The pictures whose files have changed since the last call.
    fn outdated(&mut self) -> Vec<(Slot, Variant)> {
        let listing = &self.pictures.listing;
        for &key in listing.candidates.keys() {
            self.states.entry(key).or_default();
        }
        let (mut fingerprints, mut outdated) = (BTreeMap::new(), Vec::new());
        for (key, state) in &mut self.states {
            let files =
                Vec::from_iter(listing.candidates.get(key).into_iter().flatten().map(|it| {
                    let known =
                        fingerprints.entry(&it.file).or_insert_with(|| fingerprint(&it.source));
                    (it.clone(), known.clone())
                }));
            // While `skin.txt` or a description is half edited, the pictures that it named are kept.
            let is_held = files.is_empty() && listing.has_broken_text();
            if !is_held && state.is_outdated_by(&files) {
                *state = PictureState { files, refreshes_missing: 0 };
                outdated.push(*key);
            }
        }
        outdated
    }
}

/// Whether a picture's files on disk have the same names, cuts and bytes as its embedded ones.
fn are_unedited(on_disk: &[Candidate], embedded: &[Candidate]) -> bool {
    on_disk.len() == embedded.len()
        && on_disk.iter().zip(embedded).all(|(file, embedded)| {
            let FileSource { path, .. } = &file.source;
            let size = path.metadata().ok().map(|metadata| metadata.len() as usize);
            *file == Candidate { source: file.source.clone(), ..embedded.clone() }
                && size == embedded.source.embedded.as_deref().map(<[u8]>::len)
                && fs::read(path).ok().as_deref() == embedded.source.embedded.as_deref()
        })
}

impl PictureState {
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
