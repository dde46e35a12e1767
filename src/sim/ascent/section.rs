//! The part of the tower that is in the view or just above it.

use super::angel::Angel;
use super::chunk::{self, Chunk};
use super::dive::Landing;
use super::entities::Entities;
use super::geometry::*;
use super::hazard::Hazard;
use super::pickup::Pickup;
use super::platform::Platform;
use super::tile_map::{CELL, Tile};
use super::tuning::Tuning;
use super::weather::Sunbeam;
use crate::math::{Fixed, Vec2};
use crate::sim::{
    Actor, ActorId, ActorKind, Camera, EventKind, FIELD, FLOOR_SIZE, Goal, PlatformKind, Tick,
    Tower,
};
use std::ops::Range;
use std::sync::Arc;

/// Where the part of the tower that is still to be built comes from.
#[derive(Clone, Debug)]
pub enum Supply {
    Generator {
        seed: u64,
        chunks: Range<u32>,
    },
    /// A designed tower, from this tile on. It is shared, so that a world stays cheap to clone.
    Map {
        tower: Arc<Tower>,
        next_tile: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Section {
    tuning: &'static Tuning,
    pub entities: Entities,
    /// The y that the angel stands at on the floor, if there is one.
    pub floor: Option<Fixed>,
    supply: Supply,
    next_haven: ActorId,
    /// Something that the goal needs, and that has been left behind.
    pub missed: Option<ActorKind>,
}

impl Section {
    pub fn new(tuning: &'static Tuning, supply: Supply) -> Self {
        let (entities, floor, next_haven) = Default::default();
        Self { tuning, entities, floor, supply, next_haven, missed: None }
    }

    pub fn empty(tuning: &'static Tuning) -> Self {
        Self::new(tuning, Supply::Generator { seed: 0, chunks: 0..0 })
    }

    pub fn tower(&self) -> Option<&Tower> {
        if let Supply::Map { tower, .. } = &self.supply { Some(tower) } else { None }
    }

    fn goal(&self) -> Goal {
        self.tower().map_or(Goal::Finish, |tower| tower.settings.goal)
    }

    /// Lays a floor whose picture is centred on this y.
    pub fn lay_floor(&mut self, centre: Fixed) {
        self.floor = Some(centre - FLOOR_SIZE.y / 2 + FLOOR_SINK);
    }

    /// Drops what has left the view, and builds what is about to come in.
    pub fn scroll(&mut self, camera: Camera) {
        self.entities.platforms.retain(|platform| !camera.has_passed(platform.home.y));
        let (goal, missed) = (self.goal(), &mut self.missed);
        let mut stays = |kind: ActorKind, centre: Vec2| {
            let has_passed = camera.has_passed(centre.y);
            *missed = missed.or((has_passed && goal.needs(kind)).then_some(kind));
            !has_passed
        };
        self.entities.pickups.retain(|it| stays(ActorKind::Pickup(it.kind), it.centre));
        self.entities.hazards.retain(|it| stays(ActorKind::Hazard(it.kind), it.centre));
        self.entities.sunbeams.retain(|beam| !camera.has_passed(beam.top().y));
        self.floor = self.floor.filter(|&y| !camera.has_passed(y));
        if self.build_next(camera).is_some() {
            self.scroll(camera);
        }
    }

    /// Builds the next chunk, or the next tile of a map. `None` if it isn't due yet.
    fn build_next(&mut self, camera: Camera) -> Option<()> {
        match &mut self.supply {
            Supply::Generator { seed, chunks } => {
                camera
                    .has_reached(chunk::foot(chunks.start) + self.tuning.lookahead)
                    .then_some(())?;
                Chunk::new(self.tuning, *seed, chunks.next()?).build(&mut self.entities);
            }
            Supply::Map { tower, next_tile } => {
                let Tile { kind, place } = *tower.map.tiles().get(*next_tile)?;
                // The floor is one row under the last.
                let place = place + Vec2::new(Fixed::ZERO, FLOOR_ROW - CELL.y);
                let is_due = camera.has_reached(place.y + self.tuning.warning_distance);
                (is_due && self.entities.has_room_for(kind)).then_some(())?;
                // Whatever moves sets off towards the middle, so that a designer can foresee it.
                let speed = self.tuning.speed_of(kind, Fixed::ratio(1, 2)).unwrap_or_default();
                let speed = if place.x > FIELD.x / 2 { -speed } else { speed };
                *next_tile += 1;
                let id = &mut ActorId(*next_tile as u32);
                self.entities.add(Tile { kind, place }, speed, id, self.tuning);
            }
        }
        Some(())
    }

    pub fn advance(&mut self, angel: &Angel, tick: &mut Tick) {
        let Entities { platforms, hazards, .. } = &mut self.entities;
        platforms.iter_mut().for_each(|platform| platform.advance(angel, self.tuning, tick));
        hazards.retain(|hazard| {
            hazard.advance(angel, self.tuning, tick);
            !hazard.is_spent(self.tuning)
        });
    }

    /// The first thing in view that the angel's feet have come down on, if it gives a bounce.
    pub fn land(&mut self, angel: &Angel, tick: &mut Tick) -> Option<Landing> {
        let bottom = tick.camera.bottom();
        while let Some(platform) = (self.entities.platforms.iter_mut())
            .filter(|platform| platform.catches(angel, self.tuning) && platform.top.y < bottom)
            .min_by_key(|platform| platform.top.y)
        {
            if let Some(landing) = platform.land(angel, self.tuning, tick) {
                return Some(landing);
            }
        }
        let y = self.floor.filter(|&y| y < angel.feet().y && y - FLOOR_SINK < bottom)?;
        tick.report(EventKind::BouncedOffFloor, Vec2::new(angel.feet().x, y));
        Some(Landing { y, height: self.tuning.jump_height, feeds_chain: false })
    }

    /// Whether a dive from here would land on something higher than `y`.
    pub fn has_something_under(&self, angel: &Angel, y: Fixed) -> bool {
        let is_under = |platform: &Platform| {
            (angel.feet().y..y).contains(&platform.top.y)
                && platform.is_in_line_with(angel, self.tuning)
        };
        self.entities.platforms.iter().any(is_under)
            || self.entities.hazards.iter().any(|hazard| hazard.is_under(angel))
    }

    /// Turns the platforms with these ids into another kind.
    pub fn replace_platforms(&mut self, ids: &[ActorId], kind: PlatformKind) {
        let speed = self.tuning.speed_of(ActorKind::Platform(kind), Fixed::ONE).unwrap_or_default();
        for platform in self.entities.platforms.iter_mut().filter(|it| ids.contains(&it.id)) {
            *platform = Platform::new(platform.id, kind, platform.home, speed);
        }
    }

    /// Removes every hazard in the view. A designed tower keeps them, or a fall would be a way past.
    pub fn clear_hazards(&mut self, tick: &mut Tick) {
        if self.tower().is_some() {
            return;
        }
        self.entities.hazards.retain(|hazard| {
            let is_in_view = tick.camera.shows(hazard.centre.y);
            if is_in_view {
                tick.report(EventKind::Destroyed(hazard.kind), hazard.centre);
            }
            !is_in_view
        });
    }

    /// Puts the safe cloud at the best of `places`, and returns that place.
    ///
    /// The best has room, and nothing overhead that would carry an idle angel off it.
    pub fn lay_haven(&mut self, places: [Vec2; 5]) -> Vec2 {
        self.entities.platforms.retain(|platform| platform.kind != PlatformKind::Haven);
        self.entities.platforms.iter_mut().for_each(Platform::restore);
        let id = self.next_haven.take();
        let drawbacks = |haven: &Platform| {
            let overhangs = |platform: &&Platform| {
                let apart = haven.top - platform.top;
                (Fixed::ZERO..self.tuning.jump_height).contains(&apart.y)
                    && apart.x.abs() <= PLATFORM_SIZE.x / 2 + self.tuning.foot_reach
            };
            let is_crowded = self.entities.platforms.iter().any(|platform| platform.crowds(haven));
            (is_crowded, self.entities.platforms.iter().filter(overhangs).count())
        };
        let havens = places.map(|top| Platform::new(id, PlatformKind::Haven, top, Fixed::ZERO));
        let haven = havens.into_iter().min_by_key(drawbacks).unwrap_or(havens[0]);
        self.entities.platforms.push(haven);
        haven.top
    }

    /// What is in the view or near it, in the tower, from back to front.
    pub fn actors(&self, camera: Camera) -> impl Iterator<Item = Actor> {
        let floor = self.floor.map(|y| {
            let centre = Vec2::new(FIELD.x / 2, y - FLOOR_SINK + FLOOR_SIZE.y / 2);
            Actor::only(ActorKind::Floor, centre, FLOOR_SIZE)
        });
        let Entities { platforms, pickups, hazards, sunbeams } = &self.entities;
        let shows = move |place: Vec2| camera.shows(place.y);
        (sunbeams.iter().filter(move |it| camera.has_reached(it.foot.y)).map(Sunbeam::actor))
            .chain(platforms.iter().filter_map(Platform::arch).filter(move |it| shows(it.centre)))
            .chain(floor)
            .chain(platforms.iter().filter(move |it| shows(it.top)).filter_map(Platform::actor))
            .chain(pickups.iter().filter(move |it| shows(it.centre)).map(Pickup::actor))
            .chain(hazards.iter().filter(move |it| shows(it.centre)).map(Hazard::actor))
            .chain(hazards.iter().filter_map(move |it| it.sign(camera, self.tuning)))
    }
}
