//! Why a file or a folder can't be used.

use super::limits::{MAX_CELLS, MAX_SIDE};
use super::names::{Dimensions, FileName};
use crate::files::Printable;
use std::path::{Path, PathBuf};
use std::{error, fmt, io};

/// Why one file can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArtError {
    Unreadable(io::ErrorKind),
    Folder,
    /// A pipe, a socket or a device.
    NotAFile,
    Empty,
    /// Holds the name of the file's real format, if it is recognised.
    NotPng(Option<String>),
    Truncated,
    Damaged,
    /// Reading it caused a panic.
    Panicked,
    #[cfg(feature = "gif")]
    DamagedGif,
    LfsPointer,
    Animated16Bit,
    TooLarge,
    TooManyPixels,
    /// Holds the limit.
    TooManyFrames(usize),
    /// Holds how an atlas differs from its description.
    Mismatch(String),
    /// The name asks for a row that is empty or isn't there.
    NoSuchRow {
        row: u32,
        cell: Dimensions,
    },
    NoSuchCell {
        cell: u32,
        count: usize,
    },
    TooManyCells,
    /// Holds the cells or the rectangle, as `skin.txt` gives them.
    NothingIn(String),
    /// A rectangle isn't wholly on the sheet.
    Outside {
        sheet: Dimensions,
        part: String,
    },
    Transparent,
    /// The frame size in the name doesn't divide the sheet. `better` is a name that would work, if one is known.
    Indivisible {
        sheet: Dimensions,
        frame: Dimensions,
        better: Option<FileName>,
    },
    NotAFont {
        sheet: Dimensions,
    },
}

impl ArtError {
    /// `spell` writes any name that the remedy suggests, as a file's name or a key in `skin.txt`.
    pub fn cause_and_remedy(&self, spell: &dyn Fn(FileName) -> String) -> (String, String) {
        const EXPORT: &str = "export it again as a PNG";
        const SEE_CELLS: &str = "`stairs skin cells` draws the sheet with its numbers";
        let (cause, remedy): (&str, &str) = match self {
            Self::Unreadable(kind) => (
                &format!("can't be read ({kind})"),
                "check its permissions, and where a link leads",
            ),
            Self::Folder => ("is a folder", "put a PNG file in its place"),
            Self::NotAFile => ("is not an ordinary file", "put a PNG file in its place"),
            Self::Empty => ("is empty", EXPORT),
            Self::NotPng(Some(format)) => (
                &format!("is a {format} file, not a PNG"),
                "export it as a PNG, as renaming doesn't convert it",
            ),
            Self::NotPng(None) => ("is not a PNG", "export it as a PNG"),
            Self::Truncated => ("is cut off before its end", "save or copy it again"),
            Self::Damaged => ("is a damaged PNG", EXPORT),
            Self::Panicked => ("made the decoder fail", EXPORT),
            Self::Animated16Bit => ("is animated with 16 bits a channel", "export it with 8"),
            Self::TooLarge => (&format!("is over {MAX_SIDE} px on a side"), "scale it down"),
            Self::TooManyPixels => (
                &format!("takes its slot past {MAX_SIDE}x{MAX_SIDE} pixels in all"),
                "use fewer or smaller frames",
            ),
            Self::Mismatch(cause) => (cause, "export the picture and its description together"),
            Self::NoSuchRow { row, cell } => (
                &format!("has nothing in row {row}, with frames of {cell}"),
                "count rows from 1, and put a frame's size in the name, as in angel_32x32_row3.png",
            ),
            Self::NoSuchCell { cell, count } => (&format!("has no cell {cell}, as its last is {count}"), SEE_CELLS),
    Self::TooManyCells => (&format!("has over {MAX_CELLS} cells"), "give a larger size, or use `rect`"),
    Self::NothingIn(part) => (&format!("has nothing in {part}"), SEE_CELLS),
    Self::Outside { sheet, part } => (&format!("is {sheet}, so {part} goes past its edge"), "give the left, the top and the size, in pixels from 0"),
    #[cfg(feature = "gif")] Self::DamagedGif => ("is a damaged GIF", "export it again"),
            Self::LfsPointer => {
                ("is a Git LFS pointer, not a picture", "fetch it with `git lfs pull`")
            }
            Self::TooManyFrames(limit) => {
                (&format!("takes its slot past {limit} frames"), "use fewer frames")
            }
            Self::Transparent => ("is fully transparent", "draw something in it, or remove it"),
            Self::Indivisible { sheet, frame, better } => (
                &format!("is {sheet}, which is not a whole number of {frame} frames"),
                &match better {
                    Some(better) => {
                        format!("check the frame's size in pixels: {} would work", spell(*better))
                    }
                    None => {
                        "check the frame's size in pixels, take a part with `rect` in skin.txt, or describe the frames in JSON or XML"
                            .into()
                    }
                },
            ),
            Self::NotAFont { sheet } => (
                &format!("is {sheet}, which doesn't hold ASCII 32 to 127 in equal cells"),
                "use 16 columns and 6 rows, or put a cell's size in its name, as in font_8x8.png",
            ),
        };
        (cause.into(), remedy.into())
    }
}

impl From<io::Error> for ArtError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::Truncated,
            kind => Self::Unreadable(kind),
        }
    }
}

/// A skin's folder can't be read, or a template can't be written.
#[derive(Debug)]
pub struct SkinError {
    pub(super) path: PathBuf,
    pub(super) cause: String,
    pub(super) remedy: &'static str,
}

impl SkinError {
    pub(super) fn reading(dir: &Path, error: &io::Error) -> Self {
        let (cause, remedy) = match error.kind() {
            io::ErrorKind::NotFound => {
                ("no such folder".into(), "check the path, or make one with `stairs skin new`")
            }
            io::ErrorKind::NotADirectory => {
                ("is not a folder".into(), "give the folder that holds the PNG files")
            }
            kind => (format!("can't be read ({kind})"), "check its permissions"),
        };
        Self { path: dir.into(), cause, remedy }
    }

    /// For a word that is neither a folder nor one of the skins' `names`.
    pub(crate) fn unknown(word: &str, names: &[String]) -> Self {
        let cause = format!("no such folder, and the skins with names are {}", names.join(", "));
        Self { path: word.into(), cause, remedy: "check it, or make one with `stairs skin new`" }
    }

    pub(super) fn writing(path: &Path, error: &io::Error) -> Self {
        let cause = format!("can't be written ({})", error.kind());
        Self { path: path.into(), cause, remedy: "choose a folder that you can write to" }
    }
}

impl fmt::Display for SkinError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The cause may list the names of folders.
        write!(f, "{}: {}; {}", Printable(&self.path), Printable(self.cause.as_ref()), self.remedy)
    }
}

impl error::Error for SkinError {}
