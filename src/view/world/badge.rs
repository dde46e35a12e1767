use crate::gfx::Color;
use crate::view::palette::{BLUE, GREEN, ORANGE, PINK};
use std::fmt::{self, Display};

pub const MAX_RACERS: usize = 4;
pub const COLORS: [Color; MAX_RACERS] = [PINK, BLUE, GREEN, ORANGE];

/// A racer's name and colour. It displays as "Player 1".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub name: &'static str,
    /// From 0, at the left.
    pub lane: usize,
}

impl Badge {
    pub fn color(self) -> Color {
        COLORS[self.lane]
    }
}

impl Display for Badge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.name, self.lane + 1)
    }
}
