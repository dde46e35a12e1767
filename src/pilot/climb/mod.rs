//! Ascent's tactics, which go by what is on the screen and know nothing of how it was generated.

mod designed;

use super::hazards::{is_guardian, is_hazard, is_open_to};
use super::tactics::{Moves, Observation, Rating};
use crate::math::{Fixed, Vec2, px};
use crate::sim::ascent::Tuning;
use crate::sim::{
    Actor, ActorId, ActorKind, Attack, Button, EventKind, FIELD, FixedVec, Game, Input, Move,
    PickupKind, PlatformKind, Pose, World,
};

// Lengths are in pixels, times in ticks, and value in pixels of height.
/// Ticks between looks at the screen.
const LOOK_INTERVAL: u32 = 3;
/// Steering starts when it would stop this far from its aim, and ends when it would stop this near.
const SLACK: Fixed = px(14);
const PRECISION: Fixed = px(4);
/// While the angel has more than this still to rise, it is too early to choose where to land.
const MAX_AIMING_RISE: Fixed = px(230);
/// How long a manoeuvre lasts while soaring or flying.
const GLIDE: u32 = 15;
/// How long a detour lasts.
const DETOUR: u32 = 20;
const SIDESTEP: Fixed = px(70);
/// How many platforms are tried, from the highest in reach downward.
const TARGETS: usize = 4;
/// The most pickups and creatures that a detour is tried for.
const MAX_DETOURS: usize = 3;
/// A jump that clears its target by less than this is a risk.
const CLEARANCE: Fixed = px(22);
/// A creature this near the line of fire is shot at.
const LINE_OF_FIRE: Fixed = px(36);
/// Coming nearer than this to a hazard's centre is a risk.
const SAFE_DISTANCE: Fixed = px(85);
/// The cost of each pixel inside `SAFE_DISTANCE`, and of each by which a landing is further than
/// `SLACK` from its aim.
const RISK_COST: i64 = 4;
const STAR_VALUE: i64 = 45;
const PICKUP_VALUE: i64 = 250;
const CREATURE_VALUE: i64 = 90;
const CHAIN_VALUE: i64 = 40;
/// The value of each unit of health that the guardian has left.
const GUARDIAN_VALUE: i64 = -600;
/// A dive starts this near to straight above its target.
const DIVE_SLACK: Fixed = px(24);
/// Each press of a steering key costs a little, so that the calmer of two equal jumps wins.
const PRESS_VALUE: i64 = -4;

/// Steers to a platform or a creature and bounces off it, or, while soaring, drifts for a moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClimbJump {
    target: Option<(ActorKind, ActorId)>,
    /// A column to make for first.
    detour: Option<Fixed>,
    /// The column that the target will be in when the angel lands.
    aim: Option<Fixed>,
    /// The column that it was in at the last look.
    last_seen: Option<Fixed>,
    /// Pressed once: down when it is over the target, or up at the top of the jump.
    extra: Option<Button>,
    /// Where the target's top was at the last look.
    target_top: Option<Vec2>,
    steering: i64,
    firing: bool,
    /// It shoots nothing, as a creature may be needed as a step.
    holds_fire: bool,
    /// How far it has come inside a hazard's safe distance, or fallen short of the clearance.
    risk: Fixed,
    gains: i64,
}

/// How the angel is moving, and by what rules.
pub struct Flight {
    pub velocity: Vec2,
    pub tuning: &'static Tuning,
}

impl Flight {
    pub fn in_world(world: &World) -> Self {
        let Game::Ascent(game) = world.game() else { unreachable!("only Ascent has a climb") };
        Self { velocity: game.velocity(), tuning: game.tuning() }
    }

    /// How much further it will rise unaided.
    pub fn rise(&self) -> Fixed {
        let upward = self.velocity.y.min(Fixed::ZERO);
        upward * upward / (self.tuning.gravity * 2)
    }
}

fn top(actor: &Actor) -> Fixed {
    actor.centre.y - actor.size.y / 2
}

pub fn feet(angel: &Actor) -> Fixed {
    angel.centre.y + angel.size.y / 2
}

fn can_be_shot(actor: &Actor) -> bool {
    is_open_to(actor, Attack::Shot)
}

fn gives_a_bounce(actor: &Actor) -> bool {
    match actor.kind {
        ActorKind::Platform(kind) => kind != PlatformKind::Crumbling,
        _ if is_guardian(actor) && actor.pose == Pose::Dazed => false,
        kind => kind == ActorKind::Floor || is_open_to(actor, Attack::Stomp),
    }
}

impl ClimbJump {
    pub fn ending_in_a_dive(self) -> Option<Self> {
        self.detour.and(self.target).map(|_| Self { extra: Some(Button::Down), ..self })
    }

    /// A jump to each of the highest things to bounce on below the y `highest`. If there are none,
    /// the one jump has no target and just drifts.
    fn to_the_highest(actors: &[Actor], highest: Fixed) -> FixedVec<Self, TARGETS> {
        let (mut jumps, mut from) = (FixedVec::default(), (highest, 0));
        let rank = |actor: &Actor| (top(actor), actor.id.0);
        while jumps.len() < TARGETS
            && let Some(actor) = (actors.iter())
                .filter(|actor| gives_a_bounce(actor) && rank(actor) > from && top(actor) < FIELD.y)
                .min_by_key(|actor| rank(actor))
        {
            from = rank(actor);
            let risk = (highest + CLEARANCE - top(actor)).max(Fixed::ZERO) * 2;
            jumps.push(Self { target: Some((actor.kind, actor.id)), risk, ..Self::default() });
        }
        if jumps.is_empty() {
            jumps.push(Self::default());
        }
        jumps
    }

    fn look(&mut self, observation: &mut Observation, angel: &Actor) {
        let Flight { velocity, tuning } = Flight::in_world(observation.world);
        let height = observation.world.status().height;
        self.firing = false;
        for actor in observation.actors() {
            let apart = actor.centre - angel.centre;
            let across = apart.x.shortest(FIELD.x);
            if Some((actor.kind, actor.id)) == self.target {
                let drop = (top(actor) - feet(angel)) * tuning.gravity * 2;
                let landing =
                    ((velocity.y * velocity.y + drop).sqrt() - velocity.y) / tuning.gravity;
                let x = actor.centre.x;
                let drift = (x - self.last_seen.unwrap_or(x)) / i64::from(LOOK_INTERVAL) * landing;
                self.aim = Some((x + drift).clamp(actor.size.x / 2, FIELD.x - actor.size.x / 2));
                self.last_seen = Some(x);
                self.target_top = Some(Vec2::new(x, top(actor) - height));
            } else if let ActorKind::Hazard(_) = actor.kind {
                let is_overhead = apart.y < Fixed::ZERO && top(actor) > Fixed::ZERO;
                self.firing |= can_be_shot(actor) && is_overhead && across.abs() < LINE_OF_FIRE;
                self.risk = self.risk.max(SAFE_DISTANCE - Vec2::new(across, apart.y).length());
            }
        }
    }

    /// Notes what the last tick brought. True if that ends the manoeuvre.
    fn note_events(&mut self, observation: &Observation) -> bool {
        let mut is_over = false;
        for event in observation.events.iter() {
            let (gain, ends) = match event.kind {
                EventKind::Bounced(..) | EventKind::BouncedOffFloor => (0, true),
                EventKind::Stomped(_) => (CREATURE_VALUE, true),
                EventKind::DiveLanded | EventKind::Flapped | EventKind::Lifted => (0, true),
                EventKind::ChainGrew(_) => (CHAIN_VALUE, false),
                EventKind::Destroyed(_) => (CREATURE_VALUE, false),
                EventKind::Collected(PickupKind::Star) => (STAR_VALUE, false),
                EventKind::Collected(PickupKind::Wings | PickupKind::Trumpet) => {
                    (2 * PICKUP_VALUE, true)
                }
                EventKind::Collected(_) => (PICKUP_VALUE, false),
                EventKind::HaloBroke(_) => (-2 * PICKUP_VALUE, false),
                _ => (0, false),
            };
            self.gains += gain;
            is_over |= ends;
        }
        is_over || (self.target.is_none() && observation.elapsed >= GLIDE)
    }

    fn steer(&mut self, to: Fixed, from: Fixed, Flight { velocity, tuning }: Flight) {
        let stop = from + velocity.x * velocity.x.abs() / (tuning.braking * 2);
        let short = (to - stop).shortest(FIELD.x);
        if short * self.steering > PRECISION {
            return;
        }
        self.steering = if short.abs() > SLACK { short.signum() } else { 0 };
        self.gains += PRESS_VALUE * self.steering.abs();
    }

    pub fn options(observation: &mut Observation, mut offer: impl FnMut(Self)) {
        if observation.world.tower().is_some() {
            return designed::options(observation, offer);
        }
        let flight = Flight::in_world(observation.world);
        let has_moves = observation.moves == Moves::All && flight.tuning.dive.is_some();
        let (angel, rise) = (observation.world.angel(), flight.rise());
        let highest = feet(&angel) - rise;
        let actors = observation.actors();
        let is_too_early = rise > MAX_AIMING_RISE || actors.iter().any(Actor::is_worn);
        let jumps = Self::to_the_highest(if is_too_early { &[] } else { actors }, highest);

        for blessing in actors.iter().filter(|actor| matches!(actor.kind, ActorKind::Blessing(_))) {
            offer(Self { target: Some((blessing.kind, blessing.id)), ..Self::default() });
        }
        if has_moves && !is_too_early {
            jumps.iter().for_each(|&jump| offer(Self { extra: Some(Button::Down), ..jump }));
            offer(Self { extra: Some(Button::Up), risk: px(30), ..jumps[0] });
        }

        let is_worth_a_detour = |actor: &&Actor| match actor.kind {
            ActorKind::Pickup(_) => {
                !actor.is_worn()
                    && (highest - MAX_AIMING_RISE..feet(&angel)).contains(&actor.centre.y)
            }
            _ => can_be_shot(actor) && actor.centre.y < angel.centre.y,
        };
        let attractions =
            actors.iter().filter(is_worth_a_detour).take(MAX_DETOURS).map(|actor| actor.centre.x);
        let sees_a_hazard = actors.iter().any(is_hazard);
        let dodges = [0, -1, 1].map(|side| angel.centre.x + SIDESTEP * side);
        let detours = attractions.chain(dodges.into_iter().filter(|_| sees_a_hazard)).map(Some);
        ([None].into_iter().chain(detours))
            .flat_map(|detour| jumps.iter().map(move |&jump| Self { detour, ..jump }))
            .for_each(offer);
    }

    pub fn input(&mut self, observation: &mut Observation) -> Option<Input> {
        if self.note_events(observation) {
            return None;
        }
        let angel = observation.world.angel();
        if observation.elapsed.is_multiple_of(LOOK_INTERVAL) {
            self.look(observation, &angel);
        }
        match self.detour.filter(|_| observation.elapsed < DETOUR).or(self.aim) {
            Some(column) => self.steer(column, angel.centre.x, Flight::in_world(observation.world)),
            None => self.steering = 0,
        }
        let leaves =
            matches!(observation.world.game(), Game::Ascent(game) if game.may_leave_heaven());
        let (target_top, height) = (self.target_top, observation.world.status().height);
        let is_time = |button| match button {
            Button::Down => target_top.is_some_and(|top| {
                feet(&angel) - height < top.y
                    && (top.x - angel.centre.x).shortest(FIELD.x).abs() < DIVE_SLACK
            }),
            _ => Flight::in_world(observation.world).velocity.y >= Fixed::ZERO,
        };
        let extra = self.extra.take_if(|&mut button| is_time(button));
        let is_firing = self.firing && !self.holds_fire && observation.moves.allows(Move::Shoot);
        let fire = (is_firing || (leaves && observation.elapsed % 2 == 1)).then_some(Button::Fire);
        Some(extra.into_iter().chain(fire).fold(Input::IDLE.heading(self.steering, 0), Input::with))
    }

    pub fn rate(&self, observation: &Observation) -> Rating {
        let (angel, status) = (observation.world.angel(), observation.world.status());
        let peak = status.height - feet(&angel) + Flight::in_world(observation.world).rise();
        let health = status.guardian.map_or(0, |health| health.value.floor());
        let miss =
            self.aim.map_or(Fixed::ZERO, |aim| (aim - angel.centre.x).shortest(FIELD.x).abs());
        let risk = (self.risk + (miss - SLACK).max(Fixed::ZERO)) * RISK_COST;
        let value = (peak - risk).floor() + self.gains + health * GUARDIAN_VALUE;
        Rating { value, tick_cost: 1, patience: 600 }
    }
}
