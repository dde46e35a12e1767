//! Plays a script on the whole game, with no window.

use super::screens;
use super::script::{MAX_TICKS, Script, Step};
use super::source::FrameSize;
use crate::app::{App, Environment};
use crate::files::ParseError;
use crate::files::text::echo;
use crate::gfx::Point;
use crate::input::InputEvent;
use crate::sim::TICKS_PER_SECOND;
use crate::view::{Area, Size};
use std::collections::VecDeque;
use std::time::Duration;

/// In a frame of this size, time passes and nothing is drawn.
const UNDRAWN: Size = Size::new(0, 0);

pub struct ScriptPlayer {
    pub app: App,
    /// In ticks, as are the next two.
    pub length: u32,
    elapsed: u32,
    /// How long the opening took. `None` until it is over.
    start: Option<u32>,
    steps: VecDeque<(usize, Step)>,
    /// The tick of the script's last golden. Ambiguous words before it keep the meaning that it
    /// was accepted with, and later ones are refused.
    accepted: Option<u32>,
    /// The first ambiguous words that were let through.
    pub warning: Option<ParseError>,
    size: Size,
    /// The frame's pixels for each of the script's.
    zoom: f32,
}

impl ScriptPlayer {
    /// Plays the script's opening.
    pub fn new(
        Script { first, opening, steps, ticks }: Script,
        environment: Environment,
        size: FrameSize,
        accepted: Option<u32>,
    ) -> Result<Self, ParseError> {
        let mut player = Self {
            app: App::new(first, environment),
            length: ticks,
            elapsed: 0,
            start: None,
            steps: opening.into(),
            accepted,
            warning: None,
            size: UNDRAWN,
            zoom: match size {
                FrameSize::Scaled(scale) => scale.frame().height as f32 / Area::FIELD.height,
                FrameSize::Window(_) => 1.0,
            },
        };
        player.frame(UNDRAWN);
        while let Some(step) = player.steps.pop_front() {
            player.play(step)?;
        }
        (player.start, player.steps) = (Some(player.elapsed), steps.into());
        player.size = size.or(|scale| player.app.first_size(Some(scale)));
        // Menus are laid out for the frame's size, whichever tick is the first to be asked for.
        player.frame(player.size);
        Ok(player)
    }

    fn tick(&self) -> u32 {
        self.start.map_or(0, |start| self.elapsed - start)
    }

    /// Draws the frame after `tick`, which mustn't have passed.
    pub fn draw(&mut self, tick: u32) -> Result<(), ParseError> {
        while self.tick() < tick
            && let Some(step) = self.steps.pop_front()
        {
            self.play(step)?;
        }
        self.frame(self.size);
        Ok(())
    }

    fn frame(&mut self, size: Size) {
        self.app.frame(Duration::from_secs(self.elapsed.into()) / TICKS_PER_SECOND, size);
    }

    fn pass_a_tick(&mut self) {
        self.elapsed += 1;
        self.frame(UNDRAWN);
    }

    /// Takes one tick at the most, outside the opening.
    fn play(&mut self, (line, step): (usize, Step)) -> Result<(), ParseError> {
        let fault = |message| ParseError { line, message };
        match step {
            Step::Send(InputEvent::PointerMoved(at)) => {
                // The pointer is over whatever was drawn last.
                self.frame(self.size);
                let at = Point::new(at.x * self.zoom, at.y * self.zoom);
                self.app.receive(InputEvent::PointerMoved(at));
            }
            Step::Send(event) => self.app.receive(event),
            Step::Focus(label) => {
                self.app.focus(&label).map_err(|labels| fault(self.lacks(&label, &labels)))?
            }
            Step::Wait(0) => {}
            Step::Wait(ticks) => {
                self.steps.push_front((line, Step::Wait(ticks - 1)));
                self.pass_a_tick();
            }
            Step::Until(title) => {
                while self.app.title() != title {
                    if self.elapsed > MAX_TICKS {
                        return Err(fault(format!("the screen `{title}` never came")));
                    }
                    self.pass_a_tick();
                }
            }
            Step::AmbiguousInPlay(_) if !self.app.is_in_play() => {}
            Step::Ambiguous(message) | Step::AmbiguousInPlay(message) => {
                if self.accepted <= self.start.map(|_| self.tick()) {
                    return Err(fault(message));
                }
                self.warning.get_or_insert(fault(message));
            }
        }
        Ok(())
    }

    fn lacks(&self, label: &str, labels: &[String]) -> String {
        let has = if labels.is_empty() { "no menu".into() } else { labels.join(", ") };
        let is_first = self.elapsed == 0 && self.start.is_none();
        let hint = if is_first { format!("; {}", screens::hint()) } else { String::new() };
        format!("there is no {} on this screen, which has {has}{hint}", echo(label))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::memory::Memory;
    use crate::files::Walk;
    use std::collections::BTreeSet;
    use std::path::Path;

    fn open(screen: &str) -> Result<App, ParseError> {
        let memory = Memory::default();
        let environment = memory.environment();
        let script = Script::parse(&format!("open {screen}"), "".as_ref(), &memory)?;
        let size = FrameSize::Window(UNDRAWN);
        Ok(ScriptPlayer::new(script, environment, size, None)?.app)
    }

    /// The titles that the screens' source files give.
    fn titles_in_the_source() -> Vec<String> {
        let mut walk = Walk::default();
        walk.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"));
        let title = |file| {
            let code = std::fs::read_to_string(file).ok()?;
            let body = code.split_once("fn name(&self) -> &'static str {")?.1.trim_start();
            Some(body.strip_prefix('"')?.split_once('"')?.0.to_owned())
        };
        walk.files.iter().filter_map(title).collect()
    }

    #[test]
    fn a_script_can_open_every_screen() {
        let mut titles = BTreeSet::new();
        let mut paths = VecDeque::from_iter(open("title").unwrap().focus("?").unwrap_err());
        while let Some(path) = paths.pop_front() {
            let mut app = open(&path).unwrap();
            if titles.insert(app.title()) {
                let labels = app.focus("?").unwrap_err();
                paths.extend(labels.iter().map(|label| format!("{path} > {label}")));
            }
        }
        for screen in screens::SCREENS {
            let app = open(screen.name).unwrap_or_else(|error| panic!("{}: {error}", screen.name));
            assert_eq!(app.title(), screen.until.unwrap_or(app.title()));
            titles.insert(app.title());
        }
        let mut lacking = titles_in_the_source();
        assert!(lacking.len() > 20);
        lacking.retain(|title| !titles.contains(title.as_str()));
        assert!(lacking.is_empty(), "add a row to `SCREENS` for each of {lacking:?}");
    }
}
