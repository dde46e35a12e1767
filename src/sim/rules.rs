//! Which game is played: a mode, and a version of its rules.

use super::ascent::{self, ClimbStyle, Physics, Tuning};
use super::gates::{Words, maze, meteors, swarm};
use super::{ActorKind, GateKind, Mode, Tower};
use std::fmt;
use std::sync::Arc;

/// A mode at one version of its rules. A released version never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    mode: Mode,
    version: u32,
}

impl Rules {
    /// Every version of every mode. A mode's newest version comes first.
    pub const ALL: [Self; count_rules(&Mode::ALL)] = {
        let (mut all, mut index, mut mode) = ([Self::first(Mode::Ascent); _], 0, 0);
        while mode < Mode::ALL.len() {
            let mut rules = Self::newest(Mode::ALL[mode]);
            while rules.version > 0 {
                all[index] = rules;
                (index, rules.version) = (index + 1, rules.version - 1);
            }
            mode += 1;
        }
        all
    };

    /// `None` if this release has no such version.
    pub fn new(mode: Mode, version: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|&rules| rules == Self { mode, version })
    }

    /// Version 1.
    pub const fn first(mode: Mode) -> Self {
        Self { mode, version: 1 }
    }

    /// The newest version in this release.
    pub const fn newest(mode: Mode) -> Self {
        // A version is an entry in its mode's list of tables, so none can lack a table.
        let versions = match mode {
            Mode::Ascent => ascent::VERSIONS.len(),
            Mode::Gate(GateKind::Swarm) => swarm::VERSIONS.len(),
            Mode::Gate(GateKind::Meteors) => meteors::VERSIONS.len(),
            Mode::Gate(GateKind::Maze) => maze::VERSIONS.len(),
            Mode::Classic => 1,
        };
        Self { mode, version: versions as u32 }
    }

    /// The mode.
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// Whether the angel can dive.
    pub fn has_dive(self) -> bool {
        self.climb().is_some_and(|climb| climb.dive.is_some())
    }

    /// Whether dives and stomps build a chain.
    pub fn has_chain(self) -> bool {
        self.climb().is_some_and(|climb| climb.chain.is_some())
    }

    /// Whether it is a version of Ascent other than the gentle climb.
    pub fn is_full_climb(self) -> bool {
        self.climb().is_some_and(|climb| climb.style == ClimbStyle::Full)
    }

    /// Whether the score is final at Heaven, so that the climb beyond it is ranked by height.
    pub fn has_beyond(self) -> bool {
        self.climb().is_some_and(|climb| climb.beyond.is_some())
    }

    /// Whether a tower under these rules can have this kind of thing.
    pub fn has(self, kind: ActorKind) -> bool {
        self.climb().is_some_and(|climb| climb.content.has(kind))
    }

    /// The highest value of [`Setup::practice`]. It is 0 in modes that have no practice.
    pub fn last_practice(self) -> u32 {
        self.climb().map_or(0, |climb| climb.last_practice)
    }

    /// The numbers that the angel moves by in Ascent. `None` in other modes.
    pub fn physics(self) -> Option<Physics> {
        self.climb().map(Physics::of)
    }

    fn climb(self) -> Option<&'static Tuning> {
        (self.mode == Mode::Ascent).then(|| self.choose(ascent::VERSIONS))
    }

    /// This version's entry in its own mode's list of tables.
    pub(super) fn choose<T>(self, versions: &[T]) -> &T {
        &versions[self.version as usize - 1]
    }

    /// The version, from 1.
    pub const fn version(self) -> u32 {
        self.version
    }
}

const fn count_rules(modes: &[Mode]) -> usize {
    match modes {
        [] => 0,
        [mode, rest @ ..] => Rules::newest(*mode).version as usize + count_rules(rest),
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
#[non_exhaustive]
pub struct Setup {
    /// The mode and its version.
    pub rules: Rules,
    /// The tower, and all else that is random, is generated from this.
    pub seed: u64,
    /// The player's own text for Swarm's waves. Other modes ignore it.
    pub words: Option<Words>,
    /// For practice in Ascent, the sky to start in, from 1 to 4, or 5 for the guardian where
    /// [`Rules::last_practice`] allows it. Other modes ignore it.
    pub practice: Option<u32>,
    /// A designed tower to climb instead of a generated one. It has rules of its own, and needs no seed.
    pub tower: Option<Arc<Tower>>,
}

impl Setup {
    /// Version 1 of `mode`, so that the same inputs give the same run in every release. For Ascent
    /// that is the gentle climb, which has no dive. [`Self::with_rules`] takes a newer version.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self::with_rules(Rules::first(mode), seed)
    }

    /// Any version of a mode, such as [`Rules::newest`].
    pub fn with_rules(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, words: None, practice: None, tower: None }
    }

    /// A run of a designed tower.
    pub fn of_tower(tower: impl Into<Arc<Tower>>) -> Self {
        let tower = tower.into();
        let plain = Self::with_rules(tower.settings.rules, 0);
        Self { tower: Some(tower), ..plain }
    }

    /// Whether its score can be compared with others of its rules: it isn't practice, a designed tower
    /// or the player's own text.
    pub fn is_ranked(&self) -> bool {
        self.words.is_none() && self.practice.is_none() && self.tower.is_none()
    }

    /// The mode of its rules.
    pub fn mode(&self) -> Mode {
        self.rules.mode
    }
}
