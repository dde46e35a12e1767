//! `skin.txt`: a skin's name, author and colours, and the files and frames that fill its slots.

use super::file_name::{FILLER, FileName, words};
use super::spelling::{Closeness, nearest, nearest_picture};
use crate::files::ParseError;
use crate::files::text::{echo, numbered_lines};
use crate::skin::Slot;
use crate::skin::colors::Colors;
use crate::skin::limits::MAX_SETTINGS;

pub const FILE: &str = "skin.txt";
/// Reading stops after this many, as the file is then probably something else.
const MAX_ERRORS: usize = 20;
/// In characters. A longer name or author is cut short.
const MAX_LABEL: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    pub colors: Colors,
    pub assignments: Vec<Assignment>,
}

/// A line such as `angel_jump = bunny1_jump`. Its key is read as a file's name is.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub line: usize,
    pub name: FileName,
    pub value: String,
}

impl Manifest {
    /// What the good lines say, and what is wrong with the others.
    pub fn parse(text: &str) -> (Self, Vec<ParseError>) {
        let (mut manifest, mut errors) = (Self::default(), Vec::new());
        let lines = numbered_lines(text).map(|(line, text)| (line, text.trim()));
        let settings = lines.filter(|(_, text)| !text.is_empty() && !text.starts_with(['#', ';']));
        for (count, (line, text)) in settings.enumerate() {
            if count == MAX_SETTINGS || errors.len() == MAX_ERRORS {
                let message = format!(
                    "the rest isn't read; the limits are {MAX_SETTINGS} settings and {MAX_ERRORS} mistakes"
                );
                errors.push(ParseError { line, message });
                break;
            }
            errors.extend(
                manifest.apply(line, text).err().map(|message| ParseError { line, message }),
            );
        }
        (manifest, errors)
    }

    fn apply(&mut self, line: usize, text: &str) -> Result<(), String> {
        let (key, value) = text
            .split_once(['=', ':'])
            .ok_or_else(|| format!("{} isn't a setting; write `key = value`", echo(text)))?;
        let key = key.trim().to_lowercase().replace([' ', '-'], "_").replace("background", "sky");
        let value = unquoted(without_comment(value).trim());
        let label = || Some(value.replace(char::is_control, " ").chars().take(MAX_LABEL).collect());
        let name = picture_key(&key);
        let takes_color = Colors::keys().any(|known| known == key);
        match (key.as_str(), name) {
            ("name" | "author", _) if value.is_empty() => {}
            ("name", _) => self.name = label(),
            ("author", _) => self.author = label(),
            // Some keys, such as `sky`, take either a colour or a picture.
            _ if takes_color && (value.starts_with('#') || name.is_none()) => {
                let wrong = |wanted| format!("{key} can't be {}; write {wanted}", echo(value));
                self.colors.set(&key, value).map_err(wrong)?;
            }
            (_, Some(_)) if value.is_empty() => {
                return Err(format!("{key} has no value; write the name of a file or a frame"));
            }
            (_, Some(name)) => {
                let is_same =
                    |it: &&Assignment| (it.name.slot, it.name.variant) == (name.slot, name.variant);
                if let Some(first) = self.assignments.iter().find(is_same) {
                    let remedy = "remove one, or list the frames on one line with commas";
                    return Err(format!("line {} fills the same slot; {remedy}", first.line));
                }
                self.assignments.push(Assignment { line, name, value: value.into() });
            }
            (_, None) => return Err(unknown_key(&key, value)),
        }
        Ok(())
    }
}

/// A key is read as a file's name is, but a frame's number or an exporter's word does nothing in one.
fn picture_key(key: &str) -> Option<FileName> {
    let has_filler = words(key).iter().any(|word| FILLER.contains(word));
    FileName::parse(key.strip_suffix(".png").unwrap_or(key))
        .filter(|it| it.number.is_none() && !has_filler)
}

fn unknown_key(key: &str, value: &str) -> String {
    let unknown = format!("unknown key {}", echo(key));
    if let Some(name) = FileName::parse(key.strip_suffix(".png").unwrap_or(key)) {
        let line = format!("{} = {value}", FileName { number: None, ..name }.stem());
        return match name.number {
            Some(number) => format!(
                "{unknown}: a frame's number means nothing in a key; write `{line} cells {number}` for that cell, or list the frames after the ="
            ),
            None => format!("{unknown}: a word in it means nothing; write `{line}`"),
        };
    }
    let pictures = Slot::ALL.iter().copied().flat_map(FileName::all_of).map(FileName::stem);
    let keys = pictures.chain(Colors::keys()).chain(["name".into(), "author".into()]);
    match (nearest(key, keys), nearest_picture(key)) {
        (Some(near), _) => format!("{unknown}; the nearest is {near}"),
        (None, Some((name, Closeness::ExtraWords))) => format!(
            "{unknown}: a word in it means nothing; {} takes a pose, a sky, a size such as _32x32, _row2, _8fps and _left",
            name.slot.name()
        ),
        (None, Some((name, _))) => format!("{unknown}; the nearest is {}", name.stem()),
        (None, None) => format!("{unknown}; a key is a slot, a colour, `name` or `author`"),
    }
}

/// A comment starts at a `#` with a space on both sides, as a colour has none after it.
fn without_comment(value: &str) -> &str {
    let is_alone = |&at: &usize| {
        value[..at].ends_with(char::is_whitespace)
            && value[at + 1..].starts_with(char::is_whitespace)
    };
    &value[..value.match_indices('#').map(|(at, _)| at).find(is_alone).unwrap_or(value.len())]
}

pub fn unquoted(value: &str) -> &str {
    let inside = |(open, close): (char, char)| {
        value.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    };
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(value)
}
