//! Every stored run in memory, and the tables made from them.

use super::{Answer, name};
use crate::replay::{Author, Date, Outcome, Replay, Speed, Tally};
use crate::sim::ascent::{HEAVEN_PIXELS, SKIES, SKY_PIXELS};
use crate::sim::{Mode, Rules, Setup, TowerId};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// How many runs are at the top of a table: its first page.
pub const TOP_RUNS: usize = 10;
/// How far another computer's clock may be ahead of this one's, in milliseconds.
const CLOCK_SLACK: u64 = 60_000;

/// Whose a run is. Only the player's own count as records and ghosts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    You,
    Pilot,
    Other,
}

impl Owner {
    /// For a run that has just been played in this game.
    pub(super) fn of_new(replay: &Replay) -> Self {
        match replay.author {
            None | Some(Author::Player(_)) => Self::You,
            Some(Author::Guest) => Self::Other,
            Some(Author::Pilot) => Self::Pilot,
        }
    }
}

/// A stored run, without its inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunSummary {
    /// Identifies the run.
    pub path: PathBuf,
    pub outcome: Outcome,
    pub setup: Setup,
    /// May be missing if the run earns no feats.
    pub(super) tally: Option<Tally>,
    /// What each medal took on the day of a daily run.
    pub medal_points: Option<[u64; 3]>,
    pub date: Option<Date>,
    pub speed: Speed,
    pub owner: Owner,
    pub(super) author: Option<Author>,
    /// What the player has said of its signature. `None` if they haven't been asked, or it has none.
    pub(super) answer: Option<Answer>,
    /// Whether its result is known to be true, as it has been played through.
    pub(super) is_checked: bool,
    pub(super) is_unfinished: bool,
    pub(super) recency: Recency,
}

/// Orders runs by when they were last played, the latest last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Recency {
    /// A run from the future was saved before the clock was put back, so it isn't the latest.
    is_past: bool,
    /// Since 1970.
    milliseconds: u64,
}

impl Recency {
    /// Copying a file changes its time, so that isn't used. Before replays said when they were saved,
    /// the best guide was the file's name, or else the replay's date.
    fn of(path: &Path, replay: &Replay) -> Self {
        let time = replay.saved.or_else(|| name::time_in(path));
        let milliseconds = time.or(replay.date.map(Date::start_in_milliseconds)).unwrap_or(0);
        Self { is_past: milliseconds <= name::now() + CLOCK_SLACK, milliseconds }
    }
}

impl RunSummary {
    /// It starts as somebody else's, and unchecked.
    pub(super) fn new(path: &Path, replay: &Replay, outcome: Outcome) -> Self {
        // Version 0.1 didn't mark unfinished runs, and a won one may have been ended on purpose.
        let is_unmarked = replay.author.is_none() && !outcome.won;
        Self {
            path: path.into(),
            outcome,
            setup: replay.setup.clone(),
            tally: replay.known_tally(),
            medal_points: replay.medal_points,
            date: replay.date,
            speed: replay.speed,
            owner: Owner::Other,
            author: replay.author,
            answer: None,
            is_checked: false,
            is_unfinished: !outcome.over && (replay.is_unfinished || is_unmarked),
            recency: Recency::of(path, replay),
        }
    }

    /// Whether it is somebody else's as things stand, but the player could claim it.
    pub fn can_be_claimed(&self) -> bool {
        self.owner == Owner::Other && self.signature().is_some()
    }

    /// Whether it counts for feats, streaks and practice.
    pub fn earns_feats(&self) -> bool {
        self.owner == Owner::You && self.setup.is_ranked()
    }

    /// Whether it climbed a day's tower on that day.
    pub fn is_daily(&self) -> bool {
        self.date.is_some_and(|date| date.is_day_of(&self.setup))
    }

    pub fn can_be_continued(&self) -> bool {
        self.is_unfinished && self.owner == Owner::You
    }

    /// The ticks that it took, if it finished a designed tower.
    pub fn finish_time(&self) -> Option<u32> {
        (self.outcome.won && self.setup.tower.is_some()).then_some(self.outcome.ticks)
    }

    /// A key to sort by, the best first. Of two equal scores, the earlier keeps its place. Designed
    /// towers come last, by time, or by height if they weren't finished.
    pub(super) fn rank(&self) -> impl Ord {
        let (time, score) = match (&self.setup.tower, self.finish_time()) {
            (None, _) => (0, self.outcome.points),
            (_, Some(time)) => (time, 0),
            (_, None) => (u32::MAX, self.outcome.height),
        };
        (time, Reverse(score), self.date, self.path.as_os_str())
    }

    /// The table that it belongs in. It may also be in Beyond, Daily, Towers and Recent.
    pub fn table(&self) -> Table {
        match (self.owner, &self.setup.tower) {
            (Owner::Pilot | Owner::Other, _) => Table::Others,
            (_, Some(tower)) => Table::Tower(tower.id(), self.speed),
            _ if self.setup.is_ranked() => Table::Best(self.outcome.rules, self.speed),
            _ => Table::Recent,
        }
    }
}

/// One list of runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// The player's runs under the same rules and at the same speed, best first.
    Best(Rules, Speed),
    /// Those of them that climbed on beyond Heaven, highest first.
    Beyond(Rules, Speed),
    /// The player's best run on each day's tower, newest first.
    Daily,
    /// The best run of each of the next tables, newest first.
    Towers,
    /// The player's runs of one designed tower at the same speed, best first.
    Tower(TowerId, Speed),
    /// The player's runs, newest first. Those of designed towers are too many, and are left out.
    Recent,
    /// Other people's and the pilot's, best first.
    Others,
}

impl Table {
    /// All but those of single towers.
    pub fn all() -> impl Iterator<Item = Self> {
        let best = Rules::ALL.into_iter().flat_map(|rules| {
            let beyond =
                Speed::ALL.map(|speed| rules.has_beyond().then_some(Self::Beyond(rules, speed)));
            Speed::ALL
                .map(|speed| Self::Best(rules, speed))
                .into_iter()
                .chain(beyond.into_iter().flatten())
        });
        best.chain([Self::Daily, Self::Towers, Self::Recent, Self::Others])
    }
}

/// Every stored run.
#[derive(Clone, Debug, Default)]
pub struct Scores {
    /// Best first.
    runs: Vec<RunSummary>,
}

impl Scores {
    pub fn new(mut runs: Vec<RunSummary>) -> Self {
        runs.sort_by(|a, b| a.rank().cmp(&b.rank()));
        Self { runs }
    }

    /// Best first.
    pub fn all(&self) -> &[RunSummary] {
        &self.runs
    }

    /// Adds a run that has just been played, or replaces its earlier summary.
    pub fn record(&mut self, path: &Path, replay: &Replay) {
        let Some(outcome) = replay.claimed_outcome().filter(|_| replay.has_input()) else { return };
        let mut run = RunSummary::new(path, replay, outcome);
        // Only the order of the times matters, so this one needn't come from a clock.
        let latest = self.runs.iter().map(|run| run.recency).max().unwrap_or_default();
        run.recency =
            Recency { is_past: true, milliseconds: latest.milliseconds.saturating_add(1) };
        run.owner = Owner::of_new(replay);
        // This version marks a run that is unfinished, even before it is signed.
        run.is_unfinished &= replay.is_unfinished;
        run.tally = run.earns_feats().then(|| replay.tally());
        self.remove(path);
        let place = self.runs.partition_point(|other| other.rank() < run.rank());
        self.runs.insert(place, run);
    }

    pub fn remove(&mut self, path: &Path) {
        self.runs.retain(|run| run.path.as_os_str() != path.as_os_str());
    }

    /// The player's own runs, best first.
    fn own(&self) -> impl Iterator<Item = &RunSummary> {
        self.runs.iter().filter(|run| run.owner == Owner::You)
    }

    pub fn table(&self, table: Table) -> Vec<&RunSummary> {
        match table {
            Table::Beyond(rules, speed) => {
                let mut runs = self.table(Table::Best(rules, speed));
                runs.retain(|run| run.outcome.beyond().is_some());
                runs.sort_by_key(|run| Reverse(run.outcome.height));
                runs
            }
            Table::Daily => {
                let key = |run: &RunSummary| (Reverse(run.date), run.outcome.rules, run.speed);
                let mut runs: Vec<_> = self.own().filter(|run| run.is_daily()).collect();
                // The sort is stable, so each day's best run stays first.
                runs.sort_by_key(|run| key(run));
                runs.dedup_by_key(|run| key(run));
                runs
            }
            Table::Recent | Table::Towers => {
                let mut seen = BTreeSet::new();
                let is_listed = |run: &&RunSummary| match run.setup.tower {
                    Some(_) => table == Table::Towers && seen.insert(run.table()),
                    None => table == Table::Recent,
                };
                let mut runs: Vec<_> = self.own().filter(is_listed).collect();
                runs.sort_by_key(|&run| Reverse((run.recency, run.path.as_os_str())));
                runs
            }
            table => self.runs.iter().filter(|run| run.table() == table).collect(),
        }
    }

    /// The player's runs on this tower and at this speed, best first.
    pub fn on_tower(&self, setup: &Setup, speed: Speed) -> impl Iterator<Item = &RunSummary> {
        self.own().filter(move |run| run.speed == speed && run.setup == *setup)
    }

    /// The highest sky that the player has reached in any version of Ascent, from 1 to 4, or 5
    /// if they have met the guardian.
    pub fn highest_sky(&self) -> u32 {
        let climbs = self.own().filter(|run| run.earns_feats() && run.setup.mode() == Mode::Ascent);
        let skies = climbs.map(|run| match run.outcome.height {
            HEAVEN_PIXELS.. if run.setup.rules.is_full_climb() => SKIES + 1,
            // A run that ends in a gate is exactly at the next sky's foot, which doesn't count as reaching it.
            height => height.div_ceil(SKY_PIXELS).min(SKIES.into()) as u32,
        });
        skies.fold(1, u32::max)
    }

    /// The runs that are claimed together with `run`, best first: those with the same id. Nothing says
    /// who played an unsigned run, so those that still have the names a game gave them go together.
    pub fn by_player_of(&self, run: &RunSummary) -> Vec<&RunSummary> {
        let is_left_by_0_1 =
            |run: &RunSummary| run.author.is_none() && name::time_in(&run.path).is_some();
        let (signature, takes_others) = (run.signature(), is_left_by_0_1(run));
        let claimable = self.runs.iter().filter(|other| other.can_be_claimed());
        let is_alike = |other: &&RunSummary| {
            other.signature() == signature
                || (takes_others && is_left_by_0_1(other) && other.answer == run.answer)
        };
        claimable.filter(is_alike).collect()
    }

    /// The runs that could be the player's, who hasn't yet said whether they are. The best is first.
    pub fn unclaimed(&self) -> impl Iterator<Item = &RunSummary> {
        self.runs.iter().filter(|run| run.can_be_claimed() && run.answer.is_none())
    }

    pub fn latest_unfinished(&self) -> Option<&RunSummary> {
        let unfinished = self.runs.iter().filter(|run| run.can_be_continued());
        unfinished.max_by_key(|&run| (run.recency, run.path.as_os_str()))
    }
}
