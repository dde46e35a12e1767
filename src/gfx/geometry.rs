use std::ops::Range;

/// The most pixels on a side of an image or a canvas. A larger size is clamped to this.
// The kernels need a pixel's index to fit in 32 bits, and a warp's coordinates in 23.
pub const MAX_SIDE: u32 = 16_384;

/// A position in pixels, with y pointing down. The top left pixel's centre is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point at (`x`, `y`).
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Its coordinates as integers, since floats can't be hashed.
    pub(super) fn bits(self) -> [u32; 2] {
        [self.x, self.y].map(f32::to_bits)
    }
}

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// A rectangle from its top left corner and its size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Whether its width or height is zero or negative.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// The first column past the right edge.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row past the bottom edge.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The pixels that are in both rectangles. The result's sides are never negative.
    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let end = |start: i32, length: i32| i64::from(start) + i64::from(length);
        let right = end(self.x, self.width).min(end(other.x, other.width));
        let bottom = end(self.y, self.height).min(end(other.y, other.height));
        let length = |start: i32, end: i64| (end - i64::from(start)).max(0) as i32;
        Self::new(x, y, length(x, right), length(y, bottom))
    }

    /// The pixels of any canvas that these intervals of x and y overlap.
    pub(super) fn touching(across: Range<f32>, down: Range<f32>) -> Self {
        let [columns, rows] = [across, down].map(|part| touched(part, 0..MAX_SIDE as i32));
        Self::new(columns.start, rows.start, columns.len() as i32, rows.len() as i32)
    }

    pub(super) fn columns(self) -> Range<i32> {
        self.x..self.right()
    }

    pub(super) fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }
}

/// The rows or columns that the interval `part` overlaps, limited to `within`.
#[inline(always)]
pub(super) fn touched(part: Range<f32>, within: Range<i32>) -> Range<i32> {
    (part.start as i32).max(within.start)..(part.end as i32).saturating_add(1).min(within.end)
}
