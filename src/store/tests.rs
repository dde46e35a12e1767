use super::runs::{best_of_each_day, latest};
use super::*;
use crate::files;
use crate::files::Scratch;
use crate::replay::Replay;
use crate::sim::{Input, Mode, Setup};
use std::time::Duration;

const SHORT_CLIMB: &str = include_str!("../../tests/data/classic/short-climb.replay");
const DAY: u64 = 20_270_101;

fn new_store() -> (Store, Scratch) {
    let scratch = Scratch::new();
    (Store::new(scratch.0.join("data")), scratch)
}

/// Only claims its points. The store believes a file that it wrote itself.
fn claiming(header: &str, points: u64) -> Replay {
    let lives = if header.contains("classic") { "" } else { "won=no deaths=0" };
    let result = format!("result ticks=1 points={points} over=no {lives} height=0");
    format!("stairs-replay 1\n{header}\n1\n{result}").parse().unwrap()
}

fn classic(seed: u64, points: u64) -> Replay {
    claiming(&format!("mode classic 1\nseed {seed}"), points)
}

fn save(store: &Store, replay: &Replay) -> PathBuf {
    store.begin_run().save(replay).unwrap()
}

fn set_saved(path: &Path, time: SystemTime) {
    File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

/// Saves a run that is surely not the latest.
fn save_earlier(store: &Store, replay: &Replay) -> PathBuf {
    let path = save(store, replay);
    set_saved(&path, SystemTime::now() - Duration::from_secs(3600));
    path
}

fn fill_table(store: &Store) -> Vec<PathBuf> {
    (100..110).map(|points| save(store, &classic(1, points))).collect()
}

fn points<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Vec<u64> {
    runs.into_iter().map(|run| run.points).collect()
}

#[test]
fn reading_and_pruning_create_nothing() {
    let (store, scratch) = new_store();
    assert_eq!(store.runs(), (vec![], vec![]));
    assert_eq!(store.settings(), (Settings::default(), vec![]));
    assert_eq!((store.prune(), store.skin_names()), (vec![], vec![]));
    assert_eq!(entries(&scratch.0), Ok(vec![]));
}

#[test]
fn a_run_stays_one_file_with_its_latest_result() {
    let (store, _scratch) = new_store();
    let (mut file, mut replay) = (store.begin_run(), Replay::new(Setup::new(Mode::Classic, 1)));
    for ticks in 0..3 {
        let path = file.save(&replay).unwrap();
        let (runs, errors) = store.runs();
        assert_eq!((runs.len(), runs[0].ticks, &runs[0].path, errors), (1, ticks, &path, vec![]));
        replay = Replay::read(&path).unwrap();
        replay.push(Input::IDLE);
    }
}

#[test]
fn the_best_ten_the_best_of_each_day_and_the_latest_are_kept() {
    let (store, _scratch) = new_store();
    for (seed, points) in [(1, 50), (DAY, 8), (DAY, 9), (DAY, 7), (DAY + 1, 3)] {
        save_earlier(&store, &classic(seed, points));
    }
    save_earlier(&store, &claiming("mode maze 1\nseed 1", 2));
    (100..111).for_each(|points| drop(save_earlier(&store, &classic(2, points))));
    save(&store, &classic(3, 1));
    assert_eq!(store.prune(), []);

    let (runs, _) = store.runs();
    let table: Vec<u64> = (101..111).rev().collect();
    assert_eq!(points(&runs), [&table[..], &[9, 3, 2, 1]].concat());
    assert_eq!(points(best_ten(&runs, Mode::Classic)), table);
    assert_eq!(points(best_of_each_day(&runs)), [3, 9]);
    assert_eq!(points(best_on(&runs, &Setup::new(Mode::Classic, 2))), [110]);
    assert_eq!(points(best_on(&runs, &Setup::new(Mode::Ascent, 2))), []);
    assert_eq!(points(latest(&runs)), [1]);
}

#[test]
fn an_equal_score_does_not_take_an_earlier_ones_place() {
    let (store, _scratch) = new_store();
    let dated = |day: u64| claiming(&format!("mode classic 1\nseed {day}\ndate 2027-01-{day}"), 5);
    (1..=12).rev().for_each(|day| drop(save(&store, &dated(day))));
    let (runs, _) = store.runs();
    assert!(best_ten(&runs, Mode::Classic).iter().map(|run| run.seed).eq(1..=10));
}

#[test]
fn the_latest_run_is_kept_after_the_clock_is_put_back() {
    let (store, _scratch) = new_store();
    let next_week = SystemTime::now() + Duration::from_secs(7 * 86_400);
    fill_table(&store).iter().for_each(|path| set_saved(path, next_week));
    let path = save(&store, &classic(1, 0));
    assert_eq!((store.prune(), path.exists()), (vec![], true));
}

#[test]
fn runs_on_a_players_own_text_push_out_no_real_score() {
    let (store, _scratch) = new_store();
    let header = format!("mode swarm 1\nseed {DAY}");
    save_earlier(&store, &claiming(&header, 1));
    (100..115).for_each(|n| drop(save(&store, &claiming(&format!("{header}\ntext \"HI\""), n))));
    assert_eq!(store.prune(), []);
    let (runs, _) = store.runs();
    assert!(runs.len() < 13);
    assert_eq!(points(best_ten(&runs, "swarm".parse().unwrap())), [1]);
    assert_eq!(points(best_of_each_day(&runs)), [1]);
}

#[test]
fn a_run_cut_off_at_any_byte_is_never_misread_or_deleted() {
    let (store, _scratch) = new_store();
    let path = save(&store, &SHORT_CLIMB.parse().unwrap());
    let (whole, text) = (store.runs().0.remove(0), fs::read(&path).unwrap());
    assert!(whole.points > 10 && whole.height > 100, "the result needs digits to lose");
    (0..10).for_each(|better| drop(save(&store, &classic(1, 1_000_000 + better))));
    for cut in 0..text.len() {
        fs::write(&path, &text[..cut]).unwrap();
        set_saved(&path, whole.saved - Duration::from_secs(1));
        store.prune();
        let (runs, errors) = store.runs();
        assert_eq!(runs.len() + errors.len(), 11, "at {cut}");
        match runs.get(10) {
            Some(run) => assert_eq!(Run { saved: whole.saved, ..run.clone() }, whole, "at {cut}"),
            None => assert_eq!(errors[0].path, path, "at {cut}"),
        }
    }
}

#[test]
fn junk_and_newer_formats_are_reported_and_left_alone() {
    let (store, _scratch) = new_store();
    let newer = save_earlier(&store, &classic(1, 0));
    fs::write(&newer, classic(1, 0).to_string().replace("replay 1", "replay 2")).unwrap();
    let [junk, folder, hidden] =
        ["a.replay", "b.replay", ".DS_Store"].map(|n| newer.with_file_name(n));
    [&junk, &hidden].iter().for_each(|path| fs::write(path, b"\x89PNG\0").unwrap());
    fs::create_dir(&folder).unwrap();
    fill_table(&store);

    assert_eq!((store.prune(), hidden.exists()), (vec![], true));
    let (runs, errors) = store.runs();
    assert_eq!(runs.len(), 10);
    assert!(errors.iter().map(|error| &error.path).eq([&junk, &folder, &newer]));
}

#[test]
fn a_run_damaged_in_the_middle_is_kept_and_takes_no_place() {
    let (store, _scratch) = new_store();
    for points in [0, 999] {
        let path = save_earlier(&store, &classic(1, points));
        fs::write(path, classic(1, points).to_string().replace("\n1\n", "\n1\0\0\n")).unwrap();
    }
    fill_table(&store);
    assert_eq!((store.prune().len(), store.runs().0.len()), (2, 12));
}

#[test]
fn a_friends_run_or_an_edited_one_is_never_deleted_and_deletes_nothing() {
    let (friend, _theirs) = new_store();
    let theirs = [0, 999].map(|points| save(&friend, &classic(1, points)));
    // A file system's clock moves in steps, and the two folders mustn't be born in the same one.
    std::thread::sleep(Duration::from_millis(30));
    let (store, _scratch) = new_store();
    let edited = save(&store, &classic(1, 1));
    fs::write(&edited, classic(1, 1).to_string().replace("\n1\n", "\n1 # my first\n")).unwrap();
    for path in theirs {
        fs::copy(&path, edited.with_file_name(path.file_name().unwrap())).unwrap();
    }
    fill_table(&store);
    save(&store, &classic(1, 2));
    assert_eq!((store.prune(), store.runs().0.len()), (vec![], 14));
}

#[test]
fn a_file_under_any_other_name_has_to_earn_its_score() {
    let (store, _scratch) = new_store();
    let honest = save(&store, &classic(1, 0));
    classic(1, 0).write(&honest.with_file_name("honest.txt")).unwrap();
    classic(1, 999).write(&honest.with_file_name("boast.replay")).unwrap();
    let (runs, errors) = store.runs();
    assert_eq!(points(&runs), [0, 0]);
    assert!(errors[0].to_string().contains("boast.replay: the result line says points=999"));
}

#[test]
fn the_draft_of_a_killed_save_is_ignored_and_then_cleared() {
    let (store, _scratch) = new_store();
    let draft = save(&store, &classic(1, 5)).with_file_name(format!("{}1", files::DRAFT_PREFIX));
    fs::write(&draft, "stairs-rep").unwrap();
    assert_eq!((points(&store.runs().0), store.runs().1), (vec![5], vec![]));
    assert_eq!((store.prune(), draft.exists()), (vec![], false));
}

#[test]
fn games_that_save_and_prune_at_once_lose_nothing() {
    let (store, _scratch) = new_store();
    std::thread::scope(|scope| {
        for game in 0..3 {
            let store = &store;
            scope.spawn(move || {
                for run in 0..10 {
                    let mut file = store.begin_run();
                    for points in [0, 1 + run * 3 + game] {
                        file.save(&classic(1, points)).unwrap();
                        assert_eq!((store.prune(), store.runs().1), (vec![], vec![]));
                    }
                }
            });
        }
    });
    assert!(points(best_ten(&store.runs().0, Mode::Classic)).into_iter().eq((21..=30).rev()));
}

#[test]
fn a_failed_save_says_so_and_leaves_the_last_one() {
    let (store, _scratch) = new_store();
    let mut file = store.begin_run();
    let path = file.save(&classic(1, 5)).unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(file.save(&classic(1, 6)).unwrap_err().path, path);
    assert_eq!(points(&store.runs().0), [5]);

    let inside_a_file = Store::new(&path);
    assert!(inside_a_file.begin_run().save(&classic(1, 6)).is_err());
    assert_eq!(inside_a_file.runs().1.len(), 1);
}

#[test]
fn with_no_home_nothing_is_read_and_saving_names_the_remedy() {
    let store = Store { dir: None };
    assert_eq!((store.runs(), store.settings().1), ((vec![], vec![]), vec![]));
    let error = store.begin_run().save(&classic(1, 0)).unwrap_err();
    assert!(error.to_string().contains("set STAIRS_DATA_DIR"));
}

#[test]
fn each_platform_has_its_usual_place() {
    for (system, variable, value, place) in [
        ("linux", "STAIRS_DATA_DIR", "here", "here"),
        ("linux", "STAIRS_DATA_DIR", "", "/home/.local/share/stairs-to-heaven"),
        ("linux", "XDG_DATA_HOME", "/data", "/data/stairs-to-heaven"),
        ("linux", "XDG_DATA_HOME", "relative", "/home/.local/share/stairs-to-heaven"),
        ("macos", "XDG_DATA_HOME", "/data", "/home/Library/Application Support/stairs-to-heaven"),
        ("windows", "APPDATA", "/roaming", "/roaming/stairs-to-heaven"),
    ] {
        let read = |name: &str| (name == variable).then(|| value.into());
        assert_eq!(usual_place(system, read, Some("/home".into())), Some(place.into()));
    }
    assert_eq!(usual_place("linux", |_| None, None), None);
}

#[test]
fn skins_are_the_visible_folders_in_alphabetical_order() {
    let (store, _scratch) = new_store();
    let dir = store.skins_dir().unwrap();
    ["Zebra", "apple", ".git"].iter().for_each(|name| create_folder(&dir.join(name)).unwrap());
    fs::write(dir.join("notes.txt"), "").unwrap();
    assert_eq!(store.skin_names(), ["apple", "Zebra"]);
}

#[test]
fn a_screenshot_never_takes_an_earlier_ones_name() {
    let (store, _scratch) = new_store();
    (0..20).for_each(|_| fs::write(store.new_screenshot_path().unwrap(), "").unwrap());
    assert_eq!(entries(&store.path(SCREENSHOTS).unwrap()).unwrap().len(), 20);
}
