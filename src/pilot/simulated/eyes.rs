//! What a simulated player sees. This is its only contact with the world.

use super::physics::Physics;
use crate::math::{Bounds, Fixed, Vec2};
use crate::sim::{Actor, ActorId, ActorKind, FIELD, Game, Status, World};
use std::collections::VecDeque;

/// More than any scene shows, so that looking doesn't allocate.
const MAX_THINGS: usize = 256;
/// Anything darker can't be made out.
const DIMMEST: Fixed = Fixed::ratio(1, 4);

/// An actor in world coordinates, and how far it moved in the last tick.
#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub actor: Actor,
    pub velocity: Vec2,
}

/// One frame of the screen.
pub struct Frame {
    pub status: Status,
    pub angel: Thing,
    /// Without the angel.
    pub things: Vec<Thing>,
    pub physics: Physics,
}

pub struct Eyes {
    /// The newest comes last, and the first is the one that is being seen.
    frames: VecDeque<Frame>,
    delay: usize,
    actors: Vec<Actor>,
}

impl Eyes {
    pub fn new(delay_ticks: u32) -> Self {
        let delay = delay_ticks as usize;
        Self {
            frames: VecDeque::with_capacity(delay + 1),
            delay,
            actors: Vec::with_capacity(2 * MAX_THINGS),
        }
    }

    /// Call once a tick.
    pub fn look(&mut self, world: &World) {
        let oldest = if self.frames.len() > self.delay { self.frames.pop_front() } else { None };
        let mut things =
            oldest.map_or_else(|| Vec::with_capacity(MAX_THINGS), |frame| frame.things);
        let (status, angel, last) = (world.status(), world.angel(), self.frames.back());
        let moving = |actor: Actor, before: Option<&Thing>| {
            let centre = actor.centre + status.camera;
            let velocity =
                before.map_or(Vec2::ZERO, |before| (centre - before.actor.centre).shortest(FIELD));
            Thing { actor: Actor { centre, ..actor }, velocity }
        };
        let is_visible = |actor: &&Actor| {
            Bounds { min: Vec2::ZERO, max: FIELD }
                .overlaps(Bounds::around(actor.centre, actor.size))
                && status.brightness(actor, angel.centre) >= DIMMEST
                && (actor.kind, actor.id) != (ActorKind::Angel, ActorId::ONLY)
        };
        self.actors.clear();
        world.actors(&mut self.actors);
        things.clear();
        things.extend(self.actors.iter().filter(is_visible).map(|&actor| {
            let is_same =
                |thing: &&Thing| (thing.actor.id, thing.actor.kind) == (actor.id, actor.kind);
            // Walls never move, and there are too many to search through.
            let last = last.filter(|_| actor.kind != ActorKind::Wall);
            moving(actor, last.and_then(|frame| frame.things.iter().find(is_same)))
        }));

        let (mut angel, mut physics) =
            (moving(angel, last.map(|frame| &frame.angel)), Physics::CLASSIC);
        if let Game::Ascent(ascent) = world.game() {
            physics = Physics::of(ascent.tuning(), &status);
            // A bounce is plain to see at once, though the angel moves only on the next tick.
            angel.velocity =
                if ascent.gate().is_some() { angel.velocity } else { ascent.velocity() };
        }
        self.frames.push_back(Frame { status, angel, things, physics });
    }

    /// The screen as it was one reaction time ago. [`Self::look`] comes first.
    pub fn seen(&self) -> &Frame {
        &self.frames[0]
    }
}
