//! What a run is compared with: the player's best score, best heights, feats, and a ghost.

use super::context::Context;
use crate::replay::Replay;
use crate::run::Run;
use crate::store::{Feats, Table};
use crate::view::{Ghost, Rivals};
use std::path::Path;

/// How many of the best heights are marked in the sky.
const MARKS: usize = 3;

/// Which of the player's runs a run is ranked among.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    /// All under the same rules and at the same speed.
    AllTime,
    /// Those on the same day's tower.
    Daily,
    Unranked,
}

impl Ranking {
    pub fn of(replay: &Replay) -> Self {
        match replay.date {
            Some(date) if date.is_day_of(&replay.setup) => Self::Daily,
            _ if replay.setup.is_ranked() => Self::AllTime,
            _ => Self::Unranked,
        }
    }

    /// What the score to beat is called.
    pub fn best_title(self) -> &'static str {
        if self == Self::Daily { "Today's best" } else { "Best" }
    }

    /// What is said of beating it.
    pub fn record_title(self) -> &'static str {
        if self == Self::Daily { "Your best today!" } else { "New record!" }
    }
}

pub struct Records {
    pub ranking: Ranking,
    pub best_points: Option<u64>,
    /// The greatest height above Heaven on any tower, in pixels.
    pub best_beyond: Option<u64>,
    /// The player's best height on any tower, in pixels. Things that appear below it need no hint.
    pub height_seen: u64,
    /// The player's feats, without counting this run.
    pub feats: Feats,
    /// In pixels, the best first.
    heights: Vec<u64>,
    ghost: Option<Run>,
}

impl Records {
    /// The run at `path` is left out of its own records. Without a `ghost`, the player's best
    /// run on the same tower is used.
    pub fn new(run: &Run, path: &Path, ghost: Option<&Replay>, context: &mut Context) -> Self {
        let (scores, Replay { setup, speed, .. }) = (context.runs.scores(), run.replay());
        let ranking = Ranking::of(run.replay());
        let mut table = scores.table(Table::Best(setup.rules, *speed));
        table.retain(|other| other.path.as_os_str() != path);
        let height_seen = table.iter().map(|other| other.outcome.height).max().unwrap_or(0);
        let best_beyond = table.iter().filter_map(|other| other.outcome.beyond()).max();
        let best_beyond = best_beyond.filter(|_| ranking != Ranking::Unranked);
        table.retain(|other| match ranking {
            Ranking::AllTime => true,
            Ranking::Daily => other.setup == *setup && other.is_daily(),
            Ranking::Unranked => false,
        });
        let best_points = table.first().map(|best| best.outcome.points);
        let mut heights: Vec<_> = table.iter().map(|other| other.outcome.height).collect();
        heights.sort_unstable_by(|a, b| b.cmp(a));
        heights.truncate(MARKS);
        heights.retain(|&height| height > 0);
        let feats = match run.world().ticks() {
            0 => *context.runs.feats(),
            _ => context.runs.feats_without(path),
        };

        let best_here = scores.on_tower(setup, *speed).find(|other| other.path != path);
        let best_here =
            best_here.filter(|_| context.settings().ghost).map(|best| best.path.clone());
        let mut ghost = ghost
            .cloned()
            .or_else(|| context.runs.replay(&best_here?, &mut *context.storage))
            .map(Run::watch);
        if let Some(ghost) = ghost.as_mut().filter(|_| run.world().ticks() > 0) {
            ghost.seek(run.world().ticks());
        }
        let ghost = ghost.filter(|ghost| ghost.world().ticks() == run.world().ticks());
        Self { ranking, best_points, best_beyond, height_seen, feats, heights, ghost }
    }

    /// Plays the ghost's next tick.
    pub fn step(&mut self) {
        self.ghost.take_if(|ghost| !ghost.step());
    }

    pub fn best_height(&self) -> Option<u64> {
        self.heights.first().copied()
    }

    pub fn ghost_height(&self) -> Option<u64> {
        self.ghost.as_ref().map(|ghost| ghost.outcome().height)
    }

    pub fn rivals(&self) -> Rivals<'_> {
        let ghost = self.ghost.as_ref().map(|ghost| Ghost { stage: ghost.stage(), badge: None });
        Rivals { ghosts: [ghost, None, None], heights: &self.heights, finish: None }
    }
}
