use super::options::Options;
use super::{Challenge, Playing, Title};
use crate::app::menu::{Choice, Menu};
use crate::app::screen::{Layer, Screen, Transition, UiEvent};
use crate::app::{Context, Key};
use crate::view::{Area, Painter, ui};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Resume,
    Restart,
    Options,
    Title,
}

pub struct Paused {
    rematch: Challenge,
    menu: Menu<Action>,
}

impl Paused {
    pub fn new(rematch: Challenge) -> Self {
        let actions = [Action::Resume, Action::Restart, Action::Options, Action::Title];
        Self { rematch, menu: Menu::new().column(Area::centred(182.0, 176.0, 32.0), 42.0, actions) }
    }
}

impl Screen for Paused {
    fn name(&self) -> &'static str {
        "Paused"
    }

    fn layer(&self) -> Layer {
        Layer::Card
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let action = match (event, self.menu.react(event)) {
            (UiEvent::Press(Key::Pause), _) | (_, Some(Choice::Back)) => Action::Resume,
            (UiEvent::Press(Key::Retry), _) => Action::Restart,
            (_, Some(Choice::Picked(action))) => action,
            _ => return Transition::Stay,
        };
        match action {
            Action::Resume => Transition::Pop,
            Action::Restart => Transition::restart(Playing::new(self.rematch.clone(), context)),
            Action::Options => Transition::push(Options::new(context)),
            Action::Title => Transition::restart(Title::new(context)),
        }
    }

    fn draw_front(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, Area::centred(150.0, 220.0, 210.0), "Paused");
        for (action, area, focus) in self.menu.items() {
            let label = match action {
                Action::Resume => "Resume",
                Action::Restart => "Start over",
                Action::Options => "Options",
                Action::Title => "Main menu",
            };
            ui::button(painter, area, label, focus);
        }
    }
}
