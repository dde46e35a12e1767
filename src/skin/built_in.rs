//! The art in `sprites/`, embedded by `build.rs`. A picture is decoded when it is first used.

use std::path::Path;
use std::sync::{LazyLock, OnceLock};
use std::{env, fs};

use super::listing::{Files, Listing};
use super::load::{LoadedSlot, Loader, load_all};
use super::source::FileSource;
use super::{Art, Finding, Report, Skin, Slot, Variant};

/// Each file's folder, name and bytes.
const FILES: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

pub static SPRITES: LazyLock<Embedded> = LazyLock::new(|| Embedded::new("sprites"));
/// Poses and skies, with copies of the base pictures that they were drawn for.
pub static VARIANTS: LazyLock<Embedded> = LazyLock::new(|| Embedded::new("sprites/variants"));

/// The name that the second built-in skin has in the settings.
pub const PIXEL_SKIN: &str = "pixel";

pub fn pixel_skin() -> (Skin, Report) {
    let Embedded { listing, .. } = Embedded::new("sprites/pixel");
    let (mut skin, mut findings) = (Skin::built_in(), listing.findings.clone());
    skin.describe(&listing);
    let pictures: Vec<_> = listing.candidates.values().map(Vec::as_slice).collect();
    for (&(slot, variant), loaded) in listing.candidates.keys().zip(load_all(&pictures, &|_, _| {}))
    {
        skin.replace(slot, variant, loaded.art);
        findings.extend(loaded.findings);
    }
    (skin, Report { findings })
}

/// One embedded folder.
pub struct Embedded {
    dir: &'static str,
    pub listing: Listing,
    /// In the order of the listing.
    loaded: Vec<((Slot, Variant), OnceLock<LoadedSlot>)>,
}

impl Embedded {
    fn new(dir: &'static str) -> Self {
        let files = FILES.iter().filter(|file| file.0 == dir).map(|&(_, file, bytes)| {
            let embedded = read_from_source_tree(dir, file).or(Some(bytes));
            (file.to_owned(), FileSource { path: Path::new(dir).join(file), embedded })
        });
        let listing = Listing::new(&Files { root: String::new(), all: files.collect() });
        let loaded = listing.candidates.keys().map(|&key| (key, OnceLock::new())).collect();
        Self { dir, listing, loaded }
    }

    pub fn art(&self, slot: Slot, variant: Variant) -> Option<&Art> {
        let index = self.loaded.binary_search_by_key(&(slot, variant), |entry| entry.0).ok()?;
        let (key, loaded) = &self.loaded[index];
        loaded.get_or_init(|| Loader::default().load(&self.listing.candidates[key])).art.as_deref()
    }

    fn findings(&self) -> impl Iterator<Item = Finding> {
        let read = self.loaded.iter().filter_map(|entry| entry.1.get());
        read.flat_map(|loaded| &loaded.findings).chain(&self.listing.findings).map(|finding| {
            Finding { file: format!("{}/{}", self.dir, finding.file), ..finding.clone() }
        })
    }
}

/// Under `cargo run`, reads the file from `sprites/` in case the embedded copy is stale. Cargo
/// compares modification times, so it misses a replacement that a file manager copied with an old
/// time.
fn read_from_source_tree(dir: &str, file: &str) -> Option<&'static [u8]> {
    env::var_os("CARGO_PKG_NAME").filter(|package| package == env!("CARGO_PKG_NAME"))?;
    let dir = Path::new(&env::var_os("CARGO_MANIFEST_DIR")?).join(dir);
    Some(fs::read(dir.join(file)).ok()?.leak())
}

/// The report on the built-in pictures that have been loaded so far. It loads no more of them.
pub fn built_in_report() -> Report {
    Report { findings: SPRITES.findings().chain(VARIANTS.findings()).collect() }
}
