//! Undo and redo. A step holds only the lines that it changed, so there is no limit on steps.

use super::document::Splice;
use super::{Document, Refusal};
use std::ops::RangeInclusive;

/// A document, and the steps that led to it. All changes up to [`Self::end_step`] are one step.
#[derive(Default)]
pub struct History {
    document: Document,
    /// The document as it was before the step that is being made.
    before: Option<Document>,
    undo: Vec<Splice>,
    redo: Vec<Splice>,
    revision: u64,
}

impl History {
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Goes up whenever the document changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_in_a_step(&self) -> bool {
        self.before.is_some()
    }

    /// Starts again from this document, with nothing to undo.
    pub fn reset(&mut self, document: Document) {
        *self = Self { document, revision: self.revision + 1, ..Self::default() };
    }

    /// Makes all of a change, or if any of it is refused, none.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Document) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut changed = self.document.clone();
        let result = change(&mut changed)?;
        if let Some(splice) = changed.difference(&self.document) {
            changed.check_limits(changed.rows_of(&splice))?;
            let before = std::mem::replace(&mut self.document, changed);
            self.before.get_or_insert(before);
            self.revision += 1;
        }
        Ok(result)
    }

    /// Makes a change in place of those of this step so far, as when a thing is dragged on.
    pub fn change_instead<T>(
        &mut self,
        change: impl FnOnce(&mut Document) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let before = self.before.get_or_insert_with(|| self.document.clone()).clone();
        self.change(|document| {
            *document = before;
            change(document)
        })
    }

    /// Takes back the changes of this step so far.
    pub fn cancel_step(&mut self) {
        if let Some(before) =
            self.before.take().filter(|it| it.difference(&self.document).is_some())
        {
            self.document = before;
            self.revision += 1;
        }
    }

    pub fn end_step(&mut self) {
        if let Some(splice) = self.before.take().and_then(|it| self.document.difference(&it)) {
            self.undo.push(splice);
            self.redo.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Gives the rows that have changed, or `None` if there was nothing to undo.
    pub fn undo(&mut self) -> Option<RangeInclusive<i32>> {
        self.step(|history| [&mut history.undo, &mut history.redo])
    }

    pub fn redo(&mut self) -> Option<RangeInclusive<i32>> {
        self.step(|history| [&mut history.redo, &mut history.undo])
    }

    /// Applies the last splice of one stack, and puts its opposite on the other.
    fn step(
        &mut self,
        stacks: fn(&mut Self) -> [&mut Vec<Splice>; 2],
    ) -> Option<RangeInclusive<i32>> {
        self.end_step();
        let splice = stacks(self)[0].pop()?;
        let opposite = self.document.apply(splice);
        let rows = self.document.rows_of(&opposite);
        stacks(self)[1].push(opposite);
        self.revision += 1;
        Some(rows)
    }
}
