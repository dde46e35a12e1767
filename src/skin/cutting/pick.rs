//! The part of a sheet that a line of `skin.txt` takes: `cells 1-4` or `rect 48,16 48x16`.

use super::color_key;
use super::layout::{self, Cells, Doubt};
use crate::files::text::echo;
use crate::gfx::{Color, Rect};
use crate::skin::Fit;
use crate::skin::error::ArtError;
use crate::skin::limits::{MAX_FRAMES, MAX_SIDE};
use crate::skin::loading::{PixelBudget, noise_alpha};
use crate::skin::names::{Dimensions, FileName, SliceHint, size_in};
use image::{RgbaImage, imageops};
use std::fmt;

/// Rows of cells that are joined into one picture, as in `1+2/9+10`. Cells count from 1.
type Block<Cell> = Vec<Vec<Cell>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Pick {
    /// One block for each frame.
    Cells(Vec<Block<u32>>),
    /// One for each frame.
    Rects(Vec<Rect>),
}

impl Pick {
    /// A frame for each of these cells.
    pub fn each(cells: impl IntoIterator<Item = u32>) -> Self {
        Self::Cells(cells.into_iter().map(|cell| vec![vec![cell]]).collect())
    }

    /// Splits `hero cells 1-4` into the sheet's name and the pick. `None` if it has no pick.
    pub fn split(value: &str) -> Option<(&str, Result<Self, String>)> {
        let starts = value.match_indices(char::is_whitespace).map(|(at, space)| at + space.len());
        [0].into_iter().chain(starts).rev().find_map(|at| {
            let rest = value[at..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
            let numbers = rest.trim_start_matches(':');
            let pick = match value[at..value.len() - rest.len()].to_lowercase().as_str() {
                "cell" | "cells" => Self::cells(numbers).ok_or(
                    "after `cells`, write numbers from 1, as in `cells 1-4` or `cells 1, 2, 3, 2`",
                ),
                "rect" => Self::rects(numbers).ok_or(
                    "after `rect`, write the left, the top and the size in pixels, as in `rect 48,16 48x16`",
                ),
                _ => return None,
            };
            let pick = pick.map_err(|remedy| format!("{} can't be read; {remedy}", echo(&value[at..])));
            Some((value[..at].trim_end().trim_end_matches(','), pick))
        })
    }

    fn cells(text: &str) -> Option<Self> {
        // Spaces part the frames, except beside a sign.
        let mut text = Vec::from_iter(text.split_whitespace()).join(" ").replace(['–', '—'], "-");
        for sign in ["-", "+", "/"] {
            text = Vec::from_iter(text.split(sign).map(str::trim)).join(sign);
        }
        let number = |text: &str| text.parse::<u32>().ok().filter(|&number| number > 0);
        let mut frames = Vec::new();
        for item in text.split([',', ' ']).filter(|item| !item.is_empty()) {
            if let Some((from, to)) = item.split_once('-') {
                let (from, to) = (number(from)?, number(to)?);
                let nth = |step| vec![vec![if from < to { from + step } else { from - step }]];
                frames.extend((0..=from.abs_diff(to)).map(nth).take(MAX_FRAMES + 1));
            } else {
                let rows = item.split('/').map(|row| row.split('+').map(number).collect());
                frames.push(rows.collect::<Option<_>>()?);
            }
            // One frame past the limit is enough for the loader to report it.
            frames.truncate(MAX_FRAMES + 1);
        }
        (!frames.is_empty()).then_some(Self::Cells(frames))
    }

    fn rects(text: &str) -> Option<Self> {
        let words = text.split(|c: char| c.is_whitespace() || ",xX×".contains(c));
        let length =
            |word: &str| Some(word.parse().ok().filter(|&it: &u32| it <= MAX_SIDE)? as i32);
        let numbers: Vec<_> =
            words.filter(|it| !it.is_empty()).map(length).collect::<Option<_>>()?;
        let (rects @ [_, ..], []) = numbers.as_chunks() else { return None };
        let rects = rects.iter().map(|&[x, y, width, height]| Rect::new(x, y, width, height));
        let rects = Vec::from_iter(rects.take(MAX_FRAMES + 1));
        rects.iter().all(|rect| !rect.is_empty()).then_some(Self::Rects(rects))
    }
}

/// As `skin.txt` has it.
impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (word, items): (_, Vec<_>) = match self {
            Self::Cells(frames) => {
                let follows = |a: &Block<u32>, b: &Block<u32>| matches!((&a.concat()[..], &b.concat()[..]), ([a], [b]) if b.checked_sub(*a) == Some(1));
                let row = |row: &Vec<u32>| Vec::from_iter(row.iter().map(u32::to_string)).join("+");
                let item = |run: &[Block<u32>]| match run {
                    [first, .., last] => format!("{}-{}", first[0][0], last[0][0]),
                    _ => Vec::from_iter(run[0].iter().map(row)).join("/"),
                };
                ("cells", frames.chunk_by(follows).map(item).collect())
            }
            Self::Rects(rects) => {
                let item = |it: &Rect| format!("{},{} {}x{}", it.x, it.y, it.width, it.height);
                ("rect", rects.iter().map(item).collect())
            }
        };
        write!(f, "{word} {}", items.join(", "))
    }
}

/// A sheet to pick from. Its cells have the same numbers for every slot, and in `stairs skin cells`.
pub struct TileSheet {
    pub image: RgbaImage,
    /// The colour that was made transparent.
    background: Option<Color>,
    /// Whether it came with transparency or magenta. A solid cell is then a tile, and has no background.
    pub is_cut_out: bool,
    /// The size in its file's name, if that cuts it into several cells.
    named_size: Option<SliceHint>,
    /// The cells that were found last, and the hint that they were found with.
    last: Option<(Option<SliceHint>, Cells)>,
}

/// The frames that a [`Pick`] takes.
pub struct Picked {
    pub frames: Vec<RgbaImage>,
    /// The pick without its empty cells.
    pub taken: Pick,
    pub doubt: Option<Doubt>,
}

impl TileSheet {
    pub fn new(file: &str, mut image: RgbaImage) -> Self {
        let background = color_key::clear_background([&mut image].into_iter(), Fit::Centred);
        let whole = Dimensions(image.width(), image.height());
        let named_size = size_in(file).filter(|&size| size != whole).map(SliceHint::Cells);
        let is_cut_out = background.is_none() && !color_key::is_opaque(&image);
        Self { image, background, is_cut_out, named_size, last: None }
    }

    /// The cells of the size in `name`, or else in the file's name, or else those that the pixels show.
    pub fn cells(&mut self, name: FileName) -> Result<&Cells, ArtError> {
        let name = FileName { hint: name.hint.or(self.named_size), ..name };
        let last = self.last.take().filter(|(hint, _)| *hint == name.hint);
        let cells =
            last.map_or_else(|| layout::cells(&self.image, name), |(_, cells)| Ok(cells))?;
        Ok(&self.last.insert((name.hint, cells)).1)
    }

    pub fn take(
        &mut self,
        pick: &Pick,
        name: FileName,
        budget: &mut PixelBudget,
    ) -> Result<Picked, ArtError> {
        let (areas, doubt): (Vec<Block<_>>, _) = match pick {
            Pick::Rects(rects) => (rects.iter().map(|&rect| vec![vec![rect]]).collect(), None),
            Pick::Cells(frames) => {
                let Cells { areas, doubt, .. } = self.cells(name)?;
                let area = |&cell: &u32| {
                    let missing = ArtError::NoSuchCell { cell, count: areas.len() };
                    areas.get(cell as usize - 1).copied().ok_or(missing)
                };
                let row = |row: &Vec<u32>| row.iter().map(area).collect();
                let frames = frames.iter().map(|block| block.iter().map(row).collect());
                (frames.collect::<Result<_, _>>()?, *doubt)
            }
        };
        let frames = areas.iter().map(|parts| self.joined(parts, name.slot.fit(), budget));
        let mut frames = frames.collect::<Result<Vec<_>, _>>()?;
        let noise = noise_alpha(frames.iter().flat_map(|frame| frame.as_chunks().0));
        let is_drawn = |frame: &RgbaImage| frame.pixels().any(|pixel| pixel[3] > noise);
        if !frames.iter().any(is_drawn) {
            return Err(ArtError::NothingIn(pick.to_string()));
        }
        let mut taken = pick.clone();
        // An empty cell would make a sprite blink, but in a font it is the space.
        if let Pick::Cells(cells) = &mut taken
            && name.slot.fit() != Fit::Glyphs
        {
            let drawn = frames.into_iter().zip(cells.clone()).filter(|(frame, _)| is_drawn(frame));
            (frames, *cells) = drawn.unzip();
        }
        Ok(Picked { frames, taken, doubt })
    }

    /// These parts of the sheet, without the gaps between them.
    fn joined(
        &self,
        block: &Block<Rect>,
        fit: Fit,
        budget: &mut PixelBudget,
    ) -> Result<RgbaImage, ArtError> {
        let (mut placed, mut width, mut height) = (Vec::new(), 0, 0);
        for row in block {
            let (mut left, top) = (0, height);
            for &part in row {
                placed.push((part, left, top));
                left += part.width as u32;
                (width, height) = (left.max(width), (top + part.height as u32).max(height));
                if width.max(height) > MAX_SIDE {
                    return Err(ArtError::TooManyPixels);
                }
            }
        }
        budget.spend((width, height))?;
        let mut frame = RgbaImage::new(width, height);
        let sheet = Dimensions(self.image.width(), self.image.height());
        for (part, left, top) in placed {
            let [x, y, width, height] =
                [part.x, part.y, part.width, part.height].map(|it| it as u32);
            if x + width > sheet.0 || y + height > sheet.1 {
                return Err(ArtError::Outside { sheet, part: Pick::Rects(vec![part]).to_string() });
            }
            let part = imageops::crop_imm(&self.image, x, y, width, height);
            imageops::replace(&mut frame, &*part, left.into(), top.into());
        }
        // A sky or a wall has no background, so there that colour is part of the picture.
        if self.background.is_some() && matches!(fit, Fit::Cover | Fit::Filling) {
            frame.pixels_mut().for_each(|pixel| pixel[3] = 255);
        }
        Ok(frame)
    }
}
