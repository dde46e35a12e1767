//! The chain: dives, stomps and springs in quick succession multiply all points.

use crate::math::{Fixed, Vec2};
use crate::sim::{ChainStatus, EventKind, Tick};

#[derive(Debug)]
pub struct ChainTuning {
    /// Ticks that a full meter takes to drain.
    pub ticks: i64,
    /// The length that adds one to the multiplier.
    pub length_per_multiple: u32,
    pub max_multiplier: u32,
    /// The bonus for each unit of length, before the multiplier.
    pub bank_points: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Chain {
    tuning: &'static ChainTuning,
    length: u32,
    longest: u32,
    /// From 1 down to 0.
    meter: Fixed,
}

impl Chain {
    pub fn new(tuning: &'static ChainTuning) -> Self {
        Self { tuning, length: 0, longest: 0, meter: Fixed::ZERO }
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.length / self.tuning.length_per_multiple).min(self.tuning.max_multiplier)
    }

    pub fn grow(&mut self, at: Vec2, tick: &mut Tick) {
        self.length += 1;
        self.longest = self.longest.max(self.length);
        self.refill();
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
        (self.length, self.meter) = (0, Fixed::ZERO);
    }

    pub fn status(&self) -> ChainStatus {
        let Self { length, longest, meter, .. } = *self;
        ChainStatus { length, longest, multiplier: self.multiplier(), meter }
    }
}
