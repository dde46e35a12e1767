use super::clock::TimeScale;
use super::context::Context;
use super::controls::UiEvent;
use super::menu::Labels;
use crate::input::{InputContext, InputEvent};
use crate::replay::Replay;
use crate::run::Run;
use crate::sim::Tower;
use crate::sound::Tune;
use crate::view::{Blend, Painter, Scale, Size};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// Fills the window.
    Scene,
    /// Lies over the scene beneath it, which is dimmed and doesn't tick.
    Dialog,
    /// As a dialog, but the scene isn't dimmed.
    Overlay,
}

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    /// Back to the screen beneath, or out of the game if there is none.
    Pop,
    /// Replaces the top screen.
    Swap(Box<dyn Screen>),
    /// Replaces every screen with these, the last on top. With none, the game quits.
    Replace(Vec<Box<dyn Screen>>),
    /// Reads a stored run on another thread, and then goes on, unless the screen has changed meanwhile.
    WithReplay(PathBuf, UseReplay),
}

pub type UseReplay = fn(PathBuf, Replay, &mut Context) -> Transition;

impl Transition {
    pub const QUIT: Self = Self::Replace(Vec::new());

    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(vec![Box::new(screen)])
    }
}

/// One screen of the game. Only the top one gets events and ticks.
pub trait Screen {
    /// For the window's title.
    fn name(&self) -> &'static str;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    /// Whether the scene beneath it is drawn without its HUD.
    fn hides_hud(&self) -> bool {
        self.layer() == Layer::Dialog
    }

    /// Its menu's items, so that a test or a script can choose one by name.
    fn labels(&self) -> Labels<'_> {
        Labels::new()
    }

    fn input_context(&self) -> InputContext {
        InputContext::Menu
    }

    /// Lets a screen take some controls differently from the rest.
    fn input_context_for(&self, _: InputEvent) -> InputContext {
        self.input_context()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition;

    /// Called on every open screen after the stored runs or towers are listed, or a run is loaded or deleted.
    fn scores_changed(&mut self, _: &mut Context) {}

    /// Whether the list of the data folder's towers is kept up to date while it is on top.
    fn lists_towers(&self) -> bool {
        false
    }

    /// Called on the lowest screen when the file of its run's tower has been saved.
    fn reload(&self, _: Arc<Tower>, _: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called on every open screen after the window's size has changed.
    fn resized(&mut self, _: &Context) {}

    /// How fast it ticks. With `None` it doesn't, and is redrawn only after an event.
    fn time_scale(&self) -> Option<TimeScale> {
        None
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn tune(&self) -> Option<Tune> {
        None
    }

    /// The run that it shows, if a clip can be made of it.
    fn run(&self) -> Option<&Run> {
        None
    }

    /// The size of window that it needs, if that isn't the usual one.
    fn own_size(&self, _: Scale) -> Option<Size> {
        None
    }

    /// How many worlds it shows side by side. The window widens for them.
    fn worlds(&self) -> u32 {
        1
    }

    /// Draws what still shows under a dialog.
    fn draw_scene(&self, _: &mut Painter, _: &Context, _: Blend) {}

    /// Draws what shows only while this screen is on top.
    fn draw_ui(&self, painter: &mut Painter, context: &Context);
}
