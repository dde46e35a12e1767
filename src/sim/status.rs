use super::{EventKind, Events, GateKind, Lives};
use crate::math::{Fixed, Vec2};

/// What a run carries from sky to gate, and from level to level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub points: u64,
    pub lives: Lives,
}

impl Stats {
    /// Adds points that are worth showing at the place in the view where they were won.
    pub(crate) fn award(&mut self, points: u32, at: Vec2, events: &mut Events) {
        self.points += u64::from(points);
        events.report(EventKind::Scored(points), at);
    }
}

/// How a run stands, in any mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub scene: Scene,
    pub points: u64,
    /// None in a mode that has no lives.
    pub lives: Option<Lives>,
    /// How far the view has scrolled in this scene. Its y falls as the angel climbs.
    pub camera: Vec2,
    /// How far the view has risen in the whole run, in pixels.
    pub height: Fixed,
    /// Skies climbed: the gates stand at 1, 2 and 3, and Heaven at 4.
    pub skies: Fixed,
    /// Heaven was reached, or a gate's first level cleared.
    pub won: bool,
    pub over: bool,
}

impl Status {
    pub fn deaths(&self) -> u32 {
        self.lives.map_or(0, |lives| lives.lost())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Classic,
    Climb,
    /// The ending. The climb goes on after it.
    Heaven,
    /// `level` counts from 1.
    Gate {
        kind: GateKind,
        level: u32,
        phase: GatePhase,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GatePhase {
    /// The banner is up, and nothing can hurt.
    Opening,
    Playing,
    Cleared,
}
