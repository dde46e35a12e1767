use super::{Editor, Playing, tutorial};
use crate::app::feat_rows;
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::gfx::Point;
use crate::sim::{Medal, Setup};
use crate::skin::Slot;
use crate::store::{self, Medals};
use crate::tower::{TRIALS, Trial};
use crate::view::palette::{OUTLINE, TEXT, TEXT_DIM, TEXT_LIGHT, WHITE};
use crate::view::race::FinishTime;
use crate::view::ui::{self, Column, Focus};
use crate::view::{Area, Painter, SKY_COLORS, SpriteDraw, TextStyle, TowerPicture};

const PANEL: Area = Area::centred(30.0, 300.0, 456.0);
const INNER: f32 = 276.0;
/// The map has two rows of this many trials for each sky. Its path winds up from the bottom left.
const COLUMNS: usize = 5;
const MAP: Area = Area::centred(PANEL.y + 27.0, INNER, 312.0);
const ROW_PITCH: f32 = MAP.height / 8.0;
const COLUMN_PITCH: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
enum TrialsItem {
    /// By its sky and its number there, both from 0.
    Trial(usize, usize),
    Tutorial,
    Back,
}

/// What choosing a trial does.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Play,
    Copy,
}

/// The trials and their medals.
pub struct TrialMap {
    purpose: Purpose,
    medals: Medals,
    /// Of the focused trial, for a wide window.
    picture: Option<TowerPicture>,
    menu: Menu<TrialsItem>,
}

/// What each of a tower's medals takes. Those above `earned` are pale.
pub fn draw_medal_times(painter: &mut Painter, area: Area, setup: &Setup, earned: Option<Medal>) {
    let Some(tower) = store::judge_of(setup) else { return };
    let [silver, gold] = [tower.silver, tower.gold].map(|time| time.map(FinishTime));
    let [silver, gold] = [&silver, &gold].map(|time| time.as_ref().map(|time| time as _));
    let targets: [Option<&dyn std::fmt::Display>; 3] = [Some(&"Finish"), silver, gold];
    ui::medal_targets(painter, area, targets, earned);
}

/// Each trial's sky and number, in order.
fn numbered() -> impl Iterator<Item = (usize, usize)> {
    (0..).zip(&*TRIALS).flat_map(|(sky, trials)| (0..trials.len()).map(move |number| (sky, number)))
}

fn centre(sky: usize, number: usize) -> Point {
    let (row, along) = (2 * sky + number / COLUMNS, number % COLUMNS);
    let column = if row % 2 == 0 { along } else { COLUMNS - 1 - along };
    let x = MAP.x + 76.0 + COLUMN_PITCH * column as f32;
    Point::new(x, MAP.bottom() - ROW_PITCH * (row as f32 + 0.5))
}

fn picture(item: TrialsItem) -> Option<TowerPicture> {
    let TrialsItem::Trial(sky, number) = item else { return None };
    Some(TowerPicture::new(TRIALS[sky][number].tower.clone()))
}

impl TrialMap {
    /// The focus is on `trial`, or else on the first that has no medal.
    pub fn new(trial: Option<&Trial>, context: &Context) -> Self {
        Self::with_purpose(Purpose::Play, trial, context)
    }

    /// The trial that is chosen opens in the editor, as a copy.
    pub fn to_copy(context: &Context) -> Self {
        Self::with_purpose(Purpose::Copy, None, context)
    }

    fn with_purpose(purpose: Purpose, trial: Option<&Trial>, context: &Context) -> Self {
        let medals = Medals::of(context.runs.scores().all().iter());
        // A menu takes its items as they are read, from the top left.
        let mut spots =
            Vec::from_iter(numbered().map(|(sky, number)| (centre(sky, number), sky, number)));
        spots.sort_by_key(|(at, ..)| (at.y as i32, at.x as i32));
        let menu = spots.into_iter().fold(Menu::new(), |menu, (at, sky, number)| {
            let label = format!("{} {}", ui::sky_title(sky as u32 + 1), number + 1);
            let area = Area::new(at.x, at.y, 0.0, 0.0).grown(17.0);
            menu.buttons(area, &[(TrialsItem::Trial(sky, number), label)])
        });
        let last_row = [(TrialsItem::Tutorial, "Tutorial"), (TrialsItem::Back, "Back")];
        let menu = menu.buttons(
            Area::centred(PANEL.bottom() - 38.0, INNER, 27.0),
            &last_row[usize::from(purpose == Purpose::Copy)..],
        );
        let place = trial.or(medals.to_do().next()).map(|trial| trial.place);
        let focus = numbered().find(|&(sky, number)| Some(TRIALS[sky][number].place) == place);
        let (sky, number) = focus.unwrap_or_default();
        let menu = menu.focus_on(TrialsItem::Trial(sky, number));
        Self { purpose, medals, picture: picture(menu.focused()), menu }
    }

    fn draw_map(&self, painter: &mut Painter) {
        for (sky, color) in (0..).zip(SKY_COLORS) {
            let y = MAP.bottom() - 2.0 * ROW_PITCH * (sky + 1) as f32;
            let band = Area { y: y + 1.0, height: 2.0 * ROW_PITCH - 2.0, ..MAP };
            painter.rounded(band, 10.0, color);
            let (at, style) =
                (Point::new(MAP.x + 30.0, band.centre().y), TextStyle::outlined(16.0, TEXT_LIGHT));
            painter.text_within(ui::sky_title(sky + 1), at, style, 54.0);
        }
        let path = || numbered().map(|(sky, number)| centre(sky, number));
        for (from, to) in path().zip(path().skip(1)) {
            let (width, height) = ((to.x - from.x).abs(), from.y - to.y);
            if width == 0.0 || height == 0.0 {
                let line = Area::new(from.x.min(to.x), to.y, width, height).grown(1.5);
                painter.fill(line, WHITE.faded(0.55));
            }
        }
    }

    fn draw_trial(&self, painter: &mut Painter, sky: usize, number: usize, focus: Focus) {
        let (trial, at) = (&TRIALS[sky][number], centre(sky, number));
        if focus == Focus::On {
            painter.disc(at, 19.5, OUTLINE);
            painter.disc(at, 18.0, WHITE);
        }
        match self.medals.get(trial) {
            Some(medal) => ui::medal(painter, at, 13.0, medal),
            None if self.medals.is_open(trial) => {
                painter.disc(at, 14.3, OUTLINE);
                painter.disc(at, 13.0, WHITE);
                painter.text(number + 1, at, TextStyle::plain(19.0, OUTLINE));
            }
            None => {
                painter.disc(at, 7.5, SKY_COLORS[sky].lerp(WHITE, 0.55));
                painter.disc(at, 5.0, SKY_COLORS[sky].lerp(OUTLINE.usual, 0.25));
            }
        }
    }

    /// The focused trial's name and times, or else the count of each medal.
    fn draw_details(&self, painter: &mut Painter, context: &Context) {
        let line = |y| ui::middle(MAP.bottom() + y);
        let (large, small) = (TextStyle::plain(23.0, TEXT), TextStyle::plain(15.0, TEXT_DIM));
        let targets = Area::centred(MAP.bottom() + 48.0, INNER, 24.0);
        let TrialsItem::Trial(sky, number) = self.menu.focused() else {
            painter.text("Your medals", line(26.0), large);
            return self.draw_counts(painter, targets);
        };
        let trial = &TRIALS[sky][number];
        let setup = Setup::of_tower(trial.tower.clone());
        painter.text_within(ui::setup_title(&setup), line(17.0), large, INNER);
        let best = context.runs.scores().on_tower(&setup, context.settings().speed).next();
        match best.and_then(|run| run.finish_time()) {
            Some(best) => {
                painter.text(format_args!("Best {}", FinishTime(best)), line(37.0), small)
            }
            None if self.medals.is_open(trial) => painter.text("No time yet", line(37.0), small),
            None => painter.text("Finish more trials to open it", line(37.0), small),
        }
        draw_medal_times(painter, targets, &setup, self.medals.get(trial));
    }

    /// A better medal counts as the lesser ones too.
    fn draw_counts(&self, painter: &mut Painter, area: Area) {
        let all = store::trials().count();
        let counts = Medal::ALL.map(|it| Some(format!("{} of {all}", self.medals.count(it))));
        ui::medal_targets(painter, area, counts, Some(Medal::Gold));
    }
}

impl Screen for TrialMap {
    fn name(&self) -> &'static str {
        if self.purpose == Purpose::Copy { "Copy a trial" } else { "Trials" }
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let (before, choice) = (self.menu.focused(), self.menu.react(event));
        if self.menu.focused() != before {
            self.picture = picture(self.menu.focused());
        }
        match choice {
            Some(Choice::Picked(TrialsItem::Trial(sky, number))) => match &TRIALS[sky][number] {
                trial if !self.medals.is_open(trial) => Transition::Stay,
                trial if self.purpose == Purpose::Play => Playing::trial(trial, context),
                trial => Transition::Swap(Box::new(Editor::of_copy(&trial.tower, context))),
            },
            Some(Choice::Picked(TrialsItem::Tutorial)) => tutorial::start(0, context),
            Some(_) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn scores_changed(&mut self, context: &mut Context) {
        self.medals = Medals::of(context.runs.scores().all().iter());
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, self.name());
        self.draw_map(painter);
        for (item, area, focus) in self.menu.items() {
            match item {
                TrialsItem::Trial(sky, number) => self.draw_trial(painter, sky, number, focus),
                _ => ui::button(painter, area, self.menu.label(item), focus),
            }
        }
        if let TrialsItem::Trial(sky, number) = self.menu.focused() {
            let Point { x, y } = centre(sky, number);
            painter
                .sprite(SpriteDraw::new(Slot::Angel, Point::new(x + 17.0, y - 15.0)).scaled(0.4));
        }
        self.draw_details(painter, context);
        if let Some(areas) = context.window.side_areas() {
            let [mut left, mut right] = areas.map(|area| Column::new(Area { y: 44.0, ..area }));
            if let Some(picture) = &self.picture {
                let area = left.card(painter, "How it starts", 400.0);
                picture.draw_small(painter, area.grown(-2.0), 0);
            }
            let area = right.card(painter, "Your medals", 84.0);
            self.draw_counts(painter, area);
            let rewards = context.runs.feats().all().filter(|it| it.feat.is_for_medals());
            feat_rows::draw_card(
                painter,
                &mut right,
                "To wear next",
                rewards.filter(|it| !it.is_earned()),
            );
        }
    }
}
