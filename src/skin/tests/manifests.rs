use super::*;

fn pack(manifest: &str) -> Scratch {
    let scratch = Scratch::new();
    fs::create_dir_all(scratch.0.join("PNG/Players")).unwrap();
    for (file, colour) in [("walk10", BLUE), ("walk2", GREEN), ("Hero Stand", RED)] {
        scratch.save(&format!("PNG/Players/{file}.png"), &block(8, 8, colour));
    }
    scratch.save("PNG/strip.png", &sheet(&[2], 0, |at| block(8, 8, [WHITE, RED][at as usize])));
    scratch.save("Preview.png", &block(8, 8, WHITE));
    scratch.write("skin.txt", manifest.as_bytes());
    scratch
}

#[test]
fn a_slot_is_filled_from_any_file_in_any_inner_folder() {
    for (line, expected) in [
        ("imp = hero stand", &[RED][..]),
        ("Imp: \"PNG\\Players\\Hero Stand.png\"  # the hero", &[RED]),
        ("imp = walk", &[GREEN, BLUE]),
        ("imp = walk10, Players/walk2, walk10", &[BLUE, GREEN, BLUE]),
        ("imp_8x8_4fps = strip", &[WHITE, RED]),
    ] {
        let (skin, report) = Skin::load(&pack(line).0).unwrap();
        assert_eq!(report.problems(), [] as [&Finding; 0]);
        assert_eq!(
            colours(&skin, Slot::Imp),
            expected.iter().copied().map(pixel).collect::<Vec<_>>(),
            "{line}"
        );
    }
}

#[test]
fn it_gives_a_name_an_author_and_colours() {
    let skin = pack("\u{feff}name = Night #2\r\nauthor = A. N.\r\nsky = #123\r\nsky_night = #000 #fff\r\ntext = ff8800").skin();
    assert_eq!((skin.name(), skin.author()), (Some("Night #2"), Some("A. N.")));
    assert_eq!(skin.colors().role(ColorRole::Text), Some(Color::hex(0xff8800)));
    let gradient = |place| skin.colors().sky(place).gradient.unwrap().map(Color::rgb);
    assert_eq!(gradient(Place::Ascent(Sky::Heaven)), [0x112233; 3]);
    assert_eq!(gradient(Place::Ascent(Sky::Night)), [0, 0x808080, 0xffffff]);
}

#[test]
fn a_mistake_gets_its_line_and_the_nearest_right_word() {
    for (text, expected) in [
        ("\nplatfrom = strip", "line 2: unknown key `platfrom`; the nearest is platform"),
        (
            "imp = stirp",
            "line 1: no PNG, GIF, frame or tag here is named `stirp`; the nearest name is `strip`",
        ),
        ("imp = ../strip.png", "is named `../strip.png`"),
        ("text = #12345", "text can't be `#12345`; write a colour such as #ff8800"),
        ("imp = strip\nimp_left = walk", "line 2: line 1 fills the same slot"),
        ("imp strip", "isn't a setting"),
        ("imp_3x3 = strip", "`imp_"),
    ] {
        let report = pack(text).report();
        assert!(
            report.has_unusable() && report.problems()[0].to_string().contains(expected),
            "{report:?}"
        );
    }
}

#[test]
fn every_line_of_the_template_works_without_its_hash() {
    let settings = include_str!("../template.txt").lines().filter(|line| line.contains(" = "));
    let text: String = settings.map(|line| format!("{}\n", &line[1..])).collect();
    let (manifest, errors) = crate::skin::names::Manifest::parse(&text);
    assert_eq!(errors, []);
    assert!(ColorRole::ALL.iter().all(|&role| manifest.colors.role(role).is_some()));
}

#[test]
fn a_skin_one_folder_too_deep_is_found_and_an_ignored_folder_is_mentioned() {
    let scratch = Scratch::new();
    for folder in ["__MACOSX", "mine/old"] {
        fs::create_dir_all(scratch.0.join(folder)).unwrap();
    }
    scratch.save("mine/star.png", &block(4, 4, RED));
    assert_eq!(colours(&scratch.skin(), Slot::Star), [pixel(RED)]);
    assert!(scratch.lines()[1].starts_with("mine/old/: not used, as it is a folder"));
}
