use crate::math::Vec2;
use crate::sim::{Events, GatePhase, Happening, Hazard, Tally};

/// What a gate's rules can know of the run during one tick, and do to it. Places are in the view.
pub struct Tick<'a> {
    pub phase: GatePhase,
    pub tally: &'a mut Tally,
    pub events: &'a mut Events,
}

impl Tick<'_> {
    pub fn is_playing(&self) -> bool {
        self.phase == GatePhase::Playing
    }

    pub fn angel_is_down(&self) -> bool {
        self.tally.lives.is_down()
    }

    pub fn can_hurt(&self) -> bool {
        self.is_playing() && self.tally.lives.can_be_hurt()
    }

    pub fn hurt(&mut self, at: Vec2) {
        self.tally.lives.lose();
        self.events.report(Happening::Hit, at);
    }

    pub fn destroy(&mut self, hazard: Hazard, points: u32, at: Vec2) {
        self.events.report(Happening::Destroyed(hazard), at);
        self.tally.award(points, at, self.events);
    }
}
