//! Fixed-point numbers, vectors, angles and random numbers, which give the same results on every
//! processor.

/// Implements arithmetic operators for a type, from one line for each.
macro_rules! operators {
    ($Type:ty: $($Trait:ident::$method:ident($a:ident $(, $b:ident: $Other:ty)?) => $result:expr;)*) => {
        $(impl std::ops::$Trait$(<$Other>)? for $Type {
            type Output = Self;
            fn $method($a $(, $b: $Other)?) -> Self {
                $result
            }
        })*
    };
}

mod angle;
mod fixed;
mod geometry;
mod random;

pub use angle::Angle;
pub use fixed::{Fixed, px};
pub(crate) use geometry::Bounds;
pub use geometry::Vec2;
pub use random::Random;
