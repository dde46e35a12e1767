//! Writes the built-in art to a folder, as the starting point for a new skin.

use super::loading::{built_in, scan};
use super::names::{ArtListing, Candidate, choose, manifest};
use super::{SkinError, Variant};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

/// Every line is a comment, so it changes nothing until it is edited.
const MANIFEST: &str = include_str!("template.txt");

/// The names of the files that [`write_template`] wrote, and of those that it found and left.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Template {
    pub written: Vec<String>,
    pub kept: Vec<String>,
}

/// Makes `dir` if need be, and writes the built-in art of each slot that has no file there yet.
pub fn write_template(dir: impl AsRef<Path>) -> Result<Template, SkinError> {
    let dir = dir.as_ref();
    if !dir.exists() {
        fs::create_dir_all(dir).map_err(|error| SkinError::writing(dir, &error))?;
    }
    let files = scan(dir)?;
    let (present, dir) = (ArtListing::new(&files).candidates, dir.join(&files.root));
    let mut template = Template::default();
    let copy = |it: &Candidate, to: &Path| {
        write_new(&to.join(&it.file), it.source.embedded.as_deref().unwrap_or_default())
    };
    for (key, ours) in &built_in::SPRITES.listing.candidates {
        if !present.contains_key(key) && ours.iter().all(|it| !dir.join(&it.file).exists()) {
            for candidate in choose(ours).0 {
                copy(candidate, &dir)?;
                template.written.push(candidate.file.clone());
            }
        }
    }
    template.kept.extend(present.into_values().flatten().map(|candidate| candidate.file));
    template.kept.dedup();
    if files.manifest().is_none() {
        write_new(&dir.join(manifest::FILE), MANIFEST.as_bytes())?;
    }
    // The loader ignores this folder. At the top, the poses would hide an edited `angel.png`.
    let variants = dir.join("variants");
    if fs::create_dir(&variants).is_ok() {
        let all = built_in::VARIANTS.listing.candidates.values().flatten();
        all.filter(|it| it.name.variant != Variant::BASE).try_for_each(|it| copy(it, &variants))?;
    }
    Ok(template)
}

fn write_new(path: &Path, bytes: &[u8]) -> Result<(), SkinError> {
    let written = File::create_new(path).and_then(|mut file| {
        // Remove a partly written file, or a retry would keep it as the artist's own.
        file.write_all(bytes).inspect_err(|_| drop(fs::remove_file(path)))
    });
    written.map_err(|error| SkinError::writing(path, &error))
}
