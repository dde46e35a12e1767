//! Keeping runs, continuing them and deleting them, through the screens.

use crate::driver::*;
use crate::memory::Memory;
use crate::scratch::{Scratch, replay};
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::input::Key;
use stairs_to_heaven::sim::{Mode, Scene};
use stairs_to_heaven::store::Store;

#[test]
fn a_climb_killed_inside_a_gate_goes_on_from_there_in_the_same_replay() {
    let (climb, mut gate_at) = (replay("stored/ascent"), None);
    climb.run(|world| {
        gate_at = gate_at.or((world.status().scene != Scene::Climb).then_some(world.ticks()))
    });
    let killed_at = (gate_at.unwrap() + 400) as usize;
    let inputs: Vec<_> = climb.inputs().take(killed_at + 2000).collect();

    let mut game = Driver::in_home(tower(Mode::Ascent, climb.setup.seed), Scratch::new());
    game.play(&inputs[..killed_at]);
    let mut game = game.kill_and_reopen(FirstScreen::Title);
    assert_eq!(game.choose("Continue").wait(50).app.title(), "Paused");
    // The last few ticks were still waiting to be written.
    let kept = Store::new(game.home().path("data")).scores().0.all()[0].outcome.ticks as usize;
    assert!((killed_at - 5..=killed_at).contains(&kept), "{kept} of {killed_at}");
    game.choose("Resume").count_down().play(&inputs[kept..]);
    assert!(game.kept_replay().inputs().take(inputs.len()).eq(inputs));
}

#[test]
fn starting_another_run_does_not_lose_the_unfinished_one() {
    let mut game = Driver::in_home(tower(Mode::Classic, 11), Scratch::new());
    game.hold(LEFT, 40);
    let mut game = game.reopen(tower(Mode::Classic, 17));
    game.lose().press(&[ESCAPE]).choose("Continue");
    assert_eq!(game.app.title(), "Paused");
    let runs = game.choose("Resume").count_down().hold(LEFT, 10).kept_runs();
    let kept: Vec<_> = runs.iter().map(|run| (run.outcome.seed, run.outcome.over)).collect();
    assert_eq!(kept, [(17, true), (11, false)]);
    assert!(runs[1].outcome.ticks >= 50);
}

#[test]
fn a_run_that_was_lost_or_ended_in_heaven_is_not_offered() {
    let mut in_heaven = crate::golden::in_heaven();
    assert!(!in_heaven.press(&[ENTER]).kept_runs()[0].can_be_continued());
    assert!(crate::golden::in_heaven().kept_runs()[0].can_be_continued());
    assert!(!Driver::new(tower(Mode::Classic, 17)).lose().kept_runs()[0].can_be_continued());
}

#[test]
fn a_run_is_kept_only_if_the_player_did_something() {
    assert_eq!(Driver::in_home(tower(Mode::Classic, 1), Scratch::new()).wait(100).kept_runs(), []);
    assert_eq!(
        Driver::in_home(tower(Mode::Classic, 1), Scratch::new()).hold(LEFT, 1).kept_runs().len(),
        1
    );
}

#[test]
fn deleting_a_run_takes_a_second_choice() {
    let mut game = Driver::in_home(tower(Mode::Classic, 17), Scratch::new());
    let to_delete = "More > Scores > Run 1 > Delete";
    game.lose().press(&[ESCAPE]).choose(to_delete).press(&[ENTER]);
    assert_eq!(game.kept_runs().len(), 1);
    let mut game = game.reopen(FirstScreen::Title);
    assert_eq!(game.choose(to_delete).choose("Delete").app.title(), "Scores");
    assert_eq!(game.kept_runs(), []);
}

#[test]
fn play_does_not_wait_for_the_scores_and_the_ghost_catches_up() {
    let frame_after_loading_at = |tick| {
        let memory = Memory::with_runs([replay("classic/early-fall")]);
        memory.0.borrow_mut().is_loading = true;
        let mut game = Driver::in_memory(tower(Mode::Classic, 17), &memory);
        game.wait(tick);
        memory.0.borrow_mut().is_loading = tick == 30;
        game.wait(30 - tick).snapshot()
    };
    assert!(frame_after_loading_at(20) == frame_after_loading_at(0));
    assert!(frame_after_loading_at(20) != frame_after_loading_at(30), "there was no ghost");
}

#[test]
fn a_run_saved_before_the_scores_are_loaded_is_among_them() {
    let memory = Memory::default();
    memory.0.borrow_mut().is_loading = true;
    let mut game = Driver::in_memory(tower(Mode::Classic, 11), &memory);
    game.hold(LEFT, 20).press(&[Key::P.into()]).choose("Main menu");
    memory.0.borrow_mut().is_loading = false;
    assert_eq!(game.wait(1).press(&[ENTER]).app.title(), "Paused");
}
