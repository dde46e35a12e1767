//! Each sky's two layers and its far-off things.

use super::altitude::Altitude;
use super::layer::{ScatterLayer, Scroll};
use super::picture::SkyMix;
use crate::sim::ascent;
use crate::skin::{Coverage, Sky, Slot, Variant};
use crate::view::{Area, Painter, SpriteDraw};

const THINGS: ScatterLayer =
    ScatterLayer { stream: 6, cell: (330, 330), reach: 46, parallax: 14, wind: (0, 0) };
/// The last part of a sky, in which the next one's scenery fades in.
const FADE: f32 = 0.08;
/// Each layer, and the pixels that it sinks by over a whole sky.
const LAYERS: [(Slot, f32); 2] = [(Slot::Far, 700.0), (Slot::Near, 1100.0)];
/// Classic has no skies, so its layers sink as they would in a sky this many pixels high.
const CLASSIC_SKY: f32 = 9000.0;

pub fn draw_things(painter: &mut Painter, mix: SkyMix, altitude: Altitude, scroll: Scroll) {
    let (number, arrived) = arrival(altitude.skies);
    for (number, opacity) in [(number, 1.0 - arrived), (number + 1, arrived)] {
        let opacity = opacity * mix.opacity_of(painter, Slot::Scenery);
        painter.in_sky(Sky::numbered(number), opacity, |painter| {
            THINGS.scatter(painter.window(), scroll, |at, random| {
                let frame = random.below(60) as usize;
                painter.sprite(SpriteDraw { frame, ..SpriteDraw::new(Slot::Scenery, at) });
            });
        });
    }
}

/// A skyline stands at the foot of each sky. Any other layer repeats all the way up.
pub fn draw_layers(painter: &mut Painter, mix: SkyMix, altitude: Altitude) {
    let (number, arrived) = arrival(altitude.skies);
    for (slot, sinking) in LAYERS {
        let [old, new] =
            [number, number + 1].map(|it| layer(painter, slot, Some(Sky::numbered(it))));
        let is_seamless = old == new && old.is_some_and(|it| it.1 != Coverage::Skyline);
        let arrived = if is_seamless { 0.0 } else { arrived };
        for (number, layer, opacity) in [(number, old, 1.0 - arrived), (number + 1, new, arrived)] {
            let climbed = match layer {
                // Heaven has no skyline.
                Some((_, Coverage::Skyline)) if number == i64::from(ascent::SKIES) => continue,
                Some((_, Coverage::Skyline)) => (altitude.skies - number as f32).max(0.0),
                _ => altitude.skies,
            };
            let opacity = opacity * mix.opacity_of(painter, slot);
            let bottom = Area::FIELD.height + climbed * sinking;
            painter.in_sky(Sky::numbered(number), opacity, |painter| painter.tile(slot, bottom));
        }
    }
}

pub fn draw_classic_layers(painter: &mut Painter, scroll: Scroll) {
    for (slot, sinking) in LAYERS {
        painter.tile(slot, Area::FIELD.height + scroll.height.to_f32() / CLASSIC_SKY * sinking);
    }
}

fn layer(painter: &Painter, slot: Slot, sky: Option<Sky>) -> Option<(Variant, Coverage)> {
    let (variant, art) = painter.skin().variant(slot, Variant { sky, pose: None })?;
    Some((variant, art.coverage))
}

/// The sky's number, and how far the next has faded in.
fn arrival(skies: f32) -> (i64, f32) {
    (skies as i64, (1.0 - (1.0 - skies.fract()) / FADE).max(0.0))
}
