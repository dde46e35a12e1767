//! Shows where a dive would land.

use super::effects::is_a_bounce;
use crate::gfx::Point;
use crate::math::{Fixed, Vec2};
use crate::sim::{ANGEL_SIZE, Button, EventKind, Events, Game, Input, World};
use crate::view::palette::{ACCENT, OUTLINE, WHITE};
use crate::view::{Area, Painter};

/// Longer than a dive from the top of the view to its foot, with the wait before it.
const MAX_TICKS: u32 = 45;
const DOT_PITCH: f32 = 11.0;

/// Where in the view a falling angel would land, if the player pressed dive and nothing else.
///
/// This plays the dive in a copy of the world, so it is right for moving platforms and for any rules.
/// `events` is only scratch space.
pub fn landing(world: &World, events: &mut Events) -> Option<Vec2> {
    let Game::Ascent(ascent) = world.game() else { return None };
    let now = world.status();
    let is_down = now.lives.is_some_and(|lives| lives.is_down());
    if is_down || !ascent.can_dive() || ascent.velocity().y <= Fixed::ZERO {
        return None;
    }
    let (mut future, mut input) = (world.clone(), Button::Down.into());
    for _ in 0..MAX_TICKS {
        future.step(std::mem::replace(&mut input, Input::IDLE), events);
        if let Some(landed) = events.iter().find(|event| event.kind == EventKind::DiveLanded) {
            return Some(landed.at + future.status().camera - now.camera);
        }
        let has_ended = |kind: EventKind| kind.cause_of_lost_life().is_some() || is_a_bounce(kind);
        if events.iter().any(|event| has_ended(event.kind)) {
            break;
        }
    }
    None
}

/// A dotted line from the angel's feet, down to a mark on the surface.
pub fn draw(painter: &mut Painter, angel: Point, landing: Point) {
    let drop = landing.y - angel.y - ANGEL_SIZE.y.to_f32() / 2.0;
    for dot in 1..(drop / DOT_PITCH) as i32 {
        let at = Point::new(landing.x, landing.y - DOT_PITCH * dot as f32);
        painter.disc(at, 2.4, OUTLINE.faded(0.45));
        painter.disc(at, 1.5, WHITE);
    }
    painter.outlined(Area::new(landing.x - 9.0, landing.y - 3.0, 18.0, 4.0), 2.0, ACCENT);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::px;
    use crate::sim::ascent::Ascent;
    use crate::sim::{ActorKind, HazardKind, Mode, PlatformKind, Rules};

    /// Of an angel that has just begun to fall from (160, 270).
    fn landing_among(rules: Rules, things: &[(ActorKind, Vec2)]) -> Option<(i64, i64)> {
        let mut world: World =
            Game::Ascent(Ascent::staged(rules, px(0), Vec2::px(160, 270), things)).into();
        let events = &mut Events::default();
        world.step(Input::IDLE, events);
        landing(&world, events).map(|at| (at.x.round(), at.y.round()))
    }

    #[test]
    fn the_mark_is_on_the_first_thing_that_a_dive_would_land_on() {
        let platform = |x, y| (ActorKind::Platform(PlatformKind::Plain), Vec2::px(x, y));
        let (tower, rules) = (
            [platform(60, 340), platform(170, 400), platform(160, 460)],
            Rules::newest(Mode::Ascent),
        );
        assert_eq!(landing_among(rules, &tower), Some((160, 392)));
        assert_eq!(landing_among(rules, &tower[..1]), None);
        assert_eq!(landing_among(Rules::first(Mode::Ascent), &tower), None);
        let imp = (ActorKind::Hazard(HazardKind::Imp), Vec2::px(160, 380));
        assert!(matches!(landing_among(rules, &[imp, tower[2]]), Some((_, 350..400))));
    }
}
