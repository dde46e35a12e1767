use super::options::Options;
use super::scores::ScoreTables;
use super::{Lobby, Playing, RunRequest};
use crate::app::clock::TimeScale;
use crate::app::context::Context;
use crate::app::controls::UiEvent;
use crate::app::menu::{Choice, Menu};
use crate::app::race::Lineup;
use crate::app::screen::{Layer, Screen, Transition};
use crate::pilot::Pilot;
use crate::replay::Replay;
use crate::run::Run;
use crate::sim::{GateKind, Mode, Rules, Scene, Setup, World};
use crate::skin::Slot;
use crate::sound::Tune;
use crate::view::{Area, Blend, Painter, Rivals, SpriteDraw, ui};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    Play(Rules),
    Daily,
    Race,
    Scores,
    Options,
    Quit,
}

pub struct Title {
    /// The pilot's climb behind the menu.
    demo: Run,
    menu: Menu<Item>,
    /// `None` while the window is out of focus, as when it is minimised.
    time_scale: Option<TimeScale>,
}

impl Title {
    pub fn new(context: &mut Context) -> Self {
        Self { demo: demo(context), menu: menu(context), time_scale: Some(TimeScale::REAL) }
    }
}

fn demo(context: &mut Context) -> Run {
    let setup = Setup::with_rules(Rules::newest(Mode::Ascent), context.new_seed());
    let pilot = Pilot::new(&World::new(&setup));
    Run::by_bot(Replay::new(setup), pilot)
}

fn menu(context: &Context) -> Menu<Item> {
    let play = |mode| Item::Play(Rules::newest(mode));
    let row = |y| Area::centred(y, 264.0, 27.0);
    let menu = match context.scores().latest_unfinished() {
        Some(_) => Menu::new()
            .buttons(Area::centred(343.0, 264.0, 42.0), &[Item::Continue, play(Mode::Ascent)]),
        None => Menu::new().buttons(Area::centred(343.0, 150.0, 42.0), &[play(Mode::Ascent)]),
    };
    menu.buttons(
        row(395.0),
        &[Item::Daily, Item::Play(Rules::first(Mode::Ascent)), play(Mode::Classic), Item::Race],
    )
    .buttons(row(429.0), &GateKind::ALL.map(|kind| play(Mode::Gate(kind))))
    .buttons(row(463.0), &[Item::Scores, Item::Options, Item::Quit])
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        ""
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        self.time_scale = (event != UiEvent::FocusLost).then_some(TimeScale::REAL);
        let request = match self.menu.react(event) {
            Some(Choice::Picked(Item::Continue)) => {
                let path = context.scores().latest_unfinished().map(|run| run.path.clone());
                return path
                    .map_or(Transition::Stay, |path| Playing::continue_stored(path, context));
            }
            Some(Choice::Picked(Item::Play(rules))) => {
                RunRequest::RandomSeed(Setup::with_rules(rules, 0))
            }
            Some(Choice::Picked(Item::Daily)) => RunRequest::Seed(Setup::with_rules(
                Rules::newest(Mode::Ascent),
                context.today().seed(),
            )),
            Some(Choice::Picked(Item::Race)) => {
                return Transition::push(Lobby::new(Lineup::default()));
            }
            Some(Choice::Picked(Item::Scores)) => {
                return Transition::push(ScoreTables::new(context));
            }
            Some(Choice::Picked(Item::Options)) => {
                return Transition::push(Options::new(context));
            }
            Some(Choice::Picked(Item::Quit)) => return Transition::QUIT,
            // Whoever backs out of the menus may press once too often, so this only offers to quit.
            Some(Choice::Back) => {
                self.menu = menu(context).focus_on(Item::Quit);
                return Transition::Stay;
            }
            Some(Choice::Stepped(..)) | None => return Transition::Stay,
        };
        Transition::replace(Playing::new(request, context))
    }

    fn scores_changed(&mut self, context: &mut Context) {
        // The focus stays where it is, unless that is where it started.
        let (focused, first) =
            (self.menu.focused(), self.menu.items().next().map(|(item, ..)| item));
        self.menu =
            if Some(focused) == first { menu(context) } else { menu(context).focus_on(focused) };
    }

    fn time_scale(&self) -> Option<TimeScale> {
        self.time_scale
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let status = self.demo.world().status();
        if !self.demo.step() || (status.won && status.scene == Scene::Climb) {
            self.demo = demo(context);
        }
        Transition::Stay
    }

    fn tune(&self) -> Option<Tune> {
        self.time_scale.map(|_| Tune::of(&self.demo.world().status()))
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.demo.stage().draw_world(painter, blend, context.intensity(), Rivals::default());
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::cloud_bank(painter, 364.0);
        painter.sprite(SpriteDraw::new(Slot::Logo, ui::middle(82.0)));
        for (action, area, focus) in self.menu.items() {
            let label = match action {
                Item::Continue => "Continue",
                Item::Play(rules) if rules == Rules::newest(Mode::Ascent) => "Play",
                Item::Play(rules) => ui::rules_title(rules),
                Item::Daily => "Daily tower",
                Item::Race => "Race",
                Item::Scores => "Scores",
                Item::Options => "Options",
                Item::Quit => "Quit",
            };
            ui::button(painter, area, label, focus);
        }
    }
}
