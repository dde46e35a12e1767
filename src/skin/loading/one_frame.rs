//! A PNG that says that it is one frame, so that the loader needn't guess whether it is a sheet.

use super::FileSource;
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
