//! The board's symbols, and which of them is lit.

use super::tally::{Tally, is_among, same};
use super::{Notes, ReadError, Reading, Row, excerpt, text};
use crate::logic::{Grid, Layout, Position, Size, TileSet};
use crate::messages::reader;

/// Symbols that are dark without asking. `■` and `●` are not among them: they
/// take the colour of the text, and people use them for lit tiles as often.
const DARK: [&str; 20] = [
    "0", ".", "..", "-", "--", "off", "false", "·", "・", "–", "—", "−", "⬛", "⚫", "◼", "◾",
    "▪", "🖤", "🌑", "_",
];
/// Symbols that are lit when the board has no other.
const LIT: [&str; 3] = ["1", "on", "true"];
/// The name of an empty cell, in questions and in answers.
const BLANK: &str = "blank";

/// The symbols of a board that has no more than two, `_` aside.
pub(super) struct Symbols<'a> {
    lights: Row<'a>,
    has_underscore: bool,
    /// Whether the two symbols are one letter in its two cases, such as `o` and `O`.
    by_case: bool,
}

impl<'a> Symbols<'a> {
    pub fn of(rows: &[Row<'a>]) -> Result<Self, ReadError> {
        let tally = Tally::of(rows);
        let mut lights = tally.commonest();
        let mut by_case = false;
        for (row, cells) in rows.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                match lights[..] {
                    _ if cell == "_" => {}
                    [only] if cell != only && only.chars().count() == 1 => {
                        lights.push(cell);
                        by_case = true;
                    }
                    [first, second] if !is_among(cell, &lights) => {
                        return Err(ReadError::ThirdSymbol {
                            row: row + 1,
                            column: column + 1,
                            symbol: name(cell),
                            symbols: [name(first), name(second)],
                        });
                    }
                    _ => {}
                }
            }
        }
        Ok(Self {
            lights,
            has_underscore: tally.count("_") > 0,
            by_case,
        })
    }

    /// Decides what each symbol means, and lays the tiles out in reading order.
    pub fn read(
        mut self,
        rows: &[Row<'a>],
        size: Size,
        given: Option<&str>,
        mut notes: Notes,
    ) -> Result<Reading, ReadError> {
        let given = given.map(text::plain);
        let given = given
            .as_deref()
            .map(str::trim_ascii)
            .filter(|given| !given.is_empty());
        if self.has_underscore {
            let is_missing = match self.lights[..] {
                [] => false,
                [only] => (only == "0" || only == "1") && given != Some("_"),
                _ => true,
            };
            if is_missing {
                notes.add(reader::ReadMissing);
            } else {
                self.lights.push("_");
            }
        }
        let lit = match given {
            Some(given) => self.named(given)?,
            None => self.assumed()?,
        };
        if lit.is_none() && !self.lights.iter().any(|only| is_among(only, &DARK)) {
            notes.add(reader::AllDark);
        } else if given.is_none() && self.lights.contains(&"_") {
            notes.add(reader::ReadDark);
        }
        let (mut on, mut missing) = (TileSet::EMPTY, TileSet::EMPTY);
        for (index, cell) in rows.iter().flatten().enumerate() {
            match self.find(cell) {
                None => missing.insert(Position::new(index)),
                found if found == lit => on.insert(Position::new(index)),
                _ => {}
            }
        }
        Ok(Reading {
            layout: Layout::new(Grid::full(size).without(missing), on),
            symbols: self.names(),
            lit,
            english_notes: notes.0.iter().map(ToString::to_string).collect(),
            notes: notes.0,
        })
    }

    fn find(&self, cell: &str) -> Option<usize> {
        let matches = |symbol: &&str| *symbol == cell || !self.by_case && same(symbol, cell);
        self.lights.iter().position(matches)
    }

    fn names(&self) -> Vec<String> {
        self.lights.iter().map(|symbol| name(symbol)).collect()
    }

    /// The symbol that the person named. A lone symbol is dark when they name another.
    fn named(&self, given: &str) -> Result<Option<usize>, ReadError> {
        let by_name = || {
            self.lights
                .iter()
                .position(|symbol| same(&name(symbol), given))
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

    fn assumed(&self) -> Result<Option<usize>, ReadError> {
        let is_dark = |symbol| is_among(symbol, &DARK);
        match self.lights[..] {
            [only] if is_dark(only) => Ok(None),
            [only] if is_among(only, &LIT) => Ok(Some(0)),
            // An empty cell is never lit without asking.
            [a, b] if is_dark(a) != is_dark(b) && !self.lights.contains(&"") => {
                Ok(Some(usize::from(is_dark(a))))
            }
            _ => Err(ReadError::WhichLit {
                symbols: self.names(),
            }),
        }
    }
}

fn name(symbol: &str) -> String {
    excerpt(if symbol.is_empty() { BLANK } else { symbol })
}
