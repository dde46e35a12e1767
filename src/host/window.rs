use super::keyboard::Keyboard;
use crate::app::Redraw;
use crate::gfx::{Canvas, Point};
use crate::input::{Control, InputEvent, MouseButton};
use crate::skin::Skin;
use crate::view::Size;
use minifb::{MouseMode, ScaleMode, WindowOptions};
use std::fmt;
use std::time::{Duration, Instant};

const NAME: &str = "Stairs to Heaven";
const BUTTONS: [(minifb::MouseButton, MouseButton); 2] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Right, MouseButton::Right),
];
/// On X11 minifb doesn't repaint a window that was covered, so a still frame is shown again.
const REPAINT: Duration = Duration::from_millis(500);

/// A window that is being placed or restored moves under the pointer, so movement is ignored this long.
const SETTLING: Duration = Duration::from_millis(250);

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
                 On Linux, check DISPLAY, and that libX11 and libXcursor are installed.\n\
                 These commands need no display: verify, render, solve, scores, skin new, \
                 skin check, and skin preview with -o."
            ),
            Self::Presenting(cause) => write!(f, "the window can't show the game: {cause}"),
        }
    }
}

/// minifb's window, with its input turned into [`InputEvent`]s.
pub struct Window {
    window: minifb::Window,
    keyboard: Keyboard,
    title: &'static str,
    had_focus: bool,
    pointer: Option<(f32, f32)>,
    /// When it was opened, or last came back into focus. None while it is away.
    shown: Option<Instant>,
    buttons_down: [bool; BUTTONS.len()],
    presented: Option<Instant>,
}

impl Window {
    pub fn open(size: Size, skin: &Skin) -> Result<Self, WindowError> {
        // macOS tells a new size only when the resize ends. Elsewhere, stretching only costs time.
        let scale_mode = if cfg!(target_os = "macos") {
            ScaleMode::AspectRatioStretch
        } else {
            ScaleMode::UpperLeft
        };
        let options = WindowOptions { resize: true, scale_mode, ..WindowOptions::default() };
        let mut window =
            minifb::Window::new(NAME, size.width as usize, size.height as usize, options)
                .map_err(WindowError::Opening)?;
        let keyboard = Keyboard::new();
        window.set_input_callback(Box::new(keyboard.clone()));
        // Its own limiter drifts, and sleeps while input goes stale.
        window.set_target_fps(0);
        set_icon(&mut window, skin);
        Ok(Self {
            window,
            keyboard,
            title: "",
            had_focus: false,
            pointer: None,
            shown: Some(Instant::now()),
            buttons_down: Default::default(),
            presented: None,
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn size(&self) -> Size {
        let (width, height) = self.window.get_size();
        Size::new(width as u32, height as u32)
    }

    pub fn set_title(&mut self, screen: &'static str) {
        if std::mem::replace(&mut self.title, screen) != screen {
            let dash = if screen.is_empty() { "" } else { " - " };
            self.window.set_title(&format!("{NAME}{dash}{screen}"));
        }
    }

    /// Reports all that has happened since the last call.
    pub fn poll(&mut self, mut report: impl FnMut(InputEvent)) {
        // Presenting polls too, and what it saw of the mouse and the focus would be overwritten.
        self.report_changes(&mut report);
        self.window.update();
        self.report_changes(&mut report);
    }

    fn report_changes(&mut self, report: &mut impl FnMut(InputEvent)) {
        self.keyboard.drain(&mut *report);

        // The first position isn't a movement, and on Wayland it is wrong.
        let pointer = self.window.get_mouse_pos(MouseMode::Pass);
        let has_moved = std::mem::replace(&mut self.pointer, pointer) != pointer
            && self.shown.is_some_and(|time| time.elapsed() > SETTLING);
        let at = pointer.map(|(x, y)| Point::new(x, y));
        if let Some(at) = at.filter(|_| has_moved) {
            report(InputEvent::PointerMoved(at));
        }
        for ((raw, button), was_down) in BUTTONS.into_iter().zip(&mut self.buttons_down) {
            match (std::mem::replace(was_down, self.window.get_mouse_down(raw)), *was_down) {
                (false, true) => {
                    at.into_iter().for_each(|at| report(InputEvent::PointerMoved(at)));
                    report(InputEvent::Down(Control::Mouse(button)));
                }
                (true, false) => report(InputEvent::Up(Control::Mouse(button))),
                _ => {}
            }
        }

        // On macOS `is_active` is inverted, and doesn't change when the focus goes.
        let has_focus = cfg!(target_os = "macos") || self.window.is_active();
        if std::mem::replace(&mut self.had_focus, has_focus) != has_focus {
            report(if has_focus { InputEvent::FocusGained } else { InputEvent::FocusLost });
            (self.shown, self.presented) = (has_focus.then(Instant::now), None);
        }
    }

    /// Windows keeps the canvas's address, so a canvas that has moved must be presented before
    /// the next poll. It moves only in a frame that is drawn.
    pub fn present(&mut self, canvas: &Canvas, frame: Redraw) -> Result<(), WindowError> {
        let is_fresh = self.presented.is_some_and(|time| time.elapsed() < REPAINT);
        if self.size().is_empty() || (frame == Redraw::Unchanged && is_fresh) {
            return Ok(());
        }
        self.presented = Some(Instant::now());
        let (width, height) = (canvas.width() as usize, canvas.height() as usize);
        self.window
            .update_with_buffer(canvas.pixels(), width, height)
            .map_err(WindowError::Presenting)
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
