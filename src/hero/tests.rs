//! Photographs are made here: a figure whose shape is known, on a page that is spoilt in some way.

use super::{Hero, encode, heroes};
use crate::math::Random;
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

const SIZE: (u32, u32) = (640, 480);
const PAPER: [f32; 3] = [205.0, 198.0, 184.0];
const CRAYON: [f32; 3] = [0.95, 0.35, 0.25];

/// The distance from the outline of a snowman, which is negative inside it.
fn snowman(x: f32, y: f32) -> f32 {
    ((x - 320.0).hypot(y - 290.0) - 95.0).min((x - 320.0).hypot(y - 155.0) - 55.0)
}

/// The share of light that its pencil outline and its red button leave.
fn drawing(x: f32, y: f32) -> [f32; 3] {
    match snowman(x, y) {
        distance if distance.abs() < 1.2 => [0.6; 3],
        _ if (x - 320.0).hypot(y - 290.0) < 30.0 => CRAYON,
        _ => [1.0; 3],
    }
}

/// `spoil` gives the share of light that is left at each place.
fn photograph(spoil: impl Fn(f32, f32) -> [f32; 3]) -> RgbImage {
    let mut random = Random::new(1);
    RgbImage::from_fn(SIZE.0, SIZE.1, |x, y| {
        let (x, y, noise) = (x as f32, y as f32, random.below(7) as f32 - 3.0);
        let (ink, light) = (drawing(x, y), spoil(x, y));
        Rgb(std::array::from_fn(|it| {
            (PAPER[it] * ink[it] * light[it] * (1.0 - x / 3000.0) + noise) as u8
        }))
    })
}

fn file(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn figures(bytes: Vec<u8>) -> Vec<RgbaImage> {
    let figure = |hero| if let Hero::Figure(image) = hero { Some(image) } else { None };
    heroes(bytes).unwrap().into_iter().map_while(figure).collect()
}

/// Intersection over union with the snowman, once both are at the same scale and centre.
fn overlap(figure: &RgbaImage) -> f32 {
    let (mut both, mut either) = (0.0, 0.0);
    for (x, y, pixel) in figure.enumerate_pixels() {
        let offset = |at: u32, length: u32| (at as f32 - length as f32 / 2.0) * 0.8;
        let is_in =
            snowman(320.0 + offset(x, figure.width()), 242.5 + offset(y, figure.height())) < 1.2;
        both += f32::from(is_in && pixel[3] > 127);
        either += f32::from(is_in || pixel[3] > 127);
    }
    both / either
}

#[test]
fn the_figure_is_found_whatever_else_is_in_the_photograph() {
    let off_page =
        |x: f32, y: f32| (x - 320.0 + y / 20.0).abs() > 230.0 || (y - 240.0).abs() > 200.0;
    type Spoiler<'a> = (&'a str, &'a dyn Fn(f32, f32) -> bool, [f32; 3]);
    let spoilers: [Spoiler; 9] = [
        ("a hard shadow", &|x, y| y > 150.0 + x / 3.0, [0.5, 0.52, 0.6]),
        ("blue paper", &|_, _| true, [0.5, 0.75, 1.1]),
        ("a brown table", &off_page, [0.5, 0.3, 0.15]),
        ("pink paper on a white table", &|x, y| !off_page(x, y), [1.0, 0.5, 0.55]),
        ("lined paper", &|x, y| (y + x / 30.0) % 22.0 < 1.5, [0.75, 0.85, 0.95]),
        (
            "a signature",
            &|x, y| (y - 430.0 - 9.0 * (x / 2.0).sin()).abs() < 3.0 && (380.0..520.0).contains(&x),
            [0.3; 3],
        ),
        ("squared paper", &|x, y| x % 14.0 < 1.0 || y % 14.0 < 1.0, [0.85, 0.88, 0.92]),
        ("the ground", &|x, y| (y - 387.0).abs() < 1.5 && (x - 320.0).abs() < 290.0, [0.4; 3]),
        ("a thumb", &|x, y| x.hypot(2.0 * (y - 300.0)) < 130.0, [0.8, 0.5, 0.4]),
    ];
    for (name, covers, light) in spoilers {
        let photo = photograph(|x, y| if covers(x, y) { light } else { [1.0; 3] });
        let found = figures(file(&photo, ImageFormat::Png));
        let overlap = found.first().map_or(0.0, overlap);
        assert!(overlap > 0.85, "{name}: {overlap}");
    }
}

#[test]
fn the_inside_is_white_and_colours_are_kept() {
    let figure = &figures(file(&photograph(|_, _| [1.0; 3]), ImageFormat::Png))[0];
    let at = |percent| figure[(figure.width() / 2, figure.height() * percent / 100)].0;
    assert!(at(20).iter().all(|&it| it > 240), "the head is {:?}", at(20));
    assert!(matches!(at(66), [220..=255, 0..110, 0..90, 255]), "the button is {:?}", at(66));
    assert_eq!(figure[(0, 0)][3], 0);
}

#[test]
fn every_figure_is_offered_with_the_largest_first() {
    let ring = |x: f32, y: f32| ((x - 110.0).hypot(y - 240.0) - 55.0).abs() < 2.0;
    let found = figures(file(
        &photograph(|x, y| [if ring(x, y) { 0.3 } else { 1.0 }; 3]),
        ImageFormat::Png,
    ));
    assert_eq!(found.len(), 2);
    assert!(overlap(&found[0]) > 0.85 && found[1].width().abs_diff(found[1].height()) < 4);
}

#[test]
fn a_limb_that_is_a_little_way_off_belongs_to_the_figure() {
    let is_arm = |x: f32, y: f32| (432.0..530.0).contains(&x) && (y - 290.0).abs() < 1.5;
    let found = figures(file(
        &photograph(|x, y| [if is_arm(x, y) { 0.4 } else { 1.0 }; 3]),
        ImageFormat::Png,
    ));
    assert!(found.len() == 1 && found[0].width() > found[0].height());
}

#[test]
fn an_outline_that_is_wide_open_keeps_what_is_drawn_in_it() {
    let ink = |x: f32, y: f32| {
        let is_arch = y < 400.0 && ((x - 320.0).hypot((y - 200.0).min(0.0)) - 110.0).abs() < 2.0;
        if is_arch {
            [40; 3]
        } else if (x - 320.0).hypot(y - 190.0) < 12.0 {
            [220, 0, 0]
        } else {
            [230; 3]
        }
    };
    let photo = RgbImage::from_fn(SIZE.0, SIZE.1, |x, y| Rgb(ink(x as f32, y as f32)));
    let ghost = &figures(file(&photo, ImageFormat::Png))[0];
    assert!(
        ghost.width() > 250
            && ghost.pixels().any(|it| matches!(it.0, [200..=255, 0..50, 0..50, 255]))
    );
}

#[cfg(feature = "jpeg")]
#[test]
fn a_jpeg_is_turned_as_its_exif_says_and_refused_if_it_is_cut_short() {
    let sideways = image::imageops::rotate270(&photograph(|_, _| [1.0; 3]));
    let mut jpeg = file(&sideways, ImageFormat::Jpeg);
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    jpeg.splice(2..2, *exif);
    assert!(overlap(&figures(jpeg.clone())[0]) > 0.85);
    jpeg.truncate(jpeg.len() / 2);
    assert!(heroes(jpeg).is_err_and(|error| error.contains("cut short")));
}

#[test]
fn a_picture_with_no_paper_is_a_round_badge() {
    let mut random = Random::new(2);
    let blocks = RgbImage::from_fn(40, 30, |_, _| Rgb([(); 3].map(|()| random.below(256) as u8)));
    let scene = image::imageops::resize(&blocks, 400, 300, image::imageops::FilterType::Triangle);
    let Hero::Badge(badge) = &heroes(file(&scene, ImageFormat::Png)).unwrap()[0] else { panic!() };
    let share =
        badge.pixels().filter(|it| it[3] > 127).count() as f32 / badge.width().pow(2) as f32;
    assert!((share - std::f32::consts::FRAC_PI_4).abs() < 0.02, "{share}");
}

#[test]
fn art_with_transparency_keeps_its_bytes() {
    let png =
        encode(&RgbaImage::from_fn(9, 9, |x, _| Rgba([9, 9, 9, if x == 0 { 0 } else { 255 }])));
    assert!(matches!(&heroes(png.clone()).unwrap()[..], [Hero::Sprite(kept), ..] if *kept == png));
}

#[test]
fn a_page_with_clear_corners_or_a_clear_margin_is_still_a_page() {
    let photo = photograph(|_, _| [1.0; 3]);
    for margin in [0, 90] {
        let page = RgbaImage::from_fn(SIZE.0 + 2 * margin, SIZE.1 + 2 * margin, |x, y| {
            let (x, y) = (x.wrapping_sub(margin), y.wrapping_sub(margin));
            let beyond = |at: u32, length: u32| {
                (at.abs_diff(length / 2) as f32 - (length / 2 - 30) as f32).max(0.0)
            };
            match photo.get_pixel_checked(x, y) {
                Some(&Rgb([r, g, b])) if beyond(x, SIZE.0).hypot(beyond(y, SIZE.1)) <= 30.0 => {
                    Rgba([r, g, b, 255])
                }
                _ => Rgba([0; 4]),
            }
        });
        assert!(figures(encode(&page)).first().map_or(0.0, overlap) > 0.85, "{margin}");
        assert!(matches!(heroes(encode(&page)).unwrap().last(), Some(Hero::Sprite(_))));
    }
}

#[test]
fn pictures_of_any_shape_give_a_hero() {
    for (width, height) in [(1, 1), (1, 3000), (3000, 2), (5, 7), (900, 40)] {
        let stripes = RgbImage::from_fn(width, height, |x, y| {
            Rgb([if (x + y) % 90 == 3 { 0 } else { 250 }; 3])
        });
        assert!(!heroes(file(&stripes, ImageFormat::Png)).unwrap()[0].png(1).is_empty());
    }
}
