//! What following the mouse pointer means in each scene.

use crate::gfx::Point;
use crate::input::Action;
use crate::math::{Fixed, Vec2, px};
use crate::sim::{FIELD, Game, GateKind, Input, Scene, World, classic};

/// In the maze, the angel hovers while the pointer is this near on an axis.
const HOVER: Fixed = px(6);
/// The comet stops turning within about half a tick's turn of the pointer.
const AIM: Fixed = Fixed::ratio(1, 24);

/// Whether keys held in this direction take the steering from the mouse. Up and Down steer only in the maze.
pub fn keys_take_over(world: &World, sideways: i64, downward: i64) -> bool {
    let is_free_flight =
        || matches!(world.status().scene, Scene::Gate { kind: GateKind::Maze, .. });
    sideways != 0 || (downward != 0 && is_free_flight())
}

/// A click dives if the angel can. It shoots if she can't, or if it points at a creature overhead.
pub fn click_action(pointer: Point, world: &World) -> Action {
    match world.game() {
        Game::Ascent(ascent) if ascent.can_dive() && !ascent.has_a_target_near(place(pointer)) => {
            Action::Down
        }
        _ => Action::Fire,
    }
}

fn place(pointer: Point) -> Vec2 {
    let nearby = |place: f32| place.clamp(-1000.0, 1000.0).round() as i64;
    Vec2::px(nearby(pointer.x), nearby(pointer.y))
}

/// Adds to `input` what takes the angel towards `pointer`.
pub fn towards(pointer: Point, world: &World, input: Input) -> Input {
    let angel = world.angel();
    let way = place(pointer) - angel.centre;
    // The angel wraps round the sides, so at the very edge it would rest cut in half.
    let column = place(pointer).x.clamp(angel.size.x / 2, FIELD.x - angel.size.x / 2);
    let beyond = |gap: Fixed, slack: Fixed| if gap.abs() > slack { gap.signum() } else { 0 };
    match world.status().scene {
        Scene::Classic => {
            input.heading(beyond(column - angel.centre.x, px(classic::STEERING_STEP) / 2), 0)
        }
        Scene::Climb
        | Scene::Blessing
        | Scene::Fight
        | Scene::Heaven
        | Scene::Gate { kind: GateKind::Swarm, .. } => input.pointing_at(column.floor()),
        Scene::Gate { kind: GateKind::Meteors, .. } => {
            let seen = way.rotated(-angel.rotation);
            let is_behind = seen.y > Fixed::ZERO;
            let turn = beyond(seen.x, if is_behind { Fixed::ZERO } else { way.length() * AIM });
            input.heading(if is_behind && turn == 0 { 1 } else { turn }, 0)
        }
        Scene::Gate { kind: GateKind::Maze, .. } => {
            input.heading(beyond(way.x, HOVER), beyond(way.y, HOVER))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::ascent::Ascent;
    use crate::sim::{ActorKind, HazardKind, Mode, Rules};

    #[test]
    fn with_the_pointer_outside_the_field_the_angel_rests_whole() {
        for x in [-50.0, 900.0] {
            let mut world = World::new(&crate::sim::Setup::new(Mode::Ascent, 1));
            for _ in 0..60 {
                let input = towards(Point::new(x, 250.0), &world, Input::IDLE);
                world.step(input, &mut Default::default());
            }
            let aside = (world.angel().centre.x - FIELD.x / 2).abs() + world.angel().size.x / 2;
            assert_eq!(aside.round(), FIELD.x.floor() / 2);
        }
    }

    #[test]
    fn a_click_shoots_a_creature_overhead_and_otherwise_dives() {
        let imps = [100, 400].map(|y| (ActorKind::Hazard(HazardKind::Imp), Vec2::px(160, y)));
        let clicks = |rules| {
            let mut world: World =
                Game::Ascent(Ascent::staged(rules, px(0), Vec2::px(160, 250), &imps)).into();
            world.step(Input::IDLE, &mut Default::default());
            [110.0, 200.0, 400.0].map(|y| click_action(Point::new(150.0, y), &world))
        };
        assert_eq!(clicks(Rules::newest(Mode::Ascent)), [Action::Fire, Action::Fire, Action::Down]);
        assert_eq!(clicks(Rules::first(Mode::Ascent)), [Action::Fire; 3]);
    }
}
