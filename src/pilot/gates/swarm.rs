use crate::math::{Fixed, px};
use crate::sim::gates::swarm::{SHOT_SPEED, Swarm};
use crate::sim::{Button, Input};

/// Near enough to a target's line to stop steering, in pixels.
const ON_TARGET: Fixed = px(4);

/// Steers under the nearest place where a shot would meet a enemy, firing all the while.
pub fn hunt(swarm: &Swarm) -> Input {
    let aim = swarm.aim();
    let overhead = swarm.targets().filter(|(centre, _)| (Fixed::ZERO..aim.y).contains(&centre.y));
    let ways = overhead.map(|(centre, velocity)| {
        let flight = (aim.y - centre.y) / (SHOT_SPEED + velocity.y.max(Fixed::ZERO));
        centre.x + velocity.x * flight - aim.x
    });
    ways.min_by_key(|way| way.abs()).map_or(Input::IDLE, |way| {
        let sideways = if way.abs() > ON_TARGET { way.signum() } else { 0 };
        Input::from(Button::Fire).heading(sideways, 0)
    })
}
