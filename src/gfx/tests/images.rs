//! Cutting and resizing.

use super::*;

const TRANSPARENT: Color = Color::rgba(0, 0, 0, 0);

/// Every pixel of an image at many sizes, through both filters.
fn resized_pixels(image: &Image) -> impl Iterator<Item = Pixel> {
    let sizes = [(1, 1), (3, 7), (13, 9), (19, 21), (27, 14), (83, 61)].into_iter();
    let images = sizes.flat_map(|(x, y)| [image.resized(x, y), image.resized_crisp(x, y)]);
    images.flat_map(|image| {
        coordinates(image.width(), image.height()).map(move |(x, y)| image.pixel(x, y))
    })
}

#[test]
fn white_art_stays_white_at_every_size() {
    let ring =
        picture(20, 20, |x, y| if (x * x + y * y) % 150 < 70 { Color::WHITE } else { TRANSPARENT });
    assert!(resized_pixels(&ring).all(|pixel| pixel.0.to_ne_bytes() == [pixel.alpha(); 4]));
}

#[test]
fn opaque_art_stays_opaque_up_to_its_edges() {
    let mut arbitrary = Arbitrary::new(1);
    let tile = picture(20, 20, |_, _| Color { a: 255, ..arbitrary.color() });
    assert!(resized_pixels(&tile).all(|pixel| pixel.alpha() == 255));
}

#[test]
fn resizing_leaves_no_channel_above_its_alpha() {
    for seed in 0..40 {
        for pixel in resized_pixels(&Arbitrary::new(seed).image()) {
            assert!(pixel.0.to_ne_bytes().iter().all(|&channel| channel <= pixel.alpha()));
        }
    }
}

#[test]
fn a_flat_colour_gains_no_bright_rim() {
    let grey = Color::hex(0x808080);
    let block = picture(20, 20, |x, _| if x < 9 { grey } else { TRANSPARENT });
    assert!(resized_pixels(&block).all(|pixel| pixel.0 & 0xff <= 0x80));
}

#[test]
fn fine_stripes_shrink_to_grey() {
    let stripes = picture(200, 4, |x, _| if x % 2 == 0 { BLUE } else { BLACK }).resized(37, 1);
    assert!((1..36).all(|x| (stripes.pixel(x, 0).0 & 0xff).abs_diff(128) <= 2));
}

#[test]
fn crisp_pixels_are_square_and_equally_wide_at_any_factor() {
    for (lit, width) in coordinates(7, 40).map(|(lit, extra)| (lit, 14 + extra)) {
        let image =
            picture(7, 1, |x, _| if x == lit { BLUE } else { BLACK }).resized_crisp(width, 3);
        let row: Vec<u32> = image.row(1).iter().map(|pixel| pixel.0 & 0xff).collect();
        assert!((blue_area(&row) - width as f32 / 7.0).abs() < 0.01);
        assert!(row.iter().filter(|blue| (1..255).contains(*blue)).count() <= 2);
    }
}

#[test]
fn colour_hidden_in_clear_pixels_is_forgotten() {
    assert_eq!(picture(2, 2, |_, _| RED.faded(0.0)), picture(2, 2, |_, _| TRANSPARENT));
}

#[test]
fn empty_sizes_resize_to_clear_images() {
    assert_eq!(Image::transparent(0, 5).resized(3, 2), Image::transparent(3, 2));
    assert_eq!(picture(4, 4, |_, _| RED).resized(0, 2), Image::transparent(0, 2));
}

#[test]
fn cropping_copies_what_is_inside_and_pads_the_rest() {
    for seed in 0..200 {
        let mut arbitrary = Arbitrary::new(seed);
        let (image, area) = (arbitrary.image(), arbitrary.rect());
        let cropped = image.cropped(area);
        assert_eq!(cropped.bounds(), Rect::new(0, 0, area.width.max(0), area.height.max(0)));
        for (x, y) in coordinates(cropped.width(), cropped.height()) {
            let source = image.pixel(x.wrapping_add_signed(area.x), y.wrapping_add_signed(area.y));
            assert_eq!(cropped.pixel(x, y), source);
        }
    }
}

#[test]
fn visible_bounds_hold_the_faintest_pixel() {
    let dots = [(5, 1), (2, 3), (3, 6)];
    let image = picture(9, 9, |x, y| Color { a: dots.contains(&(x, y)).into(), ..BLACK });
    assert_eq!(image.visible_bounds(), Some(Rect::new(2, 1, 4, 6)));
    assert_eq!(image.mirrored().visible_bounds(), Some(Rect::new(3, 1, 4, 6)));
    assert_eq!(Image::transparent(4, 4).visible_bounds(), None);
}

#[test]
fn a_sheet_is_cut_in_reading_order_without_partial_frames() {
    let sheet = picture(7, 5, |x, y| Color::hex(y / 2 * 2 + x / 3));
    let expected = [0, 1, 2, 3].map(|index| picture(3, 2, |_, _| Color::hex(index)));
    assert_eq!(sheet.frames(3, 2), expected);
    for (width, height) in [(0, 2), (3, 0), (8, 1), (u32::MAX, u32::MAX)] {
        assert_eq!(sheet.frames(width, height), []);
    }
}

#[test]
fn missing_bytes_are_transparent_and_extra_ones_are_ignored() {
    let one_white = picture(2, 2, |x, y| if x + y == 0 { Color::WHITE } else { TRANSPARENT });
    assert_eq!(Image::from_rgba(2, 2, &[255; 7]), one_white);
    assert_eq!(Image::from_rgba(1, 1, &[255; 99]), picture(1, 1, |_, _| Color::WHITE));
    assert_eq!(Image::from_rgba(0, 3, &[255; 99]), Image::transparent(0, 3));
    assert_eq!(one_white.pixel(u32::MAX, u32::MAX), Pixel::TRANSPARENT);
}

#[test]
fn oversized_images_and_canvases_are_clamped() {
    let (dot, longest) = (picture(1, 1, |_, _| RED), Rect::new(0, 0, MAX_SIDE as i32, 1));
    assert_eq!(Image::from_rgba(u32::MAX, 1, &[255; 8]).bounds(), longest);
    assert_eq!(dot.resized(u32::MAX, 1).bounds(), longest);
    assert_eq!(dot.resized_crisp(1, u32::MAX).height(), MAX_SIDE);
    for x in [i32::MIN, -20_000, 0, i32::MAX] {
        assert_eq!(dot.cropped(Rect::new(x, 0, i32::MAX, 1)).bounds(), longest);
    }
    assert_eq!(Canvas::new(u32::MAX, 1).bounds(), longest);
    let wide = picture(MAX_SIDE + 1, 2, |_, y| [RED, BLUE][y as usize]);
    assert_eq!(wide.pixel(0, 1), BLUE.into());
}
