//! Messages shown over whatever screen is up.

use crate::view::palette::{DANGER, TEXT_LIGHT};
use crate::view::{Area, Painter, TextStyle, ui};
use std::collections::HashSet;
use std::fmt::Display;
use std::time::Duration;

const MAX_SHOWN: usize = 2;
const READING_TIME: Duration = Duration::from_millis(1500);
const READING_TIME_PER_BYTE: Duration = Duration::from_millis(40);

struct Notice {
    message: String,
    /// Set when it is first shown.
    until: Option<Duration>,
}

#[derive(Default)]
pub struct Notices {
    /// Stays until it is cleared.
    pinned: Option<String>,
    timed: Vec<Notice>,
    warned_of: HashSet<String>,
    log: Vec<String>,
}

impl Notices {
    /// Shows a message at once, for long enough to read.
    pub fn show(&mut self, message: impl Display) {
        self.retract(&message);
        self.timed.insert(0, Notice { message: message.to_string(), until: None });
        self.timed.truncate(MAX_SHOWN);
    }

    /// Shows a message, and logs it.
    pub fn show_and_log(&mut self, message: impl Display) {
        self.log(&message);
        self.show(message);
    }

    pub fn log(&mut self, message: impl Display) {
        self.log.push(message.to_string());
    }

    /// Logs each error once, however often it comes up, and shows the first with a count of the rest.
    pub fn warn(&mut self, errors: impl IntoIterator<Item = impl Display>) {
        let errors = errors.into_iter().map(|error| error.to_string());
        let new: Vec<_> = errors.filter(|error| self.warned_of.insert(error.clone())).collect();
        match &new[..] {
            [] => {}
            [only] => self.show(only),
            [first, rest @ ..] => {
                self.show(format_args!("{first} (and {} more, in the terminal)", rest.len()))
            }
        }
        self.log.extend(new);
    }

    /// Hides a message whose cause has gone.
    pub fn retract(&mut self, message: impl Display) {
        let message = message.to_string();
        self.timed.retain(|notice| notice.message != message);
    }

    /// Hides the messages that have been on screen, apart from the pinned one.
    pub fn dismiss(&mut self) {
        self.timed.retain(|notice| notice.until.is_none());
    }

    /// Sets or clears the message that stays.
    pub fn pin(&mut self, message: Option<String>) {
        if message != self.pinned {
            self.log.extend(message.clone());
            self.pinned = message;
        }
    }

    /// True if what is shown has changed.
    pub fn update(&mut self, now: Duration) -> bool {
        let mut has_changed = false;
        self.timed.retain_mut(|notice| {
            let time = READING_TIME + READING_TIME_PER_BYTE * notice.message.len().min(200) as u32;
            has_changed |= notice.until.is_none_or(|until| until <= now);
            *notice.until.get_or_insert(now.saturating_add(time)) > now
        });
        has_changed
    }

    pub fn draw(&self, painter: &mut Painter) {
        let messages = self.pinned.iter().chain(self.timed.iter().map(|notice| &notice.message));
        messages.for_each(|message| ui::notice(painter, message));
    }

    pub fn take_log(&mut self) -> impl Iterator<Item = String> {
        self.log.drain(..)
    }
}

/// A strip along the top that stays while any run or tower is unsaved. It is thin, so that play can go on.
pub fn draw_unsaved(painter: &mut Painter, runs: usize, towers: usize) {
    let (count, what) = match (runs, towers) {
        (0, 0) => return,
        (1, 0) => (1, "run isn't"),
        (0, 1) => (1, "tower isn't"),
        (_, 0) => (runs, "runs aren't"),
        (0, _) => (towers, "towers aren't"),
        _ => (runs + towers, "runs and towers aren't"),
    };
    let words = format_args!("{count} {what} saved, and will be lost if you quit");
    let strip = Area { height: 13.0, ..painter.window() };
    painter.fill(strip, DANGER);
    painter.text_within(
        words,
        strip.centre(),
        TextStyle::plain(13.0, TEXT_LIGHT),
        strip.width - 8.0,
    );
}
