//! The flap: one beat of the wings in mid-air, charged by stars.

use crate::math::Fixed;
use crate::sim::{Blessing, Blessings, Gauge};

#[derive(Debug)]
pub struct FlapTuning {
    pub height: Fixed,
    /// Stars that charge one flap.
    pub stars: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Flap {
    pub tuning: &'static FlapTuning,
    /// In stars.
    charge: u32,
}

/// Twin wings hold this many flaps, and each star counts as this many.
fn wing_pairs(blessings: Blessings) -> u32 {
    1 + u32::from(blessings.has(Blessing::TwinWings))
}

impl Flap {
    /// With one flap charged.
    pub fn new(tuning: &'static FlapTuning) -> Self {
        Self { tuning, charge: tuning.stars }
    }

    /// True if that completed a flap.
    pub fn add_star(&mut self, blessings: Blessings) -> bool {
        let (before, pairs) = (self.charge / self.tuning.stars, wing_pairs(blessings));
        self.charge = (self.charge + pairs).min(pairs * self.tuning.stars);
        self.charge / self.tuning.stars > before
    }

    /// Charges one flap if none is. True if that changed anything.
    pub fn refill(&mut self) -> bool {
        let before = self.charge;
        self.charge = before.max(self.tuning.stars);
        self.charge > before
    }

    /// The height of the flap, or `None` if none is charged.
    pub fn spend(&mut self) -> Option<Fixed> {
        self.charge = self.charge.checked_sub(self.tuning.stars)?;
        Some(self.tuning.height)
    }

    pub fn gauge(&self, blessings: Blessings) -> Gauge {
        Gauge {
            value: Fixed::ratio(self.charge.into(), self.tuning.stars.into()),
            max: wing_pairs(blessings),
        }
    }
}
