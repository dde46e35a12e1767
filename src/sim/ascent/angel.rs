//! How the angel moves, and what it wears.

use super::tuning::*;
use crate::math::{Angle, Fixed, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, FIELD, Facing, Input, PickupKind, Pose};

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
    Flying { power: Power, ticks_left: u32 },
    Swallowed { by: Vec2 },
}

#[derive(Clone, Copy, Debug)]
pub struct Angel {
    pub centre: Vec2,
    pub velocity: Vec2,
    pub has_halo: bool,
    facing: Facing,
    state: AngelState,
    /// The y of its feet before this tick's move.
    feet_were: Fixed,
}

impl Angel {
    /// At rest in mid-air.
    pub fn new(centre: Vec2) -> Self {
        Self {
            centre,
            velocity: Vec2::ZERO,
            has_halo: false,
            facing: Facing::Right,
            state: AngelState::Free,
            feet_were: centre.y + ANGEL_SIZE.y / 2,
        }
    }

    pub fn standing_on(place: Vec2) -> Self {
        Self::new(Vec2::new(place.x, place.y - ANGEL_SIZE.y / 2))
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

    /// How far it is to the side of `x`, by the shorter way round.
    pub fn beside(&self, x: Fixed) -> Fixed {
        (self.centre.x - x).shortest(FIELD.x)
    }

    pub fn steer(&mut self, input: Input) {
        let (wanted, rotation) = match (input.sideways(), input.pointer()) {
            (0, Some(column)) => {
                // The last column is the first, and aiming at it would circle for ever.
                let way = px(column.into()).min(FIELD.x - px(1)) - self.centre.x;
                let rotation = if way.abs() > TURNING_DISTANCE { way.signum() } else { 0 };
                (speed_to_stop_in(way.abs()) * way.signum(), rotation)
            }
            (sign, _) => (TOP_SIDEWAYS_SPEED * sign, sign),
        };
        let speed = self.velocity.x;
        let is_slowing = (wanted - speed).signum() == -speed.signum();
        self.velocity.x = speed.approach(wanted, if is_slowing { BRAKING } else { SPEEDING_UP });
        self.facing = self.facing.after(rotation);
    }

    /// Moves for a tick.
    pub fn fly(&mut self) {
        let speed_was = self.velocity.y;
        match self.state {
            AngelState::Free => self.velocity.y = (speed_was + GRAVITY).min(TOP_FALL_SPEED),
            AngelState::Flying { power, ticks_left } => {
                let is_rocketing = power == Power::Trumpet && ticks_left > FLIGHT_ENDING / 2;
                let speed = if is_rocketing { TRUMPET_SPEED } else { WINGS_SPEED };
                self.velocity.y = speed_was.approach(-speed, FLIGHT_THRUST);
                self.state = match ticks_left - 1 {
                    0 => AngelState::Free,
                    ticks_left => AngelState::Flying { power, ticks_left },
                };
            }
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

    /// Whether its feet have just come down through a top that was at `was` and is at `is`.
    pub fn crossed(&self, was: Fixed, is: Fixed) -> bool {
        self.feet_were <= was && is < self.feet().y
    }

    /// Leaps from a top at this y.
    pub fn bounce(&mut self, top: Fixed, height: Fixed) {
        self.centre.y = top - ANGEL_SIZE.y / 2;
        self.velocity.y = -(GRAVITY * height * 2).sqrt();
    }

    pub fn take_off(&mut self, power: Power) {
        let ticks_left = match power {
            Power::Wings => WINGS_TICKS,
            Power::Trumpet => TRUMPET_TICKS,
        };
        self.state = AngelState::Flying { power, ticks_left };
        self.velocity.y = self.velocity.y.min(Fixed::ZERO);
    }

    pub fn knock_away_from(&mut self, x: Fixed) {
        self.bounce(self.feet().y, KNOCK_HEIGHT);
        self.velocity.x = KNOCK_SPEED * self.beside(x).signum();
    }

    pub fn be_swallowed(&mut self, by: Vec2) {
        self.state = AngelState::Swallowed { by };
        self.velocity = Vec2::ZERO;
    }

    /// In the tower, with the pose that its lives give it.
    pub fn actor(&self, pose: Pose) -> Actor {
        Actor {
            facing: self.facing,
            rotation: Angle::fine_degrees(self.velocity.x * TILT),
            pose: if let AngelState::Swallowed { .. } = self.state {
                Pose::Swallowed
            } else {
                pose
            },
            ..Actor::new(ActorId::ONLY, ActorKind::Angel, self.centre, ANGEL_SIZE)
        }
    }

    /// It and what it wears, in the tower, from back to front.
    pub fn actors(&self, pose: Pose) -> impl Iterator<Item = Actor> {
        let angel = self.actor(pose);
        let worn = |power, pickup, offset: Vec2, size, degrees| match self.state {
            AngelState::Flying { power: in_use, ticks_left } if in_use == power => {
                let sign = self.facing.sign();
                Some(Actor {
                    kind: ActorKind::Pickup(pickup),
                    centre: self.centre
                        + Vec2::new(offset.x * sign, offset.y).rotated(angel.rotation),
                    size,
                    rotation: angel.rotation + Angle::degrees(degrees * sign),
                    pose: if ticks_left > FLIGHT_ENDING { Pose::Worn } else { Pose::Blinking },
                    ..angel
                })
            }
            _ => None,
        };
        let wings = worn(Power::Wings, PickupKind::Wings, Vec2::px(0, 2), Vec2::px(85, 60), 0);
        let trumpet =
            worn(Power::Trumpet, PickupKind::Trumpet, Vec2::px(15, 20), Vec2::px(34, 24), 70);
        let aura = Actor::new(ActorId::ONLY, ActorKind::Aura, self.centre, AURA_SIZE);
        [self.has_halo.then_some(aura), wings, Some(angel), trumpet].into_iter().flatten()
    }
}

/// The highest speed at which this tick's move and full braking cover no more than `distance`.
fn speed_to_stop_in(distance: Fixed) -> Fixed {
    // Stopping over n ticks from a speed v covers n·v − BRAKING·n·(n − 1)/2.
    let over = |ticks: i64| (distance + BRAKING * (ticks * (ticks - 1) / 2)) / ticks;
    (1..=(TOP_SIDEWAYS_SPEED / BRAKING).floor() + 1).map(over).fold(TOP_SIDEWAYS_SPEED, Fixed::min)
}
