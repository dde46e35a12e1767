use super::*;
use crate::math::Random;
use crate::skin::names::{Dimensions, DrawnFacing, FileName, SliceHint, name_of};

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize]
}

#[test]
fn a_name_means_the_same_in_any_spelling_and_order() {
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let size = Dimensions(1 + random.below(300), 1 + random.below(300));
        let number = random.below(120);
        let name = FileName {
            slot: pick(&mut random, Slot::ALL),
            variant: Variant { sky: pick(&mut random, &[None, Some(Sky::Night)]), pose: None },
            number: pick(&mut random, &[None, Some(number)]),
            facing: pick(&mut random, &[None, Some(DrawnFacing::Left), Some(DrawnFacing::Right)]),
            row: pick(&mut random, &[None, Some(3)]),
            frames_per_second: pick(&mut random, &[None, Some(8)]),
            density: None,
            hint: pick(&mut random, &[None, Some(SliceHint::Cells(size)), Some(SliceHint::Packed)]),
        };
        let (times, digits) = (pick(&mut random, &["x", " x ", "×"]), random.below(4) as usize);
        let mut parts = [
            name.number.map(|number| format!("{number:0digits$}")),
            name.row.map(|row| format!("row{row}")),
            name.frames_per_second.map(|rate| format!("{rate}fps")),
            name.facing.map(|facing| format!("{facing:?}")),
            name.hint.map(|hint| match hint {
                SliceHint::Cells(Dimensions(width, height)) => format!("{width}{times}{height}"),
                SliceHint::Packed => "packed".into(),
            }),
        ];
        parts.rotate_left(random.below(3) as usize);
        let mut file = format!("{}{}", name.slot.name(), name.variant);
        for part in parts.into_iter().flatten() {
            let (open, close) = pick(&mut random, &[("_", ""), ("-", ""), (" ", ""), (" (", ")")]);
            file += &format!("{open}{part}{close}");
        }
        file += pick(&mut random, &[".png", ".png.png"]);
        let any_case = |c: char| if random.chance(30) { c.to_ascii_uppercase() } else { c };
        let file: String = file.chars().map(any_case).collect();

        assert_eq!(name_of(&file), Some(name), "{file}");
        assert_eq!(name_of(&name.to_string()), Some(name));
    }
}

#[test]
fn whatever_name_is_accepted_can_be_written_back() {
    let pieces =
        ["angel", "x", "×", "1", "99999999999", "_", ".", "(", " ", "left", "İ", "🙂", ".png"];
    let mut random = Random::new(2);
    let mut accepted = 0;
    for _ in 0..3000 {
        let middle: String = (0..random.below(6)).map(|_| pick(&mut random, &pieces)).collect();
        if let Some(name) = name_of(&format!("angel{middle}.png")) {
            assert_eq!(name_of(&name.to_string()), Some(name), "{middle}");
            accepted += 1;
        }
    }
    assert!(accepted > 300);
}

#[test]
fn a_png_for_no_slot_is_reported_with_the_nearest_name() {
    for (file, nearest, fails) in [
        ("angle.png", "angel.png", true),
        ("angel copy.png", "angel.png", true),
        ("angel_jmup.png", "angel_jump.png", true),
        ("platfrom_night.png", "platform_night.png", true),
        ("clouds.png", "cloud.png", true),
        ("my_platfrom_v2.png", "platform.png", false),
        ("hat.png", "bat.png", false),
    ] {
        let report = Scratch::with(file, &block(4, 4, RED)).report();
        let expected = format!("{file}: matches no slot; the nearest name is {nearest}");
        assert_eq!(report.problems()[0].to_string(), expected);
        assert_eq!(report.has_unusable(), fails, "{file}");
    }
}

#[test]
fn what_systems_and_editors_leave_behind_is_ignored() {
    let scratch = Scratch::with("star.png", &block(4, 4, RED));
    for file in ["._star.png", ".DS_Store", "Thumbs.db", "star.png~", "star.png.tmp", "~star.png"] {
        scratch.write(file, b"clutter");
    }
    assert_eq!(scratch.lines(), ["star.png: star, 1 frame of 4x4"]);
}

#[test]
fn everything_else_that_is_ignored_is_named_and_a_far_name_is_offered_none() {
    let scratch = Scratch::with("star.png", &block(4, 4, RED));
    scratch.save("music.png", &block(4, 4, RED));
    let others = ["hero.atlas", "jump.WAV", "more.zip", "notes.json", "star.xcf"];
    others.iter().for_each(|file| scratch.write(file, b"{}"));
    let lines = scratch.lines();
    let words = ["libGDX", "no sounds", "unpack it", "describes no picture", "isn't a PNG"];
    for (file, words) in others.into_iter().zip(words).chain([("music.png", "skin cells")]) {
        assert!(lines.iter().any(|it| it.starts_with(file) && it.contains(words)), "{lines:#?}");
    }
    assert!(!scratch.report().fails_check() && !lines.concat().contains("nearest"));
}

#[test]
fn numbered_files_play_in_the_order_of_their_numbers() {
    let scratch = Scratch::with("Angel_10.PNG", &block(8, 9, BLUE));
    scratch.save("angel0.png", &block(8, 8, RED));
    scratch.save("angel (9).png", &block(9, 8, GREEN));
    assert_eq!(colours(&scratch.skin(), Slot::Angel), [RED, GREEN, BLUE].map(pixel));
}

#[test]
fn a_file_dropped_beside_the_plain_name_replaces_it() {
    for file in
        ["angel_8x8.png", "angel1.png", "angel_left.png", "angel.png.png", "angel-Sheet.png"]
    {
        let scratch = Scratch::with("angel.png", &block(8, 8, RED));
        scratch.save(file, &block(8, 8, BLUE));
        assert_eq!(colours(&scratch.skin(), Slot::Angel), [pixel(BLUE)], "{file}");
        assert_eq!(scratch.lines()[1], format!("angel.png: not used, as {file} comes first"));
        assert!(scratch.report().problems().is_empty());
    }
}

#[test]
fn a_size_in_the_name_comes_before_numbered_files() {
    let scratch = Scratch::with("angel1.png", &block(8, 8, RED));
    scratch.save("angel2.png", &block(8, 8, RED));
    scratch.save("angel_8x8.png", &block(8, 8, BLUE));
    assert_eq!(colours(&scratch.skin(), Slot::Angel), [pixel(BLUE)]);
}

#[test]
fn an_exporter_s_density_mark_is_no_frame_number_and_a_player_is_the_angel() {
    assert_eq!(
        name_of("star@2x.png"),
        Some(FileName { density: Some(2), ..FileName::bare(Slot::Star) })
    );
    assert_eq!(name_of("star_16x16@2x.png"), None);
    assert!(Scratch::with("Player_run.png", &block(4, 4, RED)).lines()[0].ends_with("angel.png"));
}
