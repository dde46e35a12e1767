//! Damage tracking: finds the parts of a frame that differ from the frame before.
//!
//! The canvas is cut into a grid of cells. Each cell gets a hash of the commands that touch it,
//! starting from the last one that covers it with opaque pixels. Only a cell whose hash has changed
//! is drawn, and only from that command on. A band of rows is finished before the next is begun, so
//! its pixels stay in the processor's cache from the first command to the last.

use super::Rect;
use std::mem::swap;
use std::ops::Range;

/// The side of a cell, in pixels.
const CELL: i32 = 32;
/// The rows of cells in a band.
const BAND: usize = 4;
/// More than any frame of the game has, so that a frame doesn't allocate.
const USUAL_COMMANDS_IN_A_BAND: usize = 1024;

/// What is known of a drawing command without running it.
#[derive(Clone, Copy)]
pub struct Footprint {
    /// The command draws nothing outside this rectangle, which must be within the canvas.
    pub bounds: Rect,
    /// The same for two commands that draw the same pixels.
    pub hash: u64,
    pub interior: Interior,
}

/// A part of a command's bounds that doesn't change when its edges move.
#[derive(Clone, Copy, Default)]
pub struct Interior {
    pub area: Rect,
    pub hash: u64,
    pub is_opaque: bool,
}

#[derive(Clone, Copy, Default)]
struct DamageCell {
    hash: u64,
    /// The first command that shows in it.
    first: u32,
}

#[derive(Default)]
pub struct Damage {
    cells: Vec<DamageCell>,
    /// Empty if the canvas holds no frame.
    last_cells: Vec<DamageCell>,
    /// For each band, the commands that reach it.
    in_bands: Vec<Vec<u32>>,
    /// The parts of one band that are to be drawn, each with the command to start at.
    changed: Vec<(Rect, u32)>,
}

impl Damage {
    pub fn invalidate(&mut self) {
        self.last_cells.clear();
    }

    /// Calls `draw` with a command's index and a clip, for all that must be drawn. The calls for
    /// any one pixel are in order.
    pub fn redraw(
        &mut self,
        canvas: Rect,
        commands: &[Footprint],
        mut draw: impl FnMut(usize, Rect),
    ) {
        let [columns, rows] = overlapped(canvas).map(|cells| cells.end);
        self.bin(canvas, commands);
        for band in 0..rows.div_ceil(BAND) {
            self.changed.clear();
            (band * BAND..rows.min((band + 1) * BAND))
                .for_each(|row| self.find_changes(row, columns));
            for &index in &self.in_bands[band] {
                for &(part, first) in &self.changed {
                    let clip = commands[index as usize].bounds.intersect(part);
                    if index >= first && !clip.is_empty() {
                        draw(index as usize, clip);
                    }
                }
            }
        }
        swap(&mut self.cells, &mut self.last_cells);
    }

    /// Adds a row's changed cells to `changed`, joining those that start at the same command.
    fn find_changes(&mut self, row: usize, columns: usize) {
        let first = |column: usize| {
            let (cell, last) =
                (self.cells[row * columns + column], self.last_cells.get(row * columns + column));
            last.is_none_or(|last| last.hash != cell.hash).then_some(cell.first)
        };
        let mut column = 0;
        while column < columns {
            let from = first(column);
            let count = (column..columns).take_while(|&next| first(next) == from).count();
            let part =
                Rect::new(column as i32 * CELL, row as i32 * CELL, count as i32 * CELL, CELL);
            column += count;
            let Some(from) = from else { continue };
            let is_above = |it: Rect| (it.x, it.width, it.bottom()) == (part.x, part.width, part.y);
            match self.changed.iter_mut().find(|it| is_above(it.0) && it.1 == from) {
                Some((above, _)) => above.height += CELL,
                None => self.changed.push((part, from)),
            }
        }
    }

    /// Fills in `cells` and `in_bands`.
    fn bin(&mut self, canvas: Rect, commands: &[Footprint]) {
        let [stride, rows] = overlapped(canvas).map(|cells| cells.end);
        self.cells.clear();
        self.cells.resize(stride * rows, DamageCell::default());
        self.changed.reserve((BAND * stride).saturating_sub(self.changed.len()));
        self.in_bands
            .resize_with(rows.div_ceil(BAND), || Vec::with_capacity(USUAL_COMMANDS_IN_A_BAND));
        self.in_bands.iter_mut().for_each(Vec::clear);
        for (index, command) in (0..).zip(commands) {
            let Footprint { bounds, hash, interior } = *command;
            let ([columns, rows], [inner, inner_rows]) =
                (overlapped(bounds), covered(interior.area, canvas));
            let bands = &mut self.in_bands[rows.start / BAND..rows.end.div_ceil(BAND)];
            bands.iter_mut().for_each(|band| band.push(index));
            for row in rows {
                let cells = &mut self.cells[row * stride..];
                if !inner_rows.contains(&row) || inner.is_empty() {
                    add(&mut cells[columns.clone()], hash);
                    continue;
                }
                if interior.is_opaque {
                    cells[inner.clone()].fill(DamageCell { hash: 0, first: index });
                }
                add(&mut cells[columns.start..inner.start], hash);
                add(&mut cells[inner.clone()], interior.hash);
                add(&mut cells[inner.end..columns.end], hash);
            }
        }
    }
}

/// The rotation and the odd multiplier make the order of the commands count.
fn add(cells: &mut [DamageCell], hash: u64) {
    for cell in cells {
        cell.hash = (cell.hash.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
}

/// The columns and the rows of the cells that `area` overlaps.
fn overlapped(area: Rect) -> [Range<usize>; 2] {
    [area.columns(), area.rows()].map(|pixels| cell(pixels.start)..cell(pixels.end + CELL - 1))
}

/// The columns and the rows of the cells that `area` covers, as far as they are on the canvas.
fn covered(area: Rect, canvas: Rect) -> [Range<usize>; 2] {
    [(area.columns(), canvas.width), (area.rows(), canvas.height)].map(|(pixels, edge)| {
        let end = if pixels.end == edge { edge + CELL - 1 } else { pixels.end };
        cell(pixels.start + CELL - 1)..cell(end)
    })
}

fn cell(pixel: i32) -> usize {
    pixel as usize / CELL as usize
}
