use super::desktop::Desktop;
use super::native;
use super::pacing::Pacer;
use super::window::{Window, WindowError};
use crate::app::App;
use crate::input::InputEvent;
use crate::view::Size;
use std::thread;
use std::time::Instant;

/// Runs `app` in a window until either is closed. `size` is asked once the app knows its screen.
/// `after_frame` is called after each frame, and last of all.
pub fn run(
    mut app: App,
    size: impl FnOnce(&App) -> Size,
    mut after_frame: impl FnMut(&mut App),
) -> Result<(), WindowError> {
    let outcome = show(&mut app, size, &mut after_frame);
    app.close();
    after_frame(&mut app);
    outcome
}

fn show(
    app: &mut App,
    size: impl FnOnce(&App) -> Size,
    mut after_frame: impl FnMut(&mut App),
) -> Result<(), WindowError> {
    let mut desktop = Desktop::new(native::survey()?, app.window_centre());
    desktop.monitor.into_iter().for_each(|monitor| app.set_screen(monitor.size()));
    let mut window = Window::open(size(app), &mut desktop, app)?;
    #[cfg(feature = "sound")]
    let speaker = super::speaker::Speaker::start();
    #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
    let mut gamepads = super::gamepads::Gamepads::open();
    let (start, mut pacer) = (Instant::now(), Pacer::new());
    while window.is_open() && app.is_open() {
        let seen_at = pacer.begin_frame(start.elapsed());
        window.poll(app, &mut desktop);
        #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
        gamepads.poll(|event| app.receive(event));
        let size = window.size();
        if let Some(memory) = window.frame_memory(app.canvas(), size) {
            app.draw_into(memory);
        }
        let frame = app.frame(seen_at, size);
        window.set_title(app.title());
        window.present(app.canvas(), frame)?;

        for _cue in app.take_cues() {
            #[cfg(feature = "sound")]
            speaker.send(_cue);
        }
        after_frame(app);
        window.follow(app, &mut desktop);
        if let Some(size) =
            app.take_wanted_size().filter(|&size| !window.resize(size, &mut desktop, app))
        {
            // The old window goes first, or the new would be put beside it.
            drop(window);
            app.receive(InputEvent::FocusLost);
            window = Window::open(size, &mut desktop, app)?;
        }

        let period = desktop.monitor.and_then(|monitor| monitor.period);
        pacer.set_rate(app.frame_rate(), period);
        if let Some(age) = period.and_then(|period| window.since_refresh(period)) {
            pacer.synchronise(start.elapsed(), age);
        }
        // Sleeping before the next poll keeps input fresh.
        thread::sleep(pacer.next_start(frame).saturating_sub(start.elapsed()));
    }
    Ok(())
}
