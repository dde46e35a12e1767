//! Physical input, as the window reports it.

use crate::gfx::Point;
use std::fmt;

/// Calls a macro with the name of every key. `host` maps minifb's keys by the same names.
macro_rules! with_keys {
    ($macro:ident) => {
        $macro! {
            A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
            Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
            F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
            Left Right Up Down Space Enter Escape Tab Backspace Pause
            Home End PageUp PageDown Insert Delete LeftShift RightShift LeftCtrl RightCtrl
            NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9
            NumPadEnter
        }
    };
}
#[cfg(feature = "window")]
pub(crate) use with_keys;

macro_rules! key_enum {
    ($($key:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Key { $($key),* }

        impl Key {
            fn name(self) -> &'static str {
                match self { $(Self::$key => stringify!($key)),* }
            }
        }
    };
}
with_keys!(key_enum);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

/// Anything that can be held down. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Mouse(MouseButton),
}

impl From<Key> for Control {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Key(Key::Escape) => "Esc",
            Self::Key(key) => key.name().trim_start_matches("Key"),
            Self::Mouse(MouseButton::Left) => "Click",
            Self::Mouse(MouseButton::Right) => "Right-click",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    /// Comes again while a key repeats.
    Down(Control),
    Up(Control),
    /// In the window's pixels. It may be outside the window.
    PointerMoved(Point),
    FocusGained,
    FocusLost,
}
