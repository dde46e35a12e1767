//! Prints how hard Ascent 2 and its gates are, beside the targets that they were tuned to.
//!
//!     cargo bench --bench balance -- [FROM..TO] [WORD...]
//!
//! The seeds default to 200 that weren't used for tuning. Words choose rows by name. It exits 1 if a
//! target is missed.

use stairs_to_heaven::math::{Fixed, Random};
use stairs_to_heaven::pilot::{self, Bot, DiveHabit, Moves, SimulatedPlayer, Skill};
use stairs_to_heaven::sim::ascent::Ascent;
use stairs_to_heaven::sim::*;
use std::ops::Range;
use std::process::ExitCode;
use std::time::Instant;

const SEEDS: Range<u64> = 900_000..900_200;
const MAX_TICKS: u32 = 900 * TICKS_PER_SECOND;

fn newest(mode: Mode, seed: u64) -> Setup {
    Setup::with_rules(Rules::newest(mode), seed)
}

/// Plays until the run is won or lost.
fn play(mut world: World, mut input: impl FnMut(&World) -> Input) -> World {
    let mut events = Events::default();
    while !world.is_over() && !world.status().won && world.ticks() < MAX_TICKS {
        world.step(input(&world), &mut events);
    }
    world
}

/// Runs `job` for each seed, on every core.
fn for_each<T: Send>(seeds: &Range<u64>, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let seeds: Vec<_> = seeds.clone().collect();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let spawn = |part: &[u64]| {
            let (part, job) = (part.to_vec(), &job);
            scope.spawn(move || part.into_iter().map(job).collect::<Vec<_>>())
        };
        let threads: Vec<_> = seeds.chunks(seeds.len().div_ceil(cores)).map(spawn).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

struct Runs(Vec<World>);

impl Runs {
    fn by(seeds: &Range<u64>, mode: Mode, player: impl Fn(u64) -> SimulatedPlayer + Sync) -> Self {
        Self(for_each(seeds, |seed| {
            let mut player = player(seed);
            play(World::new(&newest(mode, seed)), |world| player.next_input(world))
        }))
    }

    fn median(&self, measure: impl Fn(&World) -> f64) -> f64 {
        let mut values: Vec<_> = self.0.iter().map(measure).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    }

    fn percent(&self, test: impl Fn(Status) -> bool) -> f64 {
        100.0 * self.0.iter().filter(|world| test(world.status())).count() as f64
            / self.0.len() as f64
    }
}

fn seconds(world: &World) -> f64 {
    f64::from(world.ticks()) / f64::from(TICKS_PER_SECOND)
}

fn points(world: &World) -> f64 {
    world.status().points as f64
}

/// A way to play without looking: a function of the tick and the seed.
type BlindPlayer = Box<dyn Fn(u32, u64) -> Input + Sync>;

fn blind_players() -> Vec<(String, BlindPlayer)> {
    let mut players: Vec<(String, BlindPlayer)> = Vec::new();
    for extra in [
        &[][..],
        &[Button::Fire],
        &[Button::Fire, Button::Up],
        &[Button::Down],
        &[Button::Fire, Button::Down],
    ] {
        // Four ticks in each period, so the first is held down.
        for period in [4, 10, 40].into_iter().filter(|&period| period == 4 || !extra.is_empty()) {
            let buttons = move |tick: u32| {
                extra
                    .iter()
                    .filter(|_| tick % period < 4)
                    .fold(Input::IDLE, |input, &button| input.with(button))
            };
            let name = if period == 4 {
                format!("holding {extra:?}")
            } else {
                format!("{extra:?} every {period}")
            };
            for side in -1..=1 {
                players.push((
                    format!("steering {side}, {name}"),
                    Box::new(move |tick, _| buttons(tick).heading(side, 0)),
                ));
            }
            for period in [12, 25, 52, 90] {
                let sweep = move |tick: u32, _| {
                    buttons(tick).heading(if (tick / period).is_multiple_of(2) { -1 } else { 1 }, 0)
                };
                players.push((format!("sweeping every {period} ticks, {name}"), Box::new(sweep)));
            }
        }
    }
    for period in [3, 8, 20] {
        let mash = move |tick: u32, seed: u64| {
            let mut random = Random::new(seed << 24 | u64::from(tick / period));
            Button::ALL
                .into_iter()
                .filter(|_| random.below(100) < 40)
                .fold(Input::IDLE, Input::with)
        };
        players.push((format!("mashing every {period} ticks"), Box::new(mash)));
    }
    players
}

/// The blind player that does best by `test`, and in what per cent of its runs.
fn best_blind(seeds: &Range<u64>, mode: Mode, test: fn(Status) -> bool) -> (String, f64) {
    let rates = blind_players().into_iter().map(|(name, input)| {
        let run = |seed| play(World::new(&newest(mode, seed)), |world| input(world.ticks(), seed));
        (name, Runs(for_each(seeds, run)).percent(test))
    });
    rates.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// Seconds from letting go of the keys, some way up, to a lost life.
fn idle_seconds(seed: u64) -> f64 {
    let (mut player, mut events) = (SimulatedPlayer::new(Skill::Expert, seed), Events::default());
    let mut world = World::new(&newest(Mode::Ascent, seed));
    let is_off_the_floor = |world: &World| world.status().height.floor() > 20 * (seed % 200) as i64;
    while !is_off_the_floor(&world) && !world.is_over() {
        world.step(player.next_input(&world), &mut events);
    }
    let (start, deaths) = (seconds(&world), world.status().deaths());
    while world.status().deaths() == deaths && world.ticks() < MAX_TICKS {
        world.step(Input::IDLE, &mut events);
    }
    seconds(&world) - start
}

fn seconds_to_a_creature(seed: u64) -> f64 {
    let (mut player, mut events) = (SimulatedPlayer::new(Skill::Regular, seed), Events::default());
    let (mut world, mut actors) = (World::new(&newest(Mode::Ascent, seed)), Vec::new());
    let is_one =
        |actor: &Actor| matches!(actor.kind, ActorKind::Hazard(_)) && actor.centre.y > Fixed::ZERO;
    while !actors.iter().any(is_one) && !world.is_over() {
        world.step(player.next_input(&world), &mut events);
        actors.clear();
        world.actors(&mut actors);
    }
    seconds(&world)
}

/// The per cent of seeds that the pilot wins with no death, and the most seconds that one took.
fn solve_all(seeds: &Range<u64>, moves: Moves) -> (f64, f64) {
    let solved = for_each(seeds, |seed| {
        let (setup, start) = (newest(Mode::Ascent, seed), Instant::now());
        let inputs = pilot::solve_with(&setup, moves, |_| ());
        let time = start.elapsed().as_secs_f64();
        let mut inputs = inputs
            .inspect_err(|stuck| eprintln!("seed {seed}: {stuck}"))
            .unwrap_or_default()
            .into_iter();
        (play(World::new(&setup), |_| inputs.next().unwrap_or_default()), time)
    });
    let (worlds, times): (Vec<_>, Vec<_>) = solved.into_iter().unzip();
    (
        Runs(worlds).percent(|status| status.won && status.deaths() == 0),
        times.into_iter().fold(0.0, f64::max),
    )
}

fn main() -> ExitCode {
    let (mut seeds, mut wanted) = (SEEDS, Vec::new());
    for word in std::env::args().skip(1).filter(|word| word != "--bench") {
        match word
            .split_once("..")
            .and_then(|(from, to)| Some(from.parse().ok()?..to.parse().ok()?))
        {
            Some(range) => {
                seeds = Some(range).filter(|range: &Range<u64>| !range.is_empty()).unwrap_or(SEEDS)
            }
            None => wanted.push(word),
        }
    }
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|word| word == name);
    let mut is_all_met = true;
    let mut row = |name: &str, value: f64, target: std::ops::RangeInclusive<f64>| {
        let (low, high) = (target.start(), target.end());
        let verdict = if target.contains(&value) { "" } else { "MISSED" };
        println!("{name:<78}{value:>10.2}   target {low} to {high}  {verdict}");
        is_all_met &= verdict.is_empty();
    };
    const ANY: f64 = f64::INFINITY;
    let climbs = |skill, habit: Option<DiveHabit>| {
        Runs::by(&seeds, Mode::Ascent, |seed| {
            let player = SimulatedPlayer::new(skill, seed);
            if let Some(habit) = habit { player.with_dive_habit(habit) } else { player }
        })
    };

    if is_wanted("skills") {
        let [novice, regular, expert] = Skill::ALL.map(|skill| climbs(skill, None));
        row("Novice: median seconds", novice.median(seconds), 60.0..=150.0);
        row(
            "Novice: % that reach the second sky",
            novice.percent(|status| status.sky >= 2),
            40.0..=60.0,
        );
        row("Novice: % that reach Heaven", novice.percent(|status| status.won), 0.0..=5.0);
        row("Regular: % that reach Heaven", regular.percent(|status| status.won), 15.0..=40.0);
        row("Expert: % that reach Heaven", expert.percent(|status| status.won), 70.0..=100.0);
        row(
            "Expert: median score, times the novice's",
            expert.median(points) / novice.median(points),
            5.0..=ANY,
        );
        let without = climbs(Skill::Expert, Some(DiveHabit::NEVER));
        let speed = |world: &World| world.status().height.floor() as f64 / seconds(world);
        row(
            "Expert: median score, times that with no dive",
            expert.median(points) / without.median(points),
            3.0..=ANY,
        );
        row(
            "Expert: median climbing speed, times that with no dive",
            expert.median(speed) / without.median(speed),
            1.25..=ANY,
        );
        let [always, never] =
            [DiveHabit::Always, DiveHabit::NEVER].map(|habit| climbs(Skill::Novice, Some(habit)));
        row(
            "Novice: median seconds always diving, times never diving",
            always.median(seconds) / never.median(seconds),
            0.0..=0.99,
        );
    }
    if is_wanted("creature") {
        let seconds = for_each(&seeds, seconds_to_a_creature).into_iter().fold(0.0, f64::max);
        row("Regular: most seconds to see a creature", seconds, 0.0..=10.0);
    }
    if is_wanted("blind") {
        row(
            "Blind: % that leave the first sky",
            best_blind(&seeds, Mode::Ascent, |status| status.sky > 1).1,
            0.0..=0.0,
        );
        for mode in [GateKind::Swarm, GateKind::Meteors].map(Mode::Gate) {
            let (name, percent) = best_blind(&seeds, mode, |status| status.won);
            row(&format!("Blind: % that win {mode}, {name}"), percent, 0.0..=10.0);
        }
        row(
            "Idling: most seconds to lose a life",
            for_each(&seeds, idle_seconds).into_iter().fold(0.0, f64::max),
            0.0..=30.0,
        );
    }
    if is_wanted("gates") {
        for (mode, skill) in GateKind::ALL
            .map(Mode::Gate)
            .into_iter()
            .flat_map(|mode| Skill::ALL.map(|skill| (mode, skill)))
        {
            let runs = Runs::by(&seeds, mode, |seed| SimulatedPlayer::new(skill, seed));
            let (won, deaths) = (
                runs.percent(|status| status.won),
                runs.median(|world| world.status().deaths().into()),
            );
            println!(
                "{mode}, {skill}: {won:.0}% win, in a median {:.0} s and {deaths} lives",
                runs.median(seconds)
            );
        }
    }
    if is_wanted("blessings") {
        let best = for_each(&seeds, |seed| {
            Blessing::ALL.into_iter().max_by_key(|&blessing| {
                let ascent =
                    Ascent::at(&newest(Mode::Ascent, seed), Fixed::ZERO).blessed_with(blessing);
                let mut player = SimulatedPlayer::new(Skill::Expert, seed);
                play(Game::Ascent(ascent).into(), |world| player.next_input(world)).status().points
            })
        });
        for blessing in Blessing::ALL {
            let percent = 100.0
                * best.iter().filter(|&&best| best == Some(blessing)).count() as f64
                / best.len() as f64;
            row(
                &format!("Blessings: % of seeds where {blessing:?} is the expert's best"),
                percent,
                0.0..=33.3,
            );
        }
    }
    if is_wanted("pilot") {
        let (won, slowest) = solve_all(&(0..1000), Moves::All);
        row("Pilot: % of seeds 0 to 999 won with no death", won, 100.0..=100.0);
        row("Pilot: most seconds to solve one", slowest, 0.0..=2.0);
        row(
            "Pilot: % of seeds 0 to 199 won by steering alone",
            solve_all(&(0..200), Moves::SteeringOnly).0,
            100.0..=100.0,
        );
    }
    ExitCode::from(u8::from(!is_all_met))
}
