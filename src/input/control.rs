//! Physical input, as the window and the gamepads report it.

use crate::gfx::Point;
use crate::named::named_enum;

/// Calls a macro with the name of every key that minifb knows by the same name.
macro_rules! with_keys {
    ($macro:ident) => {
        $macro! {
            A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
            Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
            Backquote Minus Equal LeftBracket RightBracket Backslash
            Semicolon Apostrophe Comma Period Slash
            F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
            Left Right Up Down Space Enter Escape Tab Backspace Pause
            Home End PageUp PageDown Insert Delete
            LeftShift RightShift LeftCtrl RightCtrl LeftAlt RightAlt LeftSuper RightSuper
            CapsLock Menu
            NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9
            NumPadEnter NumPadDot NumPadPlus NumPadMinus NumPadAsterisk NumPadSlash
        }
    };
}
#[cfg(feature = "window")]
pub(crate) use with_keys;

macro_rules! key_enum {
    ($($key:ident)*) => {
        named_enum! {
            /// A place on the keyboard, named for what a US keyboard has there. `IntlBackslash` is
            /// the key that others add beside the left Shift, and `Other` is any key with no name here.
            pub enum Key { $($key,)* IntlBackslash, Other, }
        }
    };
}
with_keys!(key_enum);

impl Key {
    /// The Windows keys, or a Mac's Cmd keys. They start the system's shortcuts.
    pub const SUPER: [Self; 2] = [Self::LeftSuper, Self::RightSuper];
}

named_enum! {
    /// Named as on an Xbox pad. The left stick counts as four buttons.
    pub enum PadButton {
        A, B, X, Y, LB, RB, LT, RT, Select, Start,
        Left, Right, Up, Down, StickLeft, StickRight, StickUp, StickDown,
    }
}

impl PadButton {
    pub fn is_stick(self) -> bool {
        matches!(self, Self::StickLeft | Self::StickRight | Self::StickUp | Self::StickDown)
    }
}

/// Tells apart the gamepads that are plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub u8);

impl PadId {
    /// Stands for every pad in a binding.
    pub const ANY: Self = Self(u8::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StickAxis {
    X,
    Y,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

/// Anything that can be held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Mouse(MouseButton),
    Pad(PadId, PadButton),
}

impl Control {
    pub fn name(self) -> &'static str {
        match self {
            Self::Key(Key::Escape) => "Esc",
            Self::Key(key) => key.name().trim_start_matches("Key"),
            Self::Mouse(MouseButton::Left) => "Click",
            Self::Mouse(MouseButton::Right) => "Right-click",
            Self::Pad(_, button) => button.name(),
        }
    }

    /// The same control with its pad's identity removed, because all pads share their bindings.
    pub fn on_any_pad(self) -> Self {
        if let Self::Pad(_, button) = self { button.into() } else { self }
    }
}

impl From<Key> for Control {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<PadButton> for Control {
    fn from(button: PadButton) -> Self {
        Self::Pad(PadId::ANY, button)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    /// Comes again while a key repeats.
    Down(Control),
    Up(Control),
    /// In the window's pixels. It may be outside the window.
    PointerMoved(Point),
    /// The pointer is here though the mouse didn't move, as when the window appears under it.
    PointerPlaced(Point),
    /// In notches, positive away from the player. A trackpad gives fractions.
    Wheel(f32),
    /// What the layout makes of the key that has just gone down.
    Typed(char),
    /// From -1 to 1, positive to the right and downward.
    StickMoved(PadId, StickAxis, f32),
    PadRemoved(PadId),
    /// The character that the keyboard's layout has on a key.
    KeyLabelled(Key, char),
    FocusGained,
    FocusLost,
}
