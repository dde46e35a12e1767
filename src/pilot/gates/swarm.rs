use crate::math::{Fixed, Vec2, px};
use crate::sim::gates::swarm::SHOT_SPEED;

/// Near enough to a target's line to stop steering, in pixels.
const ON_TARGET: Fixed = px(4);
/// Near enough for a shot to hit.
const IN_SIGHTS: Fixed = px(12);

/// The way to steer to get under the nearest place where a shot from `muzzle` would meet a target,
/// and whether it would from here. Each target is a centre and a velocity.
pub fn aim(muzzle: Vec2, targets: impl Iterator<Item = (Vec2, Vec2)>) -> (i64, bool) {
    let overhead = targets.filter(|(centre, _)| (Fixed::ZERO..muzzle.y).contains(&centre.y));
    let ways = overhead.map(|(centre, velocity)| {
        let flight = (muzzle.y - centre.y) / (SHOT_SPEED + velocity.y.max(Fixed::ZERO));
        centre.x + velocity.x * flight - muzzle.x
    });
    ways.min_by_key(|way| way.abs()).map_or((0, false), |way| {
        (if way.abs() > ON_TARGET { way.signum() } else { 0 }, way.abs() < IN_SIGHTS)
    })
}
