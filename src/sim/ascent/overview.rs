//! All of a designed tower at rest, for a picture of it.

use super::geometry::*;
use super::hazard::Hazard;
use super::pickup::Pickup;
use super::platform::Platform;
use super::tile_map::{CELL, Tile};
use super::tuning::Tuning;
use super::weather::Sunbeam;
use crate::math::{Fixed, Vec2};
use crate::sim::{
    Actor, ActorId, ActorKind, FIELD, FLOOR_SIZE, HazardMotion, PlatformMotion, Pose, Rules, Tower,
};
use std::collections::BTreeMap;

/// A tower's things. Their y is zero on the floor.
pub struct Overview {
    pub sunbeams: Vec<Actor>,
    /// From the foot up, each with the two ends of its travel if it has a set path.
    pub things: Vec<(Actor, Option<[Vec2; 2]>)>,
}

impl Overview {
    /// The row of the view that the floor is on at the start.
    pub const FLOOR_ROW: Fixed = FLOOR_ROW;

    pub fn of(tower: &Tower) -> Self {
        let mut overview = Self::of_tiles(tower.settings.rules, tower.map.tiles());
        let standing = |kind, size: Vec2, sink| {
            let centre = Vec2::new(FIELD.x / 2, sink - size.y / 2);
            (Actor::new(ActorId::ONLY, kind, centre, size), None)
        };
        let foot = [
            standing(ActorKind::Floor, FLOOR_SIZE, FLOOR_SIZE.y - FLOOR_SINK),
            standing(ActorKind::Angel, ANGEL_SIZE, Fixed::ZERO),
        ];
        overview.things.splice(..0, foot);
        overview
    }

    /// With no floor and no angel. The tiles go from the foot up.
    pub fn of_tiles(rules: Rules, tiles: &[Tile]) -> Self {
        let (tuning, mut things) = (Tuning::of(rules), Vec::new());
        // The sunbeams, and the index of the latest in each column.
        let (mut sunbeams, mut latest) = (Vec::<Sunbeam>::new(), BTreeMap::new());
        for (id, &Tile { kind, place }) in (1..).map(ActorId).zip(tiles) {
            let place = place - Vec2::new(Fixed::ZERO, CELL.y);
            let actor = match kind {
                ActorKind::Platform(kind) => {
                    let platform = Platform::new(id, kind, place, Fixed::ZERO);
                    things.extend(platform.arch().map(|arch| (arch, None)));
                    platform.actor()
                }
                ActorKind::Pickup(kind) => Some(Pickup { id, kind, centre: place }.actor()),
                ActorKind::Hazard(kind) => {
                    let hazard = Hazard::new(id, kind, place, Fixed::ZERO, tuning);
                    Some(Actor { pose: Pose::Plain, ..hazard.actor() })
                }
                _ => {
                    match latest.get(&place.x).filter(|&&at: &&usize| sunbeams[at].top() == place) {
                        Some(&at) => sunbeams[at].height += CELL.y,
                        None => {
                            latest.insert(place.x, sunbeams.len());
                            sunbeams.push(Sunbeam { id, foot: place, height: CELL.y });
                        }
                    }
                    None
                }
            };
            things.extend(actor.map(|actor| (actor, travel(&actor, tuning))));
        }
        Self { sunbeams: sunbeams.iter().map(Sunbeam::actor).collect(), things }
    }
}

fn travel(&Actor { kind, centre, size, .. }: &Actor, tuning: &Tuning) -> Option<[Vec2; 2]> {
    let across = |ends: [Fixed; 2]| ends.map(|x| Vec2::new(x, centre.y));
    let wall_to_wall = across([size.x / 2, FIELD.x - size.x / 2]);
    let inward = if centre.x < FIELD.x / 2 { 1 } else { -1 };
    match kind {
        ActorKind::Platform(kind) => match kind.spec().motion {
            PlatformMotion::Still => None,
            PlatformMotion::Sideways => Some(wall_to_wall),
            PlatformMotion::Vertical => {
                Some([-1, 1].map(|way| centre + Vec2::new(Fixed::ZERO, RISING_SWING * way)))
            }
        },
        ActorKind::Hazard(kind) => match kind.spec().motion {
            HazardMotion::Patrol => Some(wall_to_wall),
            HazardMotion::Dart => {
                Some(across([centre.x, centre.x + tuning.dart_distance * inward]))
            }
            _ => None,
        },
        _ => None,
    }
}
