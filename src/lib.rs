//! A vertical jumper with a hand-written blitter, swappable sprites and golden-frame tests.

pub mod gfx;
pub mod math;
pub mod pilot;
pub mod replay;
pub mod sim;
pub mod skin;
pub mod sound;
pub mod store;
