use super::tuning::*;
use crate::math::{Fixed, Vec2};
use crate::sim::FIELD;

pub fn sky_height() -> Fixed {
    CHUNK_HEIGHT * i64::from(CHUNKS_A_SKY)
}

/// The view's place in the tower, where y is 0 at the top of the first view and falls as it rises.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    top: Fixed,
    goal: Fixed,
}

impl Camera {
    pub fn at(height: Fixed) -> Self {
        Self { top: -height, goal: -height }
    }

    pub fn follow(&mut self, angel: Vec2) {
        self.goal = self.goal.min(angel.y - CAMERA_LINE);
        self.ease();
    }

    /// Rises steadily, and comes to rest at exactly this height.
    pub fn rise_to(&mut self, height: Fixed) {
        self.goal = self.goal.approach(-height, CARRYING_SPEED);
        self.ease();
    }

    /// Moves on towards where it was already going.
    pub fn ease(&mut self) {
        // The extra eighth of a pixel makes it arrive.
        let step = (self.top - self.goal) / CAMERA_EASING + Fixed::ratio(1, 8);
        self.top = self.top.approach(self.goal, step);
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

    pub fn skies(self) -> Fixed {
        self.height() / sky_height()
    }

    /// The sky that it is in, from 0.
    pub fn sky(self) -> u32 {
        self.skies().floor() as u32
    }

    /// Whether something small at this y has gone for good.
    pub fn has_passed(self, y: Fixed) -> bool {
        y > self.bottom() + VIEW_MARGIN
    }

    /// Whether something small at this y is no longer far above the view.
    pub fn has_reached(self, y: Fixed) -> bool {
        y > self.top - VIEW_MARGIN
    }

    /// Whether something small at this y is in the view or near it.
    pub fn shows(self, y: Fixed) -> bool {
        self.has_reached(y) && !self.has_passed(y)
    }
}
