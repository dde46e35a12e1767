//! A player's feel for how the angel moves. It is cruder than the rules: it knows boxes but not
//! masks, and expects everything else to go on in a straight line.

use crate::math::{Fixed, px};
use crate::sim::ascent::Tuning;
use crate::sim::{Blessing, Scene, Status};

/// What a player learns by playing. Lengths are in pixels, and speeds in pixels a tick.
#[derive(Clone, Copy, Debug)]
pub struct Physics {
    pub gravity: Fixed,
    pub max_fall_speed: Fixed,
    pub max_sideways_speed: Fixed,
    pub acceleration: Fixed,
    pub braking: Fixed,
    /// How far beyond a platform's end the angel's centre still lands.
    pub foot_reach: Fixed,
    pub jump_height: Fixed,
    pub spring_height: Fixed,
    pub stomp_height: Fixed,
    /// Whether the sides of the field join.
    pub wraps: bool,
    /// The speed of a dive and its boost.
    pub dive: Option<(Fixed, Fixed)>,
    /// `None` unless a flap is in hand.
    pub flap_height: Option<Fixed>,
    pub gust_speed: Fixed,
    pub beam_speed: Fixed,
}

impl Physics {
    pub const CLASSIC: Self = Self {
        gravity: px(1),
        max_fall_speed: px(100),
        max_sideways_speed: px(5),
        acceleration: px(10),
        braking: px(10),
        foot_reach: px(32),
        jump_height: px(153),
        spring_height: px(1275),
        stomp_height: Fixed::ZERO,
        wraps: false,
        dive: None,
        flap_height: None,
        gust_speed: Fixed::ZERO,
        beam_speed: Fixed::ZERO,
    };

    pub fn of(tuning: &Tuning, status: &Status) -> Self {
        let glide = tuning.blessings.as_ref().filter(|_| status.blessings.has(Blessing::Glide));
        let has_moves = matches!(status.scene, Scene::Climb | Scene::Fight);
        let has_flap = has_moves && status.flaps.is_some_and(|flaps| flaps.value >= Fixed::ONE);
        let weather = tuning.weather.as_ref();
        Self {
            gravity: tuning.gravity,
            max_fall_speed: glide.map_or(tuning.max_fall_speed, |blessings| blessings.glide_speed),
            max_sideways_speed: tuning.max_sideways_speed,
            acceleration: tuning.acceleration,
            braking: tuning.braking,
            foot_reach: tuning.foot_reach,
            jump_height: tuning.jump_height,
            spring_height: tuning.spring_height,
            stomp_height: tuning.stomp_height,
            wraps: true,
            dive: tuning.dive.as_ref().filter(|_| has_moves).map(|dive| (dive.speed, dive.boost)),
            flap_height: tuning.flap.as_ref().filter(|_| has_flap).map(|flap| flap.height),
            gust_speed: weather.map_or(Fixed::ZERO, |weather| weather.gust_speed),
            beam_speed: weather.map_or(Fixed::ZERO, |weather| weather.beam_speed),
        }
    }

    /// The upward speed that rises this far.
    pub fn launch_speed(&self, height: Fixed) -> Fixed {
        (self.gravity * height * 2).sqrt()
    }
}
