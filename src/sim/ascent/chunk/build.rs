//! Turns a chunk's plan into platforms, pickups, hazards and sunbeams.

use super::{Chunk, Columns, PathPlatform, TO_HEAVEN, foot, is_obstacle, spacing};
use crate::math::{Fixed, Vec2, px};
use crate::sim::ascent::entities::Entities;
use crate::sim::ascent::geometry::*;
use crate::sim::ascent::platform::Platform;
use crate::sim::ascent::tile_map::{Tile, TileMap};
use crate::sim::ascent::tuning::{GateEntry, Overlaps};
use crate::sim::ascent::weather::{Feature, Sunbeam};
use crate::sim::{ActorId, ActorKind, Attack, FIELD, HazardKind, PickupKind, PlatformKind};

/// How far a fork's gem is to the side of the path.
const FORK_DISTANCE: Fixed = px(130);

impl Chunk {
    /// Adds it to the top of the tower.
    pub fn build(mut self, entities: &mut Entities) {
        match self.piece {
            Some(piece) => self.build_piece(piece, entities),
            None => self.build_path(entities),
        }
        if self.tuning.overlaps == Overlaps::Avoided {
            spacing::separate(entities, foot(self.number));
        }
    }

    fn build_path(&mut self, entities: &mut Entities) {
        let (first, path) = (entities.platforms.len(), self.path);
        // The floor takes the place of a sky's first platform, unless the angel may have flown past the gate.
        let has_floor = self.is_opening() && self.tuning.gate_entry == GateEntry::Forced;
        for platform in &path[usize::from(has_floor)..path.len() - 1] {
            self.add(ActorKind::Platform(platform.kind), platform.top, entities);
        }
        let pickup_index = self.place_pickup(entities);
        for (index, pair) in path.windows(2).enumerate() {
            if !self.is_by_the_floor(path[0].top.y - pair[0].top.y)
                && let Some(kind) = self.choose_side_platform(&entities.platforms[first..])
            {
                self.place_beside(kind, pair, first, entities);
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
        self.place_fork(first, entities);
        self.place_feature(first, entities);
    }

    fn add(&mut self, kind: ActorKind, place: Vec2, entities: &mut Entities) {
        let is_withheld = kind == ActorKind::Pickup(PickupKind::Life)
            && self.number >= TO_HEAVEN
            && self.tuning.beyond.is_some();
        let kind = if is_withheld { ActorKind::Pickup(PickupKind::Star) } else { kind };
        let speed = self.speed(kind);
        entities.add(Tile { kind, place }, speed, &mut self.next_id, self.tuning);
    }

    /// Adds a pickup `lift` pixels above a place.
    fn add_pickup(&mut self, kind: PickupKind, over: Vec2, lift: i64, entities: &mut Entities) {
        self.add(ActorKind::Pickup(kind), over - Vec2::px(0, lift), entities);
    }

    /// Puts a pickup over a platform that stays still, and gives that platform's index.
    fn place_pickup(&mut self, entities: &mut Entities) -> Option<usize> {
        let is_near_a_gate = self.number < TO_HEAVEN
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
        self.add_pickup(pickup, self.path[index].top, self.tuning.pickup_lift, entities);
        Some(index)
    }

    /// The kind of platform to put beside the path, if any. `built` is this chunk's platforms so far.
    fn choose_side_platform(&mut self, built: &[Platform]) -> Option<PlatformKind> {
        let listed = self.tuning.content.side_platforms;
        let introduced = listed.iter().find(|&&(kind, ..)| {
            let is_missing = !built.iter().any(|platform| platform.kind == kind);
            self.introduced_kind() == Some(ActorKind::Platform(kind)) && is_missing
        });
        let chosen = introduced.or_else(|| listed.iter().find(|&&(.., odds)| self.chance(odds)));
        chosen.and_then(|&(kind, first_chunk, _)| (first_chunk <= self.number).then_some(kind))
    }

    /// Puts a platform half-way up a gap, if there is room among this chunk's own, from `first` on.
    fn place_beside(
        &mut self,
        kind: PlatformKind,
        gap: &[PathPlatform],
        first: usize,
        entities: &mut Entities,
    ) {
        let (below, above) = (gap[0], gap[1]);
        let y = px(((below.top.y + above.top.y) / 2).round());
        let stride = self.ramp(self.tuning.max_stride);
        let x = self.columns.near(below.top.x, stride).pick(&mut self.random);
        let speed = self.speed(ActorKind::Platform(kind));
        let platform = Platform::new(self.next_id.take(), kind, Vec2::new(x, y), speed);
        let next = Platform::new(ActorId::ONLY, above.kind, above.top, Fixed::ZERO);
        if !entities.platforms[first..].iter().chain([&next]).any(|other| other.crowds(&platform)) {
            entities.platforms.push(platform);
            if kind == PlatformKind::Spring {
                for rise in self.tuning.spring_stars {
                    self.add_pickup(PickupKind::Star, platform.top, rise, entities);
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

    /// Puts a hazard over the path's platform at index `base`, too high for a plain bounce from there to
    /// touch it, and half-way between two platforms.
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
        // A creature that hurts any landing mustn't sit on the path's platform, which it would close.
        let under = self.path.iter().rfind(|platform| platform.top.y > y).map_or(x, |it| it.top.x);
        let closes_the_path = kind.is_creature()
            && !kind.is_beaten_by(Attack::Stomp)
            && (x - under).abs() < PLATFORM_SIZE.x;
        let inward = if under < FIELD.x / 2 { 1 } else { -1 };
        let x = if closes_the_path { under + PLATFORM_SIZE.x * inward } else { x };
        self.add(ActorKind::Hazard(kind), Vec2::new(x, y), entities);
    }

    /// Perhaps puts a gem over a puff, across the field from the path. The puff lasts one bounce,
    /// so whoever goes for the gem has to get straight back.
    fn place_fork(&mut self, first: usize, entities: &mut Entities) {
        let is_allowed = !self.is_opening() && !self.has_obstacle();
        if !self.tuning.fork_chance.is_some_and(|chance| is_allowed && self.chance(chance)) {
            return;
        }
        let gap = 1 + self.random.below(self.path.len() as u32 - 3) as usize;
        let middle = (self.path[gap].top + self.path[gap + 1].top) / 2;
        let aside = FORK_DISTANCE * if middle.x < FIELD.x / 2 { 1 } else { -1 };
        let top = Vec2::new(px((middle.x + aside).round()), px(middle.y.round()));
        let puff = Platform::new(self.next_id.take(), PlatformKind::Puff, top, Fixed::ZERO);
        if !entities.platforms[first..].iter().any(|other| other.crowds(&puff)) {
            entities.platforms.push(puff);
        }
        self.add_pickup(PickupKind::Gem, top, 40, entities);
    }

    /// Adds what belongs to this sky alone.
    fn place_feature(&mut self, first: usize, entities: &mut Entities) {
        let Some(weather) = &self.tuning.weather else { return };
        let path = self.path;
        match weather.feature(self.number / CHUNKS_PER_SKY) {
            Feature::Balloons => {
                for pair in path.windows(2).skip(3).step_by(4) {
                    self.place_beside(PlatformKind::Balloon, pair, first, entities);
                }
            }
            Feature::Calm | Feature::Gusts => {}
            Feature::Darkness => {
                let middle = path[path.len() / 2].top;
                let x = Columns::whole().near(middle.x, PLATFORM_SIZE.x).pick(&mut self.random);
                let over = Vec2::new(x, middle.y);
                self.add_pickup(PickupKind::Lantern, over, ANGEL_SIZE.y.floor(), entities);
            }
            Feature::Sunbeams => {
                // It ends a little under a platform, so that the angel coasts up on to that.
                let top = path[path.len() - 2].top;
                let height = weather.beam_height;
                let foot = top + Vec2::new(Fixed::ZERO, height + ANGEL_SIZE.y / 4);
                entities.sunbeams.push(Sunbeam { id: self.next_id.take(), foot, height });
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
