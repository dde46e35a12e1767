//! Keys that type a character go by their place, and the others by what the layout makes them.

use super::Connection;
use crate::host::events;
use crate::host::native::scancodes::character_keys;
use crate::input::{InputEvent, Key};
use std::ffi::{c_int, c_uint};
use x11_dl::keysym;

/// A key code is a scancode plus this.
const FIRST_CODE: u8 = 8;

/// Which of the keyboard's layouts is on, from the state of its modifiers.
pub fn layout(modifiers: c_uint) -> c_int {
    (modifiers >> 13 & 3) as c_int
}

fn symbol(x: &Connection, code: u8, layout: c_int) -> c_uint {
    // SAFETY: the display is open. An unknown code or layout gives zero.
    unsafe { (x.lib.XkbKeycodeToKeysym)(x.display, code, layout, 0) as c_uint }
}

pub fn key(x: &Connection, code: u8) -> Option<Key> {
    macro_rules! symbols {
        ($($key:ident: $($symbol:ident)|+,)*) => {
            match symbol(x, code, 0) {
                $($(keysym::$symbol)|+ => Some(Key::$key),)*
                _ => character_keys().find(|&(place, _)| place + FIRST_CODE == code).map(|(_, key)| key),
            }
        };
    }
    symbols! {
        Left: XK_Left, Right: XK_Right, Up: XK_Up, Down: XK_Down, Space: XK_space,
        Enter: XK_Return, Escape: XK_Escape, Tab: XK_Tab, Backspace: XK_BackSpace, Pause: XK_Pause,
        Home: XK_Home, End: XK_End, PageUp: XK_Page_Up, PageDown: XK_Page_Down,
        Insert: XK_Insert, Delete: XK_Delete, LeftShift: XK_Shift_L, RightShift: XK_Shift_R,
        LeftCtrl: XK_Control_L, RightCtrl: XK_Control_R, LeftAlt: XK_Alt_L,
        RightAlt: XK_Alt_R | XK_ISO_Level3_Shift,
        F1: XK_F1, F2: XK_F2, F3: XK_F3, F4: XK_F4, F5: XK_F5, F6: XK_F6,
        F7: XK_F7, F8: XK_F8, F9: XK_F9, F10: XK_F10, F11: XK_F11, F12: XK_F12,
        NumPad0: XK_KP_0 | XK_KP_Insert, NumPad1: XK_KP_1 | XK_KP_End,
        NumPad2: XK_KP_2 | XK_KP_Down, NumPad3: XK_KP_3 | XK_KP_Page_Down,
        NumPad4: XK_KP_4 | XK_KP_Left, NumPad5: XK_KP_5 | XK_KP_Begin,
        NumPad6: XK_KP_6 | XK_KP_Right, NumPad7: XK_KP_7 | XK_KP_Home,
        NumPad8: XK_KP_8 | XK_KP_Up, NumPad9: XK_KP_9 | XK_KP_Page_Up,
        NumPadDot: XK_KP_Decimal | XK_KP_Delete, NumPadEnter: XK_KP_Enter, NumPadPlus: XK_KP_Add,
        NumPadMinus: XK_KP_Subtract, NumPadAsterisk: XK_KP_Multiply, NumPadSlash: XK_KP_Divide,
    }
}

pub fn push_labels(x: &Connection, layout: c_int) {
    for (place, key) in character_keys() {
        // Symbols below 256 are Latin-1.
        let label = u8::try_from(symbol(x, place + FIRST_CODE, layout)).map_or('\0', char::from);
        events::push(InputEvent::KeyLabelled(key, label));
    }
}
