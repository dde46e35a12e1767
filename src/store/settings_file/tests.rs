use super::*;
use crate::files::Scratch;
use crate::input::{self, Control, PadButton};
use crate::math::Random;
use crate::replay::Speed;
use std::fs;

/// As version 0.1.0 wrote it, with a comment added. Every later version must read it the same way.
const FIRST_VERSION: &str = include_str!("../../../tests/data/stored/settings.txt");

fn nothing_usual() -> Settings {
    Settings {
        skin: Some("Night #2".into()),
        window: Some(WindowSize::new(640, 1000)),
        frame_rate: FrameRate::Hz144,
        motion: Motion::Reduced,
        speed: Speed::ThreeQuarters,
        ghost: false,
        volume: Volume::new(35).unwrap(),
        muted: true,
        ..Settings::default()
    }
}

fn store_with(text: impl AsRef<[u8]>) -> (Store, Scratch) {
    let scratch = Scratch::new();
    fs::write(scratch.0.join(SETTINGS), text).unwrap();
    (Store::new(&scratch.0), scratch)
}

fn contents(scratch: &Scratch) -> String {
    fs::read_to_string(scratch.0.join(SETTINGS)).unwrap()
}

#[test]
fn the_first_versions_file_is_read_however_it_is_retyped() {
    for text in [
        FIRST_VERSION.into(),
        format!("\u{feff}{}", FIRST_VERSION.replace('\n', "\r\n")),
        FIRST_VERSION.replace('\n', "\r"),
        FIRST_VERSION.replace('"', "'"),
        FIRST_VERSION.replace("\"Night #2\"", "“Night #2” # it's new"),
        FIRST_VERSION.replace('\n', " # note\n\n\t"),
        FIRST_VERSION.replace(" = ", "=").replace("frame_rate", "Frame rate"),
        FIRST_VERSION.replace(" = ", ": ").replace("640x", "640 × ").replace("off", "FALSE"),
        FIRST_VERSION.replace("35", "35%").replace("75", "\"75 %\"").trim_end().into(),
    ] {
        assert_eq!(store_with(&text).0.settings(), (nothing_usual(), vec![]), "{text}");
    }
}

#[test]
fn utf_16_is_read_and_saved_like_utf_8() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{FIRST_VERSION}");
        let (store, scratch) = store_with(Vec::from_iter(text.encode_utf16().flat_map(to_bytes)));
        assert_eq!(store.settings(), (nothing_usual(), vec![]));
        store
            .save_settings(&nothing_usual(), &Settings { ghost: true, ..nothing_usual() })
            .unwrap();
        assert_eq!(contents(&scratch), FIRST_VERSION.replace("= off", "= on"));
    }
}

#[test]
fn an_apostrophe_in_a_name_is_not_a_quote() {
    for (typed, name) in [("'Tom's #2' # mine", "Tom's #2"), ("'Tis night", "'Tis night")] {
        assert_eq!(store_with(format!("skin = {typed}")).0.settings().0.skin.unwrap(), name);
    }
}

#[test]
fn every_setting_and_any_skin_name_survive_saving() {
    let scratch = Scratch::new();
    let (store, mut before) = (Store::new(scratch.0.join("new/folder")), Settings::default());
    for name in ["a", " a # b ", "\"", "a\\", "x\nvolume = 0", "a\r", "none", "é=:", ""] {
        let after = Settings {
            skin: (!name.is_empty()).then(|| name.into()),
            hero: Some("Mia".into()),
            ..nothing_usual()
        };
        store.save_settings(&before, &after).unwrap();
        assert_eq!(store.settings(), (after.clone(), vec![]));
        before = after;
    }
}

#[test]
fn the_frame_rate_is_auto_unless_one_was_chosen() {
    use FrameRate::{Auto, Hz60};
    for (text, rate) in
        [("ghost = off", Auto), ("frame_rate = 60", Hz60), ("frame_rate = Auto", Auto)]
    {
        let (settings, errors) = store_with(text).0.settings();
        assert_eq!((settings.frame_rate, errors), (rate, vec![]));
    }
    assert_eq!(store_with("frame_rate = 0").0.settings().1.len(), 1);
}

#[test]
fn the_windows_place_survives_saving_and_retyping() {
    let window_centre = Some(Position { x: -640, y: 360 });
    let placed = Settings { window_centre, maximised: true, ..Settings::default() };
    let (store, scratch) = store_with("");
    store.save_settings(&Settings::default(), &placed).unwrap();
    let saved = contents(&scratch);
    assert_eq!(saved, "window_centre = -640, 360\nmaximised = on\n");
    for gap in [", ", ",", " , ", " "] {
        assert_eq!(store_with(saved.replace(", ", gap)).0.settings(), (placed.clone(), vec![]));
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_apply() {
    let (store, _scratch) =
        store_with(b"volume = 101\nghost = off\ncolour = red\n\xff\xfe\nwindow = 0x0\nskin = a#2");
    let (settings, errors) = store.settings();
    assert_eq!(
        settings,
        Settings { ghost: false, skin: Some("a#2".into()), ..Settings::default() }
    );
    let causes =
        ["line 1: volume can't be `101`", "line 3: unknown key", "line 4", "line 5: window"];
    assert_eq!(errors.len(), causes.len());
    for (error, cause) in errors.iter().zip(causes) {
        assert!(error.to_string().contains(&format!("{SETTINGS}: {cause}")), "{error}");
    }
}

#[test]
fn saving_changes_only_the_values_that_differ() {
    let typed =
        "\u{feff}Volume=20  # quiet\r\nghost = maybe\r\n# mine\r\ncolour = red\r\nspeed = 50";
    let (store, scratch) = store_with(typed);
    let after = Settings { volume: Volume::new(5).unwrap(), ghost: false, ..Settings::default() };
    store.save_settings(&Settings::default(), &after).unwrap();
    assert_eq!(
        contents(&scratch),
        typed.replace("\u{feff}Volume=20", "Volume=5") + "\r\nghost = off\r\n"
    );
}

#[test]
fn a_file_that_cannot_be_read_is_never_overwritten() {
    for bytes in [b"# caf\xe9".to_vec(), b"v\0o\0l\0".to_vec(), vec![b'#'; (1 << 20) + 1]] {
        let (store, scratch) = store_with(&bytes);
        assert!(store.save_settings(&Settings::default(), &nothing_usual()).is_err());
        assert!(fs::read(scratch.0.join(SETTINGS)).unwrap() == bytes);
    }
}

#[test]
fn a_file_cut_off_or_mangled_anywhere_can_still_be_saved_to() {
    let mut random = Random::new(1);
    for cut in 0..FIRST_VERSION.len() {
        let junk = ["", "\"", "#", "\\", "=", "\r", "☁", " ", "\0"][random.below(9) as usize];
        let (start, end) = FIRST_VERSION.split_at(cut);
        for text in [start.into(), format!("{start}{junk}{end}")] {
            let save =
                |text: String, key: FileKey| with_value(&text, key, &key.write(&nothing_usual()));
            let saved = SettingKey::ALL.into_iter().map(FileKey::Setting).fold(text, save);
            let mut settings = Settings::default();
            numbered_lines(&saved).for_each(|(_, line)| drop(apply(line, &mut settings)));
            assert_eq!(settings, nothing_usual(), "{saved:?}");
        }
    }
}

#[test]
fn a_window_dragged_too_small_is_saved_at_the_smallest_size() {
    let (store, _scratch) = store_with("");
    let after = Settings { window: Some(WindowSize::new(0, 0)), ..Settings::default() };
    store.save_settings(&Settings::default(), &after).unwrap();
    assert_eq!(
        store.settings(),
        (Settings { window: Some(WindowSize::SMALLEST), ..after }, vec![])
    );
}

#[test]
fn every_control_survives_saving_in_every_row_that_takes_it() {
    let keys = input::Key::ALL.iter().map(|&key| Control::from(key));
    for control in keys.chain(PadButton::ALL.iter().map(|&button| button.into())) {
        for row in Row::all().filter(|row| row.group().accepts(control)) {
            for slots in [[None, None], [Some(control), None], [row.defaults()[0], Some(control)]] {
                assert_eq!(bindings::read(row, &bindings::write(slots)), Some(slots));
            }
        }
    }
}

#[test]
fn bindings_are_read_as_people_type_them_and_bad_ones_are_reported() {
    let (store, _scratch) = store_with(
        "Player1 fire: tab,escape # mine\npad_up = lb\nsolo_left = RT\nsolo_up = A B C\nsolo_down =",
    );
    let (settings, errors) = store.settings();
    let changed =
        FileKey::all().filter(|key| key.write(&settings) != key.write(&Settings::default()));
    let lines: Vec<_> = changed.map(|key| key.name() + "=" + &key.write(&settings)).collect();
    assert_eq!(lines, ["player1_fire=Tab, Esc", "pad_up=LB"]);
    assert_eq!(errors.len(), 3);
    assert!(errors[0].message.contains("solo_left can't be `RT`; write one or two keys"));
}
