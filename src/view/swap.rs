//! Swaps the palette's colours for a skin's.
//!
//! Code draws with the constants in `palette`, and the painter looks each up here. So a new screen
//! takes on a skin's colours without knowing of them.

use super::palette::{CREAM, DUSK, GLOOM, GOLD, INK, LAVENDER, MIST, ORANGE, RED, WHITE};
use crate::gfx::Color;
use crate::skin::{ColorRole, Skin};

/// The colours that mean the same in text and in shapes.
const SHARED: [(Color, ColorRole); 7] = [
    (DUSK, ColorRole::TextDim),
    (GOLD, ColorRole::Accent),
    (ORANGE, ColorRole::AccentDark),
    (RED, ColorRole::Danger),
    (CREAM, ColorRole::Panel),
    (MIST, ColorRole::Track),
    (LAVENDER, ColorRole::Shade),
];

pub fn text_color(skin: &Skin, color: Color) -> Color {
    swapped(skin, color, &[(INK, ColorRole::Text), (WHITE, ColorRole::TextLight)])
}

pub fn shape_color(skin: &Skin, color: Color) -> Color {
    swapped(skin, color, &[(INK, ColorRole::Outline), (GLOOM, ColorRole::Gloom)])
}

fn swapped(skin: &Skin, color: Color, own: &[(Color, ColorRole)]) -> Color {
    let role = own.iter().chain(&SHARED).find(|(from, _)| from.rgb() == color.rgb());
    role.and_then(|&(_, role)| skin.colors().role(role))
        .map_or(color, |to| Color { a: color.a, ..to })
}
