//! The sky behind the field, which also fills the window's spare width.

mod altitude;
mod atmosphere;
mod classic;
mod layer;
mod picture;
mod scenery;

use super::palette::WHITE;
use super::world::animation::wave;
use super::{Area, Painter, SpriteDraw};
use crate::gfx::{Color, Point};
use crate::math::{Fixed, px};
use crate::sim::{Facing, Scene, Status};
use crate::skin::{Sky, Slot};
pub use altitude::Altitude;
use altitude::{HEAVEN_AT, TRANSITION, guardians_sky};
use atmosphere::Atmosphere;
use layer::ScatterLayer;
pub use layer::Scroll;
use picture::picture_of;

/// Ticks that the eclipse takes to come and to go.
const ECLIPSE_TICKS: f32 = 80.0;
/// The eclipse's and Beyond's own pictures of the moon are this many times its usual size.
const GIANT_MOON: f32 = 2.5;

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

/// `last_scene` is the scene before this one, and when it ended.
pub fn draw(
    painter: &mut Painter,
    status: &Status,
    last_scene: Option<(Scene, Fixed)>,
    scroll: Scroll,
) {
    painter.set_time(Some(scroll.time));
    let since = |end: Fixed| ((scroll.time - end).to_f32() / ECLIPSE_TICKS).clamp(0.0, 1.0);
    let eclipse = match (status.scene, last_scene) {
        (Scene::Classic, _) => return classic::draw(painter, scroll),
        (Scene::Fight, _) => last_scene.map_or(1.0, |(_, end)| since(end)),
        (_, Some((Scene::Fight, end))) => 1.0 - since(end),
        _ => 0.0,
    };
    let altitude = Altitude::new(status, scroll.height, painter.skin());
    draw_at(painter, status.skies, altitude, eclipse, scroll);
    if status.scene == Scene::Fight || eclipse > 0.0 {
        painter.sky = Some(guardians_sky(painter.skin()));
    }
}

/// A sky as it is at its start.
pub fn draw_foot(painter: &mut Painter, sky: Sky, time: Fixed) {
    painter.set_time(Some(time));
    let (skies, eclipse) = match sky {
        Sky::Eclipse => (px(HEAVEN_AT), 1.0),
        Sky::Heaven => (px(HEAVEN_AT), 0.0),
        Sky::Beyond => (px(HEAVEN_AT) + Fixed::ratio(1, 4), 0.0),
        _ => (px(sky as i64), 0.0),
    };
    let scroll = Scroll { seed: 0, time, height: Fixed::ZERO, rows: Area::FIELD.height };
    draw_at(painter, skies, Altitude::at(skies, painter.skin()), eclipse, scroll);
}

fn draw_at(painter: &mut Painter, skies: Fixed, altitude: Altitude, eclipse: f32, scroll: Scroll) {
    let on_the_tick = Altitude::at(skies, painter.skin());
    let air = Atmosphere::at(on_the_tick, eclipse, painter.skin());
    let mix = on_the_tick.mix(painter.skin(), TRANSITION, eclipse);
    let scenery = altitude.mix(painter.skin(), scenery::FADE, eclipse);
    let (window, built_in) = (painter.window(), mix.built_in(painter));
    painter.sky = scenery.0[0].0;
    if !mix.is_opaque(painter) {
        draw_gradient(painter, air.gradient);
    }
    mix.draw(painter);

    painter.faded(air.stars * built_in, |painter| draw_stars(painter, scroll));
    painter.faded(built_in, |painter| painter.glow(air.sun_place, air.glow_radius, air.glow));
    // The sun fades out before the moon fades in, so only one of them is drawn.
    let slot = if air.sun > air.moon { Slot::Sun } else { Slot::Moon };
    let opacity = (air.sun - air.moon).abs() * mix.opacity_of(painter, slot);
    let giant = picture_of(painter, slot, mix.0[1].0).and_then(|(variant, _)| variant.sky);
    let giant = giant.filter(|sky| slot == Slot::Moon && matches!(sky, Sky::Eclipse | Sky::Beyond));
    let size = if giant.is_some() { GIANT_MOON } else { 1.0 };
    painter.in_sky(giant.or(painter.sky), opacity, |painter| {
        painter.sprite(SpriteDraw::new(slot, air.sun_place).scaled(size));
    });
    painter.faded(mix.opacity_of(painter, Slot::Scenery), |painter| {
        scenery::draw_things(painter, scenery, scroll);
    });
    let clouds = if painter.has_art(Slot::Cloud) { Slot::Cloud } else { Slot::Cumulus };
    painter.faded(mix.opacity_of(painter, clouds), |painter| {
        mix.cross_fade(painter, clouds, |painter| {
            draw_clouds(painter, &air, built_in, clouds, scroll);
        });
    });
    scenery::draw_layers(painter, mix, scenery, altitude, eclipse, scroll.rows);
    painter.faded(air.rain * built_in, |painter| {
        let Point { x, y } = air.sun_place;
        let before_the_sun = Point::new(x + 6.0 * wave(scroll.time, 600), y + 14.0);
        let tint = air.sky_color_at(0.0).lerp(air.cloud, 0.6);
        painter.sprite(SpriteDraw::new(clouds, before_the_sun).tinted(tint));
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
            0 => painter.sprite(SpriteDraw::new(Slot::Sparkle, at).tinted(tint).scaled(0.7)),
            size => painter.disc(at, 0.6 + size as f32 * 0.1, tint),
        }
    });
}

fn draw_clouds(painter: &mut Painter, air: &Atmosphere, built_in: f32, slot: Slot, scroll: Scroll) {
    for (layer, size, contrast) in CLOUDS {
        layer.scatter(painter.window(), scroll, |at, random| {
            let frame = random.below(60) as usize;
            let facing = if random.chance(50) { Facing::Left } else { Facing::Right };
            // Solid, so that they hide the sun and each other. Distance shows as haze.
            let tint = air.sky_color_at(at.y / scroll.rows).lerp(air.cloud, contrast);
            // A skin's own sky has no known colour to mix with, so there the haze is transparency.
            let tint = air.cloud.faded(contrast).lerp(tint, built_in);
            painter.sprite(
                SpriteDraw { frame, facing, tint, ..SpriteDraw::new(slot, at) }.scaled(size),
            );
        });
    }
}
