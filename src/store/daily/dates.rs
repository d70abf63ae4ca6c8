//! Dates in words.

use crate::logic::Date;
use crate::messages::{Message, date};

/// `25 December 2026`.
pub fn long_date(date: Date) -> Message {
    let ((year, _, day), month) = (date.year_month_day(), month_name(date));
    date::Long { day, month, year }.into()
}

/// `December 2026`.
pub(super) fn month_and_year(date: Date) -> Message {
    let ((year, ..), month) = (date.year_month_day(), month_name(date));
    date::MonthAndYear { month, year }.into()
}

fn month_name(date: Date) -> Message {
    Message::from(date::Months).line(date.year_month_day().1 - 1)
}

/// From 0 for Monday.
pub fn weekday_name(weekday: usize) -> Message {
    Message::from(date::Weekdays).line(weekday)
}

pub fn weekday_initial(weekday: usize) -> Message {
    Message::from(date::WeekdayInitials).line(weekday)
}
