//! Listing the stored runs, and ranking them.

use super::{FileError, RUNS, Store, entries, is_hidden, name, plain_file};
use crate::replay::{Date, Outcome, Replay, Speed};
use crate::sim::gates::Words;
use crate::sim::{Mode, Setup};
use std::cmp::Reverse;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

pub const TABLE_LENGTH: usize = 10;
/// Holds the header that the game writes, and also its result line.
const SKIMMED_BYTES: u64 = 1024;
/// How far a file server's clock may be ahead of ours.
const CLOCK_SLACK: Duration = Duration::from_secs(60);

/// A stored run, without its inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub path: PathBuf,
    pub mode: Mode,
    pub seed: u64,
    /// The player's own text for Swarm. Such a run is in no table.
    pub words: Option<Words>,
    pub date: Option<Date>,
    pub speed: Speed,
    pub points: u64,
    /// In pixels.
    pub height: u64,
    pub ticks: u32,
    pub won: bool,
    /// When its file was last written.
    pub saved: SystemTime,
}

impl Run {
    pub fn setup(&self) -> Setup {
        Setup { mode: self.mode, seed: self.seed, words: self.words.clone() }
    }

    /// The day whose tower this run climbs.
    pub fn daily(&self) -> Option<Date> {
        Date::from_seed(self.seed).filter(|_| self.words.is_none())
    }

    /// Less is better. Of two equal scores, the earlier keeps its place.
    pub(super) fn rank(&self) -> impl Ord {
        (Reverse(self.points), self.date, self.path.as_os_str())
    }

    /// None if the file has gone, as when another game has just pruned it.
    fn read(path: &Path) -> Result<Option<Self>, FileError> {
        let Some(metadata) = plain_file(path)? else { return Ok(None) };
        let (replay, outcome) = match skim(path).map_or_else(|| play(path), Ok) {
            Err(_) if !path.exists() => return Ok(None),
            read => read?,
        };
        let Outcome { mode, seed, points, height, ticks, won, .. } = outcome;
        let Replay { setup: Setup { words, .. }, date, speed, .. } = replay;
        let (path, saved) = (path.into(), metadata.modified().unwrap_or(UNIX_EPOCH));
        Ok(Some(Self { path, mode, seed, words, date, speed, points, height, ticks, won, saved }))
    }
}

/// Reads only the two ends of a file that a game wrote. Cut off at any byte, such a file no longer
/// ends in a whole result line and its line break.
fn skim(path: &Path) -> Option<(Replay, Outcome)> {
    let mut file = name::is_sealed(path).then(|| File::open(path))?.ok()?;
    let length = file.metadata().ok()?.len();
    let mut read_from = |start| {
        let mut bytes = vec![0; length.min(SKIMMED_BYTES) as usize];
        file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
        String::from_utf8(bytes).ok()
    };
    let (head, tail) = (read_from(0)?, read_from(length.saturating_sub(SKIMMED_BYTES))?);
    let is_input = |line: &str| line.starts_with(|first: char| first.is_ascii_digit());
    let header_length: usize =
        head.split_inclusive('\n').take_while(|line| !is_input(line)).map(str::len).sum();
    let header = head.get(..header_length).filter(|header| header.len() < head.len())?;
    let (_, result) = tail.strip_suffix('\n')?.rsplit_once('\n')?;
    let replay: Replay = format!("{header}{result}").parse().ok()?;
    replay.claimed_outcome().map(|outcome| (replay, outcome))
}

/// Any other file has to earn its score.
fn play(path: &Path) -> Result<(Replay, Outcome), FileError> {
    let replay = Replay::read(path)?;
    if !replay.has_result() {
        let message = "it has no result line, so it may have been cut off; \
                       add one, or move the file out of this folder";
        return Err(FileError::new(path, message));
    }
    let world = replay.run(|_| {});
    replay.check(&world).map_err(|mismatch| FileError::new(path, mismatch))?;
    let outcome = Outcome::of(&replay.setup, &world);
    Ok((replay, outcome))
}

impl Store {
    /// Every run that can be read, best first, and what is wrong with each other file.
    pub fn runs(&self) -> (Vec<Run>, Vec<FileError>) {
        let Ok(dir) = self.path(RUNS) else { return Default::default() };
        match entries(&dir) {
            Ok(paths) => read_all(paths.iter().filter(|path| !is_hidden(path))),
            Err(error) => (Vec::new(), vec![error]),
        }
    }
}

pub(super) fn read_all<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> (Vec<Run>, Vec<FileError>) {
    let (mut runs, mut errors) = (Vec::new(), Vec::new());
    for path in paths {
        match Run::read(path) {
            Ok(run) => runs.extend(run),
            Err(error) => errors.push(error),
        }
    }
    runs.sort_by(|a, b| a.rank().cmp(&b.rank()));
    (runs, errors)
}

/// A mode's score table, best first.
pub fn best_ten(runs: &[Run], mode: Mode) -> Vec<&Run> {
    let mut table: Vec<_> =
        runs.iter().filter(|run| run.mode == mode && run.words.is_none()).collect();
    table.sort_by_key(|&run| run.rank());
    table.truncate(TABLE_LENGTH);
    table
}

/// The run to race on this tower.
pub fn best_on<'a>(runs: &'a [Run], setup: &Setup) -> Option<&'a Run> {
    runs.iter().filter(|run| run.setup() == *setup).min_by_key(|&run| run.rank())
}

/// The best run in each mode on each day's tower, the newest day first.
pub fn best_of_each_day(runs: &[Run]) -> Vec<&Run> {
    let mut best: Vec<_> = runs.iter().filter(|run| run.daily().is_some()).collect();
    best.sort_by_key(|&run| (Reverse(run.seed), run.mode, run.rank()));
    best.dedup_by_key(|run| (run.seed, run.mode));
    best
}

/// The run that was saved last. One from the future was saved before the clock was put back.
pub fn latest(runs: &[Run]) -> Option<&Run> {
    let now = SystemTime::now() + CLOCK_SLACK;
    runs.iter().max_by_key(|&run| (run.saved <= now, run.saved, &run.path))
}
