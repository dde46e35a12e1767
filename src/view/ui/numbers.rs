//! Numbers as players read them.

use crate::sim::{PIXELS_PER_METRE, Setup, TICKS_PER_SECOND};
use std::fmt::{self, Display};

/// A number with its thousands set apart.
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(f, "{}", self.0),
            thousands => write!(f, "{},{:03}", Self(thousands), self.0 % 1000),
        }
    }
}

/// A height given in pixels.
pub struct Metres(pub u64);

impl Display for Metres {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} m", Grouped(self.0 / PIXELS_PER_METRE))
    }
}

/// A time given in ticks, as minutes and seconds.
pub struct Time(pub u32);

impl Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// Which tower a run was on, and how fast if it was slowed.
pub struct SeedLabel {
    setup: Setup,
    speed_percent: u32,
}

impl SeedLabel {
    pub fn of(setup: &Setup, speed_percent: u32) -> Self {
        Self { setup: setup.clone(), speed_percent }
    }
}

impl Display for SeedLabel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.setup.tower {
            Some(_) => f.write_str(super::setup_title(&self.setup))?,
            None => write!(f, "Seed {}", self.setup.seed)?,
        }
        match self.speed_percent {
            100 => Ok(()),
            percent => write!(f, ", at {percent}% speed"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_inner_zeros() {
        let line = format!("{} {} {}", Grouped(1_002_030), Metres(10_009), Time(3_050));
        assert_eq!(line, "1,002,030 1,000 m 1:01");
    }
}
