use super::{Actor, ActorKind, Blessings, GateKind, Goal, Lives, PickupKind};
use crate::math::{Fixed, Vec2};

/// The points and lives, which a run carries from sky to gate and from level to level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub points: u64,
    pub lives: Lives,
    pub blessings: Blessings,
}

/// A summary of a run's state, in any mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Heaven was reached, a tower finished, or a gate's first level cleared.
    pub won: bool,
    /// Heaven was reached under rules whose score ends there. Only height counts from now on.
    pub is_score_final: bool,
    /// The run has ended.
    pub over: bool,
    /// The highest sky reached, from 1. Heaven is 5, and a mode with no skies gives 0.
    pub sky: u32,
    /// Dives begun so far.
    pub dives: u32,
    /// `None` under rules that have no chain.
    pub chain: Option<ChainStatus>,
    /// Flaps in hand. `None` under rules that have none.
    pub flaps: Option<Gauge>,
    /// Shots in hand. `None` where they are unlimited.
    pub shots: Option<Gauge>,
    /// The guardian's health, during the fight.
    pub guardian: Option<Gauge>,
    /// Those won so far.
    pub blessings: Blessings,
    /// In the dark, how far the angel's light reaches, in pixels.
    pub light: Option<Fixed>,
    /// `None` unless it is a run of a designed tower.
    pub tower: Option<TowerStatus>,
}

/// How near a designed tower's goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TowerStatus {
    /// What wins.
    pub goal: Goal,
    /// The stars or creatures that the goal needs. It is 0 if the finish is enough.
    pub needed: u32,
    /// How many of those have been taken or destroyed.
    pub done: u32,
}

/// An amount of something that runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gauge {
    /// Whole units, and the fraction of the next one that has been charged.
    pub value: Fixed,
    /// The most units.
    pub max: u32,
}

/// The chain of dives, stomps and springs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChainStatus {
    /// Zero if there is none now.
    pub length: u32,
    /// The longest in this run.
    pub longest: u32,
    /// On all points, from 1.
    pub multiplier: u32,
    /// The highest that the multiplier can be under these rules.
    pub max_multiplier: u32,
    /// How near the multiplier is to its next value, from 0 to 1.
    pub progress: Fixed,
    /// From 1 just after it grows, down to 0 when it is banked.
    pub meter: Fixed,
}

/// How far beyond the light a thing fades to its dimmest, in pixels.
const LIGHT_FALLOFF: i64 = 50;

impl Status {
    /// At the foot of the tower, with nothing won.
    pub(super) fn new(scene: Scene, points: u64, over: bool) -> Self {
        Self { scene, points, over, ..Self::default() }
    }

    /// How well lit an actor is, from 0 to 1. Only platforms and pickups are ever in the dark.
    pub fn brightness(&self, actor: &Actor, angel: Vec2) -> Fixed {
        match (self.light, actor.kind) {
            (_, ActorKind::Pickup(PickupKind::Lantern)) | (None, _) => Fixed::ONE,
            (Some(light), ActorKind::Platform(_) | ActorKind::Pickup(_)) => (Fixed::ONE
                - ((actor.centre - angel).length() - light) / LIGHT_FALLOFF)
                .clamp(Fixed::ZERO, Fixed::ONE),
            _ => Fixed::ONE,
        }
    }

    /// Lives lost so far.
    pub fn deaths(&self) -> u32 {
        self.lives.map_or(0, |lives| lives.lost())
    }
}

/// The part of a game that is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scene {
    /// All of Classic.
    Classic,
    /// Ascent's tower.
    #[default]
    Climb,
    /// The ending. The climb goes on after it.
    Heaven,
    /// Choosing a blessing, after a gate.
    Blessing,
    /// The fight with the guardian, before Heaven.
    Fight,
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
#[non_exhaustive]
pub enum GatePhase {
    /// The banner is up, and nothing can hurt.
    Opening,
    /// The level itself.
    Playing,
    /// It is won, and nothing can hurt.
    Cleared,
}
