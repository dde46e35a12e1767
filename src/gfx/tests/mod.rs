//! The blitter's tests, and the random things that they draw.

mod display_lists;
mod images;
mod kernels;
mod loading;
mod shapes;
mod text;

use super::*;
use crate::math::{Angle, Random};

const BLACK: Color = Color::hex(0);
const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

/// Random test values, biased towards edge cases.
struct Arbitrary(Random);

impl Arbitrary {
    fn new(seed: u64) -> Self {
        Self(Random::new(seed))
    }

    fn int(&mut self, low: i32, high: i32) -> i32 {
        low + self.0.below((high - low + 1) as u32) as i32
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len() as u32) as usize]
    }

    fn float(&mut self, low: i32, high: i32) -> f32 {
        let steps = self.pick(&[1, 2, 997, 997]);
        self.int(low * steps, high * steps) as f32 / steps as f32
    }

    fn point(&mut self, low: i32, high: i32) -> Point {
        Point::new(self.float(low, high), self.float(low, high))
    }

    fn rect(&mut self) -> Rect {
        Rect::new(self.int(-20, 50), self.int(-20, 30), self.int(-2, 99), self.int(-2, 60))
    }

    fn color(&mut self) -> Color {
        let [r, g, b, a, ..] = self.0.next_u64().to_le_bytes();
        Color::rgba(r, g, b, self.pick(&[0, 255, 255, a, a, a]))
    }

    fn tint(&mut self) -> Color {
        let color = self.color();
        self.pick(&[Color::WHITE, color])
    }

    /// Runs of transparent, opaque and translucent pixels. It may be empty.
    fn image(&mut self) -> Image {
        let (width, height) = (self.int(0, 70) as u32, self.int(0, 24) as u32);
        let changes = self.pick(&[1, 5, 60]);
        let mut a = self.color().a;
        picture(width, height, |_, _| {
            if self.0.chance(changes) {
                a = self.color().a;
            }
            Color { a, ..self.color() }
        })
    }

    /// Long runs of one colour.
    fn flat_image(&mut self) -> Image {
        let (width, height) = (self.int(64, 200) as u32, self.int(1, 24) as u32);
        let mut color = self.color();
        picture(width, height, |_, _| {
            if self.0.chance(1) {
                color = self.color();
            }
            color
        })
    }
}

fn picture(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Image {
    let colors = coordinates(width, height).map(|(x, y)| color(x, y));
    let bytes: Vec<u8> = colors.flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect();
    Image::from_rgba(width, height, &bytes)
}

fn coordinates(width: u32, height: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// The pixels of a canvas that began black.
fn drawn(width: u32, height: u32, draw: impl FnOnce(&mut Canvas)) -> Vec<u32> {
    let mut canvas = Canvas::new(width, height);
    draw(&mut canvas);
    canvas.pixels().to_vec()
}

/// How many pixels' worth of full blue there is.
fn blue_area(pixels: &[u32]) -> f32 {
    pixels.iter().map(|pixel| pixel & 0xff).sum::<u32>() as f32 / 255.0
}
