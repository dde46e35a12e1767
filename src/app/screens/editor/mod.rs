//! The tower editor. `crate::editor` does the editing, and this turns the mouse and the keys into it.
//!
//! The keys work as a second mouse: the arrows move the pointer, Space is its left button and Delete
//! its right one.

mod actions;
mod chrome;
mod items;
mod keys;
mod layout;
mod scene;
mod settings;
mod text_entry;
mod trying;

use super::{Title, Towers};
use crate::app::{Context, Labels, Layer, Screen, TimeScale, Transition, UiEvent};
use crate::editor::{Cell, Document, History, Refusal, Tool, Toolbox};
use crate::gfx::Point;
use crate::input::{Action, Control, InputContext, InputEvent, Key, MouseButton};
use crate::sim::{Event, EventKind, FIELD, PickupKind, PlatformKind, Tower};
use crate::sound::Cue;
use crate::view::palette::HUD;
use crate::view::{Area, Blend, Painter, TowerPicture};
use items::EditorItem;
use layout::EditorLayout;
use std::cmp::Ordering;
use std::path::PathBuf;
use std::time::Duration;

const WHEEL_ROWS: f32 = 3.0;
/// How long a refusal takes the place of the hint.
const REFUSAL_TIME: Duration = Duration::from_secs(3);
/// A platform hangs below its row, so the pointer counts as this much higher than it is.
const POINTER_LIFT: f32 = 4.0;

/// What the pointer is on.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Tower,
    Button(EditorItem),
    ScrollBar,
    Nothing,
}

pub struct Editor {
    layout: EditorLayout,
    toolbox: Toolbox,
    /// How much of the tower is below the view, in its pixels.
    risen: f32,
    /// Where the mouse is, unless a key has moved the pointer since.
    mouse: Option<Point>,
    target: Target,
    /// The last cell that the pointer was on.
    cell: Cell,
    is_scrolling: bool,
    /// The revision of the document that the selection belongs to.
    revision: u64,
    /// The last refusal, and when it was made.
    refusal: Option<(Refusal, Duration)>,
}

/// What a control that stands for a button of the mouse does to the tower.
fn as_mouse_button(control: Control) -> Option<MouseButton> {
    match control {
        Control::Mouse(button) => Some(button),
        Control::Key(Key::Space | Key::Enter | Key::NumPadEnter) => Some(MouseButton::Left),
        Control::Key(Key::Delete | Key::Backspace) => Some(MouseButton::Right),
        _ => None,
    }
}

impl Editor {
    pub fn of_file(path: Option<PathBuf>, context: &mut Context) -> Self {
        context.editing.open(path);
        Self::new(context)
    }

    pub fn of_copy(tower: &Tower, context: &mut Context) -> Self {
        context.editing.open_copy(tower.text().parse().unwrap_or_default());
        Self::new(context)
    }

    /// On the tower that was opened last, over the screens that lead to it.
    pub fn with_menus(context: &mut Context) -> Vec<Box<dyn Screen>> {
        let (title, towers) = (Title::new(context), Towers::new(context));
        vec![Box::new(title), Box::new(towers), Box::new(Self::new(context))]
    }

    fn new(context: &mut Context) -> Self {
        context.towers.ask_for_list(&mut *context.storage);
        Self {
            layout: EditorLayout::new(context.window.area),
            toolbox: Toolbox::default(),
            risen: 0.0,
            mouse: None,
            target: Target::Nothing,
            cell: Cell::new(Cell::LAST_COLUMN / 2, 4),
            is_scrolling: false,
            revision: 0,
            refusal: None,
        }
    }

    /// The view goes on until the top row is near its foot, so that there is always room to build.
    fn max_risen(document: &Document) -> f32 {
        Cell::HEIGHT * (document.top() - 3).max(0) as f32
    }

    fn scroll_to(&mut self, risen: f32, context: &mut Context) {
        self.risen =
            risen.min(Self::max_risen(context.editing.document()).max(self.risen)).max(0.0);
        if let Some(at) = self.mouse.filter(|_| !self.is_scrolling) {
            self.point_at(at, context);
        }
    }

    /// The heights above the floor at the foot and the top of the view.
    fn heights_in_view(&self) -> [f32; 2] {
        let top = TowerPicture::floor_row(self.layout.tower, self.risen);
        [top - self.layout.view_height(), top]
    }

    /// Scrolls as little as brings this row into view, with `margin` rows beyond it.
    fn show_row(&mut self, row: i32, margin: i32) {
        let ([foot, top], height) = (self.heights_in_view(), |row| Cell::HEIGHT * row as f32);
        let way = (height(row + margin) - top).max(0.0) + (height(row - margin) - foot).min(0.0);
        self.risen = (self.risen + way).max(0.0);
    }

    fn point_at(&mut self, at: Point, context: &mut Context) {
        let EditorLayout { tower, scroll_bar: bar, .. } = self.layout;
        self.mouse = Some(at);
        if self.is_scrolling {
            let fraction = ((bar.bottom() - at.y) / bar.height).clamp(0.0, 1.0);
            self.risen = fraction * Self::max_risen(context.editing.document());
            return;
        }
        self.target = match self.layout.button_at(at) {
            _ if tower.contains(at) || self.toolbox.is_dragging() => Target::Tower,
            Some(button) => Target::Button(button.item),
            None if bar.grown(3.0).contains(at) => Target::ScrollBar,
            None => Target::Nothing,
        };
        if self.target == Target::Tower {
            let scale = Area::FIELD.width / tower.width;
            let down = (at.y - tower.y).clamp(0.0, tower.height) * scale;
            let height = self.heights_in_view()[1] - down + POINTER_LIFT;
            self.move_to(Cell::at(Point::new((at.x - tower.x) * scale, height)), context);
        }
    }

    fn move_to(&mut self, cell: Cell, context: &mut Context) {
        if std::mem::replace(&mut self.cell, cell) != cell {
            self.edit(context, |toolbox, history| toolbox.drag_to(cell, history));
        }
    }

    /// Makes a change with its sound, or says why not.
    fn edit(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Toolbox, &mut History) -> Result<(), Refusal>,
    ) {
        self.follow_document(context);
        let count = |context: &Context| {
            context.editing.document().things(self.cell.row..=self.cell.row).count()
        };
        let (before, result) =
            (count(context), change(&mut self.toolbox, context.editing.history()));
        let sound = match count(context).cmp(&before) {
            Ordering::Greater => Some(EventKind::Collected(PickupKind::Star)),
            Ordering::Less => Some(EventKind::Broke(PlatformKind::Puff)),
            Ordering::Equal => None,
        };
        sound
            .into_iter()
            .for_each(|kind| context.sound.add(Cue::Effect(Event { kind, at: FIELD / 2 })));
        self.revision = context.editing.history().revision();
        if let Err(refusal) = result {
            self.refusal = Some((refusal, context.now));
        }
    }

    /// Drops the selection if anything but the toolbox has changed the tower.
    fn follow_document(&mut self, context: &mut Context) {
        let revision = context.editing.history().revision();
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.toolbox.select([]);
        }
    }

    fn release(&mut self, context: &mut Context) {
        self.toolbox.release(context.editing.history());
        self.is_scrolling = false;
    }

    fn press(&mut self, button: MouseButton, context: &mut Context) -> Transition {
        match (self.target, button) {
            (Target::Tower, MouseButton::Left) => return self.use_tool(self.toolbox.tool, context),
            (Target::Tower, MouseButton::Right) => return self.use_tool(Tool::Erase, context),
            (Target::Button(item), MouseButton::Left) => {
                let transition = self.click(item, context);
                // The mouse moves unseen while another screen is on top.
                if !matches!(transition, Transition::Stay) {
                    (self.mouse, self.target) = (None, Target::Nothing);
                }
                return transition;
            }
            (Target::ScrollBar, MouseButton::Left) => self.is_scrolling = true,
            _ => {}
        }
        self.mouse.into_iter().for_each(|at| self.point_at(at, context));
        Transition::Stay
    }
}

/// The one that the tower's file is in, or will be.
fn folder(context: &Context) -> Option<PathBuf> {
    match context.editing.tower().path() {
        Some(path) => path.parent().map(Into::into),
        None => context.towers.list.as_ref().map(|list| list.dir.clone()),
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "Editor"
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn labels(&self) -> Labels<'_> {
        self.layout.buttons.iter().map(|(button, area)| (button.label.as_str(), *area)).collect()
    }

    /// The usual keys for sound, screenshots and full screen keep working, and a pad can leave.
    fn input_context_for(&self, input: InputEvent) -> InputContext {
        match input {
            InputEvent::Down(
                Control::Key(Key::M | Key::F2 | Key::F11 | Key::F12) | Control::Pad(..),
            ) => InputContext::Menu,
            _ => InputContext::Raw,
        }
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        // A screen that was on top may have taken the release, or the last movement.
        if let (UiEvent::Chosen(Control::Mouse(_)), Some(at)) = (event, context.controls.pointer())
        {
            self.release(context);
            self.point_at(at, context);
        }
        let is_ready = context.editing.tower().is_ready();
        let works_unread =
            matches!(self.target, Target::Button(EditorItem::Back | EditorItem::Folder));
        match event {
            UiEvent::Hover(at) | UiEvent::Drag(at) => self.point_at(at, context),
            UiEvent::Press(Action::Back) => return Transition::Pop,
            UiEvent::Chosen(Control::Key(Key::Escape)) if !is_ready => return Transition::Pop,
            UiEvent::Chosen(control)
                if !(is_ready || works_unread && as_mouse_button(control).is_some()) => {}
            UiEvent::Chosen(Control::Key(Key::Delete | Key::Backspace))
                if !self.toolbox.selection().is_empty() =>
            {
                self.edit(context, Toolbox::erase_selection);
            }
            UiEvent::Chosen(control) => match as_mouse_button(control) {
                Some(_) if context.controls.is_repeat() => {}
                Some(button) => return self.press(button, context),
                None => return self.type_key(control, context),
            },
            UiEvent::Released(control) if as_mouse_button(control).is_some() => {
                self.release(context)
            }
            UiEvent::FocusLost => self.release(context),
            UiEvent::Wheel(notches) => {
                self.scroll_to(self.risen + notches * WHEEL_ROWS * Cell::HEIGHT, context)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn resized(&mut self, context: &Context) {
        self.layout = EditorLayout::new(context.window.area);
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale::REAL)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        context.editing.is_watched = true;
        context.towers.played =
            context.editing.tower().path().cloned().or(context.towers.played.take());
        self.follow_document(context);
        self.refusal.take_if(|(_, since)| context.now.saturating_sub(*since) > REFUSAL_TIME);
        // A drag that goes past the top or the foot of the view scrolls it.
        if let Some(at) = self.mouse.filter(|_| self.toolbox.is_dragging()) {
            let beyond = at.y.clamp(self.layout.tower.y, self.layout.tower.bottom()) - at.y;
            self.scroll_to(self.risen + (beyond / 2.0).clamp(-12.0, 12.0), context);
        }
        Transition::Stay
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, _: Blend) {
        painter.begin_menu();
        painter.fill(painter.window(), HUD);
        // Parts of the buttons and of the tower would show round a dialog's edges.
        if !painter.hides_hud {
            self.draw_chrome(painter, context);
            self.draw_tower(painter, context);
        }
    }

    fn draw_ui(&self, _: &mut Painter, _: &Context) {}
}
