//! Finds the tallies that replays lack, by playing them, and keeps those in a file for the next start.
//!
//! The replays themselves are never rewritten. The file is only a cache: each line is a number that
//! stands for one state of one replay file, and then its tally.

use crate::files::{read_text, write_whole};
use crate::parallel;
use crate::replay::{Replay, Tally};
use crate::store::{FileError, RunSummary, Store};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

const FILE: &str = ".tallies";
/// Enough for 300,000 runs.
const MAX_MEBIBYTES: u64 = 64;

/// Changes whenever the replay's file does.
type FileKey = u64;

#[derive(Default, PartialEq)]
pub struct TallyCache(BTreeMap<FileKey, Tally>);

impl TallyCache {
    /// What can't be read is left out, and so is found again.
    pub fn read(store: &Store) -> Self {
        let text = store.path(FILE).and_then(|path| read_text(&path, MAX_MEBIBYTES));
        let entry = |line: &str| {
            let mut words = line.split([' ', '=']);
            Some((words.next()?.parse().ok()?, Tally::read(words)?))
        };
        Self(text.unwrap_or_default().lines().filter_map(entry).collect())
    }

    pub fn write(&self, store: &Store) -> Result<(), FileError> {
        let lines = self.0.iter().map(|(key, tally)| format!("{key}{tally}\n"));
        write_whole(&store.path(FILE)?, String::from_iter(lines).as_bytes())
    }

    /// Gives a tally to each of the player's runs that lacks one, and returns a cache of just those.
    pub fn fill_in(&self, runs: &mut [RunSummary], errors: &mut Vec<FileError>) -> Self {
        let lacking = runs.iter_mut().filter(|run| run.tally.is_none() && run.earns_feats());
        let find = |run: &mut RunSummary| {
            let key = file_key(run)?;
            let tally = match self.0.get(&key).filter(|tally| tally.is_for(&run.outcome)) {
                Some(&tally) => tally,
                None => Replay::read(&run.path)?.tally(),
            };
            run.tally = Some(tally);
            Ok((key, tally))
        };
        let found = parallel::map(|send| lacking.for_each(send), find).into_iter();
        Self(found.filter_map(|found| found.map_err(|error| errors.push(error)).ok()).collect())
    }
}

fn file_key(run: &RunSummary) -> Result<FileKey, FileError> {
    let file = run.path.metadata().map_err(|error| FileError::io(&run.path, "read", &error))?;
    let state = (run.path.file_name(), file.len(), file.modified().ok());
    Ok(BuildHasherDefault::<DefaultHasher>::new().hash_one(state))
}
