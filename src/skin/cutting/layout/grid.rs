//! Equal cells in rows and columns.

use crate::gfx::Rect;
use crate::skin::names::Dimensions;
use image::RgbaImage;
use std::ops::Range;

/// The widest gap between cells that is tried, in pixels.
const MAX_GAP: u32 = 8;
/// The same, when the name gives the size of a cell.
const MAX_NAMED_GAP: u32 = 128;

/// Equal slices along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slices {
    pub count: u32,
    pub size: u32,
    pub spacing: Spacing,
}

/// Pixels that belong to no cell: a `gap` between cells, and a `margin` round the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spacing {
    gap: u32,
    margin: u32,
}

impl Spacing {
    pub const NONE: Self = Self { gap: 0, margin: 0 };

    /// This margin, with a gap of 0 or 1. Wider gaps needn't be tried, as a narrower margin with one
    /// of these gaps cuts the figures at the same pitch.
    pub fn with_margin(margin: u32) -> [Self; 2] {
        [0, 1].map(|gap| Self { gap, margin })
    }

    /// Gaps with no margin, up to `max`.
    pub fn gaps(max: u32) -> impl Iterator<Item = Self> {
        (1..=max).map(|gap| Self { gap, margin: 0 })
    }

    /// Every spacing with a margin up to `max_margin` that could put cells of `size` along `length`.
    pub fn fitting(length: u32, size: u32, max_margin: u32) -> impl Iterator<Item = Self> {
        (0..=max_margin.min(length / 2)).flat_map(move |margin| {
            let room = length - 2 * margin;
            // With a single cell there is no gap to vary.
            let gaps = (0..=MAX_NAMED_GAP)
                .filter(move |gap| room >= size && (room - size).is_multiple_of(size + gap));
            gaps.map(move |gap| Self { gap, margin })
        })
    }

    /// The spacings that sheet-packing tools commonly produce, narrowest first.
    pub fn usual() -> impl Iterator<Item = Self> {
        (1..=MAX_GAP).flat_map(|gap| [0, gap, gap / 2].map(|margin| Self { gap, margin }))
    }
}

impl Slices {
    pub fn whole(length: u32) -> Self {
        Self { count: 1, size: length, spacing: Spacing::NONE }
    }

    /// `None` unless slices of this size fill the length exactly.
    pub fn of_size(length: u32, size: u32, spacing: Spacing) -> Option<Self> {
        let room = (length + spacing.gap).checked_sub(2 * spacing.margin)?;
        let fills = (1..=length).contains(&size) && room > 0 && room % (size + spacing.gap) == 0;
        fills.then(|| Self { count: room / (size + spacing.gap), size, spacing })
    }

    /// As many slices of this size as fit the length. `None` if none does.
    pub fn within(length: u32, size: u32, spacing: Spacing) -> Option<Self> {
        let spare =
            length.checked_sub(size)?.checked_sub(2 * spacing.margin).filter(|_| size > 0)?;
        Some(Self { count: 1 + spare / (size + spacing.gap), size, spacing })
    }

    /// Where the last slice ends.
    pub fn end(self) -> u32 {
        self.spacing.margin + self.count * self.pitch() - self.spacing.gap
    }

    /// From the start of one slice to the start of the next.
    pub fn pitch(self) -> u32 {
        self.size + self.spacing.gap
    }

    /// Whether one slicing subdivides the other.
    pub fn nests_with(self, other: Self) -> bool {
        self.count.is_multiple_of(other.count) || other.count.is_multiple_of(self.count)
    }

    pub fn ranges(self) -> impl Iterator<Item = Range<u32>> {
        let starts = (0..self.count).map(move |index| self.spacing.margin + index * self.pitch());
        starts.map(move |start| start..start + self.size)
    }

    /// The rows or columns that lie in the gaps and margins.
    pub fn gutters(self) -> impl Iterator<Item = u32> {
        let Spacing { gap, margin } = self.spacing;
        let between = self.ranges().skip(1).flat_map(move |next| next.start - gap..next.start);
        (0..margin).chain(between).chain(self.end()..self.end() + margin)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: Slices,
    pub rows: Slices,
}

impl Grid {
    pub fn whole(sheet: &RgbaImage) -> Self {
        Self { columns: Slices::whole(sheet.width()), rows: Slices::whole(sheet.height()) }
    }

    /// `None` unless cells of this size fill the sheet exactly.
    pub fn of_cell(sheet: &RgbaImage, cell: Dimensions, spacing: Spacing) -> Option<Self> {
        Some(Self {
            columns: Slices::of_size(sheet.width(), cell.0, spacing)?,
            rows: Slices::of_size(sheet.height(), cell.1, spacing)?,
        })
    }

    /// `None` unless the sheet divides exactly.
    pub fn of_counts(sheet: &RgbaImage, columns: u32, rows: u32) -> Option<Self> {
        let cell =
            Dimensions(sheet.width().checked_div(columns)?, sheet.height().checked_div(rows)?);
        Self::of_cell(sheet, cell, Spacing::NONE)
            .filter(|grid| (grid.columns.count, grid.rows.count) == (columns, rows))
    }

    pub fn cell(self) -> Dimensions {
        Dimensions(self.columns.size, self.rows.size)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Rect> {
        self.rows.ranges().flat_map(move |y| self.columns.ranges().map(move |x| area(x, y.clone())))
    }
}

pub fn area(x: Range<u32>, y: Range<u32>) -> Rect {
    Rect::new(x.start as i32, y.start as i32, x.len() as i32, y.len() as i32)
}

/// Each pixel's x and y.
pub fn coordinates(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}
