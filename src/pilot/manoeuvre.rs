//! One type for the manoeuvres of every scene.

use super::tactics::{Observation, Tactics};
use super::{classic, climb, gates};
use crate::sim::{Input, Scene};

#[derive(Clone, Copy, Debug)]
pub enum Manoeuvre {
    Classic(classic::ClassicJump),
    Climb(climb::ClimbJump),
    Gate(gates::GateMove),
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
    pub value: i64,
    pub time_cost: i64,
    pub max_ticks_without_progress: u32,
}

impl Manoeuvre {
    pub fn options(observation: &mut Observation, mut offer: impl FnMut(Self)) {
        match observation.world.status().scene {
            Scene::Classic => Tactics::options(observation, |jump| offer(Self::Classic(jump))),
            Scene::Climb | Scene::Blessing | Scene::Fight | Scene::Heaven => {
                Tactics::options(observation, |jump| offer(Self::Climb(jump)));
            }
            Scene::Gate { .. } => Tactics::options(observation, |it| offer(Self::Gate(it))),
        }
    }

    /// The same detour with a dive at the end, if it is a detour in the climb.
    pub fn ending_in_a_dive(self) -> Option<Self> {
        if let Self::Climb(jump) = self { jump.ending_in_a_dive().map(Self::Climb) } else { None }
    }

    pub fn input(&mut self, observation: &mut Observation) -> Option<Input> {
        with_tactics!(self, tactics => tactics.input(observation))
    }

    pub fn judge(&self, observation: &mut Observation) -> Rating {
        fn judge<T: Tactics>(tactics: &T, observation: &mut Observation) -> Rating {
            let time_cost = T::TICK_COST * i64::from(observation.elapsed);
            Rating {
                value: tactics.value(observation),
                time_cost,
                max_ticks_without_progress: T::MAX_TICKS_WITHOUT_PROGRESS,
            }
        }
        with_tactics!(self, tactics => judge(tactics, observation))
    }
}
