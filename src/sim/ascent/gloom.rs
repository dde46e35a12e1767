//! The gloom: a darkness that rises from below, so that the angel can't rest.

use super::geometry::{SKIES, sky_at};
use crate::math::{Fixed, Vec2, px};
use crate::sim::{Actor, ActorKind, Camera, FIELD};

const SIZE: Vec2 = Vec2::px(320, 64);
/// How far into its picture the wisps end and the darkness begins.
const WISPS: Fixed = px(24);
/// About how many ticks the view's recent speed is averaged over.
const PACE_TICKS: i64 = 50;
/// A faster view counts as this fast, so that a flight doesn't end with the gloom overhead.
const MAX_PACE: Fixed = px(7);

#[derive(Debug)]
pub struct GloomTuning {
    /// In each sky.
    pub speeds: [Fixed; SKIES as usize],
    /// Added to the last of those for each sky beyond Heaven.
    pub gain_beyond: Fixed,
    /// The fraction of the view's recent speed that it adds to its own.
    pub pace_share: Fixed,
    /// How much closer than `max_lag` it follows, for each pixel a tick of that recent speed.
    pub closing: Fixed,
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
    /// The view's recent speed, and its height in the last tick.
    pace: Fixed,
    view_height: Fixed,
}

impl Gloom {
    pub fn new(tuning: &'static GloomTuning, camera: Camera) -> Self {
        Self {
            tuning,
            top: camera.bottom() + tuning.head_start,
            lag: tuning.head_start,
            ticks_in_view: 0,
            pace: Fixed::ZERO,
            view_height: camera.height(),
        }
    }

    /// `steady` is a designed tower's speed, which holds however fast the angel is.
    pub fn rise(&mut self, camera: Camera, steady: Option<Fixed>) {
        let (tuning, sky) = (self.tuning, sky_at(camera));
        let risen = camera.height() - std::mem::replace(&mut self.view_height, camera.height());
        self.pace += (risen.min(MAX_PACE * 2) - self.pace) / PACE_TICKS;
        let pace = self.pace.min(MAX_PACE);
        let speed = tuning.speeds[sky.min(SKIES - 1) as usize]
            + tuning.gain_beyond * i64::from(sky.saturating_sub(SKIES - 1))
            + tuning.pace_share * pace;
        let (speed, pace) = steady.map_or((speed, pace), |speed| (speed, Fixed::ZERO));
        self.lag = (self.lag - speed).max(tuning.max_lag);
        self.top = (self.top - speed).min(camera.bottom() + self.lag - tuning.closing * pace);
        let is_in_view = self.top + WISPS < camera.bottom();
        self.ticks_in_view = if is_in_view { self.ticks_in_view.saturating_add(1) } else { 0 };
    }

    pub fn engulfs(&self, feet: Vec2) -> bool {
        self.ticks_in_view >= self.tuning.grace_ticks && feet.y > self.top + WISPS
    }

    pub fn actor(&self, camera: Camera) -> Option<Actor> {
        let centre = Vec2::new(FIELD.x / 2, self.top + SIZE.y / 2);
        camera.shows(self.top).then(|| Actor::only(ActorKind::Gloom, centre, SIZE))
    }
}
