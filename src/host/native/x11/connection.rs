use crate::view::Size;
use std::{mem, ptr};
use x11_dl::xlib::{Display, Window, XEvent, Xlib};

/// A connection to the X server. Its display is open until it is dropped.
pub struct Connection {
    pub lib: Xlib,
    pub display: *mut Display,
}

impl Connection {
    pub fn open() -> Option<Self> {
        let lib = Xlib::open().ok()?;
        // SAFETY: a null name means `DISPLAY`. Xlib wants to hear of threads before any other call.
        let display = unsafe {
            (lib.XInitThreads)();
            (lib.XOpenDisplay)(ptr::null())
        };
        (!display.is_null()).then(|| Self { lib, display })
    }

    pub fn root(&self) -> Window {
        // SAFETY: the display is open.
        unsafe { (self.lib.XDefaultRootWindow)(self.display) }
    }

    /// The bits of colour in a pixel of the screen.
    pub fn depth(&self) -> i32 {
        // SAFETY: the display is open, and owns its screen.
        unsafe { (*(self.lib.XDefaultScreenOfDisplay)(self.display)).root_depth }
    }

    /// The size of all the monitors together.
    pub fn root_size(&self) -> Size {
        // SAFETY: the display is open, and owns its screen.
        let screen = unsafe { &*(self.lib.XDefaultScreenOfDisplay)(self.display) };
        Size::new(screen.width as u32, screen.height as u32)
    }

    /// Doesn't wait.
    pub fn next_event(&self) -> Option<XEvent> {
        // SAFETY: the display is open, and an event is plain data.
        unsafe {
            ((self.lib.XPending)(self.display) > 0).then(|| {
                let mut event = mem::zeroed();
                (self.lib.XNextEvent)(self.display, &mut event);
                event
            })
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and isn't used again.
        unsafe { (self.lib.XCloseDisplay)(self.display) };
    }
}
