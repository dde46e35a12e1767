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
        if text.len() > MAX_BYTES || numbered_lines(text).nth(MAX_LINES).is_some() {
            let message = format!("a tower can have {MAX_LINES} lines and 1 MiB; shorten it");
            return Err(ParseError { line: MAX_LINES.min(text.lines().count()), message });
        }
        // A tower that is copied from a message often brings its code fence along.
        let is_skipped =
            |line: &str| line.is_empty() || line.starts_with('#') || line.starts_with("```");
        let mut lines = numbered_lines(text).filter(|(_, line)| !is_skipped(line.trim()));
        let (first, signature) = lines.next().unwrap_or((1, ""));
        read_signature(signature).map_err(|message| ParseError { line: first, message })?;

        let (mut draft, mut rows, mut captions) = (Draft::default(), Vec::new(), Vec::new());
        for (line, content) in lines {
            let fail = |message| ParseError { line, message };
            let (key, value) = key_and_value(content);
            if Draft::knows(key) {
                draft.set(key, value, line).map_err(fail)?;
            } else if key.eq_ignore_ascii_case("say") {
                captions.push((rows.len(), caption(value).map_err(fail)?));
            } else if content.contains('|') {
                rows.push((line, content));
            } else {
                return Err(fail(Draft::unknown(key)));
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
        let tower = Self {
            name,
            author,
            sky: draft.sky(),
            silver,
            gold,
            captions: captions.collect(),
            id: TowerId::of(&settings, &map),
            settings,
            map,
            row_lines: rows.iter().rev().map(|&(line, _)| line).collect(),
            text: text.into(),
        };
        let top = rows.first().map_or(numbered_lines(text).count(), |&(line, _)| line);
        tower.check_playable().map_err(|message| ParseError { line: top, message })?;
        Ok(tower)
    }
}

impl Tower {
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
fn key_and_value(line: &str) -> (&str, &str) {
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

fn caption(text: &str) -> Result<String, String> {
    match text.chars().count() {
        0 => Err("`say` has no words; add some, or remove the line".into()),
        1..=MAX_CAPTION_LENGTH => Ok(text.into()),
        _ => Err(format!("`say` can have {MAX_CAPTION_LENGTH} characters; shorten it")),
    }
}
