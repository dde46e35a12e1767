//! Ascent: a climb through four skies, with a gate between each two and Heaven at the top.
//!
//! `climb.rs` has the order of a tick, `tuning.rs` the numbers and `chunk.rs` the generator.
//! `docs/rules.md` has the rules in brief.

mod angel;
mod camera;
mod chunk;
mod climb;
mod heaven;
mod ledge;
mod menace;
mod prize;
#[cfg(test)]
mod tests;
mod tick;
mod tower;
mod tuning;

pub(crate) use tuning::{BRAKING, GRAVITY, SKIES};

use super::gates::Gate;
use super::{
    Actor, ActorId, Events, GateKind, Happening, Input, Kind, Pickup, Scene, Status, Tally,
};
use crate::math::{Fixed, Vec2, px};
use angel::{Angel, Power};
use camera::sky_height;
use climb::Climb;
use heaven::Heaven;
use ledge::Ledge;
use menace::Menace;
use prize::Prize;
use tick::Tick;
use tower::Tower;
use tuning::*;

/// Their centres in the view from the summit, and their sizes.
const GATE: (Vec2, Vec2) = (Vec2::px(160, 280), Vec2::px(200, 130));
const HEAVEN: (Vec2, Vec2) = (Vec2::px(160, 340), Vec2::px(300, 250));

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "the pilot clones worlds, and a box would allocate")]
enum Stage {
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
    seed: u64,
    clock: u32,
    tally: Tally,
    climb: Climb,
    stage: Stage,
}

impl Ascent {
    pub fn new(seed: u64) -> Self {
        Self::at(seed, Fixed::ZERO)
    }

    /// Starts part of the way up. At a whole number of skies the gate, or Heaven, is just behind.
    pub fn at(seed: u64, skies: Fixed) -> Self {
        let climb = Climb::new(seed, sky_height() * skies.max(Fixed::ZERO));
        Self { seed, clock: 0, tally: Tally::default(), climb, stage: Stage::Climbing }
    }

    /// A scene for a test or a picture: a tower of only these things, and an angel about to drop.
    ///
    /// Places are centres in the view. Platforms, pickups, hazards and the floor can be staged;
    /// whatever moves sets off to the right or upward, at the same pace however the tower is tuned.
    pub fn staged(skies: Fixed, angel: Vec2, things: &[(Kind, Vec2)]) -> Self {
        let mut game = Self::at(0, skies);
        let (corner, pace) = (game.climb.camera.corner(), px(2));
        let mut tower = Tower::default();
        for (id, &(kind, place)) in (1..).map(ActorId).zip(things) {
            let centre = corner + place;
            let top = centre - Vec2::new(Fixed::ZERO, PLATFORM_SIZE.y / 2);
            match kind {
                Kind::Platform(kind) => tower.ledges.push(Ledge::new(id, kind, top, pace)),
                Kind::Pickup(kind) => tower.prizes.push(Prize { id, kind, centre }),
                Kind::Hazard(kind) => tower.menaces.push(Menace::new(id, kind, centre, pace)),
                Kind::Floor => tower.lay_floor(centre.y),
                _ => {}
            }
        }
        (game.climb.tower, game.climb.angel) = (tower, Angel::new(corner + angel));
        game
    }

    pub fn step(&mut self, input: Input, events: &mut Events) {
        self.clock += 1;
        let Self { clock, tally, climb, stage, .. } = self;
        let tick = &mut Tick { clock: *clock, camera: climb.camera, tally, events };
        match stage {
            Stage::Climbing => {
                climb.step(input, tick);
                if let Some(summit) = climb.summit_in_reach().filter(|_| !tally.lives.is_down()) {
                    *stage = Stage::Carried { summit };
                }
            }
            Stage::Carried { summit } => {
                if climb.carry_to(*summit, tick) {
                    self.arrive(events);
                }
            }
            Stage::Gate(gate) => {
                gate.step(input, tally, events);
                if gate.is_done() {
                    self.climb_on();
                }
            }
            Stage::Heaven(heaven) => {
                climb.bounce_in_peace(input, tick);
                if heaven.step(input, &climb.angel, tick) {
                    self.climb_on();
                    self.climb.angel.take_off(Power::Trumpet);
                    events.report(Happening::Collected(Pickup::Trumpet), self.angel().centre);
                }
            }
        }
    }

    fn arrive(&mut self, events: &mut Events) {
        let (sky, entry) = (self.climb.camera.sky(), self.angel().centre);
        if let Some(&kind) = GateKind::ALL.get(sky as usize - 1) {
            self.stage = Stage::Gate(Gate::new(kind, self.seed, 1, entry));
            return;
        }
        self.climb.clear_for_heaven();
        self.stage = Stage::Heaven(Heaven::new());
        events.report(Happening::ReachedHeaven, entry);
        self.tally.award(LIFE_POINTS * self.tally.lives.left(), entry, events);
    }

    /// Begins the next sky. The angel is where the climb left it, with a floor to drop on to.
    fn climb_on(&mut self) {
        let angel = self.climb.angel;
        self.climb = Climb::new(self.seed, self.climb.camera.height());
        self.climb.angel = angel;
        self.stage = Stage::Climbing;
    }

    pub(crate) fn gate(&self) -> Option<&Gate> {
        if let Stage::Gate(gate) = &self.stage { Some(gate) } else { None }
    }

    /// Whether the angel is in Heaven, and a press of fire or up would now take it on.
    pub(crate) fn may_leave_heaven(&self) -> bool {
        matches!(&self.stage, Stage::Heaven(heaven) if heaven.may_be_left())
    }

    /// The angel's, in pixels a tick, while it climbs.
    pub(crate) fn velocity(&self) -> Vec2 {
        self.climb.angel.velocity
    }

    pub fn is_over(&self) -> bool {
        self.tally.lives.are_gone()
    }

    pub fn status(&self) -> Status {
        let camera = self.climb.camera;
        let (scene, corner) = match &self.stage {
            Stage::Climbing | Stage::Carried { .. } => (Scene::Climb, camera.corner()),
            Stage::Gate(gate) => (gate.scene(), gate.camera()),
            Stage::Heaven(_) => (Scene::Heaven, camera.corner()),
        };
        Status {
            scene,
            points: self.tally.points,
            lives: Some(self.tally.lives),
            camera: corner,
            height: camera.height(),
            skies: camera.skies(),
            won: camera.sky() >= SKIES,
            over: self.is_over(),
        }
    }

    pub fn angel(&self) -> Actor {
        match self.gate() {
            Some(gate) => gate.angel(),
            None => self.in_view(self.climb.angel.actor(self.tally.lives.pose())),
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
            if is_heaven { (Kind::Heaven, HEAVEN) } else { (Kind::Gate, GATE) };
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
        if let Stage::Heaven(heaven) = &self.stage {
            heaven.actors(self.climb.camera.corner()).for_each(&mut show);
        }
        self.climb.player(self.tally.lives.pose()).for_each(show);
    }
}
