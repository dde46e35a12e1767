//! Decodes PNG files, within a limit on their size.

use super::Image;
use crate::files::FileError;
use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};
use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, ErrorKind, Seek};
use std::path::Path;

/// In pixels. It is checked before decoding, as a small file can claim to hold a huge image.
pub const MAX_SIDE: u32 = 8192;
pub const SIGNATURE: &[u8] = b"\x89PNG";
/// How the text starts that Git leaves in place of a large file that it hasn't fetched.
const LFS_SIGNATURE: &[u8] = b"version https://git-lfs.";

impl Image {
    /// Reads a PNG file of any colour type. An animated one gives its default image.
    ///
    /// ```
    /// # use stairs_to_heaven::gfx::Image;
    /// let star = Image::load("sprites/pixel/star.png")?;
    /// assert!(star.visible_bounds().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file can't be read, isn't a whole PNG, or is over 8192 pixels on a side.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        load(path.as_ref()).map(premultiplied)
    }

    /// Decodes a PNG that is in memory, such as one from `include_bytes!`.
    ///
    /// # Errors
    ///
    /// If the bytes aren't a whole PNG, or it is over 8192 pixels on a side. The error's path is
    /// `<memory>`.
    pub fn from_png(bytes: &[u8]) -> Result<Self, FileError> {
        decode(Cursor::new(bytes), Path::new("<memory>")).map(premultiplied)
    }
}

fn premultiplied(image: RgbaImage) -> Image {
    Image::from_rgba(image.width(), image.height(), &image)
}

pub fn limits() -> Limits {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    limits
}

pub fn load(path: &Path) -> Result<RgbaImage, FileError> {
    let file = File::open(path).map_err(|cause| FileError::io(path, "read", &cause))?;
    decode(BufReader::new(file), path)
}

/// `path` only names the source in errors.
fn decode(mut source: impl BufRead + Seek, path: &Path) -> Result<RgbaImage, FileError> {
    if source.fill_buf().is_ok_and(|start| start.starts_with(LFS_SIGNATURE)) {
        return Err(FileError::new(path, "it is a Git LFS pointer; fetch it with `git lfs pull`"));
    }
    let mut reader = ImageReader::with_format(source, ImageFormat::Png);
    reader.limits(limits());
    let image = reader.decode().map_err(|error| match error {
        ImageError::IoError(cause) if cause.kind() != ErrorKind::UnexpectedEof => {
            FileError::io(path, "read", &cause)
        }
        ImageError::Limits(_) => {
            FileError::new(path, format_args!("it is over the limit of {MAX_SIDE} px a side"))
        }
        cause => {
            let message = format!("it isn't a whole PNG: {cause}");
            FileError::new(path, message.trim_end_matches('.'))
        }
    })?;
    Ok(image.into_rgba8())
}
