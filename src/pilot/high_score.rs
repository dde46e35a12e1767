//! A beam search for a high score, which shows how much room the rules leave above a good player.
//!
//! The tower is cut into bands. Of the lines of play that reach a band, only the best few go on. Gates
//! and the guardian are left to the depth-first search, which only tries to win them.

use super::search::{Best, Search, Simulator};
use super::{BUDGET, Moves};
use crate::math::{Fixed, px};
use crate::sim::{Game, Input, Scene, Setup, World};
use std::collections::BTreeMap;
use std::rc::Rc;

const BAND_HEIGHT: Fixed = px(50);
/// Each manoeuvre moves a line on by at least a band. It is dropped once the angel is this many behind.
const MAX_BANDS_BEHIND: i64 = 20;
/// The lines that are kept in each band. A wider beam is tried if every line dies.
const WIDTHS: [usize; 2] = [4, 16];
// Guesses at the points that each of these will bring later.
const MULTIPLIER_VALUE: i64 = 6000;
const CHAIN_VALUE: i64 = 100;
const FULL_METER_VALUE: i64 = 100;

/// The inputs of a line of play. Lines share the part before they branched.
struct History {
    earlier: Option<Rc<History>>,
    inputs: Vec<Input>,
}

struct LineOfPlay {
    world: World,
    history: Option<Rc<History>>,
    promise: i64,
}

/// The inputs of the highest-scoring run that it finds to Ascent's Heaven with no life lost, if any.
pub fn solve_for_score(setup: &Setup) -> Option<Vec<Input>> {
    let winner = WIDTHS.into_iter().find_map(|width| search(World::new(setup), width))?;
    let parts: Vec<_> =
        std::iter::successors(winner.history.as_deref(), |part| part.earlier.as_deref()).collect();
    Some(parts.iter().rev().flat_map(|part| &part.inputs).copied().collect())
}

fn search(world: World, width: usize) -> Option<LineOfPlay> {
    let Game::Ascent(ascent) = world.game() else { return None };
    let pixels_per_point = ascent.tuning().pixels_per_point;
    let (mut simulator, mut options) = (Simulator::new(Moves::All), Vec::new());
    let mut winner: Option<LineOfPlay> = None;
    // A blessing pays only later, so lines compete only with those that have as many.
    let mut beams =
        BTreeMap::from([((0, 0), vec![LineOfPlay { world, history: None, promise: 0 }])]);
    while let Some(((band, _), beam)) = beams.pop_first() {
        for from in beam {
            simulator.options(&from.world, |option| {
                options.extend([Some(option), option.ending_in_a_dive()].into_iter().flatten());
            });
            for option in options.drain(..) {
                let (mut inputs, best) = (Vec::new(), Best::none(&from.world));
                let flown = simulator.fly(&from.world, best, option, |input| inputs.push(input));
                let Some(world) = flown.and_then(|it| win_scene(it.world, &mut inputs)) else {
                    continue;
                };
                let status = world.status();
                let reached = (status.height / BAND_HEIGHT).floor();
                let band = reached.max(band + 1);
                let chain = status.chain.filter(|_| !status.won).unwrap_or_default();
                // Lines are compared as if each had climbed to the top of the band.
                let to_go = (BAND_HEIGHT * (band + 1) - status.height).min(BAND_HEIGHT).floor();
                let promise = status.points as i64
                    + i64::from(chain.multiplier) * (MULTIPLIER_VALUE + to_go / pixels_per_point)
                    + (chain.progress * MULTIPLIER_VALUE).floor()
                    + i64::from(chain.length) * CHAIN_VALUE
                    + (chain.meter * FULL_METER_VALUE).floor();
                let history = Some(Rc::new(History { earlier: from.history.clone(), inputs }));
                let line = LineOfPlay { world, history, promise };
                if status.won {
                    winner = winner.into_iter().chain([line]).max_by_key(|it| it.promise);
                } else if band - reached <= MAX_BANDS_BEHIND {
                    let beam = beams.entry((band, status.blessings.iter().count())).or_default();
                    // An equal promise is nearly always the same jump, found twice.
                    if let Err(rank) = beam.binary_search_by(|it| promise.cmp(&it.promise)) {
                        beam.insert(rank, line);
                        beam.truncate(width);
                    }
                }
            }
        }
    }
    winner
}

/// Plays to the end of the gate or the fight that `world` is in, if it is in one.
fn win_scene(mut world: World, inputs: &mut Vec<Input>) -> Option<World> {
    let is_in_one =
        |world: &World| matches!(world.status().scene, Scene::Gate { .. } | Scene::Fight);
    if is_in_one(&world) {
        let mut search = Search::new(&world, Moves::All);
        while is_in_one(search.furthest()) {
            (search.tried() < BUDGET / 100 && search.advance()).then_some(())?;
        }
        world = search.furthest().clone();
        inputs.extend(search.furthest_inputs());
    }
    Some(world)
}
