//! The queue of input, which the window's callbacks fill in the order that things happened.

use crate::gfx::Point;
use crate::input::{Control, InputEvent, Key, MouseButton, with_keys};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

// A native callback has no other way to reach the window's state.
thread_local! {
    static QUEUE: RefCell<VecDeque<InputEvent>> = RefCell::new(VecDeque::with_capacity(256));
    static POINTER: Cell<Option<Pointer>> = const { Cell::new(None) };
}

pub fn push(event: InputEvent) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(event));
}

pub fn pop() -> Option<InputEvent> {
    QUEUE.with_borrow_mut(VecDeque::pop_front)
}

pub fn push_control(control: Control, is_down: bool) {
    push(if is_down { InputEvent::Down(control) } else { InputEvent::Up(control) });
}

/// For a key that went down with Super held. The system may keep Super's own press or release to itself.
#[cfg(not(target_os = "macos"))]
pub fn with_super<T>(is_held: bool, push_key: impl FnOnce() -> T) -> T {
    let report = |is_down| is_held.then(|| push_control(Key::LeftSuper.into(), is_down));
    report(true);
    let result = push_key();
    report(false);
    result
}

pub fn push_typed(code: u32) {
    // macOS gives the arrows and the function keys characters from this private range.
    let character = char::from_u32(code).filter(|_| !(0xf700..0xf900).contains(&code));
    character.map(InputEvent::Typed).into_iter().for_each(push);
}

#[cfg(windows)]
pub fn count() -> usize {
    QUEUE.with_borrow(VecDeque::len)
}

pub fn push_focus(has_focus: bool) {
    push(if has_focus { InputEvent::FocusGained } else { InputEvent::FocusLost });
}

pub fn push_button(button: MouseButton, is_down: bool, pointer: Pointer) {
    push_pointer(pointer);
    push_control(Control::Mouse(button), is_down);
}

/// Where the mouse pointer is. Only its place on the screen shows whether the mouse or the window moved.
#[derive(Clone, Copy, PartialEq)]
pub struct Pointer {
    pub in_window: Point,
    pub on_screen: Point,
}

/// Queues whatever has changed.
pub fn push_pointer(now: Pointer) {
    let before = POINTER.replace(Some(now));
    let from = before.map_or(now.on_screen, |before| before.on_screen);
    let start = Point::new(
        now.in_window.x - (now.on_screen.x - from.x),
        now.in_window.y - (now.on_screen.y - from.y),
    );
    if before.map(|before| before.in_window) != Some(start) {
        push(InputEvent::PointerPlaced(start));
    }
    if start != now.in_window {
        push(InputEvent::PointerMoved(now.in_window));
    }
}

/// Queues every key that minifb sees. Polling would lose one that is tapped between two frames.
pub struct KeyCallback;

impl minifb::InputCallback for KeyCallback {
    fn add_char(&mut self, code: u32) {
        push_typed(code);
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        macro_rules! same_name {
            ($($key:ident)*) => {
                match key {
                    $(minifb::Key::$key => Key::$key,)*
                    _ => Key::Other,
                }
            };
        }
        push_control(with_keys!(same_name).into(), is_down);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_that_moves_under_the_pointer_is_not_a_movement_of_the_mouse() {
        let at = |x| Point::new(x, 0.0);
        for (in_window, on_screen) in [(5.0, 5.0), (5.0, 5.0), (90.0, 5.0), (91.0, 6.0), (1.0, 7.0)]
        {
            push_pointer(Pointer { in_window: at(in_window), on_screen: at(on_screen) });
        }
        let (placed, moved) =
            (|x| InputEvent::PointerPlaced(at(x)), |x| InputEvent::PointerMoved(at(x)));
        let events: Vec<_> = std::iter::from_fn(pop).collect();
        assert_eq!(events, [placed(5.0), placed(90.0), moved(91.0), placed(0.0), moved(1.0)]);
    }
}
