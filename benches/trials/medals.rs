//! Sets a trial's medal times from the simulated players' tries, and records its gold run.

use crate::record::{Player, seconds};
use crate::{Level, finishing_seconds};
use stairs_to_heaven::pilot::{Skill, simulate_try};
use stairs_to_heaven::replay::Replay;
use stairs_to_heaven::sim::{Setup, TICKS_PER_SECOND};
use std::fs;
use std::ops::Range;

const SEEDS: Range<u64> = 0..100;
/// Gold is the time of the expert's finish with this rank, rounded up to half a second.
const GOLD_RANK: usize = 20;
/// Silver is the regular's median, but at least this many times gold, rounded up to a second.
const SILVER_MARGIN: f64 = 1.15;

pub fn set(trial: &Level) {
    let expert = trial.tries(Player::new(Skill::Expert), SEEDS);
    let mut finishes = Vec::from_iter(SEEDS.zip(&expert.0).filter(|(_, run)| run.is_won()));
    finishes.sort_by_key(|(_, run)| run.end.ticks());
    let Some((_, run)) = finishes.get(GOLD_RANK - 1) else {
        return println!(
            "{} is too hard: the expert finished {} times",
            trial.name,
            finishes.len()
        );
    };
    let gold = run.end.ticks().next_multiple_of(TICKS_PER_SECOND / 2);
    let regular = finishing_seconds(&trial.tries(Player::new(Skill::Regular), SEEDS));
    let silver = regular.max(seconds(gold) * SILVER_MARGIN).ceil();

    // The ghost is the slowest of the cleanest runs, so that keeping up with it is just enough.
    finishes.retain(|(_, run)| run.end.ticks() <= gold);
    let (seed, _) = finishes.iter().rev().min_by_key(|(_, run)| run.deaths.len()).unwrap();
    let mut replay = Replay::new(Setup::with_rules(trial.tower.settings().rules, 0));
    simulate_try(&trial.setup(), Skill::Expert, *seed).into_iter().for_each(|it| replay.push(it));
    let text = replay.to_string();
    let inputs = text.split_inclusive('\n').filter(|it| it.starts_with(|c: char| c.is_numeric()));
    fs::write(trial.path.with_extension("gold"), String::from_iter(inputs)).unwrap();

    let is_a_time = |line: &&str| line.starts_with("silver ") || line.starts_with("gold ");
    let mut lines = Vec::from_iter(trial.tower.text().lines().filter(|line| !is_a_time(line)));
    let rows = lines.iter().position(|line| line.starts_with('|') || line.starts_with("say "));
    let last_setting = lines[..rows.unwrap()].iter().rposition(|line| !line.is_empty()).unwrap();
    let times = format!("silver {silver}\ngold {}", seconds(gold));
    lines.insert(last_setting + 1, &times);
    fs::write(&trial.path, lines.join("\n") + "\n").unwrap();
    println!("{}: {}", trial.name, times.replace('\n', ", "));
}
