//! The tutorial and the trials, which are built in from `towers/`.

use super::BUILT_IN;
use crate::replay::Replay;
use crate::sim::{Setup, Tower};
use std::sync::{Arc, LazyLock};

/// A built-in tower.
#[derive(Debug)]
pub struct Trial {
    /// Its place, which stays the same if it is replaced, such as `storm/03`.
    pub place: &'static str,
    pub tower: Arc<Tower>,
    /// The input lines of a run that earns its gold medal. The tutorial has none.
    pub gold_inputs: Option<&'static str>,
}

impl Trial {
    /// The run that earns its gold medal.
    pub fn gold_run(&self) -> Option<Replay> {
        let text = format!("stairs-replay 1\nmode ascent 3\nseed 0\n{}", self.gold_inputs?);
        let mut replay: Replay = text.parse().ok()?;
        replay.setup = Setup::of_tower(self.tower.clone());
        Some(replay)
    }
}

/// In the order that they are played.
pub static TUTORIAL: LazyLock<Vec<Trial>> = LazyLock::new(|| in_folder("tutorial"));
/// Those of each sky, in order.
pub static TRIALS: LazyLock<[Vec<Trial>; 4]> =
    LazyLock::new(|| ["morning", "storm", "night", "dawn"].map(in_folder));

/// Released trials that have been replaced or retimed, so that their medals last. The old file of
/// `storm/03` is kept as `retired/storm/03-NAME.tower`.
pub static RETIRED: LazyLock<Vec<Trial>> = LazyLock::new(|| in_folder("retired"));

/// Files are named like `storm/03-low-roof.tower`, with the gold run in `storm/03-low-roof.gold`.
fn in_folder(folder: &str) -> Vec<Trial> {
    let files = BUILT_IN.iter().filter(|(path, _)| path.split('/').next() == Some(folder));
    let trials = files.clone().filter_map(|&(path, text)| {
        let stem = path.strip_suffix(".tower")?;
        let tower: Tower = text.parse().unwrap_or_else(|error| panic!("towers/{path}: {error}"));
        let gold = files.clone().find(|(other, _)| other.strip_suffix(".gold") == Some(stem));
        let place = stem.trim_start_matches("retired/").split('-').next()?;
        Some(Trial { place, tower: tower.into(), gold_inputs: gold.map(|&(_, inputs)| inputs) })
    });
    trials.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Medal;

    #[test]
    fn the_tutorial_has_five_lessons_that_wait_for_the_player() {
        assert_eq!(TUTORIAL.len(), 5);
        for Trial { place, tower, .. } in TUTORIAL.iter() {
            assert_eq!((tower.settings().lives, tower.settings().gloom), (None, None), "{place}");
            assert!(!tower.captions.is_empty(), "{place}");
        }
    }

    #[test]
    fn each_sky_has_ten_trials_whose_gold_runs_earn_gold() {
        for (sky, trials) in (1..).zip(TRIALS.iter()) {
            assert_eq!(trials.len(), 10);
            for trial @ Trial { place, tower, .. } in trials {
                let end = trial.gold_run().expect(place).run(|_| ());
                assert!(end.status().won, "{place}");
                assert_eq!(
                    (tower.sky, tower.medal_for(end.ticks())),
                    (sky, Medal::Gold),
                    "{place}"
                );
                assert!(tower.gold < tower.silver, "{place}");
            }
        }
    }
}
