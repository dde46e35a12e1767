//! A simulated player: a bot with a person's limits, for tuning the game and for racing against.
//!
//! It sees only what is on the screen, and sees it late. It remembers which keys it has pressed since,
//! and from those and a rough idea of the physics it guesses where things are now. Its fingers are
//! late by a random amount, and its aim is a little off. It never steps a copy of the world.

mod climb;
mod eyes;
mod forecast;
mod gates;
mod maze;
mod physics;
mod skill;

pub use skill::{DiveHabit, Skill};

use super::Bot;
use crate::math::Random;
use crate::sim::{GateKind, Input, Scene, World};
use climb::Climber;
use eyes::Eyes;
use maze::Explorer;
use skill::Limits;
use std::collections::VecDeque;

pub struct SimulatedPlayer {
    limits: Limits,
    random: Random,
    eyes: Eyes,
    /// What it has meant to press, from the moment that it is now seeing.
    meant: VecDeque<Input>,
    /// Changes of keys that its fingers have yet to make, each with its tick.
    on_the_way: VecDeque<(u32, Input)>,
    held: Input,
    climber: Climber,
    explorer: Explorer,
}

impl SimulatedPlayer {
    /// The same `seed` makes the same mistakes.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let limits = skill.limits();
        // It has learnt how late its fingers are on average.
        let unseen_ticks = limits.reaction_ticks + limits.max_slip / 2;
        Self {
            limits,
            random: Random::stream(seed, skill as u64),
            eyes: Eyes::new(limits.reaction_ticks),
            meant: vec![Input::IDLE; unseen_ticks as usize].into(),
            on_the_way: VecDeque::with_capacity(limits.max_slip as usize + 2),
            held: Input::IDLE,
            climber: Climber::default(),
            explorer: Explorer::default(),
        }
    }

    /// For measuring what the dive is worth.
    pub fn with_dive_habit(mut self, habit: DiveHabit) -> Self {
        self.limits.dive = habit;
        self
    }

    fn decide(&mut self) -> Input {
        let (seen, meant) = (self.eyes.seen(), &*self.meant.make_contiguous());
        match seen.status.scene {
            _ if seen.status.lives.is_some_and(|lives| lives.is_down()) => Input::IDLE,
            Scene::Gate { kind: GateKind::Swarm, .. } => gates::swarm(seen, meant),
            Scene::Gate { kind: GateKind::Meteors, .. } => {
                gates::meteors(seen, meant, &self.limits)
            }
            Scene::Gate { kind: GateKind::Maze, .. } => self.explorer.decide(seen, meant),
            _ => self.climber.decide(seen, meant, &self.limits, &mut self.random),
        }
    }
}

impl Bot for SimulatedPlayer {
    fn next_input(&mut self, world: &World) -> Input {
        let tick = world.ticks();
        self.eyes.look(world);
        let input = self.decide();
        if self.meant.back() != Some(&input) {
            let slip = self.random.below(self.limits.max_slip + 1);
            let after_the_last = self.on_the_way.back().map_or(0, |&(due, _)| due + 1);
            self.on_the_way.push_back(((tick + slip).max(after_the_last), input));
        }
        self.meant.pop_front();
        self.meant.push_back(input);
        if self.on_the_way.front().is_some_and(|&(due, _)| due <= tick) {
            self.held = self.on_the_way.pop_front().map_or(self.held, |(_, input)| input);
        }
        self.held
    }
}
