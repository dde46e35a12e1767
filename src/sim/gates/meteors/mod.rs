//! Meteors: the angel rides a comet through a field that wraps at all four edges.

mod comet;
mod meteor;
#[cfg(test)]
mod tests;

pub use comet::Comet;

use crate::math::{Fixed, Random, Vec2};
use crate::sim::{
    Actor, ActorId, ActorKind, AmmoTuning, Button, Edges, EventKind, FIELD, FixedVec, HazardKind,
    Input, Pose, Ramp, Shots, Tick,
};
use meteor::{Meteor, MeteorSize};

/// The next large meteor waits until the field would hold no more than this, counted in small meteors.
const CROWD: Ramp = Ramp::whole(11, 22);
/// How far a new meteor may be from the place that is furthest from the comet, in pixels.
const SCATTER: Vec2 = Vec2::px(160, 90);

/// What differs between versions of the rules.
#[derive(Debug)]
pub struct MeteorsTuning {
    /// Large meteors in a level.
    supply: Ramp,
    /// How fast meteors turn towards the comet, in degrees a tick.
    homing: Ramp,
    ammo: Option<AmmoTuning>,
}

/// By version, from 1. A released table never changes.
pub const VERSIONS: &[MeteorsTuning] = &[
    MeteorsTuning { supply: Ramp::whole(6, 14), homing: Ramp::whole(0, 0), ammo: None },
    MeteorsTuning {
        supply: Ramp::whole(6, 14),
        homing: Ramp::tenths(3, 6),
        ammo: Some(AmmoTuning { max: 3, recharge: Fixed::ratio(1, 60), is_refunded: true }),
    },
];

/// The short game in Ascent 3's gate.
pub const SHORT: MeteorsTuning = MeteorsTuning {
    supply: Ramp::whole(2, 2),
    homing: Ramp::whole(0, 0),
    ammo: Some(AmmoTuning { max: 3, recharge: Fixed::ratio(1, 15), is_refunded: true }),
};

#[derive(Clone, Debug)]
pub struct Meteors {
    tuning: &'static MeteorsTuning,
    pub comet: Comet,
    pub(super) shots: Shots,
    field: MeteorField,
    /// Large meteors still to come.
    supply: u32,
    level: u32,
}

/// The meteors, and what is needed to make more.
#[derive(Clone, Debug)]
struct MeteorField {
    meteors: FixedVec<Meteor, { CROWD.max() }>,
    random: Random,
    next_id: ActorId,
}

impl Meteors {
    pub(super) fn new(tuning: &'static MeteorsTuning, random: Random, level: u32) -> Self {
        Self {
            tuning,
            comet: Comet::default(),
            shots: Shots::new(tuning.ammo),
            field: MeteorField { meteors: FixedVec::default(), random, next_id: ActorId(0) },
            supply: tuning.supply.count(level),
            level,
        }
    }

    pub(super) fn step(&mut self, input: Input, tick: &mut Tick) {
        self.comet.fly(input);

        let (comet, is_firing) = (self.comet, input.holds(Button::Fire));
        self.shots.fire(is_firing, comet.nose(), comet.heading, comet.shot_speed(), tick);
        self.spawn_meteor(tick);
        let homing = self.tuning.homing.at(self.level);
        for meteor in self.field.meteors.iter_mut() {
            // They leave a blinking angel alone, so that none is waiting on it when it stops.
            if homing > Fixed::ZERO && tick.can_hurt() {
                meteor.turn_towards(self.comet.centre, homing);
            }
            meteor.drift();
        }
        self.shots.fly(Edges::Wrapping, |shot| self.field.hit(shot, tick).is_some());
        if tick.can_hurt()
            && let Some(hazard) = self.field.hit(&self.comet.actor(), tick)
        {
            tick.lose_a_life(EventKind::Hit(hazard), self.comet.centre);
        }
    }

    fn spawn_meteor(&mut self, tick: &mut Tick) {
        let MeteorField { meteors, random, next_id } = &mut self.field;
        let crowd = || meteors.iter().map(|meteor| meteor.size.weight()).sum::<u32>();
        if !tick.is_safe
            && self.supply > 0
            && crowd() + MeteorSize::Large.weight() <= CROWD.count(self.level)
        {
            let (x, y) = (SCATTER.x, SCATTER.y);
            let scatter = Vec2::new(random.between(-x, x), random.between(-y, y));
            let centre = (self.comet.centre + FIELD / 2 + scatter).wrap(FIELD);
            let meteor = Meteor::arriving(next_id.take(), centre, self.level, random);
            meteors.push(meteor);
            self.supply -= 1;
            tick.report(EventKind::Warned(ActorKind::Hazard(meteor.hazard())), centre);
        }
    }

    /// Gives the angel a new comet, at rest at the start.
    pub(super) fn respawn(&mut self) {
        self.comet = Comet::default();
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.supply == 0 && self.field.meteors.is_empty()
    }

    /// The shortest way from the comet to each meteor that can be shot, and that meteor's velocity.
    pub fn targets(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let solid = self.field.meteors.iter().filter(|meteor| meteor.is_solid());
        solid.map(|meteor| ((meteor.centre - self.comet.centre).shortest(FIELD), meteor.velocity))
    }

    pub(super) fn angel(&self) -> Actor {
        self.comet.rider()
    }

    pub(super) fn actors(&self, angel: Actor, actors: &mut Vec<Actor>) {
        actors.extend(self.field.meteors.iter().map(Meteor::actor));
        actors.extend(self.shots.actors(Vec2::ZERO));
        if angel.pose != Pose::Tumbling {
            actors.extend(self.comet.flame());
            actors.push(self.comet.actor().posed(angel.pose));
        }
        actors.push(angel);
    }
}

impl MeteorField {
    /// Splits the first meteor that `actor` touches, if there is one.
    fn hit(&mut self, actor: &Actor, tick: &mut Tick) -> Option<HazardKind> {
        let index = self.meteors.iter().position(|meteor| meteor.touches(actor))?;
        let meteor = self.meteors.remove(index);
        tick.destroy(meteor.hazard(), meteor.size.points(), meteor.centre);
        for piece in meteor.split(actor.rotation, &mut self.next_id, &mut self.random) {
            self.meteors.push(piece);
        }
        Some(meteor.hazard())
    }
}
