//! The real binary in a real window. These need Xvfb and the X tools that `.ci/run` installs, and run with
//! `cargo test -- --ignored`. Each test starts a display of its own.

mod desktop;
mod input;
mod manners;
mod output;
mod placing;
mod racing;

use crate::scratch::project;
use desktop::{Desktop, eventually};
use stairs_to_heaven::sim::Button;
use stairs_to_heaven::store::WindowSize;
use std::fs;
use std::thread::sleep;
use std::time::Duration;

/// This tower has no platform in reach left of the middle, so an angel there bounces for ever.
const SAFE_RUN: &str = "play --mode classic --seed 11 --scale 1";
const CLASSIC_SKY: u32 = 0xd0e7f9;

#[test]
#[ignore = "opens a window"]
fn keys_start_steer_pause_and_quit() {
    let mut desktop = Desktop::new();
    desktop.start("", "");
    desktop.press("Return", "Tutorial");
    desktop.press("Return", "Ascent");
    for key in ["Left", "d", "KP_4", "space"] {
        desktop.xdotool(&format!("key {key} sleep 0.3"));
    }
    desktop.press("Escape", "Paused");
    desktop.press("Up KP_Enter", "");
    desktop.xdotool("key Escape Return");
    desktop.expect_exit();

    let mut inputs: Vec<_> = desktop.runs()[0].inputs().collect();
    inputs.dedup();
    inputs.retain(|&input| input != Default::default());
    assert_eq!(inputs, [Button::Left, Button::Right, Button::Left, Button::Fire].map(Into::into));
}

#[test]
#[ignore = "opens a window"]
fn the_mouse_steers_and_clicks_in_a_resized_window() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    desktop.xdotool("getactivewindow windowmove %1 0 0 windowsize --sync %1 1240 1000");
    eventually("a larger sky", || (desktop.count(CLASSIC_SKY) > 320 * 500).then_some(()));
    // The field is 640 wide, from x = 300.
    sleep(Duration::from_millis(500));
    desktop.point(300 + 2 * 34, 500);
    sleep(Duration::from_millis(1500));
    desktop.press("Escape", "Paused");
    desktop.point(620, 2 * 345);
    desktop.xdotool("mousedown 1 sleep 0.3 mouseup 1");
    desktop.expect("");
    desktop.close();

    assert_eq!(desktop.runs()[0].run(|_| {}).angel().centre.x.floor(), 34);
    assert_eq!(desktop.settings().window, Some(WindowSize::new(1240, 1000)));
}

#[test]
#[ignore = "opens a window"]
fn losing_focus_pauses_and_lets_go_of_a_held_key() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool(&format!("keydown Left sleep 0.7 windowminimize --sync {window} keyup Left"));
    desktop.xdotool(&format!("sleep 0.3 windowactivate --sync {window}"));
    desktop.expect("Paused");
    desktop.press("Return", "Classic");
    desktop.xdotool("sleep 0.5 key alt+F4");
    desktop.expect_exit();

    let inputs: Vec<_> = desktop.runs()[0].inputs().map(|input| input.sideways()).collect();
    assert!(inputs.contains(&-1) && inputs.last() == Some(&0), "{inputs:?}");
}

#[test]
#[ignore = "opens a window"]
fn a_lost_game_is_kept_through_a_kill_and_one_key_retries() {
    let mut desktop = Desktop::new();
    desktop.start("play --mode classic --seed 17", "Classic");
    let mut keys = ["Left", "Right"].into_iter().cycle();
    eventually("the game to be lost", || {
        let key = keys.next().unwrap();
        let title = desktop
            .xdotool(&format!("keydown {key} sleep 0.9 keyup {key} getactivewindow getwindowname"));
        title.ends_with("Game over").then_some(())
    });
    desktop.press("r", "Classic");
    eventually("the run to be saved", || desktop.runs()[0].has_result().then_some(()));
    desktop.game = None;
    assert!(desktop.runs()[0].run(|_| {}).is_over());
}

#[test]
#[ignore = "opens a window"]
fn a_run_stopped_by_any_signal_is_continued_in_the_same_replay() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    for (signal, ticks) in ["-KILL", "-TERM", "-INT"].into_iter().zip([30, 60, 90]) {
        desktop.xdotool("keydown Left");
        eventually("the run to reach the disk", || {
            desktop.runs().first().filter(|run| run.ticks() >= ticks).map(drop)
        });
        desktop.signal(signal);
        desktop.game = None;
        desktop.xdotool("keyup Left");

        let before = desktop.runs().remove(0);
        desktop.start("play --continue", "Paused");
        assert!(desktop.runs()[0].inputs().eq(before.inputs()));
        desktop.press("Return", "Classic");
    }
    assert_eq!(desktop.runs().len(), 1);
}

#[test]
#[ignore = "opens a window"]
fn clicking_the_window_to_bring_it_back_does_not_start_over() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool(&format!("key Left windowmove {window} 900 100"));
    let _first = desktop.game.take();
    desktop.start("", "");
    desktop.xdotool(&format!(
        "mousemove --window {window} 160 240 mousedown 1 sleep 0.2 mouseup 1 sleep 0.5"
    ));
    desktop.expect("Paused");
}

#[test]
#[ignore = "opens a window"]
fn a_saved_picture_shows_in_the_running_game() {
    const LIME: u32 = 0x12ff34;
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.home.path("skin")).unwrap();
    desktop.start(&format!("{SAFE_RUN} --skin skin"), "Classic");
    assert_eq!(desktop.count(LIME), 0);
    let lime = image::RgbImage::from_pixel(70, 20, image::Rgb([0x12, 0xff, 0x34]));
    lime.save(desktop.home.path("skin/platform.png")).unwrap();
    eventually("lime platforms", || (desktop.count(LIME) >= 70 * 20).then_some(()));
}

#[test]
#[ignore = "opens a window"]
fn a_damaged_file_that_the_menu_entry_opens_gives_a_window() {
    let desktop = Desktop::new();
    desktop.home.write("run.replay", "stairs-replay 1\nmode");
    let mut game = desktop.command("run.replay").env("STAIRS_SHOW_ERRORS", "1").spawn().unwrap();
    desktop.expect("");
    desktop.xdotool("key Escape Return");
    assert_eq!(eventually("the end", || game.try_wait().unwrap()).code(), Some(1));
}

#[test]
#[ignore = "opens a window"]
fn watch_preview_and_a_new_window_size_open_and_close() {
    let mut desktop = Desktop::new();
    desktop.home.write("run.replay", fs::read(project("tests/data/stored/maze.replay")).unwrap());
    for (line, title) in [("watch run.replay", "Replay"), ("skin preview .", "Skin preview")] {
        desktop.start(line, title);
        desktop.xdotool("key Escape");
        desktop.expect_exit();
    }
    desktop.start("", "");
    desktop.press("Up Return Down Right", "Options");
    desktop.expect_size("640x1000");
    desktop.press("Escape", "");
}
