use super::game_over::{GameOver, Verdict};
use super::paused::Paused;
use crate::app::clock::Pace;
use crate::app::hints::Hints;
use crate::app::rivalry::Rivalry;
use crate::app::saver::Recorder;
use crate::app::screen::{Layer, Screen, Transition, UiEvent};
use crate::app::{Context, Key};
use crate::replay::{Outcome, Replay, Speed};
use crate::sim::{Events, Game, Setup, TICKS_PER_SECOND, World};
use crate::sound::Tune;
use crate::view::palette::GOLD;
use crate::view::{Area, Blend, Painter, Stage, TextStyle, ui};

/// The process can end without warning, so a run is saved as it goes.
const TICKS_BETWEEN_SAVES: u32 = 5 * TICKS_PER_SECOND;
/// Shown to whoever steers by mouse.
const PAUSE_BUTTON: Area = Area::new(289.0, 36.0, 22.0, 22.0);
const CHEER_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// A run to be played.
#[derive(Clone)]
pub enum Challenge {
    Tower(Setup),
    /// This setup with a new seed, at each try.
    AnyTowerLike(Setup),
    /// The tower of this replay, beside its ghost.
    Race(Replay),
}

pub struct Playing {
    challenge: Challenge,
    setup: Setup,
    speed: Speed,
    world: World,
    events: Events,
    stage: Stage,
    recorder: Recorder,
    rivalry: Rivalry,
    hints: Hints,
    /// The tick on which the record was broken.
    record_at: Option<u32>,
}

impl Playing {
    pub fn new(challenge: Challenge, context: &mut Context) -> Self {
        let (setup, rival) = match &challenge {
            Challenge::Tower(setup) => (setup.clone(), None),
            Challenge::AnyTowerLike(setup) => {
                (Setup { seed: context.new_seed(), ..setup.clone() }, None)
            }
            Challenge::Race(replay) => (replay.setup.clone(), Some(replay.clone())),
        };
        let speed = context.settings().speed;
        let mut replay = Replay::new(setup.clone());
        (replay.date, replay.speed) = (Some(context.today()), speed);
        let (world, rivalry) = (World::new(&setup), Rivalry::new(&setup, rival, context));
        Self {
            stage: Stage::new(&world, setup.seed),
            hints: Hints::new(rivalry.best_height()),
            recorder: context.record(replay),
            events: Events::default(),
            record_at: None,
            challenge,
            setup,
            speed,
            world,
            rivalry,
        }
    }

    /// This very tower again, with the same rival.
    fn rematch(&self) -> Challenge {
        match &self.challenge {
            Challenge::AnyTowerLike(_) => Challenge::Tower(self.setup.clone()),
            challenge => challenge.clone(),
        }
    }

    fn may_leave_heaven(&self) -> bool {
        matches!(self.world.game(), Game::Ascent(ascent) if ascent.may_leave_heaven())
    }

    fn game_over(&self) -> GameOver {
        let outcome = Outcome::of(&self.setup, &self.world);
        let verdict = match self.rivalry.best_points() {
            _ if self.setup.words.is_some() => Verdict::Unranked,
            Some(best) if best >= outcome.points => Verdict::ShortOf(best),
            _ if outcome.points == 0 => Verdict::Unranked,
            _ => Verdict::Record,
        };
        let (same, new) = (self.rematch(), Challenge::AnyTowerLike(self.setup.clone()));
        let tries =
            if let Challenge::AnyTowerLike(_) = self.challenge { [new, same] } else { [same, new] };
        GameOver::new(outcome, self.world.status().scene, self.speed, verdict, tries)
    }
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        ui::mode_title(self.setup.mode)
    }

    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn react(&mut self, event: UiEvent, _: &mut Context) -> Transition {
        let card = match event {
            UiEvent::Press(Key::Escape | Key::Pause) | UiEvent::FocusLost => {
                Transition::push(Paused::new(self.rematch()))
            }
            UiEvent::Click(at) if PAUSE_BUTTON.grown(4.0).contains(at) => {
                Transition::push(Paused::new(self.rematch()))
            }
            UiEvent::Press(Key::Enter) if self.may_leave_heaven() => {
                Transition::push(self.game_over())
            }
            _ => return Transition::Stay,
        };
        self.recorder.save();
        card
    }

    fn pace(&self) -> Option<Pace> {
        Some(Pace(self.speed.percent()))
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let input = context.controls.take_input(&self.world);
        self.world.step(input, &mut self.events);
        self.recorder.push(input, &self.world);
        self.stage.observe(&self.world, &self.events);
        self.rivalry.step();
        context.sound(&self.events);

        let status = self.world.status();
        self.hints.observe(&status, input, self.stage.actors());
        if self.rivalry.best_points().is_some_and(|best| status.points > best && best > 0) {
            self.record_at.get_or_insert(self.world.ticks());
        }
        if status.over || self.world.ticks().is_multiple_of(TICKS_BETWEEN_SAVES) {
            self.recorder.save();
        }
        if status.over { Transition::push(self.game_over()) } else { Transition::Stay }
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::of(&self.world.status()))
    }

    fn draw_scene(&self, painter: &mut Painter, context: &Context, blend: Blend) {
        self.stage.draw_world(painter, blend, context.intensity(), self.rivalry.rivals());
        self.stage.draw_hud(painter);
    }

    fn draw_front(&self, painter: &mut Painter, context: &Context) {
        self.stage.draw_banners(painter, Blend::LATEST);
        if context.controls.mouse_steers() {
            ui::pause_button(painter, PAUSE_BUTTON);
        }
        if self.may_leave_heaven() {
            ui::caption(painter, "Space climbs on. Enter ends here", 160.0);
        } else if !context.notices.is_empty() {
            // They hang where these words would go.
        } else if let Some(words) = self.hints.words() {
            ui::caption(painter, words, 78.0);
        } else if let Some(at) = self.record_at {
            let left = (at + CHEER_TICKS).saturating_sub(self.world.ticks());
            painter.faded(left as f32 / 10.0, |painter| {
                painter.text("New record!", ui::middle(56.0), TextStyle::outlined(26.0, GOLD));
            });
        }
    }
}
