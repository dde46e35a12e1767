//! The replay format, and running a replay again. `docs/commands.md` is the reference.

mod date;
mod outcome;
mod parse;
mod playback;
mod print;
#[cfg(test)]
mod tests;

pub use crate::files::{FileError, ParseError};
pub use date::Date;
pub use outcome::{Mismatch, Outcome};
pub use playback::Playback;

use crate::files;
use crate::sim::{Events, Input, Setup, TICKS_PER_SECOND, World};
use outcome::Claims;
use std::path::Path;

/// Twenty-four hours.
pub(crate) const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;
const MAX_MEBIBYTES: u64 = 16;
/// Leaves room in a file for the header and the result.
const MAX_INPUT_BYTES: usize = ((MAX_MEBIBYTES as usize) << 20) - (16 << 10);
/// Five minutes of a mouse that never rests, or hours of keys.
const RESERVED_SPANS: usize = 1 << 14;

/// The first word of a replay.
const SIGNATURE: &str = "stairs-replay";
const FORMAT_VERSION: u64 = 1;
/// Every mode has had one set of rules so far.
const RULES_VERSION: u64 = 1;

/// How fast the game's clock ran. The rules know nothing of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Full,
    ThreeQuarters,
    Half,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Full, Self::ThreeQuarters, Self::Half];

    pub const fn percent(self) -> u32 {
        match self {
            Self::Full => 100,
            Self::ThreeQuarters => 75,
            Self::Half => 50,
        }
    }
}

/// Ticks in a row with the same input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    /// Ticks from the start of the run to the end of this span.
    end: u32,
    input: Input,
}

/// A run: how it was set up, and what the player did in each tick.
///
/// `Display` writes its text, and `FromStr` reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    /// The day that it was played.
    pub date: Option<Date>,
    pub speed: Speed,
    spans: Vec<Span>,
    /// The length of the lines of every span but the last, which may still grow.
    input_bytes: usize,
    result: Claims,
}

impl Replay {
    pub fn new(setup: Setup) -> Self {
        let spans = Vec::with_capacity(RESERVED_SPANS);
        let (speed, result) = Default::default();
        Self { setup, date: None, speed, spans, input_bytes: 0, result }
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        files::read_text(path, MAX_MEBIBYTES)?.parse().map_err(|fault| FileError::new(path, fault))
    }

    /// Writes the file whole or not at all.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        files::write_whole(path, self.to_string().as_bytes())
    }

    /// Records one more tick, unless the replay is full.
    pub fn push(&mut self, input: Input) {
        if !self.is_full() {
            self.hold(input, 1);
        }
    }

    /// Whether another tick could make a file too long to be read back.
    pub(crate) fn is_full(&self) -> bool {
        self.ticks() >= MAX_TICKS || self.input_bytes >= MAX_INPUT_BYTES
    }

    fn hold(&mut self, input: Input, ticks: u32) {
        let end = self.ticks() + ticks;
        match &mut self.spans[..] {
            _ if ticks == 0 => return,
            [.., last] if last.input == input => return last.end = end,
            [.., before, last] => {
                self.input_bytes += print::line_length(last.end - before.end, last.input);
            }
            [only] => self.input_bytes += print::line_length(only.end, only.input),
            [] => {}
        }
        self.spans.push(Span { end, input });
    }

    /// Ticks of input. The run may be over sooner.
    pub fn ticks(&self) -> u32 {
        self.spans.last().map_or(0, |span| span.end)
    }

    /// Each input, with how many ticks it is held for.
    fn holds(&self) -> impl Iterator<Item = (Input, u32)> {
        self.spans.iter().scan(0, |start, span| {
            Some((span.input, span.end - std::mem::replace(start, span.end)))
        })
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.holds().flat_map(|(input, ticks)| std::iter::repeat_n(input, ticks as usize))
    }

    /// The input for a world that has played `tick` ticks.
    pub fn input_at(&self, tick: u32) -> Option<Input> {
        self.spans.get(self.spans.partition_point(|span| span.end <= tick)).map(|span| span.input)
    }

    /// Plays to the end of the input or to game over, and shows `each` the world after every tick.
    pub fn run(&self, mut each: impl FnMut(&World)) -> World {
        let (mut world, mut events) = (World::new(&self.setup), Events::default());
        for input in self.inputs() {
            if world.is_over() {
                break;
            }
            world.step(input, &mut events);
            each(&world);
        }
        world
    }

    /// Makes the `result` line say how `world` stands.
    pub(crate) fn set_result(&mut self, world: &World) {
        self.result = Outcome::of(&self.setup, world).claims();
    }

    /// What the `result` line says, unchecked, if it has every key that the game writes.
    pub fn claimed_outcome(&self) -> Option<Outcome> {
        self.result.outcome(&self.setup)
    }

    pub fn has_result(&self) -> bool {
        !self.result.is_empty()
    }

    /// Holds `world` against each key of the `result` line.
    pub fn check(&self, world: &World) -> Result<(), Mismatch> {
        self.result.check(&Outcome::of(&self.setup, world))
    }
}
