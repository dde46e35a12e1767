use super::*;
use crate::math::Random;
use crate::skin::cutting::Atlas;

const HURT: Variant = Variant { sky: None, pose: Some(SpritePose::Hurt) };

/// Red, green, blue and white squares of 8 pixels, in a row.
fn squares() -> RgbaImage {
    sheet(&[4], 0, |index| block(8, 8, [RED, GREEN, BLUE, WHITE][index as usize]))
}

fn xml(names: [&str; 4]) -> String {
    let line =
        |(name, x)| format!("<SubTexture name='{name}' x='{x}' y='0' width='8' height='8'/>\n");
    let lines: String = names.into_iter().zip([0, 8, 16, 24]).map(line).collect();
    format!("<TextureAtlas imagePath='gone.png'>\n{lines}</TextureAtlas>")
}

/// Its keys are out of alphabetical order.
fn aseprite(tags: &str) -> String {
    let frame = |at| {
        format!(
            r#""a {}.ase": {{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "duration": {}}}"#,
            at + 8,
            at * 8,
            100 * (at + 1)
        )
    };
    let frames = [0, 1, 2, 3].map(frame).join(",\n");
    format!("{{\"frames\": {{\n{frames}}},\n\"meta\": {{\"frameTags\": [{tags}]}}}}")
}

fn with_atlas(stem: &str, extension: &str, description: &str) -> Scratch {
    let scratch = Scratch::with(&format!("{stem}.png"), &squares());
    scratch.write(&format!("{stem}.{extension}"), description.as_bytes());
    scratch
}

#[test]
fn trimmed_and_rotated_frames_are_restored_from_every_format() {
    let figure = walker(20, 30, 1);
    let whole = placed(&figure, (26, 34), 5, 1);
    let plain = Scratch::with(
        "angel_26x34.png",
        &sheet(&[2], 0, |at| [whole.clone(), block(26, 34, RED)][at as usize].clone()),
    );
    let mut packed = placed(&imageops::rotate90(&figure), (64, 64), 3, 2);
    imageops::replace(&mut packed, &block(26, 34, RED), 36, 0);
    let first = r#""frame": {"x":3,"y":2,"w":20,"h":30}, "rotated": true,
        "spriteSourceSize": {"x":5,"y":1,"w":20,"h":30}, "sourceSize": {"w":26,"h":34}"#;
    let second = r#""frame": {"x":36,"y":0,"w":26,"h":34}"#;
    let array = format!(
        r#""frames": [{{"filename": "a10.png", {second}}}, {{"filename": "a9.png", {first}}}]"#
    );
    let sparrow = r#"<TextureAtlas><SubTexture name="a0" x="3" y="2" width="30" height="20" rotated="true"
        frameX="-5" frameY="-1" frameWidth="26" frameHeight="34"/>
        <SubTexture name="a1" x="36" y="0" width="26" height="34"/></TextureAtlas>"#;
    let hash = format!(r#"{{"frames": {{"a1": {{{first}}}, "a2": {{{second}}}}}}}"#);
    let utf16: Vec<_> =
        format!("\u{feff}{hash}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (file, bytes) in [
        ("angel.json", hash.clone().into_bytes()),
        ("angel.json", utf16),
        ("angel.json", format!("{{{array}}}").into_bytes()),
        ("angel.json", format!(r#"{{"textures": [{{{array}}}]}}"#).into_bytes()),
        ("angel.xml", sparrow.into()),
    ] {
        let scratch = Scratch::with("angel.png", &packed);
        scratch.write(file, &bytes);
        assert!(
            scratch.skin().art(Slot::Angel) == plain.skin().art(Slot::Angel),
            "{:?}",
            scratch.lines()
        );
    }
}

#[test]
fn tags_give_the_poses_the_order_and_the_pace() {
    let tags = r#"{"name": "Hurt", "from": 3, "to": 3}, {"name": "idle", "from": 0, "to": 2, "direction": "pingpong"}"#;
    let skin = with_atlas("angel", "json", &aseprite(tags)).skin();
    assert_eq!(colours(&skin, Slot::Angel), [RED, GREEN, BLUE, GREEN].map(pixel));
    assert_eq!(middle(&skin, Slot::Angel, HURT), pixel(WHITE));
    let frames =
        [0.05, 0.25, 0.35, 0.7, 0.85].map(|time| skin.art(Slot::Angel).unwrap().frame_at(time));
    assert_eq!(frames, [0, 1, 2, 3, 0].map(Some));
}

#[test]
fn a_hash_with_sorted_keys_keeps_its_order_and_an_empty_frame_is_clear() {
    let frame = |key: &str, x, side| {
        format!(
            r#""{key}": {{"frame": {{"x": {x}, "y": 0, "w": {side}, "h": {side}}}, "sourceSize": {{"w": 0, "h": 0}}}}"#
        )
    };
    let frames = [frame("a 10", 8, 8), frame("a 11", 0, 0), frame("a 9", 0, 8)].join(",");
    let tags = r#"[{"name": "idle", "from": 0.0, "to": 2.0}]"#;
    let text = format!(r#"{{"frames": {{{frames}}}, "meta": {{"frameTags": {tags}}}}}"#);
    let skin = with_atlas("imp", "json", &text).skin();
    assert_eq!(colours(&skin, Slot::Imp), [RED, GREEN, TRANSPARENT].map(pixel));
}

#[test]
fn frame_names_give_the_poses_and_a_file_outranks_them() {
    let scratch =
        with_atlas("angel", "xml", &xml(["p_climb.png", "p_hurt.png", "p_stand.png", "p.png"]));
    assert!(!scratch.report().fails_check(), "{:?}", scratch.lines());
    assert_eq!(colours(&scratch.skin(), Slot::Angel), [pixel(BLUE)]);
    assert_eq!(middle(&scratch.skin(), Slot::Angel, HURT), pixel(GREEN));
    scratch.save("angel_hurt.png", &block(8, 8, RED));
    assert_eq!(middle(&scratch.skin(), Slot::Angel, HURT), pixel(RED));
}

#[test]
fn an_atlas_of_several_figures_is_in_doubt_until_skin_txt_names_one() {
    let names = ["cat_stand", "cat_hurt", "dog_stand", "dog_hurt"];
    assert!(
        with_atlas("angel", "xml", &xml(names)).lines()[0].contains("other figures, such as `dog_")
    );
    let scratch = with_atlas("pets", "xml", &xml(names));
    scratch.write("skin.txt", b"angel = dog\nimp = cat_hurt, pets/cat_stand");
    let (skin, report) = Skin::load(&scratch.0).unwrap();
    assert_eq!(report.problems(), [] as [&Finding; 0]);
    assert_eq!(middle(&skin, Slot::Angel, HURT), pixel(WHITE));
    assert_eq!(colours(&skin, Slot::Imp), [GREEN, RED].map(pixel));
    assert_eq!(skin.sources().collect::<Vec<_>>(), ["pets.png", "pets.xml", "skin.txt"]);
}

#[test]
fn an_atlas_of_bare_poses_works_as_it_is_and_the_advice_keeps_the_poses() {
    for names in [
        ["behindBack", "hit", "idle", "walk0"],
        ["cat_stand", "dog_hit", "dog_idle", "dog_fallDown"],
    ] {
        let scratch = with_atlas("robot_sheet", "xml", &xml(names));
        assert_eq!(scratch.report().problems().is_empty(), names[1] == "hit");
        scratch.save("star.png", &block(4, 4, RED));
        scratch.write("skin.txt", super::picks::offered(&scratch.report()).as_bytes());
        assert_eq!(scratch.report().problems(), [] as [&Finding; 0]);
        let shown = [Variant::BASE, HURT].map(|it| middle(&scratch.skin(), Slot::Angel, it));
        assert_eq!(shown, [BLUE, GREEN].map(pixel));
    }
}

#[test]
fn a_doctype_and_clear_padding_change_nothing() {
    let plain = with_atlas("angel", "json", &aseprite("")).skin();
    let sized = aseprite("").replace("\"frameTags", "\"size\": {\"w\": 32, \"h\": 8}, \"t");
    let mut padded = placed(&squares(), (64, 16), 0, 0);
    let scratch = with_atlas("angel", "json", &sized);
    scratch.save("angel.png", &padded);
    assert!(scratch.skin().art(Slot::Angel) == plain.art(Slot::Angel));
    padded[(3, 12)] = RED;
    scratch.save("angel.png", &padded);
    assert!(scratch.report().has_unusable());
    for rest in ["", " SYSTEM 'atlas.dtd'", " [<!ELEMENT SubTexture EMPTY> <!ENTITY a 'b'>]"] {
        let text = format!("<!DOCTYPE TextureAtlas{rest}>\n{}", xml(["a1", "a2", "a3", "a4"]));
        assert!(
            with_atlas("angel", "xml", &text).skin().art(Slot::Angel) == plain.art(Slot::Angel)
        );
    }
}

#[test]
fn a_broken_description_gets_its_file_place_and_cause() {
    let (good_xml, good_json) = (xml(["a1", "a2", "a3", "a4"]), aseprite(""));
    let many = format!("<TextureAtlas>{}</TextureAtlas>", "<SubTexture/>".repeat(20_001));
    for (extension, text, expected) in [
        ("json", good_json.replacen("},\n", "}\n", 1), "angel.json: line 3: this isn't whole JSON"),
        (
            "json",
            good_json.replace("\"x\": 16", "\"x\": -1"),
            "angel.json: line 4: `a 10.ase` needs `x`",
        ),
        ("json", aseprite(r#"{"name": "a", "from": 4, "to": 0}"#), "line 6: the tag `a` needs"),
        (
            "json",
            good_json.replace("\"frameTags", "\"size\": {\"w\": 64, \"h\": 16}, \"t"),
            "is 32x8, but angel.json describes a picture of 64x16",
        ),
        (
            "xml",
            good_xml.replace("x='24'", "x='25'"),
            "angel.xml puts `a4` outside that, on line 5",
        ),
        ("xml", good_xml.replace("x='8'", "x=8"), "angel.xml: line 3: this isn't whole XML"),
        ("xml", good_xml.replace("</TextureAtlas>", ""), "angel.xml: line 5: this isn't whole XML"),
        ("xml", many, "it has 20001 SubTexture elements"),
        ("xml", " ".repeat(17 << 20), "angel.xml: it is over the limit of 16 MiB"),
    ] {
        let (skin, report) = Skin::load(&with_atlas("angel", extension, &text).0).unwrap();
        let problem = report.problems()[0].to_string();
        assert!(report.has_unusable() && problem.contains(expected), "{problem}");
        assert!(skin.changes_nothing());
    }
}

#[test]
fn a_description_that_breaks_while_it_is_edited_keeps_the_last_good_art() {
    let scratch = with_atlas("angel", "xml", &xml(["a_idle", "b", "c", "d"]));
    let mut folder = scratch.open();
    scratch.write("angel.xml", b"<Text");
    assert_eq!((0..20).filter(|_| folder.refresh()).count(), 1);
    assert_eq!(colours(&folder.current().0, Slot::Angel), [pixel(RED)]);
    scratch.write("angel.xml", xml(["b", "a_idle", "c", "d"]).as_bytes());
    assert!(folder.refresh());
    assert_eq!(colours(&folder.current().0, Slot::Angel), [pixel(GREEN)]);
}

#[test]
fn a_mangled_description_is_refused_on_a_line_or_has_only_frames_that_exist() {
    let texts = [
        xml(["a1", "a_jump", "é", ""]),
        aseprite(r#"{"name": "a", "from": 1, "to": 3, "direction": "pingpong"}"#),
    ];
    let pieces = ["", "-", "9999999999", "\"", "'", "[", "{", "}", "<", "\n", "é", "null", "0"];
    let mut random = Random::new(5);
    for round in 0..4000 {
        let mut text: Vec<_> = texts[round % 2].chars().map(String::from).collect();
        for _ in 0..=random.below(3) {
            let at = random.below(text.len() as u32) as usize;
            text[at] = pieces[random.below(pieces.len() as u32) as usize].into();
        }
        match Atlas::parse(&text.concat()) {
            Ok(Some(atlas)) => {
                assert!(
                    atlas
                        .animations()
                        .iter()
                        .flat_map(|it| &it.frames)
                        .all(|&at| at < atlas.frames.len())
                );
            }
            Ok(None) => {}
            Err(error) => assert!((1..=10).contains(&error.line), "{error}"),
        }
    }
}
