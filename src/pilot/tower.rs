//! Searches of a designed tower, which may have dead ends, and places to wait or to go back down.
//!
//! They remember when they have been at each place, and like it less each time. So they wait a while
//! for a platform to come round, and then try another way.

use super::beam::{Band, InputHistory, Objective, search};
use super::climb::{Flight, feet};
use super::search::Simulator;
use super::{Moves, Stuck};
use crate::math::{Fixed, px};
use crate::sim::{Actor, ActorKind, Input, PlatformKind, Scene, Setup, World};
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;

// Value is in pixels of height.
/// Places are told apart to this many pixels.
const CELL: Fixed = px(40);
/// Visits to a place that are closer than this many ticks count as one.
const SAME_VISIT_TICKS: u32 = 16;
const MAX_VISITS: usize = 12;
const VISIT_COST: i64 = 50;
/// For each star or creature that the goal needs.
const GOAL_VALUE: i64 = 150;
/// For winning a gate's game, and again for taking its blessing.
const GATE_VALUE: i64 = 400;
const FLIGHT_VALUE: i64 = 300;
const FLAP_VALUE: i64 = 120;
const HALO_VALUE: i64 = 60;
/// Height counts only up to this far above the finish, or the lowest thing that the goal needs.
const OVERSHOOT: Fixed = px(60);
/// A search gives up after trying this many ticks without getting any further. One for a quick
/// route tries more at each step, and waits five times as long.
const PATIENCE: u64 = 400_000;
/// The search for a quick route keeps this many lines for each band of this many ticks.
const WIDTH: usize = 32;
const BAND_TICKS: u32 = 10;

/// The inputs of a run that finishes a designed tower with no life lost.
///
/// It follows whichever line has got furthest, so it is quick to answer. That it finds no way doesn't
/// prove that there is none.
pub fn climb_tower(setup: &Setup) -> Result<Vec<Input>, Stuck> {
    find_route(setup, Moves::All, Aim::AnyRoute)
}

/// The inputs of the quickest run of a designed tower that it finds with these moves and no life lost.
pub fn solve_for_time(setup: &Setup, moves: Moves) -> Result<Vec<Input>, Stuck> {
    match [Aim::QuickRoute, Aim::AnyRoute].map(|aim| find_route(setup, moves, aim)) {
        [Ok(quick), Ok(any)] => Ok(if any.len() < quick.len() { any } else { quick }),
        [quick, any] => quick.or(any),
    }
}

/// Shown the ticks that a search has tried, and a way to get the inputs that have got furthest.
pub type Watch<'a> = &'a mut dyn FnMut(u64, &dyn Fn() -> Vec<Input>) -> ControlFlow<()>;

/// As [`climb_tower`], from any point of a run. `watch` is called at each step, and may stop it.
/// The error is the inputs that got furthest.
pub fn climb_on(world: World, watch: Watch) -> Result<Vec<Input>, Vec<Input>> {
    let mut route = TowerRanking::new(Aim::AnyRoute, watch);
    search(world, &mut route, WIDTH, &mut Simulator::new(Moves::All))
        .ok_or_else(|| inputs_of(&route.furthest))
}

fn inputs_of(history: &Option<Rc<InputHistory>>) -> Vec<Input> {
    history.as_deref().map_or(Vec::new(), InputHistory::inputs)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Each line has a band of its own, and the most promising comes first.
    AnyRoute,
    /// The bands are times.
    QuickRoute,
}

pub(super) fn find_route(setup: &Setup, moves: Moves, aim: Aim) -> Result<Vec<Input>, Stuck> {
    let (world, mut simulator) = (World::new(setup), Simulator::new(moves));
    let floor = feet(&world.angel());
    let mut unwatched = |_, _: &dyn Fn() -> _| ControlFlow::Continue(());
    let mut route = TowerRanking::new(aim, &mut unwatched);
    search(world, &mut route, WIDTH, &mut simulator).ok_or_else(|| {
        let height = floor - simulator.highest_feet.min(floor);
        let place = format!("{} px up", height.floor());
        Stuck { tried: simulator.ticks, tick: route.best.1, place, height }
    })
}

struct TowerRanking<'a> {
    aim: Aim,
    watch: Watch<'a>,
    /// The ticks at which lines have been at each place.
    visits: HashMap<[i64; 9], Vec<u32>>,
    actors: Vec<Actor>,
    /// How many have been ranked.
    lines: usize,
    /// The most progress so far, and the tick of the run that made it.
    best: (i64, u32),
    /// The line that made it, and its number among those ranked.
    furthest: Option<Rc<InputHistory>>,
    furthest_line: usize,
    tried: u64,
    tried_at_best: u64,
}

impl<'a> TowerRanking<'a> {
    fn new(aim: Aim, watch: Watch<'a>) -> Self {
        let (visits, actors, lines, furthest, furthest_line, tried, tried_at_best) =
            Default::default();
        let best = (i64::MIN, 0);
        Self {
            aim,
            watch,
            visits,
            actors,
            lines,
            best,
            furthest,
            furthest_line,
            tried,
            tried_at_best,
        }
    }

    /// Notes a visit, and returns how many came before it. `None` if it is nothing new.
    fn visit(&mut self, place: [i64; 9], tick: u32) -> Option<i64> {
        let visits = self.visits.entry(place).or_default();
        let earlier = visits.partition_point(|&it| it <= tick);
        let is_repeat = visits[..earlier].last().is_some_and(|&it| tick - it < SAME_VISIT_TICKS);
        (!is_repeat && earlier < MAX_VISITS).then(|| {
            visits.insert(earlier, tick);
            earlier as i64
        })
    }
}

impl Objective for TowerRanking<'_> {
    fn rank(&mut self, world: &World, (from, _): Band) -> Option<(Band, i64)> {
        let (status, angel, tick) = (world.status(), world.angel(), world.ticks());
        if status.won {
            return Some(((from, 0), -i64::from(tick)));
        }
        self.actors.clear();
        world.actors(&mut self.actors);
        let (tower, flight, actors) = (status.tower?, Flight::in_world(world), &self.actors);
        let is_wanted = |actor: &&Actor| match actor.kind {
            ActorKind::Platform(PlatformKind::Finish) => tower.done == tower.needed,
            kind => tower.goal.needs(kind),
        };
        let ceiling = actors.iter().filter(is_wanted).map(|it| it.centre.y - OVERSHOOT).max();
        let peak = feet(&angel) - flight.rise();
        let flaps = status.flaps.map_or(Fixed::ZERO, |flaps| flaps.value);
        let has_halo = actors.iter().any(|actor| actor.kind == ActorKind::Aura);
        let gate_steps =
            2 * status.blessings.iter().count() as i64 + i64::from(status.scene == Scene::Blessing);
        let progress = (status.height - ceiling.map_or(peak, |it| it.max(peak))).floor()
            + i64::from(tower.done) * GOAL_VALUE
            + gate_steps * GATE_VALUE;
        let prospects = (flaps * FLAP_VALUE).floor()
            + HALO_VALUE * i64::from(has_halo)
            + FLIGHT_VALUE * i64::from(actors.iter().any(Actor::is_worn));
        let place = [
            (angel.centre.x / CELL).floor(),
            ((status.height - feet(&angel)) / CELL).floor(),
            (flight.rise() / CELL).round(),
            (status.height / CELL / 3).floor(),
            prospects,
            status.shots.map_or(0, |shots| shots.value.floor()),
            tower.done.into(),
            actors.iter().filter(|it| matches!(it.kind, ActorKind::Hazard(_))).count() as i64,
            gate_steps,
        ];
        let promise = progress + prospects - VISIT_COST * self.visit(place, tick)?;
        self.lines += 1;
        if progress > self.best.0 {
            (self.best, self.tried_at_best) = ((progress, tick), self.tried);
            self.furthest_line = self.lines;
        }
        Some(match self.aim {
            Aim::AnyRoute => ((-promise, self.lines), promise),
            Aim::QuickRoute => {
                // A tick costs about what a good climber gains in one, and so does each still to rise.
                let rising = (-flight.velocity.y / flight.tuning.gravity).floor().max(0);
                let band = i64::from(tick / BAND_TICKS).max(from + 1);
                ((band, 0), promise - 4 * (i64::from(tick) + rising))
            }
        })
    }

    fn note(&mut self, history: &Rc<InputHistory>) {
        if self.furthest_line == self.lines {
            self.furthest = Some(history.clone());
        }
    }

    fn is_done(&mut self, (band, _): Band, tried: u64, winner: Option<&World>) -> bool {
        self.tried = tried;
        let is_unbeatable = |winner: &World| {
            self.aim == Aim::AnyRoute || i64::from(winner.ticks() / BAND_TICKS) < band
        };
        let patience = if self.aim == Aim::AnyRoute { PATIENCE } else { 5 * PATIENCE };
        winner.is_some_and(is_unbeatable)
            || tried - self.tried_at_best > patience
            || (self.watch)(tried, &|| inputs_of(&self.furthest)).is_break()
    }
}
