//! A simulated player: a bot with a person's limits, for tuning the game and for racing against.
//!
//! It sees only what is on the screen, and sees it late. It remembers its own input since, and from
//! that and a rough idea of the physics it guesses where things are now. Its fingers are late by a
//! random amount, and it misjudges places and speeds. It never steps a copy of the world.

mod climb;
mod designed;
mod errors;
mod eyes;
mod forecast;
mod gates;
mod hands;
mod maze;
mod physics;
mod plan;
mod skill;
#[cfg(test)]
mod tests;

pub use skill::{Device, DiveHabit, Skill};

use super::Bot;
use crate::math::Random;
use crate::sim::{GateKind, Input, Scene, World};
use climb::Climber;
use eyes::Eyes;
use hands::Hands;
use maze::Explorer;
use skill::PlayerProfile;
use std::collections::VecDeque;

pub struct SimulatedPlayer {
    profile: PlayerProfile,
    random: Random,
    eyes: Eyes,
    /// The input that it has meant to give on each tick since the frame that it is now seeing.
    meant: VecDeque<Input>,
    hands: Hands,
    climber: Climber,
    explorer: Explorer,
}

impl SimulatedPlayer {
    /// The same `seed` makes the same mistakes.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let profile = skill.profile();
        // The extra tick is the one over which it judges the angel's speed.
        let delay_ticks = profile.reaction_ticks + 1;
        // It has learnt how late its fingers are on average.
        let unseen_ticks = delay_ticks + profile.slip_ticks / 2;
        Self {
            profile,
            random: Random::stream(seed, skill as u64),
            eyes: Eyes::new(delay_ticks),
            meant: vec![Input::IDLE; unseen_ticks as usize].into(),
            hands: Hands::new(),
            climber: Climber::default(),
            explorer: Explorer::default(),
        }
    }

    /// For measuring what the dive is worth.
    pub fn with_dive_habit(mut self, habit: DiveHabit) -> Self {
        self.profile.dive = habit;
        self
    }

    /// A race's rivals use keys.
    pub fn with_device(mut self, device: Device) -> Self {
        self.profile.device = device;
        self
    }

    /// It makes for the first `count` gates and passes the rest, instead of tossing a coin for each.
    pub fn entering_gates(mut self, count: u32) -> Self {
        self.profile.gates = Some(count);
        self
    }

    /// For measuring what care is worth. It still sees the guardian, and what is in a gate.
    pub fn ignoring_hazards(mut self) -> Self {
        self.profile.sees_hazards = false;
        self
    }

    fn decide(&mut self) -> Input {
        let (seen, meant) = (self.eyes.seen(), &*self.meant.make_contiguous());
        match seen.status.scene {
            _ if seen.status.lives.is_some_and(|lives| lives.is_down()) => Input::IDLE,
            Scene::Gate { kind: GateKind::Swarm, .. } => gates::swarm(seen, meant),
            Scene::Gate { kind: GateKind::Meteors, .. } => {
                gates::meteors(seen, meant, &self.profile)
            }
            Scene::Gate { kind: GateKind::Maze, .. } => self.explorer.decide(seen, meant),
            _ => self.climber.decide(seen, meant, &self.profile, &mut self.random),
        }
    }
}

impl Bot for SimulatedPlayer {
    fn next_input(&mut self, world: &World) -> Input {
        self.eyes.look(world, &self.profile, &mut self.random);
        let input = self.decide();
        self.meant.pop_front();
        self.meant.push_back(input);
        self.hands.act(input, self.climber.target_y(), world, &self.profile, &mut self.random)
    }
}
