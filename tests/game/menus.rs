//! Rewards, outfits in replays, choosing a skin, and How to play.

use crate::driver::*;
use crate::golden::progress::{ascent, regular, start};
use crate::memory::Memory;
use crate::racing::race_of;
use crate::scratch::{Scratch, replay};
use stairs_to_heaven::app::{FirstScreen, Lineup};
use stairs_to_heaven::input::{Control, Group, Key, PadButton, PadId, Row};
use stairs_to_heaven::look::{Look, Outfit, TrailStyle};
use stairs_to_heaven::pilot::{Skill, simulate};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::Mode;
use stairs_to_heaven::store::Store;
use stairs_to_heaven::view::Size;
use std::time::Duration;

const SCARF: Look = Look { outfit: Outfit::Scarf, trail: TrailStyle::Sparkles };

/// The result card of a first run, in which an expert climbs to Heaven.
pub fn after_a_great_run(size: Size, memory: &Memory) -> Driver {
    let climb = replay("pinned/rules-2/ascent-1");
    let mut won_at = None;
    climb.run(|world| won_at = won_at.or(world.status().won.then_some(world.ticks())));
    let mut game = Driver::in_memory(start(climb.setup.clone()), memory).sized(size);
    game.play(&Vec::from_iter(climb.inputs().take(won_at.unwrap() as usize)));
    game.wait(210).press(&[ENTER]).wait(210);
    assert_eq!(game.app.title(), "Game over");
    game
}

pub fn how_to_play(first: FirstScreen, memory: &Memory) -> Driver {
    let mut game = Driver::in_memory(first, memory);
    game.wait(12).press(&[ESCAPE]).choose("How to play").wait(10);
    assert_eq!(game.app.title(), "How to play");
    game
}

#[test]
fn what_a_run_unlocks_is_worn_from_its_result_card() {
    for size in [NARROW, WIDE] {
        let memory = Memory::default();
        let mut game = after_a_great_run(size, &memory);
        assert_eq!(game.press(&[ENTER]).app.title(), "Rewards");
        game.choose("Scarf > Butterfly > Peacock > Rainbow");
        let worn = Look { outfit: Outfit::Peacock, trail: TrailStyle::Rainbow };
        assert_eq!(memory.0.borrow().settings.look, worn);
        assert_eq!(game.choose("Back").press(&[ENTER]).app.title(), "Ascent 2");
        assert!(game.lose().app.focus("Rewards").is_err(), "the next run earns nothing new");
    }
}

#[test]
fn the_pause_shows_what_a_run_has_earned_so_far() {
    let mut game = Driver::new(start(ascent(1)));
    assert!(game.wait(5).press(&[ESCAPE]).app.focus("Rewards").is_err());
    let mut game = paused_with_rewards();
    assert_eq!(game.choose("Rewards").app.title(), "Rewards");
    assert_eq!(game.choose("Back").app.title(), "Paused");
}

pub fn paused_with_rewards() -> Driver {
    let climb = replay("pinned/rules-2/ascent-1");
    let mut game = Driver::new(start(climb.setup.clone()));
    game.play(&Vec::from_iter(climb.inputs().take(4000))).press(&[ESCAPE]).wait(10);
    game
}

#[test]
fn a_race_s_rewards_are_on_its_podium() {
    let mut lineup = Lineup::default().with(1, &[Skill::Novice]);
    lineup.seed = Some(1);
    let mut game = Driver::new(FirstScreen::Race(lineup));
    game.count_down();
    for input in simulate(&ascent(1), Skill::Expert).into_iter().take(900) {
        game.hold_only(input);
        game.tick();
    }
    game.until("Podium");
    assert_eq!(game.wait(30).choose("Rewards").app.title(), "Rewards");
}

/// A short run by a player who has unlocked [`SCARF`].
fn run_in(look: Look) -> Replay {
    let memory = regular();
    memory.0.borrow_mut().settings.look = look;
    Driver::in_memory(start(ascent(1)), &memory).hold(LEFT, 150).app.close();
    memory.0.borrow().runs.last().unwrap().1.clone()
}

#[test]
fn a_replay_carries_its_outfit_to_the_viewer_and_to_every_command() {
    let [plain, dressed] = [Look::default(), SCARF].map(|look| run_in(look).to_string());
    assert_eq!(dressed.replace("#!look scarf sparkles\n", ""), plain);
    let unknown = dressed.replace("scarf sparkles", "hat comets");
    let outputs = [&plain, &dressed, &unknown].map(|text| {
        let home = Scratch::new();
        home.write("run.replay", text);
        let mut viewer = Driver::new(FirstScreen::Watch(text.parse().unwrap()));
        let mut made = vec![];
        for (line, name) in [("render", "out.png"), ("clip --from 146", "out.gif")] {
            if name == "out.png" || cfg!(feature = "gif") {
                home.stairs(&format!("{line} run.replay -o {name}")).succeeded();
                made.push(std::fs::read(home.path(name)).unwrap());
            }
        }
        (viewer.press(&[Key::End.into()]).snapshot(), made)
    });
    let [plain, dressed, unknown] = &outputs;
    assert!(plain.0 != dressed.0 && plain.1.iter().zip(&dressed.1).all(|(a, b)| a != b));
    assert!(plain == unknown);
}

#[test]
fn your_run_from_before_you_had_an_outfit_is_watched_in_today_s() {
    let watched = |now| {
        let memory = regular();
        memory.0.borrow_mut().settings.look = now;
        let mut game = Driver::in_memory(FirstScreen::Title, &memory);
        game.choose("More > Scores > Run 1 > Watch").wait(40).snapshot()
    };
    assert!(watched(SCARF) != watched(Look::default()));
}

#[test]
fn a_rival_in_a_race_wears_nothing_of_yours() {
    let memory = regular();
    memory.0.borrow_mut().settings.look = SCARF;
    let mut game = Driver::in_memory(race_of(Mode::Ascent, 1, 2, &[Skill::Expert]), &memory);
    game.count_down().hold(LEFT, 30).hold(Key::A.into(), 30).app.close();
    let texts = Vec::from_iter(memory.0.borrow().runs.iter().map(|run| run.1.to_string()));
    let dressed = Vec::from_iter(texts.iter().filter(|text| text.contains("#!look")));
    assert!(dressed.len() == 1 && !dressed[0].contains("#!player"), "{dressed:?}");
}

/// A skin loads on a thread. The bound only keeps a failure from hanging.
#[track_caller]
fn expect_skin(game: &mut Driver, name: Option<&str>) {
    assert!((0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        game.wait(1).app.skin().name() == name
    }));
}

#[test]
fn a_skin_is_only_tried_until_it_is_chosen() {
    let saved = |game: &mut Driver| {
        game.app.flush();
        Store::new(game.home().path("data")).settings().0.skin
    };
    let mut game = Driver::in_home(FirstScreen::Options, Scratch::new());
    let before = game.app.skin().name().map(String::from);
    assert_eq!(game.choose("Skin").app.title(), "Skins");
    assert_eq!((game.press(&[ENTER]).app.title(), saved(&mut game)), ("Options", None));

    expect_skin(game.choose("Skin").press(&[RIGHT]), Some("Pixel"));
    assert_eq!(saved(&mut game), None);
    expect_skin(game.press(&[ESCAPE]), before.as_deref());
    assert_eq!((game.app.title(), saved(&mut game)), ("Options", None));

    expect_skin(game.choose("Skin").press(&[RIGHT, ENTER]), Some("Pixel"));
    assert_eq!(saved(&mut game).as_deref(), Some("pixel"));
}

#[test]
fn cancelling_goes_back_to_a_skin_from_the_command_line() {
    let home = Scratch::new();
    home.write("skin/skin.txt", "name = Mine");
    home.write("skin/angel.png", crate::scratch::odd_picture());
    let mut game = Driver::in_home(FirstScreen::Options, home);
    expect_skin(game.choose("Skin").press(&[RIGHT]), Some("Pixel"));
    expect_skin(game.choose("Cancel"), Some("Mine"));
}

#[test]
fn how_to_play_names_the_real_controls_and_leads_back_to_the_pause() {
    let (usual, rebound) = (Memory::default(), Memory::default());
    let fire = Row::of(Group::Solo).nth(4).unwrap();
    rebound.0.borrow_mut().settings.bindings[fire] = [Some(Key::Tab.into()), None];
    let mut game = how_to_play(start(ascent(1)), &usual);
    let by_keys = game.snapshot();
    assert!(by_keys != how_to_play(start(ascent(1)), &rebound).snapshot());
    assert!(by_keys != game.press(&[Control::Pad(PadId(0), PadButton::Up)]).snapshot());
    assert!(by_keys == game.press(&[UP]).snapshot());
    assert_eq!(game.choose("Back").app.title(), "Paused");
}

#[test]
fn each_person_in_a_race_has_a_page_of_how_to_play() {
    let mut game = how_to_play(race_of(Mode::Ascent, 1, 2, &[Skill::Novice]), &Memory::default());
    let pages = [(); 3].map(|()| game.choose("Next player").snapshot());
    assert!(pages[0] != pages[1] && pages[0] == pages[2]);

    let mut game = Driver::new(race_of(Mode::Ascent, 1, 0, &[Skill::Novice; 2]));
    assert!(game.press(&[ESCAPE]).app.focus("How to play").is_err());
}
