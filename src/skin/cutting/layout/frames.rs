//! The layout reader's result: the rectangles of a sheet that are played.

use super::grid::{Grid, Slices};
use super::{Doubt, grid};
use crate::gfx::Rect;
use crate::skin::cutting::Pick;
use crate::skin::limits::MAX_FRAMES;
use crate::skin::loading::noise_alpha;
use crate::skin::names::Dimensions;
use image::RgbaImage;

#[derive(Debug)]
pub struct SheetLayout {
    /// In playing order. At least one has visible pixels.
    pub frames: Vec<Rect>,
    /// The size of a frame, or the largest width and height if they differ.
    pub cell: Dimensions,
    pub doubt: Option<Doubt>,
    /// The grid that the frames are a row of, if there is one.
    pub(super) grid: Option<Grid>,
}

impl SheetLayout {
    pub fn whole(sheet: &RgbaImage) -> Self {
        Self::of_frames(vec![grid::area(0..sheet.width(), 0..sheet.height())])
    }

    pub fn of_frames(frames: Vec<Rect>) -> Self {
        let most = |side: fn(&Rect) -> i32| frames.iter().map(side).max().unwrap_or(0) as u32;
        let cell = Dimensions(most(|frame| frame.width), most(|frame| frame.height));
        Self { frames, cell, doubt: None, grid: None }
    }

    /// The non-empty cells of a single column, or else of the grid's first non-empty row.
    pub(super) fn of_grid(sheet: &RgbaImage, grid: Grid) -> Self {
        let mut cells = drawn_cells(sheet, grid).peekable();
        let Some(&first) = cells.peek() else { return Self::whole(sheet) };
        let is_strip = grid.columns.count == 1;
        // Stop one frame past the limit, which is enough for the loader to report it.
        let played = cells.take_while(|cell| is_strip || cell.y == first.y).take(MAX_FRAMES + 1);
        Self { grid: Some(grid), ..Self::of_frames(played.collect()) }
    }

    /// The non-empty cells of another row of the grid, from 1. `None` if there are none.
    pub(super) fn row(&self, sheet: &RgbaImage, row: u32) -> Option<Self> {
        let grid = self.grid?;
        let top = grid.rows.ranges().nth(row as usize - 1)?.start as i32;
        let cells = drawn_cells(sheet, grid).skip_while(|cell| cell.y < top);
        let frames: Vec<_> = cells.take_while(|cell| cell.y == top).take(MAX_FRAMES + 1).collect();
        (!frames.is_empty()).then_some(Self { frames, ..*self })
    }

    /// The cells that are played and how many the grid has, if it has others.
    pub fn some_cells(&self) -> Option<(Pick, u32)> {
        let Grid { columns, rows } = self.grid?;
        let index = |slices: Slices, start: i32| {
            slices.ranges().take_while(|it| it.start < start as u32).count() as u32
        };
        let number = |cell: &Rect| index(rows, cell.y) * columns.count + index(columns, cell.x) + 1;
        let total = columns.count * rows.count;
        (self.frames.len() < total as usize)
            .then(|| (Pick::each(self.frames.iter().map(number)), total))
    }

    /// Whether the frames are one row of several.
    pub fn has_other_rows(&self) -> bool {
        self.grid.is_some_and(|grid| grid.columns.count > 1 && grid.rows.count > 1)
    }

    pub(super) fn doubted(self, doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), ..self }
    }
}

fn drawn_cells(sheet: &RgbaImage, grid: Grid) -> impl Iterator<Item = Rect> {
    let noise = noise_alpha(sheet.as_chunks().0);
    grid.cells().filter(move |&cell| {
        grid::coordinates(cell).any(|(x, y)| sheet[(x as u32, y as u32)][3] > noise)
    })
}
