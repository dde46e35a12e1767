//! One try at a designed tower: how near its goal is, and how the try ended.

use super::climb::Climb;
use super::tile_map::CELL;
use crate::math::Fixed;
use crate::sim::{ActorKind, EventKind, PlatformKind, Tick, Tower, TowerStatus};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptEnd {
    Finished,
    /// A star or a creature that the goal needs was left behind, so the tower can't be won.
    Missed,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub tower: Arc<Tower>,
    /// The stars or creatures that the goal needs, and how many of those are done.
    needed: u32,
    done: u32,
    has_a_finish: bool,
    pub end: Option<AttemptEnd>,
    /// While the angel is in a gate, the climb as she left it.
    pub waiting: Option<Box<Climb>>,
}

impl Attempt {
    pub fn new(tower: Arc<Tower>) -> Self {
        let needed = tower.count(|kind| tower.settings.goal.needs(kind));
        let has_a_finish =
            tower.count(|kind| kind == ActorKind::Platform(PlatformKind::Finish)) > 0;
        Self { tower, needed, done: 0, has_a_finish, end: None, waiting: None }
    }

    /// Counts as done all that the goal needs below this height above the floor.
    pub fn excuse_below(&mut self, height: Fixed) {
        let lower = self.tower.map.tiles().iter().filter(|it| CELL.y - it.place.y < height);
        self.done = lower.filter(|it| self.tower.settings.goal.needs(it.kind)).count() as u32;
    }

    /// Takes in the tick that the climb has just played.
    pub fn update(&mut self, climb: &mut Climb, tick: &mut Tick) {
        let mut is_at_the_finish = !self.has_a_finish;
        for event in tick.events.iter() {
            let kind = match event.kind {
                EventKind::Collected(kind) => ActorKind::Pickup(kind),
                EventKind::Stomped(kind) | EventKind::Destroyed(kind) => ActorKind::Hazard(kind),
                EventKind::Bounced(PlatformKind::Finish, _) => {
                    is_at_the_finish = true;
                    continue;
                }
                _ => continue,
            };
            self.done += u32::from(self.tower.settings.goal.needs(kind));
        }
        if is_at_the_finish && self.done == self.needed && !tick.stats.lives.is_down() {
            climb.bank_chain(tick);
            self.end = Some(AttemptEnd::Finished);
            tick.report(EventKind::Finished, climb.angel.centre);
        } else if let Some(kind) = climb.section.missed {
            self.end = Some(AttemptEnd::Missed);
            tick.report(EventKind::Missed(kind), climb.angel.centre);
        }
    }

    pub fn status(&self) -> TowerStatus {
        TowerStatus { goal: self.tower.settings.goal, needed: self.needed, done: self.done }
    }
}
