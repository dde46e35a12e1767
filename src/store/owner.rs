//! Which runs are the player's own.
//!
//! The game signs each run with a random id, which it keeps in a hidden file among the runs. Nothing
//! depends on a file's name or dates, so runs can be renamed and the folder copied. Version 0.1
//! signed nothing, so the same file lists fingerprints of the runs that it left.

use super::{FileError, LOCK, RUNS, Store, create_folder, name, plain_file};
use super::{Owner, RunSummary};
use crate::files::{self, text::numbered_lines};
use crate::math::Random;
use crate::replay::Author;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::PathBuf;

const FILE: &str = ".player";
const MAX_MEBIBYTES: u64 = 16;

/// The contents of the hidden file.
pub struct Identity {
    /// There are more if the player has merged two computers' files. The first signs new runs.
    ids: Vec<u64>,
    unsigned_runs: BTreeSet<u64>,
}

impl Identity {
    pub fn author(&self) -> Author {
        Author::Player(self.ids[0])
    }

    pub fn owner_of(&self, run: &RunSummary) -> Owner {
        match run.author {
            Some(Author::Player(id)) if self.ids.contains(&id) => Owner::You,
            None if self.unsigned_runs.contains(&fingerprint(run)) => Owner::You,
            Some(Author::Pilot) => Owner::Pilot,
            _ => Owner::Other,
        }
    }

    /// `None` if there is no id in it.
    fn parse(text: &str) -> Option<Self> {
        let numbers = |key: &'static str| {
            let values = numbered_lines(text).filter_map(move |(_, line)| line.strip_prefix(key));
            values.filter_map(|value| u64::from_str_radix(value.trim(), 16).ok())
        };
        let ids: Vec<_> = numbers("player").collect();
        (!ids.is_empty()).then(|| Self { ids, unsigned_runs: numbers("run").collect() })
    }

    fn text(&self) -> String {
        let mut text =
            String::from("# This tells your runs from other people's. Keep it with them.\n");
        let ids = self.ids.iter().map(|id| ("player", id));
        for (key, number) in ids.chain(self.unsigned_runs.iter().map(|run| ("run", run))) {
            let _ = writeln!(text, "{key} {number:016x}");
        }
        text
    }
}

/// Stored, so it must never change. The standard library's hashes may.
fn fingerprint(run: &RunSummary) -> u64 {
    let (outcome, day) = (run.outcome, run.date.map_or(0, |date| date.seed()));
    let mode = outcome.rules.mode().name().bytes().map(u64::from);
    let numbers = [outcome.seed, day, outcome.ticks.into(), outcome.points, outcome.height];
    mode.chain(numbers).fold(0, |hash, number| Random::new(hash ^ number).next_u64())
}

impl Store {
    fn identity_path(&self) -> Result<PathBuf, FileError> {
        Ok(self.path(RUNS)?.join(FILE))
    }

    pub(super) fn stored_identity(&self) -> Result<Option<Identity>, FileError> {
        let path = self.identity_path()?;
        let text =
            plain_file(&path)?.map(|_| files::read_text(&path, MAX_MEBIBYTES)).transpose()?;
        Ok(text.as_deref().and_then(Identity::parse))
    }

    /// A new id. If version 0.1 has saved in this folder, it also owns the unsigned ones among
    /// `runs` that have a date, which the pilot's never had.
    pub(super) fn new_identity(&self, runs: &[RunSummary]) -> Identity {
        let unsigned = runs.iter().filter(|run| run.author.is_none() && run.date.is_some());
        let was_used = self.path(LOCK).is_ok_and(|lock| lock.exists())
            || unsigned.clone().any(|run| name::is_generated(&run.path));
        let unsigned_runs = unsigned.filter(|_| was_used).map(fingerprint).collect();
        Identity { ids: vec![files::unique_number()], unsigned_runs }
    }

    /// Stores `new`, unless another game has just stored its own. Gives the one that counts.
    pub(super) fn store_identity(&self, new: Identity) -> Result<Identity, FileError> {
        create_folder(&self.path(RUNS)?)?;
        let _lock = self.lock();
        match self.stored_identity()? {
            Some(stored) => Ok(stored),
            None => files::write_whole(&self.identity_path()?, new.text().as_bytes()).map(|()| new),
        }
    }

    /// The stored identity. The first call creates it, and the data folder too.
    pub(super) fn identity(&self) -> Result<Identity, FileError> {
        match self.stored_identity()? {
            Some(stored) => Ok(stored),
            None => self.store_identity(self.new_identity(&self.read_runs().0)),
        }
    }
}
