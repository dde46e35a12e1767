//! The rules: a pure function of a [`Setup`] and one [`Input`] a tick.
//!
//! There are no floats, clocks, hash maps or I/O here, so a replay gives the same run everywhere.

mod actor;
#[doc(hidden)]
pub mod ascent;

mod camera;
pub(crate) mod classic;
mod event;
mod fixed_vec;
pub(crate) mod gates;
mod input;
mod kinds;
mod lives;
mod mask;
mod mode;
mod ramp;
mod rules;
mod shots;
mod status;
mod tick;
mod tower;
mod world;

pub use actor::{Actor, ActorId, ActorKind, Facing, Pose};
pub use ascent::Physics;
pub use event::{Event, EventKind, Events};
pub(crate) use fixed_vec::FixedVec;
pub use gates::{Words, WordsError};
pub use input::{Button, Input};
pub use kinds::*;
pub use lives::Lives;
pub use mode::{GateKind, Mode, UnknownMode};
pub use rules::{Rules, Setup};
pub(crate) use shots::{AmmoTuning, Edges, Shots};
pub(crate) use status::Stats;
pub use status::{ChainStatus, GatePhase, Gauge, Scene, Status, TowerStatus};
pub use tower::{Caption, Goal, Medal, Move, Tower, TowerId, TowerSettings, TowerWeather};
#[doc(hidden)]
pub use world::Game;
pub use world::World;
pub(crate) use {camera::Camera, ramp::Ramp, tick::Tick};

use crate::math::Vec2;

/// How many times a second the game calls [`World::step`].
pub const TICKS_PER_SECOND: u32 = 50;

/// The size of the view of any world, in pixels at scale 1.
pub const FIELD: Vec2 = Vec2::px(320, 500);
/// For heights as players read them.
pub(crate) const PIXELS_PER_METRE: u64 = 10;
/// In the climb, and on the way into and out of a gate.
pub(crate) const ANGEL_SIZE: Vec2 = Vec2::px(44, 64);
const FLOOR_SIZE: Vec2 = Vec2::px(320, 48);
