use super::surface::Aligned;
use super::vector::WIDEST;
use super::{Image, Pixel, Rect};
use std::ops::Range;

/// An image prepared for drawing.
#[derive(Clone, Debug)]
pub struct Sprite {
    width: u32,
    height: u32,
    /// The part that isn't clear, and all that is stored.
    pub(super) ink: Rect,
    /// The ink's rows, with clear pixels all round for vectors and filters to run into.
    pub(super) pixels: Aligned,
    pub(super) stride: usize,
    pub(super) spans: Vec<Range<i32>>,
}

impl Sprite {
    pub fn new(image: &Image) -> Self {
        let ink = image.visible_bounds().unwrap_or_default();
        let stride = ink.width as usize + WIDEST;
        let mut pixels = Aligned::default();
        pixels.grow(stride * (ink.height as usize + 3) + 2 * WIDEST);
        let mut spans = Vec::new();
        for (index, y) in ink.rows().enumerate() {
            let row = &image.row(y as u32)[ink.x as usize..ink.right() as usize];
            for (to, from) in pixels[(index + 1) * stride + WIDEST..].iter_mut().zip(row) {
                *to = from.0;
            }
            let start = row.iter().position(|&pixel| pixel != Pixel::CLEAR).unwrap_or(0);
            let end = row.iter().rposition(|&pixel| pixel != Pixel::CLEAR).map_or(0, |x| x + 1);
            spans.push(start as i32..end as i32);
        }
        Self { width: image.width(), height: image.height(), ink, pixels, stride, spans }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }
}
