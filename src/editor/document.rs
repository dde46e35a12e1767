//! A tower's text, line by line. A change rewrites only the characters that it must, so that the
//! comments, the order and the spelling of a hand-written file stay as they are.

use super::{Cell, Thing};
use crate::files::ParseError;
use crate::files::text::numbered_lines;
use crate::sim::ascent::{COLUMNS, LIVE_ROWS, RowFault, TileMap, read_row};
use crate::sim::{ActorKind, Tower};
use crate::tower::{self, LineKind, MAX_BYTES, MAX_LINES, key_and_value};
use std::fmt::{self, Display};
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;
use std::sync::Arc;

const TOO_TALL: &str = "A tower can't be any taller";
/// Out of reach from the floor, so that a new tower needs a platform.
const NEW_FINISH_ROW: usize = 16;

/// Why a change wasn't made, for the person who asked for it.
pub type Refusal = String;

#[derive(Debug, PartialEq, Eq)]
struct TextLine {
    text: String,
    /// Empty on a last line that has none.
    ending: String,
    kind: LineKind,
    /// In a row, each thing with its first column.
    things: Vec<(i32, ActorKind)>,
}

impl TextLine {
    fn new(text: String, ending: &str) -> Arc<Self> {
        let (kind, things) = match (LineKind::of(&text), read_row(&text)) {
            (LineKind::Row, Ok(things)) => (LineKind::Row, things),
            // A signature with a bar in its comment.
            (LineKind::Row, Err(_)) => (LineKind::Unknown, Vec::new()),
            (kind, _) => (kind, Vec::new()),
        };
        let things = things.into_iter().map(|(column, _, kind)| (column as i32, kind)).collect();
        Arc::new(Self { text, ending: ending.into(), kind, things })
    }

    /// What is before a row's bars, between them and after them.
    fn parts(&self) -> [&str; 3] {
        let mut parts = self.text.splitn(3, '|');
        [(); 3].map(|()| parts.next().unwrap_or(""))
    }
}

/// Lines to put in place of others. Applying it gives the one that undoes it.
pub(super) struct Splice {
    range: Range<usize>,
    lines: Vec<Arc<TextLine>>,
}

/// Any text whose lines can all be read, even if it can't be played yet. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Document {
    lines: Vec<Arc<TextLine>>,
    /// The index of each row's line, from the foot up.
    rows: Vec<usize>,
    /// A tower with these settings and no rows.
    header: Arc<Tower>,
}

impl FromStr for Document {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let header = Tower::read_unfinished(text)?.into();
        let mut rest = text.trim_start_matches('\u{feff}');
        let lines = numbered_lines(text).map(|(_, line)| {
            rest = &rest[line.len()..];
            let ending = ["\r\n", "\r", "\n"].into_iter().find(|it| rest.starts_with(it));
            rest = &rest[ending.map_or(0, str::len)..];
            TextLine::new(line.into(), ending.unwrap_or(""))
        });
        let mut document = Self { lines: lines.collect(), rows: Vec::new(), header };
        document.find_rows();
        document.read_header().map(|()| document)
    }
}

impl Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.lines
            .iter()
            .try_for_each(|line| f.write_str(&line.text).and(f.write_str(&line.ending)))
    }
}

/// A new tower, with nothing but a finish.
impl Default for Document {
    fn default() -> Self {
        let empty = format!("|{:COLUMNS$}|\n", "").repeat(NEW_FINISH_ROW - 1);
        let text =
            format!("stairs-tower 1\nname {}\n|{:^COLUMNS$}|\n{empty}", Self::NEW_NAME, "FFF");
        text.parse().expect("a new tower can be read")
    }
}

impl Document {
    pub const NEW_NAME: &str = "My tower";

    /// Its name and settings, as a tower with no rows.
    pub fn header(&self) -> &Arc<Tower> {
        &self.header
    }

    /// The number of its top row.
    pub fn top(&self) -> i32 {
        self.rows.len() as i32
    }

    fn line_of(&self, row: i32) -> Option<usize> {
        self.rows.get(usize::try_from(row - 1).ok()?).copied()
    }

    /// From the foot up, and from left to right.
    pub fn things(&self, rows: RangeInclusive<i32>) -> impl DoubleEndedIterator<Item = Thing> {
        ((*rows.start()).max(1)..=(*rows.end()).min(self.top())).flat_map(|row| {
            let things = self.lines[self.rows[row as usize - 1]].things.iter();
            things.map(move |&(column, kind)| Thing { kind, first: Cell { row, column } })
        })
    }

    /// The things that take any of the cells that this one would.
    pub fn in_the_way_of(&self, thing: Thing) -> impl Iterator<Item = Thing> {
        self.things(thing.first.row..=thing.first.row)
            .filter(move |it| it.touches(&thing.columns()))
    }

    /// Puts a thing in place of any that are in its way. The tower grows to hold it.
    pub fn put(&mut self, thing: Thing) -> Result<(), Refusal> {
        self.grow_to(thing.first.row)?;
        Vec::from_iter(self.in_the_way_of(thing)).into_iter().for_each(|it| self.remove(it));
        self.write(thing, thing.kind.symbol().unwrap_or(' '));
        Ok(())
    }

    /// Does nothing unless the thing is there.
    pub fn remove(&mut self, thing: Thing) {
        if self.in_the_way_of(thing).any(|it| it == thing) {
            self.write(thing, ' ');
        }
    }

    fn write(&mut self, thing: Thing, symbol: char) {
        let Some(index) = self.line_of(thing.first.row) else { return };
        let line = &self.lines[index];
        let [before, inside, after] = line.parts();
        // An empty row may be of any width.
        let mut cells =
            if line.things.is_empty() { vec![' '; COLUMNS] } else { inside.chars().collect() };
        thing.columns().for_each(|column| cells[column as usize] = symbol);
        let text = format!("{before}|{}|{after}", String::from_iter(cells));
        self.lines[index] = TextLine::new(text, &line.ending);
    }

    fn grow_to(&mut self, row: i32) -> Result<(), Refusal> {
        self.insert_rows(self.top(), (row - self.top()).max(0) as usize)
    }

    /// Adds empty rows above `row`, which may be the floor.
    pub fn insert_rows(&mut self, row: i32, count: usize) -> Result<(), Refusal> {
        if self.lines.len() + count > MAX_LINES {
            return Err(TOO_TALL.into());
        }
        let indent = self.line_of(row.clamp(1, self.top().max(1)));
        let empty =
            format!("{}|{:COLUMNS$}|", indent.map_or("", |it| self.lines[it].parts()[0]), "");
        self.insert(self.lines_above(row.min(self.top())).start, vec![empty; count]);
        Ok(())
    }

    /// Its words drop to the row below, and a comment at its end keeps a line of its own.
    pub fn delete_row(&mut self, row: i32) {
        let Some(index) = self.line_of(row) else { return };
        let line = self.lines[index].clone();
        let [indent, _, after] = line.parts();
        let comment = (!after.trim().is_empty()).then(|| format!("{indent}{}", after.trim_start()));
        self.lines.splice(index..=index, comment.map(|text| TextLine::new(text, &line.ending)));
        self.find_rows();
    }

    /// The lines between a row and the one above, which belong to it. The top row's start at its words.
    fn lines_above(&self, row: i32) -> Range<usize> {
        let above = self.line_of(row + 1).map(|index| index + 1);
        let end = self.line_of(row).unwrap_or(self.lines.len());
        let words = || self.lines[..end].iter().position(|it| it.kind == LineKind::Say);
        above.or_else(words).unwrap_or(end)..end
    }

    fn say_lines(&self, row: i32) -> impl Iterator<Item = usize> {
        let lines = if row > self.top() { 0..0 } else { self.lines_above(row) };
        lines.filter(|&index| self.lines[index].kind == LineKind::Say)
    }

    /// What each `say` at this row says.
    pub fn words(&self, row: i32) -> impl Iterator<Item = &str> {
        self.say_lines(row).map(|index| key_and_value(&self.lines[index].text).1)
    }

    /// Changes the first `say` at this row, or adds one. No words remove it.
    pub fn set_words(&mut self, row: i32, words: &str) -> Result<(), Refusal> {
        if !words.trim().is_empty() {
            tower::caption(words.trim())?;
            self.grow_to(row)?;
        }
        let (old, place) = (self.say_lines(row).next(), self.lines_above(row).end);
        self.set_line(old, place, "say", words)
    }

    /// Gives a setting a value. With no value it has its default.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let has_the_key = |line: &Arc<TextLine>| {
            line.kind == LineKind::Setting && key_and_value(&line.text).0.eq_ignore_ascii_case(key)
        };
        let before_rows = &self.lines[..self.rows.last().copied().unwrap_or(self.lines.len())];
        let is_heading =
            |it: &Arc<TextLine>| matches!(it.kind, LineKind::Setting | LineKind::Unknown);
        let place = before_rows.iter().rposition(is_heading).map_or(0, |last| last + 1);
        self.set_line(self.lines.iter().position(has_the_key), place, key, value)?;
        self.read_header().map_err(|error| error.message)
    }

    /// Rewrites the value of the line `old`, or else adds a line at `place`.
    fn set_line(
        &mut self,
        old: Option<usize>,
        place: usize,
        key: &str,
        value: &str,
    ) -> Result<(), Refusal> {
        let value = value.trim();
        if value.contains(char::is_control) {
            return Err("That character can't be used".into());
        }
        // One of these may follow a key, and isn't part of its value.
        let plain = format!("{key}{} ", if value.starts_with([':', '=']) { ":" } else { "" });
        let Some(index) = old else {
            self.insert(place, Vec::from_iter((!value.is_empty()).then(|| plain + value)));
            return Ok(());
        };
        let line = self.lines[index].clone();
        let (text, rest) = (line.text.trim_end(), key_and_value(&line.text).1);
        let old_value = if tower::is_text_setting(key) { None } else { rest.split('#').next() };
        let old_value = old_value.unwrap_or(rest).trim_end();
        let (before, comment) = (&text[..text.len() - rest.len()], &rest[old_value.len()..]);
        let text = match value {
            "" => comment.trim_start().into(),
            _ if old_value.is_empty() || value.starts_with([':', '=']) => plain + value + comment,
            _ => format!("{before}{value}{comment}"),
        };
        self.lines
            .splice(index..=index, (!text.is_empty()).then(|| TextLine::new(text, &line.ending)));
        self.find_rows();
        Ok(())
    }

    fn insert(&mut self, index: usize, texts: Vec<String>) {
        if texts.is_empty() {
            return;
        }
        let ending =
            Some(&*self.lines[0].ending).filter(|it| !it.is_empty()).unwrap_or("\n").to_owned();
        if let Some(last) = self.lines[..index].last_mut().filter(|it| it.ending.is_empty()) {
            *last = TextLine::new(last.text.clone(), &ending);
        }
        self.lines.splice(index..index, texts.into_iter().map(|text| TextLine::new(text, &ending)));
        self.find_rows();
    }

    fn find_rows(&mut self) {
        let indices = (0..self.lines.len()).rev();
        self.rows = indices.filter(|&index| self.lines[index].kind == LineKind::Row).collect();
    }

    fn read_header(&mut self) -> Result<(), ParseError> {
        let lines = self.lines.iter();
        let lines = lines.filter(|it| matches!(it.kind, LineKind::Setting | LineKind::Unknown));
        let text = Vec::from_iter(lines.map(|line| &*line.text)).join("\n");
        Tower::read_unfinished(&text).map(|header| self.header = header.into())
    }

    /// What turns this into `other`. `None` if they are the same.
    pub(super) fn difference(&self, other: &Self) -> Option<Splice> {
        let (own, others) = (&self.lines, &other.lines);
        let same_start = own.iter().zip(others).take_while(|(a, b)| a == b).count();
        let rest = own[same_start..].iter().rev().zip(others[same_start..].iter().rev());
        let same_end = rest.take_while(|(a, b)| a == b).count();
        let (range, lines) =
            (same_start..own.len() - same_end, &others[same_start..others.len() - same_end]);
        (!range.is_empty() || !lines.is_empty()).then(|| Splice { range, lines: lines.into() })
    }

    pub(super) fn apply(&mut self, Splice { range, lines }: Splice) -> Splice {
        let now = range.start..range.start + lines.len();
        let lines = self.lines.splice(range, lines).collect();
        self.find_rows();
        // A splice only ever leads back to a text that has been read.
        let _ = self.read_header();
        Splice { range: now, lines }
    }

    /// The rows among the lines that a splice would replace, with the row below them.
    pub(super) fn rows_of(&self, splice: &Splice) -> RangeInclusive<i32> {
        let rows_from = |line: usize| self.rows.partition_point(|&index| index >= line) as i32;
        rows_from(splice.range.end)..=rows_from(splice.range.start)
    }

    /// Refuses what couldn't be read again. Only these rows have changed.
    pub(super) fn check_limits(&self, rows: RangeInclusive<i32>) -> Result<(), Refusal> {
        let bytes: usize = self.lines.iter().map(|it| it.text.len() + it.ending.len()).sum();
        if self.lines.len() > MAX_LINES || bytes > MAX_BYTES {
            return Err(TOO_TALL.into());
        }
        let near = rows.start() - LIVE_ROWS as i32..=rows.end() + LIVE_ROWS as i32;
        let lines = near.rev().filter_map(|row| self.line_of(row));
        TileMap::parse(lines.map(|it| (it, &*self.lines[it].text))).map(drop).map_err(|error| {
            match error.fault {
                RowFault::Crowded { what, .. } => format!("There is no room for more {what} here"),
                fault => fault.to_string(),
            }
        })
    }
}
