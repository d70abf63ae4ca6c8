//! Runs of days whose puzzles were begun on time, and won.

use super::Now;
use crate::store::saves::Saves;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streaks {
    /// The days in a row, while the day after them can still be begun on time.
    pub current: usize,
    pub best: usize,
    /// Every daily puzzle that was won, on time or not.
    pub days_won: usize,
}

impl Streaks {
    pub fn of(saves: &Saves, now: Now) -> Self {
        // The ids of the dailies sort by date.
        let dailies: Vec<_> = saves
            .wins()
            .filter_map(|(record, _)| Some((record.date()?, record.on_time)))
            .collect();
        let on_time: Vec<_> = dailies
            .iter()
            .filter_map(|&(date, on_time)| on_time.then_some(date.number()))
            .collect();
        let runs = || on_time.chunk_by(|day, next| day + 1 == *next);
        let alive = now.earliest.number() - 1..=now.latest.number();
        let is_alive = |run: &&[i32]| run.iter().any(|day| alive.contains(day));
        Self {
            current: runs().filter(is_alive).map(<[_]>::len).max().unwrap_or(0),
            best: runs().map(<[_]>::len).max().unwrap_or(0),
            days_won: dailies.len(),
        }
    }
}
