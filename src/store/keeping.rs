//! Saving runs, and deleting those that are no longer worth keeping.

use super::name::Sealer;
use super::runs::{self, Run, TABLE_LENGTH};
use super::{FileError, RUNS, Store, create_folder, entries};
use crate::files::DRAFT_PREFIX;
use crate::replay::Replay;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The one file of a run, however often that is saved.
#[derive(Debug)]
pub struct RunFile {
    store: Store,
    path: Option<PathBuf>,
}

impl RunFile {
    /// Replaces the last save, whole or not at all, and returns the file's path.
    /// A replay whose result isn't up to date is played through to find it.
    pub fn save(&mut self, replay: &Replay) -> Result<PathBuf, FileError> {
        let claimed = replay.claimed_outcome();
        let mut replay = replay.clone();
        if !claimed.is_some_and(|outcome| outcome.over || outcome.ticks == replay.ticks()) {
            replay.set_result(&replay.run(|_| {}));
        }
        let dir = self.store.path(RUNS)?;
        create_folder(&dir)?;
        // Saving is safe without the lock: where there is none to be had, nothing is pruned.
        let _lock = self.store.lock();
        let path = self.path.get_or_insert_with(|| Sealer::of(&dir).new_path(replay.setup.mode));
        replay.write(path).map(|()| path.clone())
    }
}

impl Store {
    /// Touches nothing until the run is first saved.
    pub fn begin_run(&self) -> RunFile {
        RunFile { store: self.clone(), path: None }
    }

    /// Deletes the runs that were saved here, apart from the best ten of each mode, the best of
    /// each day's tower and the latest. Any other file stays, and takes no run's place.
    pub(crate) fn prune(&self) -> Vec<FileError> {
        let Some(dir) = self.path(RUNS).ok().filter(|dir| dir.is_dir()) else { return Vec::new() };
        // Under the lock no run is replaced by a better save between being ranked and deleted,
        // and any draft belongs to a game that has died.
        let (_lock, paths) = match self.lock().and_then(|lock| Ok((lock, entries(&dir)?))) {
            Ok(locked) => locked,
            Err(error) => return vec![error],
        };
        let sealer = Sealer::of(&dir);
        let (runs, _reported_when_listed) =
            runs::read_all(paths.iter().filter(|path| sealer.named(path)));
        let mut errors = Vec::new();
        let spare = spare_runs(&runs, |run| {
            is_as_written(&run.path).map_err(|error| errors.push(error)) == Ok(true)
        });
        let drafts = paths.iter().filter(|path| is_draft(path));
        for path in spare.iter().map(|run| &run.path).chain(drafts) {
            let error = fs::remove_file(path).err().filter(|e| e.kind() != ErrorKind::NotFound);
            errors.extend(error.map(|error| FileError::io(path, "delete", &error)));
        }
        errors
    }
}

/// Those of `runs`, which come best first, that have earned no place. Listing reads only the ends
/// of a file, so a run has to prove `is_sound` before it takes a place or is given up.
fn spare_runs(runs: &[Run], mut is_sound: impl FnMut(&Run) -> bool) -> Vec<&Run> {
    let tower = |run: &Run| run.daily().map(|day| (run.mode, day));
    let mut tries = BTreeMap::new();
    runs.iter().for_each(|run| *tries.entry(tower(run)).or_insert(0) += 1);

    let (mut tables, mut towers, mut spare) = (BTreeMap::new(), BTreeSet::new(), Vec::new());
    for run in runs {
        // Runs on a player's own text compete only with each other.
        let above = tables.entry((run.mode, run.words.is_some())).or_insert(0);
        let in_table = *above < TABLE_LENGTH;
        // Years of daily bests needn't be read again.
        let unrivalled = !in_table && run.daily().is_some() && tries[&tower(run)] == 1;
        if unrivalled || !is_sound(run) {
            continue;
        }
        *above += 1;
        let best_of_day = tower(run).is_some_and(|tower| towers.insert(tower));
        if !in_table && !best_of_day {
            spare.push(run);
        }
    }
    let latest = runs::latest(runs);
    spare.retain(|&run| Some(run) != latest);
    spare
}

/// A file that somebody has edited, if only to add a comment, is theirs.
fn is_as_written(path: &Path) -> Result<bool, FileError> {
    let text = Replay::read(path)?.to_string();
    Ok(fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()))
}

fn is_draft(path: &Path) -> bool {
    path.file_name().and_then(|name| name.to_str()).is_some_and(|n| n.starts_with(DRAFT_PREFIX))
}
