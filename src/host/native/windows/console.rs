//! The console, which after a double click is missing or about to close.

use std::io::{IsTerminal, stderr, stdout};
use std::ptr::null_mut;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};

/// A program that is linked to have no console of its own prints to the terminal that started it.
pub fn attach_console() {
    // SAFETY: these take only handles, which Windows checks.
    unsafe {
        let streams = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|it| (it, GetStdHandle(it)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may have undone a redirection.
        for (stream, handle) in streams {
            if matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE) {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// A double click on a console program opens a console that nothing else uses.
fn is_own() -> bool {
    // SAFETY: the list has room for the one id that is asked for.
    unsafe { GetConsoleProcessList(&mut 0, 1) == 1 }
}

pub fn close_if_own() {
    if is_own() {
        let streams = [
            (STD_OUTPUT_HANDLE, stdout().is_terminal()),
            (STD_ERROR_HANDLE, stderr().is_terminal()),
        ];
        // SAFETY: these take no pointers. The console's handles are forgotten first, as a file that
        // is opened later could get the same number.
        unsafe {
            for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
                SetStdHandle(stream, null_mut());
            }
            FreeConsole();
        }
    }
}

/// Shows a message box, unless standard error goes to a file, a pipe or a console that will stay.
pub fn show_unseen_error(message: &str) {
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
    let (text, title) = (wide(message), wide(crate::host::window::NAME));
    // SAFETY: both texts end in a zero.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() || (stderr().is_terminal() && is_own()) {
            MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND);
        }
    }
}
