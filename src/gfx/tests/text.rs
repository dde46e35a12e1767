//! Text layout, tested with a typeface whose glyphs are plain bars.

use super::*;

/// Cells 14 px high, in which the bar of character `n` is `n % 5` wide and 8 high.
fn bars() -> Typeface {
    let cell = |code: u32| {
        let visible = |x, y| code > 32 && (3..3 + code % 5).contains(&x) && (3..11).contains(&y);
        picture(12, 14, |x, y| Color::WHITE.faded(f32::from(visible(x, y))))
    };
    Typeface::new((32..127).map(cell))
}

fn written(height: f32, text: &str, x: f32) -> Vec<u32> {
    drawn(160, 60, |canvas| {
        canvas.text(&Font::new(&bars(), height), text, Point::new(x, 4.0), BLUE)
    })
}

#[test]
fn letters_are_set_by_their_ink_with_a_gap_between() {
    let expected = drawn(160, 60, |canvas| {
        canvas.fill(Rect::new(10, 10, 2, 16), BLUE);
        canvas.fill(Rect::new(14, 10, 6, 16), BLUE);
        canvas.fill(Rect::new(29, 10, 4, 16), BLUE);
    });
    assert_eq!(written(28.0, "BD C", 10.0), expected);
    assert!((Font::new(&bars(), 28.0).width("BD C") - 23.0).abs() < 1e-4);
}

#[test]
fn widths_scale_with_the_line_height() {
    let width = |height| Font::new(&bars(), height).width("Stairs to Heaven");
    assert!((width(13.7) * 3.0 - width(41.1)).abs() < 1e-3);
    assert_eq!(Font::new(&bars(), 20.0).width(""), 0.0);
}

#[test]
fn small_letters_lie_within_an_eighth_of_a_pixel_of_their_place() {
    for x in (0..20).map(|step| 10.0 + step as f32 / 20.0) {
        let row = &written(12.0, "D", x)[160 * 10..][..160];
        let moment: f32 = (0..).zip(row).map(|(x, &blue)| (x as f32 + 0.5) * blue as f32).sum();
        let middle = moment / 255.0 / blue_area(row);
        assert!((middle - (x + 1.5 * 12.0 / 14.0)).abs() < 0.18, "{middle} from {x}");
    }
}

#[test]
fn an_accent_is_drawn_on_its_letter_however_it_is_encoded() {
    let letters = ["e", "é", "è", "ê", "ë", "ę", "É"].map(|letter| written(40.0, letter, 20.0));
    assert_eq!(std::collections::BTreeSet::from_iter(&letters).len(), letters.len());
    assert!(blue_area(&letters[1]) > blue_area(&letters[0]));
    assert_eq!(written(20.0, "e\u{301}te\u{301} x\u{301}", 3.0), written(20.0, "été x", 3.0));
}

#[test]
fn other_scripts_are_transliterated_and_control_characters_are_question_marks() {
    assert_eq!(written(20.0, "Небо ß\n\u{7f}\u{e000}", 3.0), written(20.0, "Nebo ss???", 3.0));
    assert!(blue_area(&written(20.0, "?", 3.0)) > 0.0);
}

#[test]
fn a_face_with_no_cells_draws_nothing() {
    let font = Font::new(&Typeface::new([Image::transparent(0, 0)]), 20.0);
    let pixels =
        drawn(50, 30, |canvas| canvas.outlined_text(&font, " aí", Point::default(), RED, BLUE));
    assert_eq!(pixels, [0; 1500]);
}

fn outlined(text: &str, outline: Color) -> Vec<u32> {
    let font = Font::new(&bars(), 42.0);
    drawn(160, 60, |canvas| canvas.outlined_text(&font, text, Point::new(9.0, 4.0), RED, outline))
}

#[test]
fn an_outline_is_round_and_a_fourteenth_of_the_line_thick() {
    let (width, height, thickness) = (9.0, 24.0, 3.0);
    let expected =
        2.0 * (width + height) * thickness + std::f32::consts::PI * thickness * thickness;
    assert!((blue_area(&outlined("D", BLUE)) - expected).abs() < 3.0);
}

#[test]
fn no_outline_covers_a_neighbouring_letter() {
    let reds =
        |outline| outlined("BCDB", outline).iter().filter(|&&pixel| pixel == 0xff0000).count();
    assert_eq!(reds(BLUE), reds(BLACK.faded(0.0)));
    assert_eq!(reds(BLUE), 7 * 3 * 24);
}

#[test]
fn a_translucent_outline_is_no_darker_between_letters() {
    let halved: Vec<u32> =
        outlined("BCDB", BLUE).iter().map(|pixel| ((pixel & 0xff) * 128 + 127) / 255).collect();
    let blues: Vec<u32> =
        outlined("BCDB", BLUE.faded(0.5)).iter().map(|pixel| pixel & 0xff).collect();
    assert_eq!(blues, halved);
}

#[test]
fn a_letter_is_at_most_four_lines_wide() {
    let font = Font::new(&Typeface::new([picture(500, 1, |_, _| Color::WHITE)]), 10.0);
    let pixels = drawn(160, 20, |canvas| canvas.text(&font, " ", Point::new(5.0, 5.0), BLUE));
    assert_eq!(blue_area(&pixels), 400.0);
}
