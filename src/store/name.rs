//! The names of stored runs, such as `classic-2027-01-31-183005.250-5f3a9c1e-07b2d4aa.replay`.
//!
//! After the mode and the time come a number that no other game picks, and a seal. The seal ties
//! the name to one folder, so a run that a friend's game wrote is never taken for one of ours.

use crate::files::unique_number;
use crate::math::Random;
use crate::replay::Date;
use crate::sim::Mode;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

const EXTENSION: &str = ".replay";
const SEAL_DIGITS: usize = 8;

/// In UTC, to the millisecond. Sorts in order of time.
pub fn timestamp(time: SystemTime) -> String {
    let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    let (hour, minute) = (since.as_secs() / 3600 % 24, since.as_secs() / 60 % 60);
    let (second, millisecond) = (since.as_secs() % 60, since.subsec_millis());
    format!("{}-{hour:02}{minute:02}{second:02}.{millisecond:03}", Date::at(time))
}

/// Names the runs of one folder, and knows them again.
pub struct Sealer<'a> {
    dir: &'a Path,
    key: u64,
}

impl<'a> Sealer<'a> {
    /// The key is the moment that the folder was made, or its path where that isn't recorded.
    /// A copy of the folder has another key, which only means that its old runs are all kept.
    pub fn of(dir: &'a Path) -> Self {
        let born = fs::metadata(dir).and_then(|metadata| metadata.created()).ok();
        let key = match born.and_then(|time| time.duration_since(UNIX_EPOCH).ok()) {
            Some(age) => age.as_nanos() as u64,
            None => {
                hash(0, fs::canonicalize(dir).unwrap_or_default().as_os_str().as_encoded_bytes())
            }
        };
        Self { dir, key }
    }

    pub fn new_path(&self, mode: Mode) -> PathBuf {
        let unique = unique_number() as u32;
        let stem = format!("{mode}-{}-{unique:08x}", timestamp(SystemTime::now()));
        self.dir.join(format!("{stem}-{}{EXTENSION}", self.seal(&stem)))
    }

    pub fn named(&self, path: &Path) -> bool {
        stem_and_seal(path).is_some_and(|(stem, seal)| self.seal(stem) == seal)
    }

    fn seal(&self, stem: &str) -> String {
        format!("{:0SEAL_DIGITS$x}", hash(self.key, stem.as_bytes()) as u32)
    }
}

/// Whether some copy of the game, here or elsewhere, chose this name.
pub fn is_sealed(path: &Path) -> bool {
    stem_and_seal(path).is_some()
}

fn stem_and_seal(path: &Path) -> Option<(&str, &str)> {
    let (stem, seal) = path.file_name()?.to_str()?.strip_suffix(EXTENSION)?.rsplit_once('-')?;
    let is_stem = stem.split('-').count() == "mode-year-month-day-time-unique".split('-').count();
    (is_stem && seal.len() == SEAL_DIGITS).then_some((stem, seal))
}

/// The standard library's hashes may change from one version to the next.
fn hash(key: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(key, |hash, &byte| Random::new(hash ^ u64::from(byte)).next_u64())
}
