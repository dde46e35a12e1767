//! A beam search over manoeuvres, for the best run by some measure.
//!
//! Lines of play are sorted into bands, which are taken in order, and only the best few of a band go on.
//! Gates and the guardian are left to the depth-first search, which only tries to win them.

use super::manoeuvre::Manoeuvre;
use super::search::{Best, Search, Simulator};
use super::{BUDGET, Moves};
use crate::sim::{Input, Scene, World};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Each band holds whole worlds, so past this many the last is dropped.
const MAX_BANDS: usize = 2_000;

pub type Band = (i64, usize);

/// What a search is after.
pub trait Objective {
    /// The band of a line that has come from `from`, and how good it looks there. `None` drops it.
    fn rank(&mut self, world: &World, from: Band) -> Option<(Band, i64)>;

    /// Shown the inputs of the line that has just been ranked.
    fn note(&mut self, _history: &Rc<InputHistory>) {}

    /// Whether to stop before this band, with this many ticks tried and this winner so far.
    fn is_done(&mut self, _band: Band, _tried: u64, _winner: Option<&World>) -> bool {
        false
    }

    /// Another manoeuvre to try besides this one.
    fn variant(_option: Manoeuvre) -> Option<Manoeuvre> {
        None
    }
}

/// The inputs of a line of play. Lines share the part before they branched.
pub struct InputHistory {
    earlier: Option<Rc<InputHistory>>,
    inputs: Vec<Input>,
}

impl InputHistory {
    pub fn inputs(&self) -> Vec<Input> {
        let parts = std::iter::successors(Some(self), |part| part.earlier.as_deref());
        Vec::from_iter(parts).iter().rev().flat_map(|part| &part.inputs).copied().collect()
    }
}

impl Drop for InputHistory {
    /// In a loop, as a tall tower's history is too long to drop by recursion.
    fn drop(&mut self) {
        while let Some(mut earlier) = self.earlier.take().and_then(Rc::into_inner) {
            self.earlier = earlier.earlier.take();
        }
    }
}

struct LineOfPlay {
    world: World,
    history: Option<Rc<InputHistory>>,
    promise: i64,
}

/// The inputs of the most promising win, with `width` lines kept in each band.
pub fn search<O: Objective>(
    world: World,
    objective: &mut O,
    width: usize,
    simulator: &mut Simulator,
) -> Option<Vec<Input>> {
    let (mut options, mut winner) = (Vec::new(), None::<LineOfPlay>);
    let mut beams =
        BTreeMap::from([((0, 0), vec![Box::new(LineOfPlay { world, history: None, promise: 0 })])]);
    while let Some((band, beam)) = beams.pop_first()
        && !objective.is_done(band, simulator.ticks, winner.as_ref().map(|it| &it.world))
    {
        for from in beam {
            simulator.options(&from.world, |option| {
                options.extend([Some(option), O::variant(option)].into_iter().flatten());
            });
            for option in options.drain(..) {
                let (mut inputs, best) = (Vec::new(), Best::none(&from.world));
                let flown = simulator.fly(&from.world, best, option, |input| inputs.push(input));
                let Some(world) = flown.and_then(|it| win_scene(it.world, &mut inputs, simulator))
                else {
                    continue;
                };
                let Some((band, promise)) = objective.rank(&world, band) else { continue };
                let history = Rc::new(InputHistory { earlier: from.history.clone(), inputs });
                objective.note(&history);
                let line = LineOfPlay { world, history: Some(history), promise };
                if line.world.status().won {
                    winner = winner.into_iter().chain([line]).max_by_key(|it| it.promise);
                    continue;
                }
                let beam = beams.entry(band).or_default();
                // An equal promise is nearly always the same jump, found twice.
                if let Err(rank) = beam.binary_search_by(|it| promise.cmp(&it.promise)) {
                    beam.insert(rank, Box::new(line));
                    beam.truncate(width);
                }
                if beams.len() > MAX_BANDS {
                    beams.pop_last();
                }
            }
        }
    }
    Some(winner?.history?.inputs())
}

/// Plays to the end of the gate or the fight that `world` is in, if it is in one.
fn win_scene(world: World, inputs: &mut Vec<Input>, simulator: &mut Simulator) -> Option<World> {
    let is_in_one =
        |world: &World| matches!(world.status().scene, Scene::Gate { .. } | Scene::Fight);
    if !is_in_one(&world) {
        return Some(world);
    }
    let mut search = Search::new(&world, Moves::All);
    while is_in_one(search.furthest()) && search.tried() < BUDGET / 100 && search.advance() {}
    simulator.ticks += search.tried();
    let world = search.furthest().clone();
    inputs.extend(search.furthest_inputs());
    (!is_in_one(&world)).then_some(world)
}
