//! Fixed-point numbers, vectors, angles and random numbers, which give the same results on every
//! processor.

mod angle;
mod fixed;
mod geometry;
mod random;

pub use angle::Angle;
pub use fixed::{Fixed, px};
pub(crate) use geometry::Bounds;
pub use geometry::Vec2;
pub use random::Random;
