//! Draws a clip's frames, and encodes them on every core.
//!
//! Left to itself, `image` picks new colours for each frame, which is slow and flickers. It keeps the
//! colours of a frame that has at most 256, so frames are first reduced to a shared [`Palette`].

use super::palette::{Histogram, Palette};
use super::{Clip, TICKS_PER_FRAME};
use crate::parallel;
use crate::run::Run;
use crate::sim::TICKS_PER_SECOND;
use crate::view::{Blend, Painter};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, ImageResult, RgbaImage};

/// A longer clip gets several palettes, as it passes through too many skies for one.
const FRAMES_PER_PALETTE: usize = (Clip::USUAL_LENGTH / TICKS_PER_FRAME) as usize;
/// Tried in turn until a clip is small enough. A GIF's last colour is kept for clear pixels.
const PALETTE_SIZES: [usize; 3] = [255, 127, 63];
/// The number of pixels in eight seconds at scale 1.
const USUAL_PIXELS: u64 = FRAMES_PER_PALETTE as u64 * 320 * 500;
/// The size limit for such a clip, so that chat programs accept it. It grows with a larger clip.
const USUAL_MAX_BYTES: u64 = 5_000_000;
/// A palette is made from one frame in this many.
const SAMPLE_STEP: usize = 5;
const CLEAR: [u8; 4] = [0; 4];
/// Starts a frame in a GIF: it is the graphic control extension's introducer, label and length.
const FRAME_START: &[u8] = &[0x21, 0xf9, 0x04];
/// In the flags that follow, these bits say what becomes of a frame when the next is drawn.
const DISPOSAL_BITS: u8 = 0b111 << 2;
const DISPOSAL_KEEP: u8 = 1 << 2;

pub fn encode(clip: Clip, mut progress: impl FnMut(f32)) -> Result<Vec<u8>, String> {
    let budget = USUAL_MAX_BYTES * clip.pixels().max(USUAL_PIXELS) / USUAL_PIXELS;
    let mut gif = Vec::new();
    for colors in PALETTE_SIZES {
        gif = encode_in(&clip, colors, &mut progress)?;
        if gif.len() as u64 <= budget {
            break;
        }
    }
    Ok(gif)
}

fn encode_in(
    clip: &Clip,
    colors: usize,
    progress: &mut impl FnMut(f32),
) -> Result<Vec<u8>, String> {
    let ticks = Vec::from_iter(clip.ticks.clone().step_by(TICKS_PER_FRAME as usize));
    let (mut run, mut painter) =
        (Run::watch(clip.replay.clone()), Painter::new(clip.skin.clone(), clip.size));
    let (width, height) = (painter.canvas().width(), painter.canvas().height());
    let mut draw = |tick| {
        run.seek(tick);
        (run.length()..tick).all(|_| run.linger());
        run.stage().draw(&mut painter, Blend::LATEST);
        painter.canvas().pixels().to_vec()
    };
    let draw_all = |send: &mut dyn FnMut(RgbaImage)| {
        let (mut shown, mut done) = (RgbaImage::new(width, height), 0);
        for part in ticks.chunks(FRAMES_PER_PALETTE) {
            let mut histogram = Histogram::default();
            part.iter().step_by(SAMPLE_STEP).for_each(|&tick| histogram.add(&draw(tick)));
            let mut palette = Palette::of(histogram, colors);
            for &tick in part {
                send(changes(&mut shown, &draw(tick), &mut palette));
                done += 1;
                progress(done as f32 / ticks.len() as f32);
            }
        }
    };
    let mut joined = Vec::new();
    for gif in parallel::map(draw_all, one_frame_gif) {
        append(&mut joined, gif.map_err(|error| error.to_string())?);
    }
    Ok(joined)
}

/// The frame that turns `shown` into `pixels`. It is clear where they agree, which halves the file.
fn changes(shown: &mut RgbaImage, pixels: &[u32], palette: &mut Palette) -> RgbaImage {
    let (mut frame, mut last) = (RgbaImage::new(shown.width(), shown.height()), CLEAR);
    let targets = shown.as_chunks_mut().0.iter_mut().zip(frame.as_chunks_mut().0);
    for (&pixel, (shown, written)) in pixels.iter().zip(targets) {
        let color = palette.nearest(pixel);
        // A run of one colour compresses better than one with clear gaps in it.
        last = if color == *shown && color != last { CLEAR } else { color };
        (*shown, *written) = (color, last);
    }
    frame
}

fn one_frame_gif(image: RgbaImage) -> ImageResult<Vec<u8>> {
    let delay = Delay::from_numer_denom_ms(1000 * TICKS_PER_FRAME, TICKS_PER_SECOND);
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new(&mut bytes);
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.encode_frame(Frame::from_parts(image, 0, 0, delay))?;
    drop(encoder);
    Ok(bytes)
}

/// A GIF is a header, frames that each carry their own colours, and a one-byte trailer. So two of one size
/// are joined by leaving out the trailer of the first and the header of the second.
fn append(joined: &mut Vec<u8>, mut gif: Vec<u8>) {
    let Some(frame) = gif.windows(FRAME_START.len()).position(|it| it == FRAME_START) else {
        return;
    };
    // `image` has each frame erased, but ours show through the next one.
    let flags = &mut gif[frame + FRAME_START.len()];
    *flags = *flags & !DISPOSAL_BITS | DISPOSAL_KEEP;
    let start = if joined.pop().is_some() { frame } else { 0 };
    joined.extend(&gif[start..]);
}
