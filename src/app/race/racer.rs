use super::{Distance, Entrant};
use crate::app::context::Context;
use crate::pilot::SimulatedPlayer;
use crate::replay::{Author, Replay, Tally};
use crate::run::Run;
use crate::sim::{Input, Scene, TICKS_PER_SECOND};
use crate::view::race::Badge;
use std::cmp::Reverse;
use std::path::PathBuf;

/// How long a world goes on in Heaven, so that its racer sees the welcome.
const CELEBRATION_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A simulated player gives up after this long with no progress, so that every race ends.
const PATIENCE_TICKS: u32 = 150 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Racing,
    /// It crossed the line on this tick.
    Finished(u32),
    /// It lost its last life, or ran out of time.
    Out,
}

/// One entrant's run.
pub struct Racer {
    pub entrant: Entrant,
    pub badge: Badge,
    pub run: Run,
    pub state: State,
    /// Whether its world still moves.
    pub is_running: bool,
    /// The furthest that it has got, and when. Of two that are level, the earlier leads.
    pub(super) best: (Distance, Reverse<u32>),
    /// Kept as it goes, so that saving needn't play the run again.
    tally: Tally,
    pub path: PathBuf,
}

impl Racer {
    /// `seed` decides a simulated player's mistakes.
    pub fn new(
        lane: usize,
        entrant: Entrant,
        mut replay: Replay,
        seed: u64,
        context: &mut Context,
    ) -> Self {
        let path = context.storage.new_run_path(replay.setup.mode());
        replay.author = match entrant {
            Entrant::Owner(_) => None,
            Entrant::Guest(_) => Some(Author::Guest),
            Entrant::Simulated(_) => Some(Author::Pilot),
        };
        if replay.author.is_none() {
            replay.look = context.look();
        }
        let run = match entrant {
            Entrant::Simulated(skill) => {
                // Two of one skill must make different mistakes.
                let seed = seed.wrapping_add(lane as u64);
                Run::by_bot(replay, SimulatedPlayer::new(skill, seed))
            }
            _ => Run::play(replay),
        };
        let (badge, best) = (entrant.badge(lane), Distance::of(&run.world().status()));
        let (state, best) = (State::Racing, (best, Reverse(0)));
        Self { entrant, badge, run, state, is_running: true, best, tally: Tally::default(), path }
    }

    pub fn is_person(&self) -> bool {
        self.entrant.seat().is_some()
    }

    pub fn is_owner(&self) -> bool {
        matches!(self.entrant, Entrant::Owner(_))
    }

    /// Plays a tick. It is out if it hasn't finished by `deadline`.
    pub(super) fn step(&mut self, finish: Distance, deadline: Option<u32>, context: &mut Context) {
        let seat = self.entrant.seat();
        if self.is_owner() {
            // What is unlocked isn't known until the runs have been listed.
            self.run.dress(context.look());
        }
        self.run.step_with(|world| {
            let input = seat.map_or(Input::IDLE, |seat| context.controls.take_input(seat, world));
            if seat.is_some() {
                context.storage.append_to_run(&self.path, input);
            }
            input
        });
        self.tally.observe(self.run.world(), self.run.events());
        let (status, tick) = (self.run.world().status(), self.run.world().ticks());
        self.best = self.best.max((Distance::of(&status).min(finish), Reverse(tick)));
        let (best, Reverse(since)) = self.best;
        let gives_up = !self.is_person() && tick - since >= PATIENCE_TICKS;
        if best == finish {
            self.state = State::Finished(since);
            self.is_running = status.scene == Scene::Heaven && tick - since < CELEBRATION_TICKS;
        } else if status.over || gives_up || deadline.is_some_and(|deadline| tick >= deadline) {
            (self.state, self.is_running) = (State::Out, false);
        }
    }

    pub(super) fn save(&self, context: &mut Context) {
        let mut replay = self.run.replay_with_result();
        (replay.is_unfinished, replay.tally) = (self.is_running, Some(self.tally));
        context.runs.save(&self.path, replay, &mut *context.storage);
    }
}
