//! A sheet's cells as `skin.txt` numbers them, for `stairs skin cells`.

use super::Slot;
use super::cutting::{Pick, TileSheet};
use super::error::ArtError;
use super::loading::{FileSource, first_image};
use super::names::{Dimensions, FileName, SliceHint, without_extension};
use crate::files::FileError;
use crate::gfx::{Image, Rect};
use std::path::Path;

pub struct NumberedSheet {
    /// Without its background.
    pub image: Image,
    /// The first is cell 1.
    pub cells: Vec<Rect>,
    /// The size of every cell. `None` if there is no grid, and each separate figure is a cell.
    pub size: Option<(u32, u32)>,
    /// Lines of `skin.txt` that take from this sheet, each with what it is for.
    pub examples: Vec<(String, &'static str)>,
}

impl NumberedSheet {
    /// Without a `size`, the cells are found from the file's name or its pixels.
    pub fn read(path: &Path, size: Option<(u32, u32)>) -> Result<Self, FileError> {
        let failed = |error: ArtError| {
            let (cause, remedy) = error.cause_and_remedy(&|name| match name.hint {
                Some(SliceHint::Cells(size)) => format!("`--cell {size}`"),
                _ => "leaving out --cell".into(),
            });
            FileError::new(path, format_args!("{cause}; {remedy}"))
        };
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let image =
            first_image(&FileSource { path: path.into(), embedded: None }).map_err(failed)?;
        let mut sheet = TileSheet::new(&file, image);
        let hint = size.map(|(width, height)| SliceHint::Cells(Dimensions(width, height)));
        let found =
            sheet.cells(FileName { hint, ..FileName::bare(Slot::Angel) }).map_err(failed)?;
        let (cells, hint) = (found.areas.clone(), found.hint);
        let image = Image::from_rgba(sheet.image.width(), sheet.image.height(), &sheet.image);

        let is_drawn = |cell: &(u32, &Rect)| image.cropped(*cell.1).visible_bounds().is_some();
        let drawn = Vec::from_iter((1..).zip(&cells).filter(is_drawn).take(3));
        let numbers = Vec::from_iter(drawn.iter().map(|cell| cell.0));
        let line = |slot: Slot, pick: Pick| {
            let hint = Some(hint).filter(|_| matches!(pick, Pick::Cells(_)));
            let (key, sheet) =
                (FileName { hint, ..FileName::bare(slot) }.stem(), without_extension(&file));
            format!("{key} = {} {pick}", sheet.replace(char::is_control, "?"))
        };
        let first = drawn.first().map_or(image.bounds(), |cell| *cell.1);
        let examples = vec![
            (line(Slot::Angel, Pick::each(numbers.clone())), "frames, played in turn"),
            (
                line(Slot::Platform, Pick::Cells(vec![vec![numbers]])),
                "one picture: + joins cells, and / starts a new row",
            ),
            (
                line(Slot::Star, Pick::Rects(vec![first])),
                "any rectangle: its left, its top and its size",
            ),
        ];
        let size = if let SliceHint::Cells(Dimensions(x, y)) = hint { Some((x, y)) } else { None };
        Ok(Self { image, cells, size, examples })
    }
}
