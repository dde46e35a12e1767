//! Ascent: a climb through four skies, with a gate between each two and Heaven at the top.
//!
//! `climb.rs` has the order of a tick, `versions.rs` the numbers and `chunk.rs` the generator.
//! `docs/rules.md` has the rules in brief.

mod angel;
mod chunk;
mod climb;
mod entities;
mod geometry;
mod hazard;
mod heaven;
mod pickup;
mod platform;
#[cfg(test)]
mod tests;
mod tower;
mod tuning;
mod versions;

pub(crate) use geometry::SKIES;

use super::gates::Gate;
use super::{
    Actor, ActorId, ActorKind, EventKind, Events, GateKind, Input, PickupKind, Scene, Stats, Status,
};
use super::{Rules, Setup};
use crate::math::{Fixed, Vec2, px};
use crate::sim::Tick;
use angel::{Angel, Power};
use climb::Climb;
use geometry::*;
use hazard::Hazard;
use heaven::Heaven;
use pickup::Pickup;
use platform::Platform;
use tower::Tower;
pub(crate) use tuning::Tuning;

/// Their centres in the view from the summit, and their sizes.
const GATE: (Vec2, Vec2) = (Vec2::px(160, 280), Vec2::px(200, 130));
const HEAVEN: (Vec2, Vec2) = (Vec2::px(160, 340), Vec2::px(300, 250));

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "the pilot clones worlds, and a box would allocate")]
enum Phase {
    Climbing,
    /// Up to a gate or Heaven, where the view is at this height.
    Carried {
        summit: Fixed,
    },
    Gate(Gate),
    Heaven(Heaven),
}

#[derive(Clone, Debug)]
pub struct Ascent {
    tuning: &'static Tuning,
    seed: u64,
    clock: u32,
    stats: Stats,
    climb: Climb,
    phase: Phase,
}

impl Ascent {
    /// Starts part of the way up. At a whole number of skies the gate, or Heaven, is just behind.
    pub fn at(setup: &Setup, skies: Fixed) -> Self {
        let (tuning, seed) = (setup.rules.choose(&versions::VERSIONS), setup.seed);
        let climb = Climb::new(tuning, seed, sky_height() * skies.max(Fixed::ZERO));
        Self { tuning, seed, clock: 0, stats: Stats::default(), climb, phase: Phase::Climbing }
    }

    /// A scene for a test or a picture: a tower of only these things, and an angel about to drop.
    ///
    /// Places are centres in the view. Platforms, pickups, hazards and the floor can be staged;
    /// whatever moves sets off to the right or upward, at the same speed however the tower is tuned.
    pub fn staged(rules: Rules, skies: Fixed, angel: Vec2, things: &[(ActorKind, Vec2)]) -> Self {
        let mut game = Self::at(&Setup::with_rules(rules, 0), skies);
        let (corner, speed) = (game.climb.camera.corner(), px(2));
        let mut tower = Tower::empty(game.tuning);
        for (id, &(kind, place)) in (1..).map(ActorId).zip(things) {
            let centre = corner + place;
            let top = centre - Vec2::new(Fixed::ZERO, PLATFORM_SIZE.y / 2);
            match kind {
                ActorKind::Platform(kind) => {
                    tower.entities.platforms.push(Platform::new(id, kind, top, speed))
                }
                ActorKind::Pickup(kind) => tower.entities.pickups.push(Pickup { id, kind, centre }),
                ActorKind::Hazard(kind) => {
                    tower.entities.hazards.push(Hazard::new(id, kind, centre, speed, game.tuning))
                }
                ActorKind::Floor => tower.lay_floor(centre.y),
                _ => {}
            }
        }
        (game.climb.tower, game.climb.angel) = (tower, Angel::new(game.tuning, corner + angel));
        game
    }

    pub fn step(&mut self, input: Input, events: &mut Events) {
        self.clock += 1;
        let Self { clock, stats, climb, phase, .. } = self;
        let tick = &mut Tick {
            clock: *clock,
            camera: climb.camera,
            multiplier: climb.multiplier(),
            ..Tick::new(stats, events)
        };
        match phase {
            Phase::Climbing => {
                climb.step(input, tick);
                if let Some(summit) = climb.summit_in_reach().filter(|_| !stats.lives.is_down()) {
                    *phase = Phase::Carried { summit };
                }
            }
            Phase::Carried { summit } => {
                if climb.carry_to(*summit, tick) {
                    self.arrive(events);
                }
            }
            Phase::Gate(gate) => {
                gate.step(input, stats, events);
                if gate.is_done() {
                    self.climb_on();
                }
            }
            Phase::Heaven(heaven) => {
                climb.bounce_in_place(input, tick);
                if heaven.step(input, &climb.angel, tick) {
                    self.climb_on();
                    self.climb.angel.take_off(Power::Trumpet);
                    events.report(EventKind::Collected(PickupKind::Trumpet), self.angel().centre);
                }
            }
        }
    }

    fn arrive(&mut self, events: &mut Events) {
        let (sky, entry) = (sky_at(self.climb.camera), self.angel().centre);
        if let Some(&kind) = GateKind::ALL.get(sky as usize - 1) {
            self.phase = Phase::Gate(Gate::new(kind, self.seed, 1, entry));
            return;
        }
        self.climb.clear_for_heaven();
        self.phase = Phase::Heaven(Heaven::new(self.tuning));
        events.report(EventKind::ReachedHeaven, entry);
        let points = self.tuning.life_points * self.stats.lives.left();
        Tick::new(&mut self.stats, events).award(points, entry);
    }

    /// Begins the next sky. The angel is where the climb left it, with a floor to drop on to.
    fn climb_on(&mut self) {
        let angel = self.climb.angel;
        self.climb = Climb::new(self.tuning, self.seed, self.climb.camera.height());
        self.climb.angel = angel;
        self.phase = Phase::Climbing;
    }

    pub(crate) fn tuning(&self) -> &'static Tuning {
        self.tuning
    }

    pub(crate) fn gate(&self) -> Option<&Gate> {
        if let Phase::Gate(gate) = &self.phase { Some(gate) } else { None }
    }

    /// Whether the angel is in Heaven, and a press of fire or up would now take it on.
    pub(crate) fn may_leave_heaven(&self) -> bool {
        matches!(&self.phase, Phase::Heaven(heaven) if heaven.may_be_left())
    }

    /// The angel's, in pixels a tick, while it climbs.
    pub(crate) fn velocity(&self) -> Vec2 {
        self.climb.angel.velocity
    }

    pub fn is_over(&self) -> bool {
        self.stats.lives.are_gone()
    }

    pub fn status(&self) -> Status {
        let camera = self.climb.camera;
        let (scene, corner) = match &self.phase {
            Phase::Climbing | Phase::Carried { .. } => (Scene::Climb, camera.corner()),
            Phase::Gate(gate) => (gate.scene(), gate.camera()),
            Phase::Heaven(_) => (Scene::Heaven, camera.corner()),
        };
        Status {
            scene,
            points: self.stats.points,
            lives: Some(self.stats.lives),
            camera: corner,
            height: camera.height(),
            skies: camera.height() / sky_height(),
            won: sky_at(camera) >= SKIES,
            over: self.is_over(),
        }
    }

    pub fn angel(&self) -> Actor {
        match self.gate() {
            Some(gate) => gate.angel(),
            None => self.in_view(self.climb.angel.actor(self.stats.lives.pose())),
        }
    }

    fn in_view(&self, actor: Actor) -> Actor {
        Actor { centre: actor.centre - self.climb.camera.corner(), ..actor }
    }

    /// The gate or Heaven, in the tower, if it is near the view.
    fn landmark(&self) -> Option<Actor> {
        let camera = self.climb.camera;
        let summit = self.climb.summit()?;
        let is_heaven = summit == sky_height() * i64::from(SKIES);
        let (kind, (centre, size)) =
            if is_heaven { (ActorKind::Heaven, HEAVEN) } else { (ActorKind::Gate, GATE) };
        let centre = centre - Vec2::new(Fixed::ZERO, summit);
        camera.shows(centre.y + size.y / 2).then(|| Actor::new(ActorId::ONLY, kind, centre, size))
    }

    pub fn actors(&self, actors: &mut Vec<Actor>) {
        if let Some(gate) = self.gate() {
            return gate.actors(actors);
        }
        let mut show = |actor| actors.push(self.in_view(actor));
        self.landmark().into_iter().for_each(&mut show);
        self.climb.tower.actors(self.climb.camera).for_each(&mut show);
        if let Phase::Heaven(heaven) = &self.phase {
            heaven.actors(self.climb.camera.corner()).for_each(&mut show);
        }
        self.climb.player(self.stats.lives.pose()).for_each(show);
    }
}
