use super::{Blessing, HazardKind, PickupKind, PlatformKind};
use crate::math::{Angle, Vec2};

/// One visible thing. Every mode shows itself as a list of these, from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Actor {
    /// The same from tick to tick.
    pub id: ActorId,
    /// What it is.
    pub kind: ActorKind,
    /// From the top left of the view.
    pub centre: Vec2,
    /// The box that its picture is fitted to. A platform is landed on along the top of it.
    pub size: Vec2,
    /// Art faces right, and is mirrored for left.
    pub facing: Facing,
    /// About its centre.
    pub rotation: Angle,
    /// What can be seen of its state.
    pub pose: Pose,
}

impl Actor {
    /// Upright, facing right and in its plain pose.
    pub fn new(id: ActorId, kind: ActorKind, centre: Vec2, size: Vec2) -> Self {
        let (facing, rotation, pose) = (Facing::Right, Angle::ZERO, Pose::Plain);
        Self { id, kind, centre, size, facing, rotation, pose }
    }

    /// For a kind that there is one of.
    pub(crate) fn only(kind: ActorKind, centre: Vec2, size: Vec2) -> Self {
        Self::new(ActorId::ONLY, kind, centre, size)
    }

    pub(crate) fn posed(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    /// Whether it is a pickup that the angel is using. In the climb, no other pickup has a pose.
    pub(crate) fn is_worn(&self) -> bool {
        matches!(self.kind, ActorKind::Pickup(_)) && self.pose != Pose::Plain
    }
}

/// Tells a thing from the others of its [`ActorKind`], for as long as it exists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActorId(pub u32);

impl ActorId {
    /// For a kind that there is one of.
    pub const ONLY: Self = Self(0);

    /// Returns this id, and advances to the next.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self(self.0.wrapping_add(1)))
    }
}

/// What an [`Actor`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ActorKind {
    /// The player, or one of Heaven's choir.
    Angel,
    /// The ring round an angel whose halo will take a hit.
    Aura,
    /// Something to bounce on.
    Platform(PlatformKind),
    /// Something to collect.
    Pickup(PickupKind),
    /// Something that costs a life.
    Hazard(HazardKind),
    /// One of the angel's shots.
    Shot,
    /// A sign at the edge of the view, where a hazard is about to come in.
    Warning,
    /// A bank of cloud from wall to wall.
    Floor,
    /// The arch between two skies.
    Gate,
    /// The palace at the top of the tower.
    Heaven,
    /// What the angel rides in Meteors.
    Comet,
    /// The comet's thrust.
    Flame,
    /// One tile of the maze.
    Wall,
    /// The maze's exit.
    Door,
    /// The darkness that rises from below. It fills the view from the top of its box down.
    Gloom,
    /// A sign that faces the way the wind blows. It blinks before a gust.
    Gust,
    /// A column of light that lifts the angel.
    Sunbeam,
    /// One of the three that are offered after a gate.
    Blessing(Blessing),
}

/// The side that an actor faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Facing {
    /// Mirrored.
    Left,
    /// As the art is drawn.
    #[default]
    Right,
}

impl Facing {
    /// The direction of a sideways movement, or unchanged if there is none.
    pub fn after(self, sideways: i64) -> Self {
        match sideways {
            ..0 => Self::Left,
            0 => self,
            1.. => Self::Right,
        }
    }

    pub(crate) fn sign(self) -> i64 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

/// What can be seen of an actor's state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pose {
    /// Nothing special.
    #[default]
    Plain,
    /// Blinks: an angel that can't be hurt, a hazard that can't hurt yet, a power that is running out.
    Blinking,
    /// Flashes: a storm cloud about to burst, an imp about to dive.
    Threatening,
    /// Spins: an angel that has been hit.
    Tumbling,
    /// Spins and shrinks: an angel in a whirlwind.
    Swallowed,
    /// A pickup that the angel is using.
    Worn,
    /// A small copy at the edge of the view, which shows the way to the real thing.
    Signpost,
    /// A door that has been unlocked.
    Open,
    /// An angel in a dive.
    Diving,
    /// The guardian with its spikes up.
    Spiked,
    /// The guardian just after a hit, when it is harmless.
    Dazed,
}
