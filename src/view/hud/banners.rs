//! The words that open a scene.

use crate::input::{Bindings, InputContext, Seat};
use crate::sim::{Actor, GateKind, GatePhase, Mode, Pose, Scene, Status};
use crate::view::palette::{ACCENT, TEXT, TEXT_DIM, TEXT_LIGHT};
use crate::view::{Area, Painter, TextStyle, ui};

/// Ticks that a banner takes to come or go.
const FADE: f32 = 9.0;
/// The guardian's banner has faded out when it has come down to this row.
const GUARDIAN_ROW: f32 = 194.0;

/// Fades one scene's banner out, and then the next one's in. `age` is the ticks since they changed.
pub fn draw(
    painter: &mut Painter,
    before: Option<Scene>,
    status: &Status,
    guardian: Option<Actor>,
    age: f32,
    keys: &Bindings,
) {
    let scene = if age < FADE { before } else { Some(status.scene) };
    let gold = |height| TextStyle::outlined(height, ACCENT);
    let light = |height| TextStyle::outlined(height, TEXT_LIGHT);
    painter.faded((age / FADE - 1.0).abs(), |painter| match scene {
        Some(Scene::Heaven) => {
            ui::heading(painter, "Welcome to", 62.0, light(26.0));
            ui::heading(painter, "Heaven", 108.0, gold(64.0));
        }
        Some(Scene::Blessing) => ui::heading(painter, "Bounce into a blessing", 72.0, gold(30.0)),
        Some(Scene::Fight) => {
            let Some(arriving) = guardian.filter(|it| it.pose == Pose::Blinking) else { return };
            painter.faded((GUARDIAN_ROW - arriving.centre.y.to_f32()) / FADE, |painter| {
                ui::heading(painter, ui::GUARDIAN_NAME, 272.0, gold(64.0));
                ui::heading(painter, "Keeper of the Gate", 318.0, light(24.0));
                // On the floor, where the angel doesn't bounce in front of it.
                ui::caption(painter, "Land on its head!", 484.0);
            })
        }
        Some(Scene::Gate { kind, phase: GatePhase::Opening, .. }) => {
            draw_briefing(painter, kind, status, keys)
        }
        Some(Scene::Gate { phase: GatePhase::Cleared, .. }) => {
            ui::heading(painter, "Cleared!", 150.0, gold(46.0))
        }
        _ => {}
    });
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
    // Clear of where the gate's angel and hazards begin.
    let top = if kind == GateKind::Meteors { 70.0 } else { 110.0 };
    painter.place(Area::centred(top, 290.0, 128.0), |painter, area| {
        let panel = Area { y: area.y + 20.0, height: 104.0, ..area };
        ui::panel(painter, panel, ui::mode_title(Mode::Gate(kind)));
        let (row, room) = (|y| ui::middle(panel.y + y), panel.width - 20.0);
        painter.text_within(goal, row(36.0), TextStyle::plain(20.0, TEXT), room);
        for (line, y) in gate_controls(kind, keys.prompted).into_iter().zip([62.0, 82.0]) {
            let line = keys.prompt(InputContext::Play, line);
            painter.text_within(line, row(y), TextStyle::plain(16.0, TEXT_DIM), room);
        }
    });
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
