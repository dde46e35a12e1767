//! Progress that can't vanish: data folders as people really copy and merge them, and failed saves.

use crate::driver::*;
use crate::golden::progress::{TODAY, ascent, start};
use crate::scratch::{Scratch, files, project};
use crate::stored::*;
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::input::Key;
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::{GateKind, Mode};
use stairs_to_heaven::store::{Calendar, Feats, Scores, Store, Table};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

/// Runs in the folder that 0.2 wrote.
const BEST: &str = "ascent-2027-01-02-171948.614-026b9550cd35df4c.replay";
pub const KILLED: &str = "ascent-2027-01-02-172048.885-a6a63205726e515f.replay";
const GUEST: &str = "classic-2027-01-02-172004.874-a5db36eb548c3fc3.replay";
const PILOT: &str = "classic-2027-01-02-172004.874-7f2d6495a7718e4b.replay";
const FRIENDS_REPLAY: &str = "stairs-replay 1\nmode classic 1\nseed 17\ndate 2027-01-01\n\
    #!player 00000000000000f1\n18 left\n2\n58 right\nresult ticks=78 points=9 over=yes height=227\n";

fn text_of(name: &str) -> String {
    fs::read_to_string(project(FOLDER_0_2).join("runs").join(name)).unwrap()
}

/// As `cp FOLDER/runs/* TO` does, which skips hidden files.
fn copy_runs(folder: &str, home: &Scratch, to: &str) {
    for path in files(&format!("{folder}/runs"), "replay") {
        let name = path.file_name().unwrap().to_str().unwrap();
        home.write(&format!("{to}/{name}"), fs::read(&path).unwrap());
    }
}

pub fn with_copied_runs() -> Scratch {
    let home = Scratch::new();
    copy_runs(FOLDER_0_2, &home, "data/runs");
    home
}

fn scores(home: &Scratch) -> Scores {
    let (scores, errors) = Store::new(home.path("data")).scores();
    assert_eq!(errors, []);
    scores
}

fn feats(home: &Scratch) -> Feats {
    Feats::of(scores(home).all().iter())
}

fn own(home: &Scratch) -> Vec<u64> {
    own_points(&home.path("data"))
}

/// Every file under `dir`, with its bytes.
fn contents(dir: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut paths = Vec::from_iter(fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => vec![(path, bytes)],
        Err(_) => contents(&path),
    };
    paths.into_iter().flat_map(read).collect()
}

fn claim(home: &Scratch, name: &str) -> String {
    home.stairs(&format!("scores --claim data/runs/{name}")).succeeded()
}

/// A data folder in which this version has saved one run, of no points.
fn with_one_run() -> Driver {
    let mut game = Driver::in_home(tower(Mode::Classic, 1), Scratch::new());
    game.hold(LEFT, 3).app.close();
    game
}

#[test]
fn listing_writes_nothing_and_a_claim_brings_back_every_feat() {
    let home = with_copied_runs();
    home.write("data/runs/friend.replay", FRIENDS_REPLAY);
    let before = contents(&home.path("data"));
    assert!(home.stairs("scores").err.contains("stairs scores --claim REPLAY"));
    home.stairs("play --continue").failed(1, &["--claim"]);
    for name in [GUEST, PILOT] {
        home.stairs(&format!("scores --claim data/runs/{name}")).failed(1, &["can't be claimed"]);
    }
    home.stairs("scores --claim nowhere.replay").failed(1, &["nowhere.replay"]);
    assert!(contents(&home.path("data")) == before && own(&home).is_empty());

    assert_eq!(claim(&home, KILLED), "8 runs are now yours.\n");
    assert!(claim(&home, BEST).contains("already"));
    assert_eq!((own(&home), feats(&home)), (POINTS_0_2.into(), feats(&with_folder_0_2())));

    let elsewhere = Scratch::new();
    copy(&home.path("data/runs"), &elsewhere.path("data/runs"));
    assert_eq!(own(&elsewhere), POINTS_0_2, "a claim travels with the runs");
}

#[test]
fn the_game_asks_about_each_player_until_it_has_an_answer() {
    let home = with_copied_runs();
    home.write("data/runs/friend.replay", FRIENDS_REPLAY);
    let mut game = Driver::in_home(FirstScreen::Title, home);
    assert_eq!(game.wait(1).app.title(), "Your runs?");
    assert_eq!(game.press(&[ENTER]).wait(9).app.title(), "", "a stray Enter puts it off");

    let mut game = game.reopen(FirstScreen::Title);
    assert_eq!(game.wait(1).choose("Mine").app.title(), "Your runs?");
    game.choose("Not mine");
    assert_eq!(game.choose("Continue").app.title(), "Paused");

    let mut game = game.reopen(FirstScreen::Title);
    assert_eq!((game.wait(9).app.title(), own(game.home())), ("", POINTS_0_2.into()));
    game.home().stairs("scores").succeeded();

    // Scores still offers the run that was turned down, three tables back from Ascent 2.
    let mut game = game.reopen(FirstScreen::Scores);
    game.press(&[LEFT; 3]).choose("Claim runs > Mine");
    assert_eq!(own(game.home()).len(), POINTS_0_2.len() + 1);
}

#[test]
fn a_player_file_that_replaces_ours_takes_nothing_and_gives_nothing_until_claimed() {
    let game = with_one_run();
    let home = game.home();
    copy(&project(FOLDER_0_2).join("runs"), &home.path("data/runs"));
    assert_eq!(own(home), [0]);
    claim(home, BEST);
    assert_eq!(own(home), [&POINTS_0_2[..], &[0]].concat());
}

#[test]
fn runs_that_lose_their_id_to_a_whole_folder_can_be_claimed() {
    let mut game = with_one_run();
    let first = game.kept_runs().remove(0).path;
    let home = game.home();
    fs::remove_file(home.path("data/player.txt")).unwrap();
    copy(&project(FOLDER_0_2), &home.path("data"));
    assert_eq!(own(home), POINTS_0_2);
    claim(home, first.file_name().unwrap().to_str().unwrap());
    assert_eq!(own(home).len(), POINTS_0_2.len() + 1);
}

#[test]
fn joined_player_files_merge_and_a_conflicted_copy_decides_nothing() {
    let game = with_one_run();
    let home = game.home();
    copy_runs(FOLDER_0_2, home, "data/runs");
    for name in [".player (conflicted copy)", " (1).player", ".sync-conflict-1.player"] {
        home.write(&format!("data/runs/{name}"), text_of(".player"));
    }
    assert_eq!(own(home), [0]);
    let ours = fs::read_to_string(home.path("data/runs/.player")).unwrap();
    home.write("data/runs/.player", text_of(".player").replace('\n', "\r\n") + &ours);
    assert_eq!(own(home).len(), POINTS_0_2.len() + 1);
}

#[test]
fn a_damaged_player_file_is_reported_and_kept_and_adopts_no_unsigned_run() {
    for damage in [&b"\0\0\0\0"[..], b"", b"player \xff\xfe", b"# This tells your runs fr"] {
        let home = with_folder_0_2();
        home.write("data/runs/.player", damage);
        home.write("data/runs/friend.replay", FRIENDS_REPLAY.replace("#!player", "#"));
        assert!(home.stairs("scores").err.contains(".player: it is damaged"));
        let mut game = Driver::in_home(tower(Mode::Classic, 1), home);
        game.hold(LEFT, 3).app.close();
        claim(game.home(), BEST);
        assert_eq!(own(game.home()), [&POINTS_0_2[..], &[0]].concat());
        assert!(contents(&game.home().path("data/runs")).iter().any(|(_, bytes)| bytes == damage));
    }
}

#[test]
fn copied_runs_of_0_1_are_claimed_together_but_not_with_a_friends_file() {
    let home = Scratch::new();
    copy_runs("tests/data/stored/data-folder", &home, "data/runs");
    home.write("data/runs/friend.replay", FRIENDS_REPLAY.replace("#!player", "#"));
    assert!(own(&home).is_empty());
    claim(&home, "maze-2027-01-02-075854.170-d9f6cf9f-8467d014.replay");
    assert_eq!(own(&home), POINTS);
}

#[test]
fn a_claim_that_cannot_be_stored_says_so() {
    let home = with_folder_0_2();
    home.write("data/runs/friend.replay", FRIENDS_REPLAY);
    home.write("data/player.txt", text_of(".player"));
    let mut permissions = home.path("data/player.txt").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("data/player.txt"), permissions).unwrap();
    home.stairs("scores --claim data/runs/friend.replay").failed(1, &["player.txt", "permissions"]);
    assert_eq!(own(&home), POINTS_0_2);
}

/// The 0.2 folder, with a second copy of every run, and its best run also as it was partway.
fn with_copies() -> Scratch {
    let home = with_folder_0_2();
    copy_runs(FOLDER_0_2, &home, "data/runs/runs");
    let best = text_of(BEST);
    home.write("data/runs/best (conflicted copy).txt", best.replace('\n', "\r\n"));
    let partway = String::from_iter(best.split_inclusive('\n').take(500));
    home.write("data/runs/0.replay", partway.replace("#!tally", "#!unfinished\n#"));
    home
}

#[test]
fn a_run_counts_once_at_its_longest_and_is_deleted_with_its_copies() {
    let (home, clean) = (with_copies(), with_folder_0_2());
    assert_eq!((own(&home), feats(&home)), (own(&clean), feats(&clean)));
    assert_eq!(scores(&home).all().len(), scores(&clean).all().len());
    assert_eq!(scores(&home).all()[0].path, home.path("data/runs").join(BEST));

    let mut game = Driver::in_home(FirstScreen::Scores, home);
    game.choose("Run 1 > Delete > Delete");
    assert_eq!(own(game.home()), POINTS_0_2[1..]);
}

#[test]
fn a_false_result_line_takes_no_place_and_hides_no_honest_copy() {
    let home = with_folder_0_2();
    let forged = text_of(BEST).replace("points=49440", "points=99999");
    home.write("data/runs/ascent-2027-01-01-000000.000.replay", &forged);
    // Enough to fill the top ten twice over, each under a name like the game's.
    for day in 1..=25 {
        let name = format!("data/runs/ascent-2026-11-{day:02}-120000.000-0123456789abcdef.replay");
        home.write(&name, forged.replace("2026-12-31", &format!("2026-11-{day:02}")));
    }
    let (scores, errors) = Store::new(home.path("data")).scores();
    assert_eq!((scores.all()[0].outcome.points, errors.len()), (49440, 26));
    assert!(errors.iter().all(|error| error.message.contains("says points=99999")));
}

#[test]
fn the_run_to_continue_and_the_recent_ones_do_not_go_by_the_files_times() {
    let mut game = with_one_run();
    for seed in [3, 2] {
        game = game.reopen(tower(Mode::Classic, seed));
        game.hold(LEFT, 3);
    }
    let first = game.kept_runs().into_iter().find(|run| run.outcome.seed == 1).unwrap().path;
    let mut game = game.reopen(FirstScreen::Continue(first.clone(), Replay::read(&first).unwrap()));
    game.choose("Resume").count_down().hold(LEFT, 3).app.close();
    let released = with_folder_0_2();

    for (home, seeds) in [(game.home(), &[1, 2, 3][..]), (&released, &[7, 17, 11])] {
        for (age, run) in (0..).zip(scores(home).table(Table::Recent)) {
            let file = File::options().write(true).open(&run.path).unwrap();
            file.set_modified(UNIX_EPOCH + Duration::from_secs(1_000_000 + age)).unwrap();
        }
        let scores = scores(home);
        let recent = scores.table(Table::Recent).into_iter().map(|run| run.outcome.seed);
        assert_eq!(Vec::from_iter(recent.take(3)), seeds);
        assert_eq!(scores.latest_unfinished().unwrap().outcome.seed, seeds[0]);
    }
}

#[test]
fn deleting_a_run_warns_of_every_feat_reward_and_streak_that_rests_on_it() {
    let home = with_folder_0_2();
    let losses = |name: &str| {
        let path = home.path("data").join("runs").join(name);
        scores(&home).losses_without(&path, "2027-01-02".parse().unwrap()).join(". ")
    };
    assert_eq!(losses(KILLED), "");
    let best = losses(BEST);
    for words in [" feats", "trail", "2 days of your streak"] {
        assert!(best.contains(words), "{best}");
    }
}

#[test]
fn only_ascent_has_a_daily_tower() {
    for (first, streak) in
        [(tower(Mode::Gate(GateKind::Maze), TODAY), 0), (start(ascent(TODAY)), 1)]
    {
        let runs = Driver::new(first).hold(LEFT, 5).kept_runs();
        assert_eq!(Calendar::of(runs.iter()).longest_streak(), streak);
    }
}

#[test]
fn a_retry_after_midnight_is_on_the_new_daily_tower() {
    let mut game = Driver::new(start(ascent(TODAY)));
    game.lose();
    DATE.set("2027-03-15");
    game.press(&[ENTER]).hold(LEFT, 5);
    DATE.set("2027-03-16");
    let runs = game.press(&[ESCAPE, Key::R.into()]).hold(LEFT, 5).kept_runs();
    assert_eq!((runs.len(), Calendar::of(runs.iter()).longest_streak()), (3, 3));
}

#[test]
#[cfg(feature = "gif")]
fn pressing_c_again_and_again_makes_one_clip() {
    let mut game = Driver::in_home(tower(Mode::Classic, 17), Scratch::new());
    game.lose();
    for _ in 0..2 {
        game.press(&[Key::C.into(); 6]).app.flush();
    }
    assert_eq!(contents(&game.home().path("data/clips")).len(), 1);
}

/// On the result card of a run that can't be saved, after the timed notices have gone.
pub fn unsaved_run() -> Driver {
    let home = Scratch::new();
    home.write("data", "a file where the folder should be");
    let mut game = Driver::in_home(tower(Mode::Classic, 17), home);
    game.lose().app.flush();
    game.wait(600);
    game
}

#[test]
fn the_warning_of_an_unsaved_run_stays_until_it_is_saved() {
    let mut game = unsaved_run();
    let mut saved = Driver::in_home(tower(Mode::Classic, 17), Scratch::new());
    let saved = saved.lose().wait(600).snapshot();
    assert!(game.snapshot() != saved);
    fs::remove_file(game.home().path("data")).unwrap();
    game.app.flush();
    assert!(game.wait(600).snapshot() == saved);
}
