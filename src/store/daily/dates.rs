//! Dates in words. Only English is here: the browser knows those of any other language.

use crate::logic::Date;
use crate::messages::Message;

const MONTHS: &str =
    "January February March April May June July August September October November December";
const WEEKDAYS: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";

fn name(names: &str, index: usize) -> &str {
    names.split(' ').nth(index).unwrap_or_default()
}

/// `25 December 2026`.
pub fn long_date(date: Date) -> Message {
    let (year, month, day) = date.year_month_day();
    Message::date(
        "long",
        date.number() as usize,
        format!("{day} {} {year}", name(MONTHS, month - 1)),
    )
}

/// `December 2026`.
pub(super) fn month_and_year(date: Date) -> Message {
    let (year, month, _) = date.year_month_day();
    Message::date(
        "month",
        date.number() as usize,
        format!("{} {year}", name(MONTHS, month - 1)),
    )
}

/// `weekday` is 0 for Monday. It is also passed as a day number, which works because day 0 was a Monday.
pub fn weekday_name(weekday: usize) -> Message {
    Message::date("weekday", weekday, name(WEEKDAYS, weekday).to_owned())
}

pub fn weekday_initial(weekday: usize) -> Message {
    Message::date(
        "initial",
        weekday,
        name(WEEKDAYS, weekday).chars().take(1).collect(),
    )
}
