//! Text to a replay.

use super::outcome::Claims;
use super::print::button_word;
use super::{FORMAT_VERSION, MAX_TICKS, RULES_VERSION, Replay, SIGNATURE, Speed};
use crate::files::text::{ParseError, echo, numbered_lines, unquote};
use crate::sim::{Button, GateKind, Input, Mode, Setup};
use std::num::IntErrorKind;
use std::str::FromStr;

impl FromStr for Replay {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut reader = Reader::new();
        for (line, text) in numbered_lines(text) {
            match input_as_printed(text.as_bytes()) {
                Some((input, ticks)) if reader.has_room_for(ticks) => {
                    reader.replay.hold(input, ticks);
                }
                _ => {
                    reader.read(line, Line(text)).map_err(|message| ParseError { line, message })?
                }
            }
        }
        reader.finish()
    }
}

/// A short cut for an input line just as the game writes it: a mouse makes one every tick.
fn input_as_printed(mut line: &[u8]) -> Option<(Input, u32)> {
    fn take_number(line: &mut &[u8]) -> Option<u32> {
        let mut number = None;
        while let [digit @ b'0'..=b'9', rest @ ..] = *line {
            let tens = number.unwrap_or(0_u32).checked_mul(10)?;
            (number, *line) = (Some(tens.checked_add((digit - b'0').into())?), rest);
        }
        number
    }
    let (ticks, mut input) = (take_number(&mut line)?, Input::IDLE);
    for button in Button::ALL {
        let word = button_word(button).as_bytes();
        if let Some(rest) = line.strip_prefix(b" ").and_then(|rest| rest.strip_prefix(word)) {
            (input, line) = (input.with(button), rest);
        }
    }
    if let Some(rest) = line.strip_prefix(b" x=") {
        line = rest;
        let column = take_number(&mut line).filter(|&x| x <= Input::LAST_COLUMN.into())?;
        input = input.pointing_at(column.into());
    }
    line.is_empty().then_some((input, ticks))
}

/// The words that are left of a line, up to any comment. An equals sign parts words as a space does.
struct Line<'a>(&'a str);

impl<'a> Iterator for Line<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let start = self.rest();
        let length = start.find(|c| is_gap(c) || c == '#').unwrap_or(start.len());
        let word;
        (word, self.0) = start.split_at(length);
        (length > 0).then_some(word)
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == '='
}

impl<'a> Line<'a> {
    fn rest(&self) -> &'a str {
        self.0.trim_start_matches(is_gap)
    }

    /// Reads the next word as `what`. `read` gives the remedy if it can't.
    fn value<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, String> {
        let word = self.next().unwrap_or("");
        read(word).map_err(|remedy| match word {
            "" => format!("{what} is missing; {remedy}"),
            _ => format!("{what} can't be {}; {remedy}", echo(word)),
        })
    }

    fn version(&mut self, what: &str, known: u64, after: &str) -> Result<(), String> {
        self.value(what, |word| match word.parse::<u64>() {
            Ok(version) if version == known => Ok(()),
            Ok(version) if version > known => {
                Err(format!("this game knows version {known}, so update it to play this replay"))
            }
            _ => Err(format!("write `{after} {known}`")),
        })
    }
}

/// A line that starts with a word, and is given at most once.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Header {
    Signature,
    Mode,
    Seed,
    Text,
    Date,
    Speed,
    Result,
}

const HEADERS: [(Header, &str); 7] = [
    (Header::Signature, SIGNATURE),
    (Header::Mode, "mode"),
    (Header::Seed, "seed"),
    (Header::Text, "text"),
    (Header::Date, "date"),
    (Header::Speed, "speed"),
    (Header::Result, "result"),
];

struct Reader {
    replay: Replay,
    /// The line that each [`Header`] was on.
    seen: [Option<usize>; HEADERS.len()],
}

impl Reader {
    fn new() -> Self {
        let replay = Replay::new(Setup::new(Mode::default(), 0));
        Self { replay, seen: Default::default() }
    }

    fn line_of(&self, header: Header) -> Option<usize> {
        self.seen[header as usize]
    }

    fn has_room_for(&self, ticks: u32) -> bool {
        self.line_of(Header::Signature).is_some() && ticks <= MAX_TICKS - self.replay.ticks()
    }

    fn read(&mut self, number: usize, mut line: Line) -> Result<(), String> {
        // A replay copied from a bug report often brings its code fence along.
        let Some(first) = line.next().filter(|word| !word.starts_with("```")) else {
            return Ok(());
        };
        if self.line_of(Header::Signature).is_none() && !first.eq_ignore_ascii_case(SIGNATURE) {
            return Err(not_a_replay(&format!("it starts with {}", echo(first))));
        }
        if first.starts_with(|c: char| c.is_ascii_digit()) {
            return self.read_input(first, line);
        }
        let known = HEADERS.iter().find(|(_, name)| name.eq_ignore_ascii_case(first));
        let &(header, name) = known.ok_or_else(|| {
            let names = HEADERS.map(|(_, name)| name)[1..].join(", ");
            let word = echo(first);
            format!("unknown word {word}; start with a count of ticks, as in `18 left`, or {names}")
        })?;
        if let Some(earlier) = self.seen[header as usize].replace(number) {
            return Err(format!("`{name}` was already given on line {earlier}; remove one"));
        }
        self.read_header(header, &mut line)?;
        line.next().map_or(Ok(()), |word| {
            Err(format!("{} is one word too many; remove it, or put `#` before it", echo(word)))
        })
    }

    fn read_header(&mut self, header: Header, line: &mut Line) -> Result<(), String> {
        let Replay { setup, date, speed, result, .. } = &mut self.replay;
        match header {
            Header::Signature => line.version("the format's version", FORMAT_VERSION, SIGNATURE)?,
            Header::Mode => {
                setup.mode = line.value("the mode", str::parse)?;
                let after = format!("mode {}", setup.mode);
                line.version("the version of the rules", RULES_VERSION, &after)?;
            }
            Header::Seed => {
                setup.seed = line.value("the seed", |word| whole_number(word, u64::MAX))?;
            }
            Header::Text => {
                let (text, rest) = unquote(line.rest())?;
                setup.words = Some(text.parse()?);
                *line = Line(rest);
            }
            Header::Date => *date = Some(line.value("the date", str::parse)?),
            Header::Speed => *speed = line.value("the speed", str::parse)?,
            Header::Result => *result = Claims::read(line)?,
        }
        Ok(())
    }

    fn read_input(&mut self, count: &str, mut line: Line) -> Result<(), String> {
        let ticks = match count.parse::<u32>() {
            Ok(ticks) if self.has_room_for(ticks) => ticks,
            Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
                let count = echo(count);
                return Err(format!("{count} isn't a count of ticks; write it as in `18 left`"));
            }
            _ => return Err(format!("the run is over 24 hours ({MAX_TICKS} ticks); shorten it")),
        };
        let mut input = Input::IDLE;
        while let Some(word) = line.next() {
            let is = |name: &str| name.eq_ignore_ascii_case(word);
            input = match Button::ALL.into_iter().find(|&button| is(button_word(button))) {
                Some(button) => input.with(button),
                None if !is("x") => {
                    let words = Button::ALL.map(button_word).join(", ");
                    return Err(format!("unknown input {}; use {words} or x=N", echo(word)));
                }
                None if input.pointer().is_some() => {
                    return Err("`x` is given twice; remove one".into());
                }
                None => {
                    let column = |word: &str| whole_number(word, Input::LAST_COLUMN.into());
                    input.pointing_at(line.value("`x`", column)? as i64)
                }
            };
        }
        self.replay.hold(input, ticks);
        Ok(())
    }

    fn finish(self) -> Result<Replay, ParseError> {
        let Some(start) = self.line_of(Header::Signature) else {
            return Err(ParseError { line: 1, message: not_a_replay("it is empty") });
        };
        let missing = |after: usize, what: &str, example: &str| ParseError {
            line: after + 1,
            message: format!("the {what} is missing; add a line such as `{what} {example}`"),
        };
        let mode = self.line_of(Header::Mode).ok_or_else(|| missing(start, "mode", "classic 1"))?;
        self.line_of(Header::Seed).ok_or_else(|| missing(mode, "seed", "17"))?;
        match self.line_of(Header::Text) {
            Some(line) if self.replay.setup.mode != Mode::Gate(GateKind::Swarm) => {
                Err(ParseError { line, message: "only swarm has a text; remove this line".into() })
            }
            _ => Ok(self.replay),
        }
    }
}

fn not_a_replay(cause: &str) -> String {
    format!("this isn't a replay: {cause}; a replay starts with `{SIGNATURE} {FORMAT_VERSION}`")
}

fn whole_number(word: &str, most: u64) -> Result<u64, String> {
    let number = word.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| format!("write a whole number from 0 to {most}"))
}

impl FromStr for Speed {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let percent = word.strip_suffix('%').unwrap_or(word).trim_end().parse();
        let speed = Self::ALL.into_iter().find(|speed| percent == Ok(speed.percent()));
        speed.ok_or_else(|| "write 100, 75 or 50".into())
    }
}
