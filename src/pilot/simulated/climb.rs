//! How a simulated player climbs. After each bounce, and every few ticks, it imagines a jump to each
//! thing in reach, and follows the best plan. Shots, and flaps that save a life, are reflexes.

use super::designed::{self, is_needed};
use super::errors::error;
use super::eyes::{Frame, SeenActor};
use super::forecast::{Forecast, NEAR_MISS_DISTANCE};
use super::plan::{DOOMED, JumpPlan, Wishes, steer};
use super::skill::{Device, DiveHabit, PlayerProfile};
use crate::math::{Fixed, Random, Vec2, px};
use crate::pilot::hazards::{is_hazard, is_open_to, is_open_to_landing};
use crate::sim::{ActorKind, Attack, Blessing, Button, Input, Scene};

// Lengths are in pixels, and so are the values of plans.
/// A creature this near the line of fire is shot at, if its top is this far above the angel's feet.
const LINE_OF_FIRE: Fixed = px(20);
const MIN_SHOT_HEIGHT: Fixed = px(80);
/// Ticks that it takes to raise the pointer above the angel before a click.
const POINTING_TICKS: u32 = 2;
/// Ticks that it keeps the pointer up for after it means to click, as its finger may be late.
const CLICK_TICKS: u32 = 4;
/// The least ticks between dives. It presses once, though it can't be sure yet that it has dived.
const DIVE_INTERVAL: u32 = 15;
/// The same for flaps.
const FLAP_INTERVAL: u32 = 30;
const SIDESTEP: Fixed = px(70);
/// How much better another plan must look for it to change its mind.
const LOYALTY: i64 = 40;
const DETOUR_COST: i64 = 15;
const LIFT_COST: i64 = 50;
/// For a jump that gains nothing in a designed tower, times the number of those just before it.
const BOREDOM_COST: i64 = 25;
/// For lining up a shot at a creature that can't be stomped.
const SHOT_VALUE: i64 = 70;
/// Classic has no gloom, so after this many jumps that gain nothing it risks one that looks too far.
const PATIENCE: i64 = 3;

#[derive(Default)]
pub struct Climber {
    plan: Option<JumpPlan>,
    is_doomed: bool,
    steering: i64,
    was_falling: bool,
    /// The y that this jump started from.
    start: Fixed,
    /// The highest start so far, and the jumps since.
    stall: Option<(Fixed, i64)>,
    ticks_since_thinking: u32,
    ticks_since_shooting: u32,
    ticks_since_diving: u32,
    ticks_since_flapping: u32,
    /// The y of what it is about to shoot, and the ticks that it has been lined up.
    shot: Option<(Fixed, u32)>,
    aimed_at: Option<Fixed>,
    // Drawn afresh for each jump
    aim_error: Fixed,
    may_dive: bool,
    may_flap: bool,
    // Drawn afresh for each sky
    sky: Option<u32>,
    enters_gate: bool,
    /// Which of the three blessings it will take.
    choice: usize,
}

impl Climber {
    /// `meant` is its input since `frame`.
    pub fn decide(
        &mut self,
        frame: &Frame,
        meant: &[Input],
        profile: &PlayerProfile,
        random: &mut Random,
    ) -> Input {
        let now = Forecast::after(frame, meant);
        if self.sky.replace(frame.status.sky) != Some(frame.status.sky) {
            let whim = random.chance(50);
            self.enters_gate = profile.gates.map_or(whim, |gates| frame.status.sky <= gates);
            self.choice = random.below(3) as usize;
        }
        let is_falling = now.velocity.y > Fixed::ZERO;
        let has_bounced = std::mem::replace(&mut self.was_falling, is_falling) && !is_falling;
        if has_bounced {
            self.start_jump(&now, profile, random);
        }
        if frame.status.scene == Scene::Blessing {
            let is_offered =
                |thing: &&SeenActor| matches!(thing.actor.kind, ActorKind::Blessing(_));
            let chosen = frame.things.iter().filter(is_offered).nth(self.choice);
            let input =
                chosen.map_or(Input::IDLE, |it| steer(&now, it.actor.centre.x, self.steering));
            self.steering = input.sideways();
            return input;
        }
        self.ticks_since_thinking += 1;
        if has_bounced || self.ticks_since_thinking >= profile.thinking_ticks {
            self.ticks_since_thinking = 0;
            self.think(&now, profile);
        }
        let planned = self.plan.and_then(|plan| {
            Some(plan.follow(plan.find_target(frame)?, &now, self.aim_error, self.steering))
        });
        let planned =
            planned.unwrap_or_else(|| steer(&now, now.feet.x + now.stopping_distance(), 0));
        self.steering = planned.sideways();
        self.press_buttons(planned, &now, profile)
    }

    /// The y of the creature that it wants to shoot, for the mouse to point at.
    pub fn target_y(&self) -> Option<Fixed> {
        self.aimed_at.filter(|_| self.shot.is_some() || self.ticks_since_shooting < CLICK_TICKS)
    }

    fn start_jump(&mut self, now: &Forecast, profile: &PlayerProfile, random: &mut Random) {
        self.aim_error = error(random, px(profile.aim_error));
        self.may_dive = match profile.dive {
            DiveHabit::Sometimes(percent) => random.chance(percent),
            DiveHabit::Always => true,
        };
        let flaps_freely = [Blessing::TwinWings, Blessing::Cloud].iter().any(|&it| now.has(it));
        self.may_flap = random.chance(profile.flap_chance) || flaps_freely;
        self.stall = match self.stall {
            Some((best, jumps)) if now.feet.y >= best - px(40) => Some((best, jumps + 1)),
            _ => Some((now.feet.y, 0)),
        };
        (self.start, self.plan) = (now.feet.y, None);
    }

    /// The plan's steering, with whichever button the plan or a reflex calls for and is ready.
    fn press_buttons(&mut self, planned: Input, now: &Forecast, profile: &PlayerProfile) -> Input {
        let lined_up = self.shot.map_or(0, |(_, ticks)| ticks + 1);
        self.shot = self.find_shot(now).map(|thing| (thing.actor.centre.y, lined_up));
        self.aimed_at = self.shot.map(|(y, _)| y).or(self.aimed_at);
        let is_aimed = self.shot.is_some()
            && (now.physics().device == Device::Keys || lined_up >= POINTING_TICKS);
        let needs_saving = self.is_doomed && now.velocity.y > Fixed::ZERO;
        let flaps =
            planned.holds(Button::Up) || (needs_saving && self.may_flap) || wants_a_cloud(now);
        let fires = planned.holds(Button::Fire) || (needs_saving && now.can_recoil()) || is_aimed;
        let dives = planned.holds(Button::Down);
        let buttons = [
            (Button::Up, flaps && now.flaps > 0, &mut self.ticks_since_flapping, FLAP_INTERVAL),
            (Button::Down, dives, &mut self.ticks_since_diving, DIVE_INTERVAL),
            (Button::Fire, fires, &mut self.ticks_since_shooting, profile.shot_ticks),
        ];
        let mut pressed = None;
        for (button, is_wanted, ticks_since, interval) in buttons {
            *ticks_since += 1;
            if is_wanted && *ticks_since >= interval && pressed.is_none() {
                (pressed, *ticks_since) = (Some(button), 0);
            }
        }
        let input = match planned.pointer() {
            Some(column) => Input::IDLE.pointing_at(column.into()),
            None => Input::IDLE.heading(self.steering, 0),
        };
        pressed.map_or(input, |button| input.with(button))
    }

    /// A creature or a sign that is overhead, and that it has no better use for.
    fn find_shot<'a>(&self, now: &Forecast<'a>) -> Option<&'a SeenActor> {
        now.frame.things.iter().filter(|_| now.shots > 0).find(|thing| {
            let allows = |attack| is_open_to(&thing.actor, attack);
            // The last shot is kept for what can be seen.
            let is_sign = thing.actor.kind == ActorKind::Warning && now.shots > 1;
            let will_ram = allows(Attack::Ram) && now.has(Blessing::Crown);
            let will_stomp =
                self.plan.is_some_and(|plan| plan.target == thing.key()) && !is_needed(thing, now);
            (is_sign || allows(Attack::Shot)) && !will_ram && !will_stomp && {
                let top = now.top_of(thing, 10);
                top.y < now.feet.y - MIN_SHOT_HEIGHT && now.way_to(top.x).abs() < LINE_OF_FIRE
            }
        })
    }

    fn think(&mut self, now: &Forecast, profile: &PlayerProfile) {
        let frame = now.frame;
        let wishes = Wishes { enters_gate: self.enters_gate, greed: profile.greed };
        let (mut best, steering) = ((i64::MIN, None), self.steering);
        let mut consider = |plan: JumpPlan, target: &SeenActor, bonus: i64| {
            let value = plan.value(target, now, steering, wishes) + bonus;
            best = if value > best.0 { (value, Some(plan)) } else { best };
        };
        if let Some((plan, target)) = self.plan.and_then(|it| Some((it, it.find_target(frame)?))) {
            consider(plan, target, LOYALTY);
        }
        let (spare_lift, is_wary) = (spare_lift(now), is_wary(now));
        let spare_lift = spare_lift.or_else(|| designed::needed_flap(now, self.start));
        let [pickup, hazard] = attractions(now, profile);
        let attractions = [pickup, hazard, designed::attraction(now)];
        let can_fetch = designed::column_to_fetch(now).is_some();
        for target in &frame.things {
            let top = now.top_of(target, 0).y;
            if designed::is_a_ride(target, now) {
                consider(JumpPlan::to(target), target, 0);
            }
            let lift = match spare_lift {
                _ if designed::will_ram(target, now) => continue,
                _ if top > now.peak() => None,
                Some((button, height)) if top > now.peak() - height => Some(button),
                _ => continue,
            };
            let is_higher = top < self.start - px(10) || frame.status.scene == Scene::Fight;
            let stalled = self.stall.filter(|_| !is_higher).map_or(0, |(_, jumps)| jumps);
            if frame.status.scene == Scene::Classic && stalled >= PATIENCE {
                continue;
            }
            // A dive that gains no height still refills the shots.
            let may_dive = frame.physics.dive.is_some()
                && ((self.may_dive && (is_higher || now.shots == 0))
                    || designed::needs_a_dive(target, now));
            let boredom = frame.status.tower.map_or(0, |_| stalled.min(10));
            let must_dive = may_dive && profile.dive == DiveHabit::Always;
            let dodges = [0, -1, 1].map(|side| (Vec2::new(now.feet.x + SIDESTEP * side, top), 0));
            let detours =
                dodges.into_iter().filter(|_| is_wary).chain(attractions.into_iter().flatten());
            for dives in [false, true] {
                if (if dives { may_dive } else { !must_dive }) && can_land_on(target, dives) {
                    let plan = JumpPlan { dives, lift, ..JumpPlan::to(target) };
                    let cost = LIFT_COST * i64::from(lift.is_some()) + BOREDOM_COST * boredom;
                    consider(plan, target, -cost);
                    if can_fetch {
                        consider(JumpPlan { fetches: true, ..plan }, target, -cost);
                    }
                    for (place, bonus) in detours.clone() {
                        let plan = JumpPlan { detour: Some(place), ..plan };
                        consider(plan, target, bonus - cost - DETOUR_COST);
                    }
                }
            }
        }
        (self.is_doomed, self.plan) = (best.0 < DOOMED && !now.is_flying, best.1);
    }
}

pub fn can_land_on(thing: &SeenActor, is_dive: bool) -> bool {
    matches!(thing.actor.kind, ActorKind::Platform(_) | ActorKind::Floor)
        || is_open_to_landing(&thing.actor, is_dive)
}

/// Whether a flap with Cloud would now blow away a crowd of hazards.
fn wants_a_cloud(now: &Forecast) -> bool {
    let is_near = |thing: &&SeenActor| {
        is_hazard(&thing.actor)
            && (thing.actor.centre - now.feet).length() < now.physics().cloud_radius
    };
    now.has(Blessing::Cloud)
        && now.frame.status.scene == Scene::Climb
        // A designed tower may need the flap for a gap.
        && now.frame.status.tower.is_none()
        && now.frame.things.iter().filter(is_near).count() > 1
}

/// A way to go higher that a blessing makes cheap enough to plan on, and how much it adds.
fn spare_lift(now: &Forecast) -> Option<(Button, Fixed)> {
    let flap = (now.flaps > 1).then_some((Button::Up, now.physics().flap_height));
    flap.or(now.can_recoil().then_some((Button::Fire, now.physics().recoil_height)))
}

/// Whether it is rising with a hazard or a sign near enough to think of dodging.
fn is_wary(now: &Forecast) -> bool {
    let is_near = |thing: &SeenActor| {
        (is_hazard(&thing.actor) || thing.actor.kind == ActorKind::Warning)
            && thing.actor.centre.y > now.peak() - px(150)
    };
    now.velocity.y < Fixed::ZERO && now.frame.things.iter().any(is_near)
}

/// Detours that may pay, to the nearest pickup and the nearest hazard on the way up. Each has a bonus
/// for what a forecast doesn't count.
fn attractions(now: &Forecast, profile: &PlayerProfile) -> [Option<(Vec2, i64)>; 2] {
    let nearest = |is_wanted: fn(&SeenActor) -> bool, reach: Fixed| {
        let heights = now.peak() - reach..now.feet.y - px(60);
        (now.frame.things.iter())
            .filter(|thing| now.velocity.y < Fixed::ZERO && is_wanted(thing))
            .map(|thing| (thing, now.top_of(thing, 8)))
            .filter(|(_, top)| heights.contains(&top.y))
            .min_by_key(|(_, top)| now.way_to(top.x).abs())
    };
    let is_greedy = profile.greed > 0;
    let pickup = nearest(|thing| matches!(thing.actor.kind, ActorKind::Pickup(_)), px(80));
    let hazard = nearest(|thing| is_hazard(&thing.actor), px(150)).and_then(|(thing, top)| {
        let (allows, way) = (|attack| is_open_to(&thing.actor, attack), now.way_to(top.x));
        if allows(Attack::Ram) && now.has(Blessing::Crown) {
            Some((top, 0))
        } else if allows(Attack::Shot) && !allows(Attack::Stomp) && now.shots > 0 {
            // It turns away before it would run into the creature.
            Some((top + Vec2::new(Fixed::ZERO, MIN_SHOT_HEIGHT * 2), SHOT_VALUE))
        } else {
            let aside = (thing.actor.size.x / 2 + NEAR_MISS_DISTANCE) * way.signum();
            is_greedy.then_some((Vec2::new(top.x - aside, top.y), 0))
        }
    });
    [pickup.filter(|_| is_greedy).map(|(_, top)| (top + Vec2::px(0, 60), 0)), hazard]
}
