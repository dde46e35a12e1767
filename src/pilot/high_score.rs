//! A search for a high score, which shows how much room the rules leave above a good player.

use super::Moves;
use super::beam::{Band, Objective, search};
use super::manoeuvre::Manoeuvre;
use super::search::Simulator;
use crate::math::{Fixed, px};
use crate::sim::{Game, Input, Setup, World};

const BAND_HEIGHT: Fixed = px(50);
/// Each manoeuvre moves a line on by at least a band. It is dropped once the angel is this many behind.
const MAX_BANDS_BEHIND: i64 = 20;
/// The lines that are kept in each band. A wider beam is tried if every line dies.
const WIDTHS: [usize; 2] = [4, 16];
// Guesses at the points that each of these will bring later.
const MULTIPLIER_VALUE: i64 = 6000;
const CHAIN_VALUE: i64 = 100;
const FULL_METER_VALUE: i64 = 100;

/// The inputs of the highest-scoring run that it finds to Ascent's Heaven with no life lost, if any.
pub fn solve_for_score(setup: &Setup) -> Option<Vec<Input>> {
    let world = World::new(setup);
    let Game::Ascent(ascent) = world.game() else { return None };
    let mut score = Score { pixels_per_point: ascent.tuning().pixels_per_point };
    let mut simulator = Simulator::new(Moves::All);
    WIDTHS.into_iter().find_map(|width| search(world.clone(), &mut score, width, &mut simulator))
}

/// Its bands are heights.
struct Score {
    pixels_per_point: i64,
}

impl Objective for Score {
    fn rank(&mut self, world: &World, (from, _): Band) -> Option<(Band, i64)> {
        let status = world.status();
        let reached = (status.height / BAND_HEIGHT).floor();
        let band = reached.max(from + 1);
        let chain = status.chain.filter(|_| !status.won).unwrap_or_default();
        // Lines are compared as if each had climbed to the top of the band.
        let to_go = (BAND_HEIGHT * (band + 1) - status.height).min(BAND_HEIGHT).floor();
        let promise = status.points as i64
            + i64::from(chain.multiplier) * (MULTIPLIER_VALUE + to_go / self.pixels_per_point)
            + (chain.progress * MULTIPLIER_VALUE).floor()
            + i64::from(chain.length) * CHAIN_VALUE
            + (chain.meter * FULL_METER_VALUE).floor();
        // A blessing pays only later, so lines compete only with those that have as many.
        let blessings = status.blessings.iter().count();
        (status.won || band - reached <= MAX_BANDS_BEHIND).then_some(((band, blessings), promise))
    }

    fn variant(option: Manoeuvre) -> Option<Manoeuvre> {
        option.ending_in_a_dive()
    }
}
