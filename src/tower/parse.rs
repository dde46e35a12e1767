//! Text to a tower.

use super::settings::Draft;
use super::{FORMAT_VERSION, MAX_BYTES, MAX_LINES, SIGNATURE};
use crate::files::text::{ParseError, echo, numbered_lines};
use crate::sim::ascent::{MapError, TileMap};
use crate::sim::{ActorKind, Caption, Goal, PlatformKind, Tower, TowerId};
use std::str::FromStr;

/// Each gate offers three blessings that the angel lacks, and with more gates they could run out.
const MAX_GATES: u32 = 5;
const MAX_CAPTION_LENGTH: usize = 120;

impl FromStr for Tower {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tower = Self::read_unfinished(text)?;
        let line = tower.row_lines.last().copied().unwrap_or_else(|| numbered_lines(text).count());
        tower.check_playable().map_err(|message| ParseError { line, message })?;
        Ok(tower)
    }
}

/// What a line is. The first that isn't skipped is the signature, whatever it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// A comment, a blank line or a code fence.
    Skipped,
    Setting,
    Say,
    Row,
    Unknown,
}

impl LineKind {
    pub fn of(line: &str) -> Self {
        let (line, (key, _)) = (line.trim(), key_and_value(line));
        match () {
            // A tower that is copied from a message often brings its code fence along.
            _ if line.is_empty() || line.starts_with('#') || line.starts_with("```") => {
                Self::Skipped
            }
            _ if Draft::knows(key) => Self::Setting,
            _ if key.eq_ignore_ascii_case("say") => Self::Say,
            _ if line.contains('|') => Self::Row,
            _ => Self::Unknown,
        }
    }
}

impl Tower {
    /// Reads every line, but allows a tower that can't be played yet, such as one with no finish.
    pub(crate) fn read_unfinished(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_BYTES || numbered_lines(text).nth(MAX_LINES).is_some() {
            let message = format!("a tower can have {MAX_LINES} lines and 1 MiB; shorten it");
            return Err(ParseError { line: MAX_LINES.min(text.lines().count()), message });
        }
        let mut lines = numbered_lines(text).filter(|it| LineKind::of(it.1) != LineKind::Skipped);
        let (first, signature) = lines.next().unwrap_or((1, ""));
        read_signature(signature).map_err(|message| ParseError { line: first, message })?;

        let (mut draft, mut rows, mut captions) = (Draft::default(), Vec::new(), Vec::new());
        for (line, content) in lines {
            let fail = |message| ParseError { line, message };
            let (key, value) = key_and_value(content);
            match LineKind::of(content) {
                LineKind::Setting => draft.set(key, value, line).map_err(fail)?,
                LineKind::Say => captions.push((rows.len(), caption(value).map_err(fail)?)),
                LineKind::Row => rows.push((line, content)),
                _ => return Err(fail(Draft::unknown(key))),
            }
        }

        let map =
            TileMap::parse(rows.iter().copied()).map_err(|MapError { line, column, fault }| {
                ParseError { line, message: format!("column {column}: {fault}") }
            })?;
        let captions = captions.into_iter().rev().map(|(rows_above, text)| Caption {
            height: TileMap::ROW_HEIGHT * (rows.len() - rows_above) as i64,
            text,
        });
        let (settings, (name, author), (silver, gold)) =
            (draft.settings(), draft.names(), draft.medals()?);
        Ok(Self {
            name,
            author,
            sky: draft.sky(),
            silver,
            gold,
            captions: captions.collect(),
            id: TowerId::of(&settings, &map, draft.sky()),
            settings,
            map,
            row_lines: rows.iter().rev().map(|&(line, _)| line).collect(),
            text: text.into(),
        })
    }

    fn check_playable(&self) -> Result<(), String> {
        let platforms = |wanted| self.count(|kind| kind == ActorKind::Platform(wanted));
        let goal = self.settings.goal;
        let lacking = self.map.tiles().iter().find(|tile| !self.settings.rules.has(tile.kind));
        Err(match goal {
            _ if self.row_lines.is_empty() => {
                "there are no rows; add some, such as `|         FFF         |`".into()
            }
            Goal::Finish if platforms(PlatformKind::Finish) == 0 => {
                "there is no finish; put `FFF` in a row, or give another `goal`".into()
            }
            Goal::Stars | Goal::Creatures if self.count(|kind| goal.needs(kind)) == 0 => {
                "there is nothing for the goal to count; add something, or give another `goal`"
                    .into()
            }
            _ if platforms(PlatformKind::Gate) > MAX_GATES => {
                format!("a tower can have {MAX_GATES} gates; remove some `AAA`")
            }
            _ => match lacking.and_then(|tile| tile.kind.symbol()) {
                Some(symbol) => {
                    format!("{} has no `{symbol}`; give newer `rules`", self.settings.rules)
                }
                None => return Ok(()),
            },
        })
    }
}

/// The first word, and the rest. People put a colon or an equals sign between them too.
pub fn key_and_value(line: &str) -> (&str, &str) {
    let line = line.trim();
    let (key, rest) = line.split_at(
        line.find(|c: char| c.is_whitespace() || c == ':' || c == '=').unwrap_or(line.len()),
    );
    let rest = rest.trim_start();
    (key, rest.strip_prefix([':', '=']).unwrap_or(rest).trim_start())
}

fn read_signature(line: &str) -> Result<(), String> {
    let (word, version) = key_and_value(line.split('#').next().unwrap_or(""));
    match version.parse::<u64>() {
        _ if !word.eq_ignore_ascii_case(SIGNATURE) => Err(format!(
            "this isn't a tower: {}; a tower starts with `{SIGNATURE} {FORMAT_VERSION}`",
            if line.is_empty() {
                "it is empty".into()
            } else {
                format!("it starts with {}", echo(line.trim()))
            }
        )),
        Ok(version) if version == u64::from(FORMAT_VERSION) => Ok(()),
        Ok(1..) => {
            Err(format!("this game knows format {FORMAT_VERSION}, so update it to play this tower"))
        }
        _ => Err(format!("write `{SIGNATURE} {FORMAT_VERSION}`")),
    }
}

pub fn caption(text: &str) -> Result<String, String> {
    match text.chars().count() {
        0 => Err("`say` has no words; add some, or remove the line".into()),
        1..=MAX_CAPTION_LENGTH => Ok(text.into()),
        _ => Err(format!("`say` can have {MAX_CAPTION_LENGTH} characters; shorten it")),
    }
}
