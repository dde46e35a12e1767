//! What a simulated player sees. It knows nothing else about the world.

use super::errors::error;
use super::physics::RoughPhysics;
use super::skill::PlayerProfile;
use crate::math::{Bounds, Fixed, Random, Vec2, px};
use crate::pilot::hazards::is_hazard;
use crate::sim::{Actor, ActorId, ActorKind, FIELD, Game, Pose, Scene, Status, World};
use std::collections::VecDeque;

/// More than any scene shows, so that looking doesn't allocate.
const MAX_THINGS: usize = 256;
/// Anything darker can't be made out.
const DIMMEST: Fixed = Fixed::ratio(1, 4);
/// The HUD hides this many rows at the top of the view, though never a sign.
const HUD_HEIGHT: Fixed = px(34);
/// It misjudges the angel's speed in the same way for this many ticks.
const MISJUDGEMENT_TICKS: u32 = 40;

/// An actor in world coordinates, and how far it seems to move in a tick.
#[derive(Clone, Copy, Debug)]
pub struct SeenActor {
    pub actor: Actor,
    pub velocity: Vec2,
}

impl SeenActor {
    /// Tells it from everything else, from frame to frame.
    pub fn key(&self) -> (ActorKind, ActorId) {
        (self.actor.kind, self.actor.id)
    }
}

/// One frame of the screen.
pub struct Frame {
    pub status: Status,
    pub angel: SeenActor,
    /// Without the angel.
    pub things: Vec<SeenActor>,
    pub physics: RoughPhysics,
}

impl Frame {
    pub fn of_kind(&self, kind: ActorKind) -> impl Iterator<Item = &SeenActor> {
        self.things.iter().filter(move |thing| thing.actor.kind == kind)
    }
}

pub struct Eyes {
    /// The newest comes last, and the first is the one that is being seen.
    frames: VecDeque<Frame>,
    delay: usize,
    /// How fast the angel seems, against how fast it is.
    speed_factor: Fixed,
    actors: Vec<Actor>,
}

impl Eyes {
    pub fn new(delay_ticks: u32) -> Self {
        let delay = delay_ticks as usize;
        Self {
            frames: VecDeque::with_capacity(delay + 1),
            delay,
            speed_factor: Fixed::ONE,
            actors: Vec::with_capacity(2 * MAX_THINGS),
        }
    }

    /// Call once a tick.
    pub fn look(&mut self, world: &World, profile: &PlayerProfile, random: &mut Random) {
        let oldest = if self.frames.len() > self.delay { self.frames.pop_front() } else { None };
        let mut things =
            oldest.map_or_else(|| Vec::with_capacity(MAX_THINGS), |frame| frame.things);
        let (status, angel, last) = (world.status(), world.angel(), self.frames.back());
        let moving = |actor: Actor, before: Option<&SeenActor>| {
            let centre = actor.centre + status.camera;
            let velocity =
                before.map_or(Vec2::ZERO, |before| (centre - before.actor.centre).shortest(FIELD));
            SeenActor { actor: Actor { centre, ..actor }, velocity }
        };
        let ignores_hazards = !profile.sees_hazards && status.scene == Scene::Climb;
        let is_visible = |actor: &&Actor| {
            let is_sign = matches!(actor.kind, ActorKind::Warning | ActorKind::Gust)
                || actor.pose == Pose::Signpost;
            let top = if is_sign { Fixed::ZERO } else { HUD_HEIGHT };
            Bounds { min: Vec2::new(Fixed::ZERO, top), max: FIELD }
                .overlaps(Bounds::around(actor.centre, actor.size))
                && status.brightness(actor, angel.centre) >= DIMMEST
                && (actor.kind, actor.id) != (ActorKind::Angel, ActorId::ONLY)
                && !(ignores_hazards && (is_hazard(actor) || actor.kind == ActorKind::Warning))
        };
        self.actors.clear();
        world.actors(&mut self.actors);
        things.clear();
        things.extend(self.actors.iter().filter(is_visible).map(|&actor| {
            let is_same = |thing: &&SeenActor| thing.key() == (actor.kind, actor.id);
            // Walls never move, and there are too many to search through.
            let last = last.filter(|_| actor.kind != ActorKind::Wall);
            moving(actor, last.and_then(|frame| frame.things.iter().find(is_same)))
        }));

        let angel = moving(angel, last.map(|frame| &frame.angel));
        if world.ticks().is_multiple_of(MISJUDGEMENT_TICKS) {
            self.speed_factor = Fixed::ONE + error(random, Fixed::ratio(profile.speed_error, 100));
        }
        // A bounce shows only in the movement that follows it, so the angel's speed in a frame is
        // judged from the next frame. That is why it acts on a frame one tick older than it could.
        if let Some(last) = self.frames.back_mut() {
            last.angel.velocity = angel.velocity * self.speed_factor;
        }
        let physics = match world.game() {
            Game::Ascent(ascent) => RoughPhysics::of(ascent, &status, profile),
            _ => RoughPhysics::classic(),
        };
        self.frames.push_back(Frame { status, angel, things, physics });
    }

    /// The screen as it was `delay_ticks` ago. [`Self::look`] comes first.
    pub fn seen(&self) -> &Frame {
        &self.frames[0]
    }
}
