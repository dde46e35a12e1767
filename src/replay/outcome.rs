//! How a run ended, and what a `result` line says about that.

use crate::files::text::echo;
use crate::named::named_enum;
use crate::sim::ascent::HEAVEN_PIXELS;
use crate::sim::{Mode, Rules, Setup, World};
use std::fmt;

/// A run's result so far. It displays as the line that `stairs verify` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The mode and its version.
    pub rules: Rules,
    /// The seed.
    pub seed: u64,
    /// Ticks played.
    pub ticks: u32,
    /// The score.
    pub points: u64,
    /// Whether the last life is gone.
    pub over: bool,
    /// Whether Heaven was reached, or a gate's first level cleared.
    pub won: bool,
    /// Lives lost.
    pub deaths: u32,
    /// How far the view rose, in pixels.
    pub height: u64,
    /// The highest sky reached, from 1. It is 0 in the gentle climb and in other modes.
    pub sky: u32,
    /// Dives begun.
    pub dives: u32,
    /// The longest chain.
    pub chain: u32,
}

impl Outcome {
    /// The result of `world`, which was made from `setup`.
    pub fn of(setup: &Setup, world: &World) -> Self {
        let status = world.status();
        Self {
            rules: setup.rules,
            seed: setup.seed,
            ticks: world.ticks(),
            points: status.points,
            over: status.over,
            won: status.won,
            deaths: status.deaths(),
            height: status.height.floor().max(0) as u64,
            sky: if setup.rules.is_full_climb() { status.sky } else { 0 },
            dives: status.dives,
            chain: status.chain.map_or(0, |chain| chain.longest),
        }
    }

    /// The height above Heaven in pixels, if the run has climbed there under rules that rank that.
    pub fn beyond(&self) -> Option<u64> {
        (self.rules.has_beyond() && self.height > HEAVEN_PIXELS)
            .then(|| self.height - HEAVEN_PIXELS)
    }

    fn value(&self, key: ResultKey) -> FieldValue {
        match key {
            ResultKey::Mode => FieldValue::Mode(self.rules.mode()),
            ResultKey::Rules => FieldValue::Number(self.rules.version().into()),
            ResultKey::Seed => FieldValue::Number(self.seed),
            ResultKey::Ticks => FieldValue::Number(self.ticks.into()),
            ResultKey::Points => FieldValue::Number(self.points),
            ResultKey::Over => FieldValue::Answer(self.over),
            ResultKey::Won => FieldValue::Answer(self.won),
            ResultKey::Deaths => FieldValue::Number(self.deaths.into()),
            ResultKey::Height => FieldValue::Number(self.height),
            ResultKey::Sky => FieldValue::Number(self.sky.into()),
            ResultKey::Dives => FieldValue::Number(self.dives.into()),
            ResultKey::Chain => FieldValue::Number(self.chain.into()),
        }
    }

    /// The `result` line that the game writes.
    pub(super) fn result_line(&self) -> ResultLine {
        ResultLine(
            ResultKey::ALL.map(|key| key.is_written_for(self.rules).then(|| self.value(key))),
        )
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mode, version) = (self.rules.mode(), self.rules.version());
        write!(f, "mode={mode} seed={}{} rules={version}", self.seed, self.result_line())
    }
}

named_enum! {
    /// A key of the `result` line.
    enum ResultKey {
        Mode = "mode",
        Seed = "seed",
        Ticks = "ticks",
        Points = "points",
        Over = "over",
        Won = "won",
        Deaths = "deaths",
        Height = "height",
        Sky = "sky",
        Dives = "dives",
        Chain = "chain",
        Rules = "rules",
    }
}

impl ResultKey {
    /// Whether the game writes it. All are read, so that `verify`'s line can be pasted after `result`.
    fn is_written_for(self, rules: Rules) -> bool {
        match self {
            Self::Mode | Self::Seed | Self::Rules => false,
            Self::Won | Self::Deaths => rules.mode() != Mode::Classic,
            Self::Sky => rules.is_full_climb(),
            Self::Dives => rules.has_dive(),
            Self::Chain => rules.has_chain(),
            _ => true,
        }
    }

    fn read(self, word: &str) -> Result<FieldValue, String> {
        match self {
            Self::Mode => word.parse().map(FieldValue::Mode).map_err(|error| error.to_string()),
            Self::Over | Self::Won => match &*word.to_ascii_lowercase() {
                "yes" => Ok(FieldValue::Answer(true)),
                "no" => Ok(FieldValue::Answer(false)),
                _ => Err("write yes or no".into()),
            },
            _ => word.parse().map(FieldValue::Number).map_err(|_| "write a whole number".into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FieldValue {
    Mode(Mode),
    Number(u64),
    Answer(bool),
}

impl fmt::Display for FieldValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mode(mode) => mode.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Answer(true) => f.write_str("yes"),
            Self::Answer(false) => f.write_str("no"),
        }
    }
}

/// The values on a `result` line, by [`ResultKey`]. Each displays with a space before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ResultLine([Option<FieldValue>; ResultKey::ALL.len()]);

impl ResultLine {
    /// Reads keys and values in turn.
    pub fn read<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Self, String> {
        let mut claims = Self::default();
        while let Some(word) = words.next() {
            let key = ResultKey::named(word).ok_or_else(|| {
                let keys = ResultKey::ALL.map(ResultKey::name).join(", ");
                format!("unknown key {}; a result's keys are {keys}", echo(word))
            })?;
            let name = key.name();
            let word = words.next().ok_or(format!("`{name}` has no value; add one after `=`"))?;
            let value = key.read(word);
            let value = value.map_err(|remedy| format!("`{name}` is {}; {remedy}", echo(word)))?;
            if claims.0[key as usize].replace(value).is_some() {
                return Err(format!("`{name}` is given twice; remove one"));
            }
        }
        Ok(claims)
    }

    fn iter(&self) -> impl Iterator<Item = (ResultKey, FieldValue)> {
        ResultKey::ALL.into_iter().zip(self.0).filter_map(|(key, value)| Some((key, value?)))
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    pub fn check(&self, outcome: &Outcome) -> Result<(), WrongResult> {
        let wrong = self.iter().map(|(key, claimed)| (key, claimed, outcome.value(key)));
        let wrong: Vec<_> = wrong.filter(|(_, claimed, actual)| claimed != actual).collect();
        if wrong.is_empty() { Ok(()) } else { Err(WrongResult(wrong)) }
    }

    /// The outcome that this line describes. `None` unless it has exactly the keys that the game writes.
    pub fn outcome(&self, setup: &Setup) -> Option<Outcome> {
        let yes = |key: ResultKey| self.0[key as usize] == Some(FieldValue::Answer(true));
        let number = |key: ResultKey| match self.0[key as usize] {
            Some(FieldValue::Number(number)) => number,
            _ => 0,
        };
        let outcome = Outcome {
            rules: setup.rules,
            seed: setup.seed,
            ticks: number(ResultKey::Ticks).try_into().ok()?,
            points: number(ResultKey::Points),
            over: yes(ResultKey::Over),
            won: yes(ResultKey::Won),
            deaths: number(ResultKey::Deaths).try_into().ok()?,
            height: number(ResultKey::Height),
            sky: number(ResultKey::Sky).try_into().ok()?,
            dives: number(ResultKey::Dives).try_into().ok()?,
            chain: number(ResultKey::Chain).try_into().ok()?,
        };
        (outcome.result_line() == *self).then_some(outcome)
    }
}

impl fmt::Display for ResultLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|(key, value)| write!(f, " {}={value}", key.name()))
    }
}

/// The values in which a run differs from its `result` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongResult(Vec<(ResultKey, FieldValue, FieldValue)>);

impl fmt::Display for WrongResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the result line says")?;
        self.0.iter().try_for_each(|(key, claimed, _)| write!(f, " {}={claimed}", key.name()))?;
        f.write_str(", but the run gives")?;
        self.0.iter().try_for_each(|(key, _, actual)| write!(f, " {}={actual}", key.name()))?;
        f.write_str("; if the replay was edited on purpose, update or remove that line")
    }
}

impl std::error::Error for WrongResult {}
