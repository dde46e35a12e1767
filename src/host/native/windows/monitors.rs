//! The monitors, their rates, and the times of the compositor's refreshes.

use super::area;
use crate::host::desktop::Monitor;
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::{LPARAM, RECT};
use windows_sys::Win32::Graphics::Dwm::{DWM_TIMING_INFO, DwmGetCompositionTimingInfo};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::System::Performance::{QueryPerformanceCounter, QueryPerformanceFrequency};
use windows_sys::Win32::UI::HiDpi::*;
use windows_sys::Win32::UI::WindowsAndMessaging::WS_OVERLAPPEDWINDOW;

pub fn list() -> Vec<Monitor> {
    unsafe extern "system" fn add(handle: HMONITOR, _: HDC, _: *mut RECT, list: LPARAM) -> i32 {
        // SAFETY: this is the list below, which nothing else touches meanwhile.
        unsafe { &mut *(list as *mut Vec<Monitor>) }.extend(describe(handle));
        true.into()
    }
    let mut monitors = Vec::<Monitor>::new();
    // SAFETY: the callback is called only before this returns.
    unsafe { EnumDisplayMonitors(null_mut(), null(), Some(add), &raw mut monitors as LPARAM) };
    // The main monitor has the desktop's origin.
    monitors.sort_by_key(|monitor| (monitor.area.x, monitor.area.y) != (0, 0));
    monitors
}

pub fn info(handle: HMONITOR) -> Option<MONITORINFOEXW> {
    let mut info = MONITORINFOEXW::default();
    info.monitorInfo.cbSize = size_of::<MONITORINFOEXW>() as u32;
    // SAFETY: the structure is a local, and says its size.
    (unsafe { GetMonitorInfoW(handle, (&raw mut info).cast()) } != 0).then_some(info)
}

fn describe(handle: HMONITOR) -> Option<Monitor> {
    let MONITORINFOEXW { monitorInfo: MONITORINFO { rcMonitor, rcWork, .. }, szDevice } =
        info(handle)?;
    let mut mode = DEVMODEW { dmSize: size_of::<DEVMODEW>() as u16, ..Default::default() };
    let (mut dpi, mut frame) = (96, RECT::default());
    // SAFETY: every pointer is to a local, and the device's name ends in a zero.
    unsafe {
        EnumDisplaySettingsW(szDevice.as_ptr(), ENUM_CURRENT_SETTINGS, &mut mode);
        GetDpiForMonitor(handle, MDT_EFFECTIVE_DPI, &mut dpi, &mut 0);
        AdjustWindowRectExForDpi(&mut frame, WS_OVERLAPPEDWINDOW, 0, 0, dpi);
    }
    // The mode's rate is a whole number, such as 59 for 59.94. The compositor's is exact.
    let rough = Monitor::period_of(mode.dmDisplayFrequency.into());
    let period = rough.map(|rough| compositor(rough).map_or(rough, |timing| timing.period));
    Some(Monitor {
        area: area(rcMonitor),
        room: area(super::grown(rcWork, frame, -1)),
        scale: 1.0,
        period,
    })
}

pub struct Timing {
    period: Duration,
    pub since_refresh: Duration,
}

/// The compositor follows one monitor. `None` unless that refreshes about once in `period`.
pub fn compositor(period: Duration) -> Option<Timing> {
    let mut timing =
        DWM_TIMING_INFO { cbSize: size_of::<DWM_TIMING_INFO>() as u32, ..Default::default() };
    let (mut now, mut per_second) = (0, 1);
    // SAFETY: every pointer is to a local, and the structure says its size.
    unsafe {
        (DwmGetCompositionTimingInfo(null_mut(), &mut timing) >= 0).then_some(())?;
        QueryPerformanceCounter(&mut now);
        QueryPerformanceFrequency(&mut per_second);
    }
    let counts = timing.qpcRefreshPeriod as f64;
    let own = Monitor::period_of(per_second as f64 / counts)?;
    // The refresh that it gives may be the next.
    let periods = (now.wrapping_sub(timing.qpcVBlank as i64) as f64 / counts).rem_euclid(1.0);
    (own.abs_diff(period) < period / 50)
        .then(|| Timing { period: own, since_refresh: own.mul_f64(periods) })
}
