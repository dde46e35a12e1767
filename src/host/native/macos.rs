//! macOS. AppKit measures in points, upwards, and the game in pixels, downwards.

use super::Native;
use crate::gfx::Point;
use crate::host::events::{self, Pointer};
use crate::input::MouseButton;
use crate::view::Size;
use block2::RcBlock;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::AnyObject;
use objc2::{MainThreadMarker, Message};
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSScreen, NSView, NSWindow};
use objc2_app_kit::{NSWindowCollectionBehavior, NSWindowStyleMask};
use objc2_foundation::{NSPoint, NSSize};
use raw_window_handle::RawWindowHandle;
use std::ptr::NonNull;

fn in_pixels(size: NSSize, scale: f64) -> Size {
    Size::new((size.width * scale) as u32, (size.height * scale) as u32)
}

/// The main monitor's.
pub fn screen_size() -> Option<Size> {
    let screen = NSScreen::mainScreen(MainThreadMarker::new()?)?;
    Some(in_pixels(screen.frame().size, screen.backingScaleFactor()))
}

#[derive(Clone)]
struct View {
    view: Retained<NSView>,
    window: Retained<NSWindow>,
}

impl View {
    /// From the window's coordinates.
    fn pointer(&self, at: NSPoint) -> Pointer {
        let scale = self.window.backingScaleFactor();
        let point =
            |x: f64, y: f64| Point::new((x * scale).round() as f32, (y * scale).round() as f32);
        let (inside, outside) =
            (self.view.convertPoint_fromView(at, None), self.window.convertPointToScreen(at));
        Pointer {
            in_window: point(inside.x, self.view.bounds().size.height - inside.y),
            on_screen: point(outside.x, -outside.y),
        }
    }

    fn click(&self, event: &NSEvent) {
        let kind = event.r#type();
        let is_left = matches!(kind, NSEventType::LeftMouseDown | NSEventType::LeftMouseUp);
        let is_down = matches!(kind, NSEventType::LeftMouseDown | NSEventType::RightMouseDown);
        let pointer = self.pointer(event.locationInWindow());
        // A press on the title bar may never be followed by a release.
        let is_ours =
            event.windowNumber() == self.window.windowNumber() && pointer.in_window.y >= 0.0;
        if is_ours || !is_down {
            let button = if is_left { MouseButton::Left } else { MouseButton::Right };
            events::push_button(button, is_down, pointer);
        }
    }
}

struct MacOs {
    view: View,
    click_monitor: Retained<AnyObject>,
    has_focus: bool,
}

pub fn attach(_: &minifb::Window, handle: RawWindowHandle, size: Size) -> Option<Box<dyn Native>> {
    let RawWindowHandle::AppKit(handle) = handle else { return None };
    MainThreadMarker::new()?;
    // SAFETY: the handle is a live view, and this is the main thread.
    let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() }.retain();
    let view = View { window: view.window()?, view };
    view.window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);

    let clicks = NSEventMask::LeftMouseDown
        | NSEventMask::LeftMouseUp
        | NSEventMask::RightMouseDown
        | NSEventMask::RightMouseUp;
    let clicked = view.clone();
    let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit keeps the event alive during the call.
        clicked.click(unsafe { event.as_ref() });
        event.as_ptr()
    });
    // SAFETY: the handler gives back the event that it was given.
    let click_monitor =
        unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(clicks, &handler) }?;
    let mut native = MacOs { view, click_monitor, has_focus: false };
    // minifb took the size for points.
    native.resize(size);
    Some(Box::new(native))
}

impl Native for MacOs {
    fn poll(&mut self, _: &mut minifb::Window) {
        autoreleasepool(|_| {
            let window = &self.view.window;
            if std::mem::replace(&mut self.has_focus, window.isKeyWindow()) != self.has_focus {
                events::push_focus(self.has_focus);
            }
            events::push_pointer(self.view.pointer(window.mouseLocationOutsideOfEventStream()));
        });
    }

    fn size(&self, _: &minifb::Window) -> Size {
        in_pixels(self.view.view.bounds().size, self.view.window.backingScaleFactor())
    }

    fn resize(&mut self, size: Size) -> bool {
        let View { view, window } = &self.view;
        let (mut frame, inside, scale) =
            (window.frame(), view.bounds().size, window.backingScaleFactor());
        frame.size.width += f64::from(size.width) / scale - inside.width;
        frame.size.height += f64::from(size.height) / scale - inside.height;
        window.setFrame_display(frame, true);
        window.center();
        true
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if self.view.window.styleMask().contains(NSWindowStyleMask::FullScreen) != fullscreen {
            self.view.window.toggleFullScreen(None);
        }
    }
}

impl Drop for MacOs {
    fn drop(&mut self) {
        // SAFETY: this is the monitor that was added, and it is removed only here.
        unsafe { NSEvent::removeMonitor(&self.click_monitor) };
    }
}
