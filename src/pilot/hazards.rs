//! What a player knows about a hazard by looking at it. In the climb, both kinds of bot ask here.

use crate::math::{Fixed, px};
use crate::sim::{Actor, ActorKind, Attack, HazardKind, Pose};

/// From the top of the guardian's box down to its head.
const GUARDIAN_HEAD: Fixed = px(14);

/// Whether this attack on it is safe as it looks now. False for an actor that isn't a hazard.
pub fn is_open_to(actor: &Actor, attack: Attack) -> bool {
    match actor.kind {
        ActorKind::Hazard(HazardKind::Guardian) => {
            matches!(attack, Attack::Stomp | Attack::Dive)
                && matches!(actor.pose, Pose::Plain | Pose::Threatening | Pose::Dazed)
        }
        ActorKind::Hazard(kind) => kind.is_beaten_by(attack),
        _ => false,
    }
}

pub fn is_open_to_landing(actor: &Actor, is_dive: bool) -> bool {
    is_open_to(actor, if is_dive { Attack::Dive } else { Attack::Stomp })
}

pub fn is_hazard(actor: &Actor) -> bool {
    matches!(actor.kind, ActorKind::Hazard(_))
}

pub fn is_guardian(actor: &Actor) -> bool {
    actor.kind == ActorKind::Hazard(HazardKind::Guardian)
}

/// Whether it is flashing before a dart along its row. The guardian flashes before a throw instead.
pub fn may_dart(actor: &Actor) -> bool {
    is_hazard(actor) && actor.pose == Pose::Threatening && !is_guardian(actor)
}

/// How far below the top of its box an actor is landed on.
pub fn landing_depth(actor: &Actor) -> Fixed {
    if is_guardian(actor) { GUARDIAN_HEAD } else { Fixed::ZERO }
}
