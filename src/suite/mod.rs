//! Runs a folder of replays against their goldens. `docs/golden-frames.md` is the reference.

mod folder;
pub mod junit;
mod script;
mod source;

pub use folder::Listing;
pub use source::{FrameSize, Renderer, has_extension, parse_size, state};

use crate::files::{FileError, Printable};
use crate::parallel;
use crate::snapshot::{self, Entry, Intent, Snapshot, Verdict};
use folder::Case;
use std::collections::BTreeSet;
use std::num::NonZero;
use std::path::{Path, PathBuf};

/// The most goldens that `--every` may make of one replay.
const MAX_NEW_FRAMES: u32 = 10_000;

#[derive(Clone, Copy)]
pub enum Tick {
    At(u32),
    Last,
}

impl Tick {
    pub fn number(self, last: u32) -> u32 {
        if let Self::At(tick) = self { tick } else { last }
    }
}

/// The frames that an update adds. A replay that would have none gets its last.
pub enum NewFrames {
    At(Vec<Tick>),
    Every(NonZero<u32>),
}

/// What came of one golden, or of a file that gave no frame.
pub enum TestResult {
    Passed,
    Written(PathBuf),
    Failed {
        /// For the terminal.
        line: String,
        entry: Entry,
    },
}

impl TestResult {
    /// `cause` is used if the golden has no state to explain a mismatch.
    fn of(verdict: Verdict, golden: &Path, frame: &Snapshot, cause: Option<&str>) -> Self {
        match verdict {
            Verdict::Matches => Self::Passed,
            Verdict::Written => Self::Written(golden.into()),
            Verdict::Differs(mut mismatch) => {
                mismatch.cause = mismatch.cause.or(cause.map(Into::into));
                Self::Failed {
                    line: mismatch.to_string(),
                    entry: Entry::mismatch(&mismatch, frame),
                }
            }
            Verdict::Missing(error) | Verdict::Unusable(error) => Self::error(&error, Some(frame)),
        }
    }

    fn error(error: &FileError, frame: Option<&Snapshot>) -> Self {
        Self::Failed { line: error.to_string(), entry: Entry::error(error, frame) }
    }
}

/// A frame, its golden, and what the replay's result line says about any mismatch.
type Comparison = Result<(Snapshot, PathBuf, Option<&'static str>), FileError>;

/// Compares every golden, or with `update` rewrites those that differ and adds those frames.
///
/// This thread plays and draws, and the others do the slower work of reading and writing PNGs.
pub fn run(
    listing: Listing,
    renderer: &mut Renderer,
    update: Option<&NewFrames>,
) -> Vec<TestResult> {
    let intent = if update.is_some() { Intent::Update } else { Intent::Compare };
    let draw_all = |send: &mut dyn FnMut(Comparison)| {
        listing.errors.into_iter().for_each(|error| send(Err(error)));
        for case in listing.cases {
            draw(case, renderer, update, send).unwrap_or_else(|error| send(Err(error)));
        }
    };
    parallel::map(draw_all, |job| match job {
        Ok((frame, golden, cause)) => {
            TestResult::of(snapshot::check(&frame, &golden, intent), &golden, &frame, cause)
        }
        Err(error) => TestResult::error(&error, None),
    })
}

fn draw(
    mut case: Case,
    renderer: &mut Renderer,
    update: Option<&NewFrames>,
    send: &mut dyn FnMut(Comparison),
) -> Result<(), FileError> {
    let mut source = renderer.open(&case.source)?;
    let (result, cause) = source.check_result();
    if let Some(new) = update {
        add_frames(&mut case, new, source.length())?;
    }
    if case.goldens.is_empty() {
        let message =
            format!("it has no goldens in {}; --update adds them", Printable(&case.folder()));
        return Err(FileError::new(&case.source, message));
    }
    case.goldens.sort_unstable();
    for (tick, golden) in case.goldens {
        send(match renderer.draw(&mut source, tick) {
            Ok(frame) => Ok((frame, golden, cause)),
            Err(error) if golden.exists() => {
                Err(FileError::new(&golden, format_args!("{}; delete this golden", error.message)))
            }
            Err(error) => Err(error),
        });
    }
    result
}

fn add_frames(case: &mut Case, new: &NewFrames, end: u32) -> Result<(), FileError> {
    let mut ticks: BTreeSet<u32> = match *new {
        NewFrames::At(ref ticks) => ticks.iter().map(|tick| tick.number(end)).collect(),
        NewFrames::Every(interval) if end / interval > MAX_NEW_FRAMES => {
            let message = format!("that is over {MAX_NEW_FRAMES} frames; give a larger --every");
            return Err(FileError::new(&case.source, message));
        }
        NewFrames::Every(interval) => {
            (1..=end / interval).map(|count| count * interval.get()).collect()
        }
    };
    if ticks.is_empty() && case.goldens.is_empty() {
        ticks.insert(end);
    }
    case.goldens.iter().for_each(|(tick, _)| _ = ticks.remove(tick));
    let folder = case.folder();
    case.goldens.extend(ticks.into_iter().map(|tick| (tick, folder.join(format!("{tick}.png")))));
    Ok(())
}
