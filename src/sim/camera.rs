use super::FIELD;
use crate::math::{Fixed, Vec2, px};

/// Each tick the camera covers one part in this many of the way to its goal.
const EASING: i64 = 4;
/// Pixels a tick, while it rises to a set height.
const RISING_SPEED: Fixed = px(4);
/// How far outside the view things are still kept and drawn.
const MARGIN: Fixed = px(40);

/// The view's place in the tower, where y is 0 at the top of the first view and falls as it rises.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    top: Fixed,
    goal: Fixed,
}

impl Camera {
    /// The view rises to keep the angel's centre at or below this row.
    pub const FOLLOW_ROW: Fixed = px(255);

    pub fn at(height: Fixed) -> Self {
        Self { top: -height, goal: -height }
    }

    pub fn follow(&mut self, angel: Vec2) {
        self.goal = self.goal.min(angel.y - Self::FOLLOW_ROW);
        self.ease();
    }

    /// Rises steadily, and comes to rest at exactly this height.
    pub fn rise_to(&mut self, height: Fixed) {
        self.goal = self.goal.approach(-height, RISING_SPEED);
        self.ease();
    }

    /// Moves on towards where it was already going.
    pub fn ease(&mut self) {
        // The extra eighth of a pixel makes it arrive.
        let speed = (self.top - self.goal) / EASING + Fixed::ratio(1, 8);
        self.top = self.top.approach(self.goal, speed);
    }

    pub fn top(self) -> Fixed {
        self.top
    }

    pub fn bottom(self) -> Fixed {
        self.top + FIELD.y
    }

    pub fn corner(self) -> Vec2 {
        Vec2::new(Fixed::ZERO, self.top)
    }

    pub fn height(self) -> Fixed {
        -self.top
    }

    /// Whether something small at this y has gone for good.
    pub fn has_passed(self, y: Fixed) -> bool {
        y > self.bottom() + MARGIN
    }

    /// Whether something small at this y is no longer far above the view.
    pub fn has_reached(self, y: Fixed) -> bool {
        y > self.top - MARGIN
    }

    /// Whether something small at this y is in the view or near it.
    pub fn shows(self, y: Fixed) -> bool {
        self.has_reached(y) && !self.has_passed(y)
    }
}
