use crate::gfx::Point;
use std::time::Duration;

/// The mouse takes over once it has gone this far in one movement, in the field's pixels.
const TAKEOVER_DISTANCE: f32 = 12.0;
/// A rest this long ends a movement, so that a shaking desk never adds up to one.
const REST: Duration = Duration::from_millis(200);

/// Where the mouse pointer is, and whether it steers.
#[derive(Default)]
pub struct MouseSteering {
    pub at: Option<Point>,
    pub steers: bool,
    /// Whether a key or a pad has been used since the mouse was.
    pub is_idle: bool,
    /// Where the current movement began, and when it last went on.
    movement: Option<(Point, Duration)>,
}

impl MouseSteering {
    /// Follows a movement that may be meant to steer.
    pub fn move_to(&mut self, at: Point, now: Duration) {
        let current = self.movement.filter(|&(_, last)| now.saturating_sub(last) < REST);
        let start = current.map(|(start, _)| start).or(self.at).unwrap_or(at);
        self.steers |= (at.x - start.x).abs().max((at.y - start.y).abs()) >= TAKEOVER_DISTANCE;
        (self.at, self.movement) = (Some(at), Some((start, now)));
    }

    /// Follows a change of place that isn't meant to steer.
    pub fn place(&mut self, at: Point) {
        (self.at, self.movement) = (Some(at), None);
    }

    pub fn stop_steering(&mut self) {
        (self.steers, self.movement) = (false, None);
    }
}
