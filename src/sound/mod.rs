//! Events to samples. Every effect and tune is synthesised here, and no device is needed.
//!
//! Everything is played on the white keys, so any effect is in tune with any sky.

mod echo;
mod effects;
mod mixer;
mod player;
#[cfg(test)]
mod tests;
mod timbre;
mod tunes;
mod voice;

pub use mixer::Mixer;
pub use tunes::Tune;

use crate::sim::Event;

/// What the game tells the mixer. Repeating a tune or a volume changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Effect(Event),
    /// Fades over to a tune, which goes on from where it last stopped. None is silence.
    Tune(Option<Tune>),
    /// From 0 to 100.
    Volume(u8),
}

/// Left and right, each from -1 to 1.
type Stereo = [f32; 2];

fn add(a: Stereo, b: Stereo) -> Stereo {
    [a[0] + b[0], a[1] + b[1]]
}

/// `from`, moved at most `step` towards `to`.
fn approach(from: f32, to: f32, step: f32) -> f32 {
    to.clamp(from - step, from + step)
}
