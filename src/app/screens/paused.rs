use super::Title;
use super::countdown::Countdown;
use super::how_to_play::HowToPlay;
use super::options::Options;
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::input::Action;

use crate::view::{Area, Painter, ui};
use std::rc::Rc;

const TOP: f32 = 146.0;
const PITCH: f32 = 38.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Restart,
    Options,
    Help,
    Title,
}

#[derive(Clone)]
pub struct Paused {
    restart: Rc<dyn Fn(&mut Context) -> Transition>,
    help: HowToPlay,
    menu: Menu<Item>,
}

impl Paused {
    /// `restart` is what "Start over" does.
    pub fn new(help: HowToPlay, restart: impl Fn(&mut Context) -> Transition + 'static) -> Self {
        let items = [
            (Item::Resume, "Resume"),
            (Item::Restart, "Start over"),
            (Item::Options, "Options"),
            (Item::Help, "How to play"),
            (Item::Title, "Main menu"),
        ];
        let items =
            Vec::from_iter(items.into_iter().filter(|it| it.0 != Item::Help || !help.is_empty()));
        let menu = Menu::new().column(Area::centred(TOP + 32.0, 176.0, 30.0), PITCH, &items);
        Self { restart: Rc::new(restart), help, menu }
    }
}

impl Screen for Paused {
    fn name(&self) -> &'static str {
        "Paused"
    }

    fn hides_hud(&self) -> bool {
        false
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let action = match (event, self.menu.react(event)) {
            (UiEvent::Press(Action::Pause), _) | (_, Some(Choice::Back)) => Item::Resume,
            (UiEvent::Press(Action::Retry), _) => Item::Restart,
            (_, Some(Choice::Picked(action))) => action,
            _ => return Transition::Stay,
        };
        match action {
            Item::Resume => {
                let paused = self.clone();
                let again = move || Box::new(paused.clone()) as _;
                Transition::Swap(Box::new(Countdown::new(again)))
            }
            Item::Restart => (self.restart)(context),
            Item::Options => Transition::push(Options::new(context)),
            Item::Help => Transition::push(self.help.clone()),
            Item::Title => Transition::replace(Title::new(context)),
        }
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        let height = 42.0 + PITCH * self.menu.items().count() as f32;
        ui::panel(painter, Area::centred(TOP, 220.0, height), "Paused");
        self.menu.draw(painter);
    }
}
