//! The settings as `key = value` text, which the game and the player both edit.

mod bindings;

use super::{FileError, SETTINGS, Store, plain_file};
use super::{FrameRate, Motion, Settings, Volume, WindowSize};
use crate::files::text::{Quoted, echo, numbered_lines, unquote};
use crate::files::{self, ParseError};
use crate::input::Row;
use crate::look::{Outfit, TrailStyle};
use std::ops::Range;
use std::path::Path;

const MAX_MEBIBYTES: u64 = 1;
/// After this many, the file is probably not settings at all.
const MAX_ERRORS: usize = 20;

/// Other quotes that people and their editors type. Nothing is escaped between them.
const PLAIN_QUOTES: [(char, char); 3] = [('\'', '\''), ('‘', '’'), ('“', '”')];

struct SettingSpec {
    name: &'static str,
    write: fn(&Settings) -> String,
    /// Gives None, and changes nothing, for a value that makes no sense.
    read: fn(&mut Settings, &str) -> Option<()>,
    choices: &'static str,
}

const SETTINGS_TABLE: [SettingSpec; 15] = [
    SettingSpec {
        name: "skin",
        write: |settings| Quoted(settings.skin.as_deref().unwrap_or("")).to_string(),
        read: |settings, name| {
            set(&mut settings.skin, Some((!name.is_empty()).then(|| name.into())))
        },
        choices: "the name of a folder in skins",
    },
    SettingSpec {
        name: "window",
        write: |settings| match settings.window.map(WindowSize::clamped) {
            Some(WindowSize { width, height }) => format!("{width}x{height}"),
            None => "auto".into(),
        },
        read: |settings, size| match size.eq_ignore_ascii_case("auto") {
            true => set(&mut settings.window, Some(None)),
            false => set(&mut settings.window, window_size(size).map(Some)),
        },
        choices: "auto, or a size from 160x250 to 8192x8192",
    },
    SettingSpec {
        name: "fullscreen",
        write: |settings| if settings.fullscreen { "on" } else { "off" }.into(),
        read: |settings, word| set(&mut settings.fullscreen, switch(word)),
        choices: "on or off",
    },
    SettingSpec {
        name: "frame_rate",
        write: |settings| settings.frame_rate.per_second().to_string(),
        read: |settings, number| {
            let is_it = |rate: &FrameRate| number.parse() == Ok(rate.per_second());
            set(&mut settings.frame_rate, FrameRate::ALL.into_iter().find(is_it))
        },
        choices: "30, 60, 120, 144 or 240",
    },
    SettingSpec {
        name: "motion",
        write: |settings| settings.motion.name().into(),
        read: |settings, word| {
            let is_it = |motion: &Motion| motion.name().eq_ignore_ascii_case(word);
            set(&mut settings.motion, Motion::ALL.into_iter().find(is_it))
        },
        choices: "full or reduced",
    },
    SettingSpec {
        name: "speed",
        write: |settings| settings.speed.percent().to_string(),
        read: |settings, percent| set(&mut settings.speed, percent.parse().ok()),
        choices: "100, 75 or 50",
    },
    SettingSpec {
        name: "ghost",
        write: |settings| if settings.ghost { "on" } else { "off" }.into(),
        read: |settings, word| set(&mut settings.ghost, switch(word)),
        choices: "on or off",
    },
    SettingSpec {
        name: "dive_marker",
        write: |settings| if settings.dive_marker { "on" } else { "off" }.into(),
        read: |settings, word| set(&mut settings.dive_marker, switch(word)),
        choices: "on or off",
    },
    SettingSpec {
        name: "dim_scenery",
        write: |settings| if settings.dim_scenery { "on" } else { "off" }.into(),
        read: |settings, word| set(&mut settings.dim_scenery, switch(word)),
        choices: "on or off",
    },
    SettingSpec {
        name: "outfit",
        write: |settings| settings.look.outfit.name().to_lowercase(),
        read: |settings, word| set(&mut settings.look.outfit, Outfit::named(word)),
        choices: "plain, scarf, butterfly, peacock or sunburst",
    },
    SettingSpec {
        name: "trail",
        write: |settings| settings.look.trail.name().to_lowercase(),
        read: |settings, word| set(&mut settings.look.trail, TrailStyle::named(word)),
        choices: "plain, sparkles, bubbles, feathers or rainbow",
    },
    SettingSpec {
        name: "volume",
        write: |settings| settings.volume.percent().to_string(),
        read: |settings, percent| set(&mut settings.volume, volume(percent)),
        choices: "a whole number from 0 to 100",
    },
    SettingSpec {
        name: "music",
        write: |settings| settings.music.percent().to_string(),
        read: |settings, percent| set(&mut settings.music, volume(percent)),
        choices: "a whole number from 0 to 100",
    },
    SettingSpec {
        name: "effects",
        write: |settings| settings.effects.percent().to_string(),
        read: |settings, percent| set(&mut settings.effects, volume(percent)),
        choices: "a whole number from 0 to 100",
    },
    SettingSpec {
        name: "muted",
        write: |settings| if settings.muted { "yes" } else { "no" }.into(),
        read: |settings, word| set(&mut settings.muted, switch(word)),
        choices: "yes or no",
    },
];

/// What one line of the file sets.
#[derive(Clone, Copy)]
enum Key {
    Setting(&'static SettingSpec),
    Binding(Row),
}

impl Key {
    fn all() -> impl Iterator<Item = Self> {
        SETTINGS_TABLE.iter().map(Self::Setting).chain(Row::all().map(Self::Binding))
    }

    fn name(self) -> String {
        match self {
            Self::Setting(setting) => setting.name.into(),
            Self::Binding(row) => bindings::name(row),
        }
    }

    fn write(self, settings: &Settings) -> String {
        match self {
            Self::Setting(setting) => (setting.write)(settings),
            Self::Binding(row) => bindings::write(settings.bindings[row]),
        }
    }

    /// The error says what the value may be.
    fn read(self, settings: &mut Settings, value: &str) -> Result<(), &'static str> {
        match self {
            Self::Setting(setting) => (setting.read)(settings, value).ok_or(setting.choices),
            Self::Binding(row) => set(&mut settings.bindings[row], bindings::read(row, value))
                .ok_or(bindings::choices(row)),
        }
    }
}

fn volume(percent: &str) -> Option<Volume> {
    percent.trim_end_matches(['%', ' ']).parse().ok().and_then(Volume::new)
}

fn set<T>(setting: &mut T, value: Option<T>) -> Option<()> {
    value.map(|value| *setting = value)
}

fn window_size(text: &str) -> Option<WindowSize> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    let size = WindowSize::new(width.trim().parse().ok()?, height.trim().parse().ok()?);
    (size == size.clamped()).then_some(size)
}

fn switch(word: &str) -> Option<bool> {
    match &*word.to_ascii_lowercase() {
        "on" | "yes" | "true" | "1" => Some(true),
        "off" | "no" | "false" | "0" => Some(false),
        _ => None,
    }
}

/// Applies one line, and says which key it sets and where in the line the value stands.
fn apply(line: &str, settings: &mut Settings) -> Result<Option<(Key, Range<usize>)>, String> {
    if without_comment(line.trim_start()).is_empty() {
        return Ok(None);
    }
    let (name, rest) = line
        .split_once(['=', ':'])
        .ok_or_else(|| format!("{} isn't a setting; write `key = value`", echo(line.trim())))?;
    let spelt = name.trim().to_ascii_lowercase().replace([' ', '-'], "_");
    let key = Key::all().find(|key| key.name() == spelt).ok_or_else(|| {
        let names = SETTINGS_TABLE.map(|key| key.name).join(", ");
        format!(
            "unknown key {}; the keys are {names}, and bindings such as solo_fire",
            echo(name.trim())
        )
    })?;

    let rest = rest.trim_start();
    let (value, length) = read_value(rest)?;
    key.read(settings, &value)
        .map_err(|choices| format!("{spelt} can't be {}; write {choices}", echo(&value)))?;
    let start = line.len() - rest.len();
    Ok(Some((key, start..start + length)))
}

/// The value at the start of `text`, in quotes or bare, and how many bytes it takes there.
fn read_value(text: &str) -> Result<(String, usize), String> {
    for (open, close) in PLAIN_QUOTES {
        let Some(inside) = text.strip_prefix(open) else { continue };
        let mut ends =
            inside.match_indices(close).map(|(at, quote)| (at, &inside[at + quote.len()..]));
        if let Some((at, after)) =
            ends.find(|(_, after)| without_comment(after.trim_start()).is_empty())
        {
            return Ok((inside[..at].into(), text.len() - after.len()));
        }
    }
    if !text.starts_with('"') {
        let bare = without_comment(text);
        return Ok((bare.into(), bare.len()));
    }
    let (value, after) = unquote(text)?;
    match without_comment(after.trim_start()) {
        "" => Ok((value, text.len() - after.len())),
        extra => Err(format!("{} follows the closing quote; remove it", echo(extra))),
    }
}

/// A `#` inside a word, as in `skin = angel#2`, starts no comment.
fn without_comment(text: &str) -> &str {
    let starts_word = |&at: &usize| at == 0 || text[..at].ends_with(char::is_whitespace);
    let comment = text.match_indices('#').map(|(at, _)| at).find(starts_word);
    text[..comment.unwrap_or(text.len())].trim_end()
}

/// `text` with a new value for `key`: on the last line that sets it, or else on a line of its own.
fn with_value(text: &str, key: Key, value: &str) -> String {
    let (mut start, mut place) = (0, None);
    for line in text.split_inclusive(['\n', '\r']) {
        let content = line.trim_end_matches(['\r', '\n']);
        match apply(content, &mut Settings::default()) {
            Ok(Some((set, at))) if set.name() == key.name() => {
                place = Some(start + at.start..start + at.end);
            }
            _ => {}
        }
        start += line.len();
    }
    if let Some(place) = place {
        return [&text[..place.start], value, &text[place.end..]].concat();
    }
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let gap = if text.is_empty() || text.ends_with('\n') { "" } else { newline };
    format!("{text}{gap}{} = {value}{newline}", key.name())
}

/// A missing file is an empty one.
fn read(path: &Path) -> Result<String, FileError> {
    plain_file(path)?.map_or(Ok(String::new()), |_| files::read_text(path, MAX_MEBIBYTES))
}

impl Store {
    /// The defaults, changed by each good line of the file, and what is wrong with the others.
    pub fn settings(&self) -> (Settings, Vec<FileError>) {
        let mut settings = Settings::default();
        let Ok(path) = self.path(SETTINGS) else { return (settings, Vec::new()) };
        let text = match read(&path) {
            Ok(text) => text,
            Err(error) => return (settings, vec![error]),
        };
        let mut errors = Vec::new();
        for (line, text) in numbered_lines(&text) {
            match apply(text, &mut settings) {
                Err(message) if errors.len() < MAX_ERRORS => {
                    errors.push(FileError::new(&path, ParseError { line, message }));
                }
                _ => {}
            }
        }
        (settings, errors)
    }

    /// Writes the keys that differ, and leaves the rest of the file as the player, or another
    /// game, has left it.
    pub(crate) fn save_settings(
        &self,
        before: &Settings,
        after: &Settings,
    ) -> Result<(), FileError> {
        let changed: Vec<_> =
            Key::all().filter(|key| key.write(before) != key.write(after)).collect();
        if changed.is_empty() {
            return Ok(());
        }
        let path = self.path(SETTINGS)?;
        // Before the lock file, which without an identity would mark the folder as version 0.1's.
        self.identity()?;
        let _lock = self.lock();
        let old = read(&path)?;
        if let Some((line, _)) =
            numbered_lines(&old).find(|(_, text)| text.contains(['\u{fffd}', '\0']))
        {
            let message = "this isn't UTF-8 or UTF-16 text; save the file as UTF-8".into();
            return Err(FileError::new(&path, ParseError { line, message }));
        }
        let change = |text: String, key: Key| with_value(&text, key, &key.write(after));
        files::write_whole(&path, changed.into_iter().fold(old, change).as_bytes())
    }
}

#[cfg(test)]
mod tests;
