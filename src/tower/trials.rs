//! The tutorial and the trials, which are built in from `towers/`.

use super::BUILT_IN;
use crate::sim::Tower;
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

/// In the order that they are played.
pub static TUTORIAL: LazyLock<Vec<Trial>> = LazyLock::new(|| in_folder("tutorial"));
/// Those of each sky, in order.
pub static TRIALS: LazyLock<[Vec<Trial>; 4]> =
    LazyLock::new(|| ["morning", "storm", "night", "dawn"].map(in_folder));

/// Files are named like `storm/03-low-roof.tower`, with the gold run in `storm/03-low-roof.gold`.
fn in_folder(folder: &str) -> Vec<Trial> {
    let files = BUILT_IN.iter().filter(|(path, _)| path.split('/').next() == Some(folder));
    let trials = files.clone().filter_map(|&(path, text)| {
        let stem = path.strip_suffix(".tower")?;
        let tower: Tower = text.parse().unwrap_or_else(|error| panic!("towers/{path}: {error}"));
        let gold = files.clone().find(|(other, _)| other.strip_suffix(".gold") == Some(stem));
        let place = stem.split('-').next()?;
        Some(Trial { place, tower: tower.into(), gold_inputs: gold.map(|&(_, inputs)| inputs) })
    });
    trials.collect()
}
