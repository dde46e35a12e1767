use crate::math::{Fixed, Vec2, px};
use crate::sim::gates::swarm::SHOT_SPEED;
use crate::sim::{Button, Input};

/// Near enough to a target's line to stop steering, in pixels.
const ON_TARGET: Fixed = px(4);
/// Near enough for a shot to hit.
pub const IN_SIGHTS: Fixed = px(12);

/// How far aside is the nearest place where a shot from `muzzle` would meet a target. Each target is a
/// centre and a velocity.
pub fn aim(muzzle: Vec2, targets: impl Iterator<Item = (Vec2, Vec2)>) -> Option<Fixed> {
    let overhead = targets.filter(|(centre, _)| (Fixed::ZERO..muzzle.y).contains(&centre.y));
    let ways = overhead.map(|(centre, velocity)| {
        let flight = (muzzle.y - centre.y) / (SHOT_SPEED + velocity.y.max(Fixed::ZERO));
        centre.x + velocity.x * flight - muzzle.x
    });
    ways.min_by_key(|way| way.abs())
}

/// Steers to a target that is this far aside, and shoots once it would hit.
pub fn hunt(way: Fixed) -> Input {
    let input = Input::IDLE.heading(way.signum() * i64::from(way.abs() > ON_TARGET), 0);
    if way.abs() < IN_SIGHTS { input.with(Button::Fire) } else { input }
}
