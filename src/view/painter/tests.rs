use super::*;
use crate::files::Scratch;
use image::{Rgba, RgbaImage, imageops};

fn frames(art: &RgbaImage, facing: Facing) -> Vec<Vec<u32>> {
    let folder = Scratch::new();
    let (width, height) = art.dimensions();
    art.save(folder.0.join(format!("angel_{width}x{height}.png"))).unwrap();
    let mut painter = Painter::new(Skin::load(&folder.0).unwrap().0, Size::new(320, 500));
    let places = [(160.0, 250.0), (3.0, 250.0), (317.0, 250.0), (160.0, 3.0), (160.0, 497.0)];
    let frame = |(x, y)| {
        let size = Point::new(width as f32, height as f32);
        painter.fill(Area::FIELD, WHITE);
        painter.sprite(SpriteDraw {
            size,
            facing,
            ..SpriteDraw::new(Slot::Angel, Point::new(x, y))
        });
        painter.flush();
        painter.canvas().pixels().to_vec()
    };
    places.map(frame).into()
}

#[test]
fn it_knows_which_of_a_skin_s_files_it_has_drawn() {
    let folder = Scratch::new();
    for file in ["star.png", "star_night.png", "key.png"] {
        RgbaImage::from_pixel(4, 4, Rgba([255; 4])).save(folder.0.join(file)).unwrap();
    }
    let skin = Skin::load(&folder.0).unwrap().0;
    let mut painter = Painter::new(skin.clone(), Size::new(32, 50));
    for slot in [Slot::Star, Slot::Angel] {
        painter.sprite(SpriteDraw::new(slot, Point::new(50.0, 50.0)));
    }
    let unseen: Vec<_> = skin.files().difference(painter.drawn_files()).cloned().collect();
    assert_eq!(unseen, ["key.png", "star_night.png"]);
}

#[test]
fn mirrored_equals_premirrored_for_odd_and_even_widths_at_all_four_edges() {
    for width in [33, 34] {
        let pixel = |x, y| Rgba([7 * x as u8, 5 * y as u8, 90, 255 - 3 * x as u8]);
        let art = RgbaImage::from_fn(width, 40, pixel);
        let mirrored = frames(&art, Facing::Left);
        assert!(mirrored == frames(&imageops::flip_horizontal(&art), Facing::Right), "{width}");
        assert!(mirrored.iter().zip(frames(&art, Facing::Right)).all(|(a, b)| *a != b));
    }
}
