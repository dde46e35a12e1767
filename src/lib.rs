//! A vertical jumper with a hand-written blitter, swappable sprites and golden-frame tests.
//!
//! Data runs one way. An [`Input`](sim::Input) steps a [`World`](sim::World), a
//! [`Stage`](view::Stage) watches the world and draws it with a [`Painter`](view::Painter), and the
//! painter's canvas goes to a window or a [`Snapshot`](snapshot::Snapshot):
//!
//! ```
//! use stairs_to_heaven::sim::{Button, Events, Mode, Rules, Setup, World};
//! use stairs_to_heaven::skin::Skin;
//! use stairs_to_heaven::snapshot::Snapshot;
//! use stairs_to_heaven::view::{Blend, Painter, Scale, Stage};
//!
//! let frame_after = |ticks| {
//!     // The rules that the game's Play button starts. `Rules::new` names one version for good.
//!     let setup = Setup::with_rules(Rules::newest(Mode::Ascent), 17);
//!     let mut world = World::new(&setup);
//!     let mut stage = Stage::new(&world, setup.seed);
//!     let mut events = Events::default();
//!     for _ in 0..ticks {
//!         world.step(Button::Right.into(), &mut events);
//!         stage.observe(&world, &events);
//!     }
//!     let mut painter = Painter::new(Skin::built_in(), Scale::ONE.frame());
//!     stage.draw(&mut painter, Blend::LATEST);
//!     Snapshot::of(painter.canvas())
//! };
//!
//! // The same run gives the same pixels, on any machine. `save` and `load` keep them as a PNG.
//! let golden = frame_after(20);
//! assert!(frame_after(20).difference(&golden).is_none());
//! assert!(frame_after(21).difference(&golden).is_some());
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Draw sprites, shapes and text into a `u32` buffer | [`gfx`] |
//! | Load a folder of art | [`skin`] |
//! | Play a world, or write a bot | [`sim`], and [`math`] for its numbers |
//! | Read a designed tower, and play it | [`sim::Tower`] |
//! | Draw a world | [`view`] |
//! | Read, write, record and seek replays | [`replay`] and [`run`] |
//! | Compare frames with golden PNGs | [`snapshot`] |
//! | Make a GIF of a replay | [`clip`] |
//!
//! `examples/` has a short program for each use. None of these modules needs a display, and with
//! `default-features = false` the crate builds without minifb. `app::App` is the whole game, menus
//! included, and needs no window either.

#![warn(missing_docs)]

mod files;
mod named;
mod parallel;
pub use files::{FileError, ParseError};
pub mod clip;
pub mod gfx;
pub mod math;
pub mod replay;
pub mod run;
pub mod sim;
pub mod skin;
pub mod snapshot;
pub mod view;

// The game itself. These are public for its binary, tests and benchmarks, and change freely.
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod hero;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod look;
#[doc(hidden)]
pub mod pilot;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod suite;
#[doc(hidden)]
pub mod tower;
