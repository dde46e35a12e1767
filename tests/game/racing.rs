//! Races, from the lobby to the podium.

use crate::driver::*;
use crate::scratch::Scratch;
use stairs_to_heaven::app::{Course, FirstScreen, Lineup};
use stairs_to_heaven::input::{Control, InputEvent, Key, PadButton, PadId};
use stairs_to_heaven::pilot::Skill;
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::{Button, EventKind, Input, Mode, Rules, Scene, Status};
use stairs_to_heaven::sound::Cue;
use stairs_to_heaven::store::{Owner, Store};
use stairs_to_heaven::view::Size;

pub const A: Control = Control::Key(Key::A);
pub const F: Control = Control::Key(Key::F);
/// Nothing is in reach on the left of this Classic tower, so an angel there bounces for ever.
pub const SAFE_SEED: u64 = 11;

pub fn lineup(mode: Mode, seed: u64, people: u8, rivals: &[Skill]) -> Lineup {
    let mut lineup = Lineup::new(Course::new(Rules::newest(mode)));
    lineup.seed = Some(seed);
    lineup.with(people, rivals)
}

pub fn race_of(mode: Mode, seed: u64, people: u8, rivals: &[Skill]) -> FirstScreen {
    FirstScreen::Race(lineup(mode, seed, people, rivals))
}

impl Driver {
    /// Plays on until the screen has this title, and gives the ticks that that took.
    pub fn until(&mut self, title: &str) -> u32 {
        let reached = (0..30_000).find(|_| {
            self.tick();
            self.app.title() == title
        });
        reached.unwrap_or_else(|| panic!("{title:?} never came"))
    }

    /// Closes the game, and gives each kept run, checked against its result. The player's come first.
    fn runs(&mut self) -> Vec<(Owner, Replay)> {
        let runs = self.kept_runs();
        let mut runs: Vec<_> = runs.iter().map(|run| (run.owner, self.replay_of(run))).collect();
        runs.iter().for_each(|(_, replay)| replay.check(&replay.run(|_| {})).unwrap());
        runs.sort_by_key(|&(owner, _)| owner);
        runs
    }
}

fn has_left_the_first_sky(status: &Status) -> bool {
    status.sky > 1 || matches!(status.scene, Scene::Gate { .. })
}

fn holds_only(replay: &Replay, button: Button) -> bool {
    replay.inputs().all(|input| input == button.into() || input == Input::IDLE)
        && replay.inputs().any(|input| input == button.into())
}

#[test]
fn each_seat_steers_its_own_run_and_only_the_first_is_the_owner_s() {
    let mut game = Driver::in_home(race_of(Mode::Ascent, 1, 2, &[Skill::Regular]), Scratch::new());
    game.count_down().app.receive(InputEvent::Down(A));
    game.hold(RIGHT, 60);
    let runs = game.runs();
    let [(Owner::You, own), (Owner::Pilot, rival), (Owner::Other, guest)] = &runs[..] else {
        panic!("{runs:?}")
    };
    assert!(holds_only(own, Button::Left) && holds_only(guest, Button::Right));
    assert!([own, rival, guest].iter().all(|run| run.ticks() == 60 && run.setup == own.setup));
}

#[test]
fn a_guest_s_run_is_never_offered_to_the_owner() {
    let mut game = Driver::new(race_of(Mode::Ascent, 1, 2, &[]));
    game.count_down().hold(RIGHT, 60).press(&[ESCAPE]).choose("Main menu");
    assert_eq!(game.app.title(), "");
    // With a run to continue, this would open it paused.
    assert_eq!(game.press(&[ENTER]).app.title(), "Ascent");
}

#[test]
fn a_pause_or_a_lost_focus_stops_every_world_and_a_kill_keeps_every_person_s_run() {
    let mut game = Driver::in_home(race_of(Mode::Classic, SAFE_SEED, 2, &[]), Scratch::new());
    game.app.receive(InputEvent::FocusLost);
    assert_eq!(game.wait(500).app.title(), "Paused");
    game.app.receive(InputEvent::FocusGained);
    game.choose("Resume").count_down().hold(LEFT, 20).hold(A, 20).press(&[ESCAPE]).wait(500);
    game.choose("Resume").count_down().hold(A, 30);
    let runs = game.kill_and_reopen(FirstScreen::Title).runs();
    let ticks: Vec<_> = runs.iter().map(|(owner, run)| (*owner, run.ticks())).collect();
    assert_eq!(ticks, [(Owner::You, 70), (Owner::Other, 70)]);
}

#[test]
fn a_short_race_ends_at_the_first_gate_or_at_classic_s_line() {
    for mode in Course::MODES {
        let mut game = Driver::new(race_of(mode, 3, 0, &[Skill::Expert; 4]));
        game.until("Podium");
        let ends = game.runs().into_iter().map(|(_, run)| run.run(|_| {}).status());
        let finishers = ends.filter(|end| match end.scene {
            Scene::Classic => (10_000..10_100).contains(&end.height.floor()),
            _ => has_left_the_first_sky(end),
        });
        assert!(finishers.count() > 0, "{mode}");
    }
}

#[test]
fn the_longest_race_ends_in_heaven() {
    let mut lineup = lineup(Mode::Ascent, 3, 0, &[Skill::Expert; 4]);
    lineup.course.length = "4".parse().unwrap();
    let mut game = Driver::new(FirstScreen::Race(lineup));
    game.until("Podium");
    let mut ends = game.runs().into_iter().map(|(_, run)| run.run(|_| {}).status());
    assert!(ends.any(|end| end.scene == Scene::Heaven && end.is_score_final && end.points > 0));
}

#[test]
fn the_others_have_thirty_seconds_after_the_winner_and_the_run_is_then_finished() {
    let first = race_of(Mode::Ascent, 3, 1, &[Skill::Expert; 3]);
    let mut game = Driver::in_home(first, Scratch::new());
    game.count_down().press(&[F]).until("Podium");
    let runs = game.runs();
    let finishes = runs.iter().filter(|(_, run)| has_left_the_first_sky(&run.run(|_| {}).status()));
    let winner = finishes.map(|(_, run)| run.ticks()).min().unwrap();
    assert_eq!(runs[0].1.ticks(), winner + 1500);
    assert_eq!(Store::new(game.home().path("data")).scores().0.latest_unfinished(), None);
}

#[test]
fn skipping_gives_the_same_result_sooner() {
    let [watched, skipped] = [&[][..], &[F]].map(|keys| {
        let mut game = Driver::new(race_of(Mode::Ascent, 3, 0, &[Skill::Novice, Skill::Expert]));
        (game.count_down().press(keys).until("Podium"), game.runs())
    });
    assert!(watched.1 == skipped.1 && skipped.0 < watched.0 / 5);
}

#[test]
fn one_key_joins_and_the_first_to_join_is_the_owner() {
    let pad = |button| Control::Pad(PadId(3), button);
    let mut game = Driver::new(FirstScreen::Lobby);
    // The pad takes the first lane, and makes way for that lane's own keys.
    game.press(&[pad(PadButton::A), ENTER, F]);
    assert_eq!(game.app.title(), "New race");
    game.press(&[F]).count_down().hold(pad(PadButton::X), 5).hold(A, 5).hold(RIGHT, 5);
    let runs = game.runs();
    assert!(runs[0].0 == Owner::You && holds_only(&runs[0].1, Button::Fire));
    for button in [Button::Left, Button::Right] {
        assert!(runs.iter().any(|(owner, run)| *owner == Owner::Other && holds_only(run, button)));
    }
}

#[test]
fn a_race_that_nobody_has_joined_is_you_against_a_simulated_player() {
    let mut game = Driver::new(FirstScreen::Lobby);
    game.press(&[SPACE]).count_down().hold(RIGHT, 100);
    let runs = game.runs();
    let [(Owner::You, own), (Owner::Pilot, _)] = &runs[..] else { panic!("{runs:?}") };
    assert!(holds_only(own, Button::Right));
}

#[test]
fn enter_on_back_leaves_the_lobby_and_joins_nobody() {
    assert_eq!(Driver::new(FirstScreen::Lobby).choose("Back").app.title(), "");
}

#[test]
fn the_only_person_has_the_controls_of_playing_alone() {
    let pad = Control::Pad(PadId(2), PadButton::B);
    for (control, button) in [
        (SPACE, Button::Fire),
        (LEFT, Button::Left),
        (A, Button::Left),
        (pad, Button::Down),
        (RIGHT_CLICK, Button::Up),
    ] {
        let mut game = Driver::new(race_of(Mode::Ascent, 1, 1, &[Skill::Novice]));
        game.count_down().hold(control, 9);
        assert!(holds_only(&game.runs()[0].1, button), "{control:?}");
    }
}

#[test]
fn the_only_person_steers_to_where_the_pointer_is_in_their_own_world() {
    // Their world is the right-hand one, about 305 pixels wide.
    for (x, column) in [(720.0, 160), (625.0, 60), (815.0, 260)] {
        let mut game = Driver::new(FirstScreen::Lobby).sized(WIDE);
        game.press(&[SPACE]).count_down().wait(1).click(x, 300.0).wait(5);
        assert_eq!(game.click(857.0, 88.0).app.title(), "Paused");
        let pointer = game.runs()[0].1.inputs().last().unwrap().pointer().unwrap();
        assert!(pointer.abs_diff(column) <= 2, "{pointer} for {column}");
    }
}

#[test]
fn the_window_widens_for_a_race_within_the_screen_and_goes_back_after() {
    let memory = crate::memory::Memory::default();
    let mut game = Driver::in_memory(FirstScreen::Lobby, &memory);
    game.app.set_screen(Size::new(1920, 1080));
    let mut follow = |keys: &[Control]| {
        let wanted = game.press(keys).app.take_wanted_size();
        game.size = wanted.unwrap_or(game.size);
        game.wait(1).wait(30);
        wanted
    };
    let [h, zero] = [Key::H, Key::NumPad0].map(Control::Key);
    let wide = follow(&[F, ENTER, h, zero, SPACE]).unwrap();
    assert!((1800..1920).contains(&wide.width) && wide.height * 2 < wide.width, "{wide:?}");
    assert_eq!(follow(&[ESCAPE, Key::R.into()]), None);
    assert_eq!(memory.0.borrow().settings.window, None);
    assert_eq!(follow(&[ESCAPE, UP, ENTER]), Some(Size::new(592, 864)));
    assert_eq!(memory.0.borrow().settings.window, None);
}

#[test]
fn four_worlds_that_bounce_together_sound_as_one_and_rivals_are_silent() {
    let bounces = |people, rivals: &[Skill]| {
        let mut game = Driver::new(race_of(Mode::Ascent, 3, people, rivals));
        let cues = game.count_down().wait(300).app.take_cues();
        cues.filter(|cue| {
            matches!(cue, Cue::Effect(event)
                if matches!(event.kind, EventKind::Bounced(..) | EventKind::BouncedOffFloor))
        })
        .count()
    };
    let alone = bounces(1, &[Skill::Expert; 3]);
    assert!(alone > 2 && bounces(4, &[]) == alone);
}

#[test]
fn a_race_that_can_t_be_run_is_a_wrong_call() {
    for (line, cause) in [
        ("--players 1", "2 to 4"),
        ("--players 5", "2 to 4"),
        ("--players two", "number of people"),
        ("--players 3 --rivals novice,expert", "has 5"),
        ("--rivals novice,,expert", "the skills are"),
        ("--players 2 --mode maze", "ascent or classic"),
        ("--players 2 --continue", "not both"),
        ("--players 2 --ghost run.replay", "not both"),
        ("--players 2 --length 5", "1 to 4"),
    ] {
        let words: Vec<_> = ["play"].into_iter().chain(line.split(' ')).collect();
        let output = Scratch::new().command(&words).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(cause), "{line}: {error}");
    }
}
