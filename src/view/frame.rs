//! Two marble pillars, which bound the field in a window that is larger than it.

use super::palette::{CREAM, GOLD, INK, LAVENDER, MIST};
use super::{Area, Painter};
use crate::math::{Fixed, px};

const PILLAR: f32 = 16.0;
const OUTLINE: f32 = 1.5;
/// The gold rings scroll with the platforms.
const RING_SPACING: i64 = 250;

pub fn draw(painter: &mut Painter, height: Fixed) {
    let (window, field) = (painter.window(), Area::FIELD);
    if window.x < 0.0 {
        let beyond = -window.x - PILLAR;
        for (shade, pillar) in [(window.x, -PILLAR), (field.right() + PILLAR, field.right())] {
            painter.fill(Area { x: shade, width: beyond + 2.0, ..window }, INK.faded(0.16));
            draw_pillar(painter, Area { x: pillar, width: PILLAR, ..window }, height);
        }
    }
    if window.y < 0.0 {
        let band = Area { height: -window.y, ..window };
        painter.fill(band, INK);
        painter.fill(Area { y: field.bottom(), height: band.height + 2.0, ..band }, INK);
        for y in [-3.0 * OUTLINE, field.bottom() + OUTLINE] {
            painter.fill(Area { y, height: 2.0 * OUTLINE, ..window }, GOLD);
        }
    }
}

fn draw_pillar(painter: &mut Painter, pillar: Area, height: Fixed) {
    let marble = Area { x: pillar.x + OUTLINE, width: PILLAR - 2.0 * OUTLINE, ..pillar };
    painter.fill(pillar, INK);
    painter.fill(marble, CREAM);
    for (offset, width, color) in [(3.0, 1.5, MIST), (7.0, 1.5, MIST), (10.5, 2.5, LAVENDER)] {
        painter.fill(Area { x: marble.x + offset, width, ..marble }, color);
    }
    for lap in -1..2 {
        let y = (height.wrap(px(RING_SPACING)) + px(lap * RING_SPACING)).to_f32();
        painter.fill(Area { y, height: 10.0, ..pillar }, INK);
        painter.fill(Area { y: y + OUTLINE, height: 10.0 - 2.0 * OUTLINE, ..marble }, GOLD);
    }
}
