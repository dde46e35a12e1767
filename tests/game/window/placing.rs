//! The window's place and mode, and what is remembered of them.

use super::{Desktop, eventually};
use stairs_to_heaven::store::{Settings, WindowSize};

const WINDOWED: &str = "603x880";
const FULL: &str = "1400x1100";

#[test]
#[ignore = "opens a window"]
fn full_screen_and_maximising_by_the_window_manager_are_read_as_such() {
    let mut desktop = Desktop::new();
    desktop.start("", "");
    desktop.run_line("wmctrl", "-r :ACTIVE: -b add,fullscreen");
    desktop.expect_settings(Settings { fullscreen: true, ..Settings::default() });
    desktop.xdotool("sleep 0.6 key F11");
    desktop.expect_size(WINDOWED);
    // The game looks at its window once a frame, so the changes come no faster than a person's.
    desktop.xdotool("sleep 0.6");

    let maximised = Settings { maximised: true, ..Settings::default() };
    desktop.run_line("wmctrl", "-r :ACTIVE: -b add,maximized_vert,maximized_horz");
    desktop.expect_settings(maximised.clone());
    desktop.settle_and_close();
    assert_eq!(desktop.settings(), maximised);

    desktop.start("", "");
    eventually("a maximised window", || (desktop.place()[2] == 1400).then_some(()));
    desktop.xdotool("sleep 0.6");
    desktop.run_line("wmctrl", "-r :ACTIVE: -b remove,maximized_vert,maximized_horz");
    desktop.expect_size(WINDOWED);
    desktop.expect_settings(Settings::default());
}

#[test]
#[ignore = "opens a window"]
fn a_flag_is_for_one_launch() {
    let mut desktop = Desktop::new();
    for (fullscreen, flag, size) in [(false, "--fullscreen", FULL), (true, "--scale 2", "640x1000")]
    {
        desktop
            .home
            .write("data/settings.txt", format!("window = 480x700\nfullscreen = {fullscreen}"));
        desktop.start(flag, "");
        desktop.expect_size(size);
        desktop.settle_and_close();
        let window = Some(WindowSize::new(480, 700));
        assert_eq!(desktop.settings(), Settings { window, fullscreen, ..Settings::default() });
    }
}

#[test]
#[ignore = "opens a window"]
fn the_window_reopens_where_it_was_and_a_race_stays_on_that_monitor() {
    let mut desktop = Desktop::with_server("-screen 0 2600x1100x24");
    desktop.run_line("xrandr", "--setmonitor *main 1400/370x1100/290+0+0 screen");
    desktop.run_line("xrandr", "--setmonitor side 1200/320x1100/290+1400+0 none");
    desktop.start("", "");
    desktop.expect_place([399, 110, 603, 880]);
    desktop.xdotool("getactivewindow windowmove %1 1410 50");
    let moved = [1410, 50, 603, 880];
    desktop.expect_place(moved);
    eventually("the place to be saved", || desktop.settings().window_centre);
    desktop.settle_and_close();

    desktop.start("", "");
    desktop.expect_place(moved);
    desktop.settle_and_close();
    desktop.start("play --players 2 --mode classic --seed 11", "Race");
    eventually("a wide window on the side monitor", || {
        matches!(desktop.place(), [1400..1410, _, 1010, 880]).then_some(())
    });
    desktop.press("Escape", "Paused");
    desktop.press("Up Return", "");
    desktop.expect_place(moved);
    desktop.settle_and_close();

    desktop.run_line("xrandr", "--delmonitor side");
    desktop.start("", "");
    desktop.expect_place([399, 110, 603, 880]);
}
