//! What minifb can't do, done through the window's native handle. Each system has one module.
#![allow(unsafe_code)]

mod polled;
#[cfg(not(target_os = "macos"))]
mod scancodes;
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11/mod.rs")]
mod system;

pub use system::survey;
#[cfg(windows)]
pub use system::{attach_console, show_unseen_error};

use super::desktop::{Monitor, Placement};
use crate::gfx::{Canvas, PixelMemory, Rect};
use crate::view::Size;
use raw_window_handle::HasWindowHandle;
use std::time::Duration;

/// A system's side of an open window. It must be dropped before the window is.
pub trait Native {
    /// Queues the input that minifb's key callback doesn't, in [`super::events`].
    fn poll(&mut self, window: &mut minifb::Window);

    /// In the screen's own pixels.
    fn size(&self, window: &minifb::Window) -> Size {
        size_by_minifb(window)
    }

    /// The monitors as they are now, with the main one first.
    fn monitors(&self) -> Vec<Monitor>;

    /// `None` while the system doesn't say.
    fn placement(&mut self) -> Option<Placement>;

    /// Moves and resizes the window. False if it must be opened again instead.
    fn place(&mut self, inside: Rect) -> bool;

    fn set_fullscreen(&mut self, _: bool) {}

    fn set_maximised(&mut self, _: bool) {}

    /// Called when this changes.
    fn show_pointer(&mut self, window: &mut minifb::Window, is_shown: bool) {
        window.set_cursor_visibility(is_shown);
    }

    /// Called at every frame while the pointer is to be confined, and once to free it.
    fn confine_pointer(&mut self, _: bool) {}

    /// Holds off the screensaver, or stops doing so. Called about once a second.
    fn keep_awake(&mut self, _: bool) {}

    /// How long ago the window's monitor, which has this period, refreshed. Called at every frame.
    fn since_refresh(&mut self, _period: Duration) -> Option<Duration> {
        None
    }

    /// New memory for a canvas that is to have this size, if [`Self::present`] needs that.
    fn frame_memory(&mut self, _: &Canvas, _: Size) -> Option<Box<dyn PixelMemory>> {
        None
    }

    /// The canvas's pixels mustn't change before the next poll.
    fn present(&mut self, window: &mut minifb::Window, canvas: &Canvas) -> minifb::Result<()>;
}

/// Makes all threads allocate from one heap. glibc would give the thread that decodes the art its
/// own, and keep the 5 MB that it frees there, where the sprites can't reuse them.
pub fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this takes no pointer, and the allocator locks itself for it.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1)
    };
}

fn size_by_minifb(window: &minifb::Window) -> Size {
    let (width, height) = window.get_size();
    Size::new(width as u32, height as u32)
}

fn present_by_minifb(window: &mut minifb::Window, canvas: &Canvas) -> minifb::Result<()> {
    window.update_with_buffer(canvas.pixels(), canvas.width() as usize, canvas.height() as usize)
}

pub fn attach(window: &mut minifb::Window) -> Box<dyn Native> {
    let handle = window.window_handle().ok().map(|handle| handle.as_raw());
    let native = handle.and_then(|handle| system::attach(window, handle));
    native.unwrap_or_else(|| Box::new(polled::Polled::default()))
}
