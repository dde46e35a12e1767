//! What replays and settings share: numbered lines, quoted text, and errors that name their line.

use std::fmt::{self, Write};

/// The most characters of a bad word that a message repeats.
const ECHO_LENGTH: usize = 32;
/// Each character that is escaped between quotes, and what follows its backslash.
const ESCAPES: [(char, char); 5] =
    [('"', '"'), ('\\', '\\'), ('\n', 'n'), ('\r', 'r'), ('\t', 't')];

/// What is wrong with a line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseError {
    /// The line's number, from 1.
    pub line: usize,
    /// The cause and the remedy.
    pub message: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for ParseError {}

/// The lines after any byte-order mark, numbered from 1. They end in LF, CRLF or CR.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text.trim_start_matches('\u{feff}');
    (1..).zip(std::iter::from_fn(move || {
        let length = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, ending) = rest.split_at(length.unwrap_or(rest.len()));
        rest = match ending.as_bytes() {
            [] if line.is_empty() => return None,
            [] => "",
            [b'\r', b'\n', ..] => &ending[2..],
            _ => &ending[1..],
        };
        Some(line)
    }))
}

/// A user's word, made short and safe for a terminal.
pub fn echo(word: &str) -> String {
    let mut shown = String::new();
    for character in word.chars().take(ECHO_LENGTH) {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    let more = if word.chars().nth(ECHO_LENGTH).is_some() { "..." } else { "" };
    format!("`{shown}{more}`")
}

/// Displays any text on one line, between quotes.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match ESCAPES.iter().find(|(plain, _)| *plain == character) {
                Some((_, letter)) => write!(f, "\\{letter}")?,
                None => f.write_char(character)?,
            }
        }
        f.write_char('"')
    }
}

/// Undoes [`Quoted`] at the start of `source`, and also returns what follows the closing quote.
pub fn unquote(source: &str) -> Result<(String, &str), String> {
    let inside = source.strip_prefix('"').ok_or("put the text between straight quotes (\")")?;
    let (mut text, mut characters) = (String::new(), inside.chars());
    loop {
        match characters.next().ok_or("the text never ends; close it with a straight quote (\")")? {
            '"' => return Ok((text, characters.as_str())),
            '\\' => {
                let next = characters.next();
                let escape = ESCAPES.iter().find(|(_, letter)| Some(*letter) == next);
                text.push(escape.ok_or(r"a backslash stands alone; write it twice, as \\")?.0);
            }
            character => text.push(character),
        }
    }
}
