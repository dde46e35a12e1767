//! The art in `sprites/`, embedded by `build.rs`. A slot is decoded when it is first used.

use std::io::{BufRead, Cursor, Seek};
use std::sync::{LazyLock, OnceLock};

use super::choose::Listing;
use super::fault::Fault;
use super::read::{Reading, Source, read_slot};
use super::{Finding, Report, Slot};

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

pub static LISTING: LazyLock<Listing<&[u8]>> =
    LazyLock::new(|| Listing::new(FILES.iter().map(|&(file, bytes)| (file.to_owned(), bytes))));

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

/// How the built-in art that has been used so far was read. It decodes nothing.
pub fn built_in_report_so_far() -> Report {
    report(READINGS.iter().filter_map(OnceLock::get).flat_map(|reading| reading.findings.clone()))
}

/// How all the built-in art is read. It decodes every slot in turn and keeps none.
pub fn built_in_report() -> Report {
    report(LISTING.candidates.iter().flat_map(|candidates| read_slot(candidates).findings))
}

fn report(findings: impl Iterator<Item = Finding>) -> Report {
    let in_sprites =
        |finding: Finding| Finding { file: format!("sprites/{}", finding.file), ..finding };
    Report { findings: findings.chain(LISTING.strays.clone()).map(in_sprites).collect() }
}
