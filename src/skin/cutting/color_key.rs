//! Clears the background of a picture that has no transparency.

use crate::gfx::Color;
use crate::skin::Fit;
use image::{Rgba, RgbaImage};

/// Old sprite sheets mark their background with it.
const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);

/// Clears magenta from anything but a sky, and any flat background from round a figure. Gives the
/// colour of such a background.
pub fn clear_background<'a>(
    images: impl Iterator<Item = &'a mut RgbaImage>,
    fit: Fit,
) -> Option<Color> {
    let mut cleared = None;
    for image in images.filter(|_| fit != Fit::Cover) {
        clear_magenta(image);
        let is_figure = matches!(fit, Fit::Standing | Fit::Centred | Fit::Glyphs);
        let Some(key @ Rgba([r, g, b, _])) = is_figure.then(|| flat_background(image)).flatten()
        else {
            continue;
        };
        // Inside a figure, white, grey or black may be an eye, and is kept. A glyph has no eyes.
        if r.max(g).max(b) - r.min(g).min(b) < 32 && fit != Fit::Glyphs {
            clear_from_the_edges(image, key);
        } else {
            clear_all(image, key);
        }
        cleared = Some(Color::rgba(r, g, b, 255));
    }
    cleared
}

pub fn clear_magenta(image: &mut RgbaImage) {
    if corners(image).contains(&MAGENTA) && is_opaque(image) {
        clear_all(image, MAGENTA);
    }
}

fn corners(image: &RgbaImage) -> [Rgba<u8>; 4] {
    let (right, bottom) = (image.width() - 1, image.height() - 1);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|corner| image[corner])
}

pub fn is_opaque(image: &RgbaImage) -> bool {
    image.pixels().all(|pixel| pixel[3] == 255)
}

fn border(image: &RgbaImage) -> impl Iterator<Item = (u32, u32)> + use<> {
    let (width, height) = image.dimensions();
    let ends = (0..width).flat_map(move |x| [(x, 0), (x, height - 1)]);
    ends.chain((0..height).flat_map(move |y| [(0, y), (width - 1, y)]))
}

/// The colour of most of an opaque image's corners and border, unless it is a tile's own frame.
fn flat_background(image: &RgbaImage) -> Option<Rgba<u8>> {
    let corners = corners(image);
    let key = *corners.iter().find(|&key| corners.iter().filter(|&it| it == key).count() >= 3)?;
    let on_border = border(image).filter(|&place| image[place] == key).count();
    if key[3] < 255 || on_border * 2 < border(image).count() || !is_opaque(image) {
        return None;
    }
    let (mut count, mut low, mut high) = (0_u64, (u32::MAX, u32::MAX), (0, 0));
    for (x, y, _) in image.enumerate_pixels().filter(|(.., pixel)| **pixel != key) {
        (count, low, high) =
            (count + 1, (low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
    }
    let bounds = u64::from(high.0.checked_sub(low.0)? + 1) * u64::from(high.1 - low.1 + 1);
    let all = u64::from(image.width()) * u64::from(image.height());
    let is_framed_tile = count * 10 > bounds * 9 && count * 2 > all;
    // A few marks on a solid block, such as its eyes, aren't a figure.
    (!is_framed_tile && count * 20 > all || count * 10 <= bounds * 9).then_some(key)
}

fn clear_all(image: &mut RgbaImage, key: Rgba<u8>) {
    image.pixels_mut().filter(|pixel| **pixel == key).for_each(|pixel| pixel[3] = 0);
}

/// A flood fill, a row's span at a time.
fn clear_from_the_edges(image: &mut RgbaImage, key: Rgba<u8>) {
    let mut seeds: Vec<_> = border(image).collect();
    while let Some((x, y)) = seeds.pop() {
        if image[(x, y)] != key {
            continue;
        }
        let left = (0..x).rev().find(|&x| image[(x, y)] != key).map_or(0, |x| x + 1);
        let end = (x..image.width()).find(|&x| image[(x, y)] != key).unwrap_or(image.width());
        (left..end).for_each(|x| image[(x, y)][3] = 0);
        for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < image.height()) {
            let starts_span =
                |&x: &u32| image[(x, y)] == key && (x == left || image[(x - 1, y)] != key);
            seeds.extend((left..end).filter(starts_span).map(|x| (x, y)));
        }
    }
}
