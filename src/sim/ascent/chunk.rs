//! The generator. A chunk is a pure function of the seed and its number.
//!
//! Each has a way up by construction: a flight of steps from a plain one at its foot to the plain
//! one at the foot of the next, in which
//!
//! - no step is higher than 85% of a jump over the last, or further aside than a jump can carry;
//! - a step that moves follows one that lasts, where the angel can wait for it;
//! - a step that vanishes is there when first reached, and gathers again afterwards;
//! - a creature can be shot from a plain step that is out of its reach;
//! - the steps keep clear of a whirlwind, and last where lightning may have to be waited out.

use super::hazard::Hazard;
use super::pickup::Pickup;
use super::platform::Platform;
use super::tower::Tower;
use super::tuning::*;
use crate::math::{Fixed, Random, Vec2, px};
use crate::sim::{ActorId, ActorKind, FIELD, FixedVec, HazardKind, PickupKind, PlatformKind};

/// More ids than a chunk has things.
const IDS: u32 = 128;
const TRICKY_STEPS: [PlatformKind; 4] =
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
struct Lane(Fixed, Fixed);

impl Lane {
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
    number: u32,
    random: Random,
    /// From 0 at the foot of the tower to 1 at Heaven.
    hardness: Fixed,
    next_id: ActorId,
    lane: Lane,
    /// In its lower half and its upper half.
    hazards: [Option<HazardKind>; 2],
    /// The way up. The last step belongs to the next chunk.
    pub steps: FixedVec<Step, 16>,
}

impl Chunk {
    pub fn new(seed: u64, number: u32) -> Self {
        let start = |number: u32| {
            let mut random = Random::stream(seed, number.into());
            let top = Vec2::new(Lane::whole().pick(&mut random), foot(number));
            (random, Step { kind: PlatformKind::Plain, top })
        };
        let ((random, first), (_, last)) = (start(number), start(number + 1));
        let to_heaven = SKIES * CHUNKS_A_SKY;
        let mut chunk = Self {
            number,
            random,
            hardness: Fixed::ratio(number.min(to_heaven).into(), to_heaven.into()),
            // Zero is for what the angel wears.
            next_id: ActorId(number.wrapping_mul(IDS) + 1),
            lane: Lane::whole(),
            hazards: [None; 2],
            steps: FixedVec::default(),
        };
        chunk.choose_hazards();
        chunk.lay_steps(first, last);
        chunk
    }

    /// Whether it stands on the floor of a sky.
    fn is_opening(&self) -> bool {
        self.number.is_multiple_of(CHUNKS_A_SKY) && self.number <= SKIES * CHUNKS_A_SKY
    }

    fn debut(&self) -> Option<ActorKind> {
        FIRST_CHUNKS.iter().find(|(number, _)| *number == self.number).map(|&(_, kind)| kind)
    }

    fn allows(&self, kind: ActorKind) -> bool {
        !FIRST_CHUNKS.iter().any(|&(number, later)| later == kind && number > self.number)
    }

    fn ramp(&self, Ramp(easy, hard): Ramp) -> Fixed {
        px(easy).lerp(px(hard), self.hardness)
    }

    fn chance(&mut self, percent: Ramp) -> bool {
        let percent = self.ramp(percent).round().max(0);
        self.random.chance(percent as u32)
    }

    /// One of those that have made their debut.
    fn pick<T: Copy>(&mut self, among: &[T], kind: fn(T) -> ActorKind) -> Option<T> {
        let count = among.iter().filter(|&&thing| self.allows(kind(thing))).count();
        let index = self.random.below(count as u32) as usize;
        among.iter().copied().filter(|&thing| self.allows(kind(thing))).nth(index)
    }

    fn either_way(&mut self) -> i64 {
        if self.random.chance(50) { 1 } else { -1 }
    }

    /// About this speed, either way.
    fn pace(&mut self, speed: Fixed) -> Fixed {
        self.random.between(speed - speed / 5, speed + speed / 5) * self.either_way()
    }

    fn choose_hazards(&mut self) {
        match self.debut() {
            Some(ActorKind::Hazard(hazard)) => self.hazards[0] = Some(hazard),
            None if !self.is_opening() => {
                let [lower, upper] = HAZARD_CHANCES.map(|chance| self.chance(chance));
                let may_thunder = self.number % LIGHTNING_SPACING == 1;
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
            // The lane is as far from the whirlwind across the seam.
            let width = FIELD.x - WHIRLWIND_BERTH * 2;
            let aside = WHIRLWIND_BERTH / 2 * self.either_way();
            let left = WHIRLWIND_BERTH + aside;
            self.lane = Lane(left, left + width);
        }
    }

    fn has_whirlwind(&self) -> bool {
        self.hazards[0] == Some(HazardKind::Whirlwind)
    }

    fn lay_steps(&mut self, first: Step, last: Step) {
        // Gaps widen fastest at first, as the narrow ones are only there to learn on.
        let mean_gap = px(GAP.0).lerp(px(GAP.1), (self.hardness + self.hardness.sqrt()) / 2);
        let count = (CHUNK_HEIGHT / mean_gap).round().max(FEWEST_STEPS);
        let jitter = CHUNK_HEIGHT / count * GAP_JITTER / 100;
        let theme = match self.debut() {
            Some(ActorKind::Platform(kind)) if TRICKY_STEPS.contains(&kind) => Some(kind),
            _ => self.pick(&TRICKY_STEPS, ActorKind::Platform),
        };
        self.steps.push(first);
        for index in 1..count {
            let rise =
                px((CHUNK_HEIGHT * index / count + self.random.between(-jitter, jitter)).round());
            let x = self.choose_column(rise, last, count - index);
            let is_perch = index == (count - 1) / 2 && self.hazards[1].is_some();
            let kind = if is_perch { PlatformKind::Plain } else { self.choose_kind(theme) };
            self.steps.push(Step { kind, top: Vec2::new(x, first.top.y - rise) });
        }
        self.steps.push(last);
    }

    fn below(&self) -> Step {
        self.steps[self.steps.len() - 1]
    }

    fn is_by_the_floor(&self, rise: Fixed) -> bool {
        self.is_opening() && rise <= JUMP_HEIGHT + PLATFORM_DEPTH
    }

    fn choose_column(&mut self, rise: Fixed, last: Step, steps_to_go: i64) -> Fixed {
        let (stride, from) = (self.ramp(STRIDE), self.below().top.x);
        if self.is_by_the_floor(rise) {
            // All on the side of the first, whose place the floor takes.
            let side = if from < FIELD.x / 2 { -1 } else { 1 };
            return FIELD.x / 2
                + Lane(AISLE, Lane::whole().1 - FIELD.x / 2).pick(&mut self.random) * side;
        }
        let lane = self.lane.near(from, stride).near(last.top.x, stride * steps_to_go);
        // The further of two, as a step straight overhead asks nothing of the player.
        let [a, b] = [(); 2].map(|()| lane.pick(&mut self.random));
        if (a - from).abs() < PLATFORM_SIZE.x && (b - from).abs() > (a - from).abs() {
            b
        } else {
            a
        }
    }

    fn choose_kind(&mut self, theme: Option<PlatformKind>) -> PlatformKind {
        let is_debut = theme.is_some() && theme.map(ActorKind::Platform) == self.debut();
        let is_tricky = match self.steps.len() {
            // A newcomer is met from a plain step.
            index @ (1 | 2) if is_debut => index == 2,
            _ => !self.is_opening() && self.chance(TRICKY_CHANCE),
        };
        let is_mixed = !is_debut && self.random.chance(MIXING_CHANCE);
        let kind = if is_mixed { self.pick(&TRICKY_STEPS, ActorKind::Platform) } else { theme };
        let can_wait = !matches!(self.below().kind, PlatformKind::Puff | PlatformKind::Storm);
        let fits = |kind: &PlatformKind| match kind {
            PlatformKind::Sliding => can_wait && !self.has_whirlwind(),
            PlatformKind::Rising => can_wait && self.below().kind != PlatformKind::Rising,
            _ => self.hazards[0] != Some(HazardKind::Lightning),
        };
        kind.filter(|kind| is_tricky && fits(kind)).unwrap_or(PlatformKind::Plain)
    }

    /// Adds it to the top of a tower.
    pub fn build(mut self, tower: &mut Tower) {
        let (first, steps) = (tower.platforms.len(), self.steps);
        // The floor takes the place of an opening's first step.
        for step in &steps[usize::from(self.is_opening())..steps.len() - 1] {
            tower.platforms.push(self.platform(step.kind, step.top));
        }
        let pickup_step = self.place_pickup(tower);
        for (index, pair) in steps.windows(2).enumerate() {
            if !self.is_by_the_floor(steps[0].top.y - pair[0].top.y) {
                self.place_spare(pair[0], pair[1], first, tower);
            }
            if Some(index) != pickup_step && index > 0 && self.chance(STAR_CHANCE) {
                self.place_star(pair[0], pair[1], tower);
            }
        }
        for (hazard, perch) in self.hazards.into_iter().zip([0, (steps.len() - 2) / 2]) {
            if let Some(hazard) = hazard {
                self.place_hazard(hazard, perch, tower);
            }
        }
    }

    fn platform(&mut self, kind: PlatformKind, top: Vec2) -> Platform {
        let pace = match kind {
            PlatformKind::Sliding => self.pace(self.ramp(SLIDING_SPEED) / 10),
            PlatformKind::Rising => self.pace(RISING_PACE),
            _ => Fixed::ZERO,
        };
        Platform::new(self.next_id.take(), kind, top, pace)
    }

    fn pickup(&mut self, kind: PickupKind, centre: Vec2, tower: &mut Tower) {
        tower.pickups.push(Pickup { id: self.next_id.take(), kind, centre });
    }

    /// Puts a pickup over a step that stays still, and gives that step's index.
    fn place_pickup(&mut self, tower: &mut Tower) -> Option<usize> {
        let is_near_a_gate = self.number < SKIES * CHUNKS_A_SKY
            && self.number % CHUNKS_A_SKY >= CHUNKS_A_SKY - GROUNDED_CHUNKS;
        let pickup = match self.debut() {
            Some(ActorKind::Pickup(pickup)) => pickup,
            Some(_) => return None,
            None => {
                let (pickup, _) =
                    PICKUP_CHANCES.into_iter().find(|&(_, chance)| self.chance(chance))?;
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
        self.pickup(pickup, self.steps[index].top - Vec2::px(0, PICKUP_LIFT), tower);
        Some(index)
    }

    /// Perhaps puts a platform half-way up a gap, if there is room among this chunk's own.
    fn place_spare(&mut self, below: Step, above: Step, first: usize, tower: &mut Tower) {
        let debut = SPARE_CHANCES.into_iter().find(|&(kind, _)| {
            let is_missing = !tower.platforms[first..].iter().any(|platform| platform.kind == kind);
            self.debut() == Some(ActorKind::Platform(kind)) && is_missing
        });
        let spare =
            debut.or_else(|| SPARE_CHANCES.into_iter().find(|&(_, odds)| self.chance(odds)));
        let Some((kind, _)) = spare.filter(|&(kind, _)| self.allows(ActorKind::Platform(kind)))
        else {
            return;
        };
        let y = px(((below.top.y + above.top.y) / 2).round());
        let x = self.lane.near(below.top.x, self.ramp(STRIDE)).pick(&mut self.random);
        let platform = self.platform(kind, Vec2::new(x, y));
        let next = Platform::new(ActorId::ONLY, above.kind, above.top, Fixed::ZERO);
        if !tower.platforms[first..].iter().chain([&next]).any(|other| other.crowds(&platform)) {
            tower.platforms.push(platform);
            if kind == PlatformKind::Spring {
                for rise in SPRING_STARS {
                    self.pickup(PickupKind::Star, platform.top - Vec2::px(0, rise), tower);
                }
            }
        }
    }

    /// Puts a star in a gap, a little off the straight way.
    fn place_star(&mut self, below: Step, above: Step, tower: &mut Tower) {
        let middle = (below.top + above.top) / 2;
        let x = Lane::whole().near(middle.x, PLATFORM_SIZE.x * 2).pick(&mut self.random);
        self.pickup(PickupKind::Star, Vec2::new(x, px(middle.y.round())), tower);
    }

    /// Puts a hazard half-way up the first gap that is out of reach of the step at `perch`.
    fn place_hazard(&mut self, kind: HazardKind, perch: usize, tower: &mut Tower) {
        let perch = self.steps[perch].top;
        let depth = if kind == HazardKind::Whirlwind { CHUNK_HEIGHT / 2 } else { PERCH_DEPTH };
        let mut middles = self.steps.windows(2).map(|pair| (pair[0].top.y + pair[1].top.y) / 2);
        let Some(y) = middles.find(|&y| perch.y - y >= depth) else { return };
        let x = match kind {
            HazardKind::Whirlwind => (self.lane.1 + WHIRLWIND_BERTH).wrap(FIELD.x),
            _ => Lane::whole().near(perch.x, PERCH_OFFSET).pick(&mut self.random),
        };
        let pace = self.pace(self.ramp(BAT_SPEED) / 10);
        tower.hazards.push(Hazard::new(self.next_id.take(), kind, Vec2::new(x, y), pace));
    }
}
