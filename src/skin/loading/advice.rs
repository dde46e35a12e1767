//! Says how a file was read, and what to rename or write to have it read another way.

use crate::files::text::echo;
use crate::skin::cutting::{Pick, SheetLayout};
use crate::skin::error::ArtError;
use crate::skin::names::{
    Candidate, FileName, Origin, SliceHint, cells_command, without_extension,
};
use crate::skin::report::{FileStatus, Finding};

impl Candidate {
    pub(super) fn unusable(&self, error: &ArtError) -> Finding {
        let (cause, remedy) = error.cause_and_remedy(&|name| self.spell(name));
        let slot = format!("{}{}", self.name.slot.name(), self.name.variant);
        let cause =
            if self.origin == Origin::Named { cause } else { format!("for {slot}, {cause}") };
        Finding::new(&self.file, FileStatus::Unusable, cause).with_remedy(remedy)
    }

    /// `notes` follows the number and the size of the frames.
    pub(super) fn describe(&self, name: FileName, layout: &SheetLayout, notes: &str) -> Finding {
        let (count, picture) =
            (layout.frames.len(), format!("{}{}", name.slot.name(), name.variant));
        // Cells are numbered across the whole file, so not within an atlas's frame or a rectangle.
        let is_whole_file = self.is_whole_file();
        let some_cells = layout.some_cells().filter(|_| is_whole_file);
        let from = match (&self.cut, &some_cells) {
            (Some(cut), _) if cut.label.is_empty() => format!(", from {}", cut.description),
            (Some(cut), _) => format!(", from {} in {}", echo(&cut.label), cut.description),
            (None, Some((taken, total))) => format!(", {taken} of {total}"),
            (None, None) => String::new(),
        };
        let plural = if count == 1 { "" } else { "s" };
        let summary = format!("{picture}, {count} frame{plural} of {}{notes}{from}", layout.cell);
        let rival = self.cut.as_ref().and_then(|cut| Some((cut.rival.as_ref()?, &cut.figure)));
        let (cause, remedy) = match (layout.doubt, rival) {
            (Some(doubt), _) if is_whole_file && doubt.allows_a_pick() => {
                let line = self.line_for(name, layout);
                (doubt.cause(), format!("{}; or to take a part, {line}", doubt.remedy(name, self)))
            }
            (Some(doubt), _) => (doubt.cause(), doubt.remedy(name, self)),
            (None, Some((rival, figure))) => (
                format!("it also holds other figures, such as {}", echo(rival)),
                format!("name the one to use in skin.txt, as in `{picture} = {figure}`"),
            ),
            (None, None) => {
                let used = Finding::new(&self.file, FileStatus::Used, summary);
                return match some_cells.filter(|_| layout.has_other_rows()) {
                    Some(_) => {
                        used.with_remedy(format!("for others, {}", self.line_for(name, layout)))
                    }
                    None => used,
                };
            }
        };
        Finding::new(&self.file, FileStatus::InDoubt, format!("{summary}, in doubt: {cause}"))
            .with_remedy(remedy)
    }

    /// Advice to write a line that takes what `layout` does, for the artist to put other numbers in.
    fn line_for(&self, name: FileName, layout: &SheetLayout) -> String {
        let (hint, pick) = match layout.some_cells() {
            Some((taken, _)) => (Some(SliceHint::Cells(layout.cell)), taken),
            None => (None, Pick::Rects(layout.frames[..1].into())),
        };
        let key = FileName { hint, number: None, row: None, ..name }.stem();
        let (sheet, command) = (without_extension(&self.file), cells_command(&self.source));
        format!("run {command}, and write a line such as `{key} = {sheet} {pick}` in skin.txt")
    }
}
