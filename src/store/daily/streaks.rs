//! Runs of days whose puzzles were begun on the day, and won.

use crate::logic::Date;
use crate::store::saves::Saves;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streaks {
    /// The days in a row up to today or, while today's is still open, yesterday.
    pub current: usize,
    pub best: usize,
    /// Every daily puzzle that was won, on time or not.
    pub days_won: usize,
}

impl Streaks {
    pub fn of(saves: &Saves, today: Date) -> Self {
        let dailies = saves
            .results()
            .iter()
            .filter_map(|best| Some((best.date()?, best.late)));
        let days_won = dailies.clone().count();
        let on_time = dailies.filter_map(|(date, late)| (!late).then_some(date.number()));
        let mut days: Vec<_> = on_time.collect();
        days.sort_unstable();

        let (mut current, mut best, mut length) = (0, 0, 0);
        for (index, &day) in days.iter().enumerate() {
            let follows = index > 0 && days[index - 1] + 1 == day;
            length = if follows { length + 1 } else { 1 };
            best = best.max(length);
            if (0..=1).contains(&(today.number() - day)) {
                current = length;
            }
        }
        Self {
            current,
            best,
            days_won,
        }
    }
}
