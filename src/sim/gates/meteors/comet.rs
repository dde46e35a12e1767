use crate::math::{Angle, Fixed, Vec2, px};
use crate::sim::{Actor, ActorKind, Button, FIELD, Input};

// Lengths are in pixels, and speeds in pixels a tick.
const SIZE: Vec2 = Vec2::px(39, 52);
/// Small enough to leave the comet's nose in sight.
const RIDER_SIZE: Vec2 = Vec2::px(22, 32);
const FLAME_SIZE: Vec2 = Vec2::px(16, 26);
/// Below the banner.
const START: Vec2 = Vec2::px(160, 320);
/// Degrees a tick.
const TURN: i64 = 4;
/// Speed gained in a tick.
const THRUST: Fixed = Fixed::ratio(1, 10);
/// The fraction of its speed that the comet keeps in a tick.
const FRICTION: Fixed = Fixed::ratio(995, 1000);
const TOP_SPEED: Fixed = px(10);
/// A shot's speed from a comet at rest.
const SHOT_SPEED: Fixed = px(7);
/// How far ahead of the comet's centre its shots start, its rider sits and its flame burns.
const NOSE: Fixed = px(18);
const SADDLE: Fixed = px(-4);
const TAIL: Fixed = px(-34);

/// What the angel rides. It is the comet that is hit, and not its rider.
#[derive(Clone, Copy, Debug)]
pub struct Comet {
    pub centre: Vec2,
    pub velocity: Vec2,
    pub heading: Angle,
    pub thrusting: bool,
}

impl Default for Comet {
    fn default() -> Self {
        Self { centre: START, velocity: Vec2::ZERO, heading: Angle::ZERO, thrusting: false }
    }
}

impl Comet {
    pub fn fly(&mut self, input: Input) {
        self.heading = self.heading + Angle::degrees(TURN * input.sideways());
        self.thrusting = input.holds(Button::Up);
        self.velocity = self.velocity * FRICTION;
        if self.thrusting {
            self.velocity += self.heading.heading() * THRUST;
            let speed = self.velocity.length();
            if speed > TOP_SPEED {
                self.velocity = self.velocity * (TOP_SPEED / speed);
            }
        }
        self.centre = (self.centre + self.velocity).wrap(FIELD);
    }

    /// Faster from a comet that is going forwards, which would otherwise overtake its shots.
    pub fn shot_speed(&self) -> Fixed {
        let ahead = self.heading.heading();
        SHOT_SPEED + (self.velocity.x * ahead.x + self.velocity.y * ahead.y).max(Fixed::ZERO)
    }

    pub(super) fn nose(&self) -> Vec2 {
        self.ahead(NOSE)
    }

    fn ahead(&self, distance: Fixed) -> Vec2 {
        (self.centre + self.heading.heading() * distance).wrap(FIELD)
    }

    fn part(&self, kind: ActorKind, centre: Vec2, size: Vec2) -> Actor {
        Actor { rotation: self.heading, ..Actor::only(kind, centre, size) }
    }

    pub(super) fn actor(&self) -> Actor {
        self.part(ActorKind::Comet, self.centre, SIZE)
    }

    pub(super) fn rider(&self) -> Actor {
        self.part(ActorKind::Angel, self.ahead(SADDLE), RIDER_SIZE)
    }

    pub(super) fn flame(&self) -> Option<Actor> {
        self.thrusting.then(|| self.part(ActorKind::Flame, self.ahead(TAIL), FLAME_SIZE))
    }
}
