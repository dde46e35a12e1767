//! A PNG that says that it is one frame, so that the loader needn't guess whether it is a sheet.

use super::decode::decode;
use super::{FileSource, PixelBudget};
use crate::skin::Slot;
use crate::skin::cutting::layout;
use crate::skin::names::FileName;
use image::RgbaImage;

/// Its text chunk holds the picture's size, so it stops counting if an artist extends that to a sheet.
const KEYWORD: &str = "Frame size";

pub fn encode(image: &RgbaImage) -> Vec<u8> {
    let (mut bytes, (width, height)) = (Vec::new(), image.dimensions());
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    // Writing to memory can't fail.
    let _ = encoder.add_text_chunk(KEYWORD.into(), format!("{width}x{height}"));
    let _ = encoder.write_header().and_then(|mut writer| writer.write_image_data(image));
    bytes
}

pub fn is_declared(source: &FileSource) -> bool {
    let reader = source.open().ok().and_then(|file| png::Decoder::new(file).read_info().ok());
    reader.as_ref().map(png::Reader::info).is_some_and(|info| {
        let size = format!("{}x{}", info.width, info.height);
        info.uncompressed_latin1_text.iter().any(|it| it.keyword == KEYWORD && it.text == size)
    })
}

/// A picture that the loader would cut into several frames.
pub struct Divided {
    pub image: RgbaImage,
    /// False if those are more likely the parts of one figure.
    pub is_sheet: bool,
}

/// `None` if the loader would leave this file whole, as the angel.
pub fn divided(png: &[u8]) -> Option<Divided> {
    let source = FileSource { path: Default::default(), embedded: Some(png.to_vec().into()) };
    let images = decode(source.open().ok()?, &mut PixelBudget::full()).ok()?;
    let [(image, _)] = <[_; 1]>::try_from(images).ok().filter(|_| !is_declared(&source))?;
    let frames = layout::of_sheet(&image, FileName::bare(Slot::Angel)).ok()?.frames;
    // At most a halo, a head and a body, one above another.
    let is_stack = frames.len() <= 3 && frames.is_sorted_by(|a, b| a.bottom() <= b.y);
    let is_sheet = !is_stack || layout::are_alike(&image, &frames);
    (frames.len() > 1).then_some(Divided { image, is_sheet })
}
