//! Medals, worked out from the player's runs. Nothing else records them.

use super::{Owner, RunSummary, Scores};
use crate::sim::{Medal, Setup, Tower};
use crate::tower::{RETIRED, TRIALS, TUTORIAL, Trial};
use std::collections::BTreeMap;

/// This many trials that have no medal yet are open, so that no single one blocks the way.
const OPEN_TRIALS: usize = 3;

/// Every trial, in order.
pub fn trials() -> impl Iterator<Item = &'static Trial> + Clone {
    TRIALS.iter().flatten()
}

/// The trial that `setup` plays.
pub fn trial_of(setup: &Setup) -> Option<&'static Trial> {
    let tower = setup.tower.as_ref()?;
    trials().find(|trial| trial.tower == *tower)
}

/// Which of the tutorial's towers `setup` plays, from 0.
pub fn lesson_of(setup: &Setup) -> Option<usize> {
    let tower = setup.tower.as_ref()?;
    TUTORIAL.iter().position(|lesson| lesson.tower == *tower)
}

/// The medal for a daily run's `points`, where `needed` is what each of [`Medal::ALL`] takes.
pub fn daily_medal(points: u64, needed: [u64; 3]) -> Option<Medal> {
    Medal::ALL.into_iter().zip(needed).rfind(|&(_, needed)| points >= needed).map(|it| it.0)
}

/// The tower whose medal times count for `setup`. They aren't a part of a tower's id, so a copy of a
/// trial may have had them edited. The tutorial has no medals.
pub fn judge_of(setup: &Setup) -> Option<&Tower> {
    let tower = setup.tower.as_ref().filter(|_| lesson_of(setup).is_none())?;
    Some(trial_of(setup).map_or(tower, |trial| &trial.tower))
}

/// The medal for finishing the tower of `setup` in this many ticks.
pub fn tower_medal(setup: &Setup, ticks: u32) -> Option<Medal> {
    judge_of(setup).map(|tower| tower.medal_for(ticks))
}

impl RunSummary {
    /// What it earned on a daily tower or a designed one.
    pub fn medal(&self) -> Option<Medal> {
        match self.medal_points.filter(|_| self.is_daily()) {
            Some(needed) => daily_medal(self.outcome.points, needed),
            None => tower_medal(&self.setup, self.finish_time()?),
        }
    }
}

/// The player's best medal in each trial, by its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Medals(BTreeMap<&'static str, Medal>);

impl Medals {
    /// A run of a trial that has since been replaced keeps its medal, by that trial's times.
    pub fn of<'a>(runs: impl Iterator<Item = &'a RunSummary>) -> Self {
        Self::in_trials(runs, || trials().chain(&*RETIRED))
    }

    /// `trials` is called only for a run that needs it, as its first call reads every tower.
    pub(super) fn in_trials<'a, 'b, I: Iterator<Item = &'b Trial>>(
        runs: impl Iterator<Item = &'a RunSummary>,
        trials: impl Fn() -> I,
    ) -> Self {
        let mut medals = BTreeMap::new();
        for run in runs.filter(|run| run.owner == Owner::You) {
            let Some(ticks) = run.finish_time() else { continue };
            for trial in trials().filter(|trial| Some(&trial.tower) == run.setup.tower.as_ref()) {
                let best = medals.entry(trial.place).or_insert(Medal::Bronze);
                *best = trial.tower.medal_for(ticks).max(*best);
            }
        }
        Self(medals)
    }

    pub fn get(&self, trial: &Trial) -> Option<Medal> {
        self.0.get(trial.place).copied()
    }

    /// How many are at least as good as `medal`.
    pub fn count(&self, medal: Medal) -> u64 {
        self.0.values().filter(|&&own| own >= medal).count() as u64
    }

    /// The trials that are open and have no medal yet.
    pub fn to_do(&self) -> impl Iterator<Item = &'static Trial> {
        trials().filter(|trial| self.get(trial).is_none()).take(OPEN_TRIALS)
    }

    pub fn is_open(&self, trial: &Trial) -> bool {
        self.get(trial).is_some() || self.to_do().any(|open| open.place == trial.place)
    }

    /// The open trial to offer after `trial`: the next one, or else an earlier one that is left.
    pub fn after(&self, trial: &Trial) -> Option<&'static Trial> {
        let mut later = trials().skip_while(|other| other.place != trial.place).skip(1);
        let next = later.find(|other| self.is_open(other));
        next.or_else(|| self.to_do().find(|other| other.place != trial.place))
    }
}

impl Scores {
    /// The first of the tutorial's towers that is left to finish, unless anything else has been played.
    pub fn next_lesson(&self) -> Option<usize> {
        let mut runs = self.all().iter().filter(|run| run.owner != Owner::Pilot);
        let next = |next: usize, run: &RunSummary| {
            Some(next.max(lesson_of(&run.setup)? + usize::from(run.outcome.won)))
        };
        runs.try_fold(0, next).filter(|&next| next < TUTORIAL.len())
    }
}
