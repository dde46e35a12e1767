//! What each button and each key does.

use super::items::{BUTTONS, EditorButton, EditorItem, KEYS};
use super::keys::KeyList;
use super::settings::SettingsScreen;
use super::text_entry::{Field, TextEntry};
use super::trying::Trying;
use super::{Editor, Target, chrome, folder, scene};
use crate::app::screens::Lobby;
use crate::app::{Context, Course, Lineup, Transition, cycled};
use crate::editor::{Cell, Tool, Toolbox};
use crate::input::Control;
use crate::sim::Tower;
use std::sync::Arc;

impl Editor {
    pub(super) fn use_tool(&mut self, tool: Tool, context: &mut Context) -> Transition {
        let cell = self.cell;
        match tool {
            Tool::Say => {
                let row = context.editing.document().words_near(cell);
                return Transition::push(TextEntry::new(Field::Words(row), context));
            }
            Tool::Try => {
                let start = scene::platform_at(context.editing.document(), cell);
                return self.play(Some(start.map_or(cell, |it| it.middle())), context);
            }
            _ => self.edit(context, |toolbox, history| toolbox.press(tool, cell, history)),
        }
        Transition::Stay
    }

    /// A few buttons do more than their keys, as a mouse has no Delete and no Ctrl+V.
    pub(super) fn click(&mut self, item: EditorItem, context: &mut Context) -> Transition {
        let has_a_selection = !self.toolbox.selection().is_empty();
        match item {
            EditorItem::Back => return Transition::Pop,
            EditorItem::Tool(Tool::Erase) if has_a_selection => {
                self.edit(context, Toolbox::erase_selection)
            }
            EditorItem::Tool(tool) => self.toolbox.tool = tool,
            EditorItem::Copy => {
                self.edit(context, |toolbox, _| toolbox.copy());
                self.toolbox.tool = if has_a_selection { Tool::Paste } else { Tool::Select };
            }
            _ => return self.perform(item, context),
        }
        Transition::Stay
    }

    pub(super) fn type_key(&mut self, control: Control, context: &mut Context) -> Transition {
        let controls = &context.controls;
        // A keyboard with no Latin letters has its shortcuts where a US one has.
        let label = Some(controls.bindings.label(control)).filter(|label| label.is_ascii());
        let label = label.unwrap_or(control.name());
        let command = if controls.holds_command() { "Ctrl+" } else { "" };
        let shift = if controls.holds_shift() { "Shift+" } else { "" };
        let named = |name: String| KEYS.iter().find(|it| it.0 == name).map(|it| it.1);
        let item = named(format!("{command}{shift}{label}"))
            .or_else(|| named(format!("{command}{label}")));
        let Some(item) = item.filter(|it| it.repeats() || !controls.is_repeat()) else {
            return Transition::Stay;
        };
        self.perform(item, context)
    }

    fn perform(&mut self, item: EditorItem, context: &mut Context) -> Transition {
        if !matches!(item, EditorItem::Step(..) | EditorItem::Scroll(_)) {
            self.release(context);
        }
        match item {
            EditorItem::Back if self.toolbox.selection().is_empty() => return Transition::Pop,
            EditorItem::Back => self.toolbox.select([]),
            EditorItem::Tool(Tool::Try) if self.target != Target::Tower => {
                return self.play(None, context);
            }
            EditorItem::Tool(tool @ (Tool::Erase | Tool::Select)) => self.toolbox.tool = tool,
            EditorItem::Tool(tool) if self.target != Target::Tower => self.toolbox.tool = tool,
            EditorItem::Tool(tool) => return self.use_tool(tool, context),
            EditorItem::Undo | EditorItem::Redo => {
                let history = context.editing.history();
                let before = history.document().header().clone();
                let rows = if item == EditorItem::Undo { history.undo() } else { history.redo() };
                let is_a_setting = before.text() != history.document().header().text();
                if let Some(rows) = rows.filter(|_| !is_a_setting) {
                    self.show_row(self.cell.row.clamp(*rows.start(), *rows.end()), 1);
                }
            }
            EditorItem::Settings => return Transition::push(SettingsScreen::new()),
            EditorItem::Keys => return Transition::push(KeyList::new()),
            EditorItem::Play => return self.play(None, context),
            EditorItem::Race => {
                let Some(tower) = self.playable(context) else { return Transition::Stay };
                let course =
                    Course { tower: Some(tower.clone()), ..Course::new(tower.settings().rules) };
                return Transition::push(Lobby::new(Lineup::new(course)));
            }
            EditorItem::Watch => match context.editing.report() {
                Some(Ok(route)) => {
                    return Transition::push(Trying::by_the_pilot(route, self.risen, context));
                }
                _ => drop(self.playable(context)),
            },
            EditorItem::Copy => self.edit(context, |toolbox, _| toolbox.copy()),
            EditorItem::Cut => self.edit(context, Toolbox::cut),
            EditorItem::SelectAll => {
                self.follow_document(context);
                self.toolbox.select(context.editing.document().things(1..=i32::MAX));
                self.toolbox.tool = Tool::Select;
            }
            EditorItem::Mirror => self.edit(context, Toolbox::mirror),
            EditorItem::Nudge(across, up) => {
                self.edit(context, |it, history| it.nudge(across, up, history))
            }
            EditorItem::Folder => {
                folder(context).into_iter().for_each(|it| context.storage.open_folder(&it))
            }
            EditorItem::RouteVerdict => {
                let end = context.editing.route().and_then(|route| route.track.dots.last());
                end.into_iter().for_each(|end| self.show_row(Cell::at(end.place).row, 7));
            }
            EditorItem::Scroll(rows) => {
                self.scroll_to(self.risen + Cell::HEIGHT * rows as f32, context)
            }
            EditorItem::NextTool(way) => {
                let tools =
                    BUTTONS.palette.iter().chain(&BUTTONS.bottom).filter_map(EditorButton::tool);
                self.toolbox.tool = cycled(&Vec::from_iter(tools), &self.toolbox.tool, way);
            }
            EditorItem::Step(across, up) => {
                let [foot, top] = self.heights_in_view().map(|it| (it / Cell::HEIGHT) as i32);
                let row = self.cell.row.clamp(foot, top) + up;
                (self.mouse, self.target) = (None, Target::Tower);
                self.move_to(Cell::new(self.cell.column + across, row), context);
                self.show_row(self.cell.row, 3);
            }
        }
        Transition::Stay
    }

    /// The tower, unless it lacks something, which the author is then told.
    fn playable(&mut self, context: &Context) -> Option<Arc<Tower>> {
        let tower = context.editing.document().to_string().parse::<Tower>();
        let refuse = |fault: crate::ParseError| {
            self.refusal = Some((chrome::cause(&fault.message), context.now))
        };
        tower.map(Arc::new).map_err(refuse).ok()
    }

    /// From a cell, or else from the foot.
    fn play(&mut self, start: Option<Cell>, context: &mut Context) -> Transition {
        let Some(tower) = self.playable(context) else { return Transition::Stay };
        Transition::push(Trying::by_the_author(tower, start, context))
    }
}
