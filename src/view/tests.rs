//! How a skin's own backdrops, colours and pace reach the canvas.

use super::palette::{INK, PANEL_FACE, TEXT};
use super::*;
use crate::files::Scratch;
use crate::gfx::{Color, Point};
use crate::math::px;
use crate::skin::{Skin, Sky, Slot};
use image::{Rgba, RgbaImage};

fn skin(pictures: &[(&str, RgbaImage)], manifest: &str) -> Skin {
    let folder = Scratch::new();
    pictures.iter().for_each(|(file, picture)| picture.save(folder.0.join(file)).unwrap());
    std::fs::write(folder.0.join("skin.txt"), manifest).unwrap();
    Skin::load(&folder.0).unwrap().0
}

fn flat(width: u32, height: u32, rgb: u32) -> RgbaImage {
    RgbaImage::from_pixel(width, height, Rgba((rgb << 8 | 255).to_be_bytes()))
}

#[test]
fn a_skin_s_own_sky_fills_any_window_with_nothing_built_in_on_top() {
    for (width, height) in [(1, 1), (300, 7), (7, 300)] {
        let skin = skin(&[("background.png", flat(width, height, 0xff0000))], "");
        for size in [Size::new(160, 250), Size::new(701, 233), Size::new(97, 400)] {
            let mut painter = Painter::new(skin.clone(), size);
            for sky in Sky::ALL {
                sky::draw_foot(&mut painter, sky, px(9));
                painter.flush();
                assert!(painter.canvas().pixels().iter().all(|&it| it == 0xff0000), "{size:?}");
            }
        }
    }
}

#[test]
fn a_skin_with_only_the_tower_s_skies_keeps_to_them() {
    let tower = Sky::TOWER.map(|sky| format!("sky_{}.png", sky.name()));
    let colors = [0x11, 0x22, 0x33, 0x44, 0x55, 0x66];
    let files = tower.iter().map(String::as_str).chain(["sky_eclipse.png", "sky_beyond.png"]);
    let pictures = Vec::from_iter(files.zip(colors.map(|rgb| flat(4, 4, rgb))));
    for (count, expected) in [(4, [0x33, 0x11]), (5, [0x55, 0x11]), (6, [0x55, 0x66])] {
        let mut painter = Painter::new(skin(&pictures[..count], ""), Size::new(160, 250));
        for (sky, rgb) in [Sky::Eclipse, Sky::Beyond].into_iter().zip(expected) {
            sky::draw_foot(&mut painter, sky, px(9));
            painter.flush();
            assert!(painter.canvas().pixels().iter().all(|&it| it == rgb), "{count}: {sky:?}");
        }
    }
}

#[test]
fn a_layer_that_is_no_skyline_repeats_in_both_directions() {
    let pictures = [("sky.png", flat(4, 4, 0)), ("far.png", flat(30, 9, 0x00ff00))];
    let mut painter = Painter::new(skin(&pictures, ""), Size::new(701, 233));
    sky::draw_foot(&mut painter, Sky::Night, px(0));
    painter.flush();
    assert!(painter.canvas().pixels().iter().all(|&it| it == 0x00ff00));
}

#[test]
fn a_skin_s_colours_replace_the_palette_s() {
    let skin = skin(&[], "panel = #123456\ntext = #f00\noutline = #00f");
    let mut painter = Painter::new(skin, Size::new(320, 500));
    painter.outlined(Area::new(20.0, 20.0, 200.0, 200.0), 4.0, PANEL_FACE);
    painter.text("I", Point::new(100.0, 100.0), TextStyle::plain(90.0, TEXT));
    painter.flush();
    let shows = |rgb| painter.canvas().pixels().contains(&rgb);
    assert!([0x123456, 0xff0000, 0x0000ff].into_iter().all(shows));
    assert!(!shows(INK.rgb()) && !shows(PANEL_FACE.usual.rgb()));
}

#[test]
fn a_skin_s_colour_goes_where_its_key_says_even_if_another_role_usually_has_it() {
    let keys =
        "button_text = #fff\ntext_light = #0f0\nbutton = #3b2f63\noutline = #f00\naccent = #f0f";
    let mut painter = Painter::new(skin(&[], keys), Size::new(320, 500));
    ui::button(&mut painter, Area::new(20.0, 20.0, 200.0, 90.0), "I", ui::Focus::Off);
    painter.flush();
    let shows = |rgb| painter.canvas().pixels().contains(&rgb);
    assert_eq!([0xffffff, 0x3b2f63, 0x00ff00, 0xff00ff].map(shows), [true, true, false, false]);
}

#[test]
fn the_dive_marker_and_the_dimming_each_follow_their_option() {
    use crate::sim::{Mode, Rules, Setup};
    let setup = Setup::with_rules(Rules::newest(Mode::Ascent), 1);
    let mut run = crate::run::Run::play(crate::replay::Replay::new(setup));
    while run.world().velocity().unwrap().y <= px(0) {
        run.step();
    }
    let draw = |dive_marker, dim_scenery| {
        let mut painter = Painter::new(Skin::built_in(), Size::new(160, 250));
        let options = ViewOptions { dive_marker, dim_scenery, ..ViewOptions::default() };
        run.stage().draw_world(&mut painter, Blend::LATEST, options, Rivals::default());
        painter.flush();
        painter.canvas().pixels().to_vec()
    };
    let plain = draw(false, false);
    let changed = |frame: Vec<u32>| frame.iter().zip(&plain).filter(|(a, b)| a != b).count();
    assert!((1..1_000).contains(&changed(draw(true, false))));
    assert!(changed(draw(false, true)) > plain.len() / 2);
}

#[test]
fn art_with_a_pace_of_its_own_keeps_it() {
    let frames = [("imp1_1fps.png", flat(4, 4, 0xff0000)), ("imp2_1fps.png", flat(4, 4, 0xff))];
    let mut painter = Painter::new(skin(&frames, ""), Size::new(32, 50));
    let shown = [0, 49, 50, 100].map(|tick| {
        painter.set_time(Some(px(tick)));
        painter.sprite(SpriteDraw::new(Slot::Imp, Point::new(5.0, 5.0)));
        painter.flush();
        painter.canvas().pixels()[0]
    });
    assert_eq!(shown, [0xff0000, 0xff0000, 0xff, 0xff0000]);
}

#[test]
fn a_figure_that_is_much_smaller_than_its_mask_or_is_a_box_is_noted() {
    let disc = RgbaImage::from_fn(20, 20, |x, y| {
        Rgba([9, 9, 9, 255 * u8::from(x.abs_diff(10).pow(2) + y.abs_diff(10).pow(2) < 100)])
    });
    let notes =
        |file, picture: &RgbaImage| art_notes(&skin(&[(file, picture.clone())], "")).concat();
    let thin = image::imageops::resize(&disc, 4, 30, image::imageops::Nearest);
    assert!(notes("imp_4x30.png", &thin).contains("% of what hurts"));
    assert!(notes("angel_4x30.png", &thin).contains("% of what can be hit"));
    for file in ["angel.png", "imp.png"] {
        assert!(
            notes(file, &flat(30, 40, 0xeeeeee)).contains("stairs skin new DIR --from PICTURE")
        );
    }
    assert_eq!(notes("imp.png", &disc) + &notes("wall.png", &flat(9, 9, 0)), "");
}

fn drawn(skin: &Skin, draw: impl FnOnce(&mut Painter)) -> Vec<u32> {
    let mut painter = Painter::new(skin.clone(), Size::new(320, 500));
    draw(&mut painter);
    painter.flush();
    painter.canvas().pixels().to_vec()
}

#[test]
fn text_is_readable_on_any_panel_card_or_button() {
    let stripes = RgbaImage::from_fn(30, 30, |x, _| {
        Rgba([[250, 250, 250, 255], [60, 50, 99, 255]][x as usize % 2])
    });
    let area = Area::new(10.0, 100.0, 300.0, 300.0);
    let plates: [fn(&mut Painter, Area); 3] = [
        |painter, area| ui::panel(painter, area, ""),
        |painter, area| _ = ui::card(painter, area, ""),
        |painter, area| ui::button(painter, area, "", ui::Focus::On),
    ];
    for picture in [None, Some(flat(9, 9, 0x202030)), Some(flat(9, 9, 0x777777)), Some(stripes)] {
        let pictures = Vec::from_iter(
            picture
                .iter()
                .flat_map(|it| ["panel.png", "button.png"].map(|file| (file, it.clone()))),
        );
        for keys in ["", "text = #fff", "panel = #333\naccent = #224", "text = #888\npanel = #888"]
        {
            let skin = skin(&pictures, keys);
            for (index, plate) in plates.into_iter().enumerate() {
                let blank = drawn(&skin, |painter| plate(painter, area));
                let written = drawn(&skin, |painter| {
                    plate(painter, area);
                    painter.text("I", area.centre(), TextStyle::plain(90.0, TEXT));
                });
                // Across the letter's stem, and the pixel beyond it.
                let row = 250 * 320..251 * 320;
                let first = row.clone().find(|&at| written[at] != blank[at]).unwrap_or(row.start);
                let fill = Color::hex(written[row.start + 160]);
                let edge =
                    written[first - 1..first + 3].iter().map(|&it| fill.contrast(Color::hex(it)));
                assert!(edge.fold(0.0, f32::max) >= 2.9, "{keys:?}, plate {index}");
            }
        }
    }
}

#[test]
fn the_states_that_play_depends_on_differ_with_any_picture() {
    for frames in [1, 2, 5, 9] {
        let pictures = ["guardian_8x8.png", "blessing_8x8.png", "door_8x8.png", "finish_8x8.png"]
            .map(|file| (file, flat(8 * frames, 8, 0x8040c0)));
        let skin = skin(&pictures, "");
        for (slot, states) in [
            (Slot::Guardian, vec![0, 2, 4]),
            (Slot::Blessing, (0..9).collect()),
            (Slot::Door, vec![0, 1]),
            (Slot::Finish, vec![0, 1]),
        ] {
            let sprite = SpriteDraw::new(slot, Point::new(160.0, 250.0));
            let looks = states
                .iter()
                .map(|&frame| drawn(&skin, |it| it.sprite(SpriteDraw { frame, ..sprite })));
            assert_eq!(
                std::collections::BTreeSet::from_iter(looks).len(),
                states.len(),
                "{slot:?}"
            );
        }
    }
}

#[test]
fn a_platform_is_whole_until_it_breaks() {
    use crate::sim::{Setup, Tower};
    const BROKEN: u32 = 0x00ff01;
    let strip = RgbaImage::from_fn(140, 20, |x, y| match x {
        ..70 => Rgba([255, 0, 1, 255]),
        _ => Rgba([0, 255, 1, 255 * u8::from(y < 10)]),
    });
    for slot in ["crumbling", "puff"] {
        let skin = skin(&[(&format!("{slot}_70x20_50fps.png"), strip.clone())], "");
        let kind = crate::sim::PlatformKind::ALL.iter().find(|it| it.spec().slot == slot).unwrap();
        let (row, gap) =
            (kind.spec().symbol.unwrap().to_string().repeat(3), "|                     |\n");
        let text = format!(
            "stairs-tower 1\n|FFF                  |\n{}|         {row}         |\n{gap}{gap}",
            gap.repeat(20)
        );
        let setup = Setup::of_tower(text.parse::<Tower>().unwrap());
        let mut run = crate::run::Run::play(crate::replay::Replay::new(setup));
        let (mut has_broken, mut has_shown) = (false, false);
        for _ in 0..90 {
            run.step();
            has_broken |=
                run.events().iter().any(|it| matches!(it.kind, crate::sim::EventKind::Broke(_)));
            let frame = drawn(&skin, |it| {
                run.stage().draw_world(it, Blend::LATEST, ViewOptions::default(), Rivals::default())
            });
            has_shown |= frame.contains(&BROKEN);
            assert!(has_broken || !has_shown && frame.contains(&0xff0001), "{slot}");
        }
        assert!(has_shown, "{slot}");
    }
}

#[test]
fn heaven_has_its_own_sky_or_else_morning_s() {
    let pictures = [("sky_morning.png", flat(4, 4, 0x11)), ("sky_heaven.png", flat(4, 4, 0x22))];
    for (count, expected) in [(1, [0x11, 0x11]), (2, [0x11, 0x22])] {
        let skin = skin(&pictures[..count], "");
        let shown = [Sky::Morning, Sky::Heaven]
            .map(|sky| drawn(&skin, |it| sky::draw_foot(it, sky, px(9)))[0]);
        assert_eq!(shown, expected);
    }
}
