//! Feats, worked out from the player's runs. Nothing else records them.

mod table;
#[cfg(test)]
mod tests;

pub use table::FEATS;

use super::{Calendar, Medals, RunSummary};
use crate::look::{Look, Outfit, TrailStyle};
use crate::replay::{Count, Outcome, Tally};
use crate::sim::ascent::{SKIES, SKY_PIXELS};
use crate::sim::{GatePhase, Medal, Mode, PIXELS_PER_METRE, Rules, Scene, Setup, World};
use std::cmp::Reverse;
use std::fmt;

const SKY_METRES: u64 = SKY_PIXELS / PIXELS_PER_METRE;
const HEAVEN_METRES: u64 = SKIES as u64 * SKY_METRES;

#[derive(Debug, PartialEq, Eq)]
pub struct Feat {
    pub name: &'static str,
    /// What to do.
    pub goal: &'static str,
    pub target: u64,
    pub reward: Option<Reward>,
    measure: Measure,
}

impl Feat {
    pub fn is_for_medals(&self) -> bool {
        matches!(self.measure, Measure::Trials(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Outfit(Outfit),
    Trail(TrailStyle),
}

impl Reward {
    pub fn name(self) -> &'static str {
        match self {
            Self::Outfit(outfit) => outfit.name(),
            Self::Trail(trail) => trail.name(),
        }
    }

    /// `look`, with this put on.
    pub fn added_to(self, look: Look) -> Look {
        match self {
            Self::Outfit(outfit) => Look { outfit, ..look },
            Self::Trail(trail) => Look { trail, ..look },
        }
    }
}

impl fmt::Display for Reward {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Outfit(outfit) => write!(f, "{} outfit", outfit.name()),
            Self::Trail(trail) => write!(f, "{} trail", trail.name()),
        }
    }
}

/// What a feat counts. That is the best of any one run, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Measure {
    Dives,
    Chain,
    /// In metres, as are the next two.
    Height,
    GentleHeight,
    ClassicHeight,
    Best(Count),
    /// A tally in pixels, shown in metres.
    Metres(Count),
    /// The sum over all runs.
    Total(Count),
    /// A bit for each blessing that any run has won.
    EveryBlessing,
    /// A bit for each gate that has been cleared as a mode of its own.
    LoneGates,
    /// The most daily towers in a row.
    Streak,
    /// The trials with this medal or a better one.
    Trials(Medal),
}

impl Measure {
    fn applies_to(self, rules: Rules) -> bool {
        match self {
            Self::GentleHeight => rules == Rules::first(Mode::Ascent),
            Self::ClassicHeight => rules.mode() == Mode::Classic,
            Self::LoneGates => matches!(rules.mode(), Mode::Gate(_)),
            Self::Streak | Self::Trials(_) => false,
            Self::Dives => rules.has_dive(),
            Self::Chain => rules.has_chain(),
            _ => rules.is_full_climb(),
        }
    }

    /// Feats of one kind are so alike that only one is offered at a time.
    fn kind(self) -> Self {
        match self {
            Self::Metres(_) => Self::Height,
            Self::Trials(_) => Self::Trials(Medal::Bronze),
            _ => self,
        }
    }

    /// `value`, with one more run taken in.
    fn with_run(self, value: u64, outcome: &Outcome, tally: &Tally) -> u64 {
        // In a gate or the fight, the height is exactly that of the next sky's foot. Taking off a pixel
        // keeps a run that ends there from counting as having reached that sky.
        let metres_past = |pixels: u64| pixels.saturating_sub(1) / PIXELS_PER_METRE;
        let climbed = metres_past(outcome.height).max(if outcome.won { HEAVEN_METRES } else { 0 });
        match (self, outcome.rules.mode()) {
            _ if !self.applies_to(outcome.rules) => value,
            (Self::Dives, _) => value.max(outcome.dives.into()),
            (Self::Chain, _) => value.max(outcome.chain.into()),
            (Self::Height | Self::GentleHeight, _) => value.max(climbed),
            (Self::ClassicHeight, _) => value.max(outcome.height / PIXELS_PER_METRE),
            (Self::Best(count), _) => value.max(tally[count]),
            (Self::Metres(count), _) => value.max(metres_past(tally[count])),
            (Self::Total(count), _) => value.saturating_add(tally[count]),
            (Self::EveryBlessing, _) => value | tally[Count::Blessings],
            (Self::LoneGates, Mode::Gate(kind)) => value | u64::from(outcome.won) << kind as u32,
            (Self::LoneGates | Self::Streak | Self::Trials(_), _) => value,
        }
    }
}

/// How far the player has got with one feat. It displays as `7/10`, or `40%` for a height.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub feat: &'static Feat,
    /// At most the target.
    pub value: u64,
}

impl Progress {
    pub fn is_earned(self) -> bool {
        self.value == self.feat.target
    }

    pub fn fraction(self) -> f32 {
        self.value as f32 / self.feat.target as f32
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.feat.target {
            SKY_METRES.. => write!(f, "{}%", self.value * 100 / self.feat.target),
            target => write!(f, "{}/{target}", self.value),
        }
    }
}

/// The player's progress with every feat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feats([u64; FEATS.len()]);

impl Default for Feats {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Feats {
    /// Runs that earn nothing are skipped.
    pub fn of<'a>(runs: impl Iterator<Item = &'a RunSummary> + Clone) -> Self {
        let streak = Calendar::of(runs.clone()).longest_streak();
        let medals = Medals::of(runs.clone());
        let start = FEATS.each_ref().map(|feat| match feat.measure {
            Measure::Streak => streak,
            Measure::Trials(medal) => medals.count(medal),
            _ => 0,
        });
        let earning = runs.filter(|run| run.earns_feats());
        earning.fold(Self(start), |feats, run| {
            feats.with_run(&run.outcome, &run.tally.unwrap_or_default())
        })
    }

    /// With one more run, which adds nothing to a streak or to the medals.
    pub fn with_run(mut self, outcome: &Outcome, tally: &Tally) -> Self {
        for (value, feat) in self.0.iter_mut().zip(&FEATS) {
            *value = feat.measure.with_run(*value, outcome, tally);
        }
        self
    }

    fn progress(&self, index: usize) -> Progress {
        let (feat, value) = (&FEATS[index], self.0[index]);
        let is_a_set = matches!(feat.measure, Measure::EveryBlessing | Measure::LoneGates);
        let value = if is_a_set { value.count_ones().into() } else { value };
        Progress { feat, value: value.min(feat.target) }
    }

    pub fn all(&self) -> impl Iterator<Item = Progress> + Clone + use<> {
        let feats = *self;
        (0..FEATS.len()).map(move |index| feats.progress(index))
    }

    pub fn earned(&self) -> usize {
        self.all().filter(|progress| progress.is_earned()).count()
    }

    /// Those that are earned here and not in `before`.
    pub fn earned_since(&self, before: &Self) -> impl Iterator<Item = Progress> + Clone + use<> {
        let pairs = self.all().zip(before.all());
        pairs.filter(|(now, then)| now.is_earned() && !then.is_earned()).map(|(now, _)| now)
    }

    /// Those still to earn, the nearest first, and only one of each kind.
    pub fn nearest(&self) -> impl Iterator<Item = Progress> + Clone + use<> {
        self.nearest_of(std::array::from_fn(|_| true))
    }

    fn nearest_of(
        &self,
        wanted: [bool; FEATS.len()],
    ) -> impl Iterator<Item = Progress> + Clone + use<> {
        let mut all: [_; FEATS.len()] = std::array::from_fn(|index| (index, self.progress(index)));
        // The index breaks ties, as a stable sort might allocate.
        all.sort_unstable_by_key(|&(index, it)| (Reverse(it.value * 1000 / it.feat.target), index));
        let open = all
            .into_iter()
            .filter(move |&(index, it)| wanted[index] && !it.is_earned())
            .map(|(_, it)| it);
        open.clone().filter(move |it| {
            let mut alike =
                open.clone().filter(|other| other.feat.measure.kind() == it.feat.measure.kind());
            alike.next().is_some_and(|nearest| nearest.feat == it.feat)
        })
    }

    /// The nearest that the run in play can still earn. These feats must include that run so far.
    /// A feat for a single run comes with this run's progress, and not the best run's.
    pub fn next_in(&self, setup: &Setup, world: &World, tally: &Tally) -> Option<Progress> {
        let (outcome, scene) = (Outcome::of(setup, world), world.status().scene);
        // Every sky but the last ends in a gate, which gives one blessing.
        let gates_ahead = u64::from(SKIES.saturating_sub(outcome.sky));
        let is_counted = matches!(scene, Scene::Gate { phase: GatePhase::Cleared, .. });
        let can_earn = |index: usize| match (FEATS[index].measure, FEATS[index].target) {
            (measure, _) if !setup.is_ranked() || !measure.applies_to(setup.rules) => false,
            (Measure::Best(Count::Gates), target) => {
                tally[Count::Gates] + gates_ahead >= target + u64::from(is_counted)
            }
            (Measure::Best(count) | Measure::Metres(count), _) => {
                tally.can_grow(count, outcome.ticks, outcome.deaths)
            }
            (Measure::EveryBlessing, target) => {
                self.progress(index).value + gates_ahead + u64::from(scene == Scene::Blessing)
                    >= target
            }
            (Measure::LoneGates, _) => {
                self.with_run(&Outcome { won: true, ..outcome }, tally).progress(index).is_earned()
            }
            _ => true,
        };
        let next = self.nearest_of(std::array::from_fn(can_earn)).next()?;
        Some(match next.feat.measure {
            Measure::Total(_) | Measure::EveryBlessing | Measure::LoneGates => next,
            measure => Progress { value: measure.with_run(0, &outcome, tally), ..next },
        })
    }

    /// The feat that is still to be earned for a reward.
    pub fn needed_for(&self, reward: Reward) -> Option<Progress> {
        self.all().find(|progress| progress.feat.reward == Some(reward) && !progress.is_earned())
    }

    /// `look`, without what isn't unlocked.
    pub fn allowed(&self, Look { outfit, trail }: Look) -> Look {
        let is_unlocked = |reward| self.needed_for(reward).is_none();
        Look {
            outfit: if is_unlocked(Reward::Outfit(outfit)) { outfit } else { Outfit::Plain },
            trail: if is_unlocked(Reward::Trail(trail)) { trail } else { TrailStyle::Plain },
        }
    }
}
