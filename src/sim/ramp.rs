use crate::math::{Fixed, px};

/// No level of a gate is harder than this one, so every list has a greatest length.
pub const HARDEST_LEVEL: u32 = 10;

/// A piece of tuning that changes evenly from the easiest part of a game to the hardest.
#[derive(Clone, Copy, Debug)]
pub struct Ramp {
    easiest: Fixed,
    hardest: Fixed,
}

impl Ramp {
    pub const fn whole(easiest: i64, hardest: i64) -> Self {
        Self { easiest: px(easiest), hardest: px(hardest) }
    }

    pub const fn tenths(easiest: i64, hardest: i64) -> Self {
        Self { easiest: Fixed::ratio(easiest, 10), hardest: Fixed::ratio(hardest, 10) }
    }

    /// At a `difficulty` from 0 to 1.
    pub fn lerp(self, difficulty: Fixed) -> Fixed {
        self.easiest.lerp(self.hardest, difficulty)
    }

    /// At a gate's level, from 1. It divides last, which rounds differently from [`Self::lerp`].
    pub fn at(self, level: u32) -> Fixed {
        let steps = i64::from(level.clamp(1, HARDEST_LEVEL) - 1);
        self.easiest + (self.hardest - self.easiest) * steps / i64::from(HARDEST_LEVEL - 1)
    }

    /// At a gate's level, to the nearest whole number.
    pub fn count(self, level: u32) -> u32 {
        self.at(level).round() as u32
    }

    /// The hardest level's count, to size a list by.
    pub const fn max(self) -> usize {
        self.hardest.round() as usize
    }
}
