use crate::app::{Context, Layer, Screen, TimeScale, Transition, UiEvent};
use crate::input::InputContext;
use crate::sim::TICKS_PER_SECOND;
use crate::view::palette::ACCENT;
use crate::view::{Painter, TextStyle, ui};

const TICKS_PER_NUMBER: u32 = TICKS_PER_SECOND * 2 / 5;

/// Counts 3, 2, 1 over the screen beneath, so that the player can find the angel and the keys.
pub struct Countdown {
    ticks_left: u32,
    ticks_per_number: u32,
    /// Makes the menu to go back to, if the player pauses again.
    pause_menu: Box<dyn Fn() -> Box<dyn Screen>>,
}

impl Countdown {
    pub fn new(pause_menu: impl Fn() -> Box<dyn Screen> + 'static) -> Self {
        let (ticks_per_number, pause_menu) = (TICKS_PER_NUMBER, Box::new(pause_menu));
        Self { ticks_left: 3 * ticks_per_number, ticks_per_number, pause_menu }
    }

    /// At half the pace, for the start of a race.
    pub fn slow(self) -> Self {
        Self {
            ticks_left: 2 * self.ticks_left,
            ticks_per_number: 2 * self.ticks_per_number,
            ..self
        }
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
        let number = self.ticks_left.div_ceil(self.ticks_per_number);
        let left = self.ticks_left - (number - 1) * self.ticks_per_number;
        painter.faded(left as f32 / 5.0, |painter| {
            ui::heading(painter, number, 130.0, TextStyle::outlined(72.0, ACCENT));
        });
    }
}
