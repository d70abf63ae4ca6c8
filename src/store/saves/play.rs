//! What opening a puzzle, and playing it, add to the saves.

use super::{Best, Effort, FirstWin, Record, SavedGame, Saves, Stamped, Time};
use crate::store::links::{DAILY, JOURNEY};

pub struct Opened {
    pub puzzle: String,
    /// Whether the player chose it. A puzzle from someone's link displaces no game under way.
    pub is_own: bool,
    /// The settings of a new puzzle, or an embed's attributes.
    pub picker: Option<String>,
}

pub struct Played {
    pub puzzle: String,
    /// The id of its starting board, which a level shares with a link to it.
    pub board: String,
    /// The saves give it its time.
    pub game: SavedGame,
    /// What [`Record::changed`] was when this tab last looked.
    pub follows: Option<Time>,
    pub is_own: bool,
    pub helped: bool,
    /// Whether it is a daily puzzle whose date stands somewhere on Earth.
    pub is_on_time: bool,
    pub result: Option<Best>,
    /// What this one action adds.
    pub effort: Effort,
}

impl Saves {
    pub(super) fn open(
        &mut self,
        Opened {
            puzzle,
            is_own,
            picker,
        }: Opened,
    ) {
        // Opening a puzzle is no play, so it does not outrank later play in an imported file.
        let time = self.next_time(0);
        // A look back at a won puzzle does not lose the player's place.
        if picker.is_some() || !self.record(&puzzle).is_some_and(Record::stands_won) {
            self.move_to(&puzzle, is_own, time);
        }
        if let Some(value) = picker {
            self.picker = Stamped { time, value };
        }
    }

    pub(super) fn play(&mut self, played: Played, now: Time) {
        let Played {
            puzzle,
            board,
            game,
            result,
            ..
        } = played;
        let time = self.next_time(now);
        // Help may have come in another tab, or in an earlier run.
        let helped = played.helped || self.was_helped(&puzzle, &board);
        // A tab that has missed another's moves must not write over them, but a win is never lost.
        let is_up_to_date = self.record(&puzzle).and_then(Record::changed) == played.follows;
        if !is_up_to_date && result.is_none() {
            return;
        }
        let result = result.map(|result| Best { helped, ..result });
        let (first, effort) = match puzzle.starts_with(DAILY) {
            true => story(self.record(&puzzle), played.effort, result),
            false => (None, None),
        };
        let first_won = self
            .record(&puzzle)
            .and_then(|record| record.first_won)
            .or(result.map(|_| time));
        if helped {
            self.merge_record(Record {
                helped,
                ..Record::new(&board)
            });
        }
        self.merge_record(Record {
            on_time: played.is_on_time && (helped || !game.moves.is_empty()),
            game: Some(SavedGame { time, ..game }),
            best: result,
            first_won,
            first,
            effort,
            helped,
            ..Record::new(&puzzle)
        });
        self.move_to(&puzzle, played.is_own, time);
    }

    /// Counts help for any later win of a puzzle, and leaves the win that stands as it is.
    pub(super) fn help_after_win(&mut self, puzzle: &str, board: &str) {
        let unhelped_win = self
            .record(puzzle)
            .and_then(Record::game)
            .filter(|game| game.won && !self.was_helped(puzzle, board));
        let game = unhelped_win.map(|game| SavedGame {
            helped_later: true,
            ..game.clone()
        });
        for (id, game) in [(puzzle, game), (board, None)] {
            self.merge_record(Record {
                game,
                helped: true,
                ..Record::new(id)
            });
        }
    }

    /// Makes the puzzle the player's place in the journey, or the one that Play resumes.
    fn move_to(&mut self, puzzle: &str, is_own: bool, time: Time) {
        let is_under_way = |id| self.record(id).is_some_and(Record::is_under_way);
        let current = &self.resume.value;
        let is_over = current.is_empty() || self.record(current).is_some_and(Record::stands_won);
        let displaces_nothing = is_over || (is_under_way(puzzle) && !is_under_way(current));
        if let Some(value) = puzzle
            .strip_prefix(JOURNEY)
            .and_then(|level| level.parse().ok())
        {
            self.journey = Stamped { time, value };
        } else if !puzzle.starts_with(DAILY) && (is_own || displaces_nothing) {
            self.resume = Stamped {
                time,
                value: puzzle.to_owned(),
            };
        }
    }
}

/// A daily puzzle's first win and its effort, after one more action that may have won it.
fn story(
    record: Option<&Record>,
    action: Effort,
    result: Option<Best>,
) -> (Option<FirstWin>, Option<Effort>) {
    // An older version's win is written down as the first before a replay can better it.
    if let Some(first) = record.and_then(Record::first_win) {
        return (Some(first), None);
    }
    let so_far = record
        .filter(|record| record.is_under_way() || record.effort.is_some())
        .map_or(Some(Effort::default()), |record| record.effort);
    let effort = so_far.map(|effort| effort.plus(action));
    (result.map(|result| FirstWin { result, effort }), effort)
}
