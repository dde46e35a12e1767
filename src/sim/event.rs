use super::{ActorId, GateKind, HazardKind, PickupKind, PlatformKind};
use crate::math::Vec2;

/// Something for particles, shake and sound to react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    /// From the top left of the view.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Bounced(PlatformKind, ActorId),
    BouncedOffFloor,
    /// A platform is gone: it crumbled, puffed away or burst. The event is at its centre.
    Broke(PlatformKind),
    Collected(PickupKind),
    /// Points won at a stroke.
    Scored(u32),
    Fired,
    /// A hazard is about to become dangerous.
    Warned,
    Stomped(HazardKind),
    /// A hazard was shot or rammed.
    Destroyed(HazardKind),
    /// The halo took a hit.
    HaloBroke,
    /// A hazard cost a life.
    Hit,
    /// A fall cost a life.
    Fell,
    Returned,
    GateEntered(GateKind),
    GateCleared(GateKind),
    ReachedHeaven,
    GameOver,
}

/// The events of one tick.
#[derive(Clone, Debug)]
pub struct Events(Vec<Event>);

impl Default for Events {
    fn default() -> Self {
        // Roomy, so that a busy tick doesn't allocate.
        Self(Vec::with_capacity(64))
    }
}

impl Events {
    pub fn report(&mut self, kind: EventKind, at: Vec2) {
        self.0.push(Event { kind, at });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = Event> {
        self.0.iter().copied()
    }

    pub fn contains(&self, kind: EventKind) -> bool {
        self.iter().any(|event| event.kind == kind)
    }
}
