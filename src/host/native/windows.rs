//! Windows. A window procedure of our own sees each message before minifb's does.

use super::Native;
use super::scancodes::character_keys;
use crate::gfx::Point;
use crate::host::events::{self, Pointer};
use crate::input::{InputEvent, Key, MouseButton};
use crate::view::Size;
use raw_window_handle::RawWindowHandle;
use std::io::{IsTerminal, stderr, stdout};
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::HiDpi::*;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// The main monitor's. From here on, sizes are in real pixels, and Windows doesn't blur the picture.
pub fn screen_size() -> Option<Size> {
    // SAFETY: these take no pointers.
    unsafe {
        SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        Some(Size::new(GetSystemMetrics(SM_CXSCREEN) as u32, GetSystemMetrics(SM_CYSCREEN) as u32))
    }
}

struct Windows {
    window: HWND,
    /// Where the window goes back to, while it fills the screen.
    windowed: Option<WINDOWPLACEMENT>,
}

pub fn attach(_: &minifb::Window, handle: RawWindowHandle, size: Size) -> Option<Box<dyn Native>> {
    let RawWindowHandle::Win32(handle) = handle else { return None };
    let mut native = Windows { window: handle.hwnd.get() as HWND, windowed: None };
    // SAFETY: the window exists and is this thread's, and the procedure keeps no data.
    unsafe { SetWindowSubclass(native.window, Some(procedure), 0, 0) };
    native.resize(size);
    push_labels();
    close_own_console();
    Some(Box::new(native))
}

/// A double click on the program opens a console that nothing else uses.
fn close_own_console() {
    // SAFETY: the list has room for the one id that is asked for. The console's handles are
    // forgotten first, as a file that is opened later could get the same number.
    unsafe {
        if GetConsoleProcessList(&mut 0, 1) == 1 {
            let streams = [
                (STD_OUTPUT_HANDLE, stdout().is_terminal()),
                (STD_ERROR_HANDLE, stderr().is_terminal()),
            ];
            for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
                SetStdHandle(stream, null_mut());
            }
            FreeConsole();
        }
    }
}

fn push_labels() {
    for (scancode, key) in character_keys() {
        // SAFETY: this takes no pointers.
        let code = unsafe {
            MapVirtualKeyW(MapVirtualKeyW(scancode.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)
        };
        events::push(InputEvent::KeyLabelled(key, char::from_u32(code).unwrap_or('\0')));
    }
}

fn pointer(window: HWND, on_screen: POINT) -> Pointer {
    let mut in_window = on_screen;
    // SAFETY: the point is a local.
    unsafe { ScreenToClient(window, &mut in_window) };
    let point = |POINT { x, y }| Point::new(x as f32, y as f32);
    Pointer { in_window: point(in_window), on_screen: point(on_screen) }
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
        WM_KEYDOWN | WM_SYSKEYDOWN | WM_KEYUP | WM_SYSKEYUP if w == usize::from(VK_MENU) => {
            let is_right = (l >> 16) as u32 & KF_EXTENDED != 0;
            let alt = if is_right { Key::RightAlt } else { Key::LeftAlt };
            events::push_control(alt.into(), matches!(message, WM_KEYDOWN | WM_SYSKEYDOWN));
        }
        // minifb would swallow Alt+F4.
        // SAFETY: the message is passed on as it came.
        WM_SYSKEYDOWN if w == usize::from(VK_F4) => {
            return unsafe { DefWindowProcW(window, message, w, l) };
        }
        // SAFETY: this message points to the place that suits the window's new monitor.
        WM_DPICHANGED => place(window, unsafe { *(l as *const RECT) }),
        _ => {}
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefSubclassProc(window, message, w, l) }
}

impl Windows {
    fn monitor(&self) -> MONITORINFO {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the structure is a local, and says its size.
        unsafe {
            GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut info)
        };
        info
    }

    fn inside(&self) -> RECT {
        let mut inside = RECT::default();
        // SAFETY: the rectangle is a local.
        unsafe { GetClientRect(self.window, &mut inside) };
        inside
    }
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
        let inside = self.inside();
        Size::new(inside.right as u32, inside.bottom as u32)
    }

    /// Centres the window, and keeps it clear of the taskbar.
    fn resize(&mut self, size: Size) -> bool {
        let mut outside = RECT::default();
        // SAFETY: the rectangle is a local, and the window is this thread's.
        unsafe {
            if IsZoomed(self.window) != 0 {
                ShowWindow(self.window, SW_RESTORE);
            }
            GetWindowRect(self.window, &mut outside);
        }
        let (inside, work) = (self.inside(), self.monitor().rcWork);
        let centred = |length: i32, from: i32, to: i32| {
            let start = from + (to - from - length).max(0) / 2;
            (start, to.min(start + length))
        };
        let width = size.width as i32 + outside.right - outside.left - inside.right;
        let height = size.height as i32 + outside.bottom - outside.top - inside.bottom;
        let ((left, right), (top, bottom)) =
            (centred(width, work.left, work.right), centred(height, work.top, work.bottom));
        place(self.window, RECT { left, top, right, bottom });
        true
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        let (window, frame) = (self.window, WS_OVERLAPPEDWINDOW as i32);
        // SAFETY: the window is this thread's, and the placement is a local that says its size.
        unsafe {
            let style = GetWindowLongW(window, GWL_STYLE);
            if fullscreen {
                let length = size_of::<WINDOWPLACEMENT>() as u32;
                GetWindowPlacement(
                    window,
                    self.windowed.insert(WINDOWPLACEMENT { length, ..Default::default() }),
                );
                SetWindowLongW(window, GWL_STYLE, style & !frame);
                place(window, self.monitor().rcMonitor);
            } else if let Some(placement) = self.windowed.take() {
                SetWindowLongW(window, GWL_STYLE, style | frame);
                SetWindowPlacement(window, &placement);
                let only_the_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
                SetWindowPos(window, null_mut(), 0, 0, 0, 0, only_the_frame);
            }
        }
    }
}
