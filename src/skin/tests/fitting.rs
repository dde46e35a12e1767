use super::*;

const SCALES: [f32; 6] = [0.5, 0.77, 1.0, 1.5, 2.0, 3.3];

fn at_every_scale(file: &str, slot: Slot, picture: &RgbaImage) -> [Fitted; SCALES.len()] {
    let scratch = Scratch::with(file, picture);
    assert!(scratch.report().problems().is_empty(), "{:?}", scratch.lines());
    let skin = scratch.skin();
    SCALES.map(|scale| fitted(&skin, slot, 0, scale))
}

/// A disc with a soft edge, and `hidden` as the colour of its transparent pixels.
fn disc(side: u32, [r, g, b]: [u8; 3], hidden: [u8; 3]) -> RgbaImage {
    RgbaImage::from_fn(side, side, |x, y| {
        let radius = side as f32 / 2.0;
        match ((radius - (x as f32 - radius).hypot(y as f32 - radius)) * 100.0) as u8 {
            0 => Rgba([hidden[0], hidden[1], hidden[2], 0]),
            alpha => Rgba([r, g, b, alpha]),
        }
    })
}

#[test]
fn white_art_stays_white_at_every_scale() {
    for side in [15, 64, 700] {
        for Fitted { image, .. } in
            at_every_scale("angel.png", Slot::Angel, &disc(side, [255; 3], [0; 3]))
        {
            assert!(pixels(&image).all(|p| p == pixel(Rgba([255, 255, 255, p.alpha()]))));
        }
    }
}

#[test]
fn the_colour_of_clear_pixels_changes_nothing() {
    let angel = |hidden| at_every_scale("angel.png", Slot::Angel, &disc(50, [90, 140, 30], hidden));
    assert_eq!(angel([0; 3]), angel([255, 0, 255]));
}

#[test]
fn a_red_frame_and_a_blue_frame_never_mix() {
    for (file, rows, (width, height)) in [
        ("angel_16x16.png", &[2][..], (16, 16)),
        ("angel_301x301.png", &[2], (301, 301)),
        ("angel.png", &[1, 1], (65, 95)),
    ] {
        let both = sheet(rows, 0, |index| block(width, height, [RED, BLUE][index as usize]));
        let skin = Scratch::with(file, &both).skin();
        for scale in SCALES {
            for (frame, colour) in [RED, BLUE].into_iter().enumerate() {
                let image = fitted(&skin, Slot::Angel, frame, scale).image;
                assert!(pixels(&image).all(|p| p == pixel(colour)), "{file} at {scale}");
            }
        }
    }
}

#[test]
fn art_that_faces_left_equals_the_same_art_facing_right() {
    for width in [30, 31] {
        let right = placed(&walker(20, 30, 1), (width, 34), 3, 2);
        assert_eq!(
            at_every_scale("angel_left.png", Slot::Angel, &imageops::flip_horizontal(&right)),
            at_every_scale("angel.png", Slot::Angel, &right)
        );
    }
}

#[test]
fn art_of_any_size_or_margin_stands_in_the_middle_of_the_ground() {
    for (width, height, margin) in [(12, 16, 0), (40, 20, 9), (30, 70, 25), (600, 900, 40)] {
        let size = (width + 3 * margin, height + 2 * margin);
        let mut picture = placed(&walker(width, height, 0), size, margin, margin);
        picture[(0, size.1 - 1)] = Rgba([0, 0, 0, 3]);
        let all = at_every_scale("angel.png", Slot::Angel, &picture);
        for (Fitted { image, x, y }, scale) in all.into_iter().zip(SCALES) {
            let (room, ground) = ((65.0 * scale).round() as i32, (95.0 * scale).round() as i32);
            let shown = image.visible_bounds().unwrap();
            assert_eq!(y + shown.bottom(), ground);
            assert!(x >= 0 && y >= 0 && (x == 0 || y == 0));
            assert!((2 * x + shown.width - room).abs() <= 1);
            let in_proportion = shown.width as f32 * height as f32 / width as f32;
            assert!((in_proportion - shown.height as f32).abs() < 2.0);
        }
    }
}

#[test]
fn frames_of_different_sizes_share_their_scale_and_their_ground() {
    let scratch = Scratch::with("angel1.png", &block(5, 19, RED));
    scratch.save("angel2.png", &block(13, 10, BLUE));
    let skin = scratch.skin();
    let shown = |frame| fitted(&skin, Slot::Angel, frame, 1.0).image.visible_bounds().unwrap();
    assert_eq!(shown(0), Rect::new(20, 0, 25, 95));
    assert_eq!(shown(1), Rect::new(0, 45, 65, 50));
    assert_eq!(shown(2), shown(0));
}

#[test]
fn a_platform_covers_its_width_and_hangs_from_its_top_within_bounds() {
    for (width, height, hang) in [(380, 95, 18), (7, 1, 10), (32, 320, 40), (3000, 2, 1)] {
        let picture = placed(&block(width, height, RED), (width + 9, height + 9), 2, 5);
        let skin = Scratch::with("platform.png", &picture).skin();
        let Fitted { image, x, y } = fitted(&skin, Slot::Platform, 0, 1.0);
        assert_eq!((x, y, image.visible_bounds()), (0, 0, Some(Rect::new(0, 0, 70, hang))));
    }
}

#[test]
fn a_floor_tile_is_repeated_and_a_wall_is_stretched() {
    let tile = sheet(&[2], 0, |index| block(8, 16, [RED, BLUE][index as usize]));
    let scratch = Scratch::with("floor.png", &tile);
    scratch.save("wall.png", &block(5, 9, RED));
    let floor = fitted(&scratch.skin(), Slot::Floor, 0, 0.3).image;
    assert_eq!((floor.width(), floor.height()), (96, 16));
    assert!((0..96).all(|x| floor.pixel(x, 0) == pixel(tile[(x % 16, 0)])));
    let wall = fitted(&scratch.skin(), Slot::Wall, 0, 1.0).image;
    assert_eq!(wall.visible_bounds(), Some(Rect::new(0, 0, 40, 40)));
}

#[test]
fn pixel_art_stays_crisp_and_fine_detail_is_averaged() {
    let check = |side| RgbaImage::from_fn(side, side, |x, y| [RED, BLUE][(x + y) as usize % 2]);
    let wall =
        |side| fitted(&Scratch::with("wall.png", &check(side)).skin(), Slot::Wall, 0, 1.0).image;
    assert!(pixels(&wall(8)).all(|p| p == pixel(RED) || p == pixel(BLUE)));
    let is_purple =
        |p| (126..=129).any(|red| (126..=129).any(|blue| p == pixel(Rgba([red, 0, blue, 255]))));
    assert!(pixels(&wall(600)).all(is_purple));
}

#[test]
fn a_box_of_any_size_gives_at_least_one_pixel() {
    let skin = Skin::built_in();
    for slot in [Slot::Angel, Slot::Platform, Slot::Wall] {
        for length in [f32::NAN, f32::INFINITY, f32::MIN, -1.0, 0.0, 2.2e9] {
            for (width, height) in [(length, 2.0), (2.0, length)] {
                let image = skin.art(slot).unwrap().fitted(usize::MAX, width, height).image;
                assert!(!image.bounds().is_empty(), "{slot:?} in {width} by {height}");
            }
        }
    }
}

#[test]
fn a_skin_gives_its_font_at_any_size() {
    let font = Skin::built_in().font(20.0);
    assert_eq!(font.height(), 20.0);
    assert!(font.width("W") > font.width("i"));
}
