use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Regular,
    Expert,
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

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How late it sees the screen.
    pub reaction_ticks: u32,
    /// Each change of keys comes up to this many ticks late.
    pub max_slip: u32,
    /// It misjudges a platform's place by up to this many pixels.
    pub max_aim_error: i64,
    /// Ticks between its second thoughts in a jump.
    pub thinking_ticks: u32,
    /// The least ticks between its shots.
    pub shot_ticks: u32,
    pub dive: DiveHabit,
    /// The per cent of its jumps in which it would remember to flap.
    pub flap_chance: u32,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Novice, Self::Regular, Self::Expert];

    pub fn name(self) -> &'static str {
        ["novice", "regular", "expert"][self as usize]
    }

    pub(super) fn limits(self) -> Limits {
        let (
            reaction_ticks,
            max_slip,
            max_aim_error,
            thinking_ticks,
            shot_ticks,
            dives,
            flap_chance,
        ) = match self {
            Self::Novice => (16, 6, 24, 12, 20, 15, 30),
            Self::Regular => (12, 4, 16, 9, 15, 50, 70),
            Self::Expert => (8, 2, 8, 6, 12, 100, 100),
        };
        let dive = DiveHabit::Sometimes(dives);
        Limits {
            reaction_ticks,
            max_slip,
            max_aim_error,
            thinking_ticks,
            shot_ticks,
            dive,
            flap_chance,
        }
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
        let skill = Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(name));
        skill.ok_or_else(|| format!("the skills are {}", Self::ALL.map(Self::name).join(", ")))
    }
}
