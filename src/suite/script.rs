//! A `.keys` file: a screen to open, and what the keys and the mouse then do.

use super::screens::{self, SCREENS};
use super::source::has_extension;
use crate::app::FirstScreen;
use crate::app::memory::Memory;
use crate::files::text::{echo, numbered_lines};
use crate::files::{self, FileError, ParseError};
use crate::gfx::Point;
use crate::input::{Control, InputEvent, Key, MouseButton};
use crate::replay::Replay;
use crate::sim::{Mode, Rules, Setup, TICKS_PER_SECOND, Tower};
use std::path::Path;
use std::str::FromStr;

const MAX_MINUTES: u32 = 10;
pub const MAX_TICKS: u32 = MAX_MINUTES * 60 * TICKS_PER_SECOND;
/// Long enough for a new screen to fade in.
const CHOICE_TICKS: u32 = 10;
/// The keys that a line of a replay can hold.
const STEERING: [Key; 5] = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space];
/// Other names for keys.
const ALIASES: [(&str, Key); 6] = [
    ("esc", Key::Escape),
    ("fire", Key::Space),
    ("shift", Key::LeftShift),
    ("ctrl", Key::LeftCtrl),
    ("alt", Key::LeftAlt),
    ("cmd", Key::LeftSuper),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// A place for the pointer is in the pixels of a frame at scale 1.
    Send(InputEvent),
    /// Moves to the menu item with this label.
    Focus(String),
    Wait(u32),
    /// Waits for the screen with this title.
    Until(&'static str),
    /// The next words look as if they meant something else. This says how to write each meaning.
    Ambiguous(String),
    /// The same, but only while the keys steer an angel.
    AmbiguousInPlay(String),
}

/// Each with its line.
pub type Steps = Vec<(usize, Step)>;

pub struct Script {
    pub first: FirstScreen,
    /// What leads from the first screen to the one that `open` names. It comes before tick 0.
    pub opening: Steps,
    pub steps: Steps,
    pub ticks: u32,
}

impl Script {
    /// `memory` gets any data that the first screen needs.
    pub fn read(path: &Path, memory: &Memory) -> Result<Self, FileError> {
        let dir = path.parent().unwrap_or(path);
        Self::parse(&files::read_text(path, 1)?, dir, memory).map_err(|it| FileError::new(path, it))
    }

    /// `dir` is where `open` looks for a file.
    pub fn parse(text: &str, dir: &Path, memory: &Memory) -> Result<Self, ParseError> {
        let script = Self { first: FirstScreen::Title, opening: vec![], steps: vec![], ticks: 0 };
        let mut reader = ScriptReader { script, dir, memory, line: 0, rest: "" };
        let result = reader.read(text);
        let ScriptReader { script, line, .. } = reader;
        result.map(|()| script).map_err(|message| ParseError { line, message })
    }
}

struct ScriptReader<'a> {
    script: Script,
    dir: &'a Path,
    memory: &'a Memory,
    line: usize,
    /// The words of that line that are still to read.
    rest: &'a str,
}

impl<'a> ScriptReader<'a> {
    fn read(&mut self, text: &'a str) -> Result<(), String> {
        let mut lines = numbered_lines(text)
            .map(|(line, text)| (line, text.split('#').next().unwrap_or_default().trim()))
            .filter(|(_, words)| !words.is_empty())
            .enumerate();
        while let Some((count, line)) = lines.next() {
            (self.line, self.rest) = line;
            if count == 0 && self.take("open") {
                if self.rest.is_empty() {
                    (self.line, self.rest) = lines.next().map_or((self.line, ""), |next| next.1);
                }
                self.open()?;
                self.script.opening.append(&mut self.script.steps);
                self.script.ticks = 0;
            }
            while !self.rest.is_empty() {
                self.command()?;
            }
        }
        Ok(())
    }

    fn peek(&self) -> &'a str {
        self.rest.split(char::is_whitespace).next().unwrap_or_default()
    }

    fn word(&mut self) -> &'a str {
        let word = self.peek();
        self.rest = self.rest[word.len()..].trim_start();
        word
    }

    /// Reads the next word if it is this one.
    fn take(&mut self, word: &str) -> bool {
        self.peek().eq_ignore_ascii_case(word) && !self.word().is_empty()
    }

    fn number<T: FromStr>(&mut self, example: &str) -> Result<T, String> {
        match self.word() {
            "" => Err(format!("a number is missing; write it as in `{example}`")),
            word => word.trim_end_matches(',').parse().map_err(|_| {
                format!("{} isn't a whole number in range; write it as in `{example}`", echo(word))
            }),
        }
    }

    fn add(&mut self, step: Step) {
        self.script.steps.push((self.line, step));
    }

    fn wait(&mut self, ticks: u32) -> Result<(), String> {
        if ticks > MAX_TICKS - self.script.ticks {
            return Err(format!("it is over the limit of {MAX_MINUTES} minutes"));
        }
        self.script.ticks += ticks;
        self.add(Step::Wait(ticks));
        Ok(())
    }

    fn send(&mut self, event: fn(Control) -> InputEvent, controls: &[Control]) {
        controls.iter().for_each(|&control| self.add(Step::Send(event(control))));
    }

    fn tap(&mut self, controls: &[Control]) {
        self.send(InputEvent::Down, controls);
        self.send(InputEvent::Up, controls);
    }

    fn point(&mut self, command: &str) -> Result<(), String> {
        let example = format!("{command} 160 330");
        let [x, y] = [self.number::<i16>(&example)?, self.number(&example)?].map(f32::from);
        self.add(Step::Send(InputEvent::PointerMoved(Point::new(x, y))));
        Ok(())
    }

    fn controls(&mut self, example: &str) -> Result<Vec<Control>, String> {
        match self.word() {
            "" => Err(format!("a key is missing; write it as in `{example}`")),
            word => controls(word)
                .ok_or_else(|| format!("{} isn't a key; write it as in `{example}`", echo(word))),
        }
    }

    fn command(&mut self) -> Result<(), String> {
        let word = self.word();
        match word.to_lowercase().as_str() {
            "wait" => return self.number("wait 25").and_then(|ticks| self.wait(ticks)),
            "choose" => return self.choose(),
            "hold" => {
                const EXAMPLE: &str = "hold left+space 30";
                let (held, ticks) = (self.controls(EXAMPLE)?, self.number(EXAMPLE)?);
                self.send(InputEvent::Down, &held);
                self.wait(ticks)?;
                self.send(InputEvent::Up, &held);
                return Ok(());
            }
            "focus" => {
                let label = std::mem::take(&mut self.rest);
                self.focus(label);
            }
            "press" => self.controls("press left").map(|it| self.send(InputEvent::Down, &it))?,
            "release" => self.controls("release left").map(|it| self.send(InputEvent::Up, &it))?,
            "move" => self.point("move")?,
            "wheel" => {
                let notches: i8 = self.number("wheel -3")?;
                self.add(Step::Send(InputEvent::Wheel(notches.into())));
            }
            "type" => {
                let text = std::mem::take(&mut self.rest);
                text.chars().for_each(|letter| self.add(Step::Send(InputEvent::Typed(letter))));
            }
            "rules" | "seed" => {
                return Err("write `rules` and `seed` as in `open ascent rules 2 seed 17`".into());
            }
            "open" => return Err("`open` comes once, before all else".into()),
            lower => match (controls(lower), word.parse()) {
                (_, Ok(ticks)) => return self.bare_number(ticks),
                (Some(tapped), _) => {
                    if tapped.iter().any(|it| matches!(it, Control::Mouse(_))) {
                        self.point(lower)?;
                    }
                    self.tap(&tapped);
                }
                _ => {
                    return Err(format!(
                        "unknown word {}; write a count of ticks, a key such as down or escape, or \
                         wait, hold, press, release, move, click, right-click, wheel, type, choose or focus",
                        echo(word)
                    ));
                }
            },
        }
        self.wait(1)
    }

    fn bare_number(&mut self, ticks: u32) -> Result<(), String> {
        let next = self.peek().to_lowercase();
        let steers = |control: &Control| STEERING.map(Control::Key).contains(control);
        if controls(&next).is_some_and(|keys| keys.iter().all(steers)) {
            self.add(Step::AmbiguousInPlay(format!(
                "`{ticks} {next}` waits and then taps the key, unlike a replay's line; write \
                 `hold {next} {ticks}` to hold it, or `wait {ticks} {next}`"
            )));
        }
        self.wait(ticks)
    }

    fn focus(&mut self, label: &str) {
        self.add(Step::Focus(label.trim().trim_matches('"').into()));
    }

    /// The rest of the line is labels, as in `More > Scores`.
    fn choose(&mut self) -> Result<(), String> {
        std::mem::take(&mut self.rest).split('>').try_for_each(|label| {
            self.focus(label);
            self.tap(&[Key::Enter.into()]);
            self.wait(CHOICE_TICKS)
        })
    }

    fn open(&mut self) -> Result<(), String> {
        let (name, file) = (self.peek(), self.dir.join(self.rest));
        let screen = SCREENS.iter().find(|screen| screen.name.eq_ignore_ascii_case(name));
        if has_extension(&file, "replay") || has_extension(&file, crate::tower::EXTENSION) {
            let first = match has_extension(&file, "replay") {
                true => Replay::read(&file).map(FirstScreen::Watch),
                false => Tower::read(&file).map(|tower| screens::play(Setup::of_tower(tower))),
            };
            (self.script.first, self.rest) = (first.map_err(|error| error.to_string())?, "");
            return Ok(());
        }
        let is_path = self.rest[name.len()..].trim_start().starts_with('>');
        match (screen, name.parse()) {
            _ if name.is_empty() => Err(screens::hint()),
            (Some(screen), _) if !is_path => {
                self.word();
                let way = Script::parse(screen.script, self.dir, self.memory);
                let Script { first, opening, steps, .. } = way.map_err(|error| error.message)?;
                self.script.first = screen.first.map_or(first, |first| first(self.memory));
                opening.into_iter().chain(steps).for_each(|(_, step)| self.add(step));
                if let Some(title) = screen.until {
                    self.add(Step::Until(title));
                    self.add(Step::Wait(CHOICE_TICKS));
                }
                Ok(())
            }
            (_, Ok(mode)) => self.open_mode(mode),
            _ => self.choose(),
        }
    }

    fn open_mode(&mut self, mode: Mode) -> Result<(), String> {
        self.word();
        let mut setup = Setup::new(mode, 1);
        if let Ok(number) = self.peek().parse::<u32>() {
            self.add(Step::Ambiguous(format!(
                "the number in `open {mode} {number}` is ticks to wait; write `rules {number}`, \
                 `seed {number}` or `wait {number}` in its place"
            )));
        }
        loop {
            if self.take("seed") {
                setup.seed = self.number("seed 17")?;
            } else if self.take("rules") {
                let (version, newest) = (self.number("rules 1")?, Rules::newest(mode).version());
                setup.rules = Rules::new(mode, version).ok_or_else(|| {
                    format!("`rules` can't be {version}: the newest of {mode} is {newest}")
                })?;
            } else {
                self.script.first = screens::play(setup);
                return Ok(());
            }
        }
    }
}

/// One key or mouse button, or several joined by `+`.
fn controls(word: &str) -> Option<Vec<Control>> {
    let one = |name: &str| {
        let keys = Key::ALL.iter().map(|&key| (key.name(), key)).chain(ALIASES);
        let keys = keys.map(|(name, key)| (name, key.into()));
        let buttons = [MouseButton::Left, MouseButton::Right].map(Control::Mouse);
        let mut all = keys.chain(buttons.map(|button| (button.name(), button)));
        all.find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, control)| control)
    };
    word.split('+').map(one).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Script, ParseError> {
        Script::parse(text, "".as_ref(), &Memory::default())
    }

    #[test]
    fn a_key_takes_one_tick_and_a_number_waits() {
        let script = parse("\u{feff}# Menus\r\nOpen\r\nScores\r\nDOWN 2\tenter # go").unwrap();
        assert!(matches!(script.first, FirstScreen::Scores) && script.opening.is_empty());
        let tap = |key: Key| {
            let [down, up] =
                [InputEvent::Down, InputEvent::Up].map(|it| Step::Send(it(key.into())));
            vec![down, up, Step::Wait(1)]
        };
        let steps = Vec::from_iter(script.steps.into_iter().map(|(_, step)| step));
        assert_eq!(steps, [tap(Key::Down), vec![Step::Wait(2)], tap(Key::Enter)].concat());
    }

    #[test]
    fn a_fault_gets_its_line_and_cause() {
        for (text, line, cause) in [
            ("down\ndwon", 2, "`dwon`"),
            ("\nopen", 2, "title, options"),
            ("up\nopen title", 2, "`open`"),
            ("20000\n4000000000", 2, "10 minutes"),
            ("hold 30 left", 1, "`30` isn't a key"),
            ("hold left\n30", 1, "a number is missing"),
            ("click 160", 1, "`click 160 330`"),
            ("wait 1,000", 1, "`1,000`"),
            ("open classic rules 2", 1, "the newest of classic is 1"),
            ("open ascent 2 seed 4", 1, "`open ascent rules 2 seed 17`"),
            ("open gone.tower", 1, "gone.tower: can't read"),
        ] {
            let error = parse(text).err().unwrap();
            assert!(error.line == line && error.message.contains(cause), "{error}");
        }
    }
}
