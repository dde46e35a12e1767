//! The part of the tower that is in the view or just above it.

use super::angel::Angel;
use super::camera::Camera;
use super::chunk::{self, Chunk};
use super::hazard::Hazard;
use super::pickup::Pickup;
use super::platform::Platform;
use super::tick::Tick;
use super::tuning::*;
use crate::math::{Fixed, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, EventKind, FIELD, FLOOR_SIZE, FixedVec, PlatformKind};
use std::ops::Range;

/// How far into the floor's picture the angel stands.
const FLOOR_SINK: Fixed = px(6);

/// At most three chunks are held at once, and only a little of the lowest.
#[derive(Clone, Debug, Default)]
pub struct Tower {
    pub platforms: FixedVec<Platform, 64>,
    pub pickups: FixedVec<Pickup, 64>,
    pub hazards: FixedVec<Hazard, 8>,
    /// The y that the angel stands at on the floor, if there is one.
    pub floor: Option<Fixed>,
    seed: u64,
    /// The chunks that are still to be built.
    unbuilt: Range<u32>,
    next_haven: ActorId,
}

impl Tower {
    pub fn new(seed: u64, chunks: Range<u32>) -> Self {
        Self { seed, unbuilt: chunks, ..Self::default() }
    }

    /// Lays a floor whose picture is centred on this y.
    pub fn lay_floor(&mut self, centre: Fixed) {
        self.floor = Some(centre - FLOOR_SIZE.y / 2 + FLOOR_SINK);
    }

    /// Drops what has left the view, and builds what is about to come in.
    pub fn scroll(&mut self, camera: Camera) {
        self.platforms.retain(|platform| !camera.has_passed(platform.home.y));
        self.pickups.retain(|pickup| !camera.has_passed(pickup.centre.y));
        self.hazards.retain(|hazard| !camera.has_passed(hazard.centre.y));
        self.floor = self.floor.filter(|&y| !camera.has_passed(y));
        if !self.unbuilt.is_empty() && camera.has_reached(chunk::foot(self.unbuilt.start)) {
            Chunk::new(self.seed, self.unbuilt.start).build(self);
            self.unbuilt.start += 1;
            self.scroll(camera);
        }
    }

    pub fn advance(&mut self, angel: &Angel, tick: &mut Tick) {
        self.platforms.iter_mut().for_each(|platform| platform.advance(angel, tick));
        self.hazards.retain(|hazard| {
            hazard.advance(angel, tick);
            !hazard.is_spent()
        });
    }

    /// Bounces the angel off the first thing in view that its feet have come down on.
    pub fn catch(&mut self, angel: &mut Angel, tick: &mut Tick) {
        let bottom = tick.camera.bottom();
        while let Some(platform) = (self.platforms.iter_mut())
            .filter(|platform| platform.catches(angel) && platform.top.y < bottom)
            .min_by_key(|platform| platform.top.y)
        {
            if let Some(height) = platform.bear(angel.feet(), tick) {
                return angel.bounce(platform.top.y, height);
            }
        }
        if let Some(floor) = self.floor.filter(|&y| y < angel.feet().y && y - FLOOR_SINK < bottom) {
            angel.bounce(floor, JUMP_HEIGHT);
            tick.report(EventKind::BouncedOffFloor, angel.feet());
        }
    }

    /// Blows away every hazard in the view.
    pub fn calm(&mut self, tick: &mut Tick) {
        self.hazards.retain(|hazard| {
            let is_in_view = tick.camera.shows(hazard.centre.y);
            if is_in_view {
                tick.report(EventKind::Destroyed(hazard.kind), hazard.centre);
            }
            !is_in_view
        });
    }

    /// Lays the safe cloud at the first of the best `places` for the middle of its top, and gives that.
    ///
    /// The best has room, and nothing overhead that would carry an idle angel off it.
    pub fn lay_haven(&mut self, places: [Vec2; 5]) -> Vec2 {
        self.platforms.retain(|platform| platform.kind != PlatformKind::Haven);
        self.platforms.iter_mut().for_each(Platform::restore);
        let id = self.next_haven.take();
        let drawbacks = |haven: &Platform| {
            let overhangs = |platform: &&Platform| {
                let apart = haven.top - platform.top;
                (Fixed::ZERO..JUMP_HEIGHT).contains(&apart.y)
                    && apart.x.abs() <= PLATFORM_SIZE.x / 2 + FOOT_REACH
            };
            let is_crowded = self.platforms.iter().any(|platform| platform.crowds(haven));
            (is_crowded, self.platforms.iter().filter(overhangs).count())
        };
        let havens = places.map(|top| Platform::new(id, PlatformKind::Haven, top, Fixed::ZERO));
        let haven = havens.into_iter().min_by_key(drawbacks).unwrap_or(havens[0]);
        self.platforms.push(haven);
        haven.top
    }

    /// What is in the view or near it, in the tower, from back to front.
    pub fn actors(&self, camera: Camera) -> impl Iterator<Item = Actor> {
        let floor = self.floor.map(|y| {
            let centre = Vec2::new(FIELD.x / 2, y - FLOOR_SINK + FLOOR_SIZE.y / 2);
            Actor::new(ActorId::ONLY, ActorKind::Floor, centre, FLOOR_SIZE)
        });
        let platforms = self.platforms.iter().filter(move |platform| camera.shows(platform.top.y));
        let pickups = self.pickups.iter().filter(move |pickup| camera.shows(pickup.centre.y));
        let hazards = self.hazards.iter().filter(move |hazard| camera.shows(hazard.centre.y));
        (floor.into_iter())
            .chain(platforms.filter_map(Platform::actor))
            .chain(pickups.map(Pickup::actor))
            .chain(hazards.map(Hazard::actor))
            .chain(self.hazards.iter().filter_map(move |hazard| hazard.sign(camera)))
    }
}
