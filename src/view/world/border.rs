//! Two marble pillars, which bound the field in a window that is larger than it.

use crate::gfx::Color;
use crate::math::{Fixed, px};
use crate::view::palette::{ACCENT, OUTLINE, PANEL_FACE, SHADE, TRACK};
use crate::view::{Area, Painter};

/// A pillar is as wide as the window's spare room, within these limits.
const NARROWEST_PILLAR: f32 = 8.0;
pub const WIDEST_PILLAR: f32 = 20.0;
/// Over the sky beyond the pillars, so that the field stands out.
const SHADOW: Color = Color::rgba(70, 110, 230, 56);
const OUTLINE_WIDTH: f32 = 1.5;
/// The gold rings scroll with the platforms.
const RING_SPACING: i64 = 250;

/// The pillars stand `extra` further out than usual.
pub fn draw(painter: &mut Painter, height: Fixed, extra: f32) {
    let (window, field) = (painter.window(), Area::FIELD);
    if window.x < 0.0 {
        let width = (-window.x).clamp(NARROWEST_PILLAR, WIDEST_PILLAR);
        let beyond = Area { width: (-window.x - extra - width).max(0.0) + OUTLINE_WIDTH, ..window };
        let right = field.right() + extra;
        for (shade, pillar) in [(window.x, -extra - width), (right + width, right)] {
            painter.fill(Area { x: shade, ..beyond }, SHADOW);
            draw_pillar(painter, Area { x: pillar, width, ..window }, height);
        }
    }
    if window.y < 0.0 {
        let band = Area { height: -window.y, ..window };
        painter.fill(band, OUTLINE);
        painter.fill(Area { y: field.bottom(), height: band.height + 2.0, ..band }, OUTLINE);
        for y in [-3.0 * OUTLINE_WIDTH, field.bottom() + OUTLINE_WIDTH] {
            painter.fill(Area { y, height: 2.0 * OUTLINE_WIDTH, ..window }, ACCENT);
        }
    }
}

fn draw_pillar(painter: &mut Painter, pillar: Area, height: Fixed) {
    let marble =
        Area { x: pillar.x + OUTLINE_WIDTH, width: pillar.width - 2.0 * OUTLINE_WIDTH, ..pillar };
    painter.fill(pillar, OUTLINE);
    painter.fill(marble, PANEL_FACE);
    for (from, fraction, color) in [(0.22, 0.12, TRACK), (0.52, 0.12, TRACK), (0.8, 0.2, SHADE)] {
        let flute =
            Area { x: marble.x + from * marble.width, width: fraction * marble.width, ..marble };
        painter.fill(flute, color);
    }
    for lap in -1..2 {
        let y = (height.wrap(px(RING_SPACING)) + px(lap * RING_SPACING)).to_f32();
        painter.fill(Area { y, height: 10.0, ..pillar }, OUTLINE);
        painter.fill(
            Area { y: y + OUTLINE_WIDTH, height: 10.0 - 2.0 * OUTLINE_WIDTH, ..marble },
            ACCENT,
        );
    }
}
