//! What a wide window shows beside a climb. Play needs none of it.

use super::designed::TowerRun;
use super::tower_map::{self, MapMarks};
use crate::gfx::Point;
use crate::sim::Status;
use crate::sim::ascent::Tuning;
use crate::skin::Slot;
use crate::view::palette::{TEXT, TEXT_DIM};
use crate::view::ui::{self, Column};
use crate::view::{Area, Painter, SpriteDraw, TextStyle};
use std::ops::RangeInclusive;

/// The widths of a side card. The narrowest fits a 4:3 window.
const WIDTHS: RangeInclusive<f32> = 124.0..=196.0;
const LINE: f32 = 12.0;

/// Draws the map on the left, and the blessings on the right. Returns the room left under
/// those. `gone` is how far they have all slid out of the window, from 0 to 1.
pub fn draw(
    painter: &mut Painter,
    status: &Status,
    tuning: Option<&Tuning>,
    attempt: Option<TowerRun>,
    marks: MapMarks,
    gone: f32,
) -> Option<Column> {
    let [left, right] = ui::side_areas(painter.window(), WIDTHS).filter(|_| gone < 1.0)?;
    let slide = gone * -painter.window().x;
    let (left, right) = (Area { x: left.x - slide, ..left }, Area { x: right.x + slide, ..right });
    let mut column = Column::new(right);
    if let Some(attempt) = attempt {
        attempt.draw_map(painter, left, status, marks);
        attempt.draw_goal(painter, &mut column);
    } else {
        tower_map::draw(painter, left, status, marks);
    }
    let has_blessings = attempt.is_none() || status.blessings.iter().next().is_some();
    if let Some(tuning) = tuning.filter(|tuning| tuning.blessings.is_some() && has_blessings) {
        draw_blessings(painter, &mut column, status, tuning);
    }
    Some(column)
}

fn draw_blessings(painter: &mut Painter, column: &mut Column, status: &Status, tuning: &Tuning) {
    let height = |lines: usize| 22.0 + LINE * lines as f32;
    let heights = status.blessings.iter().map(|it| height(ui::blessing_words(it, tuning).len()));
    let area = column.card(painter, "Blessings", heights.sum::<f32>().max(height(2)));
    if status.blessings.iter().next().is_none() {
        let style = TextStyle::plain(15.0, TEXT_DIM);
        painter.text_within("Win one at a gate", area.centre(), style, area.width);
    }
    let mut top = area.y;
    for blessing in status.blessings.iter() {
        let icon = SpriteDraw::new(Slot::Blessing, Point::new(area.x + 14.0, top + 22.0));
        painter.sprite(SpriteDraw { frame: blessing as usize, ..icon }.scaled(0.75));
        let mut write = |words: &str, down: f32, style: TextStyle| {
            let at = Point::new(area.x + 35.0, top + down);
            painter.text_within(words, at, style.left(), area.width - 33.0);
        };
        let lines = ui::blessing_words(blessing, tuning);
        write(blessing.name(), 8.0, TextStyle::plain(17.0, TEXT));
        for (row, words) in lines.iter().enumerate() {
            write(words, 23.0 + LINE * row as f32, TextStyle::plain(13.0, TEXT_DIM));
        }
        top += height(lines.len());
    }
}
