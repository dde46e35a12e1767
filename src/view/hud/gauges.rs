//! The HUD's second row: the chain, shots and flaps. And the blessings, at the foot.

use crate::gfx::Point;
use crate::sim::{ChainStatus, Gauge, Scene, Status};
use crate::skin::Slot;
use crate::view::palette::{ACCENT, HUD, TEXT_LIGHT, WHITE};
use crate::view::{Area, Painter, SpriteDraw, TextStyle, ui};

const ROW: f32 = 48.0;
/// Between the centres of two icons.
const PITCH: f32 = 17.0;

pub fn draw(painter: &mut Painter, status: &Status) {
    let has_moves = matches!(status.scene, Scene::Climb | Scene::Fight);
    let shoots = has_moves || matches!(status.scene, Scene::Gate { .. });
    if let Some(chain) = status.chain.filter(|chain| has_moves && chain.length > 0) {
        draw_chain(painter, chain);
    }
    let mut right = Area::FIELD.width - 5.0;
    if let Some(shots) = status.shots.filter(|_| shoots) {
        right = draw_icons(painter, shots, Slot::Shot, right, PITCH) - 4.0;
    }
    if let Some(flaps) = status.flaps.filter(|_| has_moves) {
        draw_icons(painter, flaps, Slot::Wings, right, 1.7 * PITCH);
    }
    for (index, blessing) in status.blessings.iter().enumerate() {
        let at = Point::new(16.0 + 24.0 * index as f32, Area::FIELD.height - 16.0);
        let icon = SpriteDraw { frame: blessing as usize, ..SpriteDraw::new(Slot::Blessing, at) };
        painter.sprite(icon.scaled(0.55));
    }
}

fn draw_chain(painter: &mut Painter, chain: ChainStatus) {
    // Opaque, so that no platform can be mistaken for the meter.
    let (plate, color) = (Area::new(0.0, 10.0, 108.0, 56.0), HUD);
    painter.rounded(plate, 12.0, color);
    let style = TextStyle::outlined(15.0, TEXT_LIGHT).left();
    let multiplier = TextStyle { height: 28.0, color: ACCENT, ..style };
    painter.text(format_args!("x{}", chain.multiplier), Point::new(8.0, ROW + 1.0), multiplier);
    painter.text(format_args!("Chain {}", chain.length), Point::new(42.0, ROW - 5.0), style);
    ui::bar(painter, Area::new(43.0, ROW + 5.0, 56.0, 5.0), chain.meter.to_f32());
}

/// An icon for each unit, on a plate that ends at `right`. Returns where the plate begins.
fn draw_icons(painter: &mut Painter, gauge: Gauge, slot: Slot, right: f32, pitch: f32) -> f32 {
    let width = pitch * gauge.max as f32 + 6.0;
    let plate = Area::new(right - width, ROW - 10.0, width, 20.0);
    painter.rounded(plate, 10.0, HUD.faded(0.7));
    for unit in 0..gauge.max {
        let (charge, x) = (gauge.value.to_f32() - unit as f32, plate.x + 3.0 + pitch * unit as f32);
        let tint = WHITE.faded(if charge >= 1.0 { 1.0 } else { 0.22 });
        let (at, size) = (Point::new(x + pitch / 2.0, ROW), Point::new(pitch - 2.0, 16.0));
        painter.sprite(SpriteDraw { size, tint, ..SpriteDraw::new(slot, at) });
        if (0.01..1.0).contains(&charge) {
            painter.rounded(
                Area::new(x + 2.0, ROW + 5.0, (pitch - 4.0) * charge, 3.0),
                1.5,
                ACCENT,
            );
        }
    }
    plate.x
}
