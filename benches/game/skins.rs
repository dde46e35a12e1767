//! Loading skins.

use crate::{SEED, best_of, frame_size, scratch, show};
use image::imageops::FilterType;
use stairs_to_heaven::sim::{Mode, Setup};
use stairs_to_heaven::skin::{Skin, Slot};
use stairs_to_heaven::view::{Blend, Painter, Stage};
use std::path::Path;

/// Loading happens on the watcher's thread. Only the frame after it is drawn on the game's.
pub fn skins() {
    let sprites = Path::new(env!("CARGO_MANIFEST_DIR")).join("sprites");
    let angel = image::open(sprites.join("angel.png")).unwrap();
    for (name, height) in [("angel", 760), ("huge", 8192)] {
        std::fs::create_dir_all(scratch(name)).unwrap();
        let art = angel.resize(8192, height, FilterType::Triangle);
        art.save(scratch(name).join("angel.png")).unwrap();
    }
    let world = stairs_to_heaven::sim::World::new(&Setup::new(Mode::Classic, SEED));
    let skins = [
        ("the pixel skin", sprites.join("pixel")),
        ("one angel", scratch("angel")),
        ("one angel, 8192 px high", scratch("huge")),
        ("every slot", sprites),
    ];
    for (name, dir) in skins {
        show(format!("{name}, loading"), best_of(3, || Skin::load(&dir).unwrap()));
        let skin = Skin::load(&dir).unwrap().0;
        let draw = || {
            Stage::new(&world, SEED)
                .draw(&mut Painter::new(skin.clone(), frame_size(2.0)), Blend::LATEST)
        };
        show(format!("{name}, the next frame x2"), best_of(5, draw));
    }
}

/// Skins at the limits: files 8192 px square, and an atlas of that size with 4,096 frames.
pub fn huge_skins() {
    let angel =
        image::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("sprites/angel.png")).unwrap();
    let (files, atlas) = (scratch("huge-files"), scratch("huge-atlas"));
    [&files, &atlas].into_iter().for_each(|dir| std::fs::create_dir_all(dir).unwrap());
    angel.resize_exact(8192, 8192, FilterType::Triangle).save(files.join("angel.png")).unwrap();
    let slots = Slot::ALL.iter().copied().filter(|&slot| slot != Slot::Angel && slot != Slot::Font);
    for slot in slots.clone() {
        std::fs::copy(files.join("angel.png"), files.join(format!("{}.png", slot.name()))).unwrap();
    }
    show(
        format!("{} files", slots.clone().count() + 1),
        best_of(1, || Skin::load(&files).unwrap()),
    );

    let (cell, mut sheet) =
        (angel.resize_exact(128, 128, FilterType::Triangle), image::RgbaImage::new(8192, 8192));
    let mut xml = String::from(r#"<TextureAtlas imagePath="sheet.png">"#);
    for (index, slot) in (0..4096).zip(slots.clone().cycle()) {
        let (x, y) = (index % 64 * 128, index / 64 * 128);
        image::imageops::replace(&mut sheet, &cell, x, y);
        let name = if index < 400 { slot.name() } else { "other" };
        xml += &format!(
            r#"<SubTexture name="{name}_{index}" x="{x}" y="{y}" width="128" height="128"/>"#
        );
    }
    sheet.save(atlas.join("sheet.png")).unwrap();
    std::fs::write(atlas.join("sheet.xml"), xml + "</TextureAtlas>").unwrap();
    let manifest = slots.map(|slot| format!("{0} = {0}\n", slot.name()));
    std::fs::write(atlas.join("skin.txt"), String::from_iter(manifest)).unwrap();
    let load = || assert!(Skin::load(&atlas).unwrap().0.files().contains("sheet.png"));
    show("an atlas", best_of(3, load));
}
