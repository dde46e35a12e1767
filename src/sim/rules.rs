//! Which game is played: a mode, and a version of its rules.

use super::gates::Words;
use super::{GateKind, Mode};
use std::fmt;

/// A mode at one version of its rules. A released version never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    mode: Mode,
    version: u32,
}

impl Rules {
    /// Every version of every mode. A mode's newest version comes first.
    pub const ALL: [Self; 8] = [
        Self { mode: Mode::Ascent, version: 2 },
        Self::first(Mode::Ascent),
        Self::first(Mode::Classic),
        Self { mode: Mode::Gate(GateKind::Swarm), version: 2 },
        Self::first(Mode::Gate(GateKind::Swarm)),
        Self { mode: Mode::Gate(GateKind::Meteors), version: 2 },
        Self::first(Mode::Gate(GateKind::Meteors)),
        Self::first(Mode::Gate(GateKind::Maze)),
    ];

    /// `None` if this release has no such version.
    pub fn new(mode: Mode, version: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|&rules| rules == Self { mode, version })
    }

    /// Version 1.
    pub const fn first(mode: Mode) -> Self {
        Self { mode, version: 1 }
    }

    /// The newest version in this release.
    pub fn newest(mode: Mode) -> Self {
        Self::ALL.into_iter().find(|rules| rules.mode == mode).unwrap_or(Self::first(mode))
    }

    /// The mode.
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// Whether the angel can dive and flap, and has a chain.
    pub fn has_dive(self) -> bool {
        self.mode == Mode::Ascent && self.choose(&super::ascent::VERSIONS).dive.is_some()
    }

    /// This version's entry in a mode's list of tunings.
    pub(super) fn choose<T>(self, versions: &[T]) -> &T {
        &versions[(self.version as usize).min(versions.len()) - 1]
    }

    /// The version, from 1.
    pub const fn version(self) -> u32 {
        self.version
    }
}

/// As in a replay's `mode` line: `ascent 1`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.mode, self.version)
    }
}

/// Everything that decides a run, apart from the player's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The mode and its version.
    pub rules: Rules,
    /// The tower, and all else that is random, is generated from this.
    pub seed: u64,
    /// The player's own text for Swarm's waves. Other modes ignore it.
    pub words: Option<Words>,
    /// For practice in Ascent, the sky to start in, from 1 to 4. Other modes ignore it.
    pub practice: Option<u32>,
}

impl Setup {
    /// Version 1 of `mode`, so that the same inputs give the same run in every release.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self::with_rules(Rules::first(mode), seed)
    }

    /// Any version of a mode, such as [`Rules::newest`].
    pub fn with_rules(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, words: None, practice: None }
    }

    /// Whether its score can be compared with others: not practice, and not the player's own text.
    pub fn is_ranked(&self) -> bool {
        self.words.is_none() && self.practice.is_none()
    }

    /// The mode of its rules.
    pub fn mode(&self) -> Mode {
        self.rules.mode
    }
}
