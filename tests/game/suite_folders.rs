//! What `stairs test` remembers, accepts and reports.

use crate::commands::REPLAY;
use crate::scratch::Scratch;
use crate::suite::{with_skin, with_suite};
use std::fs;

fn read(home: &Scratch, file: &str) -> String {
    fs::read_to_string(home.path(file)).unwrap()
}

/// Makes these goldens in `t` wrong.
fn spoil(home: &Scratch, goldens: &[&str]) {
    for golden in goldens {
        fs::copy(home.path("t/a/78.png"), home.path(&format!("t/{golden}.png"))).unwrap();
    }
}

fn with_skinned_suite() -> Scratch {
    let home = Scratch::new();
    with_skin(&home);
    home.write("t/a.replay", REPLAY);
    home.stairs("test t --update --skin sk --scale 0.5").succeeded();
    home
}

#[test]
fn the_first_update_records_the_skin_and_size_and_flags_must_then_agree() {
    let home = with_skinned_suite();
    assert!(read(&home, "t/stairs-test.txt").ends_with("\nskin ../sk\nscale 0.5\n"));
    for line in ["t", "t/a.replay", "t/a", "t/a/78.png", ".", "t --skin ./sk/ --scale .50"] {
        assert_eq!(home.stairs(&format!("test {line}")).succeeded(), "1 passed, 0 failed\n");
    }
    let mut inside = home.command(&["test", "78.png"]);
    assert!(inside.current_dir(home.path("t/a")).output().unwrap().status.success());
    home.stairs("render t/a.replay --expect t/a/78.png").succeeded();
    for line in [
        "test t --skin built-in",
        "test t/a/78.png --scale 1",
        "test . --size 160x250",
        "render t/a.replay --expect t/a/78.png --scale 2",
    ] {
        home.stairs(&format!("{line} --update")).failed(2, &["stairs-test.txt", "To change"]);
    }
    assert_eq!(home.stairs("test . --update").succeeded(), "1 passed, 0 written, 0 failed\n");
    assert!(!home.path("stairs-test.txt").exists());
}

#[test]
fn inner_folders_have_their_own_settings_and_inherit_the_rest() {
    let home = with_skinned_suite();
    home.write("t/wide/a.replay", REPLAY);
    home.stairs("test t/wide --size 90x50 --update").succeeded();
    home.write("t/plain/a.replay", REPLAY);
    home.write("t/plain/stairs-test.txt", "\u{feff}Skin: built-in # ours\r\n");
    home.stairs("test t --update --skin sk").succeeded();
    assert_eq!(home.stairs("test t").succeeded(), "3 passed, 0 failed\n");
    for (dir, flags) in [("wide", "--skin sk --size 90x50"), ("plain", "--scale 0.5")] {
        fs::copy(home.path(&format!("t/{dir}/a/78.png")), home.path("copy.png")).unwrap();
        home.stairs(&format!("render t/a.replay {flags} --expect copy.png")).succeeded();
    }
    for (text, cause) in [
        ("scael 2", "`scael`"),
        ("scale 2\nsize 9x9", "line 2"),
        ("skin ../gone", "gone"),
        ("# Lost", "empty"),
    ] {
        home.write("t/plain/stairs-test.txt", text);
        home.stairs("test t --update").failed(1, &[cause]);
    }
}

#[test]
fn a_folder_from_0_2_works_with_its_flags_and_is_recorded_only_as_a_whole() {
    let home = with_skinned_suite();
    home.write("t/b.replay", REPLAY);
    home.stairs("test t --update").succeeded();
    fs::remove_file(home.path("t/stairs-test.txt")).unwrap();
    home.stairs("test t").failed(1, &["If it was with --skin"]);
    home.stairs("test t --update").failed(2, &["160x250"]);
    home.stairs("test t/a.replay --skin sk --scale 0.5 --update").succeeded();
    assert!(!home.path("t/stairs-test.txt").exists());
    let out = home.stairs("test t --skin sk --scale 0.5 --update").succeeded();
    assert!(out.ends_with("2 passed, 0 written, 0 failed\n"), "{out}");
    home.stairs("test t").succeeded();
}

#[test]
fn forgetting_the_skin_of_a_folder_from_0_2_loses_no_golden() {
    let home = with_skinned_suite();
    fs::remove_file(home.path("t/stairs-test.txt")).unwrap();
    let old = fs::read(home.path("t/a/78.png")).unwrap();
    assert!(home.stairs("test t --scale 0.5 --update").succeeded().contains(".replaced"));
    assert!(fs::read(home.path("t/a/78.png")).unwrap() != old);
    assert!(fs::read(home.path("t/a/.replaced/78.png")).unwrap() == old);
    home.stairs("test t").succeeded();
}

#[test]
fn an_inner_file_that_names_no_skin_loses_neither_the_skin_nor_a_golden() {
    let home = with_skinned_suite();
    for (dir, skin) in [("u", "sk"), ("t/new", "pixel")] {
        home.write(&format!("{dir}/small/a.replay"), REPLAY);
        home.write(&format!("{dir}/small/stairs-test.txt"), "scale 0.5");
        home.stairs(&format!("test {dir} --update --skin {skin}")).succeeded();
        assert!(read(&home, &format!("{dir}/stairs-test.txt")).contains(&format!("{skin}\n")));
        assert!(home.stairs(&format!("test {dir}")).succeeded().ends_with("1 passed, 0 failed\n"));
    }
    fs::remove_file(home.path("u/stairs-test.txt")).unwrap();
    let old = fs::read(home.path("u/small/a/78.png")).unwrap();
    home.stairs("test u --skin pixel").failed(1, &["78.png", " --skin pixel --update"]);
    home.stairs("test u/small --update").succeeded();
    assert!(fs::read(home.path("u/small/a/.replaced/78.png")).unwrap() == old);
}

#[test]
fn forgetting_the_size_of_a_script_or_a_tower_loses_no_golden() {
    let home = Scratch::new();
    home.write("t/s.keys", "open options");
    home.write("t/u.tower", "stairs-tower 1\n|         FFF         |\n");
    home.stairs("test t --update --scale 0.5").succeeded();
    fs::remove_file(home.path("t/stairs-test.txt")).unwrap();
    let goldens = |dir: &str| {
        ["s", "u"].map(|it| fs::read(home.path(&format!("t/{it}/{dir}0.png"))).unwrap())
    };
    let old = goldens("");
    assert!(home.stairs("test t --update --skin built-in").succeeded().contains(".replaced"));
    assert!(goldens(".replaced/") == old);
}

#[test]
fn updating_one_file_leaves_its_neighbours_alone() {
    let home = Scratch::new();
    home.write("a.replay", REPLAY);
    home.write("other/b.replay", REPLAY);
    home.write("other/stairs-test.txt", "scael 2");
    home.stairs("test a.replay --update").succeeded();
    assert!(home.path("a/78.png").exists() && !home.path("stairs-test.txt").exists());
}

#[test]
fn one_frame_can_be_accepted_by_the_command_in_the_report() {
    let home = with_suite();
    spoil(&home, &["a/26", "a/52", "deep/b/26", "deep/b/52"]);
    home.stairs("test t").failed(1, &["4 failures"]);
    let page = read(&home, "t/report.html");
    let command = page.split("To accept it: <code>stairs ").nth(1).unwrap().split('<').next();
    let out = home.stairs(&command.unwrap().replace('\'', "")).succeeded();
    assert!(out.ends_with("\n0 passed, 1 written, 0 failed\n"), "{out}");
    home.stairs("test t").failed(1, &["3 failures"]);

    spoil(&home, &["a/26", "a/52", "deep/b/26", "deep/b/52"]);
    home.stairs("test t/a.replay --update --tick 26").succeeded();
    assert!(home.path("t/report.html").exists());
    let out = home.stairs("test t/a/26.png t/deep ./t/a/52.png t/deep/b/26.png").failed(1, &[]).out;
    assert!(out.ends_with("2 passed, 3 failed\n"), "{out}");
    home.stairs("test t/a/30.png").failed(1, &["30.png"]);
    home.stairs("test t/stairs-test.txt").failed(1, &["nothing to test"]);
}

#[test]
fn a_folder_that_passes_leaves_no_report_of_any_part() {
    let home = with_suite();
    spoil(&home, &["deep/b/26"]);
    let pages = ["deep/b.html", "deep/report.html", "deep/b/26.diff.html"];
    for (path, page) in ["deep/b.replay", "deep", "deep/b/26.png"].into_iter().zip(pages) {
        home.stairs(&format!("test t/{path}")).failed(1, &[]);
        assert!(home.path(&format!("t/{page}")).exists());
    }
    home.write("t/a.html", "my notes");
    home.stairs("test t --update").succeeded();
    assert!(pages.iter().all(|page| !home.path(&format!("t/{page}")).exists()));
    assert_eq!(read(&home, "t/a.html"), "my notes");
}

#[test]
fn a_tower_s_golden_is_its_picture() {
    let home = with_suite();
    let tower = "stairs-tower 1\nsky night\n|         FFF         |\n|   i                 |\n";
    home.write("t/scene.tower", tower);
    home.stairs("test t --update --tick 30").succeeded();
    home.stairs("tower preview t/scene.tower -o page.png").succeeded();
    assert!(
        image::open(home.path("page.png")).unwrap()
            == image::open(home.path("t/scene/0.png")).unwrap()
    );
    home.write("t/scene.tower", tower.replace(" i ", " b "));
    assert!(home.stairs("test t").failed(1, &["0.png"]).out.ends_with("8 passed, 1 failed\n"));
}

#[test]
#[cfg(all(unix, feature = "atlas"))]
fn odd_names_stay_text_in_junit_in_the_settings_and_in_commands() {
    let (home, name) = (Scratch::new(), "<a b>&\"'$(touch x)#");
    home.write(&format!("{name} skin/angel.png"), crate::scratch::odd_picture());
    home.write(&format!("t/{name}.replay"), REPLAY);
    home.write("t/bell\u{7}\u{ffff}.replay", REPLAY);
    home.run(&["test", "t", "--update", "--skin", &format!("{name} skin")]).succeeded();
    home.write(&format!("t/{name}.replay"), REPLAY.replace("seed 17", "seed 18"));
    let advice = home.stairs("test t --junit out/junit.xml").failed(1, &[]).err;

    let xml = read(&home, "out/junit.xml");
    let xml = roxmltree::Document::parse(&xml).unwrap();
    let named = |tag| Vec::from_iter(xml.descendants().filter(|it| it.has_tag_name(tag)));
    assert_eq!((named("testcase").len(), named("failure").len()), (2, 1));
    let failed = named("failure")[0].parent().unwrap();
    assert_eq!(failed.attribute("name").unwrap(), format!("t/{name}/78.png"));

    let command =
        advice.lines().find_map(|it| it.strip_prefix("To accept one frame: stairs ")).unwrap();
    let mut shell = std::process::Command::new("sh");
    let words = shell.args(["-c", &format!("printf '%s\\n' {command}")]).current_dir(home.path(""));
    let words = String::from_utf8(words.output().unwrap().stdout).unwrap();
    home.run(&Vec::from_iter(words.lines())).succeeded();
    home.stairs("test t --junit out/junit.xml").succeeded();

    // A run that can't start leaves no old results, and no other file is overwritten.
    home.stairs("test gone --junit out/junit.xml").failed(1, &[]);
    assert_eq!(read(&home, "out/junit.xml"), "");
    home.stairs("test t --junit t/stairs-test.txt").failed(1, &["isn't a JUnit file"]);
}

#[test]
fn a_new_skin_s_tests_show_every_picture_and_overwrite_nothing() {
    let home = Scratch::new();
    home.write("sk/tests/title.keys", "open options");
    home.stairs("skin new sk --tests").succeeded();
    assert_eq!(read(&home, "sk/tests/title.keys"), "open options");
    // Art that was swapped into `sprites/` may be in doubt, so there may be warnings.
    let out = home.stairs("test sk/tests --update").failed(0, &[]).out;
    assert!(out.ends_with("9 written, 0 failed\n") && !out.contains("No frame showed"), "{out}");
    home.stairs("skin check sk").failed(0, &[]);
}

#[test]
fn adding_tests_to_a_skin_adds_no_pictures_to_it() {
    let home = Scratch::new();
    home.stairs("skin new sk").succeeded();
    fs::remove_file(home.path("sk/platform.png")).unwrap();
    home.stairs("skin new sk --tests").succeeded();
    assert!(home.path("sk/tests/title.keys").exists() && !home.path("sk/platform.png").exists());
}
