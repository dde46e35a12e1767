use super::chrome::cause;
use super::settings::TowerSetting;
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::editor::{Document, Refusal};
use crate::input::{Control, InputContext, InputEvent, Key};
use crate::view::palette::{DANGER, TEXT, TEXT_DIM, TRACK};
use crate::view::ui::{self, Paragraph};
use crate::view::{Area, Painter, TextStyle};

const PANEL: Area = Area::centred(120.0, 296.0, 220.0);
const BOX: Area = Area::centred(PANEL.y + 32.0, 268.0, 104.0);
/// More than any value in a tower may have.
const MAX_LENGTH: usize = 130;

#[derive(Clone, Copy)]
pub enum Field {
    TowerSetting(TowerSetting),
    /// At this row.
    Words(i32),
}

#[derive(Clone, Copy, PartialEq)]
enum EntryItem {
    Clear,
    Done,
}

/// Takes typed text. The tower changes with each character, and all of it is one step to undo.
pub struct TextEntry {
    field: Field,
    text: String,
    refusal: Option<Refusal>,
    /// False while the character of the key that opened it may still come.
    takes_text: bool,
    menu: Menu<EntryItem>,
}

impl TextEntry {
    pub fn new(field: Field, context: &Context) -> Self {
        let document = context.editing.document();
        let text = match field {
            Field::TowerSetting(setting) => setting.value(document.header()),
            Field::Words(row) => document.words(row).next().unwrap_or("").into(),
        };
        let text = if text == Document::NEW_NAME { String::new() } else { text };
        let items = [(EntryItem::Clear, "Clear"), (EntryItem::Done, "Done")];
        let menu =
            Menu::new().buttons(Area::centred(PANEL.bottom() - 44.0, BOX.width, 30.0), &items);
        Self { field, text, refusal: None, takes_text: false, menu: menu.focus_on(EntryItem::Done) }
    }

    pub fn set_text(&mut self, text: String, context: &mut Context) {
        let result = context.editing.history().change_instead(|document| match self.field {
            Field::TowerSetting(setting) => document.set(setting.key(), &text),
            Field::Words(row) => document.set_words(row, &text),
        });
        if result.is_err() {
            // What was accepted on the way to it, such as the 10 of 100, isn't what was meant.
            context.editing.history().cancel_step();
        }
        // The remedy says what may be typed.
        self.refusal = result.err().map(|it| cause(it.rsplit("; ").next().unwrap_or(&it)));
        self.text = text;
    }
}

impl Screen for TextEntry {
    fn name(&self) -> &'static str {
        if let Field::TowerSetting(setting) = self.field { setting.label() } else { "Words" }
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    /// A letter is a letter here, whatever it is bound to.
    fn input_context_for(&self, input: InputEvent) -> InputContext {
        use Key::*;
        match input {
            InputEvent::Down(Control::Key(Enter | NumPadEnter | Escape | Left | Right | F11)) => {
                InputContext::Menu
            }
            InputEvent::Down(Control::Key(_)) | InputEvent::Up(_) => InputContext::Raw,
            _ => InputContext::Menu,
        }
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        self.takes_text |= matches!(event, UiEvent::Chosen(_) | UiEvent::Released(_));
        let mut text = self.text.clone();
        match (event, self.menu.react(event)) {
            (UiEvent::Typed(character), _)
                if self.takes_text && text.chars().count() < MAX_LENGTH =>
            {
                text.push(character)
            }
            (UiEvent::Chosen(Control::Key(Key::Backspace)), _) => drop(text.pop()),
            (_, Some(Choice::Picked(EntryItem::Clear))) => text.clear(),
            (_, Some(Choice::Picked(EntryItem::Done))) if self.refusal.is_some() => {
                return Transition::Stay;
            }
            (_, Some(Choice::Back)) => {
                context.editing.history().cancel_step();
                return Transition::Pop;
            }
            (_, Some(_)) => {
                context.editing.history().end_step();
                return Transition::Pop;
            }
            _ => return Transition::Stay,
        }
        // Enter then finishes, even if the mouse has moved the focus.
        self.menu = self.menu.clone().focus_on(EntryItem::Done);
        self.set_text(text, context);
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, PANEL, self.name());
        painter.outlined(BOX, 10.0, TRACK);
        let style = TextStyle::plain(if self.text.len() > 60 { 16.0 } else { 24.0 }, TEXT);
        painter.formatted(format_args!("{}_", self.text), |painter, text| {
            Paragraph::new(painter, text, style, BOX.width - 16.0).draw(painter, BOX.centre())
        });
        let (help, color) = match (&self.refusal, self.field) {
            (Some(refusal), _) => (refusal.as_str(), DANGER),
            (_, Field::Words(_)) => {
                ("{left} {right} {up} {down} {fire} name the player's keys", TEXT_DIM)
            }
            (_, Field::TowerSetting(_)) => ("Type it here", TEXT_DIM),
        };
        painter.text_within(
            help,
            ui::middle(BOX.bottom() + 19.0),
            TextStyle::plain(15.0, color),
            BOX.width,
        );
        self.menu.draw(painter);
    }
}
