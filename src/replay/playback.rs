use super::Replay;
use crate::sim::{Events, World};
use std::sync::OnceLock;

/// Bounds the memory of a long replay. A seek plays at most this share of it.
const MAX_KEYFRAMES: u32 = 512;
const LEAST_KEYFRAME_SPACING: u32 = 250;

/// A replay being played, tick by tick or in leaps.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    world: World,
    /// Made when first needed, since it takes a whole run and a ghost only ever steps.
    survey: OnceLock<Survey>,
}

#[derive(Clone, Debug)]
struct Survey {
    /// In order, from tick 0.
    keyframes: Vec<World>,
    length: u32,
}

impl Survey {
    fn of(replay: &Replay) -> Self {
        let spacing = replay.ticks().div_ceil(MAX_KEYFRAMES).max(LEAST_KEYFRAME_SPACING);
        let mut keyframes = vec![World::new(&replay.setup)];
        let end = replay.run(|world| {
            if world.ticks().is_multiple_of(spacing) {
                keyframes.push(world.clone());
            }
        });
        Self { keyframes, length: end.ticks() }
    }
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { world: World::new(&replay.setup), replay, survey: OnceLock::new() }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Plays one tick. At the end it returns false, and leaves no events.
    pub fn step(&mut self, events: &mut Events) -> bool {
        let input = self.replay.input_at(self.world.ticks()).filter(|_| !self.world.is_over());
        match input {
            Some(input) => self.world.step(input, events),
            None => events.clear(),
        }
        input.is_some()
    }

    /// The ticks that are really played: game over can come before the input ends.
    pub fn length(&self) -> u32 {
        self.survey().length
    }

    /// Goes to just after `tick`, or to the end if that comes first.
    pub fn seek(&mut self, tick: u32) {
        let keyframes = &self.survey().keyframes;
        let keyframe = &keyframes[keyframes.partition_point(|world| world.ticks() <= tick) - 1];
        if !(keyframe.ticks()..=tick).contains(&self.world.ticks()) {
            self.world = keyframe.clone();
        }
        let mut events = Events::default();
        while self.world.ticks() < tick && self.step(&mut events) {}
    }

    fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| Survey::of(&self.replay))
    }
}
