//! The loader, on files that each test draws for itself.

#[cfg(feature = "atlas")]
mod aseprite;
#[cfg(feature = "atlas")]
mod atlases;
mod bad_files;
mod built_in_art;
mod fitting;
mod layouts;
mod manifests;
mod miscuts;
mod names;
mod picks;
mod reloading;
mod variants;

use super::loading::watch::Folders;
use super::*;
use crate::files::Scratch;
use crate::gfx::{Color, Image, Pixel, Rect};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use std::io::Cursor;
use std::{env, fs};

/// No real file is known to do this, so the decoder has a trap for these bytes under test.
pub const MAKES_THE_DECODER_PANIC: &[u8] = b"panic";
const TRANSPARENT: Rgba<u8> = Rgba([0; 4]);

/// The game draws these from shapes, unless a skin has pictures for them.
const OPTIONAL: [Slot; 5] = [Slot::Cloud, Slot::Sky, Slot::Shield, Slot::Button, Slot::Panel];
const NIGHT: Variant = Variant { sky: Some(Sky::Night), pose: None };

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
const GREEN: Rgba<u8> = Rgba([0, 255, 0, 255]);
const BLUE: Rgba<u8> = Rgba([0, 0, 255, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

/// Helpers that treat a scratch folder as a skin.
impl Scratch {
    fn with(file: &str, picture: &RgbaImage) -> Self {
        let scratch = Self::new();
        scratch.save(file, picture);
        scratch
    }

    fn save(&self, file: &str, picture: &RgbaImage) {
        self.write(file, &png(picture.clone()));
    }

    fn write(&self, file: &str, bytes: &[u8]) {
        fs::write(self.0.join(file), bytes).unwrap();
    }

    fn skin(&self) -> Skin {
        Skin::load(&self.0).unwrap().0
    }

    fn open(&self) -> Folders {
        Folders::open(&SkinChoice::Folder(self.0.clone()), None, &|_, _| {}).unwrap()
    }

    fn report(&self) -> SkinReport {
        Skin::load(&self.0).unwrap().1
    }

    fn lines(&self) -> Vec<String> {
        self.report().findings.iter().map(Finding::to_string).collect()
    }
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// A PNG of exactly these chunks, for kinds that the encoder doesn't write.
fn png_of_chunks(chunks: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let mut bytes = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, data) in chunks.iter().chain([&(b"IEND", Vec::new())]) {
        let body = [kind.as_slice(), data].concat();
        let step = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
        let crc = !body.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
        bytes.extend([&words(&[data.len() as u32]), body.as_slice(), &crc.to_be_bytes()].concat());
    }
    bytes
}

fn header(width: u32, height: u32, depth: u8, colour_type: u8) -> (&'static [u8; 4], Vec<u8>) {
    (b"IHDR", [words(&[width, height]), vec![depth, colour_type, 0, 0, 0]].concat())
}

fn words(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_be_bytes()).collect()
}

/// A zlib stream of one uncompressed block.
fn stored(data: &[u8]) -> Vec<u8> {
    let length = data.len() as u16;
    let add = |(a, b): (u32, u32), &byte: &u8| (a + u32::from(byte), b + a + u32::from(byte));
    let (a, b) = data.iter().fold((1, 0), add);
    let start = [[0x78, 1, 1].as_slice(), &length.to_le_bytes(), &(!length).to_le_bytes()].concat();
    [&start, data, &words(&[((b % 65521) << 16) | (a % 65521)])].concat()
}

fn block(width: u32, height: u32, colour: Rgba<u8>) -> RgbaImage {
    RgbaImage::from_pixel(width, height, colour)
}

/// A walking figure that touches all four edges and faces right. Its legs move with `pose`.
fn walker(width: u32, height: u32, pose: u32) -> RgbaImage {
    let stride = [0.06, 0.14, 0.22, 0.14][pose as usize % 4];
    RgbaImage::from_fn(width, height, |x, y| {
        let (x, y) = ((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32);
        let oval = |cx: f32, cy: f32, rx: f32, ry: f32| ((x - cx) / rx).hypot((y - cy) / ry) < 1.0;
        if oval(0.78, 0.22, 0.23, 0.07) {
            RED
        } else if oval(0.5, 0.2, 0.24, 0.21) {
            Rgba([240, 200, 160, 255])
        } else if oval(0.45, 0.56, 0.3, 0.24) || oval(0.2, 0.45 + stride / 2.0, 0.21, 0.07) {
            Rgba([60, 110, 200, 255])
        } else if y > 0.7 && ((x - 0.45).abs() - stride).abs() < 0.08 {
            Rgba([90, 60, 30, 255])
        } else {
            TRANSPARENT
        }
    })
}

/// `picture` at `x`, `y` on a transparent sheet.
fn placed(picture: &RgbaImage, (width, height): (u32, u32), x: u32, y: u32) -> RgbaImage {
    let mut sheet = block(width, height, TRANSPARENT);
    imageops::replace(&mut sheet, picture, x.into(), y.into());
    sheet
}

/// A sheet with `rows[i]` frames in row `i`, and `gap` pixels between cells.
fn sheet(rows: &[u32], gap: u32, frame: impl Fn(u32) -> RgbaImage) -> RgbaImage {
    let (width, height) = frame(0).dimensions();
    let (across, down) = (width + gap, height + gap);
    let columns = rows.iter().max().unwrap();
    let mut sheet = block(columns * across - gap, rows.len() as u32 * down - gap, TRANSPARENT);
    let cells = rows.iter().zip(0..).flat_map(|(&count, row)| (0..count).map(move |x| (x, row)));
    for ((column, row), index) in cells.zip(0..) {
        imageops::replace(&mut sheet, &frame(index), (column * across).into(), (row * down).into());
    }
    sheet
}

fn fitted(skin: &Skin, slot: Slot, frame: usize, scale: f32) -> Fitted {
    let (width, height) = slot.size();
    skin.art(slot).unwrap().fitted(frame, width as f32 * scale, height as f32 * scale)
}

fn pixel(Rgba([r, g, b, a]): Rgba<u8>) -> Pixel {
    Color::rgba(r, g, b, a).into()
}

fn pixels(image: &Image) -> impl Iterator<Item = Pixel> {
    (0..image.height()).flat_map(move |y| (0..image.width()).map(move |x| image.pixel(x, y)))
}

fn middle(skin: &Skin, slot: Slot, variant: Variant) -> Pixel {
    skin.variant(slot, variant).unwrap().1.fitted(0, 8.0, 8.0).image.pixel(4, 4)
}

/// The colour in the middle of each of a slot's frames.
fn colours(skin: &Skin, slot: Slot) -> Vec<Pixel> {
    let middle = |image: Image| image.pixel(image.width() / 2, image.height() / 2);
    let frames = 0..skin.art(slot).unwrap().frame_count();
    frames.map(|frame| middle(fitted(skin, slot, frame, 1.0).image)).collect()
}

#[test]
#[ignore = "holds for the project's own art, and not after a swap in sprites/"]
fn the_shipped_art_is_read_cleanly() {
    Skin::built_in().preload();
    assert_eq!(built_in_report().problems(), [] as [&Finding; 0]);
    let skin = Skin::built_in();
    let missing = Slot::ALL
        .iter()
        .copied()
        .filter(|&slot| !OPTIONAL.contains(&slot) && skin.variant(slot, NIGHT).is_none());
    assert_eq!(missing.collect::<Vec<_>>(), []);
}

#[test]
#[ignore = "holds for the project's own art, and not after a swap in sprites/"]
fn nothing_of_the_first_look_is_left_in_the_pixel_skin() {
    let (skin, report) = Skin::load("sprites/pixel").unwrap();
    assert!(report.findings.iter().all(|it| it.status == FileStatus::Used), "{report:?}");
    // `cloud` only stands in for `cumulus`.
    for slot in Slot::ALL.iter().copied().filter(|&slot| slot != Slot::Cloud) {
        for variant in Variant::all_of(slot).filter(|it| it.sky.is_some()) {
            let is_lacking = |skin: &Skin| skin.variant(slot, variant).is_none();
            // Not every sky has every kind of scenery.
            let is_unused = is_lacking(&Skin::built_in()) && skin.has_own(slot, NIGHT);
            assert!(is_unused || skin.has_own(slot, variant), "{}{variant}", slot.name());
        }
    }
}

#[test]
fn a_missing_file_falls_back_to_the_built_in_art() {
    let skin = Scratch::with("star.png", &block(9, 9, RED)).skin();
    assert_eq!(colours(&skin, Slot::Star), [pixel(RED)]);
    for &slot in Slot::ALL {
        assert_eq!(skin.shares_art(&Skin::built_in(), slot), slot != Slot::Star, "{slot:?}");
    }
}

#[test]
fn a_template_is_the_built_in_art() {
    let scratch = Scratch::new();
    let dir = scratch.0.join("new/skin");
    let template = write_template(&dir).unwrap();
    let (skin, report) = Skin::load(&dir).unwrap();
    assert_eq!(skin.files(), template.written.into_iter().collect());
    assert!(!report.has_unusable());
    assert!(!skin.shares_art(&Skin::built_in(), Slot::Angel));
    assert_eq!(fitted(&skin, Slot::Angel, 1, 1.0), fitted(&Skin::built_in(), Slot::Angel, 1, 1.0));
}

#[test]
#[ignore = "holds for the project's own art, and not after a swap in sprites/"]
fn a_template_leaves_alone_a_slot_that_has_a_file_under_any_name() {
    let scratch = Scratch::new();
    let theirs = ["Angel.PNG", "star_8x8.png", "imp1.png", "bat.png"];
    theirs.iter().for_each(|file| scratch.write(file, b"mine"));
    let template = write_template(&scratch.0).unwrap();
    assert_eq!(template.kept, theirs);
    for (file, slot) in theirs.into_iter().zip(["angel", "star", "imp", "bat"]) {
        assert_eq!(fs::read(scratch.0.join(file)).unwrap(), b"mine");
        assert!(!template.written.iter().any(|file| file.starts_with(slot)), "{slot}");
    }
    assert_eq!(write_template(&scratch.0).unwrap().written, [] as [&str; 0]);
}
