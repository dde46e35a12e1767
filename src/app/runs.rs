//! The stored runs as the screens see them: the last listing, and this session's changes to it.

use crate::replay::Replay;
use crate::store::{Feats, Scores};
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Runs {
    /// Set when the runs have been listed, or one has been deleted.
    pub have_changed: bool,
    /// Set if the first listing has runs that may be the player's, until the title screen asks.
    pub is_question_due: bool,
    /// The runs whose last save failed.
    pub unsaved: BTreeSet<PathBuf>,
    is_listed: bool,
    scores: Scores,
    /// Worked out from the scores, when first asked for after they change.
    feats: OnceCell<Feats>,
    /// Each run that was saved in this session, the latest last, or `None` if it was deleted. A
    /// listing is made on another thread, so it may be older than these.
    changes: Vec<(PathBuf, Option<Replay>)>,
}

impl Runs {
    /// Empty until the stored runs have been listed.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn feats(&self) -> &Feats {
        self.feats.get_or_init(|| Feats::of(self.scores.all().iter()))
    }

    /// The feats as they would be without the run at `path`.
    pub fn feats_without(&self, path: &Path) -> Feats {
        Feats::of(self.scores.all().iter().filter(|run| run.path.as_os_str() != path))
    }

    pub fn set_listing(&mut self, scores: Scores) {
        if !std::mem::replace(&mut self.is_listed, true) {
            self.is_question_due = scores.unclaimed().next().is_some();
        }
        (self.scores, self.feats, self.have_changed) = (scores, OnceCell::new(), true);
        for (path, replay) in std::mem::take(&mut self.changes) {
            self.change(path, replay);
        }
    }

    /// Adds or replaces the run at `path`, or with `None` removes it.
    pub fn change(&mut self, path: PathBuf, replay: Option<Replay>) {
        match &replay {
            Some(replay) if !replay.has_input() => return,
            Some(replay) => self.scores.record(&path, replay),
            None => self.scores.remove(&path),
        }
        self.feats.take();
        self.changes.retain(|(changed, _)| *changed != path);
        self.changes.push((path, replay));
    }
}
