//! What the search needs to know about a mode.
//!
//! To teach the pilot a mode, write a small `Copy` type for its manoeuvres, give it the
//! `options`, `input` and `rate` that `Manoeuvre` describes, and add a variant there. Tactics needn't be
//! safe or even sensible: the search flies each one on a copy of the world, and drops those that lose a life.

use crate::sim::{Actor, Events, Move, World};

/// A flown manoeuvre, as its tactics judge it.
pub struct Rating {
    /// How good a state it has ended in, on a scale that holds for the whole scene.
    pub value: i64,
    /// The value that a tick is worth, for comparing quick manoeuvres with slow ones.
    pub tick_cost: i64,
    /// Ticks without a new best value, after which a line of play is dropped as going nowhere.
    pub patience: u32,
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
