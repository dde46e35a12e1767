use super::{Angle, Fixed, px};
use std::ops::AddAssign;

/// A position, offset or velocity, with y pointing down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vec2 {
    /// Rightwards.
    pub x: Fixed,
    /// Downwards.
    pub y: Fixed,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::px(0, 0);

    /// A vector from its components.
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// A vector of whole pixels.
    pub const fn px(x: i64, y: i64) -> Self {
        Self::new(px(x), px(y))
    }

    /// The Euclidean length.
    pub fn length(self) -> Fixed {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The position wrapped into a playfield of size `field`.
    pub(crate) fn wrap(self, field: Self) -> Self {
        Self::new(self.x.wrap(field.x), self.y.wrap(field.y))
    }

    /// The shortest equivalent of this offset in a playfield of size `field` that wraps on both
    /// axes.
    ///
    /// # Panics
    ///
    /// If either side of `field` is zero.
    pub fn shortest(self, field: Self) -> Self {
        Self::new(self.x.shortest(field.x), self.y.shortest(field.y))
    }

    /// Turned clockwise on the screen.
    pub(crate) fn rotated(self, angle: Angle) -> Self {
        let (sin, cos) = (angle.sin(), angle.cos());
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }
}

impl Angle {
    /// The unit vector that points along this heading.
    pub fn heading(self) -> Vec2 {
        Vec2::new(self.sin(), -self.cos())
    }
}

operators! {
    Vec2:
    Add::add(self, other: Vec2) => Self::new(self.x + other.x, self.y + other.y);
    Sub::sub(self, other: Vec2) => self + -other;
    Neg::neg(self) => Self::new(-self.x, -self.y);
    Mul::mul(self, factor: Fixed) => Self::new(self.x * factor, self.y * factor);
    Div::div(self, parts: i64) => Self::new(self.x / parts, self.y / parts);
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// An axis-aligned bounding box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub(crate) fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2, max: centre + size / 2 }
    }

    /// Boxes that only touch don't overlap.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.y < other.max.y
            && other.min.y < self.max.y
            && self.min.x < other.max.x
            && other.min.x < self.max.x
    }
}
