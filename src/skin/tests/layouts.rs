use super::*;
use crate::math::Random;

/// What `skin check` says of a sheet, after its name.
pub fn read(file: &str, sheet: &RgbaImage) -> String {
    let line = Scratch::with(file, sheet).lines().remove(0);
    let rest = line.split_once(", ").map_or(line.as_str(), |(_, rest)| rest);
    if rest.contains("in doubt") { rest } else { rest.split(", cells").next().unwrap() }.into()
}

/// Checks that a sheet is in doubt, and gives what is read after the first rename that is offered.
pub fn settled(file: &str, sheet: &RgbaImage) -> String {
    let report = Scratch::with(file, sheet).report();
    assert!(report.fails_check() && !report.has_unusable(), "{report:?}");
    let remedy = report.findings[0].remedy.as_ref().unwrap();
    let rename = remedy.split([' ', ';']).find(|word| word.ends_with(".png")).unwrap();
    format!("{rename}: {}", read(rename, sheet))
}

#[test]
fn strips_and_ragged_grids_are_read_at_any_size_and_margin() {
    let mut random = Random::new(3);
    for _ in 0..80 {
        let (width, height) = (16 + random.below(40), 24 + random.below(30));
        let margin = random.below(3) * random.below(width / 3);
        let cell = (width + 2 * margin, height + margin);
        let first = 2 + random.below(7);
        let rows = match random.below(3) {
            0 => vec![first],
            1 => vec![1; first as usize],
            _ => vec![first, 1 + random.below(9), 1 + random.below(9)],
        };
        let frame = |pose| placed(&walker(width, height, pose), cell, margin, margin);
        let expected = format!("{first} frames of {}x{}", cell.0, cell.1);
        assert_eq!(read("angel.png", &sheet(&rows, 0, frame)), expected, "{rows:?}");
    }
}

#[test]
fn a_single_figure_is_one_frame() {
    for (width, height, margin) in [(16, 16, 0), (48, 64, 0), (32, 48, 32), (120, 200, 4)] {
        let size = (width + 2 * margin, height + 2 * margin);
        let picture = placed(&walker(width, height, 1), size, margin, margin);
        assert_eq!(read("angel.png", &picture), format!("1 frame of {}x{}", size.0, size.1));
    }
}

#[test]
fn a_detached_halo_and_shadow_stay_with_their_figure() {
    let frame = |pose| {
        let mut frame = placed(&walker(24, 24, pose), (32, 48), 4, 14);
        imageops::replace(&mut frame, &block(14, 3, Rgba([255, 220, 0, 255])), 9, 4);
        imageops::replace(&mut frame, &block(22, 4, Rgba([0, 0, 0, 120])), 5, 43);
        frame
    };
    assert_eq!(read("angel.png", &frame(0)), "1 frame of 32x48");
    assert_eq!(read("angel.png", &sheet(&[4], 0, frame)), "4 frames of 32x48");
    assert_eq!(read("angel.png", &sheet(&[1, 1, 1], 0, frame)), "3 frames of 32x48");
}

#[test]
fn a_grid_plays_its_first_row_without_empty_cells() {
    let colour =
        |index: u32| [RED, TRANSPARENT, BLUE, Rgba([0, 0, 0, 2]), GREEN][index.min(4) as usize];
    let grid = sheet(&[4, 4], 0, |index| block(8, 8, colour(index)));
    let skin = Scratch::with("angel (8 x 8).png", &grid).skin();
    assert_eq!(colours(&skin, Slot::Angel), [RED, BLUE].map(pixel));
}

#[test]
fn the_built_in_proportions_give_the_built_in_frames() {
    for (width, height) in [(65, 95), (130, 190), (260, 380)] {
        let expected = format!("2 frames of {width}x{height}");
        assert_eq!(
            read("angel.png", &sheet(&[1, 1], 0, |pose| walker(width, height, pose))),
            expected
        );
        assert_eq!(read("angel.png", &block(width, 2 * height, RED)), expected);
    }
}

#[test]
fn the_built_in_proportions_by_chance_are_doubted() {
    let grid = sheet(&[4, 4, 4], 0, |pose| placed(&walker(20, 28, pose), (24, 32), 2, 2));
    assert_eq!(settled("star.png", &grid), "star_24x32.png: 4 frames of 24x32");
    assert_eq!(settled("angel.png", &walker(65, 190, 0)), "angel_65x190.png: 1 frame of 65x190");
}

#[test]
fn gaps_between_cells_are_doubted_and_a_rename_settles_it() {
    let spaced = sheet(&[5, 5, 3], 1, |pose| walker(20, 30, pose));
    assert_eq!(settled("angel.png", &spaced), "angel_20x30.png: 5 frames of 20x30");
}

#[test]
fn a_packed_atlas_is_doubted_and_a_rename_settles_it() {
    let mut atlas = block(131, 83, TRANSPARENT);
    for (width, x, y) in
        [(22, 0, 0), (40, 24, 1), (27, 66, 0), (35, 96, 2), (30, 0, 43), (38, 33, 43)]
    {
        imageops::overlay(&mut atlas, &walker(width, 40, width), x, y);
    }
    assert_eq!(settled("angel.png", &atlas), "angel_packed.png: 4 frames of 40x40");
}

#[test]
fn columns_and_rows_in_a_name_are_doubted() {
    let grid = sheet(&[4, 4], 0, |pose| placed(&walker(20, 28, pose), (24, 32), 2, 2));
    assert_eq!(settled("angel_4x2.png", &grid), "angel_24x32.png: 4 frames of 24x32");
}

#[test]
fn a_numbered_file_that_is_plainly_a_strip_is_doubted() {
    let strip = sheet(&[4], 0, |pose| placed(&walker(20, 28, pose), (24, 32), 2, 2));
    let scratch = Scratch::with("angel2.png", &strip);
    scratch.save("angel3.png", &walker(20, 28, 0));
    let line = scratch.lines()[0].replace("angel2.png: angel, ", "");
    assert!(line.starts_with("1 frame of 96x32, in doubt") && line.contains("angel2_24x32.png"));
}

#[test]
fn a_platform_is_sliced_only_by_its_name() {
    let stones = sheet(&[4], 0, |_| placed(&block(12, 12, RED), (16, 16), 2, 2));
    assert_eq!(read("platform.png", &stones), "1 frame of 64x16");
    assert_eq!(read("platform_32x16.png", &stones), "2 frames of 32x16");
}

#[test]
fn magenta_in_the_corner_of_an_opaque_sheet_is_clear() {
    let magenta = Rgba([255, 0, 255, 255]);
    let strip = sheet(&[3], 0, |pose| walker(20, 30, pose));
    let mut keyed = block(60, 30, magenta);
    imageops::overlay(&mut keyed, &strip, 0, 0);
    let angel =
        |sheet: &RgbaImage| fitted(&Scratch::with("angel.png", sheet).skin(), Slot::Angel, 2, 1.0);
    assert_eq!(angel(&keyed), angel(&strip));

    let meant = placed(&block(8, 8, magenta), (9, 9), 0, 0);
    assert_eq!(colours(&Scratch::with("star.png", &meant).skin(), Slot::Star), [pixel(magenta)]);
}

#[test]
fn an_animated_png_plays_its_frames() {
    let control =
        |sequence| (b"fcTL", [words(&[sequence, 1, 1, 0, 0]), vec![0, 1, 0, 1, 0, 0]].concat());
    let data = |colour: Rgba<u8>| stored(&[[0].as_slice(), &colour.0].concat());
    let chunks = [
        header(1, 1, 8, 6),
        (b"acTL", words(&[2, 0])),
        control(0),
        (b"IDAT", data(RED)),
        control(1),
        (b"fdAT", [words(&[2]), data(BLUE)].concat()),
    ];
    let scratch = Scratch::new();
    scratch.write("star.png", &png_of_chunks(&chunks));
    assert_eq!(colours(&scratch.skin(), Slot::Star), [RED, BLUE].map(pixel));
    assert_eq!(scratch.lines(), ["star.png: star, 2 frames of 1x1, in 2000 ms"]);
}

#[test]
fn a_font_is_ascii_in_untrimmed_cells() {
    let glyph = |code: u32| match char::from_u32(code) {
        Some(' ') => block(12, 12, TRANSPARENT),
        Some('A') => placed(&block(6, 6, RED), (12, 12), 3, 3),
        _ => placed(&block(6, 6, WHITE), (12, 12), 3, 3),
    };
    let (ascii, code_page) =
        (sheet(&[16; 6], 0, |index| glyph(index + 32)), sheet(&[16; 16], 0, glyph));
    for (file, font) in [("font.png", &ascii), ("font_12x12.png", &code_page)] {
        assert_eq!(read(file, font), "96 frames of 12x12");
        let skin = Scratch::with(file, font).skin();
        let a = skin.art(Slot::Font).unwrap().fitted(usize::from(b'A' - b' '), 12.0, 12.0).image;
        assert_eq!((a.pixel(2, 2), a.pixel(3, 3)), (Pixel::TRANSPARENT, pixel(RED)));
    }
    assert!(read("font.png", &code_page).contains("in doubt"));
    assert!(Scratch::with("font.png", &block(100, 50, WHITE)).report().has_unusable());
}

#[test]
fn any_scatter_of_blocks_loads_in_any_slot() {
    let mut random = Random::new(4);
    for round in 0..300 {
        let mut sheet =
            placed(&block(1, 1, RED), (1 + random.below(90), 1 + random.below(90)), 0, 0);
        for _ in 0..random.below(12) {
            let colour = Rgba([0; 4].map(|_| 1 + random.below(255) as u8));
            let mark = block(1 + random.below(20), 1 + random.below(20), colour);
            imageops::replace(&mut sheet, &mark, random.below(80).into(), random.below(80).into());
        }
        let slot = Slot::ALL[round % Slot::Font as usize];
        let suffix = ["", "_left", "_packed", "1"][random.below(4) as usize];
        let skin = Scratch::with(&format!("{}{suffix}.png", slot.name()), &sheet).skin();
        assert!(!skin.files_of(slot, Variant::BASE).is_empty(), "round {round}");
        assert!(fitted(&skin, slot, round, 0.5).image.width() <= slot.size().0.div_ceil(2));
    }
}
