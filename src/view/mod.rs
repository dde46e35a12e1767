//! Draws a world. Drawing changes no state, and the same state gives the same pixels everywhere.
//!
//! Places and sizes here are in pixels at scale 1, from the field's top left corner.

mod art_notes;
mod hud;
mod painter;
pub(crate) mod palette;
mod sheet;
mod sky;
mod stage;
#[cfg(test)]
mod tests;
mod tower_picture;
pub(crate) mod ui;
mod world;

pub(crate) use art_notes::art_notes;
pub(crate) use hud::messages::{Messages, News};
pub(crate) use hud::race;
pub(crate) use hud::tower_map::{MapMarks, SKY_COLORS};
#[cfg(test)]
pub(crate) use painter::trace::Drawn;
pub use painter::viewport::{Scale, Size};
pub(crate) use painter::{Depth, SpriteDraw, TextStyle, layout::RaceLayout, viewport::Area};
pub use painter::{Painter, layout::Layout};
pub(crate) use sheet::{Overlay, Sheet};
pub use stage::Stage;
pub(crate) use stage::{Ghost, Rivals, ViewOptions};
pub(crate) use tower_picture::{Stretch, TowerPicture};
pub(crate) use world::actors::Intensity;
pub use world::interpolation::Blend;
pub(crate) use world::tower_end::TowerEnd;
pub(crate) use world::{outfit, particles::confetti, slots::slot, trail::Trail};
