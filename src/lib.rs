//! A vertical jumper with a hand-written blitter, swappable sprites and golden-frame tests.

pub mod app;
pub mod cli;
pub mod gfx;
mod host;
pub mod math;
pub mod pilot;
pub mod replay;
pub mod sim;
pub mod skin;
pub mod snapshot;
pub mod sound;
pub mod store;
pub mod view;
