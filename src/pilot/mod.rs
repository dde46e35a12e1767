//! The pilot: finds inputs that win, by playing copies of a world through its real `step`.
//!
//! It doesn't search tick by tick, which would branch far too much. Each scene has *tactics*, which
//! offer a few *manoeuvres*, such as "steer to that platform", and rate where each one ends. One
//! depth-first search serves them all: it flies every manoeuvre from a node, drops those that lose a
//! life, goes on from the best, and backtracks at a dead end.
//!
//! [`solve`] runs the search to the end. [`Pilot`] runs a little of it on each tick, for the title
//! screen. `tactics.rs` says how to teach it a new scene. [`solve_for_score`] searches the same
//! manoeuvres for points, and [`climb_tower`] and [`solve_for_time`] for a way up a designed tower.
//!
//! A [`SimulatedPlayer`] is the opposite kind of bot: it never searches, and plays as a person does.

mod beam;
mod classic;
mod climb;
mod gates;
mod hazards;
mod high_score;
mod manoeuvre;
mod medals;
mod search;
mod simulated;
mod tactics;
mod tower;

pub use high_score::solve_for_score;
pub use medals::daily_medals;
pub use simulated::{Device, DiveHabit, SimulatedPlayer, Skill};
pub use tactics::Moves;
pub use tower::{climb_on, climb_tower, solve_for_time};

use crate::math::Fixed;
use crate::sim::{Events, Input, Mode, Scene, Setup, TICKS_PER_SECOND, World};
use search::{HORIZON, Search};
use std::fmt;

/// Ticks that [`solve`] may try out before it gives up.
const BUDGET: u64 = 20_000_000;
/// Ticks tried between two reports of progress.
const REPORT_EVERY: u64 = 20_000;
/// Classic can't be won, so its runs stop at this many ticks.
pub const CLASSIC_TICKS: u32 = 180 * TICKS_PER_SECOND;
/// Ticks that a [`Pilot`] tries out for each one that it plays, give or take a manoeuvre.
const TICKS_TRIED_PER_TICK: u64 = 50;
/// Ticks that a [`Pilot`] tries out before its first move.
const TICKS_TRIED_AT_START: u64 = 2_000;
/// A simulated player gives up after this many ticks.
const MAX_SIMULATED_TICKS: u32 = 900 * TICKS_PER_SECOND;

/// The inputs of a simulated player, until it wins or loses. Classic stops at [`CLASSIC_TICKS`].
pub fn simulate(setup: &Setup, skill: Skill) -> Vec<Input> {
    simulate_try(setup, skill, setup.seed)
}

/// As [`simulate`], for one of many tries at the same tower. Each `seed` makes its own mistakes.
pub fn simulate_try(setup: &Setup, skill: Skill, seed: u64) -> Vec<Input> {
    let (mut world, mut events) = (World::new(setup), Events::default());
    let mut player = SimulatedPlayer::new(skill, seed);
    let limit = if setup.mode() == Mode::Classic { CLASSIC_TICKS } else { MAX_SIMULATED_TICKS };
    let play = |_| {
        let input = (!world.is_over() && !world.status().won).then(|| player.next_input(&world))?;
        world.step(input, &mut events);
        Some(input)
    };
    (0..limit).map_while(play).collect()
}

/// The search ran out of budget, or of things to try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stuck {
    tried: u64,
    tick: u32,
    place: String,
    height: Fixed,
}

impl Stuck {
    /// In a designed tower, the greatest height of the angel's feet above the floor. Elsewhere it is
    /// how far the view rose. Both are in pixels.
    pub fn height(&self) -> Fixed {
        self.height
    }

    fn new(search: &Search) -> Self {
        let world = search.furthest();
        let status = world.status();
        let place = match status.scene {
            Scene::Gate { kind, .. } => format!("in the {} gate", Mode::Gate(kind)),
            _ => format!("{} px up", status.height.floor()),
        };
        Self { tried: search.tried(), tick: world.ticks(), place, height: status.height }
    }
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { tried, tick, place, .. } = self;
        write!(f, "the pilot's budget ran out at tick {tick}, {place}, after trying {tried} ticks")
    }
}

impl std::error::Error for Stuck {}

/// The inputs of a run that ends on the tick that it is won, with no life lost.
///
/// In Classic they are those of the longest run found, up to [`CLASSIC_TICKS`]. `progress` is shown
/// the furthest world so far, now and then. The same setup always gives the same inputs.
pub fn solve(setup: &Setup, progress: impl FnMut(&World)) -> Result<Vec<Input>, Stuck> {
    solve_with(setup, Moves::All, progress)
}

/// As [`solve`], with a choice of moves.
pub fn solve_with(
    setup: &Setup,
    moves: Moves,
    mut progress: impl FnMut(&World),
) -> Result<Vec<Input>, Stuck> {
    if setup.tower.is_some() {
        return tower::find_route(setup, moves, tower::Aim::AnyRoute);
    }
    let is_classic = setup.mode() == Mode::Classic;
    let mut search = Search::new(&World::new(setup), moves);
    let mut next_report = REPORT_EVERY;
    while search.tried() < BUDGET && search.advance() {
        let world = search.furthest();
        if world.status().won || (is_classic && world.ticks() >= CLASSIC_TICKS) {
            break;
        }
        if search.tried() >= next_report {
            next_report += REPORT_EVERY;
            progress(world);
        }
    }
    if is_classic {
        Ok(search.furthest_inputs().into_iter().take(CLASSIC_TICKS as usize).collect())
    } else if search.furthest().status().won {
        Ok(search.furthest_inputs())
    } else {
        Err(Stuck::new(&search))
    }
}

/// A computer player.
pub trait Bot {
    /// The input for `world`'s next step. Pass the same world each tick, stepped with the last answer.
    fn next_input(&mut self, world: &World) -> Input;
}

/// Plays a run as it happens, searching a little on each tick.
pub struct Pilot {
    search: Search,
    /// The tick of the world that the next planned input is for.
    tick: u32,
}

impl Pilot {
    pub fn new(world: &World) -> Self {
        let mut pilot = Self { search: Search::new(world, Moves::All), tick: world.ticks() };
        pilot.plan(TICKS_TRIED_AT_START);
        pilot
    }

    fn plan(&mut self, ticks: u64) {
        let start = self.search.tried();
        loop {
            // With nothing planned it is better to take a slow tick than to drift.
            let allowed = if self.search.has_input() { ticks } else { TICKS_TRIED_AT_START };
            let may_go_on = self.search.tried() < start + allowed && self.search.depth() < HORIZON;
            if !(may_go_on && self.search.advance()) {
                return;
            }
        }
    }
}

impl Bot for Pilot {
    fn next_input(&mut self, world: &World) -> Input {
        if world.ticks() != self.tick {
            self.search.restart(world);
        }
        self.plan(TICKS_TRIED_PER_TICK);
        let planned = self.search.commit();
        // Without a plan the world moves on regardless, and the search starts again from there.
        self.tick = world.ticks() + u32::from(planned.is_some());
        planned.unwrap_or(Input::IDLE)
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod tower_tests;
