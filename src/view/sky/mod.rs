//! The sky behind the field, which also fills the window's spare width.

mod altitude;
mod classic;
mod layer;
mod picture;
mod scenery;
mod weather;

use super::palette::WHITE;
use super::world::interpolation::wave;
use super::{Area, Painter, SpriteDraw};
use crate::gfx::{Color, Point};
use crate::math::{Fixed, px};
use crate::sim::{Facing, Scene, Status};
use crate::skin::{Sky, Slot, Variant};
pub use altitude::Altitude;
use layer::ScatterLayer;
pub use layer::Scroll;
use picture::SkyMix;
use weather::Weather;

const STARS: ScatterLayer =
    ScatterLayer { stream: 1, cell: (58, 58), reach: 8, parallax: 3, wind: (0, 0) };
const RAIN: ScatterLayer =
    ScatterLayer { stream: 2, cell: (46, 130), reach: 20, parallax: 50, wind: (0, 900) };

/// Clouds from far to near, each with its size and its contrast with the sky.
const CLOUDS: [(ScatterLayer, f32, f32); 3] = [
    (ScatterLayer { stream: 3, cell: (230, 190), reach: 45, parallax: 10, wind: (3, 0) }, 0.5, 0.5),
    (
        ScatterLayer { stream: 4, cell: (340, 270), reach: 70, parallax: 24, wind: (6, 0) },
        0.85,
        0.68,
    ),
    (
        ScatterLayer { stream: 5, cell: (480, 460), reach: 105, parallax: 45, wind: (10, 0) },
        1.35,
        0.85,
    ),
];

pub fn draw(painter: &mut Painter, status: &Status, scroll: Scroll) {
    painter.set_time(Some(scroll.time));
    if status.scene == Scene::Classic {
        return classic::draw(painter, scroll);
    }
    draw_at(painter, status.skies, Altitude::new(status, scroll.height), scroll);
}

/// A sky as it is at its start.
pub fn draw_foot(painter: &mut Painter, sky: Sky, time: Fixed) {
    painter.set_time(Some(time));
    draw_at(
        painter,
        px(sky as i64),
        Altitude::foot_of(sky),
        Scroll { seed: 0, time, height: Fixed::ZERO },
    );
}

fn draw_at(painter: &mut Painter, skies: Fixed, altitude: Altitude, scroll: Scroll) {
    let (weather, mix) = (Weather::at(skies, painter.skin()), weather::mix(skies));
    let (window, built_in) = (painter.window(), mix.built_in(painter));
    painter.set_sky(Some(altitude.sky()));
    if !mix.is_opaque(painter) {
        draw_gradient(painter, weather.gradient);
    }
    mix.draw(painter);

    painter.faded(weather.stars * built_in, |painter| draw_stars(painter, scroll));
    painter.faded(built_in, |painter| {
        painter.glow(weather.sun_place, weather.glow_radius, weather.glow)
    });
    // One fades away before the other comes.
    let slot = if weather.sun > weather.moon { Slot::Sun } else { Slot::Moon };
    let opacity = (weather.sun - weather.moon).abs() * mix.opacity_of(painter, slot);
    painter.faded(opacity, |painter| painter.sprite(SpriteDraw::new(slot, weather.sun_place)));
    scenery::draw_things(painter, mix, altitude, scroll);
    painter.faded(mix.opacity_of(painter, cloud_slot(painter, altitude.sky())), |painter| {
        draw_clouds(painter, &weather, mix, altitude.sky(), scroll);
    });
    scenery::draw_layers(painter, mix, altitude);
    painter.faded(weather.rain * built_in, |painter| {
        let before_the_sun = Point::new(
            weather.sun_place.x + 6.0 * wave(scroll.time, 600),
            weather.sun_place.y + 14.0,
        );
        let tint = weather.sky_color_at(0.0).lerp(weather.cloud, 0.6);
        painter.sprite(SpriteDraw {
            tint,
            ..SpriteDraw::new(cloud_slot(painter, altitude.sky()), before_the_sun)
        });
        RAIN.scatter(window, scroll, |at, random| {
            let length = 10.0 + random.below(10) as f32;
            painter.fill(Area::new(at.x, at.y, 1.0, length), WHITE.faded(0.22));
        });
    });
}

fn draw_gradient(painter: &mut Painter, [top, middle, bottom]: [Color; 3]) {
    let half = Area { height: painter.window().height / 2.0, ..painter.window() };
    painter.gradient(half, top, middle);
    painter.gradient(Area { y: half.bottom(), ..half }, middle, bottom);
}

fn draw_stars(painter: &mut Painter, scroll: Scroll) {
    STARS.scatter(painter.window(), scroll, |at: Point, random| {
        let twinkle = wave(scroll.time + px(random.below(200).into()), 170);
        let tint = WHITE.faded(0.55 + 0.3 * twinkle);
        match random.below(8) {
            0 => painter
                .sprite(SpriteDraw { tint, ..SpriteDraw::new(Slot::Sparkle, at) }.scaled(0.7)),
            size => painter.disc(at, 0.6 + size as f32 * 0.1, tint),
        }
    });
}

fn cloud_slot(painter: &Painter, sky: Sky) -> Slot {
    if painter.skin().variant(Slot::Cloud, Variant { sky: Some(sky), pose: None }).is_some() {
        Slot::Cloud
    } else {
        Slot::Cumulus
    }
}

fn draw_clouds(painter: &mut Painter, weather: &Weather, mix: SkyMix, sky: Sky, scroll: Scroll) {
    let (slot, built_in) = (cloud_slot(painter, sky), mix.built_in(painter));
    for (layer, size, contrast) in CLOUDS {
        layer.scatter(painter.window(), scroll, |at, random| {
            let frame = random.below(60) as usize;
            let facing = if random.chance(50) { Facing::Left } else { Facing::Right };
            // Solid, so that they hide the sun and each other. Distance shows as haze.
            let tint =
                weather.sky_color_at(at.y / Area::FIELD.height).lerp(weather.cloud, contrast);
            // The colour of a picture isn't known, so on one the haze is transparency.
            let tint = weather.cloud.faded(contrast).lerp(tint, built_in);
            painter.sprite(
                SpriteDraw { frame, facing, tint, ..SpriteDraw::new(slot, at) }.scaled(size),
            );
        });
    }
}
