//! Pickups that wait in the tower.

use super::angel::Angel;
use super::geometry::*;
use crate::math::Vec2;
use crate::sim::{Actor, ActorId, ActorKind, PickupKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pickup {
    pub id: ActorId,
    pub kind: PickupKind,
    pub centre: Vec2,
}

impl Pickup {
    /// It compares boxes and not masks, which is in the player's favour.
    pub fn touches(&self, angel: &Angel) -> bool {
        let reach = (self.kind.spec().size + ANGEL_SIZE) / 2;
        (angel.centre.y - self.centre.y).abs() < reach.y
            && angel.beside(self.centre.x).abs() < reach.x
    }

    pub fn actor(&self) -> Actor {
        Actor::new(self.id, ActorKind::Pickup(self.kind), self.centre, self.kind.spec().size)
    }
}
