//! Solves ranges of seeds, and flies a handicapped pilot to show how hard the game is.
//!
//!     cargo bench --bench sweep -- [MODE] [FROM..TO]
//!
//! `TO` is left out, as in Rust. Exits 1 if any seed isn't solved.

use stairs_to_heaven::math::Random;
use stairs_to_heaven::pilot::{self, Bot, CLASSIC_TICKS, Pilot};
use stairs_to_heaven::sim::{
    Actor, ActorKind, Button, EventKind, Events, Input, Mode, Scene, Setup, TICKS_PER_SECOND, World,
};
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Write};
use std::ops::Range;
use std::process::ExitCode;
use std::time::Instant;

const DEFAULT_SEEDS: Range<u64> = 0..5;
/// The handicapped pilot is slow to simulate, so it flies only the first of the seeds.
const HANDICAPPED_SEEDS: usize = 100;
/// Ticks before it sees what has happened: 200 ms.
const DELAY: usize = 10;
/// Each change of the steering keys comes up to this many ticks late.
const FUMBLE: u32 = 5;
/// Its runs are cut off at this many ticks.
const LONGEST_RUN: u32 = 600 * TICKS_PER_SECOND;

/// `println!`, except that a closed pipe is no cause to panic, and the exit status still holds.
macro_rules! say {
    ($($text:tt)*) => { _ = writeln!(io::stdout(), $($text)*) };
}

fn main() -> ExitCode {
    let (mut modes, mut seeds) = (Mode::ALL.to_vec(), DEFAULT_SEEDS);
    // Cargo adds `--bench`.
    for word in std::env::args().skip(1).filter(|word| word != "--bench") {
        let range = |(from, to): (&str, &str)| Some(from.parse().ok()?..to.parse().ok()?);
        match (word.split_once("..").and_then(range), word.parse()) {
            (Some(range), _) if !range.is_empty() => seeds = range,
            (_, Ok(mode)) => modes = vec![mode],
            (_, Err(modes)) => {
                eprintln!(
                    "`{word}` is neither a range of seeds, as in 0..1000, nor a mode: {modes}"
                );
                return ExitCode::from(2);
            }
        }
    }
    let mut failures = 0;
    for mode in modes {
        say!("{mode} {seeds:?}");
        let setups = seeds.clone().map(|seed| Setup::new(mode, seed));
        failures += solve_all(setups.clone());
        fly_handicapped(setups.take(HANDICAPPED_SEEDS));
    }
    ExitCode::from(u8::from(failures > 0))
}

/// Gives the number of failures.
fn solve_all(setups: impl Iterator<Item = Setup>) -> usize {
    let (mut times, mut lengths, mut points) = (Vec::new(), Vec::new(), Vec::new());
    let (mut ticks, mut replaying) = (0, 0.0);
    for setup in setups {
        let start = Instant::now();
        let solved = pilot::solve(&setup, |_| ());
        times.push(start.elapsed().as_secs_f64() * 1000.0);

        let start = Instant::now();
        match solved.map_err(|stuck| stuck.to_string()).and_then(|inputs| check(&setup, &inputs)) {
            Ok(world) => {
                replaying += start.elapsed().as_secs_f64();
                ticks += u64::from(world.ticks());
                lengths.push(seconds(&world));
                points.push(world.status().points as f64);
            }
            Err(reason) => say!("  FAILED seed {}: {reason}", setup.seed),
        }
    }
    let failures = times.len() - lengths.len();
    say!("  solved {} of {}", lengths.len(), times.len());
    print_spread("ms to solve", times);
    print_spread("seconds of play", lengths);
    print_spread("points", points);
    if ticks > 0 {
        say!("    replayed at {:.1} million ticks a second", ticks as f64 / replaying / 1e6);
    }
    failures
}

/// Plays the inputs afresh, so as not to take the pilot's word for it.
fn check(setup: &Setup, inputs: &[Input]) -> Result<World, String> {
    let (mut world, mut events) = (World::new(setup), Events::default());
    inputs.iter().for_each(|&input| world.step(input, &mut events));
    let status = world.status();
    let has_won = if setup.mode() == Mode::Classic { !status.over } else { status.won };
    if has_won && status.deaths() == 0 {
        Ok(world)
    } else {
        Err(format!("its inputs end at tick {} with {status:?}", world.ticks()))
    }
}

fn fly_handicapped(setups: impl Iterator<Item = Setup>) {
    let (mut lengths, mut wins, mut deaths) = (Vec::new(), 0, BTreeMap::new());
    for setup in setups {
        let (mut world, mut events) = (World::new(&setup), Events::default());
        let mut player = Handicapped::new(&world, setup.seed);
        let limit = if setup.mode() == Mode::Classic { CLASSIC_TICKS } else { LONGEST_RUN };
        while !world.is_over() && !world.status().won && world.ticks() < limit {
            world.step(player.next_input(&world), &mut events);
            if let Some(death) = death(&world, &events) {
                *deaths.entry(death).or_insert(0) += 1;
            }
        }
        lengths.push(seconds(&world));
        wins += usize::from(world.status().won);
    }
    say!("  handicapped, it won {wins} of {}", lengths.len());
    print_spread("seconds of play", lengths);
    for (death, count) in deaths {
        say!("    {count:>4} deaths in {death}");
    }
}

/// Where and how a life was lost in the last tick, if one was.
fn death(world: &World, events: &Events) -> Option<String> {
    let status = world.status();
    let cause = if events.contains(EventKind::Hit) {
        let mut actors = Vec::new();
        world.actors(&mut actors);
        let distance = |actor: &Actor| (actor.centre - world.angel().centre).length();
        actors.sort_by_key(distance);
        let name = |actor: &Actor| match actor.kind {
            ActorKind::Hazard(hazard) => {
                format!("{hazard:?}").split('(').next().map(str::to_lowercase)
            }
            _ => None,
        };
        actors.iter().find_map(name).unwrap_or("a hazard".into())
    } else if events.contains(EventKind::Fell) || (status.over && status.lives.is_none()) {
        "fall".into()
    } else {
        return None;
    };
    Some(match status.scene {
        Scene::Gate { kind, .. } => format!("{}: {cause}", Mode::Gate(kind)),
        Scene::Classic => format!("classic: {cause}"),
        _ => format!("sky {}: {cause}", status.skies.floor() + 1),
    })
}

/// The pilot with a person's hands and eyes: it presses keys late, and learns of that later still.
struct Handicapped {
    pilot: Pilot,
    /// The world as it thinks it is.
    belief: World,
    /// The last few ticks: the world before each, what it meant to press, and whether it failed to.
    unseen: VecDeque<(World, Input, bool)>,
    held: Input,
    /// Ticks until its fingers catch up.
    lag: Option<u32>,
    random: Random,
    events: Events,
}

impl Handicapped {
    fn new(world: &World, seed: u64) -> Self {
        Self {
            pilot: Pilot::new(world),
            belief: world.clone(),
            unseen: VecDeque::new(),
            held: Input::IDLE,
            lag: None,
            random: Random::new(seed),
            events: Events::default(),
        }
    }

    fn next_input(&mut self, world: &World) -> Input {
        self.notice_slips();
        let meant = self.pilot.next_input(&self.belief);
        self.belief.step(meant, &mut self.events);
        let pressed = self.press(meant);
        self.unseen.push_back((world.clone(), meant, pressed != meant));
        pressed
    }

    /// Once a slip has had time to show, thinks again from what it then saw.
    fn notice_slips(&mut self) {
        if self.unseen.len() <= DELAY {
            return;
        }
        let slipped = self.unseen.pop_front().is_some_and(|(.., slipped)| slipped);
        if slipped && !self.unseen[0].2 {
            self.belief = self.unseen[0].0.clone();
            self.unseen.iter().for_each(|&(_, meant, _)| self.belief.step(meant, &mut self.events));
            self.pilot = Pilot::new(&self.belief);
        }
    }

    fn press(&mut self, meant: Input) -> Input {
        let steering = Input::IDLE.heading(meant.sideways(), meant.downward());
        if steering != self.held {
            let lag = self.lag.unwrap_or_else(|| self.random.below(FUMBLE + 1));
            self.lag = lag.checked_sub(1);
            if lag == 0 {
                self.held = steering;
            }
        }
        if meant.holds(Button::Fire) { self.held.with(Button::Fire) } else { self.held }
    }
}

fn seconds(world: &World) -> f64 {
    f64::from(world.ticks()) / f64::from(TICKS_PER_SECOND)
}

fn print_spread(name: &str, mut values: Vec<f64>) {
    values.sort_by(f64::total_cmp);
    if let Some(last) = values.len().checked_sub(1) {
        let [least, low, median, high, most] = [0, 1, 2, 3, 4].map(|at| values[last * at / 4]);
        say!(
            "    {name}: median {median:.0}, middle half {low:.0} to {high:.0}, all {least:.0} to {most:.0}"
        );
    }
}
