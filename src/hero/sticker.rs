//! Makes a figure, or a whole photograph, into a picture that reads at a hero's size on any sky.

use super::figures::Shape;
use super::paper::{Paper, Rgb, brightness, darker};
use super::plane::{PixelMask, Plane, quantile};
use crate::skin::Slot;
use image::{Rgba, RgbaImage};
use std::array::from_fn;

/// In pixels of the angel's slot: the least width of a figure's lines, and the width of its rim.
const LINE: f32 = 1.45;
const RIM: f32 = 0.55;
/// A stick figure is on average thinner than this, and its rim is all that shows at night.
const STICK: f32 = 7.0;
const STICK_RIM: f32 = 1.5;
/// An outline that is darker than this stands out against clouds by itself.
const DARK: f32 = 90.0;
/// Fainter ink is deepened until its boldest strokes are this strong, or by a factor of three.
const BOLD: f32 = 0.6;
const WHITE: Rgb = [255; 3];
/// That of the outlines in the built-in art.
const OUTLINE: Rgb = [0x3b, 0x2f, 0x63];

pub fn sticker(paper: &Paper, shape: &Shape) -> RgbaImage {
    let (width, height) = Slot::Angel.size();
    // How many of the figure's pixels make one of the slot's.
    let scale =
        (shape.bounds.width as f32 / width as f32).max(shape.bounds.height as f32 / height as f32);
    let margin = ((LINE + STICK_RIM) * scale) as i32 + 2;
    let (left, top) = (shape.bounds.x - margin, shape.bounds.y - margin);
    let mut inside =
        PixelMask::new(shape.bounds.width + 2 * margin, shape.bounds.height + 2 * margin, |_| {
            false
        });
    shape.pixels.iter().for_each(|&(x, y)| inside[(x - left, y - top)] = true);
    let on_page = |(x, y)| (x + left, y + top);
    let ink = inside.like(|at| inside[at] && paper.ink[on_page(at)]);

    // The outer pixel on each side of a line is only its blur.
    let widening =
        ((LINE * scale - thickness(&ink) + 2.0) / 2.0).clamp(1.0, margin as f32 / 2.0) as i32;
    let strengths = ink.pixels().map(|at| paper.strength[on_page(at)]);
    let gain = (BOLD / quantile(strengths, 0.9)).clamp(1.0, 3.0);
    let colors = inside.like(|at| match inside[at] {
        true => (paper.strength[on_page(at)], paper.colors[on_page(at)]),
        false => (-1.0, WHITE),
    });
    let widened = colors.spread(widening, |one, other| if one.0 < other.0 { other } else { one });
    // Lines widen over bare paper, and not over the colouring between them.
    let coloured = ink.spread(2, bool::min);
    let colors = colors.like(|at| {
        let (_, color) = if coloured[at] { colors[at] } else { widened[at] };
        color.map(|it| (255.0 - gain * f32::from(255 - it)) as u8)
    });

    // A dark figure needs a light rim against the night, and a light one a dark rim against clouds.
    let darkest = colors.spread(3, darker);
    let edge = quantile(inside.edge().map(|at| brightness(darkest[at])), 0.5);
    let rim = if edge < DARK && !paper.is_dark { WHITE } else { OUTLINE };
    let rim_width = if thickness(&inside) < STICK * scale { STICK_RIM } else { RIM } * scale;
    let (distances, start) = (inside.distances(), (widening - 1) as f32);
    picture(&colors.like(|at| rimmed(colors[at], distances[at] - start, rim, rim_width)))
}

/// A stroke has two edges, so its mean width is twice its area over their length.
fn thickness(mask: &PixelMask) -> f32 {
    2.0 * mask.pixels().count() as f32 / mask.edge().count().max(1) as f32
}

/// The middle of a photograph, as a disc.
pub fn badge(photo: &Plane<Rgb>) -> RgbaImage {
    let side = photo.width.min(photo.height);
    // Faces are more often above the middle than below it.
    let (left, top) = ((photo.width - side) / 2, (photo.height - side) / 3);
    let (radius, rim) = (side as f32 / 2.0, side as f32 / 40.0);
    picture(&Plane::new(side, side, |(x, y)| {
        let [across, down] = [x, y].map(|it| it as f32 + 0.5 - radius);
        let beyond = (across * across + down * down).sqrt() - (radius - rim - 1.0);
        let [r, g, b, _] = rimmed(photo[(x + left, y + top)], beyond + 1.5 * rim, WHITE, rim);
        rimmed([r, g, b], beyond, OUTLINE, rim)
    }))
}

/// The pixel that lies `beyond` a picture's edge by that distance, with the edges antialiased.
fn rimmed(color: Rgb, beyond: f32, rim: Rgb, width: f32) -> [u8; 4] {
    let (mix, alpha) = (beyond.clamp(0.0, 1.0), (width + 1.0 - beyond).clamp(0.0, 1.0));
    let [r, g, b] =
        from_fn(|it| (f32::from(color[it]) * (1.0 - mix) + f32::from(rim[it]) * mix) as u8);
    [r, g, b, (255.0 * alpha) as u8]
}

fn picture(plane: &Plane<[u8; 4]>) -> RgbaImage {
    RgbaImage::from_fn(plane.width as u32, plane.height as u32, |x, y| {
        Rgba(plane[(x as i32, y as i32)])
    })
}
