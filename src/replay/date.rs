use crate::sim::{Mode, Setup};
use std::fmt;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

const FIRST_YEAR: u64 = 1970;
const LAST_YEAR: u64 = 9999;
const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// A day in UTC, from 1970 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    fn new(year: u64, month: u64, day: u64) -> Option<Self> {
        let exists = (FIRST_YEAR..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        exists.then_some(Self { year: year as u16, month: month as u8, day: day as u8 })
    }

    /// By the system's clock.
    pub fn today() -> Self {
        Self::at(SystemTime::now())
    }

    /// The day of `time`, or the nearest one for a clock that is set outside the range.
    pub fn at(time: SystemTime) -> Self {
        let mut days =
            time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / SECONDS_PER_DAY;
        for year in FIRST_YEAR..=LAST_YEAR {
            for month in 1..=12 {
                match Self::new(year, month, days + 1) {
                    Some(date) => return date,
                    None => days -= days_in_month(year, month),
                }
            }
        }
        Self { year: LAST_YEAR as u16, month: 12, day: 31 }
    }

    /// The seed of this day's tower: 20270101 on 1 January 2027.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    /// The day whose daily tower `setup` is. Only Ascent has one, under any version of its rules.
    pub(crate) fn of_tower(setup: &Setup) -> Option<Self> {
        Self::from_seed(setup.seed).filter(|_| setup.mode() == Mode::Ascent && setup.is_ranked())
    }

    /// Whether a run of `setup` on this day is a daily run.
    pub(crate) fn is_day_of(self, setup: &Setup) -> bool {
        Self::of_tower(setup) == Some(self)
    }

    /// From the start of 1970 to the start of this day.
    pub(crate) fn start_in_milliseconds(self) -> u64 {
        let first = Self { year: FIRST_YEAR as u16, month: 1, day: 1 };
        (self.number() - first.number()) as u64 * SECONDS_PER_DAY * 1000
    }

    /// The year, the month from 1 and the day from 1.
    pub(crate) fn parts(self) -> (u16, u8, u8) {
        (self.year, self.month, self.day)
    }

    /// Days since Monday 29 December 1969, so that a remainder by 7 is the day of the week.
    pub(crate) fn number(self) -> i64 {
        let year = u64::from(self.year);
        let days_before =
            |year: u64| 365 * year + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
        let months: u64 = (1..self.month.into()).map(|month| days_in_month(year, month)).sum();
        (days_before(year) - days_before(FIRST_YEAR) + months + u64::from(self.day) + 2) as i64
    }

    /// The first of the month that is this many after its own.
    pub(crate) fn first_of_month(self, later: i64) -> Option<Self> {
        let months = u64::try_from(i64::from(self.year) * 12 + i64::from(self.month) - 1 + later);
        months.ok().and_then(|months| Self::new(months / 12, months % 12 + 1, 1))
    }

    pub(crate) fn days_in_month(self) -> i64 {
        days_in_month(self.year.into(), self.month.into()) as i64
    }

    /// The day whose tower has this seed.
    pub(super) fn from_seed(seed: u64) -> Option<Self> {
        Self::new(seed / 10_000, seed / 100 % 100, seed % 100)
    }
}

fn days_in_month(year: u64, month: u64) -> u64 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}-{:02}-{:02}", self.year, self.month, self.day))
    }
}

/// The error for text that isn't a [`Date`]. It displays as the remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidDate;

impl fmt::Display for InvalidDate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("write the year, month and day, as in 2027-01-31")
    }
}

impl std::error::Error for InvalidDate {}

impl FromStr for Date {
    type Err = InvalidDate;

    fn from_str(text: &str) -> Result<Self, InvalidDate> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        let mut date = || Self::new(parts.next()??, parts.next()??, parts.next()??);
        date().ok_or(InvalidDate)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_day_changes_at_midnight_in_utc() {
        for (seconds, date) in [
            (0, "1970-01-01"),
            (951_782_400, "2000-02-29"),
            (1_798_761_599, "2026-12-31"),
            (1_798_761_600, "2027-01-01"),
            (4_107_542_400, "2100-03-01"),
            (300_000_000_000, "9999-12-31"),
        ] {
            assert_eq!(Date::at(UNIX_EPOCH + Duration::from_secs(seconds)).to_string(), date);
        }
    }

    #[test]
    fn days_are_numbered_in_a_row_from_a_monday() {
        for days in (0..60_000).step_by(37) {
            let date = Date::at(UNIX_EPOCH + Duration::from_secs(days * SECONDS_PER_DAY));
            assert_eq!(date.number(), days as i64 + 3, "{date}");
        }
        assert_eq!("2027-03-01".parse().map(|date: Date| date.number() % 7), Ok(0));
    }

    #[test]
    fn only_real_days_have_a_tower() {
        assert_eq!("2028-02-29".parse().map(Date::seed), Ok(20_280_229));
        assert_eq!(Date::from_seed(20_280_229), "2028-02-29".parse().ok());
        for seed in [0, 991_231, 20_270_229, 20_271_301, 20_270_100, u64::MAX] {
            assert_eq!(Date::from_seed(seed), None, "{seed}");
        }
    }

    #[test]
    fn a_date_in_any_other_order_is_refused() {
        for text in ["01-02-2027", "1/2/2027", "27-01-02", "2027-01", "2027-01-02-03", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
