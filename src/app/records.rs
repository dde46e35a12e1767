//! What a run is compared with: the player's best score, best heights, and a ghost.

use super::context::Context;
use crate::replay::Replay;
use crate::run::Run;
use crate::store::Table;
use crate::view::{Ghost, Rivals};
use std::path::Path;

/// How many of the best heights are marked in the sky.
const MARKS: usize = 3;

pub struct Records {
    pub best_points: Option<u64>,
    /// In pixels, the best first.
    heights: Vec<u64>,
    ghost: Option<Run>,
}

impl Records {
    /// For the run at `path`, which is no rival to itself. Without a `ghost`, the player's best
    /// run on the same tower is used.
    pub fn new(run: &Run, path: &Path, ghost: Option<&Replay>, context: &mut Context) -> Self {
        let (scores, Replay { setup, speed, .. }) = (context.scores(), run.replay());
        let mut table = scores.table(Table::Best(setup.rules, *speed));
        table.retain(|other| setup.words.is_none() && other.path.as_os_str() != path);
        let best_points = table.first().map(|best| best.outcome.points);
        let mut heights: Vec<_> = table.iter().map(|other| other.outcome.height).collect();
        heights.sort_unstable_by(|a, b| b.cmp(a));
        heights.truncate(MARKS);
        heights.retain(|&height| height > 0);

        let best_here = scores.on_tower(setup, *speed).find(|other| other.path != path);
        let best_here =
            best_here.filter(|_| context.settings().ghost).map(|best| best.path.clone());
        let mut ghost = ghost.cloned().or_else(|| context.load_run(&best_here?)).map(Run::watch);
        if let Some(ghost) = ghost.as_mut().filter(|_| run.world().ticks() > 0) {
            ghost.seek(run.world().ticks());
        }
        let ghost = ghost.filter(|ghost| ghost.world().ticks() == run.world().ticks());
        Self { best_points, heights, ghost }
    }

    /// Plays the ghost's next tick.
    pub fn step(&mut self) {
        self.ghost.take_if(|ghost| !ghost.step());
    }

    pub fn best_height(&self) -> u64 {
        self.heights.first().copied().unwrap_or(0)
    }

    pub fn rivals(&self) -> Rivals<'_> {
        let ghost = self.ghost.as_ref().map(|ghost| Ghost { stage: ghost.stage(), badge: None });
        Rivals { ghosts: [ghost, None, None], heights: &self.heights, finish: None }
    }
}
