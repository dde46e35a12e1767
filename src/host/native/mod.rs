//! What minifb can't do, done through the window's native handle. Each system has one module.
#![allow(unsafe_code)]

mod polled;
#[cfg(not(target_os = "macos"))]
mod scancodes;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11/mod.rs")]
mod system;

pub use system::screen_size;

use crate::gfx::{Canvas, PixelMemory};
use crate::view::Size;
use raw_window_handle::HasWindowHandle;

/// A system's side of an open window. It must be dropped before the window is.
pub trait Native {
    /// Queues the input that minifb's key callback doesn't, in [`super::events`].
    fn poll(&mut self, window: &mut minifb::Window);

    /// Called after minifb has presented, which reads input too.
    fn after_presenting(&mut self, _: &mut minifb::Window) {}

    /// In the screen's own pixels.
    fn size(&self, window: &minifb::Window) -> Size {
        let (width, height) = window.get_size();
        Size::new(width as u32, height as u32)
    }

    /// False if the window must be opened again instead.
    fn resize(&mut self, size: Size) -> bool;

    fn set_fullscreen(&mut self, fullscreen: bool);

    /// New memory for a canvas that is to have this size, if [`Self::present`] needs that.
    fn frame_memory(&mut self, _: &Canvas, _: Size) -> Option<Box<dyn PixelMemory>> {
        None
    }

    /// False if minifb has to present instead. The canvas mustn't change before the next poll.
    fn present(&mut self, _: &Canvas) -> bool {
        false
    }
}

pub fn attach(window: &minifb::Window, size: Size) -> Box<dyn Native> {
    let native = window
        .window_handle()
        .ok()
        .and_then(|handle| system::attach(window, handle.as_raw(), size));
    native.unwrap_or_else(|| Box::new(polled::Polled::default()))
}
