//! A `.keys` file: a screen to open and keys to press, which makes frames of the menus.

use crate::app::{FirstScreen, RunRequest};
use crate::files::text::{echo, numbered_lines};
use crate::files::{self, FileError, ParseError};
use crate::input::Key;
use crate::sim::{Setup, TICKS_PER_SECOND};
use std::iter::repeat_n;
use std::path::Path;
use std::str::FromStr;

const MAX_MINUTES: usize = 10;
const MAX_TICKS: usize = MAX_MINUTES * 60 * TICKS_PER_SECOND as usize;

pub struct Script {
    pub first: FirstScreen,
    /// The key that is pressed in each tick.
    pub ticks: Vec<Option<Key>>,
}

impl Script {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        files::read_text(path, 1)?.parse().map_err(|error| FileError::new(path, error))
    }

    fn add(&mut self, word: &str) -> Result<(), String> {
        let key = Key::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(word));
        let count = if key.is_some() { Ok(1) } else { word.parse::<u32>() };
        let count = count.map_err(|_| {
            let word = echo(word);
            format!("unknown word {word}; write a count of ticks, or a key such as down or escape")
        })? as usize;
        if count > MAX_TICKS - self.ticks.len() {
            return Err(format!("it is over the limit of {MAX_MINUTES} minutes"));
        }
        self.ticks.extend(repeat_n(key, count));
        Ok(())
    }
}

fn screen(name: &str) -> Result<FirstScreen, String> {
    Ok(match name {
        "title" => FirstScreen::Title,
        "options" => FirstScreen::Options,
        "scores" => FirstScreen::Scores,
        "race" => FirstScreen::Lobby,
        "preview" => FirstScreen::Preview,
        mode => FirstScreen::Play(RunRequest::Seed(Setup::new(
            mode.parse().map_err(|modes| {
                format!(
                    "after `open`, write title, options, scores, race, preview or a mode; {modes}"
                )
            })?,
            1,
        ))),
    })
}

impl FromStr for Script {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.to_lowercase();
        let mut words = numbered_lines(&text)
            .flat_map(|(line, text)| {
                let code = text.split('#').next().unwrap_or_default();
                code.split_whitespace().map(move |word| (line, word))
            })
            .peekable();
        let at = |line| move |message| ParseError { line, message };
        let mut script = Self { first: FirstScreen::Title, ticks: Vec::new() };
        if let Some((line, _)) = words.next_if(|&(_, word)| word == "open") {
            script.first = screen(words.next().unwrap_or_default().1).map_err(at(line))?;
        }
        words.try_for_each(|(line, word)| script.add(word).map_err(at(line)))?;
        Ok(script)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_takes_one_tick_and_a_number_waits() {
        let script: Script =
            "\u{feff}# Menus\r\nOpen Scores\r\nDOWN 2\tenter # go".parse().unwrap();
        assert!(matches!(script.first, FirstScreen::Scores));
        assert_eq!(script.ticks, [Some(Key::Down), None, None, Some(Key::Enter)]);
    }

    #[test]
    fn a_fault_gets_its_line_and_cause() {
        for (text, line, cause) in [
            ("down\ndwon", 2, "`dwon`"),
            ("\nopen", 2, "title, options"),
            ("up\nopen title", 2, "`open`"),
            ("20000\n4000000000", 2, "10 minutes"),
        ] {
            let error = text.parse::<Script>().err().unwrap();
            assert!(error.line == line && error.message.contains(cause), "{error}");
        }
    }
}
