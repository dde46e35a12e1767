//! The lists of things in a section of the tower.

use super::hazard::Hazard;
use super::pickup::Pickup;
use super::platform::Platform;
use super::tile_map::{CELL, Tile};
use super::tuning::Tuning;
use super::weather::Sunbeam;
use crate::math::Fixed;
use crate::sim::{ActorId, ActorKind, FixedVec};

// A section of a generated tower needs about half of these. The rest is for crowded designs.
const PLATFORMS: usize = 80;
const PICKUPS: usize = 128;
const HAZARDS: usize = 40;
const SUNBEAMS: usize = 24;

#[derive(Clone, Debug, Default)]
pub struct Entities {
    pub platforms: FixedVec<Platform, PLATFORMS>,
    pub pickups: FixedVec<Pickup, PICKUPS>,
    pub hazards: FixedVec<Hazard, HAZARDS>,
    pub sunbeams: FixedVec<Sunbeam, SUNBEAMS>,
}

impl Entities {
    pub const CAPACITY: usize = PLATFORMS + PICKUPS + HAZARDS + SUNBEAMS;

    /// Adds a thing, with the next of `ids`. A piece of a sunbeam joins the one that ends below it.
    pub fn add(&mut self, tile: Tile, speed: Fixed, ids: &mut ActorId, tuning: &Tuning) {
        let place = tile.place;
        match tile.kind {
            ActorKind::Platform(kind) => {
                self.platforms.push(Platform::new(ids.take(), kind, place, speed))
            }
            ActorKind::Pickup(kind) => {
                self.pickups.push(Pickup { id: ids.take(), kind, centre: place })
            }
            ActorKind::Hazard(kind) => {
                self.hazards.push(Hazard::new(ids.take(), kind, place, speed, tuning))
            }
            _ => match self.sunbeams.iter_mut().find(|beam| beam.top() == place) {
                Some(beam) => beam.height += CELL.y,
                None => self.sunbeams.push(Sunbeam { id: ids.take(), foot: place, height: CELL.y }),
            },
        }
    }

    /// Things that move can outstay their rows and fill a list, and the next one must then wait.
    pub fn has_room_for(&self, kind: ActorKind) -> bool {
        match kind {
            ActorKind::Pickup(_) => !self.pickups.is_full(),
            ActorKind::Hazard(_) => !self.hazards.is_full(),
            _ => true,
        }
    }

    /// The name and the length of the list that the last of `tiles` would overfill, if it would.
    /// They are in the order of a tile map.
    pub fn overflow(tiles: &[Tile]) -> Option<(&'static str, usize)> {
        let list = |tile: &Tile| match tile.kind {
            // The safe cloud needs a place too.
            ActorKind::Platform(_) => ("platforms", PLATFORMS - 1),
            ActorKind::Pickup(_) => ("pickups", PICKUPS),
            // Lightning and spooks follow the angel, so some may still be there from further down.
            ActorKind::Hazard(_) => ("hazards", HAZARDS - 8),
            _ => ("sunbeams", SUNBEAMS),
        };
        let extends_a_sunbeam = |tile: &Tile| {
            let below = (-tile.place.y - CELL.y, tile.place.x);
            let find = || tiles.binary_search_by_key(&below, |it| (-it.place.y, it.place.x));
            tile.kind == ActorKind::Sunbeam && find().is_ok_and(|at| tiles[at].kind == tile.kind)
        };
        let (name, limit) = list(tiles.last().filter(|last| !extends_a_sunbeam(last))?);
        let alike = tiles.iter().filter(|tile| list(tile).0 == name && !extends_a_sunbeam(tile));
        (alike.count() > limit).then_some((name, limit))
    }
}
