//! Where earlier climbs ended, where a race ends, and where a ghost is.

use super::badge::Badge;
use crate::gfx::Point;
use crate::math::{Fixed, px};
use crate::sim::{Actor, Scene};
use crate::skin::Slot;
use crate::view::painter::viewport::point;
use crate::view::palette::{ACCENT, OUTLINE, TEXT_LIGHT, WHITE};
use crate::view::ui::Metres;
use crate::view::{Area, Painter, SpriteDraw, TextStyle};

/// The angel's usual row while the view scrolls. A height's line passes it as the height is beaten.
const SCROLLING_Y: f32 = 220.0;
const DASH: f32 = 16.0;

pub fn heights(painter: &mut Painter, heights: &[u64], scene: Scene, height: Fixed) {
    if let Scene::Gate { .. } = scene {
        return;
    }
    let mut last_y = f32::MIN;
    for (rank, &mark) in heights.iter().enumerate() {
        let y = SCROLLING_Y + (height - px(mark as i64)).to_f32();
        // A line's label would cover that of a better one close above it.
        if y - last_y < 24.0 || !Area::FIELD.grown(20.0).contains(Point::new(0.0, y)) {
            continue;
        }
        last_y = y;
        let (label, color) = if rank == 0 { ("Best ", ACCENT) } else { ("", TEXT_LIGHT) };
        for dash in 0..(Area::FIELD.width / DASH) as u32 {
            let area = Area::new(dash as f32 * DASH + 3.0, y, DASH - 6.0, 2.0);
            painter.rounded(area.grown(1.0), 2.0, OUTLINE.faded(0.35));
            painter.rounded(area, 1.0, color);
        }
        let (at, style) =
            (Point::new(Area::FIELD.width - 6.0, y - 10.0), TextStyle::outlined(14.0, color));
        painter.label(format_args!("{label}{}", Metres(mark)), at, style.right());
    }
}

/// The line that ends a race at the height `finish`.
pub fn finish_line(painter: &mut Painter, finish: u64, height: Fixed) {
    let y = SCROLLING_Y + (height - px(finish as i64)).to_f32();
    if y > -DASH {
        chequers(painter, Area::new(0.0, y - DASH, Area::FIELD.width, DASH), DASH / 2.0);
    }
}

pub fn chequers(painter: &mut Painter, area: Area, side: f32) {
    let [columns, rows] = [area.width, area.height].map(|length| (length / side).round() as u32);
    for (column, row) in (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
        let (x, y) = (area.x + side * column as f32, area.y + side * row as f32);
        let color = if (column + row) % 2 == 0 { WHITE.into() } else { OUTLINE };
        painter.fill(Area::new(x, y, side, side), color);
    }
}

/// Names a ghost and gives it a glow of its colour, or shows at the top or the foot of the view how far ahead or behind it has got.
/// `index` keeps several of those apart.
pub fn ghost(
    painter: &mut Painter,
    ghost: &Actor,
    badge: Option<Badge>,
    index: usize,
    scene: Scene,
) {
    let (Point { x, y }, half) = (point(ghost.centre), ghost.size.y.to_f32() / 2.0);
    let color = badge.map_or(TEXT_LIGHT, |badge| badge.color().into());
    let (style, aside) = (TextStyle::outlined(14.0, color), 20.0 * index as f32);
    // These rows are clear of the HUD.
    let (row, sign) = match (scene, badge) {
        (Scene::Climb | Scene::Classic, _) if y < -half => (72.0 + aside, '+'),
        (Scene::Climb | Scene::Classic, _) if y > Area::FIELD.height + 120.0 => {
            (Area::FIELD.height - 44.0 - aside, '-')
        }
        (_, Some(badge)) => {
            painter.glow(Point::new(x, y), 1.5 * half, color);
            let at = Point::new(x.clamp(30.0, Area::FIELD.width - 30.0), y - half - 6.0);
            return painter.label(badge, at, style);
        }
        (_, None) => return,
    };
    painter.disc(Point::new(16.0, row), 10.0, color.faded(0.7));
    let icon = SpriteDraw::new(Slot::Angel, Point::new(16.0, row));
    painter.sprite(icon.scaled(0.2));
    let (at, style) = (Point::new(30.0, row), style.left());
    let gap = Metres((y - SCROLLING_Y).abs() as u64);
    painter.label(format_args!("{sign}{gap}"), at, style);
}
