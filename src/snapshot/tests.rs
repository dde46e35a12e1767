use super::*;
use crate::files::Scratch;
use crate::gfx::{Color, Rect};
use std::fs;

#[test]
fn the_least_change_is_counted_and_placed() {
    let mut canvas = Canvas::new(20, 10);
    let before = Snapshot::of(&canvas);
    assert!(Snapshot::of(&canvas).difference(&before).is_none());
    canvas.fill(Rect::new(3, 2, 1, 1), Color::hex(0x000001));
    canvas.fill(Rect::new(7, 8, 2, 1), Color::hex(0x010000));
    let difference = Snapshot::of(&canvas).difference(&before).unwrap();
    assert_eq!(
        difference.to_string(),
        "3 pixels differ, within x=3 y=2 width=6 height=7, by up to 1 of 255"
    );
    assert_eq!(difference.changes().image[(3, 2)], difference::shade(1));
}

#[test]
fn a_large_change_stands_out_from_a_faint_shift_of_everything() {
    let mut pixels = [0x000001; 16];
    pixels[9] = 0x00d200;
    let difference = Snapshot::from_pixels(4, 4, &pixels).unwrap().difference(&plain(0)).unwrap();
    assert_eq!((difference.largest, difference.worst), (210, (1, 2)));
    let [sky, star] = [(0, 0), (1, 2)].map(|at| difference.changes().image[at]);
    assert!(sky[1] > 180 && star[1] < 40, "{sky:?} {star:?}");
    // Unchanged pixels are grey.
    assert!(
        (1..=255)
            .map(difference::shade)
            .all(|it| it[0].abs_diff(it[2]).max(it[0].abs_diff(it[1])) > 0)
    );
}

#[test]
fn every_kind_of_buffer_gives_the_same_snapshot_and_its_pixels_back() {
    let frame = Snapshot::from_pixels(2, 1, &[0x010203, 0x040506]).unwrap();
    let bytes = [1, 2, 3, 255, 4, 5, 6, 255];
    let rgb = image::RgbImage::from_raw(2, 1, vec![1, 2, 3, 4, 5, 6]).unwrap();
    assert_eq!(Snapshot::from_rgba(2, 1, &bytes).unwrap(), frame);
    assert_eq!(Snapshot::from_image(&rgb).unwrap(), frame);
    assert_eq!(Snapshot::from_image(&image::DynamicImage::from(rgb)).unwrap(), frame);
    assert_eq!((frame.size(), frame.rgba()), ((2, 1), &bytes[..]));
    assert!(frame.pixels().eq([0x010203, 0x040506]));
    assert_eq!(Snapshot::from_rgba(1, 1, &bytes), None);
    assert_eq!(Snapshot::from_image(&image::GrayImage::new(0, 3)), None);
}

#[test]
fn alpha_is_saved_and_compared() {
    let folder = Scratch::new();
    let golden = folder.0.join("golden.png");
    let pixel = |alpha| Snapshot::from_rgba(1, 1, &[200, 100, 50, alpha]).unwrap();
    pixel(9).save(&golden).unwrap();
    assert!(matches!(check(&pixel(9), &golden, Intent::Compare), Verdict::Matches));
    assert!(matches!(check(&pixel(10), &golden, Intent::Compare), Verdict::Differs(_)));
}

#[test]
fn a_buffer_gives_the_same_snapshot_as_a_canvas_whatever_its_top_bytes() {
    let mut canvas = Canvas::new(2, 1);
    canvas.fill(Rect::new(1, 0, 1, 1), Color::hex(0x123456));
    let buffer = Snapshot::from_pixels(2, 1, &[0xff00_0000, 0x7f12_3456]);
    assert_eq!(buffer, Some(Snapshot::of(&canvas)));
}

#[test]
fn a_buffer_of_the_wrong_length_or_size_is_refused() {
    let max = u32::MAX;
    for (width, height, length) in [(2, 2, 3), (2, 2, 5), (0, 9, 0), (8193, 1, 8193), (max, max, 1)]
    {
        assert_eq!(Snapshot::from_pixels(width, height, &vec![0; length]), None);
    }
}

#[test]
fn saving_no_pixels_is_an_error() {
    let folder = Scratch::new();
    assert!(Snapshot::of(&Canvas::new(0, 5)).save(&folder.0.join("empty.png")).is_err());
}

#[test]
fn frames_of_two_sizes_differ_where_only_one_has_pixels() {
    let [small, large] = [2, 3].map(|width| Snapshot::of(&Canvas::new(width, 2)));
    assert_eq!(
        large.difference(&small).unwrap().to_string(),
        "2 pixels differ, within x=2 y=0 width=1 height=2, by up to 255 of 255; expected 2x2 but drew 3x2"
    );
}

fn plain(color: u32) -> Snapshot {
    Snapshot::from_pixels(4, 4, &[color; 16]).unwrap()
}

fn goldens(folder: &Scratch) -> Goldens {
    Goldens { accepted: folder.0.join("accepted"), failures: folder.0.join("failures") }
}

#[test]
fn a_missing_or_changed_golden_fails_and_an_update_rewrites_only_those() {
    let folder = Scratch::new();
    let test = |color, intent| goldens(&folder).test("a.png".as_ref(), &plain(color), intent);
    assert!(test(0, Intent::Compare).unwrap_err().contains("UPDATE_GOLDENS=1"));
    let golden = folder.0.join("accepted/a.png");
    assert_eq!(test(0, Intent::Update), Ok(Some(golden.clone())));
    let fault = test(1, Intent::Compare).unwrap_err();
    assert!(["16 pixels differ", "a.diff.png", "report.html"].iter().all(|it| fault.contains(it)));

    // The same pixels in other bytes stay as they are.
    image::RgbImage::new(4, 4).save(&golden).unwrap();
    let bytes = fs::read(&golden).unwrap();
    assert_eq!(test(0, Intent::Update), Ok(None));
    assert_eq!(fs::read(&golden).unwrap(), bytes);
}

#[test]
fn each_failure_has_its_own_pictures_and_entry_until_it_passes() {
    let folder = Scratch::new();
    let test =
        |file: &str, color, intent| goldens(&folder).test(file.as_ref(), &plain(color), intent);
    let left = |file: &str| folder.0.join("failures").join(file);
    for (file, color) in [("a/frame.png", 2), ("b/frame.png", 200)] {
        test(file, 0, Intent::Update).unwrap();
        test(file, color, Intent::Compare).unwrap_err();
    }
    let page = fs::read_to_string(left("report.html")).unwrap();
    assert!(page.find("b/frame.png").unwrap() < page.find("a/frame.png").unwrap());
    assert!(page.contains("cargo test -- --exact snapshot::tests::each_failure_has_its_own"));
    assert!(left("a/frame.diff.png").exists() && left("b/frame.diff.png").exists());

    test("b/frame.png", 0, Intent::Compare).unwrap();
    let page = fs::read_to_string(left("report.html")).unwrap();
    assert!(page.contains("a/frame.png") && !page.contains("b/frame.png"));
    assert!(!left("b/frame.diff.png").exists() && !left("b/frame.actual.png").exists());
    test("a/frame.png", 0, Intent::Compare).unwrap();
    assert!(!left("report.html").exists());
}

#[test]
fn a_small_broken_sprite_comes_before_a_faint_shift_of_everything() {
    let black = Snapshot::from_pixels(100, 100, &[0; 10_000]).unwrap();
    let error = |pixels: &[u32]| {
        Snapshot::from_pixels(100, 100, pixels).unwrap().difference(&black).unwrap().squared_error
    };
    let sprite = Vec::from_iter((0..10_000).map(|at| if at < 9 { 200 } else { 0 }));
    assert!(error(&sprite) > error(&[1; 10_000]));
}

#[test]
fn an_update_replaces_a_damaged_png_but_no_other_file() {
    let folder = Scratch::new();
    let golden = folder.0.join("golden.png");
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 4000\n";
    for (text, cause) in [(pointer, "git lfs pull"), ("my notes", "isn't a whole PNG")] {
        fs::write(&golden, text).unwrap();
        let Verdict::Unusable(error) = check(&plain(0), &golden, Intent::Update) else { panic!() };
        assert!(error.message.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&golden).unwrap(), text);
    }
    fs::write(&golden, &plain(0).to_png().unwrap()[..40]).unwrap();
    assert!(matches!(check(&plain(0), &golden, Intent::Compare), Verdict::Missing(_)));
    assert!(matches!(check(&plain(0), &golden, Intent::Update), Verdict::Written));
}

#[test]
fn the_saved_state_explains_a_failure_and_never_causes_one() {
    let folder = Scratch::new();
    let golden = folder.0.join("golden.png");
    plain(0).with_state("lives=3 points=9").save(&golden).unwrap();
    let cause =
        |color, state| match check(&plain(color).with_state(state), &golden, Intent::Compare) {
            Verdict::Differs(mismatch) => mismatch.cause,
            _ => None,
        };
    assert_eq!(cause(0, "lives=3 points=10"), None);
    assert_eq!(cause(1, "lives=3 points=9").unwrap(), "only the look changed");
    assert_eq!(
        cause(1, "lives=3 points=10").unwrap(),
        "the result changed, from points=9 to points=10"
    );
}

#[test]
fn names_stay_text_in_the_report() {
    let folder = Scratch::new();
    let (name, page) = ("<img src=x onerror=alert(1)>&amp;", folder.0.join("report.html"));
    let entries = vec![Entry::error(&FileError::new(name.as_ref(), name), None).with_command(name)];
    Report { entries, accept: name.into() }.save(&page).unwrap();
    let page = fs::read_to_string(page).unwrap();
    assert_eq!(page.matches("&lt;img src=x onerror=alert(1)&gt;&amp;amp;").count(), 4);
}

#[test]
fn base64_pads_each_length() {
    let encoded =
        ["", "f", "fo", "foo", "foob", "~~~???"].map(|text| report::base64(text.as_ref()));
    assert_eq!(encoded, ["", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "fn5+Pz8/"]);
}
