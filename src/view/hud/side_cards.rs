//! What a wide window shows beside a climb. Play needs none of it.

use super::tower_map::{self, MapMarks};
use crate::gfx::Point;
use crate::sim::Status;
use crate::skin::Slot;
use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::ui::{self, Column};
use crate::view::{Area, Painter, SpriteDraw, TextStyle};
use std::ops::RangeInclusive;

/// The widths of a side card. The narrowest fits a 4:3 window.
const WIDTHS: RangeInclusive<f32> = 124.0..=196.0;
const BLESSING_ROW: f32 = 46.0;

/// Draws the map on the left, and the blessings on the right. Returns the room left under
/// those. `gone` is how far they have all slid out of the window, from 0 to 1.
pub fn draw(painter: &mut Painter, status: &Status, marks: MapMarks, gone: f32) -> Option<Column> {
    let [left, right] = ui::side_areas(painter.window(), WIDTHS).filter(|_| gone < 1.0)?;
    let slide = gone * -painter.window().x;
    let (left, right) = (Area { x: left.x - slide, ..left }, Area { x: right.x + slide, ..right });
    tower_map::draw(painter, left, status, marks);
    let mut column = Column::new(right);
    if status.chain.is_some() {
        let rows = status.blessings.iter().count().max(1);
        let area = column.card(painter, "Blessings", BLESSING_ROW * rows as f32);
        draw_blessings(painter, area, status);
    }
    Some(column)
}

fn draw_blessings(painter: &mut Painter, area: Area, status: &Status) {
    if status.blessings.iter().next().is_none() {
        let style = TextStyle::plain(15.0, TEXT_DIM);
        painter.text_within("Win one at a gate", area.centre(), style, area.width);
    }
    for (row, blessing) in status.blessings.iter().enumerate() {
        let y = area.y + BLESSING_ROW * row as f32;
        let icon = SpriteDraw::new(Slot::Blessing, Point::new(area.x + 14.0, y + 22.0));
        painter.sprite(SpriteDraw { frame: blessing as usize, ..icon }.scaled(0.75));
        let lines = [(8.0, 17.0, TEXT), (23.0, 13.0, TEXT_DIM), (35.0, 13.0, TEXT_DIM)];
        for (words, (down, height, color)) in ui::blessing_words(blessing).into_iter().zip(lines) {
            let at = Point::new(area.x + 35.0, y + down);
            painter.text_within(
                words,
                at,
                TextStyle::plain(height, color).left(),
                area.width - 33.0,
            );
        }
    }
}
