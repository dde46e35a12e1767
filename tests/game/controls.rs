//! Pausing, resuming and rebinding, by keys, mouse and gamepad.

use crate::driver::*;
use crate::scratch::Scratch;
use stairs_to_heaven::app::{Cursor, FirstScreen, RunRequest, WindowMode};
use stairs_to_heaven::gfx::Point;
use stairs_to_heaven::input::{Control, InputEvent, Key, PadButton, PadId, StickAxis};
use stairs_to_heaven::sim::{Button, Input, Mode, Rules, Setup};
use stairs_to_heaven::view::Size;

const PAD: PadId = PadId(2);

fn pad(button: PadButton) -> Control {
    Control::Pad(PAD, button)
}

#[test]
fn resuming_counts_down_and_the_angel_is_not_dragged_to_the_button() {
    let mut game = Driver::new(tower(Mode::Classic, 11));
    game.click(100.0, 300.0).wait(5).press(&[ESCAPE]).click(230.0, 198.0);
    assert_eq!(game.wait(50).app.title(), "Get ready");
    let replay = game.count_down().wait(10).kept_replay();
    assert!(replay.inputs().skip(5).eq([Input::IDLE; 10]));
}

#[test]
fn the_countdown_can_be_paused_and_a_key_held_through_it_steers() {
    let mut game = Driver::new(tower(Mode::Classic, 11));
    game.press(&[ESCAPE, ENTER]).wait(30).app.receive(InputEvent::FocusLost);
    assert_eq!(game.wait(100).app.title(), "Paused");
    game.press(&[ENTER]).app.receive(InputEvent::Down(LEFT));
    assert!(game.count_down().wait(3).kept_replay().inputs().eq([Button::Left.into(); 3]));
}

#[test]
fn tapping_on_after_death_leaves_the_score_card_up() {
    for control in [SPACE, CLICK, RIGHT_CLICK, pad(PadButton::A), pad(PadButton::B)] {
        let mut game = Driver::new(tower(Mode::Classic, 17));
        game.lose().click(160.0, 405.0);
        for _ in 0..8 {
            assert_eq!(game.wait(15).press(&[control]).app.title(), "Game over", "{control:?}");
        }
        assert_ne!(game.wait(30).press(&[control]).app.title(), "Game over", "{control:?}");
    }
}

#[test]
fn escape_on_the_title_screen_only_offers_to_quit() {
    let mut game = Driver::new(FirstScreen::Title);
    assert!(game.press(&[ESCAPE; 3]).app.is_open());
    assert!(!game.press(&[ENTER]).app.is_open());
}

#[test]
fn a_pad_works_the_menus_and_plays_and_pulling_it_out_pauses() {
    let mut game = Driver::new(FirstScreen::Title);
    for tilt in [0.6, 0.9, 0.0] {
        game.app.receive(InputEvent::StickMoved(PAD, StickAxis::Y, tilt));
    }
    assert_eq!(game.press(&[PadButton::Down, PadButton::A].map(pad)).app.title(), "More");
    let to_classic = [PadButton::Down, PadButton::Down, PadButton::Right, PadButton::A];
    assert_eq!(game.press(&to_classic.map(pad)).app.title(), "Classic");
    assert_eq!(game.press(&[pad(PadButton::Start)]).app.title(), "Paused");
    game.press(&[pad(PadButton::Start)]).count_down();
    game.app.receive(InputEvent::StickMoved(PAD, StickAxis::X, -1.0));
    game.wait(2).app.receive(InputEvent::PadRemoved(PAD));
    assert_eq!(game.app.title(), "Paused");
    let replay = game.choose("Resume").count_down().wait(1).kept_replay();
    assert!(replay.inputs().map(Input::sideways).eq([-1, -1, 0]));
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut game = Driver::new(FirstScreen::Title);
    game.app.receive(InputEvent::FocusLost);
    assert_eq!(game.press(&[pad(PadButton::A)]).app.title(), "");
}

/// What each control does in a new run, a tick each.
fn inputs_of(game: Driver, controls: &[Control]) -> (Driver, Vec<Input>) {
    let mut game = game.reopen(tower(Mode::Ascent, 1));
    controls.iter().for_each(|&control| _ = game.hold(control, 1));
    let run = game.kept_runs().into_iter().max_by_key(|run| run.path.clone()).unwrap();
    let inputs = game.replay_of(&run).inputs().collect();
    (game, inputs)
}

#[test]
fn rebound_keys_and_buttons_are_remembered_and_the_defaults_come_back() {
    let (mute, bumper) = (Control::Key(Key::M), pad(PadButton::LB));
    let [tab, delete] = [Key::Tab, Key::Delete].map(Control::Key);
    let mut game = Driver::in_home(FirstScreen::Title, Scratch::new());
    // Shoot gets Tab, after tries that are cancelled. The pad's Left gets a bumper, and loses its Right.
    game.choose("Options > Controls > Shoot 1").press(&[ESCAPE, ENTER, bumper, ENTER, mute]);
    game.press(&[ENTER, tab]).focus("Page").press(&[LEFT, LEFT]).choose("Left 1").press(&[bumper]);
    assert_eq!(game.choose("Right 1").press(&[delete]).app.title(), "Controls");

    let controls = [tab, SPACE, bumper, pad(PadButton::Right)];
    let (game, inputs) = inputs_of(game, &controls);
    assert_eq!(inputs, [Button::Fire.into(), Input::IDLE, Button::Left.into(), Input::IDLE]);

    let mut game = game.reopen(FirstScreen::Title);
    game.choose("Options > Controls > Defaults");
    assert_eq!(inputs_of(game, &controls).1[..2], [Input::IDLE, Button::Fire.into()]);
}

#[test]
fn full_screen_is_remembered_and_its_size_is_not() {
    let mut game = Driver::new(tower(Mode::Classic, 11));
    game.app.receive(InputEvent::Down(Key::LeftAlt.into()));
    game.press(&[ENTER]).size = Size::new(1920, 1080);
    game.wait(50);
    let mut game = game.reopen(FirstScreen::Title);
    game.app.set_screen(Size::new(3840, 2160));
    assert_eq!(game.app.window_mode(), WindowMode::FullScreen);
    assert_eq!(game.app.first_size(None), Size::new(1184, 1728));
    assert_eq!(game.press(&[Key::F11.into()]).app.window_mode(), WindowMode::Windowed);
}

#[test]
fn a_mode_from_the_system_is_remembered_and_one_from_a_flag_is_not() {
    use WindowMode::{FullScreen, Maximised, Windowed};
    let mut game = Driver::new(FirstScreen::Title);
    game.app.open_as(FullScreen);
    game.app.window_mode_changed(FullScreen);
    let mut game = game.reopen(FirstScreen::Title);
    assert_eq!(game.app.window_mode(), Windowed);

    // The new size comes before the word that the window is maximised.
    game.size = Size::new(1920, 1050);
    game.wait(1).app.window_mode_changed(Maximised);
    game.wait(50).press(&[Key::F11.into()]);
    let mut game = game.reopen(FirstScreen::Title);
    assert_eq!(game.app.first_size(None), Size::new(480, 700));
    assert_eq!(game.app.window_mode(), FullScreen);
    assert_eq!(game.choose("Options > Full screen").app.window_mode(), Maximised);
    assert_eq!(game.choose("Window").app.window_mode(), Windowed);
}

#[test]
fn the_pointer_is_confined_while_it_steers_and_hidden_while_keys_do() {
    let mut game = Driver::new(tower(Mode::Classic, 11));
    assert_eq!(game.hold(LEFT, 2).app.cursor(), Cursor::Hidden);
    game.app.receive(InputEvent::PointerMoved(Point::new(100.0, 300.0)));
    assert_eq!(game.wait(1).app.cursor(), Cursor::Free);
    assert_eq!(game.click(100.0, 300.0).press(&[SPACE]).wait(1).app.cursor(), Cursor::Confined);
    assert!(game.app.is_moving());
    assert_eq!(game.press(&[ESCAPE]).app.cursor(), Cursor::Free);
    assert!(!game.app.is_moving());

    game.choose("Resume").count_down().click(100.0, 300.0).wait(1);
    game.app.receive(InputEvent::FocusLost);
    assert_eq!(game.app.cursor(), Cursor::Free);
}

#[test]
fn in_ascent_a_click_dives_and_a_right_click_flaps() {
    let setup = Setup::with_rules(Rules::newest(Mode::Ascent), 1);
    let mut game = Driver::new(FirstScreen::Play(RunRequest::Seed(setup)));
    game.wait(12).click(160.0, 300.0).wait(30).press(&[RIGHT_CLICK]).wait(2);
    let replay = game.kept_replay();
    let ticks = |button| replay.inputs().filter(|input| input.holds(button)).count();
    assert_eq!([Button::Down, Button::Up, Button::Fire].map(ticks), [1, 1, 0]);
}
