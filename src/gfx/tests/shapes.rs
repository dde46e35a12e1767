//! Shapes and warps, checked against the areas and positions that geometry predicts.

use super::*;
use std::f32::consts::PI;

#[test]
fn a_disc_covers_its_true_area_wherever_it_lies() {
    let mut arbitrary = Arbitrary::new(1);
    for _ in 0..100 {
        let (centre, radius) = (arbitrary.point(45, 55), arbitrary.float(2, 40));
        let area = blue_area(&drawn(100, 100, |canvas| canvas.disc(centre, radius, BLUE)));
        assert!(((area / PI).sqrt() - radius).abs() < 0.1, "{area} at radius {radius}");
    }
}

#[test]
fn a_glow_falls_from_its_colour_to_nothing() {
    let row = drawn(60, 1, |canvas| canvas.glow(Point::new(0.5, 0.5), 50.0, BLUE));
    assert_eq!((row[0], row[50]), (255, 0));
    assert!(row.windows(2).all(|pair| pair[0] >= pair[1] && pair[0] - pair[1] < 10));
}

#[test]
fn shapes_with_no_size_or_no_place_draw_nothing() {
    let (here, nowhere) = (Point::new(2.5, 2.5), Point::new(f32::NAN, 0.5));
    for (centre, radius) in [(here, 0.0), (here, -3.0), (here, f32::NAN), (nowhere, 5.0)] {
        let pixels = drawn(40, 20, |canvas| {
            canvas.backdrop(BLACK, &[Disc { centre, radius, color: RED }]);
            canvas.disc(centre, radius, RED);
            canvas.glow(centre, radius, RED);
        });
        assert_eq!(pixels, [0; 800], "{centre:?}, {radius}");
    }
}

#[test]
fn a_radius_of_nothing_leaves_square_corners() {
    let area = Rect::new(2, 1, 7, 5);
    assert_eq!(
        drawn(10, 8, |canvas| canvas.rounded(area, 0.0, RED)),
        drawn(10, 8, |canvas| canvas.fill(area, RED))
    );
}

fn warped(image: &Image, at: Point, stretch: Point, degrees: i64) -> Vec<u32> {
    let warp = Warp { pivot: Point::new(0.0, 0.0), at, stretch, rotation: Angle::degrees(degrees) };
    drawn(80, 80, |canvas| canvas.blit_warped(&Sprite::new(image), warp, Color::WHITE))
}

#[test]
fn whole_warps_are_as_exact_as_blits() {
    let blitted = |image: &Image, x| drawn(80, 80, |canvas| canvas.blit(&Sprite::new(image), x, 9));
    let at = Point::new(40.0, 9.0);
    for seed in 0..30 {
        let image = Arbitrary::new(seed).image();
        let (width, height) = (image.width(), image.height());
        assert_eq!(warped(&image, at, Point::new(1.0, 1.0), 0), blitted(&image, 40));
        let mirrored = blitted(&image.mirrored(), 40 - width as i32);
        assert_eq!(warped(&image, at, Point::new(-1.0, 1.0), 0), mirrored);

        let mut clockwise = Image::transparent(height, width);
        for (x, y) in coordinates(width, height) {
            clockwise.row_mut(x)[(height - 1 - y) as usize] = image.pixel(x, y);
        }
        let rotated = blitted(&clockwise, 40 - height as i32);
        assert_eq!(warped(&image, at, Point::new(1.0, 1.0), 90), rotated);
    }
}

#[test]
fn a_warp_keeps_the_stretched_area_at_any_angle() {
    let block = picture(16, 12, |_, _| BLUE);
    for degrees in (0..360).step_by(7) {
        let area =
            blue_area(&warped(&block, Point::new(40.3, 39.6), Point::new(1.5, 0.9), degrees));
        assert!((area - 16.0 * 1.5 * 12.0 * 0.9).abs() < 3.0, "{area} at {degrees}°");
    }
}

#[test]
fn a_centred_warp_mirrors_and_turns_a_sprite_in_place() {
    let image = picture(4, 4, |x, y| if (x, y) == (0, 0) { RED } else { BLUE });
    let sprite = Sprite::new(&image);
    let centred = Warp::centred(&sprite, Point::new(2.0, 2.0));
    let red_index = |warp| {
        let pixels = drawn(4, 4, |canvas| canvas.blit_warped(&sprite, warp, Color::WHITE));
        pixels.iter().position(|&pixel| pixel == RED.rgb())
    };
    assert_eq!(red_index(centred), Some(0));
    assert_eq!(red_index(centred.stretched(-1.0, 1.0)), Some(3));
    assert_eq!(red_index(centred.rotated(45.0).rotated(405.0)), Some(3));
    assert_eq!(red_index(centred.rotated(-90.0)), Some(12));
    assert_eq!(centred.rotated(f32::NAN).rotated(f32::INFINITY), centred);
}
