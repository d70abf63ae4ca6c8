//! The board's symbols, and which of them is lit.

use super::alphabet::MISSING;
use super::notes::{Notes, excerpt};
use super::words::{distinct, is_among, same};
use super::{Board, Found, ReadError, characters};
use crate::messages::reader;

/// Symbols that are dark without asking. `■` and `●` are not among them: they
/// take the colour of the text, and people use them for lit tiles as often.
pub(super) const DARK: [&str; 20] = [
    "0", ".", "..", "-", "--", "off", "false", "·", "・", "–", "—", "−", "⬛", "⚫", "◼", "◾",
    "▪", "🖤", "🌑", "_",
];
/// Symbols that are lit when the board has no other.
const LIT: [&str; 3] = ["1", "on", "true"];
/// The name of an empty cell, in questions and in answers.
pub(super) const BLANK: &str = "blank";

/// Decides what is lit. `given` is the symbol that the person named.
pub(super) fn pictures(
    mut boards: Vec<Board<'_>>,
    given: Option<&str>,
) -> Result<Vec<Found>, ReadError> {
    let mut assumed = Notes::default();
    let symbols = Symbols::of(&boards, given, &mut assumed)?;
    boards[0].notes.add_all(&assumed);
    let found = boards.into_iter().map(|board| {
        let found = board.found(|tile| Some((Some(symbols.find(tile)?) == symbols.lit).into()))?;
        Ok(Found {
            symbols: (symbols.names(), symbols.lit),
            ..found
        })
    });
    found.collect()
}

/// What each symbol of a text means. All its boards share the symbols, so a board that is all `X` needs no question.
struct Symbols<'a> {
    lights: Vec<&'a str>,
    /// Whether the two symbols are one letter in its two cases, such as `o` and `O`.
    by_case: bool,
    lit: Option<usize>,
}

impl<'a> Symbols<'a> {
    fn of(boards: &[Board<'a>], given: Option<&str>, notes: &mut Notes) -> Result<Self, ReadError> {
        let given = given.map(characters::plain);
        let given = given
            .as_deref()
            .map(str::trim_ascii)
            .filter(|given| !given.is_empty());
        let tiles = || boards.iter().flat_map(Board::tiles);
        let mut symbols = Self {
            lights: distinct(tiles().filter(|&tile| tile != MISSING), 2),
            by_case: false,
            lit: None,
        };
        if let [only] = symbols.lights[..]
            && only.chars().count() == 1
        {
            symbols
                .lights
                .extend(tiles().find(|&tile| tile != only && tile != MISSING));
            symbols.by_case = symbols.lights.len() == 2;
        }
        // `_` is missing in `1_1` and in `#_.`, but dark in `#_#`.
        if tiles().any(|tile| tile == MISSING) {
            match symbols.lights[..] {
                ["0" | "1"] if given != Some("_") => notes.add(reader::ReadMissing),
                [_, _] => notes.add(reader::ReadMissing),
                _ => symbols.lights.push("_"),
            }
        }
        symbols.lit = match given {
            Some(given) => symbols.named(given)?,
            None => symbols.assumed(notes)?,
        };
        if symbols.lit.is_none() && !symbols.lights.iter().any(|only| is_among(only, &DARK)) {
            notes.add(reader::AllDark);
        }
        Ok(symbols)
    }

    fn find(&self, cell: &str) -> Option<usize> {
        let matches = |symbol: &&str| *symbol == cell || !self.by_case && same(symbol, cell);
        self.lights.iter().position(matches)
    }

    fn names(&self) -> Vec<String> {
        self.lights.iter().map(|symbol| name(symbol)).collect()
    }

    /// Finds the symbol that the person named as lit. A lone symbol is dark when they name another.
    /// `█` also names `██`, which is that tile drawn twice as wide.
    fn named(&self, given: &str) -> Result<Option<usize>, ReadError> {
        let by_name = || {
            self.lights
                .iter()
                .position(|symbol| same(&name(symbol), given) || same(symbol, &given.repeat(2)))
        };
        match (self.find(given).or_else(by_name), &self.lights[..]) {
            (Some(lit), _) => Ok(Some(lit)),
            (None, [only]) if !is_among(only, &LIT) || is_among(given, &DARK) => Ok(None),
            _ => Err(ReadError::NoSuchSymbol {
                lit: excerpt(given),
                symbols: self.names(),
            }),
        }
    }

    /// Beside one dark symbol the other is lit, as `#` is in `#.#`.
    fn assumed(&self, notes: &mut Notes) -> Result<Option<usize>, ReadError> {
        let is_dark = |symbol| is_among(symbol, &DARK);
        if self.lights.contains(&"_") {
            notes.add(reader::ReadDark);
        }
        match self.lights[..] {
            [only] if is_dark(only) => Ok(None),
            [only] if is_among(only, &LIT) => Ok(Some(0)),
            // An empty cell is never lit without asking.
            [a, b] if is_dark(a) != is_dark(b) && !self.lights.contains(&"") => {
                let symbol = if is_dark(a) { b } else { a };
                // `0` and `2` could also be two of three states.
                if symbol.parse::<i32>().is_ok_and(|number| number != 1) {
                    notes.add(reader::ReadLit { symbol });
                }
                Ok(Some(usize::from(is_dark(a))))
            }
            _ => Err(ReadError::WhichLit {
                symbols: self.names(),
            }),
        }
    }
}

pub(super) fn name(symbol: &str) -> String {
    excerpt(if symbol.is_empty() { BLANK } else { symbol })
}

/// The digit among these symbols that a letter is often typed for.
pub(super) fn look_alike(symbol: &str, symbols: &[impl AsRef<str>]) -> Option<&'static str> {
    let digit = match symbol {
        "o" | "O" => "0",
        "l" | "I" | "i" => "1",
        _ => return None,
    };
    symbols
        .iter()
        .any(|symbol| symbol.as_ref() == digit)
        .then_some(digit)
}
