//! Reading the folder of runs, fast enough for tens of thousands.

mod tallies;

use super::copies::without_copies;
use super::scores::TOP_RUNS;
use super::{FileError, RUNS, RunSummary, Scores, Store, Table, entries, is_hidden, plain_file};
use crate::parallel;
use crate::replay::{self, Date, Outcome, Replay};
use crate::sim::Setup;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use tallies::TallyCache;

/// Enough for a replay's first word, or for its result line.
const END_BYTES: u64 = 1024;
/// Enough for a header with the largest tower.
const MAX_HEADER_BYTES: u64 = 2 * crate::tower::MAX_BYTES as u64;
/// How many folders deep runs are looked for. A careless copy makes `runs/runs`.
const MAX_DEPTH: u32 = 3;

/// The setups of the designed towers that have been read, by all that a replay says of them. A tower
/// is tried many times, and its runs share one copy.
type KnownTowers = HashMap<String, Setup>;

impl Store {
    /// Every run that can be read, and what is wrong with each other replay. It writes nothing.
    pub fn scores(&self) -> (Scores, Vec<FileError>) {
        let (scores, errors, _) = self.list(&TallyCache::read(self));
        (scores, errors)
    }

    /// As [`Self::scores`], but it keeps the tallies that it had to find, so they are found only once.
    pub fn scores_with_caching(&self) -> (Scores, Vec<FileError>) {
        let old = TallyCache::read(self);
        let (scores, errors, new) = self.list(&old);
        if new != old {
            // Failing costs only time, as in a folder that is read-only.
            let _ = new.write(self);
        }
        (scores, errors)
    }

    fn list(&self, cache: &TallyCache) -> (Scores, Vec<FileError>, TallyCache) {
        let (runs, mut errors) = self.runs_with_owners();
        let mut runs = without_copies(runs, &mut errors);
        runs.sort_by(|a, b| a.rank().cmp(&b.rank()));
        check_leaders(&mut runs, &mut errors);
        let cache = cache.fill_in(&mut runs, &mut errors);
        (Scores::new(runs), errors, cache)
    }

    /// One for each file, so with any copies.
    pub(super) fn runs_with_owners(&self) -> (Vec<RunSummary>, Vec<FileError>) {
        let (mut runs, mut errors) = self.read_runs();
        if !runs.is_empty() {
            let stored = self.stored_identity().map_err(|error| errors.push(error));
            let identity = stored.ok().flatten().unwrap_or_else(|| self.new_identity(&runs));
            runs.iter_mut().for_each(|run| identity.set_owner(run));
        }
        (runs, errors)
    }

    /// In no order, and with no owner yet.
    pub(super) fn read_runs(&self) -> (Vec<RunSummary>, Vec<FileError>) {
        let (mut runs, mut errors) = (Vec::new(), Vec::new());
        let paths = self.path(RUNS).map(|dir| replay_files(&dir, MAX_DEPTH, &mut errors));
        let mut towers = KnownTowers::new();
        for path in paths.unwrap_or_default() {
            match summarise(&path, &mut towers) {
                Ok(run) => runs.extend(run),
                Err(error) => errors.push(error),
            }
        }
        (runs, errors)
    }
}

/// The files that are named as replays or start as one. Others, such as `Thumbs.db`, aren't ours.
fn replay_files(dir: &Path, depth: u32, errors: &mut Vec<FileError>) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let paths = entries(dir).map_err(|error| errors.push(error)).unwrap_or_default();
    for path in paths.into_iter().filter(|path| !is_hidden(path)) {
        let is_named = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("replay"));
        if is_named || (path.is_file() && starts_as_replay(&path)) {
            found.push(path);
        } else if depth > 0 && path.is_dir() && !path.is_symlink() {
            found.extend(replay_files(&path, depth - 1, errors));
        }
    }
    found
}

fn starts_as_replay(path: &Path) -> bool {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(END_BYTES).read_to_end(&mut head)).is_ok()
        && encoding_rs::UTF_8.decode(&head).0.to_ascii_lowercase().contains(replay::SIGNATURE)
}

/// Plays through every run that is shown as a best, and drops those whose result line is false.
/// Playing all the others too would be slow. `runs` are in order of rank.
fn check_leaders(runs: &mut Vec<RunSummary>, errors: &mut Vec<FileError>) {
    // A dropped run lets another in. Looking twice as far down each time keeps the rounds few.
    for reach in (0..).map(|round| 1 << round) {
        let leaders = leaders(runs, reach);
        let chosen = runs.iter_mut().enumerate().filter(|(index, _)| leaders.contains(index));
        let results =
            parallel::map(|send| chosen.for_each(|(_, run)| send(run)), RunSummary::check);
        let faults = Vec::from_iter(results.into_iter().filter_map(Result::err));
        if faults.is_empty() {
            return;
        }
        let dropped = BTreeSet::from_iter(faults.iter().map(|fault| &fault.path));
        runs.retain(|run| !dropped.contains(&run.path));
        errors.extend(faults);
    }
}

/// The indices of the first ten of each table and of today's tower, by points and by height, and of
/// each other day's best. Those by height include the first ten of Beyond. `reach` multiplies those counts.
fn leaders(runs: &[RunSummary], reach: usize) -> BTreeSet<usize> {
    let (today, by_points) = (Date::today(), Vec::from_iter(0..runs.len()));
    let mut by_height = by_points.clone();
    by_height.retain(|&index| runs[index].setup.tower.is_none());
    by_height.sort_by_key(|&index| Reverse(runs[index].outcome.height));
    let mut leaders = BTreeSet::new();
    for (order, each_past_day) in [(by_points, 1), (by_height, 0)] {
        let mut places = BTreeMap::new();
        leaders.extend(order.into_iter().filter(|&index| {
            let run = &runs[index];
            // A designed tower's table has only times to check.
            if matches!(run.table(), Table::Tower(..)) && !run.outcome.won {
                return false;
            }
            let mut leads = |day: Option<Date>| {
                let count =
                    if day.is_some_and(|day| day < today) { each_past_day } else { TOP_RUNS };
                let place = places.entry((run.table(), day)).or_insert(0);
                *place += 1;
                *place <= count * reach
            };
            leads(None) | (run.earns_feats() && run.is_daily() && leads(run.date))
        }));
    }
    leaders
}

impl RunSummary {
    /// Plays the run to check its result line, unless that has been done.
    pub(super) fn check(&mut self) -> Result<(), FileError> {
        if !self.is_checked {
            (self.outcome, self.is_checked) = (play(&self.path)?.1, true);
        }
        Ok(())
    }
}

/// `None` if the file has gone since the folder was listed.
fn summarise(path: &Path, towers: &mut KnownTowers) -> Result<Option<RunSummary>, FileError> {
    let Some(metadata) = plain_file(path)? else { return Ok(None) };
    match skim(path, metadata.len(), towers) {
        Some((replay, outcome)) => Ok(Some(RunSummary::new(path, &replay, outcome))),
        None => RunSummary::read(path).map(Some),
    }
}

impl RunSummary {
    /// Reads any replay file, and plays it through. Its owner isn't worked out.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let (replay, outcome) = play(path)?;
        Ok(Self { is_checked: true, ..Self::new(path, &replay, outcome) })
    }
}

/// Reads only the header and the result line. `None` unless the file ends in a whole one.
fn skim(path: &Path, length: u64, towers: &mut KnownTowers) -> Option<(Replay, Outcome)> {
    let mut file = File::open(path).ok()?;
    let mut head = BufReader::new((&file).take(MAX_HEADER_BYTES));
    let (mut header, mut tower, mut line) = (String::new(), String::new(), String::new());
    while !line.starts_with(|first: char| first.is_ascii_digit()) {
        if line.starts_with(replay::TOWER_WORD) { &mut tower } else { &mut header }.push_str(&line);
        line.clear();
        head.read_line(&mut line).ok().filter(|&length| length > 0)?;
    }
    let mut tail = vec![0; length.min(END_BYTES) as usize];
    let start = SeekFrom::Start(length.saturating_sub(END_BYTES));
    file.seek(start).and_then(|_| file.read_exact(&mut tail)).ok()?;
    let tail = String::from_utf8_lossy(&tail);
    let (_, result) = tail.strip_suffix('\n')?.rsplit_once('\n')?;

    let mut replay: Replay = format!("{header}{result}\n").parse().ok()?;
    if !tower.is_empty() {
        let key = format!("{:?}{tower}", replay.setup);
        if !towers.contains_key(&key) {
            towers.insert(key.clone(), format!("{header}{tower}").parse::<Replay>().ok()?.setup);
        }
        replay.setup = towers[&key].clone();
    }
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
