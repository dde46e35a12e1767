use super::window::{Window, WindowError};
use crate::app::{App, Redraw};
use crate::input::InputEvent;
use crate::view::Size;
use std::thread;
use std::time::{Duration, Instant};

/// Input is read this often while nothing moves.
const IDLE_PERIOD: Duration = Duration::from_micros(16_667);

/// Runs `app` in a window until either is closed. `after_frame` is called after each frame, and last of all.
pub fn run(
    mut app: App,
    size: Size,
    mut after_frame: impl FnMut(&mut App),
) -> Result<(), WindowError> {
    let outcome = show(&mut app, size, &mut after_frame);
    app.close();
    after_frame(&mut app);
    outcome
}

fn show(
    app: &mut App,
    size: Size,
    mut after_frame: impl FnMut(&mut App),
) -> Result<(), WindowError> {
    let mut window = Window::open(size, app.skin())?;
    #[cfg(feature = "sound")]
    let speaker = super::speaker::Speaker::start();
    #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
    let mut gamepads = super::gamepads::Gamepads::open();
    let start = Instant::now();
    let mut deadline = start;
    while window.is_open() && app.is_open() {
        window.poll(|event| app.receive(event));
        #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
        gamepads.poll(|event| app.receive(event));
        let size = window.size();
        if let Some(memory) = window.frame_memory(app.canvas(), size) {
            app.draw_into(memory);
        }
        let frame = app.frame(start.elapsed(), size);
        window.set_title(app.title());
        window.present(app.canvas(), frame)?;

        for _cue in app.take_cues() {
            #[cfg(feature = "sound")]
            speaker.send(_cue);
        }
        after_frame(app);
        window.set_fullscreen(app.is_fullscreen());
        if let Some(size) = app.take_wanted_size().filter(|&size| !window.resize(size)) {
            // The old window goes first, or the new would be put beside it.
            drop(window);
            app.receive(InputEvent::FocusLost);
            window = Window::open(size, app.skin())?;
        }

        // Sleeping before the next poll keeps input fresh, and deadlines keep the rate from drifting.
        let period = if frame == Redraw::Drawn { app.frame_period() } else { IDLE_PERIOD };
        let now = Instant::now();
        deadline = (deadline + period).max(now);
        thread::sleep(deadline - now);
    }
    Ok(())
}
