//! Turns game events into audio samples. Every effect and tune is synthesised here, without an
//! audio device.
//!
//! All notes are from the C major scale (a piano's white keys), so any effect is in key with any
//! tune.

mod echo;
mod effects;
mod limiter;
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

/// A command from the game to the mixer. Repeating the current tune or volume changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Plays the sound effect for an event.
    Effect(Event),
    /// Crossfades to a tune, which resumes where it last stopped. `None` fades to silence.
    Tune(Option<Tune>),
    /// Sets a volume, from 0 to 100.
    Volume(Bus, u8),
}

/// What a volume applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Master,
    Music,
    Effects,
}

impl Bus {
    pub const ALL: [Self; 3] = [Self::Master, Self::Music, Self::Effects];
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
