//! How a result card takes its input.

use crate::app::{Choice, Menu, UiEvent};
use crate::input::{Action, InputContext};
use crate::sim::TICKS_PER_SECOND;

/// The player may still be steering and firing when the run ends. Those controls work the menu only
/// once they have been left alone for this long.
const INPUT_DELAY: u32 = TICKS_PER_SECOND / 2;
/// After this long the controls of play work the menu, even if they are still being tapped.
const LONGEST_DELAY: u32 = 3 * TICKS_PER_SECOND;
const CONFETTI_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub struct CardInput {
    ticks: u32,
    /// The tick from which the controls of play work the menu.
    ready_at: u32,
}

impl CardInput {
    pub fn new() -> Self {
        Self { ticks: 0, ready_at: INPUT_DELAY }
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
    }

    pub fn is_waiting(&self) -> bool {
        self.ticks < self.ready_at
    }

    /// How far confetti would have fallen. It has gone at 1.
    pub fn confetti(&self) -> f32 {
        self.ticks as f32 / CONFETTI_TICKS as f32
    }

    pub fn context(&self) -> InputContext {
        if self.is_waiting() { InputContext::Play } else { InputContext::Menu }
    }

    /// The item that `event` chooses. `retry` and `leave` have keys of their own.
    pub fn react<A: Copy + PartialEq>(
        &mut self,
        event: UiEvent,
        menu: &mut Menu<A>,
        [retry, leave]: [A; 2],
    ) -> Option<A> {
        match event {
            UiEvent::Press(Action::Retry) => Some(retry),
            UiEvent::Press(Action::Finish) => Some(menu.focused()),
            UiEvent::Press(Action::Pause) if self.is_waiting() => Some(leave),
            UiEvent::Press(Action::Fire | Action::Up | Action::Down) | UiEvent::Click(_)
                if self.is_waiting() =>
            {
                self.ready_at = (self.ticks + INPUT_DELAY).min(LONGEST_DELAY);
                None
            }
            _ if self.is_waiting() => None,
            event => match menu.react(event)? {
                Choice::Picked(item) => Some(item),
                Choice::Back => Some(leave),
                Choice::Changed(..) => None,
            },
        }
    }
}
