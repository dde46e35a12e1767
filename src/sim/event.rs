use super::{ActorId, ActorKind, Blessing, GateKind, HazardKind, PickupKind, PlatformKind};
use crate::math::Vec2;

/// Something for particles, shake and sound to react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// From the top left of the view.
    pub at: Vec2,
}

/// What happened in an [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The angel bounced off this platform.
    Bounced(PlatformKind, ActorId),
    /// The angel bounced off the floor.
    BouncedOffFloor,
    /// A platform is gone: it crumbled, puffed away or burst. The event is at its centre.
    Broke(PlatformKind),
    /// The angel took a pickup.
    Collected(PickupKind),
    /// Points were awarded for something other than height.
    Scored(u32),
    /// The angel fired a shot.
    Fired,
    /// This creature threw something, as the guardian throws embers.
    Threw(HazardKind),
    /// This hazard is about to become dangerous, or this cloud to burst.
    Warned(ActorKind),
    /// The angel landed on a creature.
    Stomped(HazardKind),
    /// A hazard was shot or rammed.
    Destroyed(HazardKind),
    /// The halo took a hit from this hazard.
    HaloBroke(HazardKind),
    /// This hazard cost a life.
    Hit(HazardKind),
    /// A fall cost a life.
    Fell,
    /// The angel is back after losing a life.
    Returned,
    /// A gate's level began.
    GateEntered(GateKind),
    /// A gate's level was won.
    GateCleared(GateKind),
    /// The climb was won.
    ReachedHeaven,
    /// The run ended in a loss.
    GameOver,
    /// A dive began.
    Dived,
    /// A dive landed. What it landed on is reported just before, as `Bounced`, `BouncedOffFloor` or
    /// `Stomped`, or as `Broke` for a crumbling platform. A press just after a bounce makes that
    /// bounce a dive's, and this then comes up to four ticks after it, with no `Dived`.
    DiveLanded,
    /// The angel spent a flap.
    Flapped,
    /// Stars have charged a flap.
    FlapCharged,
    /// The chain grew to this length.
    ChainGrew(u32),
    /// A chain of this length ended, and its bonus was paid.
    ChainBanked(u32),
    /// Fire was pressed with no shot left.
    OutOfShots,
    /// The gloom cost a life.
    Engulfed,
    /// The wind is about to blow.
    GustComing,
    /// The angel entered a sunbeam.
    Lifted,
    /// A blessing was chosen.
    Blessed(Blessing),
    /// A dive's shock wave went out.
    Thundered,
    /// A wave of Swarm reached the floor, which cost a life.
    Overrun,
    /// The angel passed close to this hazard unhurt, which feeds the multiplier.
    NearMiss(HazardKind),
    /// The guardian began this phase of its fight, from 2.
    Enraged(u32),
    /// A designed tower was won, which ends the run.
    Finished,
    /// This thing was left behind although the tower's goal needs it, which ends the run.
    Missed(ActorKind),
}

impl EventKind {
    /// If it cost a life, a few words that tell the player why, such as "An imp".
    pub const fn cause_of_lost_life(self) -> Option<&'static str> {
        match self {
            Self::Hit(hazard) => Some(hazard.spec().name),
            Self::Fell => Some("You fell"),
            Self::Engulfed => Some("The gloom"),
            Self::Overrun => Some("They landed"),
            _ => None,
        }
    }
}

/// The events of one tick.
#[derive(Clone, Debug)]
pub struct Events(Vec<Event>);

impl Default for Events {
    fn default() -> Self {
        // Large enough that a busy tick doesn't allocate.
        Self(Vec::with_capacity(64))
    }
}

impl Events {
    /// Adds an event.
    pub(crate) fn report(&mut self, kind: EventKind, at: Vec2) {
        self.0.push(Event { kind, at });
    }

    /// Removes them all.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// In the order that they happened.
    pub fn iter(&self) -> impl Iterator<Item = Event> {
        self.0.iter().copied()
    }

    /// Whether any is of this kind.
    pub fn contains(&self, kind: EventKind) -> bool {
        self.iter().any(|event| event.kind == kind)
    }
}
