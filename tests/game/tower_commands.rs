//! `stairs tower new`, `tower check` and `solve --tower`.

use crate::scratch::Scratch;
use std::fs;

#[test]
fn a_new_tower_overwrites_nothing_and_passes_its_check() {
    let home = Scratch::new();
    home.stairs("tower new mine/first.tower").succeeded();
    assert!(
        home.stairs("tower check mine").succeeded().contains("first.tower: the pilot finished")
    );
    home.write("notes.txt", "");
    home.stairs("tower new notes.txt").failed(1, &["notes.txt", "already there"]);
    assert_eq!(fs::read(home.path("notes.txt")).unwrap(), b"");
    home.stairs("tower").failed(2, &["one of: new, check"]);
}

#[test]
fn the_check_says_how_high_the_pilot_got_and_goes_on_to_the_other_towers() {
    let home = Scratch::new();
    let gap = "||\n".repeat(30);
    home.write("a.tower", format!("stairs-tower 1\nmoves none\n|         FFF         |\n{gap}"));
    home.write("b.tower", "stairs-tower 1\n|   ?                 |\n");
    home.stairs("tower new c.tower").succeeded();
    home.stairs("tower check a.tower")
        .failed(1, &["a.tower: line 28", "m up, of 77 m", "isn't proof"]);
    let all =
        home.stairs("tower check .").failed(1, &["b.tower: line 2: column 5", "2 of 3 towers"]);
    assert!(all.out.contains("c.tower: the pilot finished"), "{}", all.out);
    fs::create_dir(home.path("empty")).unwrap();
    home.stairs("tower check empty").failed(1, &["no file under it"]);
}

#[test]
fn a_solved_tower_s_replay_plays_without_the_tower_s_file() {
    let home = Scratch::new();
    home.stairs("tower new my.tower").succeeded();
    home.stairs("solve --tower my.tower -o my.tower").failed(1, &["wasn't overwritten"]);
    home.stairs("solve --tower my.tower --seed 3 -o run.replay").failed(2, &["not both"]);
    home.stairs("solve --tower my.tower --skill expert -o run.replay").succeeded();
    let solved = home.stairs("solve --tower my.tower -o run.replay").succeeded();
    fs::remove_file(home.path("my.tower")).unwrap();
    assert!(solved.contains("won=yes deaths=0"), "{solved}");
    assert_eq!(home.stairs("verify run.replay").succeeded(), solved);
}
