//! X11. minifb polls the mouse and reads keys by their letters, so the window's input is taken from
//! it and read on a second connection.

mod connection;
mod keys;
mod manager;
mod monitors;
mod refreshes;
mod shared_frame;

use super::Native;
use crate::gfx::{Canvas, PixelMemory, Point, Rect};
use crate::host::WindowError;
use crate::host::desktop::{Monitor, Placement};
use crate::host::events::{self, Pointer};
use crate::input::{InputEvent, MouseButton};
use crate::view::Size;
use connection::Connection;
use keys::Keyboard;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle, RawWindowHandle};
use refreshes::Refreshes;
use shared_frame::Presenter;
use std::ffi::{c_int, c_uint};
use std::ptr;
use std::time::Duration;
use x11_dl::xlib;

/// The monitors, before there is a window.
pub fn survey() -> Result<Vec<Monitor>, WindowError> {
    let Some(x) = Connection::open() else { return Ok(Vec::new()) };
    // minifb crashes at 16 bits, and at 30 shows the wrong colours.
    match x.depth() {
        24 | 32 => Ok(monitors::list(&x)),
        depth => Err(WindowError::ColourDepth(depth)),
    }
}

struct X11 {
    x: Connection,
    window: xlib::Window,
    /// minifb's connection.
    minifbs: *mut xlib::Display,
    /// The last change of size. minifb keeps a buffer of the largest size that it has heard of, so it
    /// is told only when it has to present.
    resized: Option<xlib::XConfigureEvent>,
    presenter: Presenter,
    keyboard: Keyboard,
    refreshes: Option<Refreshes>,
    /// Forgotten when an event says that it may have changed.
    placement: Option<Placement>,
    has_pointer: bool,
    /// Whether another program has grabbed the keyboard. It may need the pointer too, as to switch windows.
    is_interrupted: bool,
}

pub fn attach(window: &mut minifb::Window, handle: RawWindowHandle) -> Option<Box<dyn Native>> {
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
        | xlib::FocusChangeMask
        | xlib::StructureNotifyMask
        | xlib::PropertyChangeMask;
    // SAFETY: both displays are open and the window exists. Only one connection may ask for a
    // window's clicks, so minifb's has given them up before ours asks. It listens for sizes until
    // ours does, so that none is missed.
    unsafe {
        (x.lib.XSelectInput)(minifbs, window, xlib::StructureNotifyMask);
        (x.lib.XSync)(minifbs, xlib::False);
        (x.lib.XSelectInput)(x.display, window, input);
        (x.lib.XSync)(x.display, xlib::False);
        (x.lib.XSelectInput)(minifbs, window, xlib::NoEventMask);
        (x.lib.XSync)(minifbs, xlib::False);
        // Otherwise each repeat of a held key comes with a release.
        (x.lib.XkbSetDetectableAutoRepeat)(x.display, xlib::True, ptr::null_mut());
    }
    x.introduce(window);
    Some(Box::new(X11 {
        x,
        window,
        minifbs,
        resized: None,
        presenter: Presenter::default(),
        keyboard: Keyboard::default(),
        refreshes: Refreshes::open(window as u32),
        placement: None,
        has_pointer: false,
        is_interrupted: false,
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
                let (mode, has_focus) =
                    (xlib::XFocusChangeEvent::from(event).mode, kind == xlib::FocusIn);
                self.is_interrupted = !has_focus;
                match mode {
                    // The desktop grabs the keyboard while a key of its own is down, such as a volume key.
                    xlib::NotifyGrab => {}
                    xlib::NotifyUngrab => self.keyboard.catch_up(&self.x),
                    _ => events::push_focus(has_focus),
                }
            }
            xlib::ConfigureNotify => (self.resized, self.placement) = (Some(event.into()), None),
            xlib::PropertyNotify => self.placement = None,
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

    fn size(&self, window: &minifb::Window) -> Size {
        let own = |event: xlib::XConfigureEvent| Size::new(event.width as u32, event.height as u32);
        self.resized.map_or_else(|| super::size_by_minifb(window), own)
    }

    fn monitors(&self) -> Vec<Monitor> {
        monitors::list(&self.x)
    }

    fn placement(&mut self) -> Option<Placement> {
        Some(*self.placement.get_or_insert_with(|| self.x.placement(self.window)))
    }

    fn place(&mut self, Rect { x, y, width, height }: Rect) -> bool {
        let Connection { ref lib, display } = self.x;
        // SAFETY: the display is open, and the window exists.
        unsafe {
            (lib.XMoveResizeWindow)(display, self.window, x, y, width as c_uint, height as c_uint);
            (lib.XFlush)(display);
        }
        true
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        self.x.set_states(self.window, manager::FULL_SCREEN, is_on);
    }

    fn set_maximised(&mut self, is_on: bool) {
        self.x.set_states(self.window, manager::MAXIMISED, is_on);
    }

    /// minifb would bring back an arrow of its own choice, and not the desktop's.
    fn show_pointer(&mut self, window: &mut minifb::Window, is_shown: bool) {
        match is_shown {
            // SAFETY: the display is open, and the window exists.
            true => _ = unsafe { (self.x.lib.XUndefineCursor)(self.x.display, self.window) },
            false => window.set_cursor_visibility(false),
        }
    }

    /// A grab fails while the window manager has the pointer, and is then tried at the next frame.
    fn confine_pointer(&mut self, is_wanted: bool) {
        let (Connection { lib, display }, window) = (&self.x, self.window);
        let (clicks, mode) =
            ((xlib::ButtonPressMask | xlib::ButtonReleaseMask) as c_uint, xlib::GrabModeAsync);
        // SAFETY: the display is open, and the window exists.
        unsafe {
            if !is_wanted || self.is_interrupted {
                (lib.XUngrabPointer)(*display, xlib::CurrentTime);
                self.has_pointer = false;
            } else if !self.has_pointer {
                let answer = (lib.XGrabPointer)(
                    *display,
                    window,
                    xlib::True,
                    clicks,
                    mode,
                    mode,
                    window,
                    0,
                    xlib::CurrentTime,
                );
                self.has_pointer = answer == xlib::GrabSuccess;
            }
        }
    }

    fn keep_awake(&mut self, is_wanted: bool) {
        if is_wanted {
            // SAFETY: the display is open.
            unsafe { (self.x.lib.XResetScreenSaver)(self.x.display) };
        }
    }

    fn since_refresh(&mut self, _: Duration) -> Option<Duration> {
        self.refreshes.as_mut()?.age_of_last()
    }

    fn frame_memory(&mut self, canvas: &Canvas, size: Size) -> Option<Box<dyn PixelMemory>> {
        self.presenter.frame_memory(&self.x, canvas, size)
    }

    fn present(&mut self, window: &mut minifb::Window, canvas: &Canvas) -> minifb::Result<()> {
        if self.presenter.present(&self.x, self.window, canvas) {
            return Ok(());
        }
        if let Some(event) = self.resized.take() {
            let event = xlib::XConfigureEvent { display: self.minifbs, ..event };
            // SAFETY: minifb's display is open while its window is, and Xlib copies the event.
            unsafe { (self.x.lib.XPutBackEvent)(self.minifbs, &mut event.into()) };
            window.update();
        }
        super::present_by_minifb(window, canvas)
    }
}
