//! The tower format and the built-in towers never change either. Scores and medals are kept by a
//! tower's id, so a trial that is edited must be retired instead, as `docs/trials.md` says.

use super::{Digest, Run};
use crate::scratch::project;
use stairs_to_heaven::sim::{Setup, Tower, World};
use stairs_to_heaven::tower::{RETIRED, TRIALS, TUTORIAL};
use std::fs;

/// Between them these have every setting that changes play, and each sky's defaults.
const SETTINGS: [(&str, &str); 7] = [
    ("defaults", ""),
    ("storm", "sky storm"),
    ("night", "sky night"),
    ("dawn", "sky dawn"),
    ("stars", "rules 3\nweather wind\nlives 5\nmoves dive\ngoal stars\nsilver 20\ngold 12.5"),
    (
        "creatures",
        "weather dark\nlives endless\nmoves flap shoot\nblessing twin wings\ngoal creatures",
    ),
    ("gloom", "sky storm\nweather calm\nlives 1\nmoves none\ngloom 1.5"),
];

/// A tower's id, its medal times, and a digest of every tick of some runs on it.
fn line(name: &str, tower: &Tower, runs: u64) -> String {
    let (setup, mut digest) = (Setup::of_tower(tower.clone()), Digest::default());
    for seed in 0..runs {
        let run = Run::new(World::new(&setup)).play(4 + seed, 1000);
        digest.add(&[run.state_digest.0 as i64, run.event_digest.0 as i64]);
    }
    let [silver, gold] = [tower.silver, tower.gold].map(Option::unwrap_or_default);
    format!("{name} id={:016x} silver={silver} gold={gold} {:016x}", tower.id().0, digest.0)
}

fn compare(file: &str, lines: &[String]) {
    let path = format!("tests/data/pinned/towers/{file}");
    let pinned = fs::read_to_string(project(&path)).unwrap_or_default();
    let lost = Vec::from_iter(pinned.lines().filter(|&pin| !lines.iter().any(|line| line == pin)));
    assert!(lost.is_empty(), "these towers of {path} have changed or gone: {lost:#?}");
    let new = Vec::from_iter(lines.iter().filter(|&line| !pinned.contains(line)).cloned());
    assert!(new.is_empty(), "these aren't pinned yet. Add to {path}:\n{}", new.join("\n"));
}

#[test]
fn every_character_and_setting_of_format_1_plays_as_it_did() {
    let rows = fs::read_to_string(project("tests/data/pinned/towers/rows.txt")).unwrap();
    let tower = |settings| format!("stairs-tower 1\n{settings}\n{rows}").parse().unwrap();
    compare("format-1.txt", &SETTINGS.map(|(name, settings)| line(name, &tower(settings), 20)));
}

#[test]
fn every_released_trial_is_unchanged_or_retired() {
    let all = TUTORIAL.iter().chain(TRIALS.iter().flatten()).chain(RETIRED.iter());
    compare("trials.txt", &Vec::from_iter(all.map(|trial| line(trial.place, &trial.tower, 1))));
}
