//! PNG bytes to pictures, within limits.

use std::io::{BufRead, Seek};

use image::codecs::png::PngDecoder;
use image::error::LimitErrorKind;
use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, Limits, Rgba, RgbaImage,
};

use super::fault::Fault;

/// In pixels.
pub const MAX_SIDE: u32 = 8192;
/// For one slot.
pub const MAX_FRAMES: usize = 256;

const COLOUR_KEY: Rgba<u8> = Rgba([255, 0, 255, 255]);

/// How many more pixels the files of one slot may unpack to.
pub struct Allowance(u64);

impl Allowance {
    pub fn full() -> Self {
        Self(u64::from(MAX_SIDE).pow(2))
    }

    pub fn spend(&mut self, (width, height): (u32, u32)) -> Result<(), Fault> {
        let pixels = u64::from(width) * u64::from(height);
        self.0 = self.0.checked_sub(pixels).ok_or(Fault::TooManyPixels)?;
        Ok(())
    }
}

/// The file's picture, or each picture of an animated PNG.
pub fn decode(
    mut file: impl BufRead + Seek,
    allowance: &mut Allowance,
) -> Result<Vec<RgbaImage>, Fault> {
    check_signature(file.fill_buf()?)?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    let decoder = PngDecoder::with_limits(file, limits)?;
    let size = decoder.dimensions();
    allowance.spend(size)?;

    let mut pictures = Vec::new();
    if decoder.is_apng()? {
        for frame in decoder.apng()?.into_frames() {
            if pictures.len() == MAX_FRAMES {
                return Err(Fault::TooManyFrames);
            } else if !pictures.is_empty() {
                allowance.spend(size)?;
            }
            pictures.push(frame?.into_buffer());
        }
    } else {
        pictures.push(DynamicImage::from_decoder(decoder)?.into_rgba8());
    }
    pictures.iter_mut().for_each(clear_colour_key);

    let shows = |picture: &RgbaImage| picture.pixels().any(|pixel| pixel[3] > 0);
    if pictures.iter().any(shows) { Ok(pictures) } else { Err(Fault::Clear) }
}

/// The alpha of the traces that an eraser leaves. Nobody sees them, so they must not lift the feet
/// off the ground or make an empty cell a frame.
pub fn trace_alpha<'a>(pixels: impl IntoIterator<Item = &'a [u8; 4]>) -> u8 {
    pixels.into_iter().fold(0, |most, pixel| pixel[3].max(most)) / 32
}

fn check_signature(start: &[u8]) -> Result<(), Fault> {
    match image::guess_format(start) {
        Ok(ImageFormat::Png) => Ok(()),
        Ok(other) => Err(Fault::NotPng(Some(format!("{other:?}").to_uppercase()))),
        Err(_) if start.is_empty() => Err(Fault::Empty),
        Err(_) => Err(Fault::NotPng(None)),
    }
}

/// Art from before alpha channels marks its background with magenta.
fn clear_colour_key(picture: &mut RgbaImage) {
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    if corners.iter().any(|&corner| picture[corner] == COLOUR_KEY)
        && picture.pixels().all(|pixel| pixel[3] == 255)
    {
        picture.pixels_mut().filter(|pixel| **pixel == COLOUR_KEY).for_each(|pixel| pixel[3] = 0);
    }
}

impl From<ImageError> for Fault {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) => error.into(),
            ImageError::Limits(limit) if limit.kind() == LimitErrorKind::DimensionError => {
                Self::TooLarge
            }
            ImageError::Limits(_) => Self::TooManyPixels,
            // The decoder supports every kind of PNG but this.
            ImageError::Unsupported(_) => Self::DeepAnimation,
            _ => Self::Damaged,
        }
    }
}
