//! The monitors and their rates, from RandR.

use super::Connection;
use crate::gfx::Rect;
use crate::host::desktop::Monitor;
use std::ffi::c_int;
use std::slice;
use x11_dl::xlib;
use x11_dl::xrandr::{self, XRRModeInfo, Xrandr};

/// Without RandR 1.5 there is one, of an unknown rate. The window manager keeps windows clear of its panels.
pub fn list(x: &Connection) -> Vec<Monitor> {
    let monitor = |area, period| Monitor { area, room: area, scale: 1.0, period };
    let (mut areas, rates) = query(x).unwrap_or_default();
    if areas.is_empty() {
        areas.push(Rect::new(0, 0, x.root_size().width as i32, x.root_size().height as i32));
    }
    let period = |area: Rect| {
        let &(_, rate) = rates.iter().find(|(shown, _)| !shown.intersect(area).is_empty())?;
        Monitor::period_of(rate)
    };
    areas.into_iter().map(|area| monitor(area, period(area))).collect()
}

/// A part of the desktop that one controller scans out, and how often.
type Scanout = (Rect, f64);

/// The monitors' areas, of which the server lists the main one first.
fn query(x: &Connection) -> Option<(Vec<Rect>, Vec<Scanout>)> {
    let (randr, display, root) = (Xrandr::open().ok()?, x.display, x.root());
    let (mut major, mut minor, mut count) = (0, 0, 0);
    // SAFETY: the display is open. Each reply is null, or is ours to free once it has been copied.
    unsafe {
        ((randr.XRRQueryExtension)(display, &mut 0, &mut 0) != xlib::False).then_some(())?;
        (randr.XRRQueryVersion)(display, &mut major, &mut minor);
        ((major, minor) >= (1, 5)).then_some(())?;
        let resources = (randr.XRRGetScreenResourcesCurrent)(display, root);
        let all = resources.as_ref()?;
        let scanouts = items(all.crtcs, all.ncrtc).iter().filter_map(|&id| {
            let reply = (randr.XRRGetCrtcInfo)(display, resources, id);
            let it = *reply.as_ref()?;
            (randr.XRRFreeCrtcInfo)(reply);
            let mode = items(all.modes, all.nmode).iter().find(|mode| mode.id == it.mode)?;
            Some((Rect::new(it.x, it.y, it.width as i32, it.height as i32), rate(mode)))
        });
        let scanouts = scanouts.collect();
        (randr.XRRFreeScreenResources)(resources);
        let monitors = (randr.XRRGetMonitors)(display, root, xlib::True, &mut count);
        let areas =
            items(monitors, count).iter().map(|it| Rect::new(it.x, it.y, it.width, it.height));
        let areas = areas.collect();
        (randr.XRRFreeMonitors)(monitors);
        Some((areas, scanouts))
    }
}

/// # Safety
///
/// `first` is null, or points to `count` items that outlive the slice.
unsafe fn items<'a, T>(first: *const T, count: c_int) -> &'a [T] {
    if first.is_null() {
        return &[];
    }
    // SAFETY: as the caller has promised.
    unsafe { slice::from_raw_parts(first, count.max(0) as usize) }
}

fn rate(mode: &XRRModeInfo) -> f64 {
    let factor = |flag: c_int| if mode.modeFlags as c_int & flag == 0 { 1.0 } else { 2.0 };
    let dots = f64::from(mode.hTotal) * f64::from(mode.vTotal) * factor(xrandr::RR_DoubleScan);
    mode.dotClock as f64 * factor(xrandr::RR_Interlace) / dots
}
