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

    /// The day whose tower has this seed.
    #[cfg(test)]
    pub(crate) fn from_seed(seed: u64) -> Option<Self> {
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

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        let mut date = || Self::new(parts.next()??, parts.next()??, parts.next()??);
        date().ok_or_else(|| "write the year, month and day, as in 2027-01-31".into())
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
