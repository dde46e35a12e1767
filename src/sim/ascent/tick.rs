use super::camera::Camera;
use super::tuning::RICHEST_SKY;
use crate::math::Vec2;
use crate::sim::{EventKind, Events, Stats};

/// What every part of the climb needs during a tick. Places are given in the tower.
pub struct Tick<'a> {
    /// Ticks since the run began. Things move by it alone, so a ghost meets them where we do.
    pub clock: u32,
    pub camera: Camera,
    pub stats: &'a mut Stats,
    pub events: &'a mut Events,
}

impl Tick<'_> {
    pub fn report(&mut self, what: EventKind, at: Vec2) {
        self.events.report(what, at - self.camera.corner());
    }

    /// Awards points, which grow with each sky.
    pub fn award(&mut self, points: u32, at: Vec2) {
        let sky = (self.camera.sky() + 1).min(RICHEST_SKY);
        self.stats.award(points * sky, at - self.camera.corner(), self.events);
    }
}
