use crate::app::{Cluster, Direction, InputEvent, Key};
use std::cell::RefCell;
use std::rc::Rc;

/// Queues every key event. Polling would lose a key that is pressed and released between frames.
#[derive(Clone)]
pub struct Keyboard(Rc<RefCell<Vec<InputEvent>>>);

impl Keyboard {
    pub fn new() -> Self {
        Self(Rc::new(RefCell::new(Vec::with_capacity(64))))
    }

    pub fn drain(&self, each: impl FnMut(InputEvent)) {
        self.0.borrow_mut().drain(..).for_each(each);
    }
}

impl minifb::InputCallback for Keyboard {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let signal = if is_down { InputEvent::Down } else { InputEvent::Up };
        self.0.borrow_mut().extend(bound(key).map(signal));
    }
}

fn bound(key: minifb::Key) -> Option<Key> {
    use Cluster::{Arrows, Letters, Numpad};
    use Direction::{Down, Left, Right, Up};
    use minifb::Key as Raw;
    Some(match key {
        Raw::Left => Key::Arrow(Left, Arrows),
        Raw::Right => Key::Arrow(Right, Arrows),
        Raw::Up => Key::Arrow(Up, Arrows),
        Raw::Down => Key::Arrow(Down, Arrows),
        Raw::A => Key::Arrow(Left, Letters),
        Raw::D => Key::Arrow(Right, Letters),
        Raw::W => Key::Arrow(Up, Letters),
        Raw::S => Key::Arrow(Down, Letters),
        Raw::NumPad4 => Key::Arrow(Left, Numpad),
        Raw::NumPad6 => Key::Arrow(Right, Numpad),
        Raw::NumPad8 => Key::Arrow(Up, Numpad),
        Raw::NumPad2 | Raw::NumPad5 => Key::Arrow(Down, Numpad),
        Raw::Space | Raw::NumPad0 => Key::Space,
        Raw::Enter | Raw::NumPadEnter => Key::Enter,
        Raw::Escape => Key::Escape,
        Raw::P | Raw::Pause => Key::Pause,
        Raw::R => Key::Retry,
        Raw::M => Key::Mute,
        Raw::F2 | Raw::F12 => Key::Screenshot,
        Raw::Home => Key::Home,
        Raw::End => Key::End,
        _ => return None,
    })
}
