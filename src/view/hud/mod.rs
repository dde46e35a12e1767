//! Points, lives, progress and banners.

mod gauges;
pub mod race;
pub mod side_cards;
pub mod tower_map;

use super::palette::{ACCENT, DANGER, HUD, OUTLINE, PANEL_FACE, TEXT, TEXT_DIM, TEXT_LIGHT};
use super::ui::{self, Grouped};
use super::{Area, Painter, SpriteDraw, TextStyle};
use crate::gfx::Point;
use crate::input::{Bindings, InputContext, Seat};
use crate::math::Fixed;
use crate::sim::{GateKind, GatePhase, Gauge, Mode, Scene, Status, ascent};
use crate::skin::Slot;

/// The middle of the top row.
const ROW: f32 = 18.0;
const PROGRESS: Area = Area::centred(ROW - 3.0, 92.0, 6.0);
/// Behind the top row. It is opaque, so that no platform can be mistaken for the progress bar.
const PLATE: Area = Area::centred(0.0, Area::FIELD.width, 34.0);
const SKIES: f32 = ascent::SKIES as f32;
/// Ticks that a banner takes to come or go.
const FADE: f32 = 14.0;
/// Ticks that the guardian's banner is up.
const ARRIVAL: f32 = 98.0;

pub fn draw(painter: &mut Painter, status: &Status) {
    gauges::draw(painter, status);
    // In Meteors the play goes on under the top row.
    if !matches!(status.scene, Scene::Classic | Scene::Gate { kind: GateKind::Meteors, .. }) {
        painter.rounded(PLATE, 12.0, HUD);
        painter.fill(Area { height: ROW, ..PLATE }, HUD);
    }
    let points = TextStyle::outlined(26.0, ACCENT).left();
    painter.text_within(Grouped(status.points), Point::new(9.0, ROW), points, PROGRESS.x - 16.0);
    for life in 0..status.lives.map_or(0, |lives| lives.left()) {
        let at = Point::new(Area::FIELD.width - 17.0 - life as f32 * 18.0, ROW);
        painter.sprite(SpriteDraw::new(Slot::Life, at).scaled(0.8));
    }
    match status.scene {
        Scene::Classic | Scene::Heaven => {}
        Scene::Fight => status.guardian.into_iter().for_each(|it| draw_health(painter, it)),
        Scene::Gate { level, .. } if status.height == Fixed::ZERO => {
            let style = TextStyle::outlined(17.0, TEXT_LIGHT);
            painter.text(format_args!("Level {level}"), PROGRESS.centre(), style);
        }
        Scene::Climb | Scene::Blessing | Scene::Gate { .. } => draw_progress(painter, status),
    }
}

/// Fades one scene's banner out and the next one's in. `age` is the ticks since they changed.
pub fn draw_banners(
    painter: &mut Painter,
    before: Option<Scene>,
    status: &Status,
    age: f32,
    keys: &Bindings,
) {
    for (scene, opacity) in [(before, 1.0 - age / FADE), (Some(status.scene), age / FADE)] {
        painter.faded(opacity, |painter| match scene {
            Some(Scene::Heaven) => draw_welcome(painter),
            Some(Scene::Blessing) => draw_heading(painter, "Bounce into a blessing", 78.0),
            Some(Scene::Fight) if status.scene == Scene::Fight => {
                painter.faded((ARRIVAL - age) / FADE, |painter| {
                    draw_heading(painter, "Land on its head!", 330.0);
                })
            }
            Some(Scene::Gate { kind, phase: GatePhase::Opening, .. }) => {
                draw_briefing(painter, kind, status, keys)
            }
            Some(Scene::Gate { phase: GatePhase::Cleared, .. }) => {
                painter.text("Cleared!", ui::middle(190.0), TextStyle::outlined(46.0, ACCENT));
            }
            _ => {}
        });
    }
}

/// The way to Heaven with a bead for each gate, and past Heaven the height.
fn draw_progress(painter: &mut Painter, status: &Status) {
    if status.won {
        let height = ui::Metres(status.height.floor() as u64);
        return painter.text(height, PROGRESS.centre(), TextStyle::outlined(17.0, TEXT_LIGHT));
    }
    let skies = status.skies.to_f32();
    let along = |skies: f32| Point::new(PROGRESS.x + PROGRESS.width * skies / SKIES, ROW);
    ui::bar(painter, PROGRESS, skies / SKIES);
    for gate in [1.0, 2.0, 3.0] {
        painter.disc(along(gate), 5.0, OUTLINE);
        painter.disc(along(gate), 3.5, if skies >= gate { ACCENT } else { PANEL_FACE });
    }
    painter.sprite(SpriteDraw::new(Slot::Star, along(SKIES)).scaled(0.7));
    painter.sprite(SpriteDraw::new(Slot::Angel, along(skies)).scaled(0.24));
}

/// A segment for each hit that the guardian can still take.
fn draw_health(painter: &mut Painter, health: Gauge) {
    let width = PROGRESS.width / health.max as f32;
    for hit in 0..health.max {
        let segment = Area::new(PROGRESS.x + width * hit as f32, ROW - 5.0, width - 3.0, 10.0);
        let color = if i64::from(hit) < health.value.floor() { DANGER } else { TEXT_DIM };
        painter.rounded(segment, 3.0, color);
    }
}

fn draw_heading(painter: &mut Painter, words: &str, y: f32) {
    let room = Area::FIELD.width - 20.0;
    painter.text_within(words, ui::middle(y), TextStyle::outlined(30.0, ACCENT), room);
}

/// Two lines on a gate's controls. Only a seat that has the mouse is told of the mouse.
fn gate_controls(kind: GateKind, seat: Seat) -> [&'static str; 2] {
    let if_mouse = |with, without| if seat == Seat::Solo { with } else { without };
    match kind {
        GateKind::Swarm => {
            ["{Arrows} glide, {fire} shoots", if_mouse("Mouse: point and click", "")]
        }
        GateKind::Meteors => [
            "{Arrows} turn, {up} thrusts, {fire} shoots",
            if_mouse("Mouse: aim, and right-click to thrust", ""),
        ],
        GateKind::Maze => [
            if_mouse("{Arrows} or mouse fly any way", "{left}, {right}, {up} and {down} fly"),
            "Keep clear of the balls",
        ],
    }
}

fn draw_briefing(painter: &mut Painter, kind: GateKind, status: &Status, keys: &Bindings) {
    let goal = match (kind, status.shots) {
        (GateKind::Swarm, Some(_)) => "Each miss brings them nearer",
        (GateKind::Swarm, None) => "Shoot down every imp",
        (GateKind::Meteors, Some(_)) => "Break every meteor. Misses cost shots",
        (GateKind::Meteors, None) => "Break every meteor",
        (GateKind::Maze, _) => "Find the key, then the door",
    };
    let panel = Area::centred(158.0, 290.0, 104.0);
    ui::panel(painter, panel, ui::mode_title(Mode::Gate(kind)));
    let room = panel.width - 20.0;
    painter.text_within(goal, ui::middle(panel.y + 36.0), TextStyle::plain(20.0, TEXT), room);
    for (line, y) in gate_controls(kind, keys.prompted).into_iter().zip([62.0, 82.0]) {
        let line = keys.prompt(InputContext::Play, line);
        painter.text_within(line, ui::middle(panel.y + y), TextStyle::plain(16.0, TEXT_DIM), room);
    }
}

fn draw_welcome(painter: &mut Painter) {
    let room = Area::FIELD.width - 20.0;
    painter.text_within(
        "Welcome to",
        ui::middle(66.0),
        TextStyle::outlined(26.0, TEXT_LIGHT),
        room,
    );
    painter.text_within("Heaven", ui::middle(108.0), TextStyle::outlined(64.0, ACCENT), room);
}

#[test]
fn only_a_seat_with_the_mouse_is_told_of_it() {
    use crate::input::{KeySet, PadId};
    let seats = [Seat::Solo, Seat::Keys(KeySet(0)), Seat::Pad(PadId(0))];
    for kind in GateKind::ALL {
        let tells = |seat| gate_controls(kind, seat).concat().to_lowercase().contains("mouse");
        assert_eq!(seats.map(tells), [true, false, false]);
    }
}
