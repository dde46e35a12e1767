use crate::input::{Control, InputEvent, Key, with_keys};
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
        let event = if is_down { InputEvent::Down } else { InputEvent::Up };
        self.0.borrow_mut().extend(translate(key).map(event));
    }
}

fn translate(key: minifb::Key) -> Option<Control> {
    macro_rules! same_name {
        ($($key:ident)*) => {
            match key {
                $(minifb::Key::$key => Some(Key::$key.into()),)*
                _ => None,
            }
        };
    }
    with_keys!(same_name)
}
