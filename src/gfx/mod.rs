//! The blitter: a software renderer for sprites, shapes and text. It knows nothing of the game.
//!
//! An [`Image`] is loaded, cut and resized. It then becomes a [`Sprite`], which is drawn on a
//! [`Canvas`]. The canvas's pixels can go straight to a window library such as minifb.
//!
//! ```
//! use stairs_to_heaven::gfx::{Canvas, Color, Image, Point, Sprite, Warp};
//! use stairs_to_heaven::skin::Skin;
//!
//! let frames = Image::load("sprites/pixel/angel.png")?.frames(16, 16);
//! let angel = frames[0].resized(64, 64);
//! let (right, left) = (Sprite::new(&angel), Sprite::new(&angel.mirrored()));
//!
//! let mut canvas = Canvas::new(320, 200);
//! canvas.gradient(canvas.bounds(), Color::hex(0x4080ff), Color::WHITE);
//! canvas.blit(&right, 10, 90);
//! canvas.blit_tinted(&left, 245, 90, Color::WHITE.faded(0.5));
//! let tilted = Warp::centred(&right, Point::new(160.0, 130.0)).rotated(30.0);
//! canvas.blit_warped(&right, tilted, Color::WHITE);
//! canvas.text(&Skin::built_in().font(24.0), "Hello", Point::new(10.0, 10.0), Color::WHITE);
//! assert_eq!(canvas.pixels().len(), 320 * 200);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Drawing blends source-over, stays within the [clip](Canvas::set_clip), and gives the same pixels
//! on every processor. No argument makes it panic: any coordinates are accepted, NaN included, and
//! sizes are clamped to [`MAX_SIDE`].

// Each file that draws adds its methods to `Canvas`, above the kernel that does the work.
// `vector/mod.rs` explains the kernels, and how sprites are stored for them.
mod accents;
mod aligned;
mod backdrop;
mod blit;
mod canvas;
mod color;
mod damage;
mod dense;
mod display_list;
mod fill;
mod font;
mod geometry;
mod image;
mod nine_slice;
pub(crate) mod png;
mod radial;
mod resample;
mod rle;
mod small;
mod spans;
mod sprite;
mod stencil;
mod stretch;
mod surface;
#[cfg(test)]
mod tests;
mod texel;
mod tile;
mod typeface;
mod vector;
mod warp;

pub(crate) use aligned::PixelMemory;
pub use canvas::Canvas;
pub use color::{Color, Pixel};
pub(crate) use display_list::DisplayList;
pub use font::Font;
pub use geometry::{MAX_SIDE, Point, Rect};
pub use image::Image;
pub use radial::Disc;
pub(crate) use resample::{Filter, Rows};
pub(crate) use rle::RleImage;
pub use sprite::Sprite;
pub use typeface::Typeface;
pub use vector::InstructionSet;
pub use warp::Warp;
