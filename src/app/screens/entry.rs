use super::{Challenge, Playing, Watching};
use crate::app::Context;
use crate::app::menu::{Choice, Menu};
use crate::app::screen::{Layer, Screen, Transition, UiEvent};
use crate::store::Run;
use crate::view::palette::{DUSK, INK};
use crate::view::ui::{self, Grouped, Metres, Time, Tower};
use crate::view::{Area, Painter, TextStyle};

const PANEL: Area = Area::centred(130.0, 250.0, 246.0);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Watch,
    Race,
    Back,
}

/// One run of the score table, to be watched or raced.
pub struct Entry {
    run: Run,
    menu: Menu<Action>,
}

impl Entry {
    pub fn new(run: Run) -> Self {
        let menu = Menu::new()
            .buttons(Area::centred(PANEL.y + 150.0, 214.0, 34.0), &[Action::Watch, Action::Race])
            .buttons(Area::centred(PANEL.y + 198.0, 120.0, 28.0), &[Action::Back]);
        Self { run, menu }
    }
}

impl Screen for Entry {
    fn name(&self) -> &'static str {
        "Run"
    }

    fn layer(&self) -> Layer {
        Layer::Card
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let action = match self.menu.react(event) {
            Some(Choice::Picked(Action::Back) | Choice::Back) => return Transition::Pop,
            Some(Choice::Picked(action)) => action,
            _ => return Transition::Stay,
        };
        match context.replay_of(&self.run) {
            Some(replay) if action == Action::Watch => {
                Transition::push(Watching::new(replay, context))
            }
            Some(replay) => Transition::restart(Playing::new(Challenge::Race(replay), context)),
            None => Transition::Stay,
        }
    }

    fn draw_front(&self, painter: &mut Painter, _: &Context) {
        let Run { mode, points, height, ticks, seed, speed, .. } = self.run;
        let (room, line) = (PANEL.width - 24.0, |y: f32| ui::middle(PANEL.y + y));
        ui::panel(painter, PANEL, ui::mode_title(mode));
        painter.text_within(Grouped(points), line(56.0), TextStyle::plain(48.0, INK), room);
        let (time, style) = (Time(ticks), TextStyle::plain(20.0, INK));
        match height {
            0 => painter.text(format_args!("in {time}"), line(96.0), style),
            _ => painter.text_within(
                format_args!("{} in {time}", Metres(height)),
                line(96.0),
                style,
                room,
            ),
        }
        let tower = Tower { seed, speed_percent: speed.percent() };
        painter.text_within(tower, line(122.0), TextStyle::plain(15.0, DUSK), room);
        for (action, area, focus) in self.menu.items() {
            let label = match action {
                Action::Watch => "Watch",
                Action::Race => "Race",
                Action::Back => "Back",
            };
            ui::button(painter, area, label, focus);
        }
    }
}
