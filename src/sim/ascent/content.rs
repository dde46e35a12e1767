//! What a version of the rules has in its towers. It has nothing that it doesn't list.

use crate::sim::{ActorKind, HazardKind, PickupKind, PlatformKind, Ramp};

/// Each generated kind comes with the first chunk that may have it. The generator introduces the kind
/// in that chunk, so give each a chunk of its own that isn't a set piece, or 0 for no introduction.
/// The order of each list is part of the rules.
#[derive(Debug)]
pub struct Content {
    /// The platforms on the path that aren't plain. Each is as likely as another.
    pub path_platforms: &'static [(PlatformKind, u32)],
    /// Each with its chance in each gap of the path. They are tried in order, and a gap gets at most one.
    pub side_platforms: &'static [(PlatformKind, u32, Ramp)],
    /// Each with its chance in each chunk. They are tried in order, and a chunk gets at most one.
    pub pickups: &'static [(PickupKind, u32, Ramp)],
    /// Each is as likely as another.
    pub hazards: &'static [(HazardKind, u32)],
    /// What has a rule of its own to place it, or is only in set pieces and designed towers.
    pub others: &'static [ActorKind],
}

impl Content {
    /// Each generated kind, with its first chunk.
    pub fn first_chunks(&self) -> impl Iterator<Item = (ActorKind, u32)> {
        use ActorKind::{Hazard, Pickup, Platform};
        (self.path_platforms.iter().map(|&(kind, first)| (Platform(kind), first)))
            .chain(self.side_platforms.iter().map(|&(kind, first, _)| (Platform(kind), first)))
            .chain(self.pickups.iter().map(|&(kind, first, _)| (Pickup(kind), first)))
            .chain(self.hazards.iter().map(|&(kind, first)| (Hazard(kind), first)))
    }

    pub fn has(&self, kind: ActorKind) -> bool {
        self.others.contains(&kind) || self.first_chunks().any(|(listed, _)| listed == kind)
    }
}
