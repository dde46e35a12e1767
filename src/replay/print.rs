//! A replay to text.

use super::{FORMAT_VERSION, RULES_VERSION, Replay, SIGNATURE, Speed};
use crate::files::text::Quoted;
use crate::sim::{Button, GateKind, Input, Mode};
use std::fmt;

pub const fn button_word(button: Button) -> &'static str {
    match button {
        Button::Left => "left",
        Button::Right => "right",
        Button::Up => "up",
        Button::Down => "down",
        Button::Fire => "fire",
    }
}

fn held_words(input: Input) -> impl Iterator<Item = &'static str> {
    Button::ALL.into_iter().filter(move |&button| input.holds(button)).map(button_word)
}

/// The bytes of the line that holds `input` for `ticks`.
pub fn line_length(ticks: u32, input: Input) -> usize {
    let digits = |number: u32| number.max(1).ilog10() as usize + 1;
    let buttons: usize = held_words(input).map(|word| " ".len() + word.len()).sum();
    let pointer = input.pointer().map_or(0, |column| " x=".len() + digits(column.into()));
    digits(ticks) + buttons + pointer + "\n".len()
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{SIGNATURE} {FORMAT_VERSION}")?;
        writeln!(f, "mode {} {RULES_VERSION}", self.setup.mode)?;
        writeln!(f, "seed {}", self.setup.seed)?;
        if let (Mode::Gate(GateKind::Swarm), Some(words)) = (self.setup.mode, &self.setup.words) {
            writeln!(f, "text {}", Quoted(words.as_str()))?;
        }
        if let Some(date) = self.date {
            writeln!(f, "date {date}")?;
        }
        if self.speed != Speed::Full {
            writeln!(f, "speed {}", self.speed.percent())?;
        }
        for (input, ticks) in self.holds() {
            write!(f, "{ticks}")?;
            held_words(input).try_for_each(|word| write!(f, " {word}"))?;
            if let Some(column) = input.pointer() {
                write!(f, " x={column}")?;
            }
            writeln!(f)?;
        }
        if self.has_result() {
            writeln!(f, "result{}", self.result)?;
        }
        Ok(())
    }
}
