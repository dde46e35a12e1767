use crate::gfx::Color;
use crate::sim::Medal;
use crate::view::palette::{BLUE, PINK};
use crate::view::ui::{medal_color, medal_title};
use std::fmt::{self, Display};

pub const MAX_RACERS: usize = 4;
/// They differ in lightness as well as in hue, so that colour-blind players can tell them apart.
pub const COLORS: [Color; MAX_RACERS] = [PINK, BLUE, Color::hex(0xfff06a), Color::hex(0xe0701c)];

/// A racer's name and colour. It displays as "Player 1", or as "You".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub name: &'static str,
    /// From 0, at the left.
    pub lane: usize,
}

impl Badge {
    /// The name of the only person in a race.
    pub const YOU: &str = "You";

    /// For the ghost that earns `medal`. Those take the lanes after the racers'.
    pub fn of_medal(medal: Medal) -> Self {
        Self { name: medal_title(medal), lane: MAX_RACERS + medal as usize }
    }

    pub fn color(self) -> Color {
        let of_medal = || medal_color(Medal::ALL[self.lane - MAX_RACERS]);
        COLORS.get(self.lane).copied().unwrap_or_else(of_medal)
    }
}

impl Display for Badge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name {
            name if name == Self::YOU || self.lane >= MAX_RACERS => f.write_str(name),
            name => write!(f, "{name} {}", self.lane + 1),
        }
    }
}

/// Without green cones, what is left of a colour is its blue and one mix of its red and green.
#[test]
fn the_racers_colours_differ_with_deuteranopia() {
    let seen = COLORS.map(|Color { r, g, b, .. }| {
        let [r, g, b] = [r, g, b].map(|channel| (f32::from(channel) / 255.0).powi(2));
        ((0.29 * r + 0.71 * g).sqrt(), b.sqrt())
    });
    for (index, one) in seen.iter().enumerate() {
        for other in &seen[..index] {
            assert!((one.0 - other.0).hypot(one.1 - other.1) > 0.3, "{one:?} {other:?}");
        }
    }
}
