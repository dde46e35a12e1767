mod blessings;
mod daring;
mod generator;
mod hazards;
mod journey;
mod movement;
mod moves;
mod pickups;
mod platforms;
mod set_pieces;
mod skies;

use super::*;
use super::{chunk::Chunk, entities::Entities, hazard::Hazard, pickup::Pickup, platform::Platform};
use crate::math::Random;
use crate::sim::{Button, ChainStatus, FIELD, GateKind, HazardKind, Mode, PlatformKind, Pose};

const V1: &Tuning = &versions::VERSIONS[0];
const V2: &Tuning = &versions::VERSIONS[1];
/// Skies at which nothing of the tower's own, such as a gate, is near.
const MID_SKY: Fixed = Fixed::ratio(1, 4);
type Staged = (ActorKind, Vec2);
const FLOOR: Staged = (ActorKind::Floor, Vec2::px(160, 476));

fn platform(kind: PlatformKind, x: i64, top: i64) -> Staged {
    (ActorKind::Platform(kind), Vec2::px(x, top + 8))
}

fn pickup(kind: PickupKind, x: i64, y: i64) -> Staged {
    (ActorKind::Pickup(kind), Vec2::px(x, y))
}

fn hazard(kind: HazardKind, x: i64, y: i64) -> Staged {
    (ActorKind::Hazard(kind), Vec2::px(x, y))
}

fn version(number: u32, seed: u64) -> Setup {
    Setup::with_rules(Rules::new(Mode::Ascent, number).unwrap(), seed)
}

/// What one chunk adds to a tower.
fn built(tuning: &'static Tuning, seed: u64, number: u32) -> Entities {
    let mut entities = Entities::default();
    Chunk::new(tuning, seed, number).build(&mut entities);
    entities
}

fn pointing(column: i64) -> Input {
    Input::IDLE.pointing_at(column)
}

/// A game, and all that has happened in it.
struct TestRun {
    game: Ascent,
    events: Events,
    log: Vec<EventKind>,
}

impl TestRun {
    fn new(game: Ascent) -> Self {
        Self { game, events: Events::default(), log: Vec::new() }
    }

    /// Under this version and this many skies up, with the angel's feet at this place in the view.
    fn staged_in(number: u32, skies: Fixed, x: i64, feet: i64, things: &[Staged]) -> Self {
        Self::new(Ascent::staged(version(number, 0).rules, skies, Vec2::px(x, feet - 32), things))
    }

    fn staged(x: i64, feet: i64, things: &[Staged]) -> Self {
        Self::staged_in(1, MID_SKY, x, feet, things)
    }

    fn step(&mut self, input: impl Into<Input>) {
        self.events.clear();
        self.game.step(input.into(), &mut self.events);
        self.log.extend(self.events.iter().map(|event| event.kind));
    }

    fn hold(&mut self, input: impl Into<Input> + Copy, ticks: u32) {
        (0..ticks).for_each(|_| self.step(input));
    }

    /// Plays until something is true, and gives the ticks that that took.
    #[track_caller]
    fn until(&mut self, input: impl Into<Input> + Copy, is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 1..2000 {
            self.step(input);
            if is_done(self) {
                return ticks;
            }
        }
        panic!("it never happened: {:?}", self.log);
    }

    #[track_caller]
    fn until_event(&mut self, input: impl Into<Input> + Copy, what: EventKind) -> u32 {
        self.until(input, |run| run.events.contains(what))
    }

    fn count(&self, what: EventKind) -> usize {
        self.log.iter().filter(|&&logged| logged == what).count()
    }

    fn has_bounced(&self) -> bool {
        self.events.iter().any(|event| matches!(event.kind, EventKind::Bounced(..)))
    }

    fn actors(&self) -> Vec<Actor> {
        let mut actors = Vec::new();
        self.game.actors(&mut actors);
        actors
    }

    fn find(&self, kind: ActorKind) -> Option<Actor> {
        self.actors().into_iter().find(|actor| actor.kind == kind)
    }

    #[track_caller]
    fn the(&self, kind: ActorKind) -> Actor {
        self.find(kind).expect("it is listed")
    }

    fn angel(&mut self) -> &mut Angel {
        &mut self.game.climb.angel
    }

    fn entities(&mut self) -> &mut Entities {
        &mut self.game.climb.section.entities
    }

    /// Puts the angel at rest, this far from the first hazard's centre.
    fn place_angel(&mut self, offset: Vec2) {
        *self.angel() = Angel::new(self.game.tuning, self.entities().hazards[0].centre + offset);
    }

    fn chain(&self) -> ChainStatus {
        self.game.status().chain.unwrap()
    }

    /// Dives, and plays until that lands.
    fn dive(&mut self) {
        self.until_event(Button::Down, EventKind::DiveLanded);
    }

    fn deaths(&self) -> u32 {
        self.game.status().deaths()
    }

    /// How far the angel rises from here, untouched.
    fn rise(&mut self) -> i64 {
        let from = self.angel().centre.y;
        self.until(Input::IDLE, |run| run.game.velocity().y >= Fixed::ZERO);
        (from - self.angel().centre.y).round()
    }
}
