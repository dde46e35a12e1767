//! The days on which the player climbed that day's tower.

use super::RunSummary;
use crate::replay::Date;
use crate::sim::Medal;
use std::collections::BTreeMap;

/// How a day's runs went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Day {
    Played,
    Won,
}

/// How each day went and its best medal, by its number.
#[derive(Clone, Debug, Default)]
pub struct Calendar(BTreeMap<i64, (Day, Option<Medal>)>);

impl Calendar {
    pub fn of<'a>(runs: impl Iterator<Item = &'a RunSummary>) -> Self {
        let mut days = BTreeMap::new();
        for run in runs.filter(|run| run.earns_feats() && run.is_daily()) {
            let Some(date) = run.date else { continue };
            let day = if run.outcome.won { Day::Won } else { Day::Played };
            let best = days.entry(date.number()).or_insert((day, None));
            *best = (day.max(best.0), run.medal().max(best.1));
        }
        Self(days)
    }

    pub fn day(&self, number: i64) -> Option<Day> {
        Some(self.0.get(&number)?.0)
    }

    pub fn medal(&self, number: i64) -> Option<Medal> {
        self.0.get(&number)?.1
    }

    /// Days in a row up to today, or up to yesterday while today's tower is still to be played.
    pub fn streak(&self, today: Date) -> u64 {
        let last = today.number() - i64::from(self.day(today.number()).is_none());
        (0..).take_while(|ago| self.0.contains_key(&(last - ago))).count() as u64
    }

    pub fn longest_streak(&self) -> u64 {
        let days = Vec::from_iter(self.0.keys().copied());
        days.chunk_by(|day, next| day + 1 == *next).map(|days| days.len() as u64).max().unwrap_or(0)
    }
}
