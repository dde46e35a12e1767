//! Images laid out for the kernels that draw them.
//!
//! A sprite's pixels are *texels*: premultiplied, with the alpha inverted. The top byte is then the
//! share of the canvas that shows through, which saves a step in every blend.

use super::surface::Aligned;
use super::vector::WIDEST;
use super::{Image, Rect};
use std::ops::Range;

pub const CLEAR_TEXEL: u32 = 0xff00_0000;

/// An image prepared for drawing.
#[derive(Clone, Debug)]
pub struct Sprite {
    width: u32,
    height: u32,
    /// The part that isn't clear, and all that is stored.
    pub(super) ink: Rect,
    /// For warps: the ink's rows, inside a clear border of one texel before and two after.
    pub(super) texels: Vec<u32>,
    /// For blits: the strips with no translucent texel, which need no blending.
    pub(super) solid: Strips,
    /// For blits: the rest.
    pub(super) soft: Strips,
}

impl Sprite {
    pub fn new(image: &Image) -> Self {
        let ink = image.visible_bounds().unwrap_or_default();
        let stride = stride(ink);
        let mut texels = vec![CLEAR_TEXEL; stride * (ink.height as usize + 3) + WIDEST];
        let (mut solid, mut soft) = (Vec::new(), Vec::new());
        for y in 0..ink.height {
            let row = &mut texels[(y + 1) as usize * stride + 1..];
            let pixels = &image.row((ink.y + y) as u32)[ink.x as usize..ink.right() as usize];
            row.iter_mut().zip(pixels).for_each(|(texel, pixel)| *texel = pixel.0 ^ CLEAR_TEXEL);
            let mut x = 0;
            while let Some(gap) = pixels.iter().skip(x).position(|pixel| pixel.alpha() > 0) {
                x += gap;
                let (mut lanes, mut translucent) = (0, false);
                for (lane, pixel) in pixels[x..].iter().take(WIDEST).enumerate() {
                    lanes |= u32::from(pixel.alpha() > 0) << lane;
                    translucent |= (1..255).contains(&pixel.alpha());
                }
                if translucent { &mut soft } else { &mut solid }.push(Strip {
                    x: x as i32,
                    y,
                    lanes,
                });
                x += WIDEST;
            }
        }
        let [solid, soft] = [solid, soft].map(|strips| Strips::new(strips, &texels, ink));
        Self { width: image.width(), height: image.height(), ink, texels, solid, soft }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }
}

/// From one row of a sprite's `texels` to the next.
#[inline(always)]
pub fn stride(ink: Rect) -> usize {
    ink.width as usize + 3
}

/// A cache line's worth of one row, starting at a visible texel. No two overlap.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    /// From the ink's corner.
    pub x: i32,
    pub y: i32,
    /// A bit for each texel that isn't clear.
    pub lanes: u32,
}

/// Strips from top to bottom. One flat list makes a blit one loop, with no branch to mispredict.
#[derive(Clone, Debug)]
pub struct Strips {
    strips: Vec<Strip>,
    texels: Aligned,
    /// For each row and the one after the last, the number of strips above it.
    above: Vec<usize>,
}

impl Strips {
    fn new(strips: Vec<Strip>, all_texels: &[u32], ink: Rect) -> Self {
        let mut texels = Aligned::default();
        texels.grow(strips.len() * WIDEST);
        for (to, &Strip { x, y, .. }) in texels.chunks_exact_mut(WIDEST).zip(&strips) {
            to.copy_from_slice(
                &all_texels[(y + 1) as usize * stride(ink) + x as usize + 1..][..WIDEST],
            );
            to[WIDEST.min((ink.width - x) as usize)..].fill(CLEAR_TEXEL);
        }
        let above = (0..=ink.height).map(|y| strips.partition_point(|strip| strip.y < y)).collect();
        Self { strips, texels, above }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.strips.is_empty()
    }

    #[inline(always)]
    pub fn in_rows(&self, rows: Range<usize>) -> impl Iterator<Item = (&Strip, &[u32; WIDEST])> {
        let range = self.above[rows.start]..self.above[rows.end];
        self.strips[range.clone()].iter().zip(&self.texels.as_chunks().0[range])
    }
}
