//! What the screens ask of the saves.

use super::{Best, SavedGame, Saves};
use crate::logic::{Daily, Date, Mechanism};
use crate::store::links::{JOURNEY, PuzzleId};

impl Saves {
    pub fn game(&self, puzzle: &str) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.puzzle == puzzle)
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().filter(|game| game.is_under_way())
    }

    pub fn is_current(&self, puzzle: &str) -> bool {
        self.current == puzzle
    }

    /// What a plain `#/play` goes back to: the current game or, if that is a level and is won, the next.
    pub fn resumed(&self) -> Option<PuzzleId> {
        let game = self
            .game(&self.current)
            .filter(|game| game.is_free_play())?;
        let puzzle = PuzzleId::parse(&game.puzzle)?;
        if game.won {
            puzzle.next_level()
        } else {
            Some(puzzle)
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

    /// The latest puzzle of free play: the game that had the last move if it is still kept,
    /// or else the current game, or else the newest result.
    pub fn latest_free_play(&self) -> Option<PuzzleId> {
        let latest = self
            .games
            .iter()
            .filter(|game| game.is_free_play() && game.played >= self.played);
        let games = latest
            .chain(self.game(&self.current))
            .map(|game| &game.puzzle);
        let mut puzzles = games.chain(self.results().iter().rev().map(|best| &best.puzzle));
        puzzles.find_map(|id| PuzzleId::parse(id).filter(|puzzle| puzzle.date().is_none()))
    }

    /// The number of the journey's puzzle that was opened or won last.
    pub fn latest_in_journey(&self) -> Option<usize> {
        let games = self.games.iter().map(|game| &game.puzzle);
        let mut puzzles = games.chain(self.results().iter().rev().map(|best| &best.puzzle));
        puzzles.find_map(|id| id.strip_prefix(JOURNEY)?.parse().ok())
    }

    /// Whether the player has ever been helped with this puzzle, or with the same board under another id.
    pub fn was_helped(&self, puzzle: &str, board: &str) -> bool {
        self.helped.iter().any(|known| **known == *board)
            || self.game(puzzle).is_some_and(|game| game.helped)
            || self.best(puzzle).is_some_and(|best| best.helped)
    }

    pub fn best(&self, puzzle: &str) -> Option<&Best> {
        self.results.get(puzzle)
    }

    /// How many other puzzles had been won when this one first was.
    pub fn order_won(&self, puzzle: &str) -> Option<usize> {
        self.results.place(puzzle)
    }

    pub fn results(&self) -> &[Best] {
        self.results.all()
    }

    pub fn daily_result(&self, date: Date) -> Option<&Best> {
        self.best(&PuzzleId::daily(date).to_string())
    }

    /// Whether this daily puzzle was begun on its own day.
    pub fn was_on_time(&self, puzzle: &str) -> bool {
        self.begun_on_time.iter().any(|begun| begun == puzzle)
            || self.best(puzzle).is_some_and(|best| !best.late)
    }

    /// Whether the player has won a daily puzzle, or two-state free play, under this rule.
    pub(crate) fn has_won_under(&self, rule: &Mechanism) -> bool {
        let prefix = format!("rule={rule}&");
        self.results().iter().any(|best| match best.date() {
            Some(date) => Daily::of(date).setup().mechanism == *rule,
            None => best.puzzle.starts_with(&prefix),
        })
    }
}

impl SavedGame {
    pub fn is_under_way(&self) -> bool {
        !self.won && (self.helped || !self.moves.is_empty() || !self.undone.is_empty())
    }
}
