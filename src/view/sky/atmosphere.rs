use super::altitude::{Altitude, HEAVEN_AT, TRANSITION, guardians_sky};
use crate::gfx::{Color, Point};
use crate::skin::{Place, Skin, Sky};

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

/// Green-blue, as the opposite of the guardian's red and its embers' orange.
const ECLIPSE: Atmosphere = Atmosphere {
    gradient: [Color::hex(0x0a2038), Color::hex(0x2a8088), Color::hex(0x7cd0b8)],
    cloud: Color::hex(0x1c566c),
    sun_place: Point::new(160.0, 116.0),
    glow: Color::rgba(170, 255, 225, 190),
    glow_radius: 135.0,
    stars: 0.6,
    ..NIGHT
};

/// Beyond Heaven, each of these turns into the next over a whole sky. There are five, so that the
/// four kinds of weather come round in other colours. The planet drifts out of view and back.
const BEYOND: [Atmosphere; 5] = [
    space([0x14062e, 0x40146a, 0x8a2a8c], 0xff9ae0, (250.0, 130.0)),
    space([0x04103a, 0x0a3a84, 0x1280b4], 0x8aecff, (70.0, 330.0)),
    space([0x031820, 0x0a4440, 0x237a54], 0xb4ffa0, (-40.0, 620.0)),
    space([0x06041a, 0x281878, 0x5644c8], 0xc4b4ff, (300.0, 380.0)),
    space([0x180c22, 0x4c2c30, 0x96602a], 0xffd08a, (90.0, -120.0)),
];

const fn space([top, middle, bottom]: [u32; 3], nebula: u32, (x, y): (f32, f32)) -> Atmosphere {
    Atmosphere {
        gradient: [Color::hex(top), Color::hex(middle), Color::hex(bottom)],
        cloud: Color::hex(nebula),
        sun_place: Point::new(x, y),
        glow: Color { a: 110, ..Color::hex(nebula) },
        ..NIGHT
    }
}

impl Atmosphere {
    pub fn at(altitude: Altitude, eclipse: f32, skin: &Skin) -> Self {
        let past_heaven = altitude.skies - HEAVEN_AT as f32;
        let of = |sky| Self::of(sky, past_heaven).recolored(skin, Place::Ascent(sky));
        let (sky, next, arrived) = altitude.turning(TRANSITION);
        // On the way up, Heaven's colours come in by way of Morning's.
        let next = if next == Sky::Heaven { Sky::Morning } else { next };
        of(sky)
            .lerp(of(next), arrived)
            .lerp(of(Sky::Heaven), 1.0 - past_heaven.abs() / TRANSITION)
            .lerp(of(guardians_sky(skin)), eclipse)
    }

    fn of(sky: Sky, past_heaven: f32) -> Self {
        let beyond = |above| BEYOND[(past_heaven as usize + above) % BEYOND.len()];
        match sky {
            Sky::Morning => MORNING,
            Sky::Storm => STORM,
            Sky::Night => NIGHT,
            Sky::Dawn => DAWN,
            Sky::Eclipse => ECLIPSE,
            Sky::Heaven => HEAVEN,
            Sky::Beyond => beyond(0).lerp(beyond(1), past_heaven.fract()),
        }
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
