//! The grid that a tower is drawn on, and the things on it.

use crate::gfx::Point;
use crate::sim::ascent::{CELL, COLUMNS, Tile};
use crate::sim::{ActorKind, FIELD};
use std::ops::RangeInclusive;

/// One character of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// From 1 at the foot. The floor is row 0.
    pub row: i32,
    /// From 0 at the left.
    pub column: i32,
}

impl Cell {
    pub const LAST_COLUMN: i32 = COLUMNS as i32 - 1;
    pub const WIDTH: f32 = CELL.x.floor() as f32;
    pub const HEIGHT: f32 = CELL.y.floor() as f32;
    /// Where the first column is.
    const LEFT: f32 = (FIELD.x.floor() as f32 - Self::WIDTH * Self::LAST_COLUMN as f32) / 2.0;

    /// The nearest that is between the walls and above the floor.
    pub fn new(column: i32, row: i32) -> Self {
        Self { row: row.max(1), column: column.clamp(0, Self::LAST_COLUMN) }
    }

    /// The nearest to a place, in pixels from the left and above the floor.
    pub fn at(place: Point) -> Self {
        let (column, row) = ((place.x - Self::LEFT) / Self::WIDTH, place.y / Self::HEIGHT);
        Self::new(column.round() as i32, row.round() as i32)
    }

    /// Its middle, in pixels from the left and above the floor. A platform's top is at that height.
    pub fn place(self) -> Point {
        Point::new(Self::LEFT + Self::WIDTH * self.column as f32, Self::HEIGHT * self.row as f32)
    }

    /// The cells of a line from here to `end`, without this one.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (across, up) = (end.column - self.column, end.row - self.row);
        let steps = across.abs().max(up.abs());
        (1..=steps)
            .map(move |it| Self::new(self.column + across * it / steps, self.row + up * it / steps))
    }
}

/// A platform, a pickup, a hazard or one row of a sunbeam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    pub kind: ActorKind,
    /// Its leftmost cell.
    pub first: Cell,
}

impl Thing {
    /// With its middle as near to `cell` as the walls allow.
    pub fn centred(kind: ActorKind, cell: Cell) -> Self {
        let aside = Tile::width(kind) as i32 / 2;
        let column = cell.column.clamp(aside, Cell::LAST_COLUMN - aside) - aside;
        Self { kind, first: Cell { column, ..cell } }
    }

    pub fn columns(self) -> RangeInclusive<i32> {
        self.first.column..=self.first.column + Tile::width(self.kind) as i32 - 1
    }

    pub fn middle(self) -> Cell {
        Cell { column: self.first.column + Tile::width(self.kind) as i32 / 2, ..self.first }
    }

    /// Whether it takes any of these columns of its row.
    pub fn touches(self, columns: &RangeInclusive<i32>) -> bool {
        self.columns().start() <= columns.end() && columns.start() <= self.columns().end()
    }

    /// On the other side of the tower.
    pub fn mirrored(self) -> Self {
        let column = Cell::LAST_COLUMN - self.columns().end();
        Self { first: Cell { column, ..self.first }, ..self }
    }

    pub fn tile(self) -> Tile {
        Tile::new(self.kind, self.first.column as usize, i64::from(self.first.row) - 1)
    }
}

/// The lower left and upper right cells of the box round some things.
pub fn corners(things: &[Thing]) -> Option<[Cell; 2]> {
    let boxes = things.iter().map(|it| [it.first, Cell::new(*it.columns().end(), it.first.row)]);
    boxes.reduce(|[low, high], [from, to]| {
        [
            Cell::new(low.column.min(from.column), low.row.min(from.row)),
            Cell::new(high.column.max(to.column), high.row.max(to.row)),
        ]
    })
}

/// The things moved together, as far as the walls and the floor allow.
pub fn shifted(things: &[Thing], across: i32, up: i32) -> Vec<Thing> {
    let Some([low, high]) = corners(things) else { return Vec::new() };
    let across = across.clamp(-low.column, Cell::LAST_COLUMN - high.column);
    let up = up.max(1 - low.row);
    let shift = |it: &Thing| Cell::new(it.first.column + across, it.first.row + up);
    things.iter().map(|it| Thing { first: shift(it), ..*it }).collect()
}
