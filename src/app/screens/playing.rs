use super::game_over::{GameOver, Standing};
use super::paused::Paused;
use crate::app::clock::TimeScale;
use crate::app::context::Context;
use crate::app::controls::UiEvent;
use crate::app::hints::Hints;
use crate::app::records::Records;
use crate::app::screen::{Layer, Screen, Transition};
use crate::input::{Action, InputContext, Seat};
use crate::replay::Replay;
use crate::run::Run;
use crate::sim::{Game, Input, Setup, TICKS_PER_SECOND};
use crate::sound::Tune;
use crate::view::palette::GOLD;
use crate::view::{Area, Blend, Painter, TextStyle, ui};
use std::path::PathBuf;

/// Shown while the mouse steers.
const PAUSE_BUTTON: Area = Area::new(291.0, 64.0, 22.0, 22.0);
/// How long "New record!" shows.
const RECORD_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// A run to be played.
#[derive(Clone)]
pub enum RunRequest {
    Seed(Setup),
    /// This setup with a new seed at each try.
    RandomSeed(Setup),
    /// The tower of this replay, beside its ghost.
    Ghost(Box<Replay>),
}

impl RunRequest {
    fn ghost(&self) -> Option<&Replay> {
        if let Self::Ghost(replay) = self { Some(replay) } else { None }
    }
}

pub struct Playing {
    request: RunRequest,
    run: Run,
    /// Where the run is stored.
    path: PathBuf,
    records: Records,
    hints: Hints,
    /// The tick on which the best score was beaten.
    record_at: Option<u32>,
}

impl Playing {
    pub fn new(request: RunRequest, context: &mut Context) -> Self {
        let mut replay = Replay::new(match &request {
            RunRequest::Seed(setup) => setup.clone(),
            RunRequest::RandomSeed(setup) => Setup { seed: context.new_seed(), ..setup.clone() },
            RunRequest::Ghost(ghost) => ghost.setup.clone(),
        });
        (replay.date, replay.speed) = (Some(context.today()), context.settings().speed);
        Self::start(request, context.new_run_path(replay.setup.mode()), replay, context)
    }

    /// The screens for an unfinished run: itself at its last tick, under the pause menu.
    pub fn continued(path: PathBuf, replay: Replay, context: &mut Context) -> Vec<Box<dyn Screen>> {
        let request = RunRequest::Seed(replay.setup.clone());
        vec![
            Box::new(Self::start(request.clone(), path, replay, context)),
            Box::new(Paused::new(request)),
        ]
    }

    pub fn continue_stored(path: PathBuf, context: &mut Context) -> Transition {
        let Some(replay) = context.load_run(&path) else { return Transition::Stay };
        Transition::Replace(Self::continued(path, replay, context))
    }

    fn start(
        request: RunRequest,
        path: PathBuf,
        mut replay: Replay,
        context: &mut Context,
    ) -> Self {
        replay.is_unfinished = true;
        let run = Run::play(replay);
        let records = Records::new(&run, &path, request.ghost(), context);
        let playing =
            Self { request, run, path, records, hints: Hints::default(), record_at: None };
        context.save_run(&playing.path, playing.run.replay_with_result());
        playing
    }

    /// The same tower again, with the same ghost.
    fn retry(&self) -> RunRequest {
        match &self.request {
            RunRequest::RandomSeed(_) => RunRequest::Seed(self.run.replay().setup.clone()),
            request => request.clone(),
        }
    }

    fn may_leave_heaven(&self) -> bool {
        matches!(self.run.world().game(), Game::Ascent(ascent) if ascent.may_leave_heaven())
    }

    fn pause(&self, context: &mut Context) -> Transition {
        context.save_run(&self.path, self.run.replay_with_result());
        Transition::push(Paused::new(self.retry()))
    }

    fn finish(&self, context: &mut Context) -> Transition {
        let mut replay = self.run.replay_with_result();
        replay.is_unfinished = false;
        context.save_run(&self.path, replay);

        let (outcome, Replay { setup, speed, .. }) = (self.run.outcome(), self.run.replay());
        let standing = match self.records.best_points {
            _ if setup.words.is_some() => Standing::Unranked,
            Some(best) if best >= outcome.points => Standing::ShortOf(best),
            _ if outcome.points == 0 => Standing::Unranked,
            _ => Standing::Record,
        };
        let (same, new) = (self.retry(), RunRequest::RandomSeed(setup.clone()));
        let tries =
            if let RunRequest::RandomSeed(_) = self.request { [new, same] } else { [same, new] };
        Transition::push(GameOver::new(
            outcome,
            self.run.world().status().scene,
            *speed,
            standing,
            tries,
        ))
    }
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        ui::rules_title(self.run.replay().setup.rules)
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn input_context(&self) -> InputContext {
        InputContext::Play
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match event {
            _ if event.pauses() => self.pause(context),
            UiEvent::Click(at) if PAUSE_BUTTON.grown(4.0).contains(at) => self.pause(context),
            UiEvent::Press(Action::Finish) if self.may_leave_heaven() => self.finish(context),
            _ => Transition::Stay,
        }
    }

    fn scores_changed(&mut self, context: &mut Context) {
        self.records = Records::new(&self.run, &self.path, self.request.ghost(), context);
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale(self.run.replay().speed.percent()))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let mut input = Input::IDLE;
        self.run.step_with(|world| {
            input = context.controls.take_input(Seat::Solo, world);
            context.append_to_run(input);
            input
        });
        self.records.step();
        context.play_sounds(self.run.events());

        let status = self.run.world().status();
        self.hints.observe(&self.run, input, self.records.best_height());
        if self.records.best_points.is_some_and(|best| status.points > best && best > 0) {
            self.record_at.get_or_insert(self.run.world().ticks());
        }
        if status.over { self.finish(context) } else { Transition::Stay }
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.run)
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::of(&self.run.world().status()))
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.run.stage().draw_world(painter, blend, context.intensity(), self.records.rivals());
        self.run.stage().draw_hud(painter);
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        self.run.stage().draw_banners(painter, Blend::LATEST, &context.controls.bindings);
        if context.controls.mouse_steers() {
            ui::pause_button(painter, PAUSE_BUTTON);
        }
        if self.may_leave_heaven() {
            ui::caption(
                painter,
                context.prompt(InputContext::Play, "{fire} climbs on. {finish} ends here"),
                160.0,
            );
        } else if !context.notices.is_empty() {
            // Notices are drawn where the hint would be, so skip it.
        } else if let Some(words) = self.hints.words(context.controls.mouse_steers()) {
            ui::caption(painter, context.prompt(InputContext::Play, words), 104.0);
        } else if let Some(at) = self.record_at {
            let left = (at + RECORD_TICKS).saturating_sub(self.run.world().ticks());
            painter.faded(left as f32 / 10.0, |painter| {
                painter.text("New record!", ui::middle(84.0), TextStyle::outlined(26.0, GOLD));
            });
        }
    }
}
