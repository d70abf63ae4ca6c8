//! The daily puzzle's place in time: midnight, the other days, and the streak.

use std::rc::Rc;

use super::{Choice, Effects, Play};
use crate::logic::{Daily, Date, Setup};
use crate::messages::{Message, daily};
use crate::store::daily::{Month, Now, Streaks};
use crate::store::game::{Announcement, Event};
use crate::store::saves::Saves;
use crate::store::{Effect, History};

const DAYS_WORTH_KEEPING: usize = 7;

/// Another day's puzzle, which the player may prefer to the one on screen.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub label: Message,
    pub date: Date,
    pub is_today: bool,
}

/// What a daily puzzle's result card adds.
#[derive(Clone, PartialEq)]
pub struct DailyRecord {
    /// A streak is claimed only for a win that is in storage.
    pub streaks: Option<Streaks>,
    /// How many days were first won with three stars, two and one.
    pub stars: [usize; 3],
    /// Whether this puzzle counts for no streak.
    pub is_late: bool,
    /// The next day's game and the time until it, unless today's is still to be won.
    pub next: Option<(Rc<Setup>, Message)>,
}

impl DailyRecord {
    /// Whether the streak is long enough to be worth an export.
    pub fn has_much_to_lose(&self) -> bool {
        self.streaks
            .is_some_and(|streaks| streaks.current >= DAYS_WORTH_KEEPING)
    }
}

impl Play {
    /// At midnight, today's puzzle gives way to the next, unless it is under way.
    pub(super) fn tick(&mut self, now: Now, effects: &mut Effects) -> Event {
        let before = std::mem::replace(&mut self.now, now);
        let Some(date) = self.puzzle.date() else {
            return Event::Quiet;
        };
        let Some(run) = &self.run else {
            // A day that was refused as being in the future may now have arrived.
            if (now.today, now.latest) != (before.today, before.latest) {
                self.begin();
            }
            return Event::Quiet;
        };
        if now.today == before.today || date != before.today || !self.entry.allows_other_days() {
            return Event::Quiet;
        }
        let is_begun = run.was_helped() || run.has_history();
        // Back, or a reload, must find this day's game.
        effects.push(Effect::SetAddress(self.address(), History::Replace));
        if is_begun && !run.is_won() {
            return Event::Said(Announcement::shown(daily::NewDay));
        }
        self.choose(Choice::Day(now.today), effects);
        Event::Quiet
    }

    /// The other day to offer. On a past day it is today. On today it is yesterday, if that can still add to a streak.
    pub fn offer(&self) -> Option<Offer> {
        let (date, today) = (self.browsable_date()?, self.now.today);
        if date != today {
            let label = daily::Todays.into();
            return Some(Offer {
                label,
                date: today,
                is_today: true,
            });
        }
        let date = today.previous();
        let on_time = |date| self.saves.daily(date).filter(|record| record.on_time);
        // A player who has flown west over the date line never saw yesterday.
        let would_join_streak = self.now.stands(date)
            && on_time(date.previous()).is_some_and(|record| record.best.is_some());
        let label = match on_time(date) {
            Some(record) if record.best.is_none() => daily::FinishYesterdays.into(),
            None if would_join_streak => daily::Yesterdays.into(),
            _ => return None,
        };
        Some(Offer {
            label,
            date,
            is_today: false,
        })
    }

    pub fn calendar(&self) -> Option<Month> {
        self.browsable_date()?;
        Some(Month::of(self.month, &self.saves, self.now.today))
            .filter(|_| self.now.today >= Date::FIRST_DAILY)
    }

    pub fn daily_record(&self) -> Option<DailyRecord> {
        let date = self.puzzle.date().filter(|_| self.result().is_some())?;
        let is_won_in = |saves: &Saves, date| {
            saves
                .daily(date)
                .is_some_and(|record| record.best.is_some())
        };
        Some(DailyRecord {
            streaks: is_won_in(&self.stored, date).then(|| Streaks::of(&self.stored, self.now)),
            stars: self.saves.daily_stars(),
            is_late: !self.saves.daily(date).is_some_and(|record| record.on_time),
            next: is_won_in(&self.saves, self.now.today).then(|| {
                (
                    Rc::new(Daily::after(self.now.today).setup()),
                    self.now.time_to_next(),
                )
            }),
        })
    }

    /// The day on screen, if the player may go from it to others.
    fn browsable_date(&self) -> Option<Date> {
        self.puzzle
            .date()
            .filter(|_| self.run.is_some() && self.entry.allows_other_days())
    }
}
