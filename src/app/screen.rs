use super::clock::Pace;
use super::{Context, Key};
use crate::gfx::Point;
use crate::sound::Tune;
use crate::view::{Blend, Painter, Scale, Size};

/// What the player did, with places in the field's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UiEvent {
    Press(Key),
    Hover(Point),
    Click(Point),
    /// The pointer moved with its button down.
    Drag(Point),
    FocusLost,
    FocusGained,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// Fills the window.
    Scene,
    /// Lies over the scene beneath it, which is dimmed and stands still.
    Card,
}

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    /// Back to the screen beneath, or out of the game if there is none.
    Pop,
    /// Closes every screen for this one.
    Restart(Box<dyn Screen>),
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn restart(screen: impl Screen + 'static) -> Self {
        Self::Restart(Box::new(screen))
    }
}

pub trait Screen {
    /// For the window's title.
    fn name(&self) -> &'static str;

    fn layer(&self) -> Layer;

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition;

    /// How fast it ticks. With none it stands still, and is drawn again only after a event.
    fn pace(&self) -> Option<Pace> {
        None
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        Transition::Stay
    }

    fn tune(&self) -> Option<Tune> {
        None
    }

    /// The window that it needs, if not one for the field.
    fn own_size(&self, _: Scale) -> Option<Size> {
        None
    }

    /// Draws what still shows when a card lies on top.
    fn draw_scene(&self, _: &mut Painter, _: &Context, _: Blend) {}

    /// Draws what shows only while this screen is on top.
    fn draw_front(&self, painter: &mut Painter, context: &Context);
}
