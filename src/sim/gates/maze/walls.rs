//! A maze as solid tiles, and how a box moves among them.

use super::plan::{MAX_COLUMNS, Plan, ROWS, Room};
use crate::math::{Bounds, Fixed, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, FIELD};
use std::ops::Range;

/// A tile's side, in pixels.
const TILE: i64 = 18;
/// Tiles from one room to the next: a wall of one, and a corridor of the rest.
const PITCH: usize = 5;
const TILE_ROWS: usize = ROWS * PITCH + 1;
/// The maze stands on the bottom of the view, which leaves the top for the HUD.
const TOP: i64 = FIELD.y.floor() - TILE * TILE_ROWS as i64;

#[derive(Clone, Debug)]
pub struct Walls {
    /// For each column of tiles, a bit for each row that is solid.
    tiles: [u32; MAX_COLUMNS * PITCH + 1],
    columns: usize,
}

impl Room {
    pub fn centre(self) -> Vec2 {
        let middle = |index| TILE * (index * PITCH * 2 + PITCH + 1) as i64 / 2;
        Vec2::px(middle(self.column()), TOP + middle(self.row()))
    }

    /// The two rooms that a wall tile with this centre stands midway between, if it does.
    pub fn parted_at(tile: Vec2) -> Option<(Self, Self)> {
        let (column, row) =
            ((tile.x.floor() / TILE) as usize, ((tile.y.floor() - TOP) / TILE) as usize);
        let room = Self::at(column / PITCH, row / PITCH);
        match (column % PITCH, row % PITCH) {
            (0, 2) if column > 0 => Some((Self::at(column / PITCH - 1, row / PITCH), room)),
            (2, 0) if (1..TILE_ROWS - 1).contains(&row) => {
                Some((Self::at(column / PITCH, row / PITCH - 1), room))
            }
            _ => None,
        }
    }

    /// The room that a place inside the maze is in. Rooms meet halfway through a wall.
    pub fn holding(place: Vec2) -> Self {
        let index = |pixels: i64| ((pixels - TILE / 2) / TILE) as usize / PITCH;
        Self::at(index(place.x.floor()), index(place.y.floor() - TOP))
    }
}

impl Walls {
    pub fn new(plan: &Plan) -> Self {
        let mut tiles = [(1 << TILE_ROWS) - 1; _];
        // All that two joined rooms span is hollow.
        for room in plan.rooms() {
            for next in plan.exits(room).filter(|next| next.number() > room.number()) {
                let rows = bits(room.row() * PITCH + 1..(next.row() + 1) * PITCH);
                let columns = room.column() * PITCH + 1..(next.column() + 1) * PITCH;
                tiles[columns].iter_mut().for_each(|column| *column &= !rows);
            }
        }
        Self { tiles, columns: plan.columns * PITCH + 1 }
    }

    pub fn width(&self) -> Fixed {
        px(TILE * self.columns as i64)
    }

    /// Whether a box is in a wall. One that only touches it is not.
    pub fn block(&self, centre: Vec2, size: Vec2) -> bool {
        let Bounds { min, max } = Bounds::around(centre, size);
        let rows = bits(spanned(min.y - px(TOP), max.y - px(TOP)));
        self.tiles[spanned(min.x, max.x)].iter().any(|column| column & rows != 0)
    }

    /// Where a box gets to on a `step` of less than a tile along one axis: at worst, flush to a wall.
    pub fn slide(&self, centre: Vec2, size: Vec2, step: Vec2) -> Vec2 {
        let end = centre + step;
        if !self.block(end, size) {
            return end;
        }
        let overshoot = |middle: Fixed, length: Fixed, sign: i64| {
            (middle * sign + length / 2).wrap(px(TILE)) * sign
        };
        end - Vec2::new(
            overshoot(end.x, size.x, step.x.signum()),
            overshoot(end.y - px(TOP), size.y, step.y.signum()),
        )
    }

    /// The tiles in a view from `camera`, and one beyond on each side for it to scroll on to.
    pub fn actors(&self, camera: Vec2) -> impl Iterator<Item = Actor> {
        self.actors_in(self.columns_seen(camera), camera)
    }

    /// All the other tiles.
    pub fn actors_beyond(&self, camera: Vec2) -> impl Iterator<Item = Actor> {
        let seen = self.columns_seen(camera);
        self.actors_in(0..seen.start, camera).chain(self.actors_in(seen.end..self.columns, camera))
    }

    fn columns_seen(&self, camera: Vec2) -> Range<usize> {
        let seen = spanned(camera.x, camera.x + FIELD.x);
        seen.start.saturating_sub(1)..self.columns.min(seen.end + 1)
    }

    fn actors_in(&self, columns: Range<usize>, camera: Vec2) -> impl Iterator<Item = Actor> {
        let places = columns.flat_map(|column| (0..TILE_ROWS).map(move |row| (column, row)));
        places.filter(|&(column, row)| self.tiles[column] >> row & 1 == 1).map(
            move |(column, row)| {
                let (id, size) = (ActorId((column * TILE_ROWS + row) as u32), Vec2::px(TILE, TILE));
                let corner = Vec2::px(TILE * column as i64, TOP + TILE * row as i64);
                Actor::new(id, ActorKind::Wall, corner + size / 2 - camera, size)
            },
        )
    }
}

/// The tiles that the stretch between two distances from the maze's corner lies on.
fn spanned(from: Fixed, to: Fixed) -> Range<usize> {
    let ceiling = -(-to).floor();
    (from.floor() / TILE) as usize..((ceiling + TILE - 1) / TILE) as usize
}

fn bits(rows: Range<usize>) -> u32 {
    (1 << rows.end) - (1 << rows.start)
}
