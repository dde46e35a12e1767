use super::{Playing, RunRequest};
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent, cycled};
use crate::input::{Control, InputContext, InputEvent, Key};
use crate::sim::{Mode, Rules, Setup};
use crate::view::palette::{DANGER, TEXT, TEXT_DIM, TRACK};
use crate::view::{Area, Painter, TextStyle, ui};

const PANEL: Area = Area::centred(84.0, 280.0, 336.0);
const INNER: f32 = 244.0;
const FIELD: Area = Area::centred(PANEL.y + 32.0, INNER, 44.0);

#[derive(Clone, Copy, PartialEq)]
enum SeedItem {
    Digit(u64),
    Erase,
    Rules,
    Play,
    Back,
}

/// Takes a seed from the keyboard, or from buttons for a mouse or a pad.
pub struct SeedEntry {
    seed: Option<u64>,
    /// Whether the last digit was one too many.
    is_too_long: bool,
    rules: Rules,
    menu: Menu<SeedItem>,
}

impl SeedEntry {
    pub fn new() -> Self {
        let row = |y, height| Area::centred(PANEL.y + y, INNER, height);
        let menu = Menu::new()
            .buttons(
                row(108.0, 30.0),
                &[1, 2, 3, 4, 5].map(|digit| (SeedItem::Digit(digit), digit)),
            )
            .buttons(
                row(146.0, 30.0),
                &[6, 7, 8, 9, 0].map(|digit| (SeedItem::Digit(digit), digit)),
            )
            .buttons(row(194.0, 28.0), &[(SeedItem::Rules, "Mode")])
            .buttons(row(236.0, 38.0), &[(SeedItem::Play, "Play")])
            .buttons(row(288.0, 28.0), &[(SeedItem::Erase, "Erase"), (SeedItem::Back, "Back")])
            .with_selectors(&[SeedItem::Rules])
            .focus_on(SeedItem::Play);
        Self { seed: None, is_too_long: false, rules: Rules::newest(Mode::Ascent), menu }
    }
}

/// The button that a key stands for.
fn typed(control: Control) -> Option<SeedItem> {
    let Control::Key(key) = control else { return None };
    let digit = key.name().strip_prefix("Key").or(key.name().strip_prefix("NumPad"));
    match key {
        Key::Backspace | Key::Delete => Some(SeedItem::Erase),
        _ => digit?.parse().ok().map(SeedItem::Digit),
    }
}

impl Screen for SeedEntry {
    fn name(&self) -> &'static str {
        "Seed"
    }

    /// A digit is a digit here, whatever it is bound to.
    fn input_context_for(&self, input: InputEvent) -> InputContext {
        match input {
            InputEvent::Down(control) if typed(control).is_some() => InputContext::Rebinding,
            _ => InputContext::Menu,
        }
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let choice = match event {
            UiEvent::Chosen(control) => {
                // Typing puts the focus back on Play, so that Enter plays even if the mouse has moved it.
                self.menu = Self::new().menu;
                typed(control).map(Choice::Picked)
            }
            event => self.menu.react(event),
        };
        match (choice, self.seed) {
            (Some(Choice::Picked(SeedItem::Digit(digit))), seed) => {
                let longer = seed.unwrap_or(0).checked_mul(10).and_then(|it| it.checked_add(digit));
                (self.seed, self.is_too_long) = (longer.or(seed), longer.is_none());
            }
            (Some(Choice::Picked(SeedItem::Erase)), seed) => {
                (self.seed, self.is_too_long) =
                    (seed.filter(|&it| it > 9).map(|it| it / 10), false);
            }
            (Some(Choice::Picked(SeedItem::Play)), Some(seed)) => {
                let request = RunRequest::Seed(Setup::with_rules(self.rules, seed));
                return Transition::replace(Playing::new(request, context));
            }
            (Some(Choice::Changed(_, way)), _) => {
                self.rules = cycled(&Rules::ALL, &self.rules, way)
            }
            (Some(Choice::Picked(SeedItem::Back) | Choice::Back), _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, PANEL, "Seed");
        painter.outlined(FIELD, 10.0, TRACK);
        let large = TextStyle::plain(34.0, TEXT);
        match self.seed {
            Some(seed) => painter.text_within(seed, FIELD.centre(), large, INNER - 16.0),
            None => painter.text("Type a number", FIELD.centre(), TextStyle::plain(22.0, TEXT_DIM)),
        }
        let (words, color) = match self.is_too_long {
            true => ("No seed is that large", DANGER),
            false => ("Every result card shows its seed", TEXT_DIM),
        };
        let at = ui::middle(FIELD.bottom() + 15.0);
        painter.text_within(words, at, TextStyle::plain(14.0, color), INNER);
        self.menu.draw_with_value(painter, ui::rules_title(self.rules));
    }
}
