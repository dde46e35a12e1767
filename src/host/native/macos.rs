//! macOS. AppKit measures in points, upwards, and the game in pixels, downwards.

use super::Native;
use crate::app::WindowMode;
use crate::gfx::{Canvas, Point, Rect};
use crate::host::WindowError;
use crate::host::desktop::{Monitor, Placement};
use crate::host::events::{self, Pointer};
use crate::input::{Control, InputEvent, Key, MouseButton};
use crate::store::WindowSize;
use crate::view::Size;
use block2::RcBlock;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::{AnyObject, NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, Message, define_class, msg_send, sel};
use objc2_app_kit::{NSApplication, NSApplicationDelegate, NSApplicationTerminateReply};
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSScreen, NSView, NSWindow};
use objc2_app_kit::{NSWindowCollectionBehavior, NSWindowStyleMask};
use objc2_foundation::{NSActivityOptions, NSPoint, NSProcessInfo, NSRect, NSSize, ns_string};
use raw_window_handle::RawWindowHandle;
use std::ptr::{NonNull, null_mut};

/// In the order of their bits in `pressedMouseButtons`.
const BUTTONS: [MouseButton; 2] = [MouseButton::Left, MouseButton::Right];
const CAPS_LOCK: u16 = 0x39;
/// How many points a trackpad scrolls for one notch of a wheel.
const NOTCH: f64 = 10.0;

fn area(NSRect { origin, size }: NSRect) -> Rect {
    Rect::new(
        origin.x as i32,
        -(origin.y + size.height) as i32,
        size.width as i32,
        size.height as i32,
    )
}

pub fn survey() -> Result<Vec<Monitor>, WindowError> {
    Ok(monitors())
}

/// Only their rates are followed. Metal queues the frames, and shows one at each refresh.
fn monitors() -> Vec<Monitor> {
    let Some(main) = MainThreadMarker::new() else { return Vec::new() };
    let describe = |screen: Retained<NSScreen>| {
        let style = NSWindowStyleMask::Titled;
        let room = NSWindow::contentRectForFrameRect_styleMask(screen.visibleFrame(), style, main);
        // It came with macOS 12.
        let has_rate = screen.respondsToSelector(sel!(minimumRefreshInterval));
        Monitor {
            area: area(screen.frame()),
            room: area(room),
            scale: screen.backingScaleFactor() as f32,
            period: has_rate
                .then(|| 1.0 / screen.minimumRefreshInterval())
                .and_then(Monitor::period_of),
        }
    };
    autoreleasepool(|_| NSScreen::screens(main).to_vec().into_iter().map(describe).collect())
}

define_class!(
    /// Makes Quit close the window. AppKit would end the process, with saves still queued.
    // SAFETY: `NSObject` asks nothing of a subclass, and this has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Quitter;

    // SAFETY: every object conforms.
    unsafe impl NSObjectProtocol for Quitter {}

    // SAFETY: the method has the protocol's signature.
    unsafe impl NSApplicationDelegate for Quitter {
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, application: &NSApplication) -> NSApplicationTerminateReply {
            let windows = application.windows().to_vec();
            windows
                .iter()
                .filter(|it| it.styleMask().contains(NSWindowStyleMask::Closable))
                .for_each(|it| it.performClose(None));
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

/// Sees some kinds of event before the window does, until it is dropped.
struct EventMonitor(Retained<AnyObject>);

impl EventMonitor {
    /// The window gets an event only if `passes` is true of it.
    fn new(kinds: NSEventMask, passes: impl Fn(&NSEvent) -> bool + 'static) -> Option<Self> {
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive during the call.
            if passes(unsafe { event.as_ref() }) { event.as_ptr() } else { null_mut() }
        });
        // SAFETY: the handler gives back the event that it was given, or null.
        unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(kinds, &handler) }.map(Self)
    }
}

impl Drop for EventMonitor {
    fn drop(&mut self) {
        // SAFETY: this is the monitor that was added, and it is removed only here.
        unsafe { NSEvent::removeMonitor(&self.0) };
    }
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

    fn translate(&self, event: &NSEvent) {
        match event.r#type() {
            NSEventType::ScrollWheel => {
                let notch = if event.hasPreciseScrollingDeltas() { NOTCH } else { 1.0 };
                events::push(InputEvent::Wheel((event.scrollingDeltaY() / notch) as f32));
            }
            // Caps Lock tells only that it has been switched, so it can't be held.
            NSEventType::FlagsChanged if event.keyCode() == CAPS_LOCK => {
                [true, false]
                    .into_iter()
                    .for_each(|is_down| events::push_control(Key::Other.into(), is_down));
            }
            NSEventType::FlagsChanged => {}
            _ => self.click(event),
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
    has_focus: bool,
    /// Keeps the display on until it is ended.
    activity: Option<Retained<ProtocolObject<dyn NSObjectProtocol>>>,
    _monitor: EventMonitor,
    /// The application doesn't keep its delegate alive.
    _quitter: Retained<Quitter>,
}

pub fn attach(window: &mut minifb::Window, handle: RawWindowHandle) -> Option<Box<dyn Native>> {
    let RawWindowHandle::AppKit(handle) = handle else { return None };
    let main = MainThreadMarker::new()?;
    // SAFETY: the handle is a live view, and this is the main thread.
    let view = unsafe { handle.ns_view.cast::<NSView>().as_ref() }.retain();
    let view = View { window: view.window()?, view };
    view.window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);

    let (least, scale) = (WindowSize::SMALLEST, view.window.backingScaleFactor());
    view.window.setContentMinSize(NSSize::new(
        f64::from(least.width) / scale,
        f64::from(least.height) / scale,
    ));
    // SAFETY: this is `NSObject`'s `init`, and the class has no fields to fill.
    let quitter: Retained<Quitter> = unsafe { msg_send![Quitter::alloc(main), init] };
    NSApplication::sharedApplication(main).setDelegate(Some(ProtocolObject::from_ref(&*quitter)));

    let kinds = NSEventMask::LeftMouseDown
        | NSEventMask::LeftMouseUp
        | NSEventMask::RightMouseDown
        | NSEventMask::RightMouseUp
        | NSEventMask::ScrollWheel
        | NSEventMask::FlagsChanged;
    // minifb crashes on any of these until the end of its first update.
    let shield =
        EventMonitor::new(kinds | NSEventMask::OtherMouseDown | NSEventMask::OtherMouseUp, |_| {
            false
        });
    window.update();
    drop(shield);

    let watched = view.clone();
    let monitor = EventMonitor::new(kinds, move |event| {
        watched.translate(event);
        true
    })?;
    Some(Box::new(MacOs {
        view,
        has_focus: false,
        activity: None,
        _monitor: monitor,
        _quitter: quitter,
    }))
}

impl Native for MacOs {
    fn poll(&mut self, _: &mut minifb::Window) {
        autoreleasepool(|_| {
            let window = &self.view.window;
            if std::mem::replace(&mut self.has_focus, window.isKeyWindow()) != self.has_focus {
                events::push_focus(self.has_focus);
            }
            events::push_pointer(self.view.pointer(window.mouseLocationOutsideOfEventStream()));
            // AppKit keeps to itself the release that ends a drag of the window's edge.
            for (bit, button) in BUTTONS.into_iter().enumerate() {
                if NSEvent::pressedMouseButtons() >> bit & 1 == 0 {
                    events::push_control(Control::Mouse(button), false);
                }
            }
        });
    }

    fn size(&self, _: &minifb::Window) -> Size {
        let (size, scale) = (self.view.view.bounds().size, self.view.window.backingScaleFactor());
        Size::new((size.width * scale) as u32, (size.height * scale) as u32)
    }

    fn monitors(&self) -> Vec<Monitor> {
        monitors()
    }

    fn placement(&mut self) -> Option<Placement> {
        let window = &self.view.window;
        let is_fullscreen = window.styleMask().contains(NSWindowStyleMask::FullScreen);
        let inside = NSRect { size: self.view.view.bounds().size, ..window.frame() };
        Some(Placement {
            inside: area(inside),
            mode: WindowMode::of(is_fullscreen, window.isZoomed()),
        })
    }

    /// The frame adds only a title bar, so it has the same bottom left corner.
    fn place(&mut self, inside: Rect) -> bool {
        let View { view, window } = &self.view;
        let title_bar = window.frame().size.height - view.bounds().size.height;
        let origin = NSPoint::new(inside.x.into(), (-inside.bottom()).into());
        let size = NSSize::new(inside.width.into(), f64::from(inside.height) + title_bar);
        window.setFrame_display(NSRect::new(origin, size), true);
        true
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if self.view.window.styleMask().contains(NSWindowStyleMask::FullScreen) != fullscreen {
            self.view.window.toggleFullScreen(None);
        }
    }

    fn set_maximised(&mut self, is_on: bool) {
        if self.placement().is_some_and(|it| it.mode == WindowMode::of(false, !is_on)) {
            self.view.window.zoom(None);
        }
    }

    /// AppKit has no public way. SDL and Wine use this method too, which came with macOS 10.13.2.
    fn confine_pointer(&mut self, is_wanted: bool) {
        let View { view, window } = &self.view;
        if window.respondsToSelector(sel!(setMouseConfinementRect:)) {
            let inside = if is_wanted { view.bounds() } else { NSRect::ZERO };
            // SAFETY: the method exists, and takes a rectangle in the window's coordinates.
            let () = unsafe { msg_send![&**window, setMouseConfinementRect: inside] };
        }
    }

    fn keep_awake(&mut self, is_wanted: bool) {
        let process = NSProcessInfo::processInfo();
        if is_wanted {
            let options = NSActivityOptions::IdleDisplaySleepDisabled;
            self.activity.get_or_insert_with(|| {
                process.beginActivityWithOptions_reason(options, ns_string!("Playing"))
            });
        } else if let Some(activity) = self.activity.take() {
            // SAFETY: this is what `beginActivityWithOptions` gave.
            unsafe { process.endActivity(&activity) };
        }
    }

    /// minifb draws outside its own pool, which would leak Metal's objects at every frame.
    fn present(&mut self, window: &mut minifb::Window, canvas: &Canvas) -> minifb::Result<()> {
        autoreleasepool(|_| super::present_by_minifb(window, canvas))
    }
}
