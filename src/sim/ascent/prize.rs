//! Pickups that wait in the tower.

use super::angel::Angel;
use super::tuning::*;
use crate::math::Vec2;
use crate::sim::{Actor, ActorId, Kind, Pickup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prize {
    pub id: ActorId,
    pub kind: Pickup,
    pub centre: Vec2,
}

impl Prize {
    fn size(&self) -> Vec2 {
        match self.kind {
            Pickup::Wings | Pickup::Trumpet => POWER_SIZE,
            Pickup::Halo => HALO_SIZE,
            Pickup::Life => LIFE_SIZE,
            Pickup::Star | Pickup::Key => STAR_SIZE,
        }
    }

    /// By boxes alone: a near miss is in the player's favour.
    pub fn touches(&self, angel: &Angel) -> bool {
        let reach = (self.size() + ANGEL_SIZE) / 2;
        (angel.centre.y - self.centre.y).abs() < reach.y
            && angel.beside(self.centre.x).abs() < reach.x
    }

    pub fn actor(&self) -> Actor {
        Actor::new(self.id, Kind::Pickup(self.kind), self.centre, self.size())
    }
}
