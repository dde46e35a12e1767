//! Shows what play depends on, where a skin's picture has no frame for it.

use super::{Painter, SpriteDraw, TextStyle};
use crate::gfx::{Color, Point};
use crate::math::Angle;
use crate::sim::Blessing;
use crate::skin::{Slot, Variant};
use crate::view::Area;
use crate::view::palette::{GOLD, INK, RED, TEXT_LIGHT};

/// The guardian's first spiked frame, and its dazed one. Those before are calm.
pub const SPIKED: usize = 2;
pub const DAZED: usize = 4;

impl Painter {
    /// How many frames a picture has, if they show it breaking and so play only once.
    pub(crate) fn breaking_frames(&self, sprite: SpriteDraw) -> Option<usize> {
        let (_, art) =
            self.skin().variant(sprite.slot, Variant { sky: self.sky, pose: sprite.pose })?;
        art.breaks.then(|| art.frame_count())
    }

    /// Draws a sprite that has states, and marks its state if its frames don't.
    pub(super) fn sprite_in_state(&mut self, sprite: SpriteDraw) {
        let found = self.skin().variant(sprite.slot, Variant { sky: self.sky, pose: None });
        let Some((_, art)) = found.filter(|(_, art)| !art.shows_states) else {
            return self.plain_sprite(sprite);
        };
        let SpriteDraw { frame, centre, size, .. } = sprite;
        let calm = SpriteDraw {
            frame: if art.frame_count() > DAZED { frame } else { frame % SPIKED },
            ..sprite
        };
        let at =
            |right: f32, down: f32| Point::new(centre.x + right * size.x, centre.y + down * size.y);
        match (sprite.slot, frame) {
            (Slot::Blessing, _) => {
                self.plain_sprite(sprite);
                let name = Blessing::ALL[frame % Blessing::ALL.len()].name();
                self.text(
                    &name[..2],
                    centre,
                    TextStyle::outlined((0.7 * size.y).round(), TEXT_LIGHT),
                );
            }
            (Slot::Door | Slot::Finish, 0) => {
                self.plain_sprite(sprite);
                let (side, centre) = (0.4 * size.x, at(0.0, 0.1));
                let (left, top) = (centre.x - side / 2.0, centre.y - side / 4.0);
                let shackle = Point::new(centre.x, top);
                self.disc(shackle, 0.45 * side, INK);
                self.disc(shackle, 0.35 * side, Color::WHITE);
                self.disc(shackle, 0.2 * side, INK);
                self.outlined(Area::new(left, top, side, 0.7 * side), side / 8.0, GOLD);
                self.disc(Point::new(centre.x, top + 0.35 * side), side / 8.0, INK);
            }
            (Slot::Door | Slot::Finish, _) => self.plain_sprite(sprite),
            (_, ..SPIKED) => self.plain_sprite(calm),
            (_, DAZED) => {
                self.plain_sprite(SpriteDraw {
                    tint: sprite.tint.lerp(Color::hex(0x8088c0), 0.6),
                    ..calm
                });
                for star in 0..5 {
                    let degrees = (self.seconds.unwrap_or(0.0) * 240.0) as i64 + 72 * star;
                    let way = super::viewport::point(Angle::degrees(degrees).heading());
                    let place = at(0.35 * way.x, 0.08 * way.y - 0.5);
                    self.disc(place, size.y / 15.0, INK);
                    self.disc(place, size.y / 20.0, GOLD);
                }
            }
            _ => {
                self.plain_sprite(calm);
                // Each spike is a line of discs that shrink to its tip.
                for (color, rim) in [(Color::WHITE, 2.6), (INK, 1.4), (RED, 0.0)] {
                    for (spike, step) in (-2..=2)
                        .flat_map(|spike| (0..16).map(move |step| (spike as f32, step as f32)))
                    {
                        let place = at(spike * (0.16 + step * 0.003), -0.3 - step * 0.022);
                        self.disc(place, size.y * (16.0 - step) / 170.0 + rim, color);
                    }
                }
            }
        }
    }
}
