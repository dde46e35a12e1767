use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent, cycled};
use crate::gfx::Point;
use crate::input::{Action, Binding, Control, Group, InputContext, Key, KeySet, Row};
use crate::view::palette::{DANGER, TEXT, TEXT_DIM};
use crate::view::ui::{self, Focus};
use crate::view::{Area, Painter, TextStyle};
use std::fmt::Display;

const PANEL: Area = Area::centred(36.0, 296.0, 444.0);
const FIRST_ROW: Area = Area::new(PANEL.right() - 186.0, PANEL.y + 66.0, 170.0, 25.0);
const ROW_PITCH: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
enum KeyItem {
    Group,
    Slot(Row, usize),
    Defaults,
    Back,
}

/// Shows the bindings, a group at a time, and changes them.
pub struct Rebinding {
    group: Group,
    menu: Menu<KeyItem>,
    /// The slot that the next press goes into.
    waiting: Option<(Row, usize)>,
    /// Whether the last key pressed for it was one that can't be bound.
    has_refused: bool,
}

impl Rebinding {
    pub fn new(group: Group) -> Self {
        let selector = Menu::new()
            .buttons(Area::centred(PANEL.y + 28.0, 200.0, 28.0), &[(KeyItem::Group, "Page")])
            .with_selectors(&[KeyItem::Group]);
        let rows = Row::of(group).enumerate().fold(selector, |menu, (line, row)| {
            let area = Area { y: FIRST_ROW.y + line as f32 * ROW_PITCH, ..FIRST_ROW };
            let slot = |slot| {
                (KeyItem::Slot(row, slot), format!("{} {}", action_title(row.action()), slot + 1))
            };
            menu.buttons(area, &[slot(0), slot(1)])
        });
        let last_row = Area::centred(PANEL.bottom() - 42.0, 240.0, 28.0);
        Self {
            group,
            menu: rows
                .buttons(last_row, &[(KeyItem::Defaults, "Defaults"), (KeyItem::Back, "Back")]),
            waiting: None,
            has_refused: false,
        }
    }

    fn draw_slot(
        &self,
        painter: &mut Painter,
        (row, slot): (Row, usize),
        (area, focus): (Area, Focus),
        context: &Context,
    ) {
        if slot == 0 {
            let at = Point::new(PANEL.x + 14.0, area.centre().y);
            let style = TextStyle::plain(16.0, TEXT).left();
            painter.text_within(action_title(row.action()), at, style, area.x - at.x - 8.0);
        }
        if conflict(row, slot, context).is_some() {
            painter.rounded(area.grown(4.0), 16.0, DANGER);
        }
        let bindings = &context.controls.bindings;
        match bindings.table[row][slot] {
            _ if self.waiting == Some((row, slot)) => ui::button(painter, area, "?", focus),
            Some(control) => ui::button(painter, area, bindings.label(control), focus),
            None => ui::button(painter, area, "", focus),
        }
    }

    fn draw_help(&self, painter: &mut Painter, context: &Context) {
        let mut say = |words: &dyn Display, color| {
            let (at, style) = (ui::middle(PANEL.bottom() - 62.0), TextStyle::plain(15.0, color));
            painter.text_within(words, at, style, PANEL.width - 24.0);
        };
        let words = match (self.menu.focused(), self.group) {
            _ if self.has_refused => return say(&"That key can't be used. Try another", DANGER),
            (_, Group::Pad) if self.waiting.is_some() => "Press a button. Delete clears, Esc keeps",
            _ if self.waiting.is_some() => "Press a key. Delete clears, Esc keeps",
            (KeyItem::Slot(row, slot), _) => match conflict(row, slot, context) {
                Some(other) => {
                    let (group, action) =
                        (group_title(other.group()), action_title(other.action()));
                    return say(&format_args!("Also used by {group}: {action}"), DANGER);
                }
                None => "{confirm} changes it",
            },
            (KeyItem::Defaults, _) => "Puts this page back as it was at first",
            (_, Group::Solo) => "The keys of players 1 to 4 work too",
            (_, Group::Racer(_)) => "For a race",
            (_, Group::Pad) => "For every pad. The left stick steers too",
            (_, Group::General) => "Esc always pauses, or goes back",
        };
        say(&context.prompt(InputContext::Menu, words), TEXT_DIM);
    }
}

fn conflict(row: Row, slot: usize, context: &Context) -> Option<Row> {
    let table = &context.controls.bindings.table;
    table.conflict(row, table[row][slot]?)
}

/// With `control` in one slot, and neither a gap before it nor a second copy.
fn rebound(mut slots: Binding, slot: usize, control: Option<Control>) -> Binding {
    slots[slot] = control;
    match slots {
        [None, second] => [second, None],
        [first, second] => [first, second.filter(|_| second != first)],
    }
}

fn group_title(group: Group) -> &'static str {
    match group {
        Group::Solo => "Playing alone",
        Group::Racer(KeySet(index)) => {
            ["Player 1", "Player 2", "Player 3", "Player 4"][usize::from(index)]
        }
        Group::Pad => "Gamepad",
        Group::General => "General",
    }
}

fn action_title(action: Action) -> &'static str {
    match action {
        Action::Left => "Left",
        Action::Right => "Right",
        Action::Up => "Up, flap",
        Action::Down => "Down, dive",
        Action::Fire => "Shoot",
        Action::Finish => "End in Heaven",
        Action::Confirm => "Choose",
        Action::Back => "Back",
        Action::Pause => "Pause",
        Action::Retry => "Try again",
        Action::ToStart => "Replay's start",
        Action::ToEnd => "Replay's end",
        Action::Mute => "Mute",
        Action::Screenshot => "Screenshot",
        Action::Clip => "Clip",
        Action::FullScreen => "Full screen",
    }
}

impl Screen for Rebinding {
    fn name(&self) -> &'static str {
        "Controls"
    }

    fn input_context(&self) -> InputContext {
        if self.waiting.is_some() { InputContext::Rebinding } else { InputContext::Menu }
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        if let Some((row, slot)) = self.waiting {
            let control = match event {
                UiEvent::Chosen(Control::Key(Key::Escape)) => None,
                UiEvent::Chosen(Control::Key(Key::Delete)) => Some(None),
                UiEvent::Chosen(control) if self.group.accepts(control) => {
                    Some(Some(control.on_any_pad()))
                }
                UiEvent::Chosen(Control::Key(_)) if self.group != Group::Pad => {
                    self.has_refused = true;
                    return Transition::Stay;
                }
                UiEvent::Chosen(_) | UiEvent::FocusLost => None,
                _ => return Transition::Stay,
            };
            if let Some(control) = control {
                context.change_settings(|settings| {
                    settings.bindings[row] = rebound(settings.bindings[row], slot, control);
                });
            }
            (self.waiting, self.has_refused) = (None, false);
            return Transition::Stay;
        }
        match self.menu.react(event) {
            Some(Choice::Changed(_, way)) => {
                *self = Self::new(cycled(&Group::ALL, &self.group, way))
            }
            Some(Choice::Picked(KeyItem::Slot(row, slot))) => self.waiting = Some((row, slot)),
            Some(Choice::Picked(KeyItem::Defaults)) => context.change_settings(|settings| {
                Row::of(self.group).for_each(|row| settings.bindings[row] = row.defaults());
            }),
            Some(_) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, "Controls");
        for (item, area, focus) in self.menu.items() {
            match item {
                KeyItem::Group => ui::selector(painter, area, group_title(self.group), focus),
                KeyItem::Slot(row, slot) => {
                    self.draw_slot(painter, (row, slot), (area, focus), context)
                }
                _ => ui::button(painter, area, self.menu.label(item), focus),
            }
        }
        self.draw_help(painter, context);
    }
}
