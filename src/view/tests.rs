//! How a skin's own backdrops, colours and pace reach the canvas.

use super::palette::{INK, PANEL_FACE, TEXT};
use super::*;
use crate::files::Scratch;
use crate::gfx::Point;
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
    let keys = "button_text = #fff\ntext_light = #0f0\nbutton = #ffd23f\naccent = #f00";
    let mut painter = Painter::new(skin(&[], keys), Size::new(320, 500));
    ui::button(&mut painter, Area::new(20.0, 20.0, 200.0, 90.0), "I", ui::Focus::Off);
    painter.flush();
    let shows = |rgb| painter.canvas().pixels().contains(&rgb);
    assert_eq!([0xffffff, 0xffd23f, 0x00ff00, 0xff0000].map(shows), [true, true, false, false]);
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
fn a_hazard_that_is_much_smaller_than_its_mask_is_noted() {
    let notes =
        small_hazards(&skin(&[("imp.png", flat(3, 20, 0)), ("ball.png", flat(9, 9, 0))], ""));
    assert!(matches!(&notes[..], [note] if note.starts_with("imp.png: note")), "{notes:?}");
}
