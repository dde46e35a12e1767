//! The cells of a font sheet.

use super::grid::{Grid, Spacing, coordinates};
use super::profile::Foreground;
use super::{Doubt, SheetLayout};
use crate::skin::error::ArtError;
use crate::skin::names::SliceHint;
use image::RgbaImage;

const COLUMNS: u32 = 16;
const ROWS: u32 = 6;
/// ASCII 32 to 126. The last of the 96 cells is never drawn.
pub const PRINTABLE: usize = 95;

pub fn layout(sheet: &RgbaImage, hint: Option<SliceHint>) -> Result<SheetLayout, ArtError> {
    let not_a_font = || ArtError::NotAFont { sheet: Grid::whole(sheet).cell() };
    let grid = match hint {
        Some(SliceHint::Cells(cell)) => Grid::of_cell(sheet, cell, Spacing::NONE),
        _ => Grid::of_counts(sheet, COLUMNS, ROWS),
    };
    let grid = grid.ok_or_else(not_a_font)?;
    let foreground = Foreground::of(sheet);
    let is_blank = |cell| coordinates(cell).all(|(x, y)| foreground.at(x, y).is_none());

    // A sheet of a whole code page has 32 control codes before the space, which are skipped.
    let space = usize::from(b' ');
    let has_controls = grid.cells().nth(space + PRINTABLE).is_some()
        && grid.cells().nth(space).is_some_and(is_blank);
    let cells = grid.cells().skip(if has_controls { space } else { 0 });
    let frames: Vec<_> = cells.take((COLUMNS * ROWS) as usize).collect();
    if frames.len() < PRINTABLE {
        return Err(not_a_font());
    }
    let is_ascii = is_blank(frames[0]) && !is_blank(frames[usize::from(b'A') - space]);
    let doubt = (!is_ascii).then_some(Doubt::NotAscii);
    Ok(SheetLayout { frames, cell: grid.cell(), doubt, grid: None })
}
