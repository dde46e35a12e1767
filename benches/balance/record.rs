//! Plays one run, and notes all that any row needs to know about it.

use crate::simple::{Policy, SimplePlayer};
use stairs_to_heaven::math::Fixed;
use stairs_to_heaven::pilot::{Bot, Device, DiveHabit, SimulatedPlayer, Skill};
use stairs_to_heaven::sim::ascent::Ascent;
use stairs_to_heaven::sim::*;

/// A run that is neither won nor lost by then counts as lost.
pub const MAX_TICKS: u32 = 900 * TICKS_PER_SECOND;

/// Who plays a run, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub skill: Skill,
    /// If there is one, it climbs, and the simulated player plays only the gates and the guardian.
    pub policy: Option<Policy>,
    pub device: Device,
    pub dive: Option<DiveHabit>,
    /// How many it makes for. With `None` it tosses a coin for each.
    pub gates: Option<u32>,
    /// Given from the start.
    pub blessing: Option<Blessing>,
    pub sees_hazards: bool,
}

impl Player {
    /// As in a race.
    pub const fn new(skill: Skill) -> Self {
        let device = Device::Keys;
        Self {
            skill,
            policy: None,
            device,
            dive: None,
            gates: None,
            blessing: None,
            sees_hazards: true,
        }
    }

    pub fn simulated(self, seed: u64) -> SimulatedPlayer {
        let mut player = SimulatedPlayer::new(self.skill, seed).with_device(self.device);
        if let Some(habit) = self.dive {
            player = player.with_dive_habit(habit);
        }
        if let Some(count) = self.gates {
            player = player.entering_gates(count);
        }
        if self.sees_hazards { player } else { player.ignoring_hazards() }
    }

    pub fn play(self, setup: &Setup) -> Record {
        let world = match self.blessing {
            Some(it) => Game::Ascent(Ascent::at(setup, Fixed::ZERO).blessed_with(it)).into(),
            None => World::new(setup),
        };
        let mut simulated = self.simulated(setup.seed);
        let mut simple = self.policy.map(|policy| SimplePlayer::new(policy, setup.seed));
        Record::of(world, |world, events| match &mut simple {
            Some(simple) if world.status().scene == Scene::Climb => {
                simple.next_input(world, events)
            }
            _ => simulated.next_input(world),
        })
    }
}

pub struct Death {
    pub scene: Scene,
    pub sky: u32,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Hit(HazardKind),
    Fall,
    Gloom,
    /// A way that only a gate has.
    Other,
}

pub struct Record {
    /// On reaching Heaven, or at game over.
    pub end: World,
    pub has_met_guardian: bool,
    pub deaths: Vec<Death>,
    /// Each gate that was entered, and the ticks from there until the climb went on.
    pub gates: Vec<(GateKind, u32)>,
    pub climb_ticks: u32,
    pub top_multiplier_ticks: u32,
    pub first_creature_tick: Option<u32>,
}

impl Record {
    /// Plays until the run is won or lost. `input` is also given the last tick's events.
    pub fn of(world: World, mut input: impl FnMut(&World, &Events) -> Input) -> Self {
        let mut record = Self {
            end: world,
            has_met_guardian: false,
            deaths: Vec::new(),
            gates: Vec::new(),
            climb_ticks: 0,
            top_multiplier_ticks: 0,
            first_creature_tick: None,
        };
        let (mut events, mut status) = (Events::default(), record.end.status());

        while !status.over && !status.won && record.end.ticks() < MAX_TICKS {
            record.end.step(input(&record.end, &events), &mut events);
            let before = std::mem::replace(&mut status, record.end.status());
            if status.deaths() > before.deaths() {
                let cause = cause(&events);
                record.deaths.push(Death { scene: status.scene, sky: status.sky, cause });
            }
            record.note(&status, &events);
        }
        record
    }

    fn note(&mut self, status: &Status, events: &Events) {
        match status.scene {
            Scene::Climb => {
                self.climb_ticks += 1;
                self.top_multiplier_ticks +=
                    u32::from(status.chain.is_some_and(|it| it.multiplier == it.max_multiplier));
                if self.first_creature_tick.is_none() && has_met_a_hazard(&self.end, events) {
                    self.first_creature_tick = Some(self.end.ticks());
                }
            }
            Scene::Gate { kind, .. } if self.gates.last().is_none_or(|&(last, _)| last != kind) => {
                self.gates.push((kind, 1));
            }
            Scene::Fight => self.has_met_guardian = true,
            Scene::Gate { .. } | Scene::Blessing => {
                self.gates.last_mut().into_iter().for_each(|(_, ticks)| *ticks += 1);
            }
            _ => {}
        }
    }

    pub fn status(&self) -> Status {
        self.end.status()
    }

    pub fn is_won(&self) -> bool {
        self.status().won
    }

    pub fn points(&self) -> f64 {
        self.status().points as f64
    }

    pub fn seconds(&self) -> f64 {
        seconds(self.end.ticks())
    }
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// One that is shot by its sign never comes into view, and counts too.
fn has_met_a_hazard(world: &World, events: &Events) -> bool {
    let mut actors = Vec::new();
    world.actors(&mut actors);
    events.iter().any(|event| matches!(event.kind, EventKind::Destroyed(_)))
        || actors
            .iter()
            .any(|it| matches!(it.kind, ActorKind::Hazard(_)) && it.centre.y > Fixed::ZERO)
}

fn cause(events: &Events) -> Cause {
    let cause = events.iter().find_map(|event| match event.kind {
        EventKind::Hit(kind) => Some(Cause::Hit(kind)),
        EventKind::Fell => Some(Cause::Fall),
        EventKind::Engulfed => Some(Cause::Gloom),
        _ => None,
    });
    cause.unwrap_or(Cause::Other)
}
