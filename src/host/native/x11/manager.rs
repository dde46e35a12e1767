//! What the window tells and asks of the window manager, by the ICCCM and the EWMH.

use super::Connection;
use crate::app::WindowMode;
use crate::gfx::Rect;
use crate::host::desktop::Placement;
use crate::store::WindowSize;
use std::ffi::{CStr, c_int, c_long};
use std::{mem, ptr};
use x11_dl::xlib::{self, Atom, Window};

pub const FULL_SCREEN: &[&CStr] = &[c"_NET_WM_STATE_FULLSCREEN"];
pub const MAXIMISED: &[&CStr] = &[c"_NET_WM_STATE_MAXIMIZED_HORZ", c"_NET_WM_STATE_MAXIMIZED_VERT"];
const STATE: &CStr = c"_NET_WM_STATE";
/// Docks match this to the name of the desktop entry.
const CLASS: &CStr = c"stairs-to-heaven";

impl Connection {
    fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open, and the name ends in a zero.
        unsafe { (self.lib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// Gives the window's class, process, computer and least size.
    pub fn introduce(&self, window: Window) {
        let (name, process) = (CLASS.as_ptr().cast_mut(), std::process::id() as c_long);
        // SAFETY: the display is open, the hints are plain data, and Xlib only reads them. A property
        // of 32 bits is passed as a `long`.
        unsafe {
            let mut sizes = xlib::XSizeHints {
                flags: xlib::PMinSize | xlib::PWinGravity | xlib::USPosition,
                min_width: WindowSize::SMALLEST.width as c_int,
                min_height: WindowSize::SMALLEST.height as c_int,
                // With this, a move places the inside of the window and not its frame.
                win_gravity: xlib::StaticGravity,
                ..mem::zeroed()
            };
            let mut class = xlib::XClassHint { res_name: name, res_class: name };
            let (no_text, no_arguments) = (ptr::null_mut(), ptr::null_mut());
            (self.lib.XSetWMProperties)(
                self.display,
                window,
                no_text,
                no_text,
                no_arguments,
                0,
                &mut sizes,
                ptr::null_mut(),
                &mut class,
            );
            (self.lib.XChangeProperty)(
                self.display,
                window,
                self.atom(c"_NET_WM_PID"),
                xlib::XA_CARDINAL,
                32,
                xlib::PropModeReplace,
                (&raw const process).cast(),
                1,
            );
        }
    }

    /// Asks for one or two states to be added or removed.
    pub fn set_states(&self, window: Window, states: &[&CStr], is_on: bool) {
        let state = |index| states.get(index).map_or(0, |name: &&CStr| self.atom(name) as c_long);
        // The fourth number says that an ordinary program asks.
        let data: [c_long; 5] = [is_on.into(), state(0), state(1), 1, 0];
        let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the display is open, and the event is filled in.
        unsafe {
            let request = xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                window,
                message_type: self.atom(STATE),
                format: 32,
                data: data.into(),
                ..mem::zeroed()
            };
            (self.lib.XSendEvent)(
                self.display,
                self.root(),
                xlib::False,
                mask,
                &mut request.into(),
            );
            // Left until the next frame, it could undo what the player has done meanwhile.
            (self.lib.XFlush)(self.display);
        }
    }

    fn states(&self, window: Window) -> Vec<Atom> {
        const MOST: c_long = 32;
        let (mut format, mut count, mut data) = (0, 0, ptr::null_mut());
        // SAFETY: the display is open. Xlib gives a property of 32 bits as `long`s, for us to free.
        unsafe {
            (self.lib.XGetWindowProperty)(
                self.display,
                window,
                self.atom(STATE),
                0,
                MOST,
                xlib::False,
                xlib::XA_ATOM,
                &mut 0,
                &mut format,
                &mut count,
                &mut 0,
                &mut data,
            );
            let count = if format == 32 { count as usize } else { 0 };
            let states = (0..count).map(|index| data.cast::<Atom>().add(index).read()).collect();
            (self.lib.XFree)(data.cast());
            states
        }
    }

    pub fn placement(&self, window: Window) -> Placement {
        let (mut x, mut y) = (0, 0);
        // SAFETY: the display is open, the window exists, and the attributes are plain data.
        let xlib::XWindowAttributes { width, height, .. } = unsafe {
            let mut attributes = mem::zeroed();
            (self.lib.XGetWindowAttributes)(self.display, window, &mut attributes);
            (self.lib.XTranslateCoordinates)(
                self.display,
                window,
                self.root(),
                0,
                0,
                &mut x,
                &mut y,
                &mut 0,
            );
            attributes
        };
        let states = self.states(window);
        let has = |names: &[&CStr]| names.iter().all(|name| states.contains(&self.atom(name)));
        let mode = WindowMode::of(has(FULL_SCREEN), has(MAXIMISED));
        Placement { inside: Rect::new(x, y, width, height), mode }
    }
}
