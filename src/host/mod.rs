//! The only code that names minifb or an audio device.

mod keyboard;
#[cfg(feature = "sound")]
mod speaker;
mod window;

use crate::app::{App, Frame};
use crate::view::Size;
use std::thread;
use std::time::{Duration, Instant};
use window::Window;
pub use window::WindowError;

/// Input is read this often while nothing moves.
const IDLE_PERIOD: Duration = Duration::from_micros(16_667);

/// minifb crashes on X11 when `XMODIFIERS` names an input method that isn't running.
#[allow(unsafe_code)]
pub(crate) fn avoid_input_method_crash() {
    // SAFETY: the program calls this first, so no other thread is reading the environment.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
}

/// Runs `app` in a window until either is closed. `update` is called after each frame, and last of all.
pub fn run(mut app: App, size: Size, mut update: impl FnMut(&mut App)) -> Result<(), WindowError> {
    let outcome = show(&mut app, size, &mut update);
    app.close();
    update(&mut app);
    outcome
}

fn show(app: &mut App, size: Size, mut update: impl FnMut(&mut App)) -> Result<(), WindowError> {
    let mut window = Window::open(size, app.skin())?;
    #[cfg(feature = "sound")]
    let speaker = speaker::Speaker::start();
    let start = Instant::now();
    let mut deadline = start;
    while window.is_open() && app.is_open() {
        window.poll(|signal| app.receive(signal));
        let frame = app.frame(start.elapsed(), window.size());
        window.set_title(app.title());
        window.present(app.canvas(), frame)?;

        for _cue in app.take_cues() {
            #[cfg(feature = "sound")]
            speaker.send(_cue);
        }
        update(app);
        if let Some(size) = app.take_wanted_size() {
            // minifb can't resize a window. The old one goes first, or the new would be put beside it.
            drop(window);
            window = Window::open(size, app.skin())?;
        }

        // Sleeping before the next poll keeps input fresh, and deadlines keep the rate from drifting.
        let period = if frame == Frame::Drawn { app.frame_period() } else { IDLE_PERIOD };
        let now = Instant::now();
        deadline = (deadline + period).max(now);
        thread::sleep(deadline - now);
    }
    Ok(())
}
