//! Where earlier climbs ended, and where a ghost is.

use super::palette::{GOLD, INK, WHITE};
use super::ui::Metres;
use super::{Align, Area, Painter, SpriteDraw, TextStyle};
use crate::gfx::Point;
use crate::math::{Fixed, px};
use crate::sim::{Actor, Scene};
use crate::skin::Slot;

/// About where the angel is while the view scrolls, so that it crosses a line as it beats it.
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
        let (label, color) = if rank == 0 { ("Best ", GOLD) } else { ("", WHITE) };
        for dash in 0..(Area::FIELD.width / DASH) as u32 {
            let area = Area::new(dash as f32 * DASH + 3.0, y, DASH - 6.0, 2.0);
            painter.rounded(area.grown(1.0), 2.0, INK.faded(0.35));
            painter.rounded(area, 1.0, color);
        }
        let (at, style) =
            (Point::new(Area::FIELD.width - 6.0, y - 10.0), TextStyle::outlined(14.0, color));
        painter.text(format_args!("{label}{}", Metres(mark)), at, style.aligned(Align::Right));
    }
}

/// Shows at the top or the foot of the view how far ahead or behind a ghost has got.
pub fn ghost_out_of_view(painter: &mut Painter, ghost: &Actor, scene: Scene) {
    let y = ghost.centre.y.to_f32();
    let (row, sign) = match scene {
        Scene::Climb | Scene::Classic if y < -ghost.size.y.to_f32() / 2.0 => (48.0, '+'),
        Scene::Climb | Scene::Classic if y > Area::FIELD.height + 120.0 => {
            (Area::FIELD.height - 18.0, '-')
        }
        _ => return,
    };
    let (gap, style) = (Metres((y - SCROLLING_Y).abs() as u64), TextStyle::outlined(14.0, WHITE));
    let badge = SpriteDraw {
        tint: WHITE.faded(0.7),
        ..SpriteDraw::new(Slot::Angel, Point::new(16.0, row))
    };
    painter.sprite(badge.scaled(0.24));
    painter.text(format_args!("{sign}{gap}"), Point::new(28.0, row), style.aligned(Align::Left));
}
