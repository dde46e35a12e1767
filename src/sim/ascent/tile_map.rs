//! Reads platforms, pickups and hazards from rows of characters, as set pieces and towers have them.
//!
//! `docs/rules.md` has the format.

use super::entities::Entities;
use super::geometry::PLATFORM_SIZE;
use crate::math::{Fixed, Vec2, px};
use crate::sim::{ActorKind, FIELD};
use std::fmt;

/// The size of one character, in pixels.
pub const CELL: Vec2 = Vec2::px(15, 25);
const COLUMNS: usize = 21;
/// In characters.
const PLATFORM_WIDTH: usize = 3;
/// The most rows that are in a world at once: those in the view, and those about to come in.
const LIVE_ROWS: usize = 34;

/// One thing in a map. A sunbeam is one for each of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub kind: ActorKind,
    /// In pixels, with y at zero on the last row. For a platform it is the middle of its top.
    pub place: Vec2,
}

/// The things in some rows of text, from the last row up and from left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap(Vec<Tile>);

/// What is wrong with a row, and where. The line and the column count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapError {
    pub line: usize,
    pub column: usize,
    pub fault: RowFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowFault {
    MissingBar,
    Width(usize),
    UnknownSymbol(char),
    ShortPlatform(char),
    Crowded { what: &'static str, limit: usize },
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match self.fault {
            RowFault::MissingBar => write!(f, "a row starts and ends with `|`; add one here"),
            RowFault::Width(width) => {
                write!(f, "the row is {width} characters wide between its bars; make it {COLUMNS}")
            }
            RowFault::UnknownSymbol(symbol) => {
                let known = String::from_iter(ActorKind::tower_kinds().flat_map(ActorKind::symbol));
                write!(f, "{symbol:?} stands for nothing; use a space or one of {known}")
            }
            RowFault::ShortPlatform(it) => write!(f, "a platform is 3 wide; write `{it}{it}{it}`"),
            RowFault::Crowded { what, limit } => {
                write!(f, "{LIVE_ROWS} rows can hold at most {limit} {what}; remove some")
            }
        }
    }
}

impl std::error::Error for MapError {}

impl TileMap {
    /// Reads rows from the top down. Each comes with the number of its line.
    pub fn parse<'a>(rows: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, MapError> {
        let rows = rows.map(|(line, row)| {
            let cells = read_row(row).map_err(|(column, fault)| MapError { line, column, fault });
            Ok((line, cells?))
        });
        let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
        let (mut tiles, mut oldest_live) = (Vec::<Tile>::new(), 0);
        for (height, (line, cells)) in (0..).zip(rows.into_iter().rev()) {
            for (column, kind) in cells {
                let y = -CELL.y * height;
                tiles.push(Tile { kind, place: Vec2::new(x_of(kind, column), y) });
                while tiles[oldest_live].place.y - y >= CELL.y * LIVE_ROWS as i64 {
                    oldest_live += 1;
                }
                if let Some((what, limit)) = Entities::overflow(&tiles[oldest_live..]) {
                    let fault = RowFault::Crowded { what, limit };
                    return Err(MapError { line, column: column + 2, fault });
                }
            }
        }
        Ok(Self(tiles))
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }
}

/// Each thing in a row, with the index of its first cell. An error has the column in the line.
fn read_row(row: &str) -> Result<Vec<(usize, ActorKind)>, (usize, RowFault)> {
    let cells = row.strip_prefix('|').ok_or((1, RowFault::MissingBar))?;
    let cells = cells.strip_suffix('|').ok_or((row.chars().count() + 1, RowFault::MissingBar))?;
    let (cells, mut things, mut index) = (Vec::from_iter(cells.chars()), Vec::new(), 0);
    while let Some(&symbol) = cells.get(index) {
        let kind = ActorKind::tower_kinds().find(|kind| kind.symbol() == Some(symbol));
        let width = if let Some(ActorKind::Platform(_)) = kind { PLATFORM_WIDTH } else { 1 };
        if kind.is_none() && symbol != ' ' {
            return Err((index + 2, RowFault::UnknownSymbol(symbol)));
        } else if !cells[index..].starts_with(&[symbol; PLATFORM_WIDTH][..width]) {
            return Err((index + 2, RowFault::ShortPlatform(symbol)));
        }
        things.extend(kind.map(|kind| (index, kind)));
        index += width;
    }
    if index == COLUMNS { Ok(things) } else { Err((index + 2, RowFault::Width(index))) }
}

/// A platform is placed by its middle cell, and kept within the walls.
fn x_of(kind: ActorKind, first_cell: usize) -> Fixed {
    let (cell, margin) = match kind {
        ActorKind::Platform(_) => (first_cell + PLATFORM_WIDTH / 2, PLATFORM_SIZE.x / 2),
        _ => (first_cell, px(0)),
    };
    (FIELD.x / 2 + CELL.x * (cell as i64 - COLUMNS as i64 / 2)).clamp(margin, FIELD.x - margin)
}
