//! The last fight. The guardian hovers between two stacks of platforms, and is beaten by landing on it.
//!
//! Each hit dazes it, and it then raises spikes and throws embers, so the angel must get off, dodge
//! and come back. Each phase of the fight has its own volley and its own upper platforms.

use super::climb::Climb;
use super::dive::Landing;
use super::geometry::ANGEL_SIZE;
use super::pickup::Pickup;
use crate::math::{Angle, Bounds, Fixed, Vec2, px};
use crate::sim::{
    Actor, ActorId, ActorKind, EventKind, FIELD, Facing, FixedVec, Gauge, HazardKind, PickupKind,
    PlatformKind, Pose, Ramp, Tick,
};

/// The tops of the arena's platforms, in the view.
pub const PLATFORMS: [Vec2; 4] =
    [Vec2::px(30, 365), Vec2::px(290, 365), Vec2::px(30, 270), Vec2::px(290, 270)];
/// The ids of the upper two of those.
const UPPER_PLATFORMS: [ActorId; 2] = [ActorId(3), ActorId(4)];
/// Where the gift waits in the view, which is under the angel as it arrives.
const GIFT: Vec2 = Vec2::px(160, 400);
const SIZE: Vec2 = HazardKind::Guardian.spec().size;
/// The row of its centre: just above the reach of a bounce from the floor.
const ROW: Fixed = px(195);
/// From its centre to the top of its head, and to where the angel's centre slips off either side.
const HEAD: Vec2 = Vec2::px(50, 31);
/// Ticks that it takes to fall out of the view once it is beaten.
const FALL_TICKS: u32 = 90;
const EMBER_SIZE: Vec2 = HazardKind::Ember.spec().size;
/// Ticks that it flashes before it throws an ember.
const WIND_UP: u32 = 20;

#[derive(Debug)]
pub struct GuardianTuning {
    /// A stomp takes one.
    pub health: u32,
    pub dive_damage: u32,
    /// Ticks that it takes to come down into the view, harmless.
    pub arrival_ticks: u32,
    /// What waits in the middle of the arena.
    pub gift: Option<PickupKind>,
    /// How high the angel bounces off it.
    pub bounce_height: Fixed,
    /// How far it swings to each side.
    pub swing: Fixed,
    /// Degrees of its swing a tick, from full health to none.
    pub swing_speed: Ramp,
    pub dazed_ticks: u32,
    pub spiked_ticks: u32,
    /// Each lasts for an equal share of its health.
    pub phases: &'static [FightPhase],
    /// For each unit of damage.
    pub hit_points: u32,
    pub win_points: u32,
}

#[derive(Debug)]
pub struct FightPhase {
    /// The embers of one throw, each as its degrees to the side of the angel.
    pub volley: &'static [i64],
    pub ember_speed: Fixed,
    /// Ticks between throws, with its spikes down and up.
    pub calm_ticks: u32,
    pub spiked_ticks: u32,
    /// The kind of the arena's upper two platforms.
    pub platforms: PlatformKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GuardianState {
    Arriving,
    Calm,
    Dazed,
    Spiked,
    Beaten,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ember {
    id: ActorId,
    centre: Vec2,
    velocity: Vec2,
}

impl Ember {
    fn actor(&self) -> Actor {
        Actor::new(self.id, ActorKind::Hazard(HazardKind::Ember), self.centre, EMBER_SIZE)
    }
}

#[derive(Clone, Debug)]
pub struct Guardian {
    tuning: &'static GuardianTuning,
    centre: Vec2,
    facing: Facing,
    health: u32,
    state: GuardianState,
    /// Ticks in this state.
    clock: u32,
    /// How far it is through its swing from side to side.
    swing: Angle,
    embers: FixedVec<Ember, 24>,
    next_id: ActorId,
}

impl Guardian {
    pub fn new(tuning: &'static GuardianTuning, climb: &mut Climb) -> Self {
        if let Some(kind) = tuning.gift {
            let centre = climb.camera.corner() + GIFT;
            climb.section.entities.pickups.push(Pickup { id: ActorId(1), kind, centre });
        }
        let centre = climb.camera.corner() + Vec2::new(FIELD.x / 2, -SIZE.y);
        let (facing, swing, embers, next_id) = Default::default();
        let (health, state) = (tuning.health, GuardianState::Arriving);
        Self { tuning, centre, facing, health, state, clock: 0, swing, embers, next_id }
    }

    /// Plays a tick, after the angel's. True once it is beaten and gone.
    pub fn step(&mut self, climb: &mut Climb, tick: &mut Tick) -> bool {
        self.clock += 1;
        self.fly(climb, tick);
        self.move_embers(climb, tick);
        let is_fighting = !matches!(self.state, GuardianState::Arriving | GuardianState::Beaten);
        if is_fighting && !tick.stats.lives.is_down() {
            self.meet(climb, tick);
        }
        self.state == GuardianState::Beaten
            && self.clock >= FALL_TICKS
            && !tick.stats.lives.is_down()
    }

    fn enter(&mut self, state: GuardianState) {
        (self.state, self.clock) = (state, 0);
    }

    /// From 0.
    fn phase_number(&self) -> usize {
        let (phases, full) = (self.tuning.phases.len(), self.tuning.health as usize);
        ((full - self.health as usize) * phases / full).min(phases - 1)
    }

    fn phase(&self) -> &'static FightPhase {
        &self.tuning.phases[self.phase_number()]
    }

    /// Ticks between throws.
    fn ember_interval(&self) -> Option<u32> {
        match self.state {
            GuardianState::Calm => Some(self.phase().calm_ticks),
            GuardianState::Spiked => Some(self.phase().spiked_ticks),
            _ => None,
        }
    }

    fn fly(&mut self, climb: &Climb, tick: &mut Tick) {
        let (tuning, top) = (self.tuning, tick.camera.top());
        match self.state {
            GuardianState::Arriving => {
                let t = Fixed::ratio(self.clock.into(), tuning.arrival_ticks.into()).smoothstep();
                self.centre.y = top + (-SIZE.y).lerp(ROW, t);
                // It waits for the angel to be clear, so that it never starts with a hit.
                if self.clock >= tuning.arrival_ticks && !self.is_near(climb) {
                    self.enter(GuardianState::Calm);
                }
            }
            GuardianState::Dazed if self.clock >= tuning.dazed_ticks && !self.is_near(climb) => {
                self.enter(GuardianState::Spiked);
                tick.report(EventKind::Warned(self.actor().kind), self.centre);
            }
            GuardianState::Spiked if self.clock >= tuning.spiked_ticks => {
                self.enter(GuardianState::Calm)
            }
            GuardianState::Dazed => {}
            GuardianState::Beaten => self.centre.y += px(self.clock.into()) / 6,
            GuardianState::Calm | GuardianState::Spiked => {
                let anger = Fixed::ONE - Fixed::ratio(self.health.into(), tuning.health.into());
                self.swing = self.swing + Angle::from_degrees(tuning.swing_speed.lerp(anger));
                self.centre.x = FIELD.x / 2 + tuning.swing * self.swing.sin();
            }
        }
        self.facing = self.facing.after(((climb.angel.centre.x - self.centre.x) / 32).round());
        if self.ember_interval().is_some_and(|ticks| self.clock % ticks == ticks - 1)
            && !tick.stats.lives.is_down()
        {
            let way = climb.angel.centre - self.centre;
            let aimed = way * (self.phase().ember_speed / way.length().max(Fixed::ONE));
            for &degrees in self.phase().volley {
                let velocity = aimed.rotated(Angle::degrees(degrees));
                self.embers.push(Ember { id: self.next_id.take(), centre: self.centre, velocity });
            }
            tick.report(EventKind::Threw(HazardKind::Guardian), self.centre);
        }
    }

    /// Whether the angel is touching it, or bouncing on it.
    fn is_near(&self, climb: &Climb) -> bool {
        let apart = climb.angel.centre - self.centre;
        apart.x.abs() < HEAD.x + ANGEL_SIZE.x / 4 && apart.y < (SIZE.y + ANGEL_SIZE.y) / 2
    }

    fn move_embers(&mut self, climb: &mut Climb, tick: &mut Tick) {
        let view = Bounds::around(tick.camera.corner() + FIELD / 2, FIELD + EMBER_SIZE);
        self.embers.retain(|ember| {
            ember.centre += ember.velocity;
            let is_hit = tick.can_hurt() && ember.actor().hits(&climb.angel.actor(Pose::Plain));
            if is_hit {
                climb.take_a_hit(HazardKind::Ember, ember.centre, tick);
            }
            !is_hit && view.overlaps(Bounds::around(ember.centre, Vec2::ZERO))
        });
    }

    fn meet(&mut self, climb: &mut Climb, tick: &mut Tick) {
        let (angel, head) = (climb.angel, self.centre.y - HEAD.y);
        let lands = angel.crossed(head, head) && angel.beside(self.centre.x).abs() < HEAD.x;
        let touches = || self.actor().hits(&angel.actor(Pose::Plain));
        if lands && self.state != GuardianState::Spiked {
            let is_hit = self.state == GuardianState::Calm;
            if is_hit {
                let damage = if angel.is_diving() { self.tuning.dive_damage } else { 1 };
                self.take_damage(damage, climb, tick);
                climb.grow_chain(tick);
            }
            // Even a dive's bounce has to stay in the view.
            let boost = if angel.is_diving() { climb.dive_boost() } else { Fixed::ONE };
            let height = self.tuning.bounce_height / boost;
            climb.bounce(Landing { y: head, height, feeds_chain: false }, tick);
            climb.forget_dive_press();
        } else if self.state != GuardianState::Dazed && tick.can_hurt() && (lands || touches()) {
            climb.take_a_hit(HazardKind::Guardian, self.centre, tick);
        }
    }

    fn take_damage(&mut self, damage: u32, climb: &mut Climb, tick: &mut Tick) {
        let phase_before = self.phase_number();
        self.health = self.health.saturating_sub(damage);
        self.embers = FixedVec::default();
        tick.report(EventKind::Stomped(HazardKind::Guardian), self.centre);
        tick.award(self.tuning.hit_points * damage, self.centre);
        if self.phase_number() > phase_before {
            tick.report(EventKind::Enraged(self.phase_number() as u32 + 1), self.centre);
            climb.section.replace_platforms(&UPPER_PLATFORMS, self.phase().platforms);
        }
        if self.health > 0 {
            return self.enter(GuardianState::Dazed);
        }
        self.enter(GuardianState::Beaten);
        tick.destroy(HazardKind::Guardian, self.tuning.win_points, self.centre);
    }

    pub fn health(&self) -> Gauge {
        Gauge { value: px(self.health.into()), max: self.tuning.health }
    }

    fn actor(&self) -> Actor {
        let is_winding_up =
            self.ember_interval().is_some_and(|ticks| self.clock % ticks + WIND_UP >= ticks);
        let pose = match self.state {
            GuardianState::Arriving => Pose::Blinking,
            GuardianState::Calm if is_winding_up => Pose::Threatening,
            GuardianState::Calm => Pose::Plain,
            GuardianState::Dazed | GuardianState::Beaten => Pose::Dazed,
            GuardianState::Spiked => Pose::Spiked,
        };
        let guardian = Actor::only(ActorKind::Hazard(HazardKind::Guardian), self.centre, SIZE);
        Actor { facing: self.facing, pose, ..guardian }
    }

    pub fn actors(&self) -> impl Iterator<Item = Actor> {
        [self.actor()].into_iter().chain(self.embers.iter().map(Ember::actor))
    }
}
