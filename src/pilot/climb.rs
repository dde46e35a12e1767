//! Ascent's tactics, which go by what is on the screen and know nothing of how it was generated.

use super::tactics::{Observation, Tactics};
use crate::math::{Fixed, Vec2, px};
use crate::sim::ascent::{BRAKING, GRAVITY};
use crate::sim::{
    Actor, ActorId, ActorKind, Button, EventKind, FIELD, FixedVec, Game, Input, PickupKind,
    PlatformKind,
};

// Lengths are in pixels, times in ticks, and merit in pixels of height.
/// Ticks between looks at the screen.
const GLANCE: u32 = 3;
/// Steering starts when it would stop this far from its aim, and ends when it would stop this near.
const SLACK: Fixed = px(14);
const PRECISION: Fixed = px(4);
/// With more than this still to rise, it is too early to choose where to land.
const SOARING: Fixed = px(210);
/// How long a manoeuvre lasts while soaring or flying.
const GLIDE: u32 = 15;
/// How long a detour lasts.
const DETOUR: u32 = 20;
const SIDESTEP: Fixed = px(70);
/// The platforms that are tried, from the highest in reach.
const TARGETS: usize = 4;
/// The pickups and creatures that a detour is tried for.
const LURES: usize = 3;
/// A jump that clears its target by less than this is a risk.
const CLEARANCE: Fixed = px(22);
/// A creature this near the line of fire is shot at.
const LINE_OF_FIRE: Fixed = px(36);
/// Coming nearer than this to a hazard's centre is a risk.
const BERTH: Fixed = px(85);
/// For each pixel inside that, and each by which a landing is further than `SLACK` from its aim.
const RISK_COST: i64 = 4;
const STAR_MERIT: i64 = 45;
const PICKUP_MERIT: i64 = 250;
const CREATURE_MERIT: i64 = 90;
/// For each press of a steering key, so that the calmer way wins.
const PRESS_MERIT: i64 = -4;

/// Steers to a platform or a creature and bounces off it, or, while soaring, drifts for a moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leap {
    target: Option<(ActorKind, ActorId)>,
    /// A column to make for first.
    detour: Option<Fixed>,
    /// Where the target will be, and where it was at the last glance.
    aim: Option<Fixed>,
    last_seen: Option<Fixed>,
    steering: i64,
    firing: bool,
    /// How far it has come inside a hazard's berth, or fallen short of the clearance.
    risk: Fixed,
    gains: i64,
}

fn velocity(observation: &Observation) -> Vec2 {
    match observation.world.game() {
        Game::Ascent(game) => game.velocity(),
        _ => Vec2::ZERO,
    }
}

/// How much further it will rise unaided.
fn rise(velocity: Vec2) -> Fixed {
    let upward = velocity.y.min(Fixed::ZERO);
    upward * upward / (GRAVITY * 2)
}

fn top(actor: &Actor) -> Fixed {
    actor.centre.y - actor.size.y / 2
}

fn feet(angel: &Actor) -> Fixed {
    angel.centre.y + angel.size.y / 2
}

fn is_creature(actor: &Actor) -> bool {
    matches!(actor.kind, ActorKind::Hazard(hazard) if hazard.is_creature())
}

fn gives_a_bounce(actor: &Actor) -> bool {
    match actor.kind {
        ActorKind::Platform(kind) => kind != PlatformKind::Crumbling,
        kind => kind == ActorKind::Floor || is_creature(actor),
    }
}

impl Leap {
    /// Straight to each of the highest things below `highest`, or a drift if there are none.
    fn to_the_highest(actors: &[Actor], highest: Fixed) -> FixedVec<Self, TARGETS> {
        let (mut leaps, mut from) = (FixedVec::default(), (highest, 0));
        let rank = |actor: &Actor| (top(actor), actor.id.0);
        while leaps.len() < TARGETS
            && let Some(actor) = (actors.iter())
                .filter(|actor| gives_a_bounce(actor) && rank(actor) > from && top(actor) < FIELD.y)
                .min_by_key(|actor| rank(actor))
        {
            from = rank(actor);
            let risk = (highest + CLEARANCE - top(actor)).max(Fixed::ZERO) * 2;
            leaps.push(Self { target: Some((actor.kind, actor.id)), risk, ..Self::default() });
        }
        if leaps.is_empty() {
            leaps.push(Self::default());
        }
        leaps
    }

    fn glance(&mut self, observation: &mut Observation, angel: &Actor) {
        let velocity = velocity(observation);
        self.firing = false;
        for actor in observation.actors() {
            let apart = actor.centre - angel.centre;
            let across = apart.x.shortest(FIELD.x);
            if Some((actor.kind, actor.id)) == self.target {
                let drop = (top(actor) - feet(angel)) * GRAVITY * 2;
                let landing = ((velocity.y * velocity.y + drop).sqrt() - velocity.y) / GRAVITY;
                let x = actor.centre.x;
                let drift = (x - self.last_seen.unwrap_or(x)) / i64::from(GLANCE) * landing;
                self.aim = Some((x + drift).clamp(actor.size.x / 2, FIELD.x - actor.size.x / 2));
                self.last_seen = Some(x);
            } else if let ActorKind::Hazard(_) = actor.kind {
                let is_overhead = apart.y < Fixed::ZERO && top(actor) > Fixed::ZERO;
                self.firing |= is_creature(actor) && is_overhead && across.abs() < LINE_OF_FIRE;
                self.risk = self.risk.max(BERTH - Vec2::new(across, apart.y).length());
            }
        }
    }

    /// Notes what the last tick brought. True if that ends the manoeuvre.
    fn review(&mut self, observation: &Observation) -> bool {
        let mut is_over = false;
        for event in observation.events.iter() {
            let (gain, ends) = match event.kind {
                EventKind::Bounced(..) | EventKind::BouncedOffFloor => (0, true),
                EventKind::Stomped(_) => (CREATURE_MERIT, true),
                EventKind::Destroyed(_) => (CREATURE_MERIT, false),
                EventKind::Collected(PickupKind::Star) => (STAR_MERIT, false),
                EventKind::Collected(PickupKind::Wings | PickupKind::Trumpet) => {
                    (2 * PICKUP_MERIT, true)
                }
                EventKind::Collected(_) => (PICKUP_MERIT, false),
                EventKind::HaloBroke => (-2 * PICKUP_MERIT, false),
                _ => (0, false),
            };
            self.gains += gain;
            is_over |= ends;
        }
        is_over || (self.target.is_none() && observation.elapsed >= GLIDE)
    }

    fn steer(&mut self, to: Fixed, from: Fixed, speed: Fixed) {
        let stop = from + speed * speed.abs() / (BRAKING * 2);
        let short = (to - stop).shortest(FIELD.x);
        if short * self.steering > PRECISION {
            return;
        }
        self.steering = if short.abs() > SLACK { short.signum() } else { 0 };
        self.gains += PRESS_MERIT * self.steering.abs();
    }
}

impl Tactics for Leap {
    const TICK_COST: i64 = 1;
    const PATIENCE: u32 = 600;

    fn options(observation: &mut Observation, offer: impl FnMut(Self)) {
        let (angel, rise) = (observation.world.angel(), rise(velocity(observation)));
        let highest = feet(&angel) - rise;
        let actors = observation.actors();
        let is_soaring = rise > SOARING || actors.iter().any(Actor::is_worn);
        let leaps = Self::to_the_highest(if is_soaring { &[] } else { actors }, highest);

        let is_tempting = |actor: &&Actor| match actor.kind {
            ActorKind::Pickup(_) => {
                !actor.is_worn() && (highest - SOARING..feet(&angel)).contains(&actor.centre.y)
            }
            _ => is_creature(actor) && actor.centre.y < angel.centre.y,
        };
        let lures = actors.iter().filter(is_tempting).take(LURES).map(|actor| actor.centre.x);
        let is_wary = actors.iter().any(|actor| matches!(actor.kind, ActorKind::Hazard(_)));
        let dodges = [0, -1, 1].map(|side| angel.centre.x + SIDESTEP * side);
        let detours = lures.chain(dodges.into_iter().filter(|_| is_wary)).map(Some);
        ([None].into_iter().chain(detours))
            .flat_map(|detour| leaps.iter().map(move |&leap| Self { detour, ..leap }))
            .for_each(offer);
    }

    fn input(&mut self, observation: &mut Observation) -> Option<Input> {
        if self.review(observation) {
            return None;
        }
        let angel = observation.world.angel();
        if observation.elapsed.is_multiple_of(GLANCE) {
            self.glance(observation, &angel);
        }
        match self.detour.filter(|_| observation.elapsed < DETOUR).or(self.aim) {
            Some(column) => self.steer(column, angel.centre.x, velocity(observation).x),
            None => self.steering = 0,
        }
        let leaves =
            matches!(observation.world.game(), Game::Ascent(game) if game.may_leave_heaven());
        let input = Input::IDLE.heading(self.steering, 0);
        Some(if self.firing || (leaves && observation.elapsed % 2 == 1) {
            input.with(Button::Fire)
        } else {
            input
        })
    }

    fn merit(&self, observation: &mut Observation) -> i64 {
        let angel = observation.world.angel();
        let peak = observation.world.status().height - feet(&angel) + rise(velocity(observation));
        let miss =
            self.aim.map_or(Fixed::ZERO, |aim| (aim - angel.centre.x).shortest(FIELD.x).abs());
        (peak - (self.risk + (miss - SLACK).max(Fixed::ZERO)) * RISK_COST).floor() + self.gains
    }
}
