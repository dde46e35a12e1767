//! Times what users wait for, small and large. `cargo bench --bench game -- WORD` runs the groups
//! whose names hold WORD.

mod commands;
mod drawing;
mod editor;
mod runs;
mod skins;

use stairs_to_heaven::app::{App, Environment, FirstScreen};
use stairs_to_heaven::host;
use stairs_to_heaven::input::{InputEvent, Key};
use stairs_to_heaven::replay::{Date, Replay};
use stairs_to_heaven::sim::{Input, Mode, Rules, Setup};
use stairs_to_heaven::store::{Journal, Store};
use stairs_to_heaven::view::{Scale, Size};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const SCALES: [f32; 3] = [1.0, 2.0, 4.0];
const FULL_HD: Size = Size::new(1920, 1080);
const SEED: u64 = 41;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let groups: [(&str, fn()); _] = [
        ("frames", drawing::frames),
        ("race", drawing::race),
        ("first-use", drawing::first_use),
        ("screens", drawing::screens),
        ("resize", drawing::resize),
        ("editor-routes", editor::routes),
        ("editor-frames", editor::frames),
        ("ticks", runs::ticks),
        ("seeking", runs::seeking),
        ("continuing", runs::continuing),
        ("skins", skins::skins),
        ("huge-skins", skins::huge_skins),
        ("commands", commands::commands),
        ("making", commands::making),
        ("scores", runs::scores),
    ];
    std::fs::create_dir_all(scratch("")).unwrap();
    for (name, group) in groups {
        if wanted.is_empty() || wanted.iter().any(|word| name.contains(word)) {
            println!("\n{name}");
            group();
        }
    }
}

/// The least of some runs, which is the one that the rest of the machine disturbed least.
fn best_of<T>(runs: u32, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..runs).map(time).min().unwrap()
}

fn show(name: impl AsRef<str>, time: Duration) {
    println!("  {:<44}{time:>10.1?}", name.as_ref());
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench").join(name)
}

fn frame_size(scale: f32) -> Size {
    Scale::new(scale).unwrap().frame()
}

fn replay_of(setup: Setup, inputs: impl IntoIterator<Item = Input>) -> Replay {
    let mut replay = Replay::new(setup);
    inputs.into_iter().for_each(|input| replay.push(input));
    replay
}

/// The pilot's run, with a few seconds after its win.
fn solved(mode: Mode) -> Replay {
    let setup = Setup::with_rules(Rules::newest(mode), SEED);
    let inputs = stairs_to_heaven::pilot::solve(&setup, |_| {}).unwrap();
    replay_of(setup, inputs.into_iter().chain([Input::IDLE; 200]))
}

/// Classic against the left wall of a tower where nothing can be lost, with the keys never at rest.
fn long_classic(ticks: u32) -> Replay {
    let key = |tick: u32| Input::IDLE.heading(-1, i64::from(tick / 8 % 2));
    replay_of(Setup::new(Mode::Classic, 11), (0..ticks).map(key))
}

fn app(opening: FirstScreen, keys: &[Key]) -> App {
    let environment = host::environment(&Store::new(scratch("data")), None).unwrap();
    let mut app = App::new(opening, Environment { seed: SEED, ..environment });
    app.flush();
    press(&mut app, keys);
    app
}

fn press(app: &mut App, keys: &[Key]) {
    for &key in keys {
        app.receive(InputEvent::Down(key.into()));
        app.receive(InputEvent::Up(key.into()));
    }
}

fn store_run(store: &Store, mut replay: Replay) -> PathBuf {
    replay.set_result(&replay.run(|_| {}));
    replay.note_tally();
    // Only a dated run counts as the player's own.
    replay.date = Some(Date::today());
    let path = store.new_run_path(replay.setup.mode());
    Journal::new(store, path.clone(), replay).flush().unwrap();
    path
}
