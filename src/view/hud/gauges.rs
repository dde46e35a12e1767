//! The HUD's meters: the chain, shots and flaps, the way to Heaven, and the guardian's health.

use crate::gfx::Point;
use crate::sim::{ChainStatus, Gauge, Status, ascent};
use crate::skin::Slot;
use crate::view::palette::{ACCENT, DANGER, OUTLINE, PANEL_FACE, TEXT_DIM, TEXT_LIGHT, WHITE};
use crate::view::{Area, Painter, SpriteDraw, TextStyle, ui};

const SKIES: f32 = ascent::SKIES as f32;

/// The multiplier, and beside it the chain's length over its meter. It is dim while there is no chain.
pub fn chain(painter: &mut Painter, area: Area, chain: ChainStatus) {
    let meter = Area::new(area.right() - 54.0, area.y + 22.0, 54.0, 5.0);
    painter.faded(if chain.length > 0 { 1.0 } else { 0.4 }, |painter| {
        let (at, room) = (Point::new(meter.x - 6.0, area.centre().y), meter.x - 6.0 - area.x);
        let style = TextStyle::outlined(28.0, ACCENT).right();
        painter.text_within(format_args!("x{}", chain.multiplier), at, style, room);
        let (at, style) =
            (Point::new(meter.x, area.y + 11.0), TextStyle::outlined(15.0, TEXT_LIGHT));
        painter.text_within(format_args!("Chain {}", chain.length), at, style.left(), meter.width);
        ui::bar(painter, meter, chain.meter.to_f32());
    });
}

/// An icon for each unit, `pitch` apart, in a row that ends at `end`. Returns where the row begins.
pub fn icons(painter: &mut Painter, gauge: Gauge, slot: Slot, end: Point, pitch: f32) -> f32 {
    let left = end.x - pitch * gauge.max as f32;
    for unit in 0..gauge.max {
        let (charge, x) = (gauge.value.to_f32() - unit as f32, left + pitch * unit as f32);
        let icon = SpriteDraw::new(slot, Point::new(x + pitch / 2.0, end.y));
        let tint = WHITE.faded(if charge >= 1.0 { 1.0 } else { 0.25 });
        painter.sprite(SpriteDraw { size: Point::new(pitch - 1.0, 14.0), tint, ..icon });
        if (0.01..1.0).contains(&charge) {
            let bar = Area::new(x + 1.0, end.y + 4.0, (pitch - 2.0) * charge, 3.0);
            painter.rounded(bar, 1.5, ACCENT);
        }
    }
    left
}

/// The way to Heaven, with a bead for each gate. All of it is in proportion to the bar's height.
pub fn progress(painter: &mut Painter, bar: Area, status: &Status) {
    let (skies, size) = (status.skies.to_f32(), bar.height / 6.0);
    let along = |skies: f32| Point::new(bar.x + bar.width * skies / SKIES, bar.centre().y);
    ui::bar(painter, bar, skies / SKIES);
    for gate in [1.0, 2.0, 3.0] {
        painter.disc(along(gate), 5.0 * size, OUTLINE);
        painter.disc(along(gate), 3.5 * size, if skies >= gate { ACCENT } else { PANEL_FACE });
    }
    painter.sprite(SpriteDraw::new(Slot::Star, along(SKIES)).scaled(0.7 * size));
    painter.sprite(SpriteDraw::new(Slot::Angel, along(skies)).scaled(0.24 * size));
}

/// A segment for each hit that the guardian can still take.
pub fn health(painter: &mut Painter, bar: Area, health: Gauge) {
    let width = bar.width / health.max as f32;
    for hit in 0..health.max {
        let color = if i64::from(hit) < health.value.floor() { DANGER } else { TEXT_DIM };
        painter.rounded(
            Area { x: bar.x + width * hit as f32, width: width - 2.0, ..bar },
            3.0,
            color,
        );
    }
}
