use crate::sim::ActorKind;
use crate::skin::Slot;

/// The art for a kind of actor. `None` for one that is drawn from shapes.
pub fn slot(kind: ActorKind) -> Option<Slot> {
    let named = |name| Slot::ALL.iter().copied().find(|slot| slot.name() == name);
    Some(match kind {
        ActorKind::Angel => Slot::Angel,
        ActorKind::Aura | ActorKind::Sunbeam => return None,
        ActorKind::Platform(kind) => named(kind.spec().slot)?,
        ActorKind::Pickup(kind) => named(kind.spec().slot)?,
        ActorKind::Hazard(kind) => named(kind.spec().slot)?,
        ActorKind::Shot => Slot::Shot,
        ActorKind::Warning => Slot::Warning,
        ActorKind::Floor => Slot::Floor,
        ActorKind::Gate => Slot::Gate,
        ActorKind::Heaven => Slot::Heaven,
        ActorKind::Comet => Slot::Comet,
        ActorKind::Flame => Slot::Flame,
        ActorKind::Wall => Slot::Wall,
        ActorKind::Door => Slot::Door,
        ActorKind::Gloom => Slot::Gloom,
        ActorKind::Gust => Slot::Gust,
        ActorKind::Blessing(_) => Slot::Blessing,
    })
}

#[test]
fn every_kind_names_a_slot_that_exists() {
    let lacking = ActorKind::tower_kinds().filter(|&kind| slot(kind).is_none());
    assert_eq!(Vec::from_iter(lacking), [ActorKind::Sunbeam]);
}
