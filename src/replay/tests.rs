use super::*;
use crate::files::{Scratch, text};
use crate::math::Random;
use crate::run::Run;
use crate::sim::{Button, GateKind, Mode, Rules};
use std::fs;

const HEADER: &str = "stairs-replay 1\nmode classic 1\nseed 17\n";
const EARLY_FALL: &str = include_str!("../../tests/data/classic/early-fall.replay");
const LONG_CLIMB: &str = include_str!("../../tests/data/classic/long-climb.replay");

fn parse(text: &str) -> Replay {
    text.parse().unwrap_or_else(|fault| panic!("{fault} in {text:?}"))
}

fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len() as u32) as usize]
}

fn random_replay(random: &mut Random) -> Replay {
    let mut replay = Replay::new(Setup::new(pick(&Mode::ALL, random), random.next_u64()));
    if replay.setup.mode() == Mode::Gate(GateKind::Swarm) {
        let text: String = (0..8).map(|_| pick(b" #\"\\=nAb", random) as char).collect();
        replay.setup.words = text.parse().ok();
    }
    if replay.setup.mode() == Mode::Ascent {
        replay.setup.rules = pick(&Rules::ALL[..2], random);
        replay.setup.practice =
            pick(&[None, Some(1), Some(replay.setup.rules.last_practice())], random);
    }
    replay.date = Date::from_seed(20_270_101 + u64::from(random.below(60)));
    replay.speed = pick(&Speed::ALL, random);
    replay.author = pick(
        &[None, Some(Author::Guest), Some(Author::Pilot), Some(Author::Player(random.next_u64()))],
        random,
    );
    replay.is_unfinished = random.chance(50);
    for _ in 0..random.below(30) {
        let held = Button::ALL.into_iter().filter(|_| random.chance(30));
        let mut input = held.fold(Input::IDLE, Input::with);
        if random.chance(30) {
            input = input.pointing_at(random.below(321).into());
        }
        (0..=random.below(12)).for_each(|_| replay.push(input));
    }
    if random.chance(70) {
        replay.set_result(&replay.run(|_| {}));
        replay.note_tally();
    }
    replay
}

#[test]
fn a_recording_is_written_as_a_person_would() {
    let mut replay = Replay::new(Setup::new(Mode::Classic, 17));
    (replay.date, replay.speed) = (Date::from_seed(20_270_101), Speed::ThreeQuarters);
    let aiming = Input::from(Button::Fire).pointing_at(120);
    let inputs = [Button::Left.into(), Button::Left.into(), Input::IDLE, aiming];
    inputs.into_iter().for_each(|input| replay.push(input));
    replay.set_result(&replay.run(|_| {}));
    let lines = "date 2027-01-01\nspeed 75\n2 left\n1\n1 fire x=120\n\
                 result ticks=4 points=0 over=no height=0\n";
    assert_eq!(replay.to_string(), format!("{HEADER}{lines}"));
    assert!(replay.inputs().eq(inputs));
}

#[test]
fn any_replay_survives_a_round_trip() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let replay = random_replay(&mut random);
        assert_eq!(parse(&replay.to_string()), replay);
        assert_eq!(parse(&replay.to_string().replace('\n', " \n")), replay);
        assert!((0..).map_while(|tick| replay.input_at(tick)).eq(replay.inputs()));
        assert_eq!(replay.check(&replay.run(|_| {})), Ok(()));
    }
}

#[test]
fn any_text_comes_back_from_between_quotes() {
    for text in ["", "  Hi # \"you\" ", r"C:\new\", "a\nb\r\n\tc", "é = ☁"] {
        let line = format!("{} # note", text::Quoted(text));
        assert_eq!(line.lines().count(), 1);
        assert_eq!(text::unquote(&line), Ok((text.into(), " # note")));
    }
}

#[test]
fn a_mangled_replay_is_read_or_refused_at_one_of_its_lines() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let mut text: Vec<char> = random_replay(&mut random).to_string().chars().collect();
        for _ in 0..=random.below(4) {
            let place = random.below(text.len() as u32) as usize;
            let junk = ['\n', '\r', ' ', '#', '"', '\\', '=', '9', '-', 'x', '\0', '☁', '\u{a0}'];
            text.splice(place..place + random.below(2) as usize, [pick(&junk, &mut random)]);
        }
        let text = String::from_iter(text);
        match text.parse::<Replay>() {
            Ok(replay) => assert_eq!(parse(&replay.to_string()), replay),
            Err(fault) => {
                assert!((1..=text.split(['\n', '\r']).count() + 1).contains(&fault.line), "{fault}")
            }
        }
    }
}

#[test]
fn the_way_that_a_replay_is_typed_changes_nothing() {
    let clean = format!("{HEADER}18 left x=7\n2\nresult ticks=20 over=no\n");
    for typed in [
        clean.to_uppercase(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " # note\r"),
        clean.replace('\n', "# note\n\n \t"),
        clean.replace(' ', " \t\u{a0}").replace('=', " = "),
        clean.replace("18 left", "9 x=7 left left\n0 up\n09 left"),
        clean.replace("mode classic 1\nseed 17", "seed 17\nmode classic 1"),
        clean.trim_end().into(),
        format!("\u{feff}{clean}"),
        format!("\n# A bug\n```text\n{clean}```\n"),
    ] {
        assert_eq!(parse(&typed), parse(&clean), "{typed:?}");
    }
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let body = |lines: &str| format!("{HEADER}{lines}");
    let swarm = |lines: &str| body(lines).replace("classic", "swarm");
    for (text, line, cause) in [
        (String::new(), 1, "empty"),
        ("tick,x,y".into(), 1, "starts with `tick,x,y`"),
        (HEADER.replace("replay 1", "replay 2"), 1, "update"),
        (HEADER.replace("classic 1", "classic 2"), 2, "update"),
        (HEADER.replace("classic 1", "classic"), 2, "write `mode classic 1`"),
        (HEADER.replace("classic", "clasic"), 2, "`clasic`; the modes are"),
        (HEADER.replace("mode classic 1\n", ""), 2, "mode is missing"),
        (HEADER.replace("seed 17\n", "5 left"), 3, "seed is missing"),
        (HEADER.replace("17", "18446744073709551616"), 3, "whole number"),
        (HEADER.replace("17", "17 000"), 3, "`000` is one word too many"),
        (body("seed 17"), 4, "already given on line 3"),
        (body("\n# note\n5 lfet"), 6, "`lfet`"),
        (body("left 5"), 4, "as in `18 left`"),
        (body("-5 left"), 4, "`-5`"),
        (body("1.5 left"), 4, "`1.5`"),
        (body("5 x=321"), 4, "0 to 320"),
        (body("5 x=1 x=2"), 4, "twice"),
        (body("4320000\n1"), 5, "24 hours"),
        (body("99999999999999999999999"), 4, "24 hours"),
        (body("speed 60"), 4, "100, 75 or 50"),
        (body("date 2027-02-30"), 4, "year, month and day"),
        (body("result score=9"), 4, "`score`"),
        (body("result points="), 4, "no value"),
        (body("result over=1"), 4, "yes or no"),
        (body("result ticks=1 ticks=2"), 4, "twice"),
        (body("text \"HI\""), 4, "only swarm"),
        (body("practice 2"), 4, "only ascent"),
        (body("practice 6"), 4, "1 to 5"),
        ("stairs-replay 1\npractice 5\nmode ascent 2\nseed 1".into(), 2, "1 to 4"),
        (body("practice"), 4, "the sky is missing"),
        (swarm("text “HI”"), 4, "straight quotes"),
        (swarm("text \"HI"), 4, "never ends"),
        (swarm(r#"text "\o/""#), 4, "backslash"),
    ] {
        let fault = text.parse::<Replay>().expect_err(&text);
        assert!(fault.line == line && fault.message.contains(cause), "{fault} in {text:?}");
    }
}

#[test]
fn a_bad_word_is_repeated_short_and_harmless() {
    let text = format!("{HEADER}1 \x1b[2J{}", "é".repeat(10_000));
    let message = text.parse::<Replay>().unwrap_err().to_string();
    assert!(message.len() < 200 && !message.contains('\x1b'), "{message}");
}

#[test]
fn a_run_stops_at_game_over() {
    let replay = parse(&format!("{EARLY_FALL}\n500 left"));
    let mut seen = 0;
    let line = Outcome::of(&replay.setup, &replay.run(|_| seen += 1)).to_string();
    assert!(line.starts_with("mode=classic seed=17 ticks=78 points=9 over=yes height="), "{line}");
    assert_eq!((seen, Run::watch(replay).length()), (78, 78));
}

#[test]
fn only_the_keys_on_the_result_line_are_checked() {
    let check = |result: &str| {
        let replay = parse(&format!("{HEADER}5\nresult {result}"));
        replay.check(&replay.run(|_| {})).map_err(|mismatch| mismatch.to_string())
    };
    assert_eq!(check("points=0"), Ok(()));
    assert_eq!(check("mode=classic seed=17 ticks=5 points=0 over=no"), Ok(()));
    let message = check("ticks=5 points=3 over=yes").unwrap_err();
    assert!(message.contains("says points=3 over=yes, but the run gives points=0 over=no;"));
}

#[test]
fn recording_stops_while_the_file_can_still_be_read() {
    let mut day = parse(&format!("{HEADER}{}", MAX_TICKS - 1));
    (0..3).for_each(|_| day.push(Button::Left.into()));
    assert_eq!(day.ticks(), MAX_TICKS);

    let mut busy = parse(HEADER);
    let everything = Button::ALL.into_iter().fold(Input::IDLE, Input::with);
    (0..600_000).for_each(|tick| busy.push(everything.pointing_at(tick % 321)));
    assert!(busy.is_full());
    assert!((16_700_000..16 << 20).contains(&busy.to_string().len()));
}

#[test]
fn seeking_either_way_lands_where_playing_does() {
    let mut worlds = vec![format!("{:?}", World::new(&parse(LONG_CLIMB).setup))];
    parse(LONG_CLIMB).run(|world| worlds.push(format!("{world:?}")));
    let (mut run, mut random) = (Run::watch(parse(LONG_CLIMB)), Random::new(3));
    let length = run.length();
    for tick in (0..200).map(|_| random.below(length)).chain([250, 249, 0, length, u32::MAX]) {
        run.seek(tick);
        assert_eq!(format!("{:?}", run.world()), worlds[tick.min(length) as usize]);
    }
    assert!(!run.step());
}

#[test]
fn a_file_that_is_missing_too_long_or_not_text_is_named() {
    let scratch = Scratch::new();
    let path = scratch.0.join("run.replay");
    let message = || Replay::read(&path).unwrap_err().to_string();
    assert!(message().contains("run.replay: can't read it"));
    fs::write(&path, b"stairs-replay 1\n\xff").unwrap();
    assert!(message().contains("run.replay: line 2: unknown word"));
    fs::write(&path, format!("{HEADER}#{}", " ".repeat((16 << 20) - HEADER.len() - 1))).unwrap();
    assert_eq!(Replay::read(&path), Ok(parse(HEADER)));
    fs::File::options().write(true).open(&path).unwrap().set_len((16 << 20) + 1).unwrap();
    assert!(message().contains("16 MiB"));
}

#[test]
fn utf_16_with_a_byte_order_mark_reads_like_utf_8() {
    let scratch = Scratch::new();
    let (path, text) = (scratch.0.join("run.replay"), format!("\u{feff}{EARLY_FALL}"));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        fs::write(&path, Vec::from_iter(text.encode_utf16().flat_map(to_bytes))).unwrap();
        assert_eq!(Replay::read(&path), Ok(parse(EARLY_FALL)));
    }
}

#[cfg(unix)]
#[test]
fn writing_keeps_a_link_and_its_files_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let scratch = Scratch::new();
    let (link, target) = (scratch.0.join("link"), scratch.0.join("target"));
    symlink(&target, &link).unwrap();
    for text in [LONG_CLIMB, HEADER] {
        parse(text).write(&link).unwrap();
        assert_eq!(Replay::read(&target), Ok(parse(text)));
        fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    }
    parse(HEADER).write(&link).unwrap();
    assert!(link.is_symlink());
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(fs::read_dir(&scratch.0).unwrap().count(), 2);
}

#[test]
fn a_replay_carries_its_tower_whole() {
    let tower: crate::sim::Tower = crate::tower::TEMPLATE.parse().unwrap();
    let text = Replay::new(Setup::of_tower(tower)).to_string();
    let read: Replay = text.parse().unwrap();
    assert_eq!(read.setup.tower.unwrap().text(), crate::tower::TEMPLATE);
    for (old, new) in [("tower lives 3", "tower lives many"), ("mode ascent 3", "mode ascent 2")] {
        let error = text.replace(old, new).parse::<Replay>().unwrap_err();
        assert_eq!(text.lines().nth(error.line - 1), Some(old), "{error}");
    }
}
