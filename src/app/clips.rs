//! Clips are slow to make, so only one is made at a time, and the same one never twice in a row.

use super::environment::Storage;
use super::notices::Notices;
use crate::clip::Clip;
use crate::files::{FileError, Printable};
use crate::replay::Replay;
use crate::run::Run;
use crate::skin::Skin;
use std::path::PathBuf;

const SAVING: &str = "Saving a clip...";

#[derive(Default)]
pub struct Clips {
    is_saving: bool,
    /// The run that the last clip was of, and the tick that it ended at.
    last: Option<(Replay, u32)>,
    /// What the player was last told.
    message: String,
}

impl Clips {
    /// Saves the eight seconds up to where `run` is now.
    pub fn save(
        &mut self,
        run: &Run,
        skin: &Skin,
        storage: &mut dyn Storage,
        notices: &mut Notices,
    ) {
        let (replay, tick) = (run.replay(), run.world().ticks());
        let is_repeat = self.last.as_ref().is_some_and(|last| (&last.0, last.1) == (replay, tick));
        if !self.is_saving && !is_repeat {
            storage.save_clip(Clip { skin: skin.clone(), ..Clip::ending_at(tick, replay.clone()) });
            (self.is_saving, self.last) = (true, Some((replay.clone(), tick)));
            self.message = SAVING.into();
        }
        notices.show(&self.message);
    }

    pub fn finish(&mut self, result: Result<PathBuf, FileError>, notices: &mut Notices) {
        self.is_saving = false;
        self.last.take_if(|_| result.is_err());
        self.message = match result {
            Ok(path) => format!("Clip saved as {}", Printable(&path)),
            Err(error) => format!("The clip wasn't saved. {error}"),
        };
        notices.retract(SAVING);
        notices.show_and_log(&self.message);
    }

    /// The same moment then makes a different clip.
    pub fn skin_changed(&mut self) {
        self.last = None;
    }
}
