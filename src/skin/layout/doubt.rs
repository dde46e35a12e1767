//! Why a layout may be wrong, and which new file name would settle it.

use crate::skin::name::{Dimensions, FileName, SliceHint};

/// Why a layout may be wrong, with the cell sizes that would settle it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The cell size that was used, and another that is plausible.
    Either(Dimensions, Dimensions),
    /// Cells of this size were used, but they seem to have gaps between them.
    Spaced(Dimensions),
    /// Cells of this size seem to hold several figures.
    Uneven(Dimensions),
    /// As `Uneven`, but each figure was cut out as a frame of its own.
    Packed(Dimensions),
    /// The size in the name looks like a count of columns and rows, which gives this size.
    Counts(Dimensions),
    /// A font sheet whose space isn't blank, or whose `A` is.
    NotAscii,
}

impl Doubt {
    pub fn cause(self) -> String {
        match self {
            Self::Either(_, other) => format!("its frames could be {other}"),
            Self::Spaced(_) => "its cells seem to have gaps between them".into(),
            Self::Uneven(_) | Self::Packed(_) => {
                "it seems to hold figures that no even grid fits".into()
            }
            Self::Counts(_) => "the size in a name is in pixels, not columns and rows".into(),
            Self::NotAscii => "its cells don't seem to run from the space to the tilde".into(),
        }
    }

    pub fn remedy(self, name: FileName) -> String {
        let sized = |cell| name.with_hint(SliceHint::Cells(cell));
        match self {
            Self::Either(taken, other) => format!("rename it {} or {}", sized(taken), sized(other)),
            Self::Spaced(cell) | Self::Counts(cell) => format!("rename it {}", sized(cell)),
            Self::Uneven(cell) | Self::Packed(cell) => format!(
                "rename it {} for a frame a figure, or {} for frames of that size",
                name.with_hint(SliceHint::Packed),
                sized(cell)
            ),
            Self::NotAscii => "rename it with a cell's size, as in font_8x8.png".into(),
        }
    }
}
