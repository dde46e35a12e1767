use crate::sim::Mode;
use crate::store::{self, Run};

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

    pub fn of(self, runs: &[Run]) -> Vec<&Run> {
        match self {
            Self::BestTen(mode) => store::best_ten(runs, mode),
            Self::Daily => store::best_of_each_day(runs),
            Self::Latest => store::latest(runs).into_iter().collect(),
        }
    }
}
