//! What feats need to know of a climb, beyond its outcome.
//!
//! The game notes it in the replay's header, so that listing runs needn't play them. The note is
//! only a cache: if it is missing, incomplete or for another result, the run is played instead.

use super::{Outcome, Replay};
use crate::named::named_enum;
use crate::sim::ascent::SKY_PIXELS;
use crate::sim::{EventKind, Events, PickupKind, Scene, TICKS_PER_SECOND, World};
use std::fmt;
use std::ops::{Index, IndexMut};

const SPRINT_TICKS: u32 = 45 * TICKS_PER_SECOND;

named_enum! {
    /// One number of a [`Tally`]. To change what one means, give it a new name.
    #[allow(missing_docs, reason = "most count the event that they are named for")]
    pub enum Count {
        /// The ticks and the points must match the `result` line, or the tally is out of date.
        Ticks = "ticks",
        Points = "points",
        Stomps = "stomps",
        Stars = "stars",
        Flaps = "flaps",
        /// Hazards destroyed outside the gates, other than by a stomp.
        Kills = "kills",
        Lanterns = "lanterns",
        Sunbeams = "sunbeams",
        Gates = "gates",
        /// A bit for each blessing.
        Blessings = "blessings",
        /// Shots fired in Storm, outside its gate.
        StormShots = "storm_shots",
        /// Pixels climbed in Storm before the first of those.
        Peaceful = "peaceful",
        /// The height in pixels before a life was lost.
        Unhurt = "unhurt",
        /// The height before the first flap.
        Flapless = "flapless",
        /// The height after 45 seconds.
        Sprint = "sprint",
        /// 1 if Heaven was reached with no life lost.
        Flawless = "flawless",
    }
}

/// All zero in the gentle climb and in modes other than Ascent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; Count::ALL.len()]);

impl Index<Count> for Tally {
    type Output = u64;

    fn index(&self, count: Count) -> &u64 {
        &self.0[count as usize]
    }
}

impl IndexMut<Count> for Tally {
    fn index_mut(&mut self, count: Count) -> &mut u64 {
        &mut self.0[count as usize]
    }
}

impl Tally {
    /// Takes in the tick that `world` has just played.
    pub fn observe(&mut self, world: &World, events: &Events) {
        let status = world.status();
        if status.chain.is_none() {
            return;
        }
        let is_in_a_gate = matches!(status.scene, Scene::Gate { .. });
        for event in events.iter() {
            let count = match event.kind {
                EventKind::GateCleared(_) => Count::Gates,
                _ if is_in_a_gate => continue,
                EventKind::Stomped(_) => Count::Stomps,
                EventKind::Collected(PickupKind::Star) => Count::Stars,
                EventKind::Collected(PickupKind::Lantern) => Count::Lanterns,
                EventKind::Flapped => Count::Flaps,
                EventKind::Destroyed(_) => Count::Kills,
                EventKind::Lifted => Count::Sunbeams,
                EventKind::Fired if status.sky == 2 => Count::StormShots,
                EventKind::ReachedHeaven if status.deaths() == 0 => Count::Flawless,
                _ => continue,
            };
            self[count] += 1;
        }
        let height = status.height.floor().max(0) as u64;
        for (count, pixels) in [
            (Count::Peaceful, height.saturating_sub(SKY_PIXELS)),
            (Count::Unhurt, height),
            (Count::Flapless, height),
            (Count::Sprint, height),
        ] {
            if self.can_grow(count, world.ticks(), status.deaths()) {
                self[count] = self[count].max(pixels);
            }
        }
        self[Count::Blessings] = status.blessings.iter().map(|blessing| 1 << blessing as u32).sum();
        (self[Count::Ticks], self[Count::Points]) = (world.ticks().into(), status.points);
    }

    /// Whether a run has so far kept to the condition that goes with `count`, if there is one.
    pub(crate) fn can_grow(&self, count: Count, ticks: u32, deaths: u32) -> bool {
        match count {
            Count::Peaceful => self[Count::StormShots] == 0,
            Count::Unhurt | Count::Flawless => deaths == 0,
            Count::Flapless => self[Count::Flaps] == 0,
            Count::Sprint => ticks <= SPRINT_TICKS,
            _ => true,
        }
    }

    /// Reads keys and values in turn. `None` unless every count is there.
    pub(crate) fn read<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut values = [None; Count::ALL.len()];
        while let (Some(word), Some(value)) = (words.next(), words.next()) {
            if let Some(count) = Count::named(word) {
                values[count as usize] = value.parse().ok();
            }
        }
        (!values.contains(&None)).then(|| Self(values.map(Option::unwrap_or_default)))
    }

    pub(crate) fn is_for(&self, outcome: &Outcome) -> bool {
        (self[Count::Ticks], self[Count::Points]) == (outcome.ticks.into(), outcome.points)
    }
}

/// Each count with a space before it.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Count::ALL.into_iter().try_for_each(|count| write!(f, " {}={}", count.name(), self[count]))
    }
}

impl Replay {
    /// The tally, if that is known without playing the run.
    pub(crate) fn known_tally(&self) -> Option<Tally> {
        if !self.setup.rules.is_full_climb() {
            return Some(Tally::default());
        }
        self.tally.filter(|tally| self.claimed_outcome().is_some_and(|it| tally.is_for(&it)))
    }

    pub(crate) fn tally(&self) -> Tally {
        self.known_tally().unwrap_or_else(|| {
            let mut tally = Tally::default();
            self.run_with_events(|world, events| tally.observe(world, events));
            tally
        })
    }

    /// Notes the tally beside the `result` line, which must be set first.
    #[doc(hidden)]
    pub fn note_tally(&mut self) {
        self.tally = self.setup.rules.is_full_climb().then(|| self.tally());
    }
}
