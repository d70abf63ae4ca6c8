//! What the screens ask of the saves.

use std::cmp::Reverse;

use super::{Best, Record, Saves};
use crate::logic::{Date, Setup};
use crate::store::journey::Journey;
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

    /// Whether the player has won any puzzle under this rule, with as many states, and edges that join as these do.
    pub(crate) fn has_won_under(&self, setup: &Setup) -> bool {
        let is_alike = |other: &Setup| {
            (&other.mechanism, other.wrap, other.states)
                == (&setup.mechanism, setup.wrap, setup.states)
        };
        // There may be thousands, so only those that could be alike are read.
        let prefix = format!("rule={}&", setup.mechanism);
        let ids = self.wins().map(|(record, _)| &*record.puzzle);
        ids.filter(|id| {
            !is_free_play(id) || (id.starts_with(&prefix) && id.contains("wrap") == setup.wrap)
        })
        .any(|id| {
            Journey::get()
                .puzzle_by_id(id)
                .is_some_and(|puzzle| is_alike(&puzzle.setup))
        })
    }

    /// How many dailies were first won with three stars, with two and with one.
    pub fn daily_stars(&self) -> [usize; 3] {
        let firsts = || {
            self.wins()
                .filter_map(|(record, _)| record.date().and(record.first_win()))
        };
        [3, 2, 1].map(|stars| firsts().filter(|first| first.result.stars == stars).count())
    }
}

fn is_free_play(id: &str) -> bool {
    !id.is_empty() && !id.starts_with(DAILY) && !id.starts_with(JOURNEY)
}

fn free_play(id: &str) -> Option<PuzzleId> {
    PuzzleId::parse(id).filter(|_| is_free_play(id))
}
