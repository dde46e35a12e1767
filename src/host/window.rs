use super::events::{self, Keyboard};
use super::native::{self, Native};
use crate::app::Redraw;
use crate::gfx::{Canvas, PixelMemory};
use crate::input::InputEvent;
use crate::skin::Skin;
use crate::view::Size;
use minifb::{ScaleMode, WindowOptions};
use std::fmt;
use std::time::{Duration, Instant};

const NAME: &str = "Stairs to Heaven";
/// On X11 minifb doesn't repaint a window that was covered, so a still frame is shown again.
const REPAINT: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub enum WindowError {
    Opening(minifb::Error),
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
    is_fullscreen: bool,
    presented: Option<Instant>,
}

impl Window {
    pub fn open(size: Size, skin: &Skin) -> Result<Self, WindowError> {
        // macOS measures a window in points, which may be two pixels. Elsewhere, stretching only costs time.
        let scale_mode = if cfg!(target_os = "macos") {
            ScaleMode::AspectRatioStretch
        } else {
            ScaleMode::UpperLeft
        };
        let options = WindowOptions { resize: true, scale_mode, ..WindowOptions::default() };
        let mut window =
            minifb::Window::new(NAME, size.width as usize, size.height as usize, options)
                .map_err(WindowError::Opening)?;
        window.set_input_callback(Box::new(Keyboard));
        // Its own limiter drifts, and sleeps while input goes stale.
        window.set_target_fps(0);
        set_icon(&mut window, skin);
        let native = native::attach(&window, size);
        Ok(Self { native, window, title: "", is_fullscreen: false, presented: None })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn size(&self) -> Size {
        self.native.size(&self.window)
    }

    /// False if it must be opened again instead.
    pub fn resize(&mut self, size: Size) -> bool {
        self.is_fullscreen || self.native.resize(size)
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        if std::mem::replace(&mut self.is_fullscreen, fullscreen) != fullscreen {
            self.native.set_fullscreen(fullscreen);
        }
    }

    /// New memory for the canvas, if frames of this size are presented faster from it.
    pub fn frame_memory(&mut self, canvas: &Canvas, size: Size) -> Option<Box<dyn PixelMemory>> {
        self.native.frame_memory(canvas, size)
    }

    pub fn set_title(&mut self, screen: &'static str) {
        if std::mem::replace(&mut self.title, screen) != screen {
            let dash = if screen.is_empty() { "" } else { " - " };
            self.window.set_title(&format!("{NAME}{dash}{screen}"));
        }
    }

    /// Reports all that has happened since the last call.
    pub fn poll(&mut self, mut report: impl FnMut(InputEvent)) {
        self.window.update();
        self.native.poll(&mut self.window);
        while let Some(event) = events::pop() {
            if event == InputEvent::FocusGained {
                self.presented = None;
            }
            report(event);
        }
    }

    /// Windows keeps the canvas's address, so a canvas that has moved must be presented before
    /// the next poll. It moves only in a frame that is drawn.
    pub fn present(&mut self, canvas: &Canvas, frame: Redraw) -> Result<(), WindowError> {
        let is_fresh = self.presented.is_some_and(|time| time.elapsed() < REPAINT);
        if self.size().is_empty()
            || canvas.pixels().is_empty()
            || (frame == Redraw::Unchanged && is_fresh)
        {
            return Ok(());
        }
        self.presented = Some(Instant::now());
        if self.native.present(canvas) {
            return Ok(());
        }
        let (width, height) = (canvas.width() as usize, canvas.height() as usize);
        self.window
            .update_with_buffer(canvas.pixels(), width, height)
            .map_err(WindowError::Presenting)?;
        self.native.after_presenting(&mut self.window);
        Ok(())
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
