//! The climb. [`Climb::step`] has the order of a tick.

mod contacts;
mod moves;

use super::angel::Angel;
use super::chain::Chain;
use super::chunk;
use super::dive::Dive;
use super::flap::Flap;
use super::geometry::*;
use super::gloom::Gloom;
use super::platform::Platform;
use super::section::{Section, Supply};
use super::tuning::{GateEntry, Tuning};
use super::weather::{Feature, Weather, WindOnReturn};
use crate::math::{Fixed, Random, Vec2, px};
use crate::sim::{
    Actor, ActorId, AmmoTuning, Camera, EventKind, FIELD, Input, Move, PlatformKind, Pose, Shots,
    Tick, Tower, TowerWeather,
};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Climb {
    tuning: &'static Tuning,
    pub angel: Angel,
    pub camera: Camera,
    pub section: Section,
    pub shots: Shots,
    /// The height of the view where this climb must end, at a gate or Heaven. Beyond Heaven there is none.
    pub summit: Option<Fixed>,
    /// Whether the view stays still, as it does in the fight.
    is_locked: bool,
    last_input: Input,
    /// The y of the highest landing so far. Only a higher one feeds the chain.
    pub(super) highest_landing: Fixed,
    /// Where the angel's feet were at her last bounce.
    last_landing: Vec2,
    is_in_a_sunbeam: bool,
    /// The y of the safe cloud that the angel returned on, until it lands anywhere else.
    return_row: Option<Fixed>,
    /// How much higher in the view the angel may rise in this bounce.
    camera_lag: Fixed,
    pub dive: Option<Dive>,
    pub flap: Option<Flap>,
    pub chain: Option<Chain>,
    pub weather: Option<Weather>,
    /// `None` until the angel has left the floor.
    gloom: Option<Gloom>,
}

impl Climb {
    /// With the view at this height, and the angel on the sky's floor or else on a safe cloud.
    pub fn new(tuning: &'static Tuning, seed: u64, height: Fixed) -> Self {
        let camera = Camera::at(height);
        let sky = sky_at(camera);
        let last_sky = if tuning.gate_entry == GateEntry::Optional { SKIES } else { sky + 1 };
        let end = if sky < SKIES { last_sky * CHUNKS_PER_SKY } else { u32::MAX };
        let opening = sky.min(SKIES) * CHUNKS_PER_SKY;
        // A chunk's stars may reach up into the next.
        let start = ((height / CHUNK_HEIGHT).floor() as u32).saturating_sub(1).max(opening);
        let (mut section, floor) = (
            Section::new(tuning, Supply::Generator { seed, chunks: start..end }),
            chunk::foot(opening),
        );
        section.floor = Some(floor);
        section.scroll(camera);
        section.entities.platforms.retain(|platform| platform.top.y < floor);
        // This stream's number is far above those of the chunks, so that it shares none.
        let wind = Random::stream(seed, 2 << 40);
        let mut climb = Self {
            tuning,
            angel: Angel::standing_on(tuning, Vec2::new(FIELD.x / 2, floor)),
            camera,
            section,
            shots: Shots::new(tuning.ammo),
            summit: (sky < SKIES).then(|| sky_height() * i64::from(last_sky)),
            is_locked: false,
            last_input: Input::IDLE,
            highest_landing: floor,
            last_landing: Vec2::new(FIELD.x / 2, floor),
            is_in_a_sunbeam: false,
            return_row: None,
            camera_lag: Fixed::ZERO,
            dive: tuning.dive.as_ref().map(Dive::new),
            flap: tuning.flap.as_ref().map(Flap::new),
            chain: tuning.chain.as_ref().map(Chain::new),
            weather: tuning.weather.as_ref().map(|tuning| Weather::new(tuning, wind)),
            gloom: None,
        };
        if floor >= camera.bottom() {
            climb.start_on_a_haven();
        }
        climb
    }

    /// On the floor of a designed tower.
    pub fn of_tower(tuning: &'static Tuning, tower: Arc<Tower>) -> Self {
        let (settings, mut climb) = (tower.settings, Self::new(tuning, 0, Fixed::ZERO));
        climb.section = Section::new(tuning, Supply::Map { tower, next_tile: 0 });
        (climb.section.floor, climb.summit) = (Some(FLOOR_ROW), None);
        climb.section.scroll(climb.camera);
        climb.dive.take_if(|_| !settings.allows(Move::Dive));
        climb.flap.take_if(|_| !settings.allows(Move::Flap));
        if !settings.allows(Move::Shoot) {
            climb.shots = Shots::new(tuning.ammo.map(|ammo| AmmoTuning { max: 0, ..ammo }));
        }
        if let Some(weather) = &mut climb.weather {
            weather.fixed = Some(match settings.weather {
                TowerWeather::Calm => Feature::Calm,
                TowerWeather::Wind => Feature::Gusts,
                TowerWeather::Dark => Feature::Darkness,
            });
        }
        climb
    }

    /// Moves a new climb of a designed tower up, as if the angel had last landed at `place` and left no
    /// pickup or hazard below it.
    pub fn move_up_to(&mut self, place: Vec2) {
        let height = (FIELD.y * 3 / 4 - place.y).max(Fixed::ZERO);
        while self.camera.height() < height {
            self.camera = Camera::at(self.camera.height().approach(height, px(100)));
            self.section.scroll(self.camera);
        }
        self.section.entities.pickups.retain(|it| it.centre.y <= place.y);
        self.section.entities.hazards.retain(|it| it.centre.y <= place.y);
        (self.section.missed, self.last_landing, self.highest_landing) = (None, place, place.y);
        self.return_to_last_landing();
    }

    /// The next sky. The angel stays where it is, with a floor to drop on to.
    pub fn next_sky(&self, seed: u64) -> Self {
        let Self { angel, dive, flap, chain, last_input, .. } = *self;
        Self {
            angel,
            dive,
            flap,
            chain,
            last_input,
            ..Self::new(self.tuning, seed, self.camera.height())
        }
    }

    /// Goes on in a designed tower from the gate that it was left at, which can't be entered again.
    pub fn after_a_gate(mut self, in_the_gate: &Self) -> Self {
        let gates =
            self.section.entities.platforms.iter().filter(|it| it.kind == PlatformKind::Gate);
        let entered = gates.min_by_key(|gate| (gate.top - self.last_landing).length());
        let entered = entered.map(|gate| gate.id);
        self.section.replace_platforms(entered.as_slice(), PlatformKind::Plain);
        Self { chain: in_the_gate.chain, ..self }
    }

    pub fn step(&mut self, input: Input, tick: &mut Tick) {
        let before = std::mem::replace(&mut self.last_input, input);
        if tick.stats.lives.update() {
            self.respawn(tick);
        }
        if tick.stats.lives.is_down() {
            return self.step_while_down(tick);
        }
        self.steer(input, before, tick);
        self.feel_the_weather(tick);
        self.fly(tick);
        if !self.is_locked {
            self.camera.follow(self.angel.centre + Vec2::new(Fixed::ZERO, self.camera_lag));
        }
        self.advance_the_tower(tick);
        if let Some(landing) = self.section.land(&self.angel, tick) {
            self.bounce(landing, tick);
        }
        self.collect(tick);
        self.shoot(input, tick);
        self.fly_shots(tick);
        self.meet_hazards(tick);
        self.count_near_misses(tick);
        self.drain_chain(tick);
        self.raise_gloom(tick);
        if self.angel.centre.y > self.camera.bottom() + ANGEL_SIZE.y / 4 {
            self.lose_a_life(EventKind::Fell, tick);
        }
    }

    fn step_while_down(&mut self, tick: &mut Tick) {
        if !self.camera.has_passed(self.angel.centre.y - ANGEL_SIZE.y) {
            self.angel.fly();
        }
        self.camera.ease();
        self.advance_the_tower(tick);
        self.fly_shots(tick);
    }

    /// The summit, once the angel's feet are above where the next sky's floor will be.
    pub fn summit_in_reach(&self) -> Option<Fixed> {
        self.summit.filter(|&summit| self.angel.feet().y <= FLOOR_ROW - summit)
    }

    /// Carries the angel up for a tick. True once the view has come to rest at the summit.
    pub fn carry_to(&mut self, summit: Fixed, tick: &mut Tick) -> bool {
        let _ = tick.stats.lives.update();
        self.gloom = None;
        self.section.clear_hazards(tick);
        self.angel.float_to(THRESHOLD - Vec2::new(Fixed::ZERO, summit));
        self.camera.rise_to(summit);
        self.advance_the_tower(tick);
        self.fly_shots(tick);
        self.camera.height() == summit
    }

    /// Locks the view, and leaves nothing in it but the angel, a floor and `platforms`.
    pub fn make_arena(&mut self, platforms: &[Vec2]) {
        (self.section, self.shots) = (Section::empty(self.tuning), Shots::new(self.tuning.ammo));
        (self.is_locked, self.gloom, self.weather) = (true, None, None);
        self.section.floor = Some(self.camera.top() + FLOOR_ROW);
        for (id, &top) in (1..).map(ActorId).zip(platforms) {
            let top = top + self.camera.corner();
            self.section.entities.platforms.push(Platform::new(
                id,
                PlatformKind::Plain,
                top,
                Fixed::ZERO,
            ));
        }
    }

    /// A tick in which the angel only steers and bounces, and the view stays still.
    pub fn bounce_in_place(&mut self, input: Input, tick: &mut Tick) {
        let _ = tick.stats.lives.update();
        self.last_input = input;
        self.angel.steer(input);
        self.angel.fly();
        if let Some(landing) = self.section.land(&self.angel, tick) {
            self.angel.bounce(landing.y, landing.height);
        }
    }

    /// Whether it is beyond Heaven, under rules whose score ends there.
    fn is_score_final(&self) -> bool {
        self.tuning.beyond.is_some()
            && self.section.tower().is_none()
            && self.summit.is_none()
            && sky_at(self.camera) >= SKIES
    }

    /// On all points.
    pub fn chain_multiplier(&self) -> u32 {
        if self.is_score_final() { 0 } else { self.chain.as_ref().map_or(1, Chain::multiplier) }
    }

    /// On points for anything but height.
    pub fn multiplier(&self) -> u32 {
        (sky_at(self.camera) + 1).min(self.tuning.max_sky_multiplier) * self.chain_multiplier()
    }

    fn advance_the_tower(&mut self, tick: &mut Tick) {
        let points =
            |camera: Camera| (camera.height().floor() / self.tuning.pixels_per_point) as u64;
        tick.stats.points +=
            (points(self.camera) - points(tick.camera)) * u64::from(self.chain_multiplier());
        if self.camera.top() != tick.camera.top() {
            self.section.scroll(self.camera);
        }
        (tick.camera, tick.multiplier) = (self.camera, self.multiplier());
        self.section.advance(&self.angel, tick);
    }

    fn feel_the_weather(&mut self, tick: &mut Tick) {
        let Some(weather) = &mut self.weather else { return };
        if self.return_row.is_some() && weather.tuning.on_return == WindOnReturn::Waits {
            weather.calm();
        }
        weather.update(tick);
        // A dive cuts through wind and sunbeams alike.
        let is_free = !self.angel.is_diving() && !self.angel.is_flying();
        let is_lifted = is_free
            && self.section.entities.sunbeams.iter().any(|beam| beam.holds(self.angel.centre));
        if is_free {
            self.angel.push(weather.wind_speed());
        }
        if is_lifted {
            let speed = self.angel.velocity.y;
            self.angel.velocity.y =
                speed.approach(-weather.tuning.beam_speed, self.tuning.gravity * 4).min(speed);
        }
        if is_lifted && !self.is_in_a_sunbeam {
            tick.report(EventKind::Lifted, self.angel.centre);
        }
        self.is_in_a_sunbeam = is_lifted;
    }

    fn fly(&mut self, tick: &mut Tick) {
        let was_flying = self.angel.is_flying();
        self.angel.fly();
        if was_flying && !self.angel.is_flying() {
            // A flight ends over a safe cloud, so that it can't end in a fall.
            self.lay_haven_below();
            self.section.clear_hazards(tick);
        }
    }

    fn lay_haven_below(&mut self) {
        let feet = self.angel.feet();
        let x = feet.x.clamp(PLATFORM_SIZE.x / 2, FIELD.x - PLATFORM_SIZE.x / 2);
        self.section.lay_haven(HAVEN_DROPS.map(|drop| Vec2::new(x, feet.y + px(drop))));
    }

    fn raise_gloom(&mut self, tick: &mut Tick) {
        let Some(tuning) = self.tuning.gloom.as_ref().filter(|_| !self.is_locked) else { return };
        let designed = self.section.tower().map(|tower| tower.settings.gloom);
        if designed != Some(None)
            && self.section.floor.is_none_or(|floor| self.highest_landing < floor)
        {
            let gloom = self.gloom.get_or_insert_with(|| Gloom::new(tuning, self.camera));
            gloom.rise(self.camera, designed.flatten());
            if gloom.engulfs(self.angel.feet()) && !tick.stats.lives.is_down() {
                self.angel
                    .be_swallowed(self.angel.feet() + Vec2::new(Fixed::ZERO, ANGEL_SIZE.y / 2));
                self.lose_a_life(EventKind::Engulfed, tick);
            }
        }
    }

    fn start_on_a_haven(&mut self) {
        let y = self.camera.top() + RETURN_ROW;
        let places = HAVEN_ASIDES.map(|aside| Vec2::new(FIELD.x / 2 + px(aside), y));
        self.angel = Angel::standing_on(self.tuning, self.section.lay_haven(places));
        (self.highest_landing, self.return_row) = (y, Some(y));
    }

    /// In a designed tower, the middle of the view may be nowhere near the way up. So the angel returns
    /// where she last landed, on a safe cloud unless a platform that lasts is there. She gets back a
    /// flap and the platforms that she broke, as the way on may need them.
    fn return_to_last_landing(&mut self) {
        let (platforms, Vec2 { x, y }) = (&mut self.section.entities.platforms, self.last_landing);
        platforms.iter_mut().for_each(Platform::rebuild);
        self.flap.iter_mut().for_each(|flap| _ = flap.refill());
        let x = x.clamp(PLATFORM_SIZE.x / 2, FIELD.x - PLATFORM_SIZE.x / 2);
        let place = Vec2::new(x, y.min(self.camera.bottom() - PLATFORM_SIZE.y));
        let is_safe = |it: &&Platform| {
            it.is_steady() && it.top.y == place.y && (it.top.x - x).abs() < PLATFORM_SIZE.x
        };
        let place = match platforms.iter().find(is_safe) {
            Some(platform) => platform.top,
            None if self.section.floor == Some(place.y) => place,
            None => self.section.lay_haven([place; _]),
        };
        (self.angel, self.return_row) = (Angel::standing_on(self.tuning, place), Some(place.y));
    }

    fn respawn(&mut self, tick: &mut Tick) {
        self.section.clear_hazards(tick);
        self.gloom = None;
        self.shots.refill();
        match self.section.floor.filter(|_| self.is_locked) {
            Some(floor) => {
                self.angel = Angel::standing_on(self.tuning, Vec2::new(FIELD.x / 2, floor))
            }
            None if self.section.tower().is_some() => self.return_to_last_landing(),
            None => self.start_on_a_haven(),
        }
        tick.report(EventKind::Returned, self.angel.centre);
    }

    fn lose_a_life(&mut self, cause: EventKind, tick: &mut Tick) {
        self.angel.has_halo = false;
        self.chain.iter_mut().for_each(Chain::lose);
        self.forget_dive_press();
        tick.lose_a_life(cause, self.angel.centre);
    }

    /// The angel and all that is drawn in front of the tower, from back to front.
    pub fn foreground(&self, pose: Pose) -> impl Iterator<Item = Actor> {
        let gloom = self.gloom.as_ref().and_then(|gloom| gloom.actor(self.camera));
        let gust = self.weather.as_ref().and_then(|weather| weather.actor(self.camera));
        (gloom.into_iter().chain(gust))
            .chain(self.shots.actors(Vec2::ZERO))
            .chain(self.angel.actors(pose))
    }
}
