//! Images laid out for the kernels that draw them.
//!
//! A sprite's pixels are *texels*: premultiplied, with the alpha inverted. The top byte is then the
//! share of the canvas that shows through, which saves a step in every blend.

use super::surface::Aligned;
use super::vector::WIDEST;
use super::{Image, Pixel, Rect};
use std::ops::Range;
use std::sync::OnceLock;

pub const CLEAR_TEXEL: u32 = 0xff00_0000;

/// An image prepared for drawing.
#[derive(Clone, Debug)]
pub struct Sprite {
    width: u32,
    height: u32,
    /// The part that isn't clear, and all that is stored.
    pub(super) ink: Rect,
    /// For warps and veils, and made when first needed.
    rows: OnceLock<Vec<u32>>,
    /// For blits: the strips with no translucent texel, which need no blending.
    pub(super) solid: Strips,
    /// For blits: the rest.
    pub(super) soft: Strips,
}

impl Sprite {
    pub fn new(image: &Image) -> Self {
        let ink = image.visible_bounds().unwrap_or_default();
        let (mut solid, mut soft) = (Vec::new(), Vec::new());
        for y in 0..ink.height {
            let pixels = ink_row(image, ink, y);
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
        let [solid, soft] = [solid, soft].map(|strips| Strips::new(strips, image, ink));
        Self {
            width: image.width(),
            height: image.height(),
            ink,
            rows: OnceLock::new(),
            solid,
            soft,
        }
    }

    /// Whether it is wide and translucent nearly all over, so that strips would skip nothing.
    #[inline]
    pub(super) fn is_veil(&self) -> bool {
        let Rect { width, height, .. } = self.ink;
        width as usize >= 4 * WIDEST
            && self.soft.strips.len() * WIDEST * 8 >= width as usize * height as usize * 7
            && self.solid.is_empty()
    }

    /// The ink's rows, inside a clear border of one texel before and two after.
    pub(super) fn texels(&self) -> &[u32] {
        self.rows.get_or_init(|| {
            let (stride, height) = (stride(self.ink), self.ink.height as usize);
            let mut rows = vec![CLEAR_TEXEL; stride * (height + 3) + WIDEST];
            let strips = self.solid.in_rows(0..height).chain(self.soft.in_rows(0..height));
            for (&Strip { x, y, .. }, texels) in strips {
                let length = WIDEST.min((self.ink.width - x) as usize);
                rows[(y + 1) as usize * stride + x as usize + 1..][..length]
                    .copy_from_slice(&texels[..length]);
            }
            rows
        })
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }
}

fn ink_row(image: &Image, ink: Rect, y: i32) -> &[Pixel] {
    &image.row((ink.y + y) as u32)[ink.x as usize..ink.right() as usize]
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
    fn new(strips: Vec<Strip>, image: &Image, ink: Rect) -> Self {
        let mut texels = Aligned::default();
        texels.grow(strips.len() * WIDEST);
        for (to, &Strip { x, y, .. }) in texels.chunks_exact_mut(WIDEST).zip(&strips) {
            to.fill(CLEAR_TEXEL);
            for (texel, pixel) in to.iter_mut().zip(&ink_row(image, ink, y)[x as usize..]) {
                *texel = pixel.0 ^ CLEAR_TEXEL;
            }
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
