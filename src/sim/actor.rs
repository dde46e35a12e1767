use crate::math::{Angle, Vec2};

/// One thing to see. Every mode shows itself as a list of these, from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    pub id: ActorId,
    pub kind: ActorKind,
    /// From the top left of the view.
    pub centre: Vec2,
    /// The box that its picture is fitted to. A platform is landed on along the top of it.
    pub size: Vec2,
    pub facing: Facing,
    pub rotation: Angle,
    pub pose: Pose,
}

impl Actor {
    pub fn new(id: ActorId, kind: ActorKind, centre: Vec2, size: Vec2) -> Self {
        Self {
            id,
            kind,
            centre,
            size,
            facing: Facing::Right,
            rotation: Angle::ZERO,
            pose: Pose::Plain,
        }
    }

    /// In the climb, only a pickup that the angel has on is posed.
    pub(crate) fn is_worn(&self) -> bool {
        matches!(self.kind, ActorKind::Pickup(_)) && self.pose != Pose::Plain
    }
}

/// Stays with a thing for life, and tells it from the others of its [`ActorKind`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActorId(pub u32);

impl ActorId {
    /// For a kind that there is one of.
    pub const ONLY: Self = Self(0);

    /// Gives this id out, and moves on to the next.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self(self.0.wrapping_add(1)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActorKind {
    Angel,
    /// The ring round an angel whose halo will take a hit.
    Aura,
    Platform(PlatformKind),
    Pickup(PickupKind),
    Hazard(HazardKind),
    Shot,
    /// A sign at the edge of the view, where a hazard is about to come in.
    Warning,
    /// A bank of cloud from wall to wall.
    Floor,
    /// The arch between two skies.
    Gate,
    Heaven,
    Comet,
    Flame,
    Wall,
    Door,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlatformKind {
    #[default]
    Plain,
    Spring,
    Sliding,
    Rising,
    Crumbling,
    /// A cloud that lasts one bounce.
    Puff,
    Storm,
    /// The safe cloud that the angel returns on.
    Haven,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PickupKind {
    #[default]
    Star,
    Wings,
    Trumpet,
    Halo,
    Life,
    Key,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HazardKind {
    #[default]
    Imp,
    Bat,
    Lightning,
    Whirlwind,
    Letter(char),
    /// One of three shapes, from 0.
    Meteor(u8),
    Ball,
}

impl HazardKind {
    /// Those that can be stomped or shot in the climb.
    pub(crate) const CREATURES: [Self; 2] = [Self::Imp, Self::Bat];

    pub(crate) fn is_creature(self) -> bool {
        Self::CREATURES.contains(&self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Facing {
    Left,
    #[default]
    Right,
}

impl Facing {
    /// The way of a sideways movement's sign, or as before if there is none.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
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
    /// A pickup that the angel has on.
    Worn,
    /// A small copy at the edge of the view, which shows the way to the real thing.
    Signpost,
    /// A door that has been unlocked.
    Open,
}
