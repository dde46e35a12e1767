//! Where a race ends, and how far along a racer is.

use crate::math::{Fixed, px};
use crate::sim::ascent::{SKIES, SKY_PIXELS};
use crate::sim::{GatePhase, Mode, Rules, Scene, Setup, Status, Tower};
use crate::view::ui::Metres;
use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

/// Classic has no skies, so this many pixels stand for one.
const CLASSIC_STRETCH: u64 = 10_000;

/// How long a race is, in skies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length(u32);

impl Length {
    pub const ALL: [Self; SKIES as usize] = [Self(1), Self(2), Self(3), Self(4)];
}

impl Default for Length {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let length = text.parse().ok().map(Self).filter(|length| Self::ALL.contains(length));
        length.ok_or_else(|| format!("give a whole number from 1 to {SKIES}"))
    }
}

/// The rules and the finish line. It displays as what a racer must reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub rules: Rules,
    pub length: Length,
    /// A designed tower, which is raced to its goal whatever the length.
    pub tower: Option<Arc<Tower>>,
}

impl Course {
    pub const MODES: [Mode; 2] = [Mode::Ascent, Mode::Classic];

    pub fn new(rules: Rules) -> Self {
        Self { rules, length: Length::default(), tower: None }
    }

    pub fn setup(&self, seed: u64) -> Setup {
        self.tower.clone().map_or(Setup::with_rules(self.rules, seed), Setup::of_tower)
    }

    pub fn is_classic(&self) -> bool {
        self.rules.mode() == Mode::Classic
    }

    /// In pixels.
    fn height(&self) -> u64 {
        if let Some(tower) = &self.tower {
            return tower.height().floor() as u64;
        }

        u64::from(self.length.0) * if self.is_classic() { CLASSIC_STRETCH } else { SKY_PIXELS }
    }

    /// The height of the line that ends it. Heaven and designed towers have none.
    pub fn finish_line(&self) -> Option<u64> {
        let has_line = self.tower.is_none() && (self.is_classic() || self.length.0 < SKIES);
        has_line.then(|| self.height())
    }

    /// How many equal parts it has, with a gate between each two.
    pub fn skies(&self) -> u32 {
        if self.is_classic() { 1 } else { self.length.0 }
    }

    /// A sky is finished by entering its gate, or by climbing past that into the next sky.
    pub fn finish(&self) -> Distance {
        let (sky, part, within) = match self.length.0 {
            _ if self.tower.is_some() => return Distance::TOWER_WON,
            _ if self.is_classic() => (0, Part::Climb, px(self.height() as i64)),
            SKIES => (SKIES + 1, Part::Blessing, Fixed::ZERO),
            sky => (sky, Part::Summit, Fixed::ZERO),
        };
        Distance { sky, part, within }
    }

    /// How much of the height has been climbed, from 0 to 1.
    pub fn fraction(&self, status: &Status) -> f32 {
        (status.height.to_f32() / self.height() as f32).min(1.0)
    }
}

impl Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const ENDS: [&str; SKIES as usize] =
            ["the first gate", "the second gate", "the third gate", "Heaven"];
        match self.is_classic() {
            _ if self.tower.is_some() => f.write_str("the goal"),
            true => Metres(self.height()).fmt(f),
            false => f.write_str(ENDS[self.length.0 as usize - 1]),
        }
    }
}

/// The parts of a sky, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Blessing,
    Climb,
    /// Its gate, or the guardian.
    Summit,
}

/// How far along a racer is, the leader's being the greatest. Height alone won't do, as it stands
/// still or jumps in a gate and in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    sky: u32,
    part: Part,
    within: Fixed,
}

impl Distance {
    const TOWER_WON: Self = Self { sky: u32::MAX, part: Part::Summit, within: Fixed::ZERO };

    pub fn of(status: &Status) -> Self {
        match status.tower {
            Some(_) if status.won => return Self::TOWER_WON,
            // The stars or creatures that its goal needs count before height.
            Some(tower) => {
                return Self { sky: tower.done, part: Part::Climb, within: status.height };
            }
            None => {}
        }
        let hits = status.guardian.map(|health| px(health.max.into()) - health.value);
        let (part, within) = match status.scene {
            Scene::Blessing => (Part::Blessing, Fixed::ZERO),
            Scene::Classic | Scene::Climb | Scene::Heaven => (Part::Climb, status.height),
            Scene::Gate { phase: GatePhase::Cleared, .. } => (Part::Summit, Fixed::ONE),
            Scene::Gate { .. } | Scene::Fight => (Part::Summit, hits.unwrap_or_default()),
        };
        Self { sky: status.sky, part, within }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Events, Setup, World};

    #[test]
    fn progress_never_falls_and_each_finish_comes_at_a_gate_or_a_new_sky() {
        for rules in [Rules::first(Mode::Ascent), Rules::newest(Mode::Ascent)] {
            let setup = Setup::with_rules(rules, 5);
            let (mut world, mut events, mut finishes) = (World::new(&setup), Events::default(), 0);
            for input in crate::pilot::solve(&setup, |_| {}).unwrap() {
                let before = Distance::of(&world.status());
                world.step(input, &mut events);
                let after = Distance::of(&world.status());
                assert!(before <= after, "{rules}: {before:?} {after:?}");
                let lines =
                    Length::ALL.map(|length| Course { length, ..Course::new(rules) }.finish());
                if lines.iter().any(|&line| before < line && line <= after) {
                    finishes += 1;
                    let is_gate = matches!(world.status().scene, Scene::Gate { .. });
                    assert!(is_gate || after.sky > before.sky, "{rules}: {after:?}");
                }
            }
            assert_eq!(finishes, SKIES);
        }
    }
}
