//! The settings as `key = value` text, which the game and the player both edit.

mod bindings;

use super::{FileError, SETTINGS, Store, plain_file};
use super::{FrameRate, Motion, Position, Settings, Volume, WindowSize};
use crate::files::text::{Quoted, echo, numbered_lines, unquote};
use crate::files::{self, ParseError};
use crate::input::Row;
use crate::look::{Outfit, TrailStyle};
use crate::named::named_enum;
use std::ops::Range;
use std::path::Path;

const MAX_MEBIBYTES: u64 = 1;
/// After this many, the file is probably not settings at all.
const MAX_ERRORS: usize = 20;

/// Other quotes that people and their editors type. Nothing is escaped between them.
const PLAIN_QUOTES: [(char, char); 3] = [('\'', '\''), ('‘', '’'), ('“', '”')];

const SIZES: &str = "auto, or a size from 160x250 to 8192x8192";
const PLACES: &str = "auto, or a place on the desktop such as 960, 540";
const FRAME_RATES: &str = "auto, 30, 60, 120, 144 or 240";
const OUTFITS: &str = "plain, scarf, butterfly, peacock, sunburst, balloons or laurels";
const TRAILS: &str = "plain, sparkles, bubbles, feathers, rainbow, confetti or flames";

named_enum! {
    /// Every key of the file but the bindings.
    enum SettingKey {
        Skin = "skin",
        Hero = "hero",
        Window = "window",
        WindowCentre = "window_centre",
        Maximised = "maximised",
        Fullscreen = "fullscreen",
        FrameRate = "frame_rate",
        Motion = "motion",
        Speed = "speed",
        Ghost = "ghost",
        DiveMarker = "dive_marker",
        DimScenery = "dim_scenery",
        Outfit = "outfit",
        Trail = "trail",
        Volume = "volume",
        Music = "music",
        Effects = "effects",
        Muted = "muted",
    }
}

impl SettingKey {
    fn write(self, settings: &Settings) -> String {
        let on_or_off = |is_on| if is_on { "on" } else { "off" }.into();
        match self {
            Self::Skin => Quoted(settings.skin.as_deref().unwrap_or("")).to_string(),
            Self::Hero => Quoted(settings.hero.as_deref().unwrap_or("")).to_string(),
            Self::Window => {
                let size = settings.window.map(WindowSize::clamped);
                or_auto(size.map(|size| format!("{}x{}", size.width, size.height)))
            }
            Self::WindowCentre => {
                or_auto(settings.window_centre.map(|at| format!("{}, {}", at.x, at.y)))
            }
            Self::Maximised => on_or_off(settings.maximised),
            Self::Fullscreen => on_or_off(settings.fullscreen),
            Self::FrameRate => or_auto(settings.frame_rate.per_second()),
            Self::Motion => settings.motion.name().into(),
            Self::Speed => settings.speed.percent().to_string(),
            Self::Ghost => on_or_off(settings.ghost),
            Self::DiveMarker => on_or_off(settings.dive_marker),
            Self::DimScenery => on_or_off(settings.dim_scenery),
            Self::Outfit => settings.look.outfit.name().to_lowercase(),
            Self::Trail => settings.look.trail.name().to_lowercase(),
            Self::Volume => settings.volume.percent().to_string(),
            Self::Music => settings.music.percent().to_string(),
            Self::Effects => settings.effects.percent().to_string(),
            Self::Muted => if settings.muted { "yes" } else { "no" }.into(),
        }
    }

    /// The error says what the value may be. Nothing is changed then.
    fn read(self, settings: &mut Settings, text: &str) -> Result<(), &'static str> {
        match self {
            Self::Skin => settings.skin = (!text.is_empty()).then(|| text.into()),
            Self::Hero => settings.hero = (!text.is_empty()).then(|| text.into()),
            Self::Window => settings.window = auto_or(text, window_size).ok_or(SIZES)?,
            Self::WindowCentre => settings.window_centre = auto_or(text, position).ok_or(PLACES)?,
            Self::Maximised => settings.maximised = switch(text)?,
            Self::Fullscreen => settings.fullscreen = switch(text)?,
            Self::FrameRate => settings.frame_rate = frame_rate(text).ok_or(FRAME_RATES)?,
            Self::Motion => settings.motion = Motion::named(text).ok_or("full or reduced")?,
            Self::Speed => settings.speed = text.parse().or(Err("100, 75 or 50"))?,
            Self::Ghost => settings.ghost = switch(text)?,
            Self::DiveMarker => settings.dive_marker = switch(text)?,
            Self::DimScenery => settings.dim_scenery = switch(text)?,
            Self::Outfit => settings.look.outfit = Outfit::named(text).ok_or(OUTFITS)?,
            Self::Trail => settings.look.trail = TrailStyle::named(text).ok_or(TRAILS)?,
            Self::Volume => settings.volume = volume(text)?,
            Self::Music => settings.music = volume(text)?,
            Self::Effects => settings.effects = volume(text)?,
            Self::Muted => settings.muted = switch(text).or(Err("yes or no"))?,
        }
        Ok(())
    }
}

/// What one line of the file sets.
#[derive(Clone, Copy)]
enum FileKey {
    Setting(SettingKey),
    Binding(Row),
}

impl FileKey {
    fn all() -> impl Iterator<Item = Self> {
        SettingKey::ALL.into_iter().map(Self::Setting).chain(Row::all().map(Self::Binding))
    }

    fn name(self) -> String {
        match self {
            Self::Setting(setting) => setting.name().into(),
            Self::Binding(row) => bindings::name(row),
        }
    }

    fn write(self, settings: &Settings) -> String {
        match self {
            Self::Setting(setting) => setting.write(settings),
            Self::Binding(row) => bindings::write(settings.bindings[row]),
        }
    }

    /// The error says what the value may be.
    fn read(self, settings: &mut Settings, value: &str) -> Result<(), &'static str> {
        match self {
            Self::Setting(setting) => setting.read(settings, value),
            Self::Binding(row) => {
                settings.bindings[row] =
                    bindings::read(row, value).ok_or(bindings::choices(row))?;
                Ok(())
            }
        }
    }
}

fn volume(percent: &str) -> Result<Volume, &'static str> {
    let volume = percent.trim_end_matches(['%', ' ']).parse().ok().and_then(Volume::new);
    volume.ok_or("a whole number from 0 to 100")
}

/// Reads `auto` as no value.
fn auto_or<T>(text: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if text.eq_ignore_ascii_case("auto") { Some(None) } else { read(text).map(Some) }
}

fn or_auto(value: Option<impl ToString>) -> String {
    value.map_or("auto".into(), |value| value.to_string())
}

fn frame_rate(text: &str) -> Option<FrameRate> {
    let number = auto_or(text, |number| number.parse().ok())?;
    FrameRate::ALL.into_iter().find(|rate| rate.per_second() == number)
}

fn position(text: &str) -> Option<Position> {
    let (x, y) = text.split_once(',').or(text.split_once([' ', '\t']))?;
    Some(Position { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
}

fn window_size(text: &str) -> Option<WindowSize> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    let size = WindowSize::new(width.trim().parse().ok()?, height.trim().parse().ok()?);
    (size == size.clamped()).then_some(size)
}

fn switch(word: &str) -> Result<bool, &'static str> {
    match &*word.to_ascii_lowercase() {
        "on" | "yes" | "true" | "1" => Ok(true),
        "off" | "no" | "false" | "0" => Ok(false),
        _ => Err("on or off"),
    }
}

/// Applies one line, and says which key it sets and where in the line the value stands.
fn apply(line: &str, settings: &mut Settings) -> Result<Option<(FileKey, Range<usize>)>, String> {
    if without_comment(line.trim_start()).is_empty() {
        return Ok(None);
    }
    let (name, rest) = line
        .split_once(['=', ':'])
        .ok_or_else(|| format!("{} isn't a setting; write `key = value`", echo(line.trim())))?;
    let spelt = name.trim().to_ascii_lowercase().replace([' ', '-'], "_");
    let key = FileKey::all().find(|key| key.name() == spelt).ok_or_else(|| {
        let names = SettingKey::ALL.map(SettingKey::name).join(", ");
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
fn with_value(text: &str, key: FileKey, value: &str) -> String {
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
            FileKey::all().filter(|key| key.write(before) != key.write(after)).collect();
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
        let change = |text: String, key: FileKey| with_value(&text, key, &key.write(after));
        files::write_whole(&path, changed.into_iter().fold(old, change).as_bytes())
    }
}

#[cfg(test)]
mod tests;
