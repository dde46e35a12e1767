//! The HUD's meters: the chain, shots and flaps, the way to Heaven, and the guardian's health.

use crate::gfx::Point;
use crate::sim::{ChainStatus, Gauge, Status, ascent};
use crate::skin::Slot;
use crate::view::palette::{
    ACCENT, ACCENT_DARK, DANGER, HUD, OUTLINE, PANEL_FACE, TEXT_DIM, TEXT_LIGHT, WHITE,
};
use crate::view::{Area, Painter, SpriteDraw, TextStyle, ui};

const SKIES: f32 = ascent::SKIES as f32;

/// The multiplier, on a tile that fills towards its next value, and beside it the chain's length over
/// its meter. Each is dim while it counts for nothing.
pub fn chain(painter: &mut Painter, area: Area, chain: ChainStatus) {
    let meter = Area::new(area.right() - 54.0, area.y + 22.0, 54.0, 5.0);
    let tile = Area::new(area.x, area.y + 4.0, meter.x - 5.0 - area.x, area.height - 8.0);
    painter.faded(if chain.length > 0 || chain.multiplier > 1 { 1.0 } else { 0.4 }, |painter| {
        painter.rounded(tile, 5.0, TEXT_DIM);
        let filled = Area { width: tile.width * chain.progress.to_f32(), ..tile };
        painter.rounded(filled, 5.0, ACCENT_DARK);
        let (words, style) =
            (format_args!("x{}", chain.multiplier), TextStyle::outlined(26.0, ACCENT));
        painter.text_within(words, tile.centre(), style, tile.width - 4.0);
    });
    painter.faded(if chain.length > 0 { 1.0 } else { 0.4 }, |painter| {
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

/// The guardian's name, and a segment for each hit that it can still take. Each phase of the fight
/// is a group of segments with a colour of its own.
pub fn health(painter: &mut Painter, area: Area, health: Gauge, phases: u32) {
    const PHASE_GAP: f32 = 5.0;
    painter.rounded(area, area.height / 2.0, HUD);
    let at = Point::new(area.x + 31.0, area.centre().y);
    painter.text_within(ui::GUARDIAN_NAME, at, TextStyle::plain(16.0, TEXT_LIGHT), 48.0);
    let width = (area.width - 67.0 - PHASE_GAP * (phases - 1) as f32) / health.max as f32;
    for hit in 0..health.max {
        // The last phase's segments are on the left.
        let group = phases - 1 - (health.max - 1 - hit) * phases / health.max;
        let color = match i64::from(hit) < health.value.floor() {
            true => [DANGER, ACCENT_DARK, ACCENT][group as usize % 3],
            false => TEXT_DIM,
        };
        let x = area.x + 61.0 + width * hit as f32 + PHASE_GAP * group as f32;
        painter.rounded(Area::new(x, area.y + 4.0, width - 1.5, area.height - 8.0), 3.0, color);
    }
}
