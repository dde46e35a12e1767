//! The sky behind the field, which also fills the window's spare width.

mod altitude;
mod classic;
mod layer;
mod scenery;
mod weather;

use super::interpolation::wave;
use super::palette::WHITE;
use super::{Area, Painter, SpriteDraw};
use crate::gfx::Point;
use crate::math::px;
use crate::sim::{Facing, Scene, Status};
use crate::skin::Slot;
pub use altitude::Altitude;
use layer::ScatterLayer;
pub use layer::Scroll;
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
    if status.scene == Scene::Classic {
        return classic::draw(painter, scroll);
    }
    let weather = Weather::at(status.skies);
    let (window, altitude) = (painter.window(), Altitude::new(status, scroll.height));
    painter.set_sky(Some(altitude.sky()));
    let [top, middle, bottom] = weather.gradient;
    let half = Area { height: window.height / 2.0, ..window };
    painter.gradient(half, top, middle);
    painter.gradient(Area { y: half.bottom(), ..half }, middle, bottom);

    painter.faded(weather.stars, |painter| draw_stars(painter, scroll));
    painter.glow(weather.sun_place, weather.glow_radius, weather.glow);
    // One fades away before the other comes.
    let (slot, opacity) = (
        if weather.sun > weather.moon { Slot::Sun } else { Slot::Moon },
        weather.sun - weather.moon,
    );
    painter
        .faded(opacity.abs(), |painter| painter.sprite(SpriteDraw::new(slot, weather.sun_place)));
    scenery::draw_things(painter, altitude, scroll);
    draw_clouds(painter, &weather, scroll);
    scenery::draw_skylines(painter, altitude);
    painter.faded(weather.rain, |painter| {
        let before_the_sun = Point::new(
            weather.sun_place.x + 6.0 * wave(scroll.time, 600),
            weather.sun_place.y + 14.0,
        );
        let tint = weather.sky_color_at(0.0).lerp(weather.cloud, 0.6);
        painter.sprite(SpriteDraw { tint, ..SpriteDraw::new(cloud_slot(painter), before_the_sun) });
        RAIN.scatter(window, scroll, |at, random| {
            let length = 10.0 + random.below(10) as f32;
            painter.fill(Area::new(at.x, at.y, 1.0, length), WHITE.faded(0.22));
        });
    });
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

fn cloud_slot(painter: &Painter) -> Slot {
    if painter.skin().art(Slot::Cloud).is_some() { Slot::Cloud } else { Slot::Cumulus }
}

fn draw_clouds(painter: &mut Painter, weather: &Weather, scroll: Scroll) {
    let slot = cloud_slot(painter);
    for (layer, size, contrast) in CLOUDS {
        layer.scatter(painter.window(), scroll, |at, random| {
            let frame = random.below(60) as usize;
            let facing = if random.chance(50) { Facing::Left } else { Facing::Right };
            // Solid, so that they hide the sun and each other. Distance shows as haze.
            let tint =
                weather.sky_color_at(at.y / Area::FIELD.height).lerp(weather.cloud, contrast);
            painter.sprite(
                SpriteDraw { frame, facing, tint, ..SpriteDraw::new(slot, at) }.scaled(size),
            );
        });
    }
}
