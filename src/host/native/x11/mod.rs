//! X11. minifb polls the mouse and reads keys by their letters, so the window's input is taken from
//! it and read on a second connection.

mod connection;
mod keys;
mod shared_frame;

use super::Native;
use crate::gfx::{Canvas, PixelMemory, Point};
use crate::host::events::{self, Pointer};
use crate::input::{InputEvent, MouseButton};
use crate::view::Size;
use connection::Connection;
use keys::Keyboard;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle, RawWindowHandle};
use shared_frame::Presenter;
use std::ffi::c_int;
use std::{mem, ptr};
use x11_dl::{xinerama, xlib};

/// The main monitor's.
pub fn screen_size() -> Option<Size> {
    let x = Connection::open()?;
    let main_monitor = xinerama::Xlib::open().ok().and_then(|xinerama| {
        // SAFETY: the display is open. The list is null or has a first entry, and is ours to free.
        unsafe {
            let monitors = (xinerama.XineramaQueryScreens)(x.display, &mut 0);
            let size = monitors.as_ref().map(|it| Size::new(it.width as u32, it.height as u32));
            (x.lib.XFree)(monitors.cast());
            size
        }
    });
    Some(main_monitor.unwrap_or(x.root_size()))
}

struct X11 {
    x: Connection,
    window: xlib::Window,
    presenter: Presenter,
    keyboard: Keyboard,
}

pub fn attach(
    window: &minifb::Window,
    handle: RawWindowHandle,
    _: Size,
) -> Option<Box<dyn Native>> {
    let (RawWindowHandle::Xlib(handle), RawDisplayHandle::Xlib(display)) =
        (handle, window.display_handle().ok()?.as_raw())
    else {
        return None;
    };
    let (x, window, minifbs) =
        (Connection::open()?, handle.window, display.display?.as_ptr().cast());
    let input = xlib::KeyPressMask
        | xlib::KeyReleaseMask
        | xlib::ButtonPressMask
        | xlib::ButtonReleaseMask
        | xlib::FocusChangeMask;
    // SAFETY: both displays are open and the window exists. Only one connection may ask for a
    // window's clicks, so minifb's has given them up before ours asks.
    unsafe {
        (x.lib.XSelectInput)(minifbs, window, xlib::StructureNotifyMask);
        (x.lib.XSync)(minifbs, xlib::False);
        (x.lib.XSelectInput)(x.display, window, input);
        // Otherwise each repeat of a held key comes with a release.
        (x.lib.XkbSetDetectableAutoRepeat)(x.display, xlib::True, ptr::null_mut());
    }
    Some(Box::new(X11 {
        x,
        window,
        presenter: Presenter::default(),
        keyboard: Keyboard::default(),
    }))
}

fn pointer(x: c_int, y: c_int, root_x: c_int, root_y: c_int) -> Pointer {
    let point = |x: c_int, y: c_int| Point::new(x as f32, y as f32);
    Pointer { in_window: point(x, y), on_screen: point(root_x, root_y) }
}

impl X11 {
    fn translate(&mut self, event: xlib::XEvent) {
        match event.get_type() {
            xlib::KeyPress | xlib::KeyRelease => self.keyboard.translate(&self.x, event.into()),
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let click = xlib::XButtonEvent::from(event);
                let button = match click.button {
                    xlib::Button1 => MouseButton::Left,
                    xlib::Button3 => MouseButton::Right,
                    xlib::Button4 | xlib::Button5 if kind == xlib::ButtonPress => {
                        let notches = if click.button == xlib::Button4 { 1.0 } else { -1.0 };
                        return events::push(InputEvent::Wheel(notches));
                    }
                    _ => return,
                };
                let at = pointer(click.x, click.y, click.x_root, click.y_root);
                events::push_button(button, kind == xlib::ButtonPress, at);
            }
            kind @ (xlib::FocusIn | xlib::FocusOut) => {
                match xlib::XFocusChangeEvent::from(event).mode {
                    // The desktop grabs the keyboard for as long as a key of its own is down, such as a volume key.
                    xlib::NotifyGrab => {}
                    xlib::NotifyUngrab => self.keyboard.catch_up(&self.x),
                    _ => events::push_focus(kind == xlib::FocusIn),
                }
            }
            xlib::MappingNotify => {
                // SAFETY: the event is of this type, and came from an open display.
                unsafe { (self.x.lib.XRefreshKeyboardMapping)(&mut event.into()) };
                self.keyboard.labelled = None;
            }
            _ => {}
        }
    }
}

impl Native for X11 {
    fn poll(&mut self, _: &mut minifb::Window) {
        let Connection { ref lib, display } = self.x;
        let ([mut x, mut y, mut root_x, mut root_y], mut modifiers) = ([0; 4], 0);
        // The server answers in order, so once this returns it has finished with the last frame.
        // SAFETY: the display is open, the window exists, and every pointer is to a local.
        let is_on_screen = unsafe {
            (lib.XQueryPointer)(
                display,
                self.window,
                &mut 0,
                &mut 0,
                &mut root_x,
                &mut root_y,
                &mut x,
                &mut y,
                &mut modifiers,
            )
        };
        while let Some(event) = self.x.next_event() {
            self.translate(event);
        }
        if is_on_screen != xlib::False {
            events::push_pointer(pointer(x, y, root_x, root_y));
        }
        self.keyboard.follow_layout(&self.x, modifiers);
    }

    /// The window keeps its centre.
    fn resize(&mut self, Size { width, height }: Size) -> bool {
        let Connection { ref lib, display } = self.x;
        // SAFETY: the display is open, the window exists, and the attributes are plain data.
        unsafe {
            let (mut old, mut left, mut top) = (mem::zeroed::<xlib::XWindowAttributes>(), 0, 0);
            (lib.XGetWindowAttributes)(display, self.window, &mut old);
            // A move places the frame, whose corner is this far from the window's.
            (lib.XTranslateCoordinates)(
                display,
                self.window,
                old.root,
                -old.x,
                -old.y,
                &mut left,
                &mut top,
                &mut 0,
            );
            let left = (left + (old.width - width as c_int) / 2).max(0);
            let top = (top + (old.height - height as c_int) / 2).max(0);
            (lib.XMoveResizeWindow)(display, self.window, left, top, width, height);
        }
        true
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        let Connection { ref lib, display } = self.x;
        // SAFETY: the display is open, the names end in a zero, and the event is filled in.
        unsafe {
            let atom =
                |name: &std::ffi::CStr| (lib.XInternAtom)(display, name.as_ptr(), xlib::False);
            // The last number says that an ordinary program asks.
            let data = [fullscreen.into(), atom(c"_NET_WM_STATE_FULLSCREEN") as _, 0, 1, 0];
            let request = xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                window: self.window,
                message_type: atom(c"_NET_WM_STATE"),
                format: 32,
                data: <[std::ffi::c_long; 5]>::into(data),
                ..mem::zeroed()
            };
            let (root, mask) = (
                (lib.XDefaultRootWindow)(display),
                xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask,
            );
            (lib.XSendEvent)(display, root, xlib::False, mask, &mut request.into());
        }
    }

    fn frame_memory(&mut self, canvas: &Canvas, size: Size) -> Option<Box<dyn PixelMemory>> {
        self.presenter.frame_memory(&self.x, canvas, size)
    }

    fn present(&mut self, canvas: &Canvas) -> bool {
        self.presenter.present(&self.x, self.window, canvas)
    }
}
