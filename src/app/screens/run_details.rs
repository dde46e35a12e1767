use super::claim::Claim;
use super::{Playing, RunRequest, Watching};
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::look::Look;
use crate::replay::Outcome;
use crate::sim::gates::words::wrap;
use crate::store::{Owner, RunSummary};
use crate::view::palette::{DANGER, TEXT, TEXT_DIM};
use crate::view::race::FinishTime;
use crate::view::ui::{self, Grouped, Metres, SeedLabel, Time};
use crate::view::{Area, Painter, TextStyle};
use std::fmt::Display;

const PANEL: Area = Area::centred(130.0, 250.0, 246.0);
const TOP_ROW: Area = Area::centred(PANEL.y + 150.0, 222.0, 34.0);
/// The most characters in a line of the warning.
const LINE_LENGTH: usize = 34;
const LINE_PITCH: f32 = 17.0;
const BOTTOM_ROW: Area = Area::centred(PANEL.y + 198.0, 222.0, 28.0);

#[derive(Clone, Copy, PartialEq)]
enum RunItem {
    Watch,
    Race,
    Continue,
    Claim,
    Delete,
    Back,
    Keep,
    ConfirmDelete,
}

/// One stored run, to be watched, raced, continued or deleted.
pub struct RunDetails {
    run: RunSummary,
    /// While the player is asked to confirm, the lines that say what deleting it would take away.
    warning: Vec<String>,
    menu: Menu<RunItem>,
}

impl RunDetails {
    pub fn new(run: RunSummary) -> Self {
        Self { menu: menu(&run), warning: Vec::new(), run }
    }

    fn is_confirming(&self) -> bool {
        matches!(self.menu.focused(), RunItem::Keep | RunItem::ConfirmDelete)
    }
}

/// A sentence that lists `losses`, broken into lines.
fn warning(losses: &[String]) -> Vec<String> {
    let sentence = match losses {
        [] => return Vec::new(),
        [only] => format!("You would lose {only}"),
        [others @ .., last] => format!("You would lose {} and {last}", others.join(", ")),
    };
    wrap(&sentence, LINE_LENGTH).map(String::from).collect()
}

fn menu(run: &RunSummary) -> Menu<RunItem> {
    let mut items = vec![(RunItem::Watch, "Watch"), (RunItem::Race, "Race")];
    items.extend(run.can_be_continued().then_some((RunItem::Continue, "Continue")));
    items.extend(run.can_be_claimed().then_some((RunItem::Claim, "Claim")));
    Menu::new()
        .buttons(TOP_ROW, &items)
        .buttons(BOTTOM_ROW, &[(RunItem::Back, "Back"), (RunItem::Delete, "Delete")])
}

impl Screen for RunDetails {
    fn name(&self) -> &'static str {
        "Run"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let item = match self.menu.react(event) {
            Some(Choice::Picked(item)) => item,
            Some(Choice::Back) if self.is_confirming() => RunItem::Keep,
            Some(Choice::Back) => RunItem::Back,
            _ => return Transition::Stay,
        };
        let path = &self.run.path;
        match item {
            RunItem::Watch => {
                return Transition::WithReplay(path.clone(), |path, mut replay, context| {
                    // A run from before its player had anything to wear is shown in today's outfit.
                    let is_own = |run: &RunSummary| run.path == path && run.owner == Owner::You;
                    if replay.look == Look::default()
                        && context.runs.scores().all().iter().any(is_own)
                    {
                        replay.look = context.look();
                    }
                    Transition::push(Watching::new(replay, context))
                });
            }
            RunItem::Race => {
                return Transition::WithReplay(path.clone(), |_, replay, context| {
                    Transition::replace(Playing::new(RunRequest::Ghost(replay.into()), context))
                });
            }
            RunItem::Continue => return Playing::continue_stored(path.clone()),
            RunItem::Claim => {
                let question = Claim::new([self.run.clone()], context);
                return question.map_or(Transition::Pop, |it| Transition::Swap(Box::new(it)));
            }
            RunItem::Back => return Transition::Pop,
            // Keep takes Delete's place, so that a double click deletes nothing.
            RunItem::Delete => {
                self.warning =
                    warning(&context.runs.scores().losses_without(path, context.today()));
                self.menu = Menu::new()
                    .buttons(
                        BOTTOM_ROW,
                        &[(RunItem::ConfirmDelete, "Delete"), (RunItem::Keep, "Keep")],
                    )
                    .focus_on(RunItem::Keep);
            }
            RunItem::Keep => *self = Self::new(self.run.clone()),
            RunItem::ConfirmDelete => {
                context.runs.delete(path, &mut *context.storage);
                return Transition::Pop;
            }
        }
        Transition::Stay
    }

    fn draw_ui(&self, painter: &mut Painter, _: &Context) {
        let Outcome { points, height, ticks, .. } = self.run.outcome;
        // The panel grows upwards for a long warning, so that the buttons stay where they are.
        let extra = LINE_PITCH * self.warning.len().saturating_sub(1) as f32;
        let panel = Area { y: PANEL.y - extra, height: PANEL.height + extra, ..PANEL };

        let (room, middle) = (PANEL.width - 24.0, |y: f32| ui::middle(panel.y + y));
        ui::panel(painter, panel, ui::setup_title(&self.run.setup));
        let score: &dyn Display = match (&self.run.setup.tower, self.run.finish_time()) {
            (None, _) => &Grouped(points),
            (_, Some(ticks)) => &FinishTime(ticks),
            (_, None) => &"No finish",
        };
        painter.text_within(score, middle(56.0), TextStyle::plain(48.0, TEXT), room);
        let (time, at, style) = (Time(ticks), middle(96.0), TextStyle::plain(20.0, TEXT));
        match (height, self.run.finish_time().and(self.run.medal()).map(ui::medal_title)) {
            (_, Some(medal)) => painter.text(format_args!("{medal} medal"), at, style),
            (0, _) => painter.text(format_args!("in {time}"), at, style),
            _ => painter.text_within(format_args!("{} in {time}", Metres(height)), at, style, room),
        }
        let mut line = |words: &dyn Display, y, height, color| {
            painter.text_within(words, middle(y), TextStyle::plain(height, color), room)
        };
        let tower = SeedLabel::of(&self.run.setup, self.run.speed.percent());
        let owner = match self.run.owner {
            Owner::You => "",
            Owner::Pilot => ", by the pilot",
            Owner::Other => ", by someone else",
        };
        line(&format_args!("{tower}{owner}"), 122.0, 15.0, TEXT_DIM);
        if self.is_confirming() {
            line(&"Delete it for good?", 156.0, 22.0, DANGER);
            for (row, words) in self.warning.iter().enumerate() {
                line(words, 179.0 + LINE_PITCH * row as f32, 15.0, TEXT);
            }
        }
        self.menu.draw(painter);
    }
}
