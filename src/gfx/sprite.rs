//! Sprites: images stored in the form that their blit kernel reads.

use super::small::SmallRow;
use super::spans::Spans;
use super::texel::{BlendMode, TRANSPARENT_TEXEL};
use super::vector::MAX_LANES;
use super::{Image, Rect};
use std::sync::OnceLock;

/// An [`Image`] converted to the form that is quickest to draw. Converting takes far longer than a
/// blit, so make each sprite once and keep it.
#[derive(Clone, Debug)]
pub struct Sprite {
    width: u32,
    height: u32,
    /// The image without its transparent margin. Only this part is stored.
    pub(super) visible: Rect,
    pub(super) texels: Texels,
    /// The cache for `columns()`, which only warped blits need.
    columns: OnceLock<Vec<[u32; 2]>>,
}

/// A sprite's visible part, in whichever form is quickest to blit.
#[derive(Clone, Debug)]
pub enum Texels {
    /// No wider than a cache line.
    Small(Vec<SmallRow>),
    /// Wide, and opaque or at least 7/8 blended strips, so spans would skip little. Laid out by
    /// `rows`.
    Dense(Vec<u32>, BlendMode),
    Spans(Spans),
}

impl Texels {
    fn new(image: &Image, visible: Rect) -> Self {
        let rows = visible
            .rows()
            .map(|y| &image.row(y as u32)[visible.x as usize..visible.right() as usize]);
        let (width, height) = (visible.width as usize, visible.height as usize);
        if width <= MAX_LANES && height <= 2 * MAX_LANES {
            return Self::Small(rows.map(SmallRow::new).collect());
        }
        let is_opaque = rows.clone().flatten().all(|pixel| pixel.alpha() == u8::MAX);
        let spans = Spans::new(rows);
        let is_blended = spans.blended.texels.len() * MAX_LANES * 8 >= width * height * 7;
        let mode = if is_opaque { BlendMode::Copy } else { BlendMode::SourceOver };
        if width >= 4 * MAX_LANES && (is_opaque || is_blended) {
            return Self::Dense(Self::Spans(spans).rows(visible), mode);
        }
        Self::Spans(spans)
    }

    /// The texels as whole rows, with a transparent border for bilinear filtering to read: one
    /// texel at the left and top, and two at the right and bottom.
    fn rows(&self, visible: Rect) -> Vec<u32> {
        let stride = stride(visible);
        let mut rows = vec![TRANSPARENT_TEXEL; stride * (visible.height as usize + 3) + MAX_LANES];
        let inside = &mut rows[stride + 1..];
        match self {
            Self::Small(lines) => {
                for (y, row) in lines.iter().enumerate() {
                    inside[y * stride..][..MAX_LANES].copy_from_slice(&row.texels.0);
                }
            }
            Self::Dense(rows, _) => return rows.clone(),
            Self::Spans(spans) => spans.lay_out(inside, stride),
        }
        rows
    }
}

impl Sprite {
    /// Converts an image. The sprite has the same size and pixels.
    pub fn new(image: &Image) -> Self {
        let visible = image.visible_bounds().unwrap_or_default();
        let (width, height) = (image.width(), image.height());
        Self {
            width,
            height,
            visible,
            texels: Texels::new(image, visible),
            columns: OnceLock::new(),
        }
    }

    /// Where its visible part goes, if its top left corner is at (`x`, `y`).
    #[inline]
    pub(super) fn bounds_at(&self, x: i32, y: i32) -> Rect {
        // A coordinate that overflows is still far off the canvas after it wraps.
        Rect {
            x: x.wrapping_add(self.visible.x),
            y: y.wrapping_add(self.visible.y),
            ..self.visible
        }
    }

    /// Each texel of [`Texels::rows`] paired with the one below it, for bilinear filtering.
    pub(super) fn columns(&self) -> &[[u32; 2]] {
        self.columns.get_or_init(|| {
            let rows = self.texels.rows(self.visible);
            rows.iter()
                .zip(&rows[stride(self.visible)..])
                .map(|(&top, &bottom)| [top, bottom])
                .collect()
        })
    }

    /// The width in pixels, including any transparent margin.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels, including any transparent margin.
    pub fn height(&self) -> u32 {
        self.height
    }
}

/// The row length of [`Texels::rows`], including the border.
#[inline(always)]
pub fn stride(visible: Rect) -> usize {
    visible.width as usize + 3
}
