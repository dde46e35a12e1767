//! The whole game as a stack of screens.
//!
//! Time and input come in as values, and storage and skins are handed in, so it needs no window,
//! files, threads or clock.

mod active_skin;
mod calendar;
mod clips;
mod clock;
mod context;
mod controls;
mod cues;
mod demo;
mod editing;
mod ending;
mod environment;
mod feat_rows;
mod heroes;
pub mod memory;
mod menu;
mod notices;
mod pointer;
mod race;
mod records;
mod runs;
mod screen;
mod screens;
mod steering;
mod story;
mod tower_files;
mod window;

pub use environment::{Environment, Loading, SkinEvent, SkinSource, Storage, StorageEvent};
pub use race::{Course, Length, Lineup};
pub use screens::RunRequest;
pub use window::{Cursor, WindowMode};

use crate::gfx::{Canvas, PixelMemory};
use crate::hero::Hero;
use crate::input::{Action, InputContext, InputEvent};
use crate::replay::Replay;
use crate::skin::Skin;
use crate::sound::{Cue, Tune};
use crate::view::{Blend, Depth, Painter, Scale, Size, ui};
use clock::{Clock, TimeScale};
use context::Context;
use controls::UiEvent;
use menu::{Choice, Labels, Menu, cycled};
use screen::{Layer, Screen, Transition, UseReplay};
use screens::{
    Editor, Lobby, NewHero, Options, Playing, Preview, Racing, ScoreTables, Title, Watching,
};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

/// How long a new screen takes to fade in.
const FADE: Duration = Duration::from_millis(160);
/// How long a window that is being dragged to a new size must rest before it is laid out again.
const DRAG_REST: Duration = Duration::from_millis(150);

#[derive(Clone)]
pub enum FirstScreen {
    Title,
    /// The title screen, with a message that says why something else couldn't be opened.
    Error(String),
    /// This and the next two open over the title screen.
    Options,
    Scores,
    /// Where a race's players join.
    Lobby,
    Play(RunRequest),
    Race(Lineup),
    /// An unfinished run and its path. It opens paused.
    Continue(PathBuf, Replay),
    Watch(Replay),
    /// The heroes that a picture gave, and its name.
    NewHero(String, Vec<Hero>),
    /// Every slot of the skin.
    Preview,
    /// The editor, on this file or a new tower. It opens over the list of towers.
    Edit(Option<PathBuf>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    Drawn,
    /// The canvas is still up to date.
    Unchanged,
}

/// The whole game, apart from its window.
pub struct App {
    /// A stack. The top screen is drawn over the nearest scene beneath it. Once it is empty, the game has quit.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    painter: Painter,
    clock: Clock,
    /// When the screen last changed, and what kind of screen it was before.
    changed: Option<(Duration, Layer)>,
    tune: Option<Tune>,
    needs_redraw: bool,
    /// How many worlds the window was last sized for.
    window_worlds: u32,
    /// When the window's edge last moved, while it is being dragged.
    dragged: Option<Duration>,
    /// A replay that the top screen waits for, and what to do with it.
    awaited: Option<(PathBuf, UseReplay)>,
}

impl App {
    pub fn new(first: FirstScreen, environment: Environment) -> Self {
        let mut context = Context::new(environment);
        let screens: Vec<Box<dyn Screen>> = match first {
            FirstScreen::Title => vec![Box::new(Title::new(&mut context))],
            FirstScreen::Error(message) => {
                context.notices.show(message);
                vec![Box::new(Title::new(&mut context))]
            }
            FirstScreen::Options => {
                vec![Box::new(Title::new(&mut context)), Box::new(Options::new(&mut context))]
            }
            FirstScreen::Scores => {
                vec![Box::new(Title::new(&mut context)), Box::new(ScoreTables::new(&context))]
            }
            FirstScreen::Lobby => {
                vec![Box::new(Title::new(&mut context)), Box::new(Lobby::new(Lineup::default()))]
            }
            FirstScreen::Race(lineup) => Racing::start(lineup, &mut context),
            FirstScreen::Play(request) => vec![Box::new(Playing::new(request, &mut context))],
            FirstScreen::Continue(path, replay) => Playing::continued(path, replay, &mut context),
            FirstScreen::Watch(replay) => vec![Box::new(Watching::new(replay, &context))],
            FirstScreen::NewHero(name, heroes) => {
                vec![Box::new(NewHero::new(name, heroes, &mut context))]
            }
            FirstScreen::Preview => {
                // It shows the skin as it is, without the player's hero.
                context.skin.heroes.try_out(Some(heroes::TriedHero::Installed(None)));
                vec![Box::new(Preview::default())]
            }
            FirstScreen::Edit(path) => {
                context.editing.open(path);
                Editor::with_menus(&mut context)
            }
        };
        Self {
            window_worlds: worlds(&screens),
            screens,
            context,
            painter: Painter::new(Skin::built_in(), Size::new(0, 0)),
            clock: Clock::default(),
            changed: None,
            tune: None,
            needs_redraw: true,
            dragged: None,
            awaited: None,
        }
    }

    pub fn receive(&mut self, input: InputEvent) {
        let Self { screens, context, painter, .. } = self;
        let Some(screen) = screens.last_mut() else { return };
        let event =
            context.controls.receive(input, screen.input_context_for(input), context.now, painter);
        self.needs_redraw |= event.is_some();
        match event {
            None => {}
            Some(UiEvent::Press(Action::Mute)) => context.toggle_mute(),
            Some(UiEvent::Press(Action::FullScreen)) => context.toggle_fullscreen(),
            Some(UiEvent::Press(Action::Screenshot)) => {
                context.storage.save_screenshot(painter.canvas())
            }
            Some(UiEvent::Press(Action::Clip)) => {
                let scene = screens.iter().rfind(|screen| screen.layer() == Layer::Scene);
                if let Some(run) = scene.and_then(|scene| scene.run()) {
                    context.save_clip(run);
                }
            }
            Some(event) => {
                // A notice may cover what the player is choosing.
                if screen.layer() == Layer::Dialog && matches!(input, InputEvent::Down(_)) {
                    context.notices.dismiss();
                }
                let transition = screen.react(event, context);
                if let (true, InputEvent::Down(control)) = (self.apply(transition), input) {
                    self.context.controls.spend(control);
                }
            }
        }
    }

    /// Moves the focus to the menu item with this label, in any letter case.
    ///
    /// # Errors
    ///
    /// With the labels that the screen has, if that isn't one of them.
    pub fn focus(&mut self, label: &str) -> Result<(), Vec<String>> {
        let screen = self.screens.last_mut().ok_or(Vec::new())?;
        let labels = screen.labels();
        let found = labels.iter().find(|(own, _)| own.eq_ignore_ascii_case(label));
        let others = || Vec::from_iter(labels.iter().map(|(own, _)| own.to_string()));
        let at = found.ok_or_else(others)?.1.centre();
        screen.react(UiEvent::Hover(at), &mut self.context);
        self.needs_redraw = true;
        Ok(())
    }

    fn pass_on_score_changes(&mut self) {
        if std::mem::take(&mut self.context.runs.have_changed) {
            self.screens.iter_mut().for_each(|screen| screen.scores_changed(&mut self.context));
            self.needs_redraw = true;
            self.use_awaited_replay();
        }
    }

    fn use_awaited_replay(&mut self) {
        let Some((path, then)) = self.awaited.clone() else { return };
        if let Some(replay) = self.context.runs.replay(&path, &mut *self.context.storage) {
            let transition = then(path, replay, &mut self.context);
            self.apply(transition);
        }
    }

    /// Plays on until `now`, and draws a frame of `size` unless it would be the same as the last.
    pub fn frame(&mut self, now: Duration, size: Size) -> Redraw {
        let was_fading = self.fade() < 1.0;
        self.needs_redraw |= self.context.update(now, &mut self.painter) || was_fading;
        self.pass_on_score_changes();
        self.follow_tower_files();
        self.play_until(now);
        if size.is_empty() || !self.is_open() {
            return Redraw::Unchanged;
        }
        self.follow_window(now, size);
        if !std::mem::take(&mut self.needs_redraw) {
            return Redraw::Unchanged;
        }
        self.draw();
        Redraw::Drawn
    }

    /// A new layout resamples all the art, which is too slow for each frame of a drag. So after a
    /// small change the old layout is stretched, until the size has stopped changing.
    fn follow_window(&mut self, now: Duration, size: Size) {
        let before = Size::of(self.canvas());
        if size != before {
            let is_usual = self.screens.iter().all(|screen| screen.own_size(Scale::ONE).is_none());
            if is_usual && self.window_worlds == 1 {
                self.context.window.note_size(now, size);
            }
            let is_near = |old: u32, new: u32| old.abs_diff(new) <= old / 8;
            if is_near(before.width, size.width) && is_near(before.height, size.height) {
                self.painter.stretch_to(size);
                (self.dragged, self.needs_redraw) = (Some(now), true);
                return;
            }
        } else if self.dragged.is_none_or(|last| now.saturating_sub(last) < DRAG_REST) {
            return;
        }
        self.painter.resize(size);
        (self.context.window.size, self.context.window.area) = (size, self.painter.window());
        self.screens.iter_mut().for_each(|screen| screen.resized(&self.context));
        (self.dragged, self.needs_redraw) = (None, true);
    }

    fn play_until(&mut self, now: Duration) {
        let time_scale = self.screens.last().and_then(|screen| screen.time_scale());
        self.needs_redraw |= time_scale.is_some();
        for _ in 0..self.clock.advance(now, time_scale) {
            let Some(screen) = self.screens.last_mut() else { break };
            let transition = screen.tick(&mut self.context);
            if self.apply(transition) {
                break;
            }
        }
        let tune = self.screens.last().and_then(|screen| screen.tune());
        if std::mem::replace(&mut self.tune, tune) != tune {
            self.context.sound.add(Cue::Tune(tune));
        }
    }

    /// True if the screen changed.
    fn apply(&mut self, transition: Transition) -> bool {
        let Some(before) = self.screens.last().map(|screen| screen.layer()) else { return false };
        match transition {
            Transition::Stay => return false,
            Transition::WithReplay(path, then) => {
                self.context.runs.unload(&path);
                self.awaited = Some((path, then));
                self.use_awaited_replay();
                return true;
            }
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Pop => drop(self.screens.pop()),
            Transition::Swap(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Transition::Replace(screens) => self.screens = screens,
        }
        self.awaited = None;
        self.pass_on_score_changes();
        self.context.controls.forget_taps();
        self.changed = Some((self.context.now, before));
        true
    }

    /// How far the top screen has faded in, from 0 to 1.
    fn fade(&self) -> f32 {
        let age = self.changed.map_or(FADE, |(at, _)| self.context.now.saturating_sub(at));
        age.min(FADE).div_duration_f32(FADE)
    }

    fn draw(&mut self) {
        let fade = self.fade();
        let Self { screens, context, painter, .. } = self;
        let scene = screens.iter().rfind(|screen| screen.layer() == Layer::Scene);
        let (Some(scene), Some(top)) = (scene, screens.last()) else { return };
        let is_running = top.layer() == Layer::Scene && top.time_scale().is_some();
        let blend = if is_running { self.clock.blend() } else { Blend::LATEST };
        painter.hides_hud = top.hides_hud();
        scene.draw_scene(painter, context, blend);
        if top.layer() != Layer::Scene {
            painter.begin_menu();
        }
        let overlay = match (top.layer(), self.changed) {
            (Layer::Dialog, Some((_, Layer::Scene | Layer::Overlay))) => fade,
            (Layer::Dialog, _) => 1.0,
            (_, Some((_, Layer::Overlay))) => 0.0,
            _ => 1.0 - fade,
        };
        painter.at_depth(Depth::Menu, |painter| ui::overlay(painter, overlay));
        // What is shown during play goes behind the angel and the hazards. A menu covers them.
        let is_in_play = top.run().is_some() || top.layer() == Layer::Overlay;
        painter.at_depth(if is_in_play { Depth::Words } else { Depth::Menu }, |painter| {
            painter.faded(fade, |painter| top.draw_ui(painter, context));
            context.towers.draw_fault(painter);
            context.notices.draw(painter);
        });
        let (runs, towers) = (context.runs.unsaved.len(), context.editing.failed_saves().count());
        painter.at_depth(Depth::Menu, |painter| notices::draw_unsaved(painter, runs, towers));
        if !is_in_play {
            // The world's labels would show round the menu's edges.
            painter.reserve(painter.window());
        }
        painter.flush();
    }

    /// Waits until the scores are loaded and everything is saved.
    pub fn flush(&mut self) {
        self.context.flush();
        // The screens may ask for more when they see what has come, as for a ghost.
        while self.context.runs.have_changed {
            self.pass_on_score_changes();
            self.context.flush();
        }
    }

    /// Saves the run in play, and quits.
    pub fn close(&mut self) {
        // This pauses a run, which saves it.
        self.receive(InputEvent::FocusLost);
        self.screens.clear();
        self.flush();
    }

    pub fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    /// The name of the screen, which is empty for the title screen.
    pub fn title(&self) -> &'static str {
        self.screens.last().map_or("", |screen| screen.name())
    }

    /// Whether the keys steer an angel, and not a menu.
    pub fn is_in_play(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.input_context() == InputContext::Play)
    }

    pub fn canvas(&self) -> &Canvas {
        self.painter.canvas()
    }

    /// The skin's files that any frame so far has shown.
    pub fn drawn_files(&self) -> &BTreeSet<String> {
        self.painter.drawn_files()
    }

    /// Draws from the next frame on in `memory`, for as long as frames fit there.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub(crate) fn draw_into(&mut self, memory: Box<dyn PixelMemory>) {
        self.painter.draw_into(memory);
        self.needs_redraw = true;
    }

    pub fn skin(&self) -> &Skin {
        self.context.skin.skin()
    }

    /// The sounds since the last call.
    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.context.sound.0.drain(..)
    }

    /// The notices to log, since the last call.
    pub fn take_messages(&mut self) -> impl Iterator<Item = String> {
        self.context.notices.take_log()
    }
}

fn worlds(screens: &[Box<dyn Screen>]) -> u32 {
    screens.iter().map(|screen| screen.worlds()).max().unwrap_or(1)
}
