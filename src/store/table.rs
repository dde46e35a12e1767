use super::{Run, runs};
use crate::sim::Mode;

/// One list of kept runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    BestTen(Mode),
    /// The best run on each day's tower.
    Daily,
    Latest,
}

impl Table {
    pub fn all() -> Vec<Self> {
        Mode::ALL.into_iter().map(Self::BestTen).chain([Self::Daily, Self::Latest]).collect()
    }

    pub fn of(self, all: &[Run]) -> Vec<&Run> {
        match self {
            Self::BestTen(mode) => runs::best_ten(all, mode),
            Self::Daily => runs::best_of_each_day(all),
            Self::Latest => runs::latest(all).into_iter().collect(),
        }
    }
}
