//! The art in `sprites/`, which `build.rs` embeds.

use super::pictures::Pictures;
use super::source::FileSource;
use crate::skin::names::{ArtListing, Files};
use crate::skin::{FileStatus, Finding, Skin, SkinReport};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{env, fs};

// A static in a module of its own is compiled by itself, so a swap has no code optimised again.
mod files {
    /// Each file's folder, name and bytes.
    pub static ALL: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}

pub static SPRITES: LazyLock<Arc<Pictures>> = LazyLock::new(|| embedded("sprites"));
/// Poses and skies, with copies of the base pictures that they were drawn for.
pub static VARIANTS: LazyLock<Arc<Pictures>> = LazyLock::new(|| embedded("sprites/variants"));
/// The second built-in skin.
pub static PIXEL: LazyLock<Arc<Pictures>> = LazyLock::new(|| embedded("sprites/pixel"));

fn embedded(dir: &'static str) -> Arc<Pictures> {
    let files = files::ALL.iter().filter(|file| file.0 == dir).map(|&(_, file, bytes)| {
        (
            file.to_owned(),
            FileSource { path: Path::new(dir).join(file), embedded: Some(bytes.into()) },
        )
    });
    let listing = ArtListing::new(&Files { root: String::new(), all: files.collect() });
    Arc::new(Pictures::new(Some(dir), listing))
}

/// The folder that holds `sprites/`, if Cargo started this program from the game's own project.
pub fn project_dir() -> Option<PathBuf> {
    env::var_os("CARGO_PKG_NAME").filter(|package| package == env!("CARGO_PKG_NAME"))?;
    Some(PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?)).filter(|it| it.join("sprites").is_dir())
}

/// The report on the embedded pictures that have been used so far.
///
/// It also names each file in the project that differs from its embedded copy. Cargo goes by
/// modification times, so it misses a replacement that was copied with an old time.
pub fn built_in_report() -> SkinReport {
    let (mut report, project) = (Skin::built_in().built_in_report(), project_dir());
    for (dir, file, embedded) in files::ALL {
        let file = format!("{dir}/{file}");
        if project.iter().any(|it| fs::read(it.join(&file)).is_ok_and(|bytes| bytes != *embedded)) {
            let finding =
                Finding::new(&file, FileStatus::Unmatched, "isn't the one that was built in");
            report.findings.push(finding.with_remedy("save it again, so that Cargo notices it"));
        }
    }
    report
}
