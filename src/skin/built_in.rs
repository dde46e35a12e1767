//! The art in `sprites/`, embedded by `build.rs`. A slot is decoded when it is first used.

use std::io::{BufRead, Cursor, Seek};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};
use std::{env, fs};

use super::choose::Listing;
use super::error::ArtError;
use super::load::{FileSource, LoadedSlot, load_slot};
use super::{Finding, Report, Slot};

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

pub static LISTING: LazyLock<Listing<&[u8]>> = LazyLock::new(|| {
    Listing::new(
        FILES
            .iter()
            .map(|&(file, bytes)| (file.to_owned(), read_from_source_tree(file).unwrap_or(bytes))),
    )
});

static LOADED: [OnceLock<LoadedSlot>; Slot::ALL.len()] =
    [const { OnceLock::new() }; Slot::ALL.len()];

impl FileSource for &[u8] {
    fn open(&self) -> Result<impl BufRead + Seek, ArtError> {
        Ok(Cursor::new(*self))
    }
}

pub fn loaded(slot: Slot) -> &'static LoadedSlot {
    LOADED[slot as usize].get_or_init(|| load_slot(&LISTING.candidates[slot as usize]))
}

/// Under `cargo run`, reads the file from `sprites/` in case the embedded copy is stale. Cargo
/// compares modification times, so it misses a replacement that a file manager copied with an old
/// time.
fn read_from_source_tree(file: &str) -> Option<&'static [u8]> {
    env::var_os("CARGO_PKG_NAME").filter(|package| package == env!("CARGO_PKG_NAME"))?;
    let sprites = Path::new(&env::var_os("CARGO_MANIFEST_DIR")?).join("sprites");
    Some(fs::read(sprites.join(file)).ok()?.leak())
}

/// The report on the built-in slots that have been loaded so far. It loads no more of them.
pub fn built_in_report() -> Report {
    let read = LOADED.iter().filter_map(OnceLock::get).flat_map(|loaded| &loaded.findings);
    let in_sprites = |finding: &Finding| Finding {
        file: format!("sprites/{}", finding.file),
        ..finding.clone()
    };
    Report { findings: read.chain(&LISTING.unmatched).map(in_sprites).collect() }
}
