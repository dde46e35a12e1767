//! Depth-first search over manoeuvres, the best first, a little at a time so that it can be spread over frames.

use super::climb::feet;
use super::manoeuvre::Manoeuvre;
use super::tactics::{MAX_OPTIONS, MAX_TICKS, Moves, Observation};
use crate::math::{Fixed, Random};
use crate::sim::{Actor, Events, FIELD, FixedVec, Input, Scene, World};
use std::collections::VecDeque;

/// Manoeuvres that a live pilot plans ahead.
pub const HORIZON: usize = 16;
/// One dead end in this many backs up by more than a single node.
const SHORT_BACKTRACKS: usize = 8;
/// After this many dead ends at one place, the best option is sometimes passed over on the way there.
/// Otherwise each retry would take the same tempting way into the same trap.
const RANDOMISE_AFTER: usize = 32;
/// Anything within this many ticks of a dead end counts as the same place.
const SAME_PLACE_TICKS: u32 = 250;
/// The per cent of choices that are then made at random.
const RANDOM_CHOICE_CHANCE: u32 = 30;

/// The best value on a line of play in its present scene, and the tick that reached it.
#[derive(Clone, Copy)]
pub struct Best {
    value: i64,
    tick: u32,
}

impl Best {
    pub fn none(world: &World) -> Self {
        Self { value: i64::MIN, tick: world.ticks() }
    }
}

/// A place on the line of play where the search had a choice.
struct Node {
    world: World,
    best: Best,
    untried: FixedVec<Option<Manoeuvre>, MAX_OPTIONS>,
    /// The manoeuvres that were tried and lost no life, with their ratings, the best first.
    rated: FixedVec<(i64, Option<Manoeuvre>), MAX_OPTIONS>,
}

/// Where a manoeuvre led.
pub struct Branch {
    pub world: World,
    best: Best,
    rating: i64,
}

/// Flies manoeuvres on copies of a world.
pub struct Simulator {
    events: Events,
    actors: Vec<Actor>,
    /// How many it has played.
    pub ticks: u64,
    /// The least y that the angel's feet have had in a designed tower.
    pub highest_feet: Fixed,
    moves: Moves,
}

impl Simulator {
    pub fn new(moves: Moves) -> Self {
        let (events, actors) = (Events::default(), Vec::with_capacity(256));
        Self { events, actors, ticks: 0, highest_feet: FIELD.y, moves }
    }

    pub fn options(&mut self, world: &World, offer: impl FnMut(Manoeuvre)) {
        self.events.clear();
        Manoeuvre::options(&mut self.observation(world, 0), offer);
    }

    fn observation<'a>(&'a mut self, world: &'a World, elapsed: u32) -> Observation<'a> {
        let Self { events, actors, moves, .. } = self;
        Observation { world, events, elapsed, moves: *moves, actors }
    }

    fn node(&mut self, world: World, best: Best) -> Node {
        let mut untried = FixedVec::default();
        self.options(&world, |option| untried.push(Some(option)));
        Node { world, best, untried, rated: FixedVec::default() }
    }

    /// Plays a manoeuvre on a copy of `from`, and passes each input to `note`. `None` if it loses a
    /// life, or if the line of play has gone too long without beating `best`.
    pub fn fly(
        &mut self,
        from: &World,
        best: Best,
        mut manoeuvre: Manoeuvre,
        mut note: impl FnMut(Input),
    ) -> Option<Branch> {
        let (mut world, before) = (from.clone(), from.status());
        let mut elapsed = 0;
        self.events.clear();
        while elapsed < MAX_TICKS
            && let Some(input) = manoeuvre.input(&mut self.observation(&world, elapsed))
        {
            world.step(input, &mut self.events);
            note(input);
            elapsed += 1;
            self.ticks += 1;
            let now = world.status();
            if now.tower.is_some() && now.scene == Scene::Climb {
                self.highest_feet = self.highest_feet.min(feet(&world.angel()) - now.height);
            }
            let is_trapped =
                self.moves == Moves::SteeringOnly && matches!(now.scene, Scene::Gate { .. });
            if (now.over && !now.won) || now.deaths() > before.deaths() || is_trapped {
                return None;
            }
            if (now.scene, now.won) != (before.scene, before.won) {
                let rating = i64::MAX - i64::from(elapsed);
                return Some(Branch { best: Best::none(&world), world, rating });
            }
        }
        let rating = manoeuvre.rate(&self.observation(&world, elapsed));
        let best = if rating.value > best.value {
            Best { value: rating.value, tick: world.ticks() }
        } else {
            best
        };
        let leads_on = elapsed > 0 && world.ticks() - best.tick <= rating.patience;
        let rating = rating.value - rating.tick_cost * i64::from(elapsed);
        leads_on.then_some(Branch { world, best, rating })
    }
}

pub struct Search {
    simulator: Simulator,
    /// The line of play being explored. Never empty.
    line: VecDeque<Node>,
    /// The inputs that lead to its last node, less those already committed.
    inputs: VecDeque<Input>,
    /// The end of the longest line that was given up, and its inputs.
    abandoned: (World, Vec<Input>),
    /// How many dead ends it has met at about the same place.
    dead_ends: usize,
    random: Random,
}

impl Search {
    pub fn new(world: &World, moves: Moves) -> Self {
        // Large enough that a pilot that plans only a little way ahead never allocates again.
        let inputs = HORIZON * MAX_TICKS as usize;
        let mut search = Self {
            simulator: Simulator::new(moves),
            line: VecDeque::with_capacity(HORIZON),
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
        self.line.push_back(self.simulator.node(world.clone(), Best::none(world)));
    }

    /// Flies one manoeuvre, or backs up. False when nothing is left to try.
    pub fn advance(&mut self) -> bool {
        let last = self.line.len() - 1;
        let node = &mut self.line[last];
        if !node.untried.is_empty() {
            let option = node.untried.remove(0);
            if let Some(outcome) =
                option.and_then(|option| self.simulator.fly(&node.world, node.best, option, drop))
            {
                let place = node.rated.partition_point(|&(rating, _)| rating >= outcome.rating);
                node.rated.push((outcome.rating, option));
                node.rated[place..].rotate_right(1);
            }
        } else if !node.rated.is_empty() {
            let to_dead_end = self.abandoned.0.ticks().saturating_sub(node.world.ticks());
            let is_stuck =
                self.dead_ends > RANDOMISE_AFTER && (1..SAME_PLACE_TICKS).contains(&to_dead_end);
            let is_random = is_stuck && self.random.chance(RANDOM_CHOICE_CHANCE);
            let choices = if is_random { node.rated.len() as u32 } else { 1 };
            let (_, chosen) = node.rated.remove(self.random.below(choices) as usize);
            let note = |input| self.inputs.push_back(input);
            if let Some(outcome) =
                chosen.and_then(|it| self.simulator.fly(&node.world, node.best, it, note))
            {
                self.line.push_back(self.simulator.node(outcome.world, outcome.best));
            }
        } else if last > 0 {
            self.backtrack();
        } else {
            return false;
        }
        true
    }

    /// Backs up from a dead end. The mistake may lie well back, and trying all that follows it would
    /// take for ever, so a backtrack twice as long is made half as often.
    fn backtrack(&mut self) {
        let dead_end = self.end().ticks();
        if dead_end > self.abandoned.0.ticks() + SAME_PLACE_TICKS {
            self.dead_ends = 0;
        }
        if dead_end > self.abandoned.0.ticks() {
            self.abandoned.0 = self.end().clone();
            self.abandoned.1.clear();
            self.abandoned.1.extend(&self.inputs);
        }
        self.dead_ends += 1;
        let nodes = 1 + (1 << self.dead_ends.trailing_zeros()) / SHORT_BACKTRACKS;
        self.line.truncate(self.line.len().saturating_sub(nodes).max(1));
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

    /// Nodes on the line.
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
