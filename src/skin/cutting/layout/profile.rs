//! Projection profiles: an image's foreground, summed for each *line* along one axis. A line is a
//! column for the x axis, and a row for the y axis.

use super::grid::Slices;
use crate::gfx::Rect;
use image::{Rgba, RgbaImage};
use std::ops::Range;

/// Histogram bins: two bits each of red, green and blue.
const COLORS: usize = 64;
/// In 256ths of the sheet's highest alpha. Fainter pixels, such as glows, count as background.
const THRESHOLD: u32 = 40;

/// How densely a large image is sampled.
#[derive(Clone, Copy)]
pub enum Detail {
    Fine,
    Coarse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetAxis {
    X,
    Y,
}

/// Separates a sheet's drawing from its background, which is transparent or a solid colour.
#[derive(Clone, Copy)]
pub struct Foreground<'a> {
    pub sheet: &'a RgbaImage,
    threshold: u8,
    background: Option<Rgba<u8>>,
}

impl<'a> Foreground<'a> {
    pub fn of(sheet: &'a RgbaImage) -> Self {
        let alphas = sheet.as_chunks::<4>().0.iter().map(|pixel| pixel[3]);
        let (least, most) = alphas.fold((255, 0), |(low, high), a| (a.min(low), a.max(high)));
        let background = if least == 255 { border_color(sheet) } else { None };
        Self { sheet, threshold: (u32::from(most) * THRESHOLD / 256) as u8, background }
    }

    /// The pixel, if it is foreground.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Option<Rgba<u8>> {
        let pixel = self.sheet[(x as u32, y as u32)];
        (pixel[3] > self.threshold && Some(pixel) != self.background).then_some(pixel)
    }
}

/// The top left pixel's colour, if it fills over 60% of the border but not the whole image.
fn border_color(sheet: &RgbaImage) -> Option<Rgba<u8>> {
    let (width, height, corner) = (sheet.width(), sheet.height(), sheet[(0, 0)]);
    let ends = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
    let sides = (0..height).flat_map(|y| [(0, y), (width - 1, y)]);
    let matching = ends.chain(sides).filter(|&place| sheet[place] == corner).count() as u32;
    let mostly = matching * 10 > 6 * 2 * (width + height);
    (mostly && sheet.pixels().any(|&pixel| pixel != corner)).then_some(corner)
}

pub struct Profile {
    breadth: u32,
    /// For each line, how many of its sampled pixels are foreground.
    counts: Vec<u32>,
    /// For each line, how many of those touch a similar colour in the line before.
    joined: Vec<u32>,
    /// Prefix sums: `before[i]` is the colour histogram of all the lines before line `i`.
    before: Vec<[u32; COLORS]>,
    /// The histogram bins that aren't empty, which are usually few.
    palette: Vec<usize>,
}

impl Profile {
    pub fn of(foreground: Foreground, area: Rect, axis: SheetAxis, detail: Detail) -> Self {
        let (length, breadth) = match axis {
            SheetAxis::X => (area.width, area.height),
            SheetAxis::Y => (area.height, area.width),
        };
        let at = |line, offset| match axis {
            SheetAxis::X => foreground.at(area.x + line, area.y + offset),
            SheetAxis::Y => foreground.at(area.x + offset, area.y + line),
        };
        let step = match detail {
            Detail::Fine => (length * breadth / 250_000).min(breadth / 64),
            Detail::Coarse => breadth / 32,
        };
        // An odd step doesn't alias with the usual, even cell sizes.
        let step = step as usize | 1;

        let mut profile = Self {
            breadth: breadth as u32,
            counts: Vec::new(),
            joined: Vec::new(),
            before: vec![[0; COLORS]],
            palette: Vec::new(),
        };
        let mut colors = [0; COLORS];
        let (mut previous, mut pixels) = (Vec::new(), Vec::new());
        for line in 0..length {
            std::mem::swap(&mut previous, &mut pixels);
            pixels.clear();
            pixels.extend((0..breadth).step_by(step).map(|offset| at(line, offset)));
            let (mut count, mut joined) = (0, 0);
            for (index, &pixel) in pixels.iter().enumerate() {
                let Some(pixel @ Rgba([r, g, b, _])) = pixel else { continue };
                // Diagonal neighbours count, for the sake of thin lines and dithering.
                let mut beside = previous.iter().skip(index.saturating_sub(1)).take(3).flatten();
                count += 1;
                joined += u32::from(beside.any(|&other| is_similar(pixel, other)));
                colors[usize::from((r >> 6) << 4 | (g >> 6) << 2 | b >> 6)] += 1;
            }
            profile.counts.push(count);
            profile.joined.push(joined);
            profile.before.push(colors);
        }
        profile.palette = (0..COLORS).filter(|&color| colors[color] > 0).collect();
        profile
    }

    pub fn length(&self) -> u32 {
        self.counts.len() as u32
    }

    /// The length of each line.
    pub fn breadth(&self) -> u32 {
        self.breadth
    }

    pub fn counts(&self, lines: &Range<u32>) -> &[u32] {
        &self.counts[lines.start as usize..lines.end as usize]
    }

    /// The total foreground count of these lines.
    pub fn mass(&self, lines: &Range<u32>) -> u32 {
        self.counts(lines).iter().sum()
    }

    /// The highest foreground count among these lines.
    fn peak(&self, lines: &Range<u32>) -> u32 {
        self.counts(lines).iter().copied().max().unwrap_or(0)
    }

    /// How many of these lines have any foreground.
    pub fn extent(&self, lines: &Range<u32>) -> u32 {
        self.counts(lines).iter().filter(|&&count| count > 0).count() as u32
    }

    /// The foreground's centre of mass, measured from the first of these lines.
    pub fn centre(&self, lines: &Range<u32>) -> Option<f32> {
        let moment: f32 =
            self.counts(lines).iter().zip(0..).map(|(count, line)| (count * line) as f32).sum();
        let mass = self.mass(lines);
        (mass > 0).then(|| moment / mass as f32)
    }

    pub fn is_clear_between(&self, slices: Slices) -> bool {
        slices.gutters().all(|line| self.counts[line as usize] == 0)
    }

    /// How much drawing a cut at the start of `b` goes through, as a fraction of the fullest line
    /// in `a` or `b`.
    pub fn cut_through(&self, a: &Range<u32>, b: &Range<u32>) -> f32 {
        self.joined[b.start as usize] as f32 / self.peak(a).max(self.peak(b)).max(1) as f32
    }

    /// How alike two ranges of lines are, from 0 to 1. Each is split into `bands`, and this is the
    /// intersection of their normalised histograms over band and colour.
    pub fn similarity(&self, a: &Range<u32>, b: &Range<u32>, bands: u32) -> f32 {
        let bands = self.bands(a, bands).zip(self.bands(b, bands));
        bands.map(|(a, b)| self.palette.iter().map(|&it| a(it).min(b(it))).sum::<f32>()).sum()
    }

    /// How alike its colours are to another's, from 0 to 1.
    pub fn shares_colors(&self, other: &Self) -> f32 {
        let share = |of: &Self, color: usize| {
            of.before[of.counts.len()][color] as f32 / of.mass(&(0..of.length())).max(1) as f32
        };
        self.palette.iter().map(|&color| share(self, color).min(share(other, color))).sum()
    }

    /// How many lines the slices' foreground spans when they are laid on each other.
    pub fn spread(&self, slices: Slices) -> u32 {
        let is_drawn =
            |&line: &u32| slices.ranges().any(|it| self.counts[(it.start + line) as usize] > 0);
        let ends = (0..slices.size).find(is_drawn).zip((0..slices.size).rfind(is_drawn));
        ends.map_or(0, |(first, last)| last + 1 - first)
    }

    /// How many lines are empty at both ends.
    pub fn clear_margin(&self) -> u32 {
        let ends = self.counts.iter().zip(self.counts.iter().rev());
        ends.take_while(|&(&first, &last)| first + last == 0).count() as u32
    }

    /// As [`Self::similarity`], but ignoring colour.
    pub fn shape_similarity(&self, a: &Range<u32>, b: &Range<u32>, bands: u32) -> f32 {
        let bands = self.bands(a, bands).zip(self.bands(b, bands));
        let add = |(x, y): (f32, f32), (a, b)| (x + a, y + b);
        let totals =
            bands.map(|(a, b)| self.palette.iter().map(|&it| (a(it), b(it))).fold((0.0, 0.0), add));
        totals.map(|(a, b)| a.min(b)).sum()
    }

    /// Splits `lines` into `count` bands, each as a function from a palette colour to the fraction
    /// of all the lines' foreground that is in that band and has that colour.
    fn bands(&self, lines: &Range<u32>, count: u32) -> impl Iterator<Item = impl Fn(usize) -> f32> {
        let (start, length) = (lines.start, lines.len() as u32);
        let edge = move |band: u32| &self.before[(start + length * band / count) as usize];
        let scale = 1.0 / self.mass(lines).max(1) as f32;
        (0..count).map(move |band| {
            let (from, to) = (edge(band), edge(band + 1));
            move |color: usize| (to[color] - from[color]) as f32 * scale
        })
    }
}

fn is_similar(a: Rgba<u8>, b: Rgba<u8>) -> bool {
    (0..3).all(|channel| a[channel].abs_diff(b[channel]) < 80)
}
