//! The blitter.

mod color;
mod geometry;
mod image;
mod resample;

pub use color::{Color, Pixel};
pub use geometry::{Point, Rect};
pub use image::Image;
