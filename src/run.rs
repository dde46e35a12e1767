//! A world in play: its rules, where its input comes from, its recording and its view.

use crate::look::Look;
use crate::pilot::{Bot, Pilot};
use crate::replay::{Outcome, Replay};
use crate::sim::{Events, Input, Setup, World};
use crate::view::Stage;
use std::sync::OnceLock;

/// Bounds the memory of a long replay. A seek plays at most one such part of it.
const MAX_KEYFRAMES: u32 = 512;
/// In ticks.
const MIN_KEYFRAME_SPACING: u32 = 250;

/// Where a run's input comes from, once it is past the end of its recording.
enum InputSource {
    /// Nowhere: the run ends with its recording.
    Replay,
    Player,
    Bot(Box<dyn Bot>),
}

/// A world, its recording and the [`Stage`] that draws it, all at the same tick.
///
/// Playing, ghosts, the title screen, watching and rendering all use this.
///
/// ```
/// use stairs_to_heaven::run::Run;
/// use stairs_to_heaven::replay::Replay;
/// use stairs_to_heaven::sim::{Button, Mode, Setup};
///
/// let mut run = Run::play(Replay::new(Setup::new(Mode::Classic, 17)));
/// while run.world().ticks() < 30 {
///     run.step_with(|_| Button::Left.into());
/// }
/// let mut again = Run::watch(run.replay().clone());
/// again.seek(30);
/// assert_eq!(again.outcome(), run.outcome());
/// ```
pub struct Run {
    world: World,
    stage: Stage,
    events: Events,
    replay: Replay,
    source: InputSource,
    /// Built on first use, since that plays the whole replay and a ghost never seeks far.
    index: OnceLock<SeekIndex>,
}

struct SeekIndex {
    /// In order, from tick 0.
    keyframes: Vec<World>,
    /// In ticks.
    length: u32,
}

impl SeekIndex {
    fn of(replay: &Replay) -> Self {
        let spacing = replay.ticks().div_ceil(MAX_KEYFRAMES).max(MIN_KEYFRAME_SPACING);
        let mut keyframes = vec![World::new(&replay.setup)];
        let end = replay.run(|world| {
            if world.ticks().is_multiple_of(spacing) {
                keyframes.push(world.clone());
            }
        });
        Self { keyframes, length: end.ticks() }
    }
}

fn stage_for(world: &World, replay: &Replay) -> Stage {
    let mut stage = Stage::new(world, replay.setup.seed);
    stage.look = replay.look;
    stage
}

impl Run {
    /// Plays a replay back, from its start.
    pub fn watch(replay: Replay) -> Self {
        let world = World::new(&replay.setup);
        let (stage, events) = (stage_for(&world, &replay), Events::default());
        Self { world, stage, events, replay, source: InputSource::Replay, index: OnceLock::new() }
    }

    /// Goes to the end of `replay`, which may be empty, to record more with [`Self::step_with`].
    pub fn play(replay: Replay) -> Self {
        Self::extending(replay, InputSource::Player)
    }

    /// As [`Self::play`], with the input coming from a bot.
    pub(crate) fn by_bot(replay: Replay, bot: impl Bot + 'static) -> Self {
        Self::extending(replay, InputSource::Bot(Box::new(bot)))
    }

    /// The pilot plays a new run, as it does behind the menus.
    pub(crate) fn by_pilot(setup: Setup) -> Self {
        let pilot = Pilot::new(&World::new(&setup));
        Self::by_bot(Replay::new(setup), pilot)
    }

    fn extending(mut replay: Replay, source: InputSource) -> Self {
        replay.clear_result();
        replay.reserve();
        let mut run = Self::watch(replay);
        run.seek(u32::MAX);
        Self { source, ..run }
    }

    /// Changes what the angel wears, here and in the recording.
    pub(crate) fn dress(&mut self, look: Look) {
        (self.replay.look, self.stage.look) = (look, look);
    }

    /// Plays one tick. Returns false, and leaves no events, if the run has ended.
    pub fn step(&mut self) -> bool {
        self.step_with(|_| Input::IDLE)
    }

    /// As [`Self::step`]. `player` is asked for the input only in a run made by [`Self::play`].
    pub fn step_with(&mut self, player: impl FnOnce(&World) -> Input) -> bool {
        let Some(input) = self.next_input(player) else {
            self.events.clear();
            return false;
        };
        self.world.step(input, &mut self.events);
        self.stage.observe(&self.world, &self.events);
        true
    }

    /// After a designed tower's last tick, plays a tick of the effects of its end. False once they are over.
    pub(crate) fn linger(&mut self) -> bool {
        self.stage.linger()
    }

    fn next_input(&mut self, player: impl FnOnce(&World) -> Input) -> Option<Input> {
        let input = match (self.replay.input_at(self.world.ticks()), &mut self.source) {
            _ if self.world.is_over() => return None,
            (Some(recorded), _) => return Some(recorded),
            (None, InputSource::Replay) => return None,
            (None, InputSource::Player) => player(&self.world),
            (None, InputSource::Bot(bot)) => bot.next_input(&self.world),
        };
        self.replay.push(input);
        self.index.take();
        Some(input)
    }

    /// Goes to just after `tick`, or to the end of the recording if that comes first.
    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.length());
        // The stage must see the last few ticks, for their particles and transitions.
        let start = tick.saturating_sub(Stage::MEMORY);
        let keyframes = &self.index().keyframes;
        let keyframe = &keyframes[keyframes.partition_point(|world| world.ticks() <= start) - 1];
        self.world = keyframe.clone();
        while self.world.ticks() < start {
            let input = self.replay.input_at(self.world.ticks()).unwrap_or_default();
            self.world.step(input, &mut self.events);
        }
        self.stage = stage_for(&self.world, &self.replay);
        while self.world.ticks() < tick && self.step() {}
    }

    fn index(&self) -> &SeekIndex {
        self.index.get_or_init(|| SeekIndex::of(&self.replay))
    }

    /// The recorded ticks that can be played. Game over may come before the input ends.
    pub fn length(&self) -> u32 {
        self.index().length
    }

    /// The world after the last tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Draws the run.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &Events {
        &self.events
    }

    /// The recording so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// A copy of the recording so far, with its result line.
    pub(crate) fn replay_with_result(&self) -> Replay {
        let mut replay = self.replay.clone();
        // Play can go on past the longest replay, which then ends before the world does.
        match replay.ticks() < self.world.ticks() {
            true => replay.set_result(&replay.run(|_| {})),
            false => replay.set_result(&self.world),
        }
        replay
    }

    /// The result after the last tick.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(&self.replay.setup, &self.world)
    }
}
