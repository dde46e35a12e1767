//! Makes a hero of any picture: the angel's art, cut from a drawing or a photograph.
//!
//! `paper` tells ink from paper, `figures` sorts the ink into figures, and `sticker` finishes each.

mod figures;
mod paper;
mod plane;
mod ruling;
mod sticker;
#[cfg(test)]
mod tests;

use crate::files::{self, FileError};
use crate::gfx::png;
use crate::skin::one_frame::{self, Divided};
use figures::Figures;
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};
use plane::Plane;
use std::io::{Cursor, ErrorKind};
use std::path::Path;

/// Every picture is brought to this size on its longer side, so that distances mean the same in all.
const SIDE: i32 = 800;
/// A picture with no longer side than this is pixel art.
const PIXEL_ART: u32 = SIDE as u32 / 6;
const MAX_SIDE: u32 = 16_384;
const MAX_MEBIBYTES: u64 = 128;
const JPEG_SIGNATURE: &[u8] = b"\xff\xd8\xff";
/// The one file of a hero's skin.
pub const FILE: &str = "angel.png";

/// One hero that a picture could give.
#[derive(Clone)]
pub enum Hero {
    /// A drawing, without its paper.
    Figure(RgbaImage),
    /// All the figures on a page, or all the shapes of a picture with transparency, as one frame.
    Together(RgbaImage),
    /// A round piece of the whole picture.
    Badge(RgbaImage),
    /// A PNG file that had transparency already.
    Sprite(Vec<u8>),
}

impl Hero {
    /// As a PNG file, turned clockwise. A sprite may be a sheet or an animation, so it isn't turned.
    pub fn png(&self, quarter_turns: u32) -> Vec<u8> {
        match self {
            Self::Figure(image) | Self::Together(image) | Self::Badge(image) => one_frame::encode(
                &(0..quarter_turns).fold(image.clone(), |image, _| imageops::rotate90(&image)),
            ),
            Self::Sprite(png) => png.clone(),
        }
    }
}

/// Whether the file starts as a picture of any format does, or is named as one.
pub fn is_picture(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let signatures = [png::SIGNATURE, JPEG_SIGNATURE];
    ImageFormat::from_path(path).is_ok()
        || ["heic", "heif"].iter().any(|it| extension == *it)
        || path.is_file() && signatures.iter().any(|it| files::starts_with(path, it))
}

/// The heroes in a PNG or JPEG file, the likeliest first. There is at least one.
pub fn import(path: &Path) -> Result<Vec<Hero>, FileError> {
    let bytes = files::read_bytes(path, MAX_MEBIBYTES)?;
    heroes(bytes).map_err(|message| FileError::new(path, message))
}

fn heroes(bytes: Vec<u8>) -> Result<Vec<Hero>, String> {
    let (image, orientation) = decode(&bytes).map_err(|error| match error {
        ImageError::Limits(_) => {
            format!("it is over the limit of {MAX_SIDE} px a side, or 512 MiB of pixels; save a smaller copy")
        }
        ImageError::Unsupported(_) if cfg!(feature = "jpeg") => "it isn't a PNG or a JPEG; save it as one".into(),
        ImageError::Unsupported(_) => "it isn't a PNG, and this copy was built without the `jpeg` feature".into(),
        _ => "it is damaged or cut short; copy it again".into(),
    })?;
    if !image.has_alpha() {
        return Ok(cut_out(image, orientation));
    }
    let pixels = image.into_rgba8();
    if pixels.pixels().all(|it| it[3] == 0) {
        return Err("it is all transparent; choose a picture that shows something".into());
    }
    let clear = pixels.pixels().filter(|it| it[3] < 128).count();
    let sprites =
        if clear > 0 { readings(sprite(bytes, &pixels, orientation)) } else { Vec::new() };
    let cut = |mut page: RgbaImage| {
        page.pixels_mut().filter(|it| it[3] < 128).for_each(|it| it.0 = [255; 4]);
        cut_out(page.into(), orientation)
    };
    Ok(match page_in(&pixels) {
        Some(page) => [cut(page), sprites].concat(),
        None if 6 * clear < pixels.pixels().len() => [sprites, cut(pixels)].concat(),
        None => sprites,
    })
}

/// What shows, if that is a box too large for pixel art. A screenshot of a drawing may have clear
/// corners or a clear margin.
fn page_in(pixels: &RgbaImage) -> Option<RgbaImage> {
    let solid = || pixels.enumerate_pixels().filter(|it| it.2[3] >= 128);
    let [left, top, right, bottom] = solid()
        .map(|(x, y, _)| [x, y, x + 1, y + 1])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
    let (width, height) = (right - left, bottom - top);
    let is_box = solid().count() as f32 > 0.96 * width as f32 * height as f32;
    (is_box && width.max(height) > PIXEL_ART)
        .then(|| imageops::crop_imm(pixels, left, top, width, height).to_image())
}

/// Separate shapes may be the frames of a sheet, or a head and a body. The likelier comes first.
fn readings(png: Vec<u8>) -> Vec<Hero> {
    match one_frame::divided(&png) {
        None => vec![Hero::Sprite(png)],
        Some(Divided { image, is_sheet: true }) => vec![Hero::Sprite(png), Hero::Together(image)],
        Some(Divided { image, .. }) => vec![Hero::Together(image), Hero::Sprite(png)],
    }
}

/// The file itself, unless it isn't a PNG, or a skin would refuse its size or show it turned.
fn sprite(file: Vec<u8>, pixels: &RgbaImage, orientation: Orientation) -> Vec<u8> {
    let is_large = pixels.width().max(pixels.height()) > png::MAX_SIDE;
    if file.starts_with(png::SIGNATURE) && !is_large && orientation == Orientation::NoTransforms {
        return file;
    }
    let mut image = DynamicImage::from(pixels.clone());
    if is_large {
        image = image.thumbnail(png::MAX_SIDE, png::MAX_SIDE);
    }
    image.apply_orientation(orientation);
    encode(&image.into_rgba8())
}

fn cut_out(image: DynamicImage, orientation: Orientation) -> Vec<Hero> {
    let side = SIDE as u32;
    let mut image = match image.width().max(image.height()) {
        ..=PIXEL_ART => image.resize(side, side, FilterType::Nearest),
        longer if longer <= side => image.resize(side, side, FilterType::Triangle),
        _ => image.thumbnail(side, side),
    };
    image.apply_orientation(orientation);
    let image = image.into_rgb8();
    let photo = Plane::new(image.width() as i32, image.height() as i32, |(x, y)| {
        image[(x as u32, y as u32)].0
    });
    let Figures { all, together, are_drawings } = Figures::of(&photo);
    let mut heroes =
        Vec::from_iter(all.into_iter().map(Hero::Figure).chain(together.map(Hero::Together)));
    heroes.insert(if are_drawings { heroes.len() } else { 0 }, Hero::Badge(sticker::badge(&photo)));
    heroes
}

fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), ImageError> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;
    limits.reserve(decoder.total_bytes())?;
    if bytes.starts_with(JPEG_SIGNATURE) && !has_end(bytes) {
        return Err(ImageError::IoError(ErrorKind::UnexpectedEof.into()));
    }
    let orientation = decoder.orientation()?;
    Ok((DynamicImage::from_decoder(decoder)?, orientation))
}

/// Whether a JPEG has the marker that ends it. The decoder would draw what is missing as grey.
fn has_end(jpeg: &[u8]) -> bool {
    // The segments before the pixels are skipped, as one may hold a thumbnail with an end of its own.
    let mut rest = &jpeg[2..];
    while let &[0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] = rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|marker| marker == b"\xff\xd9")
}

fn encode(image: &RgbaImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    // Writing to memory can't fail.
    let _ = image.write_to(&mut png, ImageFormat::Png);
    png.into_inner()
}
