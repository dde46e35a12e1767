use super::ascent::Ascent;
use super::classic::Classic;
use super::gates::{Gate, Series};
use super::{Actor, EventKind, Events, FIELD, Input, Mode, Setup, Status, Tower};
use crate::math::Vec2;
use std::sync::Arc;

/// The state of a run in any mode. It is cheap to clone, so a bot can try moves on a copy.
#[derive(Clone, Debug)]
pub struct World {
    game: Game,
    ticks: u32,
}

/// A world's own mode, for the pilot and for staging tests.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "the pilot clones worlds, and a box would allocate")]
#[doc(hidden)]
pub enum Game {
    Classic(Classic),
    Ascent(Ascent),
    Gates(Series),
}

impl World {
    /// The start of a run.
    pub fn new(setup: &Setup) -> Self {
        Self::from(match setup.mode() {
            Mode::Classic => Game::Classic(Classic::new(setup.seed)),
            Mode::Ascent => Game::Ascent(Ascent::new(setup)),
            Mode::Gate(kind) => Game::Gates(Series::new(kind, setup)),
        })
    }

    /// Plays one tick, and leaves its events in `events`. A run that is over stays as it is.
    #[inline]
    pub fn step(&mut self, input: Input, events: &mut Events) {
        events.clear();
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        match &mut self.game {
            Game::Classic(game) => game.step(input, events),
            Game::Ascent(game) => game.step(input, events),
            Game::Gates(game) => game.step(input, events),
        }
        if self.is_over() && !events.contains(EventKind::Finished) {
            events.report(EventKind::GameOver, FIELD / 2);
        }
    }

    /// The mode's own state.
    #[doc(hidden)]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The gate that the angel is in, in a climb or on its own.
    pub(crate) fn gate(&self) -> Option<&Gate> {
        match &self.game {
            Game::Classic(_) => None,
            Game::Ascent(game) => game.gate(),
            Game::Gates(series) => Some(&series.gate),
        }
    }

    /// The designed tower that is being climbed, if it is one.
    pub fn tower(&self) -> Option<&Arc<Tower>> {
        if let Game::Ascent(game) = &self.game { game.tower() } else { None }
    }

    /// Ticks played so far.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Whether the run has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        match &self.game {
            Game::Classic(game) => game.is_over(),
            Game::Ascent(game) => game.is_over(),
            Game::Gates(game) => game.is_over(),
        }
    }

    /// The score, lives, height and scene.
    pub fn status(&self) -> Status {
        match &self.game {
            Game::Classic(game) => game.status(),
            Game::Ascent(game) => game.status(),
            Game::Gates(game) => game.status(),
        }
    }

    /// The player.
    pub fn angel(&self) -> Actor {
        match &self.game {
            Game::Classic(game) => game.angel(),
            Game::Ascent(game) => game.angel(),
            Game::Gates(series) => series.gate.angel(),
        }
    }

    /// The angel's velocity in Ascent's tower, in pixels a tick. Its y is positive in a fall.
    /// `None` in a gate and in other modes.
    pub fn velocity(&self) -> Option<Vec2> {
        match &self.game {
            Game::Ascent(game) if game.gate().is_none() => Some(game.velocity()),
            _ => None,
        }
    }

    /// Appends everything visible, the angel included, from back to front.
    pub fn actors(&self, actors: &mut Vec<Actor>) {
        match &self.game {
            Game::Classic(game) => game.actors(actors),
            Game::Ascent(game) => game.actors(actors),
            Game::Gates(series) => series.gate.actors(actors),
        }
    }
}

impl From<Game> for World {
    fn from(game: Game) -> Self {
        Self { game, ticks: 0 }
    }
}
