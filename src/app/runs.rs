//! The stored runs as the screens see them: the last listing, and this session's changes to it.

use super::environment::Storage;
use crate::replay::{Author, Replay};
use crate::sim::Setup;
use crate::store::{Feats, Scores};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Runs {
    /// Set when the runs have been listed, or one has been loaded or deleted.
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
    /// The replays that have been asked for. Each is `None` until it has been read.
    loaded: BTreeMap<PathBuf, Option<Replay>>,
    /// The daily towers that have been asked for, and then their runs for bronze, silver and gold.
    daily_rivals: Vec<(Setup, Option<[Replay; 3]>)>,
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

    /// `None` until it has been read, which this starts. The runs have then changed.
    pub fn replay(&mut self, path: &Path, storage: &mut dyn Storage) -> Option<Replay> {
        if let Some((_, replay)) = self.changes.iter().find(|(changed, _)| changed == path) {
            return replay.clone();
        }
        if !self.loaded.contains_key(path) {
            storage.load_run(path);
        }
        self.loaded.entry(path.into()).or_default().clone()
    }

    pub fn set_loaded(&mut self, path: PathBuf, replay: Replay) {
        self.loaded.insert(path, Some(replay));
        self.have_changed = true;
    }

    /// The next call for this replay reads its file again, as another game may have added to it.
    pub fn unload(&mut self, path: &Path) {
        self.loaded.remove(path);
    }

    pub fn is_listed(&self) -> bool {
        self.is_listed
    }

    pub fn simulate_day(&mut self, setup: Setup, storage: &mut dyn Storage) {
        if self.daily_rivals.iter().all(|(asked, _)| *asked != setup) {
            storage.simulate_day(setup.clone());
            self.daily_rivals.push((setup, None));
        }
    }

    /// Also notes the medals' points in any run that was saved before they were known.
    pub fn set_daily_rivals(&mut self, rivals: [Replay; 3], storage: &mut dyn Storage) {
        let setup = rivals[0].setup.clone();
        self.daily_rivals.retain(|(asked, _)| *asked != setup);
        self.daily_rivals.push((setup.clone(), Some(rivals)));
        self.have_changed = true;
        // An unfinished run may have grown since, and is noted when it is next saved.
        let early = self.changes.iter().filter_map(|(path, replay)| {
            let replay = replay.as_ref().filter(|it| it.setup == setup && !it.is_unfinished)?;
            Some((path.clone(), replay.clone()))
        });
        for (path, replay) in Vec::from_iter(early) {
            self.save(&path, replay, storage);
        }
    }

    /// The runs for bronze, silver and gold, once this daily tower has been simulated.
    pub fn daily_rivals(&self, setup: &Setup) -> Option<&[Replay; 3]> {
        self.daily_rivals.iter().find(|(asked, _)| asked == setup)?.1.as_ref()
    }

    /// The points of those runs.
    pub fn medal_points(&self, setup: &Setup) -> Option<[u64; 3]> {
        let points = |rival: &Replay| rival.claimed_outcome().map_or(0, |outcome| outcome.points);
        Some(self.daily_rivals(setup)?.each_ref().map(points))
    }

    pub fn save(&mut self, path: &Path, mut replay: Replay, storage: &mut dyn Storage) {
        replay.medal_points = replay.medal_points.or(self.medal_points(&replay.setup));
        if !matches!(replay.author, Some(Author::Guest | Author::Pilot)) {
            replay.note_tally();
        }
        storage.save_run(path, &replay);
        self.change(path.into(), Some(replay));
    }

    pub fn delete(&mut self, path: &Path, storage: &mut dyn Storage) {
        storage.delete_run(path);
        self.change(path.into(), None);
        self.have_changed = true;
    }

    /// Adds or replaces the run at `path`, or with `None` removes it.
    fn change(&mut self, path: PathBuf, replay: Option<Replay>) {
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
