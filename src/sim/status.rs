use super::{GateKind, Lives};
use crate::math::{Fixed, Vec2};

/// The points and lives, which a run carries from sky to gate and from level to level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub points: u64,
    pub lives: Lives,
}

/// A summary of a run's state, in any mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// Where the angel is.
    pub scene: Scene,
    /// The score.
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
    /// The run has ended.
    pub over: bool,
}

impl Status {
    /// Lives lost so far.
    pub fn deaths(&self) -> u32 {
        self.lives.map_or(0, |lives| lives.lost())
    }
}

/// The part of a game that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scene {
    /// All of Classic.
    Classic,
    /// Ascent's tower.
    Climb,
    /// The ending. The climb goes on after it.
    Heaven,
    /// Inside a gate.
    Gate {
        /// Which one.
        kind: GateKind,
        /// From 1.
        level: u32,
        /// How far the level has got.
        phase: GatePhase,
    },
}

/// The parts of a gate's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GatePhase {
    /// The banner is up, and nothing can hurt.
    Opening,
    /// The level itself.
    Playing,
    /// It is won, and nothing can hurt.
    Cleared,
}
