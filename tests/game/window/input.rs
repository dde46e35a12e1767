//! Input that only a real window system can lose or invent.

use super::{Desktop, SAFE_RUN, eventually};
use stairs_to_heaven::sim::{Button, Input};
use stairs_to_heaven::store::Settings;

/// What the player did in the only run, without repeats or rests.
fn presses(desktop: &mut Desktop) -> Vec<Input> {
    desktop.close();
    let mut inputs: Vec<_> = desktop.runs()[0].inputs().collect();
    inputs.dedup();
    inputs.retain(|&input| input != Input::IDLE);
    inputs
}

#[test]
#[ignore = "opens a window"]
fn every_click_counts_however_short() {
    let mut desktop = Desktop::new();
    // Openbox itself loses some of the quickest clicks, unless it is told to leave the mouse alone.
    desktop.configure_manager("<mouse/>");
    desktop.home.write("data/settings.txt", "volume = 0\nmusic = 0\neffects = 0");
    desktop.start("--scale 1", "");
    desktop.press("Up Return", "Options");
    for (row, y) in [338, 368, 398].into_iter().enumerate() {
        desktop.point(270, y);
        desktop.xdotool("click --repeat 10 --delay 0 1");
        eventually("full volume", || {
            let Settings { volume, music, effects, .. } = desktop.settings();
            ([volume, music, effects][row].percent() == 100).then_some(())
        });
    }
}

#[test]
#[ignore = "opens a window"]
fn wasd_goes_by_place_in_any_layout() {
    for layout in ["ru", "gr", "fr", "us -variant dvorak"] {
        let mut desktop = Desktop::new();
        desktop.run("setxkbmap", &layout.split(' ').collect::<Vec<_>>());
        assert!(desktop.run("setxkbmap", &["-query"]).contains(&layout[..2]));
        desktop.start(SAFE_RUN, "Classic");
        // These are key codes.
        desktop.xdotool("key 25 sleep 0.3 key 38 sleep 0.3 key 39 sleep 0.3 key 40 sleep 0.3");
        let expected = [Button::Up, Button::Left, Button::Down, Button::Right].map(Input::from);
        assert_eq!(presses(&mut desktop), expected, "{layout}");
    }
}

#[test]
#[ignore = "opens a window"]
fn neither_a_moving_window_nor_a_nudged_mouse_steers() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    desktop
        .xdotool("getactivewindow windowmove %1 400 300 sleep 0.5 windowmove %1 650 300 sleep 0.5");
    desktop.xdotool("mousemove_relative 1 0 sleep 0.5 key space sleep 0.3");
    assert_eq!(presses(&mut desktop), [Button::Fire.into()]);
}

#[test]
#[ignore = "opens a window"]
fn no_key_sticks_when_the_focus_leaves_and_returns_during_a_stall() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool("keydown Left sleep 0.3");
    desktop.signal("-STOP");
    desktop.xdotool(&format!(
        "windowminimize --sync {window} sleep 0.3 keyup Left windowactivate --sync {window}"
    ));
    desktop.signal("-CONT");
    desktop.expect("Paused");
    desktop.press("Return", "Classic");
    desktop.xdotool("sleep 0.3");
    desktop.close();
    assert_eq!(desktop.runs()[0].inputs().last(), Some(Input::IDLE));
}
