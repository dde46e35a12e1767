//! Outfits. They are drawn behind the angel and from discs alone, so that they suit any skin's angel.

use super::animation::wave;
use crate::gfx::{Color, Point};
use crate::look::Outfit;
use crate::math::{Angle, Fixed, px};
use crate::sim::ANGEL_SIZE;
use crate::view::painter::viewport::point;
use crate::view::palette::{ACCENT, BLUE, GOLD, GREEN, ORANGE, OUTLINE, PANEL_FACE, PINK, Paint};
use crate::view::{Painter, SpriteDraw};

const TEAL: Paint = Paint::plain(Color::hex(0x2fc4b2));

/// A disc's centre, radius and colour. The centre is measured from that of a full-sized angel
/// that faces right.
type Blob = (Point, f32, Paint);

/// `fall_speed` is in pixels a tick.
pub fn draw(
    painter: &mut Painter,
    outfit: Outfit,
    angel: &SpriteDraw,
    time: Fixed,
    fall_speed: Fixed,
) {
    let ray = |degrees: Fixed, from: f32, length: f32| {
        let way = point(Angle::from_degrees(degrees).heading());
        Point::new(way.x * length, from + way.y * length)
    };
    painter.faded(f32::from(angel.tint.a) / 255.0, |painter| match outfit {
        Outfit::Plain => {}
        Outfit::Scarf => {
            let lift = (fall_speed.to_f32() / 8.0).clamp(-1.2, 1.2);
            let knots = (0..18).map(|knot| {
                let along = knot as f32;
                let ripple = 0.25 * along * wave(time - px(knot), 16);
                let at = Point::new(-4.0 - 2.2 * along, 4.0 - lift * along * along / 14.0 + ripple);
                (at, 3.6, if knot % 6 < 4 { TEAL } else { PANEL_FACE })
            });
            draw_blobs(painter, angel, knots);
        }
        Outfit::Butterfly => {
            let open = 0.88 + 0.12 * wave(time, 24);
            let wing = [
                (12.0, 14.0, 9.0, PINK.into()),
                (20.0, 20.0, 10.0, PINK.into()),
                (16.0, -2.0, 12.0, BLUE.into()),
                (27.0, -10.0, 13.0, BLUE.into()),
                (29.0, -12.0, 6.5, PANEL_FACE),
                (29.0, -12.0, 3.5, ACCENT),
                (22.0, 22.0, 4.0, PANEL_FACE),
            ];
            let both = [-open, open].into_iter().flat_map(|side| {
                wing.map(|(x, y, radius, color)| (Point::new(side * x, y), radius, color))
            });
            draw_blobs(painter, angel, both);
        }
        Outfit::Peacock => {
            let feather = [
                (16.0, 5.0, TEAL),
                (23.0, 6.0, TEAL),
                (30.0, 7.0, TEAL),
                (37.0, 8.0, GREEN.into()),
                (37.0, 5.0, ACCENT),
                (37.0, 3.2, BLUE.into()),
            ];
            let spread = px(29) + Angle::from_degrees(time * 5).sin() * 2;
            for number in [-3, 3, -2, 2, -1, 1, 0] {
                let at = |length| ray(spread * number, 12.0, length);
                let blobs = feather.map(|(length, radius, color)| (at(length), radius, color));
                draw_blobs(painter, angel, blobs.into_iter());
            }
        }
        Outfit::Balloons => {
            for (lean, length, color) in [(-52, 50.0, BLUE), (-14, 58.0, GREEN), (-34, 64.0, PINK)]
            {
                let sway = Angle::from_degrees(time * 4 + px(lean * 5)).sin() * 5;
                let at = |length| ray(px(lean) + sway, 8.0, length);
                let string = (0..18).map(|bead| (at(length - 2.2 * bead as f32), 0.0, OUTLINE));
                let Point { x, y } = at(length);
                let balloon = [
                    (at(length - 11.0), 2.0, color.into()),
                    (at(length), 10.0, color.into()),
                    (Point::new(x - 3.5, y - 4.0), 2.4, PANEL_FACE),
                ];
                draw_blobs(painter, angel, string.chain(balloon));
            }
        }
        Outfit::Laurels => {
            // From the tips down, so that each pair of leaves lies over the one above it.
            for (degrees, side) in (35..180).step_by(24).flat_map(|it| [(it, -1), (it, 1)]) {
                let glint = 0.5 + 0.5 * wave(time + px(degrees / 4), 70);
                let color = ORANGE.lerp(GOLD, 0.55 + 0.45 * glint).into();
                let leaves = [-1.0, 1.0].into_iter().flat_map(|lean| {
                    [2.2, 3.4, 3.8, 3.0, 1.5].into_iter().zip(0..).map(move |(radius, bead)| {
                        let way = px(side * (degrees - 4 * bead));
                        (ray(way, 0.0, 36.0 + 1.6 * lean * bead as f32), radius, color)
                    })
                });
                draw_blobs(painter, angel, leaves);
            }
        }
        Outfit::Sunburst => {
            let rays = (0..12).flat_map(|number| {
                (0..6).map(move |bead| {
                    let length = 22.0 + bead as f32 * if number % 2 == 0 { 3.4 } else { 2.2 };
                    let color = ORANGE.lerp(GOLD, 0.4 + bead as f32 / 8.0).into();
                    (ray(time + px(30 * number), -6.0, length), 6.0 - 0.9 * bead as f32, color)
                })
            });
            draw_blobs(painter, angel, rays.chain([(Point::new(0.0, -6.0), 23.0, ACCENT)]));
        }
    });
}

/// Draws them as one outlined shape, which is turned, mirrored and squashed as the angel is.
fn draw_blobs(
    painter: &mut Painter,
    angel: &SpriteDraw,
    blobs: impl Iterator<Item = Blob> + Clone,
) {
    let scale = angel.size.y / ANGEL_SIZE.y.to_f32();
    let across = scale * angel.stretch.x * angel.facing.sign() as f32;
    let down = scale * angel.stretch.y;
    let (sin, cos) = (angel.rotation.sin().to_f32(), angel.rotation.cos().to_f32());
    let outline = blobs.clone().map(|(at, radius, _)| (at, radius + 1.4, OUTLINE));
    for (at, radius, color) in outline.chain(blobs) {
        let (x, y) = (at.x * across, at.y * down);
        let at = Point::new(angel.centre.x + x * cos - y * sin, angel.centre.y + x * sin + y * cos);
        painter.disc(at, radius * down.min(across.abs()), color);
    }
}
