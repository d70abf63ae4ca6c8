//! The best result on each puzzle that has been won. None is ever forgotten.

use std::cell::OnceCell;
use std::collections::HashMap;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::logic::Date;
use crate::logic::run::stars;
use crate::messages::{Message, game, puzzle};
use crate::store::journey::Journey;
use crate::store::links::{DAILY, Origin};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub puzzle: String,
    pub moves: usize,
    pub par: Option<usize>,
    pub stars: u8,
    pub helped: bool,
    /// Whether it is a daily puzzle that was not begun on its day, and so counts for no streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

/// There may be thousands of results, so a press neither searches them nor writes their JSON again.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Vec<Best>")]
pub struct Results {
    /// In the order in which the puzzles were first won.
    list: Vec<Best>,
    /// Each puzzle's place in the list.
    places: HashMap<String, usize>,
    /// The list as JSON, kept until it changes.
    json: OnceCell<Box<RawValue>>,
}

impl Results {
    pub fn all(&self) -> &[Best] {
        &self.list
    }

    pub fn get(&self, puzzle: &str) -> Option<&Best> {
        self.list.get(self.place(puzzle)?)
    }

    pub fn place(&self, puzzle: &str) -> Option<usize> {
        self.places.get(puzzle).copied()
    }

    pub(super) fn is_improved_by(&self, result: &Best) -> bool {
        self.get(&result.puzzle)
            .is_none_or(|best| result.beats(best) || (best.late && !result.late))
    }

    /// Keeps the result if it is the puzzle's best. A daily is on time if any of its wins was.
    pub(super) fn put(&mut self, result: Best) {
        if !self.is_improved_by(&result) {
            return;
        }
        self.json.take();
        match self.places.get(&result.puzzle) {
            Some(&place) => {
                let best = &mut self.list[place];
                let late = best.late && result.late;
                if result.beats(best) {
                    *best = result;
                }
                best.late = late;
            }
            None => {
                self.places.insert(result.puzzle.clone(), self.list.len());
                self.list.push(result);
            }
        }
    }
}

impl Serialize for Results {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let write = || to_raw_value(&self.list).expect("a result holds only what JSON can");
        self.json.get_or_init(write).serialize(serializer)
    }
}

impl From<Vec<Best>> for Results {
    fn from(list: Vec<Best>) -> Self {
        let mut results = Self::default();
        list.into_iter().for_each(|result| results.put(result));
        results
    }
}

impl PartialEq for Results {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

impl Best {
    /// Any unhelped win beats any helped one.
    pub fn beats(&self, other: &Self) -> bool {
        (self.helped, self.moves) < (other.helped, other.moves)
    }

    /// The day, if it is a daily puzzle's.
    pub fn date(&self) -> Option<Date> {
        self.puzzle.strip_prefix(DAILY)?.parse().ok()
    }

    /// Whether a real game could have had this result.
    pub fn is_possible(&self, journey: &Journey) -> bool {
        let Some(puzzle) = journey.puzzle_by_id(&self.puzzle) else {
            return false;
        };
        let names_one_puzzle =
            puzzle.to_string() == self.puzzle && !matches!(puzzle.origin, Origin::Fresh(_));
        let counts_agree = match self.par {
            Some(par) => {
                let (setup, moves) = (&puzzle.setup, self.moves);
                let most = moves
                    .min(setup.panel().switches().len() * usize::from(setup.states.count() - 1));
                (1..=most).contains(&par) && self.stars == stars(self.moves, par)
            }
            None => self.moves > 0 && (1..=3).contains(&self.stars),
        };
        names_one_puzzle && counts_agree
    }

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
