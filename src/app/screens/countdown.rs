use crate::app::{Context, Layer, Screen, TimeScale, Transition, UiEvent};
use crate::input::InputContext;
use crate::sim::TICKS_PER_SECOND;
use crate::view::palette::ACCENT;
use crate::view::{Painter, TextStyle, ui};

const TICKS_PER_NUMBER: u32 = TICKS_PER_SECOND * 2 / 5;

/// Counts 3, 2, 1 over the screen beneath, so that the player can find the angel and the keys.
pub struct Countdown {
    /// Since it began.
    ticks: u32,
    ticks_per_number: u32,
    /// Makes the menu to go back to, if the player pauses again.
    pause_menu: Box<dyn Fn() -> Box<dyn Screen>>,
}

impl Countdown {
    pub fn new(pause_menu: impl Fn() -> Box<dyn Screen> + 'static) -> Self {
        Self { ticks: 0, ticks_per_number: TICKS_PER_NUMBER, pause_menu: Box::new(pause_menu) }
    }

    /// At half the pace, for the start of a race.
    pub fn slow(self) -> Self {
        Self { ticks_per_number: 2 * self.ticks_per_number, ..self }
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
        self.ticks += 1;
        if self.ticks == 3 * self.ticks_per_number { Transition::Pop } else { Transition::Stay }
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        let number = 3 - self.ticks / self.ticks_per_number;
        let left = self.ticks_per_number - self.ticks % self.ticks_per_number;
        painter.faded(left as f32 / 5.0, |painter| {
            ui::heading(painter, number, 130.0, TextStyle::outlined(72.0, ACCENT));
        });
    }
}
