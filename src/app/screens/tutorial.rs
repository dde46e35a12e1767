//! What joins the tutorial's towers to each other, and to the first climb.

use super::{Playing, RunRequest};
use crate::app::{Context, Screen, TimeScale, Transition, UiEvent};
use crate::input::{Action, InputContext};
use crate::sim::{Mode, Rules, Setup, TICKS_PER_SECOND};
use crate::tower::TUTORIAL;
use crate::view::palette::{ACCENT, TEXT_LIGHT};
use crate::view::ui::{self, Focus};
use crate::view::{Area, Painter, TextStyle};

const SKIP_BUTTON: Area = Area::new(205.0, 473.0, 110.0, 23.0);
const REST_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

/// Plays the tutorial's tower with this number, from 0. After the last comes a climb.
pub fn start(lesson: usize, context: &mut Context) -> Transition {
    let request = match TUTORIAL.get(lesson) {
        Some(lesson) => RunRequest::Seed(Setup::of_tower(lesson.tower.clone())),
        None => RunRequest::RandomSeed(Setup::with_rules(Rules::newest(Mode::Ascent), 0)),
    };
    Transition::replace(Playing::new(request, context))
}

/// Starts a climb.
pub fn skip(context: &mut Context) -> Transition {
    start(TUTORIAL.len(), context)
}

pub fn is_skip(event: UiEvent) -> bool {
    match event {
        UiEvent::Click(at) => SKIP_BUTTON.contains(at),
        _ => event == UiEvent::Press(Action::Finish),
    }
}

pub fn draw_skip_button(painter: &mut Painter, context: &Context) {
    let label =
        if context.controls.mouse_steers() { "Skip tutorial" } else { "{finish}: skip all" };
    painter.reserve(SKIP_BUTTON);
    ui::button(painter, SKIP_BUTTON, context.prompt(InputContext::Play, label), Focus::Off);
}

/// A moment's rest after one of the tutorial's towers, which says what comes next.
pub struct LessonOver {
    heading: &'static str,
    next: usize,
    ticks: u32,
}

impl LessonOver {
    /// A tower that wasn't finished comes again.
    pub fn new(lesson: usize, is_finished: bool) -> Self {
        let heading = if is_finished { "Well done!" } else { "Once more" };
        Self { heading, next: lesson + usize::from(is_finished), ticks: 0 }
    }
}

impl Screen for LessonOver {
    fn name(&self) -> &'static str {
        self.heading
    }

    fn input_context(&self) -> InputContext {
        InputContext::Play
    }

    /// Enter would seem to mean "go on" here, so it doesn't skip the rest.
    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match event {
            UiEvent::Press(Action::Finish | Action::Pause) => start(self.next, context),
            _ => Transition::Stay,
        }
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale::REAL)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.ticks += 1;
        if self.ticks < REST_TICKS { Transition::Stay } else { start(self.next, context) }
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        painter.text(self.heading, ui::middle(120.0), TextStyle::outlined(52.0, ACCENT));
        let words = match TUTORIAL.get(self.next) {
            Some(next) => format!("{} of {}: {}", self.next + 1, TUTORIAL.len(), next.tower.name),
            None => "Now climb to Heaven!".into(),
        };
        painter.text_within(words, ui::middle(168.0), TextStyle::outlined(26.0, TEXT_LIGHT), 300.0);
    }
}
