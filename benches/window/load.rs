//! Compares the processor time of the game and of a bare minifb loop.

use crate::{PERIOD, app, idle, press, quartiles, show, solved};
use minifb::ScaleMode;
use stairs_to_heaven::app::{App, FirstScreen};
use stairs_to_heaven::input::Key;
use stairs_to_heaven::sim::{Mode, TICKS_PER_SECOND};
use stairs_to_heaven::view::Size;
use std::time::{Duration, Instant};
use std::{fs, thread};

const WARM_UP: Duration = Duration::from_millis(250);
const SAMPLE: Duration = Duration::from_millis(500);
const ROUNDS: u32 = 31;
/// What the right arrow skips in a replay.
const LEAP: u32 = 5 * TICKS_PER_SECOND;
/// A replay's controls lie over it until then.
const CONTROLS_GONE: Duration = Duration::from_secs(3);
const SKY: u32 = 0xd0e7f9;

#[derive(Clone, Copy)]
enum Contender {
    Bare,
    /// The real loop, showing a run.
    Game(Mode),
    Paused,
}

/// The others are held against the first.
const CONTENDERS: [(&str, Contender); 4] = [
    ("a bare loop", Contender::Bare),
    ("Ascent", Contender::Game(Mode::Ascent)),
    ("Classic", Contender::Game(Mode::Classic)),
    ("paused", Contender::Paused),
];

/// The machine's speed wanders, so each contender is held against the bare loop of its own round.
pub fn compare(size: Size) {
    let loads = take_turns(size);
    let rounds = || loads.chunks(CONTENDERS.len());
    for (index, (name, _)) in CONTENDERS.iter().enumerate() {
        let [_, load, _] = quartiles(rounds().map(|round| round[index]).collect());
        let [low, ratio, high] = quartiles(rounds().map(|round| round[index] / round[0]).collect());
        println!(
            "  {name:<12}{load:6.2}% of a core, {ratio:.2} times the bare loop ({low:.2} to {high:.2})"
        );
    }
}

/// Gives the load of each turn. The game's window stays open throughout, so that only the first
/// round waits for a replay's controls to go. The bare loop runs over it, between two of its frames.
fn take_turns(size: Size) -> Vec<f64> {
    let mut turns = (0..ROUNDS).flat_map(|round| CONTENDERS.map(|(_, who)| (round, who)));
    let (mut loads, mut games_meter) = (Vec::new(), None::<Meter>);
    show(app(idle(), None), size, |game, now| {
        if now < CONTROLS_GONE {
            return;
        }
        if let Some(meter) = &mut games_meter {
            let Some(load) = meter.read() else { return };
            loads.push(load);
        }
        *game = loop {
            let Some((round, contender)) = turns.next() else { return game.close() };
            match contender {
                Contender::Bare => loads.push(bare_load(size)),
                Contender::Game(mode) => break partway(mode, round, size),
                Contender::Paused => break paused(),
            }
        };
        games_meter = Some(Meter::new());
    });
    loads
}

/// Watching the pilot's run, from a place that moves through it with the rounds.
fn partway(mode: Mode, round: u32, size: Size) -> App {
    let replay = solved(mode);
    let leaps = replay.ticks() / LEAP * round / ROUNDS;
    let seek = |app: &mut App| {
        app.frame(Duration::ZERO, size);
        press(app, Key::Home);
        (0..leaps).for_each(|_| press(app, Key::Right));
    };
    let mut app = app(FirstScreen::Watch(replay), None);
    seek(&mut app);
    // A picture is cut once in a whole run, which would weigh too much in one short turn.
    let times = (1..).map(|frame| PERIOD * frame);
    for now in times.take_while(|&now| now < 2 * (WARM_UP + SAMPLE)) {
        app.frame(now, size);
    }
    seek(&mut app);
    app
}

fn paused() -> App {
    let mut app = app(idle(), None);
    press(&mut app, Key::Escape);
    app
}

/// Presents one buffer at the game's rate, in the cheapest of minifb's modes.
fn bare_load(Size { width, height }: Size) -> f64 {
    let (width, height) = (width as usize, height as usize);
    let options = minifb::WindowOptions { scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window = minifb::Window::new("bare", width, height, options).unwrap();
    window.set_target_fps(0);
    let (buffer, start, mut meter) = (vec![SKY; width * height], Instant::now(), Meter::new());
    for frame in 1.. {
        window.update_with_buffer(&buffer, width, height).unwrap();
        if let Some(percent) = meter.read() {
            return percent;
        }
        thread::sleep((PERIOD * frame).saturating_sub(start.elapsed()));
    }
    unreachable!()
}

struct Meter {
    made: Instant,
    /// When the sample began, and the processor time used by then.
    start: Option<(Instant, Duration)>,
    frames: u32,
}

impl Meter {
    fn new() -> Self {
        Self { made: Instant::now(), start: None, frames: 0 }
    }

    /// Called after each frame. Once the sample is over, it gives the percent of a core that such
    /// frames take at the full rate, which is over 100 for a loop that can't keep up.
    fn read(&mut self) -> Option<f64> {
        if self.made.elapsed() < WARM_UP {
            return None;
        }
        let (then, used) = *self.start.get_or_insert_with(|| (Instant::now(), cpu_time()));
        let time = PERIOD * self.frames;
        self.frames += 1;
        (then.elapsed() >= SAMPLE && !time.is_zero())
            .then(|| 100.0 * (cpu_time() - used).div_duration_f64(time))
    }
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
