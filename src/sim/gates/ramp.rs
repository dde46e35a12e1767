use crate::math::{Fixed, px};

/// No level is harder than this one, so every list has a longest length.
pub const HARDEST_LEVEL: u32 = 10;

/// A piece of tuning that changes evenly from the first level to the hardest.
#[derive(Clone, Copy, Debug)]
pub struct Ramp {
    first: Fixed,
    hardest: Fixed,
}

impl Ramp {
    pub const fn whole(first: i64, hardest: i64) -> Self {
        Self { first: px(first), hardest: px(hardest) }
    }

    pub const fn tenths(first: i64, hardest: i64) -> Self {
        Self { first: Fixed::ratio(first, 10), hardest: Fixed::ratio(hardest, 10) }
    }

    pub fn at(self, level: u32) -> Fixed {
        let steps = i64::from(level.clamp(1, HARDEST_LEVEL) - 1);
        self.first + (self.hardest - self.first) * steps / i64::from(HARDEST_LEVEL - 1)
    }

    /// To the nearest whole number.
    pub fn count(self, level: u32) -> u32 {
        self.at(level).round() as u32
    }

    /// The hardest level's count, to size a list by.
    pub const fn most(self) -> usize {
        self.hardest.round() as usize
    }
}
