use super::{Actor, ActorId, ActorKind, EventKind, FIELD, FixedVec, Gauge, Tick};
use crate::math::{Angle, Bounds, Fixed, Vec2, px};

/// Ticks between shots while fire is held.
const RELOAD: u32 = 10;
/// Ticks that a shot lasts.
const LIFE: u32 = 40;
const SIZE: Vec2 = Vec2::px(10, 18);
/// The most that a shot moves between collision checks: less than its own length.
const MAX_SUBSTEP: Fixed = px(12);
/// Tapping fires every other tick at best.
const MAX: usize = LIFE as usize / 2 + 1;

/// What happens to a shot at the edge of the view.
#[derive(Clone, Copy, Debug)]
pub enum Edges {
    /// It ends. The view's top left corner is at this place among the shots.
    Open { camera: Vec2 },
    /// It comes back in on the other side.
    Wrapping,
}

#[derive(Clone, Copy, Debug, Default)]
struct Shot {
    id: ActorId,
    centre: Vec2,
    heading: Angle,
    /// A tick's flight is `substeps` steps of `substep`.
    substep: Vec2,
    substeps: u16,
    age: u16,
}

impl Shot {
    fn actor(&self) -> Actor {
        Actor { rotation: self.heading, ..Actor::new(self.id, ActorKind::Shot, self.centre, SIZE) }
    }
}

/// A limit on the angel's shots.
#[derive(Clone, Copy, Debug)]
pub struct AmmoTuning {
    pub max: u32,
    /// The fraction of a shot that comes back in each tick.
    pub recharge: Fixed,
    /// Whether a shot that hits comes back at once.
    pub is_refunded: bool,
}

/// The angel's shots in flight, and its trigger.
#[derive(Clone, Debug, Default)]
pub struct Shots {
    flying: FixedVec<Shot, MAX>,
    reload: u32,
    /// The limit, and the shots in hand. `None` if there is no limit.
    ammo: Option<(AmmoTuning, Fixed)>,
    next_id: ActorId,
}

impl Shots {
    pub fn new(limit: Option<AmmoTuning>) -> Self {
        Self { ammo: limit.map(|limit| (limit, px(limit.max.into()))), ..Self::default() }
    }

    pub fn gauge(&self) -> Option<Gauge> {
        self.ammo.map(|(limit, value)| Gauge { value, max: limit.max })
    }

    pub fn refill(&mut self) {
        self.add_ammo(|limit| px(limit.max.into()));
    }

    pub fn add_ammo(&mut self, amount: impl FnOnce(AmmoTuning) -> Fixed) {
        if let Some((limit, in_hand)) = &mut self.ammo {
            *in_hand = (*in_hand + amount(*limit)).min(px(limit.max.into()));
        }
    }

    /// Call once a tick with whether fire is held. True if a shot was fired.
    pub fn fire(
        &mut self,
        held: bool,
        muzzle: Vec2,
        heading: Angle,
        speed: Fixed,
        tick: &mut Tick,
    ) -> bool {
        if !self.trigger(held) {
            return false;
        }
        if self.ammo.is_some_and(|(_, in_hand)| in_hand < Fixed::ONE) {
            tick.report(EventKind::OutOfShots, muzzle);
            return false;
        }
        self.add_ammo(|_| -Fixed::ONE);
        self.launch(muzzle, heading, speed);
        tick.report(EventKind::Fired, muzzle);
        true
    }

    fn trigger(&mut self, held: bool) -> bool {
        self.reload = if held { self.reload.saturating_sub(1) } else { 0 };
        let is_due = held && self.reload == 0;
        if is_due {
            self.reload = RELOAD;
        }
        is_due
    }

    /// `speed` is in pixels a tick.
    pub(super) fn launch(&mut self, centre: Vec2, heading: Angle, speed: Fixed) {
        let substeps = (speed / MAX_SUBSTEP).floor() + 1;
        let substep = heading.heading() * speed / substeps;
        let id = self.next_id.take();
        self.flying.push(Shot { id, centre, heading, substep, substeps: substeps as u16, age: 0 });
    }

    /// Moves every shot for a tick. `hit` is called along each shot's path, and ends it by returning true.
    /// Returns how many ended without a hit.
    pub fn fly(&mut self, edges: Edges, mut hit: impl FnMut(&Actor) -> bool) -> i64 {
        let (before, mut hits) = (self.flying.len(), 0);
        self.flying.retain(|shot| {
            shot.age += 1;
            for _ in 0..shot.substeps {
                shot.centre += shot.substep;
                match edges {
                    Edges::Wrapping => shot.centre = shot.centre.wrap(FIELD),
                    Edges::Open { camera } => {
                        let view = Bounds { min: camera, max: camera + FIELD };
                        if !view.overlaps(Bounds::around(shot.centre, SIZE)) {
                            return false;
                        }
                    }
                }
                if hit(&shot.actor()) {
                    hits += 1;
                    return false;
                }
            }
            u32::from(shot.age) < LIFE
        });
        self.add_ammo(|limit| limit.recharge + px(if limit.is_refunded { hits } else { 0 }));
        (before - self.flying.len()) as i64 - hits
    }

    pub fn actors(&self, camera: Vec2) -> impl Iterator<Item = Actor> {
        self.flying.iter().map(move |shot| Actor { centre: shot.centre - camera, ..shot.actor() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OPEN: Edges = Edges::Open { camera: Vec2::ZERO };

    fn fired(speed: i64) -> Shots {
        let mut shots = Shots::default();
        shots.launch(Vec2::px(100, 490), Angle::ZERO, px(speed));
        shots
    }

    fn ticks_in_flight(mut shots: Shots, edges: Edges) -> u32 {
        let mut ticks = 0;
        while !shots.flying.is_empty() {
            shots.fly(edges, |_| false);
            ticks += 1;
        }
        ticks
    }

    #[test]
    fn holding_fires_every_ten_ticks_and_letting_go_rearms() {
        let mut shots = Shots::default();
        let due: Vec<_> = (0..35).filter(|&tick| shots.trigger(tick != 22)).collect();
        assert_eq!(due, [0, 10, 20, 23, 33]);
    }

    #[test]
    fn a_shot_ends_outside_the_view_or_of_old_age() {
        assert_eq!(ticks_in_flight(fired(100), OPEN), 5);
        assert_eq!(ticks_in_flight(fired(100), Edges::Wrapping), LIFE);
    }

    #[test]
    fn a_shot_at_any_speed_takes_only_the_first_thin_target() {
        for speed in 5..200 {
            let target = |y| Actor::only(ActorKind::Wall, Vec2::px(100, y), Vec2::px(9, 3));
            let mut targets = vec![target(300), target(330)];
            let mut shots = fired(speed);
            for _ in 0..LIFE {
                shots.fly(OPEN, |shot| {
                    let hit = targets.iter().position(|&target| shot.hits(&target));
                    hit.map(|index| targets.remove(index)).is_some()
                });
            }
            assert_eq!(targets, [target(300)], "at {speed} px a tick");
        }
    }
}
