use super::maze::{self, Maze};
use super::meteors::{self, Meteors};
use super::swarm::{self, Swarm};
use crate::math::{Angle, Fixed, Random, Vec2};
use crate::sim::{
    ANGEL_SIZE, Actor, EventKind, Events, GateKind, GatePhase, Gauge, Input, Pose, Scene, Setup,
    Stats, TICKS_PER_SECOND, Tick, Words,
};

/// Ticks that the banner is up.
const OPENING: u32 = 125;
/// Ticks of the opening in which the angel glides to its start, ignoring input.
const GLIDE: u32 = 40;
/// Ticks from clearing a gate to leaving it.
const ENDING: u32 = 75;
/// Ticks at the end of those in which the angel rights itself and grows back.
const GROWING: u32 = 25;
const CLEARING_POINTS: u32 = 500;
const PAR_SECONDS: u32 = 60;
const POINTS_A_SECOND: u32 = 10;

/// Which game a gate has, and that game's numbers.
#[derive(Clone, Copy, Debug)]
pub enum GateTuning {
    Swarm(&'static swarm::SwarmTuning),
    Meteors(&'static meteors::MeteorsTuning),
    Maze(&'static maze::MazeTuning),
}

/// The game inside a gate.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "the pilot clones gates, and a box would allocate")]
pub enum Minigame {
    Swarm(Swarm),
    Meteors(Meteors),
    Maze(Maze),
}

/// Calls the same method on whichever game it is.
macro_rules! each {
    ($minigame:expr, $game:ident => $call:expr) => {
        match $minigame {
            Minigame::Swarm($game) => $call,
            Minigame::Meteors($game) => $call,
            Minigame::Maze($game) => $call,
        }
    };
}

/// One level of one gate, from its banner to the moment that the angel leaves.
#[derive(Clone, Debug)]
pub struct Gate {
    pub minigame: Minigame,
    pub level: u32,
    pub phase: GatePhase,
    /// Ticks spent in this phase.
    clock: u32,
    entry: Vec2,
    pose: Pose,
    /// Multiplies all points.
    pub multiplier: u32,
    /// Each second of play short of this many earns [`POINTS_A_SECOND`].
    pub par_seconds: u32,
}

impl Gate {
    /// `level` counts from 1. The angel glides to its start from `entry`, a place in the view.
    pub fn new(
        tuning: GateTuning,
        seed: u64,
        words: Option<Words>,
        level: u32,
        entry: Vec2,
    ) -> Self {
        // The stream's number is inverted, so that it can't be that of one of the tower's chunks.
        let random = |kind: GateKind| Random::stream(seed, !(u64::from(level) << 2 | kind as u64));
        let [swarm, meteors, maze] = GateKind::ALL.map(random);
        let minigame = match tuning {
            GateTuning::Swarm(tuning) => Minigame::Swarm(Swarm::new(tuning, swarm, level, words)),
            GateTuning::Meteors(tuning) => Minigame::Meteors(Meteors::new(tuning, meteors, level)),
            GateTuning::Maze(tuning) => Minigame::Maze(Maze::new(tuning, maze, level)),
        };
        Self {
            minigame,
            level,
            phase: GatePhase::Opening,
            clock: 0,
            entry,
            pose: Pose::Plain,
            multiplier: 1,
            par_seconds: PAR_SECONDS,
        }
    }

    /// A level of a gate that is played on its own.
    pub fn alone(kind: GateKind, setup: &Setup, level: u32, entry: Vec2) -> Self {
        let tuning = match kind {
            GateKind::Swarm => GateTuning::Swarm(setup.rules.choose(swarm::VERSIONS)),
            GateKind::Meteors => GateTuning::Meteors(setup.rules.choose(meteors::VERSIONS)),
            GateKind::Maze => GateTuning::Maze(setup.rules.choose(maze::VERSIONS)),
        };
        Self::new(tuning, setup.seed, setup.words.clone(), level, entry)
    }

    pub fn step(&mut self, input: Input, stats: &mut Stats, events: &mut Events) {
        if (self.phase, self.clock) == (GatePhase::Opening, 0) {
            events.report(EventKind::GateEntered(self.kind()), self.entry);
        }
        if stats.lives.update() {
            // In the other gates the angel returns where it was hit. A comet has drifted since.
            if let Minigame::Meteors(meteors) = &mut self.minigame {
                meteors.respawn();
            }
            events.report(EventKind::Returned, self.angel().centre);
        }
        let input = if self.is_gliding() || stats.lives.is_down() { Input::IDLE } else { input };
        let (is_safe, multiplier) = (self.phase != GatePhase::Playing, self.multiplier);
        let mut tick = Tick { is_safe, multiplier, ..Tick::new(stats, events) };
        each!(&mut self.minigame, game => game.step(input, &mut tick));
        self.advance_phase(&mut tick);
        self.pose = stats.lives.pose();
    }

    fn advance_phase(&mut self, tick: &mut Tick) {
        self.clock = self.clock.saturating_add(1);
        match self.phase {
            GatePhase::Opening if self.clock == OPENING => {
                // The player may have wandered into harm's way while trying the controls.
                tick.stats.lives.protect();
                (self.phase, self.clock) = (GatePhase::Playing, 0);
            }
            GatePhase::Playing
                if each!(&self.minigame, game => game.is_cleared())
                    && !tick.stats.lives.is_down() =>
            {
                let at = self.angel().centre;
                let seconds_to_spare =
                    self.par_seconds.saturating_sub(self.clock / TICKS_PER_SECOND);
                tick.report(EventKind::GateCleared(self.kind()), at);
                tick.award(CLEARING_POINTS + seconds_to_spare * POINTS_A_SECOND, at);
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

    pub fn kind(&self) -> GateKind {
        match self.minigame {
            Minigame::Swarm(_) => GateKind::Swarm,
            Minigame::Meteors(_) => GateKind::Meteors,
            Minigame::Maze(_) => GateKind::Maze,
        }
    }

    pub fn scene(&self) -> Scene {
        Scene::Gate { kind: self.kind(), level: self.level, phase: self.phase }
    }

    pub(crate) fn shots(&self) -> Option<Gauge> {
        match &self.minigame {
            Minigame::Swarm(swarm) => swarm.shots.gauge(),
            Minigame::Meteors(meteors) => meteors.shots.gauge(),
            Minigame::Maze(_) => None,
        }
    }

    /// How far the view has scrolled.
    pub(crate) fn camera(&self) -> Vec2 {
        match &self.minigame {
            Minigame::Maze(maze) => maze.camera(),
            Minigame::Swarm(_) | Minigame::Meteors(_) => Vec2::ZERO,
        }
    }

    /// The angel, which enters and leaves upright and at the climb's size.
    pub fn angel(&self) -> Actor {
        let mut angel = each!(&self.minigame, game => game.angel()).posed(self.pose);
        let outside = match self.phase {
            GatePhase::Opening => Fixed::ONE - smooth(self.clock, GLIDE),
            GatePhase::Playing => return angel,
            GatePhase::Cleared => smooth(self.clock.saturating_sub(ENDING - GROWING), GROWING),
        };
        if self.is_gliding() {
            angel.centre += (self.entry - angel.centre) * outside;
        }
        angel.size += (ANGEL_SIZE - angel.size) * outside;
        angel.rotation =
            Angle::from_degrees(angel.rotation.signed_degrees().lerp(Fixed::ZERO, outside));
        angel
    }

    /// Adds all that there is to see, from back to front.
    pub fn actors(&self, actors: &mut Vec<Actor>) {
        let angel = self.angel();
        each!(&self.minigame, game => game.actors(angel, actors));
    }
}

/// From 0 to 1 over `ticks`, slowly at both ends.
fn smooth(clock: u32, ticks: u32) -> Fixed {
    Fixed::ratio(clock.into(), ticks.into()).smoothstep()
}
