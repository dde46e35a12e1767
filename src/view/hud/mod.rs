//! The HUD: one strip along the top of the field, and the blessings at its foot.

pub mod banners;
pub mod captions;
pub mod designed;
mod gauges;
pub mod messages;
pub mod race;
pub mod side_cards;
pub mod tower_map;

use super::palette::{ACCENT, HUD, TEXT_LIGHT};
use super::ui::{self, Grouped};
use super::{Area, Depth, Painter, SpriteDraw, TextStyle};
use crate::gfx::Point;
use crate::math::Fixed;
use crate::sim::ascent::{HEAVEN_PIXELS, Tuning};
use crate::sim::{GateKind, Mode, Scene, Status};
use crate::skin::Slot;
use designed::TowerRun;

/// It is opaque, so that no platform can be mistaken for a meter. The rules put signs just below it.
pub const STRIP: Area = Area::centred(0.0, Area::FIELD.width, 34.0);
const MIDDLE: Area = Area::centred(0.0, 104.0, STRIP.height);
/// The guardian's name and health. It leaves room for the pause button.
const HEALTH: Area = Area::centred(STRIP.height + 4.0, 250.0, 18.0);
const MARGIN: f32 = 9.0;
/// The row of a part of the strip that has one line, and the rows of a part that has two.
const ROW: f32 = 18.0;
const ROWS: [f32; 2] = [10.5, 25.5];

pub fn draw(
    painter: &mut Painter,
    status: &Status,
    tuning: Option<&Tuning>,
    attempt: Option<TowerRun>,
) {
    painter.reserve(STRIP);
    // In these, play goes on up to the top of the field, so the HUD has no strip and hides nothing.
    let is_bare =
        matches!(status.scene, Scene::Classic | Scene::Gate { kind: GateKind::Meteors, .. });
    painter.at_depth(if is_bare { Depth::Words } else { Depth::Hud }, |painter| {
        if !is_bare {
            painter.rounded(STRIP, 12.0, HUD);
            painter.fill(Area { height: ROW, ..STRIP }, HUD);
        }
        match attempt {
            Some(attempt) => attempt.draw_hud(painter, status),
            None if status.is_score_final && status.scene != Scene::Heaven => {
                draw_beyond(painter, status)
            }
            None => draw_score(painter, status),
        }
        let lives = status.lives.filter(|_| attempt.is_none_or(TowerRun::counts_lives));
        let shots = status.shots.filter(|shots| shots.max > 0);
        draw_supplies(painter, &Status { lives, shots, ..*status });
    });
    if let Some((health, guardian)) =
        status.guardian.zip(tuning.and_then(|it| it.guardian.as_ref()))
    {
        let phases = guardian.phases.len() as u32;
        painter.place(HEALTH, |painter, area| gauges::health(painter, area, health, phases));
    }
    for (index, blessing) in status.blessings.iter().enumerate() {
        let at = Point::new(16.0 + 24.0 * index as f32, Area::FIELD.height - 16.0);
        let icon = SpriteDraw { frame: blessing as usize, ..SpriteDraw::new(Slot::Blessing, at) };
        painter.sprite(icon.scaled(0.55));
    }
}

/// The points and the progress. Where there is a chain, it has the middle and those share the left.
fn draw_score(painter: &mut Painter, status: &Status) {
    let (row, height, bar) = match status.chain {
        Some(_) => (ROWS[0], 22.0, Area::new(MARGIN + 3.0, ROWS[1] - 1.0, 82.0, 4.0)),
        None => (ROW, 26.0, Area::centred(ROW - 3.0, 92.0, 6.0)),
    };
    let (at, style) = (Point::new(MARGIN, row), TextStyle::outlined(height, ACCENT).left());
    painter.text_within(Grouped(status.points), at, style, MIDDLE.x - MARGIN - 2.0);

    let plain = TextStyle::outlined(17.0, TEXT_LIGHT);
    match status.scene {
        Scene::Classic | Scene::Heaven => {}
        Scene::Gate { level, .. } if status.height == Fixed::ZERO => {
            painter.text(format_args!("Level {level}"), ui::middle(ROW), plain);
        }
        _ if status.won => {
            let style = TextStyle { height: 5.0 + 2.0 * bar.height, ..plain };
            painter.text(ui::Metres(status.height.floor() as u64), bar.centre(), style);
        }
        _ => gauges::progress(painter, bar, status),
    }
    match (status.scene, status.chain) {
        (Scene::Climb | Scene::Fight, Some(chain)) => gauges::chain(painter, MIDDLE, chain),
        // Under rules in which the chain outlasts a gate, it multiplies the gate's points.
        (Scene::Gate { .. } | Scene::Blessing, Some(chain)) if chain.multiplier > 1 => {
            gauges::chain(painter, MIDDLE, chain)
        }
        (Scene::Gate { kind, .. }, Some(_)) => {
            painter.text(ui::mode_title(Mode::Gate(kind)), ui::middle(ROW), plain)
        }
        _ => {}
    }
}

/// Once the score is final, the height above Heaven takes the middle.
fn draw_beyond(painter: &mut Painter, status: &Status) {
    let height = ui::Metres((status.height.floor() as u64).saturating_sub(HEAVEN_PIXELS));
    let (small, room) = (TextStyle::outlined(12.0, TEXT_LIGHT), MIDDLE.x - MARGIN - 2.0);
    let at = |row: usize| Point::new(MARGIN, ROWS[row]);
    let (points, gold) = (TextStyle { height: 17.0, ..small }, TextStyle::outlined(20.0, ACCENT));
    painter.text_within(Grouped(status.points), at(0), points.left(), room);
    painter.text("final score", at(1), small.left());
    painter.text_within(height, ui::middle(ROWS[0]), gold, MIDDLE.width);
    painter.text("beyond Heaven", ui::middle(ROWS[1] + 1.5), small);
}

/// The lives, over the flaps and shots if the rules count those.
fn draw_supplies(painter: &mut Painter, status: &Status) {
    let has_two_rows = status.flaps.or(status.shots).is_some();
    let (row, scale) = if has_two_rows { (ROWS[0], 0.64) } else { (ROW, 0.8) };
    let mut end = Point::new(STRIP.right() - MARGIN, status.lives.map_or(ROW, |_| ROWS[1]));
    for life in 0..status.lives.map_or(0, |lives| lives.left()) {
        let at = Point::new(end.x - (10.0 + 22.5 * life as f32) * scale, row);
        painter.sprite(SpriteDraw::new(Slot::Life, at).scaled(scale));
    }
    if let Some(shots) = status.shots {
        end.x = gauges::icons(painter, shots, Slot::Shot, end, 12.0) - 5.0;
    }
    if let Some(flaps) = status.flaps.filter(|_| !matches!(status.scene, Scene::Gate { .. })) {
        gauges::icons(painter, flaps, Slot::Wings, end, 23.0);
    }
}
