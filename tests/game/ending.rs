//! The guardian's practice, Heaven's ending, and the table of climbs beyond it.

use crate::driver::*;
use crate::golden::progress::{ascent, beyond};
use crate::golden::{at_the_ending, in_heaven};
use crate::scratch::Scratch;
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::input::{Control, InputEvent, PadButton, PadId};
use stairs_to_heaven::pilot::solve;
use stairs_to_heaven::replay::{Replay, Speed};
use stairs_to_heaven::sim::{Mode, Rules, Scene};
use stairs_to_heaven::store::Table;
use std::fs;

/// The pilot's way to Heaven under the newest rules.
pub fn solved(practice: Option<u32>) -> Replay {
    let mut replay = Replay::new(ascent(1));
    replay.setup.practice = practice;
    solve(&replay.setup, |_| {}).unwrap().into_iter().for_each(|input| replay.push(input));
    replay
}

fn scene(game: &mut Driver) -> Scene {
    game.wait(5).kept_replay().run(|_| {}).status().scene
}

#[test]
fn keys_mouse_and_pad_each_turn_the_pages_finish_and_climb_on() {
    let pad = |button| Control::Pad(PadId(0), button);
    for [turn, finish, climb_on] in
        [[DOWN, ENTER, SPACE], [PadButton::B, PadButton::Y, PadButton::X].map(pad)]
    {
        assert_eq!(in_heaven().press(&[turn, finish]).app.title(), "Game over");
        assert_eq!(scene(in_heaven().press(&[turn])), Scene::Heaven);
        assert_eq!(scene(in_heaven().press(&[turn, climb_on])), Scene::Climb);
    }
    assert_eq!(in_heaven().click(130.0, 484.0).app.title(), "Game over");
    assert_eq!(scene(in_heaven().click(250.0, 484.0)), Scene::Climb);
    assert_eq!(scene(in_heaven().click(160.0, 120.0).wait(5).hold(CLICK, 5)), Scene::Heaven);

    let mut turned = in_heaven();
    turned.app.receive(InputEvent::Down(DOWN));
    assert!(turned.wait(0).snapshot() != in_heaven().snapshot());
}

#[test]
fn the_guardian_is_offered_once_met_and_its_practice_is_stored() {
    assert_eq!(Driver::new(FirstScreen::Title).choose("More > The guardian").app.title(), "More");
    let mut game = Driver::in_memory(FirstScreen::Title, &beyond());
    let runs = game.choose("More > The guardian").hold(LEFT, 150).kept_runs();
    let practice = runs.iter().find(|run| run.setup.practice == Some(5)).unwrap();
    let replay: Replay = game.replay_of(practice).to_string().parse().unwrap();
    assert_eq!(replay.run(|_| {}).status().scene, Scene::Fight);
}

#[test]
fn beyond_is_ranked_by_height_and_leaves_out_a_run_that_ended_in_heaven() {
    let scores = beyond().scores();
    let table = scores.table(Table::Beyond(Rules::newest(Mode::Ascent), Speed::Full));
    assert!(table.iter().filter_map(|run| run.outcome.beyond()).eq([12_340, 4120, 1500]));
    assert_eq!(table.len(), 3);
}

#[test]
fn climbing_on_adds_height_but_no_points_and_a_false_height_is_left_out() {
    let won = solved(None);
    let points = won.run(|_| {}).status().points;
    let replay = at_the_ending(won).hold(SPACE, 2).lose().kept_replay();
    let outcome = replay.claimed_outcome().unwrap();
    assert_eq!(outcome.points, points);

    let mut game = Driver::in_home(tower(Mode::Classic, 1), Scratch::new());
    let own = game.hold(LEFT, 5).kept_replay().author;
    let (home, mut replay) = (game.home(), replay);
    replay.author = own;
    replay.write(&home.path("data/runs/beyond.replay")).unwrap();
    let metres = outcome.beyond().unwrap() / 10;
    let lines = || {
        let listing = home.stairs("scores").out;
        Vec::from_iter(listing.lines().filter(|line| line.starts_with("beyond")).map(String::from))
    };
    assert!(matches!(&lines()[..], [line] if line.contains(&format!(" {metres} metres"))));

    let height = format!("height={}", outcome.height);
    let forged = replay.to_string().replace(&height, "height=99999");
    fs::write(home.path("data/runs/beyond.replay"), forged).unwrap();
    assert_eq!(lines(), [""; 0]);
}
