//! A replay to text.

use super::{
    Author, FORMAT_VERSION, LOOK_DIRECTIVE, MEDALS_DIRECTIVE, PLAYER_DIRECTIVE, Replay,
    SAVED_DIRECTIVE, SIGNATURE, Speed, TALLY_DIRECTIVE, TOWER_WORD, UNFINISHED_DIRECTIVE,
};
use crate::files::text::{Quoted, numbered_lines};
use crate::look::Look;
use crate::sim::{Button, GateKind, Input, Mode};
use std::fmt;

fn held_words(input: Input) -> impl Iterator<Item = &'static str> {
    Button::ALL.into_iter().filter(move |&button| input.holds(button)).map(Button::name)
}

/// The line for an input that is held for a number of ticks, with its line break.
pub struct InputLine(pub Input, pub u32);

impl InputLine {
    /// In bytes. Reading a replay asks this for every line, so it is counted and not printed.
    pub(super) fn len(&self) -> usize {
        let digits = |number: u32| number.max(1).ilog10() as usize + 1;
        let buttons: usize = held_words(self.0).map(|word| " ".len() + word.len()).sum();
        let pointer = self.0.pointer().map_or(0, |column| " x=".len() + digits(column.into()));
        digits(self.1) + buttons + pointer + "\n".len()
    }
}

impl fmt::Display for InputLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.1)?;
        held_words(self.0).try_for_each(|word| write!(f, " {word}"))?;
        if let Some(column) = self.0.pointer() {
            write!(f, " x={column}")?;
        }
        writeln!(f)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{SIGNATURE} {FORMAT_VERSION}")?;
        writeln!(f, "mode {}", self.setup.rules)?;
        writeln!(f, "seed {}", self.setup.seed)?;
        if let (Mode::Gate(GateKind::Swarm), Some(words)) = (self.setup.mode(), &self.setup.words) {
            writeln!(f, "text {}", Quoted(words.as_str()))?;
        }
        if let (Mode::Ascent, Some(sky)) = (self.setup.mode(), self.setup.practice) {
            writeln!(f, "practice {sky}")?;
        }
        if let Some(date) = self.date {
            writeln!(f, "date {date}")?;
        }
        if self.speed != Speed::Full {
            writeln!(f, "speed {}", self.speed.percent())?;
        }
        match self.author {
            Some(Author::Player(id)) => writeln!(f, "{PLAYER_DIRECTIVE} {id:016x}")?,
            Some(Author::Guest) => writeln!(f, "{PLAYER_DIRECTIVE} guest")?,
            Some(Author::Pilot) => writeln!(f, "{PLAYER_DIRECTIVE} pilot")?,
            None => {}
        }
        if self.look != Look::default() {
            let names = [self.look.outfit.name(), self.look.trail.name()];
            writeln!(f, "{LOOK_DIRECTIVE} {}", names.join(" ").to_lowercase())?;
        }
        if let Some(milliseconds) = self.saved {
            writeln!(f, "{SAVED_DIRECTIVE} {milliseconds}")?;
        }
        if self.is_unfinished {
            writeln!(f, "{UNFINISHED_DIRECTIVE}")?;
        }
        if let Some([bronze, silver, gold]) = self.medal_points {
            writeln!(f, "{MEDALS_DIRECTIVE} {bronze} {silver} {gold}")?;
        }
        if let Some(tally) = self.tally {
            writeln!(f, "{TALLY_DIRECTIVE}{tally}")?;
        }
        for (_, line) in numbered_lines(self.setup.tower.as_ref().map_or("", |tower| tower.text()))
        {
            writeln!(f, "{TOWER_WORD}{}{line}", if line.is_empty() { "" } else { " " })?;
        }
        self.holds().try_for_each(|(input, ticks)| InputLine(input, ticks).fmt(f))?;
        if self.has_result() {
            writeln!(f, "result{}", self.result)?;
        }
        Ok(())
    }
}
