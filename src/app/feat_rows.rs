//! How a feat is shown, on any screen.

use crate::gfx::Point;
use crate::skin::Slot;
use crate::store::{Feats, Progress};
use crate::view::palette::{ACCENT, INK, ORANGE, TEXT, TEXT_DIM, TEXT_LIGHT, TRACK};
use crate::view::ui::Column;
use crate::view::{Area, Painter, SpriteDraw, TextStyle};

/// How many feats are offered as the next to earn.
pub const NEAREST: usize = 3;
/// The height of [`draw_block`].
pub const BLOCK: f32 = 46.0;

/// A plate that fills from the left as the feat nears.
fn draw_plate(painter: &mut Painter, area: Area, progress: Progress) {
    painter.rounded(area, 7.0, TRACK);
    if progress.value > 0 {
        let width = (area.width * progress.fraction()).max(8.0);
        painter.rounded(Area { width, ..area }, 7.0, ACCENT.faded(0.6));
    }
}

/// Says how near it is, or shows a star, up to `right`.
fn draw_count(painter: &mut Painter, right: Point, progress: Progress) {
    if progress.is_earned() {
        painter.sprite(SpriteDraw::new(Slot::Star, Point::new(right.x - 7.0, right.y)).scaled(0.7));
    } else {
        painter.text(progress, right, TextStyle::plain(13.0, TEXT_DIM).right());
    }
}

/// Its goal, on one line.
pub fn draw_line(painter: &mut Painter, area: Area, progress: Progress) {
    draw_plate(painter, area, progress);
    let (y, style) = (area.centre().y, TextStyle::plain(14.0, TEXT).left());
    painter.text_within(progress.feat.goal, Point::new(area.x + 7.0, y), style, area.width - 52.0);
    draw_count(painter, Point::new(area.right() - 6.0, y), progress);
}

/// Its name alone.
pub fn draw_name(painter: &mut Painter, area: Area, progress: Progress) {
    draw_plate(painter, area, progress);
    let style = TextStyle::plain(14.0, TEXT);
    painter.text_within(progress.feat.name, area.centre(), style, area.width - 8.0);
}

/// Its name, goal and reward. A plate lower than [`BLOCK`] has the reward beside the name.
pub fn draw_block(painter: &mut Painter, area: Area, progress: Progress) {
    draw_plate(painter, area, progress);
    let (inner, feat) = (area.grown(-7.0), progress.feat);
    let left = |height, color| TextStyle::plain(height, color).left();
    let y = area.y + if area.height < BLOCK || feat.reward.is_some() { 9.0 } else { 15.0 };
    painter.text_within(feat.name, Point::new(inner.x, y), left(16.0, TEXT), inner.width - 38.0);
    painter.text_within(feat.goal, Point::new(inner.x, y + 14.0), left(13.0, TEXT), inner.width);
    draw_count(painter, Point::new(inner.right(), y), progress);
    if let Some(reward) = feat.reward {
        let color = if progress.is_earned() { TEXT } else { ORANGE.lerp(INK, 0.3).into() };
        let style = left(13.0, color);
        match area.height < BLOCK {
            true => painter.text(reward, Point::new(inner.right() - 36.0, y), style.right()),
            false => painter.text(reward, Point::new(inner.x, y + 28.0), style),
        }
    }
}

/// The nearest feats, a line each, to fill `area`.
pub fn draw_nearest(painter: &mut Painter, area: Area, feats: &Feats) {
    let pitch = (area.height + 2.0) / NEAREST as f32;
    for (row, progress) in feats.nearest().take(NEAREST).enumerate() {
        let line = Area { y: area.y + pitch * row as f32, height: pitch - 2.0, ..area };
        draw_line(painter, line, progress);
    }
    if feats.nearest().next().is_none() {
        painter.text("Every feat is yours!", area.centre(), TextStyle::outlined(22.0, TEXT_LIGHT));
    }
}

/// A card with up to three of these feats, or none if there are none.
pub fn draw_card(
    painter: &mut Painter,
    column: &mut Column,
    heading: &str,
    feats: impl Iterator<Item = Progress> + Clone,
) {
    let (feats, pitch) = (feats.take(NEAREST), BLOCK + 5.0);
    let count = feats.clone().count();
    if count > 0 {
        let area = column.card(painter, heading, pitch * count as f32 - 5.0).grown(3.0);
        for (row, progress) in feats.enumerate() {
            let block = Area { y: area.y + 4.0 + pitch * row as f32, height: BLOCK, ..area };
            draw_block(painter, block, progress);
        }
    }
}
