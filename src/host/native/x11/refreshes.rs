//! The times of the refreshes of the window's monitor, from the Present extension. It is reached through
//! XCB, whose library comes with the graphics drivers, as Xlib's seldom is installed.

use libloading::Library;
use std::ffi::{c_char, c_int, c_void};
use std::time::Duration;
use std::{mem, ptr};

type Xcb = *mut c_void;

const GENERIC_EVENT: u8 = 35;
const COMPLETE_NOTIFY_MASK: u32 = 2;

/// The start of `xcb_present_complete_notify_event_t`. No event is shorter.
#[repr(C)]
struct PresentEvent {
    kind: u8,
    _unused: [u8; 23],
    /// On the monotonic clock.
    microseconds: u64,
}

/// A connection of its own, because XCB closes one that asks for an extension that the server lacks.
/// Every call then does nothing.
pub struct Refreshes {
    xcb: Xcb,
    window: u32,
    notify: unsafe extern "C" fn(Xcb, u32, u32, u64, u64, u64) -> u32,
    flush: unsafe extern "C" fn(Xcb) -> c_int,
    next_event: unsafe extern "C" fn(Xcb) -> *mut PresentEvent,
    disconnect: unsafe extern "C" fn(Xcb),
    _library: Library,
}

impl Refreshes {
    pub fn open(window: u32) -> Option<Self> {
        // SAFETY: the types are those of XCB's headers, and the library outlives its functions.
        unsafe {
            let library = Library::new("libxcb-present.so.0").ok()?;
            let connect: unsafe extern "C" fn(*const c_char, *mut c_int) -> Xcb =
                *library.get(b"xcb_connect").ok()?;
            let new_id: unsafe extern "C" fn(Xcb) -> u32 = *library.get(b"xcb_generate_id").ok()?;
            let select: unsafe extern "C" fn(Xcb, u32, u32, u32) -> u32 =
                *library.get(b"xcb_present_select_input").ok()?;
            let refreshes = Self {
                window,
                notify: *library.get(b"xcb_present_notify_msc").ok()?,
                flush: *library.get(b"xcb_flush").ok()?,
                next_event: *library.get(b"xcb_poll_for_event").ok()?,
                disconnect: *library.get(b"xcb_disconnect").ok()?,
                xcb: connect(ptr::null(), ptr::null_mut()),
                _library: library,
            };
            select(refreshes.xcb, new_id(refreshes.xcb), window, COMPLETE_NOTIFY_MASK);
            Some(refreshes)
        }
    }

    /// The age of the latest refresh that has been reported since the last call. Asks about the next.
    pub fn age_of_last(&mut self) -> Option<Duration> {
        let mut last = None;
        // SAFETY: the connection is open or in its error state, each event is ours to free, and
        // the time is plain data.
        let now = unsafe {
            while let Some(event) = ptr::NonNull::new((self.next_event)(self.xcb)) {
                let PresentEvent { kind, microseconds, .. } = event.read();
                libc::free(event.as_ptr().cast());
                last = (kind == GENERIC_EVENT).then_some(Duration::from_micros(microseconds));
            }
            // A divisor of 1 means the next refresh, whatever its number.
            (self.notify)(self.xcb, self.window, 0, 0, 1, 0);
            (self.flush)(self.xcb);
            let mut now: libc::timespec = mem::zeroed();
            libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut now);
            Duration::new(now.tv_sec as u64, now.tv_nsec as u32)
        };
        // Some drivers report a refresh a moment before its time.
        Some(now.abs_diff(last?))
    }
}

impl Drop for Refreshes {
    fn drop(&mut self) {
        // SAFETY: the connection isn't used again.
        unsafe { (self.disconnect)(self.xcb) };
    }
}
