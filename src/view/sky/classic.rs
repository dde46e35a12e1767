//! Classic's sky: ten white discs that sink at half the scrolling speed.

use super::layer::Scroll;
use super::picture::SkyMix;
use super::{draw_gradient, scenery};
use crate::gfx::{Color, Disc, Point};
use crate::math::{Fixed, Random, px};
use crate::sim::FIELD;
use crate::skin::{Place, Slot};
use crate::view::{Area, Painter, SpriteDraw};

const SKY: Color = Color::hex(0xd0e7f9);
const CLOUDS: u64 = 10;
const LARGEST_RADIUS: Fixed = px(100);
/// In a wide window, clouds go on for this many of the field's widths to each side.
const NEIGHBOURS: [i64; 5] = [0, -1, 1, -2, 2];

pub fn draw(painter: &mut Painter, scroll: Scroll) {
    let spare = -painter.window().x;
    let shown = NEIGHBOURS.into_iter().filter(|field| {
        (field.abs() - 1) as f32 * Area::FIELD.width + LARGEST_RADIUS.to_f32() < spare
            || *field == 0
    });
    let clouds =
        shown.flat_map(|field| (0..CLOUDS).map(move |number| cloud(scroll, field, number)));

    let (colors, mix) = (painter.skin().colors().sky(Place::Classic), SkyMix::CLASSIC);
    let white = colors.cloud.unwrap_or(Color::WHITE);
    let clouds = clouds.map(|disc| Disc { color: Color { a: disc.color.a, ..white }, ..disc });
    let (has_art, has_picture) =
        (painter.skin().art(Slot::Cloud).is_some(), mix.built_in(painter) == 0.0);
    let is_flat = colors.gradient.is_none() && !has_art && !has_picture;
    if !is_flat && !mix.is_opaque(painter) {
        draw_gradient(painter, colors.gradient.unwrap_or([SKY; 3]));
    }
    mix.draw(painter);

    if has_art {
        for (frame, Disc { centre, radius, color }) in clouds.enumerate() {
            // Only a few sizes are used, because each size is cached.
            let size = (radius / 25.0).floor() * 0.25 + 0.5;
            let sprite = SpriteDraw { frame, ..SpriteDraw::new(Slot::Cloud, centre) }.scaled(size);
            painter.sprite(sprite.tinted(color.lerp(white, 0.5)));
        }
    } else if is_flat {
        let unused = Disc { centre: Point::new(0.0, 0.0), radius: 0.0, color: SKY };
        let mut discs = [unused; CLOUDS as usize * NEIGHBOURS.len()];
        let count = discs.iter_mut().zip(clouds).map(|(place, cloud)| *place = cloud).count();
        painter.backdrop(SKY, &mut discs[..count]);
    } else if !has_picture {
        clouds.for_each(|Disc { centre, radius, color }| painter.disc(centre, radius, color));
    }
    scenery::draw_classic_layers(painter, scroll);
}

/// A cloud goes round and round, with a new x, radius and opacity for each lap.
fn cloud(scroll: Scroll, field: i64, number: u64) -> Disc {
    let mut own = Random::stream(scroll.seed, (field << 8) as u64 | number);
    let lap = FIELD.y + LARGEST_RADIUS * 2;
    let sunk = own.between(Fixed::ZERO, lap) + scroll.height / 2;
    let mut random = Random::stream(own.next_u64(), (sunk.floor() / lap.floor()) as u64);
    let x = FIELD.x * field + random.between(Fixed::ZERO, FIELD.x);
    Disc {
        centre: Point::new(x.to_f32(), (sunk.wrap(lap) - LARGEST_RADIUS).to_f32()),
        radius: random.between(Fixed::ZERO, LARGEST_RADIUS).to_f32(),
        color: Color::WHITE.faded(random.between(Fixed::ZERO, Fixed::ratio(1, 2)).to_f32()),
    }
}
