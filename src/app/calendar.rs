//! Today's tower as the menus show it: the best score on it, the streak, and a month of days.

use super::context::Context;
use crate::gfx::Point;
use crate::replay::Date;
use crate::sim::{Medal, Mode, Rules, Setup};
use crate::skin::Slot;
use crate::store::{Calendar, Day};
use crate::view::palette::{ACCENT, ACCENT_DARK, TEXT, TEXT_DIM, TRACK};
use crate::view::ui::{self, Grouped};
use crate::view::{Area, Painter, SpriteDraw, TextStyle};
use std::fmt::{self, Display};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Displays as "March 2027".
pub struct Month(pub Date);

impl Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, _) = self.0.parts();
        write!(f, "{} {year}", MONTHS[usize::from(month) - 1])
    }
}

pub struct Today {
    pub date: Date,
    pub streak: u64,
    longest_streak: u64,
    best: Option<u64>,
    calendar: Calendar,
}

impl Today {
    pub fn new(context: &Context) -> Self {
        let (date, scores) = (context.today(), context.runs.scores());
        let (calendar, tower) = (Calendar::of(scores.all().iter()), tower(date));
        let best = scores.on_tower(&tower, context.settings().speed).find(|run| run.is_daily());
        let (streak, longest_streak) = (calendar.streak(date), calendar.longest_streak());
        Self { date, streak, longest_streak, best: best.map(|run| run.outcome.points), calendar }
    }

    /// Today's best and the streaks, side by side.
    pub fn draw_numbers(&self, painter: &mut Painter, area: Area) {
        let best = self.best.map(Grouped);
        let best: &dyn Display = best.as_ref().map_or(&"-", |best| best);
        let numbers =
            [("Today's best", best), ("Streak", &self.streak), ("Longest", &self.longest_streak)];
        for ((label, value), (along, share)) in
            numbers.into_iter().zip([(0.21, 0.42), (0.57, 0.26), (0.86, 0.26)])
        {
            let (x, room) = (area.x + area.width * along, area.width * share);
            let at = |y: f32| Point::new(x, area.y + y);
            painter.text_within(label, at(8.0), TextStyle::plain(14.0, TEXT_DIM), room);
            painter.text_within(value, at(30.0), TextStyle::plain(26.0, TEXT), room);
        }
    }

    pub fn medal(&self) -> Option<Medal> {
        self.calendar.medal(self.date.number())
    }

    /// The month that begins on `first`. A day that was played is gold. It has its medal, and a star if it was won.
    pub fn draw_month(&self, painter: &mut Painter, area: Area, first: Date) {
        let (width, height) = (area.width / 7.0, area.height / 7.0);
        let cell = |index: i64| {
            let (column, row) = ((index % 7) as f32, (index / 7) as f32);
            Area::new(area.x + width * column, area.y + height * row, width, height).grown(-2.0)
        };
        for (index, letter) in (0..).zip("MTWTFSS".chars()) {
            painter.text(letter, cell(index).centre(), TextStyle::plain(14.0, TEXT_DIM));
        }
        for day in 0..first.days_in_month() {
            let (number, cell) = (first.number() + day, cell(7 + first.number() % 7 + day));
            let (played, is_to_come) = (self.calendar.day(number), number > self.date.number());
            if number == self.date.number() {
                painter.outlined(cell.grown(1.0), 8.0, ACCENT_DARK);
            }
            if !is_to_come {
                painter.rounded(cell, 7.0, if played.is_some() { ACCENT } else { TRACK });
            }
            let color = if is_to_come { TEXT_DIM.faded(0.6) } else { TEXT };
            painter.text(day + 1, cell.centre(), TextStyle::plain(15.0, color));
            if let Some(medal) = self.calendar.medal(number) {
                ui::medal(painter, Point::new(cell.right() - 2.5, cell.bottom() - 4.0), 5.5, medal);
            }
            if played == Some(Day::Won) {
                let corner = Point::new(cell.right() - 2.0, cell.y + 2.0);
                painter.sprite(SpriteDraw::new(Slot::Star, corner).scaled(0.6));
            }
        }
    }
}

pub fn tower(date: Date) -> Setup {
    Setup::with_rules(Rules::newest(Mode::Ascent), date.seed())
}

/// The points that each of a day's medals takes. Those above `earned` are pale.
pub fn draw_medal_points(
    painter: &mut Painter,
    area: Area,
    points: Option<[u64; 3]>,
    earned: Option<Medal>,
) {
    match points {
        Some(points) => ui::medal_targets(painter, area, points.map(Grouped).map(Some), earned),
        None => ui::medal_targets(painter, area, [Some("..."); 3], earned),
    }
}
