use crate::math::{Fixed, Vec2, px};
use crate::sim::gates::meteors::{Comet, Meteors};
use crate::sim::{Button, Input};

// Lengths are in pixels, and speeds in pixels a tick.
/// A target is dead ahead when it is this many times further forward than aside: just over 2°.
const DEAD_AHEAD: i64 = 25;
/// A target is worth a shot when it is this many times further forward than aside: 7°.
const IN_SIGHTS: i64 = 8;
/// The comet closes in on a target that is further off than this.
const RANGE: Fixed = px(120);
const CRUISING_SPEED: Fixed = Fixed::ratio(3, 2);
/// A meteor is a danger if it will be nearer than this in [`LOOKAHEAD`] ticks.
const SAFE_DISTANCE: Fixed = px(50);
const LOOKAHEAD: Fixed = px(10);

/// How far meteors are about to intrude on the comet. It matters most while the angel blinks, when
/// the search would otherwise fly into one and find out too late.
pub fn danger(meteors: &Meteors) -> Fixed {
    let intrusion = |(way, velocity): (Vec2, Vec2)| {
        SAFE_DISTANCE - (way + (velocity - meteors.comet.velocity) * LOOKAHEAD).length()
    };
    meteors.targets().map(intrusion).fold(Fixed::ZERO, Fixed::max)
}

/// Turns to where a shot would meet the nearest meteor, fires, and closes in if that is far.
/// Each target is the way to it and its velocity.
pub fn hunt(comet: &Comet, targets: impl Iterator<Item = (Vec2, Vec2)>, may_fire: bool) -> Input {
    let shot_speed = comet.shot_speed();
    // Where a shot would meet each target, turned so that up is straight ahead of the comet.
    let meetings = targets.map(|(way, velocity)| {
        (way + velocity * (way.length() / shot_speed)).rotated(-comet.heading)
    });
    // One behind counts as three times as far off as one ahead.
    let nearest = meetings.min_by_key(|meeting| meeting.length() * 2 + meeting.y);
    let Some(Vec2 { x: aside, y }) = nearest else { return Input::IDLE };
    let within = |slope| aside.abs() * slope < -y;
    let rotation = match aside.signum() {
        _ if within(DEAD_AHEAD) => 0,
        0 => 1,
        side => side,
    };
    let slow = -comet.velocity.rotated(-comet.heading).y < CRUISING_SPEED;
    let thrust = within(IN_SIGHTS) && -y > RANGE && slow;
    let input = Input::IDLE.heading(rotation, -i64::from(thrust));
    if may_fire && within(IN_SIGHTS) { input.with(Button::Fire) } else { input }
}
