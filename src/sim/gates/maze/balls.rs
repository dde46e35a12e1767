use super::plan::{Plan, Room};
use super::walls::Walls;
use crate::math::{Fixed, Random, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, FixedVec, HazardKind, Ramp};

const SIZE: Vec2 = HazardKind::Ball.spec().size;
const MAX: usize = super::VERSIONS[0].balls.max();
/// Pixels a tick along a corridor. Across one it is half that, which leaves time to slip by.
const SPEED: Ramp = Ramp::tenths(16, 30);
/// How far from a corridor's middle a ball runs along it, which leaves room on the other side.
const LANE: Fixed = px(22);

pub type Balls = FixedVec<Ball, MAX>;

/// Runs to and fro in a straight line between two walls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ball {
    pub id: ActorId,
    pub centre: Vec2,
    pub velocity: Vec2,
}

impl Ball {
    pub fn roll(&mut self, walls: &Walls) {
        let free = self.centre + self.velocity;
        self.centre = walls.slide(self.centre, SIZE, self.velocity);
        if self.centre != free {
            self.velocity = -self.velocity;
        }
    }

    pub fn actor(&self, camera: Vec2) -> Actor {
        Actor::new(self.id, ActorKind::Hazard(HazardKind::Ball), self.centre - camera, SIZE)
    }
}

/// Sets a level's balls going. No two share a room, and none passes the start, key or door.
pub fn scatter(plan: &Plan, count: u32, level: u32, random: &mut Random) -> Balls {
    let bit = |room: Room| 1u128 << room.number();
    let mut taken = bit(Room::START) | bit(plan.key) | bit(plan.door);
    let (mut balls, mut ids) = (Balls::default(), ActorId::default());
    // A crowded maze may have no run left for the last few.
    for _ in 0..MAX * 10 {
        let (room, upright) = (plan.any_room(random), random.chance(50));
        let line = |room: Room| if upright { room.column() } else { room.row() };
        let mut run = bit(room);
        for _ in 0..plan.columns {
            for member in plan.rooms().filter(|&member| line(member) == line(room)) {
                if plan.exits(member).any(|next| run & bit(next) != 0) {
                    run |= bit(member);
                }
            }
        }
        if run & taken != 0 {
            continue;
        }
        taken |= run;
        let mut sign = || if random.chance(50) { 1 } else { -1 };
        let (mut speed, mut lane) = (SPEED.at(level) * sign(), LANE * sign());
        if run == bit(room) {
            (speed, lane) = (speed / 2, Fixed::ZERO);
        }
        let rotated = |along, across| {
            if upright { Vec2::new(across, along) } else { Vec2::new(along, across) }
        };
        let centre = room.centre() + rotated(random.between(-LANE, LANE), lane);
        balls.push(Ball { id: ids.take(), centre, velocity: rotated(speed, Fixed::ZERO) });
        if balls.len() == count as usize {
            break;
        }
    }
    balls
}
