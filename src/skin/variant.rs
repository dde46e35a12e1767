//! A slot's other pictures: its poses, and its art for each sky.

use super::Slot;
use std::fmt;

/// A pose that a skin can have a picture for, as in `angel_jump.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SpritePose {
    /// The angel, rising.
    Jump,
    /// The angel, falling.
    Fall,
    /// The angel, as it bounces.
    Land,
    /// The angel, diving.
    Dive,
    /// The angel, just after a shot.
    Shoot,
    /// The angel, after a hit or a fall.
    Hurt,
    /// A spring under the angel.
    Pressed,
    /// A crumbling platform as it drops.
    Broken,
    /// The button that is chosen.
    Focus,
}

impl SpritePose {
    /// Its word in a file's name.
    pub const fn name(self) -> &'static str {
        ["jump", "fall", "land", "dive", "shoot", "hurt", "pressed", "broken", "focus"]
            [self as usize]
    }

    /// Its name, and then any other word that asset packs use for it.
    pub(super) fn words(self) -> impl Iterator<Item = &'static str> + Clone {
        [self.name()].into_iter().chain((self == Self::Hurt).then_some("hit"))
    }
}

impl Slot {
    /// The poses that it is drawn in.
    pub const fn poses(self) -> &'static [SpritePose] {
        use SpritePose::*;
        match self {
            Self::Angel => &[Jump, Fall, Land, Dive, Shoot, Hurt],
            Self::Spring => &[Pressed],
            Self::Crumbling => &[Broken],
            Self::Button => &[Focus],
            _ => &[],
        }
    }
}

/// One of Ascent's skies, as in `platform_night.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Sky {
    /// The first.
    Morning,
    /// The second.
    Storm,
    /// The third.
    Night,
    /// The last before Heaven.
    Dawn,
    /// The guardian's.
    Eclipse,
    /// Space, above Heaven.
    Beyond,
    /// The top of the tower. What it has no picture of is as in Morning.
    Heaven,
}

impl Sky {
    /// In the order of the climb.
    pub const ALL: [Self; 7] = [
        Self::Morning,
        Self::Storm,
        Self::Night,
        Self::Dawn,
        Self::Eclipse,
        Self::Heaven,
        Self::Beyond,
    ];
    /// Those that the tower passes through on the way to Heaven.
    pub const TOWER: [Self; 4] = [Self::Morning, Self::Storm, Self::Night, Self::Dawn];

    /// The tower's sky with this many below it. Past Heaven they come round again.
    pub const fn numbered(number: i64) -> Self {
        Self::TOWER[number.rem_euclid(Self::TOWER.len() as i64) as usize]
    }

    /// Its word in a file's name.
    pub const fn name(self) -> &'static str {
        ["morning", "storm", "night", "dawn", "eclipse", "beyond", "heaven"][self as usize]
    }
}

/// Which of a slot's pictures. It displays as the end of a file's name, such as `_jump_night`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Variant {
    /// `None` for every sky that has no picture of its own, and for Classic and the menus.
    pub sky: Option<Sky>,
    /// `None` for every pose that has no picture of its own.
    pub pose: Option<SpritePose>,
}

impl Variant {
    /// The slot's base picture, such as `angel.png`.
    pub const BASE: Self = Self { sky: None, pose: None };

    /// Every variant that a slot can have, starting with the base picture.
    pub fn all_of(slot: Slot) -> impl Iterator<Item = Self> + Clone {
        let poses = [None].into_iter().chain(slot.poses().iter().copied().map(Some));
        let skies = [None].into_iter().chain(Sky::ALL.map(Some));
        skies.flat_map(move |sky| poses.clone().map(move |pose| Self { sky, pose }))
    }

    /// The variants that can stand for this one, the best first, without the base picture. The sky
    /// counts for more than the pose, so that a figure doesn't change its clothes as it moves.
    pub(super) fn fallbacks(self) -> impl Iterator<Item = Self> {
        let morning = (self.sky == Some(Sky::Heaven)).then_some(Some(Sky::Morning));
        let skies = [self.sky].into_iter().chain(morning);
        skies
            .flat_map(move |sky| [Self { sky, ..self }, Self { sky, pose: None }])
            .chain([Self { sky: None, ..self }])
            .filter(|&variant| variant != Self::BASE)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = [self.pose.map(SpritePose::name), self.sky.map(Sky::name)];
        words.into_iter().flatten().try_for_each(|word| write!(f, "_{word}"))
    }
}
