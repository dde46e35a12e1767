//! Keys that type a character go by their place, and the others by what the layout makes them.

use super::Connection;
use crate::host::events;
use crate::host::native::scancodes::character_keys;
use crate::input::{InputEvent, Key};
use std::ffi::{c_int, c_uint};
use std::ptr;
use x11_dl::{keysym, xlib};

/// A key code is a scancode plus this.
const FIRST_CODE: u8 = 8;

/// Which of the keyboard's layouts is on, from the state of its modifiers.
fn layout(modifiers: c_uint) -> c_int {
    (modifiers >> 13 & 3) as c_int
}

fn symbol(x: &Connection, code: u8, layout: c_int) -> c_uint {
    // SAFETY: the display is open. An unknown code or layout gives zero.
    unsafe { (x.lib.XkbKeycodeToKeysym)(x.display, code, layout, 0) as c_uint }
}

fn key(x: &Connection, code: u8) -> Key {
    macro_rules! symbols {
        ($($key:ident: $($symbol:ident)|+,)*) => {
            match symbol(x, code, 0) {
                $($(keysym::$symbol)|+ => Key::$key,)*
                _ => character_keys().find(|&(place, _)| place + FIRST_CODE == code).map_or(Key::Other, |(_, key)| key),
            }
        };
    }
    symbols! {
        Left: XK_Left, Right: XK_Right, Up: XK_Up, Down: XK_Down, Space: XK_space,
        Enter: XK_Return, Escape: XK_Escape, Tab: XK_Tab, Backspace: XK_BackSpace, Pause: XK_Pause,
        Home: XK_Home, End: XK_End, PageUp: XK_Page_Up, PageDown: XK_Page_Down,
        Insert: XK_Insert, Delete: XK_Delete, LeftShift: XK_Shift_L, RightShift: XK_Shift_R,
        LeftCtrl: XK_Control_L, RightCtrl: XK_Control_R, LeftAlt: XK_Alt_L,
        RightAlt: XK_Alt_R | XK_ISO_Level3_Shift, CapsLock: XK_Caps_Lock, Menu: XK_Menu,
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

/// The character that a symbol stands for, or zero.
fn character(symbol: c_uint) -> u32 {
    match symbol {
        // These are Latin-1, and the next are Unicode with an offset.
        ..0x100 => symbol,
        0x100_0000..0x200_0000 => symbol - 0x100_0000,
        keysym::XK_KP_Multiply..=keysym::XK_KP_9 => symbol - keysym::XK_KP_Space,
        keysym::XK_dead_grave => '`'.into(),
        keysym::XK_dead_acute => '´'.into(),
        keysym::XK_dead_circumflex => '^'.into(),
        keysym::XK_dead_tilde => '~'.into(),
        keysym::XK_dead_diaeresis => '¨'.into(),
        _ => 0,
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// The codes of the keys that the app has been told are down.
    held: Vec<u8>,
    /// The layout whose labels the app has been told.
    pub labelled: Option<c_int>,
}

impl Keyboard {
    pub fn translate(&mut self, x: &Connection, mut event: xlib::XKeyEvent) {
        let code = event.keycode as u8;
        self.held.retain(|&held| held != code);
        if event.type_ == xlib::KeyRelease {
            return events::push_control(key(x, code).into(), false);
        }
        self.held.push(code);
        let mut symbol = 0;
        // SAFETY: the event came from an open display, and no text is asked for.
        unsafe {
            (x.lib.XLookupString)(&mut event, ptr::null_mut(), 0, &mut symbol, ptr::null_mut())
        };
        events::with_super(event.state & xlib::Mod4Mask != 0, || {
            events::push_control(key(x, code).into(), true);
            events::push_typed(character(symbol as c_uint));
        });
    }

    /// Releases the keys that went up while another program had grabbed the keyboard.
    pub fn catch_up(&mut self, x: &Connection) {
        let mut bits = [0; 32];
        // SAFETY: the display is open, and the map has a bit for each of the 256 codes.
        unsafe { (x.lib.XQueryKeymap)(x.display, bits.as_mut_ptr()) };
        let is_up = |code: &mut u8| bits[usize::from(*code / 8)] >> (*code % 8) & 1 == 0;
        for code in self.held.extract_if(.., is_up) {
            events::push_control(key(x, code).into(), false);
        }
    }

    /// Tells the app what is printed on the keys, if the layout has changed.
    pub fn follow_layout(&mut self, x: &Connection, modifiers: c_uint) {
        let layout = layout(modifiers);
        if self.labelled.replace(layout) != Some(layout) {
            for (place, key) in character_keys() {
                let label = char::from_u32(character(symbol(x, place + FIRST_CODE, layout)));
                events::push(InputEvent::KeyLabelled(key, label.unwrap_or_default()));
            }
        }
    }
}
