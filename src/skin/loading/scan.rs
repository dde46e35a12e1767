//! Lists the files of a skin's folder.

use super::source::FileSource;
use crate::skin::SkinError;
use crate::skin::limits::MAX_FILES;
use crate::skin::names::{FileKind, Files, name_of};
use std::fs;
use std::path::{Path, PathBuf};

/// How many folders deep a skin, or a file that `skin.txt` names, may lie.
const MAX_DEPTH: usize = 6;

/// Goes into the one inner folder, if only that holds a skin, as after unzipping one. Other inner
/// folders are listed only if there is a `skin.txt`, which may name their files.
pub fn scan(dir: &Path) -> Result<Files, SkinError> {
    let top = list(dir, "")?;
    let mut files = inner_skin(&top, MAX_DEPTH).unwrap_or(top);
    if files.manifest().is_some() {
        let mut pending: Vec<_> = folders(&files).collect();
        while let Some((name, path)) = pending.pop().filter(|_| files.all.len() < MAX_FILES) {
            let Ok(inner) = list(&path, &name) else { continue };
            pending
                .extend(folders(&inner).filter(|(name, _)| name.matches('/').count() <= MAX_DEPTH));
            files.all.extend(inner.all);
        }
    }
    Ok(files)
}

fn inner_skin(files: &Files, depth: usize) -> Option<Files> {
    let is_art =
        |file: &String| FileKind::of(file).0 <= FileKind::Description && name_of(file).is_some();
    if files.manifest().is_some() || files.all.keys().any(is_art) {
        return Some(files.clone());
    }
    let [(name, path)] = &folders(files).collect::<Vec<_>>()[..] else { return None };
    inner_skin(&list(path, name).ok()?, depth.checked_sub(1)?)
}

fn folders(files: &Files) -> impl Iterator<Item = (String, PathBuf)> {
    let folders = files.all.iter().filter(|(name, _)| name.ends_with('/'));
    folders.map(|(name, source)| (name.clone(), source.path.clone()))
}

/// One folder's entries, each with `root` before its name.
pub fn list(dir: &Path, root: &str) -> Result<Files, SkinError> {
    let mut files = Files { root: root.into(), ..Files::default() };
    let failed = |error| SkinError::reading(dir, &error);
    for entry in fs::read_dir(dir).map_err(failed)? {
        let entry = entry.map_err(failed)?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        // A folder that is named like a picture is reported as an unusable one.
        let end = match FileKind::of(&name).0 {
            FileKind::Other if name == "__MACOSX" => continue,
            FileKind::Other if path.is_dir() => "/",
            _ => "",
        };
        files.all.insert(format!("{root}{name}{end}"), FileSource { path, embedded: None });
    }
    Ok(files)
}
