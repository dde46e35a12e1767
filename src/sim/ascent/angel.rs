//! How the angel moves, and what it wears.

use super::geometry::*;
use super::tuning::Tuning;
use crate::math::{Angle, Fixed, Vec2, px};
use crate::sim::{Actor, ActorKind, FIELD, Facing, Input, PickupKind, Pose};

const AURA_SIZE: Vec2 = Vec2::px(76, 76);

/// A kind of powered flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Wings,
    Trumpet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AngelState {
    Free,
    Diving { speed: Fixed },
    Flying { power: Power, ticks_left: u32 },
    Swallowed { by: Vec2 },
}

#[derive(Clone, Copy, Debug)]
pub struct Angel {
    tuning: &'static Tuning,
    pub centre: Vec2,
    pub velocity: Vec2,
    pub has_halo: bool,
    pub max_fall_speed: Fixed,
    facing: Facing,
    state: AngelState,
    /// The y of its feet before this tick's move.
    feet_were: Fixed,
}

impl Angel {
    /// At rest in mid-air.
    pub fn new(tuning: &'static Tuning, centre: Vec2) -> Self {
        Self {
            tuning,
            centre,
            velocity: Vec2::ZERO,
            has_halo: false,
            max_fall_speed: tuning.max_fall_speed,
            facing: Facing::Right,
            state: AngelState::Free,
            feet_were: centre.y + ANGEL_SIZE.y / 2,
        }
    }

    pub fn standing_on(tuning: &'static Tuning, place: Vec2) -> Self {
        Self::new(tuning, Vec2::new(place.x, place.y - ANGEL_SIZE.y / 2))
    }

    /// The same angel, at rest somewhere else.
    pub fn at_rest(&self, centre: Vec2) -> Self {
        Self { has_halo: self.has_halo, ..Self::new(self.tuning, centre) }
    }

    pub fn feet(&self) -> Vec2 {
        Vec2::new(self.centre.x, self.centre.y + ANGEL_SIZE.y / 2)
    }

    pub fn feet_were(&self) -> Fixed {
        self.feet_were
    }

    pub fn is_flying(&self) -> bool {
        matches!(self.state, AngelState::Flying { .. })
    }

    pub fn is_diving(&self) -> bool {
        matches!(self.state, AngelState::Diving { .. })
    }

    pub fn dive(&mut self, speed: Fixed) {
        (self.state, self.velocity) = (AngelState::Diving { speed }, Vec2::new(Fixed::ZERO, speed));
    }

    /// Rises at least this far from where it is, and ends any dive.
    pub fn hop(&mut self, height: Fixed) {
        let speed = self.velocity.y;
        self.bounce(self.feet().y, height);
        self.velocity.y = self.velocity.y.min(speed);
    }

    /// Moves sideways without changing its speed, as in a wind.
    pub fn push(&mut self, distance: Fixed) {
        self.centre.x = (self.centre.x + distance).wrap(FIELD.x);
    }

    /// How far it is to the side of `x`, by the shorter way round.
    pub fn beside(&self, x: Fixed) -> Fixed {
        (self.centre.x - x).shortest(FIELD.x)
    }

    pub fn steer(&mut self, input: Input) {
        let (wanted, rotation) = match (input.sideways(), input.pointer()) {
            (0, Some(column)) => {
                // Column 320 wraps to 0, so an angel aiming at it would never arrive.
                let way = px(column.into()).min(FIELD.x - px(1)) - self.centre.x;
                let rotation = if way.abs() > TURNING_DISTANCE { way.signum() } else { 0 };
                (self.speed_to_stop_in(way.abs()) * way.signum(), rotation)
            }
            (sign, _) => (self.tuning.max_sideways_speed * sign, sign),
        };
        let speed = self.velocity.x;
        let is_slowing = (wanted - speed).signum() == -speed.signum();
        let rate = if is_slowing { self.tuning.braking } else { self.tuning.acceleration };
        self.velocity.x = speed.approach(wanted, rate);
        self.facing = self.facing.after(rotation);
    }

    /// Moves for a tick.
    pub fn fly(&mut self) {
        let speed_was = self.velocity.y;
        match self.state {
            AngelState::Free => {
                self.velocity.y = (speed_was + self.tuning.gravity).min(self.max_fall_speed)
            }
            AngelState::Flying { power, ticks_left } => {
                let is_rocketing =
                    power == Power::Trumpet && ticks_left > self.tuning.flight_ending / 2;
                let speed =
                    if is_rocketing { self.tuning.trumpet_speed } else { self.tuning.wings_speed };
                self.velocity.y = speed_was.approach(-speed, self.tuning.flight_thrust);
                self.state = match ticks_left - 1 {
                    0 => AngelState::Free,
                    ticks_left => AngelState::Flying { power, ticks_left },
                };
            }
            AngelState::Diving { speed } => self.velocity.y = speed,
            AngelState::Swallowed { by } => {
                self.velocity = Vec2::new(-self.beside(by.x), by.y - self.centre.y) / 8;
            }
        }
        // The mean speed gives the true parabola, so a jump is as high as the table says.
        self.shift(Vec2::new(self.velocity.x, (speed_was + self.velocity.y) / 2));
    }

    /// Floats for a tick towards a place where it will come to rest.
    pub fn float_to(&mut self, place: Vec2) {
        self.state = AngelState::Free;
        self.velocity += ((place - self.centre) / 12 - self.velocity) / 4;
        self.shift(self.velocity);
    }

    fn shift(&mut self, by: Vec2) {
        self.feet_were = self.feet().y;
        self.centre = Vec2::new((self.centre.x + by.x).wrap(FIELD.x), self.centre.y + by.y);
    }

    /// Whether its feet have just fallen through a surface that moved from `was` to `is`.
    pub fn crossed(&self, was: Fixed, is: Fixed) -> bool {
        self.feet_were <= was && is < self.feet().y
    }

    /// Bounces from a surface at this y.
    pub fn bounce(&mut self, top: Fixed, height: Fixed) {
        if self.is_diving() {
            self.state = AngelState::Free;
        }
        self.centre.y = top - ANGEL_SIZE.y / 2;
        self.velocity.y = -(self.tuning.gravity * height * 2).sqrt();
    }

    pub fn take_off(&mut self, power: Power) {
        let ticks_left = match power {
            Power::Wings => self.tuning.wings_ticks,
            Power::Trumpet => self.tuning.trumpet_ticks,
        };
        self.state = AngelState::Flying { power, ticks_left };
        self.velocity.y = self.velocity.y.min(Fixed::ZERO);
    }

    pub fn knock_away_from(&mut self, x: Fixed) {
        self.bounce(self.feet().y, self.tuning.knockback_height);
        self.velocity.x = self.tuning.knockback_speed * self.beside(x).signum();
    }

    pub fn be_swallowed(&mut self, by: Vec2) {
        self.state = AngelState::Swallowed { by };
        self.velocity = Vec2::ZERO;
    }

    /// In world coordinates.
    pub fn actor(&self, pose: Pose) -> Actor {
        Actor {
            facing: self.facing,
            rotation: Angle::from_degrees(self.velocity.x * TILT),
            pose: match self.state {
                AngelState::Swallowed { .. } => Pose::Swallowed,
                AngelState::Diving { .. } if pose != Pose::Tumbling => Pose::Diving,
                _ => pose,
            },
            ..Actor::only(ActorKind::Angel, self.centre, ANGEL_SIZE)
        }
    }

    /// The angel and the pickups that it is using, from back to front.
    pub fn actors(&self, pose: Pose) -> impl Iterator<Item = Actor> {
        let angel = self.actor(pose);
        let worn = |power, pickup, offset: Vec2, size, degrees| match self.state {
            AngelState::Flying { power: in_use, ticks_left } if in_use == power => {
                let (sign, kind) = (self.facing.sign(), ActorKind::Pickup(pickup));
                let offset = Vec2::new(offset.x * sign, offset.y).rotated(angel.rotation);
                let rotation = angel.rotation + Angle::degrees(degrees * sign);
                let is_ending = ticks_left <= self.tuning.flight_ending;
                let pose = if is_ending { Pose::Blinking } else { Pose::Worn };
                Some(Actor { kind, centre: self.centre + offset, size, rotation, pose, ..angel })
            }
            _ => None,
        };
        let wings = worn(Power::Wings, PickupKind::Wings, Vec2::px(0, 2), Vec2::px(85, 60), 0);
        let trumpet =
            worn(Power::Trumpet, PickupKind::Trumpet, Vec2::px(15, 20), Vec2::px(34, 24), 70);
        let aura = Actor::only(ActorKind::Aura, self.centre, AURA_SIZE);
        [self.has_halo.then_some(aura), wings, Some(angel), trumpet].into_iter().flatten()
    }

    /// The highest speed at which this tick's move and full braking cover no more than `distance`.
    fn speed_to_stop_in(&self, distance: Fixed) -> Fixed {
        // Stopping over n ticks from a speed v covers n·v − braking·n·(n − 1)/2.
        let over =
            |ticks: i64| (distance + self.tuning.braking * (ticks * (ticks - 1) / 2)) / ticks;
        (1..=(self.tuning.max_sideways_speed / self.tuning.braking).floor() + 1)
            .map(over)
            .fold(self.tuning.max_sideways_speed, Fixed::min)
    }
}
