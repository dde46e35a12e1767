//! A simulated player's guess at what will happen, from one frame and its own input.

use super::eyes::{Frame, SeenActor};
use super::physics::RoughPhysics;
use super::skill::Device;
use crate::math::{Fixed, Vec2, px};
use crate::pilot::hazards::{
    is_guardian, is_hazard, is_open_to, is_open_to_landing, landing_depth, may_dart,
};
use crate::sim::{
    ActorKind, Attack, Blessing, Button, Camera, FIELD, Input, PickupKind, PlatformKind, Pose,
    Scene,
};

/// The part of the angel that it takes care to keep clear of hazards.
const BODY: Vec2 = Vec2::px(34, 58);
/// From the side of a hazard to the angel's centre, in a pass that is close but safe.
pub const NEAR_MISS_DISTANCE: Fixed = px(36);
/// A pass may be this much nearer or further. Any nearer still is a risk.
const NEAR_MISS_TOLERANCE: Fixed = px(12);
/// A hazard that goes up or down faster than this is expected to keep going. Anything else is taken to
/// be bobbing, and to stop after `BOBBING_TICKS`.
const BOBBING_SPEED: Fixed = Fixed::ONE;
const BOBBING_TICKS: i64 = 12;
/// Rising past a sign is a risk within this far to each side of it.
const SIGN_REACH: Fixed = px(45);
/// The view lags this much after a dive. In a designed tower it may have to come back down, and knows.
const DIVE_LAG: Fixed = px(24);
// Values, in pixels of height.
const STAR_VALUE: i64 = 20;
const PICKUP_VALUE: i64 = 120;
const NEAR_MISS_VALUE: i64 = 35;
const DESTROYED_VALUE: i64 = 90;
/// For passing a sign, the row of a creature that may dart, or a hazard too closely.
const RISK_COST: i64 = 90;

/// What one tick is expected to bring.
#[derive(Clone, Copy)]
pub enum Prediction<'a> {
    InTheAir,
    Landed(&'a SeenActor),
    Hit,
    Fell,
}

/// A set of a frame's things, by their index. A climb never shows more than fit.
#[derive(Clone, Copy, Default)]
struct ThingSet(u64);

impl ThingSet {
    fn add(&mut self, index: usize) {
        self.0 |= 1 << (index % 64);
    }

    fn has(self, index: usize) -> bool {
        self.0 & 1 << (index % 64) != 0
    }

    fn len(self) -> i64 {
        self.0.count_ones().into()
    }
}

#[derive(Clone, Copy)]
pub struct Forecast<'a> {
    pub frame: &'a Frame,
    /// Ticks since the frame.
    ticks: i64,
    /// The middle of the angel's feet, in world coordinates.
    pub feet: Vec2,
    pub velocity: Vec2,
    pub is_diving: bool,
    pub is_flying: bool,
    pub flaps: i64,
    pub shots: i64,
    wind: Fixed,
    /// Where the mouse has got to. A player knows that their hand takes time.
    pointer: Option<Fixed>,
    /// The y of the bottom of the view, or of the gloom.
    bottom: Fixed,
    /// What has been collected or destroyed, and the value of that.
    gone: ThingSet,
    winnings: i64,
    near_misses: ThingSet,
    risks: ThingSet,
}

impl<'a> Forecast<'a> {
    /// Where things should be after these inputs.
    pub fn after(frame: &'a Frame, inputs: &[Input]) -> Self {
        let (angel, actors) = (frame.angel.actor, || frame.things.iter().map(|thing| thing.actor));
        let gust =
            actors().find(|actor| actor.kind == ActorKind::Gust && actor.pose == Pose::Plain);
        let wind = gust.map_or(Fixed::ZERO, |gust| frame.physics.gust_speed * gust.facing.sign());
        let gloom = actors().find(|actor| actor.kind == ActorKind::Gloom);
        let (is_diving, is_flying) = (angel.pose == Pose::Diving, actors().any(|it| it.is_worn()));
        // The movement that it saw includes the wind, and half a tick of gravity.
        let outside = Vec2::new(wind, frame.physics.gravity / 2 * i64::from(!is_flying));
        let mut forecast = Self {
            frame,
            ticks: 0,
            feet: angel.centre + Vec2::new(Fixed::ZERO, angel.size.y / 2),
            velocity: match frame.physics.dive.filter(|_| is_diving) {
                Some((speed, _)) => Vec2::new(frame.angel.velocity.x, speed),
                None => frame.angel.velocity - outside,
            },
            is_diving,
            is_flying,
            flaps: frame.status.flaps.map_or(0, |flaps| flaps.value.floor()),
            shots: frame.status.shots.map_or(i64::MAX, |shots| shots.value.floor()),
            wind,
            pointer: None,
            bottom: gloom
                .map_or(frame.status.camera.y + FIELD.y, |gloom| gloom.centre.y - gloom.size.y / 2),
            gone: ThingSet::default(),
            winnings: 0,
            near_misses: ThingSet::default(),
            risks: ThingSet::default(),
        };
        for &input in inputs {
            forecast.advance(input);
        }
        forecast
    }

    pub fn physics(&self) -> &'a RoughPhysics {
        &self.frame.physics
    }

    pub fn has(&self, blessing: Blessing) -> bool {
        self.frame.status.blessings.has(blessing)
    }

    /// Whether it can shoot for lift. A click with no creature under the pointer is a dive instead.
    pub fn can_recoil(&self) -> bool {
        self.has(Blessing::Recoil) && self.shots > 0 && self.physics().device == Device::Keys
    }

    /// The value of what it has collected, destroyed and narrowly missed.
    pub fn rewards(&self) -> i64 {
        self.winnings + NEAR_MISS_VALUE * ThingSet(self.near_misses.0 & !self.risks.0).len()
    }

    /// Whether it has collected or destroyed the frame's thing with this index.
    pub fn has_won(&self, index: usize) -> bool {
        self.gone.has(index)
    }

    /// The cost of the chances that it has taken.
    pub fn risks(&self) -> i64 {
        RISK_COST * ThingSet(self.risks.0 & !self.gone.0).len()
    }

    /// The middle of a thing's top, this many ticks from now. Things turn back at the walls.
    pub fn top_of(&self, thing: &SeenActor, later: i64) -> Vec2 {
        let SeenActor { actor, velocity } = thing;
        let ticks = self.ticks + later;
        let keeps_going = is_hazard(actor) && velocity.y.abs() > BOBBING_SPEED;
        let y = actor.centre.y
            + velocity.y * if keeps_going { ticks } else { ticks.min(BOBBING_TICKS) };
        let (mut x, margin) = (actor.centre.x + velocity.x * ticks, actor.size.x / 2);
        if x < margin || x > FIELD.x - margin {
            x = margin + (x - margin).shortest((FIELD.x - actor.size.x).max(Fixed::ONE) * 2).abs();
        }
        Vec2::new(x, y - actor.size.y / 2 + landing_depth(actor))
    }

    /// From the angel to a column, by the shorter way that it can steer.
    pub fn way_to(&self, x: Fixed) -> Fixed {
        if self.physics().wraps { (x - self.feet.x).shortest(FIELD.x) } else { x - self.feet.x }
    }

    /// The y of its feet at the top of this jump.
    pub fn peak(&self) -> Fixed {
        let upward = self.velocity.y.min(Fixed::ZERO);
        self.feet.y - upward * upward / (self.physics().gravity * 2)
    }

    /// Ticks until it has fallen to `y`.
    pub fn ticks_to(&self, y: Fixed) -> i64 {
        let (speed, gravity, drop) = (self.velocity.y, self.physics().gravity, y - self.feet.y);
        let falling_freely = ((speed * speed + drop * gravity * 2).sqrt() - speed) / gravity;
        falling_freely.max(drop / self.physics().max_fall_speed).floor().max(0)
    }

    /// How far it would slide, if the keys were let go.
    pub fn stopping_distance(&self) -> Fixed {
        self.velocity.x * self.velocity.x.abs() / (self.physics().braking * 2)
    }

    /// Imagines one more tick.
    pub fn advance(&mut self, input: Input) -> Prediction<'a> {
        let (physics, feet_were) = (self.physics(), self.feet.y);
        self.ticks += 1;
        self.press(input);
        if !self.is_diving || physics.steers_dives {
            self.steer(input);
        }
        let speed_before = self.velocity.y;
        if !self.is_diving {
            self.feet.x += self.wind;
            self.velocity.y = (speed_before + physics.gravity * i64::from(!self.is_flying))
                .min(physics.max_fall_speed);
        }
        self.feet += Vec2::new(self.velocity.x, (speed_before + self.velocity.y) / 2);
        if self.frame.status.scene == Scene::Climb {
            let lag = DIVE_LAG * i64::from(self.frame.status.tower.is_some());
            let bottom = self.feet.y - BODY.y / 2 - Camera::FOLLOW_ROW + FIELD.y + lag;
            self.bottom = self.bottom.min(bottom);
        }
        if self.is_flying {
            return Prediction::InTheAir;
        }
        let mut things = self.frame.things.iter().enumerate();
        let met = things.find_map(|(index, thing)| self.meet(index, thing, feet_were));
        let has_fallen = self.feet.y > self.bottom;
        met.unwrap_or(if has_fallen { Prediction::Fell } else { Prediction::InTheAir })
    }

    fn press(&mut self, input: Input) {
        let physics = self.physics();
        if input.holds(Button::Up) && self.flaps > 0 {
            self.flaps -= 1;
            self.hop(physics.flap_height);
            if self.frame.status.tower.is_some() {
                self.strike(physics.cloud_radius);
            }
        } else if input.holds(Button::Fire) && self.has(Blessing::Recoil) && self.shots > 0 {
            self.shots -= 1;
            self.hop(physics.recoil_height);
        } else if let Some((speed, _)) =
            physics.dive.filter(|_| input.holds(Button::Down) && !self.is_flying)
        {
            (self.velocity, self.is_diving) = (Vec2::new(Fixed::ZERO, speed), true);
        }
    }

    fn hop(&mut self, height: Fixed) {
        self.velocity.y = self.velocity.y.min(-self.physics().launch_speed(height));
        self.is_diving = false;
    }

    fn steer(&mut self, input: Input) {
        let (physics, top_speed) = (self.physics(), self.physics().max_sideways_speed);
        let wanted = match input.pointer() {
            // The angel slows down over the last few ticks of its way to the pointer.
            Some(column) => {
                let pointer = self.pointer.get_or_insert(px(column.into()));
                *pointer += (px(column.into()) - *pointer) / physics.mouse_lag;
                ((*pointer - self.feet.x) / 3).clamp(-top_speed, top_speed)
            }
            None => top_speed * input.sideways(),
        };
        let is_slowing = (wanted - self.velocity.x).signum() == -self.velocity.x.signum();
        let rate = if is_slowing { physics.braking } else { physics.acceleration };
        self.velocity.x = self.velocity.x.approach(wanted, rate);
    }

    fn meet(
        &mut self,
        index: usize,
        thing: &'a SeenActor,
        feet_were: Fixed,
    ) -> Option<Prediction<'a>> {
        let (actor, physics) = (&thing.actor, self.physics());
        // Most things are nowhere near.
        let reach = actor.size.y + BODY.y + thing.velocity.y.abs() * self.ticks;
        if (actor.centre.y - self.feet.y).abs() > reach || self.gone.has(index) {
            return None;
        }
        let top = self.top_of(thing, 0);
        let aside = self.way_to(top.x).abs();
        let crosses = feet_were <= top.y && top.y < self.feet.y && top.y < self.bottom;
        let is_level = top.y < self.feet.y && self.feet.y - BODY.y < top.y + actor.size.y * 4 / 5;
        let is_on_its_head = aside < (actor.size.x + BODY.x).min(px(96)) / 2;
        match actor.kind {
            ActorKind::Platform(PlatformKind::Crumbling) if !self.is_diving => return None,
            ActorKind::Platform(_) if crosses && aside <= actor.size.x / 2 + physics.foot_reach => {
            }
            ActorKind::Floor if crosses => {}
            _ if crosses && is_on_its_head && is_open_to_landing(actor, self.is_diving) => {
                if is_guardian(actor) {
                    self.land(top.y, physics.jump_height / 2);
                    return Some(Prediction::Landed(thing));
                }
                self.gone.add(index);
            }
            ActorKind::Hazard(_) if is_level => return self.pass_hazard(index, thing, aside),
            _ => {
                if is_level {
                    self.pass_harmless(index, thing, aside);
                }
                return None;
            }
        }
        self.land(top.y, physics.bounce_height(actor.kind));
        Some(Prediction::Landed(thing))
    }

    fn land(&mut self, y: Fixed, height: Fixed) {
        let physics = self.physics();
        let boost = physics.dive.filter(|_| self.is_diving).map_or(Fixed::ONE, |(_, boost)| boost);
        (self.feet.y, self.velocity.y) = (y, -physics.launch_speed(height * boost));
        let is_in_the_climb = self.frame.status.scene == Scene::Climb;
        if std::mem::take(&mut self.is_diving) && self.has(Blessing::Thunder) && is_in_the_climb {
            self.strike(physics.thunder_radius);
        }
    }

    /// Destroys the hazards within `radius`.
    fn strike(&mut self, radius: Fixed) {
        for (index, SeenActor { actor, .. }) in self.frame.things.iter().enumerate() {
            if is_hazard(actor) && (actor.centre - self.feet).length() < radius {
                self.win(index, DESTROYED_VALUE);
            }
        }
    }

    /// The angel is level with a hazard, and this far to its side.
    fn pass_hazard(
        &mut self,
        index: usize,
        thing: &SeenActor,
        aside: Fixed,
    ) -> Option<Prediction<'a>> {
        let (actor, is_rising) = (&thing.actor, self.velocity.y < Fixed::ZERO);
        let beyond_a_near_miss = aside - actor.size.x / 2 - NEAR_MISS_DISTANCE;
        if aside < (actor.size.x * 3 / 4 + BODY.x) / 2 {
            if !(is_rising && self.has(Blessing::Crown) && is_open_to(actor, Attack::Ram)) {
                return Some(Prediction::Hit);
            }
            self.win(index, DESTROYED_VALUE);
        } else if beyond_a_near_miss < -NEAR_MISS_TOLERANCE || may_dart(actor) {
            self.risks.add(index);
        } else if beyond_a_near_miss < NEAR_MISS_TOLERANCE {
            self.near_misses.add(index);
        }
        None
    }

    /// The angel is level with something that doesn't hurt, and this far to its side.
    fn pass_harmless(&mut self, index: usize, SeenActor { actor, .. }: &SeenActor, aside: Fixed) {
        let (physics, touching) = (self.physics(), (actor.size.x + BODY.x) / 2);
        match actor.kind {
            ActorKind::Sunbeam if aside < actor.size.x / 2 && !self.is_diving => {
                let lifted = (self.velocity.y - physics.gravity * 4).max(-physics.beam_speed);
                self.velocity.y = self.velocity.y.min(lifted);
            }
            ActorKind::Pickup(PickupKind::Star) if aside < touching.max(physics.magnet_radius) => {
                self.win(index, STAR_VALUE);
            }
            ActorKind::Pickup(_) if aside < touching => self.win(index, PICKUP_VALUE),
            ActorKind::Warning if aside < SIGN_REACH => self.risks.add(index),
            _ => {}
        }
    }

    fn win(&mut self, index: usize, value: i64) {
        self.winnings += value * i64::from(!self.gone.has(index));
        self.gone.add(index);
    }
}
