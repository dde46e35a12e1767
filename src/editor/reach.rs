//! How high the angel can get from a platform. She has time to cross to any column on the way.

use super::Cell;
use crate::math::Fixed;
use crate::sim::ascent::{CELL, Tuning};
use crate::sim::{Bounce, Move, PlatformKind, TowerSettings, Wear};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leap {
    Jump,
    /// The bounce after a dive.
    Dive,
    /// A flap at the top of a jump.
    Flap,
    DiveAndFlap,
}

/// The highest row that each leap can land on, from a platform in this cell. The floor is a plain one.
pub fn reach(
    kind: PlatformKind,
    from: Cell,
    settings: &TowerSettings,
) -> impl Iterator<Item = (Leap, i32)> + use<> {
    let tuning = Tuning::of(settings.rules);
    let bounce = match kind.spec().bounce {
        Bounce::Normal => tuning.jump_height,
        Bounce::High => tuning.stomp_height,
        Bounce::Highest => tuning.spring_height,
    };
    let jump = (kind.spec().wear != Wear::Crumbles).then_some(bounce);
    let dive =
        tuning.dive.as_ref().filter(|_| settings.allows(Move::Dive)).map(|it| bounce * it.boost);
    let flap = tuning.flap.as_ref().filter(|_| settings.allows(Move::Flap)).map(|it| it.height);
    let heights = [
        (Leap::Jump, jump),
        (Leap::Dive, dive),
        (Leap::Flap, jump.zip(flap).map(|(jump, flap)| jump + flap)),
        (Leap::DiveAndFlap, dive.zip(flap).map(|(dive, flap)| dive + flap)),
    ];
    // Her feet must get above a platform to land on it.
    let row = move |height: Fixed| from.row + ((height - Fixed::ONE) / CELL.y).floor() as i32;
    heights.into_iter().filter_map(move |(leap, height)| Some((leap, row(height?))))
}
