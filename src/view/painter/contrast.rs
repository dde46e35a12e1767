//! Keeps text readable on whatever a skin puts behind it.
//!
//! The painter remembers each plate of the frame: a filled box or disc, or a skin's panel or button. Text
//! that a skin has left too close to its plate is made lighter or darker, and text on a busy picture is outlined.

use super::{Painter, TextStyle};
use crate::gfx::{Color, Point, Rect};
use crate::skin::{Slot, Variant};
use crate::view::palette::{PANEL_FACE, Paint};

/// Ratios of luminance, as WCAG measures them. Text under the first is changed, to at least the second.
const POOR: f32 = 3.0;
const GOOD: f32 = 4.5;
const BLACK: Color = Color::hex(0);
/// More than any frame has, so that a frame doesn't allocate.
pub const MAX_PLATES: usize = 1024;
/// At scale 1. Nothing is written on a lower plate.
const LOWEST: f32 = 9.0;

pub struct Plate {
    area: Rect,
    /// Its colours at the top and the bottom. `None` for a picture that has no one colour.
    colors: Option<[Color; 2]>,
    /// The same with the built-in art.
    usual: [Color; 2],
}

impl Painter {
    pub(super) fn note_plate(&mut self, area: Rect, paints: [Paint; 2]) {
        let colors = Some(paints.map(|paint| paint.resolve(self.skin())));
        self.note(Plate { area, colors, usual: paints.map(|paint| paint.usual) });
    }

    pub(super) fn note_picture(&mut self, area: Rect, slot: Slot, variant: Variant) {
        let face = self.skin().variant(slot, variant).and_then(|(_, art)| art.face());
        self.note(Plate { area, colors: face.map(|it| [it; 2]), usual: [PANEL_FACE.usual; 2] });
    }

    fn note(&mut self, plate: Plate) {
        let is_high = plate.area.height as f32 >= LOWEST * self.viewport.scale;
        if is_high && self.plates.len() < MAX_PLATES {
            self.plates.push(plate);
        }
    }

    /// The colour at a pixel, if it has one, and its usual colour. `None` if it is on no solid plate.
    fn behind(&self, at: Point) -> Option<(Option<Color>, Color)> {
        let pixel = Rect::new(at.x as i32, at.y as i32, 1, 1);
        let holds = |plate: &Plate| !plate.area.intersect(pixel).is_empty();
        // A picture may be drawn between the sky and a faint plate, so only a solid one is sure.
        let solid = self.plates.iter().rposition(|it| it.usual[0].a > 200 && holds(it))?;
        let plates = self.plates[solid..].iter().filter(|plate| holds(plate)).map(|plate| {
            let down = (at.y - plate.area.y as f32) / plate.area.height as f32;
            let mixed = |[top, bottom]: [Color; 2]| top.lerp(bottom, down);
            (plate.colors.map(mixed), mixed(plate.usual))
        });
        let over = |below: Color, above: Color| below.lerp(above, f32::from(above.a) / 255.0);
        plates.reduce(|below, above| {
            (below.0.zip(above.0).map(|(below, above)| over(below, above)), over(below.1, above.1))
        })
    }

    /// The fill and the outline for text whose middle is at this pixel.
    pub(super) fn readable(&self, style: TextStyle, at: Point) -> (Color, Option<Color>) {
        let fill = style.color.resolve(self.skin());
        let outline = style.outline.map(|outline| outline.resolve(self.skin()));
        let stands_out = outline.is_some_and(|outline| fill.contrast(outline) >= POOR);
        let Some((plate, usual)) = (!stands_out).then(|| self.behind(at)).flatten() else {
            return (fill, outline);
        };
        let opposite = |color: Color| {
            if color.contrast(Color::WHITE) > color.contrast(BLACK) { Color::WHITE } else { BLACK }
        };
        let Some(plate) = plate else { return (fill, Some(Color { a: fill.a, ..opposite(fill) })) };
        // Some text is faint on purpose, and needs only to be about as clear as it usually is.
        let usual = style.color.usual.contrast(usual);
        if fill.contrast(plate) >= POOR.min(0.8 * usual) {
            return (fill, outline);
        }
        let end = Color { a: fill.a, ..opposite(plate) };
        let mut steps = (1..8).map(|step| fill.lerp(end, step as f32 / 8.0));
        (steps.find(|step| step.contrast(plate) >= usual.max(GOOD)).unwrap_or(end), outline)
    }
}
