//! Where the frames lie in a sheet.

mod doubt;
mod figures;
mod font;
mod frames;
mod grid;
mod guess;
mod profile;
mod slicing;

use image::RgbaImage;

use super::error::ArtError;
use super::name::{Dimensions, FileName, SliceHint};
use super::{Fit, Slot};
use doubt::Doubt;
pub use frames::SheetLayout;
use grid::{Grid, Spacing};
use guess::SheetAnalysis;
use profile::Foreground;

/// The scale at which the built-in art is drawn.
const TEMPLATE_SCALE: u32 = 4;

/// Goes by the size in the name, then the number in it, the built-in proportions, and the pixels.
pub fn of_sheet(sheet: &RgbaImage, name: FileName) -> Result<SheetLayout, ArtError> {
    let FileName { slot, number, hint, .. } = name;
    Ok(match (slot.fit(), hint) {
        (Fit::Glyphs, _) => font::layout(sheet, hint)?,
        (_, Some(SliceHint::Cells(cell))) => of_named_cell(sheet, name, cell)?,
        (_, Some(SliceHint::Packed)) => of_packed(sheet),
        (Fit::Platform | Fit::Ground | Fit::Filling, None) => SheetLayout::whole(sheet),
        _ if number.is_some() => of_numbered(sheet),
        // Its letters are many figures in one frame.
        _ if slot == Slot::Logo => SheetAnalysis::coarse(sheet).confirm(Grid::whole(sheet)),
        _ => of_bare(sheet, slot),
    })
}

fn of_named_cell(
    sheet: &RgbaImage,
    name: FileName,
    cell: Dimensions,
) -> Result<SheetLayout, ArtError> {
    let even = Grid::of_cell(sheet, cell, Spacing::NONE);
    let Some(grid) = even.or_else(|| SheetAnalysis::of(sheet).spaced_grid(cell)) else {
        let guess = SheetAnalysis::of(sheet).guess();
        let better = match guess.doubt {
            Some(Doubt::Packed(_)) => SliceHint::Packed,
            _ => SliceHint::Cells(guess.cell),
        };
        let sheet = Grid::whole(sheet).cell();
        return Err(ArtError::Indivisible { sheet, frame: cell, better: name.with_hint(better) });
    };
    let layout = SheetLayout::of_grid(sheet, grid);
    let as_counts = Grid::of_counts(sheet, cell.0, cell.1).filter(|&counted| {
        let is_tiny =
            cell.0.min(cell.1) < 4 && cell.0 * cell.1 < grid.columns.count * grid.rows.count;
        counted != grid && (is_tiny || SheetAnalysis::of(sheet).obvious_grid() == Some(counted))
    });
    Ok(SheetLayout { doubt: as_counts.map(|counted| Doubt::Counts(counted.cell())), ..layout })
}

fn of_packed(sheet: &RgbaImage) -> SheetLayout {
    let whole = SheetLayout::whole(sheet);
    let row = figures::top_row(figures::islands(Foreground::of(sheet), whole.frames[0]));
    if row.is_empty() { whole } else { SheetLayout::of_frames(row) }
}

fn of_numbered(sheet: &RgbaImage) -> SheetLayout {
    let whole = SheetLayout::whole(sheet);
    let doubt = SheetAnalysis::coarse(sheet)
        .obvious_grid()
        .map(|grid| Doubt::Either(whole.cell, grid.cell()));
    SheetLayout { doubt, ..whole }
}

fn of_bare(sheet: &RgbaImage, slot: Slot) -> SheetLayout {
    /// One picture may have two or three parts, such as a pair of wings.
    const MAX_PARTS: usize = 3;
    let stack = built_in_stack(sheet, slot);
    // A template's very size is no coincidence, and the built-in art has to load quickly.
    if let Some(stack) = stack.filter(|stack| stack.cell().0 == slot.size().0 * TEMPLATE_SCALE) {
        return SheetAnalysis::coarse(sheet).confirm(stack);
    }
    let analysis = SheetAnalysis::of(sheet);
    stack
        .map(|stack| analysis.confirm(stack))
        .filter(|layout| analysis.figures_in_a_frame(layout) <= MAX_PARTS)
        .unwrap_or_else(|| doubting_long_frames(analysis.guess(), sheet, slot))
}

/// Frames that run into one another with no seam, as water does, leave no sign but their length.
fn doubting_long_frames(layout: SheetLayout, sheet: &RgbaImage, slot: Slot) -> SheetLayout {
    let (cell @ Dimensions(width, height), (box_width, box_height)) = (layout.cell, slot.size());
    let side = width.min(height);
    let is_long = |length: u32, usual: f32| length as f32 >= side as f32 * (2.0 * usual).max(3.0);
    let aspect = box_width as f32 / box_height as f32;
    let long = width == sheet.width() && is_long(width, aspect)
        || height == sheet.height() && is_long(height, 1.0 / aspect);
    match layout.doubt {
        None if long && width.max(height) % side == 0 => {
            layout.doubted(Doubt::Either(cell, Dimensions(side, side)))
        }
        None if long => layout.doubted(Doubt::Uneven(cell)),
        _ => layout,
    }
}

/// The built-in sheet's grid, if this sheet has its proportions to within a pixel.
fn built_in_stack(sheet: &RgbaImage, slot: Slot) -> Option<Grid> {
    let (width, height) = slot.size();
    Grid::of_counts(sheet, 1, slot.built_in_frames()).filter(|stack| {
        let Dimensions(cell_width, cell_height) = stack.cell();
        (cell_width * height).abs_diff(cell_height * width) < height
    })
}
