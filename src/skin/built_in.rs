//! The art in `sprites/`, embedded by `build.rs`. A slot is decoded when it is first used.

use std::io::{BufRead, Cursor, Seek};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};
use std::{env, fs};

use super::choose::Listing;
use super::fault::Fault;
use super::read::{Reading, Source, read_slot};
use super::{Finding, Report, Slot};

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

pub static LISTING: LazyLock<Listing<&[u8]>> = LazyLock::new(|| {
    Listing::new(
        FILES.iter().map(|&(file, bytes)| (file.to_owned(), unbuilt(file).unwrap_or(bytes))),
    )
});

static READINGS: [OnceLock<Reading>; Slot::ALL.len()] =
    [const { OnceLock::new() }; Slot::ALL.len()];

impl Source for &[u8] {
    fn open(&self) -> Result<impl BufRead + Seek, Fault> {
        Ok(Cursor::new(*self))
    }
}

pub fn reading(slot: Slot) -> &'static Reading {
    READINGS[slot as usize].get_or_init(|| read_slot(&LISTING.candidates[slot as usize]))
}

/// The file as it is now, under `cargo run`. Cargo goes by file times, so it doesn't rebuild for a
/// picture that a file manager has copied over the old one, keeping an earlier time.
fn unbuilt(file: &str) -> Option<&'static [u8]> {
    env::var_os("CARGO_PKG_NAME").filter(|package| package == env!("CARGO_PKG_NAME"))?;
    let sprites = Path::new(&env::var_os("CARGO_MANIFEST_DIR")?).join("sprites");
    Some(fs::read(sprites.join(file)).ok()?.leak())
}

/// How the built-in art that has been used so far was read. It decodes nothing.
pub fn built_in_report() -> Report {
    let read = READINGS.iter().filter_map(OnceLock::get).flat_map(|reading| &reading.findings);
    let in_sprites = |finding: &Finding| Finding {
        file: format!("sprites/{}", finding.file),
        ..finding.clone()
    };
    Report { findings: read.chain(&LISTING.strays).map(in_sprites).collect() }
}
