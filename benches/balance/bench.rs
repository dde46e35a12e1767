//! Runs players over the seeds, each only once, and prints figures beside their targets.

use crate::record::{Player, Record};
use stairs_to_heaven::sim::{Rules, Setup};
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

pub struct Bench {
    pub rules: Rules,
    pub seeds: Range<u64>,
    pub has_missed_a_target: bool,
    played: Vec<(Player, Rc<Runs>)>,
}

impl Bench {
    pub fn new(rules: Rules, seeds: Range<u64>) -> Self {
        Self { rules, seeds, has_missed_a_target: false, played: Vec::new() }
    }

    /// The first few seeds, for a row that is slow.
    pub fn first_seeds(&self, count: u64) -> Range<u64> {
        self.seeds.start..self.seeds.end.min(self.seeds.start.saturating_add(count))
    }

    pub fn runs(&mut self, player: Player) -> Rc<Runs> {
        if let Some((_, runs)) = self.played.iter().find(|(it, _)| *it == player) {
            return runs.clone();
        }
        let runs = Rc::new(Runs(for_each(self.rules, &self.seeds, |setup| player.play(setup))));
        self.played.push((player, runs.clone()));
        runs
    }

    /// A figure that isn't a number, for want of any runs to measure, misses its target.
    pub fn check(&mut self, name: &str, value: f64, target: RangeInclusive<f64>) {
        let is_met = target.contains(&value);
        let target = match target.into_inner() {
            (low, f64::INFINITY) => format!("at least {low}"),
            (low, high) => format!("{low} to {high}"),
        };
        println!("  {name:<76}{value:>8.2}   {target}{}", if is_met { "" } else { "   MISSED" });
        self.has_missed_a_target |= !is_met;
    }
}

/// Runs `job` for each seed, on every core. The results are in the order of the seeds.
pub fn for_each<T: Send>(
    rules: Rules,
    seeds: &Range<u64>,
    job: impl Fn(&Setup) -> T + Sync,
) -> Vec<T> {
    let next = AtomicU64::new(seeds.start);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|seed| seeds.contains(seed));
    let work = || -> Vec<_> {
        std::iter::from_fn(take).map(|seed| (seed, job(&Setup::with_rules(rules, seed)))).collect()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    results.sort_by_key(|&(seed, _)| seed);
    results.into_iter().map(|(_, result)| result).collect()
}

/// One player's runs, in the order of the seeds.
pub struct Runs(pub Vec<Record>);

impl Runs {
    pub fn median(&self, measure: impl Fn(&Record) -> f64) -> f64 {
        median(self.0.iter().map(measure))
    }

    pub fn percent(&self, test: impl Fn(&Record) -> bool) -> f64 {
        percent(self.0.iter().map(test))
    }

    pub fn wins(&self) -> f64 {
        self.percent(Record::is_won)
    }

    pub fn score(&self) -> f64 {
        self.median(Record::points)
    }

    /// Prints how far they got.
    pub fn describe(&self, name: &str) {
        println!(
            "  {name}: {:.1}% leave Morning, {:.1}% reach the guardian, {:.1}% Heaven; {:.0} points in {:.0} s",
            self.percent(|run| run.status().sky > 1),
            self.percent(|run| run.has_met_guardian),
            self.wins(),
            self.score(),
            self.median(Record::seconds),
        );
    }
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

pub fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub fn most(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::NAN, f64::max)
}

pub fn percent(results: impl Iterator<Item = bool>) -> f64 {
    100.0 * mean(results.map(f64::from))
}
