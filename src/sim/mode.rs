use std::fmt;
use std::str::FromStr;

/// One of the three small games that stand between Ascent's skies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GateKind {
    /// Shoot down waves of imps.
    Swarm,
    /// Break drifting rocks from a comet.
    Meteors,
    /// Find the key, and then the door.
    Maze,
}

impl GateKind {
    /// In the order that a climb meets them.
    pub const ALL: [Self; 3] = [Self::Swarm, Self::Meteors, Self::Maze];
}

/// A kind of game. [`Rules`](super::Rules) adds the version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// The climb through four skies to Heaven.
    #[default]
    Ascent,
    /// The 2010 original.
    Classic,
    /// A gate on its own, as a series of harder levels.
    Gate(GateKind),
}

impl Mode {
    /// Every mode.
    pub const ALL: [Self; 5] = [
        Self::Ascent,
        Self::Classic,
        Self::Gate(GateKind::Swarm),
        Self::Gate(GateKind::Meteors),
        Self::Gate(GateKind::Maze),
    ];

    /// As on the command line and in replays.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ascent => "ascent",
            Self::Classic => "classic",
            Self::Gate(GateKind::Swarm) => "swarm",
            Self::Gate(GateKind::Meteors) => "meteors",
            Self::Gate(GateKind::Maze) => "maze",
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(name: &str) -> Result<Self, UnknownMode> {
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name)).ok_or(UnknownMode)
    }
}

/// The error for a name that isn't a [`Mode`]'s. It displays as the names that are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownMode;

impl fmt::Display for UnknownMode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the modes are {}", Mode::ALL.map(Mode::name).join(", "))
    }
}

impl std::error::Error for UnknownMode {}
