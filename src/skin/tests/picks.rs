//! Saying in `skin.txt` what to take, and following the advice that gives those lines.

use super::*;
use crate::math::Random;
use crate::skin::cutting::Pick;

const HURT: Variant = Variant { sky: None, pose: Some(SpritePose::Hurt) };
const JUMP: Variant = Variant { sky: None, pose: Some(SpritePose::Jump) };

fn shade(cell: u32) -> Rgba<u8> {
    Rgba([cell as u8 * 20, 200, 90, 255])
}

/// Three rows of four cells of 16x16, of which the last is empty.
fn tiles(gap: u32) -> RgbaImage {
    sheet(&[4, 4, 3], gap, |at| block(16, 16, shade(at + 1)))
}

fn with_line(sheet: &RgbaImage, line: &str) -> Scratch {
    let scratch = Scratch::with("my tiles.png", sheet);
    scratch.write("skin.txt", line.as_bytes());
    scratch
}

/// The first line of `skin.txt` that a remedy offers.
pub fn offered(report: &SkinReport) -> &str {
    let remedies = report.findings.iter().filter_map(|it| it.remedy.as_ref());
    remedies.flat_map(|it| it.split('`')).find(|it| it.contains(" = ")).unwrap()
}

#[test]
fn cells_and_rectangles_fill_a_slot_however_they_are_typed() {
    for (line, cells) in [
        ("imp_16x16 = my tiles cells 3-6", &[3, 4, 5, 6][..]),
        ("imp_16x16 = \"My Tiles.png\", Cells 1, 2,3 2,  # there and back", &[1, 2, 3, 2]),
        ("imp_16x16 = my tiles\tcell 7", &[7]),
        ("imp_16x16 = my tiles cells 3 – 1, 10-12", &[3, 2, 1, 10, 11]),
        ("imp = my tiles rect 16,16 16x16", &[6]),
        ("imp = my tiles rect 0, 0, 16 × 16, 32,32 16x16", &[1, 11]),
        ("imp_16x16 = my tiles rect 16,16 32x16", &[6, 7]),
    ] {
        let (skin, report) = Skin::load(&with_line(&tiles(0), line).0).unwrap();
        assert_eq!(report.problems(), [] as [&Finding; 0], "{line}");
        let expected = Vec::from_iter(cells.iter().map(|&cell| pixel(shade(cell))));
        assert_eq!(colours(&skin, Slot::Imp), expected, "{line}");
    }
}

#[test]
fn a_cell_is_the_same_with_gaps_padding_or_a_background() {
    let line = "platform_16x16 = my tiles cells 6+7+8\nangel_hurt_16x16 = my tiles cells 9";
    let plain = with_line(&tiles(0), line);
    assert_eq!(plain.lines()[1], "my tiles.png: platform, 1 frame of 48x16, cells 6+7+8");
    let mut on_teal = block(76, 58, Rgba([0, 120, 120, 255]));
    imageops::overlay(&mut on_teal, &tiles(2), 3, 3);
    let padded = |gap, size| placed(&tiles(gap), size, 0, 0);
    for sheet in [tiles(1), padded(0, (70, 50)), padded(1, (68, 51)), padded(2, (75, 60)), on_teal]
    {
        let scratch = with_line(&sheet, line);
        let (skin, lines) = (scratch.skin(), scratch.lines());
        assert!(skin.art(Slot::Platform) == plain.skin().art(Slot::Platform), "{lines:?}");
        assert_eq!(middle(&skin, Slot::Angel, HURT), pixel(shade(9)), "{lines:?}");
    }
}

#[test]
fn a_block_of_cells_is_one_picture_without_the_gaps() {
    let block = with_line(&tiles(1), "door_16x16 = my tiles cells 2+3 / 6+7");
    assert_eq!(block.lines()[0], "my tiles.png: door, 1 frame of 32x32, cells 2+3/6+7");
    let whole = with_line(&tiles(0), "door = my tiles rect 16,0 32x32");
    assert!(block.skin().art(Slot::Door) == whole.skin().art(Slot::Door));
}

#[test]
fn a_solid_tile_keeps_its_colour_if_its_sheet_has_transparency() {
    let mut sheet = tiles(0);
    (4..12).for_each(|at| sheet.put_pixel(at, at, BLUE));
    let keyed = |sheet: &RgbaImage| {
        with_line(sheet, "imp = my tiles rect 0,0 16x16").lines()[0].contains("background")
    };
    assert!(!keyed(&sheet));
    assert!(keyed(&imageops::crop_imm(&sheet, 0, 0, 32, 16).to_image()));
}

#[test]
fn a_wrong_pick_or_a_word_that_means_nothing_is_refused_with_its_cause() {
    for (line, expected) in [
        ("imp_16x16 = my tiles cells 13", "has no cell 13, as its last is 12"),
        ("imp_16x16 = my tiles cells 12", "has nothing in cells 12"),
        ("imp_16x16 = my tiles cells 0-3", "line 1: `cells 0-3` can't be read"),
        ("imp_16x16 = my tiles cells 1-4000000000", "has no cell 13"),
        ("imp_16x16 = cells 1", "write `imp_16x16 = SHEET cells 1`"),
        ("imp_16x16 = my tile cells 1", "the nearest name is `my tiles`"),
        ("imp_16x16_row2 = my tiles cells 1", "a row means nothing"),
        ("imp_15x15 = my tiles cells 1", "not a whole number of 15x15 frames"),
        ("imp = my tiles rect 60,0 16x16", "is 64x48, so rect 60,0 16x16 goes past its edge"),
        ("imp = my tiles rect 0,0 16", "after `rect`, write the left"),
        ("font_16x16 = my tiles cells 1-4", "doesn't hold ASCII"),
        ("imp_16x16_frame7 = my tiles", "write `imp_16x16 = my tiles cells 7`"),
        ("imp_sheet = my tiles", "means nothing; write `imp = my tiles`"),
        ("imp_enormous = my tiles", "means nothing"),
        ("sky = 112233 445566", "if it is a colour, put # before it"),
        ("music = my tiles", "unknown key `music`; a key is"),
    ] {
        let report = with_line(&tiles(0), line).report();
        let problem = report.problems()[0].to_string();
        assert!(report.has_unusable() && problem.contains(expected), "{problem}");
    }
}

#[test]
fn any_pick_that_is_accepted_can_be_written_back() {
    let pieces = ["1", "2", "30", "4294967295", "0", "-", "+", "/", ",", " ", "x", "é", " 4 4 4 "];
    let (mut random, mut accepted) = (Random::new(4), 0);
    for round in 0..5000 {
        let words = (0..random.below(7)).map(|_| pieces[random.below(13) as usize]);
        let value = format!("a {} {}", ["cells", "rect"][round % 2], String::from_iter(words));
        if let Some((_, Ok(pick))) = Pick::split(&value) {
            assert_eq!(Pick::split(&format!("a {pick}")), Some(("a", Ok(pick))), "{value}");
            accepted += 1;
        }
    }
    assert!(accepted > 200, "{accepted}");
}

#[test]
fn the_check_says_which_cells_it_took_and_its_line_takes_the_same() {
    let scratch = Scratch::with("angel_row2.png", &sheet(&[4, 3], 0, |at| walker(24, 32, at)));
    let (skin, report) = Skin::load(&scratch.0).unwrap();
    assert_eq!(report.findings[0].summary, "angel, 3 frames of 24x32, cells 5-7 of 8");
    assert_eq!(offered(&report), "angel_24x32 = angel_row2 cells 5-7");
    scratch.write("skin.txt", offered(&report).as_bytes());
    assert!(scratch.skin().art(Slot::Angel) == skin.art(Slot::Angel));
}

#[test]
fn the_numbered_sheet_s_cells_are_those_that_its_lines_take() {
    let uneven = (0..5).fold(block(150, 70, TRANSPARENT), |mut sheet, at| {
        let (x, y) = [(0, 0), (27, 2), (61, 1), (5, 38), (44, 36)][at as usize];
        imageops::replace(&mut sheet, &walker(22 + 3 * at, 30, at), x, y);
        sheet
    });
    for (sheet, count) in [(sheet(&[4, 4], 1, |at| walker(24, 32, at)), 8), (uneven, 5)] {
        let scratch = with_line(&sheet, "");
        let numbered = NumberedSheet::read(&scratch.0.join("my tiles.png"), None).unwrap();
        assert_eq!(numbered.cells.len(), count);
        let lines = Vec::from_iter(numbered.examples.iter().map(|it| it.0.as_str()));
        scratch.write("skin.txt", lines.join("\n").as_bytes());
        assert_eq!(scratch.report().problems(), [] as [&Finding; 0]);
        let rects = format!("angel = my tiles {}", Pick::Rects(numbered.cells[..3].into()));
        assert!(
            scratch.skin().art(Slot::Angel) == with_line(&sheet, &rects).skin().art(Slot::Angel)
        );
    }
}

#[test]
fn a_figure_s_name_gathers_its_files() {
    for base in ["player.png", "player_idle.png", "Player-Walk1.png", "player1.png"] {
        let scratch = Scratch::with(base, &block(8, 8, RED));
        scratch.save("player_jump_8x8.png", &sheet(&[2], 0, |_| block(8, 8, GREEN)));
        scratch.save("playerHit.png", &block(8, 8, BLUE));
        scratch.save("player2_fall.png", &block(8, 8, WHITE));
        scratch.write("skin.txt", b"angel = player");
        let skin = scratch.skin();
        let shown = [Variant::BASE, JUMP, HURT].map(|it| middle(&skin, Slot::Angel, it));
        assert_eq!(shown, [RED, GREEN, BLUE].map(pixel), "{base}");
        assert_eq!(skin.variant(Slot::Angel, JUMP).unwrap().1.frame_count(), 2);
        assert!(!skin.files().contains("player2_fall.png"));

        scratch.write("skin.txt", b"angel = player\nangel_jump = player2_fall");
        assert_eq!(middle(&scratch.skin(), Slot::Angel, JUMP), pixel(WHITE));
    }
    assert_eq!(
        offered(&Scratch::with("player_walk2.png", &block(8, 8, RED)).report()),
        "angel = player"
    );
}

#[test]
fn hit_is_the_hurt_pose_unless_there_is_one() {
    let scratch = Scratch::with("angel_hit.png", &block(8, 8, RED));
    assert_eq!(middle(&scratch.skin(), Slot::Angel, HURT), pixel(RED));
    scratch.save("angel_hurt.png", &block(8, 8, BLUE));
    assert_eq!(middle(&scratch.skin(), Slot::Angel, HURT), pixel(BLUE));
}
