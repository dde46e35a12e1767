//! Moves pickups and hazards off whatever they were generated on top of.

use crate::math::{Bounds, Fixed, Vec2, px};
use crate::sim::ascent::entities::Entities;
use crate::sim::ascent::platform::Platform;
use crate::sim::{FIELD, FixedVec};

/// How far below a chunk's foot its own things can reach those of the chunk before.
const REACH: Fixed = px(60);

/// Separates everything from just under `foot` upward. A thing that finds no room is left out.
pub fn separate(entities: &mut Entities, foot: Fixed) {
    let mut taken = FixedVec::<Bounds, { Entities::CAPACITY }>::default();
    entities.platforms.iter().map(Platform::room).for_each(|room| taken.push(room));
    let mut settle = |centre: Vec2, size: Vec2| {
        let is_clear = |place: &Vec2| {
            let room = Bounds::around(*place, size);
            room.min.x >= Fixed::ZERO
                && room.max.x <= FIELD.x
                && !taken.iter().any(|other| other.overlaps(room))
        };
        let rows = [0, -15, 15, -30, 30].into_iter();
        let nudges =
            rows.flat_map(|y| [0, 15, -15, 30, -30, 45, -45, 60, -60].map(|x| Vec2::px(x, y)));
        // The wider search comes last, so that a thing moves no further than it must.
        let nudges = nudges
            .chain((5..20).flat_map(|cells| [15 * cells, -15 * cells]).map(|x| Vec2::px(x, 0)));
        let is_settled = centre.y > foot + REACH;
        let place =
            if is_settled { centre } else { nudges.map(|by| centre + by).find(is_clear)? };
        taken.push(Bounds::around(place, size));
        Some(place)
    };
    entities.hazards.retain(|hazard| {
        let Some(place) = settle(hazard.home, hazard.actor().size) else { return false };
        (hazard.centre, hazard.home) = (hazard.centre + place - hazard.home, place);
        true
    });
    entities.pickups.retain(|pickup| {
        settle(pickup.centre, pickup.kind.spec().size).map(|place| pickup.centre = place).is_some()
    });
}
