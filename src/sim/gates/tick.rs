use crate::math::Vec2;
use crate::sim::{EventKind, Events, GatePhase, HazardKind, Stats};

/// What a gate's rules can know of the run during one tick, and do to it. Places are in the view.
pub struct Tick<'a> {
    pub phase: GatePhase,
    pub stats: &'a mut Stats,
    pub events: &'a mut Events,
}

impl Tick<'_> {
    pub fn is_playing(&self) -> bool {
        self.phase == GatePhase::Playing
    }

    pub fn angel_is_down(&self) -> bool {
        self.stats.lives.is_down()
    }

    pub fn can_hurt(&self) -> bool {
        self.is_playing() && self.stats.lives.can_be_hurt()
    }

    pub fn hurt(&mut self, at: Vec2) {
        self.stats.lives.lose();
        self.events.report(EventKind::Hit, at);
    }

    pub fn destroy(&mut self, hazard: HazardKind, points: u32, at: Vec2) {
        self.events.report(EventKind::Destroyed(hazard), at);
        self.stats.award(points, at, self.events);
    }
}
