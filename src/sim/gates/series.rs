use super::{Gate, Words};
use crate::math::{Fixed, Vec2, px};
use crate::sim::{Actor, Events, GateKind, GatePhase, Input, Stats, Status};

/// Where the angel first comes from: below the banner, as if at the top of a jump.
const ENTRY: Vec2 = Vec2::px(160, 360);

/// A gate on its own, as ever harder levels.
#[derive(Clone, Debug)]
pub struct Series {
    gate: Gate,
    stats: Stats,
    seed: u64,
    words: Option<Words>,
}

impl Series {
    /// With `words`, each of Swarm's levels is all of that text.
    pub fn new(kind: GateKind, seed: u64, words: Option<Words>) -> Self {
        let gate = Gate::with_words(kind, seed, 1, ENTRY, words.clone());
        Self { gate, stats: Stats::default(), seed, words }
    }

    pub fn step(&mut self, input: Input, events: &mut Events) {
        if self.gate.is_done() {
            let (kind, level) = (self.gate.kind(), self.gate.level() + 1);
            let entry = self.gate.angel().centre;
            self.gate = Gate::with_words(kind, self.seed, level, entry, self.words.clone());
        }
        self.gate.step(input, &mut self.stats, events);
    }

    pub(crate) fn gate(&self) -> &Gate {
        &self.gate
    }

    pub fn is_over(&self) -> bool {
        self.stats.lives.are_gone()
    }

    pub fn status(&self) -> Status {
        Status {
            scene: self.gate.scene(),
            points: self.stats.points,
            lives: Some(self.stats.lives),
            camera: self.gate.camera(),
            height: Fixed::ZERO,
            skies: px(self.gate.kind() as i64 + 1),
            won: self.gate.level() > 1 || self.gate.phase() == GatePhase::Cleared,
            over: self.is_over(),
        }
    }

    pub fn angel(&self) -> Actor {
        self.gate.angel()
    }

    pub fn actors(&self, actors: &mut Vec<Actor>) {
        self.gate.actors(actors);
    }
}
