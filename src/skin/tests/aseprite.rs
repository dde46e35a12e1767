//! Aseprite's ways of exporting one sprite, which must all draw alike.

use super::*;

const TAGS: &str = r#""frameTags": [{"name": "idle", "from": 1, "to": 2},
    {"name": "jump", "from": 4, "to": 6, "direction": "reverse"}, {"name": "hurt", "from": 7, "to": 7}]"#;
const LAYERS: &str =
    r#""layers": [{"name": "torso"}, {"name": "head (big)", "blendMode": "normal"}]"#;
/// The timeline's frames that have something in them.
const DRAWN: [u32; 6] = [1, 2, 4, 5, 6, 7];

fn torso(at: u32) -> RgbaImage {
    placed(&block(8, 6, Rgba([30 * at as u8, 0, 200, 255])), (8, 8), 0, 2)
}

fn head(at: u32) -> RgbaImage {
    placed(&block(2, 4, GREEN), (8, 8), at % 7, 0)
}

fn whole(at: u32) -> RgbaImage {
    let mut frame = torso(at);
    imageops::overlay(&mut frame, &head(at), 0, 0);
    frame
}

fn export(frames: impl IntoIterator<Item = (String, RgbaImage)>, meta: &str) -> Scratch {
    let frames = Vec::from_iter(frames);
    let strip = sheet(&[frames.len() as u32], 0, |at| frames[at as usize].1.clone());
    let entries = frames.iter().zip(0..).map(|((name, _), at)| {
        format!(r#""{name}": {{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}}}"#, 8 * at)
    });
    let (scratch, entries) =
        (Scratch::with("angel.png", &strip), Vec::from_iter(entries).join(",\n"));
    scratch.write(
        "angel.json",
        format!(r#"{{"frames": {{{entries}}}, "meta": {{{meta}}}}}"#).as_bytes(),
    );
    scratch
}

fn assert_plays(scratch: &Scratch, pose: Option<SpritePose>, timeline: &[u32]) {
    let expected =
        export(timeline.iter().zip(0..).map(|(&at, n)| (format!("a{n}"), whole(at))), "");
    let (skin, lines) = (scratch.skin(), scratch.lines());
    let art = skin.variant(Slot::Angel, Variant { sky: None, pose }).map(|it| it.1);
    assert!(
        art == expected.skin().art(Slot::Angel) && !scratch.report().fails_check(),
        "{pose:?}: {lines:#?}"
    );
}

#[test]
fn every_way_of_exporting_gives_the_same_poses() {
    let in_tag = |at| match at {
        1..=2 => format!("#idle {}", at - 1),
        4..=6 => format!("#jump {}", at - 4),
        _ => "#hurt".into(),
    };
    let flat = |name: &dyn Fn(u32) -> String| DRAWN.map(|at| (name(at), whole(at))).to_vec();
    let split = |name: &dyn Fn(&str, u32) -> String| {
        let heads = DRAWN.map(|at| (name("head (big)", at), head(at)));
        [heads, DRAWN.map(|at| (name("torso", at), torso(at)))].concat()
    };
    let moved = r#""version": "1.2.25-x64", "frameTags": [{"name": "idle", "from": 0, "to": 1},
        {"name": "jump", "from": 2, "to": 4, "direction": "reverse"}, {"name": "hurt", "from": 5, "to": 5}]"#;
    let both = &format!("{TAGS}, {LAYERS}");
    let unlisted = [
        DRAWN.map(|at| (format!("a (x) {at}.ase"), torso(at))),
        DRAWN.map(|at| (format!("a (b) {at}.ase"), head(at))),
    ];
    for (frames, meta) in [
        ((0..9).map(|at| (format!("my hero {at}.aseprite"), whole(at))).collect(), both.as_str()),
        (flat(&|at| format!("hero (2) {at}.aseprite")), both),
        (flat(&|at| format!("{at}")), TAGS),
        (flat(&|at| format!("hero {at}.aseprite")), moved),
        (flat(&|at| format!("hero {}.aseprite", in_tag(at))), TAGS),
        (split(&|layer, at| format!("hero ({layer}) {at}.aseprite")), both),
        (split(&|layer, at| format!("hero ({layer}) {}.aseprite", in_tag(at))), both),
        (split(&|layer, at| format!("{layer}_{at}")), both),
        (unlisted.concat(), TAGS),
    ] {
        let scratch = export(frames, meta);
        assert_plays(&scratch, None, &[1, 2]);
        assert_plays(&scratch, Some(SpritePose::Jump), &[6, 5, 4]);
        assert_plays(&scratch, Some(SpritePose::Hurt), &[7]);
    }
}

#[test]
fn a_tag_that_is_exported_alone_plays_whole() {
    for name in ["hero", "hero #jump"] {
        let frames = (0..3).map(|at| (format!("{name} {at}.aseprite"), whole(4 + at)));
        assert_plays(&export(frames, TAGS), None, &[6, 5, 4]);
    }
}

#[test]
fn one_layer_can_be_named_and_a_blended_one_is_refused() {
    let frames =
        || [("a (torso) 0.ase".into(), whole(1)), ("a (head (big)) 0.ase".into(), head(5))];
    let scratch = export(frames(), LAYERS);
    scratch.write("skin.txt", b"angel = a (torso)");
    assert_plays(&scratch, None, &[1]);
    let report = export(frames(), &LAYERS.replace("normal", "multiply")).report();
    assert!(report.problems()[0].summary.ends_with("export without Split Layers"), "{report:?}");
}
