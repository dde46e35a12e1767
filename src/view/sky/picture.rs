//! A skin's own picture of the sky, which takes the place of the built-in sun, clouds and scenery.

use crate::gfx::Point;
use crate::skin::{Coverage, Sky, Slot, Variant};
use crate::view::{Painter, SpriteDraw};

/// The skies that show, each with its weight. The weights add up to 1.
#[derive(Clone, Copy)]
pub struct SkyMix(pub [(Option<Sky>, f32); 2]);

impl SkyMix {
    pub const CLASSIC: Self = Self([(None, 1.0), (None, 0.0)]);

    /// How much of a slot's art shows. The built-in art gives way to a skin's own sky.
    pub fn opacity_of(self, painter: &Painter, slot: Slot) -> f32 {
        let gives_way = |&(sky, _): &(Option<Sky>, f32)| {
            let variant = Variant { sky, pose: None };
            picture(painter, sky).is_some() && !painter.skin().has_own(slot, variant)
        };
        1.0 - self.0.into_iter().filter(gives_way).map(|(_, weight)| weight).sum::<f32>()
    }

    /// The opacity of the parts that a skin can't replace: stars, rain and the glow round the sun.
    pub fn built_in(self, painter: &Painter) -> f32 {
        let pictured = self.0.iter().filter(|it| picture(painter, it.0).is_some());
        1.0 - pictured.map(|it| it.1).sum::<f32>()
    }

    /// Whether the pictures leave nothing of what is behind them.
    pub fn is_opaque(self, painter: &Painter) -> bool {
        let covers = |sky| picture(painter, sky).is_some_and(|it| it.1 == Coverage::Opaque);
        self.0.iter().all(|&(sky, weight)| weight == 0.0 || covers(sky))
    }

    /// Runs `draw` faded for each sky, or only once if they have the same picture for `slot`.
    pub fn cross_fade(self, painter: &mut Painter, slot: Slot, draw: impl Fn(&mut Painter)) {
        let [(from, _), (to, arrived)] = self.0;
        let is_same = picture_of(painter, slot, from) == picture_of(painter, slot, to);
        let arrived = if is_same { 0.0 } else { arrived };
        painter.in_sky(from, 1.0 - arrived, &draw);
        painter.in_sky(to, arrived, &draw);
    }

    pub fn draw(self, painter: &mut Painter) {
        let [(from, _), (to, arrived)] = self.0;
        let (old, new) = (picture(painter, from), picture(painter, to));
        let opacities = match new {
            _ if old == new => [1.0, 0.0],
            Some((_, Coverage::Opaque)) => [1.0, arrived],
            _ => [1.0 - arrived, arrived],
        };
        let window = painter.window();
        let size = Point::new(window.width, window.height);
        for (sky, opacity) in [from, to].into_iter().zip(opacities) {
            painter.in_sky(sky, opacity, |painter| {
                painter.sprite(SpriteDraw { size, ..SpriteDraw::new(Slot::Sky, window.centre()) });
            });
        }
    }
}

fn picture(painter: &Painter, sky: Option<Sky>) -> Option<(Variant, Coverage)> {
    picture_of(painter, Slot::Sky, sky)
}

pub fn picture_of(painter: &Painter, slot: Slot, sky: Option<Sky>) -> Option<(Variant, Coverage)> {
    let (variant, art) = painter.skin().variant(slot, Variant { sky, pose: None })?;
    Some((variant, art.coverage))
}
