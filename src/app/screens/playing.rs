use super::game_over::GameOver;
use super::how_to_play::HowToPlay;
use super::paused::Paused;
use super::tower_result::TowerResult;
use super::trials::draw_medal_times;
use super::tutorial::{self, LessonOver};
use crate::app::ending::{self, Ending};

use crate::app::records::{Ranking, Records};
use crate::app::{Context, Layer, Screen, TimeScale, Transition, UiEvent};
use crate::app::{calendar, feat_rows};
use crate::input::{Action, Control, InputContext, MouseButton, Seat};
use crate::replay::{Replay, Tally};
use crate::run::Run;
use crate::sim::{Game, Medal, Setup, Tower};
use crate::sound::Tune;
use crate::store::{self, Feats};
use crate::tower::Trial;
use crate::view::palette::TEXT;
use crate::view::race::FinishTime;
use crate::view::ui::{Column, Grouped, Metres};
use crate::view::{Area, Blend, MapMarks, Messages, News, Painter, TextStyle, ui};
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

/// Shown while the mouse steers.
pub(super) const PAUSE_BUTTON: Area = Area::new(293.0, 40.0, 22.0, 22.0);

/// A run to be played.
#[derive(Clone)]
pub enum RunRequest {
    Seed(Setup),
    /// This setup with a new seed at each try.
    RandomSeed(Setup),
    /// This setup while its day lasts, and then the new day's tower.
    Daily(Setup),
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
    /// Which of the tutorial's towers it is.
    lesson: Option<usize>,
    messages: Messages,
    /// The last record that was announced.
    record: Option<&'static str>,
    /// The best daily medal that this run has reached.
    medal: Option<Medal>,
    /// While the angel may leave Heaven.
    ending: Option<Ending>,
    tally: Tally,
    /// With this run so far.
    feats: Feats,
}

impl Playing {
    pub fn new(request: RunRequest, context: &mut Context) -> Self {
        let setup = match &request {
            RunRequest::Seed(setup) => setup.clone(),
            RunRequest::RandomSeed(setup) => Setup { seed: context.new_seed(), ..setup.clone() },
            RunRequest::Daily(setup) if setup.seed == context.today().seed() => setup.clone(),
            RunRequest::Daily(_) => {
                context.notices.show("It is past midnight UTC, so this is a new daily tower");
                calendar::tower(context.today())
            }
            RunRequest::Ghost(ghost) => ghost.setup.clone(),
        };
        let replay = context.new_replay(setup);
        Self::start(request, context.storage.new_run_path(replay.setup.mode()), replay, context)
    }

    pub fn trial(trial: &Trial, context: &mut Context) -> Transition {
        let setup = Setup::of_tower(trial.tower.clone());
        Transition::replace(Self::new(RunRequest::Seed(setup), context))
    }

    /// The screens for an unfinished run: itself at its last tick, under the pause menu.
    pub fn continued(path: PathBuf, replay: Replay, context: &mut Context) -> Vec<Box<dyn Screen>> {
        let request = RunRequest::Seed(replay.setup.clone());
        context.prepare_medals(&replay);
        let playing = Self::start(request, path, replay, context);
        let paused = playing.pause_menu(context);
        vec![Box::new(playing), Box::new(paused)]
    }

    pub fn continue_stored(path: PathBuf) -> Transition {
        Transition::WithReplay(path, |path, replay, context| {
            Transition::Replace(Self::continued(path, replay, context))
        })
    }

    fn start(
        request: RunRequest,
        path: PathBuf,
        mut replay: Replay,
        context: &mut Context,
    ) -> Self {
        (replay.is_unfinished, replay.look) = (true, context.look());
        let (tally, run) = (replay.tally(), Run::play(replay));
        let records = Records::new(&run, &path, request.ghost(), context);
        let lesson = store::lesson_of(&run.replay().setup);
        let (messages, record, medal, ending, feats) = Default::default();
        let mut playing = Self {
            request,
            run,
            path,
            records,
            lesson,
            messages,
            record,
            medal,
            ending,
            tally,
            feats,
        };
        playing.feats = playing.feats_so_far();
        if let Some(kind) = playing.kind().filter(|_| !playing.is_designed()) {
            playing.messages.post(News::Headline(kind));
        }
        context.runs.save(&playing.path, playing.replay_so_far(), &mut *context.storage);
        playing
    }

    /// With its result line and its tally.
    fn replay_so_far(&self) -> Replay {
        let mut replay = self.run.replay_with_result();
        replay.tally = Some(self.tally);
        replay
    }

    fn feats_so_far(&self) -> Feats {
        match self.records.ranking {
            Ranking::Unranked => self.records.feats,
            _ => self.records.feats.with_run(&self.run.outcome(), &self.tally),
        }
    }

    fn is_designed(&self) -> bool {
        self.run.replay().setup.tower.is_some()
    }

    /// What kind of run it is, unless that is an ordinary one.
    fn kind(&self) -> Option<&'static str> {
        let setup = &self.run.replay().setup;
        match self.records.ranking {
            Ranking::Daily => Some("Daily tower"),
            _ if self.lesson.is_some() => Some("Tutorial"),
            _ if store::trial_of(setup).is_some() => Some("Trial"),
            _ if self.is_designed() => Some("Tower"),
            _ => setup.practice.map(|_| "Practice"),
        }
    }

    fn draw_goals(&self, painter: &mut Painter, mut column: Column) {
        let next = self.feats.next_in(&self.run.replay().setup, self.run.world(), &self.tally);
        feat_rows::draw_card(painter, &mut column, "Next feat", next.into_iter());
        let (setup, Records { medal, medal_points, .. }) =
            (&self.run.replay().setup, &self.records);
        if store::judge_of(setup).is_some() {
            let area = column.card(painter, "Medals", 66.0);
            draw_medal_times(painter, area, setup, *medal);
        } else if self.records.ranking == Ranking::Daily {
            let area = column.card(painter, "Medals", 66.0);
            calendar::draw_medal_points(painter, area, *medal_points, self.medal.max(*medal));
        }
        let mut draw_best = |heading: &str, best: &dyn Display| {
            let area = column.card(painter, heading, 22.0);
            painter.text_within(best, area.centre(), TextStyle::plain(26.0, TEXT), area.width);
        };
        if let Some(best) = self.records.best_time.filter(|_| self.lesson.is_none()) {
            draw_best("Best", &FinishTime(best));
        }
        match (self.run.outcome().beyond(), self.records.best_beyond, self.records.best_points) {
            (Some(_), Some(best), _) => draw_best("Best beyond", &Metres(best)),
            (None, _, Some(best)) => draw_best(self.records.ranking.best_title(), &Grouped(best)),
            _ => {}
        }
    }

    /// What to say if the run is past the player's best. Beyond Heaven that is a height.
    fn record_beaten(&self) -> Option<&'static str> {
        let (outcome, records) = (self.run.outcome(), &self.records);
        let (value, best, title) = match outcome.beyond() {
            Some(height) => (height, records.best_beyond, "Your best beyond!"),
            None => (outcome.points, records.best_points, records.ranking.record_title()),
        };
        best.is_some_and(|best| value > best && best > 0).then_some(title)
    }

    /// The same tower again, with the same ghost. After a daily run it is the daily tower again.
    fn retry(&self) -> RunRequest {
        let setup = self.run.replay().setup.clone();
        match &self.request {
            RunRequest::Ghost(_) => self.request.clone(),
            _ if self.records.ranking == Ranking::Daily => RunRequest::Daily(setup),
            _ => RunRequest::Seed(setup),
        }
    }

    fn may_leave_heaven(&self) -> bool {
        matches!(self.run.world().game(), Game::Ascent(ascent) if ascent.may_leave_heaven())
    }

    fn react_in_the_ending(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match (event, &mut self.ending) {
            (UiEvent::Click(at), Some(_)) if ending::FINISH.contains(at) => {
                return self.finish(context);
            }
            // A click is also a press of fire, which leaves Heaven. Only that button lets it through.
            (UiEvent::Click(at), Some(ending)) if !ending::CLIMB_ON.contains(at) => {
                context.controls.spend(Control::Mouse(MouseButton::Left));
                ending.turn_page();
            }
            (UiEvent::Press(Action::Down), Some(ending)) => ending.turn_page(),
            _ => {}
        }
        Transition::Stay
    }

    /// Starts again. A try at a designed tower is closed, as nobody would go back to it.
    fn restart(&self) -> impl Fn(&mut Context) -> Transition + use<> {
        let (retry, path) = (self.retry(), self.path.clone());
        let closed = self.is_designed().then(|| self.closed_replay());
        move |context| {
            if let Some(replay) = closed.clone() {
                context.runs.save(&path, replay, &mut *context.storage);
            }
            Transition::replace(Self::new(retry.clone(), context))
        }
    }

    fn pause_menu(&self, context: &Context) -> Paused {
        let help = HowToPlay::default().with_page("You", Seat::Solo, self.run.world());
        Paused::new(help, Some(self.path.clone()), self.restart(), context)
    }

    fn pause(&self, context: &mut Context) -> Transition {
        context.runs.save(&self.path, self.replay_so_far(), &mut *context.storage);
        Transition::push(self.pause_menu(context))
    }

    /// The run so far, marked as one that can't be continued.
    fn closed_replay(&self) -> Replay {
        let mut replay = self.replay_so_far();
        replay.is_unfinished = false;
        replay
    }

    fn finish(&self, context: &mut Context) -> Transition {
        context.runs.save(&self.path, self.closed_replay(), &mut *context.storage);
        if let Some(lesson) = self.lesson {
            return Transition::push(LessonOver::new(lesson, self.run.outcome().won));
        } else if self.is_designed() {
            return Transition::push(TowerResult::new(
                self.run.replay(),
                &self.path,
                self.retry(),
                context,
            ));
        }
        let (same, new) = (self.retry(), RunRequest::RandomSeed(self.run.replay().setup.clone()));
        let tries =
            if let RunRequest::RandomSeed(_) = self.request { [new, same] } else { [same, new] };
        Transition::push(GameOver::new(&self.run, &self.path, &self.records, tries, context))
    }
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        self.kind().unwrap_or(ui::rules_title(self.run.replay().setup.rules))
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
            UiEvent::Click(at) if self.ending.is_none() && PAUSE_BUTTON.grown(4.0).contains(at) => {
                self.pause(context)
            }
            UiEvent::Press(Action::Retry) if self.is_designed() => self.restart()(context),
            _ if self.lesson.is_some() && tutorial::is_skip(event) => {
                context.runs.save(&self.path, self.closed_replay(), &mut *context.storage);
                tutorial::skip(context)
            }
            UiEvent::Press(Action::Finish) if self.may_leave_heaven() => self.finish(context),
            _ => self.react_in_the_ending(event, context),
        }
    }

    fn reload(&self, tower: Arc<Tower>, context: &mut Context) -> Transition {
        context.runs.save(&self.path, self.closed_replay(), &mut *context.storage);
        Transition::replace(Self::new(RunRequest::Seed(Setup::of_tower(tower)), context))
    }

    fn scores_changed(&mut self, context: &mut Context) {
        self.records = Records::new(&self.run, &self.path, self.request.ghost(), context);
        self.feats = self.feats_so_far();
        if context.runs.is_question_due {
            context
                .notices
                .warn(["Some runs here may be yours. The main menu will ask about them"]);
        }
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale(self.run.replay().speed.percent()))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let shift = self.run.stage().spread(context.window.area, Blend::LATEST).shift;
        context.controls.field = Area { x: shift.to_f32(), ..Area::FIELD };
        self.run.dress(context.look());
        self.run.step_with(|world| {
            let input = context.controls.take_input(Seat::Solo, world);
            context.storage.append_to_run(&self.path, input);
            input
        });
        self.records.step();
        self.tally.observe(self.run.world(), self.run.events());
        let feats = self.feats_so_far();
        // What a run earns lasts only if the run does.
        let is_saved = !context.runs.unsaved.contains(&self.path);
        for earned in feats.earned_since(&self.feats).filter(|_| is_saved) {
            self.messages.post(News::Feat { name: earned.feat.name, goal: earned.feat.goal });
        }
        self.feats = feats;
        context.sound.play(self.run.events());

        let status = self.run.world().status();
        let medal = self.records.medal_points.and_then(|it| store::daily_medal(status.points, it));
        if let Some(medal) =
            medal.filter(|_| is_saved && medal > self.medal.max(self.records.medal))
        {
            self.medal = Some(medal);
            let words = ["Bronze medal!", "Silver medal!", "Gold medal!"][medal as usize];
            self.messages.post(News::Headline(words));
        }
        if let Some(title) = self.record_beaten().filter(|_| is_saved)
            && self.record.replace(title) != Some(title)
        {
            self.messages.post(News::Headline(title));
        }
        match (self.may_leave_heaven(), &mut self.ending) {
            (false, ending) => *ending = None,
            (true, Some(ending)) => ending.tick(),
            (true, ending) => {
                *ending = Some(Ending::new(&self.run, &self.tally, self.records.best_beyond))
            }
        }
        self.messages.update(self.run.stage());
        if status.over { self.finish(context) } else { Transition::Stay }
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.run)
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::of(&self.run.world().status()))
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        let (stage, records) = (self.run.stage(), &self.records);
        stage.draw_world(painter, blend, context.view_options(), records.rivals());
        stage.draw_hud(painter);
        stage.draw_captions(painter, blend, &context.controls.bindings);
        // The result card has cards of its own.
        if !self.run.world().is_over() && !self.may_leave_heaven() {
            let (best, ghost) = (records.best_height(), records.ghost_height());
            let marks = MapMarks { heading: self.kind(), best, ghost };
            stage.draw_side_cards(painter, blend, marks, |painter, column| {
                self.draw_goals(painter, column)
            });
        }
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let (stage, keys) = (self.run.stage(), &context.controls.bindings);
        if context.controls.mouse_steers() && self.ending.is_none() {
            ui::pause_button(painter, PAUSE_BUTTON);
        }
        painter.faded(self.ending.as_ref().map_or(1.0, Ending::welcome_opacity), |painter| {
            stage.draw_banners(painter, Blend::LATEST, keys)
        });
        if let Some(ending) = &self.ending {
            ending.draw(painter, context);
        }
        if self.lesson.is_some() {
            tutorial::draw_skip_button(painter, context);
        }
        self.messages.draw(painter, stage);
    }
}
