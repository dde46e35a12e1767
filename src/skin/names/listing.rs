//! Decides which of a skin's files could fill each picture, from their names, the atlases'
//! descriptions and `skin.txt`. It decodes no image.

use super::choose::{Candidate, Origin};
use super::file_name::{FileKind, FileName, without_extension};
use super::manifest;
use super::manifest::Manifest;
use super::references::{DescribedAtlas, ImageFile, resolve};
use crate::files::ParseError;
use crate::skin::cutting::Atlas;
use crate::skin::loading::FileSource;
use crate::skin::report::{FileStatus, Finding};
use crate::skin::{Slot, Variant};
use std::collections::{BTreeMap, BTreeSet};

/// A skin's files, by their paths from its folder with `/` between the parts. A folder's
/// path ends in `/`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Files {
    /// The path of the inner folder that holds the skin, or empty if the top folder does.
    pub root: String,
    pub all: BTreeMap<String, FileSource>,
}

#[derive(Debug, Default)]
pub struct ArtListing {
    /// The files of each picture that has any.
    pub candidates: BTreeMap<(Slot, Variant), Vec<Candidate>>,
    pub manifest: Manifest,
    /// `skin.txt` and the atlases' descriptions.
    pub texts: Vec<String>,
    /// About the texts, and about the files that fill no picture.
    pub findings: Vec<Finding>,
}

impl Files {
    /// Whether a file is directly in the skin's folder. Only those count by their names.
    pub(super) fn is_at_top(&self, file: &str) -> bool {
        file.strip_prefix(&self.root).is_some_and(|name| !name.trim_end_matches('/').contains('/'))
    }

    pub fn manifest(&self) -> Option<(&String, &FileSource)> {
        self.all.iter().find(|(file, _)| {
            // Windows hides extensions, so people end up with `skin.txt.txt`.
            let name = file.get(self.root.len()..).unwrap_or_default().to_lowercase();
            name.strip_prefix(manifest::FILE).is_some_and(|end| ["", ".txt"].contains(&end))
        })
    }
}

impl ArtListing {
    pub fn new(files: &Files) -> Self {
        let mut listing = Self::default();
        let manifest = files.manifest();
        if let Some((file, source)) = manifest {
            listing.read_manifest(file, source);
        }
        let images = listing.images(files);
        for image in images.iter().filter(|image| files.is_at_top(&image.file)) {
            let name = name_of(&image.file).or_else(|| name_of(&image.atlas.as_ref()?.file));
            listing.add(name.map_or(Vec::new(), |name| image.candidates(name, Origin::Named)));
        }
        for assignment in listing.manifest.assignments.clone() {
            match resolve(&images, assignment.name, &assignment.value) {
                Ok(candidates) => listing.add(candidates),
                Err(message) => {
                    let file = manifest.map_or(manifest::FILE, |(file, _)| file);
                    listing.refuse(file, &ParseError { line: assignment.line, message });
                }
            }
        }
        // A character's atlas that is the skin's only picture needs no other name.
        if let [image] = &images[..]
            && listing.candidates.is_empty()
            && listing.manifest.assignments.is_empty()
        {
            let found = image.candidates(FileName::bare(Slot::Angel), Origin::Named);
            if found.len() > 1 && found[0].cut.as_ref().is_some_and(|cut| cut.rival.is_none()) {
                listing.add(found);
            }
        }
        listing.mention_the_rest(files, &images);
        listing
    }

    fn add(&mut self, candidates: Vec<Candidate>) {
        for candidate in candidates {
            let key = (candidate.name.slot, candidate.name.variant);
            self.candidates.entry(key).or_default().push(candidate);
        }
    }

    fn refuse(&mut self, file: &str, cause: &impl ToString) {
        self.findings.push(Finding::new(file, FileStatus::Unusable, cause.to_string()));
    }

    fn read_manifest(&mut self, file: &str, source: &FileSource) {
        self.texts.push(file.into());
        let (manifest, errors) = match source.text() {
            Ok(text) => Manifest::parse(&text),
            Err(cause) => return self.refuse(file, &cause),
        };
        let by =
            manifest.author.as_ref().map(|author| format!(", by {author}")).unwrap_or_default();
        let name = manifest.name.as_deref().unwrap_or("a skin with no name");
        self.findings.push(Finding::new(file, FileStatus::Used, format!("{name}{by}")));
        errors.iter().for_each(|error| self.refuse(file, error));
        self.manifest = manifest;
    }

    /// Every image that can be read, each with its description. One whose description is broken
    /// is left out, as it would be cut wrongly.
    fn images(&mut self, files: &Files) -> Vec<ImageFile> {
        let is_pack = !self.manifest.assignments.is_empty();
        let of_kind = |test: fn(FileKind) -> bool| {
            files.all.iter().filter(move |(file, _)| {
                (is_pack || files.is_at_top(file)) && test(FileKind::of(file).0)
            })
        };
        let image = |(file, source): (&String, &FileSource)| ImageFile {
            file: file.clone(),
            source: source.clone(),
            atlas: None,
        };
        let mut images: Vec<_> = of_kind(FileKind::is_readable_image).map(image).collect();
        let path_stem = |file: &str| {
            format!("{}{}", &file[..file.rfind('/').map_or(0, |at| at + 1)], FileKind::of(file).1)
        };
        // A PNG comes after the GIF of the same name, and so replaces it here.
        let stems: BTreeMap<_, _> =
            images.iter().zip(0..).map(|(it, index)| (path_stem(&it.file), index)).collect();
        let mut broken = BTreeSet::new();
        for (file, source) in of_kind(|kind| kind == FileKind::Description) {
            let twin = stems.get(&path_stem(file)).copied();
            let is_meant = files.is_at_top(file) && (twin.is_some() || name_of(file).is_some());
            let atlas = source
                .text()
                .and_then(|text| Atlas::parse(&text).map_err(|error| error.to_string()));
            let cause = match atlas {
                Ok(Some(atlas)) => {
                    let named =
                        atlas.image.as_deref().and_then(|path| path.rsplit(['/', '\\']).next());
                    let folder = &file[..file.rfind('/').map_or(0, |at| at + 1)];
                    // People rename both files, and leave the old name in the description.
                    let index = twin
                        .or_else(|| stems.get(&path_stem(&format!("{folder}{}", named?))).copied());
                    if let Some(image) = index.map(|index: usize| &mut images[index]) {
                        let animations = atlas.animations();
                        image.atlas.get_or_insert(DescribedAtlas {
                            file: file.clone(),
                            atlas,
                            animations,
                        });
                        self.texts.push(file.clone());
                        continue;
                    }
                    format!("its picture is missing; name that {}.png", without_extension(file))
                }
                Ok(None) if is_meant => {
                    let cause =
                        "not used, as it isn't an atlas in TexturePacker's JSON or Sparrow's XML";
                    self.findings.push(Finding::new(file, FileStatus::Unmatched, cause));
                    continue;
                }
                Ok(None) => continue,
                Err(cause) => cause,
            };
            self.texts.push(file.clone());
            broken.extend(twin);
            let status = if is_meant { FileStatus::Unusable } else { FileStatus::Unmatched };
            self.findings.push(Finding::new(file, status, cause));
        }
        for index in broken.into_iter().rev() {
            let cause = "not used, as its description is unusable";
            self.findings.push(Finding::new(
                &images.remove(index).file,
                FileStatus::Shadowed,
                cause,
            ));
        }
        images
    }

    /// Whether `skin.txt` or a description has a fault, so that pictures may be missing.
    pub fn has_broken_text(&self) -> bool {
        self.findings
            .iter()
            .any(|it| it.status == FileStatus::Unusable && self.texts.contains(&it.file))
    }
}

/// What a file's name says, if it is named for a slot.
pub fn name_of(file: &str) -> Option<FileName> {
    let (kind, stem) = FileKind::of(file);
    FileName::parse(&stem).filter(|_| kind != FileKind::Clutter)
}
