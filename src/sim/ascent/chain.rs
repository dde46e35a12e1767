//! The chain: dives, stomps and springs in quick succession multiply all points.

use crate::math::{Fixed, Vec2};
use crate::sim::{ChainStatus, EventKind, Tick};

#[derive(Debug)]
pub struct ChainTuning {
    /// Ticks that a full meter takes to drain.
    pub ticks: i64,
    /// The power that takes the multiplier from 1 to 2. Each link of the chain gives one.
    pub first_cost: u32,
    /// How much more each later rise costs than the one before.
    pub cost_growth: u32,
    pub max_multiplier: u32,
    /// The bonus for each unit of length, before the multiplier.
    pub bank_points: u32,
    /// A landing adds a link only if it is higher than every one before by more than this.
    pub min_gain: Fixed,
    pub pauses: ChainInPauses,
    pub daring: Option<DaringTuning>,
}

/// What happens to the chain where the climb pauses: in a gate, and in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChainInPauses {
    /// A gate banks it, and its meter drains in the fight.
    Ends,
    /// It waits through both.
    Waits,
}

/// The power that each risky act adds to the chain.
#[derive(Debug)]
pub struct DaringTuning {
    pub stomp: u32,
    /// For a hazard that is shot, or destroyed by Thunder or Cloud.
    pub kill: u32,
    pub gem: u32,
    pub near_miss: u32,
    /// How near the angel's box must come to a hazard's for a near miss.
    pub near_distance: Fixed,
}

#[derive(Clone, Copy, Debug)]
pub struct Chain {
    pub tuning: &'static ChainTuning,
    length: u32,
    multiplier: u32,
    /// Towards the multiplier's next rise.
    power: u32,
    /// The fraction of the multiplier that is kept when it ends.
    pub kept_share: Fixed,
    longest: u32,
    /// From 1 down to 0.
    meter: Fixed,
}

impl Chain {
    pub fn new(tuning: &'static ChainTuning) -> Self {
        let (kept_share, meter) = (Fixed::ZERO, Fixed::ZERO);
        Self { tuning, length: 0, multiplier: 1, power: 0, kept_share, longest: 0, meter }
    }

    pub fn multiplier(&self) -> u32 {
        self.multiplier
    }

    fn cost(&self) -> u32 {
        self.tuning.first_cost + self.tuning.cost_growth * (self.multiplier - 1)
    }

    /// Adds power and refills the meter. It starts a chain if there is none.
    pub fn feed(&mut self, power: u32) {
        (self.length, self.meter) = (self.length.max(1), Fixed::ONE);
        self.longest = self.longest.max(self.length);
        self.power += power;
        while self.power >= self.cost() {
            self.power -= self.cost();
            self.multiplier = (self.multiplier + 1).min(self.tuning.max_multiplier);
        }
    }

    pub fn grow(&mut self, at: Vec2, tick: &mut Tick) {
        self.length += 1;
        self.feed(1);
        tick.report(EventKind::ChainGrew(self.length), at);
    }

    pub fn refill(&mut self) {
        if self.length > 0 {
            self.meter = Fixed::ONE;
        }
    }

    /// Lets a tick pass, at this fraction of the usual rate.
    pub fn drain(&mut self, rate: Fixed, at: Vec2, tick: &mut Tick) {
        self.meter -= rate / self.tuning.ticks;
        if self.meter <= Fixed::ZERO {
            self.bank(at, tick);
        }
    }

    /// Ends the chain, and pays its bonus. A single move is no chain.
    pub fn bank(&mut self, at: Vec2, tick: &mut Tick) {
        if self.length > 1 {
            tick.report(EventKind::ChainBanked(self.length), at);
            tick.award(self.length * self.tuning.bank_points, at);
        }
        self.lose();
    }

    /// Ends the chain with no bonus.
    pub fn lose(&mut self) {
        if self.length > 0 {
            self.multiplier = (self.kept_share * i64::from(self.multiplier)).floor().max(1) as u32;
            (self.length, self.power) = (0, 0);
        }
        self.meter = Fixed::ZERO;
    }

    pub fn status(&self) -> ChainStatus {
        let Self { length, longest, multiplier, meter, .. } = *self;
        let max_multiplier = self.tuning.max_multiplier;
        let power = if multiplier < max_multiplier { self.power } else { self.cost() };
        let progress = Fixed::ratio(power.into(), self.cost().into());
        ChainStatus { length, longest, multiplier, max_multiplier, progress, meter }
    }
}
