//! Gamepads, through gilrs. They can be plugged in at any time.

use crate::input::{Control, InputEvent, PadButton, PadId, StickAxis};
use gilrs::{Button, EventType, Gilrs};

/// Empty if the system can't list its pads.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

    pub fn poll(&mut self, mut report: impl FnMut(InputEvent)) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            translate(PadId(usize::from(event.id) as u8), event.event)
                .into_iter()
                .for_each(&mut report);
        }
    }
}

fn translate(pad: PadId, event: EventType) -> Option<InputEvent> {
    Some(match event {
        EventType::ButtonPressed(raw, _) => InputEvent::Down(Control::Pad(pad, button(raw)?)),
        EventType::ButtonReleased(raw, _) => InputEvent::Up(Control::Pad(pad, button(raw)?)),
        EventType::AxisChanged(gilrs::Axis::LeftStickX, right, _) => {
            InputEvent::StickMoved(pad, StickAxis::X, right)
        }
        EventType::AxisChanged(gilrs::Axis::LeftStickY, up, _) => {
            InputEvent::StickMoved(pad, StickAxis::Y, -up)
        }
        EventType::Disconnected => InputEvent::PadRemoved(pad),
        _ => return None,
    })
}

fn button(raw: Button) -> Option<PadButton> {
    Some(match raw {
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::LB,
        Button::RightTrigger => PadButton::RB,
        Button::LeftTrigger2 => PadButton::LT,
        Button::RightTrigger2 => PadButton::RT,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buttons_the_stick_and_unplugging_become_input_events() {
        let (pad, code) = (PadId(1), Button::South.to_nec().unwrap());
        let events = [
            EventType::ButtonPressed(Button::South, code),
            EventType::AxisChanged(gilrs::Axis::LeftStickY, 1.0, code),
            EventType::AxisChanged(gilrs::Axis::RightStickX, 1.0, code),
            EventType::Disconnected,
        ];
        assert!(events.into_iter().filter_map(|event| translate(pad, event)).eq([
            InputEvent::Down(Control::Pad(pad, PadButton::A)),
            InputEvent::StickMoved(pad, StickAxis::Y, -1.0),
            InputEvent::PadRemoved(pad),
        ]));
    }
}
