//! Atlases: a picture of many frames, and a description of where each lies.
//!
//! `json` and `xml` read a description into an [`Atlas`], and `aseprite` makes sense of its tags and layers.
//! `animations` groups its frames, and chooses among the groups for a slot and its poses.

mod animations;
#[cfg(feature = "atlas")]
mod aseprite;
#[cfg(feature = "atlas")]
mod json;
#[cfg(feature = "atlas")]
mod xml;

use crate::files::ParseError;
use crate::files::text::echo;
use crate::skin::error::ArtError;
use crate::skin::loading::PixelBudget;
use crate::skin::names::Dimensions;
pub use animations::{Animation, Selection};
use image::{RgbaImage, imageops};

#[derive(Debug, Default, PartialEq)]
pub struct Atlas {
    /// The picture's file, as the description names it.
    pub image: Option<String>,
    pub size: Option<Dimensions>,
    pub frames: Vec<AtlasFrame>,
    /// How many of the first frames are single layers. They are used only if `skin.txt` names them.
    pub layer_frames: usize,
    /// Aseprite's tags. If there are none, frames are grouped by their names.
    pub tags: Vec<Animation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AtlasFrame {
    pub name: String,
    /// Where in the description it is.
    pub line: usize,
    /// Its top left corner in the picture.
    pub corner: (u32, u32),
    /// Its size in the picture, after trimming and turning.
    pub packed: Dimensions,
    /// Whether it was turned a quarter clockwise to pack it.
    pub is_rotated: bool,
    /// How much was trimmed from its left and its top.
    pub trim: (u32, u32),
    /// Its size before trimming, if that is given.
    pub size: Option<Dimensions>,
    pub milliseconds: Option<u32>,
    /// The layers that are drawn over it, from the bottom up.
    pub above: Vec<AtlasFrame>,
}

/// The frames that one picture of a skin takes from an atlas.
#[derive(Clone, Debug, PartialEq)]
pub struct AtlasCut {
    /// The description's file.
    pub description: String,
    /// The picture's size, as the description gives it.
    pub size: Option<Dimensions>,
    /// The name of the tag or of the frames.
    pub label: String,
    pub frames: Vec<AtlasFrame>,
    /// The name of another animation that may be the one that was meant.
    pub rival: Option<String>,
    /// The name that `skin.txt` would give for these frames and their poses.
    pub figure: String,
}

impl Atlas {
    /// `None` for JSON or XML that describes something else.
    #[cfg(feature = "atlas")]
    pub fn parse(text: &str) -> Result<Option<Self>, ParseError> {
        if text.trim_start().starts_with('<') { xml::parse(text) } else { json::parse(text) }
    }

    #[cfg(not(feature = "atlas"))]
    pub fn parse(_: &str) -> Result<Option<Self>, ParseError> {
        let message = "this copy of the game can't read atlases; build it with the `atlas` feature";
        Err(ParseError { line: 1, message: message.into() })
    }
}

impl AtlasCut {
    /// The frames as they were before they were packed.
    pub fn unpack(
        &self,
        sheet: &RgbaImage,
        budget: &mut PixelBudget,
    ) -> Result<Vec<RgbaImage>, ArtError> {
        let actual = Dimensions(sheet.width(), sheet.height());
        let mismatch =
            |cause| ArtError::Mismatch(format!("is {actual}, but {} {cause}", self.description));
        // A picture may have been padded since, such as to a power of two.
        let is_padded = |Dimensions(width, height)| {
            let mut extra = sheet.enumerate_pixels().filter(|&(x, y, _)| x >= width || y >= height);
            width <= actual.0 && height <= actual.1 && extra.all(|(.., pixel)| pixel[3] == 0)
        };
        if let Some(size) = self.size.filter(|&size| size != actual && !is_padded(size)) {
            return Err(mismatch(format!("describes a picture of {size}")));
        }
        let mut unpack = |frame: &AtlasFrame| {
            let ((x, y), Dimensions(width, height)) = (frame.corner, frame.packed);
            if x + width > actual.0 || y + height > actual.1 {
                let (name, line) = (echo(&frame.name), frame.line);
                return Err(mismatch(format!("puts {name} outside that, on line {line}")));
            }
            let (left, top) = frame.trim;
            let upright = if frame.is_rotated { (height, width) } else { (width, height) };
            let size = frame.size.unwrap_or(Dimensions(0, 0));
            // A frame that was trimmed to nothing is one clear pixel.
            let size = (size.0.max(left + upright.0).max(1), size.1.max(top + upright.1).max(1));
            budget.spend(size)?;
            let mut packed = imageops::crop_imm(sheet, x, y, width, height).to_image();
            if frame.is_rotated {
                packed = imageops::rotate270(&packed);
            }
            let mut whole = RgbaImage::new(size.0, size.1);
            imageops::replace(&mut whole, &packed, left.into(), top.into());
            Ok(whole)
        };
        let stack = |frame: &AtlasFrame| {
            let mut whole = unpack(frame)?;
            for layer in &frame.above {
                imageops::overlay(&mut whole, &unpack(layer)?, 0, 0);
            }
            Ok(whole)
        };
        self.frames.iter().map(stack).collect()
    }
}

/// What the two readers share.
#[cfg(feature = "atlas")]
mod reading {
    use crate::skin::limits::{MAX_ATLAS_FRAMES, MAX_SIDE};

    /// The offset at which each line starts, to turn offsets into line numbers.
    pub struct Lines(Vec<usize>);

    impl Lines {
        pub fn of(text: &str) -> Self {
            let lines = crate::files::text::numbered_lines(text);
            Self(lines.map(|(_, line)| line.as_ptr().addr() - text.as_ptr().addr()).collect())
        }

        pub fn at(&self, offset: usize) -> usize {
            self.0.partition_point(|&start| start <= offset).max(1)
        }
    }

    /// A length or a coordinate, which some tools write with a fraction.
    pub fn pixels(key: &str, number: Option<f64>) -> Result<u32, String> {
        match number.map(f64::round) {
            Some(number) if (0.0..=MAX_SIDE.into()).contains(&number) => Ok(number as u32),
            _ => Err(format!("needs `{key}`, as a number from 0 to {MAX_SIDE}")),
        }
    }

    pub fn check_count(count: usize, what: &str) -> Result<(), String> {
        if (1..=MAX_ATLAS_FRAMES).contains(&count) {
            return Ok(());
        }
        Err(format!("it has {count} {what}, and may have from 1 to {MAX_ATLAS_FRAMES}"))
    }
}
