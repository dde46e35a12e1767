//! The state machine of screens. It takes time and input as values, so it runs without a window.

mod clock;
mod context;
mod controls;
mod hints;
mod look;
mod menu;
mod notices;
mod rivalry;
mod saver;
mod screen;
mod screens;
mod seeking;
mod signal;
mod steering;

pub use context::Environment;
pub use screens::Challenge;
pub use seeking::seek;
pub use signal::{Cluster, Direction, InputEvent, Key};

use crate::gfx::Canvas;
use crate::replay::Replay;
use crate::skin::{Skin, SkinError};
use crate::sound::{Cue, Tune};
use crate::view::{Painter, Scale, Size, ui};
use clock::Clock;
use context::Context;
use screen::{Layer, Screen, Transition, UiEvent};
use screens::{Playing, Preview, Title, Watching};
use std::time::Duration;

/// How long a screen takes to give way to the next.
const FADE: Duration = Duration::from_millis(160);

/// The first screen.
pub enum Opening {
    Title,
    Play(Challenge),
    Watch(Replay),
    /// The sheet of the skin in [`Environment::skin`].
    Preview,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Drawn,
    /// The canvas still shows all that there is to see.
    Unchanged,
}

/// The whole game, apart from its window.
pub struct App {
    /// The last is shown, over the nearest scene beneath it. With none, the game has quit.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    painter: Painter,
    clock: Clock,
    /// When the screen last changed, and what kind of screen it was before.
    changed: Option<(Duration, Layer)>,
    tune: Option<Tune>,
    is_stale: bool,
}

impl App {
    /// Fails only for a skin folder that was asked for and can't be read.
    pub fn new(opening: Opening, environment: Environment) -> Result<Self, SkinError> {
        let mut context = Context::new(environment)?;
        let first: Box<dyn Screen> = match opening {
            Opening::Title => Box::new(Title::new(&mut context)),
            Opening::Play(challenge) => Box::new(Playing::new(challenge, &mut context)),
            Opening::Watch(replay) => Box::new(Watching::new(replay, &context)),
            Opening::Preview => Box::new(Preview::default()),
        };
        Ok(Self {
            screens: vec![first],
            context,
            painter: Painter::new(Skin::built_in(), Size::new(0, 0)),
            clock: Clock::default(),
            changed: None,
            tune: None,
            is_stale: true,
        })
    }

    /// The size for the window to open at.
    pub fn first_size(&self, scale: Option<Scale>) -> Size {
        let own =
            self.screens.last().and_then(|screen| screen.own_size(scale.unwrap_or(Scale::ONE)));
        own.or(scale.map(Scale::frame)).unwrap_or(self.context.window_size())
    }

    pub fn receive(&mut self, signal: InputEvent) {
        let Some(event) = self.context.controls.receive(signal, &self.painter) else { return };
        self.is_stale = true;
        match event {
            UiEvent::Press(Key::Mute) => self.context.toggle_mute(),
            UiEvent::Press(Key::Screenshot) => self.context.save_screenshot(self.painter.canvas()),
            event => {
                let Some(screen) = self.screens.last_mut() else { return };
                // A notice may lie over what the player is choosing.
                if screen.layer() == Layer::Card
                    && matches!(event, UiEvent::Press(_) | UiEvent::Click(_))
                {
                    self.context.notices.dismiss();
                }
                let transition = screen.react(event, &mut self.context);
                if self.apply(transition) && matches!(event, UiEvent::Press(_)) {
                    // Whoever works the menus by key doesn't expect the mouse to steer.
                    self.context.controls.ignore_pointer();
                }
            }
        }
    }

    /// Plays on until `now`, and draws a frame of `size` unless it would be the same as the last.
    pub fn frame(&mut self, now: Duration, size: Size) -> Frame {
        let was_fading = self.fade() < 1.0;
        self.is_stale |= self.context.update(now, &mut self.painter) || was_fading;
        self.play_until(now);
        if size.is_empty() || !self.is_open() {
            return Frame::Unchanged;
        }
        if size != self.painter.size() {
            let is_first = self.painter.size().is_empty();
            if !is_first && self.screens.iter().all(|screen| screen.own_size(Scale::ONE).is_none())
            {
                self.context.remember_window_size(size);
            }
            self.painter.resize(size);
            self.is_stale = true;
        }
        if !std::mem::take(&mut self.is_stale) {
            return Frame::Unchanged;
        }
        self.draw();
        Frame::Drawn
    }

    fn play_until(&mut self, now: Duration) {
        let pace = self.screens.last().and_then(|screen| screen.pace());
        self.is_stale |= pace.is_some();
        for _ in 0..self.clock.advance(now, pace) {
            let Some(screen) = self.screens.last_mut() else { break };
            let transition = screen.tick(&mut self.context);
            if self.apply(transition) {
                break;
            }
        }
        let tune = self.screens.last().and_then(|screen| screen.tune());
        if std::mem::replace(&mut self.tune, tune) != tune {
            self.context.cue(Cue::Tune(tune));
        }
    }

    /// True if the screen changed.
    fn apply(&mut self, transition: Transition) -> bool {
        let Some(before) = self.screens.last().map(|screen| screen.layer()) else { return false };
        let (kept, next) = match transition {
            Transition::Stay => return false,
            Transition::Push(screen) => (self.screens.len(), Some(screen)),
            Transition::Pop => (self.screens.len() - 1, None),
            Transition::Restart(screen) => (0, Some(screen)),
            Transition::Quit => (0, None),
        };
        self.screens.truncate(kept);
        self.screens.extend(next);
        self.context.controls.forget_taps();
        self.changed = Some((self.context.now, before));
        true
    }

    /// How far the last change of screen has come, up to 1.
    fn fade(&self) -> f32 {
        let age = self.changed.map_or(FADE, |(at, _)| self.context.now.saturating_sub(at));
        age.min(FADE).div_duration_f32(FADE)
    }

    fn draw(&mut self) {
        let fade = self.fade();
        let Self { screens, context, painter, .. } = self;
        let scene = screens.iter().rfind(|screen| screen.layer() == Layer::Scene);
        let (Some(scene), Some(top)) = (scene, screens.last()) else { return };
        let is_running = top.layer() == Layer::Scene && top.pace().is_some();
        let blend = if is_running { self.clock.blend() } else { crate::view::Blend::LATEST };
        scene.draw_scene(painter, context, blend);
        let veil = match (top.layer(), self.changed) {
            (Layer::Scene, _) => 1.0 - fade,
            (Layer::Card, Some((_, Layer::Scene))) => fade,
            (Layer::Card, _) => 1.0,
        };
        ui::veil(painter, veil);
        painter.faded(fade, |painter| top.draw_front(painter, context));
        context.notices.draw(painter);
    }

    /// Saves what is unsaved, and waits until it is on disk.
    pub fn close(&mut self) {
        self.screens.clear();
        self.context.finish_saving();
    }

    pub fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    /// The name of the screen, which is empty for the title screen.
    pub fn title(&self) -> &'static str {
        self.screens.last().map_or("", |screen| screen.name())
    }

    pub fn canvas(&self) -> &Canvas {
        self.painter.canvas()
    }

    pub(crate) fn skin(&self) -> &Skin {
        self.context.look.skin()
    }

    pub(crate) fn frame_period(&self) -> Duration {
        Duration::from_secs(1) / self.context.settings().frame_rate.per_second()
    }

    /// The size that the player has just chosen for the window.
    pub fn take_wanted_size(&mut self) -> Option<Size> {
        let size = self.context.wanted_size.take()?;
        // The old window takes its keys' releases with it.
        self.context.controls.release_all();
        self.is_stale = true;
        Some(size)
    }

    /// What there is to hear, since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.context.cues.drain(..)
    }

    /// What the player has been told about files, since the last call.
    pub fn take_messages(&mut self) -> impl Iterator<Item = String> {
        self.context.notices.take_log()
    }
}
