use super::desktop::Desktop;
use super::events::{self, KeyCallback};
use super::native::{self, Native};
use crate::app::{App, Cursor, Redraw, WindowMode};
use crate::gfx::{Canvas, PixelMemory};
use crate::input::InputEvent;
use crate::skin::Skin;
use crate::view::Size;
use minifb::{ScaleMode, WindowOptions};
use std::fmt;
use std::mem::replace;
use std::time::{Duration, Instant};

pub const NAME: &str = "Stairs to Heaven";
/// On X11 minifb doesn't repaint a window that was covered, so a still frame is shown again.
const REPAINT: Duration = Duration::from_millis(500);
/// How often the monitors are listed again, and the screensaver is put off.
const UPKEEP: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub enum WindowError {
    Opening(minifb::Error),
    /// The screen has this many bits of colour.
    ColourDepth(i32),
    Presenting(minifb::Error),
}

impl fmt::Display for WindowError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Opening(cause) => write!(
                f,
                "there is no display to open a window on ({cause}).\n\
                 On Linux, check DISPLAY, and that libX11 and libXcursor are installed."
            ),
            Self::ColourDepth(bits) => write!(
                f,
                "the display has {bits}-bit colour, and the game needs 24-bit.\n\
                 Change the colour depth of the X server or the remote desktop."
            ),
            Self::Presenting(cause) => write!(f, "the window can't show the game: {cause}"),
        }
    }
}

/// minifb's window, with its input turned into [`InputEvent`]s.
pub struct Window {
    /// Comes first, so that it is dropped first.
    native: Box<dyn Native>,
    window: minifb::Window,
    title: &'static str,
    /// The mode that it was last asked for or found in, and the one that it was last found in.
    mode: WindowMode,
    found_mode: WindowMode,
    cursor: Cursor,
    presented: Option<Instant>,
    upkept: Instant,
}

impl Window {
    pub fn open(size: Size, desktop: &mut Desktop, app: &App) -> Result<Self, WindowError> {
        let inside = desktop.place(size, app.window_centre());
        let size = desktop.monitor.zip(inside).map_or(size, |(monitor, it)| monitor.in_pixels(it));
        // macOS measures a window in points, which may be two pixels. The canvas has the window's shape,
        // and minifb's way of keeping a shape can round off a point. Elsewhere, stretching only costs time.
        let scale_mode =
            if cfg!(target_os = "macos") { ScaleMode::Stretch } else { ScaleMode::UpperLeft };
        let options = WindowOptions { resize: true, scale_mode, ..WindowOptions::default() };
        let mut window =
            minifb::Window::new(NAME, size.width as usize, size.height as usize, options)
                .map_err(WindowError::Opening)?;
        window.set_input_callback(Box::new(KeyCallback));
        // Its own limiter drifts, and sleeps while input goes stale.
        window.set_target_fps(0);
        let mut native = native::attach(&mut window);
        if let Some(inside) = inside {
            native.place(inside);
        }
        set_icon(&mut window, app.skin());
        let (mode, found_mode, cursor, presented) = Default::default();
        Ok(Self {
            native,
            window,
            title: "",
            mode,
            found_mode,
            cursor,
            presented,
            upkept: Instant::now(),
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn size(&self) -> Size {
        self.native.size(&self.window)
    }

    /// False if it must be opened again instead.
    pub fn resize(&mut self, size: Size, desktop: &mut Desktop, app: &App) -> bool {
        self.mode != WindowMode::Windowed
            || desktop
                .place(size, app.window_centre())
                .is_some_and(|inside| self.native.place(inside))
    }

    /// Gives the window the mode and the pointer that the app wants, and holds off the screensaver for it.
    pub fn follow(&mut self, app: &App, desktop: &mut Desktop) {
        if replace(&mut self.mode, app.window_mode()) != self.mode {
            self.native.set_fullscreen(self.mode == WindowMode::FullScreen);
            if self.mode != WindowMode::FullScreen {
                self.native.set_maximised(self.mode == WindowMode::Maximised);
            }
        }
        self.set_cursor(app.cursor());
        if self.upkept.elapsed() >= UPKEEP {
            self.upkept = Instant::now();
            self.native.keep_awake(app.is_moving());
            desktop.set_monitors(self.native.monitors());
        }
    }

    fn set_cursor(&mut self, cursor: Cursor) {
        let before = replace(&mut self.cursor, cursor);
        if (before == Cursor::Hidden) != (cursor == Cursor::Hidden) {
            self.native.show_pointer(&mut self.window, cursor != Cursor::Hidden);
        }
        if [before, cursor].contains(&Cursor::Confined) {
            self.native.confine_pointer(cursor == Cursor::Confined);
        }
    }

    /// How long ago its monitor, which has this period, refreshed.
    pub fn since_refresh(&mut self, period: Duration) -> Option<Duration> {
        self.native.since_refresh(period)
    }

    /// New memory for the canvas, if frames of this size are presented faster from it.
    pub fn frame_memory(&mut self, canvas: &Canvas, size: Size) -> Option<Box<dyn PixelMemory>> {
        self.native.frame_memory(canvas, size)
    }

    pub fn set_title(&mut self, screen: &'static str) {
        if replace(&mut self.title, screen) != screen {
            let dash = if screen.is_empty() { "" } else { " - " };
            self.window.set_title(&format!("{NAME}{dash}{screen}"));
        }
    }

    /// Reports all that has happened since the last call.
    pub fn poll(&mut self, app: &mut App, desktop: &mut Desktop) {
        self.window.update();
        self.native.poll(&mut self.window);
        while let Some(event) = events::pop() {
            if event == InputEvent::FocusGained {
                self.presented = None;
            }
            app.receive(event);
        }
        let Some(placement) = self.native.placement() else { return };
        // Only a change counts, as the system takes a while to do what it is asked. One that the game
        // asked for isn't news, and would undo a key that has been pressed since.
        if replace(&mut self.found_mode, placement.mode) != placement.mode
            && replace(&mut self.mode, placement.mode) != placement.mode
        {
            app.window_mode_changed(placement.mode);
        }
        app.set_window_centre(desktop.follow(placement, app.window_centre()));
        desktop.monitor.into_iter().for_each(|monitor| app.set_screen(monitor.size()));
    }

    pub fn present(&mut self, canvas: &Canvas, frame: Redraw) -> Result<(), WindowError> {
        let is_fresh = self.presented.is_some_and(|time| time.elapsed() < REPAINT);
        if self.size().is_empty()
            || canvas.pixels().is_empty()
            || (frame == Redraw::Unchanged && is_fresh)
        {
            return Ok(());
        }
        self.presented = Some(Instant::now());
        self.native.present(&mut self.window, canvas).map_err(WindowError::Presenting)
    }
}

impl Drop for Window {
    /// On Windows a pointer stays confined after its window has gone.
    fn drop(&mut self) {
        self.set_cursor(Cursor::Free);
    }
}

/// `set_icon` panics on Wayland and macOS, and leaves a dangling pointer on Windows.
#[cfg(all(target_os = "linux", not(feature = "wayland")))]
fn set_icon(window: &mut minifb::Window, skin: &Skin) {
    const SIDE: u32 = 64;
    let Some(angel) = skin.art(crate::skin::Slot::Angel) else { return };
    let fitted = angel.fitted(0, SIDE as f32, SIDE as f32);
    // The background is sky blue, as a canvas has no alpha.
    let mut canvas = Canvas::new(SIDE, SIDE);
    canvas.fill(canvas.bounds(), crate::view::palette::BLUE);
    canvas.blit(&crate::gfx::Sprite::new(&fitted.image), fitted.x, fitted.y);
    let pixels = canvas.pixels().iter().map(|pixel| pixel | 0xff00_0000);
    let icon: Vec<u64> = [SIDE, SIDE].into_iter().chain(pixels).map(u64::from).collect();
    window.set_icon(minifb::Icon::Buffer(icon.as_ptr(), icon.len() as u32));
}

#[cfg(not(all(target_os = "linux", not(feature = "wayland"))))]
fn set_icon(_: &mut minifb::Window, _: &Skin) {}
