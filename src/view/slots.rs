use crate::sim::{ActorKind, HazardKind, PickupKind, PlatformKind};
use crate::skin::Slot;

/// The art for a kind of actor. `None` for one that is drawn from shapes.
pub fn slot(kind: ActorKind) -> Option<Slot> {
    Some(match kind {
        ActorKind::Angel => Slot::Angel,
        ActorKind::Aura => return None,
        ActorKind::Platform(PlatformKind::Plain) => Slot::Platform,
        ActorKind::Platform(PlatformKind::Spring) => Slot::Spring,
        ActorKind::Platform(PlatformKind::Sliding) => Slot::Sliding,
        ActorKind::Platform(PlatformKind::Rising) => Slot::Rising,
        ActorKind::Platform(PlatformKind::Crumbling) => Slot::Crumbling,
        ActorKind::Platform(PlatformKind::Puff) => Slot::Puff,
        ActorKind::Platform(PlatformKind::Storm) => Slot::Storm,
        ActorKind::Platform(PlatformKind::Haven) => Slot::Haven,
        ActorKind::Pickup(PickupKind::Star) => Slot::Star,
        ActorKind::Pickup(PickupKind::Wings) => Slot::Wings,
        ActorKind::Pickup(PickupKind::Trumpet) => Slot::Trumpet,
        ActorKind::Pickup(PickupKind::Halo) => Slot::Halo,
        ActorKind::Pickup(PickupKind::Life) => Slot::Life,
        ActorKind::Pickup(PickupKind::Key) => Slot::Key,
        ActorKind::Hazard(HazardKind::Imp) => Slot::Imp,
        ActorKind::Hazard(HazardKind::Bat) => Slot::Bat,
        ActorKind::Hazard(HazardKind::Lightning) => Slot::Lightning,
        ActorKind::Hazard(HazardKind::Whirlwind) => Slot::Whirlwind,
        ActorKind::Hazard(HazardKind::Letter(_)) => Slot::Letter,
        ActorKind::Hazard(HazardKind::Meteor(_)) => Slot::Meteor,
        ActorKind::Hazard(HazardKind::Ball) => Slot::Ball,
        ActorKind::Shot => Slot::Shot,
        ActorKind::Warning => Slot::Warning,
        ActorKind::Floor => Slot::Floor,
        ActorKind::Gate => Slot::Gate,
        ActorKind::Heaven => Slot::Heaven,
        ActorKind::Comet => Slot::Comet,
        ActorKind::Flame => Slot::Flame,
        ActorKind::Wall => Slot::Wall,
        ActorKind::Door => Slot::Door,
    })
}
