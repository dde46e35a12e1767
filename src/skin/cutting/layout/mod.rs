//! The layout reader: finds the frames in a sprite sheet that comes with no metadata.
//!
//! [`of_sheet`] uses the best evidence that it has, in this order:
//!
//! 1. A font is 16 × 6 cells, unless its name gives a cell size (`font`).
//! 2. The name gives a cell size, as in `angel_16x24.png`, or says `_packed`.
//! 3. A platform, a tile, a backdrop or one of several numbered files is one frame.
//! 4. A sheet with the proportions of the built-in one has the same frames, unless its pixels
//!    clearly show another grid.
//! 5. Otherwise the grid is guessed from the pixels (`guess`).
//!
//! Guessing treats each axis alone. `profile` separates the drawing from its background, and
//! projects it onto the axis as counts of pixels and colours. `slicing` tries each cell size that
//! divides the axis, and gives it a *cost*, which is low if the cuts cross little drawing and
//! neighbouring slices look alike. Multiples of the true size cut cleanly too, so the finest
//! slicing under a threshold wins.
//!
//! `figures` then checks the result by counting the separate figures in a cell. If there are
//! several, the reader tries grids with gaps between the cells, and then treats the sheet as a
//! packed atlas.
//!
//! A guess never fails. If it is uncertain, the [`SheetLayout`] carries a [`Doubt`], which tells
//! the artist how to rename the file to settle it. A grid plays only its first drawn row, as other
//! rows usually hold other animations.

mod doubt;
mod figures;
mod font;
mod frames;
mod grid;
mod guess;
mod islands;
mod profile;
mod slicing;

use crate::gfx::Rect;
use crate::skin::error::ArtError;
use crate::skin::limits::MAX_CELLS;
use crate::skin::names::{Dimensions, FileName, SliceHint};
use crate::skin::{Fit, Slot};
pub use doubt::Doubt;
pub use figures::are_alike;
pub use font::PRINTABLE;
pub use frames::SheetLayout;
use grid::{Grid, Spacing};
use guess::SheetAnalysis;
use image::RgbaImage;
use islands::Islands;
use profile::Foreground;
use std::cell::LazyCell;

/// The built-in sheets, which `stairs skin new` copies, are at least this many times their slot's size.
const TEMPLATE_SCALE: u32 = 2;

/// Fails only if the sheet doesn't divide into the cells or the row that its name or a font calls for.
pub fn of_sheet(sheet: &RgbaImage, name: FileName) -> Result<SheetLayout, ArtError> {
    let FileName { slot, number, hint, .. } = name;
    let layout = match (slot.fit(), hint) {
        (Fit::Glyphs, _) => font::layout(sheet, hint)?,
        (_, Some(SliceHint::Cells(cell))) => of_named_cell(sheet, name, cell)?,
        (_, Some(SliceHint::Packed)) => of_packed(sheet),
        _ if name.row.is_some() => SheetAnalysis::of(sheet).guess(),
        (Fit::Platform, None) => of_platform(sheet, slot),
        (Fit::Filling, None) => doubting_long_frames(SheetLayout::whole(sheet), sheet, slot),
        (Fit::Layer | Fit::Cover | Fit::NineSlice, None) => SheetLayout::whole(sheet),
        (Fit::Ground, None) => {
            let stack = built_in_stack(sheet, slot, slot.built_in_frames());
            SheetLayout::of_grid(sheet, stack.unwrap_or(Grid::whole(sheet)))
        }
        _ if number.is_some() => of_numbered(sheet),
        // The logo's letters are separate figures, but they make one frame.
        _ if slot == Slot::Logo => SheetAnalysis::coarse(sheet).confirm(Grid::whole(sheet)),
        _ => of_bare(sheet, name),
    };
    match name.row {
        Some(row) => layout.row(sheet, row).ok_or(ArtError::NoSuchRow { row, cell: layout.cell }),
        None => Ok(layout),
    }
}

/// Every cell of a sheet, in reading order.
pub struct Cells {
    pub areas: Vec<Rect>,
    /// What a key of `skin.txt` would say to get these.
    pub hint: SliceHint,
    pub doubt: Option<Doubt>,
}

/// The cells that the name's hint gives, or else the guess. With no grid, each separate figure is one.
pub fn cells(sheet: &RgbaImage, name: FileName) -> Result<Cells, ArtError> {
    let Some(hint) = name.hint else {
        // The guess is turned into a hint, so that writing that hint changes no cell's number.
        let SheetLayout { grid, doubt, .. } = SheetAnalysis::of(sheet).guess();
        let hint = grid.map_or(SliceHint::Packed, |grid| SliceHint::Cells(grid.cell()));
        return Ok(Cells { doubt, ..cells(sheet, name.with_hint(hint))? });
    };
    let (areas, doubt) = match hint {
        SliceHint::Cells(cell) => {
            let SheetLayout { grid, doubt, .. } = of_named_cell(sheet, name, cell)?;
            (Vec::from_iter(grid.ok_or(ArtError::Transparent)?.cells().take(MAX_CELLS + 1)), doubt)
        }
        SliceHint::Packed => {
            let islands = Islands::of(Foreground::of(sheet), SheetLayout::whole(sheet).frames[0]);
            (islands.rows().flatten().take(MAX_CELLS + 1).collect(), None)
        }
    };
    if areas.len() > MAX_CELLS {
        Err(ArtError::TooManyCells)
    } else {
        Ok(Cells { areas, hint, doubt })
    }
}

/// One frame, but in doubt if it is far from a platform's shape and seems to be a strip.
fn of_platform(sheet: &RgbaImage, slot: Slot) -> SheetLayout {
    let (whole, (width, height)) = (SheetLayout::whole(sheet), slot.size());
    let length = (sheet.width() * height) as f32 / (sheet.height() * width) as f32;
    if (0.7..1.6).contains(&length) {
        return whole;
    }
    let guess = SheetAnalysis::of(sheet).guess();
    let doubt = match guess.doubt {
        None | Some(Doubt::Either(..) | Doubt::Spaced(_)) if guess.frames.len() > 1 => {
            Some(Doubt::Either(guess.cell, whole.cell))
        }
        Some(Doubt::Uneven(_) | Doubt::Packed) => Some(Doubt::Uneven(whole.cell)),
        _ => None,
    };
    SheetLayout { doubt, ..whole }
}

/// For a name such as `angel_16x24.png`. It doubts a size that looks like columns and rows.
fn of_named_cell(
    sheet: &RgbaImage,
    name: FileName,
    cell: Dimensions,
) -> Result<SheetLayout, ArtError> {
    let even = Grid::of_cell(sheet, cell, Spacing::NONE);
    let analysis = LazyCell::new(|| SheetAnalysis::of(sheet));
    // A margin can leave a sheet that still divides evenly, through the middle of its figures.
    let is_single = even == Some(Grid::whole(sheet));
    let spaced = if is_single { None } else { analysis.spaced_grid(cell) };
    let better = spaced.filter(|&spaced| even.is_none_or(|even| analysis.is_worse(even, spaced)));
    let Some(grid) = better.or(even).or_else(|| analysis.padded_grid(cell)) else {
        let guess = analysis.guess();
        let better = match guess.doubt {
            Some(Doubt::Packed) => Some(SliceHint::Packed),
            Some(Doubt::Uneven(_)) => None,
            _ => Some(SliceHint::Cells(guess.cell)),
        };
        let sheet = Grid::whole(sheet).cell();
        return Err(ArtError::Indivisible {
            sheet,
            frame: cell,
            better: better.map(|hint| name.with_hint(hint)),
        });
    };
    let layout = SheetLayout::of_grid(sheet, grid);
    let as_counts = Grid::of_counts(sheet, cell.0, cell.1).filter(|&counted| {
        let is_tiny =
            cell.0.min(cell.1) < 4 && cell.0 * cell.1 < grid.columns.count * grid.rows.count;
        counted != grid && (is_tiny || analysis.obvious_grid() == Some(counted))
    });
    Ok(SheetLayout { doubt: as_counts.map(|counted| Doubt::Counts(counted.cell())), ..layout })
}

fn of_packed(sheet: &RgbaImage) -> SheetLayout {
    let whole = SheetLayout::whole(sheet);
    let foreground = Foreground::of(sheet);
    let islands = Islands::of(foreground, whole.frames[0]);
    if islands.bounds.is_empty() {
        return whole;
    }
    let doubt = (!figures::are_frames(foreground, &islands)).then_some(Doubt::Tangled);
    SheetLayout { doubt, ..SheetLayout::of_frames(islands.rows().next().unwrap_or_default()) }
}

/// For a name such as `angel2.png`: one frame, but in doubt if it is obviously a grid.
fn of_numbered(sheet: &RgbaImage) -> SheetLayout {
    let whole = SheetLayout::whole(sheet);
    let doubt = SheetAnalysis::coarse(sheet)
        .obvious_grid()
        .map(|grid| Doubt::Either(whole.cell, grid.cell()));
    SheetLayout { doubt, ..whole }
}

/// For a name that says nothing about the layout.
fn of_bare(sheet: &RgbaImage, FileName { slot, variant, .. }: FileName) -> SheetLayout {
    /// A single frame may have this many separate figures, such as a pair of wings.
    const MAX_PARTS: usize = 3;
    // Most of the built-in poses have one frame.
    let stack = built_in_stack(sheet, slot, slot.built_in_frames())
        .or_else(|| built_in_stack(sheet, slot, 1).filter(|_| variant.pose.is_some()));
    let is_template = |stack: &Grid| {
        let (width, usual) = (stack.cell().0, slot.size().0);
        // Any square picture has the proportions of a square slot.
        let is_distinctive = stack.rows.count > 1 || variant.pose.is_some() || width == 4 * usual;
        width >= TEMPLATE_SCALE * usual && (is_distinctive || width.is_multiple_of(usual))
    };
    // A large sheet in these proportions is almost surely an edited template. A coarse check is
    // enough, and keeps the built-in art quick to load.
    if let Some(stack) = stack.filter(is_template) {
        return SheetAnalysis::coarse(sheet).confirm(stack);
    }
    let analysis = SheetAnalysis::of(sheet);
    stack
        .map(|stack| analysis.confirm(stack))
        .filter(|layout| analysis.figures_in_a_frame(layout) <= MAX_PARTS)
        .unwrap_or_else(|| doubting_long_frames(doubting_pairs(&analysis, slot), sheet, slot))
}

/// The guess, in doubt if its frames are wide for the slot and each looks like two figures.
fn doubting_pairs(analysis: &SheetAnalysis, slot: Slot) -> SheetLayout {
    let layout = analysis.guess();
    let (cell @ Dimensions(width, height), (box_width, box_height)) = (layout.cell, slot.size());
    let is_wide = width * box_height >= 2 * height * box_width && width % 2 == 0;
    if layout.doubt.is_none() && is_wide && analysis.has_mirrored_pairs(&layout) {
        return layout.doubted(Doubt::Either(Dimensions(width / 2, height), cell));
    }
    layout
}

/// Adds a doubt if a frame is far longer than the slot's shape suggests. That is the only sign of a
/// strip whose frames join seamlessly, such as water.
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
        None if long => layout.doubted(Doubt::Uneven(Grid::whole(sheet).cell())),
        _ => layout,
    }
}

/// The built-in sheet's grid, if this sheet has its proportions to within a pixel.
fn built_in_stack(sheet: &RgbaImage, slot: Slot, frames: u32) -> Option<Grid> {
    let (width, height) = slot.size();
    Grid::of_counts(sheet, 1, frames).filter(|stack| {
        let Dimensions(cell_width, cell_height) = stack.cell();
        (cell_width * height).abs_diff(cell_height * width) < height
    })
}
