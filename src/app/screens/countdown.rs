use crate::app::clock::TimeScale;
use crate::app::context::Context;
use crate::app::controls::UiEvent;
use crate::app::screen::{Layer, Screen, Transition};
use crate::input::InputContext;
use crate::sim::TICKS_PER_SECOND;
use crate::view::palette::GOLD;
use crate::view::{Painter, TextStyle, ui};

const TICKS_PER_NUMBER: u32 = TICKS_PER_SECOND * 2 / 5;

/// Counts 3, 2, 1 over the screen beneath, so that the player can find the angel and the keys.
pub struct Countdown {
    ticks_left: u32,
    /// Makes the menu to go back to, if the player pauses again.
    pause_menu: Box<dyn Fn() -> Box<dyn Screen>>,
}

impl Countdown {
    pub fn new(pause_menu: impl Fn() -> Box<dyn Screen> + 'static) -> Self {
        Self { ticks_left: 3 * TICKS_PER_NUMBER, pause_menu: Box::new(pause_menu) }
    }
}

impl Screen for Countdown {
    fn name(&self) -> &'static str {
        "Get ready"
    }

    fn layer(&self) -> Layer {
        Layer::Overlay
    }

    fn input_context(&self) -> InputContext {
        InputContext::Play
    }

    fn react(&mut self, event: UiEvent, _: &mut Context) -> Transition {
        if event.pauses() { Transition::Swap((self.pause_menu)()) } else { Transition::Stay }
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale::REAL)
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.ticks_left -= 1;
        if self.ticks_left == 0 { Transition::Pop } else { Transition::Stay }
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        let number = self.ticks_left.div_ceil(TICKS_PER_NUMBER);
        let left = self.ticks_left - (number - 1) * TICKS_PER_NUMBER;
        painter.faded(left as f32 / 5.0, |painter| {
            painter.text(number, ui::middle(130.0), TextStyle::outlined(72.0, GOLD));
        });
    }
}
