//! The part of the tower that is in the view or just above it.

use super::angel::Angel;
use super::camera::Camera;
use super::chunk::{self, Chunk};
use super::ledge::Ledge;
use super::menace::Menace;
use super::prize::Prize;
use super::tick::Tick;
use super::tuning::*;
use crate::math::{Fixed, Vec2, px};
use crate::sim::{Actor, ActorId, FIELD, FLOOR_SIZE, Few, Happening, Kind, Platform};
use std::ops::Range;

/// How far into the floor's picture the angel stands.
const FLOOR_SINK: Fixed = px(6);

/// At most three chunks are held at once, and only a little of the lowest.
#[derive(Clone, Debug, Default)]
pub struct Tower {
    pub ledges: Few<Ledge, 64>,
    pub prizes: Few<Prize, 64>,
    pub menaces: Few<Menace, 8>,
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
        self.ledges.retain(|ledge| !camera.has_passed(ledge.home.y));
        self.prizes.retain(|prize| !camera.has_passed(prize.centre.y));
        self.menaces.retain(|menace| !camera.has_passed(menace.centre.y));
        self.floor = self.floor.filter(|&y| !camera.has_passed(y));
        if !self.unbuilt.is_empty() && camera.has_reached(chunk::foot(self.unbuilt.start)) {
            Chunk::new(self.seed, self.unbuilt.start).build(self);
            self.unbuilt.start += 1;
            self.scroll(camera);
        }
    }

    pub fn advance(&mut self, angel: &Angel, tick: &mut Tick) {
        self.ledges.iter_mut().for_each(|ledge| ledge.advance(angel, tick));
        self.menaces.retain(|menace| {
            menace.advance(angel, tick);
            !menace.is_spent()
        });
    }

    /// Bounces the angel off the first thing in view that its feet have come down on.
    pub fn catch(&mut self, angel: &mut Angel, tick: &mut Tick) {
        let bottom = tick.camera.bottom();
        while let Some(ledge) = (self.ledges.iter_mut())
            .filter(|ledge| ledge.catches(angel) && ledge.top.y < bottom)
            .min_by_key(|ledge| ledge.top.y)
        {
            if let Some(height) = ledge.bear(angel.feet(), tick) {
                return angel.bounce(ledge.top.y, height);
            }
        }
        if let Some(floor) = self.floor.filter(|&y| y < angel.feet().y && y - FLOOR_SINK < bottom) {
            angel.bounce(floor, JUMP_HEIGHT);
            tick.report(Happening::BouncedOffFloor, angel.feet());
        }
    }

    /// Blows away every hazard in the view.
    pub fn calm(&mut self, tick: &mut Tick) {
        self.menaces.retain(|menace| {
            let is_in_view = tick.camera.shows(menace.centre.y);
            if is_in_view {
                tick.report(Happening::Destroyed(menace.kind), menace.centre);
            }
            !is_in_view
        });
    }

    /// Lays the safe cloud at the first of the best `places` for the middle of its top, and gives that.
    ///
    /// The best has room, and nothing overhead that would carry an idle angel off it.
    pub fn lay_haven(&mut self, places: [Vec2; 5]) -> Vec2 {
        self.ledges.retain(|ledge| ledge.kind != Platform::Haven);
        self.ledges.iter_mut().for_each(Ledge::restore);
        let id = self.next_haven.take();
        let drawbacks = |haven: &Ledge| {
            let overhangs = |ledge: &&Ledge| {
                let apart = haven.top - ledge.top;
                (Fixed::ZERO..JUMP_HEIGHT).contains(&apart.y)
                    && apart.x.abs() <= PLATFORM_SIZE.x / 2 + FOOT_REACH
            };
            let is_crowded = self.ledges.iter().any(|ledge| ledge.crowds(haven));
            (is_crowded, self.ledges.iter().filter(overhangs).count())
        };
        let havens = places.map(|top| Ledge::new(id, Platform::Haven, top, Fixed::ZERO));
        let haven = havens.into_iter().min_by_key(drawbacks).unwrap_or(havens[0]);
        self.ledges.push(haven);
        haven.top
    }

    /// What is in the view or near it, in the tower, from back to front.
    pub fn actors(&self, camera: Camera) -> impl Iterator<Item = Actor> {
        let floor = self.floor.map(|y| {
            let centre = Vec2::new(FIELD.x / 2, y - FLOOR_SINK + FLOOR_SIZE.y / 2);
            Actor::new(ActorId::ONLY, Kind::Floor, centre, FLOOR_SIZE)
        });
        let ledges = self.ledges.iter().filter(move |ledge| camera.shows(ledge.top.y));
        let prizes = self.prizes.iter().filter(move |prize| camera.shows(prize.centre.y));
        let menaces = self.menaces.iter().filter(move |menace| camera.shows(menace.centre.y));
        (floor.into_iter())
            .chain(ledges.filter_map(Ledge::actor))
            .chain(prizes.map(Prize::actor))
            .chain(menaces.map(Menace::actor))
            .chain(self.menaces.iter().filter_map(move |menace| menace.sign(camera)))
    }
}
