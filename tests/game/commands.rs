//! The command line, through the real binary.

use crate::driver::{Driver, tower};
use crate::scratch::{Scratch, odd_picture, project};
use stairs_to_heaven::sim::Mode;
use stairs_to_heaven::snapshot::Snapshot;
use std::fs;
use std::process::Stdio;

pub const REPLAY: &str =
    "stairs-replay 1\nmode classic 1\nseed 17\n18 left\n2\n42 right\n1 left\n15 right\n";

pub fn with_replay() -> Scratch {
    let home = Scratch::new();
    home.write("run.replay", REPLAY);
    home
}

#[test]
fn verify_prints_the_result_and_holds_it_against_the_result_line() {
    let home = with_replay();
    let line = home.stairs("verify run.replay").succeeded();
    assert!(line.starts_with("mode=classic seed=17 ticks=78 points=9 over=yes"), "{line}");
    home.write("boast.replay", format!("{REPLAY}result points=10\n"));
    home.stairs("verify boast.replay").failed(1, &["boast.replay", "points=10", "points=9"]);
}

#[test]
fn a_malformed_replay_gets_its_file_line_and_cause() {
    let home = Scratch::new();
    home.write("bad.replay", REPLAY.replace("42 right", "42 rihgt"));
    for command in ["verify", "render", "watch", "play --ghost"] {
        home.stairs(&format!("{command} bad.replay")).failed(1, &["bad.replay", "line 6", "rihgt"]);
        home.stairs(&format!("{command} gone.replay")).failed(1, &["gone.replay"]);
    }
}

#[test]
fn a_wrong_call_exits_2_and_names_what_is_wrong() {
    let home = with_replay();
    for (line, mention) in [
        ("fly", "fly"),
        ("skin", "one of: new, check"),
        ("verify", "REPLAY"),
        ("verify run.replay extra", "extra"),
        ("verify run.replay --scale 2", "--scale"),
        ("render run.replay --scale 9", "0.5 to 8"),
        ("render run.replay --scale NaN", "0.5 to 8"),
        ("render run.replay --tick -1", "--tick"),
        ("render run.replay --tick 1,2", "one --tick"),
        ("render run.replay --size 0x5", "1920x1080"),
        ("render run.replay --size 9x9 --scale 2", "not both"),
        ("render run.replay --update", "--expect"),
        ("test . --every 5", "--update"),
        ("test . --update --every 0", "from 1"),
        ("test . --update --every 5 --tick 1", "not both"),
        ("play --continue --seed 1", "not both"),
        ("solve --rules 9 --seed 1 -o out.replay", "--rules"),
        ("play --mode doodle", "ascent, classic"),
        ("play --seed 1 --daily", "not both"),
        ("play --seed 1 --seed 2", "twice"),
        ("play --mode maze --text HI", "swarm"),
        ("play --ghost run.replay --seed 3", "seed 17"),
        ("solve -o out.replay", "--seed"),
        ("--frobnicate", "--frobnicate"),
    ] {
        assert_eq!(home.stairs(line).failed(2, &[mention]).out, "", "{line}");
    }
}

#[test]
fn every_command_has_help_with_an_example() {
    let home = Scratch::new();
    let skins = ["skin", "skin new", "skin check", "skin preview"];
    for command in ["", "play", "watch", "verify", "render", "test", "clip", "solve", "scores"]
        .iter()
        .chain(&skins)
    {
        let help = home.stairs(&format!("{command} --help")).succeeded();
        assert!(help.contains(&format!("Example:\n  stairs {command}")), "{help}");
    }
    assert_eq!(
        home.stairs("--version").succeeded(),
        format!("stairs {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_error_points_to_the_commands_that_need_none() {
    let home = with_replay();
    for line in ["", "play", "watch run.replay", "run.replay", "skin preview ."] {
        home.stairs(line).failed(1, &["no display", "verify", "render"]);
    }
    assert!(!home.path("data").exists());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Scratch::new();
    home.write("long.replay", "stairs-replay 1\nmode classic 1\nseed 11\n90000 left\n");
    let mut command = home.command(&["verify", "long.replay", "--trace"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn render_expect_passes_on_the_same_frame_and_pictures_any_other() {
    let home = with_replay();
    home.stairs("render run.replay --tick 30 -o golden.png").succeeded();
    home.stairs("render run.replay --tick 30 --expect golden.png").succeeded();
    assert!(!home.path("golden.diff.png").exists());

    let answer = home.stairs("render run.replay --tick 31 --expect golden.png");
    let out = answer.failed(1, &["golden.png", "golden.diff.png"]).out;
    assert!(out.contains(" pixels differ, within x="), "{out}");
    assert_eq!(image::image_dimensions(home.path("golden.diff.png")).unwrap(), (976, 500));

    home.stairs("render run.replay --expect none.png").failed(1, &["none.png", "-o none.png"]);
    home.stairs("render run.replay --expect run.replay").failed(1, &["isn't a whole PNG"]);
    home.stairs("render run.replay --tick 79").failed(1, &["ends at tick 78"]);
}

#[test]
fn no_command_overwrites_its_input_or_a_file_of_another_type() {
    let home = with_replay();
    home.write("sk/angel.png", odd_picture());
    home.write("best.replay", REPLAY);
    home.write("notes.png", "not a picture");
    home.write("golden.diff.png", "not a picture either");
    home.stairs("render run.replay --tick 1 -o golden.png").succeeded();
    for (line, file) in [
        ("skin preview sk -o sk/angel.png", "sk/angel.png"),
        ("render run.replay --skin sk -o ./sk/../sk/angel.png", "sk/angel.png"),
        ("render run.replay --skin sk --expect golden.png --diff sk/angel.png", "sk/angel.png"),
        ("render run.replay -o run.replay", "run.replay"),
        ("render run.replay -o best.replay", "best.replay"),
        ("render run.replay -o notes.png", "notes.png"),
        ("render run.replay --expect golden.png -o ./golden.png", "golden.png"),
        ("render run.replay --expect golden.png", "golden.diff.png"),
        ("render run.replay --expect golden.png --report notes.png", "notes.png"),
        ("skin preview sk --expect sk/angel.png --update", "sk/angel.png"),
        ("clip run.replay -o run.replay", "run.replay"),
        ("clip run.replay -o golden.png", "golden.png"),
        ("test . --report run.replay", "run.replay"),
        ("solve --mode maze --seed 1 -o golden.png", "golden.png"),
    ] {
        let before = fs::read(home.path(file)).unwrap();
        home.stairs(line).failed(1, &[file, "wasn't overwritten"]);
        assert!(fs::read(home.path(file)).unwrap() == before, "{line}");
    }
    home.stairs("render run.replay -o golden.png").succeeded();
    home.stairs("render run.replay --expect golden.png").succeeded();
}

#[test]
fn with_nothing_to_continue_it_says_so() {
    Scratch::new().stairs("play --continue").failed(1, &["no unfinished run"]);
}

#[test]
#[cfg(unix)]
fn scores_marks_the_pilots_run_and_escapes_its_name() {
    let home = Scratch::new();
    home.write("data/runs/junk\x1b[31m.replay", "junk");
    home.run(&["solve", "--mode", "maze", "--seed", "1", "-o", "data/runs/a\x1b[2J\n.replay"])
        .succeeded();
    let answer = home.stairs("scores");
    assert!(
        answer.out.starts_with("maze     pilot") && answer.out.lines().count() == 1,
        "{}",
        answer.out
    );
    assert!(answer.err.contains("junk") && !(answer.out + &answer.err).contains('\x1b'));
}

#[test]
fn render_names_its_own_file_without_overwriting_one() {
    let home = with_replay();
    assert_eq!(home.stairs("render run.replay --scale 1.37").succeeded(), "run-78.png\n");
    assert_eq!(home.stairs("render run.replay").succeeded(), "run-78-2.png\n");
    assert_eq!(image::image_dimensions(home.path("run-78.png")).unwrap(), (438, 685));
}

#[test]
fn the_template_is_the_built_in_art_and_overwrites_nothing() {
    let home = with_replay();
    home.stairs("skin new mine").succeeded();
    home.stairs("render run.replay -o golden.png").succeeded();
    assert_eq!(home.stairs("render run.replay --skin mine --expect golden.png").status, 0);

    home.write("mine/angel.png", "my own");
    home.stairs("skin new mine").succeeded();
    assert_eq!(fs::read(home.path("mine/angel.png")).unwrap(), b"my own");
}

#[test]
fn a_picture_is_never_quietly_drawn_with_other_art() {
    let home = with_replay();
    home.write("mine/angel.png", "");
    home.stairs("skin check mine").failed(1, &["angel.png"]);
    home.stairs("render run.replay --skin mine -o out.png").failed(1, &["angel.png"]);
    home.stairs("render run.replay --skin gone -o out.png").failed(1, &["gone"]);
    home.write("idle/notes.md", "");
    home.stairs("skin check idle").failed(1, &["changes nothing"]);
    home.write("typos/angel.png", odd_picture());
    home.write("typos/platfrom.png", "");
    home.stairs("skin check typos").failed(1, &["platfrom.png"]);
    home.stairs("render run.replay --skin typos -o out.png")
        .failed(1, &["platfrom.png", "platform.png"]);
    home.stairs("skin preview mine -o out.png").failed(1, &["angel.png"]);
    assert!(!home.path("out.png").exists());
}

#[test]
fn the_example_skin_is_read_cleanly_and_changes_the_sheet() {
    let (home, skin) = (Scratch::new(), project("sprites/pixel"));
    let skin = skin.to_str().unwrap();
    let report = home.run(&["skin", "check", skin]).succeeded();
    assert!(report.contains("angel.png: angel, 4 frames of 16x16\n"), "{report}");
    home.write("plain/angel.png", odd_picture());
    home.stairs("skin preview plain -o plain.png").succeeded();
    home.run(&["skin", "preview", skin, "-o", "pixel.png"]).succeeded();
    let [plain, pixel] =
        ["plain.png", "pixel.png"].map(|name| Snapshot::load(&home.path(name)).unwrap());
    assert!(pixel.difference(&plain).is_some());
}

#[test]
fn a_solved_run_verifies_as_won_with_no_death() {
    let home = Scratch::new();
    for mode in ["ascent", "swarm", "meteors", "maze"] {
        let solved = home.stairs(&format!("solve --mode {mode} --seed 5 -o run.replay"));
        assert_eq!(solved.status, 0, "{}", solved.err);
        assert!(solved.out.contains("over=no won=yes deaths=0"), "{}", solved.out);
        assert_eq!(home.stairs("verify run.replay").succeeded(), solved.out);
    }
}

#[test]
fn a_simulated_player_s_run_is_saved_even_if_it_loses() {
    let home = Scratch::new();
    let solved = home.stairs("solve --skill novice --seed 3 -o run.replay").succeeded();
    for key in ["over=yes won=no", " sky=", " dives=", " chain=", " rules=3"] {
        assert!(solved.contains(key), "{solved}");
    }
    assert_eq!(home.stairs("verify run.replay").succeeded(), solved);
    home.stairs("solve --skill ace --seed 3 -o run.replay").failed(2, &["novice, regular, expert"]);
}

#[test]
fn swarm_s_text_comes_back_unchanged_or_is_refused_clearly() {
    let (home, text) = (Scratch::new(), r##" Say "#1" \ to Mum "##);
    let solve = |text| home.run(&["solve", "--seed", "1", "--text", text, "-o", "run.replay"]);
    assert_eq!(solve(text).status, 0);
    let replay = stairs_to_heaven::replay::Replay::read(&home.path("run.replay")).unwrap();
    assert_eq!(replay.setup.words.unwrap().as_str(), text);
    solve("café").failed(1, &["é"]);
    solve(&"long ".repeat(1000)).failed(1, &["--text"]);
}

#[test]
fn scores_lists_each_run_with_its_mode_points_and_file() {
    let mut game = Driver::in_home(tower(Mode::Classic, 17), Scratch::new());
    let runs = game.lose().kept_runs();
    let out = game.home().stairs("scores").succeeded();
    let words: Vec<_> = out.split_whitespace().take(5).collect();
    assert_eq!(
        words,
        ["classic", "1", &runs[0].outcome.points.to_string(), "points", "2027-03-14"]
    );
    assert!(out.ends_with(&format!("{}\n", runs[0].path.display())) && out.lines().count() == 1);
}
