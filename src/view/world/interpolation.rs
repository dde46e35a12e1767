//! Movement between two ticks.

use super::transitions::is_player;
use super::wide_maze::maze_of;
use crate::math::{Angle, Fixed, Vec2, px};
use crate::sim::{Actor, FIELD, GatePhase, Scene, Status, World};

/// A thing that moves further than this in a tick was teleported, and isn't interpolated.
const MAX_MOVEMENT: Fixed = px(80);
/// More than the busiest scene has, so that no tick allocates.
pub const MAX_ACTORS: usize = 640;

/// Where a frame lies between the last two ticks, for smooth motion at any frame rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend(Fixed);

impl Blend {
    /// Exactly the last tick.
    pub const LATEST: Self = Self(Fixed::ONE);

    /// The fraction `part` / `whole` of the way from the tick before the last to the last.
    pub fn new(part: u32, whole: u32) -> Self {
        Self(Fixed::ratio(part.min(whole).into(), whole.max(1).into()))
    }
}

/// An actor, and how it moved in the last tick.
#[derive(Clone, Copy)]
struct Moving {
    actor: Actor,
    moved: Vec2,
    spin: Fixed,
}

/// The last two ticks of a world, and the places between them.
pub struct Interpolator {
    moving: Vec<Moving>,
    now: Vec<Actor>,
    before: Vec<Actor>,
    status: Status,
    status_before: Status,
    ticks: u32,
    /// The width of the whole scene. Only a maze is wider than the field.
    pub width: Fixed,
}

impl Interpolator {
    pub fn new(world: &World) -> Self {
        let status = world.status();
        let mut motion = Self {
            moving: Vec::with_capacity(MAX_ACTORS),
            now: Vec::with_capacity(MAX_ACTORS),
            before: Vec::with_capacity(MAX_ACTORS),
            status,
            status_before: status,
            ticks: 0,
            width: FIELD.x,
        };
        motion.follow(world);
        motion
    }

    /// Takes in the world's next tick.
    pub fn follow(&mut self, world: &World) {
        self.status_before = std::mem::replace(&mut self.status, world.status());
        self.ticks = world.ticks();
        std::mem::swap(&mut self.now, &mut self.before);
        self.now.clear();
        let maze = maze_of(world);
        self.width = maze.map_or(FIELD.x, |maze| maze.width());
        self.now.extend(maze.into_iter().flat_map(|maze| maze.actors_beyond()));
        world.actors(&mut self.now);

        let scrolled = scroll(&self.status) - scroll(&self.status_before);
        // Actors mostly keep their order, so each search starts where the last one ended.
        let mut next = 0;
        self.moving.clear();
        for &actor in &self.now {
            let same = |&index: &usize| {
                self.before[index].id == actor.id && self.before[index].kind == actor.kind
            };
            let (moved, spin) = match (next..self.before.len()).chain(0..next).find(same) {
                Some(index) => {
                    next = index + 1;
                    let was = self.before[index];
                    (actor.centre - was.centre, (actor.rotation - was.rotation).signed_degrees())
                }
                None => (-scrolled, Fixed::ZERO),
            };
            self.moving.push(Moving { actor, moved: smoothed(moved), spin });
        }
    }

    /// Lets a tick pass in which nothing moves.
    pub fn hold(&mut self) {
        (self.ticks, self.status_before) = (self.ticks + 1, self.status);
        self.moving.iter_mut().for_each(|it| (it.moved, it.spin) = Default::default());
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Whether the last tick replaced every actor, as on the way into or out of a gate.
    pub fn changed_scenery(&self) -> bool {
        let (before, now) = (self.status_before.scene, self.status.scene);
        // The climb, the fight and Heaven replace each other, but for Heaven scrolling into view.
        let swaps_tower = before != now
            && scenery(now) == Scene::Climb
            && (before, now) != (Scene::Climb, Scene::Heaven);
        scenery(now) != scenery(before) || swaps_tower
    }

    pub fn shares_scenery_with(&self, other: &Self) -> bool {
        scenery(self.status.scene) == scenery(other.status.scene)
    }

    /// The actors one tick ago.
    pub fn before(&self) -> &[Actor] {
        &self.before
    }

    pub fn actors(&self, Blend(t): Blend) -> impl Iterator<Item = Actor> + Clone {
        let to_come = Fixed::ONE - t;
        self.moving.iter().map(move |&Moving { actor, moved, spin }| Actor {
            centre: actor.centre - moved * to_come,
            rotation: actor.rotation - Angle::from_degrees(spin * to_come),
            ..actor
        })
    }

    /// How far the player's angel moved down the world in the last tick.
    pub fn fall_speed(&self) -> Fixed {
        let angel = self.moving.iter().find(|moving| is_player(&moving.actor));
        let scrolled = self.status.camera.y - self.status_before.camera.y;
        angel.map_or(Fixed::ZERO, |angel| angel.moved.y + scrolled)
    }

    /// Ticks since the start.
    pub fn time(&self, Blend(t): Blend) -> Fixed {
        (px(i64::from(self.ticks) - 1) + t).max(Fixed::ZERO)
    }

    /// The view's top left corner, in world coordinates.
    pub fn scroll(&self, Blend(t): Blend) -> Vec2 {
        let now = scroll(&self.status);
        now - (now - scroll(&self.status_before)) * (Fixed::ONE - t)
    }
}

fn scroll(status: &Status) -> Vec2 {
    Vec2::new(status.camera.x, -status.height)
}

/// The movement to interpolate: through the edge if it wrapped, and none if it teleported.
fn smoothed(moved: Vec2) -> Vec2 {
    let moved = moved.shortest(FIELD);
    if moved.x.abs().max(moved.y.abs()) > MAX_MOVEMENT { Vec2::ZERO } else { moved }
}

/// Maps scenes that share their actors to one value.
fn scenery(scene: Scene) -> Scene {
    match scene {
        Scene::Heaven | Scene::Fight => Scene::Climb,
        Scene::Gate { kind, level, .. } => Scene::Gate { kind, level, phase: GatePhase::Playing },
        scene => scene,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{ActorKind, Button, Events, Mode, Setup};

    #[test]
    fn halfway_between_ticks_is_halfway_between_places() {
        let mut world = World::new(&Setup::new(Mode::Classic, 1));
        let (start, mut motion) = (world.angel().centre, Interpolator::new(&world));
        world.step(Button::Right.into(), &mut Events::default());
        motion.follow(&world);
        let angel = motion.actors(Blend::new(1, 2)).find(|actor| actor.kind == ActorKind::Angel);
        assert_eq!(angel.unwrap().centre, start + Vec2::px(5, -17) / 2);
    }

    #[test]
    fn a_wrap_goes_through_the_edge_and_a_return_snaps() {
        assert_eq!(smoothed(Vec2::px(-315, 2)), Vec2::px(5, 2));
        assert_eq!(smoothed(Vec2::px(10, -200)), Vec2::ZERO);
    }
}
