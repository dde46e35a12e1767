//! `.keys` scripts, through the real binary.

use crate::driver::{Driver, LEFT, RIGHT, SPACE};
use crate::golden::progress::start;
use crate::scratch::Scratch;
use stairs_to_heaven::sim::{Button, Input, Mode, Rules, Setup};
use stairs_to_heaven::snapshot::Snapshot;

fn frame(script: &str, flags: &str) -> Snapshot {
    let home = Scratch::new();
    home.write("s.keys", script);
    home.stairs(&format!("render s.keys -o s.png {flags}")).succeeded();
    Snapshot::load(&home.path("s.png")).unwrap()
}

#[test]
fn a_script_chooses_its_rules_and_holds_keys_as_a_player_does() {
    let mut game = Driver::new(start(Setup::with_rules(Rules::new(Mode::Ascent, 2).unwrap(), 5)));
    game.hold(LEFT, 30).play(&[Input::from(Button::Right).with(Button::Fire); 9]);
    let held = game.wait(3).snapshot();
    assert!(frame("open ascent rules 2 seed 5\nhold left 30 hold Right+fire 9 wait 3", "") == held);
    let pressed = "open ascent seed 5 rules 2\npress left 29 release left 2 right space";
    let mut game = Driver::new(start(Setup::with_rules(Rules::new(Mode::Ascent, 2).unwrap(), 5)));
    game.hold(LEFT, 30).wait(3).press(&[RIGHT]).wait(1).press(&[SPACE]).wait(1);
    assert!(frame(&pressed.replace(" 2 right", " wait 2 right"), "") == game.snapshot());
}

#[test]
fn a_label_and_a_click_reach_the_same_item_at_any_scale() {
    for flags in ["", "--scale 0.5"] {
        let chosen = frame("choose Options", flags);
        assert!(frame("click 160, 482\n9", flags) == chosen);
        assert!(frame("move 160 482 enter 8", flags) != frame("10", flags));
        assert!(frame("open More > Back", flags) == frame("choose more\nchoose \"BACK\"", flags));
    }
    let home = Scratch::new();
    home.write("s.keys", "open options\nfocus Nothing");
    home.stairs("render s.keys").failed(1, &["line 2", "`Nothing`", "Frame rate"]);
}

#[test]
fn ambiguous_words_are_refused_until_a_golden_from_0_2_has_settled_them() {
    for (old, advice, meaning) in [
        ("open ascent 2\n", "`rules 2`", "open ascent wait 2"),
        ("open maze 17\n", "`seed 17`", "open maze wait 17"),
        ("open classic\n30 left\n", "hold left 30", "open classic wait 30 left"),
    ] {
        let home = Scratch::new();
        home.write("t/s.keys", old);
        home.stairs("render t/s.keys").failed(1, &[advice]);
        assert!(home.stairs("test t --update").failed(1, &[]).out.contains(advice));

        home.write("t/s.keys", meaning);
        home.stairs("test t --update").succeeded();
        home.write("t/s.keys", old);
        assert!(home.stairs("test t").succeeded().ends_with("1 passed, 0 failed\n"));
        home.write("t/s.keys", format!("{old}9 right"));
        assert!(
            home.stairs("test t --update --tick last").failed(1, &[]).out.contains("hold right 9")
        );
    }
    assert!(frame("open options\n9 down", "") == frame("open options wait 9 down", ""));
}

#[test]
fn input_past_the_last_golden_is_named_and_a_series_covers_it() {
    let home = Scratch::new();
    home.write("t/s.keys", "open options\n10\n");
    home.stairs("test t --update").succeeded();
    home.write("t/s.keys", "open options\n10\ndown down\n");
    assert!(home.stairs("test t").succeeded().contains("to tick 12, past the last golden at 10"));
    home.stairs("test t --update --every 5").succeeded();
    assert_eq!(home.stairs("test t").succeeded(), "3 passed, 0 failed\n");
}
