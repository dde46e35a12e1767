//! `stairs test` and `--expect`, through the real binary.

use crate::commands::{REPLAY, with_replay};
use crate::scratch::{Scratch, odd_picture};
use std::fs;

/// Two replays in `t`, one of them in a folder, with three goldens each: 26, 52 and 78.
pub fn with_suite() -> Scratch {
    let home = Scratch::new();
    home.write("t/a.replay", REPLAY);
    home.write("t/deep/b.replay", format!("{REPLAY}result points=9\n"));
    let out = home.stairs("test t --update --every 26").succeeded();
    assert!(out.ends_with("stairs-test.txt\n0 passed, 6 written, 0 failed\n"), "{out}");
    home
}

pub fn with_skin(home: &Scratch) {
    home.write("sk/angel.png", odd_picture());
}

#[test]
fn an_update_adds_frames_and_leaves_alone_those_that_match() {
    let home = with_suite();
    assert_eq!(home.stairs("test t").succeeded(), "6 passed, 0 failed\n");
    home.stairs("render t/a.replay --tick 52 --expect t/a/52.png").succeeded();
    fs::copy(home.path("t/a/26.png"), home.path("t/a/52.png")).unwrap();
    let out =
        home.stairs("test t/a.replay --update --tick 0,52,last").succeeded().replace('\\', "/");
    assert_eq!(out, "wrote t/a/0.png\nwrote t/a/52.png\n1 passed, 2 written, 0 failed\n");

    home.write("t/new.replay", REPLAY);
    home.stairs("test t --update").succeeded();
    assert!(home.path("t/new/78.png").exists());
}

#[test]
fn a_failing_run_writes_one_report_which_goes_when_it_passes() {
    let home = with_suite();
    home.write("t/stairs-test.txt", "size 400x300");
    let out = home.stairs("test t").failed(1, &["report.html", "stairs test t --update"]).out;
    assert_eq!(out.matches("expected 320x500 but drew 400x300").count(), 6, "{out}");
    assert!(out.ends_with("0 passed, 6 failed\n"));
    let page = fs::read_to_string(home.path("t/report.html")).unwrap();
    assert_eq!(page.matches("data:image/png;base64,iVBOR").count(), 18);
    home.write("t/stairs-test.txt", "scale 1");
    home.stairs("test t").succeeded();
    assert!(!home.path("t/report.html").exists());
}

#[test]
fn a_failure_says_whether_the_result_changed_or_only_the_look() {
    let home = with_suite();
    with_skin(&home);
    home.write("t/stairs-test.txt", "skin ../sk");
    let out = home.stairs("test t").failed(1, &[]).out;
    assert_eq!(out.matches("only the look changed").count(), 6, "{out}");
    home.write("t/stairs-test.txt", "scale 1");

    home.write("t/a.replay", REPLAY.replace("18 left\n2", "9 left\n11"));
    let out = home.stairs("test t").failed(1, &[]).out;
    assert!(out.contains("the result changed, from ") && !out.contains("look"), "{out}");

    // Saving it with another program loses the state, which leaves the result line.
    image::open(home.path("t/deep/b/26.png")).unwrap().save(home.path("t/deep/b/52.png")).unwrap();
    assert!(home.stairs("test t/deep").out.contains("look changed, going by the result line"));
    home.write("t/deep/b.replay", format!("{REPLAY}result points=10\n"));
    let out = home.stairs("test t/deep").out;
    assert!(out.contains("; the result changed\n") && out.contains("says points=10"), "{out}");
}

#[test]
fn nothing_that_looks_like_a_test_is_passed_over() {
    let golden = fs::read(with_suite().path("t/a/26.png")).unwrap();
    for (file, bytes, cause) in [
        ("t/new.replay", REPLAY.as_bytes(), "no goldens"),
        ("t/bad.replay", b"hello", "line 1"),
        ("t/a.keys", b"5", "same goldens"),
        ("t/gone/26.png", &golden, "no replay"),
        ("t/a/79.png", &golden, "ends at tick 78"),
        ("t/a/26 (1).png", &golden, "named for its tick"),
        ("t/a/26.png", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ] {
        let home = with_suite();
        home.write(file, bytes);
        let out = home.stairs("test t").failed(1, &["1 failure"]).out;
        assert!(out.contains(cause), "{out}");
        assert_eq!(home.stairs("test t --update").status == 0, cause == "no goldens", "{file}");
        assert!(fs::read(home.path(file)).unwrap() == bytes, "{file}");
    }
    let home = Scratch::new();
    home.write("empty/notes.txt", "");
    home.stairs("test empty").failed(1, &["nothing to test"]);
    home.stairs("test gone").failed(1, &["gone"]);
}

#[test]
#[cfg(unix)]
fn other_files_and_a_loop_of_links_change_nothing() {
    let home = with_suite();
    for file in ["t/._a.replay", "t/.git/1.png", "t/a/26.diff.png", "t/logo.png", "t/a/Thumbs.db"] {
        home.write(file, "junk");
    }
    std::os::unix::fs::symlink("..", home.path("t/deep/up")).unwrap();
    assert_eq!(home.stairs("test t").succeeded(), "6 passed, 0 failed\n");
}

#[test]
fn updating_is_refused_in_ci_and_only_there() {
    let home = with_replay();
    for line in ["test . --update", "render run.replay --expect run/78.png --update"] {
        let output =
            home.command(&Vec::from_iter(line.split(' '))).env("CI", "1").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("CI is set"));
    }
    assert!(!home.path("run").exists());
    let status = |ci, update| {
        let mut command = home.command(&["test", "."]);
        command.env("CI", ci).env("UPDATE_GOLDENS", update).output().unwrap().status.code().unwrap()
    };
    assert_eq!([status("true", "1"), status("", "0"), status("", "false")], [1; 3]);
    for ci in ["", "0", "false", "False"] {
        assert_eq!(status(ci, "1"), 0);
        fs::remove_file(home.path("run/78.png")).unwrap();
    }
}

#[test]
fn a_script_makes_goldens_of_the_menus_with_no_data_folder() {
    let home = Scratch::new();
    home.write("t/options.keys", "open options\n9 escape 20\n");
    home.write("t/pause.keys", "open classic\n9 escape 20\n");
    home.write("t/sheet.keys", "open preview\n");
    home.stairs("test t --update --every 9").succeeded();
    assert_eq!(home.stairs("test t").succeeded(), "9 passed, 0 failed\n");
    home.stairs("render t/pause.keys --tick 27 --expect t/pause/27.png").succeeded();
    home.stairs("render t/options.keys --tick 27 --expect t/options/9.png").failed(1, &["differs"]);
    assert!(!home.path("data").exists());

    home.write("quit.keys", "open preview\nescape");
    home.stairs("render quit.keys").failed(1, &["quit the game"]);
}

#[test]
fn each_golden_has_its_own_difference_picture_until_it_passes() {
    let home = with_replay();
    let left =
        |dir| ["png", "html"].map(|kind| home.path(&format!("{dir}/frame.diff.{kind}")).exists());
    for dir in ["a", "b"] {
        let line = format!("render run.replay --expect {dir}/frame.png");
        assert!(
            home.stairs(&format!("{line} --tick 1 --update")).succeeded().starts_with("wrote ")
        );
        home.stairs(&line).failed(1, &["frame.diff.png", "frame.diff.html"]);
    }
    home.stairs("render run.replay --tick 1 --expect a/frame.png").succeeded();
    assert_eq!([left("a"), left("b")], [[false; 2], [true; 2]]);

    home.stairs("render run.replay --tick 1 --expect a/frame.png --diff b/frame.png").succeeded();
    assert!(home.path("b/frame.png").exists());
}

#[test]
fn the_preview_sheet_can_be_a_golden() {
    let home = Scratch::new();
    with_skin(&home);
    home.stairs("skin preview sk -o sheet.png").succeeded();
    home.stairs("skin preview sk --expect sheet.png").succeeded();
    fs::rename(home.path("sk/angel.png"), home.path("sk/imp.png")).unwrap();
    home.stairs("skin preview sk --expect sheet.png").failed(1, &["sheet.diff.png"]);
}

#[test]
fn a_frame_can_have_any_window_s_size() {
    let home = with_replay();
    for (width, height) in [(1, 1), (8192, 2), (2, 8192), (800, 450)] {
        home.stairs(&format!("render run.replay --size {width}x{height} -o out.png")).succeeded();
        assert_eq!(image::image_dimensions(home.path("out.png")).unwrap(), (width, height));
    }
}

#[test]
fn a_run_with_a_skin_names_the_pictures_that_no_frame_showed() {
    let home = with_replay();
    with_skin(&home);
    fs::copy(home.path("sk/angel.png"), home.path("sk/imp.png")).unwrap();
    let out = home.stairs("test . --skin sk --update").succeeded();
    assert!(out.contains("No frame showed 1 of the skin's 2 pictures: imp.png\n"), "{out}");
    home.write("sheet.keys", "open preview");
    assert!(!home.stairs("test . --skin sk --update").succeeded().contains("No frame"));
}
