//! The layout reader's result: the rectangles of a sheet that are played.

use image::RgbaImage;

use super::Doubt;
use super::grid::{self, Grid};
use crate::gfx::Rect;
use crate::skin::decode::noise_alpha;
use crate::skin::limits::MAX_FRAMES;
use crate::skin::name::Dimensions;

#[derive(Debug)]
pub struct SheetLayout {
    /// In playing order. At least one has visible pixels.
    pub frames: Vec<Rect>,
    /// The size of a frame, or the largest width and height if they differ.
    pub cell: Dimensions,
    pub doubt: Option<Doubt>,
}

impl SheetLayout {
    pub fn whole(sheet: &RgbaImage) -> Self {
        Self::of_frames(vec![grid::area(0..sheet.width(), 0..sheet.height())])
    }

    pub(super) fn of_frames(frames: Vec<Rect>) -> Self {
        let most = |side: fn(&Rect) -> i32| frames.iter().map(side).max().unwrap_or(0) as u32;
        let cell = Dimensions(most(|frame| frame.width), most(|frame| frame.height));
        Self { frames, cell, doubt: None }
    }

    /// The non-empty cells of a single column, or else of the grid's first non-empty row.
    pub(super) fn of_grid(sheet: &RgbaImage, grid: Grid) -> Self {
        let noise = noise_alpha(sheet.as_chunks().0);
        let shows = |&cell: &Rect| {
            grid::coordinates(cell).any(|(x, y)| sheet[(x as u32, y as u32)][3] > noise)
        };
        let mut cells = grid.cells().filter(shows).peekable();
        let Some(&first) = cells.peek() else { return Self::whole(sheet) };
        let is_strip = grid.columns.count == 1;
        // One frame over the limit is enough for the caller to refuse the file.
        let played = cells.take_while(|cell| is_strip || cell.y == first.y).take(MAX_FRAMES + 1);
        Self::of_frames(played.collect())
    }

    pub(super) fn doubted(self, doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), ..self }
    }
}
