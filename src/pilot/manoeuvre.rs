//! One type for the manoeuvres of every scene.

use super::tactics::{Observation, Rating};
use super::{classic::ClassicJump, climb::ClimbJump, gates::GateMove};
use crate::sim::{Input, Scene};

/// A short stretch of play, steered tick by tick from what can be seen.
#[derive(Clone, Copy, Debug)]
pub enum Manoeuvre {
    Classic(ClassicJump),
    Climb(ClimbJump),
    Gate(GateMove),
}

impl Manoeuvre {
    /// Offers what is worth trying from here, up to `MAX_OPTIONS`. Ties go to the earliest.
    pub fn options(observation: &mut Observation, mut offer: impl FnMut(Self)) {
        match observation.world.status().scene {
            Scene::Classic => ClassicJump::options(observation, |jump| offer(Self::Classic(jump))),
            Scene::Climb | Scene::Blessing | Scene::Fight | Scene::Heaven => {
                ClimbJump::options(observation, |jump| offer(Self::Climb(jump)));
            }
            Scene::Gate { .. } => GateMove::options(observation, |it| offer(Self::Gate(it))),
        }
    }

    /// The same detour with a dive at the end, if it is a detour in the climb.
    pub fn ending_in_a_dive(self) -> Option<Self> {
        if let Self::Climb(jump) = self { jump.ending_in_a_dive().map(Self::Climb) } else { None }
    }

    /// The next input, or none when the manoeuvre is complete. One that gives none at once is
    /// dropped. The search also ends it on a change of scene or a win, and at `MAX_TICKS` ticks.
    pub fn input(&mut self, observation: &mut Observation) -> Option<Input> {
        match self {
            Self::Classic(jump) => jump.input(observation),
            Self::Climb(jump) => jump.input(observation),
            Self::Gate(it) => it.input(observation),
        }
    }

    pub fn rate(&self, observation: &Observation) -> Rating {
        match self {
            Self::Classic(jump) => jump.rate(observation),
            Self::Climb(jump) => jump.rate(observation),
            Self::Gate(_) => GateMove::rate(observation),
        }
    }
}
