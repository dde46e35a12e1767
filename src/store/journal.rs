//! Writes one run to its file while it is played.
//!
//! New ticks are appended, which is quick and can at worst leave a torn last line. At a pause or
//! the end, the file is replaced atomically by a compact copy with a result line.

use super::{FileError, Owner, Store, name};
use crate::files::{self, text::numbered_lines};
use crate::replay::{InputLine, MAX_MEBIBYTES, Replay};
use crate::sim::Input;
use std::fs::{self, File};
use std::io::Write;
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
    /// The player's own comments, from the file as it was last read.
    comments: String,
    /// The file as this journal last left it. `None` until it has written the file.
    stamp: Option<Stamp>,
    /// Whether the file holds all of `replay`.
    is_saved: bool,
}

impl Journal {
    /// Nothing is written before the next call, or before the player has done something.
    pub fn new(store: &Store, path: PathBuf, mut replay: Replay) -> Self {
        replay.saved = Some(name::now());
        let (store, comments) = (store.clone(), String::new());
        Self { store, path, replay, comments, stamp: None, is_saved: false }
    }

    /// Where the run is now saved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Replaces the whole run.
    pub fn replace(&mut self, replay: Replay) -> Result<(), FileError> {
        (self.replay, self.is_saved) = (replay, false);
        self.replay.saved = Some(name::now());
        self.flush()
    }

    /// Adds ticks to the run.
    pub fn append(&mut self, inputs: &[Input]) -> Result<(), FileError> {
        let can_append = self.is_saved && self.replay.is_unfinished && !self.replay.has_result();
        self.replay.clear_result();
        (self.replay.is_unfinished, self.replay.saved) = (true, Some(name::now()));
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
        if stamp(&self.path).is_some_and(|stamp| Some(stamp) != self.stamp) {
            // The run is being continued, or something else has touched its file.
            let text = files::read_text(&self.path, MAX_MEBIBYTES).unwrap_or_default();
            match text.parse::<Replay>() {
                // There is nothing to add, and another game may be writing the file.
                Ok(stored) if stored.starts_with(&self.replay) && self.replay.is_unfinished => {
                    (self.stamp, self.is_saved) = (None, true);
                    return Ok(());
                }
                Ok(stored) if self.replay.starts_with(&stored) => self.comments = comments(&text),
                // Another game has gone on differently, or the player has edited it. Keep both.
                _ => self.path = self.store.new_run_path(self.replay.setup.mode()),
            }
        }
        let identity = self.store.identity()?;
        if Owner::of_new(&self.replay) == Owner::You {
            self.replay.author = Some(identity.author());
        }
        let text = self.replay.to_string();
        let (first_line, rest) = text.split_at(text.find('\n').map_or(0, |end| end + 1));
        files::write_whole(&self.path, [first_line, &self.comments, rest].concat().as_bytes())?;
        (self.stamp, self.is_saved) = (stamp(&self.path), true);
        Ok(())
    }
}

/// The comments in a replay's text, a line each.
fn comments(text: &str) -> String {
    let comments = numbered_lines(text).filter_map(|(_, line)| {
        let comment = &line[line.find('#')?..];
        (!line.starts_with("text") && !line.starts_with("tower") && !comment.starts_with("#!"))
            .then(|| format!("{comment}\n"))
    });
    comments.collect()
}
