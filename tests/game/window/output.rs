//! The window's size, its pixels and the sound.

use super::{Desktop, eventually};
use crate::scratch::project;
use stairs_to_heaven::snapshot::Snapshot;
use std::fs;

#[test]
#[ignore = "opens a window"]
fn the_first_window_suits_the_screen_and_full_screen_is_remembered() {
    const WINDOWED: &str = "603x880";
    const FULL: &str = "1400x1100";
    let mut desktop = Desktop::new();
    desktop.start("", "");
    desktop.expect_size(WINDOWED);
    desktop.press("Return", "Tutorial");
    desktop.press("Return", "Ascent");
    for (keys, size) in [("F11", FULL), ("alt+Return", WINDOWED), ("alt+Return", FULL)] {
        desktop.press(keys, "Ascent");
        desktop.expect_size(size);
    }
    desktop.expect("Ascent");
    desktop.settle_and_close();

    for line in ["", "--fullscreen"] {
        desktop.start(line, "");
        desktop.expect_size(FULL);
        desktop.press("Up Return Down Down Return", "Options");
        desktop.expect_size(WINDOWED);
        desktop.settle_and_close();
    }
    assert_eq!(desktop.settings(), Default::default());
}

#[test]
#[ignore = "opens a window"]
fn the_screen_shows_the_same_pixels_with_and_without_shared_memory() {
    const SCREEN: &str = "-nocursor -screen 0 1403x901x24";
    let frames = [(SCREEN, true), (&format!("{SCREEN} -extension MIT-SHM"), false)].map(
        |(server, shares)| {
            let mut desktop = Desktop::with_server(server);
            desktop
                .home
                .write("run.replay", fs::read(project("tests/data/stored/maze.replay")).unwrap());
            desktop.start("watch run.replay --fullscreen", "Replay");
            desktop.expect_size("1403x901");
            desktop.xdotool("key space Home Right");
            let mut shown = eventually("a still picture", || {
                let before = desktop.pixels();
                desktop.xdotool("sleep 1.5");
                (desktop.pixels() == before).then(|| before[..1403 * 901].to_vec())
            });
            let maps = fs::read_to_string(format!("/proc/{}/maps", desktop.game_id())).unwrap();
            assert_eq!(maps.contains("/SYSV"), shares);

            shown.reverse();
            desktop.xdotool("key F2");
            let drawn = eventually("the screenshot", || {
                let file = fs::read_dir(desktop.home.path("data/screenshots")).ok()?.next()?;
                Snapshot::load(&file.ok()?.path()).ok()
            });
            assert!(Snapshot::from_pixels(1403, 901, &shown).unwrap() == drawn, "on {server}");
            shown
        },
    );
    assert!(frames[0] == frames[1]);
}

#[test]
#[cfg(feature = "sound")]
#[ignore = "opens a window"]
fn sound_comes_whenever_there_is_a_device_and_nothing_is_printed() {
    use std::io::{BufReader, Read};
    let mut desktop = Desktop::new();
    // The device is a pipe. It is missing at first, and fails whenever its reader goes.
    desktop.home.write(
        "alsa.conf",
        "pcm.default { type file; slave.pcm { type null }; file \"card/pipe\" }",
    );
    desktop.start("", "");
    desktop.xdotool("sleep 0.5");
    desktop.run("sh", &["-c", "mkdir new && mkfifo new/pipe && mv new card"]);
    let pipe = desktop.home.path("card/pipe");
    let listener = std::thread::spawn(move || {
        for _ in 0..3 {
            // A pipe takes samples faster than a speaker would, so much silence may come first.
            let mut bytes = BufReader::new(fs::File::open(&pipe).unwrap()).bytes();
            assert!(bytes.any(|byte| byte.unwrap() != 0));
            drop(bytes);
            std::thread::sleep(std::time::Duration::from_millis(500));
        }
    });
    eventually("sound, three times", || listener.is_finished().then_some(()));
    listener.join().unwrap();
    assert_eq!(fs::read_to_string(desktop.home.path("stderr")).unwrap(), "");
}
