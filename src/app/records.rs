//! What a run is compared with: the player's best score, best heights, feats, and ghosts.

use super::context::Context;
use crate::replay::Replay;
use crate::run::Run;
use crate::sim::{Medal, Setup};
use crate::store::{self, Feats, Table};
use crate::view::race::Badge;
use crate::view::{Ghost, Rivals};
use std::path::Path;

/// How many of the best heights are marked in the sky.
const MARKS: usize = 3;

/// Which of the player's runs a run is ranked among.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    /// All under the same rules and at the same speed.
    AllTime,
    /// Those on the same day's tower.
    Daily,
    Unranked,
}

impl Ranking {
    pub fn of(replay: &Replay) -> Self {
        match replay.date {
            Some(date) if date.is_day_of(&replay.setup) => Self::Daily,
            _ if replay.setup.is_ranked() => Self::AllTime,
            _ => Self::Unranked,
        }
    }

    /// What the score to beat is called.
    pub fn best_title(self) -> &'static str {
        if self == Self::Daily { "Today's best" } else { "Best" }
    }

    /// What is said of beating it.
    pub fn record_title(self) -> &'static str {
        if self == Self::Daily { "Your best today!" } else { "New record!" }
    }
}

pub struct Records {
    pub ranking: Ranking,
    pub best_points: Option<u64>,
    /// The greatest height above Heaven on any tower, in pixels.
    pub best_beyond: Option<u64>,
    /// The fewest ticks in which this designed tower has been finished.
    pub best_time: Option<u32>,
    /// The best that the player has on this designed or daily tower.
    pub medal: Option<Medal>,
    /// What each medal of a daily run takes, once that is known.
    pub medal_points: Option<[u64; 3]>,
    /// The player's feats, without counting this run.
    pub feats: Feats,
    /// In pixels, the best first.
    heights: Vec<u64>,
    /// Each with the medal that it stands for, if any.
    ghosts: Vec<(Run, Option<Medal>)>,
}

impl Records {
    /// The run at `path` is left out of its own records. Without a `ghost`, the player's best
    /// run on the same tower is used.
    pub fn new(run: &Run, path: &Path, ghost: Option<&Replay>, context: &mut Context) -> Self {
        let (scores, Replay { setup, speed, .. }) = (context.runs.scores(), run.replay());
        let ranking = Ranking::of(run.replay());
        let mut table = scores.table(Table::Best(setup.rules, *speed));
        table.retain(|other| other.path.as_os_str() != path);

        let best_beyond = table.iter().filter_map(|other| other.outcome.beyond()).max();
        let best_beyond = best_beyond.filter(|_| ranking != Ranking::Unranked);
        table.retain(|other| match ranking {
            Ranking::AllTime => true,
            Ranking::Daily => other.setup == *setup && other.is_daily(),
            Ranking::Unranked => false,
        });
        let best_points = table.first().map(|best| best.outcome.points);
        let mut heights: Vec<_> = table.iter().map(|other| other.outcome.height).collect();
        heights.sort_unstable_by(|a, b| b.cmp(a));
        heights.truncate(MARKS);
        heights.retain(|&height| height > 0);
        let feats = match run.world().ticks() {
            0 => *context.runs.feats(),
            _ => context.runs.feats_without(path),
        };

        let others = || scores.on_tower(setup, *speed).filter(|other| other.path != path);
        let best_time = others().next().and_then(|best| best.finish_time());
        let medal = others().find_map(|other| other.medal());
        let medal_points = run.replay().medal_points.or(context.runs.medal_points(setup));
        let medal_points = medal_points.filter(|_| ranking == Ranking::Daily);
        let shows_ghosts = context.settings().ghost;
        let best_here = others().next().filter(|_| shows_ghosts).map(|best| best.path.clone());
        let own =
            ghost.cloned().or_else(|| context.runs.replay(&best_here?, &mut *context.storage));
        let own = own.map(|replay| (replay, None));
        let rivals =
            shows_ghosts.then(|| medal_ghosts(setup, medal, context)).into_iter().flatten();
        let at_this_tick = |(replay, medal)| {
            let (mut ghost, tick) = (Run::watch(replay), run.world().ticks());
            if tick > 0 {
                ghost.seek(tick);
            }
            (ghost.world().ticks() == tick).then_some((ghost, medal))
        };
        let ghosts = own.into_iter().chain(rivals).filter_map(at_this_tick).collect();
        Self {
            ranking,
            best_points,
            best_beyond,
            best_time,
            medal,
            medal_points,
            feats,
            heights,
            ghosts,
        }
    }

    /// Plays the ghosts' next tick.
    pub fn step(&mut self) {
        self.ghosts.retain_mut(|(ghost, _)| ghost.step());
    }

    pub fn best_height(&self) -> Option<u64> {
        self.heights.first().copied()
    }

    pub fn ghost_height(&self) -> Option<u64> {
        self.ghosts.first().map(|(ghost, _)| ghost.outcome().height)
    }

    pub fn rivals(&self) -> Rivals<'_> {
        let ghosts = std::array::from_fn(|index| {
            let (ghost, medal) = self.ghosts.get(index)?;
            Some(Ghost { stage: ghost.stage(), badge: medal.map(Badge::of_medal) })
        });
        Rivals { ghosts, heights: &self.heights, finish: None }
    }
}

/// The runs that earn the medals above `earned`. Gold's is there even for whoever has it.
fn medal_ghosts(
    setup: &Setup,
    earned: Option<Medal>,
    context: &Context,
) -> Vec<(Replay, Option<Medal>)> {
    let gold =
        store::trial_of(setup).and_then(|trial| trial.gold_run()).map(|run| (run, Medal::Gold));
    let daily = context.runs.daily_rivals(setup).into_iter().flatten().cloned().zip(Medal::ALL);
    let wanted =
        daily.chain(gold).filter(|&(_, medal)| Some(medal) > earned || medal == Medal::Gold);
    wanted.map(|(run, medal)| (run, Some(medal))).collect()
}

#[test]
fn the_ghosts_are_the_best_run_and_those_of_the_medals_that_are_left() {
    let mut context = Context::new(super::memory::Memory::default().environment());
    let ghosts = |setup: &Setup, context: &mut Context| {
        let run = Run::play(context.new_replay(setup.clone()));
        context.flush();
        let records = Records::new(&run, "new".as_ref(), None, context);
        Vec::from_iter(records.ghosts.iter().map(|(_, medal)| *medal))
    };
    let daily = super::calendar::tower(context.today());
    assert_eq!(ghosts(&daily, &mut context), Medal::ALL.map(Some));
    let mut bronze = context.runs.daily_rivals(&daily).unwrap()[0].clone();
    bronze.date = Some(context.today());
    context.runs.save("old".as_ref(), bronze, &mut *context.storage);
    assert_eq!(ghosts(&daily, &mut context), [None, Some(Medal::Silver), Some(Medal::Gold)]);

    let trial = Setup::of_tower(store::trials().next().unwrap().tower.clone());
    assert_eq!(ghosts(&trial, &mut context), [Some(Medal::Gold)]);
    context.change_settings(|settings| settings.ghost = false);
    assert_eq!(ghosts(&trial, &mut context), []);
}
