//! A picture summed up line by line along one axis, and what that shows of its frames.

use std::ops::Range;

use image::{Rgba, RgbaImage};

use super::grid::Slices;
use crate::gfx::Rect;

/// Two bits each of red, green and blue.
const COLOURS: usize = 64;
/// Soft glows and stray marks are fainter than this share of 256.
const FAINT: u32 = 40;

/// How closely a large picture is looked at.
#[derive(Clone, Copy)]
pub enum Detail {
    Fine,
    Rough,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

/// Tells a sheet's drawing from its background.
#[derive(Clone, Copy)]
pub struct Ink<'a> {
    pub sheet: &'a RgbaImage,
    faint: u8,
    backdrop: Option<Rgba<u8>>,
}

impl<'a> Ink<'a> {
    pub fn of(sheet: &'a RgbaImage) -> Self {
        let alphas = sheet.as_chunks::<4>().0.iter().map(|pixel| pixel[3]);
        let (least, most) = alphas.fold((255, 0), |(low, high), a| (a.min(low), a.max(high)));
        let backdrop = if least == 255 { border_colour(sheet) } else { None };
        Self { sheet, faint: (u32::from(most) * FAINT / 256) as u8, backdrop }
    }

    pub fn at(&self, x: i32, y: i32) -> Option<Rgba<u8>> {
        let pixel = self.sheet[(x as u32, y as u32)];
        (pixel[3] > self.faint && Some(pixel) != self.backdrop).then_some(pixel)
    }
}

/// The colour of most of a picture's border, unless it is also nearly all of the picture.
fn border_colour(sheet: &RgbaImage) -> Option<Rgba<u8>> {
    let (width, height, corner) = (sheet.width(), sheet.height(), sheet[(0, 0)]);
    let ends = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
    let sides = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
    let matching = ends.chain(sides).filter(|&place| sheet[place] == corner).count() as u32;
    let mostly = matching * 10 > 6 * 2 * (width + height);
    (mostly && sheet.pixels().any(|&pixel| pixel != corner)).then_some(corner)
}

pub struct Profile {
    breadth: u32,
    /// For each line, how many of its pixels are ink.
    ink: Vec<u32>,
    /// For each line, how many of them carry on the colour of the line before.
    joined: Vec<u32>,
    /// For each line and the end, the ink of each colour in all the lines before.
    before: Vec<[u32; COLOURS]>,
    /// The colours that have any ink, which are seldom many.
    palette: Vec<usize>,
}

impl Profile {
    pub fn of(ink: Ink, area: Rect, axis: Axis, detail: Detail) -> Self {
        let (length, breadth) = match axis {
            Axis::Across => (area.width, area.height),
            Axis::Down => (area.height, area.width),
        };
        let at = |line, offset| match axis {
            Axis::Across => ink.at(area.x + line, area.y + offset),
            Axis::Down => ink.at(area.x + offset, area.y + line),
        };
        let step = match detail {
            Detail::Fine => (length * breadth / 250_000).min(breadth / 64),
            Detail::Rough => breadth / 32,
        };
        // An odd step can't fall in with cells of the usual even sizes.
        let step = step as usize | 1;

        let mut profile = Self {
            breadth: breadth as u32,
            ink: Vec::new(),
            joined: Vec::new(),
            before: vec![[0; COLOURS]],
            palette: Vec::new(),
        };
        let mut colours = [0; COLOURS];
        let (mut previous, mut pixels) = (Vec::new(), Vec::new());
        for line in 0..length {
            std::mem::swap(&mut previous, &mut pixels);
            pixels.clear();
            pixels.extend((0..breadth).step_by(step).map(|offset| at(line, offset)));
            let (mut inked, mut joined) = (0, 0);
            for (index, &pixel) in pixels.iter().enumerate() {
                let Some(pixel @ Rgba([r, g, b, _])) = pixel else { continue };
                // Diagonal neighbours count, for the sake of thin lines and dithering.
                let mut beside = previous.iter().skip(index.saturating_sub(1)).take(3).flatten();
                inked += 1;
                joined += u32::from(beside.any(|&other| carries_on(pixel, other)));
                colours[usize::from((r >> 6) << 4 | (g >> 6) << 2 | b >> 6)] += 1;
            }
            profile.ink.push(inked);
            profile.joined.push(joined);
            profile.before.push(colours);
        }
        profile.palette = (0..COLOURS).filter(|&colour| colours[colour] > 0).collect();
        profile
    }

    pub fn length(&self) -> u32 {
        self.ink.len() as u32
    }

    /// The length of each line.
    pub fn breadth(&self) -> u32 {
        self.breadth
    }

    pub fn ink(&self, lines: &Range<u32>) -> &[u32] {
        &self.ink[lines.start as usize..lines.end as usize]
    }

    pub fn mass(&self, lines: &Range<u32>) -> u32 {
        self.ink(lines).iter().sum()
    }

    /// The ink in the fullest line.
    fn peak(&self, lines: &Range<u32>) -> u32 {
        self.ink(lines).iter().copied().max().unwrap_or(0)
    }

    /// How many lines hold ink.
    pub fn extent(&self, lines: &Range<u32>) -> u32 {
        self.ink(lines).iter().filter(|&&ink| ink > 0).count() as u32
    }

    /// The middle of the ink, counted from the first of the lines.
    pub fn centre(&self, lines: &Range<u32>) -> Option<f32> {
        let moment: f32 =
            self.ink(lines).iter().zip(0..).map(|(ink, line)| (ink * line) as f32).sum();
        let mass = self.mass(lines);
        (mass > 0).then(|| moment / mass as f32)
    }

    pub fn is_clear_between(&self, slices: Slices) -> bool {
        slices.gutters().all(|line| self.ink[line as usize] == 0)
    }

    /// How much drawing the cut between two stretches severs, as a share of their fullest line.
    pub fn severed_between(&self, a: &Range<u32>, b: &Range<u32>) -> f32 {
        self.joined[b.start as usize] as f32 / self.peak(a).max(self.peak(b)).max(1) as f32
    }

    /// From 0 to 1: the share of their ink that two stretches have in the same colours and the
    /// same places, when each is seen as so many `bands`.
    pub fn likeness(&self, a: &Range<u32>, b: &Range<u32>, bands: u32) -> f32 {
        let bands = self.bands(a, bands).zip(self.bands(b, bands));
        bands.map(|(a, b)| a.zip(b).map(|(a, b)| a.min(b)).sum::<f32>()).sum()
    }

    /// As [`Self::likeness`], in any colours.
    pub fn likeness_of_shape(&self, a: &Range<u32>, b: &Range<u32>, bands: u32) -> f32 {
        let bands = self.bands(a, bands).zip(self.bands(b, bands));
        bands.map(|(a, b)| f32::min(a.sum(), b.sum())).sum()
    }

    /// For each band and each colour of the palette, its share of the ink in a stretch of lines.
    fn bands(
        &self,
        lines: &Range<u32>,
        count: u32,
    ) -> impl Iterator<Item = impl Iterator<Item = f32>> {
        let (start, length) = (lines.start, lines.len() as u32);
        let edge = move |band: u32| &self.before[(start + length * band / count) as usize];
        let share = 1.0 / self.mass(lines).max(1) as f32;
        (0..count).map(move |band| {
            let (from, to) = (edge(band), edge(band + 1));
            self.palette.iter().map(move |&colour| (to[colour] - from[colour]) as f32 * share)
        })
    }
}

fn carries_on(a: Rgba<u8>, b: Rgba<u8>) -> bool {
    (0..3).all(|channel| a[channel].abs_diff(b[channel]) < 80)
}
