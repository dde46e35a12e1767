//! Text to a replay.

use super::outcome::ResultLine;
use super::{
    Author, FORMAT_VERSION, LOOK_DIRECTIVE, MAX_TICKS, MEDALS_DIRECTIVE, PLAYER_DIRECTIVE, Replay,
    SAVED_DIRECTIVE, SIGNATURE, Speed, TALLY_DIRECTIVE, TOWER_WORD, Tally, UNFINISHED_DIRECTIVE,
};
use crate::files::text::{ParseError, echo, numbered_lines, unquote};
use crate::look::{Outfit, TrailStyle};
use crate::named::named_enum;
use crate::sim::{Button, GateKind, Input, Mode, Rules, Setup, Tower, Words};
use std::fmt::Display;
use std::num::IntErrorKind;
use std::str::FromStr;

impl FromStr for Replay {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let replay = Replay::new(Setup::new(Mode::default(), 0));
        let mut reader = Reader { replay, seen: Default::default(), tower: Default::default() };
        for (line, words) in numbered_lines(text) {
            let is_unterminated =
                words.as_bytes().as_ptr_range().end == text.as_bytes().as_ptr_range().end;
            if !(is_unterminated && reader.replay.is_unfinished) {
                reader.read(line, Line(words)).map_err(|message| ParseError { line, message })?;
            }
        }
        reader.finish()
    }
}

/// The remaining words of a line, up to any comment. An equals sign separates words as a space does.
struct Line<'a>(&'a str);

impl<'a> Iterator for Line<'a> {
    type Item = &'a str;

    #[inline]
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
    fn value<T, E: Display>(
        &mut self,
        what: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, String> {
        let word = self.next().unwrap_or("");
        read(word).map_err(|remedy| match word {
            "" => format!("{what} is missing; {remedy}"),
            _ => format!("{what} can't be {}; {remedy}", echo(word)),
        })
    }

    /// Reads a version number, from 1 to `newest`. `prefix` is what comes before it on the line.
    fn version(&mut self, what: &str, newest: u32, prefix: impl Display) -> Result<u32, String> {
        self.value(what, |word| match word.parse::<u64>() {
            Ok(version) if version > newest.into() => {
                Err(format!("this game knows version {newest}, so update it to play this replay"))
            }
            Ok(version @ 1..) => Ok(version as u32),
            _ => Err(format!("write `{prefix} {newest}`")),
        })
    }
}

named_enum! {
    /// A line that starts with a word, and is given at most once.
    enum Header {
        Signature = SIGNATURE,
        Mode = "mode",
        Seed = "seed",
        Text = "text",
        Practice = "practice",
        Date = "date",
        Speed = "speed",
        Result = "result",
    }
}

struct Reader {
    replay: Replay,
    /// The line that each [`Header`] was on.
    seen: [Option<usize>; Header::ALL.len()],
    /// The text of its tower, and the line of the replay that each line of that is on.
    tower: (String, Vec<usize>),
}

impl Reader {
    fn line_of(&self, header: Header) -> Option<usize> {
        self.seen[header as usize]
    }

    fn read(&mut self, number: usize, mut line: Line) -> Result<(), String> {
        let first = match line.next() {
            // A replay copied from a bug report often brings its code fence along.
            Some(word) if word.starts_with("```") => return Ok(()),
            Some(word) => word,
            None => {
                self.read_directive(line.0);
                return Ok(());
            }
        };
        if self.line_of(Header::Signature).is_none() && !first.eq_ignore_ascii_case(SIGNATURE) {
            return Err(not_a_replay(&format!("it starts with {}", echo(first))));
        }
        if first.starts_with(|c: char| c.is_ascii_digit()) {
            return self.read_input(first, line);
        }
        if first.eq_ignore_ascii_case(TOWER_WORD) {
            self.tower.0.extend([line.0.strip_prefix(' ').unwrap_or(line.0), "\n"]);
            self.tower.1.push(number);
            return Ok(());
        }
        let header = Header::named(first).ok_or_else(|| {
            let names = Header::ALL.map(Header::name)[1..].join(", ");
            let word = echo(first);
            format!("unknown word {word}; start with a count of ticks, as in `18 left`, or {names}")
        })?;
        if let Some(earlier) = self.seen[header as usize].replace(number) {
            let name = header.name();
            return Err(format!("`{name}` was already given on line {earlier}; remove one"));
        }
        self.read_header(header, &mut line)?;
        line.next().map_or(Ok(()), |word| {
            Err(format!("{} is one word too many; remove it, or put `#` before it", echo(word)))
        })
    }

    /// Any other comment is ignored.
    fn read_directive(&mut self, comment: &str) {
        let comment = comment.to_ascii_lowercase();
        let mut words = comment.split(is_gap).filter(|word| !word.is_empty());
        let directive = words.next();
        if directive == Some(MEDALS_DIRECTIVE) {
            let points = Vec::from_iter(words.map_while(|word| word.parse().ok()));
            return self.replay.medal_points = points.try_into().ok();
        }
        if directive == Some(TALLY_DIRECTIVE) {
            return self.replay.tally = Tally::read(words);
        }
        match (directive, words.next()) {
            (Some(UNFINISHED_DIRECTIVE), _) => self.replay.is_unfinished = true,
            // A later release may have more of each, which this one shows as plain.
            (Some(LOOK_DIRECTIVE), Some(outfit)) => {
                self.replay.look.outfit = Outfit::named(outfit).unwrap_or_default();
                self.replay.look.trail =
                    words.next().and_then(TrailStyle::named).unwrap_or_default();
            }
            (Some(SAVED_DIRECTIVE), Some(time)) => self.replay.saved = time.parse().ok(),
            (Some(PLAYER_DIRECTIVE), Some("guest")) => self.replay.author = Some(Author::Guest),
            (Some(PLAYER_DIRECTIVE), Some("pilot")) => self.replay.author = Some(Author::Pilot),
            (Some(PLAYER_DIRECTIVE), Some(id)) => {
                self.replay.author = u64::from_str_radix(id, 16).ok().map(Author::Player);
            }
            _ => {}
        }
    }

    fn read_header(&mut self, header: Header, line: &mut Line) -> Result<(), String> {
        let Replay { setup, date, speed, result, .. } = &mut self.replay;
        match header {
            Header::Signature => {
                line.version("the format's version", FORMAT_VERSION, SIGNATURE)?;
            }
            Header::Mode => {
                let newest = Rules::newest(line.value("the mode", str::parse)?);
                let prefix = format!("mode {}", newest.mode());
                let version = line.version("the version of the rules", newest.version(), prefix)?;
                setup.rules = Rules::new(newest.mode(), version).unwrap_or(newest);
            }
            Header::Seed => {
                setup.seed = line.value("the seed", |word| whole_number(word, u64::MAX))?;
            }
            Header::Text => {
                let (text, rest) = unquote(line.rest())?;
                setup.words = Some(Words::from_str(&text).map_err(|error| error.to_string())?);
                *line = Line(rest);
            }
            Header::Practice => {
                // The mode's line may come later, so its own limit is checked at the end.
                let last = Rules::newest(Mode::Ascent).last_practice();
                let sky = |word: &str| word.parse().ok().filter(|sky| (1..=last).contains(sky));
                let remedy = || format!("write a number from 1 to {last}");
                setup.practice = Some(line.value("the sky", |word| sky(word).ok_or_else(remedy))?);
            }
            Header::Date => *date = Some(line.value("the date", str::parse)?),
            Header::Speed => *speed = line.value("the speed", str::parse)?,
            Header::Result => *result = ResultLine::read(line)?,
        }
        Ok(())
    }

    fn read_input(&mut self, count: &str, mut line: Line) -> Result<(), String> {
        let ticks = match count.parse::<u32>() {
            Ok(ticks) if ticks <= MAX_TICKS - self.replay.ticks() => ticks,
            Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
                let count = echo(count);
                return Err(format!("{count} isn't a count of ticks; write it as in `18 left`"));
            }
            _ => return Err(format!("the run is over 24 hours ({MAX_TICKS} ticks); shorten it")),
        };
        let mut input = Input::IDLE;
        while let Some(word) = line.next() {
            input = match Button::named(word) {
                Some(button) => input.with(button),
                None if !word.eq_ignore_ascii_case("x") => {
                    let words = Button::ALL.map(Button::name).join(", ");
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

    fn finish(mut self) -> Result<Replay, ParseError> {
        let Some(start) = self.line_of(Header::Signature) else {
            return Err(ParseError { line: 1, message: not_a_replay("it is empty") });
        };
        let missing = |after: usize, what: &str, example: &str| ParseError {
            line: after + 1,
            message: format!("the {what} is missing; add a line such as `{what} {example}`"),
        };
        let mode = self.line_of(Header::Mode).ok_or_else(|| missing(start, "mode", "classic 1"))?;
        self.line_of(Header::Seed).ok_or_else(|| missing(mode, "seed", "17"))?;
        for (header, mode, what) in [
            (Header::Text, Mode::Gate(GateKind::Swarm), "a text"),
            (Header::Practice, Mode::Ascent, "practice"),
        ] {
            if let Some(line) = self.line_of(header).filter(|_| self.replay.setup.mode() != mode) {
                let message = format!("only {mode} has {what}; remove this line");
                return Err(ParseError { line, message });
            }
        }
        let Setup { rules, practice, .. } = self.replay.setup;
        let last = rules.last_practice();
        if let Some(line) = self.line_of(Header::Practice).filter(|_| practice > Some(last)) {
            let message = format!(
                "`{rules}` has no practice against the guardian; write a number from 1 to {last}"
            );
            return Err(ParseError { line, message });
        }
        if let (text, lines @ [first, ..]) = (&self.tower.0, &self.tower.1[..]) {
            let tower: Tower = text.parse().map_err(|ParseError { line, message }| ParseError {
                line: *lines.get(line.wrapping_sub(1)).unwrap_or(first),
                message,
            })?;
            let setup = Setup::of_tower(tower);
            if self.replay.setup != (Setup { tower: None, ..setup.clone() }) {
                let message = format!(
                    "a replay of this tower has `mode {}`, `seed 0` and no `practice`; write those",
                    setup.rules
                );
                return Err(ParseError { line: mode, message });
            }
            self.replay.setup = setup;
        }
        Ok(self.replay)
    }
}

fn not_a_replay(cause: &str) -> String {
    format!("this isn't a replay: {cause}; a replay starts with `{SIGNATURE} {FORMAT_VERSION}`")
}

fn whole_number(word: &str, most: u64) -> Result<u64, String> {
    let number = word.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| format!("write a whole number from 0 to {most}"))
}

/// The error for text that isn't a [`Speed`]. It displays as the remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownSpeed;

impl Display for UnknownSpeed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("write 100, 75 or 50")
    }
}

impl std::error::Error for UnknownSpeed {}

impl FromStr for Speed {
    type Err = UnknownSpeed;

    fn from_str(word: &str) -> Result<Self, UnknownSpeed> {
        let percent = word.strip_suffix('%').unwrap_or(word).trim_end().parse();
        Self::ALL.into_iter().find(|speed| percent == Ok(speed.percent())).ok_or(UnknownSpeed)
    }
}
