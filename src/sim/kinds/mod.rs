//! Every kind of platform, pickup, hazard and blessing, with one row of data for each.
//!
//! A row says what a kind is. Whether a tower has it, and where, is up to each version of the rules.

/// Defines an enum, its `ALL`, and a `spec` that gives each variant's row.
macro_rules! kinds {
    (
        $(#[$about:meta])* $Kind:ident: $Spec:ident;
        $($(#[$doc:meta])* $variant:ident $(($detail:ty = $example:expr))? { $($row:tt)* })*
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $Kind { #[default] $($(#[$doc])* $variant $(($detail))?),* }

        impl $Kind {
            /// One of each kind.
            pub const ALL: &[Self] = &[$(Self::$variant $(($example))?),*];

            /// Its row of data.
            pub const fn spec(self) -> &'static $Spec {
                match self { $(Self::$variant { .. } => &const { $Spec { $($row)* } }),* }
            }
        }
    };
}

/// The hit masks in these files of `masks/`.
macro_rules! masks {
    ($($name:literal),*) => {
        &const { [$(Mask::new(include_bytes!(concat!("masks/", $name, ".txt")))),*] }
    };
}

mod blessing;
mod hazard;
mod pickup;
mod platform;

pub use blessing::{Blessing, Blessings};
pub use hazard::{Attack, HazardKind, HazardMotion, HazardSpec};
pub use pickup::{PickupKind, PickupSpec};
pub use platform::{Bounce, PlatformKind, PlatformMotion, PlatformSpec, Wear};

use super::ActorKind;
use super::mask::Mask;

impl ActorKind {
    /// Every platform, pickup and hazard, and the sunbeam: the things that a tower is made of.
    pub fn tower_kinds() -> impl Iterator<Item = Self> + Clone {
        (PlatformKind::ALL.iter().copied().map(Self::Platform))
            .chain(PickupKind::ALL.iter().copied().map(Self::Pickup))
            .chain(HazardKind::ALL.iter().copied().map(Self::Hazard))
            .chain([Self::Sunbeam])
    }

    /// The character that stands for it in a tile map, if it can be placed in one.
    pub fn symbol(self) -> Option<char> {
        match self {
            Self::Platform(kind) => kind.spec().symbol,
            Self::Pickup(kind) => kind.spec().symbol,
            Self::Hazard(kind) => kind.spec().symbol,
            _ => (self == Self::Sunbeam).then_some('/'),
        }
    }

    /// The part of its box that hits. `None` if all of it does.
    pub(super) fn mask(self) -> Option<&'static Mask> {
        let (masks, shape): (&[Mask], _) = match self {
            Self::Angel => (masks!("angel"), 0),
            Self::Comet => (masks!("comet"), 0),
            Self::Shot => (masks!("shot"), 0),
            Self::Hazard(kind @ HazardKind::Meteor(shape)) => (kind.spec().masks, shape.into()),
            Self::Hazard(kind) => (kind.spec().masks, 0),
            _ => return None,
        };
        masks.get(shape).or(masks.last())
    }
}
