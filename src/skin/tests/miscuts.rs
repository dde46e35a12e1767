//! Sheets that are easy to cut wrongly.

use super::layouts::{read, settled};
use super::*;
use crate::math::Random;

fn on(background: Rgba<u8>, picture: &RgbaImage) -> RgbaImage {
    let mut flat = block(picture.width(), picture.height(), background);
    imageops::overlay(&mut flat, picture, 0, 0);
    flat
}

fn same_art(slot: Slot, a: (&str, &RgbaImage), b: (&str, &RgbaImage)) -> bool {
    let [a, b] = [a, b].map(|(file, picture)| Scratch::with(file, picture).skin());
    let frames = |skin: &Skin| -> Vec<_> {
        (0..skin.art(slot).unwrap().frame_count())
            .map(|frame| fitted(skin, slot, frame, 1.0))
            .collect()
    };
    frames(&a) == frames(&b)
}

fn padded_walker(pose: u32) -> RgbaImage {
    placed(&walker(24, 28, pose), (32, 32), 4, 3)
}

#[test]
fn a_large_atlas_of_unlike_pictures_stays_in_doubt_whatever_its_name() {
    let (mut atlas, mut random, mut x) = (block(1000, 1400, TRANSPARENT), Random::new(1), 0);
    for width in [380, 200, 150, 120, 80] {
        let mut y = 0;
        while y < 1200 {
            let height = 70 + random.below(120);
            let colour = Rgba([random.below(256) as u8, random.below(256) as u8, 90, 255]);
            imageops::replace(&mut atlas, &block(width, height, colour), x, y);
            y += i64::from(height) + 2;
        }
        x += i64::from(width) + 2;
    }
    for file in ["angel.png", "angel_packed.png"] {
        let line = read(file, &atlas);
        assert!(
            line.contains("in doubt")
                && line.contains("JSON or XML")
                && !line.contains("rename it"),
            "{line}"
        );
    }
}

#[test]
fn figures_back_to_back_are_doubted() {
    let figure = |at: u32| {
        let mut body = placed(&block(20, 24, BLUE), (30, 30), 2, 0);
        imageops::replace(&mut body, &block(2, 14, BLUE), 0, 5);
        imageops::replace(&mut body, &block(8, 4, BLUE), 22, 8);
        imageops::replace(&mut body, &block(14, 6, RED), 4, 24);
        if at.is_multiple_of(2) { imageops::flip_horizontal(&body) } else { body }
    };
    assert_eq!(settled("angel.png", &sheet(&[4], 0, figure)), "angel_30x30.png: 4 frames of 30x30");
}

#[test]
fn a_ring_and_a_jetpack_are_one_frame_each() {
    let ring = RgbaImage::from_fn(230, 82, |x, y| {
        let reach = |rx: f32, ry: f32| ((x as f32 - 114.5) / rx).hypot((y as f32 - 40.5) / ry);
        if reach(115.0, 41.0) < 1.0 && reach(82.0, 32.0) > 1.0 { RED } else { TRANSPARENT }
    });
    let jetpack = RgbaImage::from_fn(132, 160, |x, y| {
        if !(50..82).contains(&x) || (70..110).contains(&y) { BLUE } else { TRANSPARENT }
    });
    assert_eq!(read("gate.png", &ring), "1 frame of 230x82");
    assert_eq!(read("wings.png", &jetpack), "1 frame of 132x160");
}

#[test]
fn a_flat_background_of_any_colour_is_cleared_from_a_figure_and_not_from_a_tile() {
    let strip = sheet(&[3], 0, padded_walker);
    for background in [Rgba([0, 140, 140, 255]), WHITE, Rgba([0, 0, 0, 255])] {
        let flat = on(background, &strip);
        assert!(
            same_art(Slot::Angel, ("angel.png", &flat), ("angel.png", &strip)),
            "{background:?}"
        );
    }
    let mut eyed = padded_walker(0);
    eyed[(16, 18)] = WHITE;
    assert!(same_art(Slot::Angel, ("angel.png", &on(WHITE, &eyed)), ("angel.png", &eyed)));

    let (emblem, framed) =
        (on(BLUE, &padded_walker(0)), on(BLUE, &placed(&block(14, 14, RED), (16, 16), 1, 1)));
    for (slot, tile) in [
        (Slot::Wall, &emblem),
        (Slot::Platform, &emblem),
        (Slot::Sky, &emblem),
        (Slot::Letter, &framed),
    ] {
        let skin = Scratch::with(&format!("{}.png", slot.name()), tile).skin();
        assert!(pixels(&fitted(&skin, slot, 0, 1.0).image).all(|it| it.alpha() == 255), "{slot:?}");
    }
}

#[test]
fn a_grid_draws_the_same_with_any_margin_and_spacing() {
    for rows in [&[4][..], &[4, 4], &[3, 3, 3]] {
        let plain = sheet(rows, 0, padded_walker);
        for (margin, gap) in [(1, 0), (4, 0), (16, 0), (3, 1), (2, 10), (10, 2), (0, 12), (32, 16)]
        {
            let spaced = sheet(rows, gap, padded_walker);
            let size = (spaced.width() + 2 * margin, spaced.height() + 2 * margin);
            let spaced = placed(&spaced, size, margin, margin);
            let case = format!("{rows:?}, margin {margin}, gap {gap}");
            assert!(
                same_art(Slot::Angel, ("angel_32x32.png", &spaced), ("angel.png", &plain)),
                "{case}"
            );
            let line = read("angel.png", &spaced);
            let is_right = same_art(Slot::Angel, ("angel.png", &spaced), ("angel.png", &plain));
            assert!(is_right || line.contains("in doubt"), "{case}: {line}");
        }
    }
}

#[test]
fn a_lone_numbered_file_is_a_sheet_like_any_other() {
    assert_eq!(read("angel (1).png", &sheet(&[4], 0, padded_walker)), "4 frames of 32x32");
}

#[test]
fn a_strip_of_platforms_is_doubted() {
    let step = |at: u32| placed(&block(56, 12 + at, RED), (64, 20), 4, 0);
    assert_eq!(settled("spring.png", &sheet(&[5], 0, step)), "spring_64x20.png: 5 frames of 64x20");
    assert_eq!(
        settled("spring.png", &sheet(&[1; 3], 0, step)),
        "spring_64x20.png: 3 frames of 64x20"
    );
    assert_eq!(read("spring.png", &block(320, 20, RED)), "1 frame of 320x20");
}

#[test]
fn a_row_of_a_grid_is_picked_by_its_number() {
    let grid =
        sheet(&[2, 1, 3], 0, |at| block(8, 8, [RED, RED, RED, GREEN, BLUE, WHITE][at as usize]));
    let skin = Scratch::with("imp_8x8_row3.png", &grid).skin();
    assert_eq!(colours(&skin, Slot::Imp), [GREEN, BLUE, WHITE].map(pixel));
    assert!(Scratch::with("imp_8x8_row4.png", &grid).lines()[0].contains("has nothing in row 4"));
    assert_eq!(read("imp_row2.png", &sheet(&[4, 3], 0, padded_walker)), "3 frames of 32x32");
}

#[test]
fn the_sharpest_file_wins_and_mixed_frames_match() {
    let scratch = Scratch::with("star@3x.png", &block(12, 12, RED));
    scratch.save("star.png", &block(4, 4, GREEN));
    scratch.save("star@2x.png", &block(8, 8, GREEN));
    scratch.save("imp1.png", &block(8, 6, RED));
    scratch.save("imp2@2x.png", &block(16, 12, RED));
    let skin = scratch.skin();
    assert_eq!(colours(&skin, Slot::Star), [pixel(RED)]);
    assert_eq!(fitted(&skin, Slot::Imp, 0, 1.0), fitted(&skin, Slot::Imp, 1, 1.0));
}

#[test]
#[ignore = "holds for the project's own art, and not after a swap in sprites/"]
fn the_template_s_sheets_are_read_the_same_at_any_size() {
    let scratch = Scratch::new();
    for slot in Slot::ALL.iter().copied().filter(|slot| (2..10).contains(&slot.built_in_frames())) {
        let file = format!("{}.png", slot.name());
        let Ok(sheet) = image::open(format!("{}/sprites/{file}", env!("CARGO_MANIFEST_DIR")))
        else {
            continue;
        };
        for halves in [1, 3, 4] {
            let (width, height) = (sheet.width() * halves / 2, sheet.height() * halves / 2);
            scratch.save(&file, &sheet.resize_exact(width, height, imageops::Nearest).into());
            let frames = slot.built_in_frames();
            assert_eq!(
                scratch.lines(),
                [format!(
                    "{file}: {}, {frames} frames of {width}x{}",
                    slot.name(),
                    height / frames
                )]
            );
        }
        fs::remove_file(scratch.0.join(file)).unwrap();
    }
}

#[test]
fn a_pace_comes_from_the_name() {
    let skin = Scratch::with("imp_8fps.png", &sheet(&[4], 0, padded_walker)).skin();
    assert_eq!(
        [0.1, 0.125, 0.4, 0.5].map(|time| skin.art(Slot::Imp).unwrap().frame_at(time)),
        [0, 1, 3, 0].map(Some)
    );
}

#[cfg(feature = "gif")]
#[test]
fn a_gif_plays_at_its_own_pace() {
    use image::{Delay, Frame, codecs::gif::GifEncoder};
    let frame = |(colour, time)| {
        Frame::from_parts(block(4, 4, colour), 0, 0, Delay::from_numer_denom_ms(time, 1))
    };
    let (scratch, mut bytes) = (Scratch::new(), Vec::new());
    GifEncoder::new(&mut bytes).encode_frames([(RED, 1000), (BLUE, 500)].map(frame)).unwrap();
    scratch.write("star.gif", &bytes);
    assert_eq!(scratch.lines(), ["star.gif: star, 2 frames of 4x4, in 1500 ms"]);
    assert_eq!(colours(&scratch.skin(), Slot::Star), [RED, BLUE].map(pixel));
    let whole = scratch.skin();
    for length in 0..bytes.len() {
        scratch.write("star.gif", &bytes[..length]);
        let (skin, report) = Skin::load(&scratch.0).unwrap();
        // The last two bytes hold no pixels. A file that ends between frames looks whole.
        if length >= bytes.len() - 2 {
            assert!(skin.art(Slot::Star) == whole.art(Slot::Star), "{length}");
        } else if !report.has_unusable() {
            let frames = colours(&skin, Slot::Star);
            assert!([RED, BLUE].map(pixel).starts_with(&frames), "{length}");
        }
    }
}

#[test]
fn a_strip_that_is_padded_to_a_power_of_two_is_read_and_a_wrong_size_is_still_refused() {
    let strip = sheet(&[3], 0, |pose| placed(&walker(18, 28, pose), (24, 30), 3, 1));
    let padded = placed(&strip, (128, 32), 0, 0);
    assert!(same_art(Slot::Angel, ("angel_24x30.png", &padded), ("angel_24x30.png", &strip)));
    assert!(Scratch::with("angel_17x30.png", &strip).report().has_unusable());
}

#[test]
fn a_font_of_any_colours_draws_as_a_white_one() {
    let black = Rgba([0, 0, 0, 255]);
    let drawn =
        |fill: Rgba<u8>, outline: Rgba<u8>| {
            let mut glyph = placed(&block(6, 10, outline), (12, 12), 3, 1);
            imageops::replace(&mut glyph, &block(4, 8, fill), 4, 2);
            let font = sheet(&[16; 6], 0, |at| {
                if at == 0 { block(12, 12, TRANSPARENT) } else { glyph.clone() }
            });
            let mut canvas = crate::gfx::Canvas::new(60, 24);
            let font = Scratch::with("font.png", &font).skin().font(24.0);
            canvas.text(&font, "A b", crate::gfx::Point::new(2.0, 0.0), Color::WHITE);
            canvas.pixels().to_vec()
        };
    let white = drawn(WHITE, TRANSPARENT);
    assert!(white.contains(&0xffffff));
    for (fill, outline) in
        [(black, TRANSPARENT), (BLUE, TRANSPARENT), (WHITE, black), (black, WHITE)]
    {
        assert!(drawn(fill, outline) == white, "{fill:?} in {outline:?}");
    }
}
