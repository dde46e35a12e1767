//! Turns a chunk's plan into platforms, pickups, hazards and sunbeams.

use super::{Chunk, Columns, PathPlatform, foot, is_obstacle};
use crate::math::{Fixed, Vec2, px};
use crate::sim::ascent::entities::Entities;
use crate::sim::ascent::geometry::*;
use crate::sim::ascent::platform::Platform;
use crate::sim::ascent::tile_map::{Tile, TileMap};
use crate::sim::ascent::tuning::GateEntry;
use crate::sim::ascent::weather::{Feature, Sunbeam};
use crate::sim::{ActorId, ActorKind, FIELD, HazardKind, PickupKind, PlatformKind};

impl Chunk {
    /// Adds it to the top of the tower.
    pub fn build(mut self, entities: &mut Entities) {
        if let Some(piece) = self.piece {
            return self.build_piece(piece, entities);
        }
        let (first, path) = (entities.platforms.len(), self.path);
        // The floor takes the place of a sky's first platform, unless the angel may have flown past the gate.
        let has_floor = self.is_opening() && self.tuning.gate_entry == GateEntry::Forced;
        for platform in &path[usize::from(has_floor)..path.len() - 1] {
            self.add(ActorKind::Platform(platform.kind), platform.top, entities);
        }
        let pickup_index = self.place_pickup(entities);
        for (index, pair) in path.windows(2).enumerate() {
            if !self.is_by_the_floor(path[0].top.y - pair[0].top.y) {
                self.place_side_platform(pair[0], pair[1], first, entities);
            }
            if Some(index) != pickup_index && index > 0 && self.chance(self.tuning.star_chance) {
                self.place_star(pair[0], pair[1], entities);
            }
        }
        for (hazard, base) in self.hazards.into_iter().zip([0, (path.len() - 2) / 2]) {
            if let Some(hazard) = hazard {
                self.place_hazard(hazard, base, entities);
            }
        }
        self.place_feature(first, entities);
    }

    fn add(&mut self, kind: ActorKind, place: Vec2, entities: &mut Entities) {
        let speed = self.speed(kind);
        entities.add(Tile { kind, place }, speed, &mut self.next_id, self.tuning);
    }

    /// Puts a pickup over a platform that stays still, and gives that platform's index.
    fn place_pickup(&mut self, entities: &mut Entities) -> Option<usize> {
        let is_near_a_gate = self.number < SKIES * CHUNKS_PER_SKY
            && self.number % CHUNKS_PER_SKY >= CHUNKS_PER_SKY - self.tuning.flightless_chunks;
        let pickup = match self.introduced_kind() {
            Some(ActorKind::Pickup(pickup)) => pickup,
            Some(_) => return None,
            None => {
                let listed = self.tuning.content.pickups;
                let &(pickup, first, _) = listed.iter().find(|&&(.., odds)| self.chance(odds))?;
                let is_cut_short =
                    is_near_a_gate && matches!(pickup, PickupKind::Wings | PickupKind::Trumpet);
                let fits = first <= self.number && !is_cut_short && !self.is_opening();
                fits.then_some(pickup)?
            }
        };
        let highest = self.random.below(self.path.len() as u32 - 1) as usize;
        let index = self.path[..=highest]
            .iter()
            .rposition(|platform| platform.kind == PlatformKind::Plain)?;
        self.add(
            ActorKind::Pickup(pickup),
            self.path[index].top - Vec2::px(0, self.tuning.pickup_lift),
            entities,
        );
        Some(index)
    }

    /// Perhaps puts a platform beside the path.
    fn place_side_platform(
        &mut self,
        below: PathPlatform,
        above: PathPlatform,
        first: usize,
        entities: &mut Entities,
    ) {
        let listed = self.tuning.content.side_platforms;
        let introduced = listed.iter().find(|&&(kind, ..)| {
            let is_missing =
                !entities.platforms[first..].iter().any(|platform| platform.kind == kind);
            self.introduced_kind() == Some(ActorKind::Platform(kind)) && is_missing
        });
        let chosen = introduced.or_else(|| listed.iter().find(|&&(.., odds)| self.chance(odds)));
        if let Some(&(kind, ..)) = chosen.filter(|&&(_, first_chunk, _)| first_chunk <= self.number)
        {
            self.place_beside(kind, below, above, first, entities);
        }
    }

    /// Puts a platform half-way up a gap, if there is room among this chunk's own, from `first` on.
    fn place_beside(
        &mut self,
        kind: PlatformKind,
        below: PathPlatform,
        above: PathPlatform,
        first: usize,
        entities: &mut Entities,
    ) {
        let y = px(((below.top.y + above.top.y) / 2).round());
        let x = self
            .columns
            .near(below.top.x, self.ramp(self.tuning.max_stride))
            .pick(&mut self.random);
        let speed = self.speed(ActorKind::Platform(kind));
        let platform = Platform::new(self.next_id.take(), kind, Vec2::new(x, y), speed);
        let next = Platform::new(ActorId::ONLY, above.kind, above.top, Fixed::ZERO);
        if !entities.platforms[first..].iter().chain([&next]).any(|other| other.crowds(&platform)) {
            entities.platforms.push(platform);
            if kind == PlatformKind::Spring {
                for rise in self.tuning.spring_stars {
                    self.add(
                        ActorKind::Pickup(PickupKind::Star),
                        platform.top - Vec2::px(0, rise),
                        entities,
                    );
                }
            }
        }
    }

    /// Puts a star in a gap, a little off the straight way.
    fn place_star(&mut self, below: PathPlatform, above: PathPlatform, entities: &mut Entities) {
        let middle = (below.top + above.top) / 2;
        let x = Columns::whole().near(middle.x, PLATFORM_SIZE.x * 2).pick(&mut self.random);
        self.add(ActorKind::Pickup(PickupKind::Star), Vec2::new(x, px(middle.y.round())), entities);
    }

    /// Puts a hazard half-way up the first gap that is out of reach of the platform at `base`.
    fn place_hazard(&mut self, kind: HazardKind, base: usize, entities: &mut Entities) {
        let base = self.path[base].top;
        let depth = if is_obstacle(kind) { CHUNK_HEIGHT / 2 } else { self.tuning.creature_height };
        let mut middles = self.path.windows(2).map(|pair| (pair[0].top.y + pair[1].top.y) / 2);
        let Some(y) = middles.find(|&y| base.y - y >= depth) else { return };
        let x = match kind {
            _ if is_obstacle(kind) => {
                (self.columns.1 + self.tuning.whirlwind_clearance).wrap(FIELD.x)
            }
            _ => Columns::whole().near(base.x, self.tuning.creature_offset).pick(&mut self.random),
        };
        self.add(ActorKind::Hazard(kind), Vec2::new(x, y), entities);
    }

    /// Adds what belongs to this sky alone.
    fn place_feature(&mut self, first: usize, entities: &mut Entities) {
        let Some(weather) = &self.tuning.weather else { return };
        let path = self.path;
        match weather.feature(self.number / CHUNKS_PER_SKY) {
            Feature::Balloons => {
                for pair in path.windows(2).skip(3).step_by(4) {
                    self.place_beside(PlatformKind::Balloon, pair[0], pair[1], first, entities);
                }
            }
            Feature::Gusts => {}
            Feature::Darkness => {
                let middle = path[path.len() / 2].top;
                let x = Columns::whole().near(middle.x, PLATFORM_SIZE.x).pick(&mut self.random);
                self.add(
                    ActorKind::Pickup(PickupKind::Lantern),
                    Vec2::new(x, middle.y - ANGEL_SIZE.y),
                    entities,
                );
            }
            Feature::Sunbeams => {
                // It ends a little under a platform, so that the angel coasts up on to that.
                let top = path[path.len() - 2].top;
                let foot = top + Vec2::new(Fixed::ZERO, weather.beam_height + ANGEL_SIZE.y / 4);
                entities.sunbeams.push(Sunbeam {
                    id: self.next_id.take(),
                    foot,
                    height: weather.beam_height,
                });
            }
        }
    }

    fn build_piece(&mut self, piece: &TileMap, entities: &mut Entities) {
        let mirror = self.random_sign();
        for &Tile { kind, place: Vec2 { x, y } } in piece.tiles() {
            let place = Vec2::new(FIELD.x / 2 + (x - FIELD.x / 2) * mirror, foot(self.number) + y);
            self.add(kind, place, entities);
        }
    }
}
