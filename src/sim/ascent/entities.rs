use super::hazard::Hazard;
use super::pickup::Pickup;
use super::platform::Platform;
use super::weather::Sunbeam;
use crate::sim::FixedVec;

/// The things in a stretch of the tower: at most three chunks, and only a little of the lowest.
#[derive(Clone, Debug, Default)]
pub struct Entities {
    pub platforms: FixedVec<Platform, 64>,
    pub pickups: FixedVec<Pickup, 64>,
    pub hazards: FixedVec<Hazard, 12>,
    pub sunbeams: FixedVec<Sunbeam, 8>,
}
