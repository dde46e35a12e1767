//! Counts each run once, however many files hold it.
//!
//! One file is a copy of another if their headers agree and its inputs are the start of the other's,
//! or all of them. Names and times play no part. Two files that go on differently from the same
//! start are two runs, as neither holds all that was played.

use super::{FileError, Owner, RunSummary, Store, name};
use crate::parallel;
use crate::replay::Replay;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

impl RunSummary {
    /// Whether the two would be one run, if their inputs agreed. The player's own ids count as one, as
    /// a run is signed again when it is continued. A simulated player makes the same moves in each
    /// race on one tower, so its shorter runs aren't copies.
    fn has_same_header(&self, other: &Self) -> bool {
        let header = |run: &Self| {
            let author = run.author.filter(|_| run.owner != Owner::You);
            let ticks = (run.owner == Owner::Pilot).then_some(run.outcome.ticks);
            (run.date, run.speed, run.owner, author, ticks)
        };
        header(self) == header(other) && self.setup == other.setup
    }
}

/// Keeps the longest copy of each run. A file is read whole only if another has the same header.
pub fn without_copies(mut runs: Vec<RunSummary>, errors: &mut Vec<FileError>) -> Vec<RunSummary> {
    let key = |run: &RunSummary| (run.outcome.seed, run.date);
    runs.sort_by_key(key);
    let (mut kept, mut groups) = (Vec::new(), Vec::new());
    while let Some(run) = runs.pop() {
        let start = runs.partition_point(|other| key(other) < key(&run));
        let mut group =
            Vec::from_iter(runs.extract_if(start.., |other| other.has_same_header(&run)));
        if group.is_empty() {
            kept.push(run);
        } else {
            group.push(run);
            groups.push(group);
        }
    }
    for (longest, faults) in parallel::map(|send| groups.into_iter().for_each(send), longest_copies)
    {
        kept.extend(longest);
        errors.extend(faults);
    }
    kept
}

fn longest_copies(group: Vec<RunSummary>) -> (Vec<RunSummary>, Vec<FileError>) {
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    for run in group {
        match Replay::read(&run.path) {
            Ok(replay) => files.push((run, replay)),
            Err(error) => errors.push(error),
        }
    }
    // In this order each run comes just before its copies. Of equal ones, the original is likely to be
    // finished, to have a name that a game chose, and to have the shortest path.
    files.sort_by_cached_key(|(run, _)| {
        let is_renamed = name::time_in(&run.path).is_none();
        (run.is_unfinished, is_renamed, run.path.as_os_str().len(), run.path.clone())
    });
    files.sort_by(|(_, one), (_, other)| other.compare_inputs(one));

    let mut kept: Vec<(RunSummary, Replay)> = Vec::new();
    for (run, replay) in files {
        if let Some((longest, whole)) = kept.last_mut().filter(|(_, it)| it.starts_with(&replay)) {
            // A file with a false result line mustn't hide an honest copy.
            let is_same = longest.outcome == run.outcome && whole.ticks() == replay.ticks();
            let checked = if is_same { Ok(()) } else { longest.check() };
            let Err(error) = checked else { continue };
            errors.push(error);
            kept.pop();
        }
        kept.push((run, replay));
    }
    (kept.into_iter().map(|(run, _)| run).collect(), errors)
}

impl Store {
    /// Deletes the run at `path`, and every copy of it, which would otherwise take its place.
    pub fn delete_run(&self, path: &Path) -> Result<(), FileError> {
        let (runs, _) = self.runs_with_owners();
        let run = runs.iter().find(|run| run.path == path);
        if let (Some(run), Ok(replay)) = (run, Replay::read(path)) {
            let alike =
                runs.iter().filter(|other| other.path != path && other.has_same_header(run));
            let is_copy = |other: &&RunSummary| {
                Replay::read(&other.path).is_ok_and(|other| replay.starts_with(&other))
            };
            alike.filter(is_copy).try_for_each(|copy| delete(&copy.path))?;
        }
        delete(path)
    }
}

fn delete(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(FileError::io(path, "delete", &error))
        }
        _ => Ok(()),
    }
}
