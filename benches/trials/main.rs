//! Prints how hard the tutorial and the trials are, beside their targets, and exits 1 if one is missed.
//!
//!     cargo bench --bench trials
//!     cargo bench --bench trials -- medals PLACE...
//!
//! The second form sets the medal times and the gold runs of the trials whose places start like that,
//! such as `storm/03`. `docs/trials.md` has the method.

#[allow(dead_code, reason = "the balance benchmark uses the rest")]
#[path = "../balance/bench.rs"]
mod bench;
mod medals;
#[allow(dead_code, reason = "the balance benchmark uses the rest")]
#[path = "../balance/record.rs"]
mod record;
#[allow(dead_code, reason = "the balance benchmark uses the rest")]
#[path = "../balance/simple.rs"]
mod simple;

use bench::{Bench, Runs, for_each, mean, median, most};
use record::{Player, Record, seconds};
use simple::Policy;
use stairs_to_heaven::pilot::{Device, Moves, Skill, solve_for_time};
use stairs_to_heaven::sim::{Medal, Mode, Move, Rules, Setup, Tower};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// One for each try. The towers and their medals were tuned on others.
const SEEDS: Range<u64> = 920_000..920_100;
const SKIES: [&str; 4] = ["morning", "storm", "night", "dawn"];
/// The comment that starts like this names the move that a trial is about.
const ABOUT: &str = "# Gold needs: ";

/// A tower as it is on the disk, so that an edit needs no rebuild.
struct Level {
    /// As in `storm/03-bramble`.
    name: String,
    path: PathBuf,
    tower: Tower,
}

impl Level {
    fn all_in(folder: &str) -> Vec<Self> {
        let files = Path::new("towers").join(folder).read_dir().expect("run it from the project");
        let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
        paths.retain(|path| path.extension().is_some_and(|it| it == "tower"));
        paths.sort();
        let read = |path: PathBuf| Self {
            name: format!("{folder}/{}", path.file_stem().unwrap().display()),
            tower: Tower::read(&path).unwrap_or_else(|error| panic!("{error}")),
            path,
        };
        paths.into_iter().map(read).collect()
    }

    fn setup(&self) -> Setup {
        Setup::of_tower(self.tower.clone())
    }

    /// A tower takes no notice of the seed, so it only decides the player's mistakes.
    fn tries(&self, player: Player, seeds: Range<u64>) -> Runs {
        Runs(for_each(self.tower.settings().rules, &seeds, |seeded| {
            let mut setup = self.setup();
            setup.seed = seeded.seed;
            player.play(&setup)
        }))
    }

    fn is_gold(&self, ticks: u32) -> bool {
        self.tower.medal_for(ticks) == Medal::Gold
    }

    /// The pilot's best time, if it finds a way.
    fn pilot_ticks(&self, moves: Moves) -> Option<u32> {
        solve_for_time(&self.setup(), moves).ok().map(|inputs| inputs.len() as u32)
    }

    fn move_that_it_is_about(&self) -> Option<Move> {
        let name = self.tower.text().lines().find_map(|line| line.strip_prefix(ABOUT))?;
        let is_named = |it: &Move| format!("{it:?}").eq_ignore_ascii_case(name.trim());
        Some(Move::ALL.into_iter().find(is_named).expect("a move is dive, flap or shoot"))
    }
}

/// The most tries that any success took, counting the failures after the last as if one came next.
fn longest_wait(runs: &Runs, succeeds: impl Fn(&Record) -> bool) -> f64 {
    most(runs.0.split(succeeds).map(|failures| failures.len() as f64 + 1.0))
}

fn finishing_seconds(runs: &Runs) -> f64 {
    median(runs.0.iter().filter(|run| run.is_won()).map(Record::seconds))
}

/// What was measured of one trial.
struct Figures {
    pilot_has_gold: bool,
    tries_for_gold: f64,
    regular_tries: f64,
    regular_seconds: f64,
    careless_finishes: bool,
    /// `None` unless it is about a move.
    has_gold_without_its_move: Option<bool>,
}

fn measure(trial: &Level) -> Figures {
    let [regular, expert] =
        [Skill::Regular, Skill::Expert].map(|skill| trial.tries(Player::new(skill), SEEDS));
    let careless = Player { policy: Some(Policy::CARELESS_DIVER), ..Player::new(Skill::Expert) };
    let pilot = trial.pilot_ticks(Moves::All);
    let without = trial.move_that_it_is_about().map(|it| trial.pilot_ticks(Moves::Without(it)));
    let is_gold = |ticks: Option<u32>| ticks.is_some_and(|ticks| trial.is_gold(ticks));
    let figures = Figures {
        pilot_has_gold: is_gold(pilot),
        tries_for_gold: longest_wait(&expert, |run| run.is_won() && trial.is_gold(run.end.ticks())),
        regular_tries: 100.0 / regular.wins(),
        regular_seconds: finishing_seconds(&regular),
        careless_finishes: careless.play(&trial.setup()).is_won(),
        has_gold_without_its_move: without.map(is_gold),
    };
    let time =
        |ticks: Option<u32>| ticks.map_or("no way".into(), |it| format!("{:.1}", seconds(it)));
    println!(
        "  {:<28}{:>7}{:>7}{:>9}{:>14}{:>15.2}{:>10.1}{:>10}",
        trial.name,
        time(trial.tower.gold),
        time(pilot),
        without.map_or(String::new(), time),
        figures.tries_for_gold,
        figures.regular_tries,
        figures.regular_seconds,
        if figures.careless_finishes { "finishes" } else { "" },
    );
    figures
}

fn check_the_novice(bench: &mut Bench, first_trials: &[Level]) {
    let (novice, tutorial) = (Player::new(Skill::Novice), Level::all_in("tutorial"));
    for device in [Device::Keys, Device::Mouse] {
        let lessons = tutorial.iter().map(|it| it.tries(Player { device, ..novice }, SEEDS));
        let lessons = Vec::from_iter(lessons);
        let name = format!("Per cent of lessons that a novice finishes ({device:?})");
        bench.check(&name, mean(lessons.iter().map(Runs::wins)), 100.0..=100.0);
        let name = format!("Seconds that the tutorial takes a novice ({device:?})");
        bench.check(&name, lessons.iter().map(finishing_seconds).sum(), 70.0..=110.0);
    }
    let waits =
        first_trials.iter().map(|it| longest_wait(&it.tries(novice, SEEDS), Record::is_won));
    bench.check("Most tries that a novice needs for one of the first five", most(waits), 1.0..=5.0);
}

fn main() -> ExitCode {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let skies = SKIES.map(Level::all_in);
    match words.split_first() {
        None => {}
        Some((command, places @ [_, ..])) if command == "medals" => {
            let is_chosen = |it: &&Level| places.iter().any(|place| it.name.starts_with(place));
            skies.iter().flatten().filter(is_chosen).for_each(medals::set);
            return ExitCode::SUCCESS;
        }
        _ => {
            eprintln!("give nothing, or `medals` and some places, such as `medals storm/03`");
            return ExitCode::from(2);
        }
    }
    println!(
        "Seeds {SEEDS:?}. Times are in seconds. `Without` is the pilot without the trial's move."
    );
    println!("{:33}Gold  Pilot  Without  Expert tries  Regular tries  and time  Careless", "");
    let figures = skies.each_ref().map(|sky| Vec::from_iter(sky.iter().map(measure)));
    let all = || figures.iter().flatten();
    let count = |test: fn(&Figures) -> bool| all().filter(|it| test(it)).count() as f64;

    let mut bench = Bench::new(Rules::newest(Mode::Ascent), SEEDS);
    bench.check("Golds that the pilot earns", count(|it| it.pilot_has_gold), 40.0..=40.0);
    let tries = most(all().map(|it| it.tries_for_gold));
    bench.check("Most tries that an expert needs for a gold", tries, 1.0..=50.0);
    check_the_novice(&mut bench, &skies[0][..5]);
    let mut least = 1.0;
    for (name, sky) in SKIES.iter().zip(&figures) {
        let tries = mean(sky.iter().map(|it| it.regular_tries));
        bench.check(&format!("Mean tries that a regular needs in {name}"), tries, least..=10.0);
        least = (tries * 100.0 + 1.0).round() / 100.0;
    }
    let in_range = count(|it| (15.0..=45.0).contains(&it.regular_seconds));
    bench.check("Trials that take a regular 15 to 45 s", in_range, 40.0..=40.0);
    let finished = all().skip(10).filter(|it| it.careless_finishes).count() as f64;
    bench.check("Of the last thirty, those that the careless diver finishes", finished, 0.0..=7.0);
    let about = count(|it| it.has_gold_without_its_move.is_some());
    let needing = count(|it| it.has_gold_without_its_move == Some(false));
    bench.check("Trials about a move whose gold needs it", needing, about.max(1.0)..=about);
    ExitCode::from(u8::from(bench.has_missed_a_target))
}
