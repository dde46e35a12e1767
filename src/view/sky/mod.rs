//! The sky behind the field, which also fills the window's spare width.

mod classic;
mod scatter;
mod weather;

use super::motion::wave;
use super::palette::WHITE;
use super::{Area, Painter, SpriteDraw};
use crate::gfx::Point;
use crate::math::{Fixed, px};
use crate::sim::{Facing, Scene, Status};
use crate::skin::Slot;
use scatter::Layer;
use weather::Weather;

const STARS: Layer = Layer { stream: 1, cell: (58, 58), reach: 8, parallax: 3, wind: (0, 0) };
const RAIN: Layer = Layer { stream: 2, cell: (46, 130), reach: 20, parallax: 50, wind: (0, 900) };

/// Clouds from far to near, each with its size and how clear it stands from the sky.
const CLOUDS: [(Layer, f32, f32); 3] = [
    (Layer { stream: 3, cell: (230, 190), reach: 45, parallax: 10, wind: (3, 0) }, 0.5, 0.5),
    (Layer { stream: 4, cell: (340, 270), reach: 70, parallax: 24, wind: (6, 0) }, 0.85, 0.68),
    (Layer { stream: 5, cell: (480, 460), reach: 105, parallax: 45, wind: (10, 0) }, 1.35, 0.85),
];

/// All that places a cloud.
#[derive(Clone, Copy)]
pub struct Drift {
    pub seed: u64,
    /// In ticks.
    pub time: Fixed,
    /// How far the view has risen.
    pub height: Fixed,
}

pub fn draw(painter: &mut Painter, status: &Status, drift: Drift) {
    if status.scene == Scene::Classic {
        return classic::draw(painter, drift);
    }
    let weather = Weather::at(status.skies);
    let window = painter.window();
    let [top, middle, bottom] = weather.air;
    let half = Area { height: window.height / 2.0, ..window };
    painter.gradient(half, top, middle);
    painter.gradient(Area { y: half.bottom(), ..half }, middle, bottom);

    painter.faded(weather.stars, |painter| draw_stars(painter, drift));
    painter.glow(weather.orb, weather.glow_radius, weather.glow);
    // One fades away before the other comes.
    let (orb, opacity) = (
        if weather.sun > weather.moon { Slot::Sun } else { Slot::Moon },
        weather.sun - weather.moon,
    );
    painter.faded(opacity.abs(), |painter| painter.sprite(SpriteDraw::new(orb, weather.orb)));
    draw_clouds(painter, &weather, drift);
    painter.faded(weather.rain, |painter| {
        let before_the_sun =
            Point::new(weather.orb.x + 6.0 * wave(drift.time, 600), weather.orb.y + 14.0);
        let tint = weather.air_at(0.0).lerp(weather.cloud, 0.6);
        painter.sprite(SpriteDraw { tint, ..SpriteDraw::new(cloud_slot(painter), before_the_sun) });
        RAIN.scatter(window, drift, |at, random| {
            let length = 10.0 + random.below(10) as f32;
            painter.fill(Area::new(at.x, at.y, 1.0, length), WHITE.faded(0.22));
        });
    });
}

fn draw_stars(painter: &mut Painter, drift: Drift) {
    STARS.scatter(painter.window(), drift, |at: Point, random| {
        let twinkle = wave(drift.time + px(random.below(200).into()), 170);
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

fn draw_clouds(painter: &mut Painter, weather: &Weather, drift: Drift) {
    let slot = cloud_slot(painter);
    for (layer, size, clearness) in CLOUDS {
        layer.scatter(painter.window(), drift, |at, random| {
            let frame = random.below(60) as usize;
            let facing = if random.chance(50) { Facing::Left } else { Facing::Right };
            // Solid, so that they hide the sun and each other. Distance shows as haze.
            let tint = weather.air_at(at.y / Area::FIELD.height).lerp(weather.cloud, clearness);
            painter.sprite(
                SpriteDraw { frame, facing, tint, ..SpriteDraw::new(slot, at) }.scaled(size),
            );
        });
    }
}
