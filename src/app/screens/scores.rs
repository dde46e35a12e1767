use super::entry::Entry;
use crate::app::menu::{Choice, Menu, turned};
use crate::app::screen::{Layer, Screen, Transition, UiEvent};
use crate::app::{Context, Key};
use crate::gfx::Point;
use crate::replay::Speed;
use crate::sim::Mode;
use crate::skin::Slot;
use crate::store::{Run, TABLE_LENGTH, Table};
use crate::view::palette::{DUSK, GOLD, INK, MIST, RED};
use crate::view::ui::{self, Focus, Grouped};
use crate::view::{Align, Area, Painter, SpriteDraw, TextStyle};

const PANEL: Area = Area::centred(40.0, 296.0, 436.0);
const ROW: Area = Area::centred(PANEL.y + 68.0, 268.0, 28.0);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Page,
    Open(usize),
    Back,
}

/// Up to ten runs of one table.
#[derive(Clone, PartialEq)]
struct Page {
    table: Table,
    runs: Vec<Run>,
}

pub struct Scores {
    pages: Vec<Page>,
    page: Page,
    menu: Menu<Action>,
}

impl Scores {
    pub fn new(context: &mut Context) -> Self {
        let (runs, mut pages) = (context.runs(), Vec::new());
        for table in Table::all() {
            let runs: Vec<_> = table.of(&runs).into_iter().cloned().collect();
            let empty = runs.is_empty().then_some(&[][..]);
            let parts = runs.chunks(TABLE_LENGTH).chain(empty);
            pages.extend(parts.map(|runs| Page { table, runs: runs.into() }));
        }
        let page = pages.iter().find(|page| !page.runs.is_empty()).unwrap_or(&pages[0]).clone();
        Self { menu: menu(&page), page, pages }
    }

    fn turn(&mut self, turn: i64) {
        self.page = turned(&self.pages, &self.page, turn);
        self.menu = menu(&self.page);
    }

    fn draw_run(&self, painter: &mut Painter, index: usize, area: Area, focus: Focus) {
        let (run, at) = (&self.page.runs[index], |x: f32| Point::new(area.x + x, area.centre().y));
        painter.rounded(area, 9.0, if focus == Focus::On { GOLD } else { MIST.faded(0.6) });
        let small = TextStyle::plain(15.0, DUSK).aligned(Align::Left);
        match self.page.table {
            Table::BestTen(_) => painter.text(index + 1, at(22.0), small.aligned(Align::Right)),
            _ => painter.text_within(ui::mode_title(run.mode), at(8.0), small, 44.0),
        }
        let date = if self.page.table == Table::Daily { run.daily() } else { run.date };
        if let Some(date) = date {
            painter.text(date, at(area.width - 8.0), small.aligned(Align::Right));
        }
        let points = TextStyle::plain(20.0, INK).aligned(Align::Right);
        painter.text_within(Grouped(run.points), at(122.0), points, 66.0);
        if run.won && run.mode == Mode::Ascent {
            painter.sprite(SpriteDraw::new(Slot::Halo, at(136.0)).scaled(0.65));
        }
        if run.speed != Speed::Full {
            let style = TextStyle::plain(13.0, RED).aligned(Align::Left);
            painter.text(format_args!("{}%", run.speed.percent()), at(149.0), style);
        }
    }
}

fn menu(page: &Page) -> Menu<Action> {
    Menu::new()
        .buttons(Area::centred(PANEL.y + 29.0, 190.0, 28.0), &[Action::Page])
        .with_dials()
        .column(ROW, 32.0, (0..page.runs.len()).map(Action::Open))
        .buttons(Area::centred(PANEL.bottom() - 40.0, 120.0, 28.0), &[Action::Back])
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "Scores"
    }

    fn layer(&self) -> Layer {
        Layer::Card
    }

    fn react(&mut self, event: UiEvent, _: &mut Context) -> Transition {
        match (self.menu.react(event), event) {
            (Some(Choice::Picked(Action::Open(index))), _) => {
                return Transition::push(Entry::new(self.page.runs[index].clone()));
            }
            (Some(Choice::Picked(_) | Choice::Back), _) => return Transition::Pop,
            (Some(Choice::Turned(_, turn)), _) => self.turn(turn),
            (None, UiEvent::Press(Key::Arrow(direction, _))) if direction.signs().0 != 0 => {
                self.turn(direction.signs().0);
            }
            (None, _) => {}
        }
        Transition::Stay
    }

    fn draw_front(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, PANEL, "Scores");
        let heading = match self.page.table {
            Table::BestTen(mode) => ui::mode_title(mode),
            Table::Daily => "Daily towers",
            Table::Latest => "Latest run",
        };
        for (action, area, focus) in self.menu.items() {
            match action {
                Action::Page => ui::dial(painter, area, heading, focus),
                Action::Open(index) => self.draw_run(painter, index, area, focus),
                Action::Back => ui::button(painter, area, "Back", focus),
            }
        }
        if self.page.runs.is_empty() {
            painter.sprite(SpriteDraw::new(Slot::Angel, ui::middle(230.0)));
            painter.text("No runs here yet", ui::middle(304.0), TextStyle::plain(20.0, DUSK));
        }
    }
}
