//! Who races, and on what.

use super::Course;
use crate::input::{KeySet, Seat};
use crate::pilot::Skill;
use crate::sim::{Mode, Rules};
use crate::view::race::{Badge, MAX_RACERS};

/// Whoever steers one of a race's angels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// The person whose scores these are.
    Owner(Seat),
    Guest(Seat),
    Simulated(Skill),
}

impl Entrant {
    /// A person's controls.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Owner(seat) | Self::Guest(seat) => Some(seat),
            Self::Simulated(_) => None,
        }
    }

    pub(crate) fn badge(self, lane: usize) -> Badge {
        let name = match self {
            Self::Owner(Seat::Solo) => Badge::YOU,
            Self::Owner(_) | Self::Guest(_) => "Player",
            Self::Simulated(Skill::Novice) => "Novice",
            Self::Simulated(Skill::Regular) => "Regular",
            Self::Simulated(Skill::Expert) => "Expert",
        };
        Badge { name, lane }
    }
}

/// All that a race and its rematches share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub course: Course,
    /// `None` is a new tower for each race.
    pub seed: Option<u64>,
    /// From left to right.
    lanes: [Option<Entrant>; MAX_RACERS],
    /// For each lane, since the entrants last changed.
    pub(super) wins: [u32; MAX_RACERS],
}

impl Default for Lineup {
    fn default() -> Self {
        Self::new(Course::new(Rules::newest(Mode::Ascent)))
    }
}

impl Lineup {
    pub const SIZES: std::ops::RangeInclusive<usize> = 2..=MAX_RACERS;

    /// With nobody in it yet.
    pub fn new(course: Course) -> Self {
        Self { course, seed: None, lanes: [None; _], wins: [0; _] }
    }

    /// The first sets of keys, and then simulated players. Any beyond the last lane are left out.
    pub fn with(mut self, people: u8, rivals: &[Skill]) -> Self {
        (0..people).for_each(|player| self.join(Seat::Keys(KeySet(player))));
        for &skill in rivals {
            let Some(lane) = self.free_lane() else { break };
            self.set(lane, Some(Entrant::Simulated(skill)));
        }
        self
    }

    pub fn get(&self, lane: usize) -> Option<Entrant> {
        self.lanes[lane]
    }

    pub fn set(&mut self, lane: usize, entrant: Option<Entrant>) {
        (self.lanes[lane], self.wins) = (entrant, [0; _]);
    }

    /// Each with its lane.
    pub fn entrants(&self) -> impl Iterator<Item = (usize, Entrant)> {
        self.lanes.into_iter().enumerate().filter_map(|(lane, entrant)| Some((lane, entrant?)))
    }

    /// As the lane will be raced. A person who has no other to share with gets every control.
    pub fn racer(&self, lane: usize) -> Option<Entrant> {
        let is_alone = |entrant: Entrant| entrant.seat().is_some() && self.people().count() == 1;
        self.get(lane).map(|it| if is_alone(it) { Entrant::Owner(Seat::Solo) } else { it })
    }

    /// The lane of the person whose scores these are.
    pub fn owner(&self) -> Option<usize> {
        (0..MAX_RACERS).find(|&lane| matches!(self.racer(lane), Some(Entrant::Owner(_))))
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.entrants().filter_map(|(_, entrant)| entrant.seat())
    }

    pub fn can_join(&self, seat: Seat) -> bool {
        self.people().count() < MAX_RACERS && self.people().all(|other| other != seat)
    }

    /// Adds a person, in place of a simulated player if no lane is free. The first is the owner.
    pub fn join(&mut self, seat: Seat) {
        let simulated = self.entrants().filter(|(_, entrant)| entrant.seat().is_none()).last();
        let Some(free) = self.free_lane().or(simulated.map(|(lane, _)| lane)) else { return };
        let has_owner = self.entrants().any(|(_, entrant)| matches!(entrant, Entrant::Owner(_)));
        self.set(free, Some(if has_owner { Entrant::Guest(seat) } else { Entrant::Owner(seat) }));
        // Each set of keys has its own lane, so that the worlds are in the order of the keys.
        if let Seat::Keys(KeySet(own)) = seat {
            self.lanes.swap(free, usize::from(own).min(MAX_RACERS - 1));
        }
    }

    fn free_lane(&self) -> Option<usize> {
        self.lanes.iter().position(Option::is_none)
    }
}
