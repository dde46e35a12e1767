//! What is measured, and the targets. A score is the points on reaching Heaven, or at game over.

use crate::bench::{Bench, Runs, for_each, mean, median, most, percent};
use crate::blind::blind_players;
use crate::record::{Cause, Death, MAX_TICKS, Player, Record, seconds};
use crate::simple::Policy;
use stairs_to_heaven::pilot::{self, Bot, Device, DiveHabit, Moves, Skill};
use stairs_to_heaven::sim::*;
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Instant;

/// A name to ask for it by, and what measures and prints it.
pub type Row = (&'static str, fn(&mut Bench));

pub const ROWS: [Row; 14] = [
    ("skills", skills),
    ("simple", simple_policies),
    ("care", care),
    ("lives", lives),
    ("gates", gates),
    ("multiplier", multiplier),
    ("mouse", mouse),
    ("dive", dive),
    ("blessings", blessings),
    ("ceiling", ceiling),
    ("beyond", beyond_heaven),
    ("blind", blind),
    ("modes", gate_modes),
    ("pilot", solver),
];

const NOVICE: Player = Player::new(Skill::Novice);
const REGULAR: Player = Player::new(Skill::Regular);
const EXPERT: Player = Player::new(Skill::Expert);
const ANY: f64 = f64::INFINITY;
const SKIES: [&str; 4] = ["Morning", "Storm", "Night", "Dawn"];
/// The two slowest rows use only this many of the seeds.
const CEILING_SEEDS: u64 = 10;
const BEYOND_SEEDS: u64 = 50;

/// The novice's figures are near their limits and its runs are short, so it plays ten times the seeds.
fn novice_runs(bench: &Bench, dive: Option<DiveHabit>) -> Runs {
    let Range { start, end } = bench.seeds;
    let seeds = start..start.saturating_add((end - start).saturating_mul(10));
    Runs(for_each(bench.rules, &seeds, |setup| Player { dive, ..NOVICE }.play(setup)))
}

fn skills(bench: &mut Bench) {
    let (novice, regular, expert) =
        (novice_runs(bench, None), bench.runs(REGULAR), bench.runs(EXPERT));
    for (skill, runs) in Skill::ALL.iter().zip([&novice, &regular, &expert]) {
        runs.describe(skill.name());
    }
    bench.check("Novice: median seconds", novice.median(Record::seconds), 60.0..=150.0);
    bench.check(
        "Novice: % that reach Storm",
        novice.percent(|run| run.status().sky > 1),
        40.0..=60.0,
    );
    bench.check("Novice: % that reach Heaven", novice.wins(), 0.0..=5.0);
    bench.check("Regular: % that reach Heaven", regular.wins(), 15.0..=40.0);
    let wins = regular.0.iter().filter(|run| run.is_won());
    bench.check(
        "Regular: median seconds of a win",
        median(wins.map(Record::seconds)),
        180.0..=300.0,
    );
    let waits = regular.0.iter().map(|run| run.first_creature_tick.map_or(ANY, seconds));
    bench.check("Regular: most seconds to see or shoot a creature", most(waits), 0.0..=10.0);
    bench.check("Expert: % that reach Heaven", expert.wins(), 70.0..=100.0);
    bench.check(
        "Expert: median score, times the novice's",
        expert.score() / novice.score(),
        5.0..=ANY,
    );
}

fn simple_policies(bench: &mut Bench) {
    let thumb = Policy::RULE_OF_THUMB;
    let [.., careless] = [
        ("rule of thumb", thumb),
        ("rule of thumb, no reflexes", Policy { has_reflexes: false, ..thumb }),
        ("rule of thumb, no dive", Policy { dives: false, ..thumb }),
        ("careless diver", Policy::CARELESS_DIVER),
    ]
    .map(|(name, policy)| {
        let runs = bench.runs(Player { policy: Some(policy), ..REGULAR });
        runs.describe(name);
        describe_causes(name, &runs);
        runs
    });
    let arrivals = careless.percent(|run| run.has_met_guardian);
    bench.check("Careless diver: % that reach the guardian", arrivals, 0.0..=15.0);
    let departures = careless.percent(|run| run.status().sky > 1);
    bench.check("Careless diver: % that leave Morning", departures, 50.0..=100.0);
}

fn care(bench: &mut Bench) {
    let [_, careless, _] = Skill::ALL.map(|skill| {
        let runs = bench.runs(Player { sees_hazards: false, ..Player::new(skill) });
        runs.describe(&format!("{skill}, ignoring hazards"));
        runs
    });
    let ratio = bench.runs(REGULAR).wins() / careless.wins();
    bench.check("Regular: wins, times those when ignoring hazards", ratio, 3.0..=ANY);
}

fn deaths_in_the_climb(runs: &Runs) -> impl Iterator<Item = &Death> {
    runs.0.iter().flat_map(|run| &run.deaths).filter(|death| death.scene == Scene::Climb)
}

/// Prints what cost lives where. Returns the worst hazard's per cent of the hits in the climb.
fn describe_causes(name: &str, runs: &Runs) -> f64 {
    let mut causes = BTreeMap::<String, [u32; SKIES.len() + 1]>::new();
    let mut hits = BTreeMap::<String, f64>::new();
    for &Death { cause, sky, scene } in runs.0.iter().flat_map(|run| &run.deaths) {
        let column = match scene {
            Scene::Climb => sky as usize - 1,
            Scene::Fight => SKIES.len(),
            _ => continue,
        };
        let (name, is_hit) = match cause {
            Cause::Hit(kind) => (format!("{kind:?}"), true),
            _ => (format!("{cause:?}"), false),
        };
        causes.entry(name.clone()).or_default()[column] += 1;
        *hits.entry(name).or_default() += f64::from(is_hit && scene == Scene::Climb);
    }
    let causes: Vec<_> =
        causes.iter().map(|(cause, by_sky)| format!("{cause} {by_sky:?}")).collect();
    println!("    {name}, lives lost in each sky and the fight: {}", causes.join(", "));
    100.0 * most(hits.values().copied()) / hits.values().sum::<f64>()
}

fn lives(bench: &mut Bench) {
    let [_, regular, expert] = Skill::ALL.map(|skill| {
        let runs = bench.runs(Player::new(skill));
        let per_visit = [1, 2, 3, 4].map(|sky| {
            let visits = runs.0.iter().filter(|run| run.status().sky >= sky).count();
            deaths_in_the_climb(&runs).filter(|death| death.sky == sky).count() as f64 / visits as f64
        });
        let fights = runs.0.iter().filter(|run| run.has_met_guardian);
        let per_fight = mean(fights.map(|run| lives_lost(run, |scene| scene == Scene::Fight)));
        println!("  {skill}: lives lost in each sky reached {per_visit:.2?}, and to the guardian {per_fight:.2}");
        (per_visit, describe_causes(skill.name(), &runs))
    });
    for (skies, lost) in SKIES.windows(2).zip(regular.0.windows(2)) {
        let name = format!("Regular: lives lost in {}, times those in {}", skies[1], skies[0]);
        bench.check(&name, lost[1] / lost[0], 1.01..=ANY);
    }
    bench.check("Regular: % of hits from the worst hazard", regular.1, 0.0..=49.9);
    bench.check("Expert: % of hits from the worst hazard", expert.1, 0.0..=49.9);
}

fn lives_lost(run: &Record, is_there: impl Fn(Scene) -> bool) -> f64 {
    run.deaths.iter().filter(|death| is_there(death.scene)).count() as f64
}

fn gates(bench: &mut Bench) {
    let [[_, regular], [passing, entering]] = [REGULAR, EXPERT].map(|player| {
        [0, 3].map(|count| {
            let runs = bench.runs(Player { gates: Some(count), ..player });
            let entered = mean(runs.0.iter().map(|run| run.gates.len() as f64));
            runs.describe(&format!(
                "{}, making for {count} gates ({entered:.1} entered)",
                player.skill
            ));
            runs
        })
    });
    for gate in GateKind::ALL {
        let (mode, runs) = (Mode::Gate(gate), regular.0.iter());
        let visits =
            runs.filter_map(|run| Some((run, run.gates.iter().find(|it| it.0 == gate)?.1)));
        let is_inside = |scene| matches!(scene, Scene::Gate { kind, .. } if kind == gate);
        // A run that ended inside would make the gate look quick.
        let cleared = visits.clone().filter(|(run, _)| !is_inside(run.status().scene));
        let name =
            format!("Regular: median seconds in {mode}, of {} cleared", cleared.clone().count());
        bench.check(&name, median(cleared.map(|(_, ticks)| seconds(ticks))), 15.0..=25.0);
        let name =
            format!("Regular: mean lives lost in {mode}, of {} entered", visits.clone().count());
        bench.check(&name, mean(visits.map(|(run, _)| lives_lost(run, is_inside))), 0.0..=0.49);
    }
    let better = percent(entering.0.iter().zip(&passing.0).map(|(a, b)| a.points() > b.points()));
    bench.check("Expert: % of seeds where entering the gates scores more", better, 40.0..=70.0);
}

fn multiplier(bench: &mut Bench) {
    let expert = bench.runs(EXPERT);
    let top = expert.0[0].status().chain.map_or(1, |chain| chain.max_multiplier);
    let longest = expert.median(|run| run.status().chain.map_or(0, |chain| chain.longest).into());
    println!("  expert: a median longest chain of {longest}");
    let share = |run: &Record| f64::from(run.top_multiplier_ticks) / f64::from(run.climb_ticks);
    let name = format!("Expert: mean % of the climb at the top multiplier, {top}");
    bench.check(&name, 100.0 * mean(expert.0.iter().map(share)), 0.0..=20.0);
}

fn mouse(bench: &mut Bench) {
    let by_mouse = bench.runs(Player { device: Device::Mouse, ..REGULAR });
    by_mouse.describe("regular, by mouse");
    describe_causes("regular, by mouse", &by_mouse);
    let ratio = by_mouse.wins() / bench.runs(REGULAR).wins();
    bench.check("Regular: wins by mouse, times those by keys", ratio, 0.5..=2.0);
}

fn dive(bench: &mut Bench) {
    let (with, without) =
        (bench.runs(EXPERT), bench.runs(Player { dive: Some(DiveHabit::NEVER), ..EXPERT }));
    bench.check(
        "Expert: median score, times that with no dive",
        with.score() / without.score(),
        3.0..=ANY,
    );
    let speed = |run: &Record| run.status().height.floor() as f64 / seconds(run.climb_ticks);
    let ratio = with.median(speed) / without.median(speed);
    bench.check("Expert: median climbing speed, times that with no dive", ratio, 1.25..=ANY);
    let [always, never] = [DiveHabit::Always, DiveHabit::NEVER]
        .map(|habit| novice_runs(bench, Some(habit)).median(Record::seconds));
    bench.check(
        "Novice: median seconds always diving, times never diving",
        always / never,
        0.0..=0.99,
    );
}

/// Each is given from the start to a player who passes every gate, and so gets no other.
fn blessings(bench: &mut Bench) {
    let mut play = |blessing| {
        [EXPERT, REGULAR].map(|it| bench.runs(Player { gates: Some(0), blessing, ..it }))
    };
    let ([expert, regular], blessed) = (play(None), Blessing::ALL.map(|it| play(Some(it))));
    for (blessing, [blessed_expert, blessed_regular]) in Blessing::ALL.iter().zip(&blessed) {
        let [score, wins] =
            [blessed_expert.score() / expert.score(), blessed_regular.wins() / regular.wins()]
                .map(|ratio| 100.0 * (ratio - 1.0));
        let name = format!(
            "{blessing:?}: % added to the expert's score ({score:+.0}) or a regular's wins ({wins:+.0})"
        );
        bench.check(&name, score.max(wins), 10.0..=ANY);
    }
    let best_on =
        |seed: usize| (0..blessed.len()).max_by_key(|&it| blessed[it][0].0[seed].status().points);
    let share = |blessing| percent((0..expert.0.len()).map(|seed| best_on(seed) == Some(blessing)));
    let favourite = (0..blessed.len()).max_by(|&a, &b| share(a).total_cmp(&share(b))).unwrap();
    let name = format!(
        "Expert: % of seeds where the favourite, {:?}, scores best",
        Blessing::ALL[favourite]
    );
    bench.check(&name, share(favourite), 0.0..=33.3);
}

fn replay(setup: &Setup, inputs: Vec<Input>) -> Record {
    let mut inputs = inputs.into_iter();
    Record::of(World::new(setup), |_, _| inputs.next().unwrap_or_default())
}

fn ceiling(bench: &mut Bench) {
    let search = |setup: &Setup| replay(setup, pilot::solve_for_score(setup).unwrap_or_default());
    let searched = Runs(for_each(bench.rules, &bench.first_seeds(CEILING_SEEDS), search));
    let (count, best) = (searched.0.len(), most(searched.0.iter().map(Record::points)));
    searched.describe(&format!("{count} searched runs, the best with {best} points"));
    let ratio = searched.score() / bench.runs(EXPERT).score();
    bench.check("A searched run's median score, times the expert's", ratio, 2.5..=ANY);
}

fn beyond_heaven(bench: &mut Bench) {
    const LIMIT: u32 = 600 * TICKS_PER_SECOND;
    let (expert, first_seed) = (&*bench.runs(EXPERT), bench.seeds.start);
    let survive = |setup: &Setup| {
        let run = Some(&expert.0[(setup.seed - first_seed) as usize]).filter(|run| run.is_won())?;
        let (mut world, mut player) = (run.end.clone(), EXPERT.simulated(setup.seed));
        let (mut events, mut ticks) = (Events::default(), 0);
        while !world.is_over() && ticks < LIMIT {
            let is_in_heaven = world.status().scene == Scene::Heaven;
            let input = player.next_input(&world);
            let taps = is_in_heaven && world.ticks().is_multiple_of(2);
            world.step(if taps { Button::Fire.into() } else { input }, &mut events);
            ticks += u32::from(!is_in_heaven);
        }
        Some(ticks)
    };
    let ticks = for_each(bench.rules, &bench.first_seeds(BEYOND_SEEDS), survive);
    let ticks = ticks.iter().flatten().copied();
    let (count, middle) = (ticks.clone().count(), median(ticks.clone().map(seconds)));
    println!(
        "  expert: {count} runs last a median {middle:.0} s beyond Heaven, stopped at ten minutes"
    );
    bench.check(
        "Expert: % that fall within ten minutes",
        percent(ticks.map(|it| it < LIMIT)),
        90.0..=100.0,
    );
}

/// The blind player that most often meets `goal`, and in what per cent of its runs.
fn best_blind(bench: &Bench, rules: Rules, goal: fn(Status) -> bool) -> (String, f64) {
    let rates = blind_players().into_iter().map(|(name, input)| {
        let results = for_each(rules, &bench.seeds, |setup| {
            let (mut world, mut events) = (World::new(setup), Events::default());
            while !world.is_over() && world.ticks() < MAX_TICKS && !goal(world.status()) {
                world.step(input(world.ticks(), setup.seed), &mut events);
            }
            goal(world.status())
        });
        (name, percent(results.into_iter()))
    });
    rates.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// Seconds from letting go of the keys, some way up, to a lost life.
fn idle_seconds(setup: &Setup) -> f64 {
    let (mut world, mut events) = (World::new(setup), Events::default());
    let (mut player, height) = (EXPERT.simulated(setup.seed), 20 * (setup.seed % 200) as i64);
    while world.status().height.floor() <= height && !world.is_over() && world.ticks() < MAX_TICKS {
        world.step(player.next_input(&world), &mut events);
    }
    let (start, deaths) = (world.ticks(), world.status().deaths());
    while world.status().deaths() == deaths && !world.is_over() && world.ticks() < start + MAX_TICKS
    {
        world.step(Input::IDLE, &mut events);
    }
    seconds(world.ticks() - start)
}

fn blind(bench: &mut Bench) {
    let (_, share) = best_blind(bench, bench.rules, |status| status.sky > 1);
    bench.check("Blind: % that leave Morning", share, 0.0..=0.0);
    let slowest = most(for_each(bench.rules, &bench.seeds, idle_seconds));
    bench.check("Idling: most seconds to lose a life", slowest, 0.0..=30.0);
}

/// The gates as modes of their own, at their newest versions.
fn gate_modes(bench: &mut Bench) {
    for mode in GateKind::ALL.map(Mode::Gate) {
        for skill in Skill::ALL {
            let runs =
                Runs(for_each(Rules::newest(mode), &bench.seeds, |it| Player::new(skill).play(it)));
            let (time, lives) =
                (runs.median(Record::seconds), runs.median(|run| run.deaths.len() as f64));
            println!(
                "  {mode}, {skill}: {:.0}% win, in a median {time:.0} s and {lives} lives",
                runs.wins()
            );
        }
    }
    for mode in [GateKind::Swarm, GateKind::Meteors].map(Mode::Gate) {
        let (name, share) = best_blind(bench, Rules::newest(mode), |status| status.won);
        bench.check(&format!("Blind: % that win {mode}, {name}"), share, 0.0..=10.0);
    }
}

/// It starts from seed 0, whichever seeds were asked for.
fn solver(bench: &mut Bench) {
    let count = bench.seeds.end - bench.seeds.start;
    for (moves, count, how) in [
        (Moves::All, 5 * count, "with no death"),
        (Moves::SteeringOnly, count, "by steering alone"),
    ] {
        let solved = for_each(bench.rules, &(0..count), |setup| {
            let start = Instant::now();
            let inputs = pilot::solve_with(setup, moves, |_| ());
            let time = start.elapsed().as_secs_f64();
            let inputs = inputs.inspect_err(|stuck| eprintln!("seed {}: {stuck}", setup.seed));
            let run = replay(setup, inputs.unwrap_or_default());
            (run.is_won() && run.deaths.is_empty(), time)
        });
        let name = format!("Pilot: % of seeds 0 to {} won {how}", count - 1);
        bench.check(&name, percent(solved.iter().map(|it| it.0)), 100.0..=100.0);
        if moves == Moves::All {
            bench.check(
                "Pilot: most seconds to solve one",
                most(solved.iter().map(|it| it.1)),
                0.0..=2.0,
            );
        }
    }
}
