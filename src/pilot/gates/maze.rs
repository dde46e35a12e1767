use crate::math::Fixed;
use crate::sim::gates::maze::{Maze, Room};

/// Pixels still to fly, from room to room, to the key and then the door.
pub fn way_to_go(maze: &Maze) -> Fixed {
    let (plan, goal, here) = (&maze.plan, maze.goal(), Room::holding(maze.centre));
    let rooms_to_go = plan.steps_from(goal);
    let next = plan.exits(here).find(|&room| rooms_to_go(room) < rooms_to_go(here)).unwrap_or(here);
    let room_to_room = Room::at(1, 0).centre().x - Room::at(0, 0).centre().x;
    room_to_room * i64::from(rooms_to_go(next) + rooms_to_go(plan.door))
        + (next.centre() - maze.centre).length()
}
