//! Reads platforms, pickups and hazards from rows of characters, as set pieces and towers have them.
//!
//! `docs/towers.md` has the format.

use super::entities::Entities;
use super::geometry::PLATFORM_SIZE;
use crate::math::{Fixed, Vec2, px};
use crate::sim::{ActorKind, FIELD};
use std::fmt;

/// The size of one character, in pixels.
pub const CELL: Vec2 = Vec2::px(15, 25);
pub const COLUMNS: usize = 21;
/// In characters.
const PLATFORM_WIDTH: usize = 3;
/// The most rows that are in a world at once: those in the view, and those about to come in.
pub const LIVE_ROWS: usize = 36;

/// One thing in a map. A sunbeam is one for each of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub kind: ActorKind,
    /// In pixels, with y at zero on the last row. For a platform it is the middle of its top.
    pub place: Vec2,
}

impl Tile {
    /// The thing that starts in this cell of a row, this many rows above the last.
    pub fn new(kind: ActorKind, first_cell: usize, height: i64) -> Self {
        Self { kind, place: Vec2::new(x_of(kind, first_cell), -CELL.y * height) }
    }

    /// The cells that a thing of this kind takes.
    pub fn width(kind: ActorKind) -> usize {
        if let ActorKind::Platform(_) = kind { PLATFORM_WIDTH } else { 1 }
    }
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
    Tab,
    UnknownSymbol(char),
    ShortPlatform(char),
    Crowded { what: &'static str, limit: usize },
}

impl fmt::Display for RowFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            RowFault::MissingBar => write!(f, "a row starts and ends with `|`; add one here"),
            RowFault::Width(width) => {
                write!(f, "the row is {width} characters wide between its bars; make it {COLUMNS}")
            }
            RowFault::Tab => write!(f, "a tab has no certain width; use spaces"),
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

impl TileMap {
    pub const ROW_HEIGHT: Fixed = CELL.y;

    /// Reads rows from the top down. Each comes with the number of its line.
    pub fn parse<'a>(rows: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, MapError> {
        let rows = rows.map(|(line, row)| {
            let cells = read_row(row).map_err(|(column, fault)| MapError { line, column, fault });
            Ok((line, cells?))
        });
        let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
        let (mut tiles, mut oldest_live) = (Vec::<Tile>::new(), 0);
        for (height, (line, cells)) in (0..).zip(rows.into_iter().rev()) {
            for (index, column, kind) in cells {
                let tile = Tile::new(kind, index, height);
                tiles.push(tile);
                while tiles[oldest_live].place.y - tile.place.y >= CELL.y * LIVE_ROWS as i64 {
                    oldest_live += 1;
                }
                if let Some((what, limit)) = Entities::overflow(&tiles[oldest_live..]) {
                    let fault = RowFault::Crowded { what, limit };
                    return Err(MapError { line, column, fault });
                }
            }
        }
        Ok(Self(tiles))
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }
}

/// A thing in a row: the index of its first cell, its column in the line, and its kind.
type RowThing = (usize, usize, ActorKind);

/// An error comes with its column. Spaces outside the bars, a comment after them and letter case are ignored.
pub fn read_row(row: &str) -> Result<Vec<RowThing>, (usize, RowFault)> {
    let first_column = row.chars().take_while(|it| it.is_whitespace()).count() + 2;
    let inside =
        row.trim_start().strip_prefix('|').ok_or((first_column - 1, RowFault::MissingBar))?;
    let ends =
        |&(_, after): &(&str, &str)| after.trim().is_empty() || after.trim().starts_with('#');
    let no_end = (row.trim_end().chars().count() + 1, RowFault::MissingBar);
    let (inside, _) = inside.split_once('|').filter(ends).ok_or(no_end)?;
    // An empty row means the same at any width.
    if inside.trim().is_empty() {
        return Ok(Vec::new());
    }
    let cells = Vec::from_iter(inside.chars().map(|symbol| symbol.to_ascii_lowercase()));
    let (mut things, mut index) = (Vec::new(), 0);
    while let Some(&symbol) = cells.get(index) {
        let has_the_symbol =
            |kind: &ActorKind| kind.symbol().is_some_and(|it| it.eq_ignore_ascii_case(&symbol));
        let kind = if symbol == ' ' { None } else { ActorKind::tower_kinds().find(has_the_symbol) };
        let width = kind.map_or(1, Tile::width);
        let fault = match kind.and_then(ActorKind::symbol) {
            None if symbol == '\t' => Some(RowFault::Tab),
            None => (!symbol.is_whitespace()).then_some(RowFault::UnknownSymbol(symbol)),
            Some(it) => (!cells[index..].starts_with(&[symbol; PLATFORM_WIDTH][..width]))
                .then_some(RowFault::ShortPlatform(it)),
        };
        fault.map_or(Ok(()), |fault| Err((first_column + index, fault)))?;
        things.extend(kind.map(|kind| (index, first_column + index, kind)));
        index += width;
    }
    if index == COLUMNS { Ok(things) } else { Err((first_column + index, RowFault::Width(index))) }
}

/// A platform is placed by its middle cell, and kept within the walls.
fn x_of(kind: ActorKind, first_cell: usize) -> Fixed {
    let (cell, margin) = match kind {
        ActorKind::Platform(_) => (first_cell + PLATFORM_WIDTH / 2, PLATFORM_SIZE.x / 2),
        _ => (first_cell, px(0)),
    };
    (FIELD.x / 2 + CELL.x * (cell as i64 - COLUMNS as i64 / 2)).clamp(margin, FIELD.x - margin)
}
