//! What the daily puzzle has beyond any other: a streak, a calendar and a clock.

mod calendar;
mod dates;
mod streaks;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use calendar::{Day, Month};
pub use dates::{long_date, weekday_initial, weekday_name};
pub use streaks::Streaks;

use crate::logic::Date;
use crate::messages::{Message, daily};

/// The player's local date and time, and the dates elsewhere.
#[derive(Clone, Copy, PartialEq)]
pub struct Now {
    pub today: Date,
    pub minutes_to_midnight: usize,
    /// The first and the last of the dates that stand anywhere on Earth.
    pub earliest: Date,
    pub latest: Date,
}

impl Now {
    /// Whether this is the date anywhere on Earth. While it is, its puzzle opens, and counts as begun on time.
    pub fn stands(self, date: Date) -> bool {
        (self.earliest..=self.latest).contains(&date)
    }

    /// `Next puzzle in 9 h 12 min`.
    pub fn time_to_next(self) -> Message {
        match (self.minutes_to_midnight / 60, self.minutes_to_midnight % 60) {
            (0, minutes) => daily::NextInMinutes { minutes }.into(),
            (hours, minutes) => daily::NextIn { hours, minutes }.into(),
        }
    }

    /// Why this day's puzzle cannot be opened, if it cannot. Today's always can, whatever the clock says.
    pub fn refusal(self, date: Date) -> Option<Message> {
        if date > self.latest {
            Some(
                daily::Future {
                    date: long_date(date),
                }
                .into(),
            )
        } else if date < self.earliest.min(Date::FIRST_DAILY) {
            Some(
                daily::BeforeFirst {
                    date: long_date(Date::FIRST_DAILY),
                }
                .into(),
            )
        } else {
            None
        }
    }
}
