use super::*;
use crate::skin::loading::folder::MAX_REFRESHES_MISSING;
use std::thread;
use std::time::Duration;

fn star(colour: Rgba<u8>) -> RgbaImage {
    block(8, 8, colour)
}

fn red_star() -> (Scratch, Folders) {
    let scratch = Scratch::with("star.png", &star(RED));
    let folder = scratch.open();
    (scratch, folder)
}

#[track_caller]
fn assert_shows(folder: &Folders, colour: Rgba<u8>) {
    assert_eq!(colours(&folder.current().0, Slot::Star), [pixel(colour)]);
}

#[test]
fn every_way_of_saving_reloads_time_after_time() {
    let (scratch, mut folder) = red_star();
    let (path, mut shown) = (scratch.0.join("star.png"), RED);
    for round in 0..12 {
        let next = Rgba([round * 20, 99, 0, 255]);
        match round % 3 {
            0 => scratch.save("star.png", &star(next)),
            1 => {
                scratch.save("star.png.part", &star(next));
                assert!(!folder.refresh());
                fs::rename(scratch.0.join("star.png.part"), &path).unwrap();
            }
            _ => {
                fs::remove_file(&path).unwrap();
                assert!((0..MAX_REFRESHES_MISSING).all(|_| !folder.refresh()));
                assert_shows(&folder, shown);
                scratch.save("star.png", &star(next));
            }
        }
        assert!(folder.refresh());
        assert_shows(&folder, next);
        assert!(!folder.refresh());
        shown = next;
    }
}

#[test]
fn a_save_with_the_same_length_and_time_reloads() {
    let (scratch, path) = (Scratch::new(), "star.png");
    let save = |colour: Rgba<u8>| {
        let row = [[0].as_slice(), &colour.0].concat();
        scratch.write(path, &png_of_chunks(&[header(1, 1, 8, 6), (b"IDAT", stored(&row))]));
        let file = fs::File::options().write(true).open(scratch.0.join(path)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    };
    save(RED);
    let mut folder = scratch.open();
    save(BLUE);
    assert!(folder.refresh());
    assert_shows(&folder, BLUE);
}

#[test]
fn the_last_good_art_stays_until_the_file_is_whole() {
    let (scratch, mut folder) = red_star();
    let blue = png(star(BLUE));
    for (bytes, cause) in [
        (&blue[..0], "is empty"),
        (&blue[..blue.len() / 2], "is cut off before its end"),
        (MAKES_THE_DECODER_PANIC, "made the decoder fail"),
    ] {
        scratch.write("star.png", bytes);
        assert!(folder.refresh());
        assert_shows(&folder, RED);
        assert_eq!(folder.current().1.problems()[0].summary, cause);
    }
    scratch.write("star.png", &blue);
    assert!(folder.refresh());
    assert_shows(&folder, BLUE);
    assert!(folder.current().1.problems().is_empty());
}

#[test]
fn a_file_that_stays_deleted_gives_way_to_the_built_in_art() {
    let (scratch, mut folder) = red_star();
    fs::remove_file(scratch.0.join("star.png")).unwrap();
    assert!((0..=MAX_REFRESHES_MISSING).any(|_| folder.refresh()));
    assert!(folder.current().0.shares_art(&Skin::built_in(), Slot::Star));
}

#[test]
fn a_rename_shows_at_once() {
    let (scratch, mut folder) = red_star();
    fs::rename(scratch.0.join("star.png"), scratch.0.join("star_4x8.png")).unwrap();
    assert!(folder.refresh());
    assert_eq!(folder.current().0.art(Slot::Star).unwrap().frame_count(), 2);
}

#[test]
fn only_what_changed_is_read_again() {
    let (scratch, mut folder) = red_star();
    let before = folder.current().0;
    scratch.save("cloud.png", &block(20, 9, WHITE));
    assert!(folder.refresh());
    let after = folder.current().0;
    assert!(after.shares_art(&before, Slot::Star) && !after.shares_art(&before, Slot::Cloud));
}

#[test]
fn a_folder_that_goes_and_comes_back_keeps_its_art_meanwhile() {
    let (scratch, mut folder) = red_star();
    fs::remove_dir_all(&scratch.0).unwrap();
    assert!(folder.refresh());
    assert_shows(&folder, RED);
    assert_eq!(folder.current().1.problems()[0].summary, "no such folder");
    fs::create_dir(&scratch.0).unwrap();
    scratch.save("star.png", &star(BLUE));
    assert!(folder.refresh());
    assert_shows(&folder, BLUE);
}

#[test]
fn a_watcher_delivers_a_save() {
    let scratch = Scratch::with("star.png", &star(RED));
    let watcher = Watcher::start(&SkinChoice::Folder(scratch.0.clone()), None, &|_, _| {}).unwrap();
    let (first, _) = watcher.poll().unwrap();
    assert_eq!(colours(&first, Slot::Star), [pixel(RED)]);
    assert!(watcher.poll().is_none());
    scratch.save("star.png", &star(BLUE));
    // The bound only keeps a failure from hanging.
    let mut news = (0..6000).filter_map(|_| {
        thread::sleep(Duration::from_millis(10));
        watcher.poll()
    });
    assert!(news.any(|(skin, _)| colours(&skin, Slot::Star) == [pixel(BLUE)]));
}
