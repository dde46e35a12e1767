//! Each sky's skylines and far-off things.

use super::altitude::Altitude;
use super::layer::{ScatterLayer, Scroll};
use crate::sim::ascent;
use crate::skin::{Sky, Slot};
use crate::view::{Area, Painter, SpriteDraw};

const THINGS: ScatterLayer =
    ScatterLayer { stream: 6, cell: (330, 330), reach: 46, parallax: 14, wind: (0, 0) };
/// The last part of a sky, in which the next one's scenery fades in.
const FADE: f32 = 0.08;
/// Each skyline, and the pixels that it would sink by over a whole sky.
const SKYLINES: [(Slot, f32); 2] = [(Slot::Far, 700.0), (Slot::Near, 1100.0)];

pub fn draw_things(painter: &mut Painter, altitude: Altitude, scroll: Scroll) {
    let (number, arrived) = arrival(altitude.skies);
    for (number, opacity) in [(number, 1.0 - arrived), (number + 1, arrived)] {
        painter.in_sky(Sky::numbered(number), opacity, |painter| {
            THINGS.scatter(painter.window(), scroll, |at, random| {
                let frame = random.below(60) as usize;
                painter.sprite(SpriteDraw { frame, ..SpriteDraw::new(Slot::Scenery, at) });
            });
        });
    }
}

pub fn draw_skylines(painter: &mut Painter, altitude: Altitude) {
    let (number, arrived) = arrival(altitude.skies);
    for (number, opacity) in [(number, 1.0), (number + 1, arrived)] {
        // Heaven stands on no land.
        if number == i64::from(ascent::SKIES) {
            continue;
        }
        let climbed = (altitude.skies - number as f32).max(0.0);
        painter.in_sky(Sky::numbered(number), opacity, |painter| {
            for (slot, sinking) in SKYLINES {
                painter.tile_across(slot, Area::FIELD.height + climbed * sinking);
            }
        });
    }
}

/// The sky's number, and how far the next has faded in.
fn arrival(skies: f32) -> (i64, f32) {
    (skies as i64, (1.0 - (1.0 - skies.fract()) / FADE).max(0.0))
}
