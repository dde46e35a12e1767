use super::card_input::CardInput;
use super::rewards::{Earned, Rewards};
use super::{Playing, RunRequest, Title};
use crate::app::records::{Ranking, Records};
use crate::app::story::Story;
use crate::app::{Context, Labels, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::app::{calendar, feat_rows};
use crate::gfx::Point;
use crate::input::InputContext;
use crate::replay::{Outcome, Speed};
use crate::run::Run;
use crate::sim::{Medal, Mode, Scene, Setup};
use crate::store::{self, Feats};
use crate::view::palette::{ACCENT_DARK, DANGER, TEXT, TEXT_DIM, TEXT_LIGHT};
use crate::view::ui::{self, Column, Grouped, Metres, SeedLabel, Time};
use crate::view::{Area, Intensity, Painter, TextStyle, confetti};
use std::fmt::Display;
use std::path::{Path, PathBuf};

/// The panel that also holds the chart, unless the window has room for cards beside it.
const TALL_PANEL: Area = Area::centred(26.0, 300.0, 444.0);
const SHORT_PANEL: Area = Area::centred(110.0, 280.0, 272.0);

#[derive(Clone, Copy, PartialEq)]
enum EndItem {
    Rewards,
    /// Plays again. It holds an index into `tries`.
    Try(usize),
    Title,
}

/// The result card.
pub struct GameOver {
    /// Where the run is stored.
    path: PathBuf,
    setup: Setup,
    outcome: Outcome,
    /// Where it ended.
    scene: Scene,
    speed: Speed,
    story: Story,
    ranking: Ranking,
    /// The score that there was to beat.
    best: Option<u64>,
    /// The height above Heaven that there was to beat.
    best_beyond: Option<u64>,
    /// Of a daily tower: the best medal before this run, and what each takes.
    medals: (Option<Medal>, Option<[u64; 3]>),
    feats_before: Feats,
    earned: Option<Earned>,
    /// The same tower and a new one, the likelier choice first.
    tries: [RunRequest; 2],
    menu: Menu<EndItem>,
    input: CardInput,
}

impl GameOver {
    fn panel(&self, context: &Context) -> Area {
        match context.window.side_areas() {
            None => TALL_PANEL,
            Some(_) if self.earned.is_some() => {
                Area { y: SHORT_PANEL.y - 30.0, height: SHORT_PANEL.height + 30.0, ..SHORT_PANEL }
            }
            Some(_) => SHORT_PANEL,
        }
    }

    fn menu(&self, context: &Context) -> Menu<EndItem> {
        let [first, second] = [0, 1].map(|which| {
            let label = match (&self.tries[which], self.setup.mode()) {
                (RunRequest::RandomSeed(_), Mode::Gate(_)) => "New game",
                (RunRequest::RandomSeed(_), _) => "New tower",
                (RunRequest::Daily(old), _) if old.seed != context.today().seed() => {
                    "Today's tower"
                }
                (_, Mode::Gate(_)) => "Same again",
                _ => "Same tower",
            };
            (EndItem::Try(which), label)
        });
        let row = |up, height| Area::centred(self.panel(context).bottom() - up, 240.0, height);
        let rewards = self.earned.as_ref().map(|_| (EndItem::Rewards, "Rewards"));
        Menu::new()
            .buttons(Area::centred(row(139.0, 0.0).y, 258.0, 27.0), rewards.as_slice())
            .buttons(row(82.0, 36.0), &[first])
            .buttons(row(38.0, 26.0), &[second, (EndItem::Title, "Main menu")])
    }

    pub fn new(
        run: &Run,
        path: &Path,
        records: &Records,
        tries: [RunRequest; 2],
        context: &Context,
    ) -> Self {
        let mut card = Self {
            path: path.into(),
            setup: run.replay().setup.clone(),
            outcome: run.outcome(),
            scene: run.world().status().scene,
            speed: run.replay().speed,
            story: Story::of(run.replay()),
            ranking: records.ranking,
            best: records.best_points,
            best_beyond: records.best_beyond,
            medals: (records.medal, records.medal_points),
            feats_before: records.feats,
            earned: Earned::by(path, context),
            menu: Menu::new(),
            tries,
            input: CardInput::new(),
        };
        // Something new to wear is rare, so it comes before another try.
        let is_special = card.earned.as_ref().is_some_and(Earned::has_things_to_wear);
        card.menu = card.menu(context).focus_on(if is_special {
            EndItem::Rewards
        } else {
            EndItem::Try(0)
        });
        card
    }

    fn is_a_record(&self) -> bool {
        self.ranking != Ranking::Unranked && self.outcome.points > self.best.unwrap_or(0)
    }

    fn medal(&self) -> Option<Medal> {
        store::daily_medal(self.outcome.points, self.medals.1?)
    }

    fn heading(&self) -> &'static str {
        match self.ranking {
            _ if self.setup.practice.is_some() => "Practice",
            _ if self.outcome.won && self.setup.mode() == Mode::Ascent => "Heavenly!",
            Ranking::Daily => "Daily tower",
            _ => "Game over",
        }
    }

    /// The points, how they rank, and a row of numbers. `pitch` is between those three.
    fn draw_score(&self, painter: &mut Painter, is_saved: bool, top: f32, pitch: f32) {
        let (points, style) = (Grouped(self.outcome.points), TextStyle::plain(48.0, TEXT));
        painter.text_within(points, ui::middle(top), style, 256.0);
        let (at, style) = (ui::middle(top + pitch), TextStyle::plain(17.0, TEXT_DIM));
        match (self.best, self.ranking) {
            _ if !is_saved => painter.text("Not saved", at, TextStyle::plain(21.0, DANGER)),
            _ if self.medal() > self.medals.0 => {
                let medal = self.medal().map_or("", ui::medal_title);
                painter.text(
                    format_args!("{medal} medal!"),
                    at,
                    TextStyle::plain(21.0, ACCENT_DARK),
                )
            }
            (_, ranking) if self.is_a_record() => {
                painter.text(ranking.record_title(), at, TextStyle::plain(21.0, ACCENT_DARK))
            }
            (Some(best), ranking) => {
                painter.text(format_args!("{} {}", ranking.best_title(), Grouped(best)), at, style)
            }
            (None, Ranking::Unranked) => painter.text("points, unranked", at, style),
            (None, _) => painter.text("points", at, style),
        }

        let Outcome { rules, height, ticks, deaths, chain, .. } = self.outcome;
        let (metres, time) = (Metres(height), Time(ticks));
        let reach: (&str, &dyn Display) = match (rules.mode(), &self.scene) {
            (Mode::Gate(_), Scene::Gate { level, .. }) => ("Level", level),
            _ => ("Height", &metres),
        };
        let last: (&str, &dyn Display) =
            if rules.has_chain() { ("Longest chain", &chain) } else { ("Deaths", &deaths) };
        let beyond = self.outcome.beyond().filter(|_| self.ranking != Ranking::Unranked);
        let [own, best] = [beyond, self.best_beyond].map(|it| Metres(it.unwrap_or(0)));
        let stats = match beyond {
            Some(_) => {
                let best: &dyn Display = if own.0 > best.0 && is_saved { &"New!" } else { &best };
                [("Beyond", &own as _), ("Best beyond", best), ("Time", &time)]
            }
            None => [reach, ("Time", &time), last],
        };
        let stats = if rules.mode() == Mode::Classic { &stats[..2] } else { &stats[..] };
        for (column, (label, value)) in stats.iter().enumerate() {
            let x = at.x + (column as f32 - (stats.len() - 1) as f32 / 2.0) * 86.0;
            let y = at.y + pitch - 9.0;
            painter.text(label, Point::new(x, y), TextStyle::plain(14.0, TEXT_DIM));
            painter.text_within(value, Point::new(x, y + 18.0), TextStyle::plain(21.0, TEXT), 82.0);
        }
    }

    fn draw_cards(&self, painter: &mut Painter, [left, right]: [Area; 2], feats: &Feats) {
        let mut column = Column::new(Area { y: 74.0, ..left });
        let area = column.card(painter, "Your run", 130.0);
        self.story.draw_chart(painter, Area { y: area.y + 4.0, height: 124.0, ..area });
        let area = column.card(painter, "Lives lost", self.story.losses_height(1));
        self.story.draw_losses(painter, area, 1);

        let earned = feats.earned_since(&self.feats_before);
        let mut column = Column::new(Area { y: 74.0, ..right });
        let heading = match earned.clone().count() {
            ..=feat_rows::NEAREST => "New feats!".into(),
            count => format!("{} of {count} new feats", feat_rows::NEAREST),
        };
        feat_rows::draw_card(painter, &mut column, &heading, earned);
        feat_rows::draw_card(painter, &mut column, "Nearest feats", feats.nearest());
    }

    fn draw_story_on_the_panel(&self, painter: &mut Painter, feats: &Feats) {
        let area = |y, height| Area::centred(TALL_PANEL.y + y, 270.0, height);
        let losses = self.story.losses_height(3);
        self.story.draw_chart(painter, area(130.0, 104.0 - losses));
        self.story.draw_losses(painter, area(240.0 - losses, losses), 3);
        // The button for the rewards takes the place of the heading.
        let top = if self.earned.is_some() { 243.0 } else { 276.0 };
        feat_rows::draw_nearest(painter, area(top, 54.0), feats);
        if self.earned.is_none() {
            painter.text(
                "Nearest feats",
                area(250.0, 22.0).centre(),
                TextStyle::plain(16.0, TEXT_DIM),
            );
        }
    }
}

impl Screen for GameOver {
    fn name(&self) -> &'static str {
        "Game over"
    }

    fn input_context(&self) -> InputContext {
        self.input.context()
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let Some(action) =
            self.input.react(event, &mut self.menu, [EndItem::Try(0), EndItem::Title])
        else {
            return Transition::Stay;
        };
        match action {
            EndItem::Rewards => {
                self.menu = self.menu(context).focus_on(EndItem::Try(0));
                Rewards::open(self.earned.as_ref(), context)
            }
            EndItem::Try(which) => {
                Transition::replace(Playing::new(self.tries[which].clone(), context))
            }
            EndItem::Title => Transition::replace(Title::new(context)),
        }
    }

    fn resized(&mut self, context: &Context) {
        self.menu = self.menu(context).focus_on(self.menu.focused());
    }

    fn scores_changed(&mut self, context: &mut Context) {
        self.feats_before = context.runs.feats_without(&self.path);
        self.medals.1 = self.medals.1.or(context.runs.medal_points(&self.setup));
        self.earned = Earned::by(&self.path, context);
        self.resized(context);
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
        let panel = self.panel(context);
        ui::panel(painter, panel, self.heading());
        // What a run has earned lasts only if the run does.
        let is_saved = !context.runs.unsaved.contains(&self.path);
        let feats = if is_saved { context.runs.feats() } else { &self.feats_before };
        if let Some(areas) = context.window.side_areas() {
            self.draw_score(painter, is_saved, panel.y + 52.0, 37.0);
            self.draw_cards(painter, areas, feats);
        } else {
            self.draw_score(painter, is_saved, panel.y + 42.0, 31.0);
            self.draw_story_on_the_panel(painter, feats);
        }
        let tower = SeedLabel::of(&self.setup, self.speed.percent());
        let (at, style) = (ui::middle(panel.bottom() - 97.0), TextStyle::plain(15.0, TEXT_DIM));
        let title = ui::setup_title(&self.setup);
        if let (before, points @ Some(_)) = self.medals {
            let earned = before.max(self.medal().filter(|_| is_saved));
            calendar::draw_medal_points(
                painter,
                Area::centred(at.y - 10.0, 250.0, 20.0),
                points,
                earned,
            );
        } else {
            painter.text_within(format_args!("{title}. {tower}"), at, style, panel.width - 24.0);
        }

        Rewards::draw_menu(painter, &self.menu, EndItem::Rewards, self.earned.as_ref(), context);
        let clip = context.prompt(InputContext::Menu, "{clip} saves a clip");
        painter.text(
            clip,
            ui::middle(panel.bottom() + 18.0),
            TextStyle::outlined(16.0, TEXT_LIGHT),
        );
        if is_saved && self.is_a_record() && context.view_options().intensity == Intensity::Full {
            confetti(painter, self.input.confetti());
        }
    }
}
