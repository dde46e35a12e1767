//! The gates' tactics. Each gate has a plain way to get on, and dodges for when that costs a life.

mod maze;
pub mod meteors;
pub mod swarm;
#[cfg(test)]
mod tests;

use super::tactics::{Observation, Tactics};
use crate::sim::gates::{Gate, Minigame};
use crate::sim::{Game, GatePhase, Input, World};

/// Ticks that a move lasts: about as often as a person changes their mind.
const MOVE_TICKS: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub enum GateMove {
    /// Go for the nearest target, and shoot. Where there is none, wait.
    Hunt,
    Hold(Input),
}

impl Tactics for GateMove {
    const TICK_COST: i64 = 0;
    const MAX_TICKS_WITHOUT_PROGRESS: u32 = 600;

    fn options(observation: &mut Observation, mut offer: impl FnMut(Self)) {
        // Moves are offered even during the opening, because a search that backs up that far needs
        // something else to try.
        let downward = match gate(observation.world).map(Gate::minigame) {
            Some(Minigame::Swarm(_)) | None => 0..=0,
            Some(Minigame::Meteors(_)) => -1..=0,
            Some(Minigame::Maze(_)) => -1..=1,
        };
        offer(Self::Hunt);
        for down in downward {
            (-1..=1).for_each(|side| offer(Self::Hold(Input::IDLE.heading(side, down))));
        }
    }

    fn input(&mut self, observation: &mut Observation) -> Option<Input> {
        (observation.elapsed < MOVE_TICKS).then(|| match (*self, minigame(observation.world)) {
            (Self::Hold(input), _) => input,
            (Self::Hunt, Some(Minigame::Swarm(game))) => {
                swarm::aim(game.aim(), game.targets()).map_or(Input::IDLE, swarm::hunt)
            }
            // One shot a move, as tapping the trigger on every other tick would be superhuman.
            (Self::Hunt, Some(Minigame::Meteors(game))) => {
                meteors::hunt(game.comet(), game.targets(), observation.elapsed == 0)
            }
            (Self::Hunt, Some(Minigame::Maze(_)) | None) => Input::IDLE,
        })
    }

    fn value(&self, observation: &mut Observation) -> i64 {
        let points = observation.world.status().points as i64;
        match minigame(observation.world) {
            Some(Minigame::Maze(game)) => -maze::way_to_go(game).round(),
            Some(Minigame::Meteors(game)) => points - meteors::danger(game).round(),
            Some(Minigame::Swarm(_)) | None => points,
        }
    }
}

fn gate(world: &World) -> Option<&Gate> {
    match world.game() {
        Game::Gates(series) => Some(series.gate()),
        Game::Ascent(ascent) => ascent.gate(),
        Game::Classic(_) => None,
    }
}

/// The gate's game, while there is something to do in it.
fn minigame(world: &World) -> Option<&Minigame> {
    gate(world).filter(|gate| gate.phase() == GatePhase::Playing).map(Gate::minigame)
}
