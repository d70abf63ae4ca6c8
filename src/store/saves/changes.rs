//! Saving a game, and merging one set of saves into another.

use std::rc::Rc;

use super::{Best, GameRecord, SavedGame, Saves};
use crate::store::links::{DAILY, JOURNEY};

/// The most unfinished games that are kept, besides the current one.
const MOST_GAMES: usize = 50;
/// The most helped boards that are remembered, besides those whose game or result says so.
const MOST_HELPED: usize = 1000;

impl Saves {
    /// `now` is in milliseconds since 1970.
    pub(super) fn save_game(&mut self, record: GameRecord, now: u64) {
        let GameRecord {
            mut game, board, ..
        } = record;
        // Help may have come in another tab, or in an earlier run.
        let helped = game.helped || self.was_helped(&game.puzzle, &board);
        if helped {
            self.put_helped(&board);
        }
        if record.is_todays && (game.is_under_way() || record.result.is_some()) {
            self.put_begun_on_time(&game.puzzle);
        }
        if let Some(result) = record.result {
            let late = game.puzzle.starts_with(DAILY) && !self.was_on_time(&game.puzzle);
            self.put_result(Best {
                helped,
                late,
                ..result
            });
        }
        if let Some(picker) = record.picker {
            self.picker = picker;
        }
        game.played = if record.was_played {
            // A clock that is set back must not make this play look older than what came before.
            self.played = now.max(self.played.saturating_add(1));
            self.played
        } else {
            self.game(&game.puzzle).map_or(0, |earlier| earlier.played)
        };
        self.put_game(game, record.make_current);
    }

    /// Keeps a game, and drops those that are no longer wanted. Without `make_current`,
    /// it becomes the current game only if that displaces none under way.
    pub(super) fn put_game(&mut self, game: SavedGame, make_current: bool) {
        let current = self.game(&self.current).filter(|current| !current.won);
        let vacant = current.is_none_or(|current| !current.is_under_way() && game.is_under_way());
        if (make_current || vacant) && game.is_free_play() {
            self.current = game.puzzle.clone();
        }
        self.games.retain(|other| other.puzzle != game.puzzle);
        let mut others = usize::from(game.puzzle != self.current && game.is_under_way());
        self.games.retain(|other| {
            let counts = other.puzzle != self.current && other.is_under_way();
            others += usize::from(counts);
            other.puzzle == self.current || (counts && others <= MOST_GAMES)
        });
        self.games.insert(0, game);
    }

    pub(super) fn put_result(&mut self, result: Best) {
        if !result.late {
            self.begun_on_time.retain(|puzzle| *puzzle != result.puzzle);
        }
        // Looking first spares a copy of every result.
        if self.results.is_improved_by(&result) {
            Rc::make_mut(&mut self.results).put(result);
        }
    }

    pub(super) fn put_helped(&mut self, board: &str) {
        if !self.helped.iter().any(|known| **known == *board) {
            self.helped.push(board.into());
            self.helped
                .drain(..self.helped.len().saturating_sub(MOST_HELPED));
        }
    }

    fn put_begun_on_time(&mut self, puzzle: &str) {
        if !self.was_on_time(puzzle) {
            self.begun_on_time.push(puzzle.to_owned());
        }
    }

    /// Adds what the other has. Of two copies of a game, and of the two current games, the newer wins.
    pub(super) fn merge(&mut self, other: Self) {
        // The side that was played later supplies the current game. Version 1 has no times,
        // so on a tie a game with moves beats one that was only opened.
        let claim =
            |saves: &Self| Some((saves.played, saves.game(&saves.current)?.recency() > (0, 0)));
        if claim(&other) > claim(self) {
            self.current = other.current;
        }
        self.played = self.played.max(other.played);
        for game in other.games {
            match self
                .games
                .iter_mut()
                .find(|here| here.puzzle == game.puzzle)
            {
                Some(here) => {
                    let helped = here.helped || game.helped;
                    if game.recency() > here.recency() {
                        *here = game;
                    }
                    here.helped = helped;
                }
                None => {
                    // `put_game` trims from the end, so a newer game must not go there.
                    let older = self.games.iter().position(|here| here.played < game.played);
                    self.games.insert(older.unwrap_or(self.games.len()), game);
                }
            }
        }
        for puzzle in &other.begun_on_time {
            self.put_begun_on_time(puzzle);
        }
        for board in &other.helped {
            self.put_helped(board);
        }
        other
            .results
            .all()
            .iter()
            .for_each(|result| self.put_result(result.clone()));
    }
}

impl SavedGame {
    /// The daily puzzle and the journey resume their own games.
    pub(super) fn is_free_play(&self) -> bool {
        !self.puzzle.starts_with(DAILY) && !self.puzzle.starts_with(JOURNEY)
    }

    /// Orders copies of a game: by when each was played and, failing that, by how far it has come.
    fn recency(&self) -> (u64, usize) {
        (self.played, self.moves.len() + self.undone.len())
    }
}
