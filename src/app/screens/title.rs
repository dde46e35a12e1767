use super::options::Options;
use super::scores::Scores;
use super::{Challenge, Playing};
use crate::app::Context;
use crate::app::clock::Pace;
use crate::app::menu::{Choice, Menu};
use crate::app::screen::{Layer, Screen, Transition, UiEvent};
use crate::pilot::Pilot;
use crate::sim::{Events, GateKind, Mode, Scene, Setup, World};
use crate::skin::Slot;
use crate::sound::Tune;
use crate::view::{Area, Blend, Painter, Rivals, SpriteDraw, Stage, ui};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Play(Mode),
    Daily,
    Scores,
    Options,
    Quit,
}

/// The pilot's climb behind the menu.
struct Demo {
    world: World,
    pilot: Pilot,
    stage: Stage,
    events: Events,
}

impl Demo {
    fn new(seed: u64) -> Self {
        let world = World::new(&Setup::new(Mode::Ascent, seed));
        let (pilot, stage) = (Pilot::new(&world), Stage::new(&world, seed));
        Self { world, pilot, stage, events: Events::default() }
    }
}

pub struct Title {
    demo: Demo,
    menu: Menu<Action>,
    /// None while the window is out of focus, as when it is minimised.
    pace: Option<Pace>,
}

impl Title {
    pub fn new(context: &mut Context) -> Self {
        let gates = GateKind::ALL.map(|kind| Action::Play(Mode::Gate(kind)));
        let menu = Menu::new()
            .buttons(Area::centred(343.0, 150.0, 42.0), &[Action::Play(Mode::Ascent)])
            .buttons(
                Area::centred(395.0, 264.0, 27.0),
                &[Action::Daily, Action::Play(Mode::Classic)],
            )
            .buttons(Area::centred(429.0, 264.0, 27.0), &gates)
            .buttons(
                Area::centred(463.0, 264.0, 27.0),
                &[Action::Scores, Action::Options, Action::Quit],
            );
        Self { demo: Demo::new(context.new_seed()), menu, pace: Some(Pace::REAL) }
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        ""
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        self.pace = (event != UiEvent::FocusLost).then_some(Pace::REAL);
        let challenge = match self.menu.react(event) {
            Some(Choice::Picked(Action::Play(mode))) => {
                Challenge::AnyTowerLike(Setup::new(mode, 0))
            }
            Some(Choice::Picked(Action::Daily)) => {
                Challenge::Tower(Setup::new(Mode::Ascent, context.today().seed()))
            }
            Some(Choice::Picked(Action::Scores)) => return Transition::push(Scores::new(context)),
            Some(Choice::Picked(Action::Options)) => {
                return Transition::push(Options::new(context));
            }
            Some(Choice::Picked(Action::Quit) | Choice::Back) => return Transition::Quit,
            Some(Choice::Turned(..)) | None => return Transition::Stay,
        };
        Transition::restart(Playing::new(challenge, context))
    }

    fn pace(&self) -> Option<Pace> {
        self.pace
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let Demo { world, pilot, stage, events } = &mut self.demo;
        world.step(pilot.next_input(world), events);
        stage.observe(world, events);
        if world.is_over() || (world.status().won && world.status().scene == Scene::Climb) {
            self.demo = Demo::new(context.new_seed());
        }
        Transition::Stay
    }

    fn tune(&self) -> Option<Tune> {
        self.pace.map(|_| Tune::of(&self.demo.world.status()))
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.demo.stage.draw_world(painter, blend, context.intensity(), Rivals::default());
    }

    fn draw_front(&self, painter: &mut Painter, _: &Context) {
        ui::cloud_bank(painter, 364.0);
        painter.sprite(SpriteDraw::new(Slot::Logo, ui::middle(82.0)));
        for (action, area, focus) in self.menu.items() {
            let label = match action {
                Action::Play(Mode::Ascent) => "Play",
                Action::Play(mode) => ui::mode_title(mode),
                Action::Daily => "Daily tower",
                Action::Scores => "Scores",
                Action::Options => "Options",
                Action::Quit => "Quit",
            };
            ui::button(painter, area, label, focus);
        }
    }
}
