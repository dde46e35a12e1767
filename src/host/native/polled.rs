//! For a system with no module of its own, such as Wayland: only what minifb can tell.

use super::Native;
use crate::gfx::{Canvas, Point, Rect};
use crate::host::desktop::{Monitor, Placement};
use crate::host::events::{self, Pointer};
use crate::input::{Control, InputEvent, MouseButton};
use std::mem::replace;

const BUTTONS: [(minifb::MouseButton, MouseButton); 2] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Right, MouseButton::Right),
];

/// How far Wayland usually scrolls for a notch away from the player.
const NOTCH: f32 = -10.0;

#[derive(Default)]
pub struct Polled {
    buttons_down: [bool; BUTTONS.len()],
    has_focus: bool,
}

impl Native for Polled {
    fn poll(&mut self, window: &mut minifb::Window) {
        // The place is (0, 0) until the pointer has entered the window.
        if let Some((x, y)) =
            window.get_mouse_pos(minifb::MouseMode::Pass).filter(|&at| at != (0.0, 0.0))
        {
            let at = Point::new(x, y);
            events::push_pointer(Pointer { in_window: at, on_screen: at });
        }
        for ((raw, button), is_down) in BUTTONS.into_iter().zip(&mut self.buttons_down) {
            if replace(is_down, window.get_mouse_down(raw)) != *is_down {
                events::push_control(Control::Mouse(button), *is_down);
            }
        }
        if let Some((_, distance)) = window.get_scroll_wheel() {
            events::push(InputEvent::Wheel(distance / NOTCH));
        }
        if replace(&mut self.has_focus, window.is_active()) != self.has_focus {
            events::push_focus(self.has_focus);
        }
    }

    fn monitors(&self) -> Vec<Monitor> {
        Vec::new()
    }

    fn placement(&mut self) -> Option<Placement> {
        None
    }

    fn place(&mut self, _: Rect) -> bool {
        false
    }

    fn present(&mut self, window: &mut minifb::Window, canvas: &Canvas) -> minifb::Result<()> {
        super::present_by_minifb(window, canvas)?;
        // Presenting reads input too, which the next update would overwrite.
        self.poll(window);
        Ok(())
    }
}
