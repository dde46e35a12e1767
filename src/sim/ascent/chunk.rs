//! The tower generator. A chunk is a pure function of the tuning, the seed and its number, so
//! nothing that a player does changes the tower.
//!
//! A chunk is made in three passes: choose its hazards, lay a flight of steps that avoids them, and
//! then decorate with side platforms, stars and a pickup. The steps run from a plain one at its
//! foot to the plain one at the foot of the next chunk, and can always be climbed:
//!
//! - no step is higher than 85% of a jump over the last, or further aside than a jump can carry;
//! - a step that moves follows one that lasts, where the angel can wait for it;
//! - a step that vanishes is there when first reached, and comes back afterwards;
//! - a creature can be shot from a plain step that is out of its reach;
//! - the steps keep clear of a whirlwind, and don't vanish where lightning may have to be waited out.
//!
//! The order of the random draws is part of the rules.

use super::entities::Entities;
use super::geometry::*;
use super::hazard::Hazard;
use super::pickup::Pickup;
use super::platform::Platform;
use super::tuning::Tuning;
use crate::math::{Fixed, Random, Vec2, px};
use crate::sim::{ActorId, ActorKind, FIELD, FixedVec, HazardKind, PickupKind, PlatformKind, Ramp};

/// More ids than a chunk has things.
const IDS: u32 = 128;
const SPECIAL_STEPS: [PlatformKind; 4] =
    [PlatformKind::Sliding, PlatformKind::Rising, PlatformKind::Puff, PlatformKind::Storm];
const HAZARDS: [HazardKind; 4] =
    [HazardKind::Imp, HazardKind::Bat, HazardKind::Lightning, HazardKind::Whirlwind];

/// The y of a chunk's lowest step.
pub fn foot(number: u32) -> Fixed {
    FLOOR_ROW - CHUNK_HEIGHT * i64::from(number)
}

/// A place on the way up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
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
    /// The way up. The last step belongs to the next chunk.
    pub steps: FixedVec<Step, 16>,
}

impl Chunk {
    pub fn new(tuning: &'static Tuning, seed: u64, number: u32) -> Self {
        let start = |number: u32| {
            let mut random = Random::stream(seed, number.into());
            let top = Vec2::new(Columns::whole().pick(&mut random), foot(number));
            (random, Step { kind: PlatformKind::Plain, top })
        };
        let ((random, first), (_, last)) = (start(number), start(number + 1));
        let to_heaven = SKIES * CHUNKS_PER_SKY;
        let mut chunk = Self {
            tuning,
            number,
            random,
            difficulty: Fixed::ratio(number.min(to_heaven).into(), to_heaven.into()),
            // Zero is for what the angel wears.
            next_id: ActorId(number.wrapping_mul(IDS) + 1),
            columns: Columns::whole(),
            hazards: [None; 2],
            steps: FixedVec::default(),
        };
        chunk.choose_hazards();
        chunk.lay_steps(first, last);
        chunk
    }

    /// Whether it stands on the floor of a sky.
    fn is_opening(&self) -> bool {
        self.number.is_multiple_of(CHUNKS_PER_SKY) && self.number <= SKIES * CHUNKS_PER_SKY
    }

    fn introduces(&self) -> Option<ActorKind> {
        self.tuning
            .first_chunks
            .iter()
            .find(|(number, _)| *number == self.number)
            .map(|&(_, kind)| kind)
    }

    fn allows(&self, kind: ActorKind) -> bool {
        !self
            .tuning
            .first_chunks
            .iter()
            .any(|&(number, later)| later == kind && number > self.number)
    }

    fn ramp(&self, ramp: Ramp) -> Fixed {
        ramp.lerp(self.difficulty)
    }

    fn chance(&mut self, percent: Ramp) -> bool {
        let percent = self.ramp(percent).round().max(0);
        self.random.chance(percent as u32)
    }

    /// One of those that have been introduced.
    fn pick<T: Copy>(&mut self, among: &[T], kind: fn(T) -> ActorKind) -> Option<T> {
        let count = among.iter().filter(|&&thing| self.allows(kind(thing))).count();
        let index = self.random.below(count as u32) as usize;
        among.iter().copied().filter(|&thing| self.allows(kind(thing))).nth(index)
    }

    fn random_sign(&mut self) -> i64 {
        if self.random.chance(50) { 1 } else { -1 }
    }

    /// About this speed, either way.
    fn speed(&mut self, speed: Fixed) -> Fixed {
        self.random.between(speed - speed / 5, speed + speed / 5) * self.random_sign()
    }

    fn choose_hazards(&mut self) {
        match self.introduces() {
            Some(ActorKind::Hazard(hazard)) => self.hazards[0] = Some(hazard),
            None if !self.is_opening() => {
                let [lower, upper] = self.tuning.hazard_chances.map(|chance| self.chance(chance));
                let may_thunder = self.number % self.tuning.lightning_spacing == 1;
                let fits = |&hazard: &HazardKind| {
                    lower && (hazard != HazardKind::Lightning || may_thunder)
                };
                self.hazards[0] = self.pick(&HAZARDS, ActorKind::Hazard).filter(fits);
                // Lightning and whirlwinds are enough on their own.
                let has_room = self.hazards[0].is_none_or(HazardKind::is_creature);
                self.hazards[1] = self
                    .pick(&HazardKind::CREATURES, ActorKind::Hazard)
                    .filter(|_| upper && has_room);
            }
            _ => {}
        }
        if self.has_whirlwind() {
            // The columns is as far from the whirlwind across the seam.
            let width = FIELD.x - self.tuning.whirlwind_clearance * 2;
            let aside = self.tuning.whirlwind_clearance / 2 * self.random_sign();
            let left = self.tuning.whirlwind_clearance + aside;
            self.columns = Columns(left, left + width);
        }
    }

    fn has_whirlwind(&self) -> bool {
        self.hazards[0] == Some(HazardKind::Whirlwind)
    }

    fn lay_steps(&mut self, first: Step, last: Step) {
        // Gaps widen fastest at first, as the narrow ones are only there to learn on.
        let mean_gap = self.tuning.gap.lerp((self.difficulty + self.difficulty.sqrt()) / 2);
        let count = (CHUNK_HEIGHT / mean_gap).round().max(self.tuning.min_steps);
        let jitter = CHUNK_HEIGHT / count * self.tuning.gap_jitter / 100;
        let theme = match self.introduces() {
            Some(ActorKind::Platform(kind)) if SPECIAL_STEPS.contains(&kind) => Some(kind),
            _ => self.pick(&SPECIAL_STEPS, ActorKind::Platform),
        };
        self.steps.push(first);
        for index in 1..count {
            let rise =
                px((CHUNK_HEIGHT * index / count + self.random.between(-jitter, jitter)).round());
            let x = self.choose_column(rise, last, count - index);
            let is_under_a_creature = index == (count - 1) / 2 && self.hazards[1].is_some();
            let kind =
                if is_under_a_creature { PlatformKind::Plain } else { self.choose_kind(theme) };
            self.steps.push(Step { kind, top: Vec2::new(x, first.top.y - rise) });
        }
        self.steps.push(last);
    }

    fn below(&self) -> Step {
        self.steps[self.steps.len() - 1]
    }

    fn is_by_the_floor(&self, rise: Fixed) -> bool {
        self.is_opening() && rise <= self.tuning.jump_height + PLATFORM_DEPTH
    }

    fn choose_column(&mut self, rise: Fixed, last: Step, steps_to_go: i64) -> Fixed {
        let (stride, from) = (self.ramp(self.tuning.max_stride), self.below().top.x);
        if self.is_by_the_floor(rise) {
            // All on the side of the first, whose place the floor takes.
            let side = if from < FIELD.x / 2 { -1 } else { 1 };
            return FIELD.x / 2
                + Columns(self.tuning.start_clearance, Columns::whole().1 - FIELD.x / 2)
                    .pick(&mut self.random)
                    * side;
        }
        let columns = self.columns.near(from, stride).near(last.top.x, stride * steps_to_go);
        // The further of two, as a step straight overhead asks nothing of the player.
        let [a, b] = [(); 2].map(|()| columns.pick(&mut self.random));
        if (a - from).abs() < PLATFORM_SIZE.x && (b - from).abs() > (a - from).abs() {
            b
        } else {
            a
        }
    }

    fn choose_kind(&mut self, theme: Option<PlatformKind>) -> PlatformKind {
        let is_introduction =
            theme.is_some() && theme.map(ActorKind::Platform) == self.introduces();
        let is_special = match self.steps.len() {
            // A newcomer is met from a plain step.
            index @ (1 | 2) if is_introduction => index == 2,
            _ => !self.is_opening() && self.chance(self.tuning.special_step_chance),
        };
        let is_mixed = !is_introduction && self.random.chance(self.tuning.off_theme_chance);
        let kind = if is_mixed { self.pick(&SPECIAL_STEPS, ActorKind::Platform) } else { theme };
        let can_wait = !matches!(self.below().kind, PlatformKind::Puff | PlatformKind::Storm);
        let fits = |kind: &PlatformKind| match kind {
            PlatformKind::Sliding => can_wait && !self.has_whirlwind(),
            PlatformKind::Rising => can_wait && self.below().kind != PlatformKind::Rising,
            _ => self.hazards[0] != Some(HazardKind::Lightning),
        };
        kind.filter(|kind| is_special && fits(kind)).unwrap_or(PlatformKind::Plain)
    }

    /// Adds it to the top of the tower.
    pub fn build(mut self, entities: &mut Entities) {
        let (first, steps) = (entities.platforms.len(), self.steps);
        // The floor takes the place of an opening's first step.
        for step in &steps[usize::from(self.is_opening())..steps.len() - 1] {
            entities.platforms.push(self.platform(step.kind, step.top));
        }
        let pickup_step = self.place_pickup(entities);
        for (index, pair) in steps.windows(2).enumerate() {
            if !self.is_by_the_floor(steps[0].top.y - pair[0].top.y) {
                self.place_side_platform(pair[0], pair[1], first, entities);
            }
            if Some(index) != pickup_step && index > 0 && self.chance(self.tuning.star_chance) {
                self.place_star(pair[0], pair[1], entities);
            }
        }
        for (hazard, base) in self.hazards.into_iter().zip([0, (steps.len() - 2) / 2]) {
            if let Some(hazard) = hazard {
                self.place_hazard(hazard, base, entities);
            }
        }
    }

    fn platform(&mut self, kind: PlatformKind, top: Vec2) -> Platform {
        let speed = match kind {
            PlatformKind::Sliding => self.speed(self.ramp(self.tuning.sliding_speed) / 10),
            PlatformKind::Rising => self.speed(self.tuning.rising_speed),
            _ => Fixed::ZERO,
        };
        Platform::new(self.next_id.take(), kind, top, speed)
    }

    fn pickup(&mut self, kind: PickupKind, centre: Vec2, entities: &mut Entities) {
        entities.pickups.push(Pickup { id: self.next_id.take(), kind, centre });
    }

    /// Puts a pickup over a step that stays still, and gives that step's index.
    fn place_pickup(&mut self, entities: &mut Entities) -> Option<usize> {
        let is_near_a_gate = self.number < SKIES * CHUNKS_PER_SKY
            && self.number % CHUNKS_PER_SKY >= CHUNKS_PER_SKY - self.tuning.flightless_chunks;
        let pickup = match self.introduces() {
            Some(ActorKind::Pickup(pickup)) => pickup,
            Some(_) => return None,
            None => {
                let (pickup, _) = self
                    .tuning
                    .pickup_chances
                    .into_iter()
                    .find(|&(_, chance)| self.chance(chance))?;
                let is_cut_short =
                    is_near_a_gate && matches!(pickup, PickupKind::Wings | PickupKind::Trumpet);
                let fits =
                    self.allows(ActorKind::Pickup(pickup)) && !is_cut_short && !self.is_opening();
                fits.then_some(pickup)?
            }
        };
        let highest = self.random.below(self.steps.len() as u32 - 1) as usize;
        let index =
            self.steps[..=highest].iter().rposition(|step| step.kind == PlatformKind::Plain)?;
        self.pickup(pickup, self.steps[index].top - Vec2::px(0, self.tuning.pickup_lift), entities);
        Some(index)
    }

    /// Perhaps puts a platform half-way up a gap, if there is room among this chunk's own.
    fn place_side_platform(
        &mut self,
        below: Step,
        above: Step,
        first: usize,
        entities: &mut Entities,
    ) {
        let introduces = self.tuning.side_platform_chances.into_iter().find(|&(kind, _)| {
            let is_missing =
                !entities.platforms[first..].iter().any(|platform| platform.kind == kind);
            self.introduces() == Some(ActorKind::Platform(kind)) && is_missing
        });
        let spare = introduces.or_else(|| {
            self.tuning.side_platform_chances.into_iter().find(|&(_, odds)| self.chance(odds))
        });
        let Some((kind, _)) = spare.filter(|&(kind, _)| self.allows(ActorKind::Platform(kind)))
        else {
            return;
        };
        let y = px(((below.top.y + above.top.y) / 2).round());
        let x = self
            .columns
            .near(below.top.x, self.ramp(self.tuning.max_stride))
            .pick(&mut self.random);
        let platform = self.platform(kind, Vec2::new(x, y));
        let next = Platform::new(ActorId::ONLY, above.kind, above.top, Fixed::ZERO);
        if !entities.platforms[first..].iter().chain([&next]).any(|other| other.crowds(&platform)) {
            entities.platforms.push(platform);
            if kind == PlatformKind::Spring {
                for rise in self.tuning.spring_stars {
                    self.pickup(PickupKind::Star, platform.top - Vec2::px(0, rise), entities);
                }
            }
        }
    }

    /// Puts a star in a gap, a little off the straight way.
    fn place_star(&mut self, below: Step, above: Step, entities: &mut Entities) {
        let middle = (below.top + above.top) / 2;
        let x = Columns::whole().near(middle.x, PLATFORM_SIZE.x * 2).pick(&mut self.random);
        self.pickup(PickupKind::Star, Vec2::new(x, px(middle.y.round())), entities);
    }

    /// Puts a hazard half-way up the first gap that is out of reach of the step at `base`.
    fn place_hazard(&mut self, kind: HazardKind, base: usize, entities: &mut Entities) {
        let base = self.steps[base].top;
        let depth = if kind == HazardKind::Whirlwind {
            CHUNK_HEIGHT / 2
        } else {
            self.tuning.creature_height
        };
        let mut middles = self.steps.windows(2).map(|pair| (pair[0].top.y + pair[1].top.y) / 2);
        let Some(y) = middles.find(|&y| base.y - y >= depth) else { return };
        let x = match kind {
            HazardKind::Whirlwind => {
                (self.columns.1 + self.tuning.whirlwind_clearance).wrap(FIELD.x)
            }
            _ => Columns::whole().near(base.x, self.tuning.creature_offset).pick(&mut self.random),
        };
        let speed = self.speed(self.ramp(self.tuning.bat_speed) / 10);
        entities.hazards.push(Hazard::new(
            self.next_id.take(),
            kind,
            Vec2::new(x, y),
            speed,
            self.tuning,
        ));
    }
}
