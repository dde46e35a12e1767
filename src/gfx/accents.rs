//! Draws accents on a typeface's plain letters, so that any font sheet can write Latin names.

use super::{Color, Image, Rect};
use std::sync::LazyLock;

/// The height of a line while an accent is drawn, in pixels.
pub const LINE: u32 = 128;
/// How far the strokes above a letter reach from it, with their thickness.
const ROOM: i32 = 28;
/// Half the thickness of a stroke.
const RADIUS: f32 = 5.5;

#[derive(Clone, Copy, PartialEq)]
enum AccentPlace {
    Above,
    Through,
    Below,
}

pub struct Accent {
    /// Its combining character, which follows the plain letter in decomposed text, as in macOS's file names.
    pub combining: char,
    letters: &'static str,
    place: AccentPlace,
    /// Lines through these points, in pixels from the middle of the letter's top, centre or bottom.
    strokes: &'static [&'static [(i8, i8)]],
}

#[rustfmt::skip]
const ACCENTS: [Accent; 14] = {
    use AccentPlace::*;
    const fn row(combining: char, letters: &'static str, place: AccentPlace, strokes: &'static [&'static [(i8, i8)]]) -> Accent {
        Accent { combining, letters, place, strokes }
    }
    [
        row('\u{300}', "ÀÈÌÒÙàèìòù", Above, &[&[(-9, -22), (4, -12)]]),
        row('\u{301}', "ÁĆÉÍĹŃÓŔŚÚÝŹáćéíĺńóŕśúýź", Above, &[&[(9, -22), (-4, -12)]]),
        row('\u{302}', "ÂĈÊĜĤÎĴÔŜÛŴŶâĉêĝĥîĵôŝûŵŷ", Above, &[&[(-13, -12), (0, -22), (13, -12)]]),
        row('\u{303}', "ÃĨÑÕŨãĩñõũ", Above, &[&[(-17, -13), (-7, -20), (7, -13), (17, -20)]]),
        row('\u{304}', "ĀĒĪŌŪāēīōū", Above, &[&[(-14, -14), (14, -14)]]),
        row('\u{306}', "ĂĞŬăğŭ", Above, &[&[(-14, -22), (-6, -13), (6, -13), (14, -22)]]),
        row('\u{307}', "ĊĖĠİŻċėġż", Above, &[&[(0, -18), (0, -14)]]),
        row('\u{308}', "ÄËÏÖÜŸäëïöüÿ", Above, &[&[(-12, -18), (-12, -14)], &[(12, -18), (12, -14)]]),
        row('\u{30a}', "ÅŮåů", Above, &[&[(0, -23), (10, -14), (0, -5), (-10, -14), (0, -23)]]),
        row('\u{30b}', "ŐŰőű", Above, &[&[(-4, -22), (-12, -12)], &[(18, -22), (10, -12)]]),
        row('\u{30c}', "ČĎĚĽŇŘŠŤŽčďěľňřšťž", Above, &[&[(-13, -22), (0, -12), (13, -22)]]),
        row('\u{327}', "ÇĢĶĻŅŞŢȘȚçķļņşţșț", Below, &[&[(0, -2), (6, 9), (-5, 16)]]),
        row('\u{328}', "ĄĘĮŲąęįų", Below, &[&[(12, -4), (6, 9), (16, 15)]]),
        row('\u{338}', "ŁØłø", Through, &[&[(-20, 16), (18, -16)]]),
    ]
};

/// Every letter that is drawn with an accent: itself, the plain letter and the accent.
pub static LETTERS: LazyLock<Vec<(char, char, &Accent)>> = LazyLock::new(|| {
    let plain = |letter| deunicode::deunicode_char(letter)?.chars().next();
    let all = ACCENTS.iter().flat_map(|it| it.letters.chars().map(move |letter| (letter, it)));
    all.filter_map(|(letter, accent)| Some((letter, plain(letter)?, accent))).collect()
});

impl Accent {
    /// A letter's cell, [`LINE`] high, with this accent. An accent above replaces any ink over `dot_end`.
    pub fn added_to(&self, letter: &Image, dot_end: i32) -> Option<Image> {
        let ink = letter.visible_bounds()?;
        let (from, top) = match self.place {
            AccentPlace::Above => (ink.y.max(dot_end), ink.y.max(dot_end).max(ROOM)),
            _ => (ink.y, ink.y),
        };
        // A tall letter is shortened, as nothing is drawn outside its line.
        let body = letter.cropped(Rect { y: from, height: ink.bottom() - from, ..ink });
        let body = body.resized(ink.width as u32, (ink.bottom() - top).max(1) as u32);
        let mut cell = body.cropped(Rect::new(-ROOM, -top, ink.width + 2 * ROOM, LINE as i32));
        let origin = match self.place {
            AccentPlace::Above => top,
            AccentPlace::Through => (top + ink.bottom()) / 2,
            AccentPlace::Below => ink.bottom(),
        };
        let middle = cell.width() as f32 / 2.0;
        for y in 0..LINE {
            for (pixel, x) in cell.row_mut(y).iter_mut().zip(0..) {
                let at = (x as f32 + 0.5 - middle, (y as i32 - origin) as f32 + 0.5);
                let lines = self.strokes.iter().flat_map(|stroke| stroke.windows(2));
                let nearest = lines.map(|it| distance(at, it[0], it[1])).fold(f32::MAX, f32::min);
                let stroke = Color::WHITE.faded((RADIUS + 0.5 - nearest).clamp(0.0, 1.0));
                if stroke.a > pixel.alpha() {
                    *pixel = stroke.into();
                }
            }
        }
        Some(cell)
    }
}

/// From a point to the line between two others.
fn distance((x, y): (f32, f32), from: (i8, i8), to: (i8, i8)) -> f32 {
    let (x, y) = (x - f32::from(from.0), y - f32::from(from.1));
    let (dx, dy) = (f32::from(to.0 - from.0), f32::from(to.1 - from.1));
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    let (x, y) = (x - along * dx, y - along * dy);
    (x * x + y * y).sqrt()
}
