//! The gloom: a darkness that rises from below, so that the angel can't rest.

use super::geometry::{SKIES, sky_at};
use crate::math::{Fixed, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, Camera, FIELD};

const SIZE: Vec2 = Vec2::px(320, 64);
/// How far into its picture the wisps end and the darkness begins.
const WISPS: Fixed = px(24);

#[derive(Debug)]
pub struct GloomTuning {
    /// In each sky. Beyond Heaven it keeps the last.
    pub speeds: [Fixed; SKIES as usize],
    /// It is never further than this below the view.
    pub max_lag: Fixed,
    /// How far below the view it starts, and is sent back to after a lost life.
    pub head_start: Fixed,
    /// Ticks that its darkness must be in view before it can take a life.
    pub grace_ticks: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Gloom {
    tuning: &'static GloomTuning,
    /// The y of the top of its wisps.
    top: Fixed,
    /// It follows the view no closer than this. It shrinks as the head start is used up.
    lag: Fixed,
    ticks_in_view: u32,
}

impl Gloom {
    pub fn new(tuning: &'static GloomTuning, camera: Camera) -> Self {
        Self {
            tuning,
            top: camera.bottom() + tuning.head_start,
            lag: tuning.head_start,
            ticks_in_view: 0,
        }
    }

    pub fn rise(&mut self, camera: Camera) {
        let speed = self.tuning.speeds[sky_at(camera).min(SKIES - 1) as usize];
        self.lag = (self.lag - speed).max(self.tuning.max_lag);
        self.top = (self.top - speed).min(camera.bottom() + self.lag);
        let is_in_view = self.top + WISPS < camera.bottom();
        self.ticks_in_view = if is_in_view { self.ticks_in_view.saturating_add(1) } else { 0 };
    }

    pub fn engulfs(&self, feet: Vec2) -> bool {
        self.ticks_in_view >= self.tuning.grace_ticks && feet.y > self.top + WISPS
    }

    pub fn actor(&self, camera: Camera) -> Option<Actor> {
        let centre = Vec2::new(FIELD.x / 2, self.top + SIZE.y / 2);
        camera.shows(self.top).then(|| Actor::new(ActorId::ONLY, ActorKind::Gloom, centre, SIZE))
    }
}
