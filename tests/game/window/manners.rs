//! How the game gets on with the rest of the desktop: its pointer, keys, screensaver and displays.

use super::{CLASSIC_SKY, Desktop, SAFE_RUN, eventually};
use stairs_to_heaven::input::{Control, Group, Key, Row};
use std::time::{Duration, Instant};

#[test]
#[ignore = "opens a window"]
fn the_pointer_stays_in_the_window_while_it_steers_and_is_free_in_the_pause() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    let [left, ..] = desktop.place();
    let pushed_left = || {
        let answer = desktop.xdotool("mousemove_relative -- -400 0 getmouselocation --shell");
        answer.lines().next().unwrap()["X=".len()..].parse::<i32>().unwrap()
    };
    eventually("the pointer to stop at the edge", || {
        desktop.point(150, 300);
        desktop.xdotool("sleep 0.1 mousemove_relative -- -50 0 sleep 0.2");
        (pushed_left() == left).then_some(())
    });
    desktop.xdotool("click 1 sleep 0.5");
    desktop.expect("Classic");
    desktop.press("Escape", "Paused");
    eventually("the pointer to leave", || (pushed_left() < left).then_some(()));

    // The desktop's own keys still work while it is confined.
    desktop.press("Return", "Classic");
    eventually("the pointer to stop again", || {
        desktop.point(150, 300);
        desktop.xdotool("sleep 0.1 click 1 sleep 0.2");
        (pushed_left() == left).then_some(())
    });
    desktop.xdotool("key alt+F4");
    desktop.expect_exit();
}

#[test]
#[ignore = "opens a window"]
fn the_pointer_is_hidden_while_keys_steer_and_comes_back_when_it_moves() {
    let mut desktop = Desktop::with_server("-screen 0 320x500x24");
    desktop.start(&format!("{SAFE_RUN} --fullscreen"), "Classic");
    // Xvfb draws the pointer into the screen, and nothing else in these rows is black.
    let is_shown = || desktop.pixels()[320 * 320..320 * 370].contains(&0);
    desktop.xdotool("sleep 0.5 mousemove 200 150");
    eventually("the pointer", || is_shown().then_some(()));
    // A move and a key that fall in one frame are read key first, so the key is repeated.
    eventually("it to go", || {
        desktop.xdotool("key Left sleep 0.1");
        (0..20).all(|_| !is_shown()).then_some(())
    });
    desktop.xdotool("mousemove_relative 2 0");
    eventually("it to come back", || is_shown().then_some(()));
}

#[test]
#[ignore = "opens a window"]
fn the_screensaver_waits_for_the_pause() {
    let mut desktop = Desktop::new();
    desktop.start(SAFE_RUN, "Classic");
    desktop.run("xset", &["s", "reset", "s", "noblank", "s", "3"]);
    desktop.xdotool("sleep 5");
    assert!(desktop.count(CLASSIC_SKY) > 0);
    desktop.press("Escape", "Paused");
    let has_colour = |pixel: &u32| ![0, 0xff_ffff].contains(pixel);
    eventually("the screensaver", || {
        (!desktop.pixels()[..1400 * 1100].iter().any(has_colour)).then_some(())
    });
}

#[test]
#[ignore = "opens a window"]
fn a_volume_key_does_not_pause_and_a_shortcut_does_not_mute() {
    let mut desktop = Desktop::new();
    desktop.configure_manager(
        r#"<keyboard><keybind key="XF86AudioRaiseVolume">
           <action name="Execute"><command>touch louder</command></action></keybind></keyboard>"#,
    );
    desktop.start(SAFE_RUN, "Classic");
    eventually("the volume to rise", || {
        desktop.xdotool("key XF86AudioRaiseVolume sleep 0.2");
        desktop.home.path("louder").exists().then_some(())
    });
    // The game reads keys in order, so it has seen the others by the time of the screenshot.
    desktop.xdotool("key super+m F2");
    eventually("the screenshot", || desktop.home.path("data/screenshots").exists().then_some(()));
    desktop.expect("Classic");
    assert!(!desktop.settings().muted);
    desktop.xdotool("key m");
    eventually("silence", || desktop.settings().muted.then_some(()));
}

#[test]
#[ignore = "opens a window"]
fn every_key_of_a_german_keyboard_is_bound_or_refused() {
    const DANGER: u32 = 0xf0506e;
    let mut desktop = Desktop::new();
    desktop.run("setxkbmap", &["de"]);
    desktop.start("", "");
    desktop.press("Up Return", "Options");
    desktop.press("Up Left Return Down", "Controls");
    assert_eq!(desktop.count(DANGER), 0);
    desktop.xdotool("key Return Scroll_Lock");
    eventually("the refusal", || (desktop.count(DANGER) > 0).then_some(()));
    // These are key codes. The last is for ö.
    desktop.xdotool("key 94 Down Return 66 66 Down Return 135 Down Return 47");
    let keys = [Key::IntlBackslash, Key::CapsLock, Key::Menu, Key::Semicolon];
    eventually("the bindings", || {
        let table = desktop.settings().bindings;
        let mut rows = Row::of(Group::Solo).zip(keys);
        rows.all(|(row, key)| table[row].contains(&Some(Control::Key(key)))).then_some(())
    });
}

#[test]
#[ignore = "opens a window"]
fn the_window_has_a_class_a_process_and_a_least_size() {
    let mut desktop = Desktop::new();
    desktop.start("", "");
    let properties = desktop.run("xprop", &["-id", &desktop.xdotool("getactivewindow")]);
    assert!(properties.contains(r#"WM_CLASS(STRING) = "stairs-to-heaven", "stairs-to-heaven""#));
    assert_eq!(desktop.xdotool("getactivewindow getwindowpid"), desktop.game_id().to_string());
    desktop.xdotool("getactivewindow windowsize %1 20 8");
    desktop.expect_size("160x250");
}

#[test]
#[ignore = "opens a window"]
fn a_screen_of_another_depth_is_refused_in_words() {
    for depth in [16, 30] {
        let desktop = Desktop::with_server(&format!("-screen 0 800x600x{depth}"));
        let answer = desktop.command("").output().unwrap();
        let message = String::from_utf8(answer.stderr).unwrap();
        assert_eq!(answer.status.code(), Some(1));
        assert!(message.contains(&format!("has {depth}-bit colour")), "{message}");
    }
}

/// A busy machine can only draw fewer frames, so this asks for no more than the display's.
#[test]
#[ignore = "opens a window"]
fn a_slow_display_gets_no_more_frames_than_it_shows() {
    let mut desktop = Desktop::with_server("-nocursor -fakescreenfps 25 -screen 0 320x500x24");
    for line in [
        "--newmode slow 4 320 320 320 320 500 500 500 500",
        "--addmode screen slow",
        "--output screen --mode slow",
    ] {
        desktop.run_line("xrandr", line);
    }
    desktop.start("", "");
    let (start, mut frames, mut last) = (Instant::now(), 0, Vec::new());
    while start.elapsed() < Duration::from_secs(2) {
        let pixels = desktop.pixels();
        frames += u32::from(std::mem::replace(&mut last, pixels) != last);
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!((2..70).contains(&frames), "{frames} frames in two seconds");
}
