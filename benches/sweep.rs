//! Solves ranges of seeds under every version of the rules, and replays each answer to check it.
//!
//!     cargo bench --bench sweep -- [MODE] [FROM..TO]
//!
//! `TO` is left out, as in Rust. Exits 1 if any seed isn't solved.

use stairs_to_heaven::pilot;
use stairs_to_heaven::sim::{Events, Input, Mode, Rules, Setup, TICKS_PER_SECOND, World};
use std::io::{self, Write};
use std::ops::Range;
use std::process::ExitCode;
use std::time::Instant;

const DEFAULT_SEEDS: Range<u64> = 0..5;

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
    for rules in Rules::ALL.into_iter().filter(|rules| modes.contains(&rules.mode())) {
        say!("{rules}, seeds {seeds:?}");
        let setups = seeds.clone().map(|seed| Setup::with_rules(rules, seed));
        failures += solve_all(setups);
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
