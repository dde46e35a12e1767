//! Numbers that come out the same on every processor.

mod angle;
mod fixed;
mod geometry;
mod random;

pub use angle::Angle;
pub use fixed::{Fixed, px};
pub(crate) use geometry::Bounds;
pub use geometry::Vec2;
pub use random::Random;
