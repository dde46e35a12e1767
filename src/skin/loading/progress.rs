//! Shows on a terminal how far a slow skin has loaded.

use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

/// A skin that loads within this time shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);

/// Is called with the number of files that have been loaded, and the total.
pub type OnProgress<'a> = &'a (dyn Fn(usize, usize) + Sync);

pub fn terminal_progress() -> impl Fn(usize, usize) + Sync {
    let start = Instant::now();
    move |done, total| {
        if start.elapsed() > PATIENCE && stderr().is_terminal() {
            let line = format!("Loading the skin: {done} of {total} files");
            // The last call wipes the line.
            let line = if done == total { " ".repeat(line.len()) } else { line };
            let _ = write!(stderr(), "{line}\r");
        }
    }
}
