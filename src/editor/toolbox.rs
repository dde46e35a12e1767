//! What a press and a drag do with each tool, and the selection.

use super::thing::{corners, shifted};
use super::{Cell, Document, History, Refusal, Thing};
use crate::sim::{ActorKind, PlatformKind};

const FINISH: ActorKind = ActorKind::Platform(PlatformKind::Finish);
/// The rows that the picture of a finish or a gate stands above its own.
const TALL_ROWS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint(ActorKind),
    Erase,
    /// Takes the kind of a thing, to paint with.
    Pick,
    Select,
    Paste,
    AddRow,
    DeleteRow,
    /// This and the next open a screen, so a press changes nothing here.
    Say,
    Try,
}

enum Drag {
    /// Painting or erasing, and the cell that it has reached.
    Stroke(Tool, Cell),
    /// The corners of a box that selects.
    Box([Cell; 2]),
    /// Where it began, and the selection as it was then.
    Move(Cell, Selection),
}

#[derive(Clone, Default)]
struct Selection {
    /// In the order of their cells.
    things: Vec<Thing>,
    /// What they have taken the place of, which comes back if they move on.
    covered: Vec<Thing>,
}

pub struct Toolbox {
    /// The one in hand.
    pub tool: Tool,
    selection: Selection,
    clipboard: Vec<Thing>,
    drag: Option<Drag>,
}

impl Default for Toolbox {
    fn default() -> Self {
        let tool = Tool::Paint(ActorKind::Platform(PlatformKind::Plain));
        Self { tool, selection: Selection::default(), clipboard: Vec::new(), drag: None }
    }
}

impl Document {
    /// The thing that someone who points at this cell means. Pictures are larger than their cells.
    pub fn thing_near(&self, cell: Cell) -> Option<Thing> {
        let is_tall = |kind| kind == FINISH || kind == ActorKind::Platform(PlatformKind::Gate);
        let near = self.things(cell.row - TALL_ROWS..=cell.row).filter(|it| {
            it.touches(&(cell.column - 1..=cell.column + 1))
                && (it.first.row == cell.row || is_tall(it.kind))
        });
        near.min_by_key(|it| (cell.row - it.first.row, !it.columns().contains(&cell.column)))
    }

    /// The row whose words someone who points at this cell means. The pointer stops above the floor.
    pub fn words_near(&self, cell: Cell) -> i32 {
        let has_words = |row| self.words(row).next().is_some();
        if cell.row == 1 && !has_words(1) && has_words(0) { 0 } else { cell.row }
    }

    fn replace(&mut self, old: &[Thing], new: &[Thing]) -> Result<(), Refusal> {
        old.iter().for_each(|&thing| self.remove(thing));
        // The highest goes first, so that the tower grows only once.
        new.iter().rev().try_for_each(|&thing| self.put(thing))
    }

    /// Puts `new` in place of a selection, and gives what that covers.
    fn replace_selection(&mut self, old: &Selection, new: &[Thing]) -> Result<Vec<Thing>, Refusal> {
        self.replace(&old.things, &old.covered)?;
        let covered = new.iter().flat_map(|&thing| self.in_the_way_of(thing)).collect();
        self.replace(&[], new).map(|()| covered)
    }
}

impl Toolbox {
    pub fn selection(&self) -> &[Thing] {
        &self.selection.things
    }

    pub fn select(&mut self, things: impl IntoIterator<Item = Thing>) {
        self.selection = Selection { things: things.into_iter().collect(), covered: Vec::new() };
        self.selection.things.sort_by_key(|thing| thing.first);
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// The corners of the box that is being dragged.
    pub fn dragged_box(&self) -> Option<[Cell; 2]> {
        if let Some(Drag::Box(corners)) = self.drag { Some(corners) } else { None }
    }

    /// What a press at this cell would add.
    pub fn preview(&self, tool: Tool, cell: Cell) -> Vec<Thing> {
        match (tool, corners(&self.clipboard)) {
            (Tool::Paint(kind), _) => vec![Thing::centred(kind, cell)],
            (Tool::Paste, Some([low, high])) => {
                let across = cell.column - (low.column + high.column) / 2;
                shifted(&self.clipboard, across, cell.row - low.row)
            }
            _ => Vec::new(),
        }
    }

    /// Starts to use a tool, which needn't be the one in hand.
    pub fn press(&mut self, tool: Tool, cell: Cell, history: &mut History) -> Result<(), Refusal> {
        self.release(history);
        let (near, new) = (history.document().thing_near(cell), self.preview(tool, cell));
        if tool != Tool::Select || near.is_some_and(|it| !self.selection().contains(&it)) {
            self.select(near.filter(|_| tool == Tool::Select));
        }
        self.drag = match tool {
            Tool::Paint(FINISH) => {
                // A child who paints a finish higher up doesn't expect the old one to end the run.
                let all = history.document().things(1..=i32::MAX);
                let old = Vec::from_iter(all.filter(|it| it.kind == FINISH));
                let old = if old.len() == 1 { &old[..] } else { &[] };
                return history.change(|document| document.replace(old, &new));
            }
            Tool::Paint(_) | Tool::Erase => Some(Drag::Stroke(tool, cell)),
            Tool::Select if near.is_some() => Some(Drag::Move(cell, self.selection.clone())),
            Tool::Select => Some(Drag::Box([cell; 2])),
            _ => None,
        };
        match (tool, near) {
            (Tool::Paint(_), _) => history.change(|document| document.replace(&[], &new))?,
            (Tool::Paste, _) => self.replace_selection(new, history)?,
            (Tool::Erase, Some(thing)) => history.change(|it| it.replace(&[thing], &[]))?,
            (Tool::Erase, None) => history.change(|it| it.set_words(it.words_near(cell), ""))?,
            (Tool::Pick, Some(thing)) => self.tool = Tool::Paint(thing.kind),
            (Tool::Select, None) => self.select([]),
            (Tool::AddRow, _) => history.change(|it| it.insert_rows(cell.row - 1, 1))?,
            (Tool::DeleteRow, _) => history.change(|it| {
                it.delete_row(cell.row);
                Ok(())
            })?,
            _ => {}
        }
        Ok(())
    }

    /// Goes on with the last press, if its tool can be dragged.
    pub fn drag_to(&mut self, cell: Cell, history: &mut History) -> Result<(), Refusal> {
        match &mut self.drag {
            None => {}
            Some(Drag::Stroke(tool, last)) => {
                let (tool, mut cells) = (*tool, std::mem::replace(last, cell).line_to(cell));
                history.change(|document| cells.try_for_each(|it| stroke(document, tool, it)))?;
            }
            Some(Drag::Box([from, to])) => {
                *to = cell;
                let columns = from.column.min(to.column)..=from.column.max(to.column);
                let things = history.document().things(from.row.min(to.row)..=from.row.max(to.row));
                self.select(things.filter(|it| it.touches(&columns)));
            }
            Some(Drag::Move(from, start)) => {
                let things = shifted(&start.things, cell.column - from.column, cell.row - from.row);
                if things != self.selection.things {
                    let covered =
                        history.change_instead(|it| it.replace_selection(start, &things))?;
                    self.selection = Selection { things, covered };
                }
            }
        }
        Ok(())
    }

    pub fn release(&mut self, history: &mut History) {
        self.drag = None;
        history.end_step();
    }

    /// As a step of its own.
    fn replace_selection(&mut self, new: Vec<Thing>, history: &mut History) -> Result<(), Refusal> {
        self.release(history);
        let covered = history.change(|it| it.replace_selection(&self.selection, &new))?;
        history.end_step();
        self.select(new);
        self.selection.covered = covered;
        Ok(())
    }

    pub fn copy(&mut self) -> Result<(), Refusal> {
        if self.selection().is_empty() {
            return Err("Select something first: drag a box round it".into());
        }
        self.clipboard = self.selection().into();
        Ok(())
    }

    pub fn cut(&mut self, history: &mut History) -> Result<(), Refusal> {
        self.copy().and_then(|()| self.erase_selection(history))
    }

    pub fn erase_selection(&mut self, history: &mut History) -> Result<(), Refusal> {
        self.replace_selection(Vec::new(), history)
    }

    pub fn nudge(&mut self, across: i32, up: i32, history: &mut History) -> Result<(), Refusal> {
        self.replace_selection(shifted(self.selection(), across, up), history)
    }

    /// Mirrors the copy that is in hand, or else the selection, or else the whole tower.
    pub fn mirror(&mut self, history: &mut History) -> Result<(), Refusal> {
        let mirrored = |things: &[Thing]| Vec::from_iter(things.iter().map(|it| it.mirrored()));
        if self.tool == Tool::Paste {
            self.clipboard = mirrored(&self.clipboard);
            return Ok(());
        } else if !self.selection().is_empty() {
            return self.replace_selection(mirrored(self.selection()), history);
        }
        self.select(history.document().things(1..=i32::MAX));
        let result = self.replace_selection(mirrored(self.selection()), history);
        self.select([]);
        result
    }
}

/// A drag paints only where there is room, or each platform would replace the one before. The
/// pictures of the smaller things are two cells wide.
fn stroke(document: &mut Document, tool: Tool, cell: Cell) -> Result<(), Refusal> {
    match tool {
        Tool::Paint(kind) => {
            let thing = Thing::centred(kind, cell);
            let room = thing.middle().column - 1..=thing.middle().column + 1;
            let is_taken = document.things(cell.row..=cell.row).any(|it| it.touches(&room));
            if is_taken { Ok(()) } else { document.put(thing) }
        }
        _ => {
            let under = |it: &Thing| it.columns().contains(&cell.column);
            let thing = document.things(cell.row..=cell.row).find(under);
            document.replace(thing.as_slice(), &[])
        }
    }
}
