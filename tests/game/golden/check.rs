//! Holds frames against the PNGs in `tests/golden`, with no tolerance.

use crate::scratch::project;
use stairs_to_heaven::snapshot::{Goldens, Snapshot};
use std::path::Path;

#[track_caller]
pub fn assert_golden(name: &str, frame: &Snapshot) {
    let failures = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("golden");
    Goldens { accepted: project("tests/golden"), failures }.assert(format!("{name}.png"), frame);
}
