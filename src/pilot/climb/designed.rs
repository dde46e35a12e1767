//! The manoeuvres to try in a designed tower, where the way on need not be the highest platform.
//!
//! A way round a hazard or through some stars is made of short drifts, each followed by a new choice.

use super::{ClimbJump, Flight, SIDESTEP, can_be_shot, feet, top};
use crate::math::{Fixed, px};
use crate::pilot::hazards::{is_hazard, is_open_to_landing};
use crate::pilot::tactics::Observation;
use crate::sim::{Actor, ActorKind, Blessing, Button, FIELD, Move, PickupKind, PlatformKind};

/// How many things to land on are tried, from the highest in reach downward.
const TARGETS: usize = 4;
/// The most things that a drift is tried towards.
const MAX_ATTRACTIONS: usize = 4;
/// A flap is tried once the angel has no more than this still to rise.
const FLAPPING_RISE: Fixed = px(55);
/// What is this far above the top of the jump can still be touched, or run into.
const REACH: Fixed = px(100);

pub fn options(observation: &mut Observation, mut offer: impl FnMut(ClimbJump)) {
    let (world, moves) = (observation.world, observation.moves);
    let (status, angel, rise) = (world.status(), world.angel(), Flight::in_world(world).rise());
    let Some(settings) = world.tower().map(|tower| tower.settings()) else { return };
    let may = |a_move| settings.allows(a_move) && moves.allows(a_move);
    let has_a_shot = may(Move::Shoot) && status.shots.is_none_or(|it| it.value >= Fixed::ONE);
    let has_a_flap = may(Move::Flap) && status.flaps.is_some_and(|it| it.value >= Fixed::ONE);
    let (peak, x) = (feet(&angel) - rise, angel.centre.x);
    let actors = observation.actors();
    let is_flying = actors.iter().any(Actor::is_worn);
    let quiet = ClimbJump { holds_fire: true, ..ClimbJump::default() };
    let drift = |column: Fixed| ClimbJump { detour: Some(column), ..quiet };

    let is_in_reach = |actor: &&Actor| match actor.kind {
        // The head reaches it.
        ActorKind::Blessing(_) => true,
        _ => !is_flying && (peak..FIELD.y).contains(&landing_y(actor)),
    };
    let is_a_target = |actor: &&Actor| can_land_on(actor, false) || can_land_on(actor, true);
    let mut targets = Vec::from_iter(actors.iter().filter(is_in_reach).filter(is_a_target));
    targets.sort_by_key(|actor| (!is_special(actor), top(actor)));
    let can_shoot = has_a_shot && actors.iter().any(|it| can_be_shot(it) && top(it) < feet(&angel));
    for target in targets.iter().take(TARGETS + targets.partition_point(|it| is_special(it)).min(3))
    {
        for dives in [true, false] {
            if can_land_on(target, dives) && (!dives || may(Move::Dive)) {
                let (target, extra) =
                    (Some((target.kind, target.id)), dives.then_some(Button::Down));
                offer(ClimbJump { target, extra, ..quiet });
                if can_shoot {
                    offer(ClimbJump { target, extra, ..ClimbJump::default() });
                }
            }
        }
    }

    let attracts = |actor: &&Actor| match actor.kind {
        ActorKind::Pickup(kind) => {
            let is_useless = kind == PickupKind::Gem || kind == PickupKind::Lantern;
            !is_useless && !actor.is_worn() && (is_flying || actor.centre.y > peak - REACH)
        }
        ActorKind::Sunbeam => top(actor) < feet(&angel),
        _ => {
            let can_ram = is_flying || status.blessings.has(Blessing::Crown);
            is_hazard(actor) && top(actor) < feet(&angel) && (can_ram || can_shoot)
        }
    };
    let mut attractions = Vec::from_iter(actors.iter().filter(attracts));
    attractions.sort_by_key(|it| ((it.centre.y - angel.centre.y).abs() - it.size.y / 2, it.id.0));
    for actor in attractions.iter().take(MAX_ATTRACTIONS) {
        offer(ClimbJump { holds_fire: !can_be_shot(actor), ..drift(actor.centre.x) });
    }
    offer(drift(x));
    if targets.is_empty() || actors.iter().any(|it| is_hazard(it) && it.centre.y > peak - REACH * 2)
    {
        [x - SIDESTEP, x + SIDESTEP].map(drift).into_iter().for_each(&mut offer);
    }

    let recoils = has_a_shot && status.blessings.has(Blessing::Recoil);
    let above =
        actors.iter().filter(is_a_target).filter(|it| top(it) < peak).max_by_key(|it| top(it));
    for (button, is_ready) in [(Button::Up, has_a_flap), (Button::Fire, recoils)] {
        if is_ready && rise < FLAPPING_RISE && !is_flying {
            for column in above.map(|it| it.centre.x).into_iter().chain([x]) {
                offer(ClimbJump { extra: Some(button), ..drift(column) });
            }
        }
    }
}

/// The y that the feet must get above.
fn landing_y(actor: &Actor) -> Fixed {
    if is_hazard(actor) { actor.centre.y } else { top(actor) }
}

fn can_land_on(actor: &Actor, is_dive: bool) -> bool {
    match actor.kind {
        ActorKind::Platform(kind) => is_dive || kind != PlatformKind::Crumbling,
        ActorKind::Floor | ActorKind::Blessing(_) => true,
        _ => is_open_to_landing(actor, is_dive),
    }
}

/// Whether it is worth a try however many things are higher.
fn is_special(actor: &Actor) -> bool {
    use PlatformKind::{Finish, Spring};
    matches!(actor.kind, ActorKind::Platform(Finish | Spring) | ActorKind::Blessing(_))
}
