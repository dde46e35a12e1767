//! A plan for one jump: the input that carries it out, and what it looks to be worth.
//!
//! Values are in pixels of height.

use super::designed;
use super::eyes::{Frame, SeenActor};
use super::forecast::{Forecast, Prediction};
use super::skill::Device;
use crate::math::{Fixed, Vec2, px};
use crate::pilot::hazards::{is_guardian, is_hazard};
use crate::sim::{ActorId, ActorKind, Button, Input, PlatformKind, Pose};

/// Steering starts when it would stop this far from its aim, and ends when it would stop this near.
const SLACK: Fixed = px(16);
const PRECISION: Fixed = px(4);
/// A dive starts this near to straight above its target.
const DIVE_SLACK: Fixed = px(20);
/// It flaps or shoots for lift until the jump will clear its target by this much.
const LIFT_CLEARANCE: Fixed = px(20);
/// How far it thinks ahead to a landing, and then on up from there.
const JUMP_TICKS: u32 = 90;
const REBOUND_TICKS: u32 = 14;
/// A plan that is worth less than this ends in a fall or a hit.
pub const DOOMED: i64 = -5000;
const ARCH_VALUE: i64 = 300;
const GUARDIAN_VALUE: i64 = 400;
const STOMP_VALUE: i64 = 90;
/// For a bounce that leads straight into a hazard. There is still time to steer or shoot.
const BAD_REBOUND_COST: i64 = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JumpPlan {
    pub target: (ActorKind, ActorId),
    /// It keeps to this x on the way up, until its feet are above this y.
    pub detour: Option<Vec2>,
    /// It first goes for whatever a designed tower's goal needs.
    pub fetches: bool,
    pub dives: bool,
    /// Pressed at the top of the jump to go higher: up to flap, or fire for Recoil.
    pub lift: Option<Button>,
}

/// What a player wants from a jump, apart from height.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub enters_gate: bool,
    /// The per cent of their full value that it gives to stars, stomps and near misses.
    pub greed: i64,
}

impl JumpPlan {
    /// A plain jump straight to it.
    pub fn to(target: &SeenActor) -> Self {
        Self { target: target.key(), detour: None, fetches: false, dives: false, lift: None }
    }

    pub fn find_target<'a>(&self, frame: &'a Frame) -> Option<&'a SeenActor> {
        frame.things.iter().find(|thing| thing.key() == self.target)
    }

    /// The input for this tick. `steering` is the way that it held in the last one.
    pub fn follow(
        &self,
        target: &SeenActor,
        now: &Forecast,
        aim_error: Fixed,
        steering: i64,
    ) -> Input {
        if self.fetches
            && let Some(column) = designed::column_to_fetch(now)
        {
            return steer(now, column, steering);
        }
        let top = now.top_of(target, 0);
        if self.dives && !now.is_diving && now.feet.y < top.y - px(4) {
            let ticks = ((top.y - now.feet.y) / px(16)).floor();
            let column = now.top_of(target, ticks).x + aim_error;
            if now.way_to(column).abs() < DIVE_SLACK + now.physics().swoop_reach(ticks) {
                let keeps_pointing = now.physics().device == Device::Mouse;
                let input = if keeps_pointing { steer(now, column, 0) } else { Input::IDLE };
                return input.with(Button::Down);
            }
        }
        // A dive is made as soon as the target is cleared, which is long before a fall would land.
        let ticks = now.ticks_to(top.y).min(if self.dives { 10 } else { i64::MAX });
        let detour = self.detour.filter(|it| now.velocity.y < Fixed::ZERO && now.feet.y > it.y);
        let column = detour.map_or_else(|| now.top_of(target, ticks).x + aim_error, |it| it.x);
        let input = steer(now, column, steering);
        let needs_lift =
            |_: &Button| now.velocity.y > -px(2) && now.peak() > top.y - LIFT_CLEARANCE;
        self.lift.filter(needs_lift).map_or(input, |button| input.with(button))
    }

    /// Imagines the jump. It is worth how high the next one will go and what it wins, less its risks.
    pub fn value(
        &self,
        target: &SeenActor,
        now: &Forecast,
        mut steering: i64,
        wishes: Wishes,
    ) -> i64 {
        let (mut forecast, mut peak, mut ticks_lined_up) = (*now, now.peak(), 0);
        for _ in 0..JUMP_TICKS {
            let input = self.follow(target, &forecast, Fixed::ZERO, steering);
            steering = input.sideways();
            peak = peak.min(forecast.feet.y);
            let miss = forecast.way_to(forecast.top_of(target, 0).x).abs();
            ticks_lined_up = if miss < px(36) { ticks_lined_up + 1 } else { 0 };
            match forecast.advance(input) {
                Prediction::InTheAir => {
                    if let Some(gain) = designed::ride_gain(target, now, &forecast) {
                        return gain - forecast.risks();
                    }
                }
                Prediction::Hit => return 2 * DOOMED,
                Prediction::Fell => return 3 * DOOMED - miss.floor(),
                Prediction::Landed(thing) => {
                    let off_centre = forecast.way_to(forecast.top_of(thing, 0).x).abs().floor();
                    let clearance = (forecast.feet.y - peak).floor();
                    let hurry = if self.dives { 0 } else { (8 - ticks_lined_up).max(0) * 8 };
                    let risk = (off_centre - 22).max(0) * 6 + (14 - clearance).max(0) * 8 + hurry;
                    // A springboard counts for only so much, or it would go a long way down for one.
                    let gain =
                        (now.feet.y - forecast.peak().max(forecast.feet.y - px(300))).floor();
                    let worth = landing_value(thing, &forecast, wishes)
                        + designed::goal_value(thing, &forecast);
                    let rebounds_badly = (0..REBOUND_TICKS)
                        .any(|_| matches!(forecast.advance(Input::IDLE), Prediction::Hit));
                    return gain + worth + forecast.rewards() * wishes.greed / 100
                        - risk
                        - forecast.risks()
                        - BAD_REBOUND_COST
                            * i64::from(rebounds_badly && !is_guardian(&thing.actor));
                }
            }
        }
        0
    }
}

/// What landing on a thing is worth, apart from its height.
fn landing_value(thing: &SeenActor, landed: &Forecast, wishes: Wishes) -> i64 {
    const ARCH: ActorKind = ActorKind::Platform(PlatformKind::Gate);
    let wanted_arch = landed.frame.of_kind(ARCH).next().filter(|_| wishes.enters_gate);
    if thing.actor.kind == ARCH {
        if wishes.enters_gate { ARCH_VALUE } else { -ARCH_VALUE }
    } else if is_guardian(&thing.actor) {
        if thing.actor.pose == Pose::Dazed { -GUARDIAN_VALUE } else { GUARDIAN_VALUE }
    } else if let Some(arch) = wanted_arch {
        let has_passed_it = landed.feet.y < arch.actor.centre.y - px(20);
        -landed.way_to(arch.actor.centre.x).abs().floor() - ARCH_VALUE * i64::from(has_passed_it)
    } else {
        STOMP_VALUE * i64::from(is_hazard(&thing.actor)) * wishes.greed / 100
    }
}

/// The input that takes the angel to a column. `steering` is the way that it held in the last tick.
pub fn steer(now: &Forecast, column: Fixed, steering: i64) -> Input {
    if now.physics().device == Device::Mouse {
        return Input::IDLE.pointing_at(column.round());
    }
    let short = now.way_to(column) - now.stopping_distance();
    let holds_a_key = short * steering > PRECISION || short.abs() > SLACK;
    Input::IDLE.heading(short.signum() * i64::from(holds_a_key), 0)
}
