//! Days of the calendar. The caller says which day it is; there is no clock here.

use std::fmt;
use std::str::FromStr;

use super::Explain;
use crate::messages::{Message, reason};

/// A day of the Gregorian calendar, written `2026-12-25`.
///
/// ```
/// use lights_out::logic::Date;
///
/// let date: Date = "2028-03-01".parse()?;
/// assert_eq!(date.previous().to_string(), "2028-02-29");
/// # Ok::<(), lights_out::logic::DateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: i32,
    month: u8,
    day: u8,
}

impl Date {
    /// The date, if there is such a day in the years 1 to 9999. Months and days count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// The day before. It is always earlier, even before the year 1, so a
    /// count back through a streak ends.
    #[must_use]
    pub fn previous(self) -> Self {
        let (year, month) = match (self.month, self.day) {
            (1, 1) => (self.year - 1, 12),
            (month, 1) => (self.year, month - 1),
            (_, day) => {
                return Self {
                    day: day - 1,
                    ..self
                };
            }
        };
        let day = days_in(year, month);
        Self { year, month, day }
    }

    /// The days since 0001-01-01, which was a Monday.
    pub(crate) fn number(self) -> i32 {
        let years = self.year - 1;
        let mut days = years * 365 + years / 4 - years / 100 + years / 400;
        for month in 1..self.month {
            days += i32::from(days_in(self.year, month));
        }
        days + i32::from(self.day) - 1
    }
}

/// What a calendar needs.
#[cfg(feature = "ui")]
impl Date {
    pub(crate) const FIRST: Self = Self {
        year: 1,
        month: 1,
        day: 1,
    };
    /// The day of Daily 1.
    pub(crate) const FIRST_DAILY: Self = Self {
        year: 2026,
        ..Self::FIRST
    };

    pub(crate) fn year_month_day(self) -> (usize, usize, usize) {
        (self.year as usize, self.month.into(), self.day.into())
    }

    /// From 0 for Monday.
    pub(crate) fn weekday(self) -> usize {
        self.number().rem_euclid(7) as usize
    }

    pub(crate) fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    pub(crate) fn first_of_next_month(self) -> Option<Self> {
        Self::new(self.year, self.month + 1, 1).or(Self::new(self.year + 1, 1, 1))
    }

    pub(crate) fn days_of_month(self) -> impl Iterator<Item = Self> {
        (1..=days_in(self.year, self.month)).map(move |day| Self { day, ..self })
    }

    /// The number of this day's puzzle, unless it is before Daily 1.
    pub(crate) fn daily_number(self) -> Option<usize> {
        let days = usize::try_from(self.number() - Self::FIRST_DAILY.number());
        Some(days.ok()? + 1)
    }
}

fn days_in(year: i32, month: u8) -> u8 {
    match month {
        2 => 28 + u8::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        if text.len() != 10 {
            return Err(DateError);
        }
        let mut digits = 0;
        for (index, byte) in text.bytes().enumerate() {
            match (index == 4 || index == 7, byte) {
                (true, b'-') => {}
                (false, b'0'..=b'9') => digits = digits * 10 + i32::from(byte - b'0'),
                _ => return Err(DateError),
            }
        }
        let (month, day) = (digits / 100 % 100, digits % 100);
        Self::new(digits / 10_000, month as u8, day as u8).ok_or(DateError)
    }
}

/// Text that names no day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DateError;

impl Explain for DateError {
    fn explain(&self) -> Message {
        reason::MalformedDate.into()
    }
}

impl fmt::Display for DateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain().fmt(f)
    }
}

impl std::error::Error for DateError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_day_of_four_centuries_is_one_after_its_previous() {
        let mut date = Date::new(2400, 1, 1).unwrap();
        for _ in 0..146_097 {
            let before = date.previous();
            assert!(before < date);
            assert_eq!(before.number() + 1, date.number());
            assert_eq!(before.to_string().parse(), Ok(before));
            date = before;
        }
        assert_eq!(Some(date), Date::new(2000, 1, 1));
    }

    #[test]
    fn the_first_day_has_an_earlier_one() {
        let first = Date::new(1, 1, 1).unwrap();
        assert_eq!(first.number(), 0);
        assert!(first.previous() < first);
    }

    #[test]
    fn only_real_days_in_the_one_notation_are_read() {
        for text in ["2000-02-29", "2024-02-29", "0001-01-01", "9999-12-31"] {
            assert_eq!(text.parse::<Date>().unwrap().to_string(), text);
        }
        for text in [
            "",
            "2026-02-29",
            "2100-02-29",
            "2026-04-31",
            "2026-13-01",
            "2026-00-10",
            "2026-01-00",
            "0000-01-01",
            "2026-1-5",
            "2026/12/25",
            "+026-12-25",
            "2026-12-250",
            "2026-12-é",
        ] {
            assert_eq!(text.parse::<Date>(), Err(DateError), "{text}");
        }
        assert_eq!(Date::new(i32::MAX, 1, 1), None);
    }
}
