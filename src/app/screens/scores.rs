use super::claim::Claim;
use super::run_details::RunDetails;
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent, cycled};
use crate::gfx::Point;
use crate::replay::{Outcome, Speed};
use crate::sim::{Mode, Rules};
use crate::skin::Slot;
use crate::store::{Owner, RunSummary, TOP_RUNS, Table};
use crate::view::palette::{ACCENT, DANGER, TEXT, TEXT_DIM, TRACK};
use crate::view::race::FinishTime;
use crate::view::ui::{self, Focus, Grouped, Metres, Time};
use crate::view::{Area, Painter, SpriteDraw, TextStyle};
use std::fmt::Display;

const PANEL: Area = Area::centred(40.0, 296.0, 436.0);
const ROW: Area = Area::centred(PANEL.y + 68.0, 268.0, 28.0);
/// In a wide window each row goes on with these. Each has where it ends, and its width.
const COLUMNS: [(&str, f32, f32); 6] = [
    ("Height", 350.0, 76.0),
    ("Time", 410.0, 54.0),
    ("Chain", 462.0, 46.0),
    ("Deaths", 520.0, 46.0),
    ("Seed", 612.0, 86.0),
    ("Mode", 730.0, 110.0),
];
const WIDE_ROW: Area = Area::centred(ROW.y + 14.0, 740.0, 27.0);
const FIRST_TABLE: Table = Table::Best(Rules::ALL[0], Speed::Full);

#[derive(Clone, Copy, PartialEq)]
enum ScoreItem {
    Table,
    /// A row of this page.
    Run(usize),
    Page,
    Claim,
    Back,
}

/// The tables of stored runs, a page at a time.
pub struct ScoreTables {
    table: Table,
    /// From 0.
    page: usize,
    pages: usize,
    /// Those on this page.
    runs: Vec<RunSummary>,
    menu: Menu<ScoreItem>,
}

/// The runs that Claim asks about. Beside Other players, that includes those that were turned down.
fn claimable(table: Table, context: &Context) -> Vec<&RunSummary> {
    let scores = context.runs.scores();
    match table {
        Table::Others => scores.all().iter().filter(|run| run.can_be_claimed()).collect(),
        _ => scores.unclaimed().collect(),
    }
}

impl ScoreTables {
    /// Opens at the first table that has a run in it.
    pub fn new(context: &Context) -> Self {
        let first = Table::all().find(|&table| !context.runs.scores().table(table).is_empty());
        Self::at(first.unwrap_or(FIRST_TABLE), 0, ScoreItem::Table, context)
    }

    fn at(table: Table, page: usize, focus: ScoreItem, context: &Context) -> Self {
        let all = context.runs.scores().table(table);
        let pages = all.len().div_ceil(TOP_RUNS).max(1);
        let page = page.min(pages - 1);
        let runs: Vec<_> = all.into_iter().skip(page * TOP_RUNS).take(TOP_RUNS).cloned().collect();
        let mut last_row = Vec::from_iter((pages > 1).then_some((ScoreItem::Page, "Page")));
        if !claimable(table, context).is_empty() {
            last_row.push((ScoreItem::Claim, "Claim runs"));
        }
        last_row.push((ScoreItem::Back, "Back"));
        let rows = (0..runs.len()).map(|row| (ScoreItem::Run(row), format!("Run {}", row + 1)));
        let width = if last_row.len() == 1 { 120.0 } else { ROW.width };
        let (row, pitch) =
            if context.window.side_areas().is_some() { (WIDE_ROW, 30.5) } else { (ROW, 32.0) };
        let menu = Menu::new()
            .buttons(Area::centred(PANEL.y + 29.0, 190.0, 28.0), &[(ScoreItem::Table, "Table")])
            .column(row, pitch, &Vec::from_iter(rows))
            .buttons(Area::centred(PANEL.bottom() - 40.0, width, 28.0), &last_row)
            .with_selectors(&[ScoreItem::Table, ScoreItem::Page])
            .focus_on(focus);
        Self { table, page, pages, runs, menu }
    }

    /// Empty tables are skipped, apart from those of the modes in the menus.
    fn change_table(&mut self, way: i64, context: &Context) {
        let is_shown = |&table: &Table| match table {
            Table::Best(rules, Speed::Full) | Table::Beyond(rules, Speed::Full)
                if [Rules::newest(rules.mode()), Rules::first(Mode::Ascent)].contains(&rules) =>
            {
                true
            }
            table => table == self.table || !context.runs.scores().table(table).is_empty(),
        };
        let tables: Vec<_> = match self.table {
            Table::Tower(..) => {
                let bests = context.runs.scores().table(Table::Towers);
                bests.iter().map(|run| run.table()).collect()
            }
            _ => Table::all().filter(is_shown).collect(),
        };
        if tables.is_empty() {
            return;
        }
        *self = Self::at(cycled(&tables, &self.table, way), 0, ScoreItem::Table, context);
    }

    fn draw_heading(&self, painter: &mut Painter, area: Area, focus: Focus) {
        let (title, speed) = match self.table {
            Table::Best(rules, speed) => (ui::rules_title(rules), speed),
            Table::Beyond(_, speed) => ("Beyond Heaven", speed),
            Table::Daily => ("Daily towers", Speed::Full),
            Table::Towers => ("Towers and trials", Speed::Full),
            Table::Tower(_, speed) => {
                (self.runs.first().map_or("", |run| ui::setup_title(&run.setup)), speed)
            }
            Table::Recent => ("Recent runs", Speed::Full),
            Table::Others => ("Other players", Speed::Full),
        };
        match speed {
            Speed::Full => ui::selector(painter, area, title, focus),
            _ => {
                ui::selector(painter, area, format_args!("{title} at {}%", speed.percent()), focus)
            }
        }
    }

    fn draw_run(&self, painter: &mut Painter, row: usize, area: Area, focus: Focus) {
        let (run, at) = (&self.runs[row], |x: f32| Point::new(area.x + x, area.centre().y));
        painter.rounded(area, 9.0, if focus == Focus::On { ACCENT } else { TRACK.faded(0.6) });
        let small = TextStyle::plain(15.0, TEXT_DIM).left();
        let (right, dark) = (small.right(), TextStyle { color: TEXT, ..small });
        match self.table {
            Table::Towers => painter.text_within(ui::setup_title(&run.setup), at(8.0), dark, 104.0),
            Table::Best(..) | Table::Beyond(..) | Table::Tower(..) if self.page == 0 => {
                painter.text(row + 1, at(22.0), right)
            }
            Table::Best(..) | Table::Beyond(..) | Table::Tower(..) => {
                painter.text(self.page * TOP_RUNS + row + 1, at(8.0), small)
            }
            _ if run.setup.tower.is_some() => painter.text("Tower", at(8.0), small),
            _ if run.setup.practice.is_some() => {
                painter.text_within("Practice", at(8.0), small, 44.0)
            }
            _ => painter.text_within(ui::mode_title(run.setup.mode()), at(8.0), small, 44.0),
        }
        // A tower's name takes the date's room.
        let shift = if self.table == Table::Towers { 76.0 } else { 0.0 };
        match (run.owner, run.date) {
            _ if self.table == Table::Towers => {}
            (Owner::Pilot, _) => painter.text("the pilot", at(ROW.width - 8.0), right),
            (_, Some(date)) => painter.text(date, at(ROW.width - 8.0), right),
            (_, None) => {}
        }
        let points = TextStyle::plain(20.0, TEXT).right();
        let score: &dyn Display = match (self.table, run.outcome.beyond(), run.finish_time()) {
            (Table::Beyond(..), Some(height), _) => &Metres(height),
            (_, _, Some(ticks)) => &FinishTime(ticks),
            _ if run.setup.tower.is_some() => &Metres(run.outcome.height),
            _ => &Grouped(run.outcome.points),
        };
        painter.text_within(score, at(122.0 + shift), points, 66.0);
        let is_heavenly = run.outcome.won && run.outcome.rules.mode() == Mode::Ascent;
        let shows_medal = self.table == Table::Daily || run.setup.tower.is_some();
        if let Some(medal) = run.medal().filter(|_| shows_medal) {
            ui::medal(painter, at(136.0 + shift), 7.5, medal);
        } else if is_heavenly && run.setup.tower.is_none() {
            painter.sprite(SpriteDraw::new(Slot::Halo, at(136.0)).scaled(0.65));
        }
        if run.speed != Speed::Full {
            let style = TextStyle::plain(13.0, DANGER).left();
            painter.text(format_args!("{}%", run.speed.percent()), at(149.0 + shift), style);
        }
        if area.width > ROW.width {
            let Outcome { rules, height, ticks, chain, deaths, seed, .. } = run.outcome;
            let values: [(&dyn Display, bool); COLUMNS.len()] = [
                (&Metres(height), height > 0),
                (&Time(ticks), true),
                (&chain, rules.has_chain()),
                (&deaths, rules.mode() != Mode::Classic),
                (&seed, run.setup.tower.is_none()),
                (&ui::setup_title(&run.setup), true),
            ];
            for ((value, applies), (_, end, room)) in values.into_iter().zip(COLUMNS) {
                let value = if applies { value } else { &"-" };
                painter.text_within(value, at(end), dark.right(), room);
            }
        }
    }
}

impl Screen for ScoreTables {
    fn name(&self) -> &'static str {
        "Scores"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let is_on_a_run = matches!(self.menu.focused(), ScoreItem::Run(_));
        match (self.menu.react(event), event) {
            (Some(Choice::Picked(ScoreItem::Run(row))), _) if self.table == Table::Towers => {
                let table = self.runs[row].table();
                return Transition::push(Self::at(table, 0, ScoreItem::Run(0), context));
            }
            (Some(Choice::Picked(ScoreItem::Run(row))), _) => {
                return Transition::push(RunDetails::new(self.runs[row].clone()));
            }
            (Some(Choice::Picked(ScoreItem::Claim)), _) => {
                let question =
                    Claim::new(claimable(self.table, context).into_iter().cloned(), context);
                return question.map_or(Transition::Stay, Transition::push);
            }
            (Some(Choice::Picked(_) | Choice::Back), _) => return Transition::Pop,
            (Some(Choice::Changed(ScoreItem::Page, way)), _) => {
                let page = (self.page as i64 + way).rem_euclid(self.pages as i64);
                *self = Self::at(self.table, page as usize, ScoreItem::Page, context);
            }
            (Some(Choice::Changed(_, way)), _) => self.change_table(way, context),
            (None, UiEvent::Press(action)) if is_on_a_run && action.direction().0 != 0 => {
                self.change_table(action.direction().0, context);
            }
            (None, _) => {}
        }
        Transition::Stay
    }

    fn scores_changed(&mut self, context: &mut Context) {
        *self = match self.table == FIRST_TABLE && self.runs.is_empty() {
            // It may have been opened before the runs were listed.
            true => Self::new(context),
            false => Self::at(self.table, self.page, self.menu.focused(), context),
        };
    }

    fn resized(&mut self, context: &Context) {
        *self = Self::at(self.table, self.page, self.menu.focused(), context);
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        let is_wide = context.window.side_areas().is_some() && !self.runs.is_empty();
        let width = if is_wide { WIDE_ROW.width + 28.0 } else { PANEL.width };
        ui::panel(painter, Area::centred(PANEL.y, width, PANEL.height), "Scores");
        if is_wide {
            let date = ("Date", ROW.width - 8.0, 0.0);
            let first = match self.table {
                Table::Towers => [("Tower", 46.0, 0.0), ("Best", 198.0, 0.0)],
                Table::Tower(..) => [("Result", 122.0, 0.0), date],
                Table::Beyond(..) => [("Beyond", 122.0, 0.0), date],
                _ => [("Points", 122.0, 0.0), date],
            };
            for (heading, end, _) in first.into_iter().chain(COLUMNS) {
                let at = Point::new(WIDE_ROW.x + end, WIDE_ROW.y - 10.0);
                painter.text(heading, at, TextStyle::plain(14.0, TEXT_DIM).right());
            }
        }
        let (page, pages) = (self.page + 1, self.pages);
        for (item, area, focus) in self.menu.items() {
            match item {
                ScoreItem::Table => self.draw_heading(painter, area, focus),
                ScoreItem::Run(row) => self.draw_run(painter, row, area, focus),
                ScoreItem::Page => {
                    ui::selector(painter, area, format_args!("{page} of {pages}"), focus)
                }
                _ => ui::button(painter, area, self.menu.label(item), focus),
            }
        }
        if self.runs.is_empty() {
            painter.sprite(SpriteDraw::new(Slot::Angel, ui::middle(230.0)));
            painter.text("No runs here yet", ui::middle(304.0), TextStyle::plain(20.0, TEXT_DIM));
        }
    }
}
