use super::card_input::CardInput;
use super::rewards::{Earned, Rewards};
use super::towers::Towers;
use super::trials::{TrialMap, draw_medal_times};
use super::{Playing, RunRequest, Title};
use crate::app::{Context, Labels, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::gfx::Point;
use crate::input::InputContext;
use crate::replay::{Replay, Speed};
use crate::sim::{ActorKind, EventKind, Medal, Setup, TICKS_PER_SECOND};
use crate::store::{self, Medals};
use crate::tower::Trial;
use crate::view::palette::{ACCENT_DARK, BLUE, DANGER, PINK, TEXT, TEXT_DIM, TEXT_LIGHT};
use crate::view::race::FinishTime;
use crate::view::ui::{self, Metres};
use crate::view::{Area, Intensity, Painter, TextStyle, confetti};
use std::path::{Path, PathBuf};

const PANEL: Area = Area::centred(84.0, 288.0, 312.0);
const INNER: f32 = 256.0;

#[derive(Clone, Copy, PartialEq)]
enum ResultItem {
    Retry,
    Next,
    Trials,
    Towers,
    Title,
    Rewards,
}

enum End {
    /// In this many ticks.
    Finished(u32, Medal),
    /// Why, and at what height in pixels.
    Lost(&'static str, u64),
}

/// The result card of a designed tower.
pub struct TowerResult {
    /// Where the run is stored.
    path: PathBuf,
    setup: Setup,
    speed: Speed,
    end: End,
    /// The time that there was to beat, and the best medal of the other runs.
    before: (Option<u32>, Option<Medal>),
    earned: Option<Earned>,
    retry: RunRequest,
    next: Option<&'static Trial>,
    menu: Menu<ResultItem>,
    input: CardInput,
}

impl End {
    fn of(replay: &Replay) -> Self {
        let mut cause = "";
        let world = replay.run_with_events(|_, events| {
            let causes = events.iter().filter_map(|event| match event.kind {
                EventKind::Missed(ActorKind::Pickup(_)) => Some("You left a star behind"),
                EventKind::Missed(_) => Some("A creature got away"),
                kind => kind.cause_of_lost_life(),
            });
            cause = causes.last().unwrap_or(cause);
        });
        let (status, ticks) = (world.status(), world.ticks());
        match store::tower_medal(&replay.setup, ticks).filter(|_| status.won) {
            Some(medal) => Self::Finished(ticks, medal),
            None => Self::Lost(cause, status.height.floor().max(0) as u64),
        }
    }
}

/// As in "1.24 s".
fn seconds(ticks: u32) -> String {
    format!(
        "{}.{:02} s",
        ticks / TICKS_PER_SECOND,
        ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND
    )
}

impl TowerResult {
    pub fn new(replay: &Replay, path: &Path, retry: RunRequest, context: &mut Context) -> Self {
        let mut card = Self {
            path: path.into(),
            setup: replay.setup.clone(),
            speed: replay.speed,
            end: End::of(replay),
            before: (None, None),
            earned: None,
            retry,
            next: None,
            menu: Menu::new().buttons(PANEL, &[(ResultItem::Retry, "")]),
            input: CardInput::new(),
        };
        card.scores_changed(context);
        // Whoever comes back to a finished trial wants a better medal, and stays until it is gold.
        let is_done = card.medal().is_some_and(|it| it == Medal::Gold || card.before.1.is_none());
        let focus = match card.earned {
            Some(_) => ResultItem::Rewards,
            None if is_done => ResultItem::Next,
            None => ResultItem::Retry,
        };
        Self { menu: card.menu.clone().focus_on(focus), ..card }
    }

    fn medal(&self) -> Option<Medal> {
        if let End::Finished(_, medal) = self.end { Some(medal) } else { None }
    }

    fn is_a_record(&self) -> bool {
        matches!(self.end, End::Finished(ticks, _) if self.before.0.is_none_or(|best| ticks < best))
    }

    fn draw_finish(&self, painter: &mut Painter, ticks: u32, medal: Medal, is_saved: bool) {
        let at = Point::new(PANEL.x + 60.0, PANEL.y + 84.0);
        for (x, color) in [(-15.0, BLUE), (1.0, PINK)] {
            painter.outlined(Area::new(at.x + x, at.y - 54.0, 14.0, 34.0), 2.0, color);
        }
        ui::medal(painter, at, 31.0, medal);
        let mut line = |words: &dyn std::fmt::Display, y, height, color| {
            let at = Point::new(PANEL.x + 188.0, PANEL.y + y);
            painter.text_within(words, at, TextStyle::plain(height, color), 166.0)
        };
        line(&FinishTime(ticks), 62.0, 48.0, TEXT);
        match self.before.0 {
            _ if !is_saved => line(&"Not saved", 100.0, 21.0, DANGER),
            Some(best) if best <= ticks => {
                line(&format_args!("Best {}", FinishTime(best)), 100.0, 18.0, TEXT_DIM)
            }
            Some(best) if Some(medal) <= self.before.1 => line(
                &format_args!("New best, by {}", seconds(best - ticks)),
                100.0,
                19.0,
                ACCENT_DARK,
            ),
            _ => line(&format_args!("{} medal!", ui::medal_title(medal)), 100.0, 22.0, ACCENT_DARK),
        }
    }

    /// How far this run was from the first medal that the player lacks.
    fn gap(&self) -> Option<String> {
        let (End::Finished(ticks, medal), Some(tower)) = (&self.end, store::judge_of(&self.setup))
        else {
            return Some(format!("Best {}", FinishTime(self.before.0?)));
        };
        let times = [(Medal::Silver, tower.silver), (Medal::Gold, tower.gold)];
        let mut lacking =
            times.into_iter().filter(|it| Some(it.0) > self.before.1.max(Some(*medal)));
        let (next, time) = lacking.find_map(|(next, time)| Some((next, time?)))?;
        Some(format!(
            "{} needs {} less",
            ui::medal_title(next),
            seconds(ticks.saturating_sub(time))
        ))
    }
}

impl Screen for TowerResult {
    fn name(&self) -> &'static str {
        "Result"
    }

    fn input_context(&self) -> InputContext {
        self.input.context()
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let trial = store::trial_of(&self.setup);
        let leave = if trial.is_some() { ResultItem::Trials } else { ResultItem::Towers };
        match self.input.react(event, &mut self.menu, [ResultItem::Retry, leave]) {
            None => Transition::Stay,
            Some(ResultItem::Retry) => {
                Transition::replace(Playing::new(self.retry.clone(), context))
            }
            Some(ResultItem::Next) => {
                self.next.map_or(Transition::Stay, |it| Playing::trial(it, context))
            }
            Some(ResultItem::Trials) => Transition::Replace(vec![
                Box::new(Title::new(context)),
                Box::new(TrialMap::new(trial, context)),
            ]),
            Some(ResultItem::Towers) => Transition::Replace(vec![
                Box::new(Title::new(context)),
                Box::new(Towers::new(context)),
            ]),
            Some(ResultItem::Title) => Transition::replace(Title::new(context)),
            Some(ResultItem::Rewards) => {
                self.menu = self.menu.clone().focus_on(ResultItem::Next);
                Rewards::open(self.earned.as_ref(), context)
            }
        }
    }

    fn scores_changed(&mut self, context: &mut Context) {
        let (scores, trial) = (context.runs.scores(), store::trial_of(&self.setup));
        let others = scores.all().iter().filter(|run| run.path != self.path);
        let best = scores.on_tower(&self.setup, self.speed).find(|run| run.path != self.path);
        let best_time = best.and_then(|run| run.finish_time());
        let medal = match trial {
            Some(trial) => Medals::of(others).get(trial),
            None => best_time.and_then(|ticks| store::tower_medal(&self.setup, ticks)),
        };
        self.before = (best_time, medal);
        self.earned = Earned::by(&self.path, context);
        self.next = trial.and_then(|trial| Medals::of(scores.all().iter()).after(trial));

        let mut onward = vec![(ResultItem::Retry, "Try again")];
        onward.extend(self.next.map(|_| (ResultItem::Next, "Next trial")));
        let list = trial.map_or((ResultItem::Towers, "Towers"), |_| (ResultItem::Trials, "Trials"));
        let back = [list, (ResultItem::Title, "Main menu")];
        let rewards = self.earned.as_ref().map(|_| (ResultItem::Rewards, "Rewards"));
        let row = |y, height| Area::centred(PANEL.y + y, INNER, height);
        self.menu = Menu::new()
            .buttons(row(222.0, 38.0), &onward)
            .buttons(row(270.0, 27.0), &back)
            .buttons(row(306.0, 27.0), rewards.as_slice())
            .focus_on(self.menu.focused());
    }

    fn time_scale(&self) -> Option<TimeScale> {
        let celebrates = self.is_a_record() && self.input.confetti() < 1.0;
        (celebrates || self.input.is_waiting()).then_some(TimeScale::REAL)
    }

    fn tick(&mut self, _: &mut Context) -> Transition {
        self.input.tick();
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let more = if self.earned.is_some() { 36.0 } else { 0.0 };
        let panel = Area { height: PANEL.height + more, ..PANEL };
        ui::panel(painter, panel, ui::setup_title(&self.setup));
        // What a run has earned lasts only if the run does.
        let is_saved = !context.runs.unsaved.contains(&self.path);
        let line = |y| ui::middle(PANEL.y + y);
        match self.end {
            End::Finished(ticks, medal) => self.draw_finish(painter, ticks, medal, is_saved),
            End::Lost(cause, height) => {
                painter.text_within(cause, line(66.0), TextStyle::plain(34.0, DANGER), INNER);
                let height = Metres(height);
                painter.text(
                    format_args!("{height} up"),
                    line(102.0),
                    TextStyle::plain(20.0, TEXT),
                );
            }
        }
        let held = self.before.1.max(self.medal().filter(|_| is_saved));
        draw_medal_times(painter, Area::centred(PANEL.y + 138.0, INNER, 24.0), &self.setup, held);
        if let Some(gap) = self.gap() {
            painter.text_within(gap, line(182.0), TextStyle::plain(18.0, TEXT), INNER);
        }
        if self.speed != Speed::Full {
            let (percent, style) = (self.speed.percent(), TextStyle::plain(14.0, TEXT_DIM));
            painter.text(format_args!("At {percent}% speed"), line(204.0), style);
        }
        Rewards::draw_menu(painter, &self.menu, ResultItem::Rewards, self.earned.as_ref(), context);
        let keys = context.prompt(InputContext::Menu, "{retry} tries again. {clip} saves a clip");
        let style = TextStyle::outlined(16.0, TEXT_LIGHT);
        painter.text_within(keys, ui::middle(panel.bottom() + 20.0), style, PANEL.width);
        if is_saved && self.is_a_record() && context.view_options().intensity == Intensity::Full {
            confetti(painter, self.input.confetti());
        }
    }
}
