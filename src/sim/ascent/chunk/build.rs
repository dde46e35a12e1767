//! Turns a chunk's plan into platforms, pickups, hazards and sunbeams.

use super::{Chunk, Columns, Step, foot};
use crate::math::{Fixed, Vec2, px};
use crate::sim::ascent::entities::Entities;
use crate::sim::ascent::geometry::*;
use crate::sim::ascent::hazard::Hazard;
use crate::sim::ascent::pickup::Pickup;
use crate::sim::ascent::platform::Platform;
use crate::sim::ascent::set_piece::{CELL, SetPiece};
use crate::sim::ascent::weather::{Feature, Sunbeam};
use crate::sim::{ActorId, ActorKind, FIELD, HazardKind, PickupKind, PlatformKind};

impl Chunk {
    /// Adds it to the top of the tower.
    pub fn build(mut self, entities: &mut Entities) {
        if let Some(piece) = self.piece {
            return self.build_piece(piece, entities);
        }
        let (first, steps) = (entities.platforms.len(), self.steps);
        // The floor takes the place of a sky's first step, unless the angel may have flown past the gate.
        let has_floor = self.is_opening() && self.tuning.blessings.is_none();
        for step in &steps[usize::from(has_floor)..steps.len() - 1] {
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
        self.place_feature(first, entities);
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
        let pickup = match self.introduced_kind() {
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

    /// Perhaps puts a platform beside the way up.
    fn place_side_platform(
        &mut self,
        below: Step,
        above: Step,
        first: usize,
        entities: &mut Entities,
    ) {
        let introduced = self.tuning.side_platform_chances.into_iter().find(|&(kind, _)| {
            let is_missing =
                !entities.platforms[first..].iter().any(|platform| platform.kind == kind);
            self.introduced_kind() == Some(ActorKind::Platform(kind)) && is_missing
        });
        let chosen = introduced.or_else(|| {
            self.tuning.side_platform_chances.into_iter().find(|&(_, odds)| self.chance(odds))
        });
        if let Some((kind, _)) = chosen.filter(|&(kind, _)| self.allows(ActorKind::Platform(kind)))
        {
            self.place_beside(kind, below, above, first, entities);
        }
    }

    /// Puts a platform half-way up a gap, if there is room among this chunk's own, from `first` on.
    fn place_beside(
        &mut self,
        kind: PlatformKind,
        below: Step,
        above: Step,
        first: usize,
        entities: &mut Entities,
    ) {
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
        self.hazard(kind, Vec2::new(x, y), entities);
    }

    fn hazard(&mut self, kind: HazardKind, centre: Vec2, entities: &mut Entities) {
        let speed = self.speed(self.ramp(self.tuning.bat_speed) / 10);
        entities.hazards.push(Hazard::new(self.next_id.take(), kind, centre, speed, self.tuning));
    }

    /// Adds what belongs to this sky alone.
    fn place_feature(&mut self, first: usize, entities: &mut Entities) {
        let Some(weather) = &self.tuning.weather else { return };
        let steps = self.steps;
        match weather.feature(self.number / CHUNKS_PER_SKY) {
            Feature::Balloons => {
                for pair in steps.windows(2).skip(3).step_by(4) {
                    self.place_beside(PlatformKind::Balloon, pair[0], pair[1], first, entities);
                }
            }
            Feature::Gusts => {}
            Feature::Darkness => {
                let middle = steps[steps.len() / 2].top;
                let x = Columns::whole().near(middle.x, PLATFORM_SIZE.x).pick(&mut self.random);
                self.pickup(PickupKind::Lantern, Vec2::new(x, middle.y - ANGEL_SIZE.y), entities);
            }
            Feature::Sunbeams => {
                // It ends a little under a step, so that the angel coasts up on to that.
                let top = steps[steps.len() - 2].top;
                let foot = top + Vec2::new(Fixed::ZERO, weather.beam_height + ANGEL_SIZE.y / 4);
                entities.sunbeams.push(Sunbeam {
                    id: self.next_id.take(),
                    foot,
                    height: weather.beam_height,
                });
            }
        }
    }

    fn build_piece(&mut self, piece: SetPiece, entities: &mut Entities) {
        let mirror = self.random_sign();
        for (kind, Vec2 { x, y }) in piece.things() {
            let place = Vec2::new(FIELD.x / 2 + (x - FIELD.x / 2) * mirror, foot(self.number) + y);
            match kind {
                ActorKind::Platform(kind) => entities.platforms.push(self.platform(kind, place)),
                ActorKind::Pickup(kind) => self.pickup(kind, place, entities),
                ActorKind::Hazard(kind) => self.hazard(kind, place, entities),
                _ => {
                    let ends_here = |beam: &&mut Sunbeam| {
                        beam.foot - Vec2::new(Fixed::ZERO, beam.height) == place
                    };
                    match entities.sunbeams.iter_mut().find(ends_here) {
                        Some(beam) => beam.height += CELL.y,
                        None => entities.sunbeams.push(Sunbeam {
                            id: self.next_id.take(),
                            foot: place,
                            height: CELL.y,
                        }),
                    }
                }
            }
        }
    }
}
