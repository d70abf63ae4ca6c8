//! The format of the saves, version 1. Every later release must open it, so
//! any change to these fields needs a new version and a migration.

use serde::{Deserialize, Serialize};

use super::GameRecord;
use crate::logic::{Date, Position};
use crate::messages::{Message, game, puzzle};
use crate::store::links::{Origin, Request};

const VERSION: usize = 1;
/// The most unfinished games that are kept, besides the current one.
const MOST_GAMES: usize = 50;
/// The most results that are kept for puzzles that are neither levels nor dailies.
const MOST_FREE_RESULTS: usize = 200;

/// Each `puzzle` is a [`Request::id`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saves {
    version: usize,
    /// The puzzle that a plain `#/play` goes back to, or nothing.
    current: String,
    /// The latest first.
    games: Vec<SavedGame>,
    /// The oldest first.
    results: Vec<Best>,
    /// The settings of the latest new puzzle, or an embed's attributes, as link parameters.
    pub picker: String,
    /// A copy of the setting, for an export.
    pub tab_tiles: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    pub puzzle: String,
    pub moves: Vec<usize>,
    pub undone: Vec<usize>,
    pub helped: bool,
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub puzzle: String,
    pub moves: usize,
    pub par: Option<usize>,
    pub stars: u8,
    pub helped: bool,
}

/// Why some text could not be opened as saves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl Default for Saves {
    fn default() -> Self {
        Self {
            version: VERSION,
            current: String::new(),
            games: Vec::new(),
            results: Vec::new(),
            picker: String::new(),
            tab_tiles: false,
        }
    }
}

impl Saves {
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        match serde_json_core::from_str_escaped::<Self>(text, &mut vec![0; text.len()]) {
            Ok((saves, _))
                if saves.version == VERSION && saves.games.iter().all(SavedGame::is_sound) =>
            {
                Ok(saves)
            }
            _ if stated_value(text, "version").and_then(|version| version.parse().ok())
                > Some(VERSION) =>
            {
                Err(Unreadable::Newer)
            }
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn to_text(&self) -> String {
        // The writer needs its room in advance, and fails only for want of it.
        let mut buffer = vec![0; 4096 + 200 * (self.games.len() + self.results.len())];
        loop {
            if let Ok(length) = serde_json_core::to_slice(self, &mut buffer) {
                buffer.truncate(length);
                return String::from_utf8(buffer).unwrap_or_default();
            }
            buffer = vec![0; 4 * buffer.len()];
        }
    }

    /// The game that a plain `#/play` resumes.
    pub fn current(&self) -> Option<&SavedGame> {
        self.game(&self.current).filter(|game| !game.won)
    }

    /// The level after the current game, if that is a level that has been won.
    pub fn next_level(&self) -> Option<Request> {
        self.game(&self.current).filter(|game| game.won)?;
        Request::from_id(&self.current)?.next_level()
    }

    /// The level that was played or won most recently.
    pub fn latest_level(&self) -> Option<Request> {
        let games = self.games.iter().map(|game| &game.puzzle);
        let mut puzzles = games.chain(self.results.iter().rev().map(|best| &best.puzzle));
        puzzles.find_map(|id| {
            Request::from_id(id).filter(|request| matches!(request.origin, Origin::Level(_)))
        })
    }

    pub fn game(&self, puzzle: &str) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.puzzle == puzzle)
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().filter(|game| game.is_under_way())
    }

    pub(super) fn file(&mut self, record: GameRecord) {
        self.keep(record.game, record.make_current);
        if let Some(picker) = record.picker {
            self.picker = picker;
        }
        if let Some(result) = record.result {
            self.record(result);
            self.trim();
        }
    }

    /// Keeps a game. One that the player `chose` becomes the current game; one
    /// from a link does so only where that displaces nothing under way.
    pub(super) fn keep(&mut self, game: SavedGame, chose: bool) {
        let vacant = self
            .current()
            .is_none_or(|current| !current.is_under_way() && game.is_under_way());
        if chose || (vacant && !game.puzzle.starts_with("daily=")) {
            self.current = game.puzzle.clone();
        }
        let mut others = 0;
        self.games.retain(|other| {
            others += usize::from(other.is_under_way());
            let wanted =
                other.puzzle == self.current || (other.is_under_way() && others <= MOST_GAMES);
            wanted && other.puzzle != game.puzzle
        });
        self.games.insert(0, game);
    }

    pub fn best(&self, puzzle: &str) -> Option<&Best> {
        self.results.iter().find(|best| best.puzzle == puzzle)
    }

    pub fn results(&self) -> &[Best] {
        &self.results
    }

    /// Keeps the result if it is the puzzle's best. Any unhelped win beats any helped one.
    pub(super) fn record(&mut self, result: Best) {
        match self
            .results
            .iter_mut()
            .find(|best| best.puzzle == result.puzzle)
        {
            Some(best) if (result.helped, result.moves) < (best.helped, best.moves) => {
                *best = result
            }
            Some(_) => {}
            None => self.results.push(result),
        }
    }

    /// Forgets the oldest results of one-off puzzles, so that saving stays quick.
    pub(super) fn trim(&mut self) {
        let is_free = |best: &Best| {
            best.puzzle
                .split('&')
                .any(|pair| pair.starts_with("board="))
        };
        let mut free = self.results.iter().filter(|best| is_free(best)).count();
        self.results.retain(|best| {
            let forget = free > MOST_FREE_RESULTS && is_free(best);
            free -= usize::from(forget);
            !forget
        });
    }

    /// Adds what the other has and this lacks. Where both have a game, this one's stays.
    pub(super) fn absorb(&mut self, other: Self) {
        for game in other.games {
            if self.game(&game.puzzle).is_none() {
                self.games.push(game);
            }
        }
        for result in other.results {
            self.record(result);
        }
        if self.current().is_none() {
            self.current = other.current;
        }
    }

    /// The days in a row with a won daily puzzle, up to today or, if today's is still open, yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let won = |date: Date| self.best(&format!("daily={date}")).is_some();
        let mut date = if won(today) { today } else { today.previous() };
        let mut days = 0;
        while days < self.results.len() && won(date) {
            days += 1;
            date = date.previous();
        }
        days
    }
}

/// The number or word after `"name":`, whatever shape the rest of the text has.
pub fn stated_value<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let after = text.split('"').skip_while(|piece| *piece != name).nth(1)?;
    let value = after.trim_ascii().strip_prefix(':')?.trim_ascii();
    value.get(..value.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

impl SavedGame {
    fn is_under_way(&self) -> bool {
        !self.won && (self.helped || !self.moves.is_empty() || !self.undone.is_empty())
    }

    /// Whether it names one puzzle, and presses only tiles that the puzzle has.
    fn is_sound(&self) -> bool {
        Request::from_id(&self.puzzle).is_some_and(|request| {
            let on_board = |tile: &usize| request.setup.grid.has(Position::new(*tile));
            !matches!(request.origin, Origin::Fresh(_))
                && self.moves.iter().chain(&self.undone).all(on_board)
        })
    }
}

impl Best {
    /// `7 moves, par 5: 2 stars of 3, helped`.
    pub fn describe(&self) -> Message {
        let par = self.par.map_or(game::Unknown.into(), Message::Number);
        let (moves, stars) = (self.moves, self.stars.into());
        self.mark_if_helped(puzzle::Result { moves, par, stars }.into())
    }

    pub fn mark_if_helped(&self, result: Message) -> Message {
        if self.helped {
            puzzle::HelpedResult { result }.into()
        } else {
            result
        }
    }

    pub fn star_row(&self) -> &'static str {
        match self.stars {
            3 => "★★★",
            2 => "★★☆",
            _ => "★☆☆",
        }
    }
}
