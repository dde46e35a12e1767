//! Glyph shapes, independent of size. Lengths are in line heights unless they say otherwise.

use super::accents::{LETTERS, LINE};
use super::{Filter, Image, Pixel, Rect, RleImage, Rows};
use std::sync::{Arc, OnceLock};

/// Printable ASCII, from the space to the tilde.
const PLAIN: usize = 95;
/// The letter spacing.
pub const GAP: f32 = 1.0 / 14.0;
/// The advance of a space, or of any empty cell.
const SPACE: f32 = 1.0 / 4.0;
/// A wider glyph is squeezed to this, which bounds the memory that an odd font sheet can take.
const MAX_WIDTH: f32 = 4.0;
/// The thickness of an outline.
pub const OUTLINE: f32 = 1.0 / 14.0;
/// In pixels. Each glyph is scaled to between this height and twice it: large enough for a smooth
/// outline, and small enough to compute one quickly.
const MIN_BITMAP_HEIGHT: u32 = 128;

/// A proportional bitmap typeface, at no particular size. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Typeface(Arc<Glyphs>);

#[derive(Debug)]
struct Glyphs {
    plain: [Glyph; PLAIN],
    /// One for each of [`LETTERS`], made on first use.
    accented: Vec<OnceLock<Box<Glyph>>>,
}

impl Typeface {
    /// A typeface from one image for each character from the space to the tilde, such as the
    /// [`frames`](Image::frames) of a font sheet. Missing characters are blank.
    ///
    /// Each cell is one line high, and is trimmed at the sides. Text is tinted, so draw it in
    /// white.
    pub fn new(cells: impl IntoIterator<Item = Image>) -> Self {
        let mut cells = cells.into_iter();
        let plain = std::array::from_fn(|_| Glyph::new(cells.next()));
        Self(Arc::new(Glyphs {
            plain,
            accented: LETTERS.iter().map(|_| OnceLock::new()).collect(),
        }))
    }

    pub(super) fn glyph_count() -> usize {
        PLAIN + LETTERS.len()
    }

    /// The indices of the glyphs that write `text`. What has no glyph is transliterated, or else is `?`.
    pub(super) fn indices(text: &str) -> impl Iterator<Item = usize> {
        let (mut characters, mut spelling) = (text.chars().peekable(), "".chars());
        std::iter::from_fn(move || {
            loop {
                if let Some(character) = spelling.next() {
                    return Some(Self::plain_index(character));
                }
                let character = characters.next()?;
                let next = characters.peek().copied().filter(|next| !next.is_ascii());
                if character.is_ascii() && next.is_none() {
                    return Some(Self::plain_index(character));
                }
                // A combining accent that follows is then transliterated as nothing.
                let accented = LETTERS.iter().position(|&(letter, plain, accent)| {
                    letter == character || (plain, Some(accent.combining)) == (character, next)
                });
                match accented {
                    Some(index) => return Some(PLAIN + index),
                    None if character.is_ascii() => return Some(Self::plain_index(character)),
                    None => spelling = deunicode::deunicode_char(character).unwrap_or("?").chars(),
                }
            }
        })
    }

    fn plain_index(character: char) -> usize {
        (if (' '..='~').contains(&character) { character } else { '?' }) as usize - ' ' as usize
    }

    pub(super) fn glyph(&self, index: usize) -> &Glyph {
        let Some(index) = index.checked_sub(PLAIN) else { return &self.0.plain[index] };
        self.0.accented[index].get_or_init(|| {
            let (_, letter, accent) = LETTERS[index];
            let cell = |letter| self.0.plain[Self::plain_index(letter)].cell(LINE);
            let x_top = cell('x').visible_bounds().filter(|_| "ij".contains(letter));
            Box::new(Glyph::new(accent.added_to(&cell(letter), x_top.map_or(0, |ink| ink.y))))
        })
    }
}

#[derive(Debug)]
pub struct Glyph {
    /// From this glyph's left edge to the next one's.
    pub advance: f32,
    width: f32,
    /// The glyph's cell, without its transparent columns at either side.
    trimmed: RleImage,
    fill: OnceLock<GlyphBitmap>,
    outline: OnceLock<GlyphBitmap>,
}

/// A high-resolution bitmap of a glyph, from which every font size is resampled.
#[derive(Debug)]
pub struct GlyphBitmap {
    pub image: RleImage,
    /// In the image's pixels.
    pub line_height: u32,
    /// The transparent padding on each side, in pixels. It leaves room for the outline.
    pub margin: u32,
}

impl Glyph {
    fn new(cell: Option<Image>) -> Self {
        let trimmed = cell.and_then(|cell| {
            Some(cell.cropped(Rect {
                y: 0,
                height: cell.height() as i32,
                ..cell.visible_bounds()?
            }))
        });
        let aspect =
            |trimmed: &Image| (trimmed.width() as f32 / trimmed.height() as f32).min(MAX_WIDTH);
        let width = trimmed.as_ref().map_or(0.0, aspect);
        let advance = if trimmed.is_some() { width + GAP } else { SPACE };
        let trimmed = trimmed.unwrap_or(Image::transparent(0, 1)).compressed();
        Self { advance, width, trimmed, fill: OnceLock::new(), outline: OnceLock::new() }
    }

    fn cell(&self, line_height: u32) -> Image {
        let width = (self.width * line_height as f32).round() as u32;
        Filter::Area.resize(&self.trimmed, width, line_height)
    }

    pub fn fill(&self) -> &GlyphBitmap {
        self.fill.get_or_init(|| {
            let (_, height) = self.trimmed.size();
            let line_height =
                (height * MIN_BITMAP_HEIGHT.div_ceil(height)).min(2 * MIN_BITMAP_HEIGHT);
            let trimmed = self.cell(line_height);
            let margin = (line_height as f32 * OUTLINE) as i32 + 4;
            let Rect { width, height, .. } = trimmed.bounds();
            let padded = Rect::new(-margin, -margin, width + 2 * margin, height + 2 * margin);
            GlyphBitmap {
                image: trimmed.cropped(padded).compressed(),
                line_height,
                margin: margin as u32,
            }
        })
    }

    /// The glyph dilated by [`OUTLINE`], in white.
    pub fn outline(&self) -> &GlyphBitmap {
        self.outline.get_or_init(|| {
            let fill = self.fill();
            GlyphBitmap {
                image: dilated(&fill.image.decompressed(), fill.line_height as f32 * OUTLINE)
                    .compressed(),
                ..*fill
            }
        })
    }
}

/// Grows the shape by `radius`, by stamping a disc on each pixel of its edge. The image needs a
/// transparent margin wider than `radius`.
fn dilated(image: &Image, radius: f32) -> Image {
    let reach = radius as u32 + 1;
    let side = 2 * reach + 1;
    let square = |offset: u32| offset.abs_diff(reach).pow(2);
    let distance = |index| ((square(index % side) + square(index / side)) as f32).sqrt();
    let disc: Vec<i16> =
        (0..side * side).map(|index| (255.0 * (radius - distance(index))).round() as i16).collect();
    let width = image.width() as usize;
    let mut coverage = vec![0_i16; width * image.height() as usize];
    for (x, y) in (0..image.height()).flat_map(|y| (0..image.width()).map(move |x| (x, y))) {
        let alpha = image.alpha(x, y);
        if alpha == 0 {
            continue;
        }
        let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        if neighbours.iter().all(|&(x, y)| image.alpha(x, y) >= alpha) {
            coverage[y as usize * width + x as usize] = 255;
            continue;
        }
        let corner = (y - reach) as usize * width + (x - reach) as usize;
        for (row, stamp) in coverage[corner..].chunks_mut(width).zip(disc.chunks(side as usize)) {
            for (coverage, stamp) in row.iter_mut().zip(stamp) {
                // The higher an edge pixel's alpha, the further out the true edge lies.
                *coverage = (stamp + i16::from(alpha)).max(*coverage);
            }
        }
    }
    let mut dilated = Image::transparent(image.width(), image.height());
    for (y, row) in (0..).zip(coverage.chunks(width)) {
        for (pixel, &coverage) in dilated.row_mut(y).iter_mut().zip(row) {
            *pixel = Pixel(u32::from_ne_bytes([coverage.min(255) as u8; 4]));
        }
    }
    dilated
}
