//! The tower generator. A chunk is a pure function of the tuning, the seed and its number, so
//! nothing that a player does changes the tower.
//!
//! A chunk is made in three passes: choose its hazards, lay a path of platforms that avoids them, and
//! then decorate with side platforms, stars and a pickup. The path runs from a plain platform at its
//! foot to the plain one at the foot of the next chunk, and can always be climbed:
//!
//! - no platform is higher than 85% of a jump over the last, or further aside than a jump can carry;
//! - a platform that moves follows one that lasts, where the angel can wait for it;
//! - a platform that vanishes is there when first reached, and comes back afterwards;
//! - a creature can be shot from a plain platform that is out of its reach;
//! - the path keeps clear of a whirlwind, and doesn't vanish where the angel may have to wait for
//!   lightning to fade.
//!
//! Some chunks are set pieces instead. The order of the random draws is part of the rules.

mod build;
mod spacing;

use super::geometry::*;
use super::tile_map::TileMap;
use super::tuning::Tuning;
use crate::math::{Fixed, Random, Vec2, px};
use crate::sim::{
    ActorId, ActorKind, FIELD, FixedVec, HazardKind, HazardMotion, PlatformKind, PlatformMotion,
    Ramp, Wear,
};

/// The ids that are set aside for each chunk, which is more than it has things.
const IDS: u32 = 128;
/// The chunks below Heaven.
const TO_HEAVEN: u32 = SKIES * CHUNKS_PER_SKY;

/// The y of a chunk's lowest platform.
pub fn foot(number: u32) -> Fixed {
    FLOOR_ROW - CHUNK_HEIGHT * i64::from(number)
}

/// One platform of the path, which is the way up that is sure to work.
#[derive(Clone, Copy, Debug, Default)]
pub struct PathPlatform {
    pub kind: PlatformKind,
    pub top: Vec2,
}

/// The columns that a platform's middle may be in.
#[derive(Clone, Copy)]
struct Columns(Fixed, Fixed);

impl Columns {
    fn whole() -> Self {
        Self(PLATFORM_SIZE.x / 2, FIELD.x - PLATFORM_SIZE.x / 2)
    }

    /// The part within `reach` of `x`, or the nearest column if there is none.
    fn near(self, x: Fixed, reach: Fixed) -> Self {
        Self((x - reach).clamp(self.0, self.1), (x + reach).clamp(self.0, self.1))
    }

    fn pick(self, random: &mut Random) -> Fixed {
        px(random.between(self.0, self.1).round())
    }
}

pub struct Chunk {
    tuning: &'static Tuning,
    number: u32,
    random: Random,
    /// From 0 at the foot of the tower to 1 at Heaven.
    difficulty: Fixed,
    next_id: ActorId,
    columns: Columns,
    /// In its lower half and its upper half.
    hazards: [Option<HazardKind>; 2],
    /// The last platform belongs to the next chunk.
    pub path: FixedVec<PathPlatform, 16>,
    /// If it is a set piece, which has no generated platforms.
    piece: Option<&'static TileMap>,
}

impl Chunk {
    pub fn new(tuning: &'static Tuning, seed: u64, number: u32) -> Self {
        let piece = |number| tuning.set_pieces?().choose(seed, number);
        let start = |number: u32| {
            let mut random = Random::stream(seed, number.into());
            let x = Columns::whole().pick(&mut random);
            // Set pieces start and end in the middle.
            let is_by_a_piece =
                piece(number).is_some() || number.checked_sub(1).and_then(piece).is_some();
            let top = Vec2::new(if is_by_a_piece { FIELD.x / 2 } else { x }, foot(number));
            (random, PathPlatform { kind: PlatformKind::Plain, top })
        };
        let ((random, first), (_, last)) = (start(number), start(number + 1));

        let mut chunk = Self {
            tuning,
            number,
            random,
            difficulty: Fixed::ratio(number.min(TO_HEAVEN).into(), TO_HEAVEN.into()),
            // Id 0 is kept for what the angel wears.
            next_id: ActorId(number.wrapping_mul(IDS) + 1),
            columns: Columns::whole(),
            hazards: [None; 2],
            path: FixedVec::default(),
            piece: piece(number),
        };
        if chunk.piece.is_none() {
            chunk.choose_hazards();
            chunk.lay_path(first, last);
        }
        chunk
    }

    /// Whether it is the first of a sky, and so may stand on a floor.
    fn is_opening(&self) -> bool {
        self.number.is_multiple_of(CHUNKS_PER_SKY) && self.number <= TO_HEAVEN
    }

    fn introduced_kind(&self) -> Option<ActorKind> {
        let mut kinds = self.tuning.content.first_chunks();
        kinds.find(|&(_, first)| first == self.number && first > 0).map(|(kind, _)| kind)
    }

    fn ramp(&self, ramp: Ramp) -> Fixed {
        ramp.lerp(self.difficulty)
    }

    fn chance(&mut self, percent: Ramp) -> bool {
        let percent = self.ramp(percent).round().max(0);
        self.random.chance(percent as u32)
    }

    /// One of the `listed` kinds that have been introduced and are `wanted`.
    fn pick<T: Copy>(&mut self, listed: &[(T, u32)], wanted: fn(T) -> bool) -> Option<T> {
        let mut kinds =
            listed.iter().filter(|&&(kind, first)| first <= self.number && wanted(kind));
        let index = self.random.below(kinds.clone().count() as u32);
        kinds.nth(index as usize).map(|&(kind, _)| kind)
    }

    fn random_sign(&mut self) -> i64 {
        if self.random.chance(50) { 1 } else { -1 }
    }

    /// Within a fifth of the kind's usual speed, in either direction.
    fn speed(&mut self, kind: ActorKind) -> Fixed {
        let highest =
            self.tuning.beyond.as_ref().map_or(Fixed::ONE, |beyond| beyond.max_difficulty);
        let difficulty = Fixed::ratio(self.number.into(), TO_HEAVEN.into()).min(highest);
        self.tuning.speed_of(kind, difficulty).map_or(Fixed::ZERO, |speed| {
            self.random.between(speed - speed / 5, speed + speed / 5) * self.random_sign()
        })
    }

    fn choose_hazards(&mut self) {
        match self.introduced_kind() {
            Some(ActorKind::Hazard(hazard)) => self.hazards[0] = Some(hazard),
            None if !self.is_opening() => {
                let listed = self.tuning.content.hazards;
                let [lower, upper] = self.tuning.hazard_chances.map(|chance| self.chance(chance));
                let may_have_lightning = self.number % self.tuning.lightning_spacing == 1;
                let fits =
                    |&hazard: &HazardKind| lower && (!ricochets(hazard) || may_have_lightning);
                self.hazards[0] = self.pick(listed, |_| true).filter(fits);
                // A hazard that can't be destroyed is the only one in its chunk.
                let has_room = self.hazards[0].is_none_or(HazardKind::is_creature);
                self.hazards[1] =
                    self.pick(listed, HazardKind::is_creature).filter(|_| upper && has_room);
                self.hazards = self.hazards.map(|hazard| Some(self.native_for(hazard?)));
            }
            _ => {}
        }
        if self.has_obstacle() {
            // The field wraps, so the path keeps clear of the obstacle on both sides.
            let width = FIELD.x - self.tuning.whirlwind_clearance * 2;
            let aside = self.tuning.whirlwind_clearance / 2 * self.random_sign();
            let left = self.tuning.whirlwind_clearance + aside;
            self.columns = Columns(left, left + width);
        }
    }

    /// The sky's own creature, if it takes the place of this hazard.
    fn native_for(&mut self, hazard: HazardKind) -> HazardKind {
        let Some(natives) = self.tuning.natives.as_ref().filter(|_| hazard.is_creature()) else {
            return hazard;
        };
        let native = natives.kinds[(self.number / CHUNKS_PER_SKY % SKIES) as usize];
        if self.random.chance(natives.chance) { native } else { hazard }
    }

    fn has_obstacle(&self) -> bool {
        self.hazards[0].is_some_and(is_obstacle)
    }

    fn lay_path(&mut self, first: PathPlatform, last: PathPlatform) {
        // Gaps widen fastest at first, as the narrow ones are only there to learn on.
        let mean_gap = self.tuning.gap.lerp((self.difficulty + self.difficulty.sqrt()) / 2);
        let count = (CHUNK_HEIGHT / mean_gap).round().max(self.tuning.min_platforms);
        let jitter = CHUNK_HEIGHT / count * self.tuning.gap_jitter / 100;
        let special = self.tuning.content.path_platforms;
        let theme = match self.introduced_kind() {
            Some(ActorKind::Platform(kind)) if special.iter().any(|listed| listed.0 == kind) => {
                Some(kind)
            }
            _ => self.pick(special, |_| true),
        };
        self.path.push(first);
        for index in 1..count {
            let rise =
                px((CHUNK_HEIGHT * index / count + self.random.between(-jitter, jitter)).round());
            let x = self.choose_column(rise, last, count - index);
            let is_under_a_creature = index == (count - 1) / 2 && self.hazards[1].is_some();
            let kind =
                if is_under_a_creature { PlatformKind::Plain } else { self.choose_kind(theme) };
            self.path.push(PathPlatform { kind, top: Vec2::new(x, first.top.y - rise) });
        }
        self.path.push(last);
    }

    fn below(&self) -> PathPlatform {
        self.path[self.path.len() - 1]
    }

    fn is_by_the_floor(&self, rise: Fixed) -> bool {
        self.is_opening() && rise <= self.tuning.jump_height + PLATFORM_DEPTH
    }

    fn choose_column(&mut self, rise: Fixed, last: PathPlatform, gaps_to_go: i64) -> Fixed {
        let (stride, from) = (self.ramp(self.tuning.max_stride), self.below().top.x);
        if self.is_by_the_floor(rise) {
            // Platforms near the floor keep to the side of the first platform, which the floor replaces.
            let side = if from < FIELD.x / 2 { -1 } else { 1 };
            let distances = Columns(self.tuning.start_clearance, Columns::whole().1 - FIELD.x / 2);
            return FIELD.x / 2 + distances.pick(&mut self.random) * side;
        }
        let columns = self.columns.near(from, stride).near(last.top.x, stride * gaps_to_go);
        // A platform straight overhead asks nothing of the player, so a second draw may replace it.
        let [a, b] = [(); 2].map(|()| columns.pick(&mut self.random));
        let aside = |x: Fixed| (x - from).abs();
        if aside(a) < PLATFORM_SIZE.x && aside(b) > aside(a) { b } else { a }
    }

    fn choose_kind(&mut self, theme: Option<PlatformKind>) -> PlatformKind {
        let is_introduction =
            theme.is_some() && theme.map(ActorKind::Platform) == self.introduced_kind();
        let is_special = match self.path.len() {
            // A new kind of platform is first reached from a plain one.
            index @ (1 | 2) if is_introduction => index == 2,
            _ => !self.is_opening() && self.chance(self.tuning.special_chance),
        };
        let is_mixed = !is_introduction && self.random.chance(self.tuning.off_theme_chance);
        let kind =
            if is_mixed { self.pick(self.tuning.content.path_platforms, |_| true) } else { theme };
        let below = self.below().kind.spec();
        let can_wait = below.wear == Wear::Lasts;
        let fits = |kind: &PlatformKind| match kind.spec().motion {
            PlatformMotion::Sideways => can_wait && !self.has_obstacle(),
            PlatformMotion::Vertical => can_wait && below.motion != PlatformMotion::Vertical,
            _ => !self.hazards[0].is_some_and(ricochets),
        };
        kind.filter(|kind| is_special && fits(kind)).unwrap_or(PlatformKind::Plain)
    }
}

/// Whether it stays in place and can't be destroyed, so that the path has to go round it.
fn is_obstacle(hazard: HazardKind) -> bool {
    !hazard.is_creature() && !ricochets(hazard)
}

fn ricochets(hazard: HazardKind) -> bool {
    hazard.spec().motion == HazardMotion::Ricochet
}
