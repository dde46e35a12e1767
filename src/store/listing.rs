//! Reading the folder of runs, fast enough for tens of thousands.

use super::scores::TOP_RUNS;
use super::{
    FileError, Owner, RUNS, RunSummary, Scores, Store, entries, is_hidden, name, plain_file,
};
use crate::parallel;
use crate::replay::{Outcome, Replay};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Enough for the header that the game writes, and for its result line.
const END_BYTES: u64 = 1024;
/// How far a file server's clock may be ahead of ours.
const CLOCK_SLACK: Duration = Duration::from_secs(60);

impl Store {
    /// Every run that can be read, and what is wrong with each other file.
    pub fn scores(&self) -> (Scores, Vec<FileError>) {
        let (mut runs, mut errors) = self.read_runs();
        if !runs.is_empty() {
            let stored = self.stored_identity().map_err(|error| errors.push(error));
            let identity = stored.ok().flatten().unwrap_or_else(|| {
                // A read-only folder is still listed, with an identity that isn't stored.
                let stored = self.store_identity(self.new_identity(&runs));
                stored.unwrap_or_else(|_| self.new_identity(&runs))
            });
            runs.iter_mut().for_each(|run| run.owner = identity.owner_of(run));
        }
        runs.sort_by(|a, b| a.rank().cmp(&b.rank()));

        // Playing every file through would be slow, so only top-ten runs that the game didn't name are.
        let mut places = BTreeMap::new();
        runs.retain(|run| {
            let place = places.entry((run.outcome.rules, run.speed, run.owner)).or_insert(0);
            let is_trusted = *place >= TOP_RUNS || name::is_generated(&run.path);
            let is_kept = is_trusted || play(&run.path).map_err(|error| errors.push(error)).is_ok();
            *place += usize::from(is_kept);
            is_kept
        });
        errors.extend(find_tallies(&mut runs));
        (Scores::new(runs), errors)
    }

    /// In no order, and with no owner yet.
    pub(super) fn read_runs(&self) -> (Vec<RunSummary>, Vec<FileError>) {
        let (mut runs, mut errors) = (Vec::new(), Vec::new());
        let paths = self.path(RUNS).map_or(Ok(Vec::new()), |dir| entries(&dir));
        let paths = paths.map_err(|error| errors.push(error)).unwrap_or_default();
        for path in paths.iter().filter(|path| !is_hidden(path)) {
            match summarise(path) {
                Ok(run) => runs.extend(run),
                Err(error) => errors.push(error),
            }
        }
        (runs, errors)
    }
}

/// Plays those of the player's runs whose tally is missing or stale.
fn find_tallies(runs: &mut [RunSummary]) -> Vec<FileError> {
    let lacking = runs.iter_mut().filter(|run| run.tally.is_none() && run.earns_feats());
    let results = parallel::map(
        |send| lacking.for_each(send),
        |run: &mut RunSummary| {
            Replay::read(&run.path).map(|replay| run.tally = Some(replay.tally()))
        },
    );
    results.into_iter().filter_map(Result::err).collect()
}

/// `None` if the file has gone since the folder was listed.
fn summarise(path: &Path) -> Result<Option<RunSummary>, FileError> {
    let Some(metadata) = plain_file(path)? else { return Ok(None) };
    let (replay, outcome) = skim(path, metadata.len()).map_or_else(|| play(path), Ok)?;
    // A file from the future was saved before the clock was put back, so it isn't the newest.
    let is_past = |&time: &SystemTime| time <= SystemTime::now() + CLOCK_SLACK;
    let saved = metadata.modified().ok().filter(is_past).unwrap_or(UNIX_EPOCH);
    Ok(Some(RunSummary::new(path.into(), &replay, outcome, Owner::Other, saved)))
}

/// Reads only the header and the result line. `None` unless the file ends in a whole one.
fn skim(path: &Path, length: u64) -> Option<(Replay, Outcome)> {
    let mut file = File::open(path).ok()?;
    let mut read_from = |start| {
        let mut bytes = vec![0; length.min(END_BYTES) as usize];
        file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
        String::from_utf8(bytes).ok()
    };
    let head = read_from(0)?;
    let tail = if length > END_BYTES { &read_from(length - END_BYTES)? } else { &head };
    let is_input = |line: &str| line.starts_with(|first: char| first.is_ascii_digit());
    let header_length: usize =
        head.split_inclusive('\n').take_while(|line| !is_input(line)).map(str::len).sum();
    let header = head.get(..header_length).filter(|header| header.len() < head.len())?;
    let (_, result) = tail.strip_suffix('\n')?.rsplit_once('\n')?;
    let replay: Replay = format!("{header}{result}\n").parse().ok()?;
    replay.claimed_outcome().map(|outcome| (replay, outcome))
}

/// Reads the whole file, and plays it to find or check its result.
fn play(path: &Path) -> Result<(Replay, Outcome), FileError> {
    let replay = Replay::read(path)?;
    if !replay.has_result() && !replay.is_unfinished {
        let message = "it has no result line, so it may have been cut off; \
                       add one, or move the file out of this folder";
        return Err(FileError::new(path, message));
    }
    let world = replay.run(|_| {});
    replay.check(&world).map_err(|mismatch| FileError::new(path, mismatch))?;
    let outcome = Outcome::of(&replay.setup, &world);
    Ok((replay, outcome))
}
