use super::{Playing, RunRequest};
use crate::app::calendar::{self, Month, Today};
use crate::app::{Choice, Context, Labels, Menu, Screen, Transition, UiEvent};
use crate::replay::Date;
use crate::view::palette::TEXT_DIM;
use crate::view::{Area, Painter, TextStyle, ui};

const PANEL: Area = Area::centred(32.0, 288.0, 452.0);
const INNER: f32 = 252.0;

#[derive(Clone, Copy, PartialEq)]
enum DailyItem {
    Month,
    Play,
    Back,
}

/// Today's tower, and the days on which the player has climbed.
pub struct Daily {
    today: Today,
    /// The first day of the month that is shown.
    month: Date,
    menu: Menu<DailyItem>,
}

impl Daily {
    pub fn new(context: &mut Context) -> Self {
        context.runs.simulate_day(calendar::tower(context.today()), &mut *context.storage);
        let today = Today::new(context);
        let menu = Menu::new()
            .buttons(Area::centred(PANEL.y + 132.0, 200.0, 26.0), &[(DailyItem::Month, "Month")])
            .buttons(Area::centred(PANEL.y + 360.0, INNER, 38.0), &[(DailyItem::Play, "Play")])
            .buttons(Area::centred(PANEL.y + 408.0, 120.0, 28.0), &[(DailyItem::Back, "Back")])
            .with_selectors(&[DailyItem::Month])
            .focus_on(DailyItem::Play);
        Self { month: today.date.first_of_month(0).unwrap_or(today.date), today, menu }
    }
}

impl Screen for Daily {
    fn name(&self) -> &'static str {
        "Calendar"
    }

    fn labels(&self) -> Labels<'_> {
        self.menu.labels()
    }

    fn react(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        match self.menu.react(event) {
            Some(Choice::Picked(DailyItem::Play)) => {
                let request = RunRequest::Seed(calendar::tower(context.today()));
                return Transition::replace(Playing::new(request, context));
            }
            Some(Choice::Changed(_, way)) => {
                let month = self.month.first_of_month(way).filter(|&it| it <= self.today.date);
                self.month = month.unwrap_or(self.month);
            }
            Some(_) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn scores_changed(&mut self, context: &mut Context) {
        self.today = Today::new(context);
    }

    fn draw_ui(&self, painter: &mut Painter, context: &Context) {
        ui::panel(painter, PANEL, "Daily tower");
        let (words, style) =
            ("One tower for everyone, until midnight UTC", TextStyle::plain(14.0, TEXT_DIM));
        painter.text_within(words, ui::middle(PANEL.y + 34.0), style, INNER);
        self.today.draw_numbers(painter, Area::centred(PANEL.y + 50.0, INNER, 44.0));
        let points = context.runs.medal_points(&calendar::tower(self.today.date));
        let area = Area::centred(PANEL.y + 98.0, INNER, 24.0);
        calendar::draw_medal_points(painter, area, points, self.today.medal());
        self.today.draw_month(painter, Area::centred(PANEL.y + 162.0, INNER, 189.0), self.month);
        self.menu.draw_with_value(painter, Month(self.month));
    }
}
