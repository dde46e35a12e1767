//! Every instruction set that this processor has, against plain per-pixel arithmetic.

use super::*;
use crate::gfx::resample::{Filter, Resample, SampleAxis};
use crate::gfx::sprite::Texels;

/// Runs `draw` on random clipped canvases, and checks every pixel against the function that it
/// returns, which maps x, y and the old pixel to the expected one.
fn check<Rule: Fn(i32, i32, u32) -> u32>(draw: impl Fn(&mut Arbitrary, &mut Canvas) -> Rule) {
    for instructions in InstructionSet::available() {
        for seed in 0..400 {
            let mut arbitrary = Arbitrary::new(seed);
            let (width, height) = (arbitrary.int(0, 100) as u32, arbitrary.int(0, 55) as u32);
            let mut canvas = Canvas::with_instructions(width, height, instructions);
            canvas.fill(canvas.bounds(), arbitrary.color());
            canvas.blit(&Sprite::new(&arbitrary.image()), 3, 3);
            let (any, all) = (arbitrary.rect(), canvas.bounds());
            let clip = arbitrary.pick(&[any, all]);
            canvas.set_clip(clip);
            let before = canvas.clone();
            let rule = draw(&mut arbitrary, &mut canvas);
            for (index, (x, y)) in coordinates(width, height).enumerate() {
                let (x, y, old) = (x as i32, y as i32, before.pixels()[index]);
                let expected = if holds(clip, x, y) { rule(x, y, old) } else { old };
                let actual = canvas.pixels()[index];
                assert!(
                    actual == expected,
                    "{instructions:?}, seed {seed}: ({x}, {y}) is {actual:06x}, not {expected:06x}"
                );
            }
        }
    }
}

fn holds(area: Rect, x: i32, y: i32) -> bool {
    (area.x..area.x + area.width).contains(&x) && (area.y..area.y + area.height).contains(&y)
}

fn each_byte(value: impl Fn(&dyn Fn(u32) -> u32) -> u32) -> u32 {
    [0, 8, 16, 24].iter().map(|shift| value(&|pixel| pixel >> shift & 0xff) << shift).sum()
}

fn lerp(from: u32, to: u32, alpha: u32) -> u32 {
    each_byte(|byte| (byte(from) * (255 - alpha) + byte(to) * alpha + 127) / 255)
}

fn tinted_over(source: u32, tint: Color, old: u32) -> u32 {
    let source = each_byte(|byte| (byte(source) * byte(Pixel::from(tint).0) + 127) / 255);
    (source & 0xff_ffff) + lerp(old, 0, source >> 24)
}

fn covered(old: u32, color: Color, alpha: f32) -> u32 {
    lerp(color.rgb(), old, (255.0 - f64::from(alpha)).round_ties_even() as u32)
}

fn under_disc(Disc { centre, radius, color }: Disc, x: i32, y: i32, old: u32) -> u32 {
    let alpha = f32::from(color.a) * (4.0 * radius * radius).min(1.0);
    let radius = radius.max(0.5);
    let (reach, gain) = (radius + 0.5, alpha / (2.0 * radius));
    let (across, down) = (x as f32 + 0.5 - centre.x, y as f32 + 0.5 - centre.y);
    covered(
        old,
        color,
        ((reach * reach - down * down) * gain - across * across * gain).clamp(0.0, alpha),
    )
}

fn any_disc(arbitrary: &mut Arbitrary) -> Disc {
    let largest = arbitrary.pick(&[1, 20, 90]);
    Disc {
        centre: arbitrary.point(-30, 110),
        radius: arbitrary.float(0, largest),
        color: arbitrary.color(),
    }
}

#[test]
fn fills_match_the_reference() {
    check(|arbitrary, canvas| {
        let (area, color) = (arbitrary.rect(), arbitrary.color());
        canvas.fill(area, color);
        move |x, y, old| {
            if holds(area, x, y) { lerp(old, color.rgb(), color.a.into()) } else { old }
        }
    });
}

#[test]
fn gradients_match_the_reference() {
    check(|arbitrary, canvas| {
        let (area, top, bottom) = (arbitrary.rect(), arbitrary.color(), arbitrary.color());
        canvas.gradient(area, top, bottom);
        move |x, y, old| {
            let color = top.lerp(bottom, ((y - area.y) as f32 + 0.5) / area.height as f32);
            if holds(area, x, y) { lerp(old, color.rgb(), color.a.into()) } else { old }
        }
    });
}

#[test]
fn discs_match_the_reference() {
    check(|arbitrary, canvas| {
        let disc = any_disc(arbitrary);
        canvas.disc(disc.centre, disc.radius, disc.color);
        move |x, y, old| under_disc(disc, x, y, old)
    });
}

#[test]
fn glows_match_the_reference() {
    check(|arbitrary, canvas| {
        let Disc { centre, radius, color } = any_disc(arbitrary);
        canvas.glow(centre, radius, color);
        move |x, y, old| {
            let (across, down) = (x as f32 + 0.5 - centre.x, y as f32 + 0.5 - centre.y);
            let most = radius * radius;
            let depth = (most - down * down - across * across).max(0.0);
            let gain = f32::from(color.a) / (most * most * most);
            if radius < 0.5 { old } else { covered(old, color, depth * depth * (depth * gain)) }
        }
    });
}

#[test]
fn a_backdrop_is_the_sky_and_then_each_disc() {
    check(|arbitrary, canvas| {
        let (sky, count) = (arbitrary.color(), arbitrary.pick(&[0, 1, 2, 3, 5, 10, 10, 10, 70]));
        let discs: Vec<Disc> = (0..count).map(|_| any_disc(arbitrary)).collect();
        canvas.backdrop(sky, &discs);
        move |x, y, _| discs.iter().fold(sky.rgb(), |old, &disc| under_disc(disc, x, y, old))
    });
}

#[test]
fn a_backdrop_wider_than_a_screen_has_no_seam() {
    let mut arbitrary = Arbitrary::new(1);
    let mut disc = |x: f32| Disc {
        centre: Point::new(x, 9.0),
        radius: arbitrary.float(20, 900),
        color: BLUE.faded(0.3),
    };
    let discs = [300.0, 2040.0, 2100.0, 4000.0, 4200.0].map(&mut disc);
    let in_turn = drawn(4205, 35, |canvas| {
        canvas.fill(canvas.bounds(), RED);
        discs.iter().for_each(|disc| canvas.disc(disc.centre, disc.radius, disc.color));
    });
    assert!(drawn(4205, 35, |canvas| canvas.backdrop(RED, &discs)) == in_turn);
}

#[test]
fn rounded_rectangles_match_the_reference() {
    check(|arbitrary, canvas| {
        let (area, radius, color) = (arbitrary.rect(), arbitrary.float(1, 30), arbitrary.color());
        canvas.rounded(area, radius, color);
        let radius = radius.min(area.width.min(area.height) as f32 / 2.0);
        move |x, y, old| {
            let nearest = |at: i32, start: i32, end: i32| {
                (at as f32 + 0.5).max(start as f32 + radius).min(end as f32 - radius)
            };
            let centre =
                Point::new(nearest(x, area.x, area.right()), nearest(y, area.y, area.bottom()));
            if holds(area, x, y) {
                under_disc(Disc { centre, radius, color }, x, y, old)
            } else {
                old
            }
        }
    });
}

fn check_blits(image: fn(&mut Arbitrary) -> Image) {
    check(|arbitrary, canvas| {
        let (image, tint) = (image(arbitrary), arbitrary.tint());
        let left = arbitrary.int(-(image.width() as i32), canvas.width() as i32);
        let top = arbitrary.int(-(image.height() as i32), canvas.height() as i32);
        canvas.blit_tinted(&Sprite::new(&image), left, top, tint);
        move |x, y, old| tinted_over(image.pixel((x - left) as u32, (y - top) as u32).0, tint, old)
    });
}

#[test]
fn blits_match_the_reference() {
    check_blits(Arbitrary::image);
}

#[test]
fn blits_of_small_sprites_match_the_reference() {
    check_blits(|arbitrary| {
        let image = picture(arbitrary.int(1, 16) as u32, arbitrary.int(1, 32) as u32, |_, _| {
            arbitrary.color()
        });
        assert!(matches!(Sprite::new(&image).texels, Texels::Small(_)));
        image
    });
}

#[test]
fn blits_of_wide_translucent_or_opaque_sprites_match_the_reference() {
    check_blits(|arbitrary| {
        let (width, height) = (arbitrary.int(64, 130) as u32, arbitrary.int(1, 24) as u32);
        let (faintest, strongest) = arbitrary.pick(&[(1, 254), (255, 255)]);
        let image = picture(width, height, |_, _| Color {
            a: arbitrary.int(faintest, strongest) as u8,
            ..arbitrary.color()
        });
        assert!(matches!(Sprite::new(&image).texels, Texels::Dense(..)));
        image
    });
}

#[test]
fn blits_of_flat_colour_match_the_reference() {
    check_blits(Arbitrary::flat_image);
}

#[test]
fn a_small_sprite_blends_every_alpha_exactly_over_every_byte() {
    for instructions in InstructionSet::available() {
        let greys = picture(16, 16, |x, y| Color::hex((16 * y + x) * 0x01_0101));
        for a in 0..=255 {
            let image = picture(16, 16, |_, _| Color { a, ..BLUE });
            let mut canvas = Canvas::with_instructions(16, 16, instructions);
            canvas.blit(&Sprite::new(&greys), 0, 0);
            canvas.blit(&Sprite::new(&image), 0, 0);
            let blended =
                |grey: u32| tinted_over(image.pixel(0, 0).0, Color::WHITE, grey * 0x01_0101);
            assert!(
                canvas.pixels().iter().copied().eq((0..256).map(blended)),
                "{instructions:?}, {a}"
            );
        }
    }
}

#[test]
fn stencils_match_the_reference() {
    check(|arbitrary, canvas| {
        let (area, color, disc) = (
            arbitrary.rect(),
            arbitrary.color(),
            Disc { color: Color::WHITE, ..any_disc(arbitrary) },
        );
        // A whole row, so that moving the disc up into the mask rounds nothing.
        let disc = Disc { centre: Point { y: disc.centre.y.round(), ..disc.centre }, ..disc };
        canvas.stencil(area, color, |mask, top| {
            mask.disc(
                Point { y: disc.centre.y - top as f32, ..disc.centre },
                disc.radius,
                disc.color,
            )
        });
        move |x, y, old| {
            let alpha = lerp(0, under_disc(disc, x, y, 0) & 0xff, color.a.into());
            if holds(area, x, y) { lerp(old, color.rgb(), alpha) } else { old }
        }
    });
}

#[test]
fn warps_match_the_reference() {
    check(|arbitrary, canvas| {
        let image = if arbitrary.0.chance(30) { arbitrary.flat_image() } else { arbitrary.image() };
        let tint = arbitrary.tint();
        let (any, slight) = (arbitrary.int(0, 359), arbitrary.int(-15, 15));
        let rotation =
            Angle::degrees(arbitrary.pick(&[0, 90, 180, any, any, slight, slight]).into());
        let (wild, mild) = (
            arbitrary.point(-3, 3),
            Point::new(arbitrary.float(1, 2), arbitrary.float(1, 2) * 0.7),
        );
        let stretch = arbitrary.pick(&[wild, mild]);
        let (pivot, at) = (arbitrary.point(-5, 30), arbitrary.point(0, 50));
        canvas.blit_warped(&Sprite::new(&image), Warp { pivot, at, stretch, rotation }, tint);

        let (sin, cos) = (rotation.sin().to_f32(), rotation.cos().to_f32());
        let visible = image.visible_bounds().unwrap_or_default();
        move |x, y, old| {
            let (right, down) = (x as f32 + 0.5 - at.x, y as f32 + 0.5 - at.y);
            let locate = |per_column: f32, per_row: f32, stretch: f32, pivot: f32, visible: i32| {
                let start = pivot - visible as f32 + 0.5 + down * (per_row / stretch);
                let steps =
                    ((start + right * (per_column / stretch)) * 256.0).round_ties_even() as u32;
                ((steps >> 8) as i32 + visible - 1, steps & 0xff)
            };
            let (u, rightwards) = locate(cos, sin, stretch.x, pivot.x, visible.x);
            let (v, downwards) = locate(-sin, cos, stretch.y, pivot.y, visible.y);
            let texel = |u: i32, v: i32| image.pixel(u as u32, v as u32).0;
            let row = |v| lerp(texel(u, v), texel(u + 1, v), rightwards);
            let source = lerp(row(v), row(v + 1), downwards);
            if stretch.x * stretch.y == 0.0 { old } else { tinted_over(source, tint, old) }
        }
    });
}

#[test]
fn every_instruction_set_resizes_alike() {
    for seed in 0..100 {
        let mut arbitrary = Arbitrary::new(seed);
        let (source, filter) = (&arbitrary.image(), arbitrary.pick(&[Filter::Cubic, Filter::Area]));
        let [across, down] = [(); 2].map(|()| SampleAxis {
            start: arbitrary.float(-3, 3),
            step: arbitrary.float(1, 9) / 3.0,
            count: arbitrary.int(0, 50) as u32,
        });
        for instructions in InstructionSet::available() {
            let mut resized = Image::transparent(across.count, down.count);
            instructions.run(Resample { source, across, down, filter }, &mut resized);
            assert_eq!(resized, Resample { source, across, down, filter }.image(), "seed {seed}");
        }
    }
}

#[test]
fn any_coordinates_are_drawn_alike_everywhere_and_only_within_the_clip() {
    let ints = [i32::MIN, i32::MIN + 9, -1, 0, 7, 30, 1 << 30, i32::MAX - 9, i32::MAX];
    let floats =
        [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, 1e-40, -3e9, 3e9, 1e7, -4.0, 0.0, 1.0, 9.5];
    let face = Typeface::new(vec![picture(3, 4, |_, _| RED); 95]);
    for seed in 0..500 {
        let draw = |instructions| {
            let mut arbitrary = Arbitrary::new(seed);
            let mut canvas = Canvas::with_instructions(40, 12, instructions);
            canvas.set_clip(Rect::new(0, 1, 40, 10));
            let [x, y, width, height] = [(); 4].map(|()| arbitrary.pick(&ints));
            let [centre, pivot, stretch] =
                [(); 3].map(|()| Point::new(arbitrary.pick(&floats), arbitrary.pick(&floats)));
            let (area, radius) = (Rect::new(x, y, width, height), arbitrary.pick(&floats));
            let (sprite, color) = (Sprite::new(&arbitrary.image()), RED.faded(0.3));
            let rotation = Angle::degrees(arbitrary.pick(&[0, 30, 90]));
            canvas.backdrop(BLUE, &[Disc { centre, radius, color }]);
            canvas.fill(area, color);
            canvas.gradient(area, color, color.lerp(BLUE, radius).faded(radius));
            canvas.rounded(area, radius, color);
            canvas.disc(centre, radius, color);
            canvas.glow(centre, radius, color);
            canvas.blit(&sprite, x, y);
            canvas.blit_warped(&sprite, Warp { pivot, at: centre, stretch, rotation }, color);
            canvas.outlined_text(&Font::new(&face, radius.min(9.0)), "A", centre, color, color);
            canvas.set_clip(area);
            canvas.fill(Rect::new(0, 1, 40, 10), color);
            canvas.pixels().to_vec()
        };
        let fastest = draw(InstructionSet::fastest());
        assert!(
            fastest[..40].iter().chain(&fastest[440..]).all(|&pixel| pixel == 0),
            "seed {seed}"
        );
        assert!(
            InstructionSet::available().skip(1).all(|other| draw(other) == fastest),
            "seed {seed}"
        );
    }
}

#[test]
fn a_canvas_stays_aligned_and_unclipped_through_resizes() {
    let mut canvas = Canvas::new(0, 0);
    for (width, height) in [(3, 5), (400, 300), (0, 9), (17, 1), (401, 300)] {
        canvas.set_clip(Rect::new(1, 1, 1, 1));
        canvas.resize(width, height);
        canvas.fill(canvas.bounds(), RED);
        for canvas in [&canvas, &canvas.clone()] {
            assert_eq!(canvas.pixels(), vec![0xff0000; (width * height) as usize]);
            assert_eq!(canvas.pixels().as_ptr().addr() % 64, 0);
        }
    }
}
