use super::camera::Camera;
use super::{EventKind, Events, HazardKind, Stats};
use crate::math::Vec2;

/// What the parts of a game share during one tick. Places are given in the world, not the view.
pub struct Tick<'a> {
    /// Ticks since the run began. Things move by it alone, so a ghost meets them where we do.
    pub clock: u32,
    pub camera: Camera,
    /// Multiplies the points that are awarded. It is zero once the score is final.
    pub multiplier: u32,
    /// Set while a gate opens or ends: no hazard arrives, and nothing hurts.
    pub is_safe: bool,
    pub stats: &'a mut Stats,
    pub events: &'a mut Events,
}

impl<'a> Tick<'a> {
    /// For a world that doesn't scroll upward.
    pub fn new(stats: &'a mut Stats, events: &'a mut Events) -> Self {
        Self { clock: 0, camera: Camera::default(), multiplier: 1, is_safe: false, stats, events }
    }

    pub fn report(&mut self, kind: EventKind, at: Vec2) {
        self.events.report(kind, at - self.camera.corner());
    }

    pub fn award(&mut self, points: u32, at: Vec2) {
        let points = points * self.multiplier;
        self.stats.points += u64::from(points);
        if points > 0 {
            self.report(EventKind::Scored(points), at);
        }
    }

    pub fn can_hurt(&self) -> bool {
        !self.is_safe && self.stats.lives.can_be_hurt()
    }

    pub fn lose_a_life(&mut self, cause: EventKind, at: Vec2) {
        self.stats.lives.lose();
        self.report(cause, at);
    }

    pub fn destroy(&mut self, hazard: HazardKind, points: u32, at: Vec2) {
        self.report(EventKind::Destroyed(hazard), at);
        self.award(points, at);
    }
}
