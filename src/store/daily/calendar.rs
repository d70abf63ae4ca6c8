//! Days with their results: a month of the calendar, or the last week.

use super::dates::{long_date, month_and_year};
use crate::logic::Date;
use crate::messages::{Message, daily};
use crate::store::links::PuzzleId;
use crate::store::saves::{Best, Record, Saves};

#[derive(Clone, PartialEq)]
pub struct Day {
    pub date: Date,
    pub result: Option<Best>,
    /// Whether it was not begun on time, and so counts for no streak.
    pub is_late: bool,
    pub is_under_way: bool,
    pub is_today: bool,
    pub is_future: bool,
}

#[derive(Clone, PartialEq)]
pub struct Month {
    pub title: Message,
    pub days: Vec<Day>,
    /// The first days of the months on either side, where those have puzzles.
    pub previous: Option<Date>,
    pub next: Option<Date>,
}

impl Day {
    fn new(date: Date, saves: &Saves, today: Date) -> Self {
        let record = saves.daily(date);
        Self {
            date,
            result: record.and_then(|record| record.best),
            is_late: !record.is_some_and(|record| record.on_time),
            is_under_way: record.is_some_and(Record::is_under_way),
            is_today: date == today,
            is_future: date > today,
        }
    }

    /// The seven days that end with today.
    pub fn last_week(saves: &Saves, today: Date) -> Vec<Self> {
        let back = std::iter::successors(Some(today), |date| Some(date.previous()));
        let mut days: Vec<_> = back
            .take(7)
            .map(|date| Self::new(date, saves, today))
            .collect();
        days.reverse();
        days
    }

    /// `24 December 2026, Daily 358: 2 stars of 3, helped`.
    pub fn describe(&self) -> Message {
        let (date, title) = (long_date(self.date), PuzzleId::daily(self.date).title());
        let result = self.standing();
        daily::Day {
            date,
            title,
            result,
        }
        .into()
    }

    pub fn standing(&self) -> Message {
        match &self.result {
            Some(best) => {
                let result = best.mark_if_helped(
                    daily::Won {
                        stars: best.stars.into(),
                    }
                    .into(),
                );
                match self.is_late {
                    true => daily::WonLate { result }.into(),
                    false => result,
                }
            }
            None if self.is_under_way => daily::Unfinished.into(),
            None => daily::NotPlayed.into(),
        }
    }
}

impl Month {
    /// The month that holds this date.
    pub fn of(date: Date, saves: &Saves, today: Date) -> Self {
        let first = date.first_of_month();
        Self {
            title: month_and_year(first),
            days: first
                .days_of_month()
                .map(|date| Day::new(date, saves, today))
                .collect(),
            previous: (first > Date::FIRST_DAILY).then(|| first.previous().first_of_month()),
            next: first.first_of_next_month().filter(|&next| next <= today),
        }
    }
}
