use super::picture::SkyMix;
use crate::gfx::{Color, Point};
use crate::math::{Fixed, px};
use crate::sim::ascent;
use crate::skin::{Place, Skin, Sky};

/// The last part of each sky, in which it turns into the next.
const TRANSITION: f32 = 0.2;
const HEAVEN_AT: Fixed = px(ascent::SKIES as i64);

/// The look of a sky. `sun`, `moon`, `stars` and `rain` are opacities.
#[derive(Clone, Copy)]
pub struct Atmosphere {
    /// Top, middle and bottom.
    pub gradient: [Color; 3],
    pub cloud: Color,
    /// Where the sun or the moon stands.
    pub sun_place: Point,
    pub glow: Color,
    pub glow_radius: f32,
    pub sun: f32,
    pub moon: f32,
    pub stars: f32,
    pub rain: f32,
}

const MORNING: Atmosphere = Atmosphere {
    gradient: [Color::hex(0x62b4f2), Color::hex(0xa4d6fa), Color::hex(0xdff2fd)],
    cloud: Color::WHITE,
    sun_place: Point::new(248.0, 104.0),
    glow: Color::rgba(255, 248, 205, 235),
    glow_radius: 125.0,
    sun: 1.0,
    moon: 0.0,
    stars: 0.0,
    rain: 0.0,
};

const STORM: Atmosphere = Atmosphere {
    gradient: [Color::hex(0x39416e), Color::hex(0x5c6896), Color::hex(0x8a9dbd)],
    cloud: Color::hex(0x9aa2c8),
    sun_place: Point::new(256.0, 96.0),
    glow: Color::rgba(240, 235, 215, 150),
    sun: 0.8,
    rain: 1.0,
    ..MORNING
};

const NIGHT: Atmosphere = Atmosphere {
    gradient: [Color::hex(0x10123a), Color::hex(0x252866), Color::hex(0x4b3d8f)],
    cloud: Color::hex(0x56549f),
    sun_place: Point::new(70.0, 112.0),
    glow: Color::rgba(175, 185, 255, 140),
    glow_radius: 115.0,
    sun: 0.0,
    moon: 1.0,
    stars: 1.0,
    rain: 0.0,
};

const DAWN: Atmosphere = Atmosphere {
    gradient: [Color::hex(0x7f6fd0), Color::hex(0xf5a0b8), Color::hex(0xffdca6)],
    cloud: Color::hex(0xffe2da),
    sun_place: Point::new(84.0, 392.0),
    glow: Color::rgba(255, 240, 190, 240),
    glow_radius: 110.0,
    sun: 0.85,
    ..MORNING
};

const HEAVEN: Atmosphere = Atmosphere {
    gradient: [Color::hex(0x8fd0ff), Color::hex(0xffe9b0), Color::hex(0xffd3dc)],
    sun_place: Point::new(160.0, 250.0),
    glow: Color::WHITE,
    glow_radius: 70.0,
    sun: 0.0,
    ..MORNING
};

/// In the order of [`Sky::ALL`].
const SKIES: [Atmosphere; 4] = [MORNING, STORM, NIGHT, DAWN];

/// The sky at this height and the next, which it turns into.
pub fn mix(skies: Fixed) -> SkyMix {
    let arrived = (1.0 - (1.0 - skies.wrap(Fixed::ONE).to_f32()) / TRANSITION).max(0.0);
    let sky = |above| Some(Sky::numbered(skies.floor() + above));
    SkyMix([(sky(0), 1.0 - arrived), (sky(1), arrived)])
}

impl Atmosphere {
    pub fn at(skies: Fixed, skin: &Skin) -> Self {
        let sky = |above| {
            let sky = Sky::numbered(skies.floor() + above);
            SKIES[sky as usize].recolored(skin, Place::Ascent(sky))
        };
        let heavenly = 1.0 - (skies - HEAVEN_AT).abs().to_f32() / TRANSITION;
        sky(0).lerp(sky(1), mix(skies).0[1].1).lerp(HEAVEN.recolored(skin, Place::Heaven), heavenly)
    }

    fn recolored(self, skin: &Skin, place: Place) -> Self {
        let own = skin.colors().sky(place);
        Self {
            gradient: own.gradient.unwrap_or(self.gradient),
            cloud: own.cloud.unwrap_or(self.cloud),
            glow: own.glow.map_or(self.glow, |glow| Color { a: self.glow.a, ..glow }),
            ..self
        }
    }

    /// The sky's colour at this fraction of the way down.
    pub fn sky_color_at(&self, fraction: f32) -> Color {
        let [top, middle, bottom] = self.gradient;
        top.lerp(middle, 2.0 * fraction).lerp(bottom, 2.0 * fraction - 1.0)
    }

    fn lerp(self, other: Self, fraction: f32) -> Self {
        let fraction = fraction.clamp(0.0, 1.0);
        let mix = |from: f32, to: f32| from + (to - from) * fraction;
        Self {
            gradient: std::array::from_fn(|stop| {
                self.gradient[stop].lerp(other.gradient[stop], fraction)
            }),
            cloud: self.cloud.lerp(other.cloud, fraction),
            sun_place: Point::new(
                mix(self.sun_place.x, other.sun_place.x),
                mix(self.sun_place.y, other.sun_place.y),
            ),
            glow: self.glow.lerp(other.glow, fraction),
            glow_radius: mix(self.glow_radius, other.glow_radius),
            sun: mix(self.sun, other.sun),
            moon: mix(self.moon, other.moon),
            stars: mix(self.stars, other.stars),
            rain: mix(self.rain, other.rain),
        }
    }
}
