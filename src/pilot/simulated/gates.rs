//! How a simulated player plays Swarm and Meteors.

use super::eyes::{Frame, SeenActor};
use super::skill::PlayerProfile;
use crate::math::{Fixed, Vec2, px};
use crate::pilot::gates::meteors::hunt;
use crate::pilot::gates::swarm::{IN_SIGHTS, aim};
use crate::pilot::hazards::is_hazard;
use crate::sim::gates::meteors::Comet;
use crate::sim::gates::swarm::GLIDE_SPEED;
use crate::sim::{ActorKind, Button, FIELD, Input, Pose};

/// It keeps this far from where a diver will come down, and looks this many ticks ahead for that.
const CLEARANCE: Fixed = px(48);
const DODGE_TICKS: i64 = 40;

/// Each hazard that can be shot, with where it will be after `ticks`.
fn targets(frame: &Frame, ticks: usize) -> impl Iterator<Item = (Vec2, Vec2)> {
    let is_target = |it: &&SeenActor| is_hazard(&it.actor) && it.actor.pose != Pose::Blinking;
    let ahead =
        move |it: &SeenActor| (it.actor.centre + it.velocity * px(ticks as i64), it.velocity);
    frame.things.iter().filter(is_target).map(ahead)
}

fn may_fire(meant: &[Input], profile: &PlayerProfile) -> bool {
    !meant.iter().rev().take(profile.shot_ticks as usize).any(|input| input.holds(Button::Fire))
}

pub fn swarm(frame: &Frame, meant: &[Input]) -> Input {
    // The angel eases after the keys, so it has a little further to glide.
    let steered: i64 = meant.iter().map(|input| input.sideways()).sum();
    let SeenActor { actor, velocity } = frame.angel;
    let within_walls = |x: Fixed| x.clamp(px(30), FIELD.x - px(30));
    let x = within_walls(actor.centre.x + velocity.x * 2 + GLIDE_SPEED * steered);
    let marching =
        targets(frame, meant.len()).filter(|(_, velocity)| velocity.y.abs() <= Fixed::ONE);
    let way = aim(Vec2::new(x, actor.centre.y - px(28)), marching);
    let wanted = way.filter(|way| way.abs() > IN_SIGHTS).map_or(0, Fixed::signum);

    let danger = |sideways: i64| {
        let intrusions = targets(frame, meant.len())
            .filter(|(_, velocity)| velocity.y > Fixed::ONE)
            .map(|(centre, velocity)| {
                let ticks = ((actor.centre.y - CLEARANCE - centre.y) / velocity.y).floor().max(3);
                let gap = (centre.x + velocity.x * ticks
                    - within_walls(x + GLIDE_SPEED * (sideways * ticks.min(15))))
                .abs();
                let is_coming = ticks < DODGE_TICKS && centre.y < actor.centre.y + CLEARANCE;
                (CLEARANCE - gap) * i64::from(is_coming)
            });
        intrusions.fold(Fixed::ZERO, Fixed::max)
    };
    let sideways =
        [wanted, 0, -1, 1].into_iter().min_by_key(|&sideways| danger(sideways)).unwrap_or(0);
    let input = Input::IDLE.heading(sideways, 0);
    // Misses are costly, so it shoots only while still, and never at what a shot is already flying to.
    let is_covered =
        frame.of_kind(ActorKind::Shot).any(|it| (it.actor.centre.x - x).abs() < CLEARANCE / 3);
    let is_still = meant.iter().all(|&input| input == Input::IDLE) && sideways == 0;
    input.with_if(Button::Fire, way.is_some() && wanted == 0 && is_still && !is_covered)
}

pub fn meteors(frame: &Frame, meant: &[Input], profile: &PlayerProfile) -> Input {
    let Some(&SeenActor { actor, velocity }) = frame.of_kind(ActorKind::Comet).next() else {
        return Input::IDLE;
    };
    let mut comet =
        Comet { centre: actor.centre, velocity, heading: actor.rotation, thrusting: false };
    meant.iter().for_each(|&input| comet.fly(input));
    let ways = targets(frame, meant.len())
        .map(|(centre, velocity)| ((centre - comet.centre).shortest(FIELD), velocity));
    hunt(&comet, ways, may_fire(meant, profile))
}
