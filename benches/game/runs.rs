//! Playing, seeking, continuing and listing runs.

use crate::{
    SEED, best_of, frame_size, long_classic, press, replay_of, scratch, show, solved, store_run,
};
use stairs_to_heaven::app::memory::Memory;
use stairs_to_heaven::app::{App, FirstScreen, RunRequest};
use stairs_to_heaven::host;
use stairs_to_heaven::input::Key;
use stairs_to_heaven::math::Random;
use stairs_to_heaven::pilot::{Skill, simulate};
use stairs_to_heaven::replay::{Date, Replay};
use stairs_to_heaven::run::Run;
use stairs_to_heaven::sim::{Input, Mode, Rules, Setup, TICKS_PER_SECOND};
use stairs_to_heaven::store::{Feats, Store};
use stairs_to_heaven::view::Size;
use std::process::{Command, Stdio};
use std::time::Duration;

pub fn ticks() {
    for mode in Mode::ALL {
        let replay = solved(mode);
        let played = replay.run(|_| {}).ticks();
        let time = best_of(30, || replay.run(|_| {}));
        let rate = f64::from(played) / time.as_secs_f64() / 1e6;
        show(format!("{mode}: {rate:.1} million a second"), time / played);
    }
}

pub fn seeking() {
    let day = 24 * 3600 * TICKS_PER_SECOND;
    for (name, replay) in
        [("a climb to Heaven", solved(Mode::Ascent)), ("24 hours of Classic", long_classic(day))]
    {
        show(format!("{name}, opening"), best_of(3, || Run::watch(replay.clone()).length()));
        let (mut run, mut random) = (Run::watch(replay), Random::new(SEED));
        let length = run.length();
        let time = best_of(3, || (0..100).for_each(|_| run.seek(random.below(length))));
        show(format!("{name}, a seek"), time / 100);
    }
}

/// From reading an unfinished run to its first frame.
pub fn continuing() {
    let hover = |minutes: u32| {
        let key = |tick: u32| Input::IDLE.heading(0, i64::from(tick / 8 % 2));
        replay_of(Setup::new(Mode::Ascent, 11), (0..minutes * 60 * TICKS_PER_SECOND).map(key))
    };
    let climb = solved(Mode::Ascent);
    let climb = replay_of(climb.setup.clone(), climb.inputs().take(8000));
    let path = scratch("unfinished.replay");
    for (name, replay) in [("a climb", climb), ("30 minutes", hover(30)), ("24 hours", hover(1440))]
    {
        assert!(!replay.run(|_| {}).is_over());
        replay.write(&path).unwrap();
        let open = || {
            let first = FirstScreen::Continue(path.clone(), Replay::read(&path).unwrap());
            App::new(first, Memory::default().environment()).frame(Duration::ZERO, frame_size(1.4))
        };
        show(name, best_of(3, open));
    }
}

/// A folder of 10,000 whole climbs under the newest rules.
pub fn scores() {
    let data = scratch("many-runs");
    let _ = std::fs::remove_dir_all(&data);
    let store = Store::new(&data);
    let setup = Setup::with_rules(Rules::newest(Mode::Ascent), SEED);
    let first = store_run(&store, replay_of(setup.clone(), simulate(&setup, Skill::Expert)));
    let text = std::fs::read_to_string(&first).unwrap();
    // Copies would count as one run, so each is given a date of its own.
    let dated = |text: &str, number: usize| {
        text.replace(
            &format!("date {}", Date::today()),
            &format!("date {}-01-0{}", 2000 + number / 5, 1 + number % 5),
        )
    };
    for number in 1..10_000 {
        std::fs::write(store.new_run_path(Mode::Ascent), dated(&text, number)).unwrap();
    }
    let open = |first| {
        let mut app = App::new(first, host::environment(&store, None).unwrap());
        app.frame(Duration::ZERO, frame_size(1.4));
        app
    };
    show("10,000 runs: the first frame", best_of(1, || open(FirstScreen::Title)));
    let scores = store.scores().0;
    assert!(scores.all().iter().all(|run| run.earns_feats()));
    show("10,000 runs: the feats", best_of(9, || Feats::of(scores.all().iter())));
    let mut app = open(FirstScreen::Play(RunRequest::Seed(setup)));
    app.flush();
    let mut now = Duration::ZERO;
    let retry = || {
        // A run with no input isn't kept, and would leave the feats as they are.
        press(&mut app, &[Key::Left]);
        now += Duration::from_millis(100);
        app.frame(now, Size::new(0, 0));
        press(&mut app, &[Key::Escape, Key::R]);
    };
    show("10,000 runs: a retry", best_of(9, retry));
    let mut command = Command::new(env!("CARGO_BIN_EXE_stairs"));
    command.arg("scores").env("STAIRS_DATA_DIR", &data).stdout(Stdio::null());
    show("10,000 runs: stairs scores", best_of(5, || assert!(command.status().unwrap().success())));

    let rewrite = |text: &dyn Fn(usize) -> String| {
        let runs = scores.all().iter().enumerate();
        runs.for_each(|(number, run)| std::fs::write(&run.path, text(number)).unwrap());
    };
    rewrite(&|_| text.clone());
    show("10,000 copies of one run: the scores", best_of(1, || store.scores()));
    // As a release before the feats saved them.
    rewrite(&|number| dated(&text, number).replace("#!tally", "#"));
    for start in ["first", "second"] {
        let time = best_of(1, || store.scores_with_caching());
        show(format!("10,000 runs with no tally: the {start} start"), time);
    }
    std::fs::remove_dir_all(&data).unwrap();
}
