use super::countdown::Countdown;
use super::options::Options;
use super::{Playing, RunRequest, Title};
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::input::Action;
use crate::view::{Area, Painter, ui};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Restart,
    Options,
    Title,
}

#[derive(Clone)]
pub struct Paused {
    restart: Rc<dyn Fn(&mut Context) -> Transition>,
    menu: Menu<Item>,
}

impl Paused {
    pub fn new(retry: RunRequest) -> Self {
        Self::restarting(move |context| Transition::replace(Playing::new(retry.clone(), context)))
    }

    /// `restart` is what "Start over" does.
    pub fn restarting(restart: impl Fn(&mut Context) -> Transition + 'static) -> Self {
        let items = [
            (Item::Resume, "Resume"),
            (Item::Restart, "Start over"),
            (Item::Options, "Options"),
            (Item::Title, "Main menu"),
        ];
        let menu = Menu::new().column(Area::centred(182.0, 176.0, 32.0), 42.0, &items);
        Self { restart: Rc::new(restart), menu }
    }
}

impl Screen for Paused {
    fn name(&self) -> &'static str {
        "Paused"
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
            Item::Title => Transition::replace(Title::new(context)),
        }
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, Area::centred(150.0, 220.0, 210.0), "Paused");
        self.menu.draw(painter);
    }
}
