//! Decodes a skin's PNG files, animated ones included, within the limits on size.

use std::io::{BufRead, Seek};

use image::codecs::png::PngDecoder;
use image::error::LimitErrorKind;
use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, Rgba, RgbaImage,
};

use super::error::ArtError;
use super::limits::{MAX_FRAMES, MAX_SIDE};
use crate::gfx::png;

const COLOR_KEY: Rgba<u8> = Rgba([255, 0, 255, 255]);

/// How many more pixels may be decoded for one slot.
pub struct PixelBudget(u64);

impl PixelBudget {
    pub fn full() -> Self {
        Self(u64::from(MAX_SIDE).pow(2))
    }

    pub fn spend(&mut self, (width, height): (u32, u32)) -> Result<(), ArtError> {
        let pixels = u64::from(width) * u64::from(height);
        self.0 = self.0.checked_sub(pixels).ok_or(ArtError::TooManyPixels)?;
        Ok(())
    }
}

/// The file's image, or each frame of an animated PNG.
pub fn decode(
    mut file: impl BufRead + Seek,
    budget: &mut PixelBudget,
) -> Result<Vec<RgbaImage>, ArtError> {
    check_signature(file.fill_buf()?)?;
    let decoder = PngDecoder::with_limits(file, png::limits())?;
    let size = decoder.dimensions();
    budget.spend(size)?;

    let mut images = Vec::new();
    if decoder.is_apng()? {
        for frame in decoder.apng()?.into_frames() {
            if images.len() == MAX_FRAMES {
                return Err(ArtError::TooManyFrames);
            } else if !images.is_empty() {
                budget.spend(size)?;
            }
            images.push(frame?.into_buffer());
        }
    } else {
        images.push(DynamicImage::from_decoder(decoder)?.into_rgba8());
    }
    images.iter_mut().for_each(apply_color_key);

    let shows = |image: &RgbaImage| image.pixels().any(|pixel| pixel[3] > 0);
    if images.iter().any(shows) { Ok(images) } else { Err(ArtError::Transparent) }
}

/// The highest alpha that counts as transparent: 1/32 of the image's maximum. An eraser leaves such
/// invisible pixels, which must not enlarge the trimmed bounds or turn an empty cell into a frame.
pub fn noise_alpha<'a>(pixels: impl IntoIterator<Item = &'a [u8; 4]>) -> u8 {
    pixels.into_iter().fold(0, |most, pixel| pixel[3].max(most)) / 32
}

fn check_signature(start: &[u8]) -> Result<(), ArtError> {
    match image::guess_format(start) {
        Ok(ImageFormat::Png) => Ok(()),
        Ok(other) => Err(ArtError::NotPng(Some(format!("{other:?}").to_uppercase()))),
        Err(_) if start.is_empty() => Err(ArtError::Empty),
        Err(_) => Err(ArtError::NotPng(None)),
    }
}

/// Makes magenta transparent, if the image is opaque and has magenta in a corner. Old sprite sheets
/// mark their background that way.
fn apply_color_key(image: &mut RgbaImage) {
    let (right, bottom) = (image.width() - 1, image.height() - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    if corners.iter().any(|&corner| image[corner] == COLOR_KEY)
        && image.pixels().all(|pixel| pixel[3] == 255)
    {
        image.pixels_mut().filter(|pixel| **pixel == COLOR_KEY).for_each(|pixel| pixel[3] = 0);
    }
}

impl From<ImageError> for ArtError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) => error.into(),
            ImageError::Limits(limit) if limit.kind() == LimitErrorKind::DimensionError => {
                Self::TooLarge
            }
            ImageError::Limits(_) => Self::TooManyPixels,
            // The decoder supports every kind of PNG but this.
            ImageError::Unsupported(_) => Self::Animated16Bit,
            _ => Self::Damaged,
        }
    }
}
