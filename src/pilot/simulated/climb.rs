//! How a simulated player climbs: it picks something to land on, and steers for it.

use super::eyes::{Frame, Thing};
use super::forecast::{Forecast, Step, is_stompable};
use super::skill::{DiveHabit, Limits};
use crate::math::{Fixed, Random, px};
use crate::sim::{ActorId, ActorKind, Button, HazardKind, Input, PlatformKind, Pose, Scene};

// Lengths are in pixels, and so are the values of plans.
/// Steering starts when it would stop this far from its aim, and ends when it would stop this near.
const SLACK: Fixed = px(16);
const PRECISION: Fixed = px(4);
/// A dive starts this near to straight above its target.
const DIVE_SLACK: Fixed = px(20);
/// A creature this near the line of fire is shot at.
const LINE_OF_FIRE: Fixed = px(20);
/// The least ticks between dives. It presses once, though it can't be sure yet that it has dived.
const DIVE_INTERVAL: u32 = 15;
const SIDESTEP: Fixed = px(70);
/// How far it thinks ahead to a landing, and then on up from there.
const JUMP_TICKS: u32 = 90;
const REBOUND_TICKS: u32 = 14;
/// A plan that is worth less than this ends in a fall or a hit.
const DOOMED: i64 = -5000;
/// How much better another plan must look for it to change its mind.
const LOYALTY: i64 = 40;
/// Classic has no gloom, so after this many jumps that gain nothing it risks one that looks too far.
const PATIENCE: u32 = 3;
const ARCH_VALUE: i64 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Plan {
    target: (ActorKind, ActorId),
    /// A column to keep to on the way up.
    detour: Option<Fixed>,
    dives: bool,
}

#[derive(Default)]
pub struct Climber {
    plan: Option<Plan>,
    is_doomed: bool,
    steering: i64,
    was_falling: bool,
    /// The y that this jump started from.
    start: Fixed,
    /// The highest start so far, and the jumps since.
    best: Option<(Fixed, u32)>,
    ticks_since_thinking: u32,
    ticks_since_shooting: u32,
    ticks_since_diving: u32,
    // Drawn afresh for each jump
    aim_error: Fixed,
    may_dive: bool,
    may_flap: bool,
    /// Drawn afresh for each sky: whether it wants the gate, and which blessing it will take.
    wish: Option<(u32, bool, usize)>,
}

impl Climber {
    pub fn decide(
        &mut self,
        frame: &Frame,
        meant: &[Input],
        limits: &Limits,
        random: &mut Random,
    ) -> Input {
        let mut now = Forecast::new(frame);
        for &input in meant {
            now.step(input);
        }
        if self.wish.is_none_or(|(sky, ..)| sky != frame.status.sky) {
            self.wish = Some((frame.status.sky, random.chance(50), random.below(3) as usize));
        }
        let is_falling = now.velocity.y > Fixed::ZERO;
        let has_bounced = std::mem::replace(&mut self.was_falling, is_falling) && !is_falling;
        if has_bounced {
            let error = px(limits.max_aim_error) / 2;
            self.aim_error = random.between(-error, error) + random.between(-error, error);
            self.may_dive = match limits.dive {
                DiveHabit::Sometimes(percent) => random.chance(percent),
                DiveHabit::Always => true,
            };
            let is_higher = self.best.is_none_or(|(best, _)| now.feet.y < best - px(40))
                || frame.status.scene != Scene::Classic;
            self.best = if is_higher {
                Some((now.feet.y, 0))
            } else {
                self.best.map(|(best, jumps)| (best, jumps + 1))
            };
            (self.may_flap, self.start, self.plan) =
                (random.chance(limits.flap_chance), now.feet.y, None);
        }
        self.ticks_since_thinking += 1;
        if has_bounced || self.ticks_since_thinking >= limits.thinking_ticks {
            self.ticks_since_thinking = 0;
            self.think(frame, &now, limits.dive);
        }
        if frame.status.scene == Scene::Blessing {
            let mut offered = frame
                .things
                .iter()
                .filter(|thing| matches!(thing.actor.kind, ActorKind::Blessing(_)));
            let column = offered
                .nth(self.wish.map_or(0, |(.., choice)| choice))
                .map(|thing| thing.actor.centre.x);
            self.steering = column.map_or(0, |column| steer(&now, column, self.steering));
            return Input::IDLE.heading(self.steering, 0);
        }

        let plan = self.plan.and_then(|plan| Some((plan, find(frame, plan)?)));
        let mut input = plan.map_or(Input::IDLE, |(plan, target)| {
            follow(plan, target, &now, self.aim_error, self.steering)
        });
        self.steering = input.sideways();
        self.ticks_since_diving += 1;
        if input.holds(Button::Down) && self.ticks_since_diving < DIVE_INTERVAL {
            input = Input::IDLE;
        } else if input.holds(Button::Down) {
            self.ticks_since_diving = 0;
        }
        if self.is_doomed && is_falling && self.may_flap && now.can_flap {
            input = Input::IDLE.heading(self.steering, -1);
        }
        self.ticks_since_shooting += 1;
        if self.ticks_since_shooting >= limits.shot_ticks
            && input.downward() == 0
            && self.has_a_shot(frame, &now)
        {
            (input, self.ticks_since_shooting) = (input.with(Button::Fire), 0);
        }
        input
    }

    fn has_a_shot(&self, frame: &Frame, now: &Forecast) -> bool {
        let is_overhead = |thing: &Thing| {
            let (top, is_target) =
                (now.top_of(thing, 10), self.plan.is_some_and(|plan| plan.target == key(thing)));
            let is_creature =
                matches!(thing.actor.kind, ActorKind::Hazard(kind) if kind.is_creature());
            is_creature
                && !is_target
                && top.y < now.feet.y - px(80)
                && now.way_to(top.x).abs() < LINE_OF_FIRE
        };
        frame.status.shots.is_none_or(|shots| shots.value >= Fixed::ONE)
            && frame.things.iter().any(is_overhead)
    }

    fn think(&mut self, frame: &Frame, now: &Forecast, habit: DiveHabit) {
        let is_near = |thing: &Thing| {
            matches!(thing.actor.kind, ActorKind::Hazard(_))
                && thing.actor.centre.y > now.peak() - px(150)
        };
        let is_wary = frame.things.iter().any(is_near) && now.velocity.y < Fixed::ZERO;
        let detours = [0, -1, 1].map(|side| Some(now.feet.x + SIDESTEP * side));
        let mut best = (i64::MIN, None);
        let mut consider = |plan: Plan, target: &Thing, bonus: i64| {
            let value = self.value(plan, target, frame, *now) + bonus;
            best = if value > best.0 { (value, Some(plan)) } else { best };
        };
        if let Some((plan, target)) = self.plan.and_then(|plan| Some((plan, find(frame, plan)?))) {
            consider(plan, target, LOYALTY);
        }
        for target in frame
            .things
            .iter()
            .filter(|thing| can_be_landed_on(thing) && now.top_of(thing, 0).y > now.peak())
        {
            let is_higher =
                now.top_of(target, 0).y < self.start - px(10) || frame.status.scene == Scene::Fight;
            if !is_higher && self.best.is_some_and(|(_, jumps)| jumps >= PATIENCE) {
                continue;
            }
            let may_dive = self.may_dive && frame.physics.dive.is_some() && is_higher;
            let must_dive = may_dive && habit == DiveHabit::Always;
            for dives in
                [false, true].into_iter().filter(|&dives| if dives { may_dive } else { !must_dive })
            {
                for detour in [None].into_iter().chain(detours.into_iter().filter(|_| is_wary)) {
                    consider(
                        Plan { target: key(target), detour, dives },
                        target,
                        -15 * i64::from(detour.is_some()),
                    );
                }
            }
        }
        (self.is_doomed, self.plan) = (best.0 < DOOMED && !now.is_flying, best.1);
    }

    /// Imagines the jump. It is worth how high the next one will go, less its risks.
    fn value(&self, plan: Plan, target: &Thing, frame: &Frame, mut forecast: Forecast) -> i64 {
        let (from, peak, mut steering) = (forecast.feet.y, forecast.peak(), self.steering);
        let mut ticks_lined_up = 0;
        for _ in 0..JUMP_TICKS {
            let input = follow(plan, target, &forecast, Fixed::ZERO, steering);
            steering = input.sideways();
            let miss = forecast.way_to(forecast.top_of(target, 0).x).abs();
            ticks_lined_up = if miss < px(36) { ticks_lined_up + 1 } else { 0 };
            match forecast.step(input) {
                Step::Flew => {}
                Step::Hit => return 2 * DOOMED,
                Step::Fell => return 3 * DOOMED - miss.floor(),
                Step::Landed(thing) => {
                    let off_centre = forecast.way_to(forecast.top_of(thing, 0).x).abs().floor();
                    let clearance = (forecast.feet.y - peak).floor();
                    let hurry = if plan.dives { 0 } else { (8 - ticks_lined_up).max(0) * 8 };
                    let risk = (off_centre - 22).max(0) * 6 + (14 - clearance).max(0) * 8 + hurry;
                    let gain = (from - forecast.peak())
                        .floor()
                        .min((from - forecast.feet.y).floor() + 300);
                    let worth = self.worth(thing, frame, &forecast);
                    let is_hit =
                        (0..REBOUND_TICKS).any(|_| matches!(forecast.step(Input::IDLE), Step::Hit));
                    return gain + worth
                        - risk
                        - 200
                            * i64::from(
                                is_hit && !matches!(thing.actor.kind, ActorKind::Hazard(_)),
                            );
                }
            }
        }
        0
    }

    /// What landing on a thing is worth, apart from its height.
    fn worth(&self, thing: &Thing, frame: &Frame, landed: &Forecast) -> i64 {
        let wants_gate = self.wish.is_some_and(|(_, wants_gate, _)| wants_gate);
        let arch = frame
            .things
            .iter()
            .find(|thing| thing.actor.kind == ActorKind::Platform(PlatformKind::Gate));
        match (thing.actor.kind, arch) {
            (ActorKind::Platform(PlatformKind::Gate), _) => {
                if wants_gate {
                    ARCH_VALUE
                } else {
                    -ARCH_VALUE
                }
            }
            (ActorKind::Hazard(HazardKind::Guardian), _) => {
                if thing.actor.pose == Pose::Dazed {
                    -400
                } else {
                    400
                }
            }
            (_, Some(arch)) if wants_gate => -landed.way_to(arch.actor.centre.x).abs().floor(),
            _ => 0,
        }
    }
}

fn key(thing: &Thing) -> (ActorKind, ActorId) {
    (thing.actor.kind, thing.actor.id)
}

fn find(frame: &Frame, plan: Plan) -> Option<&Thing> {
    frame.things.iter().find(|thing| key(thing) == plan.target)
}

fn can_be_landed_on(thing: &Thing) -> bool {
    match thing.actor.kind {
        ActorKind::Hazard(kind) => is_stompable(kind, thing.actor.pose),
        kind => matches!(kind, ActorKind::Platform(_) | ActorKind::Floor),
    }
}

/// The keys that carry out a plan.
fn follow(plan: Plan, target: &Thing, now: &Forecast, aim_error: Fixed, steering: i64) -> Input {
    let top = now.top_of(target, 0);
    if plan.dives && !now.is_diving && now.feet.y < top.y - px(4) {
        let ticks = ((top.y - now.feet.y) / px(16)).floor();
        if now.way_to(now.top_of(target, ticks).x + aim_error).abs() < DIVE_SLACK {
            return Button::Down.into();
        }
    }
    // A dive is made as soon as the target is cleared, which is long before a fall would land.
    let ticks = now.ticks_to(top.y).min(if plan.dives { 10 } else { i64::MAX });
    let detour = plan.detour.filter(|_| now.velocity.y < Fixed::ZERO && now.feet.y > top.y);
    let column = detour.unwrap_or_else(|| now.top_of(target, ticks).x + aim_error);
    Input::IDLE.heading(steer(now, column, steering), 0)
}

/// The way to hold next, given the way that is held.
fn steer(now: &Forecast, column: Fixed, steering: i64) -> i64 {
    let short = now.way_to(column) - now.stopping_distance();
    if short * steering > PRECISION || short.abs() > SLACK { short.signum() } else { 0 }
}
