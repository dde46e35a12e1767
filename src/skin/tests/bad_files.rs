use super::*;

const JPEG: &[u8] = b"\xff\xd8\xff\xe0\0\x10JFIF\0";

/// The one problem, which must be that a file is unusable.
fn refusal(scratch: &Scratch) -> String {
    let (skin, report) = Skin::load(&scratch.0).unwrap();
    assert!(report.has_unusable() && report.fails_check());
    assert!(skin.art(Slot::Angel) == Skin::built_in().art(Slot::Angel));
    let [problem] = report.problems()[..] else { panic!("{report:?}") };
    assert!(problem.remedy.is_some());
    format!("{}: {}", problem.file, problem.summary)
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_the_cause() {
    let good = png(walker(40, 60, 0));
    let mut damaged = good.clone();
    damaged[good.len() / 2] ^= 0xff;
    for (bytes, cause) in [
        (Vec::new(), "is empty"),
        (good[..good.len() / 2].to_vec(), "is cut off before its end"),
        (damaged, "is a damaged PNG"),
        (JPEG.to_vec(), "is a JPEG file, not a PNG"),
        (MAKES_THE_DECODER_PANIC.to_vec(), "made the decoder fail"),
        (b"<html>".to_vec(), "is not a PNG"),
        (png(block(8, 8, TRANSPARENT)), "is fully transparent"),
        // These end after the header, so reading any further would give another cause.
        (png_of_chunks(&[header(8193, 1, 8, 6)]), "is over 8192 px on a side"),
        (png_of_chunks(&[header(20_000, 20_000, 8, 6)]), "is over 8192 px on a side"),
    ] {
        let scratch = Scratch::new();
        scratch.write("angel.png", &bytes);
        assert_eq!(refusal(&scratch), format!("angel.png: {cause}"));
    }
}

#[test]
fn a_file_cut_off_at_any_byte_is_refused_or_whole() {
    let scratch = Scratch::with("angel.png", &walker(12, 16, 0));
    let (bytes, whole) = (png(walker(12, 16, 0)), fitted(&scratch.skin(), Slot::Angel, 0, 1.0));
    for length in 0..bytes.len() {
        scratch.write("angel.png", &bytes[..length]);
        let (skin, report) = Skin::load(&scratch.0).unwrap();
        assert!(report.has_unusable() || fitted(&skin, Slot::Angel, 0, 1.0) == whole, "{length}");
    }
}

#[test]
fn a_folder_named_like_a_png_is_refused() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.0.join("angel.png")).unwrap();
    assert_eq!(refusal(&scratch), "angel.png: is a folder");
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_refused_without_waiting_for_it() {
    let scratch = Scratch::new();
    std::process::Command::new("mkfifo").arg(scratch.0.join("angel.png")).status().unwrap();
    assert_eq!(refusal(&scratch), "angel.png: is not an ordinary file");
}

#[test]
fn another_format_is_refused_unless_its_slot_has_a_png() {
    let scratch = Scratch::new();
    scratch.write("angel.jpg", JPEG);
    assert_eq!(refusal(&scratch), "angel.jpg: is not a PNG");
    scratch.save("angel.png", &walker(12, 16, 0));
    assert!(!scratch.report().fails_check());
    assert_eq!(scratch.report().problems()[0].file, "angel.jpg");
}

#[test]
fn one_bad_numbered_file_holds_back_the_rest() {
    let scratch = Scratch::with("angel1.png", &walker(12, 16, 0));
    scratch.write("angel2.png", b"");
    assert_eq!(refusal(&scratch), "angel2.png: is empty");
    assert_eq!(scratch.lines()[0], "angel1.png: not used, as angel2.png is unusable");
}

#[test]
fn a_sheet_that_is_no_multiple_of_its_frame_is_refused_with_both_sizes() {
    let strip = sheet(&[4], 0, |pose| walker(25, 24, pose));
    for frame in ["24x24", "0x0", "200x24", "4294967295x1"] {
        let scratch = Scratch::with(&format!("angel_{frame}.png"), &strip);
        let cause = format!("is 100x24, which is not a whole number of {frame} frames");
        assert_eq!(refusal(&scratch), format!("angel_{frame}.png: {cause}"));
        assert!(scratch.lines()[0].contains("angel_25x24.png"));
    }
}

#[test]
fn a_slot_takes_256_frames_and_no_more() {
    let strip = |frames: u32| Scratch::with("angel_4x4.png", &block(4 * frames, 4, RED));
    assert_eq!(strip(256).lines(), ["angel_4x4.png: angel, 256 frames of 4x4"]);
    assert_eq!(refusal(&strip(257)), "angel_4x4.png: takes its slot past 256 frames");
}

#[test]
fn a_slot_s_files_share_one_budget_of_pixels() {
    let scratch = Scratch::with("angel1.png", &block(4, 4, RED));
    scratch.write("angel2.png", &png_of_chunks(&[header(8192, 8192, 8, 6), (b"IDAT", vec![0])]));
    assert_eq!(refusal(&scratch), "angel2.png: takes its slot past 8192x8192 pixels in all");
}

#[test]
fn the_budget_counts_frames_at_their_shared_size() {
    let scratch = Scratch::with("angel1.png", &block(8192, 1, RED));
    scratch.save("angel2.png", &block(1, 8192, RED));
    assert_eq!(refusal(&scratch), "angel1.png: takes its slot past 8192x8192 pixels in all");
}

#[test]
fn a_missing_folder_is_an_error_and_an_empty_one_is_pointed_out() {
    let scratch = Scratch::new();
    let error = Skin::load(scratch.0.join("nowhere")).unwrap_err().to_string();
    assert!(error.contains("nowhere: no such folder; "), "{error}");
    assert_eq!(scratch.report().problems()[0].summary, "holds no PNG files");
}

#[test]
fn colours_that_aren_t_srgb_are_noted() {
    let profile = |curve: &[u8]| {
        let tags = [&[0; 128][..], &words(&[1]), b"rTRC", &words(&[144, 16]), curve].concat();
        (b"iCCP", [b"name\0\0".to_vec(), stored(&tags)].concat())
    };
    for (chunk, expected) in [
        ((b"gAMA", words(&[100_000])), Some("linear light")),
        ((b"gAMA", words(&[25_000])), Some("too pale")),
        ((b"gAMA", words(&[45_455])), None),
        ((b"cICP", vec![1, 8, 0, 1]), Some("linear light")),
        (profile(b"curv\0\0\0\0\0\0\0\x01\x01\0\0\0"), Some("linear light")),
        (profile(b"para\0\0\0\0\0\x03\0\0\0\x02\x66\x66"), None),
    ] {
        let scratch = Scratch::new();
        scratch.write(
            "star.png",
            &png_of_chunks(&[header(1, 1, 8, 0), chunk, (b"IDAT", stored(&[0, 99]))]),
        );
        let (lines, report) = (scratch.lines(), scratch.report());
        assert!(
            report.problems().is_empty() && lines.len() == 1 + expected.iter().len(),
            "{lines:?}"
        );
        assert!(expected.is_none_or(|words| lines[1].contains(words)), "{lines:?}");
    }
}

#[test]
fn every_colour_type_and_depth_decodes() {
    let kinds: [(u8, usize, &[u8]); 5] = [
        (0, 1, &[1, 2, 4, 8, 16]),
        (2, 3, &[8, 16]),
        (3, 1, &[1, 2, 4, 8]),
        (4, 2, &[8, 16]),
        (6, 4, &[8, 16]),
    ];
    for (colour_type, channels, depths) in kinds {
        for &depth in depths {
            let row = [vec![0], vec![0xff; channels * usize::from(depth)]].concat();
            let mut chunks = vec![header(8, 1, depth, colour_type), (b"IDAT", stored(&row))];
            if colour_type == 3 {
                chunks.insert(1, (b"PLTE", vec![0xff; 3 << depth]));
            }
            let scratch = Scratch::new();
            scratch.write("platform.png", &png_of_chunks(&chunks));
            assert_eq!(scratch.lines(), ["platform.png: platform, 1 frame of 8x1"]);
            assert_eq!(colours(&scratch.skin(), Slot::Platform), [pixel(WHITE)]);
        }
    }
}
