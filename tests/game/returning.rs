//! Feats, outfits, practice, the daily tower, typed seeds and wide windows, through the screens.

use crate::driver::*;
use crate::golden::progress::*;
use crate::memory::Memory;
use crate::scratch::{Scratch, replay};
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::gfx::Point;
use stairs_to_heaven::input::{Control, InputEvent, Key};
use stairs_to_heaven::look::{Look, Outfit, TrailStyle};
use stairs_to_heaven::pilot::{Skill, simulate};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::{GateKind, Mode, Rules};
use stairs_to_heaven::store::{Feats, Store, Table};
use std::fs;

fn feats(memory: &Memory) -> Feats {
    Feats::of(memory.scores().all().iter())
}

fn last_run(memory: &Memory) -> Replay {
    memory.0.borrow().runs.last().unwrap().1.clone()
}

#[test]
fn the_tally_of_a_killed_and_continued_climb_is_that_of_playing_it_through() {
    let inputs = simulate(&ascent(3), Skill::Regular);
    let mut game = Driver::in_home(start(ascent(3)), Scratch::new());
    game.play(&inputs[..500]);
    let mut game = game.kill_and_reopen(FirstScreen::Title);
    game.choose("Continue > Resume").count_down().play(&inputs[500..700]).press(&[ESCAPE]);
    let mut game = game.reopen(FirstScreen::Title);
    game.choose("Continue > Resume").count_down().play(&inputs[700..1200]);
    let text = fs::read_to_string(&game.kept_runs()[0].path).unwrap();

    let mut bare: Replay = text.replace("#!tally", "#").parse().unwrap();
    bare.note_tally();
    assert!(text.contains("#!tally ticks=1200"), "{text}");
    assert_eq!(bare.to_string(), text);
}

#[test]
fn practice_starts_in_a_reached_sky_replays_rightly_and_counts_for_nothing() {
    let memory = regular();
    let (before, mut game) = (feats(&memory), Driver::in_memory(FirstScreen::Title, &memory));
    game.choose("More > Dawn");
    assert_eq!(game.app.title(), "More", "Dawn hasn't been reached");
    assert_eq!(game.choose("Night").app.title(), "Practice");
    game.lose();

    let run: Replay = last_run(&memory).to_string().parse().unwrap();
    let world = run.run(|_| {});
    assert_eq!((run.setup.practice, run.check(&world)), (Some(3), Ok(())));
    assert!(world.status().sky >= 3);
    assert_eq!(feats(&memory), before);
    assert_eq!(memory.scores().table(Table::Best(run.setup.rules, run.speed)).len(), 7);
    assert_eq!(game.press(&[ENTER]).app.title(), "Practice");
}

#[test]
fn a_daily_result_is_compared_with_no_other_tower() {
    // Other days' scores are higher, so only a first run of the day can get the confetti.
    let is_celebrated = |seed| {
        let mut game = Driver::in_memory(start(ascent(seed)), &regular());
        game.lose().wait(30).snapshot() != game.wait(10).snapshot()
    };
    assert!(is_celebrated(TODAY) && !is_celebrated(TODAY + 1));
}

#[test]
fn a_seed_is_typed_with_digits_the_numpad_or_buttons() {
    let play = |keys: &[Control], labels| {
        let mut game = Driver::new(FirstScreen::Title);
        game.choose("More > Type a seed > Play");
        assert_eq!(game.app.title(), "Seed", "there is nothing to play yet");
        game.press(keys).choose(labels).hold(LEFT, 3).kept_replay().setup
    };
    let typed = [Key::Key0, Key::Key4, Key::NumPad8, Key::Key7, Key::Backspace, Key::NumPad0];
    assert_eq!(play(&typed.map(Control::from), "Play"), ascent(480));
    assert_eq!(play(&[Key::Key9.into(); 30], "Play").seed, 9_999_999_999_999_999_999);
    let setup = play(&[], "8 > 8 > Mode > Mode > Mode > Play");
    assert_eq!((setup.rules, setup.seed), (Rules::first(Mode::Classic), 88));
}

#[test]
fn only_an_unlocked_outfit_is_worn_and_it_changes_no_run() {
    let memory = regular();
    let mut game = Driver::in_memory(FirstScreen::Title, &memory);
    game.choose("More > Feats and outfits > Outfits > Outfit > Outfit > Outfit > Trail");
    let chosen = Look { outfit: Outfit::Butterfly, trail: TrailStyle::Sparkles };
    assert_eq!(memory.0.borrow().settings.look, chosen);

    let play = |look| {
        let memory = regular();
        memory.0.borrow_mut().settings.look = look;
        let mut game = Driver::in_memory(start(ascent(1)), &memory);
        let frame = game.hold(LEFT, 30).snapshot();
        game.app.close();
        (frame, last_run(&memory))
    };
    let (plain, dressed) = (play(Look::default()), play(chosen));
    assert!(plain.0 != dressed.0 && plain.1.inputs().eq(dressed.1.inputs()));
    assert!(play(Look { outfit: Outfit::Sunburst, trail: TrailStyle::Rainbow }) == plain);
}

#[test]
fn a_wide_maze_gives_the_same_run() {
    let maze = replay("stored/maze");
    let play = |size| {
        let mut game = Driver::new(start(maze.setup.clone())).sized(size);
        game.play(&Vec::from_iter(maze.inputs())).wait(0).kept_replay()
    };
    assert_eq!(play(WIDE), play(NARROW));
}

#[test]
fn in_a_wide_maze_the_angel_follows_the_pointer_where_it_is_drawn() {
    let heading = |x| {
        let mut game = Driver::new(tower(Mode::Gate(GateKind::Maze), 1)).sized(WIDE);
        game.wait(130).app.receive(InputEvent::PointerMoved(Point::new(x, 250.0)));
        game.press(&[CLICK]).wait(1).kept_replay().inputs().last().unwrap().sideways()
    };
    // The whole maze shows, so its first room is far left of the usual field.
    assert_eq!([heading(90.0), heading(170.0)], [-1, 1]);
}

#[test]
fn the_title_s_cards_can_be_clicked() {
    assert_eq!(menus(WIDE, "").click(130.0, 250.0).app.title(), "Calendar");
    assert_eq!(menus(WIDE, "").click(760.0, 250.0).app.title(), "Feats");
}

#[test]
fn the_side_cards_change_no_run() {
    let outcomes =
        |size| Vec::from_iter(second_try(size).kept_runs().iter().map(|run| run.outcome));
    assert_eq!(outcomes(WIDE), outcomes(NARROW));
}

#[test]
fn the_settings_name_an_outfit_and_a_trail() {
    let home = Scratch::new();
    home.write("settings.txt", "outfit = Scarf\ntrail: RAINBOW\noutfit = hat\n");
    let (settings, errors) = Store::new(home.path("")).settings();
    assert_eq!(settings.look, Look { outfit: Outfit::Scarf, trail: TrailStyle::Rainbow });
    assert!(errors[0].to_string().contains("plain, scarf"), "{errors:?}");
}
