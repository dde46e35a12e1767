//! A maze as rooms and the ways between them.

use super::{MazeTuning, VERSIONS};
use crate::math::Random;
use crate::sim::FixedVec;

pub const ROWS: usize = 5;
pub const MAX_COLUMNS: usize = VERSIONS[0].columns.max();
const MAX_ROOMS: usize = ROWS * MAX_COLUMNS;
/// Walls knocked through afterwards, so that a wrong turn is often just a longer way.
const SHORTCUTS: usize = 3;
/// The key lies in this column or beyond, across the view from the start.
const FIRST_KEY_COLUMN: usize = 3;

/// Rooms are numbered down each column, from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room(usize);

impl Room {
    /// At the bottom left, clear of the banner.
    pub const START: Self = Self::at(0, ROWS - 1);

    pub const fn at(column: usize, row: usize) -> Self {
        Self(column * ROWS + row)
    }

    pub const fn number(self) -> usize {
        self.0
    }

    pub const fn column(self) -> usize {
        self.0 / ROWS
    }

    pub const fn row(self) -> usize {
        self.0 % ROWS
    }
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub columns: usize,
    /// For each room, whether it opens to the right, and whether it opens downwards.
    openings: [[bool; 2]; MAX_ROOMS],
    pub key: Room,
    pub door: Room,
}

impl Plan {
    /// Draws mazes until one has a place for the key that makes the route the level's length.
    pub fn new(tuning: &MazeTuning, level: u32, random: &mut Random) -> Self {
        loop {
            let mut plan = Self::solid(tuning.columns.count(level) as usize);
            plan.carve(Room::START, &mut [false; MAX_ROOMS], random);
            for _ in 0..SHORTCUTS {
                let room = plan.any_room(random);
                if let Some(next) =
                    pick(plan.beside(room).filter(|&it| !plan.joins(room, it)), random)
                {
                    plan.join(room, next);
                }
            }
            plan.door = Room::at(plan.columns - 1, random.below(ROWS as u32) as usize);
            if let Some(key) = plan.room_for_key(tuning.route.count(level)) {
                return Self { key, ..plan };
            }
        }
    }

    pub fn solid(columns: usize) -> Self {
        Self { columns, openings: [[false; 2]; MAX_ROOMS], key: Room::START, door: Room::START }
    }

    /// With no walls inside it.
    pub fn open(columns: usize) -> Self {
        Self { openings: [[true; 2]; MAX_ROOMS], ..Self::solid(columns) }
    }

    /// Closes the wall between two rooms that share a side.
    pub fn part(&mut self, a: Room, b: Room) {
        self.openings[a.0.min(b.0)][usize::from(a.column() == b.column())] = false;
    }

    /// Tunnels depth first, which reaches every room.
    fn carve(&mut self, room: Room, seen: &mut [bool; MAX_ROOMS], random: &mut Random) {
        seen[room.0] = true;
        while let Some(next) = pick(self.beside(room).filter(|next| !seen[next.0]), random) {
            self.join(room, next);
            self.carve(next, seen, random);
        }
    }

    /// A dead end for the key that makes the route about `length` moves.
    fn room_for_key(&self, length: u32) -> Option<Room> {
        let (from_start, from_door) = (self.steps_from(Room::START), self.steps_from(self.door));
        self.rooms().find(|&room| {
            room.column() >= FIRST_KEY_COLUMN
                && room != self.door
                && self.exits(room).count() == 1
                && (from_start(room) + from_door(room)).abs_diff(length) <= 1
        })
    }

    pub fn rooms(&self) -> impl Iterator<Item = Room> + use<> {
        (0..self.columns * ROWS).map(Room)
    }

    pub fn any_room(&self, random: &mut Random) -> Room {
        Room(random.below((self.columns * ROWS) as u32) as usize)
    }

    /// The rooms that share a side with this one, walled off or not.
    fn beside(&self, room: Room) -> impl Iterator<Item = Room> + use<> {
        let (column, row) = (room.column(), room.row());
        [
            (column > 0).then(|| Room::at(column - 1, row)),
            (column + 1 < self.columns).then(|| Room::at(column + 1, row)),
            (row > 0).then(|| Room::at(column, row - 1)),
            (row + 1 < ROWS).then(|| Room::at(column, row + 1)),
        ]
        .into_iter()
        .flatten()
    }

    /// Opens the wall between two rooms that share a side.
    pub fn join(&mut self, a: Room, b: Room) {
        self.openings[a.0.min(b.0)][usize::from(a.column() == b.column())] = true;
    }

    fn joins(&self, a: Room, b: Room) -> bool {
        self.openings[a.0.min(b.0)][usize::from(a.column() == b.column())]
    }

    /// The rooms that this one opens on to.
    pub fn exits(&self, room: Room) -> impl Iterator<Item = Room> {
        self.beside(room).filter(move |&next| self.joins(room, next))
    }

    /// The fewest moves from `origin` to any room.
    pub fn steps_from(&self, origin: Room) -> impl Fn(Room) -> u32 + use<> {
        let mut moves = [u32::MAX; MAX_ROOMS];
        let mut reached = FixedVec::<Room, MAX_ROOMS>::default();
        moves[origin.0] = 0;
        reached.push(origin);
        let mut done = 0;
        while let Some(&room) = reached.get(done) {
            for next in self.exits(room) {
                if moves[next.0] == u32::MAX {
                    moves[next.0] = moves[room.0] + 1;
                    reached.push(next);
                }
            }
            done += 1;
        }
        move |room| moves[room.0]
    }
}

/// Any of these neighbouring rooms.
fn pick(rooms: impl Iterator<Item = Room>, random: &mut Random) -> Option<Room> {
    let mut choice = FixedVec::<Room, 4>::default();
    rooms.for_each(|room| choice.push(room));
    choice.get(random.below(choice.len() as u32) as usize).copied()
}
