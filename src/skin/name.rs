//! Parses a file's name: its slot, frame number, facing and cell size.

use std::fmt;

use super::{Sky, Slot, Variant};

/// Extensions of images that aren't PNG. Such a file is reported if it is named for a slot.
const OTHER_FORMATS: [&str; 9] =
    ["jpg", "jpeg", "gif", "bmp", "webp", "avif", "tga", "tif", "tiff"];
/// Words that exporters add, as in Aseprite's `angel-Sheet.png`.
const FILLER: [&str; 4] = ["sheet", "spritesheet", "frame", "px"];

/// Usual names for a player's sprite. For these, the name suggested is `angel.png`.
const HEROES: [&str; 3] = ["player", "hero", "character"];

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimensions(pub u32, pub u32);

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}

/// Which way the art in a file faces. Art that faces left is mirrored on loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DrawnFacing {
    Left,
    Right,
}

/// What a file's name says about how to cut the sheet into frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SliceHint {
    /// A grid of cells of this size.
    Cells(Dimensions),
    /// One frame for each separate figure, as in a packed atlas.
    Packed,
}

/// A parsed name, such as `angel2_left_16x16.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileName {
    pub slot: Slot,
    pub variant: Variant,
    pub number: Option<u32>,
    pub facing: Option<DrawnFacing>,
    pub hint: Option<SliceHint>,
}

/// What a file in a skin's folder is, by its name alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRole {
    Art(FileName),
    /// Named for a slot, but not as a PNG.
    OtherFormat(Slot),
    /// A PNG that is named for no slot. Holds the slot with the most similar name.
    Unmatched(Slot),
    /// Hidden and temporary files, notes, and editors' own formats.
    Ignored,
}

impl FileRole {
    pub fn of(file: &str) -> Self {
        let file = file.trim().to_lowercase();
        let Some((mut stem, extension)) = split_image_extension(&file) else {
            return Self::Ignored;
        };
        if file.starts_with(['.', '~', '#']) {
            return Self::Ignored;
        }
        // Windows hides extensions, so people end up with `angel.png.png`.
        while let Some((inner, _)) = split_image_extension(stem) {
            stem = inner;
        }
        match (FileName::parse(stem), extension) {
            (Some(name), "png") => Self::Art(name),
            (Some(name), _) => Self::OtherFormat(name.slot),
            (None, "png") => Self::Unmatched(nearest_slot(stem)),
            (None, _) => Self::Ignored,
        }
    }
}

fn split_image_extension(file: &str) -> Option<(&str, &str)> {
    file.rsplit_once('.').filter(|&(_, end)| end == "png" || OTHER_FORMATS.contains(&end))
}

impl FileName {
    pub fn bare(slot: Slot) -> Self {
        Self { slot, variant: Variant::BASE, number: None, facing: None, hint: None }
    }

    pub fn with_hint(self, hint: SliceHint) -> Self {
        Self { hint: Some(hint), ..self }
    }

    fn parse(stem: &str) -> Option<Self> {
        // The longest, as `balloon` starts with `ball`.
        let starts =
            Slot::ALL.iter().filter_map(|&slot| Some((slot, stem.strip_prefix(slot.name())?)));
        let (slot, rest) = starts.min_by_key(|(_, rest)| rest.len())?;
        let mut name = Self::bare(slot);
        let words = words(rest);
        let mut rest = words.as_slice();
        loop {
            let (repeated, next) = match rest {
                [] => return Some(name),
                [width, "x" | "×", height, next @ ..] => {
                    let size = Dimensions(width.parse().ok()?, height.parse().ok()?);
                    (name.hint.replace(SliceHint::Cells(size)).is_some(), next)
                }
                // Ignore `@2x`, but not after a cell size, which could be before or after scaling.
                ["@", _, "x"] if name.hint.is_none() => (false, &[][..]),
                ["packed", next @ ..] => (name.hint.replace(SliceHint::Packed).is_some(), next),
                ["left", next @ ..] => (name.facing.replace(DrawnFacing::Left).is_some(), next),
                ["right", next @ ..] => (name.facing.replace(DrawnFacing::Right).is_some(), next),
                [word, next @ ..] if FILLER.contains(word) => (false, next),
                [word, next @ ..] => (name.take_word(word)?, next),
            };
            if repeated {
                return None;
            }
            rest = next;
        }
    }

    /// Takes in a pose, a sky or a frame number. True if the name already had one of that kind.
    fn take_word(&mut self, word: &str) -> Option<bool> {
        Some(if let Some(&pose) = self.slot.poses().iter().find(|pose| pose.name() == word) {
            self.variant.pose.replace(pose).is_some()
        } else if let Some(sky) = Sky::ALL.into_iter().find(|sky| sky.name() == word) {
            self.variant.sky.replace(sky).is_some()
        } else {
            self.number.replace(word.parse().ok()?).is_some()
        })
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        let facing = match self.facing {
            Some(DrawnFacing::Left) => "_left",
            Some(DrawnFacing::Right) => "_right",
            None => "",
        };
        let hint = match self.hint {
            Some(SliceHint::Cells(size)) => format!("_{size}"),
            Some(SliceHint::Packed) => "_packed".into(),
            None => String::new(),
        };
        write!(f, "{}{}{number}{facing}{hint}.png", self.slot.name(), self.variant)
    }
}

/// Splits text at punctuation, and wherever digits meet other characters.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(|c: char| c.is_whitespace() || "_-.()[]".contains(c)) {
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit());
            let (word, next) = rest.split_at(end.unwrap_or(rest.len()));
            words.push(word);
            rest = next;
        }
    }
    words
}

/// The slot whose name is closest to any word of `stem`, by edit distance relative to length.
fn nearest_slot(stem: &str) -> Slot {
    let words = words(stem);
    if words.iter().any(|word| HEROES.contains(word)) {
        return Slot::Angel;
    }
    let distance = |slot: &Slot| {
        let percent = |word: &&str| {
            100 * edit_distance(word, slot.name()) / word.len().max(slot.name().len())
        };
        words.iter().map(percent).min()
    };
    Slot::ALL.into_iter().min_by_key(distance).unwrap_or(Slot::Angel)
}

/// How many insertions, deletions, substitutions and adjacent swaps turn `a` into `b`.
fn edit_distance(a: &str, b: &str) -> usize {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let mut cost: Vec<Vec<_>> = (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            let changed = cost[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            cost[i][j] = changed.min(cost[i - 1][j] + 1).min(cost[i][j - 1] + 1);
            if i > 1 && j > 1 && (a[i - 1], a[i - 2]) == (b[j - 2], b[j - 1]) {
                cost[i][j] = cost[i][j].min(cost[i - 2][j - 2] + 1);
            }
        }
    }
    cost[a.len()][b.len()]
}
