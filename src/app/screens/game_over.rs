use super::{Playing, RunRequest, Title};
use crate::app::clock::TimeScale;
use crate::app::context::Context;
use crate::app::controls::UiEvent;
use crate::app::menu::{Choice, Menu};
use crate::app::screen::{Layer, Screen, Transition};
use crate::gfx::Point;
use crate::input::{Action, InputContext};
use crate::replay::{Outcome, Speed};
use crate::sim::{Mode, Scene, TICKS_PER_SECOND};
use crate::view::palette::{DUSK, INK, ORANGE, WHITE};
use crate::view::ui::{self, Grouped, Metres, Time, Tower};
use crate::view::{Area, Intensity, Painter, TextStyle, confetti};
use std::fmt::Display;

const PANEL: Area = Area::centred(108.0, 264.0, 300.0);
/// The player is still steering and firing, so those controls work the menu only after this long a rest.
const INPUT_DELAY: u32 = TICKS_PER_SECOND / 2;
/// Whoever still taps after this long wants to go on.
const LONGEST_DELAY: u32 = 3 * TICKS_PER_SECOND;
const CONFETTI_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// How the score compares with the player's best.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Record,
    ShortOf(u64),
    Unranked,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    /// One of the two tries.
    Try(usize),
    Title,
}

pub struct GameOver {
    outcome: Outcome,
    /// Where it ended.
    scene: Scene,
    speed: Speed,
    standing: Standing,
    /// The same tower and a new one, the likelier choice first.
    tries: [RunRequest; 2],
    menu: Menu<Item>,
    ticks: u32,
    /// The tick from which the controls of play work the menu.
    ready_at: u32,
}

impl GameOver {
    pub fn new(
        outcome: Outcome,
        scene: Scene,
        speed: Speed,
        standing: Standing,
        tries: [RunRequest; 2],
    ) -> Self {
        let menu = Menu::new()
            .buttons(Area::centred(PANEL.y + 202.0, 228.0, 38.0), &[Item::Try(0)])
            .buttons(Area::centred(PANEL.y + 251.0, 228.0, 28.0), &[Item::Try(1), Item::Title]);
        Self { outcome, scene, speed, standing, tries, menu, ticks: 0, ready_at: INPUT_DELAY }
    }

    fn draw_stats(&self, painter: &mut Painter) {
        let Outcome { rules, height, ticks, deaths, .. } = self.outcome;
        let mode = rules.mode();
        let (metres, time) = (Metres(height), Time(ticks));
        let reach: (&str, &dyn Display) = match (mode, &self.scene) {
            (Mode::Gate(_), Scene::Gate { level, .. }) => ("Level", level),
            _ => ("Height", &metres),
        };
        let stats = [reach, ("Time", &time), ("Deaths", &deaths)];
        let stats = if mode == Mode::Classic { &stats[..2] } else { &stats[..] };
        for (column, (label, value)) in stats.iter().enumerate() {
            let x = PANEL.centre().x + (column as f32 - (stats.len() - 1) as f32 / 2.0) * 80.0;
            painter.text(label, Point::new(x, PANEL.y + 124.0), TextStyle::plain(14.0, DUSK));
            painter.text_within(
                value,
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
        Layer::Dialog
    }

    fn input_context(&self) -> InputContext {
        if self.ticks < self.ready_at { InputContext::Play } else { InputContext::Menu }
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let action = match event {
            UiEvent::Press(Action::Retry | Action::Finish) => Item::Try(0),
            UiEvent::Press(Action::Pause) if self.ticks < self.ready_at => Item::Title,
            UiEvent::Press(Action::Fire | Action::Up | Action::Down) | UiEvent::Click(_)
                if self.ticks < self.ready_at =>
            {
                self.ready_at = (self.ticks + INPUT_DELAY).min(LONGEST_DELAY);
                return Transition::Stay;
            }
            _ if self.ticks < self.ready_at => return Transition::Stay,
            event => match self.menu.react(event) {
                Some(Choice::Picked(action)) => action,
                Some(Choice::Back) => Item::Title,
                _ => return Transition::Stay,
            },
        };
        match action {
            Item::Try(which) => {
                Transition::replace(Playing::new(self.tries[which].clone(), context))
            }
            Item::Title => Transition::replace(Title::new(context)),
        }
    }

    fn time_scale(&self) -> Option<TimeScale> {
        let last = if self.standing == Standing::Record { CONFETTI_TICKS } else { self.ready_at };
        (self.ticks < last).then_some(TimeScale::REAL)
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.ticks += 1;
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let (room, line) = (PANEL.width - 24.0, |y: f32| ui::middle(PANEL.y + y));
        let reached_heaven = self.outcome.won && self.outcome.rules.mode() == Mode::Ascent;
        ui::panel(painter, PANEL, if reached_heaven { "Heavenly!" } else { "Game over" });
        painter.text_within(
            Grouped(self.outcome.points),
            line(56.0),
            TextStyle::plain(56.0, INK),
            room,
        );
        match self.standing {
            Standing::Record => {
                painter.text("New record!", line(94.0), TextStyle::plain(22.0, ORANGE))
            }
            Standing::ShortOf(best) => {
                painter.text(
                    format_args!("Best {}", Grouped(best)),
                    line(94.0),
                    TextStyle::plain(17.0, DUSK),
                );
            }
            Standing::Unranked => painter.text("points", line(94.0), TextStyle::plain(17.0, DUSK)),
        }
        self.draw_stats(painter);
        let tower = Tower { seed: self.outcome.seed, speed_percent: self.speed.percent() };
        painter.text_within(tower, line(178.0), TextStyle::plain(15.0, DUSK), room);

        for (action, area, focus) in self.menu.items() {
            let label = match action {
                Item::Try(which) => match (&self.tries[which], self.outcome.rules.mode()) {
                    (RunRequest::RandomSeed(_), Mode::Gate(_)) => "New game",
                    (RunRequest::RandomSeed(_), _) => "New tower",
                    (_, Mode::Gate(_)) => "Same again",
                    _ => "Same tower",
                },
                Item::Title => "Main menu",
            };
            ui::button(painter, area, label, focus);
        }
        let clip = context.prompt(InputContext::Menu, "{clip} saves a clip");
        painter.text(clip, ui::middle(PANEL.bottom() + 20.0), TextStyle::outlined(16.0, WHITE));
        if self.standing == Standing::Record && context.intensity() == Intensity::Full {
            confetti(painter, self.ticks as f32 / CONFETTI_TICKS as f32);
        }
    }
}
