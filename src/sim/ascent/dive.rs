//! The dive: a plunge straight down, which bounces higher than a fall.
//!
//! A press is forgiven a few ticks either way. An early one waits until there is something below to
//! land on. A late one turns the bounce that has just happened into a dive's.

use crate::math::Fixed;

#[derive(Debug)]
pub struct DiveTuning {
    pub speed: Fixed,
    /// Multiplies the height of the bounce.
    pub boost: Fixed,
    /// The angel rises this much higher in the view after a dive, so that its platform stays in reach.
    pub camera_lag: Fixed,
    /// How long a press waits for something to land on, before it dives anyway.
    pub early_ticks: u32,
    /// How long after a bounce a press still counts for it.
    pub late_ticks: u32,
    /// How many shots its landing gives back.
    pub shots: u32,
}

/// A bounce, as it would be without a dive.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    /// The y of the surface.
    pub y: Fixed,
    pub height: Fixed,
    /// Whether it would feed the chain by itself, as a spring or a creature does.
    pub feeds_chain: bool,
}

/// What a press of the dive button comes to.
pub enum DiveAction {
    Nothing,
    Start,
    /// Redo this bounce as a dive's. The flag is whether it gained height.
    Boost(Landing, bool),
}

#[derive(Clone, Copy, Debug)]
pub struct Dive {
    pub tuning: &'static DiveTuning,
    /// Dives so far.
    pub count: u32,
    /// Ticks that a press may still wait.
    waiting: Option<u32>,
    /// The last bounce if it was no dive's, whether it gained height, and the ticks since.
    recent: Option<(Landing, bool, u32)>,
    /// Ticks left in which a press is taken for a second tap of the dive that has just landed.
    resting: u32,
}

impl Dive {
    pub fn new(tuning: &'static DiveTuning) -> Self {
        Self { tuning, count: 0, waiting: None, recent: None, resting: 0 }
    }

    /// Notes a bounce that a late press may still boost.
    pub fn landed_without(&mut self, landing: Landing, gained_height: bool) {
        self.recent = Some((landing, gained_height, 0));
    }

    pub fn landed_with(&mut self) {
        self.resting = self.tuning.late_ticks;
    }

    pub fn cancel(&mut self) {
        (self.waiting, self.recent) = (None, None);
    }

    /// Call once a tick while the angel is free to dive.
    pub fn update(
        &mut self,
        is_pressed: bool,
        is_over_something: impl FnOnce() -> bool,
    ) -> DiveAction {
        if is_pressed && self.resting == 0 {
            self.waiting = Some(self.tuning.early_ticks);
        }
        self.resting = self.resting.saturating_sub(1);
        self.recent = self.recent.map(|(landing, gained, age)| (landing, gained, age + 1));
        self.recent.take_if(|&mut (.., age)| age > self.tuning.late_ticks);
        let action = match (self.waiting, self.recent) {
            (None, _) => return DiveAction::Nothing,
            (Some(_), Some((landing, gained, _))) => DiveAction::Boost(landing, gained),
            (Some(ticks @ 1..), None) if !is_over_something() => {
                self.waiting = Some(ticks - 1);
                return DiveAction::Nothing;
            }
            (Some(_), None) => DiveAction::Start,
        };
        self.cancel();
        self.count += 1;
        action
    }
}
