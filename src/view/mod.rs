//! Draws a world. Drawing changes no state, and the same state gives the same pixels everywhere.
//!
//! Places and sizes here are in pixels at scale 1, from the field's top left corner.

mod actors;
mod border;
mod effects;
mod gauges;
mod hit_masks;
mod hud;
mod interpolation;
mod layout;
mod lost_life;
mod marks;
pub(crate) mod outfit;
mod painter;
pub(crate) mod palette;
mod particles;
pub(crate) mod race;
mod shapes;
mod sheet;
mod side_cards;
mod sky;
mod slots;
mod sprite_cache;
mod stage;
mod swap;
#[cfg(test)]
mod tests;
mod tower_map;
mod trail;
mod transitions;
pub(crate) mod ui;
mod viewport;
mod wide_maze;

pub(crate) use hit_masks::small_hazards;
pub use painter::Painter;
pub(crate) use painter::{Align, SpriteDraw, TextStyle};
pub(crate) use particles::confetti;
pub(crate) use sheet::{Overlay, Sheet};
pub use stage::Stage;
pub(crate) use stage::{Ghost, Rivals};
pub(crate) use tower_map::{MapMarks, SKY_COLORS};
pub(crate) use trail::Trail;
pub(crate) use viewport::Area;
pub use viewport::{Scale, Size};
pub(crate) use {actors::Intensity, layout::RaceLayout};
pub use {interpolation::Blend, layout::Layout};
