//! Why a layout may be wrong, and which new file name or line of `skin.txt` would settle it.

use crate::skin::names::{Candidate, Dimensions, FileName, SliceHint};

/// Why a layout may be wrong, with the cell sizes that would settle it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Two plausible cell sizes, the likelier first.
    Either(Dimensions, Dimensions),
    /// Cells of this size were used, but they seem to have gaps between them.
    Spaced(Dimensions),
    /// A sheet of this size seems to hold figures that no grid fits.
    Uneven(Dimensions),
    /// As `Uneven`, but the figures are separate and alike, and each was cut out as a frame.
    Packed,
    /// The name says `_packed`, but the figures touch or are unlike each other.
    Tangled,
    /// The size in the name looks like a count of columns and rows, which gives this size.
    Counts(Dimensions),
    /// A font sheet whose space isn't blank, or whose `A` is.
    NotAscii,
}

impl Doubt {
    pub fn cause(self) -> String {
        match self {
            Self::Either(one, other) => format!("its frames could be {one} or {other}"),
            Self::Spaced(_) => "its cells seem to have gaps between them".into(),
            Self::Uneven(_) | Self::Packed => {
                "it seems to hold figures that no even grid fits".into()
            }
            Self::Tangled => {
                "its figures can't be told apart, or aren't frames of one figure".into()
            }
            Self::Counts(_) => "the size in a name is in pixels, not columns and rows".into(),
            Self::NotAscii => "its cells don't seem to run from the space to the tilde".into(),
        }
    }

    /// Whether taking cells or a rectangle could settle it too.
    pub fn allows_a_pick(self) -> bool {
        !matches!(self, Self::Counts(_) | Self::NotAscii)
    }

    pub fn remedy(self, name: FileName, file: &Candidate) -> String {
        let change = if file.value.is_some() { "in skin.txt, write" } else { "rename it" };
        const DESCRIBE: &str =
            "put the atlas's JSON or XML beside it, or save each frame as a file";
        let sized = |cell| file.spell(name.with_hint(SliceHint::Cells(cell)));
        match self {
            Self::Either(taken, other) => format!("{change} {} or {}", sized(taken), sized(other)),
            Self::Spaced(cell) | Self::Counts(cell) => format!("{change} {}", sized(cell)),
            Self::Uneven(sheet) => format!(
                "{DESCRIBE}; or put a frame's size in the name, which for one picture is {}",
                sized(sheet)
            ),
            Self::Tangled => DESCRIBE.into(),
            Self::Packed => format!(
                "{change} {} for a frame a figure, or {DESCRIBE}",
                file.spell(name.with_hint(SliceHint::Packed))
            ),
            Self::NotAscii => format!("give a cell's size, as in {}", sized(Dimensions(8, 8))),
        }
    }
}
