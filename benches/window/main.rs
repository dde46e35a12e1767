//! Times the game in a real window, beside a bare minifb loop. It needs Linux and a display, and
//! takes a quarter of an hour: `xvfb-run -s "-noreset -screen 0 3840x2160x24" cargo bench --bench window`.
//! With `-- SCALE` or `-- WxH` it measures only the processor time and the pacing, at that size.
//! With `-- memory` it measures only the peak memory.
//! With `-- latency [PROGRAM]` it times only a key's way to the pixels, in this build or in another.

#[cfg(target_os = "linux")]
mod latency;
mod load;

use stairs_to_heaven::app::{App, Environment, FirstScreen, RunRequest};
use stairs_to_heaven::input::{InputEvent, Key};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::{Mode, Rules, Setup, TICKS_PER_SECOND};
use stairs_to_heaven::store::Store;
use stairs_to_heaven::view::{Scale, Size};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

const PERIOD: Duration = Duration::from_nanos(16_666_667);

fn main() {
    match env::args().nth(1).as_deref() {
        Some("first-frame") => first_frame(None),
        Some("first-frame-in-a-skin") => first_frame(Some(source("sprites"))),
        Some("memory") => memory(),
        _ if env::var_os("DISPLAY").is_none() => {
            println!("window: skipped, as there is no display")
        }
        #[cfg(target_os = "linux")]
        Some("latency") => {
            let other = env::args().nth(2).filter(|word| word != "--bench");
            latency::measure(other.as_deref())
        }
        Some(word) if word != "--bench" => measure(match word.split_once('x') {
            Some((width, height)) => Size::new(width.parse().unwrap(), height.parse().unwrap()),
            None => size(word.parse().expect("a scale, or a size such as 1920x1080")),
        }),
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
            #[cfg(target_os = "linux")]
            latency::measure(None);
            [size(1.0), size(2.0), Size::new(1920, 1080), Size::new(3840, 2160)]
                .into_iter()
                .for_each(measure);
        }
    }
}

fn measure(size: Size) {
    println!("At {} x {}:", size.width, size.height);
    load::compare(size);
    pacing(size);
}

fn quartiles(mut figures: Vec<f64>) -> [f64; 3] {
    figures.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarters| figures[figures.len() * quarters / 4])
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

/// The pilot's run under the newest rules.
fn solved(mode: Mode) -> Replay {
    let mut replay = Replay::new(Setup::with_rules(Rules::newest(mode), 41));
    let inputs = stairs_to_heaven::pilot::solve(&replay.setup, |_| {}).unwrap();
    inputs.into_iter().for_each(|input| replay.push(input));
    replay
}

/// A run that nobody steers, and that is never lost.
fn idle() -> FirstScreen {
    FirstScreen::Play(RunRequest::Seed(Setup::new(Mode::Ascent, 11)))
}

fn press(app: &mut App, key: Key) {
    app.receive(InputEvent::Down(key.into()));
    app.receive(InputEvent::Up(key.into()));
}

fn app(opening: FirstScreen, skin: Option<PathBuf>) -> App {
    let _ = fs::remove_dir_all(data());
    let environment = stairs_to_heaven::host::environment(&Store::new(data()), skin.as_deref());
    App::new(opening, Environment { seed: 41, ..environment.unwrap() })
}

fn first_frame(skin: Option<PathBuf>) {
    show(app(FirstScreen::Title, skin), size(1.4), |_, _| std::process::exit(0));
}

/// Runs the real loop, and calls `each` after every frame with the time since the first.
fn show(app: App, size: Size, mut each: impl FnMut(&mut App, Duration)) {
    let mut first = None;
    let update = |app: &mut App| {
        if app.is_open() {
            each(app, first.get_or_insert_with(Instant::now).elapsed());
        }
    };
    stairs_to_heaven::host::run(app, |_| size, update).unwrap();
}

fn pacing(size: Size) {
    let mut times = Vec::new();
    show(app(idle(), None), size, |app, now| {
        // A run with no input isn't saved, and its ticks are counted from the file.
        if times.is_empty() {
            press(app, Key::Space);
        }
        times.push(now);
        if now >= Duration::from_secs(60) {
            app.close();
        }
    });
    let late = times.windows(2).filter(|pair| pair[1] - pair[0] > PERIOD * 3 / 2).count();
    let (ticks, time) =
        (Store::new(data()).scores().0.all()[0].outcome.ticks, times[times.len() - 1]);
    println!(
        "  {ticks} ticks in {time:.3?}; {late} of {} frames were half a period late",
        times.len()
    );
}

/// Watches a whole climb, so that every picture is used. The window opens at its usual size and then
/// grows, as it does for full screen. There is no window manager, so `xdotool` makes it grow.
fn memory() {
    let climb = solved(Mode::Ascent);
    let length = Duration::from_secs(climb.ticks().into()) / TICKS_PER_SECOND;
    let mut grow = Some("search --name Heaven windowmove 0 0 windowsize 1920 1080".split(' '));
    show(app(FirstScreen::Watch(climb), None), size(1.8), |app, now| {
        if let Some(words) = grow.take() {
            Command::new("xdotool").args(words).status().expect("xdotool is installed");
        }
        if now > length {
            assert_eq!((app.canvas().width(), app.canvas().height()), (1920, 1080));
            app.close();
        }
    });
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    println!("1920 x 1080: at most {} in memory, over a whole climb", peak.trim());
}
