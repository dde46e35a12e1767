//! Which runs are the player's own.
//!
//! The game signs each run with a random id, so nothing depends on a file's name or dates. The id is
//! kept twice: in `runs/.player`, so that it travels with a copy of the runs, and in `player.txt`
//! beside that folder, so that someone else's `.player` can't replace it unasked.

use super::{FileError, LOCK, Owner, RUNS, RunSummary, Store, create_folder, name, plain_file};
use crate::files::{self, text::numbered_lines};
use crate::math::Random;
use crate::replay::Author;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const MAIN_FILE: &str = "player.txt";
const FILE_AMONG_RUNS: &str = ".player";
const MAX_MEBIBYTES: u64 = 16;

/// What tells one person's runs from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Signature {
    /// The id that the game signed the run with.
    Player(u64),
    /// Version 0.1 signed nothing, so each of its runs is known by a hash of its result.
    Fingerprint(u64),
}

/// Whether the runs with some signature are the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Mine,
    NotMine,
}

impl RunSummary {
    /// `None` for a run that can't be the player's: the pilot's, a guest's, or one with neither an id
    /// nor a date, which no game has recorded.
    pub fn signature(&self) -> Option<Signature> {
        match self.author {
            Some(Author::Player(id)) => Some(Signature::Player(id)),
            Some(Author::Guest | Author::Pilot) => None,
            None => {
                // This hash is stored, so it must never change. The standard library's may.
                let (outcome, day) = (self.outcome, self.date?.seed());
                let mode = outcome.rules.mode().name().bytes().map(u64::from);
                let numbers =
                    [outcome.seed, day, outcome.ticks.into(), outcome.points, outcome.height];
                let mix = |hash: u64, number: u64| Random::new(hash ^ number).next_u64();
                Some(Signature::Fingerprint(mode.chain(numbers).fold(0, mix)))
            }
        }
    }
}

/// The contents of either file.
pub struct Identity {
    /// Signs new runs.
    id: u64,
    /// For every other signature that the player has been asked about.
    answers: BTreeMap<Signature, Answer>,
}

impl Identity {
    pub fn author(&self) -> Author {
        Author::Player(self.id)
    }

    fn answer(&self, signature: Signature) -> Option<Answer> {
        let is_own_id = signature == Signature::Player(self.id);
        if is_own_id { Some(Answer::Mine) } else { self.answers.get(&signature).copied() }
    }

    pub fn set_owner(&self, run: &mut RunSummary) {
        run.answer = run.signature().and_then(|signature| self.answer(signature));
        run.owner = match (run.answer, run.author) {
            (Some(Answer::Mine), _) => Owner::You,
            (_, Some(Author::Pilot)) => Owner::Pilot,
            _ => Owner::Other,
        };
    }

    /// Whether `other` names one of this player's ids as its own.
    fn is_related_to(&self, other: &Self) -> bool {
        let ids = other.answers.iter().filter_map(|(&signature, &answer)| {
            (matches!(signature, Signature::Player(_)) && answer == Answer::Mine)
                .then_some(signature)
        });
        ids.chain([Signature::Player(other.id)]).any(|id| self.answer(id) == Some(Answer::Mine))
    }

    /// Takes in what `other` knows, if the two are related. Where they disagree, this one stands.
    fn joined(mut self, other: Self) -> Self {
        if !self.is_related_to(&other) {
            return self;
        }
        let others_id = (Signature::Player(other.id), Answer::Mine);
        for (signature, answer) in other.answers.into_iter().chain([others_id]) {
            if self.answer(signature).is_none() {
                self.answers.insert(signature, answer);
            }
        }
        self
    }

    /// `None` if there is no id in it.
    fn parse(text: &str) -> Option<Self> {
        let (mut id, mut answers) = (None, BTreeMap::new());
        for (_, line) in numbered_lines(text) {
            let line = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
            let mut words = line.split_whitespace().peekable();
            let answer = words.next_if_eq(&"not").map_or(Answer::Mine, |_| Answer::NotMine);
            match (words.next(), words.next().map(|word| u64::from_str_radix(word, 16))) {
                (Some("player"), Some(Ok(first))) if id.is_none() && answer == Answer::Mine => {
                    id = Some(first)
                }
                (Some("player"), Some(Ok(id))) => {
                    answers.insert(Signature::Player(id), answer);
                }
                (Some("run"), Some(Ok(hash))) => {
                    answers.insert(Signature::Fingerprint(hash), answer);
                }
                _ => {}
            }
        }
        Some(Self { id: id?, answers })
    }

    fn text(&self) -> String {
        let mut text =
            "# This tells your runs from other people's. Keep it with them.\n".to_owned();
        let _ = writeln!(text, "player {:016x}", self.id);
        for (signature, answer) in &self.answers {
            let not = if *answer == Answer::NotMine { "not " } else { "" };
            let _ = match signature {
                Signature::Player(id) => writeln!(text, "{not}player {id:016x}"),
                Signature::Fingerprint(hash) => writeln!(text, "{not}run {hash:016x}"),
            };
        }
        text
    }

    /// `None` if there is no file.
    fn read(path: &Path) -> Result<Option<Self>, FileError> {
        let damaged = || {
            let message =
                "it is damaged, so your runs may be under Other players until you claim them";
            FileError::new(path, message)
        };
        let read = |_| Self::parse(&files::read_text(path, MAX_MEBIBYTES)?).ok_or_else(damaged);
        plain_file(path)?.map(read).transpose()
    }

    /// A file that is damaged, edited by hand or someone else's is first given another name.
    fn write(&self, path: &Path) -> Result<(), FileError> {
        let old = plain_file(path).and_then(|_| files::read_text(path, MAX_MEBIBYTES));
        let old = old.unwrap_or_default();
        let is_ours =
            Self::parse(&old).is_some_and(|it| it.text() == old && self.is_related_to(&it));
        if !is_ours && path.exists() {
            let aside = format!(".old-{}", name::timestamp(SystemTime::now()));
            let mut kept = path.as_os_str().to_owned();
            kept.push(aside);
            fs::rename(path, kept).map_err(|error| FileError::io(path, "rename", &error))?;
        }
        files::write_whole(path, self.text().as_bytes())
    }
}

impl Store {
    /// The main file first.
    fn identity_paths(&self) -> Result<[PathBuf; 2], FileError> {
        Ok([self.path(MAIN_FILE)?, self.path(RUNS)?.join(FILE_AMONG_RUNS)])
    }

    /// `None` if neither file is there. It is an error only if neither can be used.
    pub(super) fn stored_identity(&self) -> Result<Option<Identity>, FileError> {
        match self.identity_paths()?.map(|path| Identity::read(&path)) {
            [Ok(Some(main)), Ok(Some(other))] => Ok(Some(main.joined(other))),
            [Ok(Some(only)), _] | [_, Ok(Some(only))] => Ok(Some(only)),
            [main, other] => main.and(other),
        }
    }

    /// A new id, which isn't stored. If the folder is as version 0.1 left it, with a lock file and no
    /// id, the new one owns the unsigned runs there.
    pub(super) fn new_identity(&self, runs: &[RunSummary]) -> Identity {
        let is_from_0_1 = self.path(LOCK).is_ok_and(|lock| lock.exists())
            && matches!(self.stored_identity(), Ok(None));
        let unsigned = runs.iter().filter(|run| is_from_0_1 && run.author.is_none());
        let answers = unsigned.filter_map(|run| Some((run.signature()?, Answer::Mine))).collect();
        Identity { id: files::unique_number(), answers }
    }

    /// The identity to sign a run with. The first call stores it, and creates the data folder too.
    pub(super) fn identity(&self) -> Result<Identity, FileError> {
        create_folder(&self.path(RUNS)?)?;
        match self.stored_identity() {
            Ok(Some(stored)) if self.identity_paths()?.iter().all(|path| path.exists()) => {
                Ok(stored)
            }
            // One file is enough to go on with, if the other can't be written.
            Ok(Some(stored)) => Ok(self.change_identity(|_| {}).unwrap_or(stored)),
            _ => self.change_identity(|_| {}),
        }
    }

    /// Stores whether the runs with these signatures are the player's.
    pub fn answer(&self, signatures: &[Signature], answer: Answer) -> Result<(), FileError> {
        let change = |identity: &mut Identity| {
            let others = signatures.iter().filter(|&&it| it != Signature::Player(identity.id));
            identity.answers.extend(others.map(|&signature| (signature, answer)));
        };
        self.change_identity(change).map(drop)
    }

    fn change_identity(&self, change: impl FnOnce(&mut Identity)) -> Result<Identity, FileError> {
        create_folder(&self.path(RUNS)?)?;
        let stored = || self.stored_identity().ok().flatten();
        // This comes before locking, as the lock file would mark the folder as version 0.1's.
        let before = stored().unwrap_or_else(|| self.new_identity(&self.read_runs().0));
        let _lock = self.lock();
        // Another game may have stored its own while this one waited for the lock.
        let mut identity = stored().unwrap_or(before);
        change(&mut identity);
        let [main, among_runs] = self.identity_paths()?;
        // A claim may have made the second file the player's own.
        if let Ok(Some(other)) = Identity::read(&among_runs) {
            identity = identity.joined(other);
        }
        identity.write(&main)?;
        // The main file has all that is needed, so the second may be read-only.
        let _ = identity.write(&among_runs);
        Ok(identity)
    }
}
