use crate::named::named_enum;
use std::fmt;
use std::str::FromStr;

named_enum! {
    pub enum Skill {
        Novice = "novice",
        Regular = "regular",
        Expert = "expert",
    }
}

/// When a simulated player dives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiveHabit {
    /// It thinks of it in this per cent of its jumps, and then dives if that looks better.
    Sometimes(u32),
    /// On every jump that gains height.
    Always,
}

impl DiveHabit {
    pub const NEVER: Self = Self::Sometimes(0);
}

/// What a simulated player climbs with. It plays the gates and Classic by keys either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keys,
    Mouse,
}

/// One player's limits and habits. An error is usually within its figure here: see `errors.rs`.
#[derive(Clone, Copy, Debug)]
pub struct PlayerProfile {
    /// How late it sees the screen.
    pub reaction_ticks: u32,
    /// How late each change of buttons comes.
    pub slip_ticks: u32,
    /// Each tick, the pointer covers one part in this many of the way to where it is meant to be.
    pub mouse_lag: i64,
    /// By how many pixels it misjudges a platform's place.
    pub aim_error: i64,
    /// By what per cent it misjudges the angel's speed.
    pub speed_error: i64,
    /// Ticks between its second thoughts in a jump.
    pub thinking_ticks: u32,
    /// The least ticks between its shots.
    pub shot_ticks: u32,
    pub dive: DiveHabit,
    /// The per cent of its jumps in which it would remember to flap.
    pub flap_chance: u32,
    /// The per cent of their full value that it gives to stars, stomps and near misses.
    pub greed: i64,
    pub device: Device,
    /// It makes for this many gates, from the first. With `None` it tosses a coin for each.
    pub gates: Option<u32>,
    /// Whether it looks at the hazards in the climb, and at their signs.
    pub sees_hazards: bool,
}

const REGULAR: PlayerProfile = PlayerProfile {
    reaction_ticks: 12,
    slip_ticks: 3,
    mouse_lag: 3,
    aim_error: 16,
    speed_error: 6,
    thinking_ticks: 9,
    shot_ticks: 15,
    dive: DiveHabit::Sometimes(50),
    flap_chance: 70,
    greed: 40,
    device: Device::Keys,
    gates: None,
    sees_hazards: true,
};

const NOVICE: PlayerProfile = PlayerProfile {
    reaction_ticks: 16,
    slip_ticks: 5,
    mouse_lag: 4,
    aim_error: 24,
    speed_error: 9,
    thinking_ticks: 12,
    shot_ticks: 20,
    dive: DiveHabit::Sometimes(15),
    flap_chance: 30,
    greed: 0,
    ..REGULAR
};

const EXPERT: PlayerProfile = PlayerProfile {
    reaction_ticks: 8,
    slip_ticks: 2,
    mouse_lag: 2,
    aim_error: 8,
    speed_error: 3,
    thinking_ticks: 6,
    shot_ticks: 12,
    dive: DiveHabit::Sometimes(100),
    flap_chance: 100,
    greed: 100,
    ..REGULAR
};

impl Skill {
    pub(super) fn profile(self) -> PlayerProfile {
        [NOVICE, REGULAR, EXPERT][self as usize]
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Skill {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let skill = Self::named(name);
        skill.ok_or_else(|| format!("the skills are {}", Self::ALL.map(Self::name).join(", ")))
    }
}
