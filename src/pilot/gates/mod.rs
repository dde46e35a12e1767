//! The gates' tactics. Each gate has a plain way to get on, and dodges for when that costs a life.

mod maze;
pub mod meteors;
pub mod swarm;
#[cfg(test)]
mod tests;

use super::tactics::{Observation, Rating};
use crate::sim::gates::Minigame;
use crate::sim::{GatePhase, Input, World};

/// Ticks that a move lasts: about as often as a person changes their mind.
const MOVE_TICKS: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub enum GateMove {
    /// Go for the nearest target, and shoot. Where there is none, wait.
    Hunt,
    Hold(Input),
}

impl GateMove {
    pub fn options(observation: &mut Observation, mut offer: impl FnMut(Self)) {
        // Moves are offered even during the opening, because a search that backs up that far needs
        // something else to try.
        let downward = match observation.world.gate().map(|gate| &gate.minigame) {
            Some(Minigame::Swarm(_)) | None => 0..=0,
            Some(Minigame::Meteors(_)) => -1..=0,
            Some(Minigame::Maze(_)) => -1..=1,
        };
        offer(Self::Hunt);
        for down in downward {
            (-1..=1).for_each(|side| offer(Self::Hold(Input::IDLE.heading(side, down))));
        }
    }

    pub fn input(&mut self, observation: &mut Observation) -> Option<Input> {
        (observation.elapsed < MOVE_TICKS).then(|| match (*self, minigame(observation.world)) {
            (Self::Hold(input), _) => input,
            (Self::Hunt, Some(Minigame::Swarm(game))) => {
                swarm::aim(game.aim(), game.targets()).map_or(Input::IDLE, swarm::hunt)
            }
            // One shot a move, as tapping the trigger on every other tick would be superhuman.
            (Self::Hunt, Some(Minigame::Meteors(game))) => {
                meteors::hunt(&game.comet, game.targets(), observation.elapsed == 0)
            }
            (Self::Hunt, Some(Minigame::Maze(_)) | None) => Input::IDLE,
        })
    }

    pub fn rate(observation: &Observation) -> Rating {
        let points = observation.world.status().points as i64;
        let value = match minigame(observation.world) {
            Some(Minigame::Maze(game)) => -maze::way_to_go(game).round(),
            Some(Minigame::Meteors(game)) => points - meteors::danger(game).round(),
            Some(Minigame::Swarm(_)) | None => points,
        };
        Rating { value, tick_cost: 0, patience: 600 }
    }
}

/// The gate's game, while there is something to do in it.
fn minigame(world: &World) -> Option<&Minigame> {
    world.gate().filter(|gate| gate.phase == GatePhase::Playing).map(|gate| &gate.minigame)
}
