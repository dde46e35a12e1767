//! Races, which need many keys at once and a wider window.

use super::{Desktop, eventually};
use stairs_to_heaven::sim::{Button, Input};

#[test]
#[ignore = "opens a window"]
fn two_people_hold_their_keys_at_once_and_the_window_goes_back_after() {
    let mut desktop = Desktop::new();
    desktop.start("play --players 2 --mode classic --seed 11", "Race");
    desktop.expect_size("1010x880");
    desktop.xdotool("keydown a keydown w keydown f keydown Left keydown Down keydown Return");
    desktop.xdotool("sleep 1.5 keyup a keyup w keyup f keyup Left keyup Down keyup Return");
    desktop.press("Escape", "Paused");
    desktop.press("Up Return", "");
    desktop.expect_size("603x880");
    desktop.close();

    let runs = desktop.runs();
    let [one, two] = [Button::Up, Button::Down].map(|own| {
        let held = Input::from(own).with(Button::Left).with(Button::Fire);
        let run = runs.iter().find(|run| run.inputs().any(|input| input == held)).unwrap();
        run.inputs().map(move |input| input == held)
    });
    assert!(one.zip(two).filter(|&both| both == (true, true)).count() > 20);
    assert_eq!(desktop.settings().window, None);
}

#[test]
#[ignore = "opens a window"]
fn four_seats_fill_a_full_screen() {
    const PLATES: [u32; 4] = [0xff8fa3, 0x6ec6ff, 0xfff06a, 0xe0701c];
    let mut desktop = Desktop::with_server("-screen 0 1920x1080x24");
    desktop.start("play --players 2 --rivals novice,expert --fullscreen", "Race");
    desktop.expect_size("1920x1080");
    for color in PLATES {
        eventually("a name plate", || (desktop.count(color) > 400 * 30).then_some(()));
    }
    desktop.close();
}
