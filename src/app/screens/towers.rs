use super::trials::TrialMap;
use super::{Editor, Playing, RunRequest};
use crate::app::{Choice, Context, Labels, Menu, Screen, TimeScale, Transition, UiEvent};
use crate::files::Printable;
use crate::gfx::Point;
use crate::input::Action;
use crate::sim::{Setup, Tower};
use crate::store::{TowerFile, TowerList};

use crate::view::palette::{BUTTON_TEXT, DANGER, TEXT, TEXT_DIM, TEXT_LIGHT};
use crate::view::race::FinishTime;
use crate::view::ui::{self, Focus, Paragraph};
use crate::view::{Area, Painter, TextStyle, TowerPicture};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const PANEL: Area = Area::centred(30.0, 304.0, 456.0);
const INNER: f32 = 282.0;
const FIRST_ROW: Area =
    Area { width: INNER - EDIT_WIDTH - 7.0, ..Area::centred(PANEL.y + 26.0, INNER, 81.0) };
const EDIT_WIDTH: f32 = 48.0;
const PITCH: f32 = 88.0;
const FOOT: Area = Area::centred(PANEL.bottom() - 38.0, INNER, 27.0);
const ROWS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum TowersItem {
    /// This and the next have a place on the page.
    Tower(usize),
    Edit(usize),
    Page,
    New,
    Copy,
    Folder,
    Back,
}

struct ListedTower {
    file: TowerFile,
    picture: Option<TowerPicture>,
    /// In ticks.
    best: Option<u32>,
}

/// The towers in the data folder, a page at a time.
pub struct Towers {
    list: Option<TowerList>,
    page: usize,
    rows: Vec<ListedTower>,
    menu: Menu<TowersItem>,
    /// Since the focus last moved. The focused tower's picture pans.
    ticks: u32,
}

impl Towers {
    pub fn new(context: &mut Context) -> Self {
        context.towers.ask_for_list(&mut *context.storage);
        let menu = Menu::new().buttons(FOOT, &[(TowersItem::Back, "Back")]);
        let mut screen = Self { list: None, page: 0, rows: Vec::new(), menu, ticks: 0 };
        screen.show_list(context);
        screen
    }

    /// Plays a tower from its file, and reloads it as that is saved.
    pub fn play(path: PathBuf, tower: Arc<Tower>, context: &mut Context) -> Transition {
        context.towers.follow(path, tower.clone());
        Transition::replace(Playing::new(RunRequest::Seed(Setup::of_tower(tower)), context))
    }

    fn files(&self) -> &[TowerFile] {
        self.list.as_ref().map_or(&[], |list| &list.files)
    }

    fn pages(&self) -> usize {
        self.files().len().div_ceil(ROWS).max(1)
    }

    fn focused(&self) -> Option<&ListedTower> {
        if let TowersItem::Tower(row) | TowersItem::Edit(row) = self.menu.focused() {
            self.rows.get(row)
        } else {
            None
        }
    }

    /// Takes in a new listing. The focus stays on its file, unless the one last played or edited is new.
    fn show_list(&mut self, context: &Context) {
        let was_empty = self.rows.is_empty();
        let path = self.focused().map(|row| row.file.path.clone());
        let is_new = |played: &PathBuf| self.files().iter().all(|file| file.path != *played);
        let paths =
            Vec::from_iter(context.towers.played.clone().filter(is_new).into_iter().chain(path));
        self.list = context.towers.list.clone().map(|list| {
            let open = context.editing.unsaved().chain(context.editing.outside(&list.dir));
            let files = open.chain(list.files.iter().cloned()).collect();
            TowerList { files, ..list }
        });
        match paths.iter().find_map(|path| self.files().iter().position(|file| file.path == *path))
        {
            Some(index) => {
                let item = if let TowersItem::Edit(_) = self.menu.focused() {
                    TowersItem::Edit
                } else {
                    TowersItem::Tower
                };
                self.show_page(index / ROWS, item(index % ROWS), context)
            }
            None if was_empty => self.show_page(0, TowersItem::Tower(0), context),
            None => self.show_page(self.page.min(self.pages() - 1), self.menu.focused(), context),
        }
    }

    fn show_page(&mut self, page: usize, focus: TowersItem, context: &Context) {
        let rows = self.files().iter().skip(page * ROWS).take(ROWS).map(|file| {
            let tower = file.tower.clone().ok();
            let best = tower.clone().map(Setup::of_tower).and_then(|setup| {
                context
                    .runs
                    .scores()
                    .on_tower(&setup, context.settings().speed)
                    .next()?
                    .finish_time()
            });
            ListedTower { file: file.clone(), picture: tower.map(TowerPicture::new), best }
        });
        (self.rows, self.page) = (rows.collect(), page);
        let menu = self.rows.iter().enumerate().fold(Menu::new(), |menu, (row, listed)| {
            let (area, name) =
                (Area { y: FIRST_ROW.y + PITCH * row as f32, ..FIRST_ROW }, title(&listed.file));
            let edit = Area { x: FOOT.right() - EDIT_WIDTH, width: EDIT_WIDTH, ..area };
            menu.buttons(area, &[(TowersItem::Tower(row), &name)])
                .buttons(edit, &[(TowersItem::Edit(row), format!("Edit {name}"))])
        });
        let page = (self.pages() > 1).then_some((TowersItem::Page, "Page"));
        let foot =
            page.into_iter().chain([(TowersItem::Folder, "Folder"), (TowersItem::Back, "Back")]);
        self.menu = menu
            .buttons(
                Area { y: FOOT.y - 36.0, ..FOOT },
                &[(TowersItem::New, "New tower"), (TowersItem::Copy, "Copy a trial")],
            )
            .buttons(FOOT, &Vec::from_iter(foot))
            .with_selectors(&[TowersItem::Page])
            .focus_on(focus);
    }

    fn turn_page(&mut self, way: i64, context: &Context) {
        let page = (self.page as i64 + way).rem_euclid(self.pages() as i64);
        self.show_page(page as usize, self.menu.focused(), context);
        self.ticks = 0;
    }

    /// From `towers/`.
    fn short_path<'a>(&self, path: &'a Path) -> Printable<'a> {
        Printable(self.list.as_ref().and_then(|it| path.strip_prefix(&it.dir).ok()).unwrap_or(path))
    }

    fn draw_row(&self, painter: &mut Painter, row: &ListedTower, area: Area, focus: Focus) {
        ui::button(painter, area, "", focus);
        let frame = Area::new(area.x + 10.0, area.y + 6.0, 56.0, area.height - 15.0);
        let (path, left) = (self.short_path(&row.file.path), frame.right() + 10.0);
        let line = |painter: &mut Painter, words: &dyn Display, x, y, style: TextStyle| {
            let at = Point::new(x, area.y + y);
            painter.text_within(words, at, style.left(), area.right() - 10.0 - x);
        };
        let (large, small) =
            (TextStyle::plain(22.0, BUTTON_TEXT), TextStyle::plain(14.0, BUTTON_TEXT));
        let tower = match &row.file.tower {
            Ok(tower) => tower,
            Err(error) => {
                painter.disc(Point::new(frame.x + 8.0, area.y + 16.0), 8.0, DANGER);
                painter.text(
                    '!',
                    Point::new(frame.x + 8.0, area.y + 16.0),
                    TextStyle::plain(16.0, TEXT_LIGHT),
                );
                line(painter, &path, frame.x + 22.0, 16.0, TextStyle { height: 18.0, ..large });
                let style = TextStyle {
                    height: if error.message.len() < 110 { 13.0 } else { 10.0 },
                    ..small
                };
                let words =
                    Paragraph::new(painter, &error.message, style.left(), area.width - 20.0);
                return words.draw(painter, Point::new(frame.x + words.width / 2.0, area.y + 50.0));
            }
        };
        let ticks = if focus == Focus::On { self.ticks } else { 0 };
        row.picture.iter().for_each(|picture| picture.draw_small(painter, frame, ticks));
        line(painter, &title(&row.file), left, 15.0, large);
        if !tower.author.is_empty() {
            line(painter, &format_args!("By {}", tower.author), left, 32.0, small);
        }
        line(painter, &path, left, 46.0, TextStyle::plain(12.0, BUTTON_TEXT.faded(0.65)));
        let Some(best) = row.best else {
            return line(painter, &"Not finished yet", left, 64.0, small);
        };
        ui::medal(painter, Point::new(left + 9.0, area.y + 64.0), 8.0, tower.medal_for(best));
        let (best, style) = (FinishTime(best), TextStyle { height: 18.0, ..large });
        line(painter, &format_args!("Best {best}"), left + 23.0, 64.0, style);
    }
}

/// The tower's name, or else its file's.
fn title(file: &TowerFile) -> String {
    match &file.tower {
        Ok(tower) if !tower.name.is_empty() => tower.name.clone(),
        _ => Printable(file.path.file_stem().unwrap_or_default().as_ref()).to_string(),
    }
}

fn draw_empty(painter: &mut Painter, dir: &Path) {
    let (plain, dim) = (TextStyle::plain(19.0, TEXT), TextStyle::plain(16.0, TEXT_DIM));
    let mut top = PANEL.y + 56.0;
    for (text, style) in [
        (
            "A tower is a level that you draw. Make a new one, or start from a copy of a trial.",
            plain,
        ),
        ("Yours and your friends' are listed here, from this folder:", plain),
        (&Printable(dir).to_string(), dim),
    ] {
        let words = Paragraph::new(painter, text, style, INNER - 16.0);
        words.draw(painter, ui::middle(top + words.height() / 2.0));
        top += words.height() + 20.0;
    }
}

impl Screen for Towers {
    fn name(&self) -> &'static str {
        "Towers"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn lists_towers(&self) -> bool {
        true
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let before = self.menu.focused();
        // Left and Right go between a tower and its Edit button, and past those they turn the page.
        let choice = match (event, before) {
            (UiEvent::Press(Action::Left), TowersItem::Tower(_)) => {
                Some(Choice::Changed(TowersItem::Page, -1))
            }
            (UiEvent::Press(Action::Right), TowersItem::Edit(_)) => {
                Some(Choice::Changed(TowersItem::Page, 1))
            }
            _ => self.menu.react(event),
        };
        match choice {
            Some(Choice::Changed(_, way)) => self.turn_page(way, context),
            Some(Choice::Picked(TowersItem::Tower(row))) => match self.rows[row].file.clone() {
                TowerFile { path, tower: Ok(tower) } => return Self::play(path, tower, context),
                TowerFile { tower: Err(error), .. } => context.notices.show_and_log(error),
            },
            Some(Choice::Picked(TowersItem::Edit(row))) => {
                return Transition::push(Editor::of_file(
                    Some(self.rows[row].file.path.clone()),
                    context,
                ));
            }
            Some(Choice::Picked(TowersItem::New)) => {
                return Transition::push(Editor::of_file(None, context));
            }
            Some(Choice::Picked(TowersItem::Copy)) => {
                return Transition::push(TrialMap::to_copy(context));
            }
            Some(Choice::Picked(TowersItem::Folder)) => {
                self.list.iter().for_each(|list| context.storage.open_folder(&list.dir))
            }
            Some(_) => return Transition::Pop,
            None => {}
        }
        if self.menu.focused() != before {
            self.ticks = 0;
        }
        Transition::Stay
    }

    fn scores_changed(&mut self, context: &mut Context) {
        self.show_list(context);
    }

    fn time_scale(&self) -> Option<TimeScale> {
        Some(TimeScale::REAL)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if std::mem::take(&mut context.editing.has_changed) {
            self.show_list(context);
        }
        self.ticks = self.ticks.wrapping_add(1);
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        ui::panel(painter, PANEL, "Towers");
        match &self.list {
            None => painter.text("Loading...", PANEL.centre(), TextStyle::plain(19.0, TEXT_DIM)),
            Some(list) if list.files.is_empty() => draw_empty(painter, &list.dir),
            Some(_) => {}
        }
        for (item, area, focus) in self.menu.items() {
            match item {
                TowersItem::Tower(row) => self.draw_row(painter, &self.rows[row], area, focus),
                TowersItem::Page => {
                    let page = format_args!("{} of {}", self.page + 1, self.pages());
                    ui::selector(painter, area, page, focus)
                }
                TowersItem::Edit(_) => {
                    ui::button(painter, area, "", focus);
                    painter.text("Edit", area.centre(), TextStyle::plain(18.0, BUTTON_TEXT));
                }
                _ => ui::button(painter, area, self.menu.label(item), focus),
            }
        }
        if let Some([_, side]) = ui::side_areas(painter.window(), 124.0..=220.0)
            && let Some(ListedTower { file, picture: Some(picture), .. }) = self.focused()
        {
            let area = ui::card(painter, side, title(file));
            picture.draw_small(painter, area, self.ticks);
        }
    }
}
