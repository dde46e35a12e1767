//! Images laid out for the kernels that draw them.

use super::pieces::Pieces;
use super::small::Row;
use super::texel::CLEAR_TEXEL;
use super::vector::WIDEST;
use super::{Image, Rect};
use std::sync::OnceLock;

/// An image prepared for drawing.
#[derive(Clone, Debug)]
pub struct Sprite {
    width: u32,
    height: u32,
    /// The part that isn't clear, and all that is stored.
    pub(super) ink: Rect,
    pub(super) texels: Texels,
    /// For warps, and made when first needed.
    columns: OnceLock<Vec<[u32; 2]>>,
}

/// The ink, in whichever form is quickest to blit.
#[derive(Clone, Debug)]
pub enum Texels {
    Small(Vec<Row>),
    /// Wide and translucent nearly all over, so that pieces would skip nothing. As `rows` gives it.
    Veil(Vec<u32>),
    Pieces(Pieces),
}

impl Texels {
    fn new(image: &Image, ink: Rect) -> Self {
        let rows = ink.rows().map(|y| &image.row(y as u32)[ink.x as usize..ink.right() as usize]);
        let (width, height) = (ink.width as usize, ink.height as usize);
        if width <= WIDEST && height <= 2 * WIDEST {
            return Self::Small(rows.map(Row::new).collect());
        }
        let pieces = Pieces::new(rows);
        if width >= 4 * WIDEST && pieces.soft.texels.len() * WIDEST * 8 >= width * height * 7 {
            return Self::Veil(Self::Pieces(pieces).rows(ink));
        }
        Self::Pieces(pieces)
    }

    /// Whole rows, inside a clear border of one texel before and two after.
    fn rows(&self, ink: Rect) -> Vec<u32> {
        let stride = stride(ink);
        let mut rows = vec![CLEAR_TEXEL; stride * (ink.height as usize + 3) + WIDEST];
        let inside = &mut rows[stride + 1..];
        match self {
            Self::Small(lines) => {
                for (y, row) in lines.iter().enumerate() {
                    inside[y * stride..][..WIDEST].copy_from_slice(&row.texels.0);
                }
            }
            Self::Veil(rows) => return rows.clone(),
            Self::Pieces(pieces) => pieces.lay_out(inside, stride),
        }
        rows
    }
}

impl Sprite {
    pub fn new(image: &Image) -> Self {
        let ink = image.visible_bounds().unwrap_or_default();
        let (width, height) = (image.width(), image.height());
        Self { width, height, ink, texels: Texels::new(image, ink), columns: OnceLock::new() }
    }

    /// Each texel of the bordered rows with the one beneath it.
    pub(super) fn columns(&self) -> &[[u32; 2]] {
        self.columns.get_or_init(|| {
            let rows = self.texels.rows(self.ink);
            rows.iter()
                .zip(&rows[stride(self.ink)..])
                .map(|(&top, &bottom)| [top, bottom])
                .collect()
        })
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }
}

/// From one whole row of texels to the next, with their border.
#[inline(always)]
pub fn stride(ink: Rect) -> usize {
    ink.width as usize + 3
}
