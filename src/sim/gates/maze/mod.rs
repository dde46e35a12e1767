//! Maze: free flight past bouncing balls, to the key and then the door.

mod balls;
mod plan;
#[cfg(test)]
mod tests;
mod walls;

pub use plan::{MAX_COLUMNS, Plan, Room};

use crate::math::{Angle, Fixed, Random, Vec2, px};
use crate::sim::{
    Actor, ActorId, ActorKind, EventKind, FIELD, Facing, HazardKind, Input, PickupKind, Pose, Ramp,
    Tick,
};
use balls::Balls;
use walls::Walls;

// Lengths are in pixels, and speeds in pixels a tick.
const ANGEL_SIZE: Vec2 = Vec2::px(26, 38);
pub const SPEED: Fixed = px(3);
/// Each axis's fraction of a diagonal: one over the root of two.
const DIAGONAL: Fixed = Fixed::ratio(46_341, 65_536);
/// An angel that clips a corner by no more than this is eased round it.
const CORNER_SLIP: i64 = 16;
/// Degrees that the angel tips, up as it rises and down as it sinks.
const TIP: i64 = 12;
/// How far the angel gets from the middle of the view before that scrolls.
const SLACK: Fixed = px(24);
const KEY_SIZE: Vec2 = PickupKind::Key.spec().size;
const DOOR_SIZE: Vec2 = Vec2::px(40, 48);
/// From an angel that faces right to the key that it carries.
const KEY_HOLD: Vec2 = Vec2::px(13, 7);
/// The signpost's distance from the edge of the view.
const SIGNPOST_INSET: Fixed = px(12);
const SIGNPOST: ActorId = ActorId(1);
/// The size of a signpost or a carried key, against the real thing's.
const MINIATURE: Fixed = Fixed::ratio(5, 8);
const KEY_POINTS: u32 = 250;

/// The size of a maze.
#[derive(Debug)]
pub struct MazeTuning {
    columns: Ramp,
    /// Moves from room to room on the shortest way to the key and then the door, give or take one.
    route: Ramp,
    balls: Ramp,
}

/// By version, from 1. A released table never changes.
pub const VERSIONS: &[MazeTuning] = &[MazeTuning {
    columns: Ramp::whole(8, 14),
    route: Ramp::whole(34, 50),
    balls: Ramp::whole(6, 24),
}];

/// The short game in Ascent 3's gate.
pub const SHORT: MazeTuning =
    MazeTuning { columns: Ramp::whole(5, 5), route: Ramp::whole(22, 22), balls: Ramp::whole(4, 4) };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NextTarget {
    Key,
    Door,
    Done,
}

#[derive(Clone, Debug)]
pub struct Maze {
    pub plan: Plan,
    walls: Walls,
    balls: Balls,
    /// The angel's, from the maze's left edge.
    pub centre: Vec2,
    facing: Facing,
    /// The sign of the angel's flight down the view.
    sinking: i64,
    /// How far the view has scrolled, in whole pixels.
    scroll: Fixed,
    next_target: NextTarget,
}

impl Maze {
    pub(super) fn new(tuning: &MazeTuning, mut random: Random, level: u32) -> Self {
        let plan = Plan::new(tuning, level, &mut random);
        Self {
            walls: Walls::new(&plan),
            balls: balls::scatter(&plan, tuning.balls.count(level), level, &mut random),
            plan,
            centre: Room::START.centre(),
            facing: Facing::Right,
            sinking: 0,
            scroll: Fixed::ZERO,
            next_target: NextTarget::Key,
        }
    }

    pub(super) fn step(&mut self, input: Input, tick: &mut Tick) {
        if self.next_target == NextTarget::Done {
            self.enter_door();
        } else {
            self.fly(input);
        }
        self.follow();
        self.balls.iter_mut().for_each(|ball| ball.roll(&self.walls));
        self.seek(tick);
        self.collide(tick);
    }

    fn fly(&mut self, input: Input) {
        let (across, down) = (input.sideways(), input.downward());
        (self.facing, self.sinking) = (self.facing.after(across), down);
        let slide = |from, motion| self.walls.slide(from, ANGEL_SIZE, motion);
        self.centre = match (across, down) {
            (0, 0) => self.centre,
            (0, _) | (_, 0) => {
                let motion = Vec2::px(across, down) * SPEED;
                let end = slide(self.centre, motion);
                if end == self.centre { self.round_corner(motion) } else { end }
            }
            _ => {
                let speed = SPEED * DIAGONAL;
                slide(slide(self.centre, Vec2::px(across, 0) * speed), Vec2::px(0, down) * speed)
            }
        };
    }

    /// Where an angel goes that can't take `motion`: aside, if the wall ends near enough.
    fn round_corner(&self, motion: Vec2) -> Vec2 {
        let aside = Vec2::px(motion.y.signum(), motion.x.signum());
        let mut slips = (1..=CORNER_SLIP).flat_map(|pixels| [px(pixels), px(-pixels)]);
        slips
            .find(|&slip| !self.walls.block(self.centre + motion + aside * slip, ANGEL_SIZE))
            .map_or(self.centre, |slip| {
                self.walls.slide(self.centre, ANGEL_SIZE, aside * slip.clamp(-SPEED, SPEED))
            })
    }

    fn enter_door(&mut self) {
        self.centre += (self.plan.door.centre() - self.centre) / 8;
        self.sinking = 0;
    }

    fn follow(&mut self) {
        let centred = px(self.centre.x.round()) - FIELD.x / 2;
        let scroll = self.scroll.clamp(centred - SLACK, centred + SLACK);
        self.scroll = scroll.clamp(Fixed::ZERO, self.walls.width() - FIELD.x);
    }

    fn seek(&mut self, tick: &mut Tick) {
        let (angel, goal) = (self.body(), self.goal_actor());
        if !angel.bounds().overlaps(goal.bounds()) {
            return;
        }
        if self.next_target == NextTarget::Key {
            tick.report(EventKind::Collected(PickupKind::Key), goal.centre);
            tick.award(KEY_POINTS, goal.centre);
            self.next_target = NextTarget::Door;
        } else {
            self.next_target = NextTarget::Done;
        }
    }

    fn collide(&self, tick: &mut Tick) {
        let (angel, camera) = (self.body(), self.camera());
        if tick.can_hurt() && self.balls.iter().any(|ball| angel.hits(&ball.actor(camera))) {
            tick.lose_a_life(EventKind::Hit(HazardKind::Ball), angel.centre);
        }
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.next_target == NextTarget::Done
    }

    /// The room of the key, and then of the door.
    pub fn goal(&self) -> Room {
        if self.next_target == NextTarget::Key { self.plan.key } else { self.plan.door }
    }

    pub(super) fn camera(&self) -> Vec2 {
        Vec2::new(self.scroll, Fixed::ZERO)
    }

    /// What balls hit. It stays upright, as it does against the walls.
    fn body(&self) -> Actor {
        let body = Actor::only(ActorKind::Angel, self.centre - self.camera(), ANGEL_SIZE);
        Actor { facing: self.facing, ..body }
    }

    pub(super) fn angel(&self) -> Actor {
        Actor { rotation: Angle::degrees(TIP * self.sinking * self.facing.sign()), ..self.body() }
    }

    fn key(&self) -> Actor {
        let centre = self.plan.key.centre() - self.camera();
        Actor::only(ActorKind::Pickup(PickupKind::Key), centre, KEY_SIZE)
    }

    fn door(&self) -> Actor {
        let centre = self.plan.door.centre() - self.camera();
        let pose = if self.next_target == NextTarget::Key { Pose::Plain } else { Pose::Open };
        Actor::only(ActorKind::Door, centre, DOOR_SIZE).posed(pose)
    }

    fn goal_actor(&self) -> Actor {
        if self.next_target == NextTarget::Key { self.key() } else { self.door() }
    }

    /// A small copy of a goal that is out of sight, at its height on the edge that it lies beyond.
    fn signpost(&self) -> Option<Actor> {
        let goal = self.goal_actor();
        let x = goal.centre.x.clamp(SIGNPOST_INSET, FIELD.x - SIGNPOST_INSET);
        let (centre, size) = (Vec2::new(x, goal.centre.y), goal.size * MINIATURE);
        let signpost = Actor { id: SIGNPOST, centre, size, pose: Pose::Signpost, ..goal };
        (!within(&goal, Fixed::ZERO)).then_some(signpost)
    }

    fn things(&self) -> impl Iterator<Item = Actor> {
        let key = (self.next_target == NextTarget::Key).then(|| self.key());
        let balls = self.balls.iter().map(|ball| ball.actor(self.camera()));
        [self.door()].into_iter().chain(key).chain(balls)
    }

    pub fn width(&self) -> Fixed {
        self.walls.width()
    }

    /// What lies beyond the sides of the view, for a window that has room for it.
    pub fn actors_beyond(&self) -> impl Iterator<Item = Actor> {
        let things = self.things().filter(|thing| !within(thing, SPEED * 2));
        self.walls.actors_beyond(self.camera()).chain(things)
    }

    pub(super) fn actors(&self, angel: Actor, actors: &mut Vec<Actor>) {
        actors.extend(self.walls.actors(self.camera()));
        actors.extend(self.signpost());
        actors.extend(self.things().filter(|thing| within(thing, SPEED * 2)));
        actors.push(angel);
        if self.next_target == NextTarget::Door {
            let centre = angel.centre + Vec2::new(KEY_HOLD.x * angel.facing.sign(), KEY_HOLD.y);
            let (size, facing) = (KEY_SIZE * MINIATURE, angel.facing);
            actors.push(Actor { centre, size, facing, pose: Pose::Worn, ..self.key() });
        }
    }
}

/// Whether any of an actor is in a view that is `margin` wider on each side.
fn within(actor: &Actor, margin: Fixed) -> bool {
    (actor.centre.x - FIELD.x / 2).abs() < (FIELD.x + actor.size.x) / 2 + margin
}
