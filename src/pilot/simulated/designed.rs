//! What a simulated player makes of a designed tower. It knows the goal, and sees when a gap calls for a
//! dive, a flap or a ride. None of this applies in a generated tower. Values are in pixels of height.

use super::climb::can_land_on;
use super::eyes::SeenActor;
use super::forecast::Forecast;
use crate::math::{Fixed, Vec2, px};
use crate::pilot::hazards::{is_hazard, is_open_to};
use crate::sim::{ActorKind, Attack, Blessing, Button, PickupKind, PlatformKind};

const FINISH_VALUE: i64 = 1000;
/// For each star or creature that the goal needs.
const GOAL_VALUE: i64 = 250;
/// For a bounce that would scroll one of those away, which happens this far below the top of a jump.
const LEFT_BEHIND_COST: i64 = 1500;
const VIEW_BELOW: Fixed = px(190);
/// For any bounce from above one.
const PASSED_COST: i64 = 300;
/// What wings or a trumpet look to be worth.
const FLIGHT_GAIN: i64 = 500;
/// It doesn't trust a jump that clears its target by less.
const CLEARANCE: Fixed = px(10);
/// From the angel's feet to its middle.
const WAIST: Fixed = px(32);

/// Whether the goal needs it taken or destroyed.
pub fn is_needed(thing: &SeenActor, now: &Forecast) -> bool {
    now.frame.status.tower.is_some_and(|tower| tower.goal.needs(thing.actor.kind))
}

/// Whether the Crown may destroy it on the way up, which would leave nothing to land on.
pub fn will_ram(thing: &SeenActor, now: &Forecast) -> bool {
    is_needed(thing, now) && now.has(Blessing::Crown) && now.velocity.y < Fixed::ZERO
}

/// What a landing does for the goal.
pub fn goal_value(landed_on: &SeenActor, landed: &Forecast) -> i64 {
    let Some(tower) = landed.frame.status.tower else { return 0 };
    let is_finish =
        |thing: &SeenActor| thing.actor.kind == ActorKind::Platform(PlatformKind::Finish);
    if is_finish(landed_on) && tower.done == tower.needed {
        return FINISH_VALUE;
    }
    let things = landed.frame.things.iter().enumerate();
    let value = |(index, thing): (usize, &SeenActor)| match thing.actor.centre.y {
        _ if landed.has_won(index) => GOAL_VALUE,
        y if y > landed.peak() + VIEW_BELOW && y > landed.feet.y => -LEFT_BEHIND_COST,
        y if y > landed.feet.y => -PASSED_COST,
        _ => 0,
    };
    things.filter(|(_, it)| is_needed(it, landed) || is_finish(it)).map(value).sum()
}

/// The things that the goal needs and that aren't won yet.
fn outstanding<'a>(now: &Forecast<'a>) -> impl Iterator<Item = &'a SeenActor> {
    let things = now.frame.things.iter().enumerate();
    things.filter(|&(index, thing)| is_needed(thing, now) && !now.has_won(index)).map(|(_, it)| it)
}

/// The column of the lowest thing that the goal needs, while this jump can still touch it.
pub fn column_to_fetch(now: &Forecast) -> Option<Fixed> {
    let in_reach = now.peak() - WAIST * 2..;
    let can_touch = |thing: &&SeenActor| {
        let y = thing.actor.centre.y;
        (!is_hazard(&thing.actor) || now.has(Blessing::Crown))
            && in_reach.contains(&y)
            && (now.velocity.y < Fixed::ZERO || y > now.feet.y - WAIST * 2)
    };
    let things = outstanding(now).filter(can_touch);
    things.max_by_key(|thing| thing.actor.centre.y).map(|thing| now.top_of(thing, 4).x)
}

/// A detour to shoot the lowest creature that the goal needs, with a bonus for the shot.
pub fn attraction(now: &Forecast) -> Option<(Vec2, i64)> {
    let thing = outstanding(now).max_by_key(|thing| thing.actor.centre.y)?;
    // It turns away before it would run into the creature.
    let below = now.top_of(thing, 8) + Vec2::px(0, 160);
    let can_shoot = now.shots > 0 && is_open_to(&thing.actor, Attack::Shot) && now.feet.y > below.y;
    can_shoot.then_some((below, GOAL_VALUE / 2))
}

/// Whether it is a sunbeam, wings or a trumpet that would carry the angel higher.
pub fn is_a_ride(thing: &SeenActor, now: &Forecast) -> bool {
    let SeenActor { actor, .. } = thing;
    now.frame.status.tower.is_some()
        && !now.is_flying
        && lifts(thing)
        && actor.centre.y - actor.size.y / 2 < now.feet.y - WAIST
        && actor.centre.y + actor.size.y / 2 > now.peak() - WAIST * 2
}

fn lifts(SeenActor { actor, .. }: &SeenActor) -> bool {
    use PickupKind::{Trumpet, Wings};
    matches!(actor.kind, ActorKind::Sunbeam | ActorKind::Pickup(Wings | Trumpet))
        && !actor.is_worn()
}

/// What a ride is worth, once the forecast has caught it or been carried to its top.
pub fn ride_gain(ride: &SeenActor, now: &Forecast, later: &Forecast) -> Option<i64> {
    if !lifts(ride) {
        None
    } else if ride.actor.kind == ActorKind::Sunbeam {
        // It looks no further than the view.
        let top = later.top_of(ride, 0).y.max(now.feet.y - px(300));
        (later.feet.y - WAIST < top)
            .then(|| (now.feet.y - later.peak()).floor() + goal_value(ride, later))
    } else {
        let index = now.frame.things.iter().position(|thing| thing.key() == ride.key())?;
        later.has_won(index).then_some(FLIGHT_GAIN)
    }
}

/// How far above `y` the next thing in sight is that leads on.
fn gap_above(y: Fixed, now: &Forecast) -> Option<Fixed> {
    let heights = now.frame.things.iter().filter_map(|thing| {
        let top = now.top_of(thing, 0).y;
        let leads_on = lifts(thing) || can_land_on(thing, true) || can_land_on(thing, false);
        let reach = if lifts(thing) { thing.actor.size.y + WAIST } else { Fixed::ZERO };
        (leads_on && top < y - CLEARANCE * 3).then_some(y - top - reach)
    });
    heights.min().filter(|_| now.frame.status.tower.is_some())
}

/// Whether a plain bounce from it would lead nowhere, or waste Thunder.
pub fn needs_a_dive(thing: &SeenActor, now: &Forecast) -> bool {
    let (kind, gap) = (thing.actor.kind, || gap_above(now.top_of(thing, 0).y, now));
    now.frame.status.tower.is_some()
        && (now.has(Blessing::Thunder)
            || kind == ActorKind::Platform(PlatformKind::Crumbling)
            || gap().is_some_and(|gap| gap > now.physics().bounce_height(kind) - CLEARANCE))
}

/// Its last flap and how much that adds, if the jump from the y `start` can get nowhere without it.
pub fn needed_flap(now: &Forecast, start: Fixed) -> Option<(Button, Fixed)> {
    let physics = now.physics();
    let boost = physics.dive.map_or(Fixed::ONE, |(_, boost)| boost);
    let reach = (physics.jump_height * boost).max(start - now.peak()) - CLEARANCE;
    let is_needed = now.flaps > 0 && gap_above(start, now).is_some_and(|gap| gap > reach);
    is_needed.then_some((Button::Up, physics.flap_height))
}
