//! The blitter. An [`Image`] is cut and resized, becomes a [`Sprite`], and is drawn on a [`Canvas`].
//!
//! Drawing is clipped, accepts any coordinates, and gives the same pixels on every processor. Each
//! file that draws adds its methods to `Canvas`, above the kernel that does the work.

mod aligned;
mod backdrop;
mod blit;
mod canvas;
mod color;
mod dense;
mod fill;
mod font;
mod geometry;
mod image;
mod radial;
mod resample;
mod rle;
mod small;
mod spans;
mod sprite;
mod stencil;
mod surface;
#[cfg(test)]
mod tests;
mod texel;
mod tile;
mod typeface;
mod vector;
mod warp;

pub use canvas::Canvas;
pub use color::{Color, Pixel};
pub(crate) use font::Font;
pub use geometry::{Point, Rect};
pub use image::Image;
pub use radial::Disc;
pub(crate) use rle::RleImage;
pub use sprite::Sprite;
pub(crate) use typeface::Typeface;
pub use vector::InstructionSet;
pub(crate) use warp::Warp;
