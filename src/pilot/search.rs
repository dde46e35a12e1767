//! Depth-first search over manoeuvres, the best first, in small steps that can be spread over frames.

use super::tactics::{LONGEST, MAX_OPTIONS, Manoeuvre, Observation};
use crate::math::Random;
use crate::sim::{Actor, Events, FixedVec, Input, World};
use std::collections::VecDeque;

/// One dead end in this many backs up by more than a single fork.
const SHORT_RETREATS: usize = 8;
/// After this many dead ends at one place, the best option is sometimes passed over on the way there.
/// Otherwise each retry would take the same tempting way into the same trap.
const STUBBORNNESS: usize = 32;
/// How long before a dead end counts as the same place.
const WARY_TICKS: u32 = 250;
/// Per cent.
const WHIM_CHANCE: u32 = 30;

/// The best merit on a line of play in its present scene, and the tick that reached it.
#[derive(Clone, Copy)]
struct Record {
    merit: i64,
    tick: u32,
}

impl Record {
    fn none(world: &World) -> Self {
        Self { merit: i64::MIN, tick: world.ticks() }
    }
}

/// A place on the line of play where the search had a choice.
struct Fork {
    world: World,
    record: Record,
    untried: FixedVec<Option<Manoeuvre>, MAX_OPTIONS>,
    /// Those that were tried and survived, with their ratings.
    rated: FixedVec<(i64, Option<Manoeuvre>), MAX_OPTIONS>,
}

/// Where a manoeuvre led.
struct Branch {
    world: World,
    record: Record,
    rating: i64,
}

/// Flies manoeuvres on copies of a world.
struct Simulator {
    events: Events,
    actors: Vec<Actor>,
    ticks: u64,
}

impl Simulator {
    fn observation<'a>(&'a mut self, world: &'a World, elapsed: u32) -> Observation<'a> {
        Observation { world, events: &self.events, elapsed, actors: &mut self.actors }
    }

    fn fork(&mut self, world: World, record: Record) -> Fork {
        let mut untried = FixedVec::default();
        self.events.clear();
        Manoeuvre::options(&mut self.observation(&world, 0), |option| untried.push(Some(option)));
        Fork { world, record, untried, rated: FixedVec::default() }
    }

    /// None if it loses a life or leads nowhere.
    fn fly(
        &mut self,
        from: &Fork,
        mut manoeuvre: Manoeuvre,
        mut note: impl FnMut(Input),
    ) -> Option<Branch> {
        let (mut world, before) = (from.world.clone(), from.world.status());
        let mut elapsed = 0;
        self.events.clear();
        while elapsed < LONGEST
            && let Some(input) = manoeuvre.input(&mut self.observation(&world, elapsed))
        {
            world.step(input, &mut self.events);
            note(input);
            elapsed += 1;
            self.ticks += 1;
            let now = world.status();
            if now.over || now.deaths() > before.deaths() {
                return None;
            }
            if (now.scene, now.won) != (before.scene, before.won) {
                let rating = i64::MAX - i64::from(elapsed);
                return Some(Branch { record: Record::none(&world), world, rating });
            }
        }
        let rating = manoeuvre.judge(&mut self.observation(&world, elapsed));
        let record = if rating.merit > from.record.merit {
            Record { merit: rating.merit, tick: world.ticks() }
        } else {
            from.record
        };
        let leads_on = elapsed > 0 && world.ticks() - record.tick <= rating.patience;
        leads_on.then(|| Branch { world, record, rating: rating.merit - rating.time_cost })
    }
}

pub struct Search {
    simulator: Simulator,
    /// The line of play being explored. Never empty.
    line: VecDeque<Fork>,
    /// The inputs that lead to its last fork, less those already committed.
    inputs: VecDeque<Input>,
    /// The end of the longest line that was given up, and its inputs.
    abandoned: (World, Vec<Input>),
    /// Those met at about the same place.
    dead_ends: usize,
    random: Random,
}

impl Search {
    pub fn new(world: &World) -> Self {
        // Roomy, so that a pilot that plans only a little way ahead never allocates again.
        let inputs = super::HORIZON * LONGEST as usize;
        let actors = Vec::with_capacity(256);
        let mut search = Self {
            simulator: Simulator { events: Events::default(), actors, ticks: 0 },
            line: VecDeque::with_capacity(super::HORIZON),
            inputs: VecDeque::with_capacity(inputs),
            abandoned: (world.clone(), Vec::with_capacity(inputs)),
            dead_ends: 0,
            random: Random::new(0),
        };
        search.restart(world);
        search
    }

    /// Forgets the plan, and starts from `world`.
    pub fn restart(&mut self, world: &World) {
        self.inputs.clear();
        self.line.clear();
        self.abandoned.0 = world.clone();
        self.abandoned.1.clear();
        self.line.push_back(self.simulator.fork(world.clone(), Record::none(world)));
    }

    /// Flies one manoeuvre, or backs up. False when nothing is left to try.
    pub fn think(&mut self) -> bool {
        let last = self.line.len() - 1;
        let fork = &mut self.line[last];
        if !fork.untried.is_empty() {
            let option = fork.untried.remove(0);
            if let Some(outcome) = option.and_then(|option| self.simulator.fly(fork, option, drop))
            {
                let place = fork.rated.partition_point(|&(rating, _)| rating >= outcome.rating);
                fork.rated.push((outcome.rating, option));
                fork.rated[place..].rotate_right(1);
            }
        } else if !fork.rated.is_empty() {
            let to_dead_end = self.abandoned.0.ticks().saturating_sub(fork.world.ticks());
            let is_baffled =
                self.dead_ends > STUBBORNNESS && (1..WARY_TICKS).contains(&to_dead_end);
            let on_a_whim = is_baffled && self.random.chance(WHIM_CHANCE);
            let choices = if on_a_whim { fork.rated.len() as u32 } else { 1 };
            let (_, chosen) = fork.rated.remove(self.random.below(choices) as usize);
            let note = |input| self.inputs.push_back(input);
            if let Some(outcome) = chosen.and_then(|it| self.simulator.fly(fork, it, note)) {
                self.line.push_back(self.simulator.fork(outcome.world, outcome.record));
            }
        } else if last > 0 {
            self.retreat();
        } else {
            return false;
        }
        true
    }

    /// Backs up from a dead end. The mistake may lie well back, and trying all that follows it would
    /// take for ever, so a retreat twice as long is made half as often.
    fn retreat(&mut self) {
        let dead_end = self.end().ticks();
        if dead_end > self.abandoned.0.ticks() + WARY_TICKS {
            self.dead_ends = 0;
        }
        if dead_end > self.abandoned.0.ticks() {
            self.abandoned.0 = self.end().clone();
            self.abandoned.1.clear();
            self.abandoned.1.extend(&self.inputs);
        }
        self.dead_ends += 1;
        let forks = 1 + (1 << self.dead_ends.trailing_zeros()) / SHORT_RETREATS;
        self.line.truncate(self.line.len().saturating_sub(forks).max(1));
        self.inputs.truncate(self.inputs.len() - (dead_end - self.end().ticks()) as usize);
    }

    /// Takes the first input of the plan, which the search can then no longer go back on.
    pub fn commit(&mut self) -> Option<Input> {
        let tick = self.end().ticks() - self.inputs.len() as u32;
        let input = self.inputs.pop_front()?;
        if self.line[0].world.ticks() == tick {
            self.line.pop_front();
        }
        Some(input)
    }

    pub fn has_input(&self) -> bool {
        !self.inputs.is_empty()
    }

    /// Forks on the line.
    pub fn depth(&self) -> usize {
        self.line.len()
    }

    /// Ticks simulated so far.
    pub fn tried(&self) -> u64 {
        self.simulator.ticks
    }

    fn end(&self) -> &World {
        &self.line[self.line.len() - 1].world
    }

    fn is_at_its_furthest(&self) -> bool {
        self.end().status().won || self.end().ticks() >= self.abandoned.0.ticks()
    }

    /// The end of a line that has won, or else of the longest yet.
    pub fn furthest(&self) -> &World {
        if self.is_at_its_furthest() { self.end() } else { &self.abandoned.0 }
    }

    /// The inputs that lead to [`Self::furthest`].
    pub fn furthest_inputs(self) -> Vec<Input> {
        if self.is_at_its_furthest() { self.inputs.into() } else { self.abandoned.1 }
    }
}
