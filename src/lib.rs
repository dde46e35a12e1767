//! A vertical jumper with a hand-written blitter, swappable sprites and golden-frame tests.
//!
//! Data runs one way. An [`Input`](sim::Input) steps a [`World`](sim::World), a
//! [`Stage`](view::Stage) watches the world and draws it with a [`Painter`](view::Painter), and the
//! painter's canvas goes to a window or a [`Snapshot`](snapshot::Snapshot):
//!
//! ```
//! use stairs_to_heaven::sim::{Button, Events, Mode, Setup, World};
//! use stairs_to_heaven::skin::Skin;
//! use stairs_to_heaven::snapshot::Snapshot;
//! use stairs_to_heaven::view::{Blend, Painter, Scale, Stage};
//!
//! let frame_after = |ticks| {
//!     let setup = Setup::new(Mode::Ascent, 17);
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
//! [`app::App`] is the whole game, menus included, and needs no window either.

pub mod app;
pub mod cli;
mod files;
pub mod gfx;
pub mod host;
pub mod math;
pub mod pilot;
pub mod replay;
pub mod sim;
pub mod skin;
pub mod snapshot;
pub mod sound;
pub mod store;
pub mod view;
