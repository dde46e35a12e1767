//! Each sky's two layers and its far-off things.

use super::altitude::{Altitude, HEAVEN_AT};
use super::layer::{ScatterLayer, Scroll};
use super::picture::{SkyMix, picture_of};
use crate::skin::{Coverage, Slot};
use crate::view::{Area, Painter, SpriteDraw};

const THINGS: ScatterLayer =
    ScatterLayer { stream: 6, cell: (330, 330), reach: 46, parallax: 14, wind: (0, 0) };
/// The last part of a sky, in which the next one's scenery fades in.
pub const FADE: f32 = 0.08;
/// Each layer, and the pixels that it sinks by over a whole sky.
const LAYERS: [(Slot, f32); 2] = [(Slot::Far, 700.0), (Slot::Near, 1100.0)];
/// Classic has no skies, so its layers sink as they would in a sky this many pixels high.
const CLASSIC_SKY: f32 = 9000.0;

pub fn draw_things(painter: &mut Painter, mix: SkyMix, scroll: Scroll) {
    mix.cross_fade(painter, Slot::Scenery, |painter| {
        THINGS.scatter(painter.window(), scroll, |at, random| {
            let frame = random.below(60) as usize;
            painter.sprite(SpriteDraw { frame, ..SpriteDraw::new(Slot::Scenery, at) });
        });
    });
}

/// A skyline stands at the foot of each sky. Any other layer repeats all the way up.
pub fn draw_layers(
    painter: &mut Painter,
    backdrop: SkyMix,
    SkyMix([(from, _), (to, arrived)]): SkyMix,
    Altitude { skies, climbed, .. }: Altitude,
    eclipse: f32,
    rows: f32,
) {
    // How far each sky's skyline has sunk, in skies. Heaven has none, and the eclipse's rises in.
    let sunk = match skies as i64 {
        _ if eclipse > 0.0 => [None, Some((1.0 - eclipse) * (1.0 - eclipse) / 4.0)],
        HEAVEN_AT => [None, (skies.fract() > 0.5).then_some(0.0)],
        number => {
            [Some(climbed.unwrap_or(skies.fract())), (number + 1 != HEAVEN_AT).then_some(0.0)]
        }
    };
    for (slot, sinking) in LAYERS {
        let [old, new] = [from, to].map(|sky| picture_of(painter, slot, sky));
        let is_seamless = old == new && old.is_some_and(|it| it.1 != Coverage::Skyline);
        let arrived = if is_seamless { 0.0 } else { arrived };
        let both = [(from, old, 1.0 - arrived), (to, new, arrived)];
        for ((sky, layer, opacity), sunk) in both.into_iter().zip(sunk) {
            let is_skyline = layer.is_some_and(|it| it.1 == Coverage::Skyline);
            let sunk = if is_skyline { sunk } else { climbed.or(Some(skies)) };
            let Some(sunk) = sunk else { continue };
            let opacity = opacity * backdrop.opacity_of(painter, slot);
            let bottom = rows + sunk * sinking;
            painter.in_sky(sky, opacity, |painter| painter.tile(slot, bottom));
        }
    }
}

pub fn draw_classic_layers(painter: &mut Painter, scroll: Scroll) {
    for (slot, sinking) in LAYERS {
        painter.tile(slot, Area::FIELD.height + scroll.height.to_f32() / CLASSIC_SKY * sinking);
    }
}
