//! Points, lives, progress and banners.

use super::palette::{CREAM, DUSK, GOLD, INK, WHITE};
use super::ui::{self, Grouped};
use super::{Align, Area, Figure, Painter, Type};
use crate::gfx::Point;
use crate::math::Fixed;
use crate::sim::{GateKind, GatePhase, Mode, Scene, Status};
use crate::skin::Slot;

/// The middle of the top row.
const ROW: f32 = 18.0;
const PROGRESS: Area = Area::centred(ROW - 3.0, 92.0, 6.0);
const SKIES: f32 = 4.0;
/// Ticks that a banner takes to come or go.
const FADE: f32 = 10.0;

/// `age` is the ticks that the scene has lasted.
pub fn draw(painter: &mut Painter, status: &Status, age: f32) {
    let points = Type::outlined(26.0, GOLD).aligned(Align::Left);
    painter.text_within(Grouped(status.points), Point::new(9.0, ROW), points, PROGRESS.x - 16.0);
    for life in 0..status.lives.map_or(0, |lives| lives.left()) {
        let at = Point::new(Area::FIELD.width - 17.0 - life as f32 * 18.0, ROW);
        painter.figure(Figure::new(Slot::Life, at).scaled(0.8));
    }
    match status.scene {
        Scene::Classic => {}
        Scene::Climb => draw_progress(painter, status),
        Scene::Heaven => painter.faded(age / (4.0 * FADE), draw_welcome),
        Scene::Gate { kind, level, phase } => {
            if status.height > Fixed::ZERO {
                draw_progress(painter, status);
            } else {
                let style = Type::outlined(17.0, WHITE);
                painter.text(format_args!("Level {level}"), PROGRESS.centre(), style);
            }
            let banner = |painter: &mut Painter| draw_banner(painter, kind);
            match phase {
                GatePhase::Opening => painter.faded(age / FADE, banner),
                GatePhase::Playing => painter.faded(1.0 - age / FADE, banner),
                GatePhase::Cleared => painter.faded(age / FADE, |painter| {
                    painter.text("Cleared!", ui::middle(190.0), Type::outlined(46.0, GOLD));
                }),
            }
        }
    }
}

/// The way to Heaven with a bead for each gate, and past Heaven the height.
fn draw_progress(painter: &mut Painter, status: &Status) {
    if status.won {
        let height = ui::Metres(status.height.floor() as u64);
        return painter.text(height, PROGRESS.centre(), Type::outlined(17.0, WHITE));
    }
    let skies = status.skies.to_f32();
    let along = |skies: f32| Point::new(PROGRESS.x + PROGRESS.width * skies / SKIES, ROW);
    ui::bar(painter, PROGRESS, skies / SKIES);
    for gate in [1.0, 2.0, 3.0] {
        painter.disc(along(gate), 5.0, INK);
        painter.disc(along(gate), 3.5, if skies >= gate { GOLD } else { CREAM });
    }
    painter.figure(Figure::new(Slot::Star, along(SKIES)).scaled(0.7));
    painter.figure(Figure::new(Slot::Angel, along(skies)).scaled(0.24));
}

fn draw_banner(painter: &mut Painter, kind: GateKind) {
    let (goal, controls) = match kind {
        GateKind::Swarm => ("Shoot down every imp", ["Left and Right glide", "Space shoots"]),
        GateKind::Meteors => {
            ("Break every meteor", ["Left and Right turn, Up thrusts", "Space shoots"])
        }
        GateKind::Maze => {
            ("Find the key, then the door", ["The arrows fly any way", "Keep clear of the balls"])
        }
    };
    let panel = Area::centred(158.0, 264.0, 104.0);
    ui::panel(painter, panel, ui::mode_title(Mode::Gate(kind)));
    let room = panel.width - 20.0;
    painter.text_within(goal, ui::middle(panel.y + 36.0), Type::plain(20.0, INK), room);
    for (line, y) in controls.into_iter().zip([62.0, 82.0]) {
        painter.text_within(line, ui::middle(panel.y + y), Type::plain(16.0, DUSK), room);
    }
}

fn draw_welcome(painter: &mut Painter) {
    let room = Area::FIELD.width - 20.0;
    painter.text_within("Welcome to", ui::middle(66.0), Type::outlined(26.0, WHITE), room);
    painter.text_within("Heaven", ui::middle(108.0), Type::outlined(64.0, GOLD), room);
}
