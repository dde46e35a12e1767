use super::Gate;
use crate::math::{Vec2, px};
use crate::sim::{Events, GateKind, GatePhase, Input, Setup, Stats, Status};

/// Where the angel first comes from: below the banner, as if at the top of a jump.
const ENTRY: Vec2 = Vec2::px(160, 360);

/// A gate on its own, as ever harder levels.
#[derive(Clone, Debug)]
pub struct Series {
    pub(crate) gate: Gate,
    stats: Stats,
    setup: Setup,
}

impl Series {
    pub fn new(kind: GateKind, setup: &Setup) -> Self {
        let gate = Gate::alone(kind, setup, 1, ENTRY);
        Self { gate, stats: Stats::default(), setup: setup.clone() }
    }

    pub fn step(&mut self, input: Input, events: &mut Events) {
        if self.gate.is_done() {
            let (kind, level) = (self.gate.kind(), self.gate.level + 1);
            let entry = self.gate.angel().centre;
            self.gate = Gate::alone(kind, &self.setup, level, entry);
        }
        self.gate.step(input, &mut self.stats, events);
    }

    pub fn is_over(&self) -> bool {
        self.stats.lives.are_gone()
    }

    pub fn status(&self) -> Status {
        Status {
            lives: Some(self.stats.lives),
            camera: self.gate.camera(),
            shots: self.gate.shots(),
            skies: px(self.gate.kind() as i64 + 1),
            won: self.gate.level > 1 || self.gate.phase == GatePhase::Cleared,
            ..Status::new(self.gate.scene(), self.stats.points, self.is_over())
        }
    }
}
