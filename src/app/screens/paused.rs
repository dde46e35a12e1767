use super::Title;
use super::countdown::Countdown;
use super::how_to_play::HowToPlay;
use super::options::Options;
use super::rewards::{Earned, Rewards};
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::input::Action;
use crate::view::{Area, Painter, ui};
use std::path::PathBuf;
use std::rc::Rc;

const TOP: f32 = 146.0;
const PITCH: f32 = 38.0;

#[derive(Clone, Copy, PartialEq)]
enum PauseItem {
    Resume,
    Restart,
    Options,
    Help,
    Title,
    Rewards,
}

#[derive(Clone)]
pub struct Paused {
    restart: Rc<dyn Fn(&mut Context) -> Transition>,
    help: HowToPlay,
    /// Where the player's own run is stored.
    path: Option<PathBuf>,
    /// A run that is left from here has no result card to show its rewards on.
    earned: Option<Earned>,
    menu: Menu<PauseItem>,
}

impl Paused {
    /// `restart` is what "Start over" does.
    pub fn new(
        help: HowToPlay,
        path: Option<PathBuf>,
        restart: impl Fn(&mut Context) -> Transition + 'static,
        context: &Context,
    ) -> Self {
        let earned = path.as_ref().and_then(|path| Earned::by(path, context));
        let menu = menu(&help, earned.as_ref());
        Self { restart: Rc::new(restart), help, path, earned, menu }
    }
}

fn menu(help: &HowToPlay, earned: Option<&Earned>) -> Menu<PauseItem> {
    let items = [
        Some((PauseItem::Resume, "Resume")),
        Some((PauseItem::Restart, "Start over")),
        Some((PauseItem::Options, "Options")),
        (!help.is_empty()).then_some((PauseItem::Help, "How to play")),
        Some((PauseItem::Title, "Main menu")),
        earned.map(|_| (PauseItem::Rewards, "Rewards")),
    ];
    let items = Vec::from_iter(items.into_iter().flatten());
    Menu::new().column(Area::centred(TOP + 32.0, 176.0, 30.0), PITCH, &items)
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
            (UiEvent::Press(Action::Pause), _) | (_, Some(Choice::Back)) => PauseItem::Resume,
            (UiEvent::Press(Action::Retry), _) => PauseItem::Restart,
            (_, Some(Choice::Picked(action))) => action,
            _ => return Transition::Stay,
        };
        match action {
            PauseItem::Resume => {
                let paused = self.clone();
                let again = move || Box::new(paused.clone()) as _;
                Transition::Swap(Box::new(Countdown::new(again)))
            }
            PauseItem::Restart => (self.restart)(context),
            PauseItem::Options => Transition::push(Options::new(context)),
            PauseItem::Help => Transition::push(self.help.clone()),
            PauseItem::Title => Transition::replace(Title::new(context)),
            PauseItem::Rewards => Rewards::open(self.earned.as_ref(), context),
        }
    }

    fn scores_changed(&mut self, context: &mut Context) {
        self.earned = self.path.as_ref().and_then(|path| Earned::by(path, context));
        self.menu = menu(&self.help, self.earned.as_ref()).focus_on(self.menu.focused());
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let height = 42.0 + PITCH * self.menu.items().count() as f32;
        ui::panel(painter, Area::centred(TOP, 220.0, height), "Paused");
        Rewards::draw_menu(painter, &self.menu, PauseItem::Rewards, self.earned.as_ref(), context);
    }
}
