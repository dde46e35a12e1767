//! A simulated player's guess at where the angel will be, from one frame and its own keys.

use super::eyes::{Frame, Thing};
use crate::math::{Fixed, Vec2, px};
use crate::sim::{ActorKind, Button, Camera, FIELD, HazardKind, Input, PlatformKind, Pose, Scene};

/// The part of the angel that it takes care to keep clear of hazards.
const BODY: Vec2 = Vec2::px(34, 58);
/// From the top of the guardian's box to its head.
const GUARDIAN_HEAD: Fixed = px(14);

/// What one tick brings.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Flew,
    Landed(&'a Thing),
    Hit,
    Fell,
}

#[derive(Clone, Copy)]
pub struct Forecast<'a> {
    frame: &'a Frame,
    /// Ticks since the frame.
    ticks: i64,
    /// The middle of the angel's feet, in world coordinates.
    pub feet: Vec2,
    pub velocity: Vec2,
    pub is_diving: bool,
    pub is_flying: bool,
    pub can_flap: bool,
    wind: Fixed,
    /// The y of the bottom of the view, or of the gloom.
    bottom: Fixed,
}

impl<'a> Forecast<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        let (angel, actors) = (frame.angel.actor, || frame.things.iter().map(|thing| thing.actor));
        let gust =
            actors().find(|actor| actor.kind == ActorKind::Gust && actor.pose == Pose::Plain);
        let gloom = actors().find(|actor| actor.kind == ActorKind::Gloom);
        Self {
            frame,
            ticks: 0,
            feet: angel.centre + Vec2::new(Fixed::ZERO, angel.size.y / 2),
            velocity: frame.angel.velocity,
            is_diving: angel.pose == Pose::Diving,
            is_flying: actors().any(|actor| actor.is_worn()),
            can_flap: frame.physics.flap_height.is_some(),
            wind: gust.map_or(Fixed::ZERO, |gust| frame.physics.gust_speed * gust.facing.sign()),
            bottom: gloom
                .map_or(frame.status.camera.y + FIELD.y, |gloom| gloom.centre.y - gloom.size.y / 2),
        }
    }

    /// The middle of a thing's top, this many ticks from now.
    pub fn top_of(&self, thing: &Thing, later: i64) -> Vec2 {
        let Thing { actor, velocity } = thing;
        let ticks = self.ticks + later;
        // Only what flies free keeps going up or down for long.
        let is_free =
            matches!(actor.kind, ActorKind::Hazard(HazardKind::Ember | HazardKind::Lightning));
        let y = actor.centre.y + velocity.y * if is_free { ticks } else { ticks.min(12) };
        let margin = actor.size.x / 2;
        let x = margin
            + (actor.centre.x + velocity.x * ticks - margin)
                .shortest((FIELD.x - actor.size.x).max(Fixed::ONE) * 2)
                .abs();
        let head = if actor.kind == ActorKind::Hazard(HazardKind::Guardian) {
            GUARDIAN_HEAD
        } else {
            Fixed::ZERO
        };
        Vec2::new(x, y - actor.size.y / 2 + head)
    }

    /// From the angel to a column, by the shorter way.
    pub fn way_to(&self, x: Fixed) -> Fixed {
        if self.frame.physics.wraps { (x - self.feet.x).shortest(FIELD.x) } else { x - self.feet.x }
    }

    /// The y of its feet at the top of this jump.
    pub fn peak(&self) -> Fixed {
        let upward = self.velocity.y.min(Fixed::ZERO);
        self.feet.y - upward * upward / (self.frame.physics.gravity * 2)
    }

    /// Ticks until it has fallen to `y`.
    pub fn ticks_to(&self, y: Fixed) -> i64 {
        let (speed, gravity) = (self.velocity.y, self.frame.physics.gravity);
        (((speed * speed + (y - self.feet.y) * gravity * 2).sqrt() - speed) / gravity)
            .floor()
            .max(0)
    }

    /// Where it would stop, if the keys were let go.
    pub fn stopping_distance(&self) -> Fixed {
        self.velocity.x * self.velocity.x.abs() / (self.frame.physics.braking * 2)
    }

    pub fn step(&mut self, input: Input) -> Step<'a> {
        let (physics, before) = (&self.frame.physics, *self);
        self.ticks += 1;
        if let Some(height) =
            physics.flap_height.filter(|_| input.holds(Button::Up) && self.can_flap)
        {
            (self.velocity.y, self.is_diving, self.can_flap) =
                (-physics.launch_speed(height), false, false);
        }
        if let Some((speed, _)) =
            physics.dive.filter(|_| input.holds(Button::Down) && !self.is_flying)
        {
            (self.velocity, self.is_diving) = (Vec2::new(Fixed::ZERO, speed), true);
        }
        let speed_before = self.velocity.y;
        if !self.is_diving {
            let wanted = physics.max_sideways_speed * input.sideways();
            let is_slowing = (wanted - self.velocity.x).signum() == -self.velocity.x.signum();
            self.velocity.x = self
                .velocity
                .x
                .approach(wanted, if is_slowing { physics.braking } else { physics.acceleration });
            self.feet.x += self.velocity.x + self.wind;
            self.velocity.y = (speed_before + physics.gravity * i64::from(!self.is_flying))
                .min(physics.max_fall_speed);
        }
        self.feet.y += (speed_before + self.velocity.y) / 2;
        if self.frame.status.scene == Scene::Climb {
            self.bottom = self.bottom.min(self.feet.y - BODY.y / 2 - Camera::FOLLOW_ROW + FIELD.y);
        }
        if self.is_flying {
            return Step::Flew;
        }
        let met = self.frame.things.iter().find_map(|thing| self.meet(thing, &before));
        met.unwrap_or(if self.feet.y > self.bottom { Step::Fell } else { Step::Flew })
    }

    fn meet(&mut self, thing: &'a Thing, before: &Self) -> Option<Step<'a>> {
        let (actor, physics) = (&thing.actor, &self.frame.physics);
        // Most things are nowhere near.
        if (actor.centre.y - self.feet.y).abs()
            > actor.size.y + px(250) * i64::from(thing.velocity.y != Fixed::ZERO) + BODY.y
        {
            return None;
        }
        let top = self.top_of(thing, 0);
        let aside = self.way_to(top.x).abs();
        let crosses = before.feet.y <= top.y && top.y < self.feet.y && top.y < self.bottom;
        let height = match actor.kind {
            ActorKind::Sunbeam if aside < actor.size.x / 2 && !self.is_diving => {
                if (top.y..top.y + actor.size.y).contains(&(self.feet.y - BODY.y / 2)) {
                    self.velocity.y = (self.velocity.y - physics.gravity * 4)
                        .max(-physics.beam_speed)
                        .min(self.velocity.y);
                }
                return None;
            }
            ActorKind::Platform(PlatformKind::Crumbling) if !self.is_diving => return None,
            ActorKind::Platform(kind)
                if crosses && aside <= actor.size.x / 2 + physics.foot_reach =>
            {
                match kind {
                    PlatformKind::Spring => physics.spring_height,
                    PlatformKind::Balloon => physics.stomp_height,
                    _ => physics.jump_height,
                }
            }
            ActorKind::Floor if crosses => physics.jump_height,
            ActorKind::Hazard(kind)
                if crosses
                    && is_stompable(kind, actor.pose)
                    && aside < (actor.size.x + BODY.x).min(px(96)) / 2 =>
            {
                if kind == HazardKind::Guardian {
                    physics.jump_height / 2
                } else {
                    physics.stomp_height
                }
            }
            ActorKind::Hazard(_) => {
                let is_level =
                    top.y < self.feet.y && self.feet.y - BODY.y < top.y + actor.size.y * 4 / 5;
                return (is_level && aside < (actor.size.x * 3 / 4 + BODY.x) / 2)
                    .then_some(Step::Hit);
            }
            _ => return None,
        };
        let boost = physics.dive.filter(|_| self.is_diving).map_or(Fixed::ONE, |(_, boost)| boost);
        (self.feet.y, self.velocity.y, self.is_diving) =
            (top.y, -physics.launch_speed(height * boost), false);
        Some(Step::Landed(thing))
    }
}

pub fn is_stompable(kind: HazardKind, pose: Pose) -> bool {
    kind.is_creature()
        || (kind == HazardKind::Guardian
            && matches!(pose, Pose::Plain | Pose::Threatening | Pose::Dazed))
}
