use super::Words;
use super::maze::Maze;
use super::meteors::Meteors;
use super::swarm::Swarm;
use super::tick::Tick;
use crate::math::{Angle, Fixed, Random, Vec2};
use crate::sim::{
    ANGEL_SIZE, Actor, Events, GateKind, GatePhase, Happening, Input, Pose, Scene,
    TICKS_PER_SECOND, Tally,
};

/// Ticks that the banner is up.
const OPENING: u32 = 125;
/// Ticks of the opening in which the angel glides to its start, out of the player's hands.
const GLIDE: u32 = 40;
/// Ticks from clearing a gate to leaving it.
const ENDING: u32 = 75;
/// Ticks at the end of those in which the angel rights itself and grows back.
const GROWING: u32 = 25;
const CLEARING_POINTS: u32 = 500;
/// Each second of play short of this many earns [`POINTS_A_SECOND`].
const PAR_SECONDS: u32 = 60;
const POINTS_A_SECOND: u32 = 10;

/// The game inside a gate.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "the pilot clones gates, and a box would allocate")]
pub enum Trial {
    Swarm(Swarm),
    Meteors(Meteors),
    Maze(Maze),
}

/// Calls the same method on whichever game it is.
macro_rules! each {
    ($trial:expr, $game:ident => $call:expr) => {
        match $trial {
            Trial::Swarm($game) => $call,
            Trial::Meteors($game) => $call,
            Trial::Maze($game) => $call,
        }
    };
}

/// One level of one gate, from its banner to the moment that the angel leaves.
#[derive(Clone, Debug)]
pub struct Gate {
    trial: Trial,
    level: u32,
    phase: GatePhase,
    /// Ticks spent in this phase.
    clock: u32,
    entry: Vec2,
    pose: Pose,
}

impl Gate {
    /// `level` counts from 1. The angel glides to its start from `entry`, a place in the view.
    pub fn new(kind: GateKind, seed: u64, level: u32, entry: Vec2) -> Self {
        Self::with_words(kind, seed, level, entry, None)
    }

    pub(super) fn with_words(
        kind: GateKind,
        seed: u64,
        level: u32,
        entry: Vec2,
        words: Option<Words>,
    ) -> Self {
        // Counted down from the top, away from the streams of the same seed's tower.
        let random = Random::stream(seed, !(u64::from(level) << 2 | kind as u64));
        let trial = match kind {
            GateKind::Swarm => Trial::Swarm(Swarm::new(random, level, words)),
            GateKind::Meteors => Trial::Meteors(Meteors::new(random, level)),
            GateKind::Maze => Trial::Maze(Maze::new(random, level)),
        };
        Self { trial, level, phase: GatePhase::Opening, clock: 0, entry, pose: Pose::Plain }
    }

    pub fn step(&mut self, input: Input, tally: &mut Tally, events: &mut Events) {
        if (self.phase, self.clock) == (GatePhase::Opening, 0) {
            events.report(Happening::GateEntered(self.kind()), self.entry);
        }
        if tally.lives.wait() {
            // Elsewhere it returns where it fell, but a comet has flown on without it.
            if let Trial::Meteors(meteors) = &mut self.trial {
                meteors.bring_back();
            }
            events.report(Happening::Returned, self.angel().centre);
        }
        let input = if self.is_gliding() || tally.lives.is_down() { Input::IDLE } else { input };
        let mut tick = Tick { phase: self.phase, tally, events };
        each!(&mut self.trial, game => game.step(input, &mut tick));
        self.advance_phase(tally, events);
        self.pose = tally.lives.pose();
    }

    fn advance_phase(&mut self, tally: &mut Tally, events: &mut Events) {
        self.clock = self.clock.saturating_add(1);
        match self.phase {
            GatePhase::Opening if self.clock == OPENING => {
                // The player may have wandered into harm's way while trying the controls.
                tally.lives.protect();
                (self.phase, self.clock) = (GatePhase::Playing, 0);
            }
            GatePhase::Playing
                if each!(&self.trial, game => game.is_cleared()) && !tally.lives.is_down() =>
            {
                let at = self.angel().centre;
                let seconds_to_spare = PAR_SECONDS.saturating_sub(self.clock / TICKS_PER_SECOND);
                events.report(Happening::GateCleared(self.kind()), at);
                tally.award(CLEARING_POINTS + seconds_to_spare * POINTS_A_SECOND, at, events);
                (self.phase, self.clock) = (GatePhase::Cleared, 0);
            }
            _ => {}
        }
    }

    fn is_gliding(&self) -> bool {
        self.phase == GatePhase::Opening && self.clock < GLIDE
    }

    pub(crate) fn is_done(&self) -> bool {
        self.phase == GatePhase::Cleared && self.clock >= ENDING
    }

    pub(crate) fn trial(&self) -> &Trial {
        &self.trial
    }

    pub fn kind(&self) -> GateKind {
        match self.trial {
            Trial::Swarm(_) => GateKind::Swarm,
            Trial::Meteors(_) => GateKind::Meteors,
            Trial::Maze(_) => GateKind::Maze,
        }
    }

    pub(crate) fn level(&self) -> u32 {
        self.level
    }

    pub(crate) fn phase(&self) -> GatePhase {
        self.phase
    }

    pub fn scene(&self) -> Scene {
        Scene::Gate { kind: self.kind(), level: self.level, phase: self.phase }
    }

    /// How far the view has scrolled.
    pub(crate) fn camera(&self) -> Vec2 {
        match &self.trial {
            Trial::Maze(maze) => maze.camera(),
            Trial::Swarm(_) | Trial::Meteors(_) => Vec2::ZERO,
        }
    }

    /// The angel, which enters and leaves upright and at the climb's size.
    pub fn angel(&self) -> Actor {
        let mut angel = Actor { pose: self.pose, ..each!(&self.trial, game => game.angel()) };
        let outside = match self.phase {
            GatePhase::Opening => Fixed::ONE - smooth(self.clock, GLIDE),
            GatePhase::Playing => return angel,
            GatePhase::Cleared => smooth(self.clock.saturating_sub(ENDING - GROWING), GROWING),
        };
        if self.is_gliding() {
            angel.centre += (self.entry - angel.centre) * outside;
        }
        angel.size += (ANGEL_SIZE - angel.size) * outside;
        angel.turn = Angle::fine_degrees(angel.turn.signed_degrees().mix(Fixed::ZERO, outside));
        angel
    }

    /// Adds all that there is to see, from back to front.
    pub fn actors(&self, actors: &mut Vec<Actor>) {
        let angel = self.angel();
        each!(&self.trial, game => game.actors(angel, actors));
    }
}

/// From 0 to 1 over `ticks`, slowly at both ends.
fn smooth(clock: u32, ticks: u32) -> Fixed {
    Fixed::ratio(clock.into(), ticks.into()).eased()
}
