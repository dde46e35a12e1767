//! The lines of a tower that are settings, such as `sky night`.

use crate::files::text::{ParseError, echo};
use crate::math::Fixed;
use crate::sim::ascent::TileMap;
use crate::sim::{
    Blessing, Goal, Lives, Mode, Move, Rules, TICKS_PER_SECOND, TowerSettings, TowerWeather,
};

/// A tower of format 1 that names no rules plays by this version, for good.
pub const FIRST_RULES: u32 = 3;
const MAX_NAME_LENGTH: usize = 60;
/// In rows a second. The fastest climbers manage about 15.
const MAX_GLOOM_SPEED: i64 = 20;
/// A replay can't be longer.
const MAX_SECONDS: i64 = 24 * 60 * 60;

pub const SKIES: [(&str, u32); 4] = [("morning", 1), ("storm", 2), ("night", 3), ("dawn", 4)];
pub const WEATHERS: [(&str, TowerWeather); 3] =
    [("calm", TowerWeather::Calm), ("wind", TowerWeather::Wind), ("dark", TowerWeather::Dark)];
pub const GOALS: [(&str, Goal); 3] =
    [("finish", Goal::Finish), ("stars", Goal::Stars), ("creatures", Goal::Creatures)];
pub const MOVES: [(&str, Option<Move>); 4] = [
    ("dive", Some(Move::Dive)),
    ("flap", Some(Move::Flap)),
    ("shoot", Some(Move::Shoot)),
    ("none", None),
];

/// Stores a value in the draft. The error is the remedy.
type Setter = fn(&mut Draft, &str) -> Result<(), String>;

const SETTINGS: [(&str, Setter); 12] = [
    ("name", |draft, text| name(text).map(|it| draft.name = it)),
    ("author", |draft, text| name(text).map(|it| draft.author = it)),
    ("rules", |draft, text| rules(bare(text)).map(|it| draft.settings.rules = it)),
    ("sky", |draft, text| choose(bare(text), SKIES).map(|it| draft.sky = it)),
    ("weather", |draft, text| choose(bare(text), WEATHERS).map(|it| draft.weather = Some(it))),
    ("lives", |draft, text| lives(bare(text)).map(|it| draft.settings.lives = it)),
    ("moves", |draft, text| moves(bare(text)).map(|it| draft.settings.moves = it)),
    ("blessing", |draft, text| blessing(bare(text)).map(|it| draft.settings.blessing = it)),
    ("gloom", |draft, text| gloom(bare(text)).map(|it| draft.settings.gloom = it)),
    ("goal", |draft, text| choose(bare(text), GOALS).map(|it| draft.settings.goal = it)),
    ("silver", |draft, text| ticks(bare(text)).map(|it| draft.silver = Some(it))),
    ("gold", |draft, text| ticks(bare(text)).map(|it| draft.gold = Some(it))),
];

/// The settings that have been read so far.
pub struct Draft {
    name: String,
    author: String,
    sky: u32,
    /// With `None` it is the sky's own.
    weather: Option<TowerWeather>,
    settings: TowerSettings,
    silver: Option<u32>,
    gold: Option<u32>,
    /// The line that each of [`SETTINGS`] was on.
    lines: [Option<usize>; SETTINGS.len()],
}

impl Default for Draft {
    fn default() -> Self {
        let settings = TowerSettings {
            rules: Rules::new(Mode::Ascent, FIRST_RULES).unwrap_or(Rules::newest(Mode::Ascent)),
            weather: TowerWeather::Calm,
            lives: Some(Lives::default().left()),
            moves: [true; _],
            blessing: None,
            gloom: None,
            goal: Goal::Finish,
        };
        let (name, author, weather, silver, gold, lines) = Default::default();
        Self { name, author, sky: 1, weather, settings, silver, gold, lines }
    }
}

fn index_of(key: &str) -> Option<usize> {
    SETTINGS.iter().position(|(name, _)| name.eq_ignore_ascii_case(key))
}

impl Draft {
    pub fn knows(key: &str) -> bool {
        index_of(key).is_some()
    }

    /// The message for a line that is neither a row nor a setting.
    pub fn unknown(key: &str) -> String {
        let keys = SETTINGS.map(|(name, _)| name).join(", ");
        format!("unknown word {}; put a row between two `|`, or start with say, {keys}", echo(key))
    }

    pub fn set(&mut self, key: &str, value: &str, line: usize) -> Result<(), String> {
        let index = index_of(key).ok_or_else(|| Self::unknown(key))?;
        let (name, set) = SETTINGS[index];
        if let Some(earlier) = self.lines[index].replace(line) {
            return Err(format!("`{name}` was already given on line {earlier}; remove one"));
        }
        set(self, value).map_err(|remedy| format!("`{name}` can't be {}; {remedy}", echo(value)))
    }

    pub fn names(&self) -> (String, String) {
        (self.name.clone(), self.author.clone())
    }

    pub fn sky(&self) -> u32 {
        self.sky
    }

    pub fn settings(&self) -> TowerSettings {
        let of_the_sky = match self.sky {
            2 => TowerWeather::Wind,
            3 => TowerWeather::Dark,
            _ => TowerWeather::Calm,
        };
        TowerSettings { weather: self.weather.unwrap_or(of_the_sky), ..self.settings }
    }

    /// The ticks for silver and for gold.
    pub fn medals(&self) -> Result<(Option<u32>, Option<u32>), ParseError> {
        match (self.silver.zip(self.gold), index_of("gold").and_then(|index| self.lines[index])) {
            (Some((silver, gold)), Some(line)) if gold > silver => Err(ParseError {
                line,
                message: "`gold` is slower than `silver`; give gold fewer seconds than silver"
                    .into(),
            }),
            _ => Ok((self.silver, self.gold)),
        }
    }
}

/// Whether this line's value runs to its end, so that a `#` in it starts no comment.
pub fn is_text_setting(key: &str) -> bool {
    ["name", "author", "say"].iter().any(|text| key.eq_ignore_ascii_case(text))
}

/// Without a comment after it. A name may hold a `#`, so names don't go through this.
fn bare(value: &str) -> &str {
    value.split('#').next().unwrap_or("").trim()
}

/// The choice of this name, whatever its case and however its words are joined.
fn choose<'a, T>(
    word: &str,
    choices: impl IntoIterator<Item = (&'a str, T)> + Clone,
) -> Result<T, String> {
    let letters = |text: &str| {
        text.to_lowercase().replace(|c: char| c.is_whitespace() || "-_".contains(c), "")
    };
    let chosen = choices.clone().into_iter().find(|(name, _)| letters(name) == letters(word));
    chosen.map(|(_, choice)| choice).ok_or_else(|| {
        let names = Vec::from_iter(choices.into_iter().map(|(name, _)| name.to_lowercase()));
        format!("write one of {}", names.join(", "))
    })
}

fn name(text: &str) -> Result<String, String> {
    let fits = text.chars().count() <= MAX_NAME_LENGTH && !text.contains(char::is_control);
    fits.then(|| text.into()).ok_or(format!("write up to {MAX_NAME_LENGTH} printable characters"))
}

fn rules(word: &str) -> Result<Rules, String> {
    let newest = Rules::newest(Mode::Ascent).version();
    match word.parse() {
        Ok(version) if version > newest => {
            Err(format!("this game knows version {newest}, so update it"))
        }
        Ok(version @ FIRST_RULES..) => Rules::new(Mode::Ascent, version).ok_or_else(String::new),
        _ => Err(format!("write `rules {newest}`")),
    }
}

fn lives(word: &str) -> Result<Option<u32>, String> {
    match word.parse() {
        Ok(lives @ 1..=Lives::MAX) => Ok(Some(lives)),
        _ if word.eq_ignore_ascii_case("endless") => Ok(None),
        _ => Err(format!("write a number from 1 to {}, or endless", Lives::MAX)),
    }
}

fn moves(text: &str) -> Result<[bool; Move::ALL.len()], String> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let named: Result<Vec<_>, _> = words.map(|word| choose(word, MOVES)).collect();
    let named = named
        .ok()
        .filter(|named| named[..] == [None] || !(named.is_empty() || named.contains(&None)));
    let named = named.ok_or("write any of dive, flap and shoot, or none")?;
    Ok(Move::ALL.map(|a_move| named.contains(&Some(a_move))))
}

fn blessing(word: &str) -> Result<Option<Blessing>, String> {
    let named = Blessing::ALL.map(|blessing| (blessing.name(), Some(blessing)));
    choose(word, named.into_iter().chain([("none", None)]))
}

/// A positive number up to `max` with at most two decimals, in hundredths. The point may be a comma.
fn hundredths(word: &str, max: i64) -> Option<i64> {
    let (whole, decimals) = word.split_once(['.', ',']).unwrap_or((word, ""));
    let digits = format!("{whole}{decimals:0<2}");
    let is_plain = decimals.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|value| is_plain && (1..=100 * max).contains(value))
}

fn gloom(word: &str) -> Result<Option<Fixed>, String> {
    let per_tick = |rows| TileMap::ROW_HEIGHT * rows / (100 * i64::from(TICKS_PER_SECOND));
    match hundredths(word, MAX_GLOOM_SPEED) {
        Some(rows) => Ok(Some(per_tick(rows))),
        None if ["off", "none", "0"].iter().any(|off| word.eq_ignore_ascii_case(off)) => Ok(None),
        None => Err(format!("write up to {MAX_GLOOM_SPEED} rows a second, such as 2.5, or off")),
    }
}

/// Reads `12.5`, `12.5 s` or `1:05`.
fn ticks(text: &str) -> Result<u32, String> {
    let (minutes, seconds) = text.split_once(':').unwrap_or(("0", text));
    let minutes = minutes.parse::<u16>().ok().map(|minutes| 6000 * i64::from(minutes));
    let seconds = seconds.trim_end_matches(['s', 'S']).trim_end();
    let seconds = if seconds == "00" { Some(0) } else { hundredths(seconds, MAX_SECONDS) };
    let total = minutes.zip(seconds).map(|(minutes, seconds)| minutes + seconds);
    let ticks =
        total.filter(|&total| total > 0).map(|it| (it * i64::from(TICKS_PER_SECOND) / 100) as u32);
    ticks.ok_or_else(|| "write a time in seconds, such as 12.5".into())
}
