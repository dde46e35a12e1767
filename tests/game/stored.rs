//! Files that releases wrote: `tower.replay` by 0.3.0, `data-folder-0.2` by 0.2.0, and the rest by 0.1.0. Every later version
//! must open them with the same results, so they may never be edited. The settings file beside them
//! is read in `store`'s tests.

use crate::driver::*;
use crate::scratch::{Scratch, files, project, replay};
use stairs_to_heaven::app::FirstScreen;
use stairs_to_heaven::input::{Action, Group, Key, Row};
use stairs_to_heaven::look::{Look, Outfit, TrailStyle};
use stairs_to_heaven::replay::{Replay, Speed};
use stairs_to_heaven::sim::Mode;
use stairs_to_heaven::skin::Skin;
use stairs_to_heaven::store::*;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

#[test]
fn a_stored_replay_of_each_mode_gives_its_recorded_result() {
    let mut modes = BTreeSet::new();
    for path in files("tests/data/stored", "replay") {
        let replay = Replay::read(&path).unwrap();
        assert!(replay.claimed_outcome().is_some(), "{} has no full result", path.display());
        assert_eq!(replay.check(&replay.run(|_| {})), Ok(()), "{}", path.display());
        modes.insert(replay.setup.mode());
    }
    assert_eq!(modes, Mode::ALL.into());
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

fn with_released_folder() -> Scratch {
    let home = Scratch::new();
    copy(&project("tests/data/stored/data-folder"), &home.path("data"));
    home
}

pub fn own_points(data: &Path) -> Vec<u64> {
    let (scores, errors) = Store::new(data).scores();
    assert_eq!(errors, []);
    scores
        .all()
        .iter()
        .filter(|run| run.owner == Owner::You)
        .map(|run| run.outcome.points)
        .collect()
}

#[test]
fn the_released_data_folder_opens_whole() {
    let home = with_released_folder();
    assert_eq!(own_points(&home.path("data")), POINTS);
    let settings = Settings {
        skin: Some("Night #2".into()),
        frame_rate: FrameRate::Hz120,
        motion: Motion::Reduced,
        speed: Speed::ThreeQuarters,
        volume: Volume::new(60).unwrap(),
        ..Settings::default()
    };
    assert_eq!(Store::new(home.path("data")).settings(), (settings, vec![]));
    let (_, report) = Skin::load(home.path("data/skins/Night #2")).unwrap();
    assert_eq!((report.findings.len(), report.problems()), (2, vec![]));

    let mut game = Driver::in_home(tower(Mode::Classic, 17), home);
    assert_eq!(game.lose().kept_runs().len(), POINTS.len() + 1);
    assert_eq!(game.app.take_messages().collect::<Vec<_>>(), [""; 0]);
    for path in files("tests/data/stored/data-folder/runs", "replay") {
        let copy = game.home().path("data/runs").join(path.file_name().unwrap());
        assert!(fs::read(copy).unwrap() == fs::read(path).unwrap());
    }
}

/// Of the runs in the released data folder.
pub const POINTS: [u64; 9] = [250, 120, 70, 69, 50, 45, 6, 0, 0];

#[test]
fn runs_stay_yours_when_renamed_or_copied_and_a_later_stranger_is_not() {
    let mut game = Driver::in_home(tower(Mode::Classic, 11), with_released_folder());
    let runs = game.hold(LEFT, 10).kept_runs();
    let home = game.home();
    for (number, run) in runs.iter().enumerate() {
        fs::rename(&run.path, home.path(&format!("data/runs/{number}.txt"))).unwrap();
    }
    let mut strangers = replay("stored/ascent");
    strangers.date = runs[0].date;
    strangers.write(&runs[0].path).unwrap();
    copy(&home.path("data"), &home.path("new computer"));
    assert_eq!(own_points(&home.path("new computer")), [&POINTS[..], &[0]].concat());
}

pub const FOLDER_0_2: &str = "tests/data/stored/data-folder-0.2";
/// Of the player's own runs in that folder.
pub const POINTS_0_2: [u64; 8] = [49440, 20404, 4706, 107, 101, 9, 5, 0];

pub fn with_folder_0_2() -> Scratch {
    let home = Scratch::new();
    copy(&project(FOLDER_0_2), &home.path("data"));
    home
}

#[test]
fn the_runs_feats_and_streak_of_0_2_open_whole() {
    let home = with_folder_0_2();
    assert_eq!(own_points(&home.path("data")), POINTS_0_2);
    let scores = Store::new(home.path("data")).scores().0;
    let racers = scores.table(Table::Others).into_iter().map(|run| (run.owner, run.outcome.points));
    assert!(racers.eq([(Owner::Pilot, 192), (Owner::Other, 164), (Owner::Pilot, 107)]));
    let unfinished = scores.all().iter().filter(|run| run.can_be_continued());
    assert!(unfinished.map(|run| run.outcome.seed).eq([7, 11]));

    // As the Feats screen of 0.2 shows them.
    let earned = "Take the plunge, Linked up, Heads up, Storm chaser, Stargazer, In the groove, \
                  Regular, Sure-footed, No safety net, Unbroken, Early bird, Perpetual motion";
    let begun = "Second wind 1/3, Sharpshooter 5/8, Night owl 99%, Peacemaker 82%, First light 66%, \
                 Pilgrim 49%, Devoted 3/7, Old school 30%, Imp's bane 10/200, And beyond 39%";
    let feats = Feats::of(scores.all().iter());
    let shown = Vec::from_iter(feats.all().map(|progress| match progress.is_earned() {
        true => progress.feat.name.into(),
        false => format!("{} {progress}", progress.feat.name),
    }));
    for feat in earned.split(", ").chain(begun.split(", ")) {
        assert!(shown.contains(&feat.into()), "{feat} isn't among {shown:?}");
    }
    assert_eq!(Calendar::of(scores.all().iter()).streak("2027-01-02".parse().unwrap()), 3);
}

#[test]
fn version_2_keeps_its_table_its_practice_and_its_unfinished_run() {
    let open = |labels| {
        let mut game = Driver::in_home(FirstScreen::Title, with_folder_0_2());
        game.choose(labels);
        game
    };
    assert_eq!(open("More > Storm").app.title(), "Practice");
    assert_eq!(open("More > Night").app.title(), "More");
    assert_eq!(open("More > Scores > Run 1 > Watch").app.title(), "Replay");
    assert_eq!(open("More > Scores > Run 2 > Race").lose().app.title(), "Game over");
    assert_eq!(open("More > Type a seed > 7 > Mode > Play").app.title(), "Ascent 2");
    let runs = open("Continue > Resume").count_down().lose().kept_runs();
    let continued = runs.iter().find(|run| run.path.ends_with(crate::progress::KILLED)).unwrap();
    assert_eq!((continued.outcome.rules.version(), continued.outcome.over), (2, true));
}

#[test]
fn the_outfit_keys_and_skin_of_0_2_open_whole() {
    let home = with_folder_0_2();
    let store = Store::new(home.path("data"));
    let look = Look { outfit: Outfit::Scarf, trail: TrailStyle::Sparkles };
    let mut settings = Settings { skin: Some("Dusk".into()), look, ..Settings::default() };
    let fire = Row::of(Group::Solo).find(|row| row.action() == Action::Fire).unwrap();
    settings.bindings[fire] = [Some(Key::Z.into()), None];
    assert_eq!(store.settings(), (settings, vec![]));
    assert_eq!(Feats::of(store.scores().0.all().iter()).allowed(look), look);

    let mut game = Driver::in_home(FirstScreen::Title, home);
    let skin = game.app.skin();
    assert_eq!((skin.name(), skin.author()), (Some("Dusk"), Some("Anonymous")));
    assert_eq!(game.wait(5).app.title(), "");
    assert_eq!(game.app.take_messages().collect::<Vec<_>>(), [""; 0]);
}
