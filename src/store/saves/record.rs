//! All that is kept about one puzzle.

use std::cell::OnceCell;
use std::ops::Not;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::legacy::LONG_AGO;
use super::{Effort, FirstWin, Time};
use crate::logic::run::stars;
use crate::logic::{Date, Switch};
use crate::messages::{Message, game, puzzle};
use crate::store::journey::Journey;
use crate::store::links::{DAILY, JOURNEY, Origin, PuzzleId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// A [`PuzzleId`], as text.
    pub puzzle: Rc<str>,
    /// The game that was played last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) game: Option<SavedGame>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<Best>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_won: Option<Time>,
    /// A daily puzzle's first win. It is missing where that is the best, and an older version recorded it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) first: Option<FirstWin>,
    /// What a daily puzzle has taken, until its first win. It is missing if an older version began it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) effort: Option<Effort>,
    /// Whether a hint or the solution has ever been given.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub helped: bool,
    /// Whether it is a daily puzzle that was begun while its date stood anywhere on Earth.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub on_time: bool,
    #[serde(skip)]
    pub(super) json: CachedJson,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedGame {
    /// When it was last played.
    pub time: Time,
    pub moves: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<usize>,
    /// The `moves` and `undone` from before a restart that Undo can take back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub restarted: Option<(Vec<usize>, Vec<usize>)>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub won: bool,
    /// Whether it was won before the first help, which came in its review.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub helped_later: bool,
}

/// A win. The better of two is the lesser, so any unhelped win beats any helped one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    #[serde(default, skip_serializing_if = "Not::not")]
    pub helped: bool,
    pub moves: usize,
    pub par: Option<usize>,
    pub stars: u8,
}

/// A record's JSON. There may be thousands of records, and a press must not write them all out again.
#[derive(Clone, Debug, Default)]
pub(super) struct CachedJson(OnceCell<Box<RawValue>>);

impl PartialEq for CachedJson {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for CachedJson {}

impl Record {
    pub(super) fn new(puzzle: &str) -> Self {
        Self {
            puzzle: puzzle.into(),
            ..Self::default()
        }
    }

    pub(super) fn merged(&self, other: &Self) -> Self {
        // Version 1 has no times, so of two games with the same time the longer counts.
        let games = self.game.iter().chain(&other.game);
        let game =
            games.max_by_key(|&game| (game.time, game.moves.len() + game.undone.len(), game));
        // The earlier win is the first. Of two accounts of one win, the one that was kept counts.
        let earlier = [self, other].into_iter().min_by_key(|record| {
            (
                record.first_won.is_none(),
                record.first_won,
                record.first.is_none(),
                record.first,
            )
        });
        Self {
            game: game.cloned(),
            first: earlier.and_then(|record| record.first),
            effort: self
                .effort
                .into_iter()
                .chain(other.effort)
                .reduce(Effort::merged),
            best: self.best.into_iter().chain(other.best).min(),
            first_won: self.first_won.into_iter().chain(other.first_won).min(),
            helped: self.helped || other.helped,
            on_time: self.on_time || other.on_time,
            ..Self::new(&self.puzzle)
        }
    }

    pub(super) fn json(&self) -> &RawValue {
        self.json
            .0
            .get_or_init(|| to_raw_value(self).expect("a record holds only what JSON can"))
    }

    /// The first win as far as it is known: where it was not kept, the best stands for it.
    pub fn first_win(&self) -> Option<FirstWin> {
        self.first.or(self.best.map(|result| FirstWin {
            result,
            effort: None,
        }))
    }

    /// The game to go back to. One that was left before the puzzle was first won is over.
    pub fn game(&self) -> Option<&SavedGame> {
        self.game
            .as_ref()
            .filter(|game| Some(game.time) >= self.first_won)
    }

    /// When the puzzle was last played, as far as is known.
    pub fn changed(&self) -> Option<Time> {
        self.game.as_ref().map(|game| game.time).max(self.first_won)
    }

    /// When its game was last played, unless that was in a version that kept no times.
    pub fn last_played(&self) -> Option<Time> {
        // Such a game is given a time just after `LONG_AGO`, or none.
        self.game()
            .map(|game| game.time)
            .filter(|&time| time > 2 * LONG_AGO)
    }

    pub fn is_under_way(&self) -> bool {
        self.game().is_some_and(|game| {
            !game.won && (self.helped || !game.moves.is_empty() || !game.undone.is_empty())
        })
    }

    /// Whether the puzzle has been won, and not begun again since.
    pub fn stands_won(&self) -> bool {
        self.game().map_or(self.best.is_some(), |game| game.won)
    }

    /// The day, if it is a daily puzzle's.
    pub fn date(&self) -> Option<Date> {
        self.puzzle.strip_prefix(DAILY)?.parse().ok()
    }

    /// Whether any unfinished game is of a known puzzle, and presses only switches that it has.
    pub(super) fn is_playable(&self) -> bool {
        let Some(game) = self.game.as_ref().filter(|game| !game.won) else {
            return true;
        };
        // A later release may have a longer journey. A run ignores a saved move that its puzzle lacks.
        if let Some(level) = self.puzzle.strip_prefix(JOURNEY) {
            return level.parse::<usize>().is_ok();
        }
        PuzzleId::parse(&self.puzzle).is_some_and(|puzzle| {
            let panel = puzzle.setup.panel();
            let is_on_board = |&number: &usize| panel.has(panel.piece(Switch(number)));
            !matches!(puzzle.origin, Origin::Fresh(_))
                && game.moves.iter().chain(&game.undone).all(is_on_board)
        })
    }

    /// Whether some game of this puzzle could have ended in that result.
    pub fn could_give(&self, best: Best) -> bool {
        Journey::get()
            .puzzle_by_id(&self.puzzle)
            .is_some_and(|puzzle| {
                let presses = puzzle.setup.panel().switches().len()
                    * usize::from(puzzle.setup.states.count() - 1);
                let counts_agree = match best.par {
                    Some(par) => {
                        (1..=best.moves.min(presses)).contains(&par)
                            && best.stars == stars(best.moves, par)
                    }
                    None => best.moves > 0 && (1..=3).contains(&best.stars),
                };
                counts_agree
                    && puzzle.to_string() == *self.puzzle
                    && !matches!(puzzle.origin, Origin::Fresh(_))
            })
    }
}

impl Best {
    /// `7 moves, par 5: 2 stars of 3, helped`.
    pub fn describe(&self) -> Message {
        let par = self.par.map_or(game::Unknown.into(), Message::from);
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
