//! What the screens ask of the saves.

use std::cmp::Reverse;

use super::{Best, Record, Saves};
use crate::logic::{Daily, Date, Mechanism};
use crate::store::links::{DAILY, JOURNEY, PuzzleId};

impl Saves {
    pub fn record(&self, puzzle: &str) -> Option<&Record> {
        self.records.get(puzzle).map(|record| &**record)
    }

    pub fn daily(&self, date: Date) -> Option<&Record> {
        self.record(&format!("{DAILY}{date}"))
    }

    pub fn best(&self, puzzle: &str) -> Option<Best> {
        self.record(puzzle)?.best
    }

    /// Each puzzle that has been won, with its best result.
    pub fn wins(&self) -> impl Iterator<Item = (&Record, Best)> {
        self.records
            .values()
            .filter_map(|record| Some((&**record, record.best?)))
    }

    /// The latest played first.
    pub fn unfinished(&self) -> Vec<&Record> {
        let records = self.records.values().map(|record| &**record);
        let mut unfinished: Vec<_> = records.filter(|record| record.is_under_way()).collect();
        unfinished.sort_by_key(|record| Reverse(record.changed()));
        unfinished
    }

    pub fn picker(&self) -> &str {
        &self.picker.value
    }

    pub fn place_in_journey(&self) -> usize {
        self.journey.value
    }

    pub fn is_current(&self, puzzle: &str) -> bool {
        self.resume.value == puzzle
    }

    /// What a plain `#/play` goes back to: the current game or, if that is a level and is won, the next to be won.
    pub fn resumed(&self) -> Option<PuzzleId> {
        let puzzle = free_play(&self.resume.value)?;
        match self
            .record(&self.resume.value)
            .is_some_and(Record::stands_won)
        {
            true => puzzle.next_level().map(|next| self.first_unwon_from(next)),
            false => Some(puzzle),
        }
    }

    /// The first level from this one on that has not been won. Any other puzzle is given back as it is.
    pub fn first_unwon_from(&self, mut puzzle: PuzzleId) -> PuzzleId {
        while let Some(next) = puzzle
            .next_level()
            .filter(|_| self.best(&puzzle.to_string()).is_some())
        {
            puzzle = next;
        }
        puzzle
    }

    /// The puzzle of free play that was opened as the current game, or played, last.
    pub fn latest_free_play(&self) -> Option<PuzzleId> {
        let played = self
            .records
            .values()
            .filter_map(|record| Some((record.changed()?, &*record.puzzle)));
        let puzzles = played.chain([(self.resume.time, &*self.resume.value)]);
        let (_, id) = puzzles.filter(|(_, id)| is_free_play(id)).max()?;
        free_play(id)
    }

    /// Whether the player has ever been helped with this puzzle, or with the same board under another id.
    pub fn was_helped(&self, puzzle: &str, board: &str) -> bool {
        [puzzle, board]
            .into_iter()
            .filter_map(|id| self.record(id))
            .any(|record| record.helped)
    }

    /// Whether the player has won a daily puzzle, or two-state free play, under this rule.
    pub(crate) fn has_won_under(&self, rule: &Mechanism) -> bool {
        let prefix = format!("rule={rule}&");
        self.wins().any(|(record, _)| match record.date() {
            Some(date) => Daily::of(date).setup().mechanism == *rule,
            None => record.puzzle.starts_with(&prefix),
        })
    }
}

fn is_free_play(id: &str) -> bool {
    !id.is_empty() && !id.starts_with(DAILY) && !id.starts_with(JOURNEY)
}

fn free_play(id: &str) -> Option<PuzzleId> {
    PuzzleId::parse(id).filter(|_| is_free_play(id))
}
