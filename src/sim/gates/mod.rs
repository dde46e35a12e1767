//! The gates: three small games that stand between the skies.
//!
//! A `Gate` frames any of them with an opening and an ending, and a `Series` plays one kind
//! level after level.

mod gate;
pub(crate) mod maze;
pub(crate) mod meteors;
mod series;
pub(crate) mod swarm;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod words;

pub(crate) use gate::{Gate, GateTuning, Minigame};
pub(crate) use series::Series;
pub use words::{Words, WordsError};
