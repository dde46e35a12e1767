//! A player's feel for how the angel moves. It is cruder than the rules: it knows boxes but not
//! masks, and expects everything else to go on in a straight line.

use super::skill::{Device, PlayerProfile};
use crate::math::{Fixed, px};
use crate::sim::ascent::Ascent;
use crate::sim::{ActorKind, Blessing, PlatformKind, Status};

/// What a player learns by playing. Lengths are in pixels, and speeds in pixels a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoughPhysics {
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
    pub device: Device,
    pub mouse_lag: i64,
    /// Whether it can steer off one side of the field and on at the other.
    pub wraps: bool,
    /// The speed of a dive and its boost.
    pub dive: Option<(Fixed, Fixed)>,
    pub steers_dives: bool,
    pub flap_height: Fixed,
    // Each of these three is zero without its blessing.
    pub recoil_height: Fixed,
    pub thunder_radius: Fixed,
    pub cloud_radius: Fixed,
    pub magnet_radius: Fixed,
    pub gust_speed: Fixed,
    pub beam_speed: Fixed,
}

impl RoughPhysics {
    pub fn classic() -> Self {
        Self {
            gravity: px(1),
            max_fall_speed: px(100),
            max_sideways_speed: px(5),
            acceleration: px(10),
            braking: px(10),
            foot_reach: px(32),
            jump_height: px(153),
            spring_height: px(1275),
            mouse_lag: 1,
            ..Self::default()
        }
    }

    pub fn of(ascent: &Ascent, status: &Status, profile: &PlayerProfile) -> Self {
        let (tuning, &PlayerProfile { device, mouse_lag, .. }) = (ascent.tuning(), profile);
        let blessed =
            |blessing| tuning.blessings.as_ref().filter(|_| status.blessings.has(blessing));

        let weather = tuning.weather.as_ref();
        Self {
            gravity: tuning.gravity,
            max_fall_speed: blessed(Blessing::Glide)
                .map_or(tuning.max_fall_speed, |it| it.glide_speed),
            max_sideways_speed: tuning.max_sideways_speed,
            acceleration: tuning.acceleration,
            braking: tuning.braking,
            foot_reach: tuning.foot_reach,
            jump_height: tuning.jump_height,
            spring_height: tuning.spring_height,
            stomp_height: tuning.stomp_height,
            device,
            mouse_lag,
            wraps: device == Device::Keys,
            dive: tuning
                .dive
                .as_ref()
                .filter(|_| ascent.can_dive())
                .map(|dive| (dive.speed, dive.boost)),
            steers_dives: status.blessings.has(Blessing::Swoop),
            flap_height: tuning.flap.as_ref().map_or(Fixed::ZERO, |flap| flap.height),
            recoil_height: blessed(Blessing::Recoil).map_or(Fixed::ZERO, |it| it.recoil_height),
            thunder_radius: blessed(Blessing::Thunder).map_or(Fixed::ZERO, |it| it.thunder_radius),
            cloud_radius: blessed(Blessing::Cloud).map_or(Fixed::ZERO, |it| it.cloud_radius),
            magnet_radius: blessed(Blessing::Magnet).map_or(Fixed::ZERO, |it| it.magnet_radius),
            gust_speed: weather.map_or(Fixed::ZERO, |weather| weather.gust_speed),
            beam_speed: weather.map_or(Fixed::ZERO, |weather| weather.beam_speed),
        }
    }

    /// How far to the side it trusts itself to steer in a dive that lasts this many ticks.
    pub fn swoop_reach(&self, ticks: i64) -> Fixed {
        let speed = (self.acceleration * ticks).min(self.max_sideways_speed);
        // Half of what is possible, to leave room for a late key.
        speed * (ticks * i64::from(self.steers_dives)) / 4
    }

    /// How high a plain bounce off this kind of thing rises.
    pub fn bounce_height(&self, kind: ActorKind) -> Fixed {
        match kind {
            ActorKind::Platform(PlatformKind::Spring) => self.spring_height,
            ActorKind::Platform(PlatformKind::Balloon) | ActorKind::Hazard(_) => self.stomp_height,
            _ => self.jump_height,
        }
    }

    /// The upward speed that rises this far.
    pub fn launch_speed(&self, height: Fixed) -> Fixed {
        (self.gravity * height * 2).sqrt()
    }
}
