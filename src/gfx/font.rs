//! Draws and measures text at one size.

use super::resample::{Filter, Resample, SampleAxis};
use super::typeface::{GAP, Glyph, GlyphBitmap, OUTLINE};
use super::{Canvas, Color, Point, Rect, Sprite, Typeface};
use std::sync::OnceLock;

/// In pixels.
const MAX_LINE_HEIGHT: f32 = 2048.0;

/// A [`Typeface`] at one size. Each glyph is resampled and cached when it is first drawn, so keep
/// the font from frame to frame.
///
/// ```
/// # use stairs_to_heaven::gfx::{Canvas, Color, Point};
/// # use stairs_to_heaven::skin::Skin;
/// let (font, mut canvas) = (Skin::built_in().font(32.0), Canvas::new(200, 40));
/// let left = (200.0 - font.width("Centred")) / 2.0;
/// canvas.text(&font, "Centred", Point::new(left, 4.0), Color::WHITE);
/// ```
#[derive(Clone, Debug)]
pub struct Font {
    face: Typeface,
    height: f32,
    /// How many subpixel positions each glyph is cached at. Small text needs more to look evenly
    /// spaced.
    phases: u32,
    /// A sprite for each glyph, layer and phase.
    sprites: Vec<OnceLock<Box<Sprite>>>,
}

#[derive(Clone, Copy)]
enum GlyphLayer {
    Outline,
    Fill,
}

impl Font {
    /// A font whose lines are `line_height` pixels high, clamped between 1 and 2048.
    pub fn new(face: &Typeface, line_height: f32) -> Self {
        let height = if line_height >= 1.0 { line_height.min(MAX_LINE_HEIGHT) } else { 1.0 };
        let phases = ((96.0 / height) as u32).clamp(1, 4);
        Self {
            face: face.clone(),
            height,
            phases,
            sprites: vec![OnceLock::new(); Typeface::glyph_count() * 2 * phases as usize],
        }
    }

    /// The line height in pixels.
    pub fn height(&self) -> f32 {
        self.height
    }

    /// The width of `text` in pixels, without any outline.
    pub fn width(&self, text: &str) -> f32 {
        let advances = Typeface::indices(text).map(|index| self.face.glyph(index).advance);
        (advances.sum::<f32>() - GAP).max(0.0) * self.height
    }

    /// The padding on each side of a glyph's sprite, in pixels. It leaves room for the outline.
    fn margin(&self) -> i32 {
        (self.height * OUTLINE) as i32 + 2
    }

    /// A rectangle that holds every pixel of the text and its outline.
    pub(super) fn bounds(&self, text: &str, top_left: Point) -> Rect {
        // The last glyph's sprite includes the gap after it.
        let margin = (self.margin() + 3) as f32 + GAP * self.height;
        let (x, y) = (top_left.x - margin, top_left.y - margin);
        let (width, height) = (self.width(text) + 2.0 * margin, self.height + 2.0 * margin);
        Rect::new(x as i32, y as i32, width as i32, height as i32)
    }

    fn sprite(&self, index: usize, layer: GlyphLayer, phase: usize) -> &Sprite {
        let place = (index * 2 + layer as usize) * self.phases as usize + phase;
        self.sprites[place].get_or_init(|| {
            let glyph = self.face.glyph(index);
            let bitmap = match layer {
                GlyphLayer::Outline => glyph.outline(),
                GlyphLayer::Fill => glyph.fill(),
            };
            self.resampled(glyph, bitmap, phase as f32 / self.phases as f32).into()
        })
    }

    fn resampled(&self, glyph: &Glyph, bitmap: &GlyphBitmap, shift: f32) -> Sprite {
        let step = bitmap.line_height as f32 / self.height;
        let axis = |shift: f32, length: f32| SampleAxis {
            start: bitmap.margin as f32 - (self.margin() as f32 + shift) * step,
            step,
            count: (length * self.height) as u32 + 1 + 2 * self.margin() as u32,
        };
        let filter = if step < 1.0 { Filter::Cubic } else { Filter::Area };
        let (across, down) = (axis(shift, glyph.advance), axis(0.0, 1.0));
        Sprite::new(&Resample { source: &bitmap.image, across, down, filter }.image())
    }
}

impl Canvas {
    /// Draws one line of text, tinted with `color`. Latin letters get their accents, and other
    /// scripts are transliterated. A control character, even a line break, is drawn as `?`.
    pub fn text(&mut self, font: &Font, text: &str, top_left: Point, color: Color) {
        self.text_layer(font, text, top_left, color, GlyphLayer::Fill);
    }

    /// As [`text`](Self::text), with an outline that is 1/14 of the line height thick.
    pub fn outlined_text(
        &mut self,
        font: &Font,
        text: &str,
        top_left: Point,
        fill: Color,
        outline: Color,
    ) {
        if outline.a == 255 {
            self.text_layer(font, text, top_left, outline, GlyphLayer::Outline);
        } else {
            // Neighbouring letters' outlines overlap, and would be blended twice without a stencil.
            self.stencil(font.bounds(text, top_left), outline, |mask, top| {
                let y = (top_left.y.round() as i32).saturating_sub(top) as f32;
                mask.text_layer(
                    font,
                    text,
                    Point { y, ..top_left },
                    Color::WHITE,
                    GlyphLayer::Outline,
                );
            });
        }
        self.text_layer(font, text, top_left, fill, GlyphLayer::Fill);
    }

    fn text_layer(
        &mut self,
        font: &Font,
        text: &str,
        top_left: Point,
        color: Color,
        layer: GlyphLayer,
    ) {
        let phases = font.phases as i32;
        let y = (top_left.y.round() as i32).saturating_sub(font.margin());
        let mut pen = top_left.x;
        for index in Typeface::indices(text) {
            let subpixel = (pen * phases as f32).round() as i32;
            let sprite = font.sprite(index, layer, subpixel.rem_euclid(phases) as usize);
            self.blit_tinted(
                sprite,
                subpixel.div_euclid(phases).saturating_sub(font.margin()),
                y,
                color,
            );
            pen += font.face.glyph(index).advance * font.height;
        }
    }
}
