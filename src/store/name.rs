//! The names of stored runs, such as `classic-2027-01-31-183005.250-5f3a9c1e07b2d4aa.replay`.

use super::{RUNS, Store};
use crate::files::unique_number;
use crate::replay::Date;
use crate::sim::Mode;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

const EXTENSION: &str = ".replay";

/// In UTC, to the millisecond. Sorts in order of time.
pub fn timestamp(time: SystemTime) -> String {
    let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    let (hour, minute) = (since.as_secs() / 3600 % 24, since.as_secs() / 60 % 60);
    let (second, millisecond) = (since.as_secs() % 60, since.subsec_millis());
    format!("{}-{hour:02}{minute:02}{second:02}.{millisecond:03}", Date::at(time))
}

impl Store {
    /// A path that no other run has, in this game or any other. Nothing is created.
    pub fn new_run_path(&self, mode: Mode) -> PathBuf {
        let (time, unique) = (timestamp(SystemTime::now()), unique_number());
        // With no data folder the path only identifies the run, as saving fails before it is used.
        let dir = self.path(RUNS).unwrap_or_default();
        dir.join(format!("{mode}-{time}-{unique:016x}{EXTENSION}"))
    }
}

/// The time in a name that a game chose, in milliseconds since 1970. `None` for any other name.
pub fn time_in(path: &Path) -> Option<u64> {
    let (mode, rest) = path.file_name()?.to_str()?.split_once('-')?;
    mode.parse::<Mode>().ok()?;
    let number = |range: Range<usize>| rest.get(range)?.parse::<u64>().ok();
    let seconds = number(11..13)? * 3600 + number(13..15)? * 60 + number(15..17)?;
    let date: Date = rest.get(..10)?.parse().ok()?;
    Some(date.start_in_milliseconds() + seconds * 1000 + number(18..21)?)
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
