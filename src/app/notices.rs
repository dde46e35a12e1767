//! Messages shown over whatever screen is up.

use crate::view::{Painter, ui};
use std::collections::HashSet;
use std::fmt::Display;
use std::time::Duration;

const TOP: f32 = 40.0;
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
    /// Stays for as long as its cause does.
    standing: Option<String>,
    passing: Vec<Notice>,
    warned_of: HashSet<String>,
    log: Vec<String>,
}

impl Notices {
    /// Shows a message at once, for long enough to read.
    pub fn show(&mut self, message: impl Display) {
        self.passing.insert(0, Notice { message: message.to_string(), until: None });
        self.passing.truncate(MAX_SHOWN);
    }

    /// Shows a message, and logs it.
    pub fn tell(&mut self, message: impl Display) {
        self.log.push(message.to_string());
        self.show(message);
    }

    /// Logs each fault once, however often it is met, and shows the first with a count of the rest.
    pub fn warn(&mut self, faults: impl IntoIterator<Item = impl Display>) {
        let faults = faults.into_iter().map(|fault| fault.to_string());
        let new: Vec<_> = faults.filter(|fault| self.warned_of.insert(fault.clone())).collect();
        match &new[..] {
            [] => {}
            [only] => self.show(only),
            [first, rest @ ..] => {
                self.show(format_args!("{first} (and {} more, in the terminal)", rest.len()))
            }
        }
        self.log.extend(new);
    }

    /// Takes a message back, as its cause has gone.
    pub fn retract(&mut self, message: impl Display) {
        let message = message.to_string();
        self.passing.retain(|notice| notice.message != message);
    }

    /// Takes down all that has been seen and isn't pinned.
    pub fn dismiss(&mut self) {
        self.passing.retain(|notice| notice.until.is_none());
    }

    /// Sets or clears the message that stays.
    pub fn pin(&mut self, message: Option<String>) {
        if message != self.standing {
            self.log.extend(message.clone());
            self.standing = message;
        }
    }

    /// True if what is shown has changed.
    pub fn update(&mut self, now: Duration) -> bool {
        let mut has_changed = false;
        self.passing.retain_mut(|notice| {
            let time = READING_TIME + READING_TIME_PER_BYTE * notice.message.len().min(200) as u32;
            has_changed |= notice.until.is_none_or(|until| until <= now);
            *notice.until.get_or_insert(now.saturating_add(time)) > now
        });
        has_changed
    }

    pub fn is_empty(&self) -> bool {
        self.standing.is_none() && self.passing.is_empty()
    }

    pub fn draw(&self, painter: &mut Painter) {
        let messages =
            self.standing.iter().chain(self.passing.iter().map(|notice| &notice.message));
        messages.fold(TOP, |top, message| ui::notice(painter, message, top) + 4.0);
    }

    pub fn take_log(&mut self) -> impl Iterator<Item = String> {
        self.log.drain(..)
    }
}
