//! A designed tower: its tiles and its settings. `crate::tower` reads one from text.

use super::ascent::{SKIES, TileMap};
use super::{ActorKind, Blessing, PickupKind, PlatformKind, Rules};
use crate::math::{Fixed, Random};

/// A level that someone has drawn. `docs/towers.md` has the format.
///
/// Two towers are equal if they play alike, whatever their names, words, skies and medal times.
///
/// ```
/// use stairs_to_heaven::sim::{Setup, Tower, World};
///
/// let tower: Tower = "stairs-tower 1\n|         FFF         |\n||\n||".parse()?;
/// let mut world = World::new(&Setup::of_tower(tower));
/// while !world.is_over() {
///     world.step(Default::default(), &mut Default::default());
/// }
/// assert!(world.status().won);
/// # Ok::<(), stairs_to_heaven::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tower {
    /// Empty if it has none.
    pub name: String,
    /// Empty if it has none.
    pub author: String,
    /// The sky that it is drawn in, from 1 to 4.
    pub sky: u32,
    /// The most ticks for a silver medal.
    pub silver: Option<u32>,
    /// The most ticks for a gold medal.
    pub gold: Option<u32>,
    /// From the foot up.
    pub captions: Vec<Caption>,
    pub(crate) settings: TowerSettings,
    pub(crate) map: TileMap,
    /// The line of the text that each row is on, from the foot up.
    pub(crate) row_lines: Vec<usize>,
    pub(crate) text: String,
    pub(crate) id: TowerId,
}

/// Words that show at a height.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caption {
    /// Above the floor, in pixels.
    pub height: Fixed,
    /// It may name keys, as in `{down} dives`.
    pub text: String,
}

/// All but the tiles that decides how a tower plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TowerSettings {
    /// The version of Ascent that it plays by.
    pub rules: Rules,
    /// Wind, darkness or neither.
    pub weather: TowerWeather,
    /// From 1 to 5. With `None`, a fall or a hit costs nothing.
    pub lives: Option<u32>,
    /// Whether the angel may dive, flap and shoot, in the order of [`Move::ALL`].
    pub(crate) moves: [bool; Move::ALL.len()],
    /// The angel has it from the start.
    pub blessing: Option<Blessing>,
    /// How fast the gloom rises, in pixels a tick. With `None` there is none.
    pub gloom: Option<Fixed>,
    /// What wins.
    pub goal: Goal,
}

impl TowerSettings {
    /// Whether the angel may make this move.
    pub fn allows(&self, a_move: Move) -> bool {
        self.moves[a_move as usize]
    }
}

/// Something that the angel can do besides steering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Move {
    Dive,
    Flap,
    Shoot,
}

impl Move {
    /// Every move.
    pub const ALL: [Self; 3] = [Self::Dive, Self::Flap, Self::Shoot];
}

/// A tower's weather. It lasts from the foot to the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TowerWeather {
    /// Neither wind nor darkness.
    Calm,
    /// Storm's gusts.
    Wind,
    /// Night's darkness.
    Dark,
}

/// What wins a tower. If it has a finish, the angel must land on that last, whatever the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Landing on the finish.
    Finish,
    /// Taking every star.
    Stars,
    /// Destroying every creature.
    Creatures,
}

impl Goal {
    /// Whether every thing of this kind must be taken or destroyed.
    pub fn needs(self, kind: ActorKind) -> bool {
        match (self, kind) {
            (Self::Stars, ActorKind::Pickup(kind)) => kind == PickupKind::Star,
            (Self::Creatures, ActorKind::Hazard(kind)) => kind.is_creature(),
            _ => false,
        }
    }
}

/// What a finished tower earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// For finishing.
    Bronze,
    /// For finishing within the silver time.
    Silver,
    /// For finishing within the gold time.
    Gold,
}

impl Medal {
    /// The best last.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// A hash of all that decides how a tower plays. It is the same in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TowerId(pub u64);

impl TowerId {
    pub(crate) fn of(settings: &TowerSettings, map: &TileMap, sky: u32) -> Self {
        let TowerSettings { rules, weather, lives, moves, blessing, gloom, goal } = *settings;
        let settings = [
            rules.version().into(),
            weather as i64,
            lives.map_or(0, i64::from),
            blessing.map_or(-1, |blessing| blessing as i64),
            gloom.map_or(0, |speed| (speed * 65_536).floor()),
            goal as i64,
        ];
        let tiles = map.tiles().iter().flat_map(|tile| {
            let symbol = tile.kind.symbol().map_or(0, u32::from);
            [symbol.into(), tile.place.x.floor(), tile.place.y.floor()]
        });
        // The sky changes play only by choosing the game in a gate.
        let is_gate = |kind| kind == ActorKind::Platform(PlatformKind::Gate);
        let has_gate = map.tiles().iter().any(|tile| is_gate(tile.kind));
        let gate = has_gate.then_some(sky.min(SKIES - 1).into());
        let numbers = settings.into_iter().chain(moves.map(i64::from)).chain(tiles).chain(gate);
        Self(numbers.fold(0, |hash, number| Random::new(hash ^ number as u64).next_u64()))
    }
}

impl PartialEq for Tower {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Tower {}

impl Tower {
    /// Tells it from towers that play differently.
    pub fn id(&self) -> TowerId {
        self.id
    }

    /// How it plays.
    pub fn settings(&self) -> &TowerSettings {
        &self.settings
    }

    /// The text that it was read from, comments and all.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// From the floor to its top row, in pixels.
    pub fn height(&self) -> Fixed {
        TileMap::ROW_HEIGHT * self.row_lines.len() as i64
    }

    /// The line of its text with the row that is nearest to this height above the floor.
    pub fn line_at(&self, height: Fixed) -> usize {
        let row = (height / TileMap::ROW_HEIGHT).round().clamp(1, self.row_lines.len() as i64);
        self.row_lines[row as usize - 1]
    }

    /// The medal for finishing in this many ticks.
    pub fn medal_for(&self, ticks: u32) -> Medal {
        let is_within = |limit: Option<u32>| limit.is_some_and(|limit| ticks <= limit);
        match (is_within(self.gold), is_within(self.silver)) {
            (true, _) => Medal::Gold,
            (false, true) => Medal::Silver,
            (false, false) => Medal::Bronze,
        }
    }

    /// How many of its things are of a kind that passes `test`.
    pub fn count(&self, test: impl Fn(ActorKind) -> bool) -> u32 {
        self.map.tiles().iter().filter(|tile| test(tile.kind)).count() as u32
    }
}
