//! A race: two to four runs on one tower, played tick by tick together. No world affects another.

mod course;
mod lineup;
mod racer;
mod sounds;

pub use course::{Course, Length};
pub use lineup::{Entrant, Lineup};
pub use racer::{Racer, State};
pub use sounds::Sounds;

use super::context::Context;
use crate::replay::Speed;
use crate::sim::TICKS_PER_SECOND;
use crate::view::race::{MAX_RACERS, Placing};
use course::Distance;

/// How long the others have, once the winner has finished.
const CLOSING_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub struct Race {
    lineup: Lineup,
    /// From left to right.
    pub racers: Vec<Racer>,

    pub speed: Speed,
    pub ticks: u32,
}

impl Race {
    pub fn new(lineup: Lineup, context: &mut Context) -> Self {
        context.skin.heroes.set_owner(lineup.owner());
        let seed = lineup.seed.unwrap_or_else(|| context.new_seed());
        let replay = context.new_replay(lineup.course.setup(seed));
        let racer =
            |lane| Some(Racer::new(lane, lineup.racer(lane)?, replay.clone(), seed, context));
        let racers = (0..MAX_RACERS).filter_map(racer).collect();
        let race = Self { lineup, racers, speed: replay.speed, ticks: 0 };
        race.save(context);
        race
    }

    pub fn course(&self) -> &Course {
        &self.lineup.course
    }

    /// Plays a tick of every world that still moves.
    pub fn step(&mut self, context: &mut Context) {
        let (finish, deadline, before) =
            (self.course().finish(), self.deadline(), self.running().count());
        self.ticks += u32::from(before > 0);
        for racer in self.racers.iter_mut().filter(|racer| racer.is_running) {
            racer.step(finish, deadline, context);
        }
        if self.running().count() < before {
            self.save(context);
        }
    }

    pub fn running(&self) -> impl Iterator<Item = &Racer> + Clone {
        self.racers.iter().filter(|racer| racer.is_running)
    }

    pub fn is_over(&self) -> bool {
        self.running().next().is_none()
    }

    /// The tick on which the race closes, once somebody has finished.
    pub fn deadline(&self) -> Option<u32> {
        let finishes = self.racers.iter().filter_map(|racer| match racer.state {
            State::Finished(tick) => Some(tick),
            State::Racing | State::Out => None,
        });
        finishes.min().map(|first| first + CLOSING_TICKS)
    }

    /// Those who are exactly level share a place.
    pub fn place(&self, racer: &Racer) -> Placing {
        Placing(1 + self.racers.iter().filter(|other| other.best > racer.best).count())
    }

    /// The first of those who are still going.
    pub fn leader(&self) -> Option<&Racer> {
        self.running().min_by_key(|racer| self.place(racer))
    }

    /// The first person who is still going, or else the leader.
    pub fn followed(&self) -> Option<&Racer> {
        self.running().min_by_key(|racer| (!racer.is_person(), self.place(racer)))
    }

    /// With this race counted, if it is over.
    pub fn wins(&self, racer: &Racer) -> u32 {
        let has_won = self.is_over() && self.place(racer) == Placing::FIRST;
        self.lineup.wins[racer.badge.lane] + u32::from(has_won)
    }

    /// The same again, with the count of wins brought up to date.
    pub fn rematch(&self) -> Lineup {
        let mut lineup = self.lineup.clone();
        self.racers.iter().for_each(|racer| lineup.wins[racer.badge.lane] = self.wins(racer));
        lineup
    }

    pub fn save(&self, context: &mut Context) {
        self.racers.iter().for_each(|racer| racer.save(context));
    }
}
