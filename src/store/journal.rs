//! Writes one run to its file while it is played.
//!
//! New ticks are appended, which is quick and can at worst leave a torn last line. At a pause or
//! the end, the file is replaced atomically by a compact copy with a result line.

use super::{FileError, Owner, Store};
use crate::files::{self, text::numbered_lines};
use crate::replay::{InputLine, MAX_MEBIBYTES, Replay};
use crate::sim::Input;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A file's length and modification time, which show whether anyone else has changed it.
type Stamp = (u64, Option<SystemTime>);

fn stamp(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|metadata| (metadata.len(), metadata.modified().ok()))
}

/// One run and its file.
#[derive(Debug)]
pub struct Journal {
    store: Store,
    path: PathBuf,
    replay: Replay,
    /// The player's own comments, from the file of a run that is being continued.
    comments: String,
    /// The file as this journal last left it. `None` if there is no file yet.
    stamp: Option<Stamp>,
    /// Whether the file holds all of `replay`.
    is_saved: bool,
}

impl Journal {
    /// Takes over the file at `path` if that holds the same ticks, as it does for a continued run.
    /// Nothing is written before the next call, or before the player has done something.
    pub fn new(store: &Store, path: PathBuf, replay: Replay) -> Self {
        let (stamp, text) =
            (stamp(&path), files::read_text(&path, MAX_MEBIBYTES).unwrap_or_default());
        let is_same = text.parse().is_ok_and(|stored: Replay| stored.inputs().eq(replay.inputs()));
        let comments = numbered_lines(&text).filter_map(|(_, line)| {
            let comment = &line[line.find('#')?..];
            (!line.starts_with("text") && !comment.starts_with("#!"))
                .then(|| format!("{comment}\n"))
        });
        let (comments, stamp) = (comments.collect(), stamp.filter(|_| is_same));
        Self { store: store.clone(), path, replay, comments, stamp, is_saved: false }
    }

    /// Where the run is now saved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the whole run.
    pub fn replace(&mut self, replay: Replay) -> Result<(), FileError> {
        (self.replay, self.is_saved) = (replay, false);
        self.flush()
    }

    /// Adds ticks to the run.
    pub fn append(&mut self, inputs: &[Input]) -> Result<(), FileError> {
        let can_append = self.is_saved && self.replay.is_unfinished && !self.replay.has_result();
        self.replay.clear_result();
        self.replay.is_unfinished = true;
        inputs.iter().for_each(|&input| self.replay.push(input));
        self.is_saved = can_append && self.append_lines(inputs).is_some();
        self.flush()
    }

    /// `None` if the file has to be written whole instead.
    fn append_lines(&mut self, inputs: &[Input]) -> Option<()> {
        let spans = inputs.chunk_by(Input::eq);
        let lines: String =
            spans.map(|span| InputLine(span[0], span.len() as u32).to_string()).collect();
        let (length, _) = stamp(&self.path).filter(|&stamp| Some(stamp) == self.stamp)?;
        (length + lines.len() as u64 <= MAX_MEBIBYTES << 20).then_some(())?;
        let file = File::options().append(true).open(&self.path);
        let written = file.and_then(|mut file| file.write_all(lines.as_bytes()));
        self.stamp = stamp(&self.path);
        written.ok()
    }

    /// Writes the file whole if it is behind, as it is after a save that failed.
    pub fn flush(&mut self) -> Result<(), FileError> {
        if self.is_saved || !self.replay.has_input() {
            return Ok(());
        }
        let identity = self.store.identity()?;
        if Owner::of_new(&self.replay) == Owner::You {
            self.replay.author = Some(identity.author());
        }
        if stamp(&self.path).is_some_and(|stamp| Some(stamp) != self.stamp) {
            // Another game is continuing the same run, or the player has edited it. Keep both.
            (self.path, self.stamp) = (self.store.new_run_path(self.replay.setup.mode()), None);
        }
        let text = self.replay.to_string();
        let (signature, rest) = text.split_at(text.find('\n').map_or(0, |end| end + 1));
        files::write_whole(&self.path, [signature, &self.comments, rest].concat().as_bytes())?;
        (self.stamp, self.is_saved) = (stamp(&self.path), true);
        Ok(())
    }
}

impl Store {
    pub fn delete_run(&self, path: &Path) -> Result<(), FileError> {
        match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(FileError::io(path, "delete", &error))
            }
            _ => Ok(()),
        }
    }
}
