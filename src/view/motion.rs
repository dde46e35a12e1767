//! Movement between two ticks.

use super::Blend;
use crate::math::{Angle, Fixed, Vec2, px};
use crate::sim::{Actor, FIELD, GatePhase, Scene, Status, World};

/// Nothing flies this far in a tick, so it was put there and doesn't glide.
const LEAP: Fixed = px(80);
/// More than the busiest scene has, so that no tick allocates.
pub const ROOM_FOR_ACTORS: usize = 512;

/// An actor, and how it moved in the last tick.
#[derive(Clone, Copy)]
struct Mover {
    actor: Actor,
    step: Vec2,
    spin: Fixed,
}

/// The last two ticks of a world.
pub struct Interpolator {
    movers: Vec<Mover>,
    now: Vec<Actor>,
    before: Vec<Actor>,
    status: Status,
    status_before: Status,
    ticks: u32,
}

impl Interpolator {
    pub fn new(world: &World) -> Self {
        let status = world.status();
        let mut track = Self {
            movers: Vec::with_capacity(ROOM_FOR_ACTORS),
            now: Vec::with_capacity(ROOM_FOR_ACTORS),
            before: Vec::with_capacity(ROOM_FOR_ACTORS),
            status,
            status_before: status,
            ticks: 0,
        };
        track.follow(world);
        track
    }

    /// Takes in the world's next tick.
    pub fn follow(&mut self, world: &World) {
        self.status_before = std::mem::replace(&mut self.status, world.status());
        self.ticks = world.ticks();
        std::mem::swap(&mut self.now, &mut self.before);
        self.now.clear();
        world.actors(&mut self.now);

        let scrolled = scroll(&self.status) - scroll(&self.status_before);
        // Actors mostly keep their order, so each search starts where the last one ended.
        let mut next = 0;
        self.movers.clear();
        for &actor in &self.now {
            let same = |&index: &usize| {
                self.before[index].id == actor.id && self.before[index].kind == actor.kind
            };
            let (step, spin) = match (next..self.before.len()).chain(0..next).find(same) {
                Some(index) => {
                    next = index + 1;
                    let was = self.before[index];
                    (actor.centre - was.centre, (actor.rotation - was.rotation).signed_degrees())
                }
                None => (-scrolled, Fixed::ZERO),
            };
            self.movers.push(Mover { actor, step: glide(step), spin });
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Whether the last tick swapped the scenery, as on the way into or out of a gate.
    pub fn changed_scenery(&self) -> bool {
        let (before, now) = (self.status_before.scene, self.status.scene);
        // Heaven scrolls into view, but is swapped for the tower when it is left.
        scenery(now) != scenery(before) || (before, now) == (Scene::Heaven, Scene::Climb)
    }

    pub fn shares_scenery_with(&self, other: &Self) -> bool {
        scenery(self.status.scene) == scenery(other.status.scene)
    }

    /// The actors as they stood a tick ago.
    pub fn before(&self) -> &[Actor] {
        &self.before
    }

    pub fn actors(&self, Blend(share): Blend) -> impl Iterator<Item = Actor> + Clone {
        let to_come = Fixed::ONE - share;
        self.movers.iter().map(move |&Mover { actor, step, spin }| Actor {
            centre: actor.centre - step * to_come,
            rotation: actor.rotation - Angle::fine_degrees(spin * to_come),
            ..actor
        })
    }

    /// Ticks since the start.
    pub fn time(&self, Blend(share): Blend) -> Fixed {
        (px(i64::from(self.ticks) - 1) + share).max(Fixed::ZERO)
    }

    /// The view's top left corner among things that stay put.
    pub fn scroll(&self, Blend(share): Blend) -> Vec2 {
        let now = scroll(&self.status);
        now - (now - scroll(&self.status_before)) * (Fixed::ONE - share)
    }
}

fn scroll(status: &Status) -> Vec2 {
    Vec2::new(status.camera.x, -status.height)
}

/// The way that a step is shown: through the edge if it wrapped, and not at all if it leapt.
fn glide(step: Vec2) -> Vec2 {
    let step = step.shortest(FIELD);
    if step.x.abs().max(step.y.abs()) > LEAP { Vec2::ZERO } else { step }
}

/// One scene that stands for all those with the same things in them.
fn scenery(scene: Scene) -> Scene {
    match scene {
        Scene::Heaven => Scene::Climb,
        Scene::Gate { kind, level, .. } => Scene::Gate { kind, level, phase: GatePhase::Playing },
        scene => scene,
    }
}

/// Swings between -1 and 1 once in `period` ticks.
pub fn wave(time: Fixed, period: i64) -> f32 {
    Angle::fine_degrees(time * 360 / period).sin().to_f32()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{ActorKind, Button, Events, Mode, Setup};

    #[test]
    fn halfway_between_ticks_is_halfway_between_places() {
        let mut world = World::new(&Setup::new(Mode::Classic, 1));
        let (start, mut track) = (world.angel().centre, Interpolator::new(&world));
        world.step(Button::Right.into(), &mut Events::default());
        track.follow(&world);
        let angel = track.actors(Blend::new(1, 2)).find(|actor| actor.kind == ActorKind::Angel);
        assert_eq!(angel.unwrap().centre, start + Vec2::px(5, -17) / 2);
    }

    #[test]
    fn a_wrap_goes_through_the_edge_and_a_return_snaps() {
        assert_eq!(glide(Vec2::px(-315, 2)), Vec2::px(5, 2));
        assert_eq!(glide(Vec2::px(10, -200)), Vec2::ZERO);
    }
}
