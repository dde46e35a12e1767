//! Windows. A window procedure of our own sees each message before minifb's does.

mod console;
mod monitors;

pub use console::{attach_console, show_unseen_error};

use super::Native;
use super::scancodes::character_keys;
use crate::app::WindowMode;
use crate::gfx::{Canvas, Point, Rect};
use crate::host::WindowError;
use crate::host::desktop::{Monitor, Placement};
use crate::host::events::{self, Pointer};
use crate::input::{InputEvent, Key, MouseButton};
use crate::store::WindowSize;
use crate::view::Size;
use raw_window_handle::RawWindowHandle;
use std::cell::Cell;
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::HiDpi::*;
use windows_sys::Win32::UI::Input::Ime::ImmAssociateContext;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

// The window procedure has no other way to reach these.
thread_local! {
    /// minifb keeps the address of the last canvas, and paints from it whenever Windows asks. It is
    /// allowed to only while [`Native::present`] has borrowed that canvas.
    static IS_PRESENTING: Cell<bool> = const { Cell::new(false) };
    static KEEPS_AWAKE: Cell<bool> = const { Cell::new(false) };
}

/// The monitors, before there is a window. From here on, sizes are in real pixels, and Windows
/// doesn't blur the picture.
pub fn survey() -> Result<Vec<Monitor>, WindowError> {
    // SAFETY: this takes no pointers.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
    Ok(monitors::list())
}

struct Windows {
    window: HWND,
    /// Where the window goes back to, while it fills the screen.
    windowed: Option<WINDOWPLACEMENT>,
}

pub fn attach(_: &mut minifb::Window, handle: RawWindowHandle) -> Option<Box<dyn Native>> {
    let RawWindowHandle::Win32(handle) = handle else { return None };
    let window = handle.hwnd.get() as HWND;
    // SAFETY: the window exists and is this thread's, and the procedure keeps no data.
    unsafe {
        SetWindowSubclass(window, Some(procedure), 0, 0);
        // Otherwise an input method, as for Japanese, takes WASD for the start of a word.
        ImmAssociateContext(window, null_mut());
        // The program's icon is its resource 1. minifb gives the window none.
        let icon = LoadIconW(GetModuleHandleW(null()), std::ptr::without_provenance(1));
        SendMessageW(window, WM_SETICON, ICON_BIG as WPARAM, icon as LPARAM);
    }
    push_labels();
    console::close_if_own();
    Some(Box::new(Windows { window, windowed: None }))
}

fn push_labels() {
    for (scancode, key) in character_keys() {
        // SAFETY: this takes no pointers.
        let code = unsafe {
            MapVirtualKeyW(MapVirtualKeyW(scancode.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)
        };
        // The top bit marks a dead key.
        events::push(InputEvent::KeyLabelled(key, char::from_u32(code & 0xffff).unwrap_or('\0')));
    }
}

fn pointer(window: HWND, on_screen: POINT) -> Pointer {
    let mut in_window = on_screen;
    // SAFETY: the point is a local.
    unsafe { ScreenToClient(window, &mut in_window) };
    let point = |POINT { x, y }| Point::new(x as f32, y as f32);
    Pointer { in_window: point(in_window), on_screen: point(on_screen) }
}

fn area(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(left, top, right - left, bottom - top)
}

/// With each of its edges moved by `times` that edge of `by`.
fn grown(it: RECT, by: RECT, times: i32) -> RECT {
    RECT {
        left: it.left + by.left * times,
        top: it.top + by.top * times,
        right: it.right + by.right * times,
        bottom: it.bottom + by.bottom * times,
    }
}

/// On the desktop, without the frame.
fn inside(window: HWND) -> RECT {
    let mut inside = RECT::default();
    // SAFETY: the rectangle is a local, and is two points.
    unsafe {
        GetClientRect(window, &mut inside);
        MapWindowPoints(window, null_mut(), (&raw mut inside).cast(), 2);
    }
    inside
}

/// How far each edge of the frame is from the inside's.
fn frame(window: HWND) -> RECT {
    let mut outside = RECT::default();
    // SAFETY: the rectangle is a local.
    unsafe { GetWindowRect(window, &mut outside) };
    grown(outside, inside(window), -1)
}

fn place(window: HWND, RECT { left, top, right, bottom }: RECT) {
    let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
    // SAFETY: this takes only a handle, which Windows checks.
    unsafe { SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags) };
}

fn click(window: HWND, button: MouseButton, is_down: bool, held: WPARAM, at: LPARAM) {
    const LEFT_OR_RIGHT: WPARAM = 0b11;
    let mut point = POINT { x: (at as i16).into(), y: ((at >> 16) as i16).into() };
    // SAFETY: the point is a local, and the window is this thread's.
    unsafe {
        ClientToScreen(window, &mut point);
        // Without the capture, a release outside the window would never come.
        if held & LEFT_OR_RIGHT == 0 {
            ReleaseCapture();
        } else {
            SetCapture(window);
        }
    }
    events::push_button(button, is_down, pointer(window, point));
}

/// Has minifb report a key, and reports it here if minifb has no name for it.
fn key(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    let is_down = matches!(message, WM_KEYDOWN | WM_SYSKEYDOWN);
    // SAFETY: this takes no pointers.
    let holds_super = [VK_LWIN, VK_RWIN].iter().any(|&key| unsafe { GetKeyState(key.into()) } < 0);
    events::with_super(is_down && holds_super, || {
        let before = events::count();
        // SAFETY: the message is passed on as it came.
        let answer = unsafe { DefSubclassProc(window, message, w, l) };
        let key = match (w as VIRTUAL_KEY, (l >> 16) as u32 & (KF_EXTENDED | 0xff)) {
            (VK_MENU, KF_EXTENDED..) => Key::RightAlt,
            (VK_MENU, _) => Key::LeftAlt,
            (_, code) => character_keys()
                .find(|&(own, _)| code == u32::from(own))
                .map_or(Key::Other, |(_, key)| key),
        };
        if events::count() == before {
            events::push_control(key.into(), is_down);
        }
        answer
    })
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    w: WPARAM,
    l: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    match message {
        WM_LBUTTONDOWN | WM_LBUTTONUP => {
            click(window, MouseButton::Left, message == WM_LBUTTONDOWN, w, l)
        }
        WM_RBUTTONDOWN | WM_RBUTTONUP => {
            click(window, MouseButton::Right, message == WM_RBUTTONDOWN, w, l)
        }
        WM_SETFOCUS | WM_KILLFOCUS => events::push_focus(message == WM_SETFOCUS),
        WM_INPUTLANGCHANGE => push_labels(),
        WM_MOUSEWHEEL => {
            events::push(InputEvent::Wheel(f32::from((w >> 16) as i16) / WHEEL_DELTA as f32))
        }
        // minifb would swallow Alt+F4.
        // SAFETY: the message is passed on as it came.
        WM_SYSKEYDOWN if w == usize::from(VK_F4) => {
            return unsafe { DefWindowProcW(window, message, w, l) };
        }
        WM_KEYDOWN | WM_SYSKEYDOWN | WM_KEYUP | WM_SYSKEYUP => return key(window, message, w, l),
        // SAFETY: the message is passed on as it came.
        WM_PAINT if !IS_PRESENTING.get() => {
            return unsafe { DefWindowProcW(window, message, w, l) };
        }
        WM_SYSCOMMAND if w as u32 & 0xfff0 == SC_SCREENSAVE && KEEPS_AWAKE.get() => return 0,
        WM_GETMINMAXINFO => {
            let (least, frame) = (WindowSize::SMALLEST, area(frame(window)));
            let size = POINT {
                x: least.width as i32 + frame.width,
                y: least.height as i32 + frame.height,
            };
            // SAFETY: this message points to the limits, for the window to change.
            unsafe { (*(l as *mut MINMAXINFO)).ptMinTrackSize = size };
        }
        // SAFETY: this message points to the place that suits the window's new monitor.
        WM_DPICHANGED => place(window, unsafe { *(l as *const RECT) }),
        _ => {}
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefSubclassProc(window, message, w, l) }
}

impl Native for Windows {
    fn poll(&mut self, _: &mut minifb::Window) {
        let mut point = POINT::default();
        // SAFETY: the point is a local.
        if unsafe { GetCursorPos(&mut point) } != 0 {
            events::push_pointer(pointer(self.window, point));
        }
    }

    /// minifb keeps the size that it asked for, even if Windows gave it less.
    fn size(&self, _: &minifb::Window) -> Size {
        let inside = area(inside(self.window));
        Size::new(inside.width as u32, inside.height as u32)
    }

    fn monitors(&self) -> Vec<Monitor> {
        monitors::list()
    }

    fn placement(&mut self) -> Option<Placement> {
        // SAFETY: these take only a handle, which Windows checks.
        let (is_minimised, is_maximised) =
            unsafe { (IsIconic(self.window) != 0, IsZoomed(self.window) != 0) };
        let mode = WindowMode::of(self.windowed.is_some(), is_maximised);
        (!is_minimised).then(|| Placement { inside: area(inside(self.window)), mode })
    }

    fn place(&mut self, it: Rect) -> bool {
        let wanted = RECT { left: it.x, top: it.y, right: it.right(), bottom: it.bottom() };
        // The first move may reach a monitor with another scale, which resizes the window and its frame.
        for _ in 0..2 {
            place(self.window, grown(wanted, frame(self.window), 1));
        }
        true
    }

    fn set_maximised(&mut self, is_on: bool) {
        // SAFETY: the window is this thread's.
        unsafe {
            if (IsZoomed(self.window) != 0) != is_on {
                ShowWindow(self.window, if is_on { SW_MAXIMIZE } else { SW_RESTORE });
            }
        }
    }

    fn confine_pointer(&mut self, is_wanted: bool) {
        let inside = inside(self.window);
        // SAFETY: the rectangle is a local, and null frees the pointer.
        unsafe { ClipCursor(if is_wanted { &inside } else { null() }) };
    }

    /// The call keeps the display on. The screensaver is refused when it asks to start.
    fn keep_awake(&mut self, is_wanted: bool) {
        KEEPS_AWAKE.set(is_wanted);
        if is_wanted {
            // SAFETY: this takes no pointers.
            unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
        }
    }

    fn since_refresh(&mut self, period: Duration) -> Option<Duration> {
        Some(monitors::compositor(period)?.since_refresh)
    }

    fn present(&mut self, window: &mut minifb::Window, canvas: &Canvas) -> minifb::Result<()> {
        IS_PRESENTING.set(true);
        let outcome = super::present_by_minifb(window, canvas);
        IS_PRESENTING.set(false);
        outcome
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        let (window, frame) = (self.window, WS_OVERLAPPEDWINDOW as i32);
        // SAFETY: the window is this thread's, and the placement is a local that says its size.
        unsafe {
            let style = GetWindowLongW(window, GWL_STYLE);
            let monitor = monitors::info(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST));
            if let (true, Some(monitor)) = (fullscreen, monitor) {
                let length = size_of::<WINDOWPLACEMENT>() as u32;
                GetWindowPlacement(
                    window,
                    self.windowed.insert(WINDOWPLACEMENT { length, ..Default::default() }),
                );
                SetWindowLongW(window, GWL_STYLE, style & !frame);
                place(window, monitor.monitorInfo.rcMonitor);
            } else if let Some(placement) = self.windowed.take() {
                SetWindowLongW(window, GWL_STYLE, style | frame);
                SetWindowPlacement(window, &placement);
                let only_the_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
                SetWindowPos(window, null_mut(), 0, 0, 0, 0, only_the_frame);
            }
        }
    }
}
