//! Decoding PNG files.

use super::*;
use crate::files::Scratch;
use ::image::{ImageFormat, Rgba, RgbaImage};
use std::io::Cursor;

fn encoded(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = RgbaImage::from_fn(width, height, |x, y| Rgba([x as u8, y as u8, 200, 128]));
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_png_gives_the_same_pixels_from_a_file_and_from_memory() {
    let folder = Scratch::new();
    let (path, bytes) = (folder.0.join("a.png"), encoded(9, 5));
    std::fs::write(&path, &bytes).unwrap();
    let expected = picture(9, 5, |x, y| Color::rgba(x as u8, y as u8, 200, 128));
    assert_eq!(Image::from_png(&bytes).unwrap(), expected);
    assert_eq!(Image::load(&path).unwrap(), expected);
}

#[test]
fn a_bad_png_is_an_error_that_names_the_source_and_the_cause() {
    let error = |bytes: &[u8]| Image::from_png(bytes).unwrap_err().to_string();
    for bytes in [&b""[..], b"<html>", &encoded(9, 5)[..50]] {
        assert!(error(bytes).starts_with("<memory>: it isn't a whole PNG"), "{}", error(bytes));
    }
    assert!(Image::from_png(&encoded(8192, 1)).is_ok());
    assert_eq!(error(&encoded(8193, 1)), "<memory>: it is over the limit of 8192 px a side");
    let missing = Image::load("nowhere.png").unwrap_err().to_string();
    assert!(missing.starts_with("nowhere.png: can't read it"), "{missing}");
}
