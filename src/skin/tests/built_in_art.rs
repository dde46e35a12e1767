//! The built-in art, as `cargo run` reads it from a project's `sprites/`.

use super::*;
use crate::skin::loading::folder::MAX_REFRESHES_MISSING;

fn project() -> Scratch {
    let project = Scratch::new();
    for dir in ["sprites/variants", "sprites/pixel", "skin"] {
        fs::create_dir_all(project.0.join(dir)).unwrap();
    }
    project
}

fn open(project: &Scratch, choice: SkinChoice) -> Folders {
    Folders::open(&choice, Some(&project.0), &|_, _| {}).unwrap()
}

/// Saves a picture, and gives the skin after one refresh.
fn save(project: &Scratch, folders: &mut Folders, file: &str, colour: Rgba<u8>) -> Skin {
    project.save(file, &block(8, 8, colour));
    assert!(folders.refresh() && !folders.refresh());
    folders.current().0
}

fn night_star(skin: &Skin) -> Pixel {
    skin.variant(Slot::Star, NIGHT).unwrap().1.fitted(0, 8.0, 8.0).image.pixel(4, 4)
}

#[test]
fn an_added_replaced_or_removed_file_shows_beneath_any_skin_that_lacks_its_slot() {
    for which in 0..3 {
        let project = project();
        let own = SkinChoice::Folder(project.0.join("skin"));
        let choice = [SkinChoice::BuiltIn, SkinChoice::Pixel, own].into_iter().nth(which);
        let mut folders = open(&project, choice.unwrap());
        let added = save(&project, &mut folders, "sprites/star.png", RED);
        let replaced = save(&project, &mut folders, "sprites/star.png", BLUE);
        assert_eq!([&added, &replaced].map(night_star), [RED, BLUE].map(pixel));
        assert!(!replaced.shares_art(&added, Slot::Star) && !replaced.has_own(Slot::Star, NIGHT));
        fs::remove_file(project.0.join("sprites/star.png")).unwrap();
        assert!((0..=MAX_REFRESHES_MISSING).any(|_| folders.refresh()));
        assert!(folders.current().0.art(Slot::Star).is_none());
    }
}

#[test]
fn a_variant_shows_while_its_base_picture_is_unedited() {
    let project = project();
    let mut folders = open(&project, SkinChoice::BuiltIn);
    let mut shown_after = |file, colour| night_star(&save(&project, &mut folders, file, colour));
    shown_after("sprites/star.png", RED);
    shown_after("sprites/variants/star.png", RED);
    assert_eq!(shown_after("sprites/variants/star_night.png", GREEN), pixel(GREEN));
    assert_eq!(shown_after("sprites/star.png", BLUE), pixel(BLUE));
}

#[test]
fn the_pixel_skin_reloads_and_covers_the_art_beneath() {
    let project = project();
    let mut folders = open(&project, SkinChoice::Pixel);
    save(&project, &mut folders, "sprites/pixel/star.png", GREEN);
    assert_eq!(night_star(&save(&project, &mut folders, "sprites/star.png", RED)), pixel(GREEN));
}

#[test]
fn a_file_that_breaks_is_reported_and_keeps_its_art() {
    let project = project();
    let mut folders = open(&project, SkinChoice::BuiltIn);
    save(&project, &mut folders, "sprites/star.png", RED);
    project.write("sprites/star.png", b"");
    assert!(folders.refresh());
    let (skin, _) = folders.current();
    assert_eq!(night_star(&skin), pixel(RED));
    assert_eq!(skin.built_in_report().problems()[0].file, "sprites/star.png");
}

/// This also fails if Cargo has missed a swap, so that the goldens can't pass on the old art.
#[test]
fn unedited_files_use_the_embedded_art() {
    let folders = Folders::open(&SkinChoice::BuiltIn, Some(".".as_ref()), &|_, _| {}).unwrap();
    let (skin, _) = folders.current();
    for &slot in Slot::ALL {
        let name = slot.name();
        assert!(
            skin.shares_art(&Skin::built_in(), slot),
            "save sprites/{name} again to build it in"
        );
    }
}

#[test]
fn no_profile_aborts_on_a_panic() {
    assert!(!include_str!("../../../Cargo.toml").contains("abort"), "the loader must unwind");
}
