use super::{COMMANDS, Command, Failure, TITLE};
use crate::app::Length;
use crate::files::shell_word;

use crate::pilot::Skill;
use crate::sim::gates::Words;
use crate::sim::{GateKind, Mode, Rules, Setup, Tower};
use crate::snapshot::Intent;
use crate::suite::{FrameSize, WantedTick, has_extension, parse_size};
use crate::view::{Scale, Size};
use lexopt::{Arg, Parser, ValueExt};
use std::ffi::OsString;
use std::fmt::Display;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::str::FromStr;

macro_rules! flags {
    ($($flag:ident $name:literal $value:literal $meaning:literal)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Flag { $($flag),* }

        const FLAGS: &[(Flag, &str, &str, &str)] = &[$((Flag::$flag, $name, $value, $meaning)),*];
    };
}

// Each flag's name, what its value stands for, and what it does.
flags! {
    Mode       "mode"       "M"          "ascent (the default), classic, swarm, meteors or maze"
    Rules      "rules"      "N"          "The version of the mode's rules (default: the newest)"
    Seed       "seed"       "N"          "The number that the tower is made from"
    Daily      "daily"      ""           "Today's seed, by the UTC date. In Ascent that is the daily tower"
    Continue   "continue"   ""           "Opens the latest unfinished run, paused where it stopped"
    Ghost      "ghost"      "REPLAY"     "Races a replay, on its mode and seed"
    Tower      "tower"      "FILE"       "Plays a tower's file instead of a generated one"
    Text       "text"       "WORDS"      "Makes Swarm's waves from these words"
    Trace      "trace"      ""           "Prints tick,x,y,points for every tick instead, as CSV"
    Tick       "tick"       "T"          "The frame after this tick, or last (the default); test takes A,B"
    Output     "output"     "FILE"       "The file to write; -o for short"
    Expect     "expect"     "GOLDEN.png" "Compares with this frame, and exits 1 if any pixel differs"
    Diff       "diff"       "FILE"       "Where a difference is pictured (default: GOLDEN.diff.png)"
    Skin       "skin"       "SKIN"       "A folder of pictures, an installed skin's name, or pixel"
    Scale      "scale"      "S"          "From 0.5 to 8; at 1 a frame of the game is 320x500"
    Fullscreen "fullscreen" ""           "Opens on the whole screen; F11 and Alt+Enter switch"
    Size       "size"       "WxH"        "Draws what a window of this size shows, such as 1920x1080"
    Update     "update"     ""           "Writes each golden that differs or is missing; refused in CI"
    Every      "every"      "N"          "With --update, adds a golden every N ticks, and the last frame"
    Report     "report"     "FILE"       "The HTML page that shows failures (default: by the goldens)"
    Junit      "junit"      "FILE"       "Also writes every result as JUnit XML, for a build server"
    Tests      "tests"      ""           "Adds a folder of golden-frame tests that show every slot"
    From       "from"       "T"          "The first tick, at 50 a second (default: 400 before the last)"
    Picture    "from"       "PICTURE"    "Writes only angel.png: the hero that is cut out of this PNG or JPEG"
    Figure     "figure"     "N"          "With --from, which of the picture's figures (default: the likeliest)"
    To         "to"         "T"          "The last tick (default: the run's end)"
    Skill      "skill"      "S"          "Plays as a person would, and may lose: novice, regular or expert"
    Players    "players"    "N"          "A race for this many people, on WASD, the arrows, IJKL, the numpad"
    Rivals     "rivals"     "SKILL,..."  "Adds simulated players to a race: novice, regular or expert"
    Length     "length"     "N"          "Of a race: 1 (the default) to 4 skies, or N times 1,000 m in Classic"
    Cell       "cell"       "WxH"        "The size of a cell in pixels (default: found from the sheet)"
    Claim      "claim"      "REPLAY"     "Makes every run by that replay's player your own"
}

impl Flag {
    /// Its name, what its value stands for, and what it does.
    pub fn described(self) -> (&'static str, &'static str, &'static str) {
        let (_, name, value, meaning) = FLAGS[self as usize];
        (name, value, meaning)
    }
}

#[derive(Default)]
pub struct Arguments {
    given: Vec<Flag>,
    /// Empty for a command that takes none.
    pub operand: PathBuf,
    /// All of them, for a command whose operand ends in `...`.
    pub operands: Vec<PathBuf>,
    pub mode: Option<Mode>,
    pub rules: Option<u32>,
    pub seed: Option<u64>,
    pub ghost: Option<PathBuf>,
    pub tower: Option<PathBuf>,
    pub text: Option<String>,
    pub output: Option<PathBuf>,
    pub expect: Option<PathBuf>,
    pub diff: Option<PathBuf>,
    pub skin: Option<PathBuf>,
    pub scale: Option<Scale>,
    pub size: Option<Size>,
    pub cell: Option<Size>,
    pub every: Option<NonZero<u32>>,
    pub ticks: Vec<WantedTick>,
    /// A tick or a picture, depending on the command.
    pub from: Option<OsString>,
    pub figure: Option<NonZero<u32>>,
    pub to: Option<u32>,
    pub report: Option<PathBuf>,
    pub junit: Option<PathBuf>,
    pub skill: Option<Skill>,
    pub players: Option<u8>,
    pub rivals: Vec<Skill>,
    pub length: Length,
    pub claim: Option<PathBuf>,
}

impl Arguments {
    pub fn has(&self, flag: Flag) -> bool {
        self.given.contains(&flag)
    }

    pub fn note_given(&mut self, flag: Flag) {
        self.given.push(flag);
    }

    pub fn not_both(&self, one: Flag, other: Flag) -> Result<(), Failure> {
        if self.has(one) && self.has(other) {
            let [one, other] = [one, other].map(|flag| flag.described().0);
            return Err(Failure::WrongCall(format!("give --{one} or --{other}, not both")));
        }
        Ok(())
    }

    pub fn frame_size(&self) -> Result<FrameSize, Failure> {
        self.not_both(Flag::Scale, Flag::Size)?;
        Ok(self.size.map_or(FrameSize::Scaled(self.scale.unwrap_or(Scale::ONE)), FrameSize::Window))
    }

    pub fn first_tick(&self) -> Result<Option<u32>, Failure> {
        self.from.clone().map(|text| parsed_text(Flag::From, text, tick)).transpose()
    }

    pub fn intent(&self) -> Result<Intent, Failure> {
        let intent = if self.has(Flag::Update) { Intent::Update } else { Intent::from_env() };
        intent.unless_in_ci().map_err(Failure::failed)
    }

    /// The run that `--mode`, `--rules`, `--text` and `--tower` ask for.
    pub fn setup(&self, seed: u64) -> Result<Setup, Failure> {
        if let Some(path) = &self.tower {
            for other in
                [Flag::Mode, Flag::Rules, Flag::Seed, Flag::Daily, Flag::Text, Flag::Length]
            {
                self.not_both(Flag::Tower, other)?;
            }
            return Ok(Setup::of_tower(Tower::read(path).map_err(Failure::failed)?));
        }
        const SWARM: Mode = Mode::Gate(GateKind::Swarm);
        let mode = self.mode.unwrap_or(if self.text.is_some() { SWARM } else { Mode::default() });
        if self.text.is_some() && mode != SWARM {
            return Err(Failure::wrong_call("--text goes with --mode swarm"));
        }
        let newest = Rules::newest(mode).version();
        let version = self.rules.unwrap_or(newest);
        let rules = Rules::new(mode, version).ok_or_else(|| {
            Failure::WrongCall(format!(
                "--rules can't be {version}: the newest of {mode} is {newest}"
            ))
        })?;
        let words = self.text.as_deref().map(Words::from_str).transpose();
        let words = words.map_err(|cause| Failure::Failed(format!("--text: {cause}")))?;
        Ok(Setup { words, ..Setup::with_rules(rules, seed) })
    }

    fn read(&mut self, flag: Flag, parser: &mut Parser) -> Result<(), Failure> {
        if self.has(flag) {
            return Err(Failure::WrongCall(format!("--{} is given twice", flag.described().0)));
        }
        self.given.push(flag);
        match flag {
            Flag::Daily | Flag::Continue | Flag::Trace | Flag::Fullscreen | Flag::Update => {}
            Flag::Tests => {}
            Flag::Junit => self.junit = Some(parser.value()?.into()),
            Flag::Mode => self.mode = Some(parsed(flag, parser, Mode::from_str)?),
            Flag::Players => self.players = Some(parsed(flag, parser, players)?),
            Flag::Rivals => self.rivals = parsed(flag, parser, skills)?,
            Flag::Length => self.length = parsed(flag, parser, Length::from_str)?,
            Flag::Skill => self.skill = Some(parsed(flag, parser, Skill::from_str)?),
            Flag::Scale => self.scale = Some(parsed(flag, parser, Scale::from_str)?),
            Flag::Seed => self.seed = Some(parsed(flag, parser, |text| whole(text, u64::MAX))?),
            Flag::Rules => self.rules = Some(parsed(flag, parser, |text| whole(text, u32::MAX))?),
            Flag::Tick => self.ticks = parsed(flag, parser, ticks)?,
            Flag::Text => self.text = Some(parser.value()?.string()?),
            Flag::Claim => self.claim = Some(parser.value()?.into()),
            Flag::Tower => self.tower = Some(parser.value()?.into()),
            Flag::Ghost => self.ghost = Some(parser.value()?.into()),
            Flag::Output => self.output = Some(parser.value()?.into()),
            Flag::Expect => self.expect = Some(parser.value()?.into()),
            Flag::Diff => self.diff = Some(parser.value()?.into()),
            Flag::Size => self.size = Some(parsed(flag, parser, parse_size)?),
            Flag::Cell => self.cell = Some(parsed(flag, parser, parse_size)?),
            Flag::Every => self.every = Some(parsed(flag, parser, positive)?),
            Flag::From | Flag::Picture => self.from = Some(parser.value()?),
            Flag::Figure => self.figure = Some(parsed(flag, parser, positive)?),
            Flag::To => self.to = Some(parsed(flag, parser, tick)?),
            Flag::Report => self.report = Some(parser.value()?.into()),
            Flag::Skin => self.skin = Some(parser.value()?.into()),
        }
        Ok(())
    }
}

fn parsed<T, E: Display>(
    flag: Flag,
    parser: &mut Parser,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, Failure> {
    parsed_text(flag, parser.value()?, parse)
}

fn parsed_text<T, E: Display>(
    flag: Flag,
    text: OsString,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, Failure> {
    let (name, text) = (flag.described().0, text.string()?);
    parse(&text).map_err(|cause| Failure::WrongCall(format!("--{name} can't be {text:?}: {cause}")))
}

fn whole<T: FromStr + Display>(text: &str, max: T) -> Result<T, String> {
    text.parse().map_err(|_| format!("give a whole number from 0 to {max}"))
}

fn positive(text: &str) -> Result<NonZero<u32>, String> {
    text.parse().map_err(|_| "give a whole number from 1".into())
}

fn tick(text: &str) -> Result<u32, String> {
    whole(text.trim(), u32::MAX)
}

fn ticks(text: &str) -> Result<Vec<WantedTick>, String> {
    let one = |text: &str| match text.trim() {
        "last" => Ok(WantedTick::Last),
        number => tick(number).map(WantedTick::At).map_err(|remedy| remedy + ", or last"),
    };
    text.split(',').map(one).collect()
}

fn players(text: &str) -> Result<u8, String> {
    text.parse().map_err(|_| "give the number of people, up to 4".into())
}

fn skills(text: &str) -> Result<Vec<Skill>, String> {
    text.split(',').map(|name| name.trim().parse()).collect()
}

/// This program's own call with `--update`, quoted so that it can be pasted into a shell.
pub fn call_with_update() -> String {
    let mut words: Vec<_> = std::env::args_os().skip(1).map(shell_word).collect();
    words.retain(|word| word != "--update");
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.insert(end, "--update".into());
    format!("stairs {}", words.join(" "))
}

pub enum Request {
    Version,
    /// For the commands whose names start with these words.
    Help(String),
    Run(&'static Command, Box<Arguments>),
}

impl Request {
    pub fn parse(mut parser: Parser) -> Result<Self, Failure> {
        let (mut arguments, mut words) = (Arguments::default(), Vec::new());
        let mut wants_help = false;
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Short('V') | Arg::Long("version") => return Ok(Self::Version),
                Arg::Short('h') | Arg::Long("help") => wants_help = true,
                Arg::Value(word) if words.is_empty() && word == "help" => wants_help = true,
                Arg::Value(word) => words.push(word),
                Arg::Short('o') => arguments.read(Flag::Output, &mut parser)?,
                other => match FLAGS.iter().find(|(_, name, ..)| other == Arg::Long(name)) {
                    Some(&(flag, ..)) => arguments.read(flag, &mut parser)?,
                    None => return Err(other.unexpected().into()),
                },
            }
        }
        if let [word] = &words[..]
            && let Some(family) = family(word).filter(|_| wants_help)
        {
            return Ok(Self::Help(family.into()));
        }
        let (command, operands) = find_command(&words)?;
        if wants_help {
            return Ok(Self::Help(command.name.into()));
        }
        let call = format!("stairs {}", command.name);
        let refuse = |fault: String| Err(Failure::WrongCall(format!("`{}` {fault}", call.trim())));
        // By name, as two flags are called `--from`.
        let takes =
            |flag: &Flag| command.flags.iter().any(|it| it.described().0 == flag.described().0);
        if let Some(flag) = arguments.given.iter().find(|flag| !takes(flag)) {
            return refuse(format!("doesn't take --{}", flag.described().0));
        }
        match (command.operand, operands) {
            (None, []) => {}
            (Some(name), []) if name.starts_with('[') => {}
            (Some(name), [_, ..]) if name.ends_with("...") => {
                arguments.operands = operands.iter().map(PathBuf::from).collect();
            }
            (Some(_), [operand]) => arguments.operand = operand.into(),
            (Some(name), []) => return refuse(format!("needs a {}", name.trim_end_matches('.'))),
            (None, [extra, ..]) | (Some(_), [_, extra, ..]) => {
                return refuse(format!("doesn't take {extra:?}"));
            }
        }
        Ok(Self::Run(command, Box::new(arguments)))
    }
}

/// The word, if it starts the names of several commands.
fn family(word: &OsString) -> Option<&'static str> {
    ["skin", "tower"].into_iter().find(|family| word == family)
}

/// The command that `words` start with, and the words after its name.
fn find_command(words: &[OsString]) -> Result<(&'static Command, &[OsString]), Failure> {
    if words.is_empty() {
        return Ok((&TITLE, words));
    }
    // A file that is dropped on the program comes as its only argument.
    if has_extension(words[0].as_ref(), "replay") {
        return Ok((&super::watch::COMMAND, words));
    }
    if has_extension(words[0].as_ref(), crate::tower::EXTENSION) {
        return Ok((&super::play::TOWER, words));
    }
    let named = COMMANDS.iter().find_map(|command| {
        let (name, rest) = words.split_at_checked(command.name.split(' ').count())?;
        name.iter().eq(command.name.split(' ')).then_some((command, rest))
    });
    let path = Path::new(&words[0]);
    let dropped = || match path.is_dir() || has_extension(path, "zip") {
        true => family(&words[0]).is_none().then_some((&super::hero::FOLDER, words)),
        false => crate::hero::is_picture(path).then_some((&super::hero::PICTURE, words)),
    };
    named.or_else(dropped).ok_or_else(|| {
        let names = Vec::from_iter(COMMANDS.iter().map(|command| command.name)).join(", ");
        if let Some(family) = family(&words[0]) {
            let names =
                COMMANDS.iter().filter_map(|it| it.name.strip_prefix(family)).map(str::trim);
            return Failure::WrongCall(format!(
                "`stairs {family}` is followed by one of: {}",
                Vec::from_iter(names).join(", ")
            ));
        }
        let words = words.join(" ".as_ref());
        Failure::WrongCall(format!("{words:?} isn't a command; the commands are {names}"))
    })
}
