//! Decodes a skin's PNG and GIF files, animated ones included, within the limits on size.

use super::FileSource;
use crate::gfx::png;
use crate::skin::error::ArtError;
use crate::skin::limits::{MAX_FRAMES, MAX_SIDE};
use image::codecs::png::PngDecoder;
use image::error::LimitErrorKind;
use image::{
    AnimationDecoder, DynamicImage, Frames, ImageDecoder, ImageError, ImageFormat, RgbaImage,
};
use std::io::{BufRead, Seek};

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

/// The file's image, or the first frame of an animation.
pub fn first_image(source: &FileSource) -> Result<RgbaImage, ArtError> {
    Ok(decode(source.open()?, &mut PixelBudget::full())?.swap_remove(0).0)
}

/// The file's image, or each frame of an animation with its time in milliseconds.
pub fn decode(
    mut file: impl BufRead + Seek,
    budget: &mut PixelBudget,
) -> Result<Vec<(RgbaImage, Option<u32>)>, ArtError> {
    let start = file.fill_buf()?;
    #[cfg(test)]
    assert_ne!(start, crate::skin::tests::MAKES_THE_DECODER_PANIC);
    let images = match image::guess_format(start) {
        Ok(ImageFormat::Png) => {
            let decoder = PngDecoder::with_limits(file, png::limits())?;
            let size = decoder.dimensions();
            budget.spend(size)?;
            if decoder.is_apng()? {
                animation(decoder.apng()?.into_frames(), size, budget)?
            } else {
                vec![(DynamicImage::from_decoder(decoder)?.into_rgba8(), None)]
            }
        }
        #[cfg(feature = "gif")]
        Ok(ImageFormat::Gif) => gif(file, budget).map_err(|error| match error {
            ArtError::Damaged | ArtError::Animated16Bit => ArtError::DamagedGif,
            other => other,
        })?,
        Ok(other) => return Err(ArtError::NotPng(Some(format!("{other:?}").to_uppercase()))),
        Err(_) if start.is_empty() => return Err(ArtError::Empty),
        Err(_) if start.starts_with(b"version https://git-lfs") => {
            return Err(ArtError::LfsPointer);
        }
        Err(_) => return Err(ArtError::NotPng(None)),
    };
    let shows = |(image, _): &(RgbaImage, _)| image.pixels().any(|pixel| pixel[3] > 0);
    if images.iter().any(shows) { Ok(images) } else { Err(ArtError::Transparent) }
}

#[cfg(feature = "gif")]
fn gif(
    mut file: impl BufRead + Seek,
    budget: &mut PixelBudget,
) -> Result<Vec<(RgbaImage, Option<u32>)>, ArtError> {
    let before = budget.0;
    let error = match whole_gif(&mut file, budget) {
        Err(error) if file.fill_buf()?.is_empty() => error,
        frames => return frames,
    };
    file.rewind()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    // Some encoders leave out the last byte or two, which hold no pixels. Browsers don't miss them.
    let completed = [&b";"[..], b"\0;"].into_iter().find_map(|end| {
        budget.0 = before;
        whole_gif(std::io::Cursor::new([&bytes, end].concat()), budget).ok()
    });
    completed.filter(|frames| !frames.is_empty()).ok_or(error)
}

#[cfg(feature = "gif")]
fn whole_gif(
    file: impl BufRead + Seek,
    budget: &mut PixelBudget,
) -> Result<Vec<(RgbaImage, Option<u32>)>, ArtError> {
    let mut decoder = image::codecs::gif::GifDecoder::new(file)?;
    decoder.set_limits(png::limits())?;
    let size = decoder.dimensions();
    budget.spend(size)?;
    animation(decoder.into_frames(), size, budget)
}

/// Decodes every frame. The caller has already taken the first one from the budget.
fn animation(
    frames: Frames,
    size: (u32, u32),
    budget: &mut PixelBudget,
) -> Result<Vec<(RgbaImage, Option<u32>)>, ArtError> {
    let mut images = Vec::new();
    for frame in frames {
        if images.len() == MAX_FRAMES {
            return Err(ArtError::TooManyFrames(MAX_FRAMES));
        } else if !images.is_empty() {
            budget.spend(size)?;
        }
        let frame = frame?;
        let (numerator, denominator) = frame.delay().numer_denom_ms();
        // Tools write 0 or 10 ms for "no time given", and browsers take that as 100.
        let time = numerator
            .saturating_add(denominator / 2)
            .checked_div(denominator)
            .filter(|&time| time > 10);
        images.push((frame.into_buffer(), Some(time.unwrap_or(100))));
    }
    Ok(images)
}

/// The highest alpha that counts as transparent: 1/32 of the image's maximum. An eraser leaves such
/// invisible pixels, which must not enlarge the trimmed bounds or turn an empty cell into a frame.
pub fn noise_alpha<'a>(pixels: impl IntoIterator<Item = &'a [u8; 4]>) -> u8 {
    pixels.into_iter().fold(0, |most, pixel| pixel[3].max(most)) / 32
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
