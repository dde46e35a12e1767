//! What the search needs to know about a mode.
//!
//! To teach the pilot a mode, write a small `Copy` type for its manoeuvres, implement [`Tactics`]
//! for it, and give it a variant of [`Manoeuvre`]. Tactics needn't be safe or even sensible: the
//! search flies each one on a copy of the world, and drops those that lose a life.

use super::{classic, climb, gates};
use crate::sim::{Actor, Events, Input, Scene, World};

/// A short stretch of play, steered tick by tick from what can be seen.
pub trait Tactics: Copy {
    /// The merit that a tick is worth, for comparing quick manoeuvres with slow ones.
    const TICK_COST: i64;
    /// Ticks without a new best merit, after which a line of play is dropped as going nowhere.
    const PATIENCE: u32;

    /// Offers what is worth trying from here, up to [`MAX_OPTIONS`]. Ties go to the earliest.
    fn options(observation: &mut Observation, offer: impl FnMut(Self));

    /// The next input, or none when the manoeuvre is complete. One that gives none at once is
    /// dropped. The search also ends it on a change of scene or a win, and at [`LONGEST`] ticks.
    fn input(&mut self, observation: &mut Observation) -> Option<Input>;

    /// How good a state the manoeuvre has ended in, on a scale that holds for the whole scene.
    fn merit(&self, observation: &mut Observation) -> i64;
}

pub const MAX_OPTIONS: usize = 32;
pub const LONGEST: u32 = 500;

/// What tactics go by.
pub struct Observation<'a> {
    pub world: &'a World,
    /// Those of the manoeuvre's last tick: none at its start.
    pub events: &'a Events,
    /// Ticks since the manoeuvre began.
    pub elapsed: u32,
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

#[derive(Clone, Copy, Debug)]
pub enum Manoeuvre {
    Classic(classic::Hop),
    Climb(climb::Leap),
    Gate(gates::Move),
}

/// Evaluates `$body` with `$tactics` bound to whichever kind of manoeuvre this is.
macro_rules! with_tactics {
    ($manoeuvre:expr, $tactics:ident => $body:expr) => {
        match $manoeuvre {
            Manoeuvre::Classic($tactics) => $body,
            Manoeuvre::Climb($tactics) => $body,
            Manoeuvre::Gate($tactics) => $body,
        }
    };
}

/// A flown manoeuvre, as its tactics judge it.
pub struct Rating {
    pub merit: i64,
    pub time_cost: i64,
    pub patience: u32,
}

impl Manoeuvre {
    pub fn options(observation: &mut Observation, mut offer: impl FnMut(Self)) {
        match observation.world.status().scene {
            Scene::Classic => Tactics::options(observation, |hop| offer(Self::Classic(hop))),
            Scene::Climb | Scene::Heaven => {
                Tactics::options(observation, |leap| offer(Self::Climb(leap)));
            }
            Scene::Gate { .. } => Tactics::options(observation, |step| offer(Self::Gate(step))),
        }
    }

    pub fn input(&mut self, observation: &mut Observation) -> Option<Input> {
        with_tactics!(self, tactics => tactics.input(observation))
    }

    pub fn judge(&self, observation: &mut Observation) -> Rating {
        fn judge<T: Tactics>(tactics: &T, observation: &mut Observation) -> Rating {
            let time_cost = T::TICK_COST * i64::from(observation.elapsed);
            Rating { merit: tactics.merit(observation), time_cost, patience: T::PATIENCE }
        }
        with_tactics!(self, tactics => judge(tactics, observation))
    }
}
