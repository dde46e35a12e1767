//! How a simulated player finds its way through the maze: by the walls that it has seen so far.

use super::eyes::Frame;
use crate::math::{Bounds, Fixed, Vec2, px};
use crate::sim::gates::maze::{MAX_COLUMNS, Plan, Room, SPEED};
use crate::sim::{ActorKind, HazardKind, Input, PickupKind, Pose, Scene};

/// Near enough to a line to stop steering towards it, in pixels.
const SLACK: Fixed = px(9);
/// It keeps this far from a ball's centre, for this many ticks ahead.
const CLEARANCE: Vec2 = Vec2::px(24, 30);
const LOOKAHEAD: i64 = 16;
/// How far from the middle of a corridor it can fly.
const ROOM: Vec2 = Vec2::px(23, 17);

#[derive(Default)]
pub struct Explorer {
    /// The level that it is in, and its idea of that maze: open wherever it has seen no wall.
    map: Option<(u32, Plan)>,
    goal: Option<Room>,
}

impl Explorer {
    pub fn decide(&mut self, frame: &Frame, meant: &[Input]) -> Input {
        let Scene::Gate { level, .. } = frame.status.scene else { return Input::IDLE };
        self.map.take_if(|(known, _)| *known != level);
        let (_, map) = self.map.get_or_insert_with(|| (level, Plan::open(MAX_COLUMNS)));
        for wall in frame.of_kind(ActorKind::Wall) {
            if let Some((a, b)) = Room::parted_at(wall.actor.centre) {
                map.part(a, b);
            }
        }
        // A signpost gives only a guess at the goal's room. It keeps to one guess until it gets there,
        // or it would dither as the signpost moves.
        let is_worth_keeping = |&room: &Room| {
            room != Room::holding(frame.angel.actor.centre)
                && map.steps_from(room)(Room::START) < u32::MAX
        };
        self.goal = match goal(frame) {
            Some((room, Pose::Signpost)) => self.goal.filter(is_worth_keeping).or(Some(room)),
            seen => seen.map(|(room, _)| room),
        };
        let Some(goal) = self.goal else { return Input::IDLE };

        let flown = meant.iter().fold(Vec2::ZERO, |sum, input| sum + velocity(*input));
        let (place, rooms_to_go) = (frame.angel.actor.centre + flown, map.steps_from(goal));
        // Keys held against a wall go nowhere, so it can only have got as far as the next room.
        let seen_in = Room::holding(frame.angel.actor.centre);
        let distance = |room: &Room| (room.centre() - place).length();
        let here = map.exits(seen_in).chain([seen_in]).min_by_key(distance).unwrap_or(seen_in);
        let next = map
            .exits(here)
            .filter(|&room| rooms_to_go(room) < rooms_to_go(here))
            .min_by_key(|&room| rooms_to_go(room))
            .unwrap_or(here);

        let corridor = Bounds::around(
            (here.centre() + next.centre()) / 2,
            ROOM * px(2) + abs(next.centre() - here.centre()),
        );
        let place = within(corridor, place);
        let cost = |input: &Input| {
            let at = |ticks: i64| within(corridor, place + velocity(*input) * px(ticks));
            let balls = frame.of_kind(ActorKind::Hazard(HazardKind::Ball));
            let hits = balls
                .flat_map(|ball| (1..=LOOKAHEAD / 4).map(move |quarter| (ball, 4 * quarter)))
                .filter(|&(ball, ticks)| {
                    let gap = abs(ball.actor.centre
                        + ball.velocity * px(meant.len() as i64 + ticks)
                        - at(ticks));
                    gap.x < CLEARANCE.x && gap.y < CLEARANCE.y
                });
            let off = abs(next.centre() - at(3));
            (hits.count(), (off.x - SLACK).max(Fixed::ZERO) + (off.y - SLACK).max(Fixed::ZERO))
        };
        let inputs =
            [0, -1, 1].into_iter().flat_map(|x| [0, -1, 1].map(|y| Input::IDLE.heading(x, y)));
        inputs.min_by_key(cost).unwrap_or(Input::IDLE)
    }
}

/// The room of the key or the open door. If only a signpost shows, the next room that way.
fn goal(frame: &Frame) -> Option<(Room, Pose)> {
    let mut actors = frame.things.iter().map(|thing| thing.actor);
    let goal = actors.find(|actor| match actor.kind {
        ActorKind::Pickup(PickupKind::Key) => actor.pose != Pose::Worn,
        ActorKind::Door => actor.pose != Pose::Plain,
        _ => false,
    })?;
    let room = Room::holding(goal.centre);
    let way = (goal.centre.x - frame.angel.actor.centre.x).signum() as isize;
    let beyond = room.column().saturating_add_signed(way).min(MAX_COLUMNS - 1);
    Some((if goal.pose == Pose::Signpost { Room::at(beyond, room.row()) } else { room }, goal.pose))
}

/// How far the angel flies in a tick with this input.
fn velocity(input: Input) -> Vec2 {
    let is_diagonal = input.sideways() != 0 && input.downward() != 0;
    Vec2::px(input.sideways(), input.downward()) * if is_diagonal { SPEED * 7 / 10 } else { SPEED }
}

fn abs(vector: Vec2) -> Vec2 {
    Vec2::new(vector.x.abs(), vector.y.abs())
}

fn within(bounds: Bounds, place: Vec2) -> Vec2 {
    Vec2::new(place.x.clamp(bounds.min.x, bounds.max.x), place.y.clamp(bounds.min.y, bounds.max.y))
}
