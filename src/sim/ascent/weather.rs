//! What makes each sky play differently: balloons, gusts, darkness and sunbeams.

use super::geometry::{HUD_HEIGHT, SKIES, sky_at};
use crate::math::{Bounds, Fixed, Random, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, Camera, EventKind, FIELD, Facing, Pose, Tick};

const SIGN_SIZE: Vec2 = Vec2::px(60, 42);
const BEAM_WIDTH: Fixed = px(56);
/// A light this wide reaches every corner of the view.
pub const DAYLIGHT: Fixed = px(600);
/// Pixels a tick that the light grows and shrinks by.
const BRIGHTENING: Fixed = px(40);
const DIMMING: Fixed = px(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Calm,
    Balloons,
    Gusts,
    Darkness,
    Sunbeams,
}

/// What the wind does when the angel returns after a lost life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindOnReturn {
    Blows,
    /// It drops, and its cycle starts again when the angel has left the safe cloud.
    Waits,
}

#[derive(Debug)]
pub struct WeatherTuning {
    /// One for each sky. Beyond Heaven they come round again.
    pub features: [Feature; SKIES as usize],
    /// A cycle of the wind is calm, then a warning, and then a gust.
    pub calm_ticks: u32,
    pub warning_ticks: u32,
    pub gust_ticks: u32,
    pub gust_speed: Fixed,
    pub on_return: WindOnReturn,
    /// How far the angel's own light reaches.
    pub light: Fixed,
    /// How long a lantern, and a dive's landing, light the whole view.
    pub lantern_ticks: u32,
    pub flash_ticks: u32,
    pub beam_speed: Fixed,
    /// The height of a sunbeam that the generator places.
    pub beam_height: Fixed,
}

impl WeatherTuning {
    pub fn feature(&self, sky: u32) -> Feature {
        self.features[(sky % SKIES) as usize]
    }
}

/// A column of light.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sunbeam {
    pub id: ActorId,
    /// The middle of its lower end.
    pub foot: Vec2,
    pub height: Fixed,
}

impl Sunbeam {
    pub fn top(&self) -> Vec2 {
        self.foot - Vec2::new(Fixed::ZERO, self.height)
    }

    pub fn holds(&self, point: Vec2) -> bool {
        self.actor().bounds().overlaps(Bounds { min: point, max: point })
    }

    pub fn actor(&self) -> Actor {
        let centre = self.foot - Vec2::new(Fixed::ZERO, self.height / 2);
        Actor::new(self.id, ActorKind::Sunbeam, centre, Vec2::new(BEAM_WIDTH, self.height))
    }
}

/// The wind and the light.
#[derive(Clone, Debug)]
pub struct Weather {
    pub tuning: &'static WeatherTuning,
    /// A designed tower's, which holds at every height.
    pub fixed: Option<Feature>,
    random: Random,
    /// Ticks into the wind's cycle. It is zero outside a windy sky, so every gust has its warning.
    wind_clock: u32,
    wind: Facing,
    light: Fixed,
    /// Ticks left of a lantern or a flash.
    bright_ticks: u32,
}

impl Weather {
    pub fn new(tuning: &'static WeatherTuning, random: Random) -> Self {
        let (wind, light) = (Facing::Right, DAYLIGHT);
        Self { tuning, fixed: None, random, wind_clock: 0, wind, light, bright_ticks: 0 }
    }

    pub fn update(&mut self, tick: &mut Tick) {
        let tuning = self.tuning;
        let feature = self.fixed.unwrap_or(tuning.feature(sky_at(tick.camera)));
        let cycle = tuning.calm_ticks + tuning.warning_ticks + tuning.gust_ticks;
        self.wind_clock = if feature == Feature::Gusts { (self.wind_clock + 1) % cycle } else { 0 };
        if self.wind_clock == tuning.calm_ticks {
            self.wind = if self.random.chance(50) { Facing::Left } else { Facing::Right };
            tick.report(EventKind::GustComing, tick.camera.corner() + FIELD / 2);
        }
        self.bright_ticks = self.bright_ticks.saturating_sub(1);
        self.light = match feature == Feature::Darkness && self.bright_ticks == 0 {
            true => self.light.approach(tuning.light, DIMMING),
            false => self.light.approach(DAYLIGHT, BRIGHTENING),
        };
    }

    pub fn calm(&mut self) {
        self.wind_clock = 0;
    }

    fn is_blowing(&self) -> bool {
        self.wind_clock >= self.tuning.calm_ticks + self.tuning.warning_ticks
    }

    /// Pixels a tick, to the right.
    pub fn wind_speed(&self) -> Fixed {
        self.tuning.gust_speed * if self.is_blowing() { self.wind.sign() } else { 0 }
    }

    pub fn brighten(&mut self, ticks: u32) {
        self.bright_ticks = self.bright_ticks.max(ticks);
    }

    /// `None` in full light.
    pub fn light(&self) -> Option<Fixed> {
        (self.light < DAYLIGHT).then_some(self.light)
    }

    /// The sign that warns of a gust, and stays while it blows.
    pub fn actor(&self, camera: Camera) -> Option<Actor> {
        let centre = Vec2::new(FIELD.x / 2, camera.top() + HUD_HEIGHT + SIGN_SIZE.y * 2);
        let pose = if self.is_blowing() { Pose::Plain } else { Pose::Blinking };
        let sign = Actor::only(ActorKind::Gust, centre, SIGN_SIZE).posed(pose);
        (self.wind_clock >= self.tuning.calm_ticks).then_some(Actor { facing: self.wind, ..sign })
    }
}
