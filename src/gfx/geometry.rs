use std::ops::Range;

/// A place in pixels, with y pointing down. The first pixel's centre is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

/// A block of whole pixels. It is empty unless both sides are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// The first column past the right edge.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row past the bottom edge.
    pub(crate) const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The pixels in both. Its sides are never negative.
    #[inline]
    pub(crate) fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x);
        let height = self.bottom().min(other.bottom()).saturating_sub(y);
        Self::new(x, y, width.max(0), height.max(0))
    }

    pub(super) fn columns(self) -> Range<i32> {
        self.x..self.right()
    }

    pub(super) fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }
}

/// The rows or columns among `within` that hold any of `part`.
#[inline(always)]
pub(super) fn touched(part: Range<f32>, within: Range<i32>) -> Range<i32> {
    (part.start as i32).max(within.start)..(part.end as i32).saturating_add(1).min(within.end)
}
