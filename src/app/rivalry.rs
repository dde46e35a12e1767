//! What a run is measured against: earlier scores, earlier heights and a ghost.

use super::Context;
use crate::replay::{Playback, Replay};
use crate::sim::{Events, Setup};
use crate::store;
use crate::view::{Interpolator, Rivals};

/// How many of the best heights are marked in the sky.
const MARKS: usize = 3;

struct Ghost {
    playback: Playback,
    track: Interpolator,
    events: Events,
}

pub struct Rivalry {
    best_points: Option<u64>,
    heights: Vec<u64>,
    ghost: Option<Ghost>,
}

impl Rivalry {
    /// Without a `rival`, the ghost is that of the best run on the same tower.
    pub fn new(setup: &Setup, rival: Option<Replay>, context: &mut Context) -> Self {
        let runs = context.runs();
        let table =
            if setup.words.is_none() { store::best_ten(&runs, setup.mode) } else { Vec::new() };
        let mut heights: Vec<_> =
            table.iter().map(|run| run.height).filter(|&height| height > 0).collect();
        heights.sort_unstable_by(|a, b| b.cmp(a));
        heights.truncate(MARKS);
        let best_here = store::best_on(&runs, setup).filter(|_| context.settings().ghost);
        let ghost = rival.or_else(|| context.replay_of(best_here?)).map(|replay| {
            let playback = Playback::new(replay);
            Ghost {
                track: Interpolator::new(playback.world()),
                playback,
                events: Events::default(),
            }
        });
        Self { best_points: table.first().map(|run| run.points), heights, ghost }
    }

    pub fn step(&mut self) {
        let Some(Ghost { playback, track, events }) = &mut self.ghost else { return };
        if playback.step(events) {
            track.follow(playback.world());
        } else {
            self.ghost = None;
        }
    }

    pub fn best_points(&self) -> Option<u64> {
        self.best_points
    }

    pub fn best_height(&self) -> u64 {
        self.heights.first().copied().unwrap_or(0)
    }

    pub fn rivals(&self) -> Rivals<'_> {
        Rivals { ghost: self.ghost.as_ref().map(|ghost| &ghost.track), heights: &self.heights }
    }
}
