//! Times the game in a real window, beside a bare minifb loop. It needs Linux and a display, and
//! takes about nine minutes: `xvfb-run -s "-noreset -screen 0 1400x2100x24" cargo bench --bench window`.

use minifb::ScaleMode;
use stairs_to_heaven::app::{
    App, Challenge, Cluster, Direction, Key, Opening, Signal, Surroundings,
};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::{Mode, Setup};
use stairs_to_heaven::store::Store;
use stairs_to_heaven::view::{Scale, Size};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const PERIOD: Duration = Duration::from_nanos(16_666_667);
const WARM_UP: Duration = Duration::from_millis(700);
const SAMPLE: Duration = Duration::from_millis(800);
const ROUNDS: usize = 15;

fn main() {
    match env::args().nth(1).as_deref() {
        Some("first-frame") => first_frame(None),
        Some("first-frame-in-a-skin") => first_frame(Some(source("sprites"))),
        Some("memory") => memory(),
        _ if env::var_os("DISPLAY").is_none() => {
            println!("window: skipped, as there is no display")
        }
        _ => {
            let child = |job| {
                let start = Instant::now();
                assert!(
                    Command::new(env::current_exe().unwrap()).arg(job).status().unwrap().success()
                );
                start.elapsed()
            };
            for job in ["first-frame", "first-frame-in-a-skin"] {
                let mut starts = [(); 9].map(|()| child(job));
                starts.sort();
                println!("{job}: median {:.0?} from the start, worst {:.0?}", starts[4], starts[8]);
            }
            child("memory");
            [1.0, 2.0, 4.0].into_iter().for_each(load);
            pacing();
        }
    }
}

fn size(scale: f32) -> Size {
    Scale::new(scale).unwrap().frame()
}

fn data() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench-window")
}

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn climb() -> Opening {
    Opening::Watch(Replay::read(&source("tests/data/stored/ascent.replay")).unwrap())
}

/// A run that nobody steers, and that is never lost.
fn idle(mode: Mode) -> Opening {
    Opening::Play(Challenge::Tower(Setup::new(mode, 11)))
}

fn press(app: &mut App, key: Key) {
    app.receive(Signal::Down(key));
    app.receive(Signal::Up(key));
}

fn app(opening: Opening, skin: Option<PathBuf>) -> App {
    let _ = fs::remove_dir_all(data());
    let store = Store::new(data());
    App::new(opening, Surroundings { store, skin, luck: 41, ..Surroundings::real() }).unwrap()
}

fn first_frame(skin: Option<PathBuf>) {
    show(app(Opening::Title, skin), size(1.4), |_, _| std::process::exit(0));
}

/// Runs the real loop, and calls `each` after every frame with the time since the first.
fn show(app: App, size: Size, mut each: impl FnMut(&mut App, Duration)) {
    let mut first = None;
    let attend = |app: &mut App| {
        if app.is_open() {
            each(app, first.get_or_insert_with(Instant::now).elapsed());
        }
    };
    stairs_to_heaven::host::run(app, size, attend).unwrap();
}

/// The processor time of all this process's threads.
fn cpu_time() -> Duration {
    let threads = fs::read_dir("/proc/self/task").unwrap();
    let stats =
        threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    Duration::from_nanos(
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<u64>().unwrap()).sum(),
    )
}

/// Gives the percent of a core that was used, once a sample is over.
fn meter() -> impl FnMut(Duration) -> Option<f64> {
    let mut start = None;
    move |now| {
        let (then, used) =
            *(now >= WARM_UP).then(|| start.get_or_insert_with(|| (now, cpu_time())))?;
        (now - then >= SAMPLE).then(|| 100.0 * (cpu_time() - used).div_duration_f64(now - then))
    }
}

fn game_load(opening: Opening, size: Size, keys: &[Key]) -> f64 {
    let (mut meter, mut load, mut keys) = (meter(), 0.0, keys.iter());
    show(app(opening, None), size, |app, now| {
        keys.by_ref().for_each(|&key| press(app, key));
        if let Some(percent) = meter(now) {
            load = percent;
            app.close();
        }
    });
    load
}

/// Presents one buffer at the same rate.
fn bare_load(
    Size { width, height }: Size,
    scale_mode: ScaleMode,
    before_presenting: fn(&mut minifb::Window, &mut [u32]),
) -> f64 {
    let (width, height) = (width as usize, height as usize);
    let options = minifb::WindowOptions { scale_mode, ..Default::default() };
    let mut window = minifb::Window::new("bare", width, height, options).unwrap();
    window.set_target_fps(0);
    let (mut buffer, start, mut meter) = (vec![0xd0e7f9; width * height], Instant::now(), meter());
    for frame in 1.. {
        before_presenting(&mut window, &mut buffer);
        window.update_with_buffer(&buffer, width, height).unwrap();
        if let Some(percent) = meter(start.elapsed()) {
            return percent;
        }
        thread::sleep((PERIOD * frame).saturating_sub(start.elapsed()));
    }
    unreachable!()
}

/// The machine's speed wanders, so each contender is held against the bare loop of its own round.
/// That loop is in the cheapest of minifb's modes.
fn load(scale: f32) {
    let size = size(scale);
    let least_of_a_game = |window: &mut minifb::Window, buffer: &mut [u32]| {
        window.update();
        buffer.fill(0xd0e7f9);
    };
    let contenders: [(&str, &dyn Fn() -> f64); 6] = [
        ("Classic", &|| game_load(idle(Mode::Classic), size, &[])),
        ("a bare loop", &|| bare_load(size, ScaleMode::UpperLeft, |_, _| {})),
        ("Ascent", &|| game_load(idle(Mode::Ascent), size, &[])),
        ("one that polls and fills", &|| bare_load(size, ScaleMode::UpperLeft, least_of_a_game)),
        ("one in the default mode", &|| bare_load(size, ScaleMode::Stretch, |_, _| {})),
        ("paused", &|| game_load(idle(Mode::Ascent), size, &[Key::Escape])),
    ];
    let rounds = [(); ROUNDS].map(|()| contenders.map(|(_, measure)| measure()));
    for (contender, (name, _)) in contenders.iter().enumerate() {
        let [_, load, _] = quartiles(rounds.map(|round| round[contender]));
        let [low, ratio, high] = quartiles(rounds.map(|round| round[contender] / round[1]));
        println!(
            "x{scale}: {name:<25}{load:6.2}% of a core, {ratio:.2} times the bare loop ({low:.2} to {high:.2})"
        );
    }
}

fn quartiles(mut figures: [f64; ROUNDS]) -> [f64; 3] {
    figures.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarters| figures[ROUNDS * quarters / 4])
}

fn pacing() {
    let mut times = Vec::new();
    show(app(idle(Mode::Ascent), None), size(2.0), |app, now| {
        times.push(now);
        if now >= Duration::from_secs(60) {
            app.close();
        }
    });
    let late = times.windows(2).filter(|pair| pair[1] - pair[0] > PERIOD * 3 / 2).count();
    let (ticks, time) = (Store::new(data()).runs().0[0].ticks, times[times.len() - 1]);
    println!(
        "x2: {ticks} ticks in {time:.3?}; {late} of {} frames were half a period late",
        times.len()
    );
}

/// Watches a whole climb, so that every picture is used.
fn memory() {
    show(app(climb(), None), size(2.0), |app, now| {
        press(app, Key::Arrow(Direction::Up, Cluster::Arrows));
        if now > Duration::from_secs(40) {
            app.close();
        }
    });
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    println!("x2: at most {} in memory, over a whole climb", peak.trim());
}
