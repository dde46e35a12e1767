use super::{Playing, RunRequest, Watching};
use crate::app::context::Context;
use crate::app::controls::UiEvent;
use crate::app::menu::{Choice, Menu};
use crate::app::screen::{Layer, Screen, Transition};
use crate::replay::Outcome;
use crate::store::{Calendar, Owner, RunSummary};
use crate::view::palette::{DANGER, TEXT, TEXT_DIM};
use crate::view::ui::{self, Grouped, Metres, SeedLabel, Time};
use crate::view::{Area, Painter, TextStyle};
use std::path::Path;

const PANEL: Area = Area::centred(130.0, 250.0, 246.0);
const TOP_ROW: Area = Area::centred(PANEL.y + 150.0, 222.0, 34.0);
const BOTTOM_ROW: Area = Area::centred(PANEL.y + 198.0, 222.0, 28.0);

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Watch,
    Race,
    Continue,
    Delete,
    Back,
    Keep,
    ConfirmDelete,
}

/// One stored run, to be watched, raced, continued or deleted.
pub struct RunDetails {
    run: RunSummary,
    /// A feat or a streak that deleting it would undo.
    at_stake: Option<String>,
    menu: Menu<Item>,
}

impl RunDetails {
    pub fn new(run: RunSummary) -> Self {
        Self { menu: menu(&run), at_stake: None, run }
    }

    fn is_confirming(&self) -> bool {
        matches!(self.menu.focused(), Item::Keep | Item::ConfirmDelete)
    }
}

fn at_stake(path: &Path, context: &Context) -> Option<String> {
    if let Some(lost) = context.feats().earned_since(&context.feats_without(path)).next() {
        return Some(format!("You would lose the feat {}", lost.feat.name));
    }
    let runs = context.scores().all().iter();
    let [with, without] =
        [Calendar::of(runs.clone()), Calendar::of(runs.filter(|run| run.path != path))];
    (without.streak(context.today()) < with.streak(context.today()))
        .then(|| "Your daily streak would be cut".into())
}

fn menu(run: &RunSummary) -> Menu<Item> {
    let items = [Item::Watch, Item::Race, Item::Continue];
    let items = if run.can_be_continued() { &items[..] } else { &items[..2] };
    Menu::new().buttons(TOP_ROW, items).buttons(BOTTOM_ROW, &[Item::Back, Item::Delete])
}

impl Screen for RunDetails {
    fn name(&self) -> &'static str {
        "Run"
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let item = match self.menu.react(event) {
            Some(Choice::Picked(item)) => item,
            Some(Choice::Back) if self.is_confirming() => Item::Keep,
            Some(Choice::Back) => Item::Back,
            _ => return Transition::Stay,
        };
        let path = &self.run.path;
        match item {
            Item::Watch | Item::Race => match context.load_run(path) {
                Some(replay) if item == Item::Watch => {
                    return Transition::push(Watching::new(replay, context));
                }
                Some(replay) => {
                    return Transition::replace(Playing::new(
                        RunRequest::Ghost(Box::new(replay)),
                        context,
                    ));
                }
                None => {}
            },
            Item::Continue => return Playing::continue_stored(path.clone(), context),
            Item::Back => return Transition::Pop,
            // Keep takes Delete's place, so that a double click deletes nothing.
            Item::Delete => {
                self.at_stake = at_stake(path, context);
                self.menu = Menu::new()
                    .buttons(BOTTOM_ROW, &[Item::ConfirmDelete, Item::Keep])
                    .focus_on(Item::Keep);
            }
            Item::Keep => self.menu = menu(&self.run),
            Item::ConfirmDelete => {
                context.delete_run(path);
                return Transition::Pop;
            }
        }
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        let Outcome { points, height, ticks, seed, .. } = self.run.outcome;
        let (room, line) = (PANEL.width - 24.0, |y: f32| ui::middle(PANEL.y + y));
        ui::panel(painter, PANEL, ui::setup_title(&self.run.setup));
        painter.text_within(Grouped(points), line(56.0), TextStyle::plain(48.0, TEXT), room);
        let (time, style) = (Time(ticks), TextStyle::plain(20.0, TEXT));
        match height {
            0 => painter.text(format_args!("in {time}"), line(96.0), style),
            _ => painter.text_within(
                format_args!("{} in {time}", Metres(height)),
                line(96.0),
                style,
                room,
            ),
        }
        let tower = SeedLabel { seed, speed_percent: self.run.speed.percent() };
        let owner = match self.run.owner {
            Owner::You => "",
            Owner::Pilot => ", by the pilot",
            Owner::Other => ", by someone else",
        };
        painter.text_within(
            format_args!("{tower}{owner}"),
            line(122.0),
            TextStyle::plain(15.0, TEXT_DIM),
            room,
        );
        if self.is_confirming() {
            painter.text_within(
                "Delete it for good?",
                ui::middle(TOP_ROW.y + 6.0),
                TextStyle::plain(22.0, DANGER),
                room,
            );
            let warning = self.at_stake.as_deref().unwrap_or("");
            painter.text_within(
                warning,
                ui::middle(TOP_ROW.y + 29.0),
                TextStyle::plain(15.0, TEXT),
                room,
            );
        }
        for (item, area, focus) in self.menu.items() {
            let label = match item {
                Item::Watch => "Watch",
                Item::Race => "Race",
                Item::Continue => "Continue",
                Item::Delete | Item::ConfirmDelete => "Delete",
                Item::Back => "Back",
                Item::Keep => "Keep",
            };
            ui::button(painter, area, label, focus);
        }
    }
}
