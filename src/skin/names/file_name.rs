//! Parses a file's name: its slot, pose, sky and frame number, and how to cut and play it.

use crate::skin::{Sky, Slot, Variant};
use std::fmt;

/// Extensions of images that can't be read. Such a file is reported if it is named for a slot.
const OTHER_FORMATS: [&str; 8] = ["jpg", "jpeg", "bmp", "webp", "avif", "tga", "tif", "tiff"];
/// Words that exporters add, as in Aseprite's `angel-Sheet.png`.
pub const FILLER: [&str; 3] = ["sheet", "spritesheet", "frame"];
/// The last words of animations that suit a base picture, the best first.
pub const PLAIN_ACTIONS: [&str; 6] = ["idle", "stand", "default", "fly", "walk", "run"];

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

/// A parsed name, such as `angel_jump2_left_16x16.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileName {
    pub slot: Slot,
    pub variant: Variant,
    pub number: Option<u32>,
    pub facing: Option<DrawnFacing>,
    pub hint: Option<SliceHint>,
    /// The row of a grid to play, from 1.
    pub row: Option<u32>,
    pub frames_per_second: Option<u32>,
    /// The 2 of `@2x`.
    pub density: Option<u32>,
}

/// What a file is, by its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    Png,
    Gif,
    /// An image that can't be read.
    OtherImage,
    /// JSON or XML, which may describe an atlas.
    Description,
    /// Notes, editors' own formats and the like.
    Other,
    /// A hidden or temporary file.
    Clutter,
}

impl FileKind {
    /// The kind of the file at a path, and the stem of its name in lower case.
    pub fn of(path: &str) -> (Self, String) {
        let file = path.rsplit('/').next().unwrap_or(path).trim().to_lowercase();
        let (mut stem, extension) = file.rsplit_once('.').unwrap_or((&file, ""));
        let is_clutter = file.starts_with(['.', '~', '#'])
            || file.ends_with('~')
            || ["tmp", "part", "bak", "db", "ini"].contains(&extension);
        // Windows hides extensions, so people end up with `angel.png.png`.
        while let Some((inner, _)) =
            stem.rsplit_once('.').filter(|(_, end)| Self::of_extension(end) <= Self::Description)
        {
            stem = inner;
        }
        (if is_clutter { Self::Clutter } else { Self::of_extension(extension) }, stem.into())
    }

    fn of_extension(extension: &str) -> Self {
        match extension {
            "png" => Self::Png,
            "gif" => Self::Gif,
            "json" | "xml" => Self::Description,
            _ if OTHER_FORMATS.contains(&extension) => Self::OtherImage,
            _ => Self::Other,
        }
    }

    pub fn is_readable_image(self) -> bool {
        self <= Self::Gif
    }
}

impl FileName {
    pub fn bare(slot: Slot) -> Self {
        Self {
            slot,
            variant: Variant::BASE,
            number: None,
            facing: None,
            hint: None,
            row: None,
            frames_per_second: None,
            density: None,
        }
    }

    /// The plain name of each of a slot's pictures.
    pub fn all_of(slot: Slot) -> impl Iterator<Item = Self> {
        Variant::all_of(slot).map(move |variant| Self { variant, ..Self::bare(slot) })
    }

    pub fn with_hint(self, hint: SliceHint) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// `stem` is in lower case.
    pub fn parse(stem: &str) -> Option<Self> {
        let names = Slot::ALL.iter().map(|&slot| (slot, slot.name()));
        let starts = names
            .chain([(Slot::Sky, "background")])
            .filter_map(|(slot, name)| Some((slot, stem.strip_prefix(name)?)));
        // The longest, as `balloon` starts with `ball`.
        let (slot, rest) = starts.min_by_key(|(_, rest)| rest.len())?;
        let mut name = Self::bare(slot);
        let words = words(rest);
        let mut rest = words.as_slice();
        let positive = |word: &str, max| word.parse().ok().filter(|it| (1..=max).contains(it));
        loop {
            let (repeated, next) = match rest {
                // A cell's size beside `@2x` could be from before or after the scaling.
                [] => return (name.hint.is_none() || name.density.is_none()).then_some(name),
                ["@", times, "x", next @ ..] => {
                    (name.density.replace(positive(times, 16)?).is_some(), next)
                }
                [width, "x" | "×", height, next @ ..] => {
                    let size = Dimensions(width.parse().ok()?, height.parse().ok()?);
                    (name.hint.replace(SliceHint::Cells(size)).is_some(), next)
                }
                [rate, "fps", next @ ..] => {
                    (name.frames_per_second.replace(positive(rate, 1000)?).is_some(), next)
                }
                ["row", row, next @ ..] => {
                    (name.row.replace(positive(row, u32::MAX)?).is_some(), next)
                }
                ["packed", next @ ..] => (name.hint.replace(SliceHint::Packed).is_some(), next),
                ["left", next @ ..] => (name.facing.replace(DrawnFacing::Left).is_some(), next),
                ["right", next @ ..] => (name.facing.replace(DrawnFacing::Right).is_some(), next),
                [word, next @ ..] if *word == "px" || FILLER.contains(word) => (false, next),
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
        Some(
            if let Some(&pose) =
                self.slot.poses().iter().find(|pose| pose.words().any(|it| it == word))
            {
                self.variant.pose.replace(pose).is_some()
            } else if let Some(sky) = Sky::ALL.into_iter().find(|sky| sky.name() == word) {
                self.variant.sky.replace(sky).is_some()
            } else {
                self.number.replace(word.parse().ok()?).is_some()
            },
        )
    }

    /// The name without `.png`, which is also its key in `skin.txt`.
    pub fn stem(self) -> String {
        let parts = [
            self.number.map(|number| number.to_string()),
            self.facing.map(|facing| format!("_{facing:?}").to_lowercase()),
            self.hint.map(|hint| match hint {
                SliceHint::Cells(size) => format!("_{size}"),
                SliceHint::Packed => "_packed".into(),
            }),
            self.row.map(|row| format!("_row{row}")),
            self.frames_per_second.map(|rate| format!("_{rate}fps")),
            self.density.filter(|_| self.hint.is_none()).map(|times| format!("@{times}x")),
        ];
        let parts: String = parts.into_iter().flatten().collect();
        format!("{}{}{parts}", self.slot.name(), self.variant)
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.png", self.stem())
    }
}

/// Whether a word, in any letter case, names one of the angel's poses or suits a base picture.
pub fn is_action(word: &str) -> bool {
    let poses = Slot::Angel.poses().iter().flat_map(|pose| pose.words());
    poses.chain(PLAIN_ACTIONS).any(|action| action.eq_ignore_ascii_case(word))
}

/// The size in any file's name, such as `Bub (16 x 16).png`.
pub fn size_in(file: &str) -> Option<Dimensions> {
    words(&FileKind::of(file).1).windows(3).find_map(|words| match words {
        [width, "x" | "×", height] => Some(Dimensions(width.parse().ok()?, height.parse().ok()?)),
        _ => None,
    })
}

/// Splits text at punctuation, before `@`, and wherever digits meet other characters.
pub fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split(|c: char| c.is_whitespace() || "_-.()[]/#".contains(c)) {
        while let Some(first) = rest.chars().next() {
            let ends = |&(at, c): &(usize, char)| {
                at > 0 && (c == '@' || c.is_ascii_digit() != first.is_ascii_digit())
            };
            let end = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
            words.push(&rest[..end]);
            rest = &rest[end..];
        }
    }
    words
}

/// As [`words`], and also split where `camelCase` has a capital.
pub fn lowercase_words(text: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for character in text.chars() {
        if character.is_uppercase() && previous.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(character.to_lowercase());
        previous = character;
    }
    words(&spaced).into_iter().map(Into::into).collect()
}

/// The name of a frame or a file, without its extension.
pub fn without_extension(name: &str) -> &str {
    let is_extension = |end: &str| {
        let end = end.to_lowercase();
        FileKind::of_extension(&end) <= FileKind::Description
            || ["ase", "aseprite", "psd", "svg", "swf"].contains(&end.as_str())
    };
    name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem)
}

/// Splits `walk_02.png` into `walk` and 2.
pub fn split_number(name: &str) -> (&str, Option<u64>) {
    let stem = without_extension(name).trim_end_matches(')');
    let start = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    (start.trim_end_matches([' ', '_', '-', '.', '(', '/', '#']), stem[start.len()..].parse().ok())
}
