use super::{Challenge, Playing, Title};
use crate::app::clock::Pace;
use crate::app::menu::{Choice, Menu};
use crate::app::screen::{Layer, Screen, Transition, UiEvent};
use crate::app::{Context, Key};
use crate::gfx::Point;
use crate::replay::{Outcome, Speed};
use crate::sim::{Mode, Scene, TICKS_PER_SECOND};
use crate::view::palette::{DUSK, INK, ORANGE};
use crate::view::ui::{self, Grouped, Metres, Time, Tower};
use crate::view::{Area, Intensity, Painter, TextStyle, confetti};
use std::fmt::Display;

const PANEL: Area = Area::centred(108.0, 264.0, 300.0);
/// A player is still shooting and steering when the run ends, and means nothing by it.
const DEAF_TICKS: u32 = TICKS_PER_SECOND * 3 / 10;
const CONFETTI_TICKS: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Record,
    ShortOf(u64),
    Unranked,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// One of the two tries.
    Try(usize),
    Title,
}

pub struct GameOver {
    outcome: Outcome,
    /// Where it ended.
    scene: Scene,
    speed: Speed,
    verdict: Verdict,
    /// The same tower and a new one, the likelier wish first.
    tries: [Challenge; 2],
    menu: Menu<Action>,
    ticks: u32,
}

impl GameOver {
    pub fn new(
        outcome: Outcome,
        scene: Scene,
        speed: Speed,
        verdict: Verdict,
        tries: [Challenge; 2],
    ) -> Self {
        let menu = Menu::new()
            .buttons(Area::centred(PANEL.y + 202.0, 228.0, 38.0), &[Action::Try(0)])
            .buttons(Area::centred(PANEL.y + 251.0, 228.0, 28.0), &[Action::Try(1), Action::Title]);
        Self { outcome, scene, speed, verdict, tries, menu, ticks: 0 }
    }

    fn draw_figures(&self, painter: &mut Painter) {
        let Outcome { mode, height, ticks, deaths, .. } = self.outcome;
        let (metres, time) = (Metres(height), Time(ticks));
        let reach: (&str, &dyn Display) = match (mode, &self.scene) {
            (Mode::Gate(_), Scene::Gate { level, .. }) => ("Level", level),
            _ => ("Height", &metres),
        };
        let figures = [reach, ("Time", &time), ("Deaths", &deaths)];
        let figures = if mode == Mode::Classic { &figures[..2] } else { &figures[..] };
        for (column, (label, figure)) in figures.iter().enumerate() {
            let x = PANEL.centre().x + (column as f32 - (figures.len() - 1) as f32 / 2.0) * 80.0;
            painter.text(label, Point::new(x, PANEL.y + 124.0), TextStyle::plain(14.0, DUSK));
            painter.text_within(
                figure,
                Point::new(x, PANEL.y + 144.0),
                TextStyle::plain(21.0, INK),
                76.0,
            );
        }
    }
}

impl Screen for GameOver {
    fn name(&self) -> &'static str {
        "Game over"
    }

    fn layer(&self) -> Layer {
        Layer::Card
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let action = match event {
            UiEvent::Press(Key::Retry) => Action::Try(0),
            UiEvent::Press(Key::Space | Key::Arrow(..) | Key::RightClick)
            | UiEvent::Click(_)
            | UiEvent::Hover(_)
                if self.ticks < DEAF_TICKS =>
            {
                return Transition::Stay;
            }
            event => match self.menu.react(event) {
                Some(Choice::Picked(action)) => action,
                Some(Choice::Back) => Action::Title,
                _ => return Transition::Stay,
            },
        };
        match action {
            Action::Try(which) => {
                Transition::restart(Playing::new(self.tries[which].clone(), context))
            }
            Action::Title => Transition::restart(Title::new(context)),
        }
    }

    fn pace(&self) -> Option<Pace> {
        let last = if self.verdict == Verdict::Record { CONFETTI_TICKS } else { DEAF_TICKS };
        (self.ticks < last).then_some(Pace::REAL)
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.ticks += 1;
        Transition::Stay
    }

    fn draw_front(&self, painter: &mut Painter, context: &Context) {
        let (room, line) = (PANEL.width - 24.0, |y: f32| ui::middle(PANEL.y + y));
        let is_blessed = self.outcome.won && self.outcome.mode == Mode::Ascent;
        ui::panel(painter, PANEL, if is_blessed { "Heavenly!" } else { "Game over" });
        painter.text_within(
            Grouped(self.outcome.points),
            line(56.0),
            TextStyle::plain(56.0, INK),
            room,
        );
        match self.verdict {
            Verdict::Record => {
                painter.text("New record!", line(94.0), TextStyle::plain(22.0, ORANGE))
            }
            Verdict::ShortOf(best) => {
                painter.text(
                    format_args!("Best {}", Grouped(best)),
                    line(94.0),
                    TextStyle::plain(17.0, DUSK),
                );
            }
            Verdict::Unranked => painter.text("points", line(94.0), TextStyle::plain(17.0, DUSK)),
        }
        self.draw_figures(painter);
        let tower = Tower { seed: self.outcome.seed, speed_percent: self.speed.percent() };
        painter.text_within(tower, line(178.0), TextStyle::plain(15.0, DUSK), room);

        for (action, area, focus) in self.menu.items() {
            let label = match action {
                Action::Try(which) => match (&self.tries[which], self.outcome.mode) {
                    (Challenge::AnyTowerLike(_), Mode::Gate(_)) => "New game",
                    (Challenge::AnyTowerLike(_), _) => "New tower",
                    (_, Mode::Gate(_)) => "Same again",
                    _ => "Same tower",
                },
                Action::Title => "Main menu",
            };
            ui::button(painter, area, label, focus);
        }
        if self.verdict == Verdict::Record && context.intensity() == Intensity::Full {
            confetti(painter, self.ticks as f32 / CONFETTI_TICKS as f32);
        }
    }
}
