//! The replay format, and running a replay again. `docs/commands.md` is the reference.

mod date;
mod outcome;
mod parse;
mod print;
mod tally;
#[cfg(test)]
mod tests;

pub use crate::files::{FileError, ParseError};
pub use date::{Date, InvalidDate};
pub use outcome::{Outcome, WrongResult};
pub use parse::UnknownSpeed;
pub(crate) use print::InputLine;
#[doc(hidden)]
pub use tally::{Count, Tally};

use crate::files;
use crate::look::Look;
use crate::sim::{Button, Events, Input, Setup, TICKS_PER_SECOND, World};
use outcome::ResultLine;
use std::cmp::Ordering;
use std::path::Path;

/// Twenty-four hours.
pub(crate) const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;
pub(crate) const MAX_MEBIBYTES: u64 = 16;
/// Leaves room in a file for the header and the result.
const MAX_INPUT_BYTES: usize = ((MAX_MEBIBYTES as usize) << 20) - (16 << 10);

/// The first word of a replay.
pub(crate) const SIGNATURE: &str = "stairs-replay";
const FORMAT_VERSION: u32 = 1;
/// Starts each line of the designed tower that a replay carries.
pub(crate) const TOWER_WORD: &str = "tower";

// These lines look like comments, so that releases which don't know them can still read the file.
const PLAYER_DIRECTIVE: &str = "#!player";
const LOOK_DIRECTIVE: &str = "#!look";
const SAVED_DIRECTIVE: &str = "#!saved";
const UNFINISHED_DIRECTIVE: &str = "#!unfinished";
const MEDALS_DIRECTIVE: &str = "#!medals";
const TALLY_DIRECTIVE: &str = "#!tally";

/// Who played a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Author {
    /// A person, by the random number of their data folder.
    Player(u64),
    /// A person in a race, other than the data folder's owner.
    Guest,
    /// The computer, through `stairs solve` or in a race.
    Pilot,
}

/// How fast the game's clock ran. It doesn't affect the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Speed {
    /// 100%.
    #[default]
    Full,
    /// 75%.
    ThreeQuarters,
    /// 50%.
    Half,
}

impl Speed {
    /// Fastest first.
    pub const ALL: [Self; 3] = [Self::Full, Self::ThreeQuarters, Self::Half];

    /// In percent of full speed.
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

/// A recorded run: how it was set up, and what the player did in each tick.
///
/// `Display` writes its text, and `FromStr` reads it.
///
/// ```
/// use stairs_to_heaven::replay::Replay;
///
/// let replay: Replay = "stairs-replay 1\nmode classic 1\nseed 17\n18 left\n2\n58 right".parse()?;
/// assert_eq!(replay.run(|_| {}).status().points, 9);
/// # Ok::<(), stairs_to_heaven::replay::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The rules and the seed.
    pub setup: Setup,
    /// The day that it was played.
    pub date: Option<Date>,
    /// How fast the game ran.
    pub speed: Speed,
    /// Who played it, if the file says.
    pub author: Option<Author>,
    /// What the angel wore.
    pub(crate) look: Look,
    /// When the game last wrote its file whole, in milliseconds since 1970.
    pub(crate) saved: Option<u64>,
    /// Whether the game may still append to its file. If so, a last line with no line break was cut
    /// off while it was being written.
    pub(crate) is_unfinished: bool,
    /// From the file's `#!tally` line, which may be for an earlier state of the run.
    pub(crate) tally: Option<Tally>,
    /// The points for bronze, silver and gold on the day of a daily run. The simulated players that
    /// set them may play differently in another release.
    pub(crate) medal_points: Option<[u64; 3]>,
    spans: Vec<Span>,
    /// The length of the lines of every span but the last, which may still grow.
    input_bytes: usize,
    result: ResultLine,
}

impl Replay {
    /// A replay with no ticks yet.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            date: None,
            speed: Speed::Full,
            author: None,
            look: Look::default(),
            saved: None,
            is_unfinished: false,
            tally: None,
            medal_points: None,
            spans: Vec::new(),
            input_bytes: 0,
            result: ResultLine::default(),
        }
    }

    /// Reads a replay file.
    ///
    /// # Errors
    ///
    /// If the file can't be read, is over 16 MiB, or has a line that isn't understood.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        files::read_text(path, MAX_MEBIBYTES)?.parse().map_err(|error| FileError::new(path, error))
    }

    /// Writes the file atomically.
    ///
    /// # Errors
    ///
    /// If it can't be written. What was there before is then unchanged.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        files::write_whole(path, self.to_string().as_bytes())
    }

    /// Makes room for five minutes of constant mouse movement, so that recording doesn't allocate.
    pub(crate) fn reserve(&mut self) {
        self.spans.reserve(1 << 14);
    }

    /// Whether the player did anything at all.
    pub(crate) fn has_input(&self) -> bool {
        self.spans.iter().any(|span| span.input != Input::IDLE)
    }

    /// Records one more tick, unless the replay is full.
    pub fn push(&mut self, input: Input) {
        if !self.is_full() {
            self.hold(input, 1);
        }
    }

    /// Whether another tick could make a file too long to be read back.
    pub(crate) fn is_full(&self) -> bool {
        // The word before each of a tower's lines adds less than its longest text.
        let tower_bytes = self.setup.tower.as_ref().map_or(0, |_| 2 * crate::tower::MAX_BYTES);
        self.ticks() >= MAX_TICKS || self.input_bytes + tower_bytes >= MAX_INPUT_BYTES
    }

    fn hold(&mut self, input: Input, ticks: u32) {
        let end = self.ticks() + ticks;
        match &mut self.spans[..] {
            _ if ticks == 0 => return,
            [.., last] if last.input == input => return last.end = end,
            [.., before, last] => {
                self.input_bytes += InputLine(last.input, last.end - before.end).len();
            }
            [only] => self.input_bytes += InputLine(only.input, only.end).len(),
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

    /// The input of each tick, in order.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.holds().flat_map(|(input, ticks)| std::iter::repeat_n(input, ticks as usize))
    }

    /// The input for a world that has played `tick` ticks.
    pub fn input_at(&self, tick: u32) -> Option<Input> {
        self.spans.get(self.spans.partition_point(|span| span.end <= tick)).map(|span| span.input)
    }

    /// Whether `other` is this same run, as far as `other` goes.
    pub(crate) fn starts_with(&self, other: &Self) -> bool {
        self.setup == other.setup && self.shared_ticks(other) == other.ticks()
    }

    /// Orders runs by their inputs as a dictionary orders words by their letters.
    pub(crate) fn compare_inputs(&self, other: &Self) -> Ordering {
        let tick = self.shared_ticks(other);
        let key = |input: Input| (input.pointer(), Button::ALL.map(|button| input.holds(button)));
        self.input_at(tick).map(key).cmp(&other.input_at(tick).map(key))
    }

    /// For how many ticks from the start the two have the same inputs.
    fn shared_ticks(&self, other: &Self) -> u32 {
        let mut shared = 0;
        for (ours, theirs) in self.spans.iter().zip(&other.spans) {
            if ours.input == theirs.input {
                shared = ours.end.min(theirs.end);
            }
            if ours != theirs {
                break;
            }
        }
        shared
    }

    /// Plays to the end of the input or to game over, and calls `each` after every tick.
    pub fn run(&self, mut each: impl FnMut(&World)) -> World {
        self.run_with_events(|world, _| each(world))
    }

    pub(crate) fn run_with_events(&self, mut each: impl FnMut(&World, &Events)) -> World {
        let (mut world, mut events) = (World::new(&self.setup), Events::default());
        for input in self.inputs() {
            if world.is_over() {
                break;
            }
            world.step(input, &mut events);
            each(&world, &events);
        }
        world
    }

    /// Sets the `result` line from the world that the inputs lead to.
    pub fn set_result(&mut self, world: &World) {
        self.result = Outcome::of(&self.setup, world).result_line();
    }

    /// Removes the `result` line, which more input would make wrong.
    pub(crate) fn clear_result(&mut self) {
        (self.result, self.tally) = Default::default();
    }

    /// What the `result` line says, unchecked, if it has every key that the game writes.
    pub fn claimed_outcome(&self) -> Option<Outcome> {
        self.result.outcome(&self.setup)
    }

    /// Whether it has a `result` line.
    pub fn has_result(&self) -> bool {
        !self.result.is_empty()
    }

    /// Compares `world` with each value on the `result` line.
    ///
    /// # Errors
    ///
    /// With the values that differ.
    pub fn check(&self, world: &World) -> Result<(), WrongResult> {
        self.result.check(&Outcome::of(&self.setup, world))
    }
}
