//! From a picture to a hero, and skins by name.

use crate::driver::{Driver, ENTER, ESCAPE, LEFT, RIGHT};
use crate::memory::Memory;
use crate::scratch::{Scratch, odd_picture, replay};
use image::{ImageFormat, Rgb, RgbImage};
use stairs_to_heaven::app::{FirstScreen, Lineup};
use stairs_to_heaven::hero;
use stairs_to_heaven::store::Store;
use std::fs;
use std::path::Path;
use std::time::Duration;

/// No art in the game has these.
const INKS: [[u8; 3]; 2] = [[0, 131, 7], [131, 0, 7]];

/// A white page with a large disc in the first ink, and a smaller one in the second.
fn page() -> Vec<u8> {
    let ink = |x: u32, y: u32| match [150.0, 330.0]
        .map(|at| ((x as f32 - at).powi(2) + (y as f32 - 150.0).powi(2)).sqrt())
    {
        [..90.0, _] => INKS[0],
        [_, ..50.0] => INKS[1],
        _ => [255; 3],
    };
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_fn(400, 300, |x, y| Rgb(ink(x, y)))
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

/// The screen that offers that page's figures.
pub fn offer() -> FirstScreen {
    new_hero(&home_with_page(), "page")
}

fn home_with_page() -> Scratch {
    let home = Scratch::new();
    home.write("page.png", page());
    home
}

fn new_hero(home: &Scratch, name: &str) -> FirstScreen {
    FirstScreen::NewHero(name.into(), hero::import(&home.path("page.png")).unwrap())
}

fn inks_among(pixels: impl Iterator<Item = [u8; 3]> + Clone) -> [bool; 2] {
    let is_near = |pixel: &[u8; 3], ink: [u8; 3]| (0..3).all(|it| pixel[it].abs_diff(ink[it]) < 4);
    INKS.map(|ink| pixels.clone().filter(|pixel| is_near(pixel, ink)).count() > 100)
}

fn inks_in_file(path: &Path) -> [bool; 2] {
    inks_among(image::open(path).unwrap().into_rgb8().pixels().map(|pixel| pixel.0))
}

/// Heroes load on a thread. The bound only keeps a failure from hanging.
#[track_caller]
fn expect_inks(game: &mut Driver, wanted: [bool; 2]) {
    assert!((0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(5));
        game.wait(1).snapshot().save(&game.home().path("frame.png")).unwrap();
        inks_in_file(&game.home().path("frame.png")) == wanted
    }));
}

fn saved_hero(game: &mut Driver) -> Option<String> {
    game.app.flush();
    Store::new(game.home().path("data")).settings().0.hero
}

#[test]
fn a_hero_is_shown_and_picked_before_anything_is_saved() {
    let home = home_with_page();
    let mut game = Driver::in_home(new_hero(&home, "page"), home);
    expect_inks(&mut game, [true, false]);
    expect_inks(game.press(&[RIGHT]), [false, true]);
    expect_inks(game.press(&[ESCAPE]), [false, false]);
    assert!(saved_hero(&mut game).is_none() && !game.home().path("data/skins").exists());
}

#[test]
fn a_kept_hero_stays_and_goes_with_the_pixel_skin() {
    let home = home_with_page();
    let mut game = Driver::in_home(new_hero(&home, "Mia's/../cat"), home);
    game.press(&[RIGHT]).choose("Keep it");
    assert_eq!(saved_hero(&mut game).as_deref(), Some("Miascat"));
    assert_eq!(inks_in_file(&game.home().path("data/skins/Miascat/angel.png")), [false, true]);

    let mut game = game.reopen(FirstScreen::Options);
    game.choose("Skin").press(&[RIGHT, ENTER]);
    let mut game = game.reopen(FirstScreen::Title);
    assert_eq!(game.app.skin().name(), Some("Pixel"));
    expect_inks(&mut game, [false, true]);

    let mut game = game.reopen(FirstScreen::Options);
    expect_inks(game.choose("Skin").focus("Hero").press(&[RIGHT, RIGHT]), [false, false]);
    assert_eq!(saved_hero(game.press(&[ESCAPE])).as_deref(), Some("Miascat"));
}

#[test]
fn keeping_a_hero_overwrites_no_skin_and_makes_no_copies() {
    let mut game = Driver::in_home(FirstScreen::Title, home_with_page());
    game.home().write("data/skins/cat/angel.png", odd_picture());
    for (wanted, given) in [
        ("cat", "cat 2"),
        ("cat", "cat 2"),
        ("Pixel", "Pixel 2"),
        ("..", "hero"),
        ("Con", "Con hero"),
    ] {
        let first = new_hero(game.home(), wanted);
        game = game.reopen(first);
        assert_eq!(saved_hero(game.choose("Keep it")).as_deref(), Some(given));
    }
    assert_eq!(fs::read(game.home().path("data/skins/cat/angel.png")).unwrap(), odd_picture());
}

#[test]
fn a_skin_that_is_being_worked_on_shows_its_own_angel() {
    let home = home_with_page();
    home.stairs("skin new data/skins/large --from page.png").succeeded();
    home.stairs("skin new skin --from page.png --figure 2").succeeded();
    home.write("data/settings.txt", "hero = large");
    expect_inks(&mut Driver::in_home(FirstScreen::Title, home), [false, true]);
}

#[test]
fn each_racer_has_a_hero() {
    let home = home_with_page();
    home.stairs("skin new data/skins/large --from page.png").succeeded();
    home.stairs("skin new data/skins/small --from page.png --figure 2").succeeded();
    home.write("data/settings.txt", "hero = large");
    let race = FirstScreen::Race(Lineup::default().with(2, &[]));
    let mut game = Driver::in_home(race, home);
    expect_inks(game.count_down(), [true, false]);

    let mut game = game.reopen(FirstScreen::Lobby);
    expect_inks(game.choose("Heroes").focus("Regular 1").press(&[LEFT]), [true, true]);
    game.choose("Back").click(160.0, 390.0);
    expect_inks(game.count_down(), [true, true]);
}

#[test]
fn the_skins_screen_opens_the_folder_and_says_what_to_do_with_loose_files() {
    let memory = Memory::default();
    Driver::in_memory(FirstScreen::Options, &memory).choose("Skin > Open folder");
    assert_eq!(memory.0.borrow().opened, [Path::new("skins")]);

    let home = Scratch::new();
    for file in ["forest.zip", "cat.JPG", "done.zip", "done/skin.txt", "notes.txt"] {
        home.write(&format!("data/skins/{file}"), "");
    }
    let messages = Vec::from_iter(Driver::in_home(FirstScreen::Title, home).app.take_messages());
    let [picture, zip] = &messages[..] else { panic!("{messages:?}") };
    assert!(picture.starts_with("cat.JPG is a loose picture") && zip.contains("Unzip"));
}

#[test]
fn skin_new_writes_the_hero_alone_and_overwrites_nothing() {
    let home = home_with_page();
    assert!(home.stairs("skin new mine --from page.png").succeeded().contains("--figure 2"));
    assert_eq!(fs::read_dir(home.path("mine")).unwrap().count(), 1);
    assert!(!home.stairs("skin check mine").succeeded().contains("opaque"));
    home.stairs("skin new mine --from page.png --figure 2").failed(1, &["has an angel"]);
    assert_eq!(inks_in_file(&home.path("mine/angel.png")), [true, false]);
    assert_eq!(fs::read(home.path("page.png")).unwrap(), page());

    home.write("cut.png", &page()[..200]);
    home.write("photo.heic", "\0\0\0\x18ftypheic");
    home.stairs("skin new other --from cut.png").failed(1, &["cut.png", "cut short"]);
    home.stairs("skin new other --from photo.heic").failed(1, &["isn't a PNG"]);
    home.stairs("skin new other --from page.png --figure 9").failed(1, &["at most 4"]);
    home.stairs("skin new other --figure 2").failed(2, &["--from"]);
    assert!(!home.path("other").exists());
}

#[test]
fn figures_side_by_side_are_not_taken_for_a_sheet() {
    let home = Scratch::new();
    let is_ink = |x: u32, y: u32| (x % 200).abs_diff(100).pow(2) + y.abs_diff(150).pow(2) < 70 * 70;
    let twins =
        RgbImage::from_fn(400, 300, |x, y| Rgb(if is_ink(x, y) { INKS[0] } else { [255; 3] }));
    twins.save(home.path("twins.png")).unwrap();
    assert!(
        home.stairs("skin new both --from twins.png --figure 3").succeeded().starts_with("both")
    );
    let check = home.stairs("skin check both").succeeded();
    assert!(check.contains("angel, 1 frame") && !check.contains("doubt"), "{check}");
}

#[test]
#[cfg(unix)]
fn no_skin_s_name_can_drive_the_terminal() {
    let home = Scratch::new();
    for file in ["a\x1b/skin.txt", "b\x1b.zip", "c\x1b.png"] {
        home.write(&format!("data/skins/{file}"), "");
    }
    let mut said = home.stairs("play --skin d\x1b").failed(1, &[]).err;
    said.extend(Driver::in_home(FirstScreen::Title, home).app.take_messages());
    assert!(!said.contains('\x1b') && said.matches(r"\u{1b}").count() == 4, "{said}");
}

#[test]
fn a_row_of_frames_in_different_colours_stays_a_sheet() {
    let home = Scratch::new();
    let picture = image::RgbaImage::from_fn(120, 40, |x, y| {
        let is_ink = (x % 40).abs_diff(20).pow(2) + y.abs_diff(20).pow(2) < 16 * 16;
        image::Rgba([(x / 40 * 120) as u8, 131, 7, if is_ink { 255 } else { 0 }])
    });
    picture.save(home.path("in.png")).unwrap();
    home.stairs("skin new row --from in.png").succeeded();
    let check = home.stairs("skin check row").succeeded();
    assert!(check.contains("angel, 3 frames"), "{check}");
}

#[test]
fn a_loose_head_is_part_of_its_figure_and_a_sheet_stays_a_sheet() {
    let home = Scratch::new();
    for (name, radii, frames) in [("loose", [28, 46], "1 frame "), ("sheet", [44, 46], "2 frames")]
    {
        let picture = image::RgbaImage::from_fn(100, 200, |x, y| {
            let radius: u32 = radii[y as usize / 100];
            let is_ink = x.abs_diff(50).pow(2) + (y % 100).abs_diff(50).pow(2) < radius.pow(2);
            image::Rgba([0, 131, 7, if is_ink { 255 } else { 0 }])
        });
        picture.save(home.path("in.png")).unwrap();
        // The other reading is offered too.
        assert!(
            home.stairs(&format!("skin new {name} --from in.png"))
                .succeeded()
                .contains("--figure 2")
        );
        let check = home.stairs(&format!("skin check {name}")).succeeded();
        assert!(check.contains(&format!("angel, {frames}")), "{check}");
    }
}

#[test]
fn a_picture_of_any_name_or_a_folder_opens_the_game() {
    let home = Scratch::new();
    home.write("no-extension", page());
    home.write("mine/angel.png", odd_picture());
    for word in ["no-extension", "mine"] {
        home.stairs(word).failed(1, &["need no display"]);
    }
    home.write("pack.zip", "PK");
    home.stairs("pack.zip").failed(1, &["unzip it"]);
    home.stairs("gone.jpg").failed(1, &["gone.jpg"]);
    home.stairs("gone").failed(2, &["isn't a command"]);
}

#[test]
fn a_skin_is_found_by_its_name() {
    let home = home_with_page();
    home.write("run.replay", replay("classic/early-fall").to_string());
    home.stairs("skin new data/skins/Green --from page.png").succeeded();
    let frame = |skin: &str| {
        home.run(&["render", "run.replay", "--tick", "9", "--skin", skin, "-o", "out.png"])
            .succeeded();
        fs::read(home.path("out.png")).unwrap()
    };
    assert_eq!(frame("green"), frame("data/skins/Green"));
    assert_eq!(frame("pixel"), frame(crate::scratch::project("sprites/pixel").to_str().unwrap()));
    assert_ne!(frame("green"), frame("built-in"));
    home.stairs("tower new a.tower").succeeded();
    home.stairs("tower preview a.tower --skin pixel").succeeded();
    home.stairs("test run.replay --update --skin Green").succeeded();
    home.stairs("play --skin Green").failed(1, &["need no display"]);
    home.stairs("render run.replay --skin Gren").failed(1, &["Gren", "pixel, Green"]);
}

#[test]
fn every_command_takes_a_word_for_the_same_skin() {
    let home = Scratch::new();
    for (word, is_a_folder) in [("pixel", false), ("built-in", false), ("cat", true)] {
        // Its goldens go in a folder with the skin's name.
        home.write(&format!("{word}.replay"), replay("classic/early-fall").to_string());
        if is_a_folder {
            home.write("cat/angel.png", odd_picture());
        }
        let run = if is_a_folder { "pixel" } else { word };
        home.stairs(&format!("test {run}.replay --update --tick 9 --skin {word}")).succeeded();
        home.stairs(&format!("render {run}.replay --tick 9 --skin {word} -o out.png")).succeeded();
        let [golden, frame] =
            [&format!("{run}/9.png"), "out.png"].map(|it| image::open(home.path(it)).unwrap());
        assert!(golden == frame, "{word}");
    }
    home.write("data/settings.txt", "skin = Pixel");
    assert_eq!(Driver::in_home(FirstScreen::Title, home).app.skin().name(), Some("Pixel"));
}
