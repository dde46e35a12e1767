//! Seeded storms of input.

use crate::driver::*;
use crate::ending::solved;
use crate::golden::at_the_ending;
use crate::menus::paused_with_rewards;
use crate::racing::race_of;
use crate::scratch::{Scratch, replay};
use crate::towers::{climb, lost, replay_of, steps};
use crate::{editor, heroes};
use stairs_to_heaven::app::{FirstScreen, RunRequest};
use stairs_to_heaven::gfx::Point;
use stairs_to_heaven::input::{Control, InputEvent, Key, PadButton, PadId, StickAxis};
use stairs_to_heaven::math::Random;
use stairs_to_heaven::pilot::Skill;
use stairs_to_heaven::sim::{Mode, Rules, Setup};
use stairs_to_heaven::tower::TEMPLATE;
use stairs_to_heaven::view::Size;
use std::collections::BTreeSet;
use std::time::Duration;

const KEYS: [Control; 20] = [
    LEFT,
    RIGHT,
    UP,
    DOWN,
    DOWN,
    SPACE,
    ENTER,
    ESCAPE,
    CLICK,
    RIGHT_CLICK,
    Control::Key(Key::P),
    Control::Key(Key::R),
    Control::Key(Key::M),
    Control::Key(Key::Home),
    Control::Key(Key::F11),
    Control::Key(Key::Delete),
    Control::Pad(PadId(0), PadButton::A),
    Control::Pad(PadId(1), PadButton::Start),
    Control::Key(Key::Key7),
    Control::Key(Key::Backspace),
];

fn pick<T: Copy>(random: &mut Random, all: &[T]) -> T {
    all[random.below(all.len() as u32) as usize]
}

fn opening(number: u64) -> FirstScreen {
    match number % 10 {
        _ if number == 20 => FirstScreen::Lobby,
        _ if number == 21 => race_of(Mode::Classic, 17, 1, &[Skill::Novice; 3]),
        _ if number == 22 => race_of(Mode::Classic, 17, 0, &[Skill::Novice; 2]),
        _ if number == 30 => race_of(Mode::Ascent, 17, 2, &[Skill::Expert]),
        mode @ 0..5 if number < 10 => tower(Mode::ALL[mode as usize], number),
        mode @ 0..5 => {
            let rules = Rules::newest(Mode::ALL[mode as usize]);
            FirstScreen::Play(RunRequest::Seed(Setup::with_rules(rules, number)))
        }
        5 => FirstScreen::Watch(replay("stored/swarm")),
        6 => FirstScreen::Preview,
        _ => FirstScreen::Title,
    }
}

fn jolt(game: &mut Driver, random: &mut Random) {
    let key = pick(random, &KEYS);
    match random.below(20) {
        0..8 => [InputEvent::Down(key), InputEvent::Up(key)]
            .into_iter()
            .for_each(|event| game.app.receive(event)),
        8..11 => game.app.receive(pick(random, &[InputEvent::Down(key), InputEvent::Up(key)])),
        11..15 => {
            let mut place = |span: u32| match random.below(20) {
                0 => pick(random, &[f32::NAN, f32::INFINITY, f32::MIN, -1.0]),
                _ => random.below(span + 1) as f32,
            };
            let at = Point::new(place(game.size.width), place(game.size.height));
            game.app.receive(InputEvent::PointerMoved(at));
        }
        15 => game.app.receive(pick(random, &[InputEvent::FocusLost, InputEvent::FocusGained])),
        16 if random.below(5) < 2 => {
            let sides = [0, 1, 2, 17, 60, 64, 100, 107, 200];
            game.size = Size::new(pick(random, &sides), pick(random, &sides));
        }
        17 => game.now = Duration::from_millis(random.next_u64() >> random.below(64)),
        18 if random.below(2) == 0 => {
            let (axis, tilt) = (
                pick(random, &[StickAxis::X, StickAxis::Y]),
                pick(random, &[-1.0, 0.0, 9.0, f32::NAN]),
            );
            game.app.receive(pick(
                random,
                &[InputEvent::StickMoved(PadId(0), axis, tilt), InputEvent::PadRemoved(PadId(0))],
            ));
        }
        _ => drop(game.wait(random.below(150))),
    }
    game.frame_after(TICK * random.below(12));
}

/// Also types, turns the wheel and presses any key, as the editor and the text fields take all of those.
fn jolt_and_type(game: &mut Driver, random: &mut Random) {
    let key = pick(random, &Key::ALL).into();
    let events = match random.below(8) {
        0 => vec![InputEvent::Typed(pick(random, &['7', '.', '{', '|', '\n', 'é', '雲']))],
        1 => vec![InputEvent::Wheel(pick(random, &[-3.0, 0.5, 1e9, f32::NAN]))],
        2 => vec![InputEvent::Down(key), InputEvent::Up(key)],
        _ => return jolt(game, random),
    };
    events.into_iter().for_each(|event| game.app.receive(event));
}

/// Jolts the game, checks that it can be left and that its runs replay, and gives the screens seen.
fn storm(
    mut game: Driver,
    seed: u64,
    jolts: u32,
    jolt: fn(&mut Driver, &mut Random),
) -> BTreeSet<&'static str> {
    let (mut seen, mut random) = (BTreeSet::new(), Random::new(seed));
    game.size = Size::new(64, 100);
    seen.insert(game.app.title());
    for _ in 0..jolts {
        jolt(&mut game, &mut random);
        seen.insert(game.app.title());
        if !game.app.is_open() {
            game = game.reopen(FirstScreen::Title);
            game.size = Size::new(64, 100);
        }
    }
    game.app.receive(InputEvent::FocusLost);
    for _ in 0..10 {
        match game.app.title() {
            "Paused" => game.choose("Main menu"),
            "" => game.press(&[ESCAPE, ENTER]),
            _ => game.press(&[ESCAPE]),
        };
    }
    assert!(!game.app.is_open(), "seed {seed} is stuck on {:?}", game.app.title());
    for run in game.kept_runs() {
        let replay = game.replay_of(&run);
        assert_eq!(replay.check(&replay.run(|_| {})), Ok(()), "seed {seed}");
    }
    seen
}

#[test]
fn no_storm_of_input_panics_loses_a_run_or_leaves_a_screen_with_no_way_out() {
    let mut seen = BTreeSet::new();
    let menus = [
        "Daily tower",
        "More",
        "More > Type a seed",
        "More > Feats and outfits",
        "More > Feats and outfits > Outfits",
        "Options > Skin",
        "Trials",
        "Trials > Morning 1",
        "Play",
    ];
    for seed in 0..32 {
        let mut game = Driver::in_home(opening(seed), Scratch::new());
        if seed % 10 == 9 {
            game = crate::golden::with_scores(FirstScreen::Title);
            game.choose("More > Scores > Run 1");
        }
        if seed % 10 == 8 {
            game.choose("Options > Controls");
        }
        if let Some(labels) = seed.checked_sub(23).and_then(|index| menus.get(index as usize)) {
            game = Driver::new(FirstScreen::Title);
            game.choose(labels);
        }
        if seed == 22 {
            game.until("Podium");
        }
        seen.extend(storm(game, seed, 300, jolt));
    }
    let screens = [
        "Paused",
        "Game over",
        "Scores",
        "Run",
        "Replay",
        "Options",
        "Controls",
        "New race",
        "Race",
        "Get ready",
        "Skin preview",
        "Calendar",
        "More",
        "Seed",
        "Feats",
        "Outfits",
        "Skins",
        "Podium",
        "Ascent",
        "Swarm",
        "Meteors",
    ];
    assert!(screens.iter().all(|screen| seen.contains(screen)), "only {seen:?} were reached");
}

#[test]
fn no_storm_breaks_a_screen_that_random_input_seldom_finds() {
    let title = || Driver::new(FirstScreen::Title);
    let editor = || editor::on(TEMPLATE, NARROW);
    let friends_tower = || {
        let mut game = Driver::new(FirstScreen::Watch(replay_of(&steps(), climb(0))));
        game.settle().until("Keep this tower?");
        game
    };
    let starts: [(&dyn Fn() -> Driver, &str, &str); 18] = [
        (&title, "More > Tutorial", "Tutorial"),
        (&title, "Trials", "Trials"),
        (&title, "More > Towers", "Towers"),
        (&title, "More > Towers > Copy a trial", "Copy a trial"),
        (&title, "More > Race > Heroes", "Heroes"),
        (&editor, "", "Editor"),
        (&editor, "Settings", "Settings"),
        (&editor, "Settings > Name", "Name"),
        (&editor, "Keys", "Keys"),
        (&editor, "Play", "Trying"),
        (&editor, "Watch", "The pilot"),
        (&editor, "Race", "New race"),
        (&friends_tower, "", "Keep this tower?"),
        (&|| lost(NARROW), "", "Result"),
        (&|| Driver::in_home(heroes::offer(), Scratch::new()), "", "New hero"),
        (&paused_with_rewards, "Rewards", "Rewards"),
        (&paused_with_rewards, "How to play", "How to play"),
        (&|| at_the_ending(solved(None)), "", "Ascent"),
    ];
    // Most storms soon leave their first screen, so two short ones test it more than a long one.
    for (seed, (start, labels, screen)) in (0..).zip(starts.iter().chain(&starts)) {
        let mut game = start();
        assert_eq!(game.choose(labels).app.title(), *screen);
        storm(game, seed, 40, jolt_and_type);
    }
}

#[test]
fn every_pixel_of_a_window_of_any_shape_is_drawn() {
    let sizes =
        [(7680, 4320), (7680, 1), (1, 4320), (7680, 90), (333, 777), (323, 500), (320, 503)];
    for opening in [FirstScreen::Title, tower(Mode::Classic, 1), race_of(Mode::Classic, 1, 3, &[])]
    {
        let mut game = Driver::new(opening);
        for (width, height) in sizes {
            game.size = Size::new(width, height);
            let canvas = game.wait(1).app.canvas();
            assert_eq!((canvas.width(), canvas.height()), (width, height));
            assert!(!canvas.pixels().contains(&0), "black shows at {width}x{height}");
        }
    }
}
