use crate::math::{Angle, Fixed, Random, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, FIELD, HazardKind, Pose, Ramp};

const SHAPES: u32 = 3;
/// Ticks that a new meteor blinks, while nothing touches it.
const ARRIVAL: u32 = 75;
/// A large meteor's speed, in pixels a tick.
const DRIFT: Ramp = Ramp::tenths(6, 15);
/// The least and the most speed with which each of two pieces leaves the other.
const KICK: (Fixed, Fixed) = (Fixed::ratio(3, 10), Fixed::ratio(6, 10));
/// The fastest spin, in degrees a tick.
const SPIN: Fixed = Fixed::ratio(3, 2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MeteorSize {
    #[default]
    Large,
    Medium,
    Small,
}

impl MeteorSize {
    fn width(self) -> Fixed {
        px([72, 42, 24][self as usize])
    }

    pub fn points(self) -> u32 {
        [20, 30, 50][self as usize]
    }

    /// How many small meteors it comes to.
    pub fn weight(self) -> u32 {
        [4, 2, 1][self as usize]
    }

    fn smaller(self) -> Option<Self> {
        [Some(Self::Medium), Some(Self::Small), None][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Meteor {
    id: ActorId,
    pub size: MeteorSize,
    pub shape: u8,
    pub centre: Vec2,
    pub velocity: Vec2,
    pub rotation: Angle,
    spin: Angle,
    ticks_to_arrive: u32,
}

impl Meteor {
    pub fn new(
        id: ActorId,
        size: MeteorSize,
        centre: Vec2,
        velocity: Vec2,
        random: &mut Random,
    ) -> Self {
        let shape = random.below(SHAPES) as u8;
        let rotation = Angle::degrees(random.below(360).into());
        let spin = Angle::from_degrees(random.between(-SPIN, SPIN));
        Self { id, size, shape, centre, velocity, rotation, spin, ticks_to_arrive: 0 }
    }

    pub fn arriving(id: ActorId, centre: Vec2, level: u32, random: &mut Random) -> Self {
        // On a slant, so that it doesn't linger along an edge or under the HUD.
        let course = Angle::degrees((90 * random.below(4) + 20 + random.below(50)).into());
        let velocity = course.heading() * DRIFT.at(level);
        Self {
            ticks_to_arrive: ARRIVAL,
            ..Self::new(id, MeteorSize::Large, centre, velocity, random)
        }
    }

    pub fn turn_towards(&mut self, target: Vec2, degrees: Fixed) {
        let way = (target - self.centre).shortest(FIELD);
        let side = (self.velocity.x * way.y - self.velocity.y * way.x).signum();
        self.velocity = self.velocity.rotated(Angle::from_degrees(degrees * side));
    }

    pub fn drift(&mut self) {
        self.centre = (self.centre + self.velocity).wrap(FIELD);
        self.rotation = self.rotation + self.spin;
        self.ticks_to_arrive = self.ticks_to_arrive.saturating_sub(1);
    }

    /// Its pieces. They part at right angles to the `blow`, so neither flies at the player.
    pub fn split(
        self,
        blow: Angle,
        ids: &mut ActorId,
        random: &mut Random,
    ) -> impl Iterator<Item = Self> {
        let kick = (blow + Angle::degrees(90)).heading() * random.between(KICK.0, KICK.1);
        [kick, -kick].into_iter().filter_map(move |kick| {
            let size = self.size.smaller()?;
            Some(Self::new(ids.take(), size, self.centre, self.velocity + kick, random))
        })
    }

    pub fn is_solid(&self) -> bool {
        self.ticks_to_arrive == 0
    }

    /// By shape, and across the edges too.
    pub fn touches(&self, other: &Actor) -> bool {
        let way = (self.centre - other.centre).shortest(FIELD);
        // A circle rules most misses out far sooner than a rotated box does. The lobes lie within it.
        let reach = (self.size.width() + other.size.y) * 3 / 5;
        self.is_solid()
            && way.x * way.x + way.y * way.y < reach * reach
            && other.hits(&Actor { centre: other.centre + way, ..self.actor() })
    }

    pub fn hazard(&self) -> HazardKind {
        HazardKind::Meteor(self.shape)
    }

    pub fn actor(&self) -> Actor {
        let size = Vec2::new(self.size.width(), self.size.width());
        let actor = Actor::new(self.id, ActorKind::Hazard(self.hazard()), self.centre, size);
        let pose = if self.is_solid() { Pose::Plain } else { Pose::Blinking };
        Actor { rotation: self.rotation, pose, ..actor }
    }
}
