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
    /// The frames to play. At least one shows something.
    pub frames: Vec<Rect>,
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

    /// All of a vertical strip, or the first row that is drawn in a grid, without empty cells.
    pub(super) fn of_grid(sheet: &RgbaImage, grid: Grid) -> Self {
        let noise = noise_alpha(sheet.as_chunks().0);
        let shows = |&cell: &Rect| {
            grid::coordinates(cell).any(|(x, y)| sheet[(x as u32, y as u32)][3] > noise)
        };
        let mut cells = grid.cells().filter(shows).peekable();
        let Some(&first) = cells.peek() else { return Self::whole(sheet) };
        let is_strip = grid.columns.count == 1;
        // One past the limit is enough to have the file refused.
        let played = cells.take_while(|cell| is_strip || cell.y == first.y).take(MAX_FRAMES + 1);
        Self::of_frames(played.collect())
    }

    pub(super) fn doubted(self, doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), ..self }
    }
}
