use super::*;
use crate::files::Scratch;
use crate::math::Random;
use crate::replay::{Author, Replay, Speed};
use crate::sim::{Button, Input, Mode, Rules, Setup};
use std::time::UNIX_EPOCH;

const SHORT_CLIMB: &str = include_str!("../../tests/data/classic/short-climb.replay");
const CLASSIC: Table = Table::Best(Rules::first(Mode::Classic), Speed::Full);

fn new_store() -> (Store, Scratch) {
    let scratch = Scratch::new();
    (Store::new(scratch.0.join("data")), scratch)
}

/// A true run of `ticks` ticks, which isn't the start of any longer one.
fn played(header: &str, ticks: u32) -> Replay {
    let text = format!("stairs-replay 1\n{header}\n{} left\n1 right", ticks - 1);
    let mut replay: Replay = text.parse().unwrap();
    replay.set_result(&replay.run(|_| {}));
    replay
}

fn classic(seed: u64, ticks: u32) -> Replay {
    played(&format!("mode classic 1\nseed {seed}\ndate 2027-01-01"), ticks)
}

/// `replay`, with one value of its result line made false.
fn forged(replay: &Replay, key: &str, value: u64) -> Replay {
    let text = replay.to_string().replace(&format!("{key}=0"), &format!("{key}={value}"));
    text.parse().unwrap()
}

fn journal(store: &Store, replay: &Replay) -> Journal {
    Journal::new(store, store.new_run_path(replay.setup.mode()), replay.clone())
}

fn save(store: &Store, replay: &Replay) -> PathBuf {
    let mut journal = journal(store, replay);
    journal.flush().unwrap();
    journal.path().into()
}

fn scores(store: &Store) -> Scores {
    let (scores, errors) = store.scores();
    assert_eq!(errors, []);
    scores
}

/// The length of each run in a table, the shortest first.
fn lengths(store: &Store, table: Table) -> Vec<u32> {
    let mut ticks = Vec::from_iter(scores(store).table(table).iter().map(|run| run.outcome.ticks));
    ticks.sort_unstable();
    ticks
}

/// A journal that has had the short climb appended to it, and those inputs.
fn recording(store: &Store) -> (Journal, Vec<Input>) {
    let climb: Replay = SHORT_CLIMB.parse().unwrap();
    let inputs: Vec<_> = climb.inputs().take(300).collect();
    let mut journal = journal(store, &Replay::new(climb.setup));
    inputs.chunks(5).for_each(|batch| journal.append(batch).unwrap());
    (journal, inputs)
}

#[test]
fn reading_creates_nothing_and_neither_does_a_run_with_no_input() {
    let (store, scratch) = new_store();
    assert_eq!(scores(&store).all(), []);
    assert_eq!(store.settings(), (Settings::default(), vec![]));
    journal(&store, &Replay::new(Setup::new(Mode::Classic, 1))).append(&[Input::IDLE; 5]).unwrap();
    assert_eq!(entries(&scratch.0), Ok(vec![]));
}

#[test]
fn slowed_runs_and_runs_on_own_text_rank_apart() {
    let (store, _scratch) = new_store();
    save(&store, &classic(1, 5));
    save(&store, &played("mode classic 1\nseed 1\nspeed 50", 9));
    save(&store, &played("mode swarm 1\nseed 1\ntext \"HI\"", 7));
    assert_eq!(lengths(&store, CLASSIC), [5]);
    assert_eq!(lengths(&store, Table::Best(Rules::first(Mode::Classic), Speed::Half)), [9]);
    assert_eq!(
        lengths(&store, Table::Best(Rules::first("swarm".parse().unwrap()), Speed::Full)),
        [0; 0]
    );
    assert_eq!(lengths(&store, Table::Recent), [5, 7, 9]);
}

#[test]
fn the_daily_table_has_the_best_climb_of_each_tower_on_its_own_day() {
    let mut scores = Scores::default();
    for (seed, points) in [(20_270_101, 8), (20_270_101, 9), (20_270_102, 50), (7, 60)] {
        let run = played(&format!("mode ascent 1\nseed {seed}\ndate 2027-01-01"), 2);
        scores.record(points.to_string().as_ref(), &forged(&run, "points", points));
    }
    assert!(scores.table(Table::Daily).iter().map(|run| run.outcome.points).eq([9]));
}

#[test]
fn an_equal_score_does_not_take_an_earlier_ones_place() {
    let (store, _scratch) = new_store();
    let dated = |day: u64| played(&format!("mode classic 1\nseed {day}\ndate 2027-01-{day}"), 2);
    (1..=12).rev().for_each(|day| drop(save(&store, &dated(day))));
    assert!(scores(&store).table(CLASSIC).iter().map(|run| run.outcome.seed).eq(1..=12));
}

#[test]
fn the_latest_run_is_still_the_latest_after_the_clock_is_put_back() {
    let (store, _scratch) = new_store();
    let mut replay = classic(1, 5);
    replay.is_unfinished = true;
    let path = save(&store, &replay);
    let mut from_the_future = Replay::read(&path).unwrap();
    (from_the_future.setup.seed, from_the_future.saved) = (2, Some(name::now() + 86_400_000));
    from_the_future.write(&path.with_file_name("z.replay")).unwrap();
    assert_eq!(scores(&store).latest_unfinished().unwrap().path, path);
}

#[test]
fn a_best_height_and_a_days_best_are_checked_outside_the_top_ten_too() {
    let (store, _scratch) = new_store();
    let climb = |seed, day| played(&format!("mode ascent 1\nseed {seed}\ndate 2020-01-{day}"), 2);
    (1..=12).for_each(|seed| drop(save(&store, &climb(seed, 1))));
    let highest = save(&store, &forged(&climb(13, 2), "height", 90_000));
    let daily = save(&store, &forged(&climb(20_200_104, 4), "deaths", 1));
    let (scores, errors) = store.scores();
    assert_eq!(scores.all().len(), 12);
    assert!(errors.iter().map(|error| &error.path).eq([&highest, &daily]));
}

#[test]
fn of_any_set_of_files_just_those_that_start_no_other_are_listed() {
    let mut random = Random::new(1);
    for _ in 0..20 {
        let (store, _scratch) = new_store();
        let inputs = [Button::Left.into(), Button::Right.into(), Input::IDLE.pointing_at(9)];
        let runs = Vec::from_iter((0..12).map(|_| {
            Vec::from_iter((0..=random.below(4)).map(|_| inputs[random.below(3) as usize]))
        }));
        create_folder(&store.path(RUNS).unwrap()).unwrap();
        for run in &runs {
            let mut replay = Replay::new(Setup::new(Mode::Classic, 1));
            run.iter().for_each(|&input| replay.push(input));
            replay.is_unfinished = true;
            replay.write(&store.new_run_path(Mode::Classic)).unwrap();
        }
        let read = |run: &RunSummary| Vec::from_iter(Replay::read(&run.path).unwrap().inputs());
        let listed = Vec::from_iter(scores(&store).all().iter().map(read));
        for run in &runs {
            let is_longest = !runs.iter().any(|other| other != run && other.starts_with(run));
            assert_eq!(listed.iter().filter(|&it| it == run).count(), usize::from(is_longest));
        }
    }
}

#[test]
fn neither_a_touched_file_nor_a_second_window_that_only_looks_makes_a_copy() {
    let (store, _scratch) = new_store();
    let (mut first, _) = recording(&store);
    let (path, seen) = (first.path().to_owned(), Replay::read(first.path()).unwrap());
    let mut second = Journal::new(&store, path.clone(), seen.clone());
    for _ in 0..2 {
        second.replace(seen.clone()).unwrap();
        File::options().write(true).open(&path).unwrap().set_modified(UNIX_EPOCH).unwrap();
        first.append(&[Button::Left.into()]).unwrap();
    }
    second.replace(seen).unwrap();
    assert_eq!((store.read_runs().0.len(), lengths(&store, CLASSIC)), (1, vec![302]));
}

#[test]
fn a_recording_cut_off_at_any_byte_loses_only_its_torn_line() {
    let (store, _scratch) = new_store();
    let (journal, inputs) = recording(&store);
    let text = fs::read_to_string(journal.path()).unwrap();
    let first_input = text.find("#!unfinished\n").unwrap() + "#!unfinished\n".len();
    for cut in first_input..=text.len() {
        // A power cut can leave zeros too.
        fs::write(journal.path(), format!("{}{}", &text[..cut], "\0".repeat(cut % 2))).unwrap();
        let whole_lines =
            text[first_input..cut].split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let count = |line: &str| line.split_whitespace().next().unwrap().parse::<usize>().unwrap();
        let ticks: usize = whole_lines.map(count).sum();
        assert!(Replay::read(journal.path()).unwrap().inputs().eq(inputs[..ticks].iter().copied()));
        assert_eq!(scores(&store).latest_unfinished().unwrap().outcome.ticks as usize, ticks);
    }
}

#[test]
fn a_finished_run_cut_off_at_any_byte_is_never_misread() {
    let (store, _scratch) = new_store();
    let mut climb: Replay = SHORT_CLIMB.parse().unwrap();
    climb.set_result(&climb.run(|_| {}));
    let path = save(&store, &climb);
    let text = fs::read(&path).unwrap();
    for cut in 0..text.len() {
        fs::write(&path, &text[..cut]).unwrap();
        match store.scores() {
            (scores, errors) if errors.is_empty() => {
                assert_eq!(Some(scores.all()[0].outcome), climb.claimed_outcome())
            }
            (scores, errors) => assert_eq!((scores.all(), &errors[0].path), (&[][..], &path)),
        }
    }
}

#[test]
fn a_continued_run_stays_one_file_and_keeps_its_comments() {
    let (store, _scratch) = new_store();
    let path = recording(&store).0.path().with_file_name("mine.replay");
    fs::rename(&scores(&store).all()[0].path, &path).unwrap();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\nseed", " # my first\nseed"))
        .unwrap();

    let mut journal = Journal::new(&store, path.clone(), Replay::read(&path).unwrap());
    (0..2).for_each(|_| journal.append(&[Button::Left.into()]).unwrap());
    let scores = scores(&store);
    let [run] = scores.all() else { panic!("{scores:?}") };
    assert_eq!((&run.path, run.outcome.ticks, run.owner), (&path, 302, Owner::You));
    assert!(fs::read_to_string(&path).unwrap().contains("# my first\n"));
}

#[test]
fn two_games_that_continue_one_run_each_keep_their_own() {
    let (store, _scratch) = new_store();
    let (mut first, _) = recording(&store);
    let mut second = Journal::new(&store, first.path().into(), Replay::read(first.path()).unwrap());
    for _ in 0..3 {
        second.append(&[Button::Right.into()]).unwrap();
        first.append(&[Button::Left.into()]).unwrap();
    }
    for (journal, button) in [(first, Button::Left), (second, Button::Right)] {
        assert!(Replay::read(journal.path()).unwrap().inputs().skip(300).eq([button.into(); 3]));
    }
}

#[test]
fn other_peoples_runs_are_listed_and_are_never_yours() {
    let ((friend, _theirs), (store, _ours)) = (new_store(), new_store());
    let (own, theirs) = (save(&store, &classic(1, 2)), save(&friend, &classic(1, 2)));
    fs::copy(&theirs, own.with_file_name(theirs.file_name().unwrap())).unwrap();
    let mut by_pilot = classic(1, 2);
    by_pilot.write(&own.with_file_name("unsigned.replay")).unwrap();
    by_pilot.author = Some(Author::Pilot);
    by_pilot.write(&own.with_file_name("solved.replay")).unwrap();

    let scores = scores(&store);
    assert_eq!(scores.table(Table::Others).len(), 3);
    assert_eq!(scores.all().iter().filter(|run| run.owner == Owner::Pilot).count(), 1);
    assert!(scores.on_tower(&by_pilot.setup, Speed::Full).map(|run| &run.path).eq([&own]));
}

#[test]
fn bad_replays_are_reported_and_other_programs_files_are_not() {
    let (store, _scratch) = new_store();
    let newer = save(&store, &classic(1, 2));
    fs::write(&newer, classic(1, 2).to_string().replace("replay 1", "replay 2")).unwrap();
    let [junk, folder, cut_off] =
        ["a.replay", "b.replay", "b.txt"].map(|n| newer.with_file_name(n));
    for name in ["a.replay", ".DS_Store", "desktop.ini", "Thumbs.db", "a.replay.Identifier"] {
        fs::write(newer.with_file_name(name), b"\x89PNG\0").unwrap();
    }
    fs::write(&cut_off, "stairs-replay 1\nmode").unwrap();
    [&folder, &newer.with_file_name("@eaDir")].iter().for_each(|dir| fs::create_dir(dir).unwrap());
    let (scores, errors) = store.scores();
    assert_eq!(scores.all(), []);
    assert!(errors.iter().map(|error| &error.path).eq([&junk, &folder, &cut_off, &newer]));
}

#[test]
fn games_that_start_at_once_share_one_identity() {
    let (store, _scratch) = new_store();
    std::thread::scope(|scope| {
        for ticks in 2..6 {
            let store = &store;
            scope.spawn(move || save(store, &classic(1, ticks)));
        }
    });
    assert_eq!(lengths(&store, CLASSIC), [2, 3, 4, 5]);
}

#[test]
fn a_failed_save_says_so_and_leaves_the_last_one() {
    let (store, _scratch) = new_store();
    let mut journal = journal(&store, &classic(1, 5));
    journal.flush().unwrap();
    let mut permissions = journal.path().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(journal.path(), permissions).unwrap();
    assert_eq!(journal.replace(classic(1, 6)).unwrap_err().path, journal.path());
    assert_eq!(lengths(&store, CLASSIC), [5]);
}

#[test]
#[cfg(windows)]
fn a_save_waits_for_a_file_that_is_held_open_and_loses_nothing_if_it_stays_so() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARED_FOR_READING: u32 = 1;
    let (store, _scratch) = new_store();
    let mut journal = journal(&store, &classic(1, 5));
    journal.flush().unwrap();
    let held = File::options().read(true).share_mode(SHARED_FOR_READING).open(journal.path());
    assert!(journal.replace(classic(1, 6)).is_err());
    assert_eq!(lengths(&store, CLASSIC), [5]);

    std::thread::spawn(|| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        drop(held);
    });
    journal.flush().unwrap();
    assert_eq!(lengths(&store, CLASSIC), [6]);
}

#[test]
fn with_no_home_nothing_is_read_and_saving_names_the_remedy() {
    let store = Store { dir: None };
    assert_eq!((scores(&store).all(), store.settings().1), (&[][..], vec![]));
    let error = journal(&store, &classic(1, 2)).flush().unwrap_err();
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
    (0..20)
        .for_each(|_| fs::write(store.new_capture_path(Capture::Screenshot).unwrap(), "").unwrap());
    assert_eq!(entries(&store.path("screenshots").unwrap()).unwrap().len(), 20);
}

#[test]
fn a_missing_tally_is_found_once_and_again_when_its_replay_changes() {
    let (store, _scratch) = new_store();
    let climb = played("mode ascent 2\nseed 1\ndate 2027-01-01", 200);
    let (path, cache) = (save(&store, &climb), store.path(".tallies").unwrap());
    let tally = |(scores, _): (Scores, _)| scores.all()[0].tally.unwrap();
    assert_eq!((tally(store.scores()), cache.exists()), (climb.tally(), false));
    assert_eq!(tally(store.scores_with_caching()), climb.tally());

    // A false count in the cache shows whether the run was played again.
    let text = fs::read_to_string(&cache).unwrap();
    fs::write(&cache, text.replace("stomps=0", "stomps=7")).unwrap();
    assert_eq!(tally(store.scores())[crate::replay::Count::Stomps], 7);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("seed 1", "seed 01")).unwrap();
    assert_eq!(tally(store.scores_with_caching()), climb.tally());

    fs::write(&cache, &text[..text.len() / 2]).unwrap();
    assert_eq!(tally(store.scores_with_caching()), climb.tally());
}
