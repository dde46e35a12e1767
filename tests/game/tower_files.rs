//! Towers as files: their pictures, the Towers screen, and reloading.

use crate::driver::*;
use crate::memory::Memory;
use crate::scratch::Scratch;
use crate::towers::{climb, replay_of, steps};
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::input::{Control, PadButton, PadId};
use stairs_to_heaven::sim::{Input, Setup, Tower};
use stairs_to_heaven::store::{self, FileError, TowerFile};
use stairs_to_heaven::tower::TEMPLATE;
use stairs_to_heaven::view::Size;
use std::fs;

/// It has a star that the angel leaves behind, if she only bounces.
pub const STARS: &str = "stairs-tower 1\nname Star fishing\nauthor Anonymous\nsky night\ngoal stars\n\
lives endless\nmoves dive\nsilver 9\ngold 6\n\
|         ===         |\n||\n||\n||\n|         ===         |\n||\n||\n||\n\
say Take every star, and the finish opens. {down} dives, for a higher bounce\n\
|         ===         |\n||\n||\n| FFF                 |\n|         ===         |\n||\n||\n\
|          *          |\n|         ===         |\n||\n||\n||\n|         ===      *  |\n||\n||\n";

pub fn stars() -> Setup {
    Setup::of_tower(STARS.parse::<Tower>().unwrap())
}

pub fn watch(setup: Setup, inputs: Vec<Input>, size: Size) -> Driver {
    Driver::new(FirstScreen::Watch(replay_of(&setup, inputs))).sized(size)
}

/// The Towers screen with two pages, a finished tower and a broken one.
pub fn listed(size: Size) -> Driver {
    let memory = Memory::with_runs([replay_of(&steps(), climb(0))]);
    let broken = TEMPLATE.replace("~~~   ", "~~?   ");
    let mine = steps().tower.unwrap();
    let texts =
        [("stars", STARS), ("friends/steps", mine.text()), ("draft", &broken), ("new", TEMPLATE)];
    let files = texts.into_iter().cycle().take(6).map(|(name, text)| {
        let path = std::path::PathBuf::from(format!("towers/{name}.tower"));
        let tower = text.parse::<Tower>().map(Into::into).map_err(|it| FileError::new(&path, it));
        TowerFile { path, tower }
    });
    memory.0.borrow_mut().towers = files.collect();
    let mut game = Driver::in_memory(FirstScreen::Title, &memory).sized(size);
    game.choose("More > Towers").wait(10);
    game
}

#[test]
fn the_list_notices_new_files_and_turns_its_pages() {
    let mut game = Driver::in_home(FirstScreen::Title, Scratch::new());
    game.choose("More > Towers").settle().home().write("data/towers/my.tower", TEMPLATE);
    game.settle().focus("My tower");
    for number in 0..300 {
        let text = STARS.replace("Star fishing", &format!("No. {number}"));
        game.home().write(&format!("data/towers/all/{number:03}.tower"), text);
    }
    // The focus has stayed on its file, which is now alone on the last page.
    game.settle().focus("My tower").press(&[LEFT]).focus("No. 296");
    game.choose("Page > Page > Page")
        .focus("Edit No. 4")
        .press(&[Control::Pad(PadId(0), PadButton::Right)]);
    assert_eq!(game.focus("No. 8").click(160.0, 100.0).app.title(), "Tower");
    game.hold(RIGHT, 2).press(&[ESCAPE]).choose("Main menu > More > Towers").focus("No. 8");
    assert_eq!(game.kept_replay().setup.tower.unwrap().name, "No. 8");
}

#[test]
fn a_saved_tower_restarts_and_a_broken_one_keeps_the_last_good_version() {
    let (home, path) = (Scratch::new(), "data/towers/a.tower");
    let text = |rows| format!("stairs-tower 1\n|FFF                  |{}", "\n||".repeat(rows));
    home.write(path, text(10));
    let mut game = Driver::in_home(FirstScreen::Title, home);
    game.choose("More > Towers > a").hold(RIGHT, 3).settle();

    game.home().write(path, text(11) + "\nlives many");
    game.settle().settle().press(&[ESCAPE]);
    let messages = Vec::from_iter(game.app.take_messages());
    assert!(matches!(&messages[..], [only] if only.contains("a.tower: line 14")), "{messages:?}");

    game.home().write(path, text(12));
    assert_eq!(game.settle().hold(LEFT, 3).app.title(), "Tower");
    // Once the player has left the tower, a save doesn't bring it back.
    game.press(&[ESCAPE]).choose("Main menu").home().write(path, text(13));
    assert_eq!(game.settle().app.title(), "");
    let mut runs = game.kept_runs();
    runs.sort_by_key(|run| run.path.clone());
    let replays = Vec::from_iter(runs.iter().map(|run| game.replay_of(run)));
    let rows = replays.iter().map(|it| it.setup.tower.as_ref().unwrap().height().floor() / 25);
    assert_eq!(Vec::from_iter(rows), [11, 13]);
    assert!(replays[0].ticks() > 150 && replays[1].ticks() < 60);
}

#[test]
fn a_replay_offers_its_tower_unless_the_player_has_it() {
    let friends = || FirstScreen::Watch(replay_of(&steps(), climb(0)));
    let mut game = Driver::in_home(friends(), Scratch::new());
    game.settle().until("Keep this tower?");
    game.choose("No thanks");
    assert!(!game.press(&[ESCAPE]).app.is_open() && !game.home().path("data/towers").exists());

    let mut game = game.reopen(friends());
    assert!(!game.settle().press(&[ESCAPE]).choose("Keep it").app.is_open());
    let kept = fs::read_to_string(game.home().path("data/towers/two-steps.tower")).unwrap();
    assert_eq!(kept, steps().tower.unwrap().text());

    let trial =
        replay_of(&Setup::of_tower(store::trials().next().unwrap().tower.clone()), climb(0));
    for first in [friends(), FirstScreen::Watch(trial)] {
        game = game.reopen(first);
        assert!(!game.settle().press(&[ESCAPE]).app.is_open());
    }
}

#[test]
fn a_clip_of_a_towers_end_goes_on_to_show_it() {
    use stairs_to_heaven::clip::Clip;
    let replay = replay_of(&steps(), climb(0));
    let end = replay.run(|_| {}).ticks();
    assert!(Clip::ending_at(end, replay.clone()).ticks.end > end + 50);
    assert_eq!(Clip::ending_at(end - 1, replay).ticks.end, end - 1);
}

#[test]
fn a_preview_fits_a_png_and_overwrites_no_other_kind_of_file() {
    let home = Scratch::new();
    home.write("my.tower", TEMPLATE);
    assert_eq!(home.stairs("tower preview my.tower").succeeded(), "my-preview.png\n");
    assert_eq!(home.stairs("tower preview my.tower").succeeded(), "my-preview-2.png\n");
    home.write("notes.png", "mine");
    home.stairs("tower preview my.tower -o notes.png").failed(1, &["isn't a PNG"]);
    home.stairs("tower preview my.tower -o my.tower").failed(1, &["wasn't overwritten"]);
    home.stairs("tower preview notes.png").failed(1, &["notes.png", "line 1"]);

    let rows = "|   ===         ---   |\n".repeat(3_999);
    home.write("tall.tower", format!("stairs-tower 1\n|         FFF         |\n{rows}"));
    home.stairs("tower preview tall.tower -o tall.png").succeeded();
    let (width, height) = image::image_dimensions(home.path("tall.png")).unwrap();
    assert_eq!(width.max(height), 4096);
}
