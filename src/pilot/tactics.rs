//! What the search needs to know about a mode.
//!
//! To teach the pilot a mode, write a small `Copy` type for its manoeuvres, implement [`Tactics`]
//! for it, and give it a variant of `Manoeuvre`. Tactics needn't be safe or even sensible: the
//! search flies each one on a copy of the world, and drops those that lose a life.

use crate::sim::{Actor, Events, Input, Move, World};

/// A short stretch of play, steered tick by tick from what can be seen.
pub trait Tactics: Copy {
    /// The value that a tick is worth, for comparing quick manoeuvres with slow ones.
    const TICK_COST: i64;
    /// Ticks without a new best value, after which a line of play is dropped as going nowhere.
    const MAX_TICKS_WITHOUT_PROGRESS: u32;

    /// Offers what is worth trying from here, up to [`MAX_OPTIONS`]. Ties go to the earliest.
    fn options(observation: &mut Observation, offer: impl FnMut(Self));

    /// The next input, or none when the manoeuvre is complete. One that gives none at once is
    /// dropped. The search also ends it on a change of scene or a win, and at [`MAX_TICKS`] ticks.
    fn input(&mut self, observation: &mut Observation) -> Option<Input>;

    /// How good a state the manoeuvre has ended in, on a scale that holds for the whole scene.
    fn value(&self, observation: &mut Observation) -> i64;
}

pub const MAX_OPTIONS: usize = 40;
pub const MAX_TICKS: u32 = 500;

/// Which buttons the pilot may use in the climb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    All,
    /// Left and right. It then has to fly past every gate.
    SteeringOnly,
    /// All but this one, in a designed tower.
    Without(Move),
}

impl Moves {
    pub(super) fn allows(self, a_move: Move) -> bool {
        self != Self::SteeringOnly && self != Self::Without(a_move)
    }
}

/// What tactics go by.
pub struct Observation<'a> {
    pub world: &'a World,
    /// The events of the manoeuvre's last tick. There are none at its start.
    pub events: &'a Events,
    /// Ticks since the manoeuvre began.
    pub elapsed: u32,
    pub moves: Moves,
    pub(super) actors: &'a mut Vec<Actor>,
}

impl Observation<'_> {
    /// All that is on the screen. Listed afresh on each call.
    pub fn actors(&mut self) -> &[Actor] {
        self.actors.clear();
        self.world.actors(self.actors);
        self.actors
    }
}
